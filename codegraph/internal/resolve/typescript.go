package resolve

import (
	"slices"
	"strings"

	"dipgen/internal/form/fact"
)

// typescript holds the rules of TypeScript and JavaScript.
type typescript struct {
	*common
	projects
	scripts   map[*file]bool
	indexed   map[*file]map[typeKey]bool // see isIndexed
	libraries *file                      // once an import needs it
}

// The members that have no name of their own.
const (
	callSignature  = "()"
	indexSignature = "[]"
)

func (ts *typescript) lookup(q query) found { return ts.inSpace(ts.common.lookup(q), q.space) }

// global finds what a script declares. Nothing says which files run together,
// so JavaScript reaches only other scripts and its own directory, and of
// several scripts only the one beside the user counts.
func (ts *typescript) global(q query) found {
	if q.name == "exports" {
		return found{value: q.from.bodyValue(0)}
	}
	if option := ts.componentOption(q); option.ok() {
		return option
	}
	var declared, scripted []binding
	const few = 8 // among more, none is the one
	if paths := ts.definers(q.name); len(paths) <= few {
		for _, path := range paths {
			f := ts.file(path)
			if f == nil || f.rules != ts.language || f == q.from {
				continue
			}
			switch ids := f.named(0, q.name); {
			case len(ids) == 0 || f.Bindings[ids[0]].Symbol == 0 || !ts.isScript(f):
			case strings.HasSuffix(path, ".d.ts"):
				declared = append(declared, binding{f, ids[0]})
			case ts.isScript(q.from) || f.dir == q.from.dir || strings.HasSuffix(path, ".ts"):
				scripted = append(scripted, binding{f, ids[0]})
			}
		}
	}
	scripted = preferring(scripted, func(b binding) bool { return b.file.dir == q.from.dir })
	switch {
	case len(scripted) == 1:
		return found{binding: scripted[0]}
	case len(declared) > 0:
		return found{binding: declared[0]}
	case isScriptGlobal(q.name):
		return found{value: foreignType(q.name)}
	}
	return found{value: unsureType(q.name)} // a framework may import it unasked
}

// isScript reports whether a file neither imports nor exports.
func (ts *typescript) isScript(f *file) bool {
	script, known := ts.scripts[f]
	if !known {
		isExport := func(b fact.Binding) bool { return b.Scope == 0 && b.Has(fact.FlagPublic) }
		script = !isComponent(f) && len(f.imports()) == 0 && !slices.ContainsFunc(f.Bindings, isExport)
		ts.scripts[f] = script
	}
	return script
}

// pick shows only a module's exports to others, and prefers a member that says something.
func (ts *typescript) pick(f *file, candidates []bindingID, q query) binding {
	if !q.member {
		return ts.common.pick(f, candidates, q)
	}
	var best binding
	top := 0
	for _, id := range inSight(f, candidates, q) {
		b := &f.Bindings[id]
		switch kind := f.Scopes[b.Scope].Kind; {
		case b.Kind == fact.BindTypeParameter || !b.Space.Meets(q.space):
		case kind == fact.ScopeModule && !b.Has(fact.FlagPublic):
		case kind == fact.ScopeFunction && !b.Has(fact.FlagHidden):
		case kind != fact.ScopeModule && kind != fact.ScopeExtension && ts.isStatic(binding{f, id}) != q.static:
		default:
			saysSomething, isDeclared := b.Type != 0 || b.Value != 0, b.Symbol != 0 && !b.Has(fact.FlagHidden)
			rank := 1 + bit(saysSomething) + bit(b.Has(fact.FlagGetter)) + 2*bit(isDeclared)
			if rank > top {
				best, top = binding{f, id}, rank
			}
		}
	}
	return best
}

// isStatic reports whether a member belongs to a class or function itself. What
// `x.name = …` adds does so only if x is one.
func (ts *typescript) isStatic(b binding) bool {
	if !b.get().Has(fact.FlagStatic) {
		return false
	}
	return b.scope().Kind != fact.ScopeExtension || !ts.eval(b.file, b.scope().Type).is(kindInstance)
}

// hides: a class may have from its foreign base what its interfaces declare.
func (ts *typescript) hides(_, _ *value, _ string) likelihood { return perhaps }

