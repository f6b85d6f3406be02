package ir

import "testing"

func TestAnUnknownIDHasNoRoutes(t *testing.T) {
	g := NewGraph(&Workflow{Nodes: []*Node{{ID: "A"}}, Edges: []*Edge{{From: "A", To: "A"}}})
	if v := g.Vertex("B"); g.ID(v) != "" || g.Node(v) != nil || g.Out(v) != nil || g.In(v) != nil {
		t.Errorf("vertex %d is %q, with %v and %v", v, g.ID(v), g.Out(v), g.In(v))
	}
}

func TestChangingACloneLeavesTheOriginal(t *testing.T) {
	w := &Workflow{Inputs: []*Input{{Default: new("old")}}, Nodes: []*Node{{ID: "unfinished", Within: []string{"old"}}}}
	clone := w.Clone()
	*clone.Inputs[0].Default, clone.Nodes[0].Within[0] = "new", "new"
	if *w.Inputs[0].Default != "old" || w.Nodes[0].Within[0] != "old" {
		t.Errorf("the default is %q, and the node is within %q", *w.Inputs[0].Default, w.Nodes[0].Within)
	}
}
