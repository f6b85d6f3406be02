package lint

import (
	"slices"

	"dipgen/ir"
	"dipgen/ir/dotform"
)

// This file holds what differs for a pipeline that another runtime runs: see
// Environment.Dialect.

// dippinOnly lists the rules about retries, failures, `${ }`, labels, weights,
// children and inputs, for which other runtimes have ways of their own.
var dippinOnly = []*rule{
	unboundedRetry, invalidPlaceholder, repeatedRef, retriesForRestarts, noFailureRoute, labelAsChoice, weightedEdge, unusedInput,
}

// keeps reports whether a node from DOT has one of some attributes that no field stands for.
func keeps(node *ir.Node, names ...string) bool {
	return slices.ContainsFunc(node.Extra, func(kept ir.Attribute) bool { return slices.Contains(names, kept.Name) })
}

// needsNoPrompt reports whether a node's type in DOT says that it calls no model,
// or is code of its own runtime.
func needsNoPrompt(node *ir.Node) bool {
	_, promptless := node.Source.Lookup(dotform.Promptless)
	return promptless || keeps(node, "type", "handler")
}

// hasOpposites reports whether one guard is `k=v` and another `k!=v`, which is
// how the dialects say "otherwise".
func hasOpposites(out []ir.Arc) bool {
	unequal := map[ir.Comparison]bool{}
	for _, arc := range out {
		if guard := arc.Guard(); guard != nil {
			if test, single := guard.Predicate.(ir.Comparison); single && test.Op == "!=" {
				unequal[test] = true
			}
		}
	}
	return slices.ContainsFunc(out, func(arc ir.Arc) bool {
		test, ok := arc.Guard().Equality()
		test.Op = "!="
		return ok && unequal[test]
	})
}

// choosesByLabel reports whether a node's reply can pick each of its plain
// edges but one, which is then the default.
func choosesByLabel(node *ir.Node, plain []ir.Arc) bool {
	unlabelled := 0
	for _, arc := range plain {
		if arc.Edge == nil || arc.Edge.Label == "" {
			unlabelled++
		}
	}
	return node.Kind() == ir.Agent && unlabelled <= 1
}

// retriesGate reports whether a goal gate that is unmet at the exit has somewhere to go.
func (c *checker) retriesGate(gate *ir.Node) bool {
	return gate.Retry.RetryTarget != "" || c.workflow.Vars["retry_target"] != "" || c.workflow.Vars["fallback_retry_target"] != ""
}

// reportRepeatedGuards compares whole guards, since the dialects tell cases
// apart by a shared clause and a differing one.
func (c *checker) reportRepeatedGuards() {
	type route struct{ from, guard string }
	earlier := map[route]*ir.Edge{}
	for _, edge := range c.workflow.Edges {
		if edge.Condition == nil {
			continue
		}
		same := route{edge.From, edge.Condition.Raw}
		if first := earlier[same]; first == nil {
			earlier[same] = edge
		} else {
			c.report(edge.Source.Field("when"), repeatedTest, quote(edge.From), clip(same.guard), quote(first.To), quote(edge.To)).
				related(first.Source.Field("when"), "first tested here")
		}
	}
}
