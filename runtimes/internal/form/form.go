// Package form writes a translated workflow in the DOT of a runtime of the
// Attractor family, and reads such a pipeline's settings in neutral terms.
package form

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"dipgen/internal/form/spelling"
	"dipgen/ir"
	"dipgen/ir/dotform"
	"dipgen/runtimes/internal/pipeline"
	"dipgen/runtimes/stepper"
)

// Form is what differs between these runtimes.
type Form struct {
	// Node and Run name the attributes for the settings that the runtime honours,
	// beyond those that all do. A setting that is read but never written has "".
	Node, Run map[string]string
	// Words spells the outcomes whose word is not the stepper's own.
	Words map[stepper.Outcome]string
	// Output is the runtime's key for what a tool prints, and NeutralOutput the neutral one.
	Output, NeutralOutput string
	// Test spells a comparison of a key with a value, or its opposite.
	Test func(test ir.Comparison, negated bool) (text string, sayable bool)
	// BoundsVisits says that the graph takes max_node_visits.
	BoundsVisits bool
	// Finish adds what only this runtime has, once all attributes are given.
	Finish func(w *ir.Workflow)
}

var (
	nodeNames = map[string]string{
		"prompt": "prompt", "reasoning_effort": "reasoning_effort", "fidelity": "fidelity", "timeout": "timeout", "goal_gate": "goal_gate",
		"max_retries": "max_retries", "max_concurrency": "max_parallel", "fallback_retry_target": "retry_target",
		"max_cycles": "manager.max_cycles", "poll_interval": "manager.poll_interval", "stop_condition": "", "subgraph_ref": "stack.child_dotfile", "ref": "stack.child_dotfile",
	}
	runNames = map[string]string{"goal": "goal", "fidelity": "default_fidelity"}
)

// Dialect returns the parts of a dialect that follow from the form.
func (f Form) Dialect() *stepper.Dialect {
	f.Node, f.Run = merged(nodeNames, f.Node), merged(runNames, f.Run)
	return &stepper.Dialect{
		Honours: func(node *ir.Node, setting string) (honours bool) {
			if node == nil {
				_, honours = f.Run[setting]
			} else {
				_, honours = f.Node[setting]
			}
			return honours
		},
		Neutral:      f.neutral,
		NoKeys:       []string{pipeline.SuggestedKey, pipeline.UnfinishedKey},
		Presumes:     presumes,
		Counts:       pipeline.Steers,
		MoreOutcomes: true,
		Fit:          f.fit,
		Spell:        f.spell,
	}
}

func merged(common, own map[string]string) map[string]string {
	all := maps.Clone(common)
	maps.Copy(all, own)
	return all
}

// presumes takes every failure to be a lasting one, as a passing one is retried
// and so is a matter of budgets. It takes an agent to name the next node only if it is told how.
func presumes(node *stepper.Node, key string) bool {
	if key != pipeline.SuggestedKey {
		return key == pipeline.ClassKey || key == pipeline.VariesKey
	}
	agent, isAgent := node.Config.(*ir.AgentConfig)
	return node.Attributes.Value("selection") != "random" && !(isAgent && strings.Contains(agent.Prompt, "suggested_next"))
}

func (f Form) neutral(test ir.Comparison) ir.Comparison {
	switch {
	case test.Variable == stepper.LastResponse && test.Op != "=": // all these runtimes cut it short
		test.Variable = stepper.ResponseStart
	case test.Variable != f.Output:
	case test.Op == "contains" && f.NeutralOutput == stepper.RawStdout && test.Value == strings.TrimSpace(test.Value):
		test.Variable = stepper.ToolStdout
	default:
		test.Variable = f.NeutralOutput
	}
	return test
}

// visitsKey carries a workflow's cap on visits from fit to spell.
const visitsKey = "max_node_visits"

