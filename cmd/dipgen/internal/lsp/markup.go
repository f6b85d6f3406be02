package lsp

import (
	"strings"

	"go.lsp.dev/protocol"
)

// markup returns Markdown as it is, or as plain text for a client that shows none.
func markup(markdown string, isShown bool) *protocol.MarkupContent {
	if isShown {
		return &protocol.MarkupContent{Kind: protocol.MarkupKindMarkdown, Value: markdown}
	}
	return &protocol.MarkupContent{Kind: protocol.MarkupKindPlainText, Value: plainText(markdown)}
}

// plainText removes the only marks that package editor writes: those of bold
// text and of code. What stands in code is the user's, and stays as it is.
func plainText(markdown string) string {
	var plain strings.Builder
	for {
		start := strings.IndexByte(markdown, '`')
		if start < 0 {
			return plain.String() + strings.ReplaceAll(markdown, "**", "")
		}
		plain.WriteString(strings.ReplaceAll(markdown[:start], "**", ""))
		rest := strings.TrimLeft(markdown[start:], "`")
		fence := markdown[start : len(markdown)-len(rest)]
		code, after, _ := strings.Cut(rest, fence)
		if _, block, isBlock := strings.Cut(code, "\n"); isBlock && len(fence) >= len("```") {
			code = block // the first line names the language
		}
		plain.WriteString(strings.TrimSpace(code))
		markdown = after
	}
}
