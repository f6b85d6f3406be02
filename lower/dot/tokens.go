package dot

import "dipgen/diag"

// Tokens returns the places of a file's tokens and comments. A string or a
// comment that never closes is the last token.
func Tokens(file *diag.File) (tokens, comments []diag.Span) {
	scanned, comments := scan(file)
	for _, token := range scanned[:len(scanned)-1] {
		tokens = append(tokens, token.Span(file))
	}
	return tokens, comments
}

// SyntaxErrors returns the findings of Read that are about syntax alone.
func SyntaxErrors(file *diag.File) diag.List {
	_, mistakes := parse(file)
	return mistakes
}
