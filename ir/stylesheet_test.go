package ir

import "testing"

func TestTheStrongestAndThenTheLastRuleGivesTheModel(t *testing.T) {
	w := &Workflow{Defaults: Defaults{Model: "default"}}
	node := &Node{ID: "A", Classes: []string{"x", "y"}, Config: &AgentConfig{}}
	for _, step := range []struct{ selector, model, want string }{
		{"#B", "other", "default"}, {"*", "all", "all"}, {"box", "kind", "kind"}, {".y", "y", "y"}, {".x", "x", "x"},
		{"*", "weaker", "x"}, {".y", "", "x"}, {".y", "later", "later"}, {"#A", "id", "id"}, {".x", "weaker", "id"},
	} {
		w.Stylesheet = append(w.Stylesheet, StyleRule{Selector: ParseSelector(step.selector), Properties: map[string]string{"llm_model": step.model}})
		if got := NewGraph(w).ModelOf(node); got != step.want {
			t.Errorf("after %s: %q, want %q", step.selector, got, step.want)
		}
	}
}
