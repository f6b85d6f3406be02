// Package rag writes .rag text: a syntax tree in canonical format, or a
// Blueprint by way of such a tree. It is the compiler's inside, not an API.
package rag

import (
	"bytes"
	"strings"

	"dipgen/ast"
	"dipgen/diag"
)

// Format returns a file, which has no syntax error, in canonical format. The
// result is not nil, even if it is empty.
func Format(file *ast.RagFile) []byte {
	p := printer{out: bytes.NewBuffer([]byte{}), comments: file.Comments, fresh: true}
	if file.Source != nil {
		p.source = file.Source.Text
	}
	p.items(file.Items, "")
	p.commentsBefore(int32(len(p.source)))
	return p.out.Bytes()
}

type printer struct {
	out      *bytes.Buffer
	source   string
	comments []ast.RagComment // those not yet written
	depth    int
	written  int32 // the end, in the source, of what was written last
	fresh    bool  // nothing has been written in this body yet
	apart    bool  // the next line needs a blank one above it
}

func (p *printer) items(items []ast.RagItem, separator string) {
	for i := range items {
		item := &items[i]
		declares := p.declares(item)
		p.apart = p.apart || declares
		p.item(item, separator)
		p.apart = declares
	}
}

// declares reports whether an item is a graph, a state or a node: all that
// have a name and a block.
func (p *printer) declares(item *ast.RagItem) bool {
	return item.Body != nil && item.Body.Open.Text() == "{" && len(item.Head) == 2
}

func (p *printer) item(item *ast.RagItem, separator string) {
	body := item.Body
	if body == nil {
		p.line(item.Head, separator)
		return
	}
	opening := append(item.Head[:len(item.Head):len(item.Head)], body.Open)
	closing := append([]ast.RagToken{body.Close}, item.Tail...)
	isList := body.Open.Text() == "["
	if !p.hasComment(body) && (len(body.Items) == 0 || isList && len(body.Items) == 1) {
		for _, entry := range body.Items {
			opening = append(opening, entry.Head...)
		}
		p.line(append(opening, closing...), "")
		return
	}

	p.line(opening, "")
	p.depth, p.fresh = p.depth+1, true
	if isList {
		p.items(body.Items, ",")
	} else {
		p.items(body.Items, "")
	}
	p.commentsBefore(body.Close.Start)
	p.depth, p.fresh = p.depth-1, true
	p.line(closing, "")
}

func (p *printer) hasComment(body *ast.RagBody) bool {
	for _, comment := range p.comments {
		if comment.Start > body.Open.Start {
			return comment.Start < body.Close.Start
		}
	}
	return false
}

// line writes tokens as one line. Comments that stood among them go above it,
// or below if it closes a body; the one that trailed the last stays beside it.
func (p *printer) line(tokens []ast.RagToken, separator string) {
	first, last := tokens[0], tokens[len(tokens)-1]
	p.commentsBefore(first.Start)
	p.space(first.Start)
	closes := first.Kind == ast.RagMark
	for !closes && len(p.comments) > 0 && p.comments[0].Start < last.Start {
		p.indent()
		p.comment()
	}

	p.indent()
	for i, token := range tokens {
		if i > 0 && spaced(tokens[i-1], token) {
			p.out.WriteByte(' ')
		}
		p.token(token)
	}
	p.out.WriteString(separator)
	p.written = last.End
	if len(p.comments) > 0 && p.comments[0].Trails == last.End {
		p.out.WriteByte(' ')
		p.comment()
	} else {
		p.out.WriteByte('\n')
	}
}

func spaced(left, right ast.RagToken) bool {
	switch right.Text() {
	case ":", "?", "]", "}":
		return false
	}
	return left.Text() != "["
}

func (p *printer) token(token ast.RagToken) {
	if token.Kind != ast.RagLongString {
		p.out.WriteString(token.Text())
		return
	}
	for line := range strings.Lines(token.Text()) {
		if text, ends := strings.CutSuffix(line, "\n"); ends {
			line = strings.TrimRight(text, "\r") + "\n"
		}
		p.out.WriteString(line)
	}
}

func (p *printer) commentsBefore(offset int32) {
	for len(p.comments) > 0 && p.comments[0].Start < offset {
		p.space(p.comments[0].Start)
		p.indent()
		p.comment()
	}
}

func (p *printer) comment() {
	p.out.WriteString(commentText(p.comments[0].Span) + "\n")
	p.written = max(p.written, p.comments[0].End)
	p.comments = p.comments[1:]
}

func commentText(comment diag.Span) string { return strings.TrimRight(comment.Text(), " \t\r") }

// space writes the blank line, if one is due, above what begins at an offset.
func (p *printer) space(offset int32) {
	if !p.fresh && (p.apart || p.blankLineBefore(offset)) {
		p.out.WriteByte('\n')
	}
	p.fresh, p.apart = false, false
}

func (p *printer) blankLineBefore(offset int32) bool {
	if offset <= p.written || p.source == "" {
		return false
	}
	gap := p.source[p.written:offset]
	return strings.Count(gap[strings.LastIndexByte(gap, ',')+1:], "\n") > 1
}

func (p *printer) indent() {
	for range p.depth {
		p.out.WriteString("  ")
	}
}
