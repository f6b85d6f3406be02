package kilroy

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"dipgen/ast"
	"dipgen/diag"
	"dipgen/ir"
	"dipgen/runtimes/internal/pipeline"
	"dipgen/runtimes/internal/vet"
	"dipgen/runtimes/stepper"
)

var subset = sync.OnceValue(func() vet.Subset {
	return vet.Subset{
		Name: "kilroy", NumberedNodes: true, TrailingComma: true,
		Bare:        regexp.MustCompile(`^([A-Za-z_]\w*|\d+(\.\d+[A-Za-z]*|[A-Za-z]+|[-:/\s]|$)|\d+_\w*|[-.:/\s])+$`),
		BareOutside: regexp.MustCompile(`^-?([A-Za-z_]\w*|\d+(\.\d+)?[A-Za-z]*)$`),
	}
})

func checkSyntax(file *ast.DotFile) diag.List { return subset().Check(file) }

// validate finds all that kilroy's validator refuses.
func validate(c *vet.Checker) {
	c.Start()
	c.Exits(func(node *pipeline.Node) bool { return node.Exit }, true)
	c.Declared(diag.Error, "and kilroy refuses that")
	c.Reachable(diag.Error)
	c.Guards(`a condition is written "outcome=success && context.KEY!=VALUE"`)
	c.Stylesheet()
	checkModelIDs(c)
	c.PlainEdges(func(node *pipeline.Node) bool { return needsNoPlainEdge(c, node) })
	c.Each(func(node *pipeline.Node) {
		if !node.Implicit {
			checkNeeds(c, node)
			checkExitEdges(c, node)
		}
		if node.Shape() == regionSplit {
			checkRegion(c, node)
		}
	})
	checkProviders(c)
}

func needsNoPlainEdge(c *vet.Checker, node *pipeline.Node) bool {
	if node.IsStart || node.Exit || !slices.ContainsFunc(node.Out, func(edge *pipeline.Edge) bool { return !c.Nodes[edge.To].Exit }) {
		return true
	}
	equal, unequal := map[string]bool{}, map[string]bool{} // kilroy compares the texts
	for _, edge := range node.Out {
		for prefix, words := range map[string]map[string]bool{"outcome!=": unequal, "outcome=": equal, "outcome =": equal} {
			if word, found := strings.CutPrefix(edge.Guard(), prefix); found {
				words[strings.TrimSpace(word)] = true
			}
		}
	}
	for word := range equal {
		if unequal[word] {
			return true
		}
	}
	return false
}

var mixedStatus = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)status["']?\s*:\s*["']?(success|fail|retry|skipped|partial_success)["']?[^}]{0,80}["']?outcome["']?\s*:`)
})

func checkNeeds(c *vet.Checker, node *pipeline.Node) {
	own := node.Attributes
	kind := strings.TrimSpace(own.Value("type"))
	if isTool := kind == "tool" || kind == "" && node.Shape() == "parallelogram"; isTool && strings.TrimSpace(own.Value("tool_command")) == "" {
		c.Add(vet.Lacking.At(node.Source.Span, "the tool %q has no tool_command", node.ID).WithHelp("kilroy reads neither command nor script"))
	}
	if own.Value("prompt_file") != "" && own.Value("prompt", "llm_prompt") != "" {
		c.Add(vet.BadAttribute.At(vet.At(node, "prompt_file"), "%q has both a prompt and a prompt_file", node.ID).WithHelp("remove one of them"))
	}
	if prompt := node.Prompt(); node.Shape() == "box" && strings.Contains(strings.ToLower(prompt), "outcome") && mixedStatus().MatchString(prompt) {
		c.Add(vet.BadAttribute.At(vet.At(node, "prompt"), `the prompt of %q asks for JSON with both "status" and "outcome", which kilroy refuses`, node.ID).
			WithHelp(`kilroy reads only "status"; put the word that the edges test there`))
	}
}

func checkProviders(c *vet.Checker) {
	var found diag.List
	c.Each(func(node *pipeline.Node) {
		if node.Shape() == "box" && !node.Implicit && c.Sheet.Problem == "" && strings.TrimSpace(setting(c.Pipeline, node, "llm_provider")) == "" {
			found.Add(vet.Lacking.At(node.Source.Span, "%q has no llm_provider, which kilroy requires of every box", node.ID).
				WithHelp(`set it on the node, or for all with model_stylesheet="* { llm_provider: anthropic; }"`))
		}
	})
	c.AddOnce(found)
}

