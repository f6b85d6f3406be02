package codegraph

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"dipgen/codegraph/internal/index"
	"dipgen/codegraph/internal/resolve"
	"dipgen/codegraph/internal/store"
	"dipgen/codegraph/internal/view"
	"dipgen/internal/files/git"
	"dipgen/internal/form/fact"
)

// Status describes the store, and one branch in it.
type Status struct {
	DB           string          `json:"db_path"`
	DBSize       int64           `json:"db_size"` // in bytes
	Root         string          `json:"root"`
	Branch       string          `json:"branch"`
	Branches     []Branch        `json:"branches"` // those of working trees first, then by name
	Languages    []LanguageCount `json:"languages"`
	Calls        CallCount       `json:"calls"` // zero unless CallsCounted
	CallsCounted bool            `json:"calls_counted"`
	Problems     []Problem       `json:"problems"`
}

// Branch is a manifest in the store.
type Branch struct {
	Name     string    `json:"name"`
	Commit   string    `json:"head_commit"`
	Updated  time.Time `json:"updated_at"`
	Worktree string    `json:"worktree,omitempty"` // the directory whose edits it includes
}

func (g *Graph) branch(tree store.Tree) Branch {
	return Branch{
		Name: git.ShortName(tree.Ref), Commit: tree.Head,
		Updated: time.Unix(0, tree.Updated).UTC().Truncate(time.Second), Worktree: g.indexer.Directory(tree),
	}
}

// LanguageCount is how much of one language is indexed.
type LanguageCount struct {
	Language string `json:"language"`
	Files    int    `json:"files"`
	Symbols  int    `json:"symbols"`
}

// CallCount divides call sites by what is known of their targets.
type CallCount struct {
	Exact    int `json:"exact"`
	Inferred int `json:"inferred"`
	External int `json:"external"` // known to leave the repository
	Guessed  int `json:"guessed"`
	Unknown  int `json:"unknown"`
}

// Problem is a file that was skipped or only partly read, or a skipped
// directory, whose path ends in a slash.
type Problem struct {
	Path    string `json:"file_path"`
	Reason  string `json:"reason"`
	Skipped bool   `json:"skipped"`
}

// mostSymbolsToCount keeps Status from resolving for longer than a moment.
const mostSymbolsToCount = 20_000

// Status describes the view. It counts calls only in a small repository; see [View.CountCalls].
func (v *View) Status() (Status, error) {
	status := Status{DB: v.graph.indexer.Store.Path(), Root: v.graph.Root(), Branch: v.branch, Problems: v.problems(), Languages: v.languages()}
	trees, treesErr := v.inner.Store.Trees()
	size, err := v.graph.indexer.Store.Size(v.ctx)
	if err := cmp.Or(treesErr, err, v.inner.Err()); err != nil {
		return Status{}, v.graph.indexer.Store.Explain(err)
	}
	status.DBSize, status.Branches = size, convert(trees, v.graph.branch)
	// Not by time: a working tree is stored again when only its files' stamps have settled.
	slices.SortFunc(status.Branches, func(a, b Branch) int { return cmp.Or(cmp.Compare(b.Worktree, a.Worktree), cmp.Compare(a.Name, b.Name)) })
	symbols := 0
	for _, language := range status.Languages {
		symbols += language.Symbols
	}
	status.CallsCounted = symbols <= mostSymbolsToCount
	if status.CallsCounted {
		status.Calls, err = v.CountCalls()
	}
	return status, err
}

func (v *View) languages() []LanguageCount {
	flawed, counts := v.inner.Flawed(), map[string]LanguageCount{}
	for path, entry := range v.inner.Manifest {
		if language := index.LanguageOf(v.inner.Tree, path); entry.Blob != 0 && !flawed[entry.Blob].Skipped && language != index.ManifestLanguage {
			counts[language] = LanguageCount{language, counts[language].Files + 1, counts[language].Symbols + entry.Symbols}
		}
	}
	return convert(slices.Sorted(maps.Keys(counts)), func(name string) LanguageCount { return counts[name] })
}

// CountCalls resolves every call, which takes time in proportion to the repository.
func (v *View) CountCalls() (count CallCount, err error) {
	keep := func(_ *view.File, edges []resolve.Edge) []resolve.Edge { return slices.Clone(edges) }
	err = view.EachFile(v.inner, keep, func(edges []resolve.Edge) error {
		count.add(edges)
		return nil
	})
	return count, err
}

func (c *CallCount) add(edges []resolve.Edge) {
	for _, edge := range edges {
		switch guess, targetless := edge.Confidence == resolve.Guess, edge.Target.Path == ""; {
		case edge.Relation != fact.RelationCalls:
		case guess && targetless:
			c.Unknown++
		case guess:
			c.Guessed++
		case targetless:
			c.External++
		case edge.Confidence == resolve.Inferred:
			c.Inferred++
		default:
			c.Exact++
		}
	}
}
