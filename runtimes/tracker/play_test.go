package tracker_test

import (
	"cmp"
	"strings"
	"testing"

	"dipgen/ir"
	"dipgen/passes/load"
	"dipgen/runtimes/internal/brief"
	"dipgen/runtimes/stepper"
	"dipgen/runtimes/tracker"
)

// rule is a workflow, a scenario, and the run that they make. What it says of
// 0.64 is what that engine did. It says the same of the current version, unless
// current is set.
type rule struct {
	name, nodes, edges, scenario, want, current string
	// child is the nodes and edges of the workflow that any subgraph runs.
	child [2]string
}

func graphOf(t *testing.T, text string) *ir.Graph {
	t.Helper()
	name := "w.dip"
	if strings.HasPrefix(text, "digraph") {
		name = "w.dot"
	}
	source := load.Parse(name, []byte(text), nil)
	if source.Workflow == nil || name == "w.dip" && source.Diagnostics.HasErrors() {
		t.Fatal(text, source.Diagnostics)
	}
	return ir.NewGraph(source.Workflow)
}

// dot returns a pipeline from A to Z, whose nodes are agents unless they say otherwise.
func dot(statements string) string {
	return `digraph W { node [shape=box, prompt="Work."]; A [shape=Mdiamond]; Z [shape=Msquare]; ` + statements + " }"
}

func (r rule) text() string {
	if r.edges == "" {
		return dot(r.nodes)
	}
	return brief.Dip(r.nodes, r.edges)
}

func hold(t *testing.T, rules []rule) {
	for _, r := range rules {
		t.Run(r.name, func(t *testing.T) {
			for runtime, want := range map[*stepper.Runtime]string{tracker.V064: r.want, tracker.Current: cmp.Or(r.current, r.want)} {
				child := func(parent *stepper.Machine, v int) (*stepper.Machine, error) {
					return stepper.New(graphOf(t, brief.Dip(r.child[0], r.child[1])), runtime.ForChildOf(parent.Nodes[v].Node)), nil
				}
				played, err := stepper.New(graphOf(t, r.text()), runtime).Play(brief.Scenario(r.scenario), child)
				if err != nil {
					t.Fatal(err)
				}
				if got := brief.Told(played); got != want {
					t.Errorf("under %s: got %q, want %q", runtime, got, want)
				}
			}
		})
	}
}

// asks returns edges from a node that lead through B if a guard holds.
func asks(from, guard string) string {
	return from + " -> B when " + guard + " | " + from + " -> Z | B -> Z"
}
