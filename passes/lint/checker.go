package lint

import (
	"fmt"
	"iter"
	"strconv"
	"strings"
	"sync"

	"dipgen/diag"
	"dipgen/internal/suggest"
	"dipgen/ir"
	"dipgen/passes/routes"
)

const (
	// A rule reports this many findings, and one more for each node and edge.
	// That keeps the output linear where a rule pairs one thing with another.
	baseFindings = 1000
	// A search for the nearest name reads every name, so a rule gets only a few.
	maxSuggestions = 20
	// Longer names are cut short, since one name may be in many messages.
	maxQuoted = 200
)

// checker is one run of the rules: their input, what they share, and the findings.
type checker struct {
	Environment
	workflow *ir.Workflow
	graph    *ir.Graph

	forward    func() *routes.Forward
	commands   func() []command
	boundaries func() []boundary

	found       diag.List
	rule        *rule
	advice      string // the rule's Fix, in the style of other help
	room        int    // for findings of this rule
	leftOut     int
	suggestions int
}

func newChecker(graph *ir.Graph, environment Environment) *checker {
	c := &checker{Environment: environment, workflow: graph.Workflow, graph: graph}
	c.forward = sync.OnceValue(func() *routes.Forward { return routes.NewForward(graph) })
	c.commands = sync.OnceValue(c.parseCommands)
	c.boundaries = sync.OnceValue(c.walkBoundaries)
	return c
}

func (c *checker) run(rule *rule) {
	c.rule, c.leftOut, c.suggestions = rule, 0, maxSuggestions
	c.advice = strings.ToLower(rule.Fix[:1]) + strings.TrimSuffix(rule.Fix[1:], ".")
	c.room = baseFindings + len(c.workflow.Nodes) + len(c.workflow.Edges)
	rule.check(c)
	if c.leftOut > 0 {
		note := rule.At(c.workflow.Source.Span, "%d more findings of %s are left out", c.leftOut, rule.Code)
		c.found.Add(note.WithHelp("mend those shown, and check again"))
	}
}

// finding is a diagnostic that its rule may still add to.
type finding diag.Diagnostic

// report adds a finding of the running rule, with the rule's Fix as its help.
// The result is valid until the next call.
func (c *checker) report(span diag.Span, format string, args ...any) *finding {
	if c.room == 0 {
		c.leftOut++
		return &finding{}
	}
	c.room--
	c.found.Add(c.rule.At(span.Or(c.workflow.Source.Span), format, args...))
	last := (*finding)(&c.found[len(c.found)-1])
	last.Help = c.advice
	return last
}

func (f *finding) help(format string, args ...any) *finding {
	f.Help = fmt.Sprintf(format, args...)
	return f
}

func (f *finding) helpIf(applies bool, help string) *finding {
	if applies {
		f.Help = help
	}
	return f
}

func (f *finding) related(span diag.Span, message string) *finding {
	if span.Located() {
		f.Related = append(f.Related, diag.Related{Span: span, Message: message})
	}
	return f
}

// fix attaches an edit that is certain to be what the author wants.
func (c *checker) fix(f *finding, title string, edit diag.Edit) {
	if c.DipSource && edit.Span.Located() {
		f.Fix = &diag.Fix{Title: title, Edits: []diag.Edit{edit}}
	}
}

// suggest makes the nearest of some names the help, if any is near.
func (c *checker) suggest(f *finding, word string, names func() []string) {
	if c.suggestions == 0 {
		return
	}
	c.suggestions--
	if near := suggest.Nearest(word, names()); near != "" && near != word {
		f.help("did you mean %s?", quote(near))
	}
}

func (c *checker) declared(id string) bool { return id != "" && c.graph.Vertex(id) >= 0 }

func (c *checker) nodeIDs() []string {
	ids := make([]string, len(c.workflow.Nodes))
	for v, node := range c.workflow.Nodes {
		ids[v] = node.ID
	}
	return ids
}

// node is a node of a known kind, with its vertex.
type node[Config ir.Config] struct {
	*ir.Node
	config Config
	vertex int
}

func nodesOf[Config ir.Config](w *ir.Workflow) iter.Seq[node[Config]] {
	return func(yield func(node[Config]) bool) {
		for v, n := range w.Nodes {
			if config, ok := n.Config.(Config); ok && !yield(node[Config]{n, config, v}) {
				return
			}
		}
	}
}

// String names the node in a message.
func (n node[Config]) String() string { return nodeName(n.Node) }

func (c *checker) agents() iter.Seq[node[*ir.AgentConfig]] {
	return nodesOf[*ir.AgentConfig](c.workflow)
}
func (c *checker) tools() iter.Seq[node[*ir.ToolConfig]] { return nodesOf[*ir.ToolConfig](c.workflow) }
func (c *checker) humans() iter.Seq[node[*ir.HumanConfig]] {
	return nodesOf[*ir.HumanConfig](c.workflow)
}

func nodeName(n *ir.Node) string { return string(n.Kind()) + " " + quote(n.ID) }
func edgeName(e *ir.Edge) string { return "edge " + clip(e.From) + " -> " + clip(e.To) }
func quote(text string) string   { return strconv.Quote(clip(text)) }

func clip(text string) string {
	if len(text) <= maxQuoted {
		return text
	}
	return strings.ToValidUTF8(text[:maxQuoted], "") + "…"
}

// setOf returns the items of a list, without the empty one that `key:` alone gives.
func setOf(list []string) map[string]bool {
	set := make(map[string]bool, len(list))
	for _, item := range list {
		set[item] = true
	}
	delete(set, "")
	return set
}
