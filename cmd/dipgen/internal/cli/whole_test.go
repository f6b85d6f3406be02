package cli

import (
	"strings"
	"testing"
)

func TestFormattingKeepsARouteAndTellsOfAPin(t *testing.T) {
	inProject(t, `
-- w.dip --
workflow W
  start: Fan
  exit: Join

  parallel Fan -> A, B

  agent A
    model: anthropic/opus@latest
    prompt: Go.

  agent B
    prompt: Go.

  fan_in Join <- A, B

  edges
    A -> Join
    B -> Join
    B -> Join  when ctx.outcome = fail
`)
	expectations{
		"fmt w.dip":           {stdout: "  edges\n    B -> Join\n    B -> Join  on fail\n", stderr: `anthropic/opus@latest of "A" is pinned to claude-opus`},
		"fmt --migrate w.dip": {status: exitFindings, stderr: "a run needs it"},
	}.hold(t)
}

func TestNoInputIsPassedOver(t *testing.T) {
	for name, text := range map[string]string{
		"misspelt.dot":  `digraph { begin [shape=Mdaimond]; a [prompt="x"]; begin -> a }`,
		"undirected.gv": `graph { a [tool_command="make"]; a -- b }`,
		"unclosed.dot":  `digraph { a [label="x]; b [prompt=y] }`,
		"bare.fabro":    `digraph { a -> b }`,
		"wide.dot":      strings.Join(strings.Split(`digraph { a [prompt=x] }`, ""), "\x00"),
		"empty.rag":     "",
		"commented.rag": "// graph g {}\n",
	} {
		inProject(t, "-- good.dip --\n"+oneAgent+"-- drawing.dot --\ndigraph { a -> b [label=\"prompt=x\"] } // goal=none\n")
		saveFile(t, name, text)
		if got := invoke("check ."); got.status != exitFindings || !strings.Contains(got.stdout+got.stderr, name) || strings.Contains(got.stdout+got.stderr, "drawing.dot") {
			t.Errorf("%s: %+v", name, got)
		}
	}
}

func TestVerifyTellsOfAChildThatItCannotCheck(t *testing.T) {
	inProject(t, "-- invalid.dip --\nworkflow I\n  start: A\n  exit: Gone\n  agent A\n    prompt: Go.\n")
	saveFile(t, "middle.dip", calling("absent.dip"))
	for _, ref := range []string{"absent.dip", "middle.dip", "invalid.dip", "w.dip"} {
		saveFile(t, "w.dip", calling(ref))
		if got := invoke("verify --Werror w.dip"); got.status != exitFindings || !strings.Contains(got.stdout, "GEN143") || strings.Contains(got.stdout, "no run breaks") {
			t.Errorf("%s: %+v", ref, got)
		}
	}
}

func TestFeedbackAccountsForEveryRow(t *testing.T) {
	inProject(t, "-- w.dip --\n"+oneAgent+`-- some.jsonl --
{"node": "A", "actual_cost": 1}
{"node": "Gone", "actual_cost": 7}
-- other.jsonl --
{"node": "Gone", "actual_cost": 7}
-- foreign.jsonl --
{"node_id": "A", "cost_usd": 1}
`)
	if text := succeed(t, "feedback w.dip some.jsonl"); !strings.Contains(text, "Gone") || !strings.Contains(text, "$7.00") || strings.Contains(text, "0.0%") {
		t.Error(text)
	}
	expectations{
		"feedback w.dip other.jsonl":   {status: exitFindings, stderr: "names no node of w.dip"},
		"feedback w.dip foreign.jsonl": {status: exitFindings, stderr: "has an actual_cost"},
	}.hold(t)
}

func TestCostIncludesChildrenAndStyles(t *testing.T) {
	inProject(t, `
-- own.dip --
workflow Own
  start: A
  exit: A

  agent A
    model: claude-sonnet-4-6
    provider: anthropic
    prompt: Go.
-- styled.dot --
digraph { model_stylesheet="* { llm_model: claude-sonnet-4-6; }"
  start [shape=Mdiamond]; exit [shape=Msquare]; a [prompt="Go."]; start -> a -> exit }
-- unpriced.dip --
`+withPrompt("model: homemade\n    prompt: Go."))
	saveFile(t, "parent.dip", calling("own.dip"))
	saveFile(t, "orphan.dip", calling("absent.dip"))
	saveFile(t, "partly.dip", calling("own.dip", "unpriced.dip"))
	// Three turns of 2,000 tokens in at $3 a million, and 1,000 out at $15.
	for _, name := range []string{"own.dip", "styled.dot", "parent.dip"} {
		expectations{"cost " + name: {stdout: "nothing fails: $0.06\n"}}.hold(t)
	}
	expectations{"cost partly.dip": {stdout: "$0.06+"}}.hold(t)
	for _, line := range []string{"cost orphan.dip", "cost unpriced.dip", "doctor unpriced.dip", "optimize unpriced.dip", "diff own.dip unpriced.dip"} {
		if text := succeed(t, line); strings.Contains(text, "$0.00") || !strings.Contains(text, "unknown") {
			t.Errorf("dipgen %s:\n%s", line, text)
		}
	}
}

func TestDiffEntersChildren(t *testing.T) {
	inProject(t, "-- old/leaf.dip --\n"+oneAgent+"-- new/leaf.dip --\n"+strings.Replace(oneAgent, "Go.", "Delete it all.", 1))
	for _, side := range []string{"old", "new"} {
		saveFile(t, side+"/middle.dip", calling("leaf.dip"))
		saveFile(t, side+"/w.dip", strings.Replace(calling("middle.dip", "middle.dip"), "exit: S0", "exit: S1", 1)+"  edges\n    S0 -> S1\n")
		succeed(t, "pack "+side+"/w.dip")
	}
	for _, line := range []string{"diff old/w.dip new/w.dip", "diff old/w.dipx new/w.dipx", "diff old/w.dipx new/w.dip"} {
		if text := succeed(t, line); strings.Count(text, "Delete it all.") != 1 || !strings.Contains(text, "changed as under") {
			t.Errorf("dipgen %s:\n%s", line, text)
		}
	}
	expectations{"diff --to ascii old/w.dip new/w.dip": {stdout: "its child"}}.hold(t)
	if text := succeed(t, "diff old/w.dip old/w.dipx"); strings.Contains(text, "~") {
		t.Error(text)
	}
}
