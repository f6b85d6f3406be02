package lint

import (
	"fmt"
	"slices"
	"strings"

	"dipgen/diag"
	"dipgen/ir"
	"dipgen/runtimes/stepper"
)

// Dippin's rules were written without its runtime at hand, and many fire on what
// works well there. Under Dippin's simulator they fire just as they do in Dippin.
// Under a real runtime, a rule stays silent about what is not true of it, and gives
// only a hint for what is true but harmless.

// onRealRuntime reports whether the workflow is linted for a runtime that really runs it.
func (c *checker) onRealRuntime() bool { return c.Runtime != nil && !c.Runtime.Simulator }

// hintIf lowers a finding that is harmless on a real runtime.
func (c *checker) hintIf(harmless bool, f *finding) *finding {
	if harmless && c.onRealRuntime() {
		f.Severity = diag.Hint
	}
	return f
}

// isBranch reports whether a node only ever runs as a branch of a parallel node,
// which gives it no retries and no routes.
func (c *checker) isBranch(v int) bool {
	in := c.graph.In(v)
	return len(in) > 0 && !slices.ContainsFunc(in, func(arc ir.Arc) bool {
		from := c.graph.Node(arc.From)
		return from == nil || from.Kind() != ir.Parallel || !c.graph.Listed(arc)
	})
}

// passesThrough reports whether an agent is a start or an exit without a prompt, which calls no model.
func (c *checker) passesThrough(agent node[*ir.AgentConfig]) bool {
	return agent.config.Prompt == "" && (agent.ID == c.workflow.Start || c.workflow.IsExit(agent.ID))
}

// folded lists the rules whose hints tend to have one cause all through a file.
var folded = []*rule{noFailureRoute, gateWithoutRecovery, unboundedRetry, noTimeout}

// Fold makes one finding of the hints of each such rule, with the other places listed.
// So it does with a model or provider that many agents use.
// Call it after the ignored findings are dropped.
func Fold(found diag.List, runtime *stepper.Runtime) diag.List {
	if runtime.Simulator {
		return found
	}
	const mostShown = 3
	type cause struct {
		code, fault string
	}
	var kept diag.List
	firstOf, others := map[cause]int{}, map[int]int{}
	for _, d := range found {
		same := cause{code: d.Code}
		if d.Code == unknownModel.Code {
			_, same.fault, _ = strings.Cut(d.Message, " uses ")
		} else if d.Severity != diag.Hint || !slices.ContainsFunc(folded, func(r *rule) bool { return r.Code == d.Code }) {
			kept.Add(d)
			continue
		}
		i, met := firstOf[same]
		if !met {
			firstOf[same] = len(kept)
			d.Related = slices.Clone(d.Related)
			kept.Add(d)
			continue
		}
		others[i]++
		if others[i] <= mostShown {
			kept[i].Related = append(kept[i].Related, diag.Related{Span: d.Span, Message: "and here"})
		}
	}
	for i, count := range others {
		kept[i].Help += fmt.Sprintf(". The same goes for %d more", count)
	}
	return kept
}
