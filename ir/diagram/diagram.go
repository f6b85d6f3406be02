// Package diagram says what a picture shows, and makes the pictures of workflows
// and of .rag graphs. It is part of the compiler's inside.
package diagram

import (
	"dipgen/diag"
	"dipgen/ir"
)

// Diagram is what a picture shows, with no word on how it looks. Workflows,
// Blueprints, diffs, traces and call trees produce one, and every picture
// backend draws any. All its strings are plain text, which backends escape.
type Diagram struct {
	Title   string
	Caption string // a sentence under the title
	// Direction is the rankdir that the source asks for, if any.
	Direction string

	// Nodes have distinct IDs, and both ends of every edge are among them.
	// Layout keeps the order of both lists where it can.
	Nodes    []*Node
	Edges    []*Edge
	Clusters []Cluster

	// Details and Findings are those of the whole, rather than of a node or edge.
	Details  []ir.Detail
	Findings diag.List
	// Traces are runs to show. A still picture draws the first.
	Traces []Trace
}

// Node is a box in a picture.
type Node struct {
	ID      string
	Kind    ir.Kind // picks the shape and colour; any other word, or none, gives a plain box
	Label   string  // the ID if empty
	Caption string  // a few words under the label
	Note    string  // a few more, for what no edge can show
	Tooltip string
	Cluster string // the ID of the innermost cluster around it, if any
	Marks   Marks
	Span    diag.Span // where it is declared, if it is

	Details  []ir.Detail // what a click on the node shows
	Findings diag.List
}

// Name returns the node's label, or else its ID.
func (n *Node) Name() string {
	if n.Label == "" {
		return n.ID
	}
	return n.Label
}

// Edge is an arrow in a picture.
type Edge struct {
	From, To string
	Label    string // short
	Tooltip  string // what the label leaves out
	Marks    Marks
	Span     diag.Span // where it is written, if it is
	Findings diag.List
}

// Cluster is a frame around nodes. Its parent, if any, comes before it.
type Cluster struct {
	ID, Label, Parent string
}

// Trace is a run through a diagram's nodes.
type Trace struct {
	Title string // what the run shows
	Given string // what the caller supplies, in words
	Steps []Step
	// Cycle is how many of the last steps then repeat for ever, if any do.
	Cycle int
	// Shows is the finding that the run is the proof of, if any.
	Shows *diag.Diagnostic
}

// Step is one visit of a node. Two steps in a row need no edge between them.
type Step struct {
	Node    string
	Outcome string // such as "fail"; it also picks among several edges to the next step
	Note    string // what happened, without the node's name
}

// Marks is a set of things that make a node or an edge stand out.
type Marks uint32

// The marks.
const (
	// Of nodes:

	MarkStart   Marks = 1 << iota // a run begins here
	MarkExit                      // a run ends here
	MarkGate                      // a goal gate
	MarkMissing                   // named but not declared
	MarkFocus                     // what the picture is about, such as the root of a call tree

	// Of edges:

	MarkSuccess // taken only on success
	MarkFailure // taken only on failure
	MarkLoop    // it goes back to repeat work, or closes a cycle of calls
	MarkImplied // not written as an edge, or not certain
	MarkAside   // off the main flow, as a fallback is

	// Of both:

	MarkUntaken // no run gets here
	MarkFaded   // the runs that are shown did not

	// Of both, in a diff:

	MarkAdded
	MarkRemoved
	MarkChanged
)

// Has reports whether m holds any of marks.
func (m Marks) Has(marks Marks) bool { return m&marks != 0 }
