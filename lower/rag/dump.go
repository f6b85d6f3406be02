package rag

import (
	"fmt"
	"slices"
	"strings"

	"dipgen/ast"
	"dipgen/diag"
	"dipgen/lower/internal/harness"
)

// Dump returns a stage of reading a file: "tokens", "tree" or "ast".
func Dump(file *diag.File, stage string) string {
	switch tokens, _ := scan(file); stage {
	case "tokens":
		return harness.DumpTokens(file, lexerTable, tokens)
	case "tree":
		return harness.DumpTree(file, lexerTable, grammar.Parse(tokens, harness.Options{Tree: true}, startAtFile))
	}
	tree, _ := Parse(file)
	var out strings.Builder
	outline(&out, tree.Items, "")
	for _, comment := range tree.Comments {
		fmt.Fprintf(&out, "%d: comment %q\n", comment.Position().Line, comment.Text())
	}
	return out.String()
}

func outline(out *strings.Builder, items []ast.RagItem, indent string) {
	for _, item := range items {
		fmt.Fprintf(out, "%s%d:", indent, item.Head[0].Position().Line)
		tokens := item.Head
		if item.Body != nil {
			tokens = slices.Concat(tokens, []ast.RagToken{item.Body.Open, item.Body.Close}, item.Tail)
		}
		for _, token := range tokens {
			out.WriteString(" " + strings.ReplaceAll(token.Text(), "\n", `\n`))
		}
		out.WriteByte('\n')
		outline(out, item.Items(), indent+"  ")
	}
}
