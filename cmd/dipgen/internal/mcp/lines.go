package mcp

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"sync"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
)

// replies is standard output, which the SDK and refuse share. Each message is one Write.
type replies struct {
	mu  sync.Mutex
	out io.Writer
}

func (r *replies) Write(message []byte) (int, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.out.Write(message)
}

func (*replies) Close() error { return nil }

// refuse answers input that is no request, and so has no id.
func (r *replies) refuse(code int64, reason string) {
	// A failure to write shows at the next real answer.
	_ = json.NewEncoder(r).Encode(map[string]any{"jsonrpc": "2.0", "id": nil, "error": jsonrpc.Error{Code: code, Message: reason}})
}

// jsonLines passes on the lines that are JSON and refuses the others, since the
// SDK's reader stops for good at the first that is not.
type jsonLines struct {
	in      *bufio.Reader
	replies *replies
	pending []byte
}

// inputError is a failure of standard input itself.
type inputError struct{ error }

func (e inputError) Unwrap() error { return e.error }

func (l *jsonLines) Read(into []byte) (int, error) {
	for len(l.pending) == 0 {
		line, err := l.next()
		if err != nil && len(line) == 0 {
			return 0, inputError{err}
		}
		if len(line) > sdk.DefaultMaxLineLength {
			l.replies.refuse(jsonrpc.CodeParseError, fmt.Sprintf("the line is longer than the limit of %d MiB", sdk.DefaultMaxLineLength>>20))
			continue
		}
		line = bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\uFEFF")))
		if len(line) == 0 {
			continue
		}
		if err := json.Unmarshal(line, new(json.RawMessage)); err != nil {
			l.replies.refuse(jsonrpc.CodeParseError, "the line is not JSON: "+err.Error())
			continue
		}
		l.pending = append(line, '\n')
	}
	n := copy(into, l.pending)
	l.pending = l.pending[n:]
	return n, nil
}

// next reads a line, and keeps little more of it than the limit.
func (l *jsonLines) next() (line []byte, err error) {
	for more := true; more && err == nil; {
		var part []byte
		part, more, err = l.in.ReadLine()
		if len(line) <= sdk.DefaultMaxLineLength {
			line = append(line, part...)
		}
	}
	return line, err
}

func (*jsonLines) Close() error { return nil }
