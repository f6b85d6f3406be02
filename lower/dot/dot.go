// Package dot reads DOT pipelines: Dippin's own, Attractor's, and the dialects
// of other runtimes. It is the compiler's inside, not an API.
//
// Reading has three steps. parse builds the syntax tree; evaluate applies
// Graphviz's rules for defaults, chains and subgraphs; lower gives the
// resulting attributes their meaning.
package dot

import (
	"slices"
	"strings"

	"dipgen/ast"
	"dipgen/diag"
	syntax "dipgen/gen/dot"
	"dipgen/internal/codes"
	"dipgen/internal/dump"
	"dipgen/ir"
	"dipgen/lower/internal/harness"
)

// Suffixes are those of DOT files.
var Suffixes = []string{".dot", ".gv", ".fabro", ".dag"}

func isSuffix(suffix string) bool { return slices.Contains(Suffixes, strings.ToLower(suffix)) }

// Read returns a file's syntax tree and meaning. Neither is ever nil; after an
// error they hold what could be read. The findings in conversion matter only
// when the workflow is written as .dip, which an error among them refuses.
func Read(file *diag.File) (tree *ast.DotFile, workflow *ir.Workflow, found, conversion diag.List) {
	tree, mistakes := parse(file)
	workflow, report := &ir.Workflow{Version: 1}, &reporter{}
	if len(tree.Graphs) > 0 {
		checkOutline(tree, report)
		if g := evaluate(tree, report); !g.tooLarge {
			workflow = lower(g, g.text(tree.Graphs[0].Name))
		}
	}
	if len(mistakes) > 0 { // any other finding may be their echo
		return tree, workflow, mistakes, nil
	}
	report.found.SortByPosition()
	report.conversion.SortByPosition()
	return tree, workflow, report.found, report.conversion
}

func checkOutline(tree *ast.DotFile, r *reporter) {
	first := tree.Graphs[0]
	if !first.Directed {
		r.report(codes.Unreadable.At(first.Keyword, "this graph is undirected, and a pipeline's edges need a direction").
			WithHelp(`write "digraph", and "->" for each edge`))
	}
	if first.Strict.Located() {
		r.report(meaningless.At(first.Strict, "strict has no meaning in a pipeline: edges with the same ends stay apart"))
	}
	for _, other := range tree.Graphs[1:] {
		r.reportOnce("graphs", meaningless.At(other.Keyword, "a file holds one pipeline, so only its first graph is read"))
	}
}

// Dump returns the stage "tokens", "tree" or "ast" of reading a file.
func Dump(file *diag.File, stage string) string {
	if stage == "ast" {
		tree, _ := parse(file)
		return dump.Outline(tree)
	}
	tokens, _ := scan(file)
	if stage == "tokens" {
		return harness.DumpTokens(file, lexerTable, tokens)
	}
	return harness.DumpTree(file, lexerTable, grammar.Parse(tokens, harness.Options{Tree: true}, startRule))
}

// Claims reports whether a file starts as a digraph does.
func Claims(file *diag.File) bool {
	scanner := harness.Scanner{Table: lexerTable, Text: file.Text}
	for {
		if token := scanner.Next().Type; token != syntax.DotLexerCOMMENT && token != syntax.DotLexerSTRICT {
			return token == syntax.DotLexerDIGRAPH
		}
	}
}
