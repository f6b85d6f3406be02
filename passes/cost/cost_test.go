package cost

import (
	"math"
	"testing"

	"dipgen/ir"
	"dipgen/passes/resolve"
	"dipgen/runtimes/stepper"
)

func TestLoopTargetsCountSeveralTimes(t *testing.T) {
	agent := func(id, model string) *ir.Node {
		return &ir.Node{ID: id, Config: &ir.AgentConfig{Site: ir.Site{Model: model}, Prompt: "eleven byte"}}
	}
	w := &ir.Workflow{
		Defaults: ir.Defaults{Provider: "anthropic", Model: "claude-haiku-4-5"},
		Nodes:    []*ir.Node{agent("Free", "unheard-of"), agent("Again", ""), {ID: "Check", Config: &ir.ToolConfig{}}},
		Edges:    []*ir.Edge{{From: "Check", To: "Again", Restart: true}},
	}
	const threeTurns, tenTurns = 0.012006, 0.04002
	for restarts, want := range map[int]Dollars{
		6: {0.024012, 0.036018, 0.24012},
		1: {threeTurns, threeTurns, tenTurns},
		0: {2 * threeTurns, 5 * threeTurns, 10 * tenTurns},
	} {
		w.Defaults.MaxRestarts = restarts
		report := Estimate(&resolve.Workflow{Graph: ir.NewGraph(w)}, &stepper.Runtime{}, nil)
		if off := report.Total.Plus(want.Times(-1)); math.Abs(off.Min)+math.Abs(off.Expected)+math.Abs(off.Max) > 1e-9 {
			t.Errorf("%d restarts cost %v, want %v", restarts, report.Total, want)
		}
		if len(report.Assumptions) != 1 || report.TopCosts[0].NodeID != "Again" || report.TopCosts[1].NodeID != "Check" {
			t.Errorf("%q, %v", report.Assumptions, report.TopCosts)
		}
	}
}
