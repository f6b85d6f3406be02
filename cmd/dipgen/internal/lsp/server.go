// Package lsp serves package editor over the Language Server Protocol.
//
// One goroutine handles every message, in order. It checks documents only when
// no message waits, so a burst of edits costs one check.
package lsp

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime/debug"

	"github.com/go-json-experiment/json"
	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"
)

type server struct {
	*connection
	version string
	log     io.Writer

	initialized, shutDown bool
	can                   abilities

	documents map[uri.URI]*document
	verifying chan verification // nil unless the verifier runs

	answers     chan answer
	stopDrawing context.CancelFunc
}

// handler answers a request. The result of a notification is dropped.
type handler func(s *server, params []byte) (any, error)

func handlerOf(method string) handler {
	switch method {
	case protocol.MethodInitialize:
		return decoding((*server).initialize)
	case protocol.MethodInitialized:
		return (*server).watchFiles
	case protocol.MethodShutdown:
		return (*server).shutdown
	case protocol.MethodTextDocumentDidOpen:
		return onURI((*server).didOpen)
	case protocol.MethodTextDocumentDidChange:
		return onDocument((*server).didChange)
	case protocol.MethodTextDocumentDidSave:
		return onDocument((*server).didSave)
	case protocol.MethodTextDocumentDidClose:
		return onDocument((*server).didClose)
	case protocol.MethodWorkspaceDidChangeWatchedFiles:
		return decoding((*server).didChangeFiles)
	case protocol.MethodTextDocumentCompletion:
		return onWorkflow((*server).completion)
	case protocol.MethodTextDocumentHover:
		return onWorkflow((*server).hover)
	case protocol.MethodTextDocumentDefinition:
		return onWorkflow((*server).definition)
	case protocol.MethodTextDocumentReferences:
		return onWorkflow((*server).references)
	case protocol.MethodTextDocumentPrepareRename:
		return onWorkflow((*server).prepareRename)
	case protocol.MethodTextDocumentRename:
		return onWorkflow((*server).rename)
	case protocol.MethodTextDocumentCodeAction:
		return onWorkflow((*server).codeActions)
	case protocol.MethodTextDocumentFormatting:
		return onWorkflow((*server).formatting)
	case protocol.MethodTextDocumentDocumentSymbol:
		return onWorkflow((*server).symbols)
	case protocol.MethodTextDocumentFoldingRange:
		return onWorkflow((*server).folds)
	case protocol.MethodTextDocumentSemanticTokensFull:
		return onWorkflow((*server).semanticTokens)
	case methodPicture:
		return onWorkflow((*server).picture)
	}
	return nil
}

func decoding[Params any](handle func(*server, *Params) (any, error)) handler {
	return func(s *server, raw []byte) (any, error) {
		var params Params
		if err := protocol.Unmarshal(raw, &params); err != nil {
			return nil, jsonrpc2.Errorf(jsonrpc2.InvalidParams, "invalid params: %v", err)
		}
		return handle(s, &params)
	}
}

// onURI passes on a document's URI as the client spelt it. Package protocol would
// respell it, and a client may look its buffers up by the text.
func onURI[Params any](handle func(*server, uri.URI, *Params) (any, error)) handler {
	return func(s *server, raw []byte) (any, error) {
		var spelt struct {
			TextDocument struct {
				URI string `json:"uri"`
			} `json:"textDocument"`
		}
		_ = json.Unmarshal(raw, &spelt, lenient) // decoding reports what is wrong
		return decoding(func(s *server, params *Params) (any, error) {
			return handle(s, uri.URI(spelt.TextDocument.URI), params)
		})(s, raw)
	}
}

func onDocument[Params any](handle func(*server, *document, *Params) (any, error)) handler {
	return onURI(func(s *server, address uri.URI, params *Params) (any, error) {
		doc := s.documents[address]
		if doc == nil {
			return nil, jsonrpc2.Errorf(jsonrpc2.InvalidParams, "the document %q is not open", string(address))
		}
		return handle(s, doc, params)
	})
}

// onWorkflow answers null about any other file, such as a prompt.
func onWorkflow[Params any](handle func(*server, *document, *Params) (any, error)) handler {
	return onDocument(func(s *server, doc *document, params *Params) (any, error) {
		if doc.language == nil {
			return nil, nil
		}
		return handle(s, doc, params)
	})
}

