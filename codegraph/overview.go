package codegraph

import (
	"dipgen/codegraph/internal/view"
)

// Overview is a first look at a repository. Each list has the most important first.
type Overview struct {
	Branch      string          `json:"branch"`
	Languages   []LanguageCount `json:"languages"`
	Parts       []Part          `json:"parts"`
	EntryPoints []Node          `json:"entry_points"`
	MostUsed    []Popular       `json:"most_used"`
	// Sampled is how many files MostUsed was counted in, if that is not all of them.
	Sampled int    `json:"sampled_files,omitempty"`
	Unread  Unread `json:"unread,omitzero"`
}

// Part is a folder, with what lies in and below it.
type Part struct {
	Path    string `json:"path"`
	Files   int    `json:"files"`
	Symbols int    `json:"symbols"`
}

func part(p view.Part) Part { return Part(p) }

// Popular is a symbol and how many other files use it, tests aside.
type Popular struct {
	Node
	Files int `json:"used_by_files"`
}

// Overview returns the repository's parts, its entry points and its hundred most used symbols.
func (v *View) Overview() (Overview, error) {
	const parts, symbols, sample = 30, 100, 500
	popular, read, all := v.inner.MostUsed(sample)
	overview := Overview{
		Branch: v.branch, Languages: v.languages(), Unread: v.unread(),
		Parts: convert(v.inner.Parts(parts), part), EntryPoints: convert(v.inner.EntryPoints(), v.node),
		MostUsed: convert(popular[:min(len(popular), symbols)], func(p view.Popular) Popular { return Popular{v.node(p.Ref), p.Files} }),
	}
	if read < all {
		overview.Sampled = read
	}
	return overview, v.inner.Err()
}
