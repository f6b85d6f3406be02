// Package resolve works out which symbol each use of a name means. It is the
// compiler's inside, not an API.
//
// It is a demand-driven type checker that all languages share. A question starts
// at one use site and evaluates only what that site depends on, so it costs what
// it touches. From the bottom up:
//
//   - lookup.go, members.go and wildcards.go find the binding of a name;
//   - evaluate.go and generics.go work out the value of an expression;
//   - targets.go turns a use site into the symbols that it means;
//   - guesses.go says what a site may mean when that fails;
//   - incoming.go, dispatch.go and unwritten.go search the other way, from a symbol to its uses.
//
// rules.go lists the points at which languages differ.
package resolve

import (
	"cmp"
	"slices"

	"dipgen/internal/form/fact"
)

// Ref names a symbol. Symbol 0 is the file itself, and the zero Ref is nothing.
type Ref struct {
	Path   string
	Symbol fact.SymbolID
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
	Relation   fact.Relation
	Source     Ref // the site is in its file
	Line       int
	Name       string // as written
	Target     Ref
	Confidence Confidence
	Via        Ref // what the site names, if not the target: an interface's method, a constant, a class
}

// Resolver answers questions about one Repository and remembers what it has
// worked out. It is for one goroutine, and must not outlive a change to the files.
type Resolver struct {
	repo      Repository
	files     map[string]*file
	languages map[string]rules

	defining    map[string][]string
	members     map[memberKey][]binding // by extension
	exported    map[memberKey]found
	meanings    map[aliasKey]found
	ancestry    map[typeKey][]*value
	descendants map[typeKey][]*value
	declarers   map[string][]binding
	namesakes   map[string][]binding
	standIns    map[Ref][]Edge // for the unwritten uses of a type's methods, or of a module's exports
	sitesByName map[string]*namedSites
	evaluation  evaluation
}

// New returns a Resolver, at no cost.
func New(repo Repository) *Resolver {
	return &Resolver{
		repo: repo, files: map[string]*file{}, languages: map[string]rules{},
		defining: map[string][]string{}, members: map[memberKey][]binding{}, exported: map[memberKey]found{},
		ancestry: map[typeKey][]*value{}, descendants: map[typeKey][]*value{}, declarers: map[string][]binding{},
		meanings: map[aliasKey]found{}, namesakes: map[string][]binding{}, standIns: map[Ref][]Edge{},
		sitesByName: map[string]*namedSites{},
	}
}

// Edges returns all the edges of a file, by line. Uses of locals are none, nor
// are mere references and implicit calls that have no target.
func (r *Resolver) Edges(path string) []Edge { return r.EdgesInto(nil, path) }

// EdgesInto is Edges in the room of an earlier answer.
func (r *Resolver) EdgesInto(room []Edge, path string) []Edge {
	edges, f := room[:0], r.file(path)
	if f == nil {
		return edges
	}
	for i := 1; i < len(f.Symbols); i++ {
		symbol := &f.Symbols[i]
		edges = append(edges, Edge{
			Relation: fact.RelationDefines, Source: Ref{path, symbol.Parent}, Line: f.Line(symbol.Pos),
			Name: symbol.Name, Target: Ref{path, fact.SymbolID(i)}, Confidence: Exact,
		})
	}
	edges = append(r.appendUses(edges, f, 0), f.rules.impliedEdges(f)...)
	return byPlace(edges)
}

// Outgoing returns the edges of the use sites within a symbol's text.
func (r *Resolver) Outgoing(ref Ref) []Edge {
	f := r.file(ref.Path)
	if f == nil {
		return nil
	}
	return byPlace(r.appendUses(nil, f, ref.Symbol))
}

// byPlace sorts edges where they are, and returns them.
func byPlace(edges []Edge) []Edge {
	order := make([]int32, len(edges)) // an Edge is too large to shuffle about
	for i := range order {
		order[i] = int32(i)
	}
	slices.SortFunc(order, func(i, j int32) int {
		a, b := &edges[i], &edges[j]
		if a.Source.Path != b.Source.Path {
			return cmp.Compare(a.Source.Path, b.Source.Path)
		}
		return cmp.Or(a.Line-b.Line, int(i-j))
	})
	for start := range int32(len(order)) { // each cycle of the order moves round by one
		if order[start] == start {
			continue
		}
		first, to := edges[start], start
		for order[to] != start {
			from := order[to]
			edges[to], order[to], to = edges[from], to, from
		}
		edges[to], order[to] = first, to
	}
	return edges
}
