// Package pipeline holds what the runtimes that descend from the Attractor spec
// have in common: how a DOT graph becomes nodes and routes, and the moves from
// which each builds its step. What differs is a [Dialect].
package pipeline

import (
	"slices"
	"strings"

	"dipgen/internal/digraph"
	"dipgen/ir"
	"dipgen/runtimes/stepper"
)

// Dialect is one runtime's reading of one pipeline.
type Dialect interface {
	// ReadEdge fills in an edge from its attributes.
	ReadEdge(*Edge)
	// ReadNode fills in a node from its attributes. Its edges have been read.
	ReadNode(*Pipeline, *Node)
	// Settle says what an attempt amounts to, or that the node is to run again.
	Settle(*Turn) (again bool)
	// Next returns what follows a node that is done.
	Next(*Turn) stepper.Move
	// Joined returns what follows the last branch of a fan-out. The turn is
	// back at the node that fanned out.
	Joined(*Turn, Fan) stepper.Move
}

// Role is what a runtime does at a node.
type Role uint8

// The roles.
const (
	Agent Role = iota
	Tool
	Human
	Child // runs another pipeline
	Diamond
	FanOut
	FanIn
	Start
	Exit
	Marker // does nothing that can fail: a wait, a loop's bound, a region's end
)

// Pipeline is a workflow as one runtime reads it. It is that runtime's [stepper.Rules].
type Pipeline struct {
	*stepper.Machine
	Dialect    Dialect
	Attributes ir.Attributes // of the graph
	Nodes      []Node
	Starts     []int // a valid pipeline has one
	Sheet      Stylesheet

	// OutputKey is the context key of a tool's output.
	OutputKey string
	// LabelsAnyEdge says that a label or a suggestion may pick an edge whose guard is false.
	LabelsAnyEdge bool
	// PlainLabel returns a label in the form in which labels are compared.
	PlainLabel func(label string) string
	// BranchesAreOneNode says that a branch ends after its first node, whatever that is.
	BranchesAreOneNode bool
	// FailureLimit, if above 0, is how many equal failures of a node end the run.
	FailureLimit int
	// LooksBack says that the runtime keeps State.Previous, and that some guard reads it.
	LooksBack bool
	// Persistent are the context keys that outlive a restart.
	Persistent []string

	flow   digraph.Graph
	joins  joinFinder
	states map[State]*State
	tests  map[string]*stepper.Test
}

// Node is a node with all that the runtime reads of it.
type Node struct {
	*stepper.Node
	Vertex int
	Role   Role
	Out    []*Edge

	IsStart bool
	// Cap, if above 0, is the arrival at the node that ends the run.
	Cap int
	// Target is where an unmet gate or an unrouted failure sends the run, or nil.
	Target *stepper.Jump
	// Reports says that the node chooses its own outcome, label and context
	// keys, and Invents that the outcome may be any word.
	Reports, Invents bool
	// SeesLastClass says that its guards may be asked while the class of the node before still stands.
	SeesLastClass bool
	// Steers says that the node is asked to pick an edge, or picks one by chance.
	Steers bool
	// Repeats says that it ends as the node before it did.
	Repeats bool
	// TimesOut says that it can end in a passing fault, as the outcome Retry.
	TimesOut bool
	// Default is the edge that a person's timeout takes, or nil.
	Default *Edge
	// Varies says that the text of its failures can differ from one to the next.
	Varies bool
	// PartialAfter lists the outcomes that become a partial success once its retries are spent.
	PartialAfter []stepper.Outcome
	// OnFailure says what becomes of a failure that no guard takes.
	OnFailure FailurePolicy
	// Counts says that its join policy needs the number of branches that succeeded.
	Counts bool

	labels, targets *stepper.Test
	countLimits     []int // see CountVisit
	circles         bool  // it lies on a cycle of nodes that all repeat one outcome
}

// FailurePolicy says what becomes of a failure that no guard takes.
type FailurePolicy uint8

// The policies.
const (
	TakesPlainEdge FailurePolicy = iota
	SkipsPlainEdge
	BecomesSuccess
)

// Edge is an edge with all that the runtime reads of it.
type Edge struct {
	*stepper.Route
	// Problem says why the runtime cannot read the guard.
	Problem string
	// Restarts says that taking it starts the run afresh at its target.
	Restarts bool
	// Freeform says that it takes any answer that is none of the options.
	Freeform bool
	// Selected is what choosing it puts into [SelectedKey].
	Selected string
}

