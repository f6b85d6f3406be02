package ast

import "dipgen/diag"

// RagFile is a .rag file as it was written.
type RagFile struct {
	Source   *diag.File
	Items    []RagItem // graphs and states
	Comments []RagComment
	Partial  bool // it has syntax errors
}

// RagItem is whatever takes a line of its own in a formatted file: a graph, a
// node, `kind agent`, a route, one entry of a list. All have one shape, which
// is tokens around at most one bracketed body: `join [a, b] -> c`.
type RagItem struct {
	Head []RagToken
	Body *RagBody
	Tail []RagToken
}

// RagBody is a block in braces or a list in brackets. Commas are not kept.
type RagBody struct {
	Open, Close RagToken // after a syntax error, Close is the last token that was read
	Items       []RagItem
}

// RagToken is a name, a literal or a mark, spelt as in the source.
type RagToken struct {
	Kind RagTokenKind
	diag.Span
}

// RagTokenKind tells tokens apart. Keywords are names, since none is reserved.
type RagTokenKind uint8

// The kinds of token. The zero kind is that of a token that is not there.
const (
	RagName RagTokenKind = iota + 1
	RagNumber
	RagDuration
	RagString
	RagLongString
	RagMark
)

// RagComment is a comment, from its `//` to the end of its line.
type RagComment struct {
	diag.Span
	// Trails is the end of the last token before it on its line, commas aside,
	// or 0 if there is none.
	Trails int32
}

// Token returns the i'th token of the head. After a syntax error the head may
// be too short, and the token is then zero.
func (item *RagItem) Token(i int) RagToken {
	if i < len(item.Head) {
		return item.Head[i]
	}
	return RagToken{}
}

// Keyword returns the item's first word, or "" if the item is an edge or a
// route, whose first word is a name however it is spelt.
func (item *RagItem) Keyword() string {
	if item.Token(1).Text() == "->" {
		return ""
	}
	return item.Token(0).Text()
}

// Items returns the items of the body, if there is one.
func (item *RagItem) Items() []RagItem {
	if item.Body == nil {
		return nil
	}
	return item.Body.Items
}

// Span returns the place of the whole item.
func (item *RagItem) Span() diag.Span {
	span := item.Head[0].To(item.Head[len(item.Head)-1].Span)
	if item.Body != nil {
		span = span.To(item.Body.Close.Span)
	}
	if len(item.Tail) > 0 {
		span = span.To(item.Tail[len(item.Tail)-1].Span)
	}
	return span
}
