package view

import (
	"cmp"
	"math"
	"slices"
	"sort"
	"strconv"
	"strings"

	"dipgen/codegraph/internal/search"
	"dipgen/codegraph/internal/source"
	"dipgen/internal/form/fact"
)

// Kinds are the kinds of symbol.
var Kinds = []string{
	"function", "method", "class", "struct", "interface", "trait", "enum", "type", "field", "const", "var",
	"macro", "package", "module", "message", "service", "rpc", "option", "workflow", "node",
}

// Search ranks the symbols at or below a path that match a query: those that it
// names, then those whose names start with it, then those that share its words.
func (v *View) Search(query, kind, under string, limit int) []search.Hit {
	boost := func(path string) float64 {
		switch {
		case !source.Within(path, []string{under}):
			return 0
		case isTestFile(path):
			return search.TestStanding
		}
		return 1
	}
	hits, err := search.Corpus{Store: v.Store, Manifest: v.Manifest, Boost: boost}.Search(query, kind)
	named := sort.Search(len(hits), func(i int) bool { return !hits[i].Named() })
	if !v.check(err) || named > 0 && len(hits) >= limit {
		return hits
	}
	started := v.startingWith(strings.TrimSpace(query), kind, boost)
	rest, listed := hits[named:], map[Ref]bool{}
	for i := range started {
		listed[Ref{Path: started[i].Path, Symbol: started[i].Symbol}] = true
		if len(rest) > 0 {
			started[i].Score += rest[0].Score
		}
	}
	rest = slices.DeleteFunc(rest, func(hit search.Hit) bool { return listed[Ref{Path: hit.Path, Symbol: hit.Symbol}] })
	return slices.Concat(hits[:named], started, rest)
}

// startingWith scores a name by how much of it is given, from 0 to 1.
func (v *View) startingWith(start, kind string, boost func(string) float64) (hits []search.Hit) {
	key, ok := search.PrefixKey(start)
	if !ok || strings.ContainsAny(start, " .:") {
		return nil
	}
	for _, path := range v.lookup(key) {
		if boost(path) == 0 {
			continue
		}
		for ref, symbol := range v.File(path).All() {
			if name := symbol.Name; len(name) > len(start) && strings.EqualFold(name[:len(start)], start) && (kind == "" || kind == symbol.Kind) {
				score := boost(path) * float64(len(start)) / float64(len(name))
				if search.AmongTests(v.Facts(path), symbol) {
					score *= search.TestStanding
				}
				hits = append(hits, search.Hit{Path: path, Symbol: ref.Symbol, Score: math.Round(score*1000) / 1000})
			}
		}
	}
	slices.SortStableFunc(hits, func(a, b search.Hit) int { return cmp.Compare(b.Score, a.Score) })
	return hits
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
	for _, hit := range v.Search(name, "", ".", limit) {
		add(Ref{Path: hit.Path, Symbol: hit.Symbol})
	}
	return near
}

// inFilesLike takes a text to lack the start of its path.
func (v *View) inFilesLike(text string, limit int) (near []Ref) {
	end, _, _ := strings.Cut(text, ":")
	for _, path := range v.paths(func(path string) bool { return strings.HasSuffix(path, "/"+end) }) {
		near = append(near, v.Find(path+text[len(end):])...)
		if len(near) >= limit {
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
			all = append(all, before+string(letter)+after)
			if after != "" {
				all = append(all, before+string(letter)+after[1:])
			}
		}
	}
	return all
}
