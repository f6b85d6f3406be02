package runtimes_test

import (
	"regexp"
	"strings"
	"testing"

	"dipgen/ast"
	"dipgen/diag"
	"dipgen/ir"
	"dipgen/lower/dot"
	"dipgen/runtimes"
	"dipgen/runtimes/stepper"
)

// In these tests a node's first letter says what it is: t a tool, a an agent,
// d a diamond, h a human, f a parallel node and j a fan-in. `?X` is a condition.
var (
	nodeName  = regexp.MustCompile(`\b[tadhfj]\d\b`)
	condition = regexp.MustCompile(`\?\{([^}]*)\}`)
	byLetter  = map[byte]string{
		't': `shape=parallelogram, tool_command="./run"`, 'a': `prompt="Work."`, 'd': "shape=diamond",
		'h': "shape=hexagon", 'f': "shape=component", 'j': "shape=tripleoctagon",
	}
)

func pipelineText(runtime, body string) string {
	text, declared := "digraph g {\nstart [shape=Mdiamond]\nexit [shape=Msquare]\n", map[string]bool{}
	for _, id := range nodeName.FindAllString(body, -1) {
		attributes := byLetter[id[0]]
		if id[0] == 'a' && runtime == "kilroy" {
			attributes += ", llm_provider=openai"
		}
		if !declared[id] {
			text, declared[id] = text+id+" ["+attributes+"]\n", true
		}
	}
	return text + condition.ReplaceAllString(body, `condition="$1"`) + "\n}\n"
}

func readDot(t *testing.T, text string) (*ast.DotFile, *ir.Graph) {
	t.Helper()
	tree, workflow, found, _ := dot.Read(&diag.File{Name: "w.dot", Text: text})
	if found.HasErrors() {
		t.Fatalf("%v in\n%s", found, text)
	}
	return tree, ir.NewGraph(workflow)
}

func named(t *testing.T, name string) *stepper.Runtime {
	t.Helper()
	runtime, err := runtimes.Named(name, nil)
	if err != nil {
		t.Fatal(err)
	}
	return runtime
}

// play returns the nodes of a run after the start, and how it ends. The
// scenario is written "t1=fail,success a1.x=1", where a bare node means its outcome.
func play(t *testing.T, runtime *stepper.Runtime, body, scenario string) string {
	t.Helper()
	_, graph := readDot(t, pipelineText(runtime.Name, body))
	given := stepper.Scenario{}
	for entry := range strings.FieldsSeq(scenario) {
		key, values, _ := strings.Cut(entry, "=")
		if nodeName.FindString(key) == key {
			key += ".outcome"
		}
		given[key] = strings.Split(values, ",")
	}
	played, err := stepper.New(graph, runtime).Play(given, nil)
	if err != nil {
		t.Fatal(err)
	}
	if played.Status == stepper.StatusEndless {
		return "endless"
	}
	var words []string
	for _, visit := range played.Visits[1:] {
		words = append(words, graph.ID(visit.Node))
	}
	return strings.Join(words, " ") + ": " + played.Last().Move.Way.String()
}

type runCase struct{ rule, body, scenario, want string }

func checkRuns(t *testing.T, runtime *stepper.Runtime, cases []runCase) {
	t.Helper()
	for _, c := range cases {
		if got := play(t, runtime, c.body, c.scenario); got != c.want {
			t.Errorf("%s: %s:\n got %s\nwant %s", runtime, c.rule, got, c.want)
		}
	}
}
