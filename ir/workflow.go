// Package ir holds what a source file means, apart from how it was spelt.
//
// A [Workflow] is a .dip or DOT pipeline, [Graph] is the view of its routes, and
// [Field] describes each of its settings. A [Blueprint] is a graph of a .rag
// file.
//
// These values are shared, so change only a copy. In every field, zero, false
// and empty mean "unset". A release may add fields, constants, and types of
// [Config] and [Predicate]: name the fields of a literal, and give a switch a default.
package ir

import (
	"slices"
	"time"

	"dipgen/diag"
)

// Workflow is a pipeline: nodes that do work, and the edges between them.
type Workflow struct {
	Name     string
	Version  int // of the .dip format, from 1
	Goal     string
	Requires []string
	Start    string
	Exit     string
	Exits    []string // all of them, if DOT marks more than one; Exit is the last

	Inputs     []*Input
	Defaults   Defaults
	Vars       map[string]string
	Nodes      []*Node
	Edges      []*Edge // as written; Graph adds the implicit ones
	Else       string  // where a run goes when no guard of a node holds
	Stylesheet []StyleRule

	Attributes Attributes
	Extra      []Attribute // those that no field stands for

	// Source spans the `workflow` line. Beside the header's fields it knows
	// "dip", "else", "stylesheet" and "vars.NAME".
	Source Source
	// HeaderComment is the text above the first line of code.
	HeaderComment string
	// Comments holds those of no node or edge, by the item below them: "workflow",
	// a header field, "defaults", "defaults.FIELD", "vars", "vars.NAME", "inputs",
	// "inputs.NAME", "inputs.NAME.FIELD", "stylesheet", "edges", "else" or "end".
	Comments map[string][]string
}

// IsExit reports whether a run ends at a node.
func (w *Workflow) IsExit(id string) bool { return id == w.Exit || slices.Contains(w.Exits, id) }

// Defaults are the settings of the whole run, and what unset node fields fall
// back to. They are never copied into nodes.
type Defaults struct {
	Model             string
	Provider          string
	RetryPolicy       string
	MaxRetries        int
	Fidelity          string
	MaxRestarts       int
	RestartTarget     string
	OnFailure         string
	CacheTools        bool
	Compaction        string
	OnResume          string
	MaxTotalTokens    int
	MaxCostCents      int
	MaxWallTime       time.Duration
	StallTimeout      time.Duration
	ToolCommandsAllow string
	ToolDenylistAdd   string
	PromptPrefix      string
	PromptPrefixFile  string
	PromptSuffix      string
	PromptSuffixFile  string
	SystemPromptFile  string

	Source Source
}

// Input is a value that the caller of a workflow supplies.
type Input struct {
	Name        string
	Type        string
	Required    bool
	Prompt      string
	Description string
	Default     *string // nil if none; it may be empty
	Options     []string
	Pattern     string
	Min, Max    string
	MaxLength   int
	Multiline   bool

	Source Source
}

// Edge is a written route from one node to another.
type Edge struct {
	From, To  string
	Condition *Condition // nil if the edge is plain
	Label     string
	Choice    string
	Weight    int
	Restart   bool // a loop edge
	Override  bool

	Attributes Attributes
	Extra      []Attribute
	Source     Source // also knows "from" and "to"
	Comments   Comments
}

// bare reports whether e says no more than its two ends.
func (e *Edge) bare() bool {
	return !slices.ContainsFunc(edgeFields, func(field *Field) bool { return field.IsSet(e) })
}

// Comments are those of a node or an edge, each from its `#` on.
type Comments struct {
	Loose    []string // above it, but cut off by a blank line
	Header   []string // directly above it
	Body     []string // within a node
	Trailing string   // on an edge's line
}

// Source says where something and its fields were written. It is zero for what
// a program built.
type Source struct {
	Span   diag.Span // the declaration line
	Fields []FieldSource
}

// FieldSource is where one field was written. Name is the field table's.
type FieldSource struct {
	Name       string
	Key, Value diag.Span
}

// Lookup returns where a field was last written.
func (s *Source) Lookup(name string) (FieldSource, bool) {
	for i := len(s.Fields) - 1; i >= 0; i-- {
		if s.Fields[i].Name == name {
			return s.Fields[i], true
		}
	}
	return FieldSource{}, false
}

// Field returns the span of a field's key and value, or else the declaration's.
func (s *Source) Field(name string) diag.Span {
	field, _ := s.Lookup(name)
	return field.Key.To(field.Value).Or(field.Value).Or(s.Span)
}

// Value returns the span of a field's value, or else what Field returns.
func (s *Source) Value(name string) diag.Span {
	field, _ := s.Lookup(name)
	return field.Value.Or(field.Key).Or(s.Span)
}
