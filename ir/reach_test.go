package ir

import (
	"strings"
	"testing"
)

func TestEachSetOfRoutesReachesItsOwnNodes(t *testing.T) {
	w := &Workflow{Start: "start", Else: "else", Defaults: Defaults{OnFailure: "failure"}}
	for id := range strings.FieldsSeq("start next branch looped else failure retry fallback island") {
		w.Nodes = append(w.Nodes, &Node{ID: id, Config: &AgentConfig{}})
	}
	w.Nodes[1].Config = &ParallelConfig{Targets: []string{"branch"}}
	w.Nodes[2].Retry = Retry{RetryTarget: "retry", FallbackTarget: "fallback"}
	w.Edges = []*Edge{{From: "start", To: "next"}, {From: "branch", To: "looped", Restart: true}, {From: "island", To: "retry"}}
	g := NewGraph(w)
	ids := func(marks []bool) string {
		var marked []string
		for v, mark := range marks {
			if mark {
				marked = append(marked, g.ID(v))
			}
		}
		return strings.Join(marked, " ")
	}
	for routes, want := range map[Routes]string{
		ForwardEdges:   "start next",
		ForwardRoutes:  "start next branch",
		SuccessRoutes:  "start next branch else",
		DeclaredRoutes: "start next branch looped else failure",
		AllRoutes:      "start next branch looped else failure retry fallback",
	} {
		if got := ids(g.Reach(routes, g.Vertex("start"), g.Vertex("absent"))); got != want {
			t.Errorf("routes %b reach %q, want %q", routes, got, want)
		}
	}
	if got, want := ids(g.ReachBack(AllRoutes, g.Vertex("retry"))), "start next branch retry island"; got != want {
		t.Errorf("%q reach the retry target, want %q", got, want)
	}
}
