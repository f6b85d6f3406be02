package model

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"dipgen/internal/shell"
	"dipgen/internal/shell/script"
	"dipgen/ir"
	"dipgen/passes/verify/trace"
	"dipgen/runtimes/stepper"
)

// Tool is what is known of a tool node's results.
type Tool struct {
	*ir.ToolConfig
	// Script is nil if the command is no shell script, or does not parse.
	Script *shell.Script
	Output script.Output
	// Tested has the values that the node's guards compare stdout with, and for
	// each the first route that does.
	Tested map[string]*stepper.Route

	values   *values
	markers  *markerPattern // nil if it has none
	success  []Result
	failure  []Result
	accident []Result // failures that take a killed process
	unions   map[toolKey]*value
}

// Result is what one execution of a tool leaves behind.
type Result struct {
	Stdout, Marker script.Text
	Example        string // of Stdout
	// Unlikely says that it takes an accident, such as a killed process.
	Unlikely bool
	Cause    syntax.Node // the command that failed, if that is known
}

type toolKey struct {
	key      string
	succeeds bool
}

// Tool returns what is known of a node whose work is a tool's.
func (m *Model) Tool(v int) *Tool {
	if m.tools[v] != nil {
		return m.tools[v]
	}
	node := &m.Nodes[v]
	config, ok := node.Config.(*ir.ToolConfig)
	if !ok {
		config = &ir.ToolConfig{}
	}
	t := &Tool{ToolConfig: config, Output: script.UnknownOutput(), Tested: testedStdout(node), values: m.values}
	if language := node.Attributes.Value("language"); t.Command != "" && script.Interpreter(t.Command) == "" && (language == "" || language == "shell") {
		t.Script, _ = shell.Parse(t.Command, syntax.LangBash) // a syntax error is lint's to report
	}
	if t.Script != nil {
		t.Output = script.Analyze(t.Script, func(text string) bool { return t.Tested[text] != nil })
	}
	if slices.Contains(node.Sets, stepper.ToolMarker) {
		t.markers = compileMarkers(t.MarkerGrep)
	}
	t.listResults()
	m.tools[v] = t
	return t
}

func testedStdout(node *stepper.Node) map[string]*stepper.Route {
	if !slices.Contains(node.Keys, stepper.ToolStdout) {
		return nil
	}
	tested := map[string]*stepper.Route{}
	for _, route := range slices.Backward(node.Routes) {
		for comparison := range (&ir.Condition{Predicate: route.When}).Comparisons() {
			if comparison.Variable != stepper.ToolStdout {
				continue
			}
			tested[comparison.Value] = route
			for _, item := range stepper.NewTest(comparison).Values {
				tested[item] = route
			}
		}
	}
	return tested
}

func (t *Tool) listResults() {
	printed := t.Output.Success
	if declared := t.declared(); len(declared) > 0 && t.markers == nil && len(printed) > 0 {
		printed = declared
	}
	var cutOff []Result
	for _, text := range printed {
		marked, unmarked := t.results(text)
		t.success, t.failure = append(t.success, marked...), append(t.failure, unmarked...)
		if tail, long := text.AfterLongOutput(); long && tail != text {
			marked, _ = t.results(tail)
			cutOff = append(cutOff, marked...)
		}
	}
	t.success = append(t.success, unlikely(cutOff)...)
	for _, crash := range t.Output.Crashes {
		marked, unmarked := t.results(crash.Text)
		for _, result := range append(unmarked, marked...) {
			result.Cause = crash.Command
			t.failure = append(t.failure, result)
		}
	}
	for _, text := range t.Output.Failure {
		marked, unmarked := t.results(text)
		t.accident = append(append(t.accident, unmarked...), marked...)
	}
	t.accident = unlikely(t.accident)
}

func unlikely(results []Result) []Result {
	for i := range results {
		results[i].Unlikely = true
	}
	return results
}

// declared returns the tool's `outputs`.
func (t *Tool) declared() (texts []script.Text) {
	for _, output := range t.Outputs {
		if output != "" {
			texts = append(texts, script.Text(output))
		}
	}
	return texts
}