func (ts *typescript) member(of *value, q query) found {
	q.member = true
	var m found
	switch {
	case of.kind == kindModule && of.file != nil:
		m = ts.export(of, q)
	case of.kind == kindTuple && !isIndex(q.name):
		return foreignMember(foreignInstance("Array", ts.element(of)), q.name)
	case of.foreign() && of.name == "module" && q.name == "exports":
		return found{value: q.from.bodyValue(0)}
	case of.foreign() && isIndex(q.name):
		return found{value: ts.element(of)}
	case of.foreign() && of.self == nil && globalObjects.has(of.name):
		return ts.onWindow(of, q)
	case of.foreign() && of.name == "Record":
		return found{value: of.arg(1)}
	case of.kind == kindFunction:
		q.static = true
		if q.name == "call" || q.name == "apply" || q.name == "bind" {
			return found{value: &value{kind: kindType, name: "Function." + q.name, self: of}}
		}
		m = ts.own(of, q)
	case of.kind == kindInstance && of.file != nil && q.name == "constructor":
		return found{value: of.withKind(kindType)}
	case of.kind == kindType && of.file != nil && q.name == "prototype":
		return found{value: instanceOf(of)}
	default:
		m = ts.common.member(of, q)
	}
	if m.file == nil && of.file != nil {
		if merged := ts.merged(of, q); merged.file != nil {
			m = merged
		}
	}
	if m.file == nil && q.from != nil && isComponent(q.from) {
		m = ts.inComponent(of, q, m)
	}
	if !m.ok() && of.kind == kindInstance && q.name != indexSignature && q.name != callSignature {
		m.value = ts.valueOf(ts.common.member(of, query{name: indexSignature, from: q.from}))
	}
	return ts.inSpace(m, q.space)
}

// export finds what a module exports, by either system of modules.
func (ts *typescript) export(module *value, q query) found {
	if m := ts.inModule(module, q); m.ok() {
		return m
	}
	whole := ts.wholeOf(module)
	switch {
	case q.name == defaultExport:
		return whole
	case module.file.isLibrary():
		return foreignMember(foreignType(module.file.Symbols[module.body().Symbol].Name), q.name)
	case whole.file == nil || !ts.evaluation.enter():
		return found{}
	}
	defer ts.evaluation.leave()
	return memberOfAny(ts.valueOf(whole), q)
}

// brought leaves out the default export, as `export *` does.
func (ts *typescript) brought(_ binding, source *value, q query) found {
	if q.name == defaultExport {
		return found{}
	}
	return memberOfAny(source, q)
}

// wholeOf returns what `require` gives for a module.
func (ts *typescript) wholeOf(module *value) found {
	if ids := module.file.named(module.scope, wholeModule); len(ids) > 0 {
		return found{binding: binding{module.file, ids[len(ids)-1]}}
	}
	return found{value: module}
}

// merged finds a member in the other declarations of a name, such as a namespace
// beside a class, or among the exports added to it once it is `module.exports`.
func (ts *typescript) merged(of *value, q query) found {
	f := of.file
	if added := ts.pick(f, f.named(0, q.name), q); added.file != nil && of.scope != 0 {
		if whole := ts.valueOf(ts.wholeOf(f.bodyValue(0))); whole.is(of.kind) && whole.key() == of.key() {
			return found{binding: added}
		}
	}
	own := f.bindingOf(of.body().Symbol)
	if own.file == nil {
		return found{}
	}
	siblings := f.named(own.get().Scope, own.get().Name)
	for _, id := range siblings[:min(len(siblings), maxUnion)] {
		b := &f.Bindings[id]
		if body := &f.Exprs[b.Value]; b.Kind == fact.BindDefinition && body.Op == fact.OpBody && body.Scope != of.scope {
			other := f.bodyValue(body.Scope)
			if of.kind == kindInstance {
				other = instanceOf(other)
			}
			if other.kind != kindFunction && (other.kind == kindInstance) == (of.kind == kindInstance) {
				if m := ts.common.member(other, q); m.file != nil {
					return m
				}
			}
		}
	}
	return found{}
}

// own does not look for additions to a foreign type.
func (ts *typescript) own(t *value, q query) found {
	if t.file == nil {
		return foreignMember(t, q.name)
	}
	m := ts.common.own(t, q)
	if m.file == nil || m.scope().Kind != fact.ScopeExtension {
		return m
	}
	for _, added := range ts.extensions(t, q.name) { // a constructor and its prototype may share a name
		if ts.isStatic(added) == q.static {
			m.binding = added
			return m
		}
	}
	return found{}
}

// extenders keeps to the type's file: that is where prototypes are filled.
func (ts *typescript) extenders(t *value, paths []string) []string {
	if at, ok := slices.BinarySearch(paths, t.file.path); ok {
		return paths[at : at+1]
	}
	return nil
}

func (ts *typescript) importWords(f *file) []string {
	words := append(ts.common.importWords(f), ts.packageWords(f)...)
	if len(f.named(0, wholeModule)) > 0 {
		words = append(words, defaultExport)
	}
	return words
}
