package mcp

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
)

// streams is the stdio transport, except that it outlives bad input, and answers
// the requests it has read before it takes the end of input for goodbye. So they can be piped in.
type streams struct {
	in  io.Reader
	out io.Writer
}

func (s streams) Connect(ctx context.Context) (sdk.Connection, error) {
	out := &replies{out: s.out}
	transport := sdk.IOTransport{Reader: &jsonLines{in: bufio.NewReader(s.in), replies: out}, Writer: out, MaxLineLength: -1}
	connection, err := transport.Connect(ctx)
	return &draining{Connection: connection, replies: out, answered: make(chan struct{}, 1), unanswered: map[jsonrpc.ID]bool{}}, err
}

type draining struct {
	sdk.Connection
	replies  *replies
	answered chan struct{}

	mu         sync.Mutex
	unanswered map[jsonrpc.ID]bool
}

// next refuses JSON that is no JSON-RPC message, and reads on.
func (d *draining) next(ctx context.Context) (jsonrpc.Message, error) {
	for {
		message, err := d.Connection.Read(ctx)
		if failure, ok := errors.AsType[inputError](err); ok {
			return nil, failure.error
		}
		if err == nil || err == io.EOF || ctx.Err() != nil {
			return message, err
		}
		d.replies.refuse(jsonrpc.CodeInvalidRequest, "the line is no JSON-RPC request: "+err.Error())
	}
}

func (d *draining) Read(ctx context.Context) (jsonrpc.Message, error) {
	message, err := d.next(ctx)
	// Other requests, such as subscriptions, need not end by themselves.
	if request, ok := message.(*jsonrpc.Request); ok && request.IsCall() && (request.Method == "initialize" || strings.HasPrefix(request.Method, "tools/")) {
		d.mu.Lock()
		d.unanswered[request.ID] = true
		d.mu.Unlock()
	}
	for err != nil && d.busy() {
		select {
		case <-d.answered:
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
	if err != nil && ctx.Err() == nil && !errors.Is(err, io.EOF) {
		err = fmt.Errorf("cannot read standard input: %w", err)
	}
	return message, err
}

func (d *draining) busy() bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	return len(d.unanswered) > 0
}

func (d *draining) Write(ctx context.Context, message jsonrpc.Message) error {
	err := d.Connection.Write(ctx, message)
	d.mu.Lock()
	if response, ok := message.(*jsonrpc.Response); err != nil {
		clear(d.unanswered) // nobody is listening
	} else if ok {
		delete(d.unanswered, response.ID)
	}
	d.mu.Unlock()
	select {
	case d.answered <- struct{}{}:
	default:
	}
	return err
}
