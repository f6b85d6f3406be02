package dot_test

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"dipgen/backends/dip"
	"dipgen/backends/dot"
	"dipgen/diag"
	"dipgen/internal/files/textfile"
	"dipgen/ir"
	"dipgen/ir/dipform"
	"dipgen/ir/irtest"
	"dipgen/lower"
	lowerdot "dipgen/lower/dot"
	"dipgen/passes/compare"
)

func read(t testing.TB, language *lower.Language, text []byte) lower.Result {
	t.Helper()
	result := language.Read(&diag.File{Name: "f", Text: string(text)})
	if result.Diagnostics.HasErrors() {
		t.Fatalf("%v in\n%s", result.Diagnostics, text)
	}
	return result
}

func compile(t testing.TB, w *ir.Workflow) []byte {
	t.Helper()
	text, err := dot.Compile(w)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func printed(t *testing.T, w *ir.Workflow) []byte {
	t.Helper()
	text, found := dip.Print(w)
	if found.HasErrors() {
		t.Fatal(found)
	}
	return text
}

func TestDipToDotToDipIsLossless(t *testing.T) {
	for seed := range uint64(400) {
		source := printed(t, irtest.Workflow(seed, irtest.Options{Full: seed%5 == 0}))
		original := read(t, lower.Dip, source).Workflow
		compiled := compile(t, original)
		back := read(t, lower.Dot, compiled)
		if differences := compare.Workflows(original, back.Workflow); len(differences) > 0 || len(back.Conversion) > 0 {
			t.Fatalf("seed %d: %q %v\n%s", seed, differences, back.Conversion, compiled)
		}
		if again := printed(t, back.Workflow); string(again) != string(source) {
			t.Fatalf("seed %d:\n%s\nbecame\n%s", seed, source, again)
		}
	}
}

func TestTextFromFilesSurvives(t *testing.T) {
	for _, text := range []string{"a\r\nb\r\n", "\n  indented\t\x1b\\", `\r\t\l\N`, strings.Repeat("日", 20000)} {
		w := &ir.Workflow{Name: "W", Nodes: []*ir.Node{{ID: "A", Config: &ir.ToolConfig{Command: text, CommandFile: "run.sh"}}}}
		if got := read(t, lower.Dot, compile(t, w)).Workflow.Nodes[0].Config.(*ir.ToolConfig).Command; got != text {
			t.Errorf("%.40q came back as %.40q", text, got)
		}
	}
	binary := &ir.Workflow{Nodes: []*ir.Node{{ID: "A", Config: &ir.ToolConfig{Command: "\xff"}}}}
	if _, err := dot.Compile(binary); err == nil {
		t.Error("bytes that are not text were written")
	}
}

const spelt = `workflow W
  start: A
  exit: A
  agent A
    class: a,,b
  stylesheet:
    *
      llm_model: two words
      llm_provider: openai
  edges
    A -> A when ctx.k not == "v"
`

func TestAnEditedPlainAttributeWins(t *testing.T) {
	original := read(t, lower.Dip, []byte(spelt)).Workflow
	compiled := string(compile(t, original))
	for _, c := range []struct{ old, edited, want string }{
		{`condition="context.k!=v"`, `condition="context.k=w"`, "edges[0].when=ctx.k = w"},
		{`condition="context.k!=v"`, `condition=""`, "edges[0].when="},
		{`class="a,,b"`, `class="c"`, "nodes[A].class=c"},
		{`llm_provider: openai`, `llm_provider: gemini`, "stylesheet[0].llm_provider=gemini"},
		{`shape="Mdiamond"`, `shape="Mdiamond"]; B [shape="Msquare"`, "exit=B"},
	} {
		edited := read(t, lower.Dot, []byte(strings.Replace(compiled, c.old, c.edited, 1))).Workflow
		differences := compare.Workflows(original, edited)
		if !slices.ContainsFunc(differences, func(d compare.Difference) bool { return d.Path+"="+d.B == c.want }) {
			t.Errorf("after writing %s, the differences are %q; want %s", c.edited, differences, c.want)
		}
	}
}

func TestExportShowsAPath(t *testing.T) {
	w := read(t, lower.Dot, []byte(`digraph { start -> a -> exit; a -> a [condition="k=ctx.v", restart=true] }`)).Workflow
	text, _ := dot.Export(w, dot.ExportOptions{Path: []string{"start", "a", "a"}})
	for _, line := range []string{
		`  a [fillcolor="#e0f0ff", label="[2,3] a", shape="box", style="bold,filled"];`,
		`  exit [label="exit", shape="Msquare"];`,
		`  a -> a [condition="k = ctx.v", label="k = ctx.v", restart="true", style="dashed"];`,
	} {
		if !strings.Contains(string(text), line+"\n") {
			t.Errorf("no line %s in\n%s", line, text)
		}
	}
}

func FuzzReadAndWrite(f *testing.F) {
	for _, pattern := range []string{"*.dot", "*.fabro"} {
		seeds, _ := filepath.Glob("../../golden/*/" + pattern)
		for _, seed := range seeds {
			text, err := os.ReadFile(seed)
			if err != nil {
				f.Fatal(err)
			}
			f.Add(text)
		}
	}
	f.Fuzz(checkRewriting)
}

func TestMixedDialectsSurviveRewriting(t *testing.T) {
	attributes := strings.Split(`shape=Mdiamond|shape=Msquare|shape=circle|shape=doublecircle|shape=tab|shape=house|shape=oval|shape=egg|`+
		`shape=hexagon|shape=parallelogram|shape=diamond|shape=component|shape=cylinder|shape=insulator|shape=trapezium|shape=""|`+
		`type=tool|type=start|type=exit|type=mcp|type="non-agentic"|handler=codergen|handler=own|node_type=odd|label=true|label=false|label="A b"|`+
		`prompt="{{ inputs.a }}"|llm_prompt=b|question=c|script="{{ inputs.b }}"|tool_command=d|language=python|duration=3|timeout=4|`+
		`max_retries=0|max_retries=x|graph_ref=e|ref=f|var.k=v|max_parallel=2|targets="a,b"|branches="target=a"|class="x,y"|weight=2|`+
		`condition="outcome=failed"|condition="!(a=1 && b)"|condition="not a==1"|manager.stop_condition="a>1"|allowed_tools=""|`+
		`start_node=a|terminal_node_ids="b,c"|model_stylesheet="tab { model: m }"|model_stylesheet="{"|restart=true|color=red`, "|")
	subjects := []string{"a", "b", "c", "start", "end", "a -> b", "b -> a", "b -> {c end}", "start -> a", "node", "edge", "graph"}
	random := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		text := "digraph {\n"
		for range 1 + random.IntN(6) {
			text += subjects[random.IntN(len(subjects))] + " ["
			for range random.IntN(4) {
				text += attributes[random.IntN(len(attributes))] + " "
			}
			text += "]\n"
		}
		checkRewriting(t, []byte(text+"}"))
	}
}

// Whatever can be read can be written, means the same when read again, and is
// refused again if it was refused.
func checkRewriting(t *testing.T, text []byte) {
	file, found := textfile.Decode("f", text)
	if found.HasErrors() {
		return
	}
	first := lower.Dot.Read(file)
	if first.Diagnostics.HasErrors() || slices.ContainsFunc(first.Workflow.Edges, hasBrokenGuard) {
		return
	}
	before, lostBefore := lowerdot.ToDippin(first.Workflow)
	compiled := compile(t, before)
	second := read(t, lower.Dot, compiled)
	after, lostAfter := lowerdot.ToDippin(second.Workflow)
	first.Conversion, second.Conversion = append(first.Conversion, lostBefore...), append(second.Conversion, lostAfter...)
	if differences := compare.Workflows(dipform.Inlined(before), after); len(differences) > 0 {
		t.Fatalf("%q from\n%s\nto\n%s", differences, text, compiled)
	}
	if first.Conversion.HasErrors() != second.Conversion.HasErrors() {
		t.Fatalf("%v became %v from\n%s\nto\n%s", first.Conversion, second.Conversion, text, compiled)
	}
}

func hasBrokenGuard(edge *ir.Edge) bool { return edge.Condition != nil && edge.Condition.Problem != "" }
