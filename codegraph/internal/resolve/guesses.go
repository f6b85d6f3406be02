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
	amongFunctions                    // what a called parameter or field holds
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
	if candidate.file.rules != f.rules || !candidate.get().Space.Meets(use.Space) || !f.rules.reaches(f.path, candidate.ref()) {
		return false
	}
	if !f.rules.builtTogether(f.query(use), candidate.ref()) {
		return false
	}
	symbol, isMember := candidate.symbol(), holdsMembers(candidate.scope().Kind)
	isTopLevel := candidate.scope().Kind == fact.ScopeModule || !isMember && isMadeByMacro(candidate)
	isCalled := use.Relation == fact.RelationCalls && candidate.get().Kind == fact.BindDefinition
	switch {
	case t.open.among == amongFunctions:
		return isCalled
	case t.open.among == amongTopLevel:
		return isTopLevel || candidate.file == f && isComponent(f) // a template names its component's members
	case isMember:
		isForeignField := symbol.Kind == "field" && t.receiver.foreign() && t.receiver.name != "" && !t.receiver.unsure
		return !isForeignField && !namesAnotherType(t.receiver, symbol)
	}
	return f.rules.isDynamic() && (isCalled || isTopLevel && symbol.Exported)
}

// namesAnotherType reports whether a receiver is a type that is written by another name than a method's own.
func namesAnotherType(receiver *value, method *fact.Symbol) bool {
	isNamedType := receiver.foreign() && receiver.kind == kindType && receiver.self == nil
	return isNamedType && isCapitalised(method.Owner) && method.Owner != receiver.name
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
