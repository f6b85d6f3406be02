package view

import (
	"path"
	"slices"
	"strings"

	"dipgen/codegraph/internal/resolve"
	"dipgen/internal/form/fact"
)

// Unused returns the symbols of some files that nothing reaches. Guesses count
// as uses. What is exported may be used from outside, so what it uses is live;
// it is listed itself if nothing here uses it.
func (v *View) Unused(paths []string) (unused []Ref) {
	l := liveness{view: v, live: map[Ref]bool{}}
	for _, file := range paths {
		if isTestData(file) {
			continue
		}
		within := map[fact.SymbolID]bool{} // an unused symbol, whose members need no line of their own
		for ref, symbol := range v.File(file).All() {
			if v.Err() != nil {
				return nil
			}
			within[ref.Symbol] = within[symbol.Parent]
			if !within[ref.Symbol] && l.listable(ref) && !l.used(ref) {
				unused, within[ref.Symbol] = append(unused, ref), true
			}
		}
	}
	return unused
}

type liveness struct {
	view *View
	live map[Ref]bool // known either way
}

// listable leaves out data that is read by reflection, and what its language or a framework runs unasked.
func (l *liveness) listable(ref Ref) bool {
	v, symbol := l.view, l.view.Symbol(ref)
	parent := v.File(ref.Path).Symbols[symbol.Parent].Kind
	switch {
	case !slices.Contains([]string{"go", "python", "javascript", "rust"}, v.File(ref.Path).Family()):
		return false
	case symbol.Kind == "type" && isTestFile(ref.Path): // in TypeScript it may be an assertion
		return false
	case (symbol.Kind == "var" || symbol.Kind == "const") && (readByRunners(ref.Path) || path.Base(ref.Path) == "conf.py"):
		return false // a setting, which a tool reads by name
	case isCallable(symbol.Kind), IsType(symbol.Kind), symbol.Kind == "macro":
	case symbol.Kind != "const" && symbol.Kind != "var", IsType(parent):
		return false
	}
	return (parent == "file" || parent == "module" || IsType(parent)) && !l.runsUnasked(ref)
}

func (l *liveness) runsUnasked(ref Ref) bool {
	v, symbol := l.view, l.view.Symbol(ref)
	file := v.File(ref.Path)
	switch {
	case v.isTest(ref), symbol.Setup, symbol.Name == "main", symbol.Name == "default", strings.HasPrefix(symbol.Name, "__") && strings.HasSuffix(symbol.Name, "__"):
		return true
	case file.Language == "go" && (symbol.Name == "init" || symbol.Name == "TestMain" || symbol.Kind == "method" && symbol.Exported):
		return true // any interface outside the repository may ask for an exported method
	case file.Language == "rust":
		return strings.Contains(symbol.Signature, `extern "`) || implementsTrait(file, ref)
	case symbol.Kind == "class" && (v.hasTests(ref, 0) || l.extendsOutside(ref, 0)), exportedAsDefault(file, ref):
		return true
	case symbol.Kind == "method":
		return v.actsOnLoading(ref) || slices.Contains([]string{"constructor", "toString", "toJSON", "valueOf", "then"}, symbol.Name) ||
			slices.ContainsFunc(v.owners(ref), func(owner Ref) bool { return l.extendsOutside(owner, 0) })
	}
	return symbol.Kind != "var" && symbol.Kind != "const" && v.actsOnLoading(ref)
}

func implementsTrait(file *File, method Ref) bool {
	return slices.ContainsFunc(file.Bindings, func(b fact.Binding) bool {
		return b.Symbol == method.Symbol && file.Scopes[b.Scope].Kind == fact.ScopeExtension && file.Scopes[b.Scope].Bases != 0
	})
}

// exportedAsDefault symbols are what frameworks find by their file's name.
func exportedAsDefault(file *File, ref Ref) bool {
	return file.Family() == "javascript" && strings.HasPrefix(file.Symbols[ref.Symbol].Signature, "export default")
}

// extendsOutside reports whether a class has a base outside the repository, which may find it or call its methods.
func (l *liveness) extendsOutside(class Ref, depth int) bool {
	const deepest = 16
	return l.view.File(class.Path).Language != "go" && depth < deepest && slices.ContainsFunc(l.view.Resolver.Outgoing(class), func(e resolve.Edge) bool {
		isBase := e.Source == class && (e.Relation == fact.RelationInherits || e.Relation == fact.RelationImplements)
		return isBase && (e.Target.Symbol == 0 && e.Name != "object" || e.Target.Symbol != 0 && l.extendsOutside(e.Target, depth+1))
	})
}

// used searches back from a symbol, through those that are not exported, for one that is live.
func (l *liveness) used(symbol Ref) bool {
	v := l.view
	from := map[Ref]Ref{symbol: {}}
	for queue := []Ref{symbol}; len(queue) > 0; queue = queue[1:] {
		for edge := range v.Resolver.IncomingSeq(queue[0]) {
			user := edge.Source
			if _, seen := from[user]; seen {
				continue
			}
			live, known := l.live[user]
			if live || !known && (user.Symbol == 0 || v.Symbol(user).Exported || !l.listable(user)) {
				for ref := queue[0]; ref != (Ref{}); ref = from[ref] {
					l.live[ref] = true
				}
				return true
			}
			from[user] = queue[0]
			if !known {
				queue = append(queue, user)
			}
		}
	}
	// A variable that stands for a type, as Python's TypeVar does, is named without being used as a value.
	if s := v.Symbol(symbol); s.Kind == "var" && len(from) == 1 && len(v.File(symbol.Path).naming(s.Name)) > 0 {
		return true
	}
	// A method that implements or is implemented cannot be deleted alone.
	if v.Symbol(symbol).Kind == "method" && len(v.Resolver.Implementations(symbol)) > 0 {
		return true
	}
	for ref := range from {
		if !v.Symbol(ref).Exported {
			l.live[ref] = false
		}
	}
	return false
}
