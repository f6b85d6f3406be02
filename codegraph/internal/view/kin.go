package view

import (
	"iter"
	"slices"

	"dipgen/internal/form/fact"
)

// All yields the file's symbols, without the file itself. A nil File has none.
func (f *File) All() iter.Seq2[Ref, *fact.Symbol] {
	return func(yield func(Ref, *fact.Symbol) bool) {
		for i := 1; f != nil && i < len(f.Symbols); i++ {
			if !yield(Ref{Path: f.Path, Symbol: fact.SymbolID(i)}, &f.Symbols[i]) {
				return
			}
		}
	}
}

// around returns the innermost symbol around an offset.
func (f *File) around(offset int32) Ref {
	id := len(f.Symbols) - 1
	for id > 0 && (offset < f.Symbols[id].Start || offset >= f.Symbols[id].End) {
		id--
	}
	return Ref{Path: f.Path, Symbol: fact.SymbolID(id)}
}

// IsType reports whether symbols of a kind can have methods.
func IsType(kind string) bool {
	switch kind {
	case "class", "struct", "interface", "trait", "enum", "type":
		return true
	}
	return false
}

func isCallable(kind string) bool { return kind == "function" || kind == "method" }

// owners returns what a symbol is written in or, of a method that is written
// outside its type, the nearest types of that name.
func (v *View) owners(ref Ref) []Ref {
	symbol := v.Symbol(ref)
	if symbol.Owner == "" {
		if symbol.Parent == 0 {
			return nil
		}
		return []Ref{{Path: ref.Path, Symbol: symbol.Parent}}
	}
	language := v.File(ref.Path).Language
	for _, near := range []func(path string) bool{
		func(path string) bool { return path == ref.Path },
		func(path string) bool { return directory(path) == directory(ref.Path) },
		func(string) bool { return language != "go" },
	} {
		var types []Ref
		for _, path := range v.Defining(symbol.Owner) {
			if near(path) && v.File(path) != nil && v.File(path).Language == language {
				types = append(types, v.File(path).named(nil, symbol.Owner)...)
			}
		}
		types = slices.DeleteFunc(types, func(t Ref) bool { return !IsType(v.Symbol(t).Kind) })
		if len(types) > 0 {
			return types
		}
	}
	return nil
}

// Methods returns those that are declared for a type, wherever they are written.
func (v *View) Methods(of Ref) (methods []Ref) {
	t := v.Symbol(of)
	if !IsType(t.Kind) {
		return nil
	}
	paths := []string{of.Path}
	switch v.File(of.Path).Language {
	case "go":
		paths = append(paths, v.Files(directory(of.Path))...)
	case "rust":
		paths = append(paths, v.Using(t.Name)...)
	}
	for i, path := range paths {
		if i > 0 && path == of.Path {
			continue
		}
		for ref, symbol := range v.File(path).All() {
			if symbol.Kind == "method" && (symbol.Owner == t.Name || symbol.Owner == "") && slices.Contains(v.owners(ref), of) {
				methods = append(methods, ref)
			}
		}
	}
	return methods
}
