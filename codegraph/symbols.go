package codegraph

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"dipgen/codegraph/internal/search"
	"dipgen/codegraph/internal/view"
	"dipgen/internal/files/textfile"
	"dipgen/internal/form/fact"
	"dipgen/internal/suggest"
)

// Hit is a symbol that matches a search.
type Hit struct {
	Node  Node    `json:"node"`
	Score float64 `json:"score"`
}

// Matches are the symbols that match a search, the best first.
type Matches struct {
	Hits    []Hit `json:"results"`
	Omitted int   `json:"omitted,omitempty"` // how many more the limit left out
}

// SearchOptions narrow a search.
type SearchOptions struct {
	Kind  string // such as "function"; the default is any
	Limit int    // the default is 50
}

// Search ranks symbols by the words of their names, signatures, docs and
// paths; an exact name comes first. Any text is a valid query.
func (v *View) Search(query string, options SearchOptions) (Matches, error) {
	if options.Kind != "" && !slices.Contains(view.Kinds, options.Kind) {
		return Matches{}, fmt.Errorf("unknown kind %q; %s", options.Kind, suggest.OneOf(options.Kind, view.Kinds))
	}
	all := v.inner.Search(query, options.Kind)
	kept := min(len(all), orDefault(options.Limit, 50))
	hits := convert(all[:kept], func(hit search.Hit) Hit {
		return Hit{v.node(view.Ref{Path: hit.Path, Symbol: hit.Symbol}), hit.Score}
	})
	return Matches{Hits: hits, Omitted: len(all) - kept}, v.inner.Err()
}

// Outline is what a file defines.
type Outline struct {
	Symbols []Node `json:"symbols"`           // in the order in which they are written
	Problem string `json:"problem,omitempty"` // why some may be missing, such as a syntax error
}

// Outline returns a file's symbols.
func (v *View) Outline(file string) (Outline, error) {
	inside, ok := v.graph.relative(file)
	if !ok {
		return Outline{}, v.graph.outside(file)
	}
	facts := v.inner.Facts(inside)
	if facts == nil {
		return Outline{}, cmp.Or(v.inner.Err(), v.noSuchFile(inside))
	}
	nodes := make([]Node, 0, len(facts.Symbols))
	for i := 1; i < len(facts.Symbols); i++ {
		nodes = append(nodes, v.node(view.Ref{Path: inside, Symbol: fact.SymbolID(i)}))
	}
	slices.SortStableFunc(nodes, func(a, b Node) int { return a.StartLine - b.StartLine })
	return Outline{Symbols: nodes, Problem: facts.Problem}, nil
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
	sources := v.graph.indexer.Sources(v.ctx, v.inner.Tree)
	defer sources.Close()
	data, err := sources.Read(node.Path, node.BlobHash)
	if err != nil {
		return Excerpt{}, err
	}
	file, _ := textfile.Decode(node.Path, data)
	text := file.Line(node.StartLine).To(file.Line(node.EndLine)).Text()
	return Excerpt{Node: node, Source: strings.ReplaceAll(text, "\r\n", "\n") + "\n"}, nil
}
