package runtimes_test

import (
	"slices"
	"strings"
	"testing"

	"dipgen/diag"
	"dipgen/ir"
	"dipgen/lower/dot"
	"dipgen/runtimes"
	"dipgen/runtimes/stepper"
)

func codesOf(found diag.List, least ...diag.Severity) string {
	var codes []string
	for _, d := range found {
		if slices.Contains(least, d.Severity) {
			codes = append(codes, strings.TrimPrefix(d.Code, "GEN"))
		}
	}
	slices.Sort(codes)
	return strings.Join(slices.Compact(codes), " ")
}

// Each case has the errors of kilroy, fabro and the spec. kilroy's are those of its real validator.
var refusals = []struct{ body, kilroy, fabro, spec string }{
	{`start -> d1 -> exit`, "", "", ""},
	{`start -> d1 -> exit; "d1" [label=x]`, "210", "210", "210"},
	{`start -> d1 -> exit; d1 [label=x color=red]`, "210", "", "210"},
	{`start -> d1 -> exit; d1 [label=x,]`, "", "", "210"},
	{`start -> d1 -> exit; d1 [fidelity=summary:high]`, "", "210", ""},
	{`start -> d1 -> exit; subgraph s { d1 };`, "210", "210", "210"},
	{`start -> d1 -> exit;;`, "210", "210", "210"},
	{`start -> d1 -> exit; d1 [llm_model=openai/gpt-5]`, "", "210", "210"},
	{`start -> {d1} -> exit`, "210", "210", "210"},
	{"start -> d1 -> exit # done", "210", "210", "210"},
	{`start -> d1 -> exit; d1 -> start [?{x=1}]`, "211", "211", "211"},
	{`start -> d1 -> exit; two [shape=circle]; d1 -> two [?{x=1}]`, "211", "", ""},
	{`start -> d1 -> exit; two [shape=Msquare]; d1 -> two [?{x=1}]`, "", "212", "212"},
	{`start -> exit -> d1`, "212", "212", "212"},
	{`start -> d1 -> exit; d1 -> ghost [?{x=1}]`, "213", "", "213"},
	{`on_failure=route; start -> d1 -> exit; d1 -> ghost [?{x=1}]`, "213", "213", "213"},
	{`retry_target=d1; start -> exit; d1 -> exit`, "214", "", "214"},
	{`start -> exit; start -> exit [?{x=1 || y=2}]`, "215", "", "215"},
	{`start -> exit; start -> exit [?{x==1}]`, "", "215", "215"},
	{`start -> exit; start -> exit [?{x=two words}]`, "", "215", ""},
	{`model_stylesheet="* { model: m; }"; start -> exit`, "216", "", "216"},
	{`model_stylesheet=".a, .b { llm_model: m; }"; start -> exit`, "216", "216", "216"},
	{`model_stylesheet="* { llm_provider: anthropic; llm_model: claude-opus-4-6; }"; start -> exit`, "216", "", ""},
	{`start -> d1; d1 -> exit [?{outcome=success}]; d1 -> t1 [?{outcome=fail}]`, "217", "217", ""},
	{`start -> d1; d1 -> exit [?{outcome=success}]; d1 -> t1 [?{outcome!=success}]`, "", "217", ""},
	{`start -> t1 -> exit`, "218", "", ""},
	{`t1 [goal_gate=true]; start -> t1 -> d1 -> exit; t1 -> exit [?{outcome=fail}]`, "218", "", ""},
	{`plan [prompt="Plan."]; start -> plan -> d1 -> exit`, "219", "", ""},
	{`model_stylesheet="box { llm_provider: openai }"; plan [prompt="Plan."]; start -> plan -> d1 -> exit`, "", "", ""},
	{`run [shape=parallelogram, script="make"]; start -> run -> d1 -> exit`, "219", "", ""},
	{`a1 [prompt="Write {\"status\":\"success\",\"outcome\":\"redo\"}"]; start -> a1 -> d1 -> exit`, "220", "", ""},
	{`on_failure=stop; start -> exit`, "", "220", ""},
	{`on_failure=route; f1 [join_policy=wait_all]; start -> f1 -> d1 -> exit`, "", "220", ""},
	{`start -> h1; h1 -> d1 [freeform=true]; h1 -> d2 [freeform=true]; d1 -> exit`, "", "220", ""},
	{`d1 [selection=random]; start -> d1 -> exit; d1 -> d1 [?{x=1}]`, "", "220", ""},
	{`split [shape=pentagon]; start -> split -> exit`, "221", "", ""},
}

