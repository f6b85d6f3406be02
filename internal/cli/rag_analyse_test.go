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
	inRagFolder(t, map[string]string{"tea.rag": teaGraph})
	status, stdout, stderr := ragRun("simulate --format json tea.rag --scenario taste.route=good")
	const want = `{"event":"pipeline_start","run_id":"sim-0001","workflow":"tea"}
{"event":"node_enter","node":"brew","kind":"model","model":"small","prompt":"Brew."}
{"event":"node_exit","node":"brew","status":"success","duration_ms":0}
{"event":"edge_traverse","from":"brew","to":"taste"}
{"event":"node_enter","node":"taste","kind":"subagent"}
{"event":"context_update","key":"route","value":"good"}
{"event":"node_exit","node":"taste","status":"success","duration_ms":0}
{"event":"pipeline_end","status":"success","nodes_visited":2}
`
	if got := regexp.MustCompile(`,"timestamp":"[^"]+"`).ReplaceAllString(stdout, ""); got != want || status != 0 || stderr != "" {
		t.Errorf("%s%s", got, stderr)
	}
}

func TestSimulateRagScenarios(t *testing.T) {
	inRagFolder(t, map[string]string{"tea.rag": teaGraph})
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
		{"--runtime current", exitUsage, "--scenario alone"},
		{"--all-paths", exitUsage, "--scenario alone"},
	} {
		status, stdout, stderr := ragRun("simulate tea.rag " + test.flags)
		if status != test.status || !strings.Contains(stderr, test.want) || (stdout == "") == (status == exitOK) {
			t.Errorf("%s: status %d\n%s", test.flags, status, stderr)
		}
	}
	if _, stdout, stderr := ragRun("simulate --format dot tea.rag"); !strings.Contains(stdout, "digraph") {
		t.Error(stdout, stderr)
	}
}

func TestDiffRag(t *testing.T) {
	inRagFolder(t, map[string]string{
		"a.rag": teaGraph, "b.rag": strings.Replace(teaGraph, "steering {}", `steering { human allow ["pause"] }`, 1),
		"broken.rag": "graph tea {}", "other.dip": "workflow W\n  start: A\n  exit: A\n  agent A\n    prompt: Go.\n",
	})
	for flags, want := range map[string]string{
		"":              "~ node taste\n    steering: { parent allow [], human allow [], delivery safe_boundary } -> { parent allow [], human allow [pause],",
		"--format json": `"field": "steering"`,
		"--to mermaid":  "changed",
	} {
		if status, stdout, stderr := ragRun("diff a.rag b.rag " + flags); status != exitOK || !strings.Contains(stdout, want) {
			t.Errorf("%s%s", stdout, stderr)
		}
	}
	for _, name := range []string{"broken.rag", "other.dip"} {
		if status, stdout, _ := ragRun("diff a.rag " + name); status != exitFindings || stdout != "" {
			t.Errorf("%s is compared: %s", name, stdout)
		}
	}
}
