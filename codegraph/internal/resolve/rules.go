package resolve

import (
	"path"

	"dipgen/internal/form/fact"
)

// rulesFor is the table of languages. One without rules of its own has the common ones.
func (r *Resolver) rulesFor(language string) rules {
	if known, ok := r.languages[language]; ok {
		return known
	}
	shared := &common{Resolver: r}
	switch language {
	case "rust":
		shared.language = newRust(shared)
	case "typescript":
		shared.language = &typescript{common: shared, scripts: map[*file]bool{}, indexed: map[*file]map[typeKey]bool{}}
	case "tsx", "javascript", "vue", "svelte":
		shared.language = r.rulesFor("typescript")
	case "go":
		shared.language = newGolang(shared)
	case "python":
		shared.language = newPython(shared)
	case "protobuf":
		shared.language = newProtobuf(shared)
	default:
		shared.language = shared
	}
	r.languages[language] = shared.language
	return shared.language
}

// rules are the points at which languages differ. Each language embeds *common,
// overrides what it must, and calls the common method for the rest.
type rules interface {
	// module finds what an OpImport names.
	module(from *file, use *fact.Expr) found
	// lookup finds an OpName, and global one that no scope of the file binds.
	lookup(q query) found
	global(q query) found
	// pick chooses among the bindings of one name in one scope, or returns none.
	pick(f *file, candidates []bindingID, q query) binding
	// wildcardOrder returns a scope's wildcards in the order of search, and
	// brought finds a name among those that one takes from its source.
	wildcardOrder(written []binding) []binding
	brought(wildcard binding, source *value, q query) found
	// member finds a member of any value but a union, and own one that a type
	// has without its ancestors.
	member(of *value, q query) found
	own(t *value, q query) found
	// implicit finds what the language runs when it calls a method of a value.
	implicit(receiver *value, q query) []found
	// bases returns a type's direct bases, in terms of its own type parameters.
	// ancestors puts them and theirs in the order of search.
	bases(t *value) []*value
	ancestors(t *value) []*value
	// hides says whether a foreign ancestor takes the place of a later one's member.
	hides(foreign, later *value, name string) likelihood
	// extenders narrows the files that define a name to those that can add it to t.
	extenders(t *value, paths []string) []string

	// evaluate works out an expression; OpOperator is the language's alone.
	evaluate(f *file, id fact.ExprID) *value
	// bound works out a binding's value.
	bound(b binding) *value
	// typed turns what an annotation names into a value of that type.
	typed(t *value) *value
	// call, index and element are given no union and no nil.
	call(callee *value, f *file, args []fact.ExprID) *value
	index(x *value, f *file, args []fact.ExprID) *value
	element(x *value) *value
	// result returns what a function gives, in terms of its type parameters.
	result(function *value) *value
	// passed returns what a call passes as a parameter to the closure that is its argument.
	passed(f *file, closure argument, parameter int) *value

	// leaves reports whether a foreign value is certain to be nothing of the
	// repository's. If it is a member, receiver is what the use takes it from.
	leaves(foreign, receiver *value) bool
	// isDynamic reports whether any value may be a module or a function, with no type to say so.
	isDynamic() bool
	// isConstructor reports whether calling a class runs its method of this name.
	isConstructor(name string) bool
	// constructor finds the one of a name that calling a class runs.
	constructor(class *value, q query) found
	// calledFromOutside says whether the language or a library calls a method:
	// surely, or perhaps if the repository does not.
	calledFromOutside(method binding) likelihood
	// handedOutside reports whether some user of a method's type may give it to a library that calls the method.
	handedOutside(method binding) bool

	// isStructural reports whether a type is implemented by having its members.
	isStructural(t *value) bool
	// implementsForeign reports whether a call on a foreign type may run a method.
	implementsForeign(method binding, foreign *value) bool
	// conforms reports whether a value of the type t may stand for one of base.
	conforms(t, base *value) bool
	// overridden returns the methods through which a call may reach a method.
	overridden(method binding) []binding
	// dispatchDoubt says how doubtful it is that a type overrides one of those.
	dispatchDoubt(owner *value, declared binding) likelihood
	// subtypes returns the types that conform to t.
	subtypes(t *value) []*value
	// impliedEdges returns the edges of a file that no use site spells.
	impliedEdges(f *file) []Edge
	// twins reports whether two symbols are one to their users, as overloads are.
	twins(a, b Ref) bool
	// builtTogether reports whether some build has both a use and a symbol.
	builtTogether(use query, symbol Ref) bool
	// reaches reports whether a file could name a symbol.
	reaches(from string, symbol Ref) bool
	// importWords returns words of which every import of the file ends with one.
	importWords(f *file) []string
}

// common is what languages share.
type common struct {
	*Resolver
	language rules // the one that embeds it
}

// module takes the path as relative to the file.
func (c *common) module(from *file, use *fact.Expr) found {
	target := path.Join(from.dir, use.Name)
	if f := c.file(target); f != nil {
		return found{value: f.bodyValue(0)}
	}
	return found{value: outside, asset: target}
}

func (c *common) global(q query) found                     { return found{value: foreignType(q.name)} }
func (c *common) extenders(_ *value, in []string) []string { return in }
func (c *common) hides(_, _ *value, _ string) likelihood   { return never }
func (c *common) typed(t *value) *value                    { return instanceOf(t) }
func (c *common) impliedEdges(*file) []Edge                { return nil }
func (c *common) leaves(_, _ *value) bool                  { return true }
func (c *common) isDynamic() bool                          { return false }
func (c *common) isConstructor(string) bool                { return false }
func (c *common) calledFromOutside(binding) likelihood     { return never }
func (c *common) handedOutside(binding) bool               { return false }
func (c *common) isStructural(*value) bool                 { return false }
func (c *common) builtTogether(query, Ref) bool            { return true }
func (c *common) reaches(string, Ref) bool                 { return true }

func (c *common) importWords(f *file) []string {
	return []string{pathWords(f.path)[0], pathWords(f.dir)[0], "."}
}

func (c *common) twins(a, b Ref) bool {
	if a.Path != b.Path {
		return false
	}
	f := c.file(a.Path)
	x, y := f.bindingOf(a.Symbol), f.bindingOf(b.Symbol)
	if x.file == nil || y.file == nil {
		return false
	}
	first, second := x.get(), y.get()
	return first.Name == second.Name && first.Scope == second.Scope && first.Space == second.Space &&
		(first.Flags^second.Flags)&fact.FlagStatic == 0
}
