// Package rust reads Rust into facts. It is the compiler's inside, not an API.
package rust

import (
	gen "dipgen/gen/rust"
	"dipgen/lower/code/internal/extract"
	"dipgen/lower/code/internal/syntax"
	"dipgen/lower/internal/harness"
)

// Reader reads Rust.
var Reader = &extract.Reader{
	Table: table,
	Scan:  scan,
	Parse: grammar.From((*gen.RustParser).File),
	Walk:  walk,
}

var table = (*harness.LexerTable)(&gen.LexerTable)

var layout = syntax.Layout{Nesting: nesting, Closer: closer, Semicolon: tSemi, CloseBrace: tRBrace}

var grammar = syntax.Grammar[*gen.RustParser]{
	New:       gen.NewRustParser,
	Units:     []int{rStatement, rArm},
	Lists:     []int{rFile, rBlock},
	Tentative: []int{rMacroPart},
	Resume:    layout.Resume,
}
