package codegraph

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"path"
	"slices"
	"strings"

	"dipgen/codegraph/internal/git"
	"dipgen/codegraph/internal/index"
	"dipgen/codegraph/internal/resolve"
	"dipgen/codegraph/internal/search"
	"dipgen/codegraph/internal/source"
	"dipgen/codegraph/internal/store"
	"dipgen/codegraph/internal/view"
	"dipgen/internal/fact"
	"dipgen/internal/suggest"
	"dipgen/internal/textfile"
)

// View is one branch at one moment: later edits need a new View. It is for one
// goroutine at a time.
//
// Where a method takes a symbol, that is an id, a name, a qualified name such
// as Store.Save, path:line, or a file's path. If it means none or several, the
// error is a [*SymbolError].
type View struct {
	graph  *Graph
	inner  *view.View
	ctx    context.Context
	branch string
}

// View returns a view of a branch, tag or commit, which need not be checked
// out. The current branch, or "", means the working tree with its edits. The
// view lasts until it is closed or ctx ends.
func (g *Graph) View(ctx context.Context, branch string) (*View, error) {
	return g.view(ctx, index.Request{Branch: branch}, g.noRefresh)
}

func (g *Graph) view(ctx context.Context, request index.Request, asStored bool) (*View, error) {
	find := g.indexer.Refresh
	if asStored {
		find = g.indexer.Stored
	}
	indexed, err := find(ctx, request)
	if err != nil {
		return nil, g.indexer.Store.Explain(err)
	}
	inner, err := view.Open(ctx, g.indexer.Store, indexed)
	if err != nil {
		return nil, err
	}
	return &View{graph: g, inner: inner, ctx: ctx, branch: nameOf(request.Branch, indexed.Tree)}, nil
}

// Close releases the view, which must not be used afterwards.
func (v *View) Close() { v.inner.Close() }

// nameOf calls a branch what it was called in the question.
func nameOf(asked string, tree store.Tree) string { return cmp.Or(asked, git.ShortName(tree.Ref)) }

// Node is a symbol or a file.
type Node struct {
	ID        string `json:"symbol_id"` // path:Parent.name, with #2 and so on for a repeat
	BlobHash  string `json:"blob_hash"` // the SHA-256 of its file
	Kind      string `json:"kind"`
	Name      string `json:"name"`
	Path      string `json:"file_path"`
	StartLine int    `json:"start_line"`
	EndLine   int    `json:"end_line"`
	Signature string `json:"signature"`
	Doc       string `json:"docstring"`
	Exported  bool   `json:"exported"`
	Line      int    `json:"line"`             // of its name
	Parent    string `json:"parent,omitempty"` // the ID of the symbol that it is written in
}

// QualifiedName returns the name after those of its parents, as in Store.Save.
// A file's is its path.
func (n Node) QualifiedName() string { return strings.TrimPrefix(n.ID, n.Path+":") }

func (v *View) node(ref view.Ref) Node {
	node := Node{ID: ref.Path, Kind: "file", Name: path.Base(ref.Path), Path: ref.Path, StartLine: 1, EndLine: 1, Line: 1}
	file := v.inner.File(ref.Path)
	if file == nil {
		return node
	}
	node.BlobHash = file.Hash
	node.StartLine, node.EndLine = file.Span(ref.Symbol)
	if symbol := &file.Symbols[ref.Symbol]; ref.Symbol != 0 {
		node.ID, node.Kind, node.Name, node.Line = file.IDs()[ref.Symbol], symbol.Kind, symbol.Name, file.Line(symbol.Pos)
		node.Signature, node.Doc, node.Exported = symbol.Signature, symbol.Doc, symbol.Exported
		if symbol.Parent != 0 {
			node.Parent = file.IDs()[symbol.Parent]
		}
	}
	return node
}

// Confidence says how sure an edge's target is.
type Confidence string

// The confidences.
const (
	Exact    Confidence = "exact"    // bound by scope, import or a declared type
	Inferred Confidence = "inferred" // bound through a type that was worked out
	Guess    Confidence = "guess"    // the name matches, and nothing rules it out
)

