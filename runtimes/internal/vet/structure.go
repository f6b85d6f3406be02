package vet

import (
	"slices"

	"dipgen/diag"
	"dipgen/internal/form/spelling"
	"dipgen/internal/suggest"
	"dipgen/ir"
	"dipgen/runtimes/internal/pipeline"
)

// Start checks that there is one start, and that no edge leads to it.
func (c *Checker) Start() {
	w := c.Graph.Workflow
	if len(c.Starts) == 0 {
		c.found.Add(BadStart.At(w.Source.Span, "the graph has no start node").WithHelp("give the first node shape=Mdiamond"))
		return
	}
	first := &c.Nodes[c.Starts[0]]
	for _, v := range c.Starts[1:] {
		c.Add(BadStart.At(c.Nodes[v].Source.Span, "%s takes both %q and %q for the start, and allows one", c.Name, first.ID, c.Nodes[v].ID).
			WithRelated(first.Source.Span, "the first of them").WithHelp("a node is the start by its shape, or by the ID start"))
	}
	for _, arc := range c.Graph.In(first.Vertex) {
		if arc.Edge != nil {
			c.Add(BadStart.At(arc.Edge.Source.Span, "%s allows no edge into the start, and %s -> %s is one", c.Name, arc.Edge.From, first.ID).
				WithHelp("lead it to the node after the start"))
		}
	}
}

// Exits checks that there is an exit, and that no edge leaves one.
func (c *Checker) Exits(isExit func(*pipeline.Node) bool, several bool) {
	var first *pipeline.Node
	c.Each(func(node *pipeline.Node) {
		if !isExit(node) {
			return
		}
		if first == nil {
			first = node
		} else if !several {
			c.Add(BadExit.At(node.Source.Span, "%s takes both %q and %q for the exit, and allows one", c.Name, first.ID, node.ID).
				WithRelated(first.Source.Span, "the first of them").WithHelp("a node is an exit by its shape, or by the ID exit or end"))
		}
		for _, edge := range node.Out {
			c.found.Add(BadExit.At(edge.Edge.Source.Span, "the exit %q has an edge to %q", node.ID, edge.Edge.To).
				WithHelp("a run ends at an exit; remove the edge, or rename the node"))
		}
	})
	if first == nil {
		c.found.Add(BadExit.At(c.Graph.Workflow.Source.Span, "the graph has no exit node").WithHelp("give the last node shape=Msquare"))
	}
}

// Declared reports the nodes that only edges name.
func (c *Checker) Declared(severity diag.Severity, verdict string) {
	const mostSearches = 20 // each reads every ID
	var declared []string
	var found diag.List
	c.Each(func(node *pipeline.Node) {
		if !node.Implicit {
			declared = append(declared, node.ID)
		}
	})
	c.Each(func(node *pipeline.Node) {
		if !node.Implicit {
			return
		}
		d := Undeclared.At(node.Source.Span, "only edges name %q, %s", node.ID, verdict).WithHelp("declare the node")
		d.Severity = severity
		if len(found) < mostSearches {
			if near := suggest.Nearest(node.ID, declared); near != "" {
				d = d.WithHelp("did you mean %q?", near)
			}
		}
		found.Add(d)
	})
	for _, d := range found {
		c.Add(d)
	}
}

// Reachable reports the nodes to which no edges lead from the start. As a
// warning, it lets pass those that a retry target reaches.
func (c *Checker) Reachable(severity diag.Severity) {
	if len(c.Starts) != 1 {
		return
	}
	reached := c.Graph.Reach(ir.ForwardEdges|ir.LoopEdges, c.Starts[0])
	roots := []int{c.Starts[0], c.Graph.Vertex(c.Attributes.Value("retry_target")), c.Graph.Vertex(c.Attributes.Value("fallback_retry_target"))}
	byJumps := c.Graph.Reach(ir.ForwardEdges|ir.LoopEdges|ir.RetryRoutes, roots...)
	c.Each(func(node *pipeline.Node) {
		if reached[node.Vertex] || byJumps[node.Vertex] && (severity != diag.Error || c.Unsure) {
			return
		}
		d := Unreachable.At(node.Source.Span, "no edges lead from the start to %q", node.ID).WithHelp("add an edge to it, or remove it")
		d.Severity = severity
		if byJumps[node.Vertex] {
			d = d.WithHelp("%s wants an edge to a retry target too", c.Name)
		}
		c.found.Add(d)
	})
}

// Guards reports the conditions that the runtime cannot read.
func (c *Checker) Guards(syntax string) {
	c.Each(func(node *pipeline.Node) {
		for _, edge := range node.Out {
			if edge.Problem != "" {
				c.found.Add(BadGuard.At(GuardAt(edge), "%s cannot read the condition %s: %s", c.Name, spelling.Excerpt(edge.Guard()), edge.Problem).
					WithHelp("%s", syntax))
			}
		}
	})
}

// Stylesheet reports a stylesheet that the runtime cannot read.
func (c *Checker) Stylesheet() {
	if c.Sheet.Problem != "" {
		c.Add(BadStylesheet.At(c.Attributes.Span("model_stylesheet"), "%s cannot read the stylesheet: %s", c.Name, c.Sheet.Problem))
	}
}

// PlainEdges reports the nodes whose edges all have guards, but for those excused.
func (c *Checker) PlainEdges(excused func(*pipeline.Node) bool) {
	c.Each(func(node *pipeline.Node) {
		if len(node.Out) > 0 && node.Plain == nil && !excused(node) {
			c.Add(NoPlainEdge.At(node.Out[0].Edge.Source.Span, "every edge out of %q has a condition, and %s requires one without", node.ID, c.Name).
				WithHelp("drop the condition from the edge that is to take all other cases"))
		}
	})
}

// Types reports the types that the runtime does not know.
func (c *Checker) Types(known func(*pipeline.Node) bool) {
	c.Each(func(node *pipeline.Node) {
		name := node.Attributes.Value("type")
		if !known(node) && !(slices.Contains([]string{"codergen", "wait.human"}, name) && node.Kind() == node.Work) {
			c.Add(Ignored.At(At(node, "type"), "%s has no type %q, so the shape of %q decides what it is", c.Name, name, node.ID).
				WithHelp("that is right only if you have registered a handler of that name"))
		}
	})
}

// Unread reports an attribute that the runtime never reads, on the graph or on any node.
func (c *Checker) Unread(name, instead string) {
	var found diag.List
	note := func(owner ir.Attributes) {
		if owner.Value(name) != "" {
			found.Add(Ignored.At(owner.Span(name), "%s does not read %s", c.Name, name).WithHelp("%s", instead))
		}
	}
	note(c.Attributes)
	c.Each(func(node *pipeline.Node) { note(node.Attributes) })
	c.AddOnce(found)
}
