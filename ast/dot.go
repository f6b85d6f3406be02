package ast

import (
	"strings"

	"dipgen/diag"
)

// DotFile is a file in Graphviz's DOT. Only its first graph is a pipeline.
type DotFile struct {
	Graphs   []*DotGraph
	Comments []diag.Span
}

// DotGraph is a `digraph` or a `graph`.
type DotGraph struct {
	Strict     diag.Span // the keyword, if present
	Keyword    diag.Span
	Directed   bool
	Name       DotText
	Statements []DotStatement
}

// DotStatement sets defaults or graph attributes if it has a Subject. Otherwise
// it is a chain of ends, which declares nodes or a subgraph if there is one end,
// and edges if there are more.
type DotStatement struct {
	Span       diag.Span
	Subject    DotSubject
	Ends       []DotEnd
	Attributes []DotAttribute
}

// DotSubject is the keyword before a list of attributes.
type DotSubject string

// The subjects. A bare `key=value` is about the graph.
const (
	DotAboutGraph DotSubject = "graph"
	DotAboutNodes DotSubject = "node"
	DotAboutEdges DotSubject = "edge"
)

// DotEnd is a list of nodes, or a subgraph.
type DotEnd struct {
	Span     diag.Span
	Nodes    []DotNode
	Subgraph *DotSubgraph
}

// DotNode names a node, and perhaps a place on its outline.
type DotNode struct {
	Name DotText
	Port diag.Span
}

// DotSubgraph is a group of statements in braces.
type DotSubgraph struct {
	Name       DotText
	Statements []DotStatement
}

// DotAttribute is `key=value`.
type DotAttribute struct {
	Key, Value DotText
}

// DotText is a name or value without its delimiters. Escapes are still spelt
// out, and strings joined by `+` are one.
type DotText struct {
	Spelling string
	HTML     bool
	Span     diag.Span
}

// SkipDotBlanks returns some DOT without the blanks and comments at its start.
func SkipDotBlanks(text string) string {
	for {
		text = strings.TrimLeft(text, " \t\r\n")
		switch {
		case strings.HasPrefix(text, "//"):
			_, text, _ = strings.Cut(text, "\n")
		case strings.HasPrefix(text, "/*"):
			_, text, _ = strings.Cut(text, "*/")
		default:
			return text
		}
	}
}