// The context keys that these runtimes set.
const (
	SuggestedKey = "suggested_next_ids"
	ClassKey     = "failure_class"
	SelectedKey  = "human.gate.selected"
	AnswerKey    = "human.gate.label"
	// The keys of State.Previous.
	PreviousNodeKey    = "previous_node"
	PreviousOutcomeKey = "previous_outcome"
	// VariesKey is no runtime's. If a scenario sets it, a failure differs from all before it.
	VariesKey = "failure_varies"
	// UnfinishedKey is none either. A scenario sets it while the file that ends a loop is not there.
	UnfinishedKey = "loop_unfinished"
)

// Keys lists the context keys that all these runtimes keep for themselves.
func Keys(more ...string) []string {
	return append([]string{
		stepper.OutcomeKey, stepper.PreferredLabel, stepper.LastResponse, "last_stage", "current_node",
		"graph.", "internal.", "human.gate.", "parallel.", "stack.child.",
	}, more...)
}

// New returns a pipeline whose settings the caller may fill in before it calls Read.
func New(m *stepper.Machine) *Pipeline {
	return &Pipeline{
		Machine: m, Attributes: m.Graph.Workflow.Attributes, Nodes: make([]Node, len(m.Nodes)),
		PlainLabel: plainLabel, states: map[State]*State{}, tests: map[string]*stepper.Test{},
	}
}

// Read describes every node of the machine, as a dialect reads it. The graph need not be valid.
func (p *Pipeline) Read(dialect Dialect) *Pipeline {
	p.Dialect, p.Exit, p.Constants = dialect, stepper.None, map[string]string{}
	for _, attribute := range p.Attributes {
		p.Constants["graph."+attribute.Name] = attribute.Value
	}
	routes := make([][]stepper.Route, len(p.Nodes))
	for v := range p.Nodes {
		node := &p.Nodes[v]
		node.Node, node.Vertex = &p.Machine.Nodes[v], v
		*node.Node = stepper.Node{Node: p.Graph.Node(v), RetryTarget: v, Join: stepper.None}
		routes[v] = p.readEdges(node)
		dialect.ReadNode(p, node)
		p.noteTerminal(node)
	}
	for v := range p.Nodes {
		p.Nodes[v].describe()
		p.SetRoutes(v, routes[v])
	}
	p.flow = slices.Clone(p.Edges)
	p.findCircles()
	for v := range p.Nodes {
		p.describeRun(&p.Nodes[v])
	}
	if p.Exit == stepper.None {
		p.Exit = p.Graph.Vertex(p.Graph.Workflow.Exit)
	}
	p.Start = stepper.None
	if len(p.Starts) > 0 {
		p.Start = p.Starts[0]
	} else {
		p.Loops = &digraph.Loops{}
	}
	return p
}

// Of reads a graph as a runtime of this family does.
func Of(graph *ir.Graph, runtime *stepper.Runtime) *Pipeline {
	var p *Pipeline
	spied := *runtime
	spied.Prepare = func(m *stepper.Machine) stepper.Rules {
		p = runtime.Prepare(m).(*Pipeline)
		m.Loops = &digraph.Loops{} // no check needs them
		return p
	}
	stepper.New(graph, &spied)
	return p
}

func (p *Pipeline) readEdges(node *Node) []stepper.Route {
	arcs := p.Graph.Out(node.Vertex)
	routes, edges := make([]stepper.Route, 0, len(arcs)), make([]Edge, len(arcs))
	for i, arc := range arcs {
		if arc.Edge != nil {
			routes = append(routes, stepper.Route{Arc: arc})
			edges[i].Route = &routes[len(routes)-1]
			p.Dialect.ReadEdge(&edges[i])
			node.Out = append(node.Out, &edges[i])
		}
	}
	return routes
}

func (p *Pipeline) noteTerminal(node *Node) {
	if node.IsStart {
		p.Starts = append(p.Starts, node.Vertex)
	}
	if node.Exit && p.Exit == stepper.None {
		p.Exit = node.Vertex
	}
}

// Written returns the graph of the written edges.
func (p *Pipeline) Written() digraph.Graph { return p.flow }

// RetryTarget returns the first target that a node or the graph names, or nil.
// With existing set it passes over those that name no node.
func (p *Pipeline) RetryTarget(node *Node, existing bool) *stepper.Jump {
	for _, owner := range []ir.Attributes{node.Attributes, p.Attributes} {
		for _, name := range []string{"retry_target", "fallback_retry_target"} {
			if jump := p.JumpOf(owner, name); jump != nil && (!existing || jump.To != stepper.None) {
				return jump
			}
		}
	}
	return nil
}

// JumpOf returns the jump that an attribute names, or nil if it is unset.
func (p *Pipeline) JumpOf(owner ir.Attributes, name string) *stepper.Jump {
	id := strings.TrimSpace(owner.Value(name))
	if id == "" {
		return nil
	}
	return &stepper.Jump{To: p.Graph.Vertex(id), Field: name, Target: id, Span: owner.Span(name)}
}
