package ir

import "dipgen/diag"

// End is the target that ends a Blueprint's run. It is not a node.
const End = "END"

// Blueprint is one graph of a .rag file: topology and policy, and no behaviour.
// Lists are in source order, and keep their duplicates.
type Blueprint struct {
	ID         Term
	Start      Term
	Channels   []ChannelSpec // the fields of State, then the declared channels
	Nodes      []*NodeSpec
	Edges      []EdgeSpec // only those written outside a node
	Defaults   Pairs
	Input      []FieldSpec
	Output     []FieldSpec
	Checkpoint Term
	Interrupt  Term
	Joins      []JoinSpec
	State      *StateSpec
	Allow      Allowlist
	Metadata   Pairs

	Span   diag.Span // the `graph` keyword
	Extent diag.Span // the whole declaration
}

// Term is a name or the content of a string, and the place where it is written.
// A name is absent when its Text is empty. A string may be empty, so an
// optional one is a *Term.
type Term struct {
	Text string
	Span diag.Span
}

// String returns the text, or "" if t is nil.
func (t *Term) String() string {
	if t == nil {
		return ""
	}
	return t.Text
}

// NodeSpec is a node of a Blueprint. Any field may be set on any kind.
type NodeSpec struct {
	Name        Term
	Kind        Term // "model" unless one is written
	Model       *Term
	Prompt      *Term
	Tools       []Term // nil if not written; empty for `tools []`
	Routing     Routing
	Agent       *Term
	Subgraph    *Term
	Script      *Term
	Input       *Term
	Command     *CommandSpec
	Sends       []SendSpec
	JoinSources []Term
	Options     []Term
	Checkpoint  Term
	Timeout     *Term
	Retry       Pairs
	Metadata    Pairs
	Steering    *SteeringSpec

	Span   diag.Span // the `node` keyword
	Extent diag.Span // the whole declaration
}

// Routing says where a run goes after a node: by the route that has the node's
// label or, without routes, to Next.
type Routing struct {
	Routes []RouteSpec
	Next   Term // from `next`, `goto` or an edge; absent or End if the run ends here
}

// Terminal reports whether the run always ends after the node, with no label read.
func (r Routing) Terminal() bool {
	return len(r.Routes) == 0 && (r.Next.Text == "" || r.Next.Text == End)
}

// RouteSpec is one line of `routes`.
type RouteSpec struct {
	Label, Target Term
}

// EdgeSpec is `from -> to`.
type EdgeSpec struct {
	From, To Term
}

// CommandSpec is a node's `command` block.
type CommandSpec struct {
	Goto   Term
	Update Pairs // channel names and their new values
}

// SendSpec starts Target as a branch.
type SendSpec struct {
	Target Term
	Input  *Term
}

// JoinSpec is `join [sources] -> target`.
type JoinSpec struct {
	Sources []Term
	Target  Term
	Span    diag.Span // the `join` keyword
}

// ChannelSpec is a piece of a graph's state, and the reducer that merges writes to it.
type ChannelSpec struct {
	Name    Term
	Reducer Term
	Args    []Literal
	Span    diag.Span // the `channel` keyword, or the name of a state's field
}

// FieldSpec is a typed name in `input`, `output` or a state.
type FieldSpec struct {
	Name     Term
	Type     Term // a name, or in a state also "[name]"
	Optional bool // only in a state
}

// StateSpec is a state schema.
type StateSpec struct {
	Name   Term
	Fields []FieldSpec
}

// SteeringSpec says which commands may be sent to a running subagent, and by whom.
type SteeringSpec struct {
	ParentAllow []Term
	HumanAllow  []Term
	Delivery    Term      // "safe_boundary" unless one is written
	Repeated    []Term    // the keywords of second blocks and entries, which are errors
	Span        diag.Span // the `steering` keyword
}

// Literal is a value in a list of pairs or of a reducer's arguments.
type Literal struct {
	Kind LiteralKind
	// Term holds a string's content, a name, or a number's shortest plain decimal.
	Term
	Number float64
}

// LiteralKind is the type of a Literal, as Blueprint JSON spells it.
type LiteralKind string

// The kinds of literal. A duration is a string; true and false are names.
const (
	LiteralString LiteralKind = "str"
	LiteralNumber LiteralKind = "num"
	LiteralName   LiteralKind = "ident"
)

// Pair is a key and its value.
type Pair struct {
	Key   Term
	Value Literal
}

// Pairs is a block such as `defaults`. A key may repeat.
type Pairs []Pair

// Get returns the last value of a key.
func (p Pairs) Get(key string) (Literal, bool) {
	for i := len(p) - 1; i >= 0; i-- {
		if p[i].Key.Text == key {
			return p[i].Value, true
		}
	}
	return Literal{}, false
}
