package budget

import "dipgen/codegraph"

// The most entries that a list of these answers has, however large the budget.
const (
	OverviewLimit = 100
	ContextLimit  = 200
)

// Overview cuts an overview.
func (c *Cut) Overview(o codegraph.Overview) codegraph.Overview {
	o.Parts, o.EntryPoints = List(c, o.Parts, "parts"), List(c, o.EntryPoints, "entry points")
	o.MostUsed = o.MostUsed[:min(len(o.MostUsed), c.Limit)] // a ranking has no end to miss
	return o
}

// Context cuts a context, and favours the source.
func (c *Cut) Context(x codegraph.Context) codegraph.Context {
	const linesPerEntry = 15
	x.Source = c.Lines(x.Source, linesPerEntry*c.Limit, "lines of source")
	x.Methods, x.Related = List(c, x.Methods, "methods"), List(c, x.Related, "other matches")
	x.Users, x.Callees, x.Tests = List(c, x.Users, "uses"), List(c, x.Callees, "callees"), List(c, x.Tests, "tests")
	return x
}