func TestWhatEachRuntimeRefuses(t *testing.T) {
	for _, c := range refusals {
		for name, want := range map[string]string{"kilroy": c.kilroy, "fabro": c.fabro, "attractor": c.spec} {
			runtime := named(t, name)
			tree, graph := readDot(t, pipelineText(name, c.body))
			if got := codesOf(append(runtime.CheckSyntax(tree), runtime.Validate(graph)...), diag.Error); got != want {
				t.Errorf("%s on %s: got %q, want %q", name, c.body, got, want)
			}
		}
	}
}

func TestTrapsAndWhatOnlyLooksLikeThem(t *testing.T) {
	const gate = `t9 [goal_gate=true, retry_target=t9]; t9 -> exit; ` // so that no failure is lost
	for _, c := range []struct{ runtime, body, want string }{
		{"fabro", gate + `start -> t1 -> t9; t1 -> t9 [?{outcome=success}]`, "230"},
		{"fabro", gate + `start -> a1 -> t9; a1 -> t9 [?{outcome=redo}]`, "230"},
		{"kilroy", gate + `start -> a1 -> t9; a1 -> t9 [?{outcome=redo}]`, ""},
		{"kilroy", gate + `start -> t1 -> t9; t1 -> t9 [?{outcome==success}]`, "230"},
		{"attractor", gate + `start -> a1 -> t9; a1 -> a1 [?{outcome=retry}]`, "230"},
		{"fabro", `start -> t1 -> a1 -> exit`, "231"},
		{"attractor", gate + `start -> a1 -> t9; a1 -> t9 [?{outcome=retry}]`, ""},
		{"fabro", gate + `start -> t1 -> exit; t1 -> t9 [?{outcome=succeeded}]`, "231"},
		{"fabro", gate + `t9 [script="git push"]; start -> t1 -> t9`, "231"},
		{"fabro", gate + `start -> t1 -> d1 -> exit; d1 -> t9 [?{docs=yes}]`, "231"},
		{"fabro", gate + `t2 [script="exit 1"]; start -> t1 -> t2 -> exit; t1 -> t9 [?{outcome=succeeded}]`, "231"},
		{"kilroy", `start -> t1 -> d1 -> exit`, "231"},
		{"kilroy", `start -> t1 -> exit`, ""}, // it is refused
		{"fabro", `on_failure=exit; start -> t1 -> a1 -> exit`, ""},
		{"fabro", `start -> a1 -> h1 -> exit`, ""},
		{"attractor", `start -> t1 -> exit`, ""},
		{"fabro", gate + `start -> t1 -> d1 -> t9; d1 -> t1 [?{outcome=failed}]`, "232"},
		{"kilroy", gate + `start -> t1 -> d1 -> t9; d1 -> t1 [?{outcome=fail}]`, ""},
		{"kilroy", gate + `start -> a1 -> d1 -> t9; d1 -> a1 [?{outcome=redo}]`, "232"},
		{"fabro", gate + `start -> f1 -> t1 -> t2 -> j1 -> t9; f1 -> t3 -> j1`, "233"},
		{"kilroy", gate + `start -> f1 -> t1 -> t2 -> j1 -> t9; f1 -> t3 -> j1`, ""},
		{"kilroy", gate + `start -> f1 -> t9; f1 -> t1`, "233"},
		{"fabro", gate + `start -> f1 -> t1 -> j1 -> t9; f1 -> t3 -> j1; t1 -> a1 [?{outcome=failed}]; a1 -> t1`, "233"},
		{"kilroy", gate + `start -> a1 -> t9; a1 -> t2 [?{x=1}]; a1 -> t3 [?{y=1}]; t2 -> t9; t3 -> t9`, "235"},
		{"kilroy", gate + `d1 [max_retries=2]; start -> t1 -> d1 -> t9`, "234"},
		{"kilroy", gate + `t1 [goal_gate=true]; start -> f1 -> t1 -> j1 -> t9; f1 -> t3 -> j1`, "236"},
		{"kilroy", gate + `start -> t1 -> t9; t1 -> t2 [?{outcome=fail}]; t1 -> t3 [?{outcome=fail && x=1}]; t2 -> t9; t3 -> t9`, "235"},
		{"kilroy", gate + `start -> t1 -> t9; t1 -> t2 [?{outcome=fail && x!=1}]; t1 -> t3 [?{outcome=fail && x=1}]; t2 -> t9; t3 -> t9`, ""},
		{"fabro", gate + `t1 [max_retries=2]; start -> t1 -> t9`, "234"},
		{"fabro", gate + `a1 [max_retries=2]; start -> a1 -> t9`, ""},
		{"kilroy", gate + `t1 [retry_target=t9]; start -> t1 -> t9`, "234"},
		{"kilroy", gate + `start -> t1 -> t9; start -> t2 -> t9`, "235"},
		{"kilroy", gate + `start -> t1 -> j1 -> t9; start -> t2 -> j1`, ""},
		{"fabro", gate + `t1 [max_visits="3"]; start -> t1 -> t9`, "236"},
		{"kilroy", gate + `t1 [max_visits=3]; start -> t1 -> t9`, "236"},
		{"fabro", gate + `start -> t1 -> t9; t1 -> a1 [?{outcome=failed}]`, "237"},
		{"fabro", gate + `t2 [script="echo broken; exit 1"]; start -> t1 -> t9; t1 -> t2 [?{outcome=failed}]`, ""},
		{"kilroy", `start -> t1; t1 -> exit [?{outcome=success}]`, "238"},
		{"kilroy", gate + `start -> t1 -> t9; t1 -> t1 [?{outcome=fail}, loop_restart=true]`, "239"},
		{"kilroy", gate + `start -> t1 -> t9; t1 -> t1 [?{outcome=fail && failure_class=transient_infra}, loop_restart=true]`, ""},
		{"fabro", `t1 [goal_gate=true, retry_target=exit]; start -> t1 -> exit`, "240"},
		{"attractor", gate + `start -> t1 -> t9; start -> t2 -> t9`, "241"},
		{"attractor", gate + `start -> a1; a1 -> t9 [label=Ship]; a1 -> a1 [label=Redo]`, ""},
		{"fabro", gate + `on_failure=exit; start -> t1 -> a1 -> t9; t1 -> t9 [?{outcome=succeeded}]`, "241"},
		{"fabro", gate + `t1 [max_visits=1]; start -> t1 -> t9`, "242"},
		{"kilroy", gate + `t1 [tool_command="echo ok"]; start -> t1 -> t1; t1 -> t9 [?{tool.output=ok}]`, "243"},
		{"kilroy", gate + `t1 [tool_command="printf ok"]; start -> t1 -> t1; t1 -> t9 [?{tool.output=ok}]`, ""},
		{"kilroy", gate + `start -> t1 -> t1; t1 -> t9 [?{ctx.tool_stdout=ok}]`, "244"},
		{"kilroy", gate + `t1 [timeout="5m"]; start -> t1 -> t9`, "245"},
		{"kilroy", gate + `t1 [timeout="300s"]; start -> t1 -> t9`, ""},
	} {
		_, graph := readDot(t, pipelineText(c.runtime, c.body))
		if found := named(t, c.runtime).Check(graph); codesOf(found, diag.Warning, diag.Error) != c.want {
			t.Errorf("%s on %s: got %v, want %q", c.runtime, c.body, found, c.want)
		}
	}
}

