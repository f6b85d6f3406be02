// Package extract holds what the readers of source languages share: the way
// from text to tokens to a parse, and the Builder that they write facts with.
package extract

import (
	"bytes"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"

	"github.com/antlr4-go/antlr/v4"

	"dipgen/internal/form/fact"
	"dipgen/lower/code/internal/syntax"
	"dipgen/lower/internal/harness"
)

// Builder collects one file's facts. Its methods take tokens as a rule's labels
// hold them, and do nothing with one that a syntax error left unset.
type Builder struct {
	fact.Facts
	Tokens
	Source string

	Scope  fact.ScopeID   // the innermost open scope
	Symbol fact.SymbolID  // the innermost open symbol
	Space  fact.NameSpace // given to new expressions

	tree    syntax.Tree
	bytes   []byte        // a copy of Source, for sums
	pending []fact.ExprID // the items of unfinished lists
}

// NewBuilder starts the facts of text.
func NewBuilder(text string) *Builder {
	b := new(Builder)
	b.reset(text)
	return b
}

func (b *Builder) reset(text string) {
	*b = Builder{Source: text, tree: b.tree, bytes: b.bytes, pending: b.pending[:0], Tokens: Tokens{Code: b.Code[:0], Comments: b.Comments[:0]}, Facts: fact.Facts{
		Symbols:  append(b.Symbols[:0], fact.Symbol{Kind: "file", End: int32(len(text))}),
		Scopes:   append(b.Scopes[:0], fact.Scope{}),
		Bindings: b.Bindings[:0],
		Exprs:    append(b.Exprs[:0], fact.Expr{}),
		Lists:    append(b.Lists[:0], 0),
	}}
}

// Finish returns the facts, which share no table with b.
func (b *Builder) Finish() *fact.Facts {
	facts := &fact.Facts{
		Package: b.Package, Problem: b.Problem, Lines: lineStarts(b.Source),
		Symbols: slices.Clone(b.Symbols), Scopes: slices.Clone(b.Scopes), Bindings: slices.Clone(b.Bindings),
		Exprs: slices.Clone(b.Exprs), Lists: slices.Clone(b.Lists),
	}
	b.bytes = append(b.bytes[:0], b.Source...)
	text := b.bytes
	for i := range facts.Symbols {
		symbol := &facts.Symbols[i]
		symbol.End = max(symbol.End, symbol.Start)
		done := fact.Symbol{End: symbol.Start, Digest: symbol.Digest} // a reader may have seeded it
		if before := &facts.Symbols[max(i-1, 0)]; i > 0 && before.Start == symbol.Start && before.End <= symbol.End {
			done = *before // one declaration may hold any number of names
		}
		symbol.Digest = Digest(done.Digest, text[done.End:symbol.End])
	}
	return facts
}

// Digest adds text to a sum. It leaves out carriage returns, which git may add to a working tree.
func Digest(sum uint32, text []byte) uint32 {
	for piece := range bytes.SplitSeq(text, []byte{'\r'}) {
		sum = crc32.Update(sum, crc32.IEEETable, piece)
	}
	return sum
}

func lineStarts(text string) []int32 {
	starts := make([]int32, 1, strings.Count(text, "\n")+1)
	for at := 0; len(starts) < cap(starts); starts = append(starts, int32(at)) {
		at += strings.IndexByte(text[at:], '\n') + 1
	}
	return starts
}

// Text returns a token's text.
func (b *Builder) Text(token antlr.Token) string {
	if t := harness.Of(token); t != nil {
		return t.Text(b.Source)
	}
	return ""
}

// Open starts a scope within the current one. Close ends it.
func (b *Builder) Open(kind fact.ScopeKind) fact.ScopeID {
	b.Scopes = append(b.Scopes, fact.Scope{Kind: kind, Parent: b.Scope})
	b.Scope = fact.ScopeID(len(b.Scopes) - 1)
	return b.Scope
}

// Close ends the current scope.
func (b *Builder) Close() { b.Scope = b.Scopes[b.Scope].Parent }

// Within reports whether the current scope is outer or lies within it.
func (b *Builder) Within(outer fact.ScopeID) bool {
	scope := b.Scope
	for scope > outer {
		scope = b.Scopes[scope].Parent
	}
	return scope == outer
}

// Declare adds a symbol within the current one. Its text is [start, end), its
// signature that text up to bodyAt, and its doc the comments just above start.
// Without a name it returns 0. To nest others in it, set b.Symbol.
func (b *Builder) Declare(kind string, name antlr.Token, start, bodyAt, end int32) fact.SymbolID {
	t := harness.Of(name)
	if t == nil {
		return 0
	}
	start, end = min(start, t.Start), max(end, t.End)
	symbol := fact.Symbol{Kind: kind, Name: t.Text(b.Source), Parent: b.Symbol, Start: start, Pos: t.Start, End: end}
	if earlier := len(b.Symbols) - maxSharing; earlier < 1 || b.Symbols[earlier].Start != start {
		symbol.Signature, symbol.Doc = signature(b.Source[start:min(max(bodyAt, t.End), end)]), b.DocAbove(start)
	}
	b.Symbols = append(b.Symbols, symbol)
	return fact.SymbolID(len(b.Symbols) - 1)
}

// Bind adds a binding to the current scope.
func (b *Builder) Bind(binding fact.Binding) { b.BindIn(b.Scope, binding) }

