package cli

import (
	"errors"

	"dipgen/backends"
	"dipgen/backends/svg"
	"dipgen/driver"
	"dipgen/passes"
	"dipgen/passes/rag/ragrun"
)

// simulateRag is `simulate` on a valid .rag file, with the pairs of --scenario.
func simulateRag(e *env, u *passes.Unit, pairs map[string][]string) int {
	b, found := driver.OnlyGraph(u)
	if b == nil {
		return e.report(append(u.Diagnostics, found...))
	}
	scenario, err := ragrun.NewScenario(b, pairs)
	if err != nil {
		return e.usage("%v", err)
	}
	graph, found := ragrun.Build(b, scenario)
	if status := e.report(append(u.Diagnostics, found...)); status != exitOK {
		return status
	}
	if _, err := graph.Run(e.ctx); err != nil {
		if errors.Is(err, ragrun.ErrTooManySteps) {
			err = ragrun.ErrTooManySteps // the node at which it gave up says nothing
		}
		e.note("simulation error: %v", err)
		return exitFindings
	}
	if e.format == "dot" {
		return e.print(svg.DOT(scenario.Diagram(), backends.Options{}), nil)
	}
	status := e.printRun(u, scenario.Result())
	if scenario.Sent() && !e.json() {
		e.note("note: a run follows only the routing; the nodes of `sends` are for the host to start")
	}
	return status
}
