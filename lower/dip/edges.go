package dip

import (
	"dipgen/ast"
	"dipgen/internal/codes"
	"dipgen/internal/form/spelling"
	"dipgen/ir"
	"dipgen/ir/dipform"
	"dipgen/lower/condition"
)

func (l *lowerer) route(route *ast.Route) {
	if route.Else {
		l.elseRoute(route)
		return
	}
	edge := &ir.Edge{From: route.From.Text, To: route.To.Text}
	edge.Source = ir.Source{Span: route.Span, Fields: make([]ir.FieldSource, 2, 2+len(route.Attributes))}
	edge.Source.Fields[0] = ir.FieldSource{Name: "from", Value: route.From.Span}
	edge.Source.Fields[1] = ir.FieldSource{Name: "to", Value: route.To.Span}
	l.comments.beforeEdge(edge)
	for _, attribute := range route.Attributes {
		l.attribute(edge, attribute)
	}
	l.workflow.Edges = append(l.workflow.Edges, edge)
}

func (l *lowerer) elseRoute(route *ast.Route) {
	w := l.workflow
	l.comments.beforeItem(route.Span, "else")
	if first, taken := w.Source.Lookup("else"); taken {
		l.fail(codes.Unreadable.At(route.Span, "a workflow has only one `else`").WithRelated(first.Key, "the first one"))
		return
	}
	keyword := route.Span
	keyword.End = keyword.Start + int32(len("else"))
	w.Else = route.To.Text
	w.Source.Fields = append(w.Source.Fields, ir.FieldSource{Name: "else", Key: keyword, Value: route.To.Span})
}

func (l *lowerer) attribute(edge *ir.Edge, attribute ast.Attribute) {
	name, value := attribute.Key.Text, attribute.Value
	switch name {
	case "when":
		edge.Condition = l.condition(value.Text)
		if value.Text == "" {
			l.warn(emptyGuard.At(attribute.Key.Span, "the edge %s -> %s has `when` and no condition", edge.From, edge.To))
		}
	case "on":
		name, edge.Condition = "when", l.shorthand(edge, attribute)
	case "loop":
		name, edge.Restart = "restart", true
		if value.Span.Located() {
			l.fail(codes.Unreadable.At(attribute.Key.Span.To(value.Span), "`loop` takes no value").WithHelp("write `loop` alone"))
		}
	case "restart", "override":
		*ir.EdgeFields().Lookup(name).Pointer(edge).(*bool) = value.Text == "true"
		if value.Text != "true" && value.Text != "false" {
			l.warn(notTrue.At(value.Span, "%s reads as false: on an edge only the word true is true", spelling.Excerpt(value.Text)))
		}
	default:
		if err := dipform.SetText(ir.EdgeFields().Lookup(name), edge, value.Text); err != nil {
			l.failf(value.Span, "%s %v", name, err)
		}
	}
	l.record(&edge.Source, name, attribute.Key.Span, value.Span)
}

// shorthand expands `on VALUE`, whose variable depends on the edge's source.
func (l *lowerer) shorthand(edge *ir.Edge, on ast.Attribute) *ir.Condition {
	span, source := on.Key.Span.To(on.Value.Span), l.declaredAbove(edge.From)
	switch {
	case !spelling.IsOutcome(on.Value.Span.Text()):
		l.fail(codes.Unreadable.At(on.Value.Span, "`on` takes one unquoted word of letters, digits, _ and -").WithHelp("test any other value with `when`"))
	case source == nil:
		l.fail(codes.Unreadable.At(span, "`on` needs its source %q to be declared above this edge", edge.From).
			WithHelp("the runtime would drop the guard; check the name, or move the edges section below the nodes"))
	case dipform.Channel(source) == "":
		l.fail(codes.Unreadable.At(span, "`on` cannot follow the %s node %q", source.Kind(), edge.From).
			WithHelp("`on` tests an agent's outcome, or the marker of a tool with marker_grep; use `when` here"))
	default:
		return l.condition(dipform.Channel(source) + " = " + on.Value.Text)
	}
	return nil
}

func (l *lowerer) declaredAbove(id string) *ir.Node {
	if l.declared == nil {
		l.declared = make(map[string]*ir.Node, len(l.workflow.Nodes))
	}
	for ; l.indexed < len(l.workflow.Nodes); l.indexed++ {
		if node := l.workflow.Nodes[l.indexed]; l.declared[node.ID] == nil {
			l.declared[node.ID] = node
		}
	}
	return l.declared[id]
}

func (l *lowerer) condition(raw string) *ir.Condition {
	parsed := l.conditions[raw]
	if parsed == nil {
		if l.conditions == nil {
			l.conditions = map[string]*ir.Condition{}
		}
		parsed = condition.Parse(raw)
		l.conditions[raw] = parsed
	}
	return parsed
}

func (l *lowerer) refuseRedundantEdges() {
	if l.workflow.Version < 2 {
		return
	}
	graph := ir.NewGraph(l.workflow)
	for _, edge := range l.workflow.Edges {
		if graph.Redundant(edge) {
			l.fail(codes.Unreadable.At(edge.Source.Span, "the edge %s -> %s repeats a parallel or fan_in list, which dip 2 does not allow", edge.From, edge.To).
				WithHelp("remove the line: the list already makes this route"))
		}
	}
}
