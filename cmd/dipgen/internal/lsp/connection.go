package lsp

import (
	"bytes"
	"context"
	"errors"
	"io"
	"strings"
	"sync"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
)

// lenient lets half a surrogate pair through: an editor's buffer may hold one.
var lenient = jsontext.AllowInvalidUTF8(true)

// requestFailed is the code of an error that has none of its own.
const requestFailed = jsonrpc2.Code(protocol.LSPErrorCodesRequestFailed)

// message is a request, a notification, a frame that is neither, or the end of input.
type message struct {
	method     string
	params     []byte
	id         jsonrpc2.ID
	wantsReply bool
	malformed  error
	end        error
}

// frames is the stream's lower level. A jsonrpc2.Conn would hang up on a
// malformed message, and could not cancel a request that still waits.
type frames interface {
	jsonrpc2.Stream
	ReadFrame(context.Context) ([]byte, int64, error)
}

// connection reads ahead of the server, to learn which requests are cancelled.
type connection struct {
	ctx    context.Context
	stream frames
	inbox  chan message
	broken error // the first failure to write

	mu        sync.Mutex
	cancelled map[jsonrpc2.ID]bool // has a key for each request that waits
}

type stdio struct {
	io.Reader
	io.Writer
}

func (stdio) Close() error { return nil }

func connect(ctx context.Context, in io.Reader, out io.Writer) *connection {
	const readAhead = 256
	c := &connection{
		ctx: ctx, stream: jsonrpc2.NewHeaderStream(stdio{in, out}).(frames),
		inbox: make(chan message, readAhead), cancelled: map[jsonrpc2.ID]bool{},
	}
	go c.read()
	return c
}

func (c *connection) read() {
	for {
		frame, _, err := c.stream.ReadFrame(c.ctx)
		m := message{end: err}
		if err == nil {
			m = decode(frame)
			c.track(m)
		}
		select {
		case c.inbox <- m:
		case <-c.ctx.Done():
			return
		}
		if err != nil {
			return
		}
	}
}

// decode copies what it keeps, since the stream reuses the frame. A response
// becomes a notification with no method.
func decode(frame []byte) message {
	decoded, err := jsonrpc2.DecodeMessage(frame)
	if err != nil {
		code := jsonrpc2.ParseError
		if jsontext.Value(frame).IsValid(lenient) {
			code = jsonrpc2.InvalidRequest
		}
		return message{wantsReply: true, malformed: jsonrpc2.NewError(code, err.Error())}
	}
	var m message
	if request, ok := decoded.(jsonrpc2.RequestMessage); ok {
		m.method, m.params = strings.Clone(request.Method()), bytes.Clone(request.Params())
	}
	if call, ok := decoded.(*jsonrpc2.Call); ok {
		m.id, m.wantsReply = call.ID(), true
	}
	return m
}

func (c *connection) track(m message) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if m.wantsReply {
		c.cancelled[m.id] = false
	}
	var params struct {
		ID any `json:"id"`
	}
	if m.method != protocol.MethodCancelRequest || json.Unmarshal(m.params, &params) != nil {
		return
	}
	var id jsonrpc2.ID
	switch value := params.ID.(type) {
	case string:
		id = jsonrpc2.NewStringID(value)
	case float64:
		id = jsonrpc2.NewNumberID(int64(value))
	}
	if _, waits := c.cancelled[id]; waits {
		c.cancelled[id] = true
	}
}

func (c *connection) takeCancelled(id jsonrpc2.ID) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	defer delete(c.cancelled, id)
	return c.cancelled[id]
}

func (c *connection) reply(id jsonrpc2.ID, result any, err error) {
	if err == nil {
		c.write(jsonrpc2.NewResponse(id, encode(result), nil))
		return
	}
	if _, coded := errors.AsType[*jsonrpc2.Error](err); !coded {
		err = jsonrpc2.NewError(requestFailed, err.Error())
	}
	c.write(jsonrpc2.NewResponse(id, nil, err))
}

func (c *connection) notify(method string, params any) {
	c.write(jsonrpc2.NewNotification(method, encode(params)))
}

// request does not wait for the answer.
func (c *connection) request(method string, params any) {
	c.write(jsonrpc2.NewCall(jsonrpc2.NewStringID(method), method, encode(params)))
}

func (c *connection) write(m jsonrpc2.Message) {
	if c.broken == nil {
		_, c.broken = c.stream.Write(c.ctx, m)
	}
}

// encode writes a nil slice as [], which is what clients expect of a list.
func encode(value any) []byte {
	data, _ := protocol.Marshal(value) // the protocol's types always encode
	return data
}
