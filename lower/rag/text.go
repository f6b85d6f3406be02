package rag

import (
	"strings"
	"unicode/utf8"

	"dipgen/ast"
	"dipgen/diag"
)

// content returns what a token says: a string without its quotes, escapes and
// indent, and any other token as it is. A faulty string gives its first fault.
func content(token ast.RagToken) (string, *diag.Diagnostic) {
	switch token.Kind {
	case ast.RagString:
		return unescape(token.Span)
	case ast.RagLongString:
		return dedent(token.Span)
	}
	return token.Text(), nil
}

func unescape(quoted diag.Span) (string, *diag.Diagnostic) {
	source := quoted.Text()
	rest := source[1 : len(source)-1]
	if !strings.Contains(rest, `\`) {
		return rest, nil
	}
	var text strings.Builder
	for {
		plain, escaped, found := strings.Cut(rest, `\`)
		text.WriteString(plain)
		if !found {
			return text.String(), nil
		}
		which := strings.IndexByte(`ntr\"`, escaped[0])
		if which < 0 {
			r, size := utf8.DecodeRuneInString(escaped)
			at := int(quoted.End) - len(escaped) - len(`\"`)
			fault := invalidEscape.At(quoted.File.Span(at, at+1+size), `\%c is not an escape`, r).
				WithHelp(`write \\ for a backslash; the escapes are \n \t \r \\ and \"`)
			return text.String(), &fault
		}
		text.WriteByte("\n\t\r\\\""[which])
		rest = escaped[1:]
	}
}

func dedent(quoted diag.Span) (string, *diag.Diagnostic) {
	lines := strings.Split(quoted.Text(), "\n")
	indent := strings.TrimSuffix(lines[len(lines)-1], `"""`)
	at := int(quoted.Start) + len(lines[0]) + 1
	body := lines[1 : len(lines)-1]
	for i, written := range body {
		line := strings.TrimRight(written, "\r")
		text, indented := strings.CutPrefix(line, indent)
		switch {
		case strings.Trim(line, " \t") == "":
			text = ""
		case !indented:
			fault := badIndent.At(quoted.File.Span(at, at+len(line)), `this line does not begin with the indent of the closing """`).
				WithHelp("begin each line with %q, or move the closing quotes to the left", indent)
			return "", &fault
		}
		body[i] = text
		at += len(written) + 1
	}
	return strings.Join(body, "\n"), nil
}
