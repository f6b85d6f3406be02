package resolve

import (
	"slices"

	"dipgen/internal/form/fact"
)

// rust holds the rules of Rust.
type rust struct {
	*common
	crates
	macros      map[string][]binding // those at the level of modules, by name
	moduleNames map[memberKey]found
	globs       map[site]*value
	impls       map[typeKey][]impl    // by trait
	conditions  map[*file][]condition // under which each file is built
}

func newRust(shared *common) *rust {
	return &rust{
		common: shared, crates: crates{declarations: map[*file]site{}, roots: map[*file]*value{}},
		moduleNames: map[memberKey]found{}, macros: map[string][]binding{}, globs: map[site]*value{},
		impls: map[typeKey][]impl{}, conditions: map[*file][]condition{},
	}
}

// lookup stops at the module: the names of those around it are out of sight, macros aside.
func (rs *rust) lookup(q query) found {
	f := q.from
	switch {
	case q.name == "Self":
		return found{value: rs.self(f, q.scope)}
	case q.name == "crate":
		return found{value: rs.crateOf(f)}
	case q.name == "super":
		return found{value: rs.parentOf(enclosingModule(f, q.scope))}
	case q.name == "self" && q.space != fact.SpaceValues:
		return found{value: enclosingModule(f, q.scope)}
	}
	for scope := q.scope; ; scope = f.Scopes[scope].Parent {
		if f.Scopes[scope].Kind == fact.ScopeModule && q.space != fact.SpaceMacros {
			return rs.orType(rs.fromModule(scope, q), scope, q)
		}
		if m := rs.inSpace(rs.inScope(scope, q), q.space); m.ok() {
			return m
		}
		if scope == 0 {
			return rs.global(q)
		}
	}
}

// orType tries as a type a name that is no value, since among a macro's arguments the one is read as the other.
func (rs *rust) orType(m found, module fact.ScopeID, q query) found {
	if m.value != nil && m.value.unsure && q.space == fact.SpaceValues && fact.IsCapitalised(q.name) {
		q.space = fact.SpaceTypes
		if t := rs.fromModule(module, q); t.file != nil {
			t.doubt = perhaps
			return t
		}
	}
	return m
}

// fromModule remembers its answers, since a name of the prelude is first looked for behind every glob.
func (rs *rust) fromModule(module fact.ScopeID, q query) found {
	key := memberKey{q.from.bodyValue(module).key(), q.name, q.space, q.public}
	m, known := rs.moduleNames[key]
	if !known || m.file != nil && m.get().When != 0 || len(q.from.named(module, q.name)) > 1 { // twins depend on the use
		cuts := rs.evaluation.cuts
		m = rs.inSpace(rs.inScope(module, q), q.space)
		if !m.ok() {
			m = rs.global(q)
		}
		isOutermost := rs.evaluation.depth <= 1 // within another question, a ring may hide part of the answer
		if cuts == rs.evaluation.cuts && isOutermost {
			rs.moduleNames[key] = m
		}
	}
	return m
}

func (rs *rust) self(f *file, scope fact.ScopeID) *value {
	for ; scope != 0; scope = f.Scopes[scope].Parent {
		switch s := &f.Scopes[scope]; {
		case s.Kind == fact.ScopeExtension:
			return rs.eval(f, s.Type)
		case s.Kind == fact.ScopeInterface:
			return selfType(instanceOf(f.bodyValue(scope)))
		case s.Kind == fact.ScopeType && s.Symbol != 0:
			return f.bodyValue(scope)
		}
	}
	return nil
}

func (rs *rust) global(q query) found {
	switch {
	case q.name[0] == '$':
		return found{}
	case q.space == fact.SpaceMacros:
		return rs.macro(q)
	case q.space == fact.SpaceValues || fact.IsCapitalised(q.name):
		unbound := foreignType(q.name)
		unbound.unsure = !prelude.has(q.name) // a glob from outside may bring it, or a macro make it
		return found{value: unbound}
	}
	return rs.externCrate(q.from, q.name)
}