func (f Form) fit(w *ir.Workflow, loops stepper.Loops) {
	if f.BoundsVisits && loops.Count > 0 && loops.Turns > 0 {
		// Each loop may use all its turns on one node, and the visit that reaches the cap does not run.
		w.Extra = append(w.Extra, ir.Attribute{Name: visitsKey, Value: strconv.Itoa(loops.Turns*loops.Count + 2)})
	}
	rename(w)
	for _, node := range w.Nodes {
		switch config := node.Config.(type) {
		case *ir.ParallelConfig:
			for _, target := range config.Targets {
				w.Edges = append(w.Edges, &ir.Edge{From: node.ID, To: target})
			}
		case *ir.FanInConfig:
			for _, source := range config.Sources {
				w.Edges = append(w.Edges, &ir.Edge{From: source, To: node.ID})
			}
		}
	}
	graph := ir.NewGraph(w)
	slices.SortStableFunc(w.Edges, func(a, b *ir.Edge) int { return graph.Vertex(a.From) - graph.Vertex(b.From) })
}

// rename gives every node a plain word for an ID. No other node may have that of a start or an exit.
func rename(w *ir.Workflow) {
	taken, renamed := map[string]bool{}, map[string]string{}
	for _, node := range w.Nodes {
		taken[node.ID] = true
	}
	for _, node := range w.Nodes {
		id := word(node.ID)
		switch lower := strings.ToLower(id); {
		case lower == "start" && node.ID != w.Start, (lower == "exit" || lower == "end") && node.ID != w.Exit:
			id += "_"
		case id == node.ID:
			continue
		}
		for taken[id] {
			id += "_"
		}
		taken[id], renamed[node.ID], node.ID = true, id, id
	}
	w.Name = word(w.Name)
	if len(renamed) == 0 {
		return
	}
	update := func(id *string) { *id = cmp.Or(renamed[*id], *id) }
	for owner, fields := range w.Owners() {
		for _, field := range fields {
			switch value := field.Pointer(owner).(type) {
			case *string:
				if field.NamesNodes {
					update(value)
				}
			case *[]string:
				for i := 0; field.NamesNodes && i < len(*value); i++ {
					update(&(*value)[i])
				}
			}
		}
	}
	for _, edge := range w.Edges {
		update(&edge.From)
		update(&edge.To)
	}
}

func word(id string) string {
	id = strings.Map(func(r rune) rune {
		if spelling.MadeOf(string(r), "_") {
			return r
		}
		return '_'
	}, id)
	if dotform.ID(id) != id || id == "if" {
		return "_" + id
	}
	return id
}

// Set gives an attribute a value, unless that is empty. Numbers and truth values
// get no quotes, since fabro would take them for text.
func Set(list *ir.Attributes, name, value string) {
	if name == "" || value == "" {
		return
	}
	_, notNumber := strconv.Atoi(value)
	isText := slices.Contains([]string{"label", "prompt", "script", "tool_command", "goal", "class"}, name)
	bare := name == "shape" || !isText && (notNumber == nil || value == "true")
	*list = slices.DeleteFunc(*list, func(old ir.Attribute) bool { return old.Name == name })
	*list = append(*list, ir.Attribute{Name: name, Value: value, Quoted: !bare})
}

func (f Form) spell(w *ir.Workflow) {
	setFields(&w.Attributes, f.Run, ir.HeaderFields(), w)
	setFields(&w.Attributes, f.Run, ir.DefaultsFields(), &w.Defaults)
	setKept(&w.Attributes, w.Extra)
	for _, node := range w.Nodes {
		f.spellNode(w, node)
	}
	for _, edge := range w.Edges {
		Set(&edge.Attributes, "condition", f.guard(edge.Condition))
		Set(&edge.Attributes, "label", edge.Label)
		setKept(&edge.Attributes, edge.Extra)
	}
	f.Finish(w)
}

