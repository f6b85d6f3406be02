package verify

import (
	"regexp/syntax"
	"slices"
	"sync"

	sh "mvdan.cc/sh/v3/syntax"

	"dipgen/internal/shell"
	"dipgen/internal/shell/script"
	"dipgen/ir"
	"dipgen/runtimes/stepper"
)

// maxMarkers is the most markers that are listed for one pattern.
const maxMarkers = 1000

// tool is what is known of a tool node's results. Each part is worked out on first use.
type tool struct {
	*ir.ToolConfig
	parsed  func() *shell.Script // nil if it does not parse, which is lint's to report
	output  func() script.Output
	markers func() []string // nil if they cannot be listed

	values map[toolResult]*value
}

type toolResult struct {
	key     string
	outcome stepper.Outcome
}

func (a *analysis) tool(v int) *tool {
	if a.tools[v] != nil {
		return a.tools[v]
	}
	t := &tool{ToolConfig: a.Nodes[v].Config.(*ir.ToolConfig)}
	t.parsed = sync.OnceValue(func() *shell.Script {
		parsed, _ := shell.Parse(t.Command, sh.LangBash)
		return parsed
	})
	t.output = sync.OnceValue(func() script.Output {
		if t.Command == "" || t.parsed() == nil || script.Interpreter(t.Command) != "" {
			return script.Output{}
		}
		tested := a.testedStdout(v)
		return script.Analyze(t.parsed(), func(text string) bool { return tested[text] != nil })
	})
	t.markers = sync.OnceValue(func() []string { return markersOf(t.MarkerGrep) })
	a.tools[v] = t
	return t
}

// testedStdout finds the values that a node's guards compare stdout with, and
// for each the first edge that does.
func (a *analysis) testedStdout(v int) map[string]*ir.Edge {
	tested := map[string]*ir.Edge{}
	for _, arc := range slices.Backward(a.Graph.Out(v)) {
		for comparison := range arc.Guard().Comparisons() {
			if stepper.Key(comparison.Variable) != stepper.ToolStdout {
				continue
			}
			tested[comparison.Value] = arc.Edge
			for _, item := range stepper.NewTest(comparison).Values {
				tested[item] = arc.Edge
			}
		}
	}
	return tested
}

func (t *tool) written(key string, outcome stepper.Outcome, all *values) *value {
	result := toolResult{key, outcome}
	if t.values == nil {
		t.values = map[toolResult]*value{}
	}
	if t.values[result] == nil {
		t.values[result] = all.any
		if known := t.known(key, outcome); len(known) > 0 {
			t.values[result] = all.oneOf(known...)
		}
	}
	return t.values[result]
}

// known lists the values that the tool can give a key, or returns nil if it could be any.
func (t *tool) known(key string, outcome stepper.Outcome) []string {
	succeeds := outcome == stepper.Success
	declared := slices.DeleteFunc(slices.Clone(t.Outputs), func(output string) bool { return output == "" })
	switch {
	case key == stepper.ToolMarker && t.markers() != nil && succeeds:
		return t.markers()
	case key == stepper.ToolMarker && t.markers() != nil:
		return append([]string{""}, t.markers()...)
	case key == stepper.ToolMarker && succeeds:
		return declared
	case key != stepper.ToolStdout:
		return nil
	case len(declared) > 0 && t.MarkerGrep == "" && succeeds:
		return declared
	case succeeds:
		return t.output().Success
	}
	return t.output().Failure
}

// markersOf lists the markers that a pattern can give: what its first group
// matches or, without one, what all of it does.
func markersOf(pattern string) []string {
	tree, err := syntax.Parse(pattern, syntax.Perl)
	if err != nil {
		return nil
	}
	if group := firstGroup(tree); group != nil {
		tree = group
	}
	markers := slices.DeleteFunc(matches(tree.Simplify()), func(marker string) bool { return marker == "" })
	if len(markers) == 0 {
		return nil
	}
	return markers
}

func firstGroup(tree *syntax.Regexp) *syntax.Regexp {
	if tree.Op == syntax.OpCapture {
		return tree
	}
	for _, part := range tree.Sub {
		if group := firstGroup(part); group != nil {
			return group
		}
	}
	return nil
}

// matches lists the strings that a pattern matches, or returns nil if they are too many.
func matches(tree *syntax.Regexp) []string {
	var found []string
	switch tree.Op {
	case syntax.OpEmptyMatch, syntax.OpBeginLine, syntax.OpEndLine, syntax.OpBeginText, syntax.OpEndText, syntax.OpWordBoundary:
		return []string{""}
	case syntax.OpLiteral:
		if tree.Flags&syntax.FoldCase == 0 {
			return []string{string(tree.Rune)}
		}
	case syntax.OpCharClass:
		for bounds := range slices.Chunk(tree.Rune, 2) {
			for letter := bounds[0]; letter <= bounds[1] && len(found) <= maxMarkers; letter++ {
				found = append(found, string(letter))
			}
		}
	case syntax.OpQuest, syntax.OpAlternate, syntax.OpCapture:
		if tree.Op == syntax.OpQuest {
			found = []string{""}
		}
		for _, part := range tree.Sub {
			more := matches(part)
			if more == nil {
				return nil
			}
			found = append(found, more...)
		}
	case syntax.OpConcat:
		found = []string{""}
		for _, part := range tree.Sub {
			found = concatenations(found, matches(part))
		}
	}
	if len(found) > maxMarkers {
		return nil
	}
	return found
}

func concatenations(heads, tails []string) (joined []string) {
	if len(heads)*len(tails) > maxMarkers {
		return nil
	}
	for _, head := range heads {
		for _, tail := range tails {
			joined = append(joined, head+tail)
		}
	}
	return joined
}
