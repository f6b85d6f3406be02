package driver

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"dipgen/backends/dip"
	"dipgen/internal/dump"
	"dipgen/passes/compare"
	"dipgen/passes/load"
)

// formatsFaithfully checks that whatever is read without a warning formats to
// text that means the same, keeps each comment, and formats to itself.
func formatsFaithfully(t *testing.T, text []byte, migrate bool) {
	u := OpenBytes(load.Disk{}, "random.dip", text, "dip")
	if len(u.Diagnostics) > 0 {
		return
	}
	once, found := Format(u, migrate)
	if migrate && found.HasErrors() && strings.Contains(found.Errors()[0].Message, "format 2 does not allow") {
		return
	} else if found.HasErrors() {
		t.Fatalf("%q cannot be formatted: %s", text, dump.Diagnostics(found))
	}
	want, _ := dip.PinModels(u.Workflow, nil)
	if migrate {
		want, _ = dip.Migrate(want)
	}
	twice, read := formatText(t, once, migrate)
	if differences := compare.Workflows(want, read); len(differences) > 0 {
		t.Fatalf("%q formats to %q: %q", text, once, differences)
	}
	if string(once) != string(twice) {
		t.Fatalf("%q formats to %q, and then to %q", text, once, twice)
	}
	for _, comment := range u.Comments {
		if !strings.Contains(string(once), comment.Text()) {
			t.Fatalf("%q formats to %q, without %q", text, once, comment.Text())
		}
	}
}

func FuzzFormat(f *testing.F) {
	seeds, _ := filepath.Glob("../golden/*/*.dip")
	for _, seed := range seeds {
		text, _ := os.ReadFile(seed)
		f.Add(text, false)
	}
	for seed := range uint64(50) {
		f.Add(typedWorkflow(seed), seed%2 == 0)
	}
	f.Fuzz(formatsFaithfully)
}

func TestFormatOfCarelessTyping(t *testing.T) {
	for seed := range uint64(5000) {
		formatsFaithfully(t, typedWorkflow(seed), seed%2 == 0)
	}
}

// typedWorkflow is a few statements with odd characters in place of each %.
// Unlike the printer, it makes every spelling that the reader takes.
func typedWorkflow(seed uint64) []byte {
	statements := []string{
		"goal: %", "goal:\n  %\n  %", "requires: %", "start: %", "exit:\n  %", "# %", "",
		"inputs\n  a: %", "inputs\n  b: text%\n    default: %\n    min: %", "inputs\n  c: enum\n    options: %",
		"vars\n  a-b: %", "vars\n  c:\n    %\n    %", "defaults\n  model: %", "defaults\n  # %\n  max_retries: 0%",
		"agent %\n  label: %", "agent A\n  prompt: %", "agent A\n  prompt:\n    %\n   %\n    %", "agent A\n  class: %", "agent A\n  reads:\n    %\n    %",
		"agent A\n  params: %", "agent A\n  params:\n    k: %\n    %: v", "agent A\n  writable_paths: %", "tool A\n  marker_grep: %\n  command_file: %",
		"manager_loop M\n  stop_condition: %", "manager_loop M\n  stop_condition:\n    %\n    %", "manager_loop M\n  steer_context: k=%, %=v",
		"parallel P -> A, %", "parallel P\n  branch: %\n    model: %", "fan_in F <- %\n  params:%",
		"stylesheet: %", "stylesheet:\n  %\n    k: %\n  %", "stylesheet:\n  *\n    %: v",
		"edges\n  A -> B when %", "edges\n  A -> B when % = %", "edges\n  A -> B when ctx.outcome = %", "edges\n  % -> %", "edges\n  P -> A %",
		"edges\n  A -> B label: % choice: %", "edges\n  # %\n  else -> %",
	}
	pieces := []string{"a", "a", "b1", " ", " ", "\t", "\u00a0", "\f", "é", `"`, `"`, "'", `\`, "#", " # c", ":", ",", "=", "(", "-", ".", "*", "loop", "label", "else", "not ", " and ", `"x"`, "'y'"}
	random := rand.New(rand.NewPCG(seed, 0))
	text := "workflow W\n"
	for range 1 + random.IntN(3) {
		text += "  " + strings.ReplaceAll(statements[random.IntN(len(statements))], "\n", "\n  ") + "\n"
	}
	for strings.Contains(text, "%") {
		filling := ""
		for range random.IntN(5) {
			filling += pieces[random.IntN(len(pieces))]
		}
		text = strings.Replace(text, "%", filling, 1)
	}
	return []byte(text)
}
