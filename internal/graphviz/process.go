package graphviz

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// process is the parent's end of a worker.
type process struct {
	command  *exec.Cmd
	requests *gob.Encoder
	replies  *gob.Decoder
	stderr   bytes.Buffer
	answered int // bytes so far
}

// start runs a worker. The library keeps its compiled WebAssembly in the
// temporary directory and panics if that copy is damaged or is someone else's.
// So the worker's is the user's own cache, then that cache emptied, then none.
func start(ctx context.Context) (*process, error) {
	program, err := os.Executable()
	if err != nil {
		return nil, err
	}
	if cache, err := cacheDirectory(); err == nil {
		for range 2 {
			worker, err := startWith(ctx, program, cache)
			if err == nil || ctx.Err() != nil {
				return worker, err
			}
			if os.RemoveAll(filepath.Join(cache, "go-graphviz")) != nil {
				break
			}
		}
	}
	return startWith(ctx, program, program) // no directory can be made within a file
}

func cacheDirectory() (string, error) {
	root, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	cache := filepath.Join(root, "dipgen")
	return cache, os.MkdirAll(cache, 0o700)
}

func startWith(ctx context.Context, program, temporary string) (*process, error) {
	p := &process{command: exec.Command(program)}
	// WebAssembly cannot be preempted, so the worker's reader needs a thread of its own.
	p.command.Env = append(os.Environ(), workerVariable+"=1", "TMPDIR="+temporary, "TMP="+temporary, "GOMAXPROCS=2", "GOGC=400")
	p.command.Stderr = &p.stderr
	in, err := p.command.StdinPipe()
	if err != nil {
		return nil, err
	}
	out, err := p.command.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := p.command.Start(); err != nil {
		return nil, err
	}
	lines := bufio.NewReader(out)
	p.requests, p.replies = gob.NewEncoder(in), gob.NewDecoder(lines)
	return p, p.await(ctx, func() error {
		for {
			if line, err := lines.ReadString('\n'); err != nil || strings.HasSuffix(line, greeting) {
				return err
			}
		}
	})
}

// layOut has the worker answer one graph. After an error the worker is gone,
// since Graphviz does not recover from all of them.
func (p *process) layOut(ctx context.Context, graph []byte) ([]byte, error) {
	var answer reply
	err := p.await(ctx, func() error {
		if err := p.requests.Encode(graph); err != nil {
			return err
		}
		if err := p.replies.Decode(&answer); err != nil || answer.Error == "" {
			return err
		}
		return errors.New(firstLine(answer.Error))
	})
	p.answered += len(answer.Layout)
	return answer.Layout, err
}

// await runs an exchange with the worker, and stops the worker if the exchange
// fails or ctx ends first.
func (p *process) await(ctx context.Context, exchange func() error) error {
	spare := context.AfterFunc(ctx, func() { _ = p.command.Process.Kill() })
	err := exchange()
	if spare() && err == nil {
		return nil
	}
	p.stop()
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return fmt.Errorf("the layout by Graphviz failed: %s", cmp.Or(firstLine(p.stderr.String()), err.Error()))
}

func (p *process) stop() {
	_ = p.command.Process.Kill() // it may have ended already
	_ = p.command.Wait()
}

func firstLine(text string) string {
	line, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	return line
}
