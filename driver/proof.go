package driver

import (
	"path/filepath"
	"slices"

	"dipgen/diag"
	"dipgen/internal/codes"
	"dipgen/ir"
	"dipgen/lower"
	"dipgen/passes"
	"dipgen/passes/parity"
	"dipgen/runtimes/stepper"
)

var conversionRules = []*codes.Rule{notLoaded, readingMatters}

var notLoaded = &codes.Rule{
	Code: "GEN273", Severity: diag.Error,
	Summary: "the target runtime would refuse to load the output",
	Trigger: "A pipeline is converted to DOT, and the result breaks a rule of the target's own validator, as when kilroy is given a model whose provider is not known.",
	Fix:     "Give the source what the message asks for. Or convert with `--allow-loss`, and mend the output.",
	Example: "// dipgen:runtime fabro\ndigraph Brew {\n  start [shape=Mdiamond]\n  exit [shape=Msquare]\n  boil [prompt=\"Boil.\", model=kettle]\n  start -> boil -> exit\n}\n",
}

var readingMatters = &codes.Rule{
	Code: "GEN277", Severity: diag.Warning,
	Summary: "ports of the Attractor spec run this pipeline in different ways",
	Trigger: "A pipeline for the Attractor spec is converted, and what it does depends on a point on which the spec contradicts itself, such as whether a failure takes a plain edge. The output follows the spec's pseudocode.",
	Fix:     "If the pipeline is for fabro, kilroy or tracker, say so with `--runtime`. Otherwise check the output against what your port does.",
	Example: "digraph Brew {\n  start [shape=Mdiamond]\n  exit [shape=Msquare]\n  boil [prompt=\"Boil.\"]\n  start -> boil -> exit\n}\n",
}

// readBack reads an output as its runtime would. The proof trusts nothing but this text.
func (c *conversion) readBack(output []byte) *passes.Unit {
	hosting := Hosting{AllowRead: c.unit.Loader.AllowRead, Runtime: c.to.String()}
	return hosting.OpenBytes(c.unit.Loader.Files, c.path, output, c.language.Name)
}

// check returns a loss for each reason why an output would not load, or not run as its source does.
func (c *conversion) check(source *stepper.Machine, output []byte) (losses diag.List) {
	back := c.readBack(output)
	back.Policy.Werror = false
	Playable(back)
	for _, d := range back.Diagnostics.Errors() {
		at := c.sourceOf(back, d.Span, source.Graph)
		if c.language == lower.Dip {
			losses.Add(invalidResult.Lose(at, "the result would not validate: %s (%s)", d.Message, d.Code))
		} else {
			losses.Add(notLoaded.Lose(at, "%s would refuse the output: %s (%s)", c.to.Name, d.Message, d.Code))
		}
	}
	if !canStep(back) {
		return losses
	}
	return append(losses, c.prove(source, back).Losses()...)
}

func canStep(u *passes.Unit) bool {
	return u.Readable() && u.Workflow != nil && u.Graph().Lookup(u.Workflow.Start) != nil && u.Graph().Lookup(u.Workflow.Exit) != nil
}

// sourceOf returns the place in the source of the node that a place in the output is about.
func (c *conversion) sourceOf(back *passes.Unit, at diag.Span, source *ir.Graph) diag.Span {
	if back.Workflow == nil {
		return diag.WholeFile(c.unit.Path)
	}
	for _, node := range back.Workflow.Nodes {
		if span := node.Source.Span; span.Start <= at.Start && at.Start < span.End && source.Lookup(node.ID) != nil {
			return source.Lookup(node.ID).Source.Span
		}
	}
	return source.Workflow.Source.Span.Or(diag.WholeFile(c.unit.Path))
}

func (c *conversion) prove(source *stepper.Machine, back *passes.Unit) parity.Report {
	target := *back.Runtime
	if c.from.Name == target.Name && c.from.Waives != nil { // DOT has no comment to say so again
		target.Waives = func(diag.Diagnostic) bool { return true }
	}
	return parity.Prove(
		parity.Program{Machine: source, Name: "the source"},
		parity.Program{Machine: stepper.New(back.Graph(), &target), Name: "the output for " + target.Name},
	)
}

// otherReading warns if the source runs otherwise when its runtime is understood otherwise.
func (c *conversion) otherReading(source *stepper.Machine) diag.List {
	readings := c.from.OtherReadings
	if len(readings) == 0 {
		return nil
	}
	other := *readings[len(readings)-1] // it differs on every point
	other.Dialect = c.from.Dialect
	report := parity.Prove(
		parity.Program{Machine: source, Name: "by its pseudocode the pipeline"},
		parity.Program{Machine: stepper.New(source.Graph, &other), Name: "by its text it"},
	)
	i := slices.IndexFunc(report.Differences, func(d parity.Difference) bool { return d.Kind == parity.RunDiffers })
	if i < 0 {
		return nil
	}
	return diag.List{readingMatters.At(report.Differences[i].Span, "the Attractor spec contradicts itself: %s", report.Differences[i].Message).
		WithHelp("the output follows the spec's pseudocode; if the file is for fabro, kilroy or tracker, name it with --runtime")}
}

// realRuntime returns the runtime of a unit or, if that is a simulator, the one that it stands in for.
func realRuntime(u *passes.Unit) *stepper.Runtime {
	if !u.Runtime.Simulator {
		return u.Runtime
	}
	choice, _ := u.Choice.Then("current", "")
	return choice.Runtime
}

// Parity compares two workflows, each under its own runtime. Under a
// simulator, which runs nothing, it compares their structure as Dippin does.
func Parity(old, new *passes.Unit) (parity.Report, diag.List) {
	directory := func(u *passes.Unit) string { return u.Loader.Files.Real(filepath.Dir(u.Path)) }
	// DOT that its own runtime refuses can still be stepped, and is often what is migrated.
	oldIsSound := old.Run("load") && (old.Language == lower.Dot || old.Run("validate"))
	if !oldIsSound || !Playable(new) {
		return parity.Report{}, slices.Concat(old.Diagnostics, new.Diagnostics)
	}
	for _, u := range []*passes.Unit{old, new} {
		if u.Language.IR != lower.Workflows {
			return parity.Report{}, refuse(u, "%s is %s, which cannot be compared so; `dipgen diff` compares two such files", u.Path, u.Language.Name)
		}
		if !canStep(u) {
			return parity.Report{}, refuse(u, "%s has no start or no exit, so it has no runs to compare", u.Path)
		}
	}
	if new.Runtime.Simulator {
		return parity.Check(
			parity.Side{Workflow: asDippin(old).Workflow, Directory: directory(old)},
			parity.Side{Workflow: asDippin(new).Written, Directory: directory(new)},
		), nil
	}
	program := func(u *passes.Unit) parity.Program {
		runtime := realRuntime(u)
		return parity.Program{Machine: stepper.New(u.Graph(), runtime), Name: u.Path + " (" + runtime.Name + ")", Directory: directory(u)}
	}
	return parity.Prove(program(old), program(new)), nil
}
