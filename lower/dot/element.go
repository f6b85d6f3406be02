package dot

import (
	"slices"

	"dipgen/diag"
	"dipgen/ir"
	"dipgen/ir/dotform"
)

// element is the graph, a node or an edge, with every attribute that applies to it.
type element struct {
	span       diag.Span
	attributes []attribute
	// inherited is the defaults, shared with other elements until settle.
	inherited []attribute
	// shared says that attributes is also another element's, until settle.
	shared   bool
	comments ir.Comments
}

// settle gives an element its own copy of what applies to it. That waits until
// the graph is known to be within the limits.
func (e *element) settle() {
	if e.shared || len(e.inherited) > 0 {
		e.attributes = slices.Concat(e.inherited, e.attributes)
	}
	e.attributes, e.inherited, e.shared = lastOfEach(e.attributes), nil, false
}

type nodeElement struct {
	element
	id       string
	declared bool     // by a statement of its own, not only by an edge
	classes  []string // from the subgraphs that hold it
	stamp    int      // the last call of members that listed it
}

type edgeElement struct {
	element
	from, to mention
}

// mention is a place where a node is named.
type mention struct {
	node *nodeElement
	span diag.Span
}

type attribute struct {
	name, value        string
	nameSpan, textSpan diag.Span
	quoted             bool
	taken              bool // something in the IR stands for it
	reported           bool // as having a bad value
}

func (a *attribute) span() diag.Span { return a.nameSpan.To(a.textSpan) }

func (a *attribute) source(field string) ir.FieldSource {
	return ir.FieldSource{Name: field, Key: a.nameSpan, Value: a.textSpan}
}

// source starts an element's places, with room for those of its attributes.
func (e *element) source(names ...ir.FieldSource) ir.Source {
	return ir.Source{Span: e.span, Fields: append(make([]ir.FieldSource, 0, len(names)+len(e.attributes)), names...)}
}

func (a *attribute) kept() ir.Attribute {
	return ir.Attribute{Name: a.name, Value: a.value, Quoted: a.quoted, Span: a.span()}
}

// written returns the element's attributes as the IR keeps them. They then get
// the names by which fields are read.
func (e *element) written() ir.Attributes {
	list := slices.Grow(ir.Attributes(nil), len(e.attributes))
	for i := range e.attributes {
		list = append(list, e.attributes[i].kept())
	}
	e.useUsualNames()
	return list
}

// find returns an attribute even if its value is empty.
func (e *element) find(name string) *attribute {
	for i := range e.attributes {
		if e.attributes[i].name == name {
			return &e.attributes[i]
		}
	}
	return nil
}

// get returns the first of these attributes that has a value. In DOT, an empty
// value is how a default is taken back.
func (e *element) get(names ...string) *attribute {
	for _, name := range names {
		if found := e.find(name); found != nil && found.value != "" {
			return found
		}
	}
	return nil
}

func (e *element) value(name string) string {
	if found := e.find(name); found != nil {
		return found.value
	}
	return ""
}

// take is get, and marks the attribute as understood.
func (e *element) take(names ...string) *attribute {
	found := e.get(names...)
	if found != nil {
		found.taken = true
	}
	return found
}

// refuse keeps the cause of a refusal as an attribute, so that it outlives a
// conversion to DOT.
func (n *nodeElement) refuse(at diag.Span, cause string) {
	n.attributes = append(n.attributes, attribute{name: dotform.Refused, value: cause, nameSpan: at, textSpan: at})
}

// lastOfEach drops, in place, each attribute that a later one overrides.
func lastOfEach(attributes []attribute) []attribute {
	const few = 16
	var places map[string]int
	if len(attributes) > few {
		places = make(map[string]int, len(attributes))
	}
	kept := attributes[:0]
	for _, next := range attributes {
		at, repeated := places[next.name]
		if places == nil {
			at = slices.IndexFunc(kept, func(earlier attribute) bool { return earlier.name == next.name })
			repeated = at >= 0
		} else if !repeated {
			places[next.name] = len(kept)
		}
		if repeated {
			kept[at] = next
		} else {
			kept = append(kept, next)
		}
	}
	return kept
}
