package resolve

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"dipgen/internal/form/fact"
)

// python holds the rules of Python.
type python struct {
	*common
	pythonProjects
}

func newPython(shared *common) *python {
	p := &python{common: shared}
	p.readProjects()
	return p
}

func (p *python) isDynamic() bool { return true }

// lookup goes from the innermost function outwards, then to the module, then to the builtins.
func (p *python) lookup(q query) found {
	if q.space == fact.SpaceFixtures {
		return p.fixture(q)
	}
	f, inFlow := q.from, true
	for scope := q.scope; scope != 0; scope = f.Scopes[scope].Parent {
		kind, candidates := f.Scopes[scope].Kind, f.named(scope, q.name)
		var b binding
		switch {
		case len(candidates) == 0:
		case kind == fact.ScopeType && f.Bindings[candidates[0]].Kind == fact.BindTypeParameter:
			b = binding{f, candidates[0]}
		case kind != fact.ScopeType || inFlow: // a method does not see its class's names
			b = latest(f, candidates, q)
		}
		if b.file == nil && kind != fact.ScopeType {
			b = p.pick(f, candidates, q)
		}
		if b.file != nil {
			return found{binding: b}
		}
		inFlow = inFlow && kind != fact.ScopeFunction
	}
	if inFlow {
		if m := p.atTopLevel(q); m.ok() {
			return m
		}
	}
	if m := p.onceLoaded(f, q); m.ok() {
		return m
	}
	return p.global(q)
}

// latest returns the last binding before a use. Those made through self, global or nonlocal are out of sight.
func latest(f *file, candidates []bindingID, q query) binding {
	for _, id := range slices.Backward(inSight(f, candidates, q)) {
		if b := &f.Bindings[id]; b.From <= q.pos && !b.Has(fact.FlagHidden) {
			return binding{f, id}
		}
	}
	return binding{}
}

// pick chooses regardless of place: a property's getter, or else the last
// definition (an overload's implementation), or else the first that has a type, or else the first.
// What another function binds through global or nonlocal is the last resort.
func (p *python) pick(f *file, candidates []bindingID, q query) (chosen binding) {
	for _, id := range candidates[:min(len(candidates), maxSiblings)] {
		switch b := &f.Bindings[id]; {
		case b.Space == fact.SpaceFixtures:
		case b.Has(fact.FlagGetter):
			return binding{f, id}
		case chosen.file == nil:
			chosen = binding{f, id}
		case isRebinding(f, b):
		case isRebinding(f, chosen.get()), b.Kind == fact.BindDefinition:
			chosen = binding{f, id}
		case b.Type != 0 && chosen.get().Type == 0 && chosen.get().Kind == fact.BindVariable:
			chosen = binding{f, id}
		}
	}
	return chosen
}

// isRebinding reports whether a binding was made through global or nonlocal.
func isRebinding(f *file, b *fact.Binding) bool {
	return b.Has(fact.FlagHidden) && f.Scopes[b.Scope].Kind != fact.ScopeType
}

// maxSiblings is how many bindings of one name are looked at together.
const maxSiblings = 32

func (p *python) member(of *value, q query) found {
	switch {
	case of.kind == kindModule:
		return p.inPackage(of, q)
	case isIndex(q.name) && of.kind != kindTuple:
		return found{value: p.unpacked(of, q.name)}
	case q.name == "__class__" && of.kind == kindInstance && of.file != nil:
		return found{value: of.withKind(kindType)}
	case of.foreign() && of.kind == kindType && !of.self.is(kindInstance):
		m := foreignMember(of, q.name)
		if module := p.fromRoots(q.from, m.value.name); module.ok() {
			return module
		}
		return m
	}
	m := p.common.member(of, q)
	if q.name == "__new__" && m.file == nil {
		return found{value: foreignType(q.name)} // object's, which every class has
	}
	if m.value.foreign() && of.file != nil {
		m.value = cmp.Or(fromForeignBase(of, q.name), m.value)
	}
	if m.file != nil && m.get().Kind == fact.BindVariable && m.get().Type == 0 && of.kind == kindInstance {
		// An ancestor's annotation or property governs what is assigned here.
		above := p.inherited(of, q, found{})
		governs := above.file != nil && (above.get().Type != 0 || above.get().Has(fact.FlagGetter))
		if governs || above.file != nil && p.valueOfBinding(m.binding) == nil {
			return above
		}
	}
	return m
}

// inPackage finds a module's own name, or a package's submodule.
func (p *python) inPackage(module *value, q query) found {
	var m found
	dir := module.name
	if f := module.file; f != nil {
		m = p.onceLoaded(f, q)
		if !strings.HasPrefix(path.Base(f.path), "__init__.") {
			return m
		}
		dir = f.dir
	}
	if m.ok() && q.from != module.file { // a package that imports from itself means its submodule
		return m
	}
	stem := path.Join(dir, q.name)
	if f := p.moduleAt(stem); f != nil {
		return found{value: f.bodyValue(0)}
	}
	if !m.ok() && len(p.repo.Files(stem)) > 0 {
		return found{value: &value{kind: kindModule, name: stem}}
	}
	return m
}
