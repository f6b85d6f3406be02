package view

import (
	"cmp"
	"maps"
	"slices"

	"dipgen/internal/form/fact"
)

// Diff is how the symbols of two views differ. Places play no part in it, so a
// shift of lines is no change.
type Diff struct {
	Files          []string // whose content differs
	Added, Removed []Ref
	Moved, Changed []Pair // a symbol may be in both

	renamed map[string]string // ids in the base to other ids in the target
}

// Pair is one symbol in the base and in the target.
type Pair struct{ Before, After Ref }

func compareRefs(a, b Ref) int {
	return cmp.Or(cmp.Compare(a.Path, b.Path), cmp.Compare(a.Symbol, b.Symbol))
}

// identity is what two symbols must share to be paired.
type identity struct {
	path, kind, name string
	digest           uint32
}

// Compare pairs symbols from the surest evidence to the least: the same text in
// the same file, the same name there, the same text elsewhere, and a name that
// only one symbol on each side has.
func Compare(base, target *View) *Diff {
	d := &Diff{renamed: map[string]string{}}
	differing := map[string]bool{}
	for _, v := range []*View{base, target} {
		for path := range v.Manifest {
			if base.Manifest[path].Blob != target.Manifest[path].Blob {
				differing[path] = true
			}
		}
	}
	d.Files = slices.Sorted(maps.Keys(differing))
	d.Removed, d.Added = base.symbolsOf(d.Files), target.symbolsOf(d.Files)
	for _, by := range []struct{ path, text bool }{{true, true}, {true, false}, {false, true}, {false, false}} {
		d.pair(base, target, !by.path && !by.text, func(v *View, ref Ref) identity {
			symbol := v.Symbol(ref)
			id := identity{kind: symbol.Kind, name: v.File(ref.Path).QualifiedName(ref.Symbol)}
			if by.path {
				id.path = ref.Path
			}
			if by.text {
				id.digest = symbol.Digest
			}
			return id
		})
	}
	for _, pairs := range [][]Pair{d.Moved, d.Changed} {
		slices.SortFunc(pairs, func(a, b Pair) int { return compareRefs(a.After, b.After) })
	}
	return d
}

// symbolsOf leaves out package clauses, which come and go with their files.
func (v *View) symbolsOf(paths []string) (refs []Ref) {
	for _, path := range paths {
		if file := v.File(path); file != nil {
			for i := 1; i < len(file.Symbols); i++ {
				if file.Symbols[i].Kind != "package" {
					refs = append(refs, Ref{Path: path, Symbol: fact.SymbolID(i)})
				}
			}
		}
	}
	return refs
}

// pair takes the symbols that identify matches out of Removed and Added.
func (d *Diff) pair(base, target *View, onlyUnique bool, identify func(*View, Ref) identity) {
	before, after := map[identity][]Ref{}, map[identity][]Ref{}
	for _, ref := range d.Removed {
		before[identify(base, ref)] = append(before[identify(base, ref)], ref)
	}
	for _, ref := range d.Added {
		after[identify(target, ref)] = append(after[identify(target, ref)], ref)
	}
	pairedBefore, pairedAfter := map[Ref]bool{}, map[Ref]bool{}
	for id, old := range before {
		if onlyUnique && (len(old) != 1 || len(after[id]) != 1) {
			continue
		}
		for i := range min(len(old), len(after[id])) {
			p := Pair{old[i], after[id][i]}
			pairedBefore[p.Before], pairedAfter[p.After] = true, true
			if base.ID(p.Before) != target.ID(p.After) {
				d.renamed[base.ID(p.Before)] = target.ID(p.After)
			}
			if p.Before.Path != p.After.Path {
				d.Moved = append(d.Moved, p)
			}
			if was, is := base.Symbol(p.Before), target.Symbol(p.After); was.Digest != is.Digest || was.Signature != is.Signature {
				d.Changed = append(d.Changed, p)
			}
		}
	}
	d.Removed = slices.DeleteFunc(d.Removed, func(ref Ref) bool { return pairedBefore[ref] })
	d.Added = slices.DeleteFunc(d.Added, func(ref Ref) bool { return pairedAfter[ref] })
}
