package view

import (
	"slices"

	"dipgen/codegraph/internal/resolve"
	"dipgen/internal/form/fact"
)

// This file tells when a use runs, if at all: on loading its file, in a script, or never.

// onlyDeclares reports whether a use outside any function runs nothing: an import
// or export of a name, the head of an impl, or Go's `var _ Saver = &Disk{}`.
func (v *View) onlyDeclares(use resolve.Edge) bool {
	file := v.File(use.Source.Path)
	switch kind := v.Symbol(use.Source).Kind; {
	case kind != "file" && kind != "module", use.Relation == fact.RelationCalls && use.Confidence != resolve.Guess:
		return false
	case use.Relation == fact.RelationImports, file.Language == "rust":
		return true
	case file.Language == "go":
		return IsType(v.Symbol(use.Target).Kind)
	}
	return slices.ContainsFunc(file.Bindings, func(b fact.Binding) bool {
		value := &file.Exprs[b.Value]
		return b.Kind == fact.BindAlias && value.Name == use.Name && file.Line(value.Pos) == use.Line
	})
}

// calledOnLoading reports whether a use is a call that gives a file's variable its value.
func (v *View) calledOnLoading(use resolve.Edge) bool {
	file, symbol := v.File(use.Source.Path), v.Symbol(use.Source)
	if use.Relation != fact.RelationCalls || use.Confidence == resolve.Guess || symbol.Kind != "var" && symbol.Kind != "const" || file.Language == "rust" {
		return false
	}
	return slices.ContainsFunc(file.Exprs, func(e fact.Expr) bool {
		if e.Pos < symbol.Start || e.Pos >= symbol.End || e.Relation != fact.RelationCalls || e.Name != use.Name {
			return false
		}
		scope := e.Scope
		for scope != 0 && file.Scopes[scope].Kind != fact.ScopeFunction {
			scope = file.Scopes[scope].Parent
		}
		return scope == 0
	})
}

// actsOnLoading reports whether defining a symbol calls something, which may keep it: a decorator, or its value.
func (v *View) actsOnLoading(ref Ref) bool {
	file, symbol := v.File(ref.Path), v.Symbol(ref)
	end := symbol.Pos
	if symbol.Kind == "var" || symbol.Kind == "const" {
		end = symbol.End
	}
	return file.Language != "rust" && slices.ContainsFunc(file.Exprs, func(e fact.Expr) bool {
		return e.Pos >= symbol.Start && e.Pos < end && (e.Relation == fact.RelationCalls || e.Relation != 0 && e.Pos < symbol.Pos && file.Language != "go")
	})
}

// inScriptBlock reports whether a line is under Python's `if __name__ == "__main__":`,
// which is taken to last until the next definition that is not indented.
func (f *File) inScriptBlock(line int) bool {
	if f.Language != "python" {
		return false
	}
	column := func(offset int32) int { return int(offset - f.Lines[f.Line(offset)-1]) }
	guard := slices.IndexFunc(f.Exprs, func(e fact.Expr) bool { return e.Name == "__name__" && e.Pos > 0 && column(e.Pos) == len("if ") })
	if guard < 0 || line <= f.Line(f.Exprs[guard].Pos) {
		return false
	}
	return !slices.ContainsFunc(f.Symbols, func(s fact.Symbol) bool {
		return s.Start > f.Exprs[guard].Pos && column(s.Start) == 0 && f.Line(s.Start) <= line
	})
}

// onlyAnnotates reports whether a use of a class is in the annotations of a plain
// function, which make no value of it. A decorator may read them and make one.
func (v *View) onlyAnnotates(use resolve.Edge) bool {
	file, symbol := v.File(use.Source.Path), v.Symbol(use.Source)
	if !isDynamic(file) || !isCallable(symbol.Kind) || use.Relation != fact.RelationReferences {
		return false
	}
	if v.actsOnLoading(use.Source) || symbol.Parent != 0 && v.actsOnLoading(Ref{Path: use.Source.Path, Symbol: symbol.Parent}) {
		return false
	}
	annotations := file.annotations()
	for id := range file.Exprs {
		if e := &file.Exprs[id]; e.Name == use.Name && e.Relation != 0 && e.Pos >= symbol.Start && e.Pos < symbol.End && !annotations[id] {
			return false
		}
	}
	return true
}

// annotations marks the expressions that are, or are part of, a declared type.
func (f *File) annotations() []bool {
	if f.annotating != nil {
		return f.annotating
	}
	marked := make([]bool, len(f.Exprs))
	for _, b := range f.Bindings {
		marked[b.Type] = true
	}
	for _, scope := range f.Scopes {
		marked[scope.Type] = true
	}
	for id := len(f.Exprs) - 1; id > 0; id-- { // operands come earlier
		if e := &f.Exprs[id]; marked[id] && e.Op != fact.OpCall {
			marked[e.X] = true
			for _, arg := range f.List(e.Args) {
				marked[arg] = true
			}
		}
	}
	f.annotating = marked
	return marked
}
