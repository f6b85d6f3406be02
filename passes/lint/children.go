package lint

import (
	"path"
	"path/filepath"

	"dipgen/diag"
	"dipgen/internal/codes"
	"dipgen/ir"
)

// maxDepth is how far below the checked file its children are followed.
const maxDepth = 32

// restriction is how far a child workflow limits its agents' tools.
type restriction int

const (
	unread     restriction = iota // there are no files to read it from
	unresolved                    // it is missing, broken or out of bounds
	open                          // no site sets tool_access
	partial
	complete // every agent sets it, if it has any
)

// boundary is a node that runs a child, in or below a workflow that restricts tools.
type boundary struct {
	*ir.Node
	child restriction
}

// hasIntent reports whether a workflow means to restrict tools anywhere.
func hasIntent(w *ir.Workflow) bool {
	for site := range sitesOf(w) {
		if accessOf(site.Site) != "" {
			return true
		}
	}
	return false
}

func restrictionOf(w *ir.Workflow) restriction {
	for agent := range nodesOf[*ir.AgentConfig](w) {
		if accessOf(&agent.config.Site) != "" {
			continue
		}
		if hasIntent(w) {
			return partial
		}
		return open
	}
	return complete
}

// boundaryWalk goes depth first through the children of the checked workflow.
type boundaryWalk struct {
	*checker
	summaries  map[*ir.Workflow]*summary
	boundaries []boundary
}

type summary struct {
	restriction restriction
	ownIntent   bool
	entered     bool
	withIntent  bool // a file entered without intent is entered again with it
}

func (c *checker) walkBoundaries() []boundary {
	walk := boundaryWalk{checker: c, summaries: map[*ir.Workflow]*summary{}}
	walk.enter(c.workflow, false, 0)
	return walk.boundaries
}

func (b *boundaryWalk) summary(w *ir.Workflow) *summary {
	if b.summaries[w] == nil {
		b.summaries[w] = &summary{restriction: restrictionOf(w), ownIntent: hasIntent(w)}
	}
	return b.summaries[w]
}

func (b *boundaryWalk) enter(w *ir.Workflow, intent bool, depth int) {
	state := b.summary(w)
	intent = intent || state.ownIntent
	if depth >= maxDepth || state.entered && (state.withIntent || !intent || w == b.workflow) {
		return
	}
	state.entered, state.withIntent = true, intent
	for _, node := range w.Nodes {
		ref, _ := node.Ref()
		if ref == "" || w == b.workflow && path.Clean(ref) == filepath.Base(w.Source.Span.FileName()) {
			continue
		}
		found, child := boundary{node, unread}, (*ir.Workflow)(nil)
		if b.Files != nil {
			found.child, child = unresolved, b.Files.Child(w, ref)
		}
		if child != nil {
			found.child = b.summary(child).restriction
		}
		if intent && (child != w || w != b.workflow) {
			b.boundaries = append(b.boundaries, found)
		}
		if child != nil {
			b.enter(child, intent, depth+1)
		}
	}
}

func (c *checker) reportBoundary(b boundary, fault string) {
	ref, field := b.Ref()
	c.report(b.Source.Field(field), "%s runs %s, which %s", nodeName(b.Node), quote(ref), fault)
}

const restrictedParent = `workflow Demo
  start: Read
  exit: Act

  agent Read
    tool_access: none
    prompt: Summarise the customer's mail.

  subgraph Act
    ref: child.dip

  edges
    Read -> Act
`

var accessNotInherited = &rule{codes.Rule{
	Code: "DIP143", Severity: diag.Hint,
	Summary: "a child workflow does not inherit tool_access",
	Trigger: "A workflow, or one above it, restricts some agent's tools, and runs a child that restricts only some of its agents or cannot be read. " +
		"A child outside the checked file's directory, or behind a symbolic link, is not read.",
	Fix:     "Set `tool_access` on each agent of the child that should have no tools.",
	Example: restrictedParent,
}, func(c *checker) {
	for _, boundary := range c.boundaries() {
		switch boundary.child {
		case unread:
			c.reportBoundary(boundary, "does not inherit tool_access")
		case unresolved:
			c.reportBoundary(boundary, "does not inherit tool_access, and is unresolved here")
		case partial:
			c.reportBoundary(boundary, "does not inherit tool_access, and is only partly restricted")
		}
	}
}}

var unrestrictedChild = &rule{codes.Rule{
	Code: "DIP146", Severity: diag.Hint,
	Summary: "a child workflow restricts none of its agents",
	Trigger: "A workflow, or one above it, restricts some agent's tools, and runs a child whose agents all have theirs.",
	Fix:     "Set `tool_access` on the child's agents; they inherit nothing.",
	Example: restrictedParent + "\n-- child.dip --\n" + oneStep + `
  agent Work
    prompt: Do what the mail asks.
`,
}, func(c *checker) {
	for _, boundary := range c.boundaries() {
		if boundary.child == open {
			c.reportBoundary(boundary, "restricts the tools of none of its agents")
		}
	}
}}
