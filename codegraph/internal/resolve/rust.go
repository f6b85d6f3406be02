package resolve

import (
	"cmp"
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
		moduleNames: map[memberKey]found{}, macros: map[string][]binding{}, globs: map[site]*value{}, impls: map[typeKey][]impl{},
		conditions: map[*file][]condition{},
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
	if m.value != nil && m.value.unsure && q.space == fact.SpaceValues && isCapitalised(q.name) {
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
		if cuts == rs.evaluation.cuts && rs.evaluation.depth <= 1 { // within another question, a ring may hide part of the answer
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
	case q.space == fact.SpaceValues || isCapitalised(q.name):
		unbound := foreignType(q.name)
		unbound.unsure = !prelude.has(q.name) // a glob from outside may bring it, or a macro make it
		return found{value: unbound}
	}
	return rs.externCrate(q.from, q.name)
}

func isCapitalised(name string) bool { return name != "" && 'A' <= name[0] && name[0] <= 'Z' }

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
	for _, path := range rs.definers(name) {
		if f := rs.file(path); f != nil && f.rules == rs.language {
			for id, b := range f.Bindings {
				if b.Space == fact.SpaceMacros && b.Name == name && b.Symbol != 0 && f.Scopes[b.Scope].Kind == fact.ScopeModule {
					all = append(all, binding{f, bindingID(id)})
				}
			}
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
		candidates = slices.DeleteFunc(slices.Clone(candidates), func(id bindingID) bool { return f.Bindings[id].Flags&fact.FlagPublic == 0 })
	}
	if !slices.ContainsFunc(candidates, func(id bindingID) bool { return f.Bindings[id].When != 0 || isImport(&f.Bindings[id]) }) {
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
	case of.kind == kindType && of.file == nil && q.space == fact.SpaceValues && isCapitalised(of.name) && !isCapitalised(q.name):
		if m := rs.byFirstArgument(of, q); m.ok() {
			return m
		}
	case of.kind == kindType && of.file == nil && (q.space != fact.SpaceValues || isCapitalised(q.name)):
		item := foreignType(q.name) // std::vec::Vec is known as Vec, however it is reached
		item.unsure = of.unsure
		return found{value: item}
	}
	return rs.associated(of, q)
}

func (rs *rust) evaluate(f *file, id fact.ExprID) *value {
	expr := &f.Exprs[id]
	if expr.Op != fact.OpOperator {
		return rs.common.evaluate(f, id)
	}
	switch expr.Name {
	case "?":
		return rs.eval(f, expr.X).arg(0)
	case "await":
		return each(rs.eval(f, expr.X), rs.awaited)
	case "expand":
		if m := rs.follow(rs.find(f, expr.X)); m.file != nil {
			return rs.valueOf(m)
		}
		return nil
	case "parameters":
		return rs.parametersOf(rs.eval(f, expr.X))
	case "[]":
		return each(rs.eval(f, expr.X), rs.subscript)
	case "[..]":
		return each(rs.eval(f, expr.X), sliceOf)
	case "**":
		return each(rs.eval(f, expr.X), func(x *value) *value { return cmp.Or(rs.deref(x, query{from: f}), x) })
	case "either":
		best := rs.eval(f, expr.X)
		for _, branch := range f.List(expr.Args) {
			if best == nil || best.foreign() && best.arg(0) == nil {
				best = moreKnown(best, rs.eval(f, branch))
			}
		}
		return best
	case "glob":
		return rs.glob(f, id)
	case "match":
		return rs.matched(f, expr.X, rs.eval(f, f.List(expr.Args)[0]))
	}
	return &value{kind: kindModule, name: expr.Name} // the root of a path
}

func moreKnown(a, b *value) *value {
	if a == nil || b.arg(0) != nil {
		return b
	}
	return a
}

// matched returns what holds the fields of a pattern's struct or variant.
func (rs *rust) matched(f *file, path fact.ExprID, subject *value) *value {
	m := rs.follow(rs.find(f, path))
	if held := subject.arg(0); held.foreign() && held.name == "Option" && isPointer(subject) && f.Exprs[path].Name == "Some" {
		subject = held // as in `Some(x) = &*guard`
	}
	switch t := instanceOf(rs.valueOf(m)); {
	case t == nil:
		return nil
	case t.foreign() && t.name == "Err":
		return &value{kind: kindTuple, args: []*value{subject.arg(1)}}
	case t.foreign() && slices.Contains([]string{"Some", "Ok", "Ready", "Borrowed", "Owned"}, t.name):
		return &value{kind: kindTuple, args: []*value{subject.arg(0)}}
	case t.foreign() && subject.foreign() && subject.name == t.name && len(subject.args) > 0: // an extractor, as in State(db): State<Db>
		return tupleOf(subject.args[0])
	case m.file != nil && m.get().Flags&fact.FlagStatic != 0:
		fields := instanceOf(rs.eval(m.file, m.get().Value))
		if fields != nil && subject != nil && len(subject.args) > 0 {
			fields = fields.copy()
			fields.env = rs.envOf(subject)
		}
		return fields
	case subject != nil && subject.key() == t.key():
		return subject
	default:
		return t
	}
}

func (rs *rust) call(callee *value, f *file, args []fact.ExprID) *value {
	switch {
	case callee.kind == kindParameter || callee.is(kindInstance) && callee.file == nil && isPointer(callee):
		return each(rs.behind(callee), func(function *value) *value {
			if function.kind != kindFunction {
				return nil
			}
			return rs.call(function, f, args)
		})
	case callee.foreign():
		return rs.callStandard(callee, f, args)
	case callee.kind == kindInstance: // a variant, which is of its enum's type
		return callee
	case callee.kind == kindFunction && len(args) > 0 && callee.self.is(kindType) && len(callee.file.ofKind(callee.scope, fact.BindReceiver)) > 0:
		args = args[1:] // Type::method(receiver, …)
	}
	return rs.common.call(callee, f, args)
}

// behind returns what a type parameter is bounded by, or what a pointer points to.
func (rs *rust) behind(v *value) *value {
	if v.kind == kindParameter {
		return rs.boundOf(v)
	}
	return v.arg(0)
}

// parametersOf returns those of a function, or of one that a value holds or points to, as a tuple.
func (rs *rust) parametersOf(holder *value) *value {
	for range maxDerefs {
		if holder.is(kindUnion) { // dyn Fn(A) + Send
			holder = holder.arg(0)
		}
		switch {
		case holder.is(kindFunction):
			parameters := make([]*value, len(holder.file.ofKind(holder.scope, fact.BindParameter)))
			for i := range parameters {
				parameters[i] = rs.parameterOf(holder, i)
			}
			return tupleOf(parameters...)
		case holder.is(kindType) && holder.file != nil: // a tuple struct
			return instanceOf(holder)
		case holder.is(kindParameter), holder.is(kindInstance) && holder.file == nil:
			holder = rs.behind(holder)
		case holder.foreign() && holder.self != nil && len(holder.self.args) > 0: // push, insert and their like
			item := holder.self.args[len(holder.self.args)-1]
			return tupleOf(item, item)
		default:
			return nil
		}
	}
	return nil
}

func (rs *rust) index(x *value, f *file, args []fact.ExprID) *value {
	if x.kind == kindType || x.kind == kindFunction {
		return rs.common.index(x, f, args)
	}
	return x
}

func (rs *rust) passed(f *file, closure argument, parameter int) *value {
	if callee := rs.eval(f, f.Exprs[closure.call].X); callee.foreign() && callee.self != nil {
		return rs.passedByStandard(callee, f, closure, parameter)
	}
	return rs.common.passed(f, closure, parameter)
}
