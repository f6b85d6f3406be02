//go:build external

package dot_test

import (
	"bytes"
	"os/exec"
	"strings"
	"testing"

	"dipgen/backends/dot"
	"dipgen/ir"
	"dipgen/ir/irtest"
	"dipgen/lower"
	"dipgen/passes/compare"
)

func graphviz(t *testing.T, format string, text []byte) []byte {
	t.Helper()
	var complaints bytes.Buffer
	command := exec.Command("dot", "-T"+format)
	command.Stdin, command.Stderr = bytes.NewReader(text), &complaints
	output, err := command.Output()
	if err != nil {
		t.Fatalf("dot: %v: %s\n%.4000s", err, &complaints, text)
	}
	return output
}

func TestExternalGraphvizDrawsWhatWeWrite(t *testing.T) {
	for seed := range uint64(40) {
		w := irtest.Workflow(seed, irtest.Options{Full: seed%4 == 0})
		exported, err := dot.Export(w, dot.ExportOptions{Prompts: true})
		if err != nil {
			t.Fatal(err)
		}
		for _, text := range [][]byte{compile(t, w), exported} {
			if drawn := bytes.Count(graphviz(t, "svg", text), []byte(`<g id="node`)); drawn != len(w.Nodes) {
				t.Fatalf("seed %d: %d of %d nodes are drawn from\n%s", seed, drawn, len(w.Nodes), text)
			}
		}
	}
}

func TestExternalGraphvizKeepsALongPrompt(t *testing.T) {
	prompt := strings.Repeat("a long line, ", 5000) + `"quoted" \n` + "\n" + `\`
	w := &ir.Workflow{Name: "W", Version: 1, Nodes: []*ir.Node{{ID: "A", Config: &ir.AgentConfig{Prompt: prompt}}}}
	back := read(t, lower.Dot, graphviz(t, "canon", compile(t, w))).Workflow
	if differences := compare.Workflows(w, back); len(differences) > 0 {
		t.Errorf("%.200q", differences)
	}
}
