package ir_test

import (
	"testing"

	"dipgen/ir"
	"dipgen/ir/dipform"
)

func TestTheStrongestAndThenTheLastRuleGivesTheModel(t *testing.T) {
	w := &ir.Workflow{Defaults: ir.Defaults{Model: "default"}}
	node := &ir.Node{ID: "A", Classes: []string{"x", "y"}, Config: &ir.AgentConfig{}}
	for _, step := range []struct{ selector, model, want string }{
		{"#B", "other", "default"}, {"*", "all", "all"}, {"box", "kind", "kind"}, {".y", "y", "y"}, {".x", "x", "x"},
		{"*", "weaker", "x"}, {".y", "", "x"}, {".y", "later", "later"}, {"#A", "id", "id"}, {".x", "weaker", "id"},
	} {
		w.Stylesheet = append(w.Stylesheet, ir.StyleRule{Selector: dipform.ParseSelector(step.selector), Properties: map[string]string{"llm_model": step.model}})
		if got := ir.NewGraph(w).ModelOf(node); got != step.want {
			t.Errorf("after %s: %q, want %q", step.selector, got, step.want)
		}
	}
}
