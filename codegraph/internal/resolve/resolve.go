// Package resolve works out which symbol each use of a name means. It reads a
// Repository lazily, so a question costs what it touches.
package resolve

import "dipgen/ir"

// Ref names a symbol. Symbol 0 is the file itself, and the zero Ref is nothing.
type Ref struct {
	Path   string
	Symbol ir.SymbolID
}

// Confidence says how sure an Edge's target is.
type Confidence string

// The confidences.
const (
	Exact    Confidence = "exact"    // by scope, import or a declared type
	Inferred Confidence = "inferred" // through a type that was worked out
	Guess    Confidence = "guess"    // the name matches, and nothing rules it out
)

// Edge is a use site and what it means. Without a Target, Exact says that it
// leaves the repository and Guess that nothing is known.
type Edge struct {
	Relation   ir.Relation
	Source     Ref // the site is in its file
	Line       int
	Name       string // as written
	Target     Ref
	Confidence Confidence
	Via        Ref // from Incoming: the abstract or overridden method that the site names
}

// Resolver answers questions about one Repository and remembers what it has
// worked out. It is for one goroutine, and must not outlive a change to the files.
type Resolver struct{ repo Repository }

// New returns a Resolver, at no cost.
func New(repo Repository) *Resolver { return &Resolver{repo: repo} }

// Edges returns all the edges of a file, by line. Uses of locals are none.
func (r *Resolver) Edges(path string) []Edge { return nil }

// Outgoing returns the edges of the use sites within a symbol's text.
func (r *Resolver) Outgoing(ref Ref) []Edge { return nil }

// Incoming returns the use sites of a symbol, with those that reach it by
// dispatch and those that are a Guess. For a file it returns the imports of it.
func (r *Resolver) Incoming(ref Ref) []Edge { return nil }

// Implementations returns the types that implement or inherit a type, however
// indirectly, or the methods that implement or override a method.
func (r *Resolver) Implementations(ref Ref) []Ref { return nil }
