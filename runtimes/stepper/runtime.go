package stepper

import (
	"cmp"
	"iter"
	"slices"
	"time"

	"dipgen/ast"
	"dipgen/diag"
	"dipgen/internal/codes"
	"dipgen/internal/form/placeholder"
	"dipgen/ir"
)

// Runtime is one row of the table of runtimes: a program that runs workflows, in
// one version. Code outside a row's package asks these fields, never the name.
type Runtime struct {
	Name    string
	Version string // empty if only one is modelled
	Doc     string // what it is, in a line
	Checked string // how its rules were checked, in a line
	// Languages names the languages that it loads.
	Languages []string

	Defaults Defaults
	Shell    string // what runs a tool's command
	// Words spells the outcomes whose word is not the stepper's own.
	Words map[Outcome]string
	// Dialect, if set, lets pipelines be converted from and to it.
	Dialect *Dialect
	// Keys lists the context keys that the runtime keeps for itself. One that
	// ends in a dot stands for all that start so.
	Keys []string
	// VerdictLine, if set, starts the line of a reply that gives an agent's outcome,
	// where the node ReadsVerdict.
	VerdictLine string
	// RouteLine, if set, starts the line of a tool's output that gives ToolRoute.
	RouteLine string
	// ReplyKey, if set, is followed by a node's ID in the key of its own reply.
	ReplyKey string
	// OpenContext says that an agent may set any key, declared or not.
	OpenContext bool
	// Erases, if set, yields the ${…} of a prompt or a command that the runtime
	// replaces by nothing, whatever the run.
	Erases func(text string) iter.Seq[placeholder.Placeholder]
	// ErasesInChild, if set, takes its place in the child of a subgraph node.
	ErasesInChild func(text string) iter.Seq[placeholder.Placeholder]
	// Parent is the kind of node that runs the workflow, or empty at the top of a run.
	// ForChildOf sets it.
	Parent ir.Kind
	top    *Runtime

	// Recognise, if set, returns what in a file shows that it was written for
	// this runtime, or "".
	Recognise func(*Subject) (sign string)
	// RecogniseProject is Recognise for a folder that holds the file. It returns the
	// name of the runtime's own configuration there.
	RecogniseProject func(Folder) (sign string)
	// Suffix, if set, is one that only this runtime's files have.
	Suffix string

	// Validate, if set, finds all that the runtime's own validator refuses. It then
	// takes the place of Dippin's, and only the codes in Lints are linted.
	Validate func(*ir.Graph) diag.List
	Lints    []string
	// CheckSyntax, if set, finds the DOT that the runtime's own parser cannot read.
	CheckSyntax func(*ast.DotFile) diag.List
	// RefusesMark says that its parser cannot read DOT that starts with a UTF-8 byte-order mark.
	RefusesMark bool
	// Grades gives some findings of reading another severity. The empty one drops them.
	Grades map[string]diag.Severity
	// ExplainsEdges lists the codes of Check that say why an edge is never taken.
	ExplainsEdges []string
	// Assumed says that it stands in for a runtime that nothing names.
	Assumed bool
	// OtherReadings are the runtime as others may understand it. A claim must hold on all.
	OtherReadings []*Runtime

	// Refuse, if set, finds what keeps the runtime from loading a valid workflow,
	// and Check what it loads and cannot run as it is meant.
	Refuse, Check func(*ir.Graph) diag.List
	Codes         []*codes.Rule // of both
	// RefuseSyntax, if set, adds to Refuse the DOT that the runtime's parser cannot read.
	RefuseSyntax func(*ast.DotFile) diag.List
	// RefuseChild takes the place of Refuse in a child.
	RefuseChild func(*ir.Graph) diag.List
	// Accepts, if set, reports whether the runtime loads a workflow in spite of an
	// error of Dippin's validator, which is then a warning.
	Accepts func(graph *ir.Graph, code string) bool
	// Waives is set in one file's copy of a row, so rows are compared by String. It
	// reports whether the user has silenced a fault that an operator's flag lifts.
	// The rules then take that flag as given.
	Waives func(diag.Diagnostic) bool
	// Prepare describes each node of a valid workflow in m.Nodes, and returns
	// the rules for running it. It is nil for a runtime that takes no workflows.
	Prepare func(m *Machine) Rules

	// StepLimit, if above 0, is the most nodes that the runtime itself runs.
	StepLimit int
	// Simulator says that it stands for another program's simulator, and gives that
	// program's results. A scenario is then the first context just as it is written,
	// and reports hold nothing that the program's would not.
	Simulator bool
}

