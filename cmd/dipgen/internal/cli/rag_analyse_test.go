package cli

import (
	"regexp"
	"strings"
	"testing"
)

const teaGraph = `graph tea { start brew
	node brew { model "small" prompt "Brew." next taste }
	node taste { kind subagent agent "taster" steering {} routes { weak -> brew good -> END } } }`

func TestSimulateRagEvents(t *testing.T) {
	inProject(t, "-- tea.rag --\n"+teaGraph)
	got := invoke("simulate --format json tea.rag --scenario taste.route=good")
	const want = `{"event":"pipeline_start","run_id":"sim-0001","workflow":"tea"}
{"event":"node_enter","node":"brew","kind":"model","model":"small","prompt":"Brew."}
{"event":"node_exit","node":"brew","status":"success","duration_ms":0}
{"event":"edge_traverse","from":"brew","to":"taste"}
{"event":"node_enter","node":"taste","kind":"subagent"}
{"event":"context_update","key":"route","value":"good"}
{"event":"node_exit","node":"taste","status":"success","duration_ms":0}
{"event":"pipeline_end","status":"success","nodes_visited":2}
`
	if events := regexp.MustCompile(`,"timestamp":"[^"]+"`).ReplaceAllString(got.stdout, ""); events != want || got.status != 0 || got.stderr != "" {
		t.Errorf("%s%s", events, got.stderr)
	}
}

func TestSimulateRagScenarios(t *testing.T) {
	inProject(t, "-- tea.rag --\n"+teaGraph)
	for _, test := range []struct {
		flags  string
		status int
		want   string
	}{
		{"", exitOK, "path: brew → taste → brew → taste\n"},
		{"--scenario taste.route=weak,weak --scenario taste.route=good", exitOK, "path: brew → taste → brew → taste → brew → taste\n"},
		{"--scenario taste.route=weak", exitFindings, "simulation error: simulation exceeded 500 steps"},
		{"--scenario taste.route=odd", exitFindings, `"odd" is none of weak, good`},
		{"--scenario brew.route=good", exitUsage, `"brew.route" is not NODE.route`},
		{"--scenario taste=good", exitUsage, `"taste" is not NODE.route`},
		{"--runtime tracker", exitFindings, "tracker does not run .rag files"},
		{"--all-paths", exitUsage, "--scenario alone"},
	} {
		got := invoke("simulate tea.rag " + test.flags)
		if got.status != test.status || !strings.Contains(got.stderr, test.want) || (got.stdout == "") == (got.status == exitOK) {
			t.Errorf("%s: status %d\n%s", test.flags, got.status, got.stderr)
		}
	}
	if got := invoke("simulate --format dot tea.rag"); !strings.Contains(got.stdout, "digraph") {
		t.Error(got.stdout, got.stderr)
	}
}

func TestDiffRag(t *testing.T) {
	inProject(t, `-- a.rag --
`+teaGraph+`
-- b.rag --
`+strings.Replace(teaGraph, "steering {}", `steering { human allow ["pause"] }`, 1)+`
-- broken.rag --
graph tea {}
-- other.dip --
workflow W
  start: A
  exit: A
  agent A
    prompt: Go.
`)
	for flags, want := range map[string]string{
		"":              "~ node taste\n        steering: { parent allow [], human allow [], delivery safe_boundary } -> { parent allow [], human allow [pause],",
		"--format json": `"field": "steering"`,
		"--to mermaid":  "changed",
	} {
		if got := invoke("diff a.rag b.rag " + flags); got.status != exitOK || !strings.Contains(got.stdout, want) {
			t.Errorf("%s%s", got.stdout, got.stderr)
		}
	}
	for _, name := range []string{"broken.rag", "other.dip"} {
		if got := invoke("diff a.rag " + name); got.status != exitFindings || got.stdout != "" {
			t.Errorf("%s is compared: %s", name, got.stdout)
		}
	}
}
