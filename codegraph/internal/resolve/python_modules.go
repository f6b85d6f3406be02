package resolve

import (
	"path"
	"slices"
	"strings"

	"dipgen/internal/form/fact"
)

// An absolute import is sought under the directories around its file, then under
// the roots that manifests declare. Since a program may add to sys.path in any
// number of ways, it is last sought under any directory that is no package.

func (p *python) module(from *file, use *fact.Expr) found {
	name := strings.TrimLeft(use.Name, ".")
	if name == use.Name {
		if m := p.fromRoots(from, name); m.ok() {
			return m
		}
		module := foreignType(name) // or a namespace package, whose members tell
		module.unsure = !standardModules.has(firstPart(name)) && !p.isDependency(firstPart(name))
		return found{value: module}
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

func (p *python) fromRoots(from *file, name string) found {
	key := [2]string{from.dir, name}
	m, known := p.absolute[key]
	if !known {
		m = p.locate(from.dir, name)
		p.absolute[key] = m
	}
	return m
}

func (p *python) locate(dir, name string) found {
	top, stem := firstPart(name), strings.ReplaceAll(name, ".", "/")
	for _, root := range p.rootsOf(dir) {
		if f := p.moduleAt(path.Join(root, stem)); f != nil && p.mayHold(root, top) {
			return found{value: f.bodyValue(0)}
		}
	}
	if standardModules.has(top) || pythonBuiltins.has(top) || p.isDependency(top) {
		return found{}
	}
	var matches []*file
	for _, root := range p.undeclaredRoots(top) {
		if f := p.moduleAt(path.Join(root, stem)); f != nil {
			matches = append(matches, f)
		}
	}
	return nearestModule(matches, dir)
}

// nearestModule chooses among files that an import looks like. If there are several, it is a guess.
func nearestModule(matches []*file, dir string) found {
	switch len(matches) {
	case 0:
		return found{}
	case 1:
		return found{value: matches[0].bodyValue(0), doubt: perhaps}
	}
	best := slices.MaxFunc(matches, func(a, b *file) int { return sharedDirs(a.dir, dir) - sharedDirs(b.dir, dir) })
	for _, other := range matches {
		if other != best && sharedDirs(other.dir, dir) == sharedDirs(best.dir, dir) {
			return found{} // which leaves each name to be guessed in all of them
		}
	}
	return found{value: best.bodyValue(0), doubt: perhaps}
}

// sharedDirs counts the directories that two paths start with.
func sharedDirs(a, b string) (count int) {
	x, y := strings.Split(a, "/"), strings.Split(b, "/")
	for count < min(len(x), len(y)) && x[count] == y[count] {
		count++
	}
	return count
}

// mayHold reports whether a root is searched for a module. Roots are found by
// their looks alone, so a types.py in one is no reason to doubt that `import types`
// means the standard library, unless the root is the repository's or that library itself.
func (p *python) mayHold(root, top string) bool {
	return root == "." || !standardModules.has(top) || p.moduleAt(path.Join(root, "os")) != nil
}

// rootsOf returns the directories around one that are not packages, their src and lib, and the declared roots.
func (p *python) rootsOf(start string) []string {
	roots, known := p.roots[start]
	if known {
		return roots
	}
	for dir := range upwards(start) {
		if p.file(path.Join(dir, "__init__.py")) == nil {
			roots = append(roots, dir, path.Join(dir, "src"), path.Join(dir, "lib"))
		}
	}
	declared := slices.Clone(p.declaredRoots)
	slices.SortStableFunc(declared, func(a, b string) int { return sharedDirs(b, start) - sharedDirs(a, start) })
	roots = append(roots, declared...)
	p.roots[start] = roots
	return roots
}

// undeclaredRoots returns the directories outside any package that hold a module or directory of a name.
func (p *python) undeclaredRoots(top string) []string {
	if p.holders != nil {
		return p.holders[top]
	}
	p.holders = map[string][]string{}
	paths, seen := p.repo.Under("."), map[string]bool{}
	for _, name := range paths {
		stem, isPython := strings.CutSuffix(name, ".py")
		if !isPython {
			continue
		}
		root := "."
		for part := range strings.SplitSeq(stem, "/") {
			if _, isPackage := slices.BinarySearch(paths, root+"/__init__.py"); isPackage {
				break
			}
			next := path.Join(root, part)
			if !seen[next] {
				seen[next], p.holders[part] = true, append(p.holders[part], root)
			}
			root = next
		}
	}
	return p.holders[top]
}
