package cli

import (
	"os"
	"strings"
	"testing"
)

const skippedGate = `workflow Ship
  start: Check
  exit: Done
  agent Check
    goal_gate: true
    model: claude-haiku-4-5
    prompt: Check it.
  agent Mend
    prompt: Mend it.
  tool Tag
    command: git tag v1
  agent Done
    label: Done
  edges
    Check -> Tag  on success
    Check -> Mend  on fail
    Check -> Done  on retry
    Mend -> Tag
    Tag -> Done
`

func TestVerifyAndTheTestsThatItWrites(t *testing.T) {
	inProject(t, "")
	for name, text := range map[string]string{
		"ship.dip":  skippedGate,
		"quiet.dip": strings.NewReplacer("    Mend -> Tag", "    Mend -> Tag  # dipgen:ignore VER003 agreed", "    Check -> Done  on retry\n", "").Replace(skippedGate),
		"notes.txt": "mine",
		"list.dip":  skippedGate,
		"list.test.json": `{"tests": [{"name": "per visit", "runtime": "0.64", "scenario": {"Check.outcome": ["retry", "fail"]},
			"expect": {"status": "fail", "path_contains": ["Check", "Check", "Mend"]}}]}`,
		"loop.dip": strings.Replace(skippedGate, "Mend -> Tag", "Mend -> Check  loop", 1),
		"loop.test.json": `{"tests": [{"name": "simple rules", "scenario": {"Check.outcome": ["fail", "success"]},
			"expect": {"path_contains": ["Mend", "Check", "Tag"]}}]}`,
		"bad.dip":       skippedGate,
		"bad.test.json": `{"tests": [{"runtime": "0.65"}]}`,
	} {
		saveFile(t, name, text)
	}
	for _, step := range []struct {
		command string
		status  int
		shows   string
	}{
		{"verify ship.dip", 0, "Tag runs, although Check has not passed"},
		{"verify --Werror ship.dip", 1, "error[VER003]"},
		{"verify --Werror quiet.dip", 0, "no findings (runtime tracker"},
		{"verify --max-cost 5 quiet.dip", 1, "more than the limit of $5.00"},
		{"verify --require nonsense ship.dip", 2, "B after A"},
		{"verify --format github ship.dip", 0, "The run: Check fails"},
		{"verify --format sarif ship.dip", 0, `"ruleId": "VER003"`},
		{"verify --to html ship.dip", 0, "<!doctype html>"},
		{"verify --to svg -o ship.dip ship.dip", 1, "is an input"},
		{"verify --emit-tests notes.txt ship.dip", 1, "--force"},
		{"verify --emit-tests ship.test.json ship.dip", 0, ""},
		{"verify --emit-tests ship.test.json ship.dip", 0, ""},
		{"test ship.dip", 0, "PASS  VER003 at line 18"},
		{"test --generate ship.dip", 1, "--force"},
		{"test --generate --force ship.dip", 0, "no run takes Check -> Done"},
		{"test --coverage ship.dip", 0, "4/5 edges covered"},
		{"test list.dip loop.dip", 0, "PASS  per visit"},
		{"test bad.dip", 1, "unknown runtime"},
		{"simulate --runtime current --scenario Check.outcome=retry --scenario Check.outcome=fail ship.dip", 0, `"reason":"gate_unmet"`},
	} {
		got := invoke(step.command)
		if got.status != step.status || !strings.Contains(strings.ToLower(got.stdout+got.stderr), strings.ToLower(step.shows)) {
			t.Errorf("%s exits with %d:\n%.2000s%s", step.command, got.status, got.stdout, got.stderr)
		}
	}
	if notes, _ := os.ReadFile("notes.txt"); string(notes) != "mine" {
		t.Error("a file of the user's was overwritten")
	}
}