// Edge is a place where one symbol uses another.
type Edge struct {
	BlobHash   string     `json:"blob_hash"`
	Source     string     `json:"source_symbol"`
	Target     string     `json:"target_symbol"` // empty if it is outside the repository, or unknown
	Relation   string     `json:"relation"`      // calls, references, imports, inherits, implements or defines
	Path       string     `json:"file_path"`
	Line       int        `json:"line"`
	Name       string     `json:"name"` // as written
	Confidence Confidence `json:"confidence"`
	Via        string     `json:"via,omitempty"` // the ID that the site names, if it reaches Target by dispatch
}

func (v *View) edge(edge resolve.Edge) Edge {
	return Edge{
		BlobHash: cmp.Or(v.inner.File(edge.Source.Path), &view.File{}).Hash,
		Source:   v.inner.ID(edge.Source), Target: v.inner.ID(edge.Target), Via: v.inner.ID(edge.Via),
		Relation: edge.Relation.String(), Path: edge.Source.Path, Line: edge.Line,
		Name: edge.Name, Confidence: Confidence(edge.Confidence),
	}
}

// Hit is a symbol that matches a search.
type Hit struct {
	Node  Node    `json:"node"`
	Score float64 `json:"score"`
}

// SearchOptions narrow a search.
type SearchOptions struct {
	Kind  string // such as "function"; the default is any
	Limit int    // the default is 50
}

// Search ranks symbols by the words of their names, signatures, docs and
// paths; an exact name comes first. Any text is a valid query. It also returns
// how many hits the limit left out.
func (v *View) Search(query string, options SearchOptions) (hits []Hit, omitted int, err error) {
	if options.Kind != "" && !slices.Contains(view.Kinds, options.Kind) {
		return nil, 0, fmt.Errorf("unknown kind %q; %s", options.Kind, suggest.OneOf(options.Kind, view.Kinds))
	}
	all := v.inner.Search(query, options.Kind)
	kept := min(len(all), orDefault(options.Limit, 50))
	hits = convert(all[:kept], func(hit search.Hit) Hit {
		return Hit{v.node(view.Ref{Path: hit.Path, Symbol: hit.Symbol}), hit.Score}
	})
	return hits, len(all) - kept, v.inner.Err()
}

func orDefault(number, fallback int) int {
	if number <= 0 {
		return fallback
	}
	return number
}

// Outline returns a file's symbols in the order in which they are written.
func (v *View) Outline(file string) ([]Node, error) {
	inside, ok := v.graph.relative(file)
	if !ok {
		return nil, v.graph.outside(file)
	}
	facts := v.inner.Facts(inside)
	if facts == nil {
		return nil, cmp.Or(v.inner.Err(), v.noSuchFile(inside))
	}
	nodes := make([]Node, 0, len(facts.Symbols))
	for i := 1; i < len(facts.Symbols); i++ {
		nodes = append(nodes, v.node(view.Ref{Path: inside, Symbol: fact.SymbolID(i)}))
	}
	slices.SortStableFunc(nodes, func(a, b Node) int { return a.StartLine - b.StartLine })
	return nodes, nil
}

// Excerpt is a symbol and its source.
type Excerpt struct {
	Node   Node   `json:"node"`
	Source string `json:"source"` // the lines from StartLine to EndLine
}

// Show returns a symbol's source.
func (v *View) Show(symbol string) (Excerpt, error) {
	ref, err := v.find(symbol)
	if err != nil {
		return Excerpt{}, err
	}
	node := v.node(ref)
	data, err := v.graph.indexer.Read(v.ctx, v.inner.Tree, source.File{Path: node.Path})
	if err != nil {
		return Excerpt{}, err
	}
	if sum := sha256.Sum256(data); hex.EncodeToString(sum[:]) != node.BlobHash {
		return Excerpt{}, fmt.Errorf("%s has changed since it was indexed", node.Path)
	}
	file, _ := textfile.Decode(node.Path, data)
	text := file.Line(node.StartLine).To(file.Line(node.EndLine)).Text()
	return Excerpt{Node: node, Source: strings.ReplaceAll(text, "\r\n", "\n") + "\n"}, nil
}
