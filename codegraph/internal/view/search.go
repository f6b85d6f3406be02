package view

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"dipgen/codegraph/internal/search"
	"dipgen/internal/form/fact"
)

// Kinds are the kinds of symbol.
var Kinds = []string{
	"function", "method", "class", "struct", "interface", "trait", "enum", "type", "field", "const", "var",
	"macro", "package", "module", "message", "service", "rpc", "option", "workflow", "node",
}

// Search ranks the symbols that match a query.
func (v *View) Search(query, kind string) []search.Hit {
	hits, err := search.Corpus{Store: v.Store, Manifest: v.Manifest, Boost: boost}.Search(query, kind)
	v.check(err)
	return hits
}

// boost puts what is tested before its tests, which repeat its words.
func boost(path string) float64 {
	if isTestFile(path) {
		return 0.6
	}
	return 1
}

// Near returns up to limit symbols that a text which names none may have meant:
// what it names in files whose paths end as its own does, or else those of its last
// name in any case or with one typing mistake, and then those that share its words.
func (v *View) Near(text string, limit int) []Ref {
	if near := v.inFilesLike(text, limit); len(near) > 0 {
		return near
	}
	parts := nameParts(text[strings.LastIndexByte(text, ':')+1:])
	name, _, _ := strings.Cut(parts[len(parts)-1], "#")
	if _, err := strconv.Atoi(name); err == nil || name == "" {
		return nil
	}
	var near []Ref
	add := func(ref Ref) {
		if len(near) < limit && !slices.Contains(near, ref) {
			near = append(near, ref)
		}
	}
	for _, spelling := range misspellings(strings.ToLower(name)) {
		for _, path := range v.lookup(search.NameKey(spelling)) {
			if len(near) == limit {
				return near
			}
			for i, symbol := range cmp.Or(v.Facts(path), &fact.Facts{}).Symbols {
				if i > 0 && strings.EqualFold(symbol.Name, spelling) {
					add(Ref{Path: path, Symbol: fact.SymbolID(i)})
				}
			}
		}
	}
	for _, hit := range v.Search(name, "") {
		add(Ref{Path: hit.Path, Symbol: hit.Symbol})
	}
	return near
}

// inFilesLike takes a text to lack the start of its path.
func (v *View) inFilesLike(text string, limit int) (near []Ref) {
	end, _, _ := strings.Cut(text, ":")
	for _, path := range v.paths(func(path string) bool { return strings.HasSuffix(path, "/"+end) }) {
		if near = append(near, v.Find(path+text[len(end):])...); len(near) >= limit {
			return near[:limit]
		}
	}
	return near
}

// misspellings returns a name and all that are one edit from it.
func misspellings(name string) []string {
	const letters, longest = "abcdefghijklmnopqrstuvwxyz_", 64
	all := []string{name}
	for i := 0; i <= len(name) && len(name) <= longest; i++ {
		before, after := name[:i], name[i:]
		if len(after) > 1 {
			all = append(all, before+after[1:2]+after[:1]+after[2:])
		}
		if after != "" {
			all = append(all, before+after[1:])
		}
		for _, letter := range letters {
			if all = append(all, before+string(letter)+after); after != "" {
				all = append(all, before+string(letter)+after[1:])
			}
		}
	}
	return all
}