// results lists what can come of printing a text. The unmarked ones fail the tool,
// since its marker_grep finds nothing in them.
func (t *Tool) results(text script.Text) (marked, unmarked []Result) {
	text = text.TrimRight()
	example := strings.TrimSpace(text.Fill("…"))
	if text.Known() {
		example = string(text)
	} else if text.Fill("") == "" {
		example = trace.AnythingElse
	}
	if t.markers == nil {
		return []Result{{Stdout: text, Example: example}}, nil
	}
	// Another program's output is taken to end in a line break.
	pieces := text.Pieces()
	if marker := t.markers.find(pieces[len(pieces)-1]); marker != "" {
		return []Result{{Stdout: text, Marker: script.Text(marker), Example: text.Fill("…\n")}}, nil
	}
	unmarked = []Result{{Stdout: text, Example: example}}
	if text.Known() {
		return nil, unmarked
	}
	declared := t.declared()
	for _, form := range t.markers.forms {
		if !form.marker.Known() && len(declared) > 0 {
			continue
		}
		result := Result{Stdout: text, Marker: form.marker, Example: form.example}
		if text.Fill("") == "" {
			result.Stdout = script.Unknown.Then(form.line).Then(script.Unknown)
		} else if !text.Matches(form.example) {
			result.Example = text.Fill("\n" + form.example + "\n")
		}
		marked = append(marked, result)
	}
	for _, marker := range declared {
		if slices.ContainsFunc(t.markers.forms, func(form match) bool { return !form.marker.Known() && form.marker.Matches(string(marker)) }) {
			marked = append(marked, Result{Stdout: text, Marker: marker, Example: string(marker)})
		}
	}
	return t.preferWhole(text, marked), unmarked
}

// preferWhole narrows the results of a one-line text such as `size-…`. If it can be
// a marker's line as it stands, its gap is not taken to hide further lines.
func (t *Tool) preferWhole(text script.Text, results []Result) []Result {
	if text.Fill("") == "" {
		return results
	}
	whole := slices.DeleteFunc(slices.Clone(results), func(result Result) bool { return strings.Contains(result.Example, "\n") })
	if len(whole) == 0 {
		return results
	}
	return whole
}

// AlwaysFails reports whether the tool cannot succeed.
func (t *Tool) AlwaysFails() bool { return len(t.success) == 0 }

// LikelyToFail reports whether the tool can fail without being killed.
func (t *Tool) LikelyToFail() bool { return len(t.failure) > 0 || t.RouteRequired }

// Results lists what the tool can leave behind with an outcome, the likely ones first.
func (t *Tool) Results(outcome stepper.Outcome) []Result {
	if outcome == stepper.Success && !t.AlwaysFails() {
		return t.success
	}
	if t.RouteRequired { // it also fails by printing no route
		return slices.Concat(t.failure, t.success, t.accident)
	}
	return slices.Concat(t.failure, t.accident)
}

// MarkerIn returns the marker that the runtime finds in some output.
func (t *Tool) MarkerIn(stdout string) string {
	if t.markers == nil {
		return ""
	}
	return t.markers.find(stdout)
}

// valueOf returns what one result gives stdout or the marker.
func (t *Tool) valueOf(result Result, key string) *value {
	if key == stepper.ToolMarker {
		return t.values.matching(result.Marker, t.MarkerIn(result.Example))
	}
	return t.values.matching(result.Stdout, result.Example)
}

// written returns all that the tool can give stdout or the marker.
func (t *Tool) written(key string, outcome stepper.Outcome) *value {
	which := toolKey{key, outcome == stepper.Success}
	if t.unions[which] != nil {
		return t.unions[which]
	}
	var parts []part
	seen := map[script.Text]bool{}
	for _, result := range t.Results(outcome) {
		text := result.Stdout
		if key == stepper.ToolMarker {
			text = result.Marker
		}
		if !seen[text] {
			seen[text], parts = true, append(parts, part{t.valueOf(result, key), result.Unlikely})
		}
	}
	if t.unions == nil {
		t.unions = map[toolKey]*value{}
	}
	t.unions[which] = t.values.unionOf(parts)
	return t.unions[which]
}
