// Package typescript reads TypeScript and JavaScript into facts. It is the
// compiler's inside, not an API.
package typescript

import (
	"github.com/antlr4-go/antlr/v4"

	gen "dipgen/gen/typescript"
	"dipgen/lower/code/internal/extract"
	"dipgen/lower/code/internal/syntax"
	"dipgen/lower/internal/harness"
)

// One grammar reads three dialects. Where there is JSX, `<T>x` is no cast, and
// only JavaScript takes types from its comments.
var (
	TypeScript = reader(dialect{})
	TSX        = reader(dialect{jsx: true})
	JavaScript = reader(dialect{jsx: true, docTypes: true})
)

type dialect struct{ jsx, docTypes bool }

const defaultMode = antlr.LexerDefaultMode

var table = (*harness.LexerTable)(&gen.LexerTable)

var layout = syntax.Layout{Nesting: nesting, Closer: closer, Semicolon: tSemi, CloseBrace: tRBrace}

var grammar = syntax.Grammar[*gen.TypeScriptParser]{
	New:       gen.NewTypeScriptParser,
	Units:     []int{rStatement, rMember},
	Lists:     []int{rProgram, rBlock, rMembers},
	Tentative: []int{rDocTag},
	Resume:    layout.Resume,
}

func reader(d dialect) *extract.Reader {
	return &extract.Reader{
		Table: table,
		Scan:  func(text string, out *extract.Tokens) { scan(text, d.jsx, out) },
		Parse: grammar.From((*gen.TypeScriptParser).Program),
		Walk:  func(b *extract.Builder, program syntax.Node) { walk(b, program, d) },
	}
}
