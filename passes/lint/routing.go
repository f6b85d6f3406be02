package lint

import (
	"slices"
	"strings"

	"dipgen/diag"
	"dipgen/internal/codes"
	"dipgen/ir"
	"dipgen/ir/dipform"
	"dipgen/passes/routes"
)

func isGuarded(arc ir.Arc) bool      { return arc.Guard() != nil }
func isPlain(arc ir.Arc) bool        { return arc.Guard() == nil }
func isPlainWritten(arc ir.Arc) bool { return arc.Edge != nil && arc.Guard() == nil }

// coversAll reports whether the guards out of a vertex need no plain edge beside them.
func (c *checker) coversAll(v int) bool {
	node, out := c.graph.Node(v), c.graph.Out(v)
	routesByMarker := node != nil && dipform.Channel(node) == "ctx.tool_marker"
	oppositesCount := !c.DipSource || c.onRealRuntime()
	return routesByMarker || routes.Exhaustive(out) || oppositesCount && hasOpposites(out)
}

// hasOpposites finds guards such as a=b and a!=b. The only opposite that Dippin
// knows is `not`.
func hasOpposites(out []ir.Arc) bool {
	denied := map[[2]string]bool{}
	for _, arc := range out {
		if guard := arc.Guard(); guard != nil {
			if test, ok := guard.Predicate.(ir.Comparison); ok && test.Op == "!=" {
				denied[[2]string{test.Variable, test.Value}] = true
			}
		}
	}
	return slices.ContainsFunc(out, func(arc ir.Arc) bool {
		test, ok := arc.Guard().Equality()
		return ok && denied[[2]string{test.Variable, test.Value}]
	})
}

const oneGuard = toDone + `
  agent Work
    prompt: Write the patch.

  edges
    Work -> Done  on success
`

var onlyGuardedWaysIn = &rule{codes.Rule{
	Code: "DIP101", Severity: diag.Warning,
	Summary: "only guarded edges lead to a node",
	Trigger: "Every edge into a node has a guard, and one comes from a node whose guards leave cases open. A workflow with an `else` is exempt. " +
		"So is every workflow on a real runtime, where DIP102 names the same cause.",
	Fix:     "Cover the other cases at the source, give it a plain edge, or add `else -> NODE`.",
	Example: underDippin + oneGuard,
}, func(c *checker) {
	if c.declared(c.workflow.Else) || c.onRealRuntime() {
		return
	}
	leaky := make([]bool, c.graph.Len())
	for v := range leaky {
		out := c.graph.Out(v)
		leaky[v] = len(out) > 0 && !slices.ContainsFunc(out, isPlainWritten) && !c.coversAll(v)
	}
	for v, node := range c.workflow.Nodes {
		in := c.graph.In(v)
		if node.ID == c.workflow.Start || slices.ContainsFunc(in, isPlainWritten) {
			continue
		}
		if i := slices.IndexFunc(in, func(arc ir.Arc) bool { return isGuarded(arc) && leaky[arc.From] }); i >= 0 {
			c.report(node.Source.Span, "only guarded edges lead to %s, and the guards of %s leave cases open", nodeName(node), quote(in[i].Edge.From)).
				related(in[i].Edge.Source.Field("when"), "this guard may not hold")
		}
	}
}}

var noDefaultWayOut = &rule{codes.Rule{
	Code: "DIP102", Severity: diag.Warning,
	Summary: "a node has no edge for when its guards all fail",
	Trigger: "Every edge out of a node has a guard, and the guards leave cases open. Guards cover all cases if they test both success and failure, " +
		"or only values of one variable, or a comparison and its `not`. A tool with `marker_grep` and a workflow with an `else` are exempt. " +
		"On a real runtime it is a hint if a guard is for success, or a tool has several: `verify` then tells for sure.",
	Fix:     "Add a plain edge, a guard for the other cases, or `else -> NODE`.",
	Example: oneGuard,
}, func(c *checker) {
	if c.declared(c.workflow.Else) {
		return
	}
	for v, node := range c.workflow.Nodes {
		if out := c.graph.Out(v); len(out) > 0 && !slices.ContainsFunc(out, isPlain) && !c.coversAll(v) {
			c.hintIf(mayRouteEverySuccess(node, out), c.report(node.Source.Span, "%s has no edge to take when its guards all fail", nodeName(node))).
				related(out[len(out)-1].Edge.Source.Field("when"), "its last guard")
		}
	}
}}

