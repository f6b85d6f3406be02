package resolve

import (
	"slices"
	"sort"

	"dipgen/internal/form/fact"
)

// Names are found by lexical scoping: from the scope of the use outwards, through
// each scope's wildcard imports, and last among the language's globals.

// query asks for a name on behalf of a use site.
type query struct {
	name  string
	space fact.NameSpace
	from  *file
	scope fact.ScopeID
	pos   int32
	// member is set for a name taken from a value or module, and static if that is a type itself.
	member, static bool
	public         bool // only what other modules may import will do
}

// found is what a name means: a binding, or a value that has none, such as a
// module or something foreign. The zero found is a name that nothing explains.
type found struct {
	binding
	value *value
	self  *value // what the member was taken from
	env   env    // the type arguments of the type that has it
	asset string // an imported path that is no source file
	// doubt is how likely the name means something else: a foreign base that is
	// searched first may have the member too, or an import was matched by its looks.
	doubt likelihood
	// Without a binding, sought is the name that the search ended at, behind any aliases.
	sought sought
}

type likelihood uint8

const (
	never likelihood = iota
	perhaps
	probably
	surely
)

func (m found) ok() bool { return m.file != nil || m.value != nil }

func (f *file) query(use *fact.Expr) query {
	return query{name: use.Name, space: use.Space, from: f, scope: use.Scope, pos: use.Pos, member: use.Op == fact.OpMember}
}

// find looks up a name, member or import. Of a union's members it gives the first that has a binding.
func (r *Resolver) find(f *file, id fact.ExprID) found {
	if !r.evaluation.enter() {
		return found{}
	}
	defer r.evaluation.leave()
	switch use := &f.Exprs[id]; use.Op {
	case fact.OpName:
		return f.rules.lookup(f.query(use)).seeking(use.Name, amongTopLevel)
	case fact.OpImport:
		if use.Space == fact.SpaceFiles {
			return embeddedFile(f, use)
		}
		return f.rules.module(f, use)
	case fact.OpMember:
		receiver := r.eval(f, use.X)
		return r.takenFrom(f, use, receiver, memberOfAny(receiver, f.query(use)))
	}
	return found{value: r.eval(f, id)}
}

// takenFrom adds to a member what its receiver tells of it.
func (r *Resolver) takenFrom(f *file, use *fact.Expr, receiver *value, m found) found {
	written := &f.Exprs[use.X]
	if written.Op == fact.OpImport && m.file != nil {
		m.doubt = max(m.doubt, f.rules.module(f, written).doubt)
	}
	if use.Space == fact.SpaceQuoted {
		m.doubt = max(m.doubt, perhaps)
	}
	switch {
	case m.file != nil, use.Name == defaultExport:
		return m
	case written.Op == fact.OpImport, receiver.is(kindModule):
		return m.seeking(use.Name, amongTopLevel)
	}
	return m.seeking(use.Name, amongMembers)
}

// memberOfAny finds a member of a value, or of the first alternative of a union that has a binding for it.
func memberOfAny(of *value, q query) (best found) {
	for _, v := range alternatives(of) {
		if v == nil {
			continue
		}
		m := q.from.rules.member(v, q)
		if m.file != nil {
			return m
		}
		if !best.ok() {
			best = m
		}
	}
	return best
}

// maxAliases ends a ring of re-exports.
const maxAliases = 32

// follow goes through imports and exports to what they stand for.
func (r *Resolver) follow(m found) found {
	for range maxAliases {
		if m.file == nil || m.get().Kind != fact.BindAlias || m.get().Symbol != 0 {
			return m
		}
		doubt := m.doubt
		m = r.find(m.file, m.get().Value)
		m.doubt = max(m.doubt, doubt)
	}
	return found{}
}

func (c *common) lookup(q query) found {
	f := q.from
	for scope := q.scope; ; scope = f.Scopes[scope].Parent {
		if m := c.inScope(scope, q); m.ok() {
			return m
		}
		if scope == 0 {
			return c.language.global(q)
		}
	}
}

// inScope finds a name that one scope puts in sight.
func (c *common) inScope(scope fact.ScopeID, q query) found {
	f := q.from
	candidates := f.named(scope, q.name)
	if holdsMembers(f.Scopes[scope].Kind) {
		for _, id := range candidates {
			if f.Bindings[id].Kind == fact.BindTypeParameter {
				return found{binding: binding{f, id}}
			}
		}
		return found{}
	}
	if len(candidates) > 0 {
		if b := c.language.pick(f, candidates, q); b.file != nil {
			return found{binding: b}
		}
	}
	return c.throughWildcards(f, scope, q)
}

// pick takes the latest binding that has come into sight, or else the first
// that is in sight throughout. Of members it prefers those as static as the query.
func (c *common) pick(f *file, candidates []bindingID, q query) binding {
	var hoisted binding
	isAsStatic := func(b *fact.Binding) bool { return b.Has(fact.FlagStatic) == q.static }
	for _, id := range slices.Backward(inSight(f, candidates, q)) {
		switch b := &f.Bindings[id]; {
		case !b.Space.Meets(q.space):
		case q.member && b.Kind == fact.BindTypeParameter:
		case !q.member && (b.Has(fact.FlagHidden) || b.From > q.pos):
		case !q.member && b.From != 0:
			return binding{f, id}
		case hoisted.file == nil || isAsStatic(b) || !isAsStatic(hoisted.get()):
			hoisted = binding{f, id}
		}
	}
	return hoisted
}

// inSight drops the later ones of very many bindings, which would make a lookup linear.
func inSight(f *file, candidates []bindingID, q query) []bindingID {
	const few = 32
	if len(candidates) <= few {
		return candidates
	}
	seen := sort.Search(len(candidates), func(i int) bool { return f.Bindings[candidates[i]].From > q.pos })
	if q.member || seen == 0 || f.Bindings[candidates[seen-1]].From == 0 {
		return candidates[:few]
	}
	return candidates[:seen]
}

// memberKey identifies a member of a type or module.
type memberKey struct {
	typeKey
	member string
	space  fact.NameSpace
	public bool
}

// inModule finds a member of a module that has a file.
func (c *common) inModule(module *value, q query) found {
	f := module.file
	if b := c.language.pick(f, f.named(module.scope, q.name), q); b.file != nil {
		return found{binding: b}
	}
	if !f.hasWildcards(module.scope) {
		return found{}
	}
	key := memberKey{module.key(), q.name, q.space, q.public}
	m, known := c.exported[key]
	if !known && c.evaluation.enter() {
		defer c.evaluation.leave()
		c.exported[key] = found{} // wildcards may form a ring
		m = c.throughWildcards(f, module.scope, q)
		c.exported[key] = m
		if !m.ok() {
			c.evaluation.undo = append(c.evaluation.undo, func() { delete(c.exported, key) })
		}
	}
	return m
}
