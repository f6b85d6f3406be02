package view

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"dipgen/internal/form/fact"
)

// Find returns all that a text can mean: an id, a source file's path, path:line,
// a name, a name qualified by parents or package, or a Go package's directory.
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
	if strings.Contains(text, "/") && len(v.Files(text)) > 0 {
		return v.goPackageIn(text)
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
	declared := map[string]bool{}
	return slices.DeleteFunc(found, func(ref Ref) bool {
		if v.File(ref.Path).Language != "go" {
			return false
		}
		repeat := declared[directory(ref.Path)]
		declared[directory(ref.Path)] = true
		return repeat
	})
}

func (v *View) goPackageIn(dir string) []Ref {
	for _, path := range v.Files(dir) {
		if file := v.File(path); file != nil && file.Language == "go" && !isTestFile(path) {
			return slices.DeleteFunc(file.named(nil, file.Package), func(ref Ref) bool { return v.Symbol(ref).Kind != "package" })
		}
	}
	return nil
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
