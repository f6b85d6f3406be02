package dot

import (
	"slices"
	"strconv"
	"strings"

	"dipgen/diag"
	"dipgen/internal/form/spelling"
	"dipgen/ir"
	"dipgen/ir/dotform"
)

// ToDippin returns a copy of a workflow that was read from DOT, in the shapes
// and words that .dip has: one exit, no two edges that differ by label alone,
// and Dippin's outcomes and keys. An error among the findings refuses it.
func ToDippin(w *ir.Workflow) (*ir.Workflow, diag.List) {
	a := &adapter{workflow: w.Clone(), ids: map[string]bool{}, suffixes: map[string]int{}, dialect: IsDialect(w)}
	for _, node := range w.Nodes {
		a.ids[node.ID] = true
	}
	for _, edge := range a.workflow.Edges {
		if _, fromDip := edge.Attributes.Get(dotform.Exact("when")); !fromDip {
			edge.Condition = a.adaptGuard(edge.Condition, edge.Source.Value("when"))
		}
	}
	for _, node := range a.workflow.Nodes {
		if manager, ok := node.Config.(*ir.ManagerLoopConfig); ok {
			a.adaptStop(node, manager)
		}
	}
	a.joinExits()
	if a.dialect {
		mapTemplates(a.workflow, &a.reporter)
		a.separateChoices()
		a.checkRoutes()
	}
	a.conversion.SortByPosition()
	return a.workflow, a.conversion
}

type adapter struct {
	reporter
	workflow *ir.Workflow
	dialect  bool
	ids      map[string]bool
	suffixes map[string]int // the last number that newID put after each stem
}

// newID returns an ID for a node that the file does not have: stem, or stem_2, and so on.
func (a *adapter) newID(stem string) string {
	for {
		id := stem
		a.suffixes[stem]++
		if a.suffixes[stem] > 1 {
			id += "_" + strconv.Itoa(a.suffixes[stem])
		}
		if !a.ids[id] {
			a.ids[id] = true
			return id
		}
	}
}

// joinExits adds the one exit that .dip allows, after those written.
func (a *adapter) joinExits() {
	w := a.workflow
	if len(w.Exits) < 2 {
		return
	}
	graph, written := ir.NewGraph(w), w.Exits
	first, second := graph.Lookup(written[0]).Source.Span, graph.Lookup(written[1]).Source.Span
	w.Exit, w.Exits = a.newID("exit"), nil
	for _, id := range written {
		exit := graph.Lookup(id)
		if agent, ok := exit.Config.(*ir.AgentConfig); ok && agent.Prompt == "" && id != w.Start {
			exit.Config = &ir.ConditionalConfig{} // it only passes the run on
		}
		w.Edges = append(w.Edges, &ir.Edge{From: id, To: w.Exit, Source: ir.Source{Span: exit.Source.Span}})
	}
	w.Nodes = append(w.Nodes, &ir.Node{ID: w.Exit, Config: &ir.AgentConfig{}, Source: ir.Source{Span: second}})
	a.report(severalExits.At(second, "the graph has %d exits, which now all lead to the new exit %q", len(written), w.Exit).
		WithRelated(first, "the first exit").
		WithHelp("an exit that stood for failure no longer fails the run"))
}

// separateChoices puts a node on the way of each edge that only its label tells
// from an earlier one, as when two answers at a gate lead to one node.
func (a *adapter) separateChoices() {
	type route struct{ from, to, guard, label string }
	w := a.workflow
	graph := ir.NewGraph(w)
	taken, offered, labels := map[route]bool{}, map[route]bool{}, map[string]bool{}
	for _, edge := range w.Edges {
		if edge.Label != "" {
			labels[edge.From] = true
		}
	}
	for _, edge := range w.Edges {
		if !labels[edge.From] || graph.Lookup(edge.From).Kind() == ir.Parallel || graph.Lookup(edge.To).Kind() == ir.FanIn {
			continue
		}
		way := route{from: edge.From, to: edge.To}
		if edge.Condition != nil {
			way.guard = edge.Condition.Raw
		}
		choice := way
		choice.label = edge.Label
		if taken[way] && !offered[choice] {
			at := ir.Source{Span: edge.Source.Span}
			via := &ir.Node{ID: a.newID("to_" + edge.To), Label: edge.Label, Config: &ir.ConditionalConfig{}, Source: at}
			a.report(respelt.At(at.Span, "labels do not tell edges apart in .dip, so this %s -> %s passes through the new node %q", edge.From, edge.To, via.ID))
			w.Nodes, w.Edges = append(w.Nodes, via), append(w.Edges, &ir.Edge{From: via.ID, To: edge.To, Restart: edge.Restart, Source: at})
			edge.To, edge.Restart = via.ID, false
		}
		taken[way], offered[choice] = true, true
	}
}

