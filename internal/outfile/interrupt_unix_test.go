//go:build unix

package outfile

import (
	"bufio"
	"bytes"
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