// macro finds one that #[macro_use] or #[macro_export] brings from another file.
func (rs *rust) macro(q query) found {
	best := rs.common.global(q)
	for _, b := range rs.macrosNamed(q.name) {
		if rs.crateOf(b.file) == rs.crateOf(q.from) {
			return found{binding: b}
		}
		own, p := rs.packageOf(q.from), rs.packageOf(b.file)
		if b.file.Symbols[b.get().Symbol].Exported && own != nil && p != nil && rs.dependency(own, p.crateName()) == p {
			best = found{binding: b}
		}
	}
	return best
}

func (rs *rust) macrosNamed(name string) []binding {
	all, known := rs.macros[name]
	if known {
		return all
	}
	for _, b := range rs.symbolsNamed(name) {
		if b.get().Space == fact.SpaceMacros && b.scope().Kind == fact.ScopeModule {
			all = append(all, b)
		}
	}
	rs.macros[name] = preferring(all, rs.isBuilt)
	return rs.macros[name]
}

// pick prefers what the usual build has, and then what the scope declares
// itself. It passes over an import that has no meaning in the space asked for.
func (rs *rust) pick(f *file, candidates []bindingID, q query) binding {
	const latest = 32 // of a variable that is declared again and again
	candidates = inSight(f, candidates, q)
	candidates = candidates[max(len(candidates)-latest, 0):]
	if q.public {
		isPrivate := func(id bindingID) bool { return !f.Bindings[id].Has(fact.FlagPublic) }
		candidates = slices.DeleteFunc(slices.Clone(candidates), isPrivate)
	}
	needsChoice := func(id bindingID) bool { return f.Bindings[id].When != 0 || isImport(&f.Bindings[id]) }
	if !slices.ContainsFunc(candidates, needsChoice) {
		return rs.common.pick(f, candidates, q)
	}
	for _, built := range [...]bool{true, false} {
		var own, imports []bindingID
		for _, id := range candidates {
			switch b := (binding{f, id}); {
			case len(candidates) > 1 && rs.builtFor(q)(b) != built || !b.get().Space.Meets(q.space):
			case isImport(b.get()):
				imports = append(imports, id)
			default:
				own = append(own, id)
			}
		}
		if b := rs.common.pick(f, own, q); b.file != nil {
			return b
		}
		for _, id := range imports {
			if rs.inSpace(found{binding: binding{f, id}}, q.space).ok() {
				return binding{f, id}
			}
		}
	}
	return binding{}
}

func isImport(b *fact.Binding) bool { return b.Kind == fact.BindAlias && b.Symbol == 0 }

func (rs *rust) member(of *value, q query) found {
	q.member = true
	isForeignPath := of.kind == kindType && of.file == nil
	isFunction := q.space == fact.SpaceValues && !fact.IsCapitalised(q.name)
	switch {
	case of.kind == kindModule && of.file == nil:
		return rs.start(of.name, q)
	case of.kind == kindModule && q.name == "super":
		return found{value: rs.parentOf(of)}
	case of.kind == kindModule:
		m := rs.inSpace(rs.inModule(of, q), q.space)
		if !m.ok() && q.space != fact.SpaceValues && q.space != fact.SpaceTypes && of == rs.crateOf(of.file) {
			q.from = of.file
			if rs.macro(q).file != nil { // #[macro_export] puts it there
				return rs.macro(q)
			}
		}
		return m
	case isForeignPath && isFunction && fact.IsCapitalised(of.name):
		if m := rs.byFirstArgument(of, q); m.ok() {
			return m
		}
	case isForeignPath && !isFunction:
		item := foreignType(q.name) // std::vec::Vec is known as Vec, however it is reached
		item.unsure = of.unsure
		return found{value: item}
	}
	return rs.associated(of, q)
}
