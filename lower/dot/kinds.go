package dot

import (
	"slices"
	"strings"

	"dipgen/internal/form/fieldform"
	"dipgen/ir"
	"dipgen/ir/dotform"
)

// reading is what a node's type and shape say that it is.
type reading struct {
	kind    ir.Kind
	variant variant
}

// variant tells apart the dialects' nodes that share a kind with others.
type variant int

const (
	ordinary   variant = iota
	singleCall         // an agent with no tools
	promptless         // an agent whose label is no prompt
	sleeper            // a tool that only waits
)

var typeSpellings = []string{"type", "handler", "node_type"}

// typeOf returns the attribute that names a node's type, if one does.
func (g *graph) typeOf(node *nodeElement) *attribute {
	if g.compiled {
		return node.get("type")
	}
	return node.get(typeSpellings...)
}

// classify takes the attributes that decide a node's kind. A type or shape that
// .dip has no node for is left, so that it is kept or refused.
func (r *reader) classify(node *nodeElement) reading {
	written := r.typeOf(node)
	if written != nil {
		if typed, known := r.byType(node, written.value); known {
			r.takeTypes(node, written)
			if typed.kind != "" {
				node.take("shape")
				return typed
			}
		}
	}
	if r.roles[node] && !node.hasOwnShape() {
		node.take("shape")
		return reading{kind: r.terminalKind(node)}
	}
	return r.byShape(node, written != nil)
}

func (r *reader) takeTypes(node *nodeElement, winner *attribute) {
	winner.taken = true
	for _, name := range typeSpellings {
		if other := node.get(name); other != nil && other != winner {
			_, other.taken = r.byType(node, other.value)
			if other.taken {
				r.reportLoser(other, winner)
			}
		}
	}
}

// byType returns no kind for the start and the exit, which may have any.
func (r *reader) byType(node *nodeElement, name string) (typed reading, known bool) {
	if at := slices.IndexFunc(dotform.Forms, func(form dotform.Form) bool { return form.Type == name }); at >= 0 {
		return reading{kind: dotform.Forms[at].Kind}, true
	}
	if name == startMarks.nodeType || name == exitMarks.nodeType {
		return reading{}, true
	}
	if name == "subgraph" { // which tracker knows
		return reading{kind: ir.Subgraph}, true
	}
	if r.compiled {
		return reading{}, false
	}
	switch name {
	case "command", "exec":
		return reading{kind: ir.Tool}, true
	case "agentic":
		return reading{kind: ir.Agent}, true
	case "non-agentic":
		if r.has(node, ir.Tool, "command") {
			return reading{kind: ir.Tool}, true
		}
		return reading{ir.Agent, promptless}, true
	}
	// Each runtime has its own word for a node that runs a child pipeline.
	return reading{kind: ir.Subgraph}, r.namesChild(node)
}

func (r *reader) namesChild(node *nodeElement) bool {
	return node.get(r.dialects(ir.NodeFields(ir.Subgraph).Lookup("ref"))...) != nil
}

// has reports whether a node sets a field of a kind, in any spelling.
func (r *reader) has(node *nodeElement, kind ir.Kind, name string) bool {
	return r.sets(node, ir.NodeFields(kind).Lookup(name))
}

func (r *reader) sets(node *nodeElement, field *ir.Field) bool {
	return node.get(fieldform.Of(field).DOT...) != nil || node.get(r.dialects(field)...) != nil
}

// hasOwnShape reports whether a node's shape is that of a kind other than agent.
func (n *nodeElement) hasOwnShape() bool {
	return slices.ContainsFunc(dotform.Forms, func(form dotform.Form) bool { return form.Kind != ir.Agent && n.hasShape(form.Shape) })
}

// terminalKind works out the kind that a start or exit shape hides.
func (r *reader) terminalKind(node *nodeElement) ir.Kind {
	if hidden := node.take(dotform.Kind); hidden != nil && slices.Contains(ir.Kinds(), ir.Kind(hidden.value)) {
		return ir.Kind(hidden.value)
	}
	for _, kind := range []ir.Kind{ir.ManagerLoop, ir.Tool, ir.Parallel, ir.FanIn, ir.Subgraph, ir.Human} {
		for _, field := range ir.NodeFields(kind) {
			if !r.compiled && r.sets(node, field) && field.Name != "timeout" && ir.NodeFields(ir.Agent).Lookup(field.Name) == nil {
				return kind
			}
		}
	}
	if node.get(dotform.Branches) != nil && !r.compiled {
		return ir.Parallel
	}
	return ir.Agent
}

func (r *reader) byShape(node *nodeElement, typed bool) reading {
	shape := node.take("shape")
	if !r.compiled {
		if read, known := r.byDialectShape(node, shape, typed); known {
			return read
		}
	}
	if shape == nil {
		return reading{kind: ir.Agent}
	}
	for _, form := range dotform.Forms {
		switch {
		case !node.hasShape(form.Shape):
		case form.Kind == ir.Conditional && r.has(node, ir.Tool, "command"):
			return reading{kind: ir.Tool}
		case form.Kind == ir.Conditional && r.has(node, ir.Agent, "prompt"):
			return reading{kind: ir.Agent}
		default:
			return reading{kind: form.Kind}
		}
	}
	shape.taken = false
	if isLoopBound(shape.value) {
		return reading{kind: ir.Conditional}
	}
	if !typed {
		r.reportOnce(shape.value, unknownShape.At(shape.textSpan, "the shape %q stands for no kind of node, so %q is an agent", shape.value, node.id).
			WithHelp("an agent is a box, a tool a parallelogram, a human gate a hexagon"))
	}
	return reading{kind: ir.Agent}
}

func (r *reader) byDialectShape(node *nodeElement, shape *attribute, typed bool) (read reading, known bool) {
	if r.namesChild(node) {
		return reading{kind: ir.Subgraph}, true
	}
	if shape == nil { // a script and no prompt can only be meant to run
		scripted := node.get(fieldform.Of(ir.NodeFields(ir.Tool).Lookup("command")).Dialects...) != nil
		return reading{kind: ir.Tool}, scripted && !typed && !r.has(node, ir.Agent, "prompt")
	}
	asks := node.get("question") != nil
	switch strings.ToLower(shape.value) {
	case "tab":
		return reading{ir.Agent, singleCall}, !r.has(node, ir.Subgraph, "ref")
	case "pentagon":
		return reading{kind: ir.Parallel}, true
	case "cylinder":
		return reading{kind: ir.FanIn}, true
	case "insulator":
		return reading{ir.Tool, sleeper}, true
	case "oval":
		return reading{kind: ir.Human}, asks || r.unmarked
	case "house":
		return reading{kind: ir.Human}, asks
	case "hexagon":
		r.refuseAmbiguous(node, shape, typed, `a human gate (type="wait.human") or a tool (type="tool")`)
	case "parallelogram":
		r.refuseAmbiguous(node, shape, typed, `a tool (type="tool") or a fan-out (type="parallel")`)
	}
	return reading{}, false
}

func (r *reader) refuseAmbiguous(node *nodeElement, shape *attribute, typed bool, readings string) {
	if r.unmarked && !typed {
		node.refuse(shape.span(), "in a graph with no "+dotform.StartShape+", a "+shape.value+" is "+readings+", depending on the runtime")
	}
}

func isLoopBound(shape string) bool {
	return strings.EqualFold(shape, "trapezium") || strings.EqualFold(shape, "invtrapezium")
}
