package extract

import (
	"fmt"
	"strings"
	"sync"

	"dipgen/diag"
	"dipgen/ir"
	"dipgen/lower/internal/harness"
	"dipgen/lower/internal/syntax"
)

// maxMistakes is generous, since the facts beyond a mistake are still wanted.
const maxMistakes = 500

// Tokens are a file's tokens. Code ends with EOF.
type Tokens struct {
	Code, Comments []harness.Token
}

// Reader is a source language's way from text to facts.
type Reader struct {
	Table *harness.LexerTable
	// Scan appends the tokens of text to out.
	Scan func(text string, out *Tokens)
	// Parse runs the grammar's first rule.
	Parse func(tokens []harness.Token, options harness.Options) harness.Result
	// Lower returns the Enter and Exit hooks that write a file's facts to b.
	// Lowering each top-level declaration as it ends, from its labels, keeps
	// only one of them in memory.
	Lower func(b *Builder) harness.Options
	// Walk, in place of Lower, writes the facts from the finished tree.
	Walk func(b *Builder, root syntax.Node)
}

// Builders are reused for their tables, which would otherwise grow anew for each file.
var builders = sync.Pool{New: func() any { return new(Builder) }}

// Facts reads text. It is safe for concurrent use.
func (r *Reader) Facts(text string) *ir.Facts {
	b := builders.Get().(*Builder)
	defer builders.Put(b)
	b.reset(text)
	r.Scan(text, &b.Tokens)
	result := r.lower(b)
	facts := b.Finish()
	switch {
	case len(result.Mistakes) > 0:
		found := result.Mistakes[0].Found
		facts.Problem = fmt.Sprintf("line %d: syntax error at %s", facts.Line(found.Start), describe(found, text))
		if more := len(result.Mistakes) - 1; more > 0 {
			facts.Problem += fmt.Sprintf(", and %d more", more)
		}
	case result.Limit != "":
		facts.Problem = fmt.Sprintf("line %d: %s", facts.Line(result.LimitAt.Start), result.Limit)
	}
	return facts
}

func (r *Reader) lower(b *Builder) harness.Result {
	options := b.tree.Record(b.Code)
	if r.Walk == nil {
		options = r.Lower(b)
	}
	options.MaxMistakes = maxMistakes
	result := r.Parse(b.Code, options)
	if r.Walk != nil {
		r.Walk(b, b.tree.Root())
		if len(result.Mistakes) == 0 && b.Stray != nil {
			result.Mistakes = []harness.Mistake{{Found: *b.Stray}}
		}
	}
	return result
}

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
	return harness.DumpTree(file, r.Table, r.Parse(tokens.Code, harness.Options{Tree: true, MaxMistakes: maxMistakes}))
}
