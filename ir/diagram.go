package ir

import "dipgen/diag"

// Diagram is what a picture shows, with no word on how it looks. Workflows,
// Blueprints, diffs, traces and call trees produce one, and every picture
// backend draws any. All its strings are plain text, which backends escape.
type Diagram struct {
	Title   string
	Caption string // a sentence under the title

	// Nodes have distinct IDs, and both ends of every edge are among them.
	// Layout keeps the order of both lists where it can.
	Nodes    []*DiagramNode
	Edges    []*DiagramEdge
	Clusters []DiagramCluster

	// Details and Findings are those of the whole, rather than of a node or edge.
	Details  []DiagramDetail
	Findings diag.List
	// Traces are runs to show. A still picture draws the first.
	Traces []DiagramTrace
}

// DiagramNode is a box in a picture.
type DiagramNode struct {
	ID      string
	Kind    Kind   // picks the shape and colour; any other word, or none, gives a plain box
	Label   string // the ID if empty
	Caption string // a few words under the label
	Note    string // a few more, for what no edge can show
	Tooltip string
	Cluster string // the ID of the innermost cluster around it, if any
	Marks   DiagramMarks

	Details  []DiagramDetail // what a click on the node shows
	Findings diag.List
}

// Name returns the node's label, or else its ID.
func (n *DiagramNode) Name() string {
	if n.Label == "" {
		return n.ID
	}
	return n.Label
}

// DiagramEdge is an arrow in a picture.
type DiagramEdge struct {
	From, To string
	Label    string // short
	Tooltip  string // what the label leaves out
	Marks    DiagramMarks
	Findings diag.List
}

// DiagramCluster is a frame around nodes. Its parent, if any, comes before it.
type DiagramCluster struct {
	ID, Label, Parent string
}

// DiagramDetail is a named value, such as a field or a cost.
type DiagramDetail struct {
	Name, Value string
	Block       bool // the value is a prompt or code, whose lines matter
}

// DiagramTrace is a run through a diagram's nodes.
type DiagramTrace struct {
	Title string // what the run shows
	Steps []DiagramStep
}

// DiagramStep is one visit of a node. Two steps in a row need no edge between them.
type DiagramStep struct {
	Node    string
	Outcome string // such as "fail"; it also picks among several edges to the next step
	Note    string
}

// DiagramMarks is a set of things that make a node or an edge stand out.
type DiagramMarks uint32

// The marks.
const (
	// Of nodes:

	MarkStart   DiagramMarks = 1 << iota // a run begins here
	MarkExit                             // a run ends here
	MarkGate                             // a goal gate
	MarkMissing                          // named but not declared
	MarkFocus                            // what the picture is about, such as the root of a call tree

	// Of edges:

	MarkSuccess // taken only on success
	MarkFailure // taken only on failure
	MarkLoop    // it goes back to repeat work, or closes a cycle of calls
	MarkImplied // not written as an edge, or not certain
	MarkAside   // off the main flow, as a fallback is

	// Of both, in a diff:

	MarkAdded
	MarkRemoved
	MarkChanged
)

// Has reports whether m holds any of marks.
func (m DiagramMarks) Has(marks DiagramMarks) bool { return m&marks != 0 }
