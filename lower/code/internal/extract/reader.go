package extract

import (
	"fmt"
	"strings"
	"sync"

	"dipgen/diag"
	"dipgen/internal/descent"
	"dipgen/internal/form/fact"
	"dipgen/lower/code/internal/syntax"
	"dipgen/lower/internal/harness"
)

// Tokens are a file's tokens. Code ends with EOF.
type Tokens struct {
	Code, Comments []harness.Token
	// Stray is a mistake that the parser is not to meet: one that Scan has mended, or that Walk finds.
	Stray *harness.Token
}

// Reader is a source language's way from text to facts.
type Reader struct {
	Table *harness.LexerTable
	// Scan appends the tokens of text to out.
	Scan  func(text string, out *Tokens)
	Parse syntax.Parse
	// Walk writes the facts of a parsed file.
	Walk func(b *Builder, root syntax.Node)
}

// Builders are reused for their tables, which would otherwise grow anew for each file.
var builders = sync.Pool{New: func() any { return new(Builder) }}

// Facts reads text. It is safe for concurrent use.
func (r *Reader) Facts(text string) *fact.Facts {
	b := builders.Get().(*Builder)
	defer builders.Put(b)
	b.reset(text)
	r.Scan(text, &b.Tokens)
	r.Parse(&b.tree, b.Code)
	r.Walk(b, b.tree.Root())
	facts := b.Finish()
	if len(b.tree.Mistakes) > 0 {
		b.Stray = &b.Code[b.tree.Mistakes[0]]
	}
	if b.Stray != nil {
		facts.Problem = fmt.Sprintf("line %d: %s", facts.Line(b.Stray.Start), b.problem())
	}
	return facts
}

func (b *Builder) problem() string {
	problem := "syntax error at " + describe(*b.Stray, b.Source)
	switch count := len(b.tree.Mistakes); {
	case b.Stray.Type == harness.Invalid && isOpening(b.Stray.Text(b.Source)):
		return fmt.Sprintf("brackets nest deeper than the limit of %d", syntax.MaxBrackets)
	case b.tree.TooDeep:
		return fmt.Sprintf("%s, or nesting deeper than the limit of %d rules", problem, descent.MaxDepth)
	case count >= descent.MaxMistakes:
		return fmt.Sprintf("%s; reading stopped after %d errors", problem, count)
	case count > 1:
		return fmt.Sprintf("%s, and %d more", problem, count-1)
	}
	return problem
}

// isOpening reports whether a token opens a bracket, which is invalid only by its depth.
func isOpening(spelling string) bool { return spelling == "(" || spelling == "[" || spelling == "{" }

func describe(token harness.Token, text string) string {
	switch spelling := strings.TrimSpace(token.Text(text)); {
	case token.Type == harness.EOF:
		return "the end of the file"
	case spelling == "":
		return "the end of the line"
	default:
		return fmt.Sprintf("%q", clip(spelling, 20))
	}
}

// DumpTokens lists the tokens that the parser is given.
func (r *Reader) DumpTokens(file *diag.File) string {
	var tokens Tokens
	r.Scan(file.Text, &tokens)
	return harness.DumpTokens(file, r.Table, tokens.Code)
}

// DumpTree outlines the parse tree.
func (r *Reader) DumpTree(file *diag.File) string {
	var tokens Tokens
	r.Scan(file.Text, &tokens)
	var tree syntax.Tree
	r.Parse(&tree, tokens.Code)
	return tree.Dump(file, r.Table)
}
