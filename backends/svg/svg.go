// Package svg draws a diagram as SVG. It is part of the compiler's inside.
//
// Graphviz only places boxes and curves, and is told nothing but numbers. The
// text is measured, escaped and written here, so none of a user's reaches it.
package svg

import (
	"context"
	"errors"
	"fmt"

	"dipgen/backends/picture"
	"dipgen/backends/svg/graphviz"
	"dipgen/ir/diagram"
)

// The limits of a picture. Layout takes quadratic time or worse.
const (
	maxNodes = 2_000
	maxEdges = 10_000
)

// Draw returns a picture of d, with its first trace if it has any.
func Draw(ctx context.Context, d *diagram.Diagram, options picture.Options) ([]byte, error) {
	d, route := picture.FollowFirst(d)
	s, err := newScene(ctx, d, route, options)
	if err != nil {
		return nil, err
	}
	return s.paintDocument(StyleSheet(options.Theme)), nil
}

// Figure returns two svg elements for a page, which supplies the StyleSheet: the
// graph alone, and its key. Nodes and edges have their numbers in d as
// data-node and data-edge.
func Figure(ctx context.Context, d *diagram.Diagram, options picture.Options) (figure, key []byte, err error) {
	s, err := newScene(ctx, d, picture.Route{}, options)
	if err != nil {
		return nil, nil, err
	}
	return s.paintFigure(), s.paintKey(), nil
}

// scene is a diagram with a size and a place for everything.
type scene struct {
	diagram *diagram.Diagram
	route   picture.Route
	options picture.Options

	boxes  []*box // the diagram's nodes in order, then the signposts
	arrows []*arrow
	frames []*frame
	size   point

	edgeTone func(*diagram.Edge) string
}

func newScene(ctx context.Context, d *diagram.Diagram, route picture.Route, options picture.Options) (*scene, error) {
	if len(d.Nodes) > maxNodes {
		return nil, fmt.Errorf("a picture may have %d nodes, and this one has %d", maxNodes, len(d.Nodes))
	} else if len(d.Edges) > maxEdges {
		return nil, fmt.Errorf("a picture may have %d edges, and this one has %d", maxEdges, len(d.Edges))
	}
	s := &scene{diagram: d, route: route, options: options, edgeTone: picture.EdgeTones(d)}
	visits := route.Visits()
	for v, node := range d.Nodes {
		s.boxes = append(s.boxes, newBox(node, visits[v]))
	}
	s.addArrows()
	err := s.layOut(ctx)
	if _, slow := errors.AsType[graphviz.TimeoutError](err); slow {
		err = fmt.Errorf("%w; raise --timeout, or use --to mermaid or ascii", err)
	}
	return s, err
}
