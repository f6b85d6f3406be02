package graphviz

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// process is the parent's end of a worker.
type process struct {
	command  *exec.Cmd
	requests io.Writer
	replies  *bufio.Reader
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
	p.requests, p.replies = in, bufio.NewReader(out)
	return p, p.await(ctx, func() error {
		for {
			if line, err := p.replies.ReadString('\n'); err != nil || strings.HasSuffix(line, greeting) {
				return err
			}
		}
	})
}

// layOut has the worker answer one graph. After an error the worker is gone.
func (p *process) layOut(ctx context.Context, graph []byte) (layout []byte, err error) {
	err = p.await(ctx, func() (err error) {
		if err = writeMessage(p.requests, graph); err == nil {
			layout, err = readMessage(p.replies)
		}
		return err
	})
	p.answered += len(layout)
	return layout, err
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
	lastWords, _, _ := strings.Cut(strings.TrimSpace(p.stderr.String()), "\n")
	return fmt.Errorf("the layout by Graphviz failed: %s", cmp.Or(lastWords, p.command.ProcessState.String()))
}

func (p *process) stop() {
	_ = p.command.Process.Kill() // it may have ended already
	_ = p.command.Wait()
}
