package git

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strconv"
	"strings"
	"sync"
)

// Objects reads file contents through one git process, which starts at the
// first read. It is safe for concurrent use.
type Objects struct {
	mu       sync.Mutex
	cmd      *exec.Cmd
	requests io.WriteCloser
	replies  *bufio.Reader

	unfetched func() map[string]bool
}

// Objects returns a reader that the caller must close.
func (r *Repo) Objects(ctx context.Context) *Objects {
	return &Objects{cmd: r.command(ctx, "cat-file", "--batch"), unfetched: sync.OnceValue(func() map[string]bool { return r.unfetched(ctx) })}
}

// ErrTooLarge is returned for an object of more bytes than were asked for.
var ErrTooLarge = errors.New("the file is too large")

// Read returns the content of an object, if it has at most limit bytes.
func (o *Objects) Read(object string, limit int) ([]byte, error) {
	if o.unfetched()[object] {
		return nil, ErrNotFetched
	}
	o.mu.Lock()
	defer o.mu.Unlock()
	if err := o.start(); err != nil {
		return nil, err
	}
	if _, err := io.WriteString(o.requests, object+"\n"); err != nil {
		return nil, fmt.Errorf("git cat-file: %w", err)
	}
	header, err := o.replies.ReadString('\n')
	if err != nil {
		return nil, fmt.Errorf("git cat-file: %w", err)
	}
	header = strings.TrimSpace(header)
	size, err := strconv.Atoi(header[strings.LastIndexByte(header, ' ')+1:])
	if err != nil {
		return nil, fmt.Errorf("git cat-file: %s", header)
	}
	if size > limit {
		_, err := o.replies.Discard(size + len("\n"))
		return nil, cmp.Or(err, ErrTooLarge)
	}
	data := make([]byte, size+len("\n"))
	if _, err := io.ReadFull(o.replies, data); err != nil {
		return nil, fmt.Errorf("git cat-file: %w", err)
	}
	return data[:size], nil
}

func (o *Objects) start() error {
	if o.cmd.Process != nil {
		return nil
	}
	replies, err := o.cmd.StdoutPipe()
	if err != nil {
		return err
	}
	o.replies = bufio.NewReader(replies)
	if o.requests, err = o.cmd.StdinPipe(); err != nil {
		return err
	}
	return o.cmd.Start()
}

// Close ends the git process.
func (o *Objects) Close() {
	if o.cmd.Process != nil {
		o.requests.Close()
		o.cmd.Wait() // every failure that matters was reported by Read
	}
}