type folder map[string]string

func (f folder) Has(name string) bool    { _, has := f[name]; return has }
func (f folder) Read(name string) string { return f[name] }

func TestRecognition(t *testing.T) {
	for _, c := range []struct {
		path, body string
		folders    []stepper.Folder
		want       string
	}{
		{"w.dot", `start -> exit`, nil, "assumed"},
		{"w.FABRO", `start -> exit [?{tool_stdout=ok}]`, nil, "fabro"},
		{"w.fabro", `dip_runtime=kilroy`, nil, "kilroy"},
		{"w.dot", `start -> exit [?{outcome=succeeded}]`, nil, "fabro"},
		{"w.dot", `run [script=make]`, nil, "fabro"},
		{"w.dot", `a1 [max_visits=2]`, nil, "fabro"},
		{"w.dot", `a1 [max_visits=2, llm_model=m]`, nil, "assumed"},
		{"w.dot", `a1 -> exit [?{outcome=failed}]`, nil, "fabro"},
		{"w.dot", `start_node=start; run [script=make]`, nil, "assumed"},
		{"w.dot", `a1 [prompt="Write to $KILROY_STAGE_STATUS_PATH.", max_visits=2]`, nil, "kilroy"},
		{"w.dot", `a1 [prompt="$KILROY_X"]; a1 -> exit [?{outcome=succeeded}]; a1 -> a1 [?{outcome=failed}]`, nil, "fabro"},
		{"w.dot", `a1 [prompt="$KILROY_X"]; a1 -> exit [?{outcome=succeeded}]; a1 -> a1 [?{outcome=fail}]`, nil, "kilroy"},
		{"w.dot", `start -> exit [?{tool_stdout=ok}]`, nil, "tracker"},
		{"w.dot", ``, []stepper.Folder{folder{}, folder{".fabro/project.toml": ""}}, "fabro"},
		{"w.dot", ``, []stepper.Folder{folder{"run.yaml": "version: 1\nllm:\n"}, folder{".fabro/project.toml": ""}}, "kilroy"},
		{"w.dot", ``, []stepper.Folder{folder{"run.yaml": "steps: []\n"}}, "assumed"},
		{"w.dot", ``, []stepper.Folder{folder{"workflow.toml": "_version = 1", "graph.dot": ""}}, "fabro"},
		{"w.dot", ``, []stepper.Folder{folder{"workflow.toml": `name = "w"`, "graph.dot": ""}}, "kilroy"},
	} {
		text := pipelineText("", c.body)
		_, graph := readDot(t, text)
		choice := runtimes.Own(&stepper.Subject{Path: c.path, Language: "dot", Text: text, Workflow: graph.Workflow, Folders: slices.Values(c.folders)})
		got := choice.Runtime.Name
		if choice.Assumed {
			got = "assumed"
		}
		if got != c.want {
			t.Errorf("%s with %s in %v: got %s, want %s", c.path, c.body, c.folders, got, c.want)
		}
	}
}

