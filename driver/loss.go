package driver

import (
	"cmp"
	"slices"

	"dipgen/ast"
	"dipgen/backends"
	"dipgen/diag"
	"dipgen/internal/codes"
	"dipgen/ir"
	lowerdip "dipgen/lower/dip"
	"dipgen/passes"
	"dipgen/passes/validate"
)

var lossRules = []*codes.Rule{textLost, invalidResult}

var textLost = &codes.Rule{
	Code: "GEN141", Severity: diag.Error,
	Summary: "the output would lack text that the source has",
	Trigger: "A workflow is converted or packed, and a warning shows text of it that is not read, such as the accent of a value without quotes.",
	Fix:     "Mend the place that the warning shows. `--allow-loss` writes the output without that text.",
	Example: "workflow Brew\n  start: Boil\n  exit: Pour\n\n  agent Boil\n    prompt: Boil.\n\n  agent Pour\n    prompt: Pour.\n\n  edges\n    Boil -> Pour  when ctx.last_response = café\n    Boil -> Pour\n",
}

var invalidResult = &codes.Rule{
	Code: "GEN142", Severity: diag.Error,
	Summary: "the output would not be a valid workflow",
	Trigger: "A workflow is converted to .dip, flattened or packed, and the result or a child in the bundle breaks a rule of structure.",
	Fix:     "Mend the source. Or write the result with `--allow-loss`, and mend that.",
	Example: "digraph Brew {\n  start [shape=Mdiamond]\n  exit [shape=Msquare]\n  boil [prompt=\"Boil.\", retry_target=descale]\n  descale [prompt=\"Descale.\"]\n  start -> boil -> exit\n  descale -> exit\n}\n",
}

// settle decides what the losses of a conversion come to: a warning each if they
// are allowed, and else errors that say how to go ahead. The output is nil after an error.
func settle(output []byte, found diag.List, allowed bool) ([]byte, diag.List) {
	found = slices.Clone(found)
	couldGoAhead := !codes.Fatal(found)
	for i := range found {
		switch d := &found[i]; {
		case !d.Loss || d.Severity != diag.Error:
		case allowed:
			d.Severity = diag.Warning
		case couldGoAhead && d.Help == "":
			d.Help = "--allow-loss goes ahead all the same"
		case couldGoAhead:
			d.Help += "; or go ahead with --allow-loss"
		}
	}
	if found.HasErrors() {
		return nil, found
	}
	return output, found
}

// lostBefore returns what reading and the passes have lost of a unit, as far as a format cares.
func lostBefore(u *passes.Unit, backend *backends.Backend) (found diag.List) {
	if backend.Picture {
		return nil
	}
	if backend.Dippin {
		found.Add(u.Conversion...)
	}
	if backend.Language != "" || !backend.Takes.Has(u.Language.IR) { // the IR as JSON shows just what was read
		found.Add(unreadText(u)...)
	}
	return append(found, u.Lost...)
}

// unreadText returns a loss for each part of a unit's file that its IR does not hold.
func unreadText(u *passes.Unit) diag.List {
	lost := lostText(u.Diagnostics)
	if tree, isDot := u.Syntax.(*ast.DotFile); isDot && len(tree.Graphs) > 1 {
		lost.Add(textLost.Lose(tree.Graphs[1].Keyword, "the output would have only the first graph of the file").WithHelp("move this one to a file of its own"))
	}
	return lost
}

// lostText returns a loss for each warning about text that the IR does not hold.
func lostText(found diag.List) (lost diag.List) {
	for _, d := range found {
		if lowerdip.DropsText(d) {
			lost.Add(textLost.Lose(d.Span, "the output would lack this text (see %s)", d.Code).WithHelp("%s", cmp.Or(d.Help, "mend or delete it")))
		}
	}
	return lost
}

// invalidity returns a loss for each error of structure in a converted workflow.
func invalidity(w *ir.Workflow) (lost diag.List) {
	for _, d := range validate.Check(ir.NewGraph(w)).Errors() {
		lost.Add(invalidResult.Lose(d.Span, "the result would not validate: %s (%s)", d.Message, d.Code).WithHelp("%s", d.Help))
	}
	return lost
}
