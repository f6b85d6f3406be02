package resolve

import (
	"slices"

	"dipgen/internal/form/fact"
)

// value is what is known of an expression; nil is nothing. Values are shared,
// so they never change.
type value struct {
	kind valueKind
	// The body of a module, type or function. Without a file it is foreign: the
	// language's own, or from outside the repository, and known by name at best.
	file  *file
	scope fact.ScopeID
	name  string
	// unsure marks a value that is foreign only for want of better: it may hide something of the repository's.
	unsure bool

	args      []*value // type arguments; the members of a tuple or union; the bounds of Self
	parameter binding  // which type parameter it is; none for Self
	self      *value   // what a method or foreign member was taken from
	env       env      // the type arguments in force within a function or object

	instance *value // a type's, once asked for
}

type valueKind uint8

const (
	kindType      valueKind = iota // a type itself, or a foreign thing that may be one
	kindInstance                   // a value of that type, or an object literal
	kindFunction                   // a function, or a value of a function type
	kindModule                     // without a file, name tells the language which: a directory, a package
	kindTuple                      // args
	kindUnion                      // any one of args
	kindParameter                  // a value of a type parameter's type
	kindSuper                      // `super` within the type self: its bases' members, without dispatch
)

// Types that grow by recursion are cut off here.
const (
	maxUnion     = 8
	maxTypeDepth = 8
)

// outside is something foreign of which nothing more is known.
var outside = &value{kind: kindInstance}

// elsewhere is something that looks foreign, and may not be.
var elsewhere = &value{kind: kindInstance, unsure: true}

// foreignType returns a type that the repository does not define.
func foreignType(name string, args ...*value) *value {
	return &value{kind: kindType, name: name, args: args}
}

// unsureType returns what a name stands for that nothing is known to define.
func unsureType(name string) *value { return &value{kind: kindType, name: name, unsure: true} }

// foreignInstance returns a value of a type that the repository does not define.
func foreignInstance(name string, args ...*value) *value {
	return &value{kind: kindInstance, name: name, args: args}
}

// selfType is the type of whatever receiver a method is called on, which is at least bound.
func selfType(bound *value) *value { return &value{kind: kindParameter, args: []*value{bound}} }

func (v *value) is(kind valueKind) bool { return v != nil && v.kind == kind }

// foreign reports whether v is known to come from outside the repository.
func (v *value) foreign() bool { return v != nil && v.file == nil && v.kind <= kindInstance }

// arg returns a type argument or a tuple's member, or nil.
func (v *value) arg(i int) *value {
	if v == nil || i < 0 || i >= len(v.args) {
		return nil
	}
	return v.args[i]
}

// body returns the scope of a value that has a file.
func (v *value) body() *fact.Scope { return &v.file.Scopes[v.scope] }

// parameters returns those of a function, but for its receiver.
func (v *value) parameters() []binding { return v.file.ofKind(v.scope, fact.BindParameter) }

// typeParameters returns those of a type or function that has a file.
func (v *value) typeParameters() []binding { return v.file.ofKind(v.scope, fact.BindTypeParameter) }

// isNamed reports whether v is foreign, and known by one of some names.
func (v *value) isNamed(names ...string) bool { return v.foreign() && slices.Contains(names, v.name) }

// ref returns the symbol or file whose body v is, if any.
func (v *value) ref() Ref {
	if v == nil || v.file == nil || v.file.isLibrary() || v.scope != 0 && v.body().Symbol == 0 {
		return Ref{}
	}
	return Ref{v.file.path, v.body().Symbol}
}

func (v *value) copy() *value {
	c := *v
	c.instance = nil
	return &c
}

func (v *value) withArgs(args []*value) *value {
	c := v.copy()
	c.args = args
	return c
}

func (v *value) withKind(kind valueKind) *value {
	c := v.copy()
	c.kind = kind
	return c
}

// typeKey identifies a type, its arguments aside.
type typeKey struct {
	file  *file
	scope fact.ScopeID
	name  string
}

func (v *value) key() typeKey { return typeKey{v.file, v.scope, v.name} }

// bodyValue returns the module, function, type or object whose body is scope.
func (f *file) bodyValue(scope fact.ScopeID) *value {
	if f.bodies == nil {
		f.bodies = make([]*value, len(f.Scopes))
	}
	if f.bodies[scope] == nil {
		v := &value{kind: kindType, file: f, scope: scope}
		switch f.Scopes[scope].Kind {
		case fact.ScopeModule:
			v.kind = kindModule
		case fact.ScopeFunction:
			v.kind = kindFunction
		case fact.ScopeObject:
			v.kind = kindInstance
		}
		f.bodies[scope] = v
	}
	return f.bodies[scope]
}

// instanceOf returns a value of the type t.
func instanceOf(t *value) *value {
	switch {
	case t.is(kindType):
		if t.instance == nil {
			t.instance = t.withKind(kindInstance)
		}
		return t.instance
	case t.is(kindUnion):
		return each(t, instanceOf)
	case t.is(kindTuple) && slices.ContainsFunc(t.args, func(v *value) bool { return v.is(kindType) || v.is(kindUnion) }):
		return t.withArgs(mapped(t.args, instanceOf))
	}
	return t
}

func mapped[T any](items []T, change func(T) *value) []*value {
	if len(items) == 0 {
		return nil
	}
	values := make([]*value, len(items))
	for i, item := range items {
		values[i] = change(item)
	}
	return values
}

// alternatives returns the members of a union, and any other value alone.
func alternatives(v *value) []*value {
	if v.is(kindUnion) {
		return v.args
	}
	return []*value{v}
}

// each applies change to a known value, or to each member of a union.
func each(v *value, change func(*value) *value) *value {
	switch {
	case v == nil:
		return nil
	case v.kind == kindUnion:
		return union(mapped(v.args, change)...)
	}
	return change(v)
}

// union returns any one of the values. Those of which nothing is known are left out.
func union(values ...*value) *value {
	var members []*value
	for _, v := range values {
		for _, member := range alternatives(v) {
			if member != nil && len(members) < maxUnion && !slices.ContainsFunc(members, member.same) {
				members = append(members, member)
			}
		}
	}
	switch len(members) {
	case 0:
		return nil
	case 1:
		return members[0]
	}
	return &value{kind: kindUnion, args: members}
}

func (v *value) same(other *value) bool { return v.sameWithin(other, 3) }

func (v *value) sameWithin(other *value, depth int) bool {
	if v == other || v == nil || other == nil {
		return v == other
	}
	return v.kind == other.kind && v.key() == other.key() && v.parameter == other.parameter &&
		(depth == 0 || slices.EqualFunc(v.args, other.args, func(a, b *value) bool { return a.sameWithin(b, depth-1) }))
}

// isIndex reports whether a member's name is a place in a tuple.
func isIndex(name string) bool { return name != "" && '0' <= name[0] && name[0] <= '9' }
