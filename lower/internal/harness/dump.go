package harness

import (
	"fmt"
	"strings"

	"github.com/antlr4-go/antlr/v4"

	"dipgen/diag"
)

// DumpTokens lists tokens, one a line.
func DumpTokens(file *diag.File, table *LexerTable, tokens []Token) string {
	var out strings.Builder
	for _, token := range tokens {
		at := file.Position(int(token.Start))
		fmt.Fprintf(&out, "%d:%d\t%s\n", at.Line, at.Column, Describe(file, table, token))
	}
	return out.String()
}

// DumpTree outlines a parse made with Options.Tree.
func DumpTree(file *diag.File, table *LexerTable, result Result) string {
	var out strings.Builder
	var walk func(tree antlr.Tree, depth int)
	walk = func(tree antlr.Tree, depth int) {
		out.WriteString(strings.Repeat("  ", depth))
		switch tree := tree.(type) {
		case antlr.TerminalNode:
			out.WriteString(Describe(file, table, *tree.GetSymbol().(*Token)) + "\n")
		case antlr.ParserRuleContext:
			out.WriteString(result.RuleNames[tree.GetRuleIndex()] + "\n")
			for _, child := range tree.GetChildren() {
				walk(child, depth+1)
			}
		}
	}
	walk(result.Root, 0)
	return out.String()
}

// Describe returns a token's type and text.
func Describe(file *diag.File, table *LexerTable, token Token) string {
	switch {
	case token.Type == EOF:
		return "EOF"
	case token.Start == token.End:
		return table.Names[token.Type]
	}
	return fmt.Sprintf("%s %q", table.Names[token.Type], token.Text(file.Text))
}
