package dot

import (
	"slices"

	"dipgen/diag"
	"dipgen/ir"
)

// Tailor fits the findings of the checks, which speak of .dip, to a workflow that
// was read from DOT. It drops those that are no fault there, and rewords advice.
func Tailor(w *ir.Workflow, found diag.List) diag.List {
	_, compiled := w.Source.Lookup("dip")
	retriesGates := w.Vars["retry_target"] != "" || w.Vars["fallback_retry_target"] != "" ||
		slices.ContainsFunc(w.Nodes, func(node *ir.Node) bool { return node.Retry.RetryTarget != "" })
	keeps := func(names ...string) bool {
		return slices.ContainsFunc(w.Nodes, func(node *ir.Node) bool {
			return slices.ContainsFunc(node.Extra, func(kept ir.Attribute) bool { return slices.Contains(names, kept.Name) })
		})
	}
	ownHandlers, ownLanguages := keeps("type", "handler"), keeps("language")
	found = slices.DeleteFunc(found, func(d diag.Diagnostic) bool {
		switch d.Code {
		case "DIP110": // a runtime's own handler needs no prompt
			return ownHandlers
		case "DIP123", "DIP125": // a script may be no shell
			return ownLanguages
		case "DIP153": // DOT draws the edges of a fan
			return true
		case "DIP104", "DIP106", "DIP134", "DIP144", "DIP150", "DIP151":
			// Other runtimes have their own rules for retries, failures, `${ }`, labels and weights.
			return !compiled
		case "DIP115":
			return !compiled && retriesGates
		}
		return false
	})
	for i := range found {
		if help := advice(found[i].Code); help != "" {
			found[i].Help, found[i].Fix = help, nil
		}
	}
	return found
}

func advice(code string) string {
	switch code {
	case "DIP001":
		return "give the first node shape=Mdiamond"
	case "DIP002":
		return "give the last node shape=Msquare"
	case "DIP005":
		return "give the way out of the cycle a condition, or mark the edge back with restart=true"
	case "DIP007":
		return "lead each branch of a component, one node long, straight to one tripleoctagon"
	case "DIP010":
		return `a condition is written "outcome=success && context.KEY!=VALUE"`
	case "DIP101", "DIP102":
		return "add an edge with no condition, or conditions for the other cases"
	case "DIP111":
		return `add a timeout, such as timeout="5m", so that a stuck command cannot hold up the run`
	case "DIP115":
		return `give it a retry_target, or an edge with condition="outcome=fail"`
	}
	return ""
}
