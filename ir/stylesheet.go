package ir

import "dipgen/diag"

// StyleRule sets model properties on the nodes that its selector matches.
// Among rules of equal strength the later wins.
type StyleRule struct {
	Selector   Selector
	Properties map[string]string
	Span       diag.Span // the selector
}

// Selector picks nodes. Value has no `.` or `#` in front.
type Selector struct {
	Kind  SelectorKind
	Value string
}

// SelectorKind is what a selector compares. A greater kind is stronger.
type SelectorKind int

// The kinds of selector.
const (
	SelectAll   SelectorKind = iota // *
	SelectKind                      // a bare word, which the runtime compares with the DOT shape
	SelectClass                     // .name
	SelectID                        // #name
)

// ParseSelector reads a selector as stylesheets write it.
func ParseSelector(text string) Selector {
	switch {
	case text == "*":
		return Selector{SelectAll, text}
	case len(text) > 0 && text[0] == '.':
		return Selector{SelectClass, text[1:]}
	case len(text) > 0 && text[0] == '#':
		return Selector{SelectID, text[1:]}
	}
	return Selector{SelectKind, text}
}

// String returns the selector as stylesheets write it.
func (s Selector) String() string {
	switch s.Kind {
	case SelectClass:
		return "." + s.Value
	case SelectID:
		return "#" + s.Value
	}
	return s.Value
}
