package resolve

import (
	"path"
	"slices"
	"strings"

	"dipgen/internal/form/fact"
)

// protobuf finds a name from the innermost message outwards and then through the
// enclosing packages, among the files in sight. A package is a module without a
// file, and the operator "." is the root of them all.
type protobuf struct {
	*common
	sight     map[*file][]*file
	suppliers map[*file]map[string][]string
}

func newProtobuf(shared *common) *protobuf {
	return &protobuf{common: shared, sight: map[*file][]*file{}, suppliers: map[*file]map[string][]string{}}
}

func (p *protobuf) module(from *file, use *fact.Expr) found {
	if f := p.imported(from, use.Name); f != nil {
		return found{value: f.bodyValue(0)}
	}
	return found{value: outside}
}

// imported finds a file without knowing the compiler's include path: under a
// directory around the importer, or else among those that define a name it uses.
func (p *protobuf) imported(from *file, written string) *file {
	for dir := range upwards(from.dir) {
		if f := p.file(path.Join(dir, written)); f != nil && f != from {
			return f
		}
	}
	for _, name := range p.suppliersOf(from)[path.Base(written)] {
		if strings.HasSuffix(name, "/"+written) && name != from.path {
			return p.file(name)
		}
	}
	return nil
}

// suppliersOf returns the files that define a name which f uses, by their base names.
func (p *protobuf) suppliersOf(f *file) map[string][]string {
	if p.suppliers[f] == nil {
		p.suppliers[f] = map[string][]string{}
		for _, name := range slices.Compact(slices.Sorted(UsedNames(f.Facts))) {
			for _, supplier := range p.definers(name) {
				p.suppliers[f][path.Base(supplier)] = append(p.suppliers[f][path.Base(supplier)], supplier)
			}
		}
	}
	return p.suppliers[f]
}

// filesInSight returns a file, its imports, and what those import publicly.
func (p *protobuf) filesInSight(from *file) []*file {
	files := p.sight[from]
	if files != nil {
		return files
	}
	files = []*file{from}
	for i := 0; i < len(files); i++ {
		for _, b := range files[i].ofKind(0, fact.BindWildcard) {
			module := p.eval(b.file, b.get().Value)
			isPassedOn := i == 0 || b.get().Has(fact.FlagPublic)
			if module.is(kindModule) && isPassedOn && !slices.Contains(files, module.file) {
				files = append(files, module.file)
			}
		}
	}
	p.sight[from] = files
	return files
}

func (p *protobuf) lookup(q query) found {
	q.member = true
	for scope := q.scope; scope != 0; scope = q.from.Scopes[scope].Parent {
		if b := p.pick(q.from, q.from.named(scope, q.name), q); b.file != nil {
			return found{binding: b}
		}
	}
	for pkg := q.from.Package; ; pkg = pkg[:max(strings.LastIndexByte(pkg, '.'), 0)] {
		if m := p.inPackage(pkg, q); m.ok() {
			return m
		}
		if pkg == "" {
			return found{value: outside}
		}
	}
}

func (p *protobuf) inPackage(pkg string, q query) (m found) {
	inner := strings.TrimPrefix(pkg+"."+q.name, ".")
	for _, f := range p.filesInSight(q.from) {
		if f.Package == pkg {
			if b := p.pick(f, f.named(0, q.name), q); b.file != nil {
				return found{binding: b}
			}
		} else if rest, ok := strings.CutPrefix(f.Package, inner); ok && (rest == "" || rest[0] == '.') {
			m.value = &value{kind: kindModule, name: inner}
		}
	}
	return m
}

func (p *protobuf) member(of *value, q query) found {
	if of.kind != kindModule {
		return p.common.member(of, q)
	}
	if m := p.inPackage(of.name, q); m.ok() {
		return m
	}
	return found{value: outside}
}

func (p *protobuf) evaluate(f *file, id fact.ExprID) *value {
	if f.Exprs[id].Op == fact.OpOperator {
		return &value{kind: kindModule}
	}
	return p.common.evaluate(f, id)
}
