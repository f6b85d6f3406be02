//go:build unix

package outfile

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"
)

func TestASignalLeavesOneWholeFile(t *testing.T) {
	const directoryVariable, size = "OUTFILE_TEST_DIRECTORY", 1 << 20
	if dir := os.Getenv(directoryVariable); dir != "" {
		for letter := byte(0); Write(filepath.Join(dir, "out"), bytes.Repeat([]byte{letter}, size)) == nil; letter++ {
			fmt.Println("written")
		}
		t.Fatal("a write has failed")
	}
	for round := range 8 {
		dir := t.TempDir()
		writer := exec.Command(os.Args[0], "-test.run="+t.Name())
		writer.Env = append(os.Environ(), directoryVariable+"="+dir)
		progress, _ := writer.StdoutPipe()
		if err := writer.Start(); err != nil {
			t.Fatal(err)
		}
		bufio.NewScanner(progress).Scan()
		time.Sleep(time.Duration(round) * time.Millisecond)
		_ = writer.Process.Signal(syscall.SIGTERM)
		if err := writer.Wait(); writer.ProcessState.Sys().(syscall.WaitStatus).Signal() != syscall.SIGTERM {
			t.Errorf("the writer has not died of the signal: %v", err)
		}
		left, _ := os.ReadDir(dir)
		data, _ := os.ReadFile(filepath.Join(dir, "out"))
		if len(left) != 1 || len(data) != size || bytes.Count(data, data[:1]) != size {
			t.Errorf("left %v, and %d bytes", left, len(data))
		}
	}
}

func TestASignalLetsALongWriteClearUp(t *testing.T) {
	const fileVariable = "OUTFILE_TEST_SCRATCH"
	if scratch := os.Getenv(fileVariable); scratch != "" {
		t.Fatal("the process goes on:", Tidily(t.Context(), func(ctx context.Context) error {
			_ = syscall.Kill(os.Getpid(), syscall.SIGTERM)
			<-ctx.Done()
			time.Sleep(20 * time.Millisecond)
			return os.Remove(scratch)
		}))
	}
	scratch := filepath.Join(t.TempDir(), "scratch")
	if err := os.WriteFile(scratch, nil, 0o644); err != nil {
		t.Fatal(err)
	}
	writer := exec.Command(os.Args[0], "-test.run="+t.Name())
	writer.Env = append(os.Environ(), fileVariable+"="+scratch)
	if out, _ := writer.Output(); writer.ProcessState.Sys().(syscall.WaitStatus).Signal() != syscall.SIGTERM || len(out) > 0 {
		t.Errorf("the writer has not died of the signal: %s", out)
	}
	if _, err := os.Stat(scratch); err == nil {
		t.Error("the scratch file is left")
	}
}
