package resolve

import "dipgen/internal/form/fact"

// A use leaves the repository only when that is certain. Any other that cannot be
// bound is open, and is a guess for each symbol of its name that nothing rules out.

// sought is what an open use was looking for.
type sought struct {
	name  string
	among symbolClass
}

type symbolClass uint8

const (
	amongTopLevel  symbolClass = iota // a name that no scope binds, or one from a module that was not found
	amongMembers                      // a member of a value whose type is not known
	amongFunctions                    // what a parameter or field holds, or a getter in its place
)

// seeking notes what was looked for, unless it was found or an alias has led on to another name.
func (m found) seeking(name string, among symbolClass) found {
	if m.file == nil && m.sought.name == "" {
		m.sought = sought{name, among}
	}
	return m
}

// mayMean reports whether an open use could be of a symbol that goes by the name it seeks.
func (f *file) mayMean(use *fact.Expr, t *target, candidate binding) bool {
	rules := f.rules
	if candidate.file.rules != rules || !candidate.get().Space.Meets(use.Space) {
		return false
	}
	if !rules.reaches(f.path, candidate.ref()) || !rules.builtTogether(f.query(use), candidate.ref()) {
		return false
	}
	if rules.isDynamic() {
		return f.mayMeanDynamic(use, t.open.among, candidate)
	}
	return f.mayMeanStatic(use, t, candidate)
}

// mayMeanDynamic allows much, since any value may be a module, and any function may be stored in an object.
func (f *file) mayMeanDynamic(use *fact.Expr, among symbolClass, candidate binding) bool {
	isMember, isTopLevel := holdsMembers(candidate.scope().Kind), candidate.scope().Kind == fact.ScopeModule
	isCalled := use.Relation == fact.RelationCalls && candidate.get().Kind == fact.BindDefinition
	switch among {
	case amongFunctions:
		return isCalled || use.Op == fact.OpMember && isGetter(candidate)
	case amongMembers:
		return isMember || isCalled || isTopLevel && candidate.symbol().Exported
	}
	if isComponent(candidate.file) && candidate.file != f { // its names are its template's
		return false
	}
	mayBeGlobal := isCalled && use.Op == fact.OpName && (!isMember || globalObjects.has(candidate.symbol().Owner))
	return isTopLevel || mayBeGlobal
}

func isGetter(b binding) bool { return b.file != nil && b.get().Has(fact.FlagGetter) }

// mayMeanStatic goes by how a use is written: after a module, after a type or after a value.
func (f *file) mayMeanStatic(use *fact.Expr, t *target, candidate binding) bool {
	symbol, receiver, written := candidate.symbol(), t.receiver, &f.Exprs[use.X]
	isForeignName := receiver.foreign() && receiver.kind == kindType && receiver.self == nil
	afterPath := written.Space == fact.SpaceTypes && written.Op != fact.OpIndex && !fact.IsCapitalised(written.Name)
	switch {
	case isMadeByMacro(candidate):
		return true
	case !holdsMembers(candidate.scope().Kind):
		afterPackage := isForeignName && written.Space == fact.SpaceAny
		return candidate.scope().Kind == fact.ScopeModule && (t.open.among == amongTopLevel || afterPath || afterPackage)
	case t.open.among == amongTopLevel:
		return false
	case isForeignName && written.Space == fact.SpaceTypes:
		return symbol.Owner == "" || symbol.Owner == receiver.name
	}
	// A named type from outside may be an interface, and then it has no fields.
	return symbol.Kind != "field" || !receiver.foreign() || receiver.name == "" || receiver.unsure
}

// guess returns the only symbol that an open use could mean, and whether it could mean any.
func (r *Resolver) guess(f *file, use *fact.Expr, t *target) (only Ref, some bool) {
	const fewFiles = 8 // among more, one is hardly the only one
	if len(r.definers(t.open.name)) > fewFiles {
		return Ref{}, true
	}
	for _, candidate := range r.symbolsNamed(t.open.name) {
		if candidate.ref() == only || !f.mayMean(use, t, candidate) {
			continue
		}
		if some {
			return Ref{}, true
		}
		only, some = candidate.ref(), true
	}
	return only, some
}

// symbolsNamed returns the symbols of a name, in every language.
func (r *Resolver) symbolsNamed(name string) []binding {
	return r.definedAs(name, r.namesakes, (*file).symbolsNamed)
}

// membersNamed returns the members of this name of every type, in every language.
func (r *Resolver) membersNamed(name string) []binding {
	return r.definedAs(name, r.declarers, (*file).membersNamed)
}

func (r *Resolver) definedAs(name string, cache map[string][]binding, inFile func(*file, string) []bindingID) []binding {
	all, known := cache[name]
	if known {
		return all
	}
	for _, path := range r.definers(name) {
		if f := r.file(path); f != nil {
			for _, id := range inFile(f, name) {
				all = append(all, binding{f, id})
			}
		}
	}
	cache[name] = all
	return all
}
