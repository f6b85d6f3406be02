// Package brief lets a test write a workflow and a scenario in one line each.
package brief

import (
	"regexp"
	"strings"

	"dipgen/runtimes/stepper"
)

var (
	layout   = strings.NewReplacer(" | ", "\n  ", " >> ", "\n      ", " > ", "\n    ")
	outcome  = regexp.MustCompile(` on (success|fail|retry)\b`)
	usual    = regexp.MustCompile(`\b[ABCDFZ]\b`)
	declared = regexp.MustCompile(`\b(?:agent|tool|human|conditional|subgraph|parallel|fan_in|manager_loop) (\w+)`)
)

// Dip returns a .dip workflow from A to Z. In nodes, " | " is a line break, and
// " > " and " >> " are ones that are indented further; in edges, " | " is. Each of
// A, B, C, D, F and Z that is named and not declared is an agent. An agent's
// prompt is "Work.", unless it has a label. `on fail` may follow any kind of node.
func Dip(nodes, edges string) string {
	known := map[string]bool{}
	var text strings.Builder
	text.WriteString("workflow W\n  goal: tea\n  start: A\n  exit: Z\n")
	declare := func(item string) {
		if match := declared.FindStringSubmatch(item); match != nil {
			known[match[1]] = true
		}
		if strings.HasPrefix(item, "agent") && !strings.Contains(item, "label:") {
			head, fields, _ := strings.Cut(item+" > ", " > ")
			item = strings.TrimSuffix(head+" > prompt: Work. > "+fields, " > ")
		}
		text.WriteString("  " + layout.Replace(item) + "\n")
	}
	for item := range strings.SplitSeq(nodes, " | ") {
		declare(item)
	}
	for _, id := range usual.FindAllString("A Z "+nodes+" "+edges, -1) {
		if !known[id] {
			declare("agent " + id)
		}
	}
	edges = outcome.ReplaceAllString(edges, " when ctx.outcome = $1")
	return text.String() + "  edges\n    " + strings.ReplaceAll(edges, " | ", "\n    ") + "\n"
}

// Scenario reads "KEY=VALUE|VALUE; KEY=VALUE", with a value for each attempt.
func Scenario(text string) stepper.Scenario {
	scenario := stepper.Scenario{}
	for pair := range strings.SplitSeq(text, "; ") {
		if key, list, isPair := strings.Cut(pair, "="); isPair {
			scenario[key] = strings.Split(list, "|")
		}
	}
	return scenario
}

// Told returns the IDs of a run's nodes, with those of branches and children in
// brackets, and then how the run ended.
func Told(played *stepper.Played) string {
	ending := string(played.Status)
	if played.Status == stepper.StatusFail {
		ending = played.Last().Move.Way.String()
	}
	return path(played.Machine, played.Visits) + " " + ending
}

func path(m *stepper.Machine, visits []stepper.Visit) string {
	var text strings.Builder
	for _, visit := range visits {
		text.WriteString(m.Graph.ID(visit.Node))
		if visit.Branches != nil {
			text.WriteString("(" + path(m, visit.Branches) + ")")
		}
		if visit.Child != nil {
			text.WriteString("(" + path(visit.Child.Machine, visit.Child.Visits) + ")")
		}
	}
	return text.String()
}
