package dipgen_test

import (
	"context"
	"fmt"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"dipgen"
	"dipgen/ir"
)

func Example() {
	files := fstest.MapFS{
		"steep.md": {Data: []byte("Steep the tea.")},
		"brew.dip": {Data: []byte(`workflow Brew
  start: Boil
  exit: Steep

  tool Boil
    command: sleep 60

  agent Steep
    prompt_file: steep.md

  edges
    Boil -> Steep
`)},
	}
	program, found := dipgen.Load(files, "brew.dip") // or os.DirFS(".")
	if program == nil {
		fmt.Println(found)
		return
	}
	svg, found := program.Compile(context.Background(), "svg", dipgen.Options{Rankdir: "LR"})
	for _, d := range found {
		fmt.Println(d.Span, d.Severity, d.Code)
	}
	fmt.Println(len(program.Workflow().Nodes), "nodes; drawn:", strings.Contains(string(svg), "<title>Steep</title>"))
	// Output:
	// brew.dip:5:3 warning DIP111
	// 2 nodes; drawn: true
}

func ExampleProgram_Workflow() {
	text := "workflow Brew\n  start: Boil\n  exit: Steep\n  tool Boil\n    command: true\n    timeout: 90s\n" +
		"  agent Steep\n    prompt: Steep it.\n  edges\n    Boil -> Steep\n"
	program, _ := dipgen.Load(fstest.MapFS{"brew.dip": {Data: []byte(text)}}, "brew.dip")
	graph := ir.NewGraph(program.Workflow())
	for v, node := range graph.Workflow.Nodes {
		for _, field := range ir.NodeFields(node.Kind()) {
			if field.IsSet(node) {
				fmt.Printf("%s: %s.%s is %s\n", node.Source.Field(field.Name), node.ID, field.Name, field.Text(node))
			}
		}
		for _, arc := range graph.Out(v) {
			fmt.Println("then", graph.ID(arc.To))
		}
	}
	// Output:
	// brew.dip:6:5: Boil.timeout is 1m30s
	// brew.dip:5:5: Boil.command is true
	// then Steep
	// brew.dip:8:5: Steep.prompt is Steep it.
}

func ExampleFormat() {
	text, _ := dipgen.Format("brew.dip", []byte("workflow Brew\n\tagent A # the only step\n\t\tprompt: Go.\n\texit: A\n\tstart: A\n"))
	fmt.Print(string(text))
	// Output:
	// workflow Brew
	//   start: A
	//   exit: A
	//
	//   agent A
	//     prompt:
	//       Go.
	//     # the only step
}

func TestOneProgramServesEveryCall(t *testing.T) {
	program, found := dipgen.Load(os.DirFS("golden/stages"), "brew.dip")
	if program == nil {
		t.Fatal(found)
	}
	flat, _ := program.Compile(t.Context(), "dip", dipgen.Options{Flatten: true})
	plain, _ := program.Compile(t.Context(), "dip", dipgen.Options{})
	if !strings.Contains(string(flat), "agent Taste_Sip") || !strings.Contains(string(plain), "subgraph Taste") {
		t.Errorf("flattening leaks between calls:\n%s\n%s", flat, plain)
	}

	bundle, found := program.Compile(t.Context(), "dipx", dipgen.Options{})
	unpacked, more := dipgen.Load(fstest.MapFS{"brew.dipx": {Data: bundle}}, "brew.dipx")
	if unpacked == nil || unpacked.Workflow().Name != "Brew" {
		t.Fatal(found, more)
	}
}

func TestVerifyAndCheckKeepTheirFindingsApart(t *testing.T) {
	text := "workflow W\n  start: A\n  exit: A\n  agent A\n    fidelity: most\n    prompt: Use ${ctx.unset}.\n"
	program, _ := dipgen.Load(fstest.MapFS{"w.dip": {Data: []byte(text)}}, "w.dip")
	if verified, checked := program.Verify(), program.Check(); len(verified) != 1 || verified[0].Code != "VER004" || len(checked) != 1 || checked[0].Code != "DIP114" {
		t.Errorf("verify found %v, and check %v", verified, checked)
	}
}

func TestCompileRefusesAnUnknownOption(t *testing.T) {
	program, _ := dipgen.Load(os.DirFS("golden/stages"), "brew.dip")
	for options, known := range map[dipgen.Options]bool{{Rankdir: "RL", Theme: "dark"}: true, {Rankdir: "lr"}: false, {Theme: "pink"}: false} {
		if output, found := program.Compile(t.Context(), "mermaid", options); (output != nil) != known || found.HasErrors() == known {
			t.Errorf("%+v: %d bytes, and %v", options, len(output), found)
		}
	}
}

func TestFailuresGiveNoResult(t *testing.T) {
	files := fstest.MapFS{"open.dip": {Data: []byte("workflow W\n  agent A\n    working_dir: .\n")}}
	if program, found := dipgen.Load(files, "absent.dip"); program != nil || !found.HasErrors() {
		t.Error("a missing file loads")
	}
	program, _ := dipgen.Load(files, "open.dip")
	for _, format := range []string{"dot", "png"} {
		if output, found := program.Compile(t.Context(), format, dipgen.Options{}); output != nil || !found.HasErrors() {
			t.Errorf("%s: %s", format, output)
		}
	}
	if text, found := dipgen.Format("open.dip", files["open.dip"].Data); text != nil || !found.HasErrors() {
		t.Errorf("formatting drops a value:\n%s", text)
	}
}

func TestProve(t *testing.T) {
	const text = "workflow W\n  start: Test\n  exit: Ship\n  tool Test\n    command: make test\n  tool Ship\n    command: git push\n" +
		"  edges\n    Test -> Ship  when ctx.outcome = success and ctx.tool_stdout != red\n    Test -> Test  loop\n"
	program, _ := dipgen.Load(fstest.MapFS{"w.dip": {Data: []byte(text)}}, "w.dip")
	options := dipgen.VerifyOptions{Require: []string{"Ship after Test"}}
	if got := program.Prove(t.Context(), options); len(got.Proved) != 1 || got.Runtime != "tracker@current" || !got.Bound.Ends || got.Bound.Visits["Test"] != 6 {
		t.Errorf("by default: %+v", got)
	}
	options.Runtime = "0.64"
	if got := program.Prove(t.Context(), options); len(got.Proved) != 0 || got.Diagnostics[0].Code != "VER009" || len(got.Story(got.Diagnostics[0])) != 2 {
		t.Errorf("on 0.64: %+v", got)
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for _, got := range []*dipgen.Verification{
		program.Prove(cancelled, options),
		program.Prove(t.Context(), dipgen.VerifyOptions{Runtime: "traker"}),
		program.Prove(t.Context(), dipgen.VerifyOptions{Require: []string{"Ship"}}),
	} {
		if got.Complete || !got.Diagnostics.HasErrors() || got.Bound.Reason == "" {
			t.Errorf("got %+v", got)
		}
	}
}