// Serve talks to one client until it says `exit` or its input ends. The error
// is that of a broken stream, or of an `exit` before `shutdown`.
func Serve(ctx context.Context, version string, in io.Reader, out, log io.Writer) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	s := &server{connection: connect(ctx, in, out), version: version, log: log, documents: map[uri.URI]*document{}, answers: make(chan answer)}
	for s.broken == nil {
		if len(s.inbox) == 0 {
			s.publishStale()
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case result := <-s.verifying:
			s.finishVerifying(result)
		case a := <-s.answers:
			s.reply(a.id, a.result, a.err)
		case m := <-s.inbox:
			switch {
			case errors.Is(m.end, io.EOF):
				s.publishStale()
				return nil
			case m.end != nil:
				return m.end
			case m.method == protocol.MethodExit && s.shutDown:
				return nil
			case m.method == protocol.MethodExit:
				return errors.New("the client said exit before shutdown")
			}
			s.handle(m)
		}
	}
	return s.broken
}

func (s *server) handle(m message) {
	var result any
	err := s.refusal(m)
	if err == nil {
		err = s.survive(m.method, func() (err error) {
			result, err = handlerOf(m.method)(s, m.params)
			return err
		})
	}
	if work, slow := result.(slowResult); slow && m.wantsReply {
		s.answerLater(m, work)
	} else if m.wantsReply {
		s.reply(m.id, result, err)
	} else if err != nil && handlerOf(m.method) != nil {
		fmt.Fprintf(s.log, "%s: %v\n", m.method, err)
	}
}

// refusal returns why a message is not to be handled, if it is not.
func (s *server) refusal(m message) error {
	switch {
	case m.malformed != nil:
		return m.malformed
	case m.wantsReply && s.takeCancelled(m.id):
		return jsonrpc2.NewError(protocol.CodeRequestCancelled, "the request was cancelled")
	case s.shutDown:
		return jsonrpc2.NewError(jsonrpc2.InvalidRequest, "the server is shut down")
	case !s.initialized && m.method != protocol.MethodInitialize:
		return jsonrpc2.NewError(jsonrpc2.ServerNotInitialized, "initialize must come first")
	case s.initialized && m.method == protocol.MethodInitialize:
		return jsonrpc2.NewError(jsonrpc2.InvalidRequest, "the server is initialized already")
	case handlerOf(m.method) == nil:
		return jsonrpc2.Errorf(jsonrpc2.MethodNotFound, "unknown method %q", m.method)
	}
	return nil
}

// survive logs a bug and returns it as an error, so that it does not end the session.
func (s *server) survive(task string, work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			fmt.Fprintf(s.log, "panic in %s: %v\n%s", task, cause, debug.Stack())
			err = jsonrpc2.Errorf(jsonrpc2.InternalError, "a bug in dipgen stopped %s: %v", task, cause)
		}
	}()
	return work()
}

func (s *server) initialize(params *protocol.InitializeParams) (any, error) {
	s.initialized, s.can = true, abilitiesOf(params.Capabilities)
	return &protocol.InitializeResult{
		ServerInfo:   protocol.ServerInfo{Name: "dipgen", Version: protocol.NewOptional(s.version)},
		Capabilities: s.can.offer(),
	}, nil
}

// watchFiles asks to hear of changes to the files that workflows name.
func (s *server) watchFiles([]byte) (any, error) {
	if !s.can.watchFiles {
		return nil, nil
	}
	const files = protocol.Pattern("**/*.{dip,dot,gv,fabro,dag,rag,toml,json,md,txt,sh}")
	options := &protocol.DidChangeWatchedFilesRegistrationOptions{Watchers: []protocol.FileSystemWatcher{{GlobPattern: files}}}
	s.request(protocol.MethodClientRegisterCapability, &protocol.RegistrationParams{Registrations: []protocol.Registration{
		{ID: "files", Method: protocol.MethodWorkspaceDidChangeWatchedFiles, RegisterOptions: encode(options)},
	}})
	return nil, nil
}

func (s *server) shutdown([]byte) (any, error) {
	s.publishStale()
	s.shutDown = true
	clear(s.documents)
	return nil, nil
}
