package driver

import (
	"slices"

	"dipgen/ast"
	"dipgen/backends/dip"
	"dipgen/backends/rag"
	"dipgen/diag"
	"dipgen/lower"
	lowerdip "dipgen/lower/dip"
	"dipgen/passes"
)

// Formattable reports whether a language has a canonical form.
func Formattable(language *lower.Language) bool {
	return language == lower.Dip || language == lower.Rag
}

// Format returns a readable unit's canonical text, as format 2 if migrate is
// set. The text is nil after an error.
func Format(u *passes.Unit, migrate bool) ([]byte, diag.List) {
	if tree, ok := u.Syntax.(*ast.RagFile); ok {
		return rag.Format(tree), nil
	}
	w := dip.PinModels(u.Written, u.Catalog)
	if migrate {
		w = dip.Migrate(w)
	}
	text, found := dip.Print(w)
	if found = append(slices.Clone(u.Conversion), found...); found.HasErrors() {
		return nil, found
	}
	return text, found
}

// Rewritable returns an error if the unit's canonical text must not replace
// its file, because the file holds something that the text lacks.
func Rewritable(u *passes.Unit) diag.List {
	if u.Loader.InBundle() {
		return refuse(u, "%s is in a bundle; unpack it first", u.Path)
	}
	if !Formattable(u.Language) {
		return refuse(u, "%s is %s, which has no canonical form; `dipgen compile --to dip` converts it", u.Path, u.Language.Name)
	}
	if slices.ContainsFunc(u.Diagnostics, lowerdip.DropsText) {
		return refuse(u, "%s is left as it is: formatting would delete the text that the warnings show", u.Path)
	}
	return nil
}
