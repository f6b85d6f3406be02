package ir

import "dipgen/diag"

// Attribute is a DOT attribute, kept as it came.
type Attribute struct {
	Name, Value string
	Quoted      bool // some runtimes tell 3 from "3"
	Span        diag.Span
}

// Attributes are all that DOT says of a graph, a node or an edge, defaults
// included, each name once. A runtime that reads DOT goes by these, and not by
// the fields that dipgen makes of them.
type Attributes []Attribute

// Get returns the attribute with a name, even if its value is empty.
func (list Attributes) Get(name string) (Attribute, bool) {
	for _, attribute := range list {
		if attribute.Name == name {
			return attribute, true
		}
	}
	return Attribute{}, false
}

// Value returns the value of the first of these attributes that has one.
func (list Attributes) Value(names ...string) string {
	for _, name := range names {
		if attribute, _ := list.Get(name); attribute.Value != "" {
			return attribute.Value
		}
	}
	return ""
}

// Span returns where an attribute is written, or the zero span.
func (list Attributes) Span(name string) diag.Span {
	attribute, _ := list.Get(name)
	return attribute.Span
}
