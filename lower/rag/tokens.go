package rag

import "dipgen/diag"

// Tokens returns the places of a file's tokens and comments.
func Tokens(file *diag.File) (tokens, comments []diag.Span) {
	scanned, remarks := scan(file)
	for _, token := range scanned[:len(scanned)-1] {
		tokens = append(tokens, token.Span(file))
	}
	for _, remark := range remarks {
		comments = append(comments, remark.Span)
	}
	return tokens, comments
}
