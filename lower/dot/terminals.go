package dot

import (
	"slices"
	"strings"

	"dipgen/ir"
	"dipgen/ir/dotform"
)

// terminals are the nodes at which a run begins and ends.
type terminals struct {
	start *nodeElement
	exits []*nodeElement
	roles map[*nodeElement]bool // every node that is marked as either
	// unmarked is set if no node has the start shape, as in the dialects in
	// which other shapes also differ.
	unmarked bool
}

// terminalMarks are the ways to say that a node is the start or an exit, strongest first.
type terminalMarks struct {
	shape, nodeType, graphAttribute, plainShape string
	ids                                         []string
}

var (
	startMarks = terminalMarks{dotform.StartShape, "start", "start_node", "circle", []string{"start"}}
	exitMarks  = terminalMarks{dotform.ExitShape, "exit", "terminal_node_ids", "doublecircle", []string{"exit", "end"}}
)

func (r *reader) findTerminals() {
	r.unmarked = !r.compiled && len(r.withShape(dotform.StartShape)) == 0
	starts := r.marked(startMarks)
	if len(starts) > 1 && !slices.ContainsFunc(starts, func(node *nodeElement) bool { return !node.hasShape(startMarks.plainShape) }) {
		starts = r.unentered(starts) // people draw other nodes as circles too
	}
	r.exits, r.roles = r.marked(exitMarks), map[*nodeElement]bool{}
	for _, node := range slices.Concat(starts, r.exits) {
		r.roles[node] = true
	}
	if len(starts) > 0 {
		r.start = starts[len(starts)-1]
		for _, loser := range starts[:len(starts)-1] {
			r.report(secondStart.At(loser.span, "%q is marked as the start, but the run begins at %q", loser.id, r.start.id).
				WithRelated(r.start.span, "the last start wins"))
		}
	}
}

// unentered returns those of some nodes that no edge leads to, or all if there are none.
func (g *graph) unentered(nodes []*nodeElement) []*nodeElement {
	entered := map[*nodeElement]bool{}
	for _, edge := range g.edges {
		entered[edge.to.node] = true
	}
	if found := slices.DeleteFunc(slices.Clone(nodes), func(node *nodeElement) bool { return entered[node] }); len(found) > 0 {
		return found
	}
	return nodes
}

func (g *graph) marked(marks terminalMarks) []*nodeElement {
	found := g.nodesWhere(func(node *nodeElement) bool {
		written := g.typeOf(node)
		return node.hasShape(marks.shape) || written != nil && written.value == marks.nodeType
	})
	if len(found) > 0 || g.compiled {
		return found
	}
	if listed := g.root.take(marks.graphAttribute); listed != nil {
		for _, id := range dotform.List(listed.value) {
			if node := g.byID[id]; node != nil {
				found = append(found, node)
			} else {
				g.reportOnce(listed.name+id, missingTarget.At(listed.textSpan, "the graph's %s names %q, which is no node", listed.name, id))
			}
		}
		return found
	}
	found = g.withShape(marks.plainShape)
	for _, id := range marks.ids {
		if len(found) == 0 {
			found = g.nodesWhere(func(node *nodeElement) bool { return strings.EqualFold(node.id, id) })
		}
	}
	return found
}

func (g *graph) withShape(shape string) []*nodeElement {
	return g.nodesWhere(func(node *nodeElement) bool { return node.hasShape(shape) })
}

func (g *graph) nodesWhere(holds func(*nodeElement) bool) []*nodeElement {
	var found []*nodeElement
	for _, node := range g.nodes {
		if holds(node) {
			found = append(found, node)
		}
	}
	return found
}

func (n *nodeElement) hasShape(shape string) bool { return strings.EqualFold(n.value("shape"), shape) }

func (r *reader) setTerminals() {
	w := r.workflow
	if r.start != nil {
		w.Start = r.start.id
		w.Source.Fields = append(w.Source.Fields, ir.FieldSource{Name: "start", Value: r.start.span})
	}
	if len(r.exits) == 0 {
		return
	}
	last := r.exits[len(r.exits)-1]
	w.Exit = last.id
	w.Source.Fields = append(w.Source.Fields, ir.FieldSource{Name: "exit", Value: last.span})
	if len(r.exits) > 1 {
		for _, exit := range r.exits {
			w.Exits = append(w.Exits, exit.id)
		}
	}
}
