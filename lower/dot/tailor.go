package dot

import (
	"fmt"
	"slices"
	"sync"

	"dipgen/diag"
	"dipgen/ir"
)

// IsDialect reports whether a workflow that was read from DOT is written for
// another runtime than Dippin's, as all are that `compile` did not write.
func IsDialect(w *ir.Workflow) bool {
	_, compiled := w.Source.Lookup("dip")
	return !compiled
}

// aboutDipStyle lists the lint rules that ask for .dip's own ways, which a DOT pipeline does not have.
var aboutDipStyle = []string{"DIP104", "DIP109", "DIP134", "DIP144", "DIP150", "DIP151", "DIP159"}

// Tailor fits the findings of the checks, which speak of .dip, to a workflow that
// was read from DOT. It rewords advice, and drops what only .dip asks for.
func Tailor(w *ir.Workflow, all diag.List) (found diag.List) {
	retried := sync.OnceValue(func() map[diag.Span]bool { return reachedByRetries(w) })
	for _, d := range all {
		switch {
		case d.Code == "DIP153", d.Code == "DIP007": // DOT draws the edges of a fan, and its branches may meet anywhere
		case IsDialect(w) && slices.Contains(aboutDipStyle, d.Code):
		case d.Code == "DIP004" && retried()[d.Span]:
			// only .dip needs an edge to a retry target, and converting checks its result
		default:
			if help := advice(d.Code); help != "" {
				d.Help, d.Fix = help, nil
			}
			found.Add(d)
		}
	}
	if IsDialect(w) { // those runtimes have a default timeout, on which most files rely
		found = fold(found, "DIP111")
	}
	return found
}

// fold leaves the first finding of a code, which counts the others.
func fold(found diag.List, code string) diag.List {
	hasCode := func(d diag.Diagnostic) bool { return d.Code == code }
	first := slices.IndexFunc(found, hasCode)
	rest := slices.DeleteFunc(found[first+1:], hasCode)
	others := len(found) - (first + 1) - len(rest)
	if others > 0 {
		found[first].Message += fmt.Sprintf(" (and %d more)", others)
	}
	return found[:len(found)-others]
}

// reachedByRetries holds, by place, the nodes that a run gets to if retry
// targets count as edges.
func reachedByRetries(w *ir.Workflow) map[diag.Span]bool {
	g, reached := ir.NewGraph(w), map[diag.Span]bool{}
	roots := []int{g.Vertex(w.Start), g.Vertex(w.Vars["retry_target"]), g.Vertex(w.Vars["fallback_retry_target"])}
	possible := g.Reach(ir.AllRoutes, roots...)
	for v, node := range w.Nodes {
		reached[node.Source.Span] = reached[node.Source.Span] || possible[v]
	}
	return reached
}

func advice(code string) string {
	switch code {
	case "DIP001":
		return "give the first node shape=Mdiamond"
	case "DIP002":
		return "give the last node shape=Msquare"
	case "DIP005":
		return "give the way out of the cycle a condition, or mark the edge back with restart=true"
	case "DIP010":
		return `a condition is written "outcome=success && context.KEY!=VALUE"`
	case "DIP101", "DIP102":
		return "add an edge with no condition, or conditions for the other cases"
	case "DIP111":
		return `add a timeout, such as timeout="5m", so that a stuck command cannot hold up the run`
	case "DIP115":
		return `give it an edge with condition="outcome=fail", or a fallback_retry_target`
	}
	return ""
}