// BindIn adds a binding to any scope.
func (b *Builder) BindIn(scope fact.ScopeID, binding fact.Binding) {
	binding.Scope = scope
	b.Bindings = append(b.Bindings, binding)
}

// Add adds an expression in the current scope and space.
func (b *Builder) Add(expr fact.Expr) fact.ExprID {
	expr.Scope, expr.Space = b.Scope, b.Space
	b.Exprs = append(b.Exprs, expr)
	return fact.ExprID(len(b.Exprs) - 1)
}

// Name adds a reference to a name.
func (b *Builder) Name(name antlr.Token) fact.ExprID { return b.reference(fact.OpName, 0, name) }

// Member adds a reference to x.name. An x of 0 is a value of unknown type.
func (b *Builder) Member(x fact.ExprID, name antlr.Token) fact.ExprID {
	return b.reference(fact.OpMember, x, name)
}

func (b *Builder) reference(op fact.Op, x fact.ExprID, name antlr.Token) fact.ExprID {
	t := harness.Of(name)
	if t == nil {
		return 0
	}
	return b.Add(fact.Expr{Op: op, Relation: fact.RelationReferences, Name: t.Text(b.Source), Pos: t.Start, X: x})
}

// Import adds an import, at pos, of the module written as path.
func (b *Builder) Import(path string, pos int32) fact.ExprID {
	return b.Add(fact.Expr{Op: fact.OpImport, Relation: fact.RelationImports, Name: path, Pos: pos})
}

// Body adds the function, type, object or module whose body is scope.
func (b *Builder) Body(scope fact.ScopeID) fact.ExprID {
	id := b.Add(fact.Expr{Op: fact.OpBody})
	b.Exprs[id].Scope = scope
	return id
}

// Call adds a call of x, and makes the name that x ends with a call site.
func (b *Builder) Call(x fact.ExprID, args fact.ListID) fact.ExprID {
	if x == 0 {
		return 0
	}
	if b.Exprs[x].Op != fact.OpIndex { // only the language can tell f[T]() from table[i]()
		b.Relate(x, fact.RelationCalls)
	}
	return b.Add(fact.Expr{Op: fact.OpCall, X: x, Args: args})
}

// Apply adds an expression that works on x, or returns 0 if x is 0.
func (b *Builder) Apply(op fact.Op, name string, x fact.ExprID, args ...fact.ExprID) fact.ExprID {
	if x == 0 {
		return 0
	}
	return b.Add(fact.Expr{Op: op, Name: name, X: x, Args: b.ListOf(args...)})
}

// Item adds the member of tuple x at an index.
func (b *Builder) Item(x fact.ExprID, index int) fact.ExprID {
	return b.Apply(fact.OpMember, strconv.Itoa(index), x)
}

// Builtin adds one of the language's own types.
func (b *Builder) Builtin(name string, args ...fact.ExprID) fact.ExprID {
	return b.Add(fact.Expr{Op: fact.OpBuiltin, Name: name, Args: b.ListOf(args...)})
}

// Relate changes the relation of the use site that x ends with, type arguments aside.
func (b *Builder) Relate(x fact.ExprID, relation fact.Relation) {
	for b.Exprs[x].Op == fact.OpIndex {
		x = b.Exprs[x].X
	}
	if expr := &b.Exprs[x]; expr.Relation != 0 && expr.Op != fact.OpImport {
		expr.Relation = relation
	}
}

// ListOf adds a list.
func (b *Builder) ListOf(items ...fact.ExprID) fact.ListID {
	if len(items) == 0 {
		return 0
	}
	id := fact.ListID(len(b.Lists))
	b.Lists = append(append(b.Lists, fact.ExprID(len(items))), items...)
	return id
}

// Mark starts a list whose items come one by one, through Push. Lists may nest.
func (b *Builder) Mark() int { return len(b.pending) }

// Push adds an item to the innermost unfinished list.
func (b *Builder) Push(item fact.ExprID) { b.pending = append(b.pending, item) }

// Since ends the list that began at mark and returns its items, which are good
// until the next Push.
func (b *Builder) Since(mark int) []fact.ExprID {
	items := b.pending[mark:]
	b.pending = b.pending[:mark]
	return items
}

// Drop takes back the call that was just added, when nothing needs its value.
func (b *Builder) Drop(x fact.ExprID) {
	if expr := b.Exprs[x]; int(x) == len(b.Exprs)-1 && expr.Op == fact.OpCall {
		b.Exprs = b.Exprs[:x]
		if expr.Args != 0 {
			b.Lists = b.Lists[:expr.Args]
		}
	}
}

// Implicit adds a call that the language or a library makes on x. For the form of methods, see fact.Expr.Methods.
func (b *Builder) Implicit(x fact.ExprID, methods string, pos int32) {
	if x != 0 && methods != "" {
		b.Add(fact.Expr{Op: fact.OpMember, Relation: fact.RelationImplicit, Name: methods, Pos: pos, X: x})
	}
}

// Embed adds a use of the bytes of the files that a path, directory or glob names.
func (b *Builder) Embed(pattern string, pos int32) {
	b.AddIn(fact.SpaceFiles, fact.Expr{Op: fact.OpImport, Relation: fact.RelationImports, Name: pattern, Pos: pos})
}

// AddIn adds an expression in a space other than the current one.
func (b *Builder) AddIn(space fact.NameSpace, expr fact.Expr) fact.ExprID {
	id := b.Add(expr)
	b.Exprs[id].Space = space
	return id
}
