package passes

import (
	"context"
	"slices"
	"time"

	"dipgen/diag"
	"dipgen/internal/catalog"
	"dipgen/internal/codes"
	"dipgen/internal/dump"
	"dipgen/ir"
	"dipgen/passes/cost"
	"dipgen/passes/coverage"
	"dipgen/passes/doctor"
	"dipgen/passes/forecast"
	"dipgen/passes/load"
	"dipgen/passes/optimize"
	"dipgen/passes/rag/ragcheck"
	"dipgen/passes/resolve"
	"dipgen/passes/suppress"
	"dipgen/passes/verify"
	"dipgen/runtimes"
)

// Unit is one input on its way through the passes. They add to its Diagnostics.
type Unit struct {
	*load.Source
	// Choice holds the unit's Runtime. Only a file that could not be opened has none.
	runtimes.Choice
	// NotToBeRun says that the unit is only drawn or described, so that what its
	// runtime cannot run is a warning.
	NotToBeRun bool
	// Translated says that it is not written in its own language.
	Translated bool

	Loader  *load.Loader
	Catalog *catalog.Catalog // nil is the built-in one
	Ran     []Record

	// Host is what a .rag graph is bound to. The load pass fills it from HostFiles.
	Host      ragcheck.Host
	HostFiles HostFiles

	// Ignores and then Policy sift every finding. Set them before the first Run.
	Ignores *suppress.Comments
	Policy  suppress.Policy
	// Unfolded keeps apart the findings that a pass would join, so that each can be matched.
	Unfolded bool
	// Baseline is the file of known findings that the project names, if any.
	Baseline string
	// HasProgram, if set, looks for a program on this machine.
	HasProgram func(name string) bool

	// Verified is what the verify pass made of VerifyOptions. Errors of structure leave it nil.
	VerifyOptions verify.Options
	VerifyContext context.Context // nil if it cannot be cancelled
	Verified      *verify.Report

	// The reports of the analyses that have run.
	Forecast *forecast.Report // nil under a simulator, and for a workflow with errors
	Cost     *cost.Report
	Coverage *coverage.Report
	Waste    *coverage.Waste
	Advice   *optimize.Report
	Health   *doctor.Report

	graph    *ir.Graph
	resolved *resolve.Workflow
}

// Record tells of a pass that has run.
type Record struct {
	Pass  *Pass
	Took  time.Duration
	Found diag.List
}

// Graph returns the view of the unit's workflow that all passes share.
func (u *Unit) Graph() *ir.Graph {
	if u.graph == nil || u.graph.Workflow != u.Workflow {
		u.graph = ir.NewGraph(u.Workflow)
	}
	return u.graph
}

// Resolved returns the unit's workflow with its children, for all that follows refs.
func (u *Unit) Resolved() *resolve.Workflow {
	if u.resolved == nil || u.resolved.Graph != u.Graph() {
		u.resolved = resolve.Tree(u.Loader, u.Source, u.Graph())
	}
	return u.resolved
}

// Fork returns a copy of u on which passes can run without changing u.
func (u *Unit) Fork() *Unit {
	own := *u
	own.Source = new(*u.Source)
	own.Diagnostics, own.Ran = slices.Clip(u.Diagnostics), slices.Clip(u.Ran)
	return &own
}

// Readable reports whether the file was understood. If not, no pass runs.
func (u *Unit) Readable() bool {
	return !u.Unreadable && !slices.ContainsFunc(u.Diagnostics, func(d diag.Diagnostic) bool { return d.Code == codes.Unreadable.Code })
}

// Run runs the named passes and those that they need, in the table's order,
// each at most once for the unit. It reports whether the unit has no error.
func (u *Unit) Run(names ...string) bool {
	if u.Runtime == nil {
		u.Runtime = runtimes.Default(u.Language.Name)
	}
	if len(u.Ran) == 0 {
		u.Diagnostics, u.Conversion = u.Sift(u.Diagnostics), u.Ignores.Filter(u.Conversion)
		u.waiveIgnored()
	}
	wanted := slices.Clone(names)
	for _, pass := range slices.Backward(Table) {
		if slices.Contains(wanted, pass.Name) {
			wanted = append(wanted, pass.Needs...)
		}
	}
	for _, pass := range Table {
		if slices.Contains(wanted, pass.Name) && u.record(pass) == nil && u.Readable() {
			began, before := time.Now(), len(u.Diagnostics)
			var found diag.List
			if pass.Takes.Has(u.Language.IR) {
				found = u.Sift(pass.Run(u))
				if pass.Fold != nil && !u.Unfolded {
					found = pass.Fold(u, found)
				}
			}
			if u.Language.Tailor != nil {
				found = u.Language.Tailor(u.Workflow, found)
			}
			u.Diagnostics.Add(found...)
			u.Ran = append(u.Ran, Record{pass, time.Since(began), slices.Clone(u.Diagnostics[min(before, len(u.Diagnostics)):])})
		}
	}
	return !u.Diagnostics.HasErrors()
}

// Sift drops and regrades findings as the unit's comments and policy say. Run
// does so itself for those of the file and of the passes.
func (u *Unit) Sift(found diag.List) diag.List { return u.Policy.Apply(u.Ignores.Filter(found)) }

func (u *Unit) checkedRules() []*codes.Rule {
	rules := slices.Clone(u.Language.Rules)
	for _, record := range u.Ran {
		rules = append(rules, record.Pass.Rules...)
	}
	return rules
}

func (u *Unit) record(pass *Pass) *Record {
	if i := slices.IndexFunc(u.Ran, func(r Record) bool { return r.Pass == pass }); i >= 0 {
		return &u.Ran[i]
	}
	return nil
}

// Dump runs a pass, and returns what it found and what it made.
func (u *Unit) Dump(pass *Pass) string {
	u.Run(pass.Name)
	record := u.record(pass)
	if record == nil {
		return ""
	}
	text := dump.Diagnostics(record.Found)
	if pass.Result != nil && u.Readable() {
		text += dump.Outline(pass.Result(u))
	}
	return text
}
