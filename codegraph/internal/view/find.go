package view

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"

	"dipgen/codegraph/internal/search"
	"dipgen/internal/fact"
)

// Find returns all that a text can mean: an id, a source file's path, path:line,
// a name, or a name qualified by parents or package.
func (v *View) Find(text string) []Ref {
	if v.File(text) != nil {
		return []Ref{{Path: text}}
	}
	// Paths and names may both hold colons.
	for at := range len(text) {
		if text[at] == ':' && v.File(text[:at]) != nil {
			return v.File(text[:at]).find(text[at+1:])
		}
	}
	if found := v.named(nil, text); len(found) > 0 { // a workflow's node may have any name
		return found
	}
	parts := nameParts(text)
	return v.named(parts[:len(parts)-1], parts[len(parts)-1])
}

// nameParts accepts each language's spelling: a.b, a::b and (*a).b.
func nameParts(text string) []string {
	return strings.Split(strings.NewReplacer("::", ".", "(", "", ")", "", "*", "").Replace(strings.TrimSpace(text)), ".")
}

func (v *View) named(qualifiers []string, name string) []Ref {
	var found []Ref
	for _, path := range v.Defining(name) {
		if file := v.File(path); file != nil {
			found = append(found, file.named(qualifiers, name)...)
		}
	}
	// Every file of a Go package declares it, and nobody asks who calls that.
	isPackage := func(ref Ref) bool { return v.Symbol(ref).Kind == "package" }
	if slices.ContainsFunc(found, func(ref Ref) bool { return !isPackage(ref) }) {
		return slices.DeleteFunc(found, isPackage)
	}
	return found
}

func (f *File) named(qualifiers []string, name string) (found []Ref) {
	for i := 1; i < len(f.Symbols); i++ {
		if f.Symbols[i].Name == name && f.qualifies(qualifiers, fact.SymbolID(i)) {
			found = append(found, Ref{Path: f.Path, Symbol: fact.SymbolID(i)})
		}
	}
	return found
}

// qualifies reports whether the names around a symbol end with qualifiers.
// Outside its parents they are those of its package, its directory or its file.
func (f *File) qualifies(qualifiers []string, id fact.SymbolID) bool {
	if len(qualifiers) == 0 {
		return true
	}
	parents := strings.TrimSuffix(f.QualifiedName(id), f.Symbols[id].Name)
	want := "." + strings.Join(qualifiers, ".") + "."
	for _, module := range []string{f.Package, directory(f.Path), strings.TrimSuffix(f.Path, path.Ext(f.Path))} {
		if strings.HasSuffix("."+strings.ReplaceAll(module, "/", ".")+"."+parents, strings.ReplaceAll(want, "/", ".")) {
			return true
		}
	}
	return false
}

// find takes what follows "path:".
func (f *File) find(text string) []Ref {
	if id := slices.Index(f.IDs(), f.Path+":"+text); id >= 0 {
		return []Ref{{Path: f.Path, Symbol: fact.SymbolID(id)}}
	}
	number, _, _ := strings.Cut(text, ":") // a column may follow
	if line, err := strconv.Atoi(number); err == nil {
		return f.at(line)
	}
	parts := nameParts(text)
	return f.named(parts[:len(parts)-1], parts[len(parts)-1])
}

// at returns the outermost symbols named on a line, or else the innermost around it.
func (f *File) at(line int) (named []Ref) {
	var around []Ref
	for i := 1; i < len(f.Symbols); i++ {
		symbol, ref := &f.Symbols[i], Ref{Path: f.Path, Symbol: fact.SymbolID(i)}
		if first, last := f.Span(ref.Symbol); line < first || line > last {
			continue
		}
		around = []Ref{ref}
		if f.Line(symbol.Pos) == line && (symbol.Parent == 0 || f.Line(f.Symbols[symbol.Parent].Pos) != line) {
			named = append(named, ref)
		}
	}
	if named == nil {
		return around
	}
	return named
}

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
// those of its last name in any case or with one typing mistake, and then
// those that share its words.
func (v *View) Near(text string, limit int) []Ref {
	parts := nameParts(text[strings.LastIndexByte(text, ':')+1:])
	name, _, _ := strings.Cut(parts[len(parts)-1], "#")
	if _, err := strconv.Atoi(name); err == nil {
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