// mayRouteEverySuccess reports whether a node's guards may leave only its failure
// without an edge. That takes a guard for success, or a tool's guards on what it prints.
func mayRouteEverySuccess(node *ir.Node, out []ir.Arc) bool {
	return node.Kind() == ir.Tool && len(out) > 1 || slices.ContainsFunc(out, func(arc ir.Arc) bool {
		test, single := arc.Guard().Predicate.(ir.Comparison)
		return single && strings.HasSuffix(test.Variable, "outcome") && (test.Value == "success") == (test.Op != "!=")
	})
}

var noForwardPath = &rule{codes.Rule{
	Code: "DIP105", Severity: diag.Warning,
	Summary: "no forward path leads from start to exit",
	Trigger: "The exit can be reached only over a loop edge or through `on_failure`, or not at all. " +
		"On a real runtime, which follows a loop edge like any other, the first is a hint.",
	Fix: "Add the missing edge, or take `loop` off one that goes forward.",
	Example: underDippin + toDone + `
  agent Work
    prompt: Write the patch.

  edges
    Work -> Done  loop
`,
}, func(c *checker) {
	w := c.workflow
	if !c.declared(w.Start) || !c.declared(w.Exit) {
		return
	}
	start, exit := c.graph.Vertex(w.Start), c.graph.Vertex(w.Exit)
	if !c.graph.Reach(ir.SuccessRoutes, start)[exit] {
		c.hintIf(c.graph.Reach(ir.SuccessRoutes|ir.LoopEdges, start)[exit],
			c.report(w.Source.Field("exit"), "no forward path leads from the start %s to the exit %s", quote(w.Start), quote(w.Exit)))
	}
}}

var ambiguousWayOut = &rule{codes.Rule{
	Code: "DIP149", Severity: diag.Warning,
	Summary: "a node has several plain edges, of which one is taken",
	Trigger: "A node that is neither `parallel` nor `human` has two or more edges out with no guard and no `loop`. Being listed by a `fan_in` counts as one.",
	Fix:     "Guard all but one, or use a `parallel` node to run them all.",
	Example: toDone + `
  agent Work
    prompt: Write the patch.

  agent Test
    prompt: Test the patch.

  edges
    Work -> Test
    Work -> Done
    Test -> Done
`,
}, func(c *checker) {
	var plain []ir.Arc
	for v, node := range c.workflow.Nodes {
		if node.Kind() == ir.Parallel || node.Kind() == ir.Human {
			continue
		}
		plain = plain[:0]
		for _, arc := range c.graph.Out(v) {
			if isPlain(arc) && !arc.Loop() {
				plain = append(plain, arc)
			}
		}
		if len(plain) < 2 {
			continue
		}
		found := c.report(node.Source.Span, "%s has %d plain edges out, and only one is ever taken", nodeName(node), len(plain))
		for _, arc := range plain[:2] {
			if arc.Edge != nil {
				found.related(arc.Edge.Source.Span, "a plain edge")
			} else if join := c.graph.Node(arc.To); join != nil {
				found.related(join.Source.Span, "this list implies a plain edge")
			}
		}
	}
}}

var weightedEdge = &rule{codes.Rule{
	Code: "DIP151", Severity: diag.Warning,
	Summary: "an edge has a weight",
	Trigger: "An edge sets `weight`, which is deprecated. " +
		"On a real runtime it is a hint.",
	Fix: "Remove the weight, and choose between edges with guards.",
	Example: toDone + `
  agent Work
    prompt: Write the patch.

  edges
    Work -> Done  weight: 2
`,
}, func(c *checker) {
	for _, edge := range c.workflow.Edges {
		if edge.Weight == 0 {
			continue
		}
		span := edge.Source.Field("weight")
		found := c.hintIf(true, c.report(span, "%s has the weight %d, and weights are deprecated", edgeName(edge), edge.Weight))
		if from := c.graph.Vertex(edge.From); from >= 0 && len(c.graph.Out(from)) == 1 && strings.HasPrefix(span.Text(), "weight") {
			c.fix(found, "remove the weight, which has nothing to outweigh", diag.Edit{Span: withSpaceBefore(span)})
		}
	}
}}

