// Package ast holds syntax trees: what a file says, with its comments and
// spelling. It is the compiler's inside, not an API.
package ast

import "dipgen/diag"

// File is a .dip file. After a syntax error it lacks the damaged lines.
type File struct {
	Version   *Name // the operand of `dip`
	Workflows []*Workflow
	Comments  []Comment // all of them, in order
}

// Name is one token. Text is without quotes and escapes; the span has them.
type Name struct {
	Text string
	Span diag.Span
}

// Comment runs from its `#` to the end of the line.
type Comment struct {
	Span     diag.Span
	Trailing bool // it follows code on its line
}

// Workflow is a `workflow` line and all that is indented under it.
type Workflow struct {
	Span  diag.Span // its first line, as in every type below
	Name  Name
	Items []Item
}

// Item is a *Field, *Declaration or *Edges.
type Item interface{ Line() diag.Span }

// Field is `key: value`, or a parallel node's `branch: name`.
type Field struct {
	Key   Name
	Value Name
	Block bool // the value is the lines below the key
	Body  []Field
}

// Declaration is a node, or the section `defaults`, `vars` or `inputs`.
type Declaration struct {
	Span    diag.Span
	Keyword Name
	ID      Name
	Ends    []Name // the list after `->` or `<-`
	Body    []Field
}

// Edges is an `edges` section.
type Edges struct {
	Span   diag.Span
	Routes []*Route
}

// Route is an edge, or the `else` entry.
type Route struct {
	Span       diag.Span
	Else       bool
	From, To   Name
	Attributes []Attribute
}

// Attribute follows an edge's target. The value of a `when` is its tokens
// joined by single spaces.
type Attribute struct {
	Key   Name
	Value Name
}

// Line returns where the item begins.
func (f *Field) Line() diag.Span       { return f.Key.Span }
func (d *Declaration) Line() diag.Span { return d.Span }
func (e *Edges) Line() diag.Span       { return e.Span }
