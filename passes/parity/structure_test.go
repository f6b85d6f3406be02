package parity

import (
	"strings"
	"testing"

	"dipgen/diag"
	"dipgen/lower"
)

const pipeline = `digraph Tea {
  graph [goal="Make tea", max_restarts=3]
  start [shape=Mdiamond]; exit [shape=Msquare]
  boil [prompt="Boil  the\nwater.", max_retries=2]
  start -> boil
  boil -> exit [condition="outcome=success", label=hot]
}`

const workflow = `workflow Tea
  goal: "Make tea"
  start: start
  exit: exit
  defaults
    max_restarts: 3
  agent start
    label: start
  agent exit
    label: exit
  agent boil
    max_retries: 2
    prompt: Boil the water.
  edges
    start -> boil
    boil -> exit on success label: hot
`

func TestVerdictAndNotes(t *testing.T) {
	side := func(language *lower.Language, text string) Side {
		return Side{Workflow: language.Read(&diag.File{Text: text}).Workflow}
	}
	for _, c := range []struct {
		old, edited, kinds string
		notes              int
	}{
		{"", "", "", 0},
		{"start: start", "start: boil", "start_mismatch", 0},
		{"exit: exit", "exit: boil", "exit_mismatch", 0},
		{"agent exit", "agent end", "node_extra node_missing", 0},
		{"agent exit", "human exit", "kind_mismatch", 0},
		{"on success", "on fail", "edge_extra edge_missing", 0},
		{"the water", "the milk", "config_mismatch", 0},
		{"max_retries: 2", "tool_access: none", "config_mismatch", 1},
		{"max_restarts: 3", "max_restarts: 4", "defaults_mismatch", 0},
		{"Make tea", "Make coffee", "", 1},
		{"label: hot", "label: warm loop", "", 2},
	} {
		report := Check(side(lower.Dot, pipeline), side(lower.Dip, strings.Replace(workflow, c.old, c.edited, 1)))
		var kinds []string
		for _, difference := range report.Differences {
			kinds = append(kinds, difference.Kind)
		}
		if strings.Join(kinds, " ") != c.kinds || len(report.Notes) != c.notes {
			t.Errorf("with %q: %+v", c.edited, report)
		}
	}
}