func withSpaceBefore(span diag.Span) diag.Span {
	span.Start = int32(len(strings.TrimRight(span.File.Text[:span.Start], " \t")))
	return span
}

var unroutedMarker = &rule{codes.Rule{
	Code: "DIP152", Severity: diag.Warning,
	Summary: "a tool's marker has no edge",
	Trigger: "A `marker_grep` lists its values, as `^(a|b)$` does, every edge out of the tool tests for one of them, and some value has none.",
	Fix:     "Add an edge `on MARKER` for each, a plain edge, or `else -> NODE`.",
	Example: toDone + `
  tool Work
    marker_grep: "^(green|red)$"
    timeout: 5m
    command: make status

  edges
    Work -> Done  on green
`,
}, func(c *checker) {
	for tool := range c.tools() {
		markers, out := routes.Markers(tool.config.MarkerGrep), c.graph.Out(tool.vertex)
		if markers == nil || tool.ID == c.workflow.Exit || tool.vertex != c.graph.Vertex(tool.ID) || len(out) > 0 && c.declared(c.workflow.Else) {
			continue
		}
		if missing := unrouted(markers, out); len(missing) > 0 {
			c.report(tool.Source.Field("marker_grep"), "%s has no edge for the marker %s", tool, strings.Join(missing, ", "))
		}
	}
}}

// unrouted returns the markers that no arc tests for, quoted, unless some arc
// may take them anyway.
func unrouted(markers []string, out []ir.Arc) (missing []string) {
	routed := map[string]bool{}
	for _, arc := range out {
		test, ok := arc.Guard().Equality()
		if !ok || test.Variable != "ctx.tool_marker" {
			return nil
		}
		routed[test.Value] = true
	}
	for _, marker := range markers {
		if !routed[marker] {
			missing = append(missing, quote(marker))
		}
	}
	return missing
}

var redundantEdge = &rule{codes.Rule{
	Code: "DIP153", Severity: diag.Warning,
	Summary: "an edge repeats a parallel or fan_in list",
	Trigger: "An edge with no attributes joins a `parallel` to one of its targets, or a source to its `fan_in`. Format 2 refuses such an edge. " +
		"On a real runtime it is a hint.",
	Fix: "Remove the edge; the list already says it.",
	Example: `workflow Demo
  start: Split
  exit: Join

  parallel Split -> Work

  agent Work
    prompt: Write the patch.

  fan_in Join <- Work

  edges
    Split -> Work
`,
}, func(c *checker) {
	// Beside a guard, the written edge is what keeps DIP101 quiet.
	nearGuard := map[string]bool{}
	lines := len(c.workflow.Edges)
	for _, edge := range c.workflow.Edges {
		if edge.Condition != nil {
			nearGuard[edge.From] = true
		}
	}
	for _, edge := range c.workflow.Edges {
		if !c.graph.Removable(edge) {
			continue
		}
		found := c.hintIf(true, c.report(edge.Source.Span, "%s repeats what a parallel or fan_in list says", edgeName(edge)))
		// The last edge stays, since an empty `edges` section does not parse.
		if !nearGuard[edge.From] && edge.Source.Span.Located() && (lines > 1 || c.workflow.Else != "") {
			lines--
			c.fix(found, "remove the edge", removeLine(edge.Source.Span, edge.Comments.Trailing))
		}
	}
}}

// removeLine deletes the line on which span starts, all but its comment.
func removeLine(span diag.Span, comment string) diag.Edit {
	number := span.Position().Line
	line := span.File.Line(number)
	if at := strings.LastIndex(line.Text(), comment); comment != "" && at >= 0 {
		return diag.Edit{Span: span.File.Span(int(span.Start), int(line.Start)+at)}
	}
	if number < span.File.LineCount() {
		line.End = span.File.Line(number + 1).Start
	}
	return diag.Edit{Span: line}
}
