// Package dip reads Dippin text. It is the compiler's inside, not an API.
package dip

import (
	"dipgen/ast"
	"dipgen/diag"
	"dipgen/internal/dump"
	"dipgen/ir"
	"dipgen/lower/internal/harness"
)

// Read returns a file's meaning and its comments. The workflow is never nil;
// after an error it holds what could be read.
func Read(file *diag.File) (*ir.Workflow, []ast.Comment, diag.List) {
	r, w := &reporter{file: file}, &ir.Workflow{Version: 1}
	scanned := scan(r)
	l := &lowerer{reporter: r, workflow: w, comments: commentPlacer{workflow: w, pending: scanned.comments}}
	parse(r, scanned.tokens, l)
	l.end()
	return w, scanned.comments, r.finish()
}

// Dump returns the stage "tokens", "tree" or "ast" of reading a file.
func Dump(file *diag.File, stage string) string {
	r := &reporter{file: file}
	switch stage {
	case "tokens":
		return harness.DumpTokens(file, table, scan(r).tokens)
	case "tree":
		return harness.DumpTree(file, table, runParser(scan(r).tokens, harness.Options{Tree: true}))
	}
	return dump.Outline(Parse(file))
}
