package diff

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"dipgen/ir"
	"dipgen/ir/diagram"
	"dipgen/ir/irtest"
)

func between(old, now *ir.Workflow) string {
	report := Workflows(ir.NewGraph(old), ir.NewGraph(now), Options{})
	text, _ := json.Marshal(report)
	return string(text)
}

func TestAChangeOfAnyOneFieldIsReported(t *testing.T) {
	for seed := range uint64(12) {
		old := irtest.Workflow(seed, irtest.Options{Directives: true, Full: seed%3 == 0})
		same := between(old, old.Clone())
		if strings.Contains(same, "[") {
			t.Fatalf("seed %d differs from itself: %s", seed, same)
		}
		for target := 0; ; target++ {
			now, count := old.Clone(), 0
			var changed *ir.Field
			for owner, fields := range now.Owners() {
				if at := target - count; 0 <= at && at < len(fields) {
					changed = fields[at]
					irtest.Change(seed, owner, changed)
				}
				count += len(fields)
			}
			if changed == nil {
				break
			}
			want := changed.Name
			if want == "when" {
				want = `"edges_added":[` // a guard is part of what an edge is
			}
			if got := between(old, now); got == same || !strings.Contains(got, want) {
				t.Fatalf("seed %d: a change of %s gives %s", seed, changed.Name, got)
			}
		}
	}
}

func TestChangesOutsideTheFieldTableAreReported(t *testing.T) {
	old := irtest.Workflow(1, irtest.Options{Full: true})
	old.Edges[1].From = old.Edges[0].From
	for want, change := range map[string]func(*ir.Workflow){
		`"field":"name"`:          func(w *ir.Workflow) { w.Name += "2" },
		`"field":"version"`:       func(w *ir.Workflow) { w.Version++ },
		`"field":"else"`:          func(w *ir.Workflow) { w.Else = "" },
		`"field":"vars.new"`:      func(w *ir.Workflow) { w.Vars["new"] = "" },
		`"field":"stylesheet[`:    func(w *ir.Workflow) { w.Stylesheet[0].Properties["k"] = "v" },
		`"field":"inputs"`:        func(w *ir.Workflow) { slices.Reverse(w.Inputs) },
		`"field":"kind"`:          func(w *ir.Workflow) { w.Nodes[0].Config = &ir.ToolConfig{} },
		`"field":"edge_order"`:    func(w *ir.Workflow) { slices.Reverse(w.Edges) },
		`"field":"attribute.max"`: func(w *ir.Workflow) { w.Nodes[0].Extra = []ir.Attribute{{Name: "max", Value: "1"}} },
		`"nodes_removed":[`:       func(w *ir.Workflow) { w.Nodes = w.Nodes[1:] },
		`"edges_removed":[`:       func(w *ir.Workflow) { w.Edges = w.Edges[1:] },
	} {
		now := old.Clone()
		change(now)
		if !strings.Contains(between(old, now), want) {
			t.Errorf("no %s in %s", want, between(old, now))
		}
	}
}

func TestPictureMarksEachDifference(t *testing.T) {
	chain := func(prompt string, ids ...string) *diagram.Diagram {
		w := &ir.Workflow{}
		for i, id := range ids {
			w.Nodes = append(w.Nodes, &ir.Node{ID: id, Config: &ir.AgentConfig{}})
			if i > 0 {
				w.Edges = append(w.Edges, &ir.Edge{From: ids[i-1], To: id})
			}
		}
		w.Nodes[0].Config, w.Edges[0].Label = &ir.AgentConfig{Prompt: prompt}, prompt
		return diagram.OfWorkflow(w)
	}
	d := Picture(chain("before", "a", "b", "old", "z"), chain("after", "a", "b", "new", "z"), &Report{})
	signs := map[diagram.Marks]string{diagram.MarkAdded: "+", diagram.MarkRemoved: "-", diagram.MarkChanged: "~"}
	const differences = diagram.MarkAdded | diagram.MarkRemoved | diagram.MarkChanged
	var got []string
	for _, node := range d.Nodes {
		got = append(got, signs[node.Marks&differences]+node.ID)
	}
	for _, edge := range d.Edges {
		got = append(got, signs[edge.Marks&differences]+edge.From+">"+edge.To)
	}
	if want := "~a b +new z -old ~a>b +b>new +new>z -b>old -old>z"; strings.Join(got, " ") != want {
		t.Errorf("got %v, want %s", got, want)
	}
}