// checkRoutes reports the routes that mean something else in .dip.
func (a *adapter) checkRoutes() {
	routes := ir.NewGraph(a.workflow)
	for v, node := range a.workflow.Nodes {
		if kind := node.Kind(); kind != ir.Parallel && kind != ir.Human {
			a.checkUnguarded(node, routes.Out(v))
		}
		if node.Kind() == ir.Conditional {
			a.checkOutcomeTests(node, routes.Out(v))
		}
	}
}

func (a *adapter) checkUnguarded(node *ir.Node, out []ir.Arc) {
	var plain []*ir.Edge
	for _, arc := range out {
		if arc.Edge != nil && arc.Guard() == nil {
			plain = append(plain, arc.Edge)
		}
	}
	if len(plain) > 1 {
		a.reportOnce(node.ID, oneEdgeTaken.At(plain[1].Source.Span, "%q has %d edges with no condition, and only one is taken", node.ID, len(plain)).
			WithRelated(plain[0].Source.Span, "the first of them").
			WithHelp("give each a condition, or run them all from a parallel node"))
	}
}

func (a *adapter) checkOutcomeTests(node *ir.Node, out []ir.Arc) {
	for _, arc := range out {
		for comparison := range arc.Guard().Comparisons() {
			if comparison.Variable == "ctx.outcome" {
				a.reportOnce("conditional", outcomeHidden.At(arc.Edge.Source.Field("when"), "in .dip the conditional %q always succeeds, so this tests its own outcome", node.ID).
					WithHelp("to test the node before a conditional, move the edges to that node"))
				return
			}
		}
	}
}

func (a *adapter) adaptStop(node *ir.Node, manager *ir.ManagerLoopConfig) {
	at := node.Source.Value("stop_condition")
	stop := manager.StopCondition
	if stop == nil || node.Attributes.Value("manager.stop_condition") == "" || node.Attributes.Value("stop_condition") != "" {
		return
	}
	manager.StopCondition = a.adaptGuard(stop, at)
	if stop.Predicate != nil && manager.StopCondition.Predicate == nil {
		cause := "its stop condition " + spelling.Excerpt(manager.StopCondition.Raw) + " is not one that .dip can say"
		node.Extra = append(slices.Clip(node.Extra), ir.Attribute{Name: dotform.Refused, Value: cause, Span: at})
	}
}

// adaptGuard respells a guard. One that .dip cannot say is refused, and stays a
// guard of unknown truth.
func (a *adapter) adaptGuard(guard *ir.Condition, at diag.Span) *ir.Condition {
	if guard == nil || guard.Predicate == nil {
		return guard
	}
	for comparison := range guard.Comparisons() {
		if why := unsayable(comparison); why != "" {
			clause, _ := dotform.ConditionText(ir.NewCondition(comparison))
			a.report(Refused.At(at, ".dip cannot say %q: %s", clause, why).WithHelp(dipComparisons))
			text, _ := dotform.ConditionText(guard)
			return &ir.Condition{Raw: text}
		}
	}
	if !a.dialect {
		return guard
	}
	return ir.NewCondition(ir.MapComparisons(guard.Predicate, func(comparison ir.Comparison) ir.Predicate { return a.respell(comparison, at) }))
}

const dipComparisons = "a .dip condition compares a variable with some text, by =, !=, contains, startswith, endswith or in"

func unsayable(comparison ir.Comparison) string {
	switch {
	case comparison.Op == ir.IsSet:
		return "it cannot test whether a variable is set"
	case slices.Contains([]string{"<", "<=", ">", ">=", "matches"}, comparison.Op):
		return "it has no operator " + comparison.Op
	case comparison.Value == "":
		return "it cannot compare with empty text"
	case dotform.HoldsTemplate(comparison.Value):
		return "it fills in no templates"
	}
	return ""
}

func (a *adapter) respell(comparison ir.Comparison, at diag.Span) ir.Comparison {
	comparison.Variable = contextVariable(comparison.Variable)
	if setByOtherRuntime(comparison.Variable) {
		a.reportOnce(comparison.Variable, foreignKey.At(at, "nothing sets %s in a .dip run, so it is always empty", comparison.Variable).
			WithHelp("only the pipeline's own runtime provides it"))
	}
	if comparison.Variable != "ctx.outcome" {
		return comparison
	}
	values := comparedValues(comparison)
	for i, value := range values {
		value = strings.TrimSpace(value)
		if outcome(value) != value {
			values[i] = outcome(value)
			a.reportOnce("outcome", respelt.At(at, "the outcome %q is %q in .dip; all outcomes are respelt so", value, values[i]))
		}
	}
	comparison.Value = strings.Join(values, ",")
	return comparison
}