// Defaults are what a runtime uses where a workflow says nothing. Zero is unknown.
type Defaults struct {
	Model, Provider string
	MaxTurns        int
	ToolTimeout     time.Duration
	OutputLimit     int // the bytes of a tool's output that are kept
}

// Subject is a file whose runtime is in question.
type Subject struct {
	Path, Language string
	Text           string
	Workflow       *ir.Workflow // nil if it has none
	// Folders yields the file's folder, and then each above it within its repository.
	Folders iter.Seq[Folder]
}

// Attribute returns one of some attributes that the file's graph or any node sets, or "".
func (s *Subject) Attribute(names ...string) string {
	find := func(owner ir.Attributes) int {
		return slices.IndexFunc(owner, func(attribute ir.Attribute) bool { return slices.Contains(names, attribute.Name) })
	}
	if i := find(s.Workflow.Attributes); i >= 0 {
		return s.Workflow.Attributes[i].Name
	}
	for _, node := range s.Workflow.Nodes {
		if i := find(node.Attributes); i >= 0 {
			return node.Attributes[i].Name
		}
	}
	return ""
}

// TestedOutcome returns one of some words with which a guard compares the outcome, or "".
func (s *Subject) TestedOutcome(words ...string) string {
	for _, edge := range s.Workflow.Edges {
		for comparison := range edge.Condition.Comparisons() {
			if comparison.Variable == "ctx.outcome" && slices.Contains(words, comparison.Value) {
				return comparison.Value
			}
		}
	}
	return ""
}

// Folder is a directory that may hold a runtime's configuration.
type Folder interface {
	// Has reports whether it holds a file or a directory.
	Has(name string) bool
	// Read returns the start of a file's text, or "" if there is none.
	Read(name string) string
}

// String returns the name that reports give, and that --runtime takes.
func (r *Runtime) String() string {
	if r.Version == "" {
		return r.Name
	}
	return r.Name + "@" + r.Version
}

// MarshalText makes JSON name a runtime as String does.
func (r *Runtime) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// ForChildOf returns the runtime as it runs a node's child workflow.
func (r *Runtime) ForChildOf(node *ir.Node) *Runtime {
	if r.ErasesInChild == nil {
		return r
	}
	top := cmp.Or(r.top, r)
	child := *top
	child.top, child.Parent, child.Refuse = top, node.Kind(), top.RefuseChild
	if child.Parent == ir.Subgraph {
		child.Erases = top.ErasesInChild
	}
	return &child
}

// Loads reports whether the runtime takes files of a language.
func (r *Runtime) Loads(language string) bool { return slices.Contains(r.Languages, language) }

// Word returns the runtime's own word for an outcome.
func (r *Runtime) Word(outcome Outcome) string { return cmp.Or(r.Words[outcome], string(outcome)) }

// Rules are one runtime's rules for one workflow. They keep no state of a run:
// that is all in the Position, the Context and the Ledger.
type Rules interface {
	// Outcomes returns the ways in which the node at a position can end. It
	// returns none if the node's Verdict decides.
	Outcomes(at Position) []Outcome
	// Execute plays one attempt of a node in a concrete run.
	Execute(x *Execution) Outcome
	// Step decides what follows an attempt. Given the same answers by the
	// Context and the Ledger, it asks the same questions and makes the same Move.
	Step(s *Step) Move
	// Wipes reports whether a Wipe entry of this runtime zeroes a fact.
	Wipes(wipe Entry, fact Fact) bool
}
