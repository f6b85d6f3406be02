package codegraph

import (
	"cmp"
	"path"
	"strings"

	"dipgen/codegraph/internal/resolve"
	"dipgen/codegraph/internal/view"
)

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
