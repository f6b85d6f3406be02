package lsp

import (
	"context"
	"errors"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"

	"dipgen/backends"
	"dipgen/diag"
)

// methodPicture is dipgen's own request, for an editor that shows a picture beside the file.
const methodPicture = "dipgen/picture"

type pictureParams struct {
	Theme string `json:"theme"`
}

// picture has a place, or null, for each number in the SVG's data-node and data-edge.
type picture struct {
	SVG   string               `json:"svg"`
	Nodes []*protocol.Location `json:"nodes"`
	Edges []*protocol.Location `json:"edges"`
}

// slowResult is what a handler returns for work that must not hold up other
// messages. It runs on a goroutine of its own, and must not touch the server.
type slowResult func() (any, error)

// answer is what came of a slowResult.
type answer struct {
	id     jsonrpc2.ID
	result any
	err    error
}

func (s *server) answerLater(m message, work slowResult) {
	go func() {
		a := answer{id: m.id}
		a.err = s.survive(m.method, func() (err error) {
			a.result, err = work()
			return err
		})
		select {
		case s.answers <- a:
		case <-s.ctx.Done():
		}
	}()
}

// picture stops the layout before it, since an editor shows only the latest.
func (s *server) picture(doc *document, params *pictureParams) (any, error) {
	drawn := s.analysis(doc).Diagram()
	if drawn == nil {
		return nil, errors.New("the file has a syntax error")
	}
	var result picture
	places := s.locator(doc)
	locate := func(span diag.Span) *protocol.Location {
		if !span.Located() {
			return nil
		}
		return new(places.locate(span))
	}
	for _, node := range drawn.Nodes {
		result.Nodes = append(result.Nodes, locate(node.Span))
	}
	for _, edge := range drawn.Edges {
		result.Edges = append(result.Edges, locate(edge.Span))
	}
	if s.stopDrawing != nil {
		s.stopDrawing()
	}
	ctx, stop := context.WithCancel(s.ctx)
	s.stopDrawing = stop
	return slowResult(func() (any, error) {
		svg, err := backends.Named("svg").Draw(ctx, drawn, backends.Options{Theme: params.Theme})
		if ctx.Err() != nil {
			return nil, jsonrpc2.NewError(jsonrpc2.Code(protocol.LSPErrorCodesContentModified), "a later picture was asked for")
		}
		result.SVG = string(svg)
		return result, err
	}), nil
}
