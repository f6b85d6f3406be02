package resolve

import (
	"path"

	"dipgen/internal/form/fact"
)

// fixture finds one as pytest does: in the class, the module, each conftest.py
// above it, and last in a plugin, which may be any file.
func (p *python) fixture(q query) found {
	f, asker := q.from, Ref{q.from.path, q.from.symbolAt(q.pos)}
	serves := func(m found) bool { // one that asks for its own name means the one that it overrides
		return m.file != nil && m.get().Has(fact.FlagFixture) && m.ref() != asker
	}
	inScope := func(f *file, scope fact.ScopeID) found {
		for _, id := range f.named(scope, q.name) {
			if m := (found{binding: binding{f, id}}); serves(m) {
				return m
			}
		}
		return found{}
	}
	inModule := func(f *file) found {
		if m := inScope(f, 0); m.ok() {
			return m
		}
		if imported := p.follow(p.onceLoaded(f, query{name: q.name, from: f, member: true})); serves(imported) {
			return imported
		}
		return found{}
	}

	if class, inClass := f.enclosing(q.scope, fact.ScopeType); inClass {
		for _, t := range append([]*value{f.bodyValue(class)}, p.ancestorsOf(f.bodyValue(class))...) {
			if t.file == nil {
				continue
			}
			if m := inScope(t.file, t.scope); m.ok() {
				return m
			}
		}
	}
	if m := inModule(f); m.ok() {
		return m
	}
	for dir := range upwards(f.dir) {
		conftest := p.file(path.Join(dir, "conftest.py"))
		if conftest == nil {
			continue
		}
		if m := inModule(conftest); m.ok() {
			return m
		}
	}
	for _, b := range p.symbolsNamed(q.name) {
		if m := (found{binding: b, doubt: perhaps}); serves(m) && b.get().Scope == 0 && !isTestModule(b.file.path) {
			return m
		}
	}
	return found{}
}

// isTestModule reports whether pytest keeps a file's fixtures to that file, or to its directory.
func isTestModule(name string) bool {
	for _, pattern := range [...]string{"conftest.py", "test_*.py", "*_test.py"} {
		if matches, _ := path.Match(pattern, path.Base(name)); matches {
			return true
		}
	}
	return false
}

// provided returns what a fixture returns or yields.
func (p *python) provided(fixture *value) *value {
	if !fixture.is(kindFunction) {
		return nil
	}
	return each(p.resultOf(fixture), func(result *value) *value {
		switch shortName(result) {
		case "generator", "iterator", "iterable", "asyncgenerator", "asynciterator":
			return result.arg(0)
		}
		return result
	})
}

// mayOverride reports whether a use asks for a fixture that some tests replace
// with another: it is one fixture's need of the next, outside the other's file.
func mayOverride(at site, other binding) bool {
	if at.use().Space != fact.SpaceFixtures || !other.get().Has(fact.FlagFixture) || at.use().Name != other.get().Name {
		return false
	}
	asker := at.file.bindingOf(at.file.userOf(at.use()))
	isAbove := at.file.dir == "." || sharedDirs(at.file.dir, other.file.dir) == sharedDirs(at.file.dir, at.file.dir)
	isShared := at.file == other.file || path.Base(at.file.path) == "conftest.py" && isAbove || !isTestModule(at.file.path)
	return asker.file != nil && asker.get().Has(fact.FlagFixture) && asker.get().Name != other.get().Name && isShared
}
