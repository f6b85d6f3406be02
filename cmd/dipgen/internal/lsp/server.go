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
)

type server struct {
	*connection
	version string
	log     io.Writer

	initialized, shutDown bool
	encoding              encoding
	canWatch              bool

	documents map[string]*document // by URI
	verifying chan verification    // nil unless the verifier runs
}

// handler answers a request. The result of a notification is dropped.
type handler func(s *server, params []byte) (any, error)

func handlerOf(method string) handler {
	switch method {
	case "initialize":
		return decoding((*server).initialize)
	case "initialized":
		return (*server).watchFiles
	case "shutdown":
		return (*server).shutdown
	case "textDocument/didOpen":
		return decoding((*server).didOpen)
	case "textDocument/didChange":
		return onDocument((*server).didChange)
	case "textDocument/didSave":
		return onDocument((*server).didSave)
	case "textDocument/didClose":
		return onDocument((*server).didClose)
	case "workspace/didChangeWatchedFiles":
		return decoding((*server).didChangeFiles)
	case "textDocument/completion":
		return onWorkflow((*server).completion)
	case "textDocument/hover":
		return onWorkflow((*server).hover)
	case "textDocument/definition":
		return onWorkflow((*server).definition)
	case "textDocument/references":
		return onWorkflow((*server).references)
	case "textDocument/prepareRename":
		return onWorkflow((*server).prepareRename)
	case "textDocument/rename":
		return onWorkflow((*server).rename)
	case "textDocument/codeAction":
		return onWorkflow((*server).codeActions)
	case "textDocument/formatting":
		return onWorkflow((*server).formatting)
	case "textDocument/documentSymbol":
		return onWorkflow((*server).symbols)
	case "textDocument/foldingRange":
		return onWorkflow((*server).folds)
	case "textDocument/semanticTokens/full":
		return onWorkflow((*server).semanticTokens)
	}
	return nil
}

func decoding[Params any](handle func(*server, *Params) (any, error)) handler {
	return func(s *server, raw []byte) (any, error) {
		var params Params
		if err := json.Unmarshal(raw, &params, lenient); err != nil {
			return nil, jsonrpc2.Errorf(jsonrpc2.InvalidParams, "invalid params: %v", err)
		}
		return handle(s, &params)
	}
}

func onDocument(handle func(*server, *document, *documentParams) (any, error)) handler {
	return decoding(func(s *server, params *documentParams) (any, error) {
		doc := s.documents[params.TextDocument.URI]
		if doc == nil {
			return nil, jsonrpc2.Errorf(jsonrpc2.InvalidParams, "the document %q is not open", params.TextDocument.URI)
		}
		return handle(s, doc, params)
	})
}

// onWorkflow answers null about any other file, such as a prompt.
func onWorkflow(handle func(*server, *document, *documentParams) (any, error)) handler {
	return onDocument(func(s *server, doc *document, params *documentParams) (any, error) {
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
	s := &server{connection: connect(ctx, in, out), version: version, log: log, documents: map[string]*document{}}
	for s.broken == nil {
		if len(s.inbox) == 0 {
			s.publishStale()
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case result := <-s.verifying:
			s.finishVerifying(result)
		case m := <-s.inbox:
			switch {
			case errors.Is(m.end, io.EOF):
				s.publishStale()
				return nil
			case m.end != nil:
				return m.end
			case m.method == "exit" && s.shutDown:
				return nil
			case m.method == "exit":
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
	if m.wantsReply {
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
		return jsonrpc2.NewError(requestCancelled, "the request was cancelled")
	case s.shutDown:
		return jsonrpc2.NewError(jsonrpc2.InvalidRequest, "the server is shut down")
	case !s.initialized && m.method != "initialize":
		return jsonrpc2.NewError(jsonrpc2.ServerNotInitialized, "initialize must come first")
	case s.initialized && m.method == "initialize":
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

func (s *server) initialize(params *initializeParams) (any, error) {
	s.initialized, s.encoding = true, chooseEncoding(params.Capabilities.General.PositionEncodings)
	s.canWatch = params.Capabilities.Workspace.DidChangeWatchedFiles.DynamicRegistration
	const incremental = 2
	return object{
		"serverInfo": object{"name": "dipgen", "version": s.version},
		"capabilities": object{
			"positionEncoding":           s.encoding,
			"textDocumentSync":           object{"openClose": true, "change": incremental, "save": true},
			"completionProvider":         object{"triggerCharacters": []string{".", ">", "{", "="}},
			"hoverProvider":              true,
			"definitionProvider":         true,
			"referencesProvider":         true,
			"renameProvider":             object{"prepareProvider": true},
			"codeActionProvider":         object{"codeActionKinds": []string{quickFix}},
			"documentFormattingProvider": true,
			"documentSymbolProvider":     true,
			"foldingRangeProvider":       true,
			"semanticTokensProvider":     object{"full": true, "legend": object{"tokenTypes": tokenTypes, "tokenModifiers": []string{}}},
		},
	}, nil
}

// watchFiles asks to hear of changes to the files that workflows name.
func (s *server) watchFiles([]byte) (any, error) {
	if s.canWatch {
		s.request("client/registerCapability", object{"registrations": []object{{
			"id": "files", "method": "workspace/didChangeWatchedFiles",
			"registerOptions": object{"watchers": []object{{"globPattern": "**/*.{dip,dot,gv,fabro,dag,rag,toml,json,md,txt,sh}"}}},
		}}})
	}
	return nil, nil
}

func (s *server) shutdown([]byte) (any, error) {
	s.publishStale()
	s.shutDown = true
	clear(s.documents)
	return nil, nil
}
