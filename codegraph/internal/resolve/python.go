package resolve

import (
	"path"
	"slices"
	"strings"

	"dipgen/internal/form/fact"
)

// python finds modules and names.
type python struct {
	*common
	projects []string            // the directories that pyproject.toml files make roots
	roots    map[string][]string // by the importer's directory
	absolute map[[2]string]*file // by that and the module's name
}

func newPython(shared *common) *python {
	p := &python{common: shared, roots: map[string][]string{}, absolute: map[[2]string]*file{}}
	for _, manifest := range p.repo.Manifests() {
		if dir := path.Dir(manifest); path.Base(manifest) == "pyproject.toml" {
			p.projects = append(p.projects, dir, path.Join(dir, "src"))
		}
	}
	return p
}

func (p *python) module(from *file, use *fact.Expr) found {
	name := strings.TrimLeft(use.Name, ".")
	if name == use.Name {
		if f := p.fromRoots(from, name); f != nil {
			return found{value: f.bodyValue(0)}
		}
		return found{value: foreignType(name)} // or a namespace package, whose members tell
	}
	stem := path.Join(from.dir, strings.Repeat("../", len(use.Name)-len(name)-1), strings.ReplaceAll(name, ".", "/"))
	if f := p.moduleAt(stem); f != nil {
		return found{value: f.bodyValue(0)}
	}
	return found{value: &value{kind: kindModule, name: stem}}
}

func (p *python) moduleAt(stem string) *file {
	for _, ending := range []string{"/__init__.py", ".py", "/__init__.pyi", ".pyi"} {
		if f := p.file(path.Clean(stem + ending)); f != nil {
			return f
		}
	}
	return nil
}

func (p *python) fromRoots(from *file, name string) *file {
	key := [2]string{from.dir, name}
	f, known := p.absolute[key]
	if !known {
		for _, root := range p.rootsOf(from.dir) {
			if module := p.moduleAt(path.Join(root, strings.ReplaceAll(name, ".", "/"))); module != nil && p.mayHold(root, name) {
				f = module
				break
			}
		}
		p.absolute[key] = f
	}
	return f
}

// rootsOf returns where absolute imports are sought: the directories around the
// importer that are not packages, their src and lib, and other projects.
func (p *python) rootsOf(start string) []string {
	roots, known := p.roots[start]
	if known {
		return roots
	}
	for dir := start; ; dir = path.Dir(dir) {
		if p.file(path.Join(dir, "__init__.py")) == nil {
			roots = append(roots, dir, path.Join(dir, "src"), path.Join(dir, "lib"))
		}
		if dir == "." {
			break
		}
	}
	roots = append(roots, p.projects...)
	p.roots[start] = roots
	return roots
}

func (p *python) lookup(q query) found {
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
		if b := &f.Bindings[id]; b.From <= q.pos && b.Flags&fact.FlagHidden == 0 {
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
		case b.Flags&fact.FlagGetter != 0:
			return binding{f, id}
		case chosen.file == nil:
			chosen = binding{f, id}
		case isRebinding(f, b):
		case isRebinding(f, chosen.get()), b.Kind == fact.BindDefinition, b.Type != 0 && chosen.get().Type == 0 && chosen.get().Kind == fact.BindVariable:
			chosen = binding{f, id}
		}
	}
	return chosen
}

// isRebinding reports whether a binding was made through global or nonlocal.
func isRebinding(f *file, b *fact.Binding) bool {
	return b.Flags&fact.FlagHidden != 0 && f.Scopes[b.Scope].Kind != fact.ScopeType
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
		if f := p.fromRoots(q.from, m.value.name); f != nil {
			m.value = f.bodyValue(0)
		}
		return m
	}
	m := p.common.member(of, q)
	if q.name == "__new__" && m.file == nil {
		return found{value: foreignType(q.name)} // object's, which every class has
	}
	if m.file != nil && m.get().Kind == fact.BindVariable && m.get().Type == 0 && of.kind == kindInstance {
		// An ancestor's annotation or property governs what is assigned here.
		if above := p.inherited(of, q, found{}); above.file != nil && (above.get().Type != 0 || above.get().Flags&fact.FlagGetter != 0 || p.valueOfBinding(m.binding) == nil) {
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
		if m = p.onceLoaded(f, q); !strings.HasPrefix(path.Base(f.path), "__init__.") {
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
	} else if !m.ok() && len(p.repo.Files(stem)) > 0 {
		return found{value: &value{kind: kindModule, name: stem}}
	}
	return m
}
