package vet

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"dipgen/diag"
	"dipgen/runtimes/internal/pipeline"
	"dipgen/runtimes/stepper"
)

// meaning returns the outcome that a word of any of these runtimes stands for, or "".
func meaning(word string) stepper.Outcome {
	switch strings.ToLower(strings.Trim(word, `="' `)) {
	case "success", "succeeded", "ok":
		return stepper.Success
	case "fail", "failed", "failure", "error":
		return stepper.Fail
	case "partial_success", "partially_succeeded":
		return stepper.Partial
	}
	return ""
}

// OutcomeWords reports the guards that compare the outcome with a word which their node never ends in.
func (c *Checker) OutcomeWords() {
	c.Each(func(node *pipeline.Node) {
		for _, edge := range node.Out {
			for comparison := range edge.Comparisons() {
				if comparison.Variable == stepper.OutcomeKey && (comparison.Op == "=" || comparison.Op == "!=") {
					c.outcomeWord(node, edge, comparison.Op, comparison.Value)
				}
			}
		}
	})
}

func (c *Checker) outcomeWord(node *pipeline.Node, edge *pipeline.Edge, op, word string) {
	verdict, meant := "never true", meaning(word)
	if op == "!=" {
		verdict = "always true"
	}
	switch {
	case meant != "" && c.Runtime.Word(meant) == word, word == string(stepper.Skipped), word == "degraded_success" && node.Invents:
	case meant != "" && !c.Unsure:
		d := WrongWord.At(GuardAt(edge), "outcome%s%s is %s on %s, whose word is %s", op, word, verdict, c.Name, c.Runtime.Word(meant)).
			WithHelp("write outcome%s%s", op, c.Runtime.Word(meant))
		if written := edge.Edge.Attributes.Span("condition"); strings.Count(written.Text(), word) == 1 {
			d = d.WithFix("write "+c.Runtime.Word(meant), diag.Edit{Span: written, NewText: strings.Replace(written.Text(), word, c.Runtime.Word(meant), 1)})
		}
		c.Add(d)
	case op == "!=" || c.Unsure && word != string(stepper.Retry):
	case word == string(stepper.Retry):
		d := WrongWord.At(GuardAt(edge), "outcome=retry is never true: %s tries %q again in place, and it then ends as %s", c.Name, node.ID, c.Runtime.Word(stepper.Fail))
		if failure := c.After(node, stepper.Fail).Sure; len(failure) == 1 && failure[0].To == edge.To || len(failure) == 0 && node.Plain != nil && node.Plain.To == edge.To {
			d.Severity = diag.Hint // the failure leads there too
		}
		c.Add(d.WithHelp("test for outcome=%s", c.Runtime.Word(stepper.Fail)))
	case node.Repeats && c.FailureLimit > 0:
		c.wordAtDiamond(node, edge, word)
	case !node.Invents && node.Role != pipeline.Diamond:
		c.Add(WrongWord.At(GuardAt(edge), "outcome=%s is never true: on %s, %q cannot end in that word", word, c.Name, node.ID).
			WithHelp("have an agent set a context key or a preferred label, and test that"))
	}
}

// wordAtDiamond reports an agent's own word that is turned into a failure before a diamond sees it.
func (c *Checker) wordAtDiamond(diamond *pipeline.Node, edge *pipeline.Edge, word string) {
	for _, arc := range c.Graph.In(diamond.Vertex) {
		if before := &c.Nodes[arc.From]; before.Repeats || before.Invents && len(c.After(before, stepper.Outcome(word)).Possible) > 0 {
			return
		}
	}
	c.Add(BlindDiamond.At(GuardAt(edge), "the diamond %q never sees outcome=%s: %s makes a failure of such a word unless an edge of the agent itself tests for it", diamond.ID, word, c.Name).
		WithHelp("move this edge to the agent"))
}

// BlindDiamonds reports the diamonds whose guards test the outcome, which is their own.
func (c *Checker) BlindDiamonds(report func(at diag.Span, diamond *pipeline.Node) diag.Diagnostic) {
	var found diag.List
	c.Each(func(node *pipeline.Node) {
		if node.Role != pipeline.Diamond {
			return
		}
		differs := func(edge *pipeline.Edge) bool {
			return pipeline.TruthOf(edge.When, c.Runtime.Word(stepper.Success)) != pipeline.TruthOf(edge.When, c.Runtime.Word(stepper.Fail))
		}
		if i := slices.IndexFunc(node.Out, differs); i >= 0 {
			found.Add(report(GuardAt(node.Out[i]), node).WithHelp("move the edges to the node whose outcome they test"))
		}
	})
	c.AddOnce(found)
}

// ForeignKeys reports the guards that read a key of another runtime, or of none.
func (c *Checker) ForeignKeys() {
	c.Each(func(node *pipeline.Node) {
		for _, edge := range node.Out {
			for comparison := range edge.Comparisons() {
				key, meant := comparison.Variable, ""
				if rest, found := strings.CutPrefix(key, "ctx."); found {
					meant = rest
				}
				if key != c.OutputKey && slices.Contains([]string{"tool_stdout", "tool.output", "command.output"}, strings.TrimPrefix(key, "ctx.")) {
					meant = c.OutputKey
				}
				if meant != "" {
					c.Add(WrongKey.At(GuardAt(edge), "%s never sets %s, so it is always empty", c.Name, key).WithHelp("write %s", meant))
				} else if strings.HasPrefix(key, "(") {
					c.Add(WrongKey.At(GuardAt(edge), "%s has no parentheses, and takes %s for the name of a key", c.Name, key).WithHelp("multiply them out: && binds before ||"))
				}
			}
		}
	})
}

// mayEndBare matches the commands that can print without a final line break.
var mayEndBare = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\bprintf\b|\becho -|\btr\b|\bhead -c`) })

// UntrimmedOutput reports the guards that want a tool's whole output to be one
// word, where the tool ends each word with a line break.
func (c *Checker) UntrimmedOutput() {
	c.Each(func(node *pipeline.Node) {
		command := commandOf(node)
		if node.Role != pipeline.Tool || !slices.Contains(node.Keys, c.OutputKey) || !strings.Contains(command, "echo ") || mayEndBare().MatchString(command) {
			return
		}
		for _, edge := range node.Out {
			for comparison := range edge.Comparisons() {
				if comparison.Variable == c.OutputKey && comparison.Op == "=" && comparison.Value != "" && strings.Contains(command, comparison.Value) {
					c.Add(LineBreak.At(GuardAt(edge), "%s=%s is never true: echo ends the output with a line break, which %s keeps", c.OutputKey, comparison.Value, c.Name).
						WithHelp("print it with printf %s", comparison.Value))
				}
			}
		}
	})
}