// FuzzPipeline has each runtime vet a pipeline, and run it if it loads.
func FuzzPipeline(f *testing.F) {
	for _, c := range refusals {
		f.Add(c.body)
	}
	f.Add(`start -> f1 -> t1 -> j1 -> d1 -> exit; f1 -> a1 -> h1 -> j1; d1 -> t1 [?{!x || n >= 2 && y matches "^a" && z contains b}]`)
	f.Add(`retry_target=t1; t1 [goal_gate=true, max_retries=2, max_visits=3]; start -> t1 -> exit; t1 -> t1 [?{outcome=fail}, loop_restart=true]`)
	f.Fuzz(func(t *testing.T, body string) {
		for _, name := range []string{"kilroy", "fabro@current", "fabro@0.224", "attractor"} {
			runtime := named(t, name)
			tree, workflow, found, _ := dot.Read(&diag.File{Name: "w.dot", Text: pipelineText(runtime.Name, body)})
			if found.HasErrors() {
				continue
			}
			graph := ir.NewGraph(workflow)
			found = append(runtime.CheckSyntax(tree), runtime.Validate(graph)...)
			runtime.Check(graph)
			if found.HasErrors() {
				continue
			}
			for _, outcome := range []string{"success", "fail"} {
				scenario := stepper.Scenario{"t1.outcome": {outcome}, "a1.outcome": {outcome}}
				_, _ = stepper.New(graph, runtime).Play(scenario, nil) // it may be too long
			}
		}
	})
}
