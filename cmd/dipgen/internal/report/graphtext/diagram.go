package graphtext

import (
	"fmt"
	"strings"

	"dipgen/codegraph"
	"dipgen/ir/diagram"
)

// Diagram draws a call tree with each symbol once, and arrows from caller to callee.
func Diagram(tree codegraph.CallTree) *diagram.Diagram {
	d := &diagram.Diagram{Title: "Callers of " + tree.Root.QualifiedName()}
	if tree.Direction == "outgoing" {
		d.Title = "Callees of " + tree.Root.QualifiedName()
	}
	if tree.OmittedGuesses > 0 {
		d.Caption = count(tree.OmittedGuesses, "possible call") + " not drawn"
	}
	if tree.Omitted > 0 {
		d.Caption = strings.TrimPrefix(d.Caption+"; cut at the limit", "; ")
	}
	drawn := map[string]bool{}
	draw := func(node codegraph.Node, marks diagram.Marks) {
		if !drawn[node.ID] {
			drawn[node.ID] = true
			d.Nodes = append(d.Nodes, &diagram.Node{
				ID: node.ID, Label: node.QualifiedName(), Caption: shortPlace(node), Marks: marks,
				Tooltip: strings.TrimSpace(fmt.Sprintf("%s:%d %s", node.Path, node.Line, node.Signature)),
			})
		}
	}
	draw(tree.Root, diagram.MarkFocus)
	arrows := map[[2]string]*diagram.Edge{}
	for _, call := range tree.Calls {
		draw(call.Caller, 0)
		draw(call.Callee, 0)
		site, ends := fmt.Sprintf("%s:%d", call.Path, call.Line), [2]string{call.Caller.ID, call.Callee.ID}
		if arrow := arrows[ends]; arrow != nil {
			arrow.Tooltip += ", " + site
			continue
		}
		arrow := &diagram.Edge{From: ends[0], To: ends[1], Tooltip: site}
		switch {
		case call.Confidence == codegraph.Guess:
			arrow.Label, arrow.Marks = "guess", diagram.MarkImplied
		case call.Via != "":
			arrow.Label, arrow.Marks = "via "+nameIn(call.Via), diagram.MarkImplied
		}
		if call.Cycle {
			arrow.Marks |= diagram.MarkLoop
		}
		arrows[ends] = arrow
		d.Edges = append(d.Edges, arrow)
	}
	return d
}

// shortPlace drops leading directories until a place fits in a box, which would cut off its end.
func shortPlace(node codegraph.Node) string {
	const room = 32
	place, cut := fmt.Sprintf("%s:%d", node.Path, node.Line), ""
	for len(place) > room && strings.Contains(place, "/") {
		_, place, _ = strings.Cut(place, "/")
		cut = "…/"
	}
	return cut + place
}
