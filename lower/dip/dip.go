// Package dip reads Dippin text. It is the compiler's inside, not an API.
package dip

import (
	"dipgen/ast"
	"dipgen/diag"
	"dipgen/internal/codes"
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

// reporter gathers the diagnostics of every stage of reading one file.
type reporter struct {
	file   *diag.File
	found  diag.List
	errors int
}

func (r *reporter) warn(d diag.Diagnostic) { r.found.Add(d) }

func (r *reporter) fail(d diag.Diagnostic) {
	// Each stage may meet its errors first, so keep enough to sort the earliest out of.
	const stages = 3
	if r.errors++; r.errors <= stages*(harness.MaxMistakes+1) {
		r.found.Add(d)
	}
}

func (r *reporter) failf(at diag.Span, format string, args ...any) {
	r.fail(codes.Unreadable.At(at, format, args...))
}

// finish returns the diagnostics in reading order, up to the limit on errors.
func (r *reporter) finish() diag.List {
	r.found.SortByPosition()
	errors := 0
	for i, d := range r.found {
		if d.Severity != diag.Error {
			continue
		}
		if errors++; errors > harness.MaxMistakes {
			return append(r.found[:i], codes.Unreadable.At(d.Span, "stopped after %d syntax errors", harness.MaxMistakes))
		}
	}
	return r.found
}