// needsCondition reports whether an edge leads to an exit, without a condition, from a node that can fail.
func needsCondition(c *vet.Checker, edge *pipeline.Edge) bool {
	node := &c.Nodes[edge.From]
	cannotFail := node.IsStart || slices.Contains([]string{"diamond", loopBegin, loopEnd, regionSplit, regionJoin}, node.Shape())
	return c.Nodes[edge.To].Exit && edge.When == nil && !cannotFail
}

func checkExitEdges(c *vet.Checker, node *pipeline.Node) {
	for _, edge := range node.Out {
		if !c.Nodes[edge.To].Exit {
			continue
		}
		if needsCondition(c, edge) {
			c.Add(vet.BadExitEdge.At(edge.Edge.Source.Span, "kilroy wants a condition on %s, since %q can fail", vet.Arrow(edge), node.ID).
				WithHelp(`add condition="outcome=success", and give the failure an edge of its own`))
		}
		for _, clause := range pipeline.Clauses(edge.Guard()) {
			word := stepper.Outcome(outcomeWord(strings.Trim(clause.Value, `"'`)))
			if node.Gate && clause.Key == stepper.OutcomeKey && clause.Op == "=" && !strings.Contains(clause.Text, "==") &&
				word != "" && word != stepper.Success && word != stepper.Partial {
				c.Add(vet.BadExitEdge.At(vet.GuardAt(edge), "the goal gate %q leads to an exit on the outcome %s, which does not meet it", node.ID, word).
					WithHelp("kilroy allows only success and partial_success there"))
			}
		}
	}
}

func checkRegion(c *vet.Checker, split *pipeline.Node) {
	if len(split.Out) < 2 {
		c.Add(vet.BadRegion.At(split.Source.Span, "the pentagon %q needs at least two edges", split.ID))
	}
	if split.Join == stepper.None {
		c.Add(vet.BadRegion.At(vet.At(split, "concurrent_id"), "no cylinder has the concurrent_id of %q", split.ID).WithHelp("give both the same concurrent_id"))
		return
	}
	seen := map[int]bool{split.Vertex: true, split.Join: true}
	for pending := slices.Clone(c.Written()[split.Vertex]); len(pending) > 0; pending = pending[1:] {
		if inner := &c.Nodes[pending[0]]; !seen[inner.Vertex] {
			seen[inner.Vertex], pending = true, append(pending, c.Written()[inner.Vertex]...)
			if slices.Contains([]string{regionSplit, loopBegin, loopEnd}, inner.Shape()) {
				c.Add(vet.BadRegion.At(inner.Source.Span, "the %s %q lies within the concurrent region of %q", inner.Shape(), inner.ID, split.ID))
			}
		}
	}
}

// checkModelIDs reports the models of kilroy's own catalogue that are spelt as their maker spells them.
func checkModelIDs(c *vet.Checker) {
	dotted := []string{
		"claude-3.5-haiku", "claude-3.5-sonnet", "claude-3.7-sonnet", "claude-haiku-4.5",
		"claude-opus-4.1", "claude-opus-4.5", "claude-opus-4.6", "claude-sonnet-4.5", "claude-sonnet-4.6",
	}
	var found diag.List
	for _, rule := range c.Sheet.Rules {
		model := rule.Properties["llm_model"]
		i := slices.IndexFunc(dotted, func(id string) bool {
			return strings.EqualFold(strings.ReplaceAll(id, ".", "-"), strings.TrimPrefix(model, "anthropic/"))
		})
		if i >= 0 && strings.EqualFold(rule.Properties["llm_provider"], "anthropic") {
			found.Add(vet.BadStylesheet.At(styleAt(c.Graph.Workflow, rule), "kilroy refuses the model ID %s", model).WithHelp("write %s", dotted[i]))
		}
	}
	c.AddOnce(found)
}

func styleAt(w *ir.Workflow, rule ir.StyleRule) diag.Span {
	if i := slices.IndexFunc(w.Stylesheet, func(other ir.StyleRule) bool { return other.Selector == rule.Selector }); i >= 0 {
		return w.Stylesheet[i].Span
	}
	return w.Attributes.Span("model_stylesheet")
}
