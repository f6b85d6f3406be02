package codegraph

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"dipgen/codegraph/internal/search"
	"dipgen/codegraph/internal/view"
	"dipgen/diag"
	"dipgen/internal/suggest"
	"dipgen/lower/code"
)

// Hit is a symbol that matches a search.
type Hit struct {
	Node  Node    `json:"node"`
	Score float64 `json:"score"`
}

// Matches are the symbols that match a search, the best first.
type Matches struct {
	Hits    []Hit  `json:"results"`
	Omitted int    `json:"omitted,omitempty"` // how many more the limit left out
	Unread  Unread `json:"unread,omitzero"`
}

// SearchOptions narrow a search.
type SearchOptions struct {
	Kind  string // such as "function"; the default is any
	Path  string // only in this file or folder
	Limit int    // the default is 50
}

// Search ranks symbols by the words of their names, signatures, docs and
// paths; an exact name comes first, and then names that start with the query.
// Any text is a valid query.
func (v *View) Search(query string, options SearchOptions) (Matches, error) {
	kind, limit := strings.ToLower(options.Kind), orDefault(options.Limit, 50)
	if kind != "" && !slices.Contains(view.Kinds, kind) {
		return Matches{}, fmt.Errorf("unknown kind %q; %s", options.Kind, suggest.OneOf(kind, view.Kinds))
	}
	under, _ := v.graph.relative(cmp.Or(options.Path, "."))
	if under != "." {
		if _, err := v.filesAt(options.Path); err != nil {
			return Matches{}, err
		}
	}
	all := v.inner.Search(query, kind, under, limit)
	kept := min(len(all), limit)
	hits := convert(all[:kept], func(hit search.Hit) Hit {
		return Hit{v.node(view.Ref{Path: hit.Path, Symbol: hit.Symbol}), hit.Score}
	})
	return Matches{Hits: hits, Omitted: len(all) - kept, Unread: v.unread()}, v.inner.Err()
}

// Outline is what a file or a folder defines.
type Outline struct {
	Symbols []Node `json:"symbols"`           // in the order in which they are written
	Folders []Part `json:"folders,omitempty"` // those below a folder whose symbols are not listed
	Problem string `json:"problem,omitempty"` // why some may be missing, such as a syntax error
}

// Outline returns a file's symbols. Of a folder it returns the outermost symbols
// of its files, and of the folders below it while they are few.
func (v *View) Outline(path string) (Outline, error) {
	const few = 300
	if _, err := v.filesAt(path); err != nil {
		return Outline{}, err
	}
	inside, _ := v.graph.relative(cmp.Or(path, "."))
	if file := v.inner.File(inside); file != nil {
		return Outline{Symbols: v.symbolsOf(file), Problem: file.Problem}, nil
	}
	outline := Outline{Symbols: []Node{}}
	var problems []string
	for queue := []view.Part{{Path: inside}}; len(queue) > 0; queue = queue[1:] {
		if len(outline.Symbols) > 0 && len(outline.Symbols)+queue[0].Symbols > few {
			outline.Folders = append(outline.Folders, Part(queue[0]))
			continue
		}
		for _, path := range v.inner.Files(queue[0].Path) {
			file := v.inner.File(path)
			outline.Symbols = append(outline.Symbols, slices.DeleteFunc(v.symbolsOf(file), func(n Node) bool { return n.Parent != "" || n.Kind == "package" })...)
			if file != nil && file.Problem != "" {
				problems = append(problems, path+": "+file.Problem)
			}
		}
		queue = append(queue, v.inner.PartsOf(queue[0].Path)...)
	}
	outline.Problem = strings.Join(problems, "; ")
	return outline, v.inner.Err()
}

func (v *View) symbolsOf(file *view.File) []Node {
	nodes := []Node{}
	for ref := range file.All() {
		nodes = append(nodes, v.node(ref))
	}
	slices.SortStableFunc(nodes, func(a, b Node) int { return a.StartLine - b.StartLine })
	return nodes
}

// Excerpt is a symbol and its source.
type Excerpt struct {
	Node    Node   `json:"node"`
	Source  string `json:"source"`            // the lines from StartLine to EndLine
	Methods []Node `json:"methods,omitempty"` // of a type, wherever they are written
}

// Show returns a symbol's source.
func (v *View) Show(symbol string) (Excerpt, error) {
	ref, err := v.find(symbol)
	if err != nil {
		return Excerpt{}, err
	}
	return v.excerpt(ref)
}

func (v *View) excerpt(ref view.Ref) (Excerpt, error) {
	node := v.node(ref)
	sources := v.graph.indexer.Sources(v.ctx, v.inner.Tree)
	defer sources.Close()
	data, err := sources.Read(node.Path, node.BlobHash)
	if err != nil {
		return Excerpt{}, err
	}
	file := &diag.File{Text: code.Text(data)}
	text := file.Line(node.StartLine).To(file.Line(node.EndLine)).Text()
	excerpt := Excerpt{Node: node, Source: strings.ReplaceAll(text, "\r\n", "\n") + "\n"}
	for _, method := range v.inner.Methods(ref) {
		excerpt.Methods = append(excerpt.Methods, v.node(method))
	}
	return excerpt, v.inner.Err()
}
