// Package worker links the Graphviz library. A program that imports it, a test
// included, can serve as its own layout worker.
package worker

import (
	"bytes"
	"context"
	"errors"

	"github.com/goccy/go-graphviz/cgraph"
	"github.com/goccy/go-graphviz/gvc"

	"dipgen/backends/svg/graphviz"
)

func init() {
	graphviz.Link(func() (graphviz.Engine, error) {
		engine, err := gvc.NewWithPlugins(context.Background())
		return func(graph []byte) ([]byte, error) { return layOut(engine, graph) }, err
	})
}

func layOut(engine *gvc.Context, source []byte) ([]byte, error) {
	ctx := context.Background()
	graph, err := cgraph.ParseBytes(source)
	if err != nil {
		return nil, err
	} else if graph == nil {
		return nil, errors.New("the text is no graph")
	}
	if err := engine.Layout(ctx, graph, "dot"); err != nil {
		return nil, err
	}
	var layout bytes.Buffer
	if err := engine.RenderData(ctx, graph, "json0", &layout); err != nil {
		return nil, err
	}
	return layout.Bytes(), errors.Join(engine.FreeLayout(ctx, graph), graph.Close())
}
