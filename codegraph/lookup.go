package codegraph

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"dipgen/codegraph/internal/index"
	"dipgen/codegraph/internal/resolve"
	"dipgen/codegraph/internal/view"
	"dipgen/internal/suggest"
)

// SymbolError says that a symbol is ambiguous or unknown.
type SymbolError struct {
	Symbol    string
	Ambiguous bool
	// Candidates are all that an ambiguous symbol could mean, or a few near an unknown one.
	Candidates []Node
}

// Error lists the first candidates, one a line.
func (e *SymbolError) Error() string {
	const shown = 20
	var text strings.Builder
	switch {
	case e.Ambiguous:
		fmt.Fprintf(&text, "%q could mean %d symbols; name one by its id:", e.Symbol, len(e.Candidates))
	case len(e.Candidates) > 0:
		fmt.Fprintf(&text, "no symbol matches %q; the nearest are:", e.Symbol)
	default:
		fmt.Fprintf(&text, "no symbol matches %q", e.Symbol)
	}
	for _, node := range e.Candidates[:min(len(e.Candidates), shown)] {
		fmt.Fprintf(&text, "\n  %s  (%s, %s:%d)", node.ID, node.Kind, node.Path, node.Line)
	}
	if more := len(e.Candidates) - shown; more > 0 {
		fmt.Fprintf(&text, "\n  and %d more", more)
	}
	return text.String()
}

func (v *View) find(symbol string) (view.Ref, error) {
	found := v.inner.Find(symbol)
	if len(found) == 0 && symbol != "" {
		cleaned, inside := v.graph.relative(symbol)
		if !inside {
			return view.Ref{}, v.graph.outside(symbol)
		}
		if file, _, _ := strings.Cut(cleaned, ":"); v.inner.File(file) == nil && v.holds(file) {
			return view.Ref{Path: file}, v.notSource(file)
		}
		found = v.inner.Find(cleaned)
	}
	if len(found) == 1 {
		return found[0], v.inner.Err()
	}
	failure := &SymbolError{Symbol: symbol, Ambiguous: len(found) > 1}
	if !failure.Ambiguous {
		found = v.inner.Near(symbol, 5)
	}
	failure.Candidates = convert(found, v.node)
	return view.Ref{}, cmp.Or(v.inner.Err(), error(failure))
}

// findUsed also accepts a file that is no source, such as a prompt.
func (v *View) findUsed(symbol string) (view.Ref, error) {
	ref, err := v.find(symbol)
	if ref.Path != "" && !index.Wanted(ref.Path) {
		return ref, v.inner.Err()
	}
	if cleaned, inside := v.graph.relative(symbol); err != nil && inside && !index.Wanted(cleaned) {
		if missing := (view.Ref{Path: cleaned}); strings.ContainsAny(cleaned, "./") && len(v.inner.Uses(missing)) > 0 {
			return missing, v.inner.Err()
		}
	}
	return ref, err
}

// holds reports whether the branch has a file, indexed or not.
func (v *View) holds(file string) bool {
	if _, listed := v.inner.Manifest[file]; listed {
		return true
	}
	return v.graph.indexer.Exists(v.ctx, v.inner.Tree, file)
}

func (v *View) notSource(file string) error {
	entry, listed := v.inner.Manifest[file]
	switch {
	case entry.Skipped != "":
		return fmt.Errorf("%s is not indexed: %s", file, entry.Skipped)
	case !index.Wanted(file) || resolve.IsManifest(file):
		return fmt.Errorf("%s is in no language that dipgen reads", file)
	case listed:
		blob, err := v.inner.Store.Blob(entry.Blob)
		return cmp.Or(err, fmt.Errorf("%s is not indexed: %s", file, blob.Problem))
	}
	return fmt.Errorf("%s is not indexed: it is ignored, or in a directory that is skipped", file)
}

// filesAt returns a source file, or those below a folder. An empty path is the root.
func (v *View) filesAt(path string) ([]string, error) {
	inside, ok := v.graph.relative(cmp.Or(path, "."))
	if !ok {
		return nil, v.graph.outside(path)
	}
	if v.inner.File(inside) != nil {
		return []string{inside}, nil
	}
	if files := v.inner.Under(inside); len(files) > 0 || inside == "." {
		return files, nil
	}
	return nil, cmp.Or(v.inner.Err(), v.noSuchFile(inside))
}

func (v *View) noSuchFile(file string) error {
	if v.holds(file) {
		return v.notSource(file)
	}
	paths := slices.Sorted(maps.Keys(v.inner.Manifest))
	near := suggest.Nearest(file, paths)
	if i := slices.IndexFunc(paths, func(other string) bool { return strings.HasSuffix(other, "/"+file) }); i >= 0 {
		near = paths[i]
	}
	if near != "" {
		return fmt.Errorf("%s has no file %s; did you mean %s?", v.branch, file, near)
	}
	return fmt.Errorf("%s has no source file at %s", v.branch, file)
}
