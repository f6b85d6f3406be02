package driver

import (
	"slices"

	"dipgen/ast"
	"dipgen/backends/dip"
	"dipgen/backends/dot"
	"dipgen/backends/rag"
	"dipgen/diag"
	"dipgen/lower"
	lowerdip "dipgen/lower/dip"
	lowerdot "dipgen/lower/dot"
	"dipgen/passes"
)

// Format returns a unit's canonical text and its findings. migrate upgrades .dip
// to format 2. The text is nil after an error.
func Format(u *passes.Unit, migrate bool) ([]byte, diag.List) {
	if tree, isDot := u.Syntax.(*ast.DotFile); isDot {
		return formatDot(u, tree)
	}
	if !u.Readable() {
		return nil, u.Diagnostics
	}
	if tree, isRag := u.Syntax.(*ast.RagFile); isRag {
		return rag.Format(tree), u.Diagnostics
	}
	text, found := PrintDip(u, migrate)
	return text, slices.Concat(u.Diagnostics, found)
}

// formatDot needs only the syntax, so what the attributes mean is left to `check`.
func formatDot(u *passes.Unit, tree *ast.DotFile) ([]byte, diag.List) {
	if u.Diagnostics.HasErrors() {
		if mistakes := lowerdot.SyntaxErrors(u.File); len(mistakes) > 0 {
			return nil, mistakes
		}
	}
	tokens, _ := lowerdot.Tokens(u.File)
	return dot.Format(tree, tokens), nil
}

// PrintDip returns a readable unit's workflow as canonical .dip, or nil after an error.
func PrintDip(u *passes.Unit, migrate bool) ([]byte, diag.List) {
	u = asDippin(u)
	w, pins := dip.PinModels(u.Written, u.Catalog)
	var unmigrated diag.List
	if migrate {
		w, unmigrated = dip.Migrate(w)
	}
	text, found := dip.Print(w)
	found = slices.Concat(u.Conversion, pins, unmigrated, found)
	if found.HasErrors() {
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
	if u.Language != lower.Dot && slices.ContainsFunc(u.Diagnostics, lowerdip.DropsText) {
		return refuse(u, "%s is left as it is: formatting would delete the text that the warnings show", u.Path)
	}
	return nil
}
