// Package passes holds the one ordered table of passes, and runs them over a
// unit. It is the compiler's inside, not an API.
package passes

import (
	"slices"

	"dipgen/diag"
	"dipgen/internal/codes"
	"dipgen/lower"
	"dipgen/passes/cost"
	"dipgen/passes/coverage"
	"dipgen/passes/doctor"
	"dipgen/passes/flatten"
	"dipgen/passes/forecast"
	"dipgen/passes/lint"
	"dipgen/passes/optimize"
	"dipgen/passes/rag/ragcheck"
	"dipgen/passes/suppress"
	"dipgen/passes/validate"
	"dipgen/passes/verify"
	"dipgen/runtimes"
)

// Pass is one step between lowering and a backend.
type Pass struct {
	Name string
	Doc  string
	// Takes is the IR that Run works on. For a unit of another, the pass does nothing.
	Takes lower.IR
	// Needs names the passes whose results this one reads. They stand above it.
	Needs []string
	Rules []*codes.Rule
	Run   func(*Unit) diag.List
	// Fold, if set, joins the findings that have one cause, once the ignored ones are dropped.
	Fold func(*Unit, diag.List) diag.List
	// Result, if set, returns what the pass made, for --dump.
	Result func(*Unit) any
}

// Table lists the passes in the order in which they run.
var Table = []*Pass{
	{
		Name: "load", Takes: lower.AnyIR, Doc: "read prompts, scripts and the registry, and compose each prompt",
		Run: func(u *Unit) diag.List {
			u.Loader.LoadDirectives(u.Source)
			u.regrade()
			return u.loadHost()
		},
		Result: func(u *Unit) any { return u.Workflow },
	},
	{
		Name: "validate", Takes: lower.AnyIR, Doc: "check the structure (DIP001 to DIP010), and bind a .rag graph to its host", Needs: []string{"load"},
		Rules: slices.Concat(validate.Rules, ragcheck.Rules, []*codes.Rule{noGraph}),
		Run:   byIR((*Unit).validateWorkflow, (*Unit).bind),
		Fold: func(u *Unit, found diag.List) diag.List {
			if u.Runtime == nil || u.Runtime.Simulator {
				return found
			}
			return validate.Fold(found)
		},
	},
	{
		Name: "runtime", Takes: lower.Workflows, Doc: "find what the file's runtime refuses, or cannot run", Needs: []string{"validate"},
		Rules: runtimes.Codes(), Run: (*Unit).checkRuntime,
	},
	{
		Name: "lint", Takes: lower.Workflows, Doc: "find what is legal but probably wrong (DIP101 and up)", Needs: []string{"validate"}, Rules: lint.Rules,
		Run: func(u *Unit) diag.List {
			environment := lint.Environment{Catalog: u.Catalog, HasProgram: u.HasProgram, DipSource: u.Language == lower.Dip}
			environment.Runtime = u.Runtime
			if !u.Loader.InBundle() { // there Dippin's lint reads no child
				environment.Files = childrenOf(u)
			}
			return lint.Check(u.Graph(), environment)
		},
		Fold: func(u *Unit, found diag.List) diag.List { return lint.Fold(found, u.Runtime) },
	},
	{
		Name: "verify", Takes: lower.AnyIR, Doc: "explore every run under the runtime's rules (VER001 and up)", Needs: []string{"runtime"}, Rules: verify.Rules,
		Run:    byIR((*Unit).verifyWorkflow, (*Unit).verifyBlueprints),
		Fold:   func(u *Unit, found diag.List) diag.List { return u.Verified.Fold(found) },
		Result: func(u *Unit) any { return u.Verified.Outline() },
	},
	// Below every check, to know which comments they needed.
	{
		Name: "ignores", Takes: lower.AnyIR, Doc: "report ignore comments that are wrong or idle", Rules: suppress.Rules,
		Run: func(u *Unit) diag.List { return u.Ignores.Faults(u.checkedRules()) },
	},
	analysis("forecast", "price the plain run, each loop's turn and the worst case on the file's runtime", []string{"load"},
		func(u *Unit) **forecast.Report { return &u.Forecast }, (*Unit).forecast),
	analysis("cost", "estimate what each node's model calls cost", []string{"forecast"},
		func(u *Unit) **cost.Report { return &u.Cost }, (*Unit).estimate),
	analysis("coverage", "find untested tool outputs, and nodes that lead nowhere", []string{"load"},
		func(u *Unit) **coverage.Report { return &u.Coverage },
		func(u *Unit) *coverage.Report { return coverage.Analyse(u.Graph()) }),
	analysis("unused", "price the nodes that lead nowhere", []string{"cost", "coverage"},
		func(u *Unit) **coverage.Waste { return &u.Waste },
		func(u *Unit) *coverage.Waste { return u.Coverage.Waste(u.Graph(), u.Cost) }),
	analysis("optimize", "suggest cheaper or stronger models", []string{"cost"},
		func(u *Unit) **optimize.Report { return &u.Advice },
		func(u *Unit) *optimize.Report { return optimize.Suggest(u.Graph(), u.Cost, u.Catalog) }),
	analysis("doctor", "grade the workflow", []string{"lint", "cost", "coverage"},
		func(u *Unit) **doctor.Report { return &u.Health },
		func(u *Unit) *doctor.Report { // Dippin grades a file by itself
			return doctor.Examine(slices.DeleteFunc(slices.Clone(u.Diagnostics), lint.ReadsChild), u.Coverage, u.Cost)
		}),
	// Last, so that findings name the nodes as their own file does.
	{
		Name: "flatten", Takes: lower.Workflows, Doc: "inline child workflows", Needs: []string{"load"}, Rules: flatten.Rules,
		Run: func(u *Unit) (found diag.List) {
			u.Workflow, u.Written, found = flatten.Flatten(u.Loader, u.Source)
			return found
		},
		Result: func(u *Unit) any { return u.Workflow },
	},
}

// byIR makes a pass that has a function for each IR.
func byIR(onWorkflow, onBlueprints func(*Unit) diag.List) func(*Unit) diag.List {
	return func(u *Unit) diag.List {
		if u.Language.IR == lower.Blueprints {
			return onBlueprints(u)
		}
		return onWorkflow(u)
	}
}

// analysis makes a pass that keeps a report on a workflow in the unit, for the
// passes below it and for commands.
func analysis[Report any](name, doc string, needs []string, kept func(*Unit) **Report, analyse func(*Unit) *Report) *Pass {
	return &Pass{
		Name: name, Takes: lower.Workflows, Doc: doc, Needs: needs,
		Run: func(u *Unit) diag.List {
			*kept(u) = analyse(u)
			return nil
		},
		Result: func(u *Unit) any { return *kept(u) },
	}
}

// Lookup returns the pass with a name, or nil.
func Lookup(name string) *Pass {
	if i := slices.IndexFunc(Table, func(p *Pass) bool { return p.Name == name }); i >= 0 {
		return Table[i]
	}
	return nil
}