func (f Form) spellNode(w *ir.Workflow, node *ir.Node) {
	list, shape, label := &node.Attributes, dotform.FormOf(node.Kind()).Shape, node.Label
	switch config := node.Config.(type) {
	case *ir.HumanConfig: // the label is the question
		if label == node.ID {
			label = ""
		}
		label = strings.TrimSpace(label + "\n\n" + strings.TrimSpace(config.Prompt))
		config.Prompt = ""
	case *ir.SubgraphConfig:
		shape = dotform.FormOf(ir.ManagerLoop).Shape
	}
	switch node.ID {
	case w.Start:
		shape = dotform.StartShape
	case w.Exit:
		shape = dotform.ExitShape
	}
	Set(list, "shape", shape)
	Set(list, "label", label)
	Set(list, "class", strings.Join(node.Classes, ","))
	setFields(list, f.Node, ir.NodeFields(node.Kind()), node)
	if node.Retry.Policy == "none" {
		Set(list, "max_retries", "0")
	}
	for _, kept := range node.Extra {
		if duration, err := time.ParseDuration(kept.Value); kept.Name == "timeout" && err == nil {
			kept.Value = seconds(duration)
		}
		Set(list, kept.Name, kept.Value)
	}
	if prompt, has := list.Get("prompt"); has { // last, as it is long
		Set(list, prompt.Name, prompt.Value)
	}
}

func setFields(list *ir.Attributes, names map[string]string, fields ir.Fields, owner any) {
	for _, field := range fields {
		switch value := field.Pointer(owner).(type) {
		case *time.Duration:
			if *value > 0 {
				Set(list, names[field.Name], seconds(*value))
			}
		case *map[string]string:
			for _, key := range slices.Sorted(maps.Keys(*value)) {
				Set(list, names[key], (*value)[key])
			}
		default:
			if field.IsSet(owner) {
				Set(list, names[field.Name], field.Text(owner))
			}
		}
	}
}

func setKept(list *ir.Attributes, kept []ir.Attribute) {
	for _, attribute := range kept {
		Set(list, attribute.Name, attribute.Value)
	}
}

// seconds spells a duration in the one unit that all read alike: kilroy takes "5m" for five seconds.
func seconds(duration time.Duration) string {
	return strconv.Itoa(int((duration+time.Second-1)/time.Second)) + "s"
}

func (f Form) guard(condition *ir.Condition) string {
	say := func(test ir.Comparison, negated bool) (string, bool) {
		key := stepper.Key(test.Variable)
		switch {
		case key == stepper.OutcomeKey:
			test.Variable, test.Value = key, cmp.Or(f.Words[stepper.Outcome(test.Value)], test.Value)
		case key == stepper.PreferredLabel:
			test.Variable = key
		case key == stepper.ResponseStart:
			test.Variable = "context." + stepper.LastResponse
		case strings.HasPrefix(key, stepper.RawStdout):
			test.Variable = "context." + f.Output
		default:
			test.Variable = "context." + key
		}
		return f.Test(test, negated)
	}
	condition = stepper.Restrict(condition, func(test ir.Comparison, negated bool) (ir.Predicate, bool) {
		_, sayable := say(test, negated)
		return stepper.Negated(test, negated), sayable
	})
	var tests []string
	for test, negated := range condition.Comparisons() {
		if test.Op == "!=" {
			test.Op, negated = "=", true
		}
		text, _ := say(test, negated)
		tests = append(tests, text)
	}
	return strings.Join(tests, " && ")
}

// Equality spells the one test that all these runtimes have, for a value that needs no quotes.
func Equality(test ir.Comparison, negated bool) (text string, sayable bool) {
	if test.Variable == "context."+stepper.ToolStdout { // the nearest there is, as the output is not trimmed
		test.Variable = "context.tool.output"
	}
	op := "="
	if negated {
		op = "!="
	}
	plain := test.Value != "" && test.Value == strings.TrimSpace(test.Value) && !strings.ContainsAny(test.Value, "=&|<>\"\n")
	return test.Variable + op + test.Value, test.Op == "=" && plain
}

// Holes returns a hole for each match of a pattern, as describe makes it from the match's groups.
func Holes(pattern *regexp.Regexp, text string, describe func(groups []string) stepper.Hole) (holes []stepper.Hole) {
	for _, places := range pattern.FindAllStringSubmatchIndex(text, -1) {
		groups := make([]string, len(places)/2)
		for i := range groups {
			if places[2*i] >= 0 {
				groups[i] = text[places[2*i]:places[2*i+1]]
			}
		}
		hole := describe(groups)
		hole.Start, hole.End = places[0], places[1]
		holes = append(holes, hole)
	}
	return holes
}

// GoalHole is the place of the workflow's goal.
var GoalHole = stepper.Hole{Key: "goal", Known: true}
