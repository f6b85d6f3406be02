package resolve

import (
	"cmp"

	"dipgen/internal/form/fact"
)

// This file knows as much of Rust's standard library as carries a repository's
// own types from one place to another. A foreign method is a value with its
// name and its receiver, and every iterator of the library is an "Iterator".

func option(v *value) *value   { return foreignInstance("Option", v) }
func iterator(v *value) *value { return foreignInstance("Iterator", v) }
func pair(a, b *value) *value  { return &value{kind: kindTuple, args: []*value{a, b}} }

// pointers are the types that dereference to their argument: smart pointers and the
// guards of locks. Any guard is a "Guard".
var pointers = words(`
	Box Rc Arc Cow Pin Ref RefMut ManuallyDrop Lazy LazyLock LazyCell Guard MutexGuard RwLockReadGuard
	RwLockWriteGuard OwnedMutexGuard MappedMutexGuard OwnedRwLockReadGuard OwnedRwLockWriteGuard`)

// extractors are pointers too, and hold their argument in their only field.
var extractors = words("State Json Form Query Extension Data ReqData")

func isPointer(v *value) bool {
	return v.file == nil && (pointers.has(v.name) || len(v.args) > 0 && extractors.has(v.name))
}

// awaited returns what a future gives. An async function is taken to give its result at once.
func (rs *rust) awaited(future *value) *value {
	inner := future
	for inner.isNamed("Pin", "Box") || inner.is(kindUnion) && inner.arg(0).isNamed("Future") {
		inner = inner.arg(0)
	}
	if inner.is(kindParameter) {
		if bound := alternatives(rs.boundOf(inner))[0]; bound.isNamed("Future") {
			inner = bound
		}
	}
	switch {
	case inner.isNamed("Future", "IntoFuture", "BoxFuture", "LocalBoxFuture"):
		return inner.arg(0)
	case inner.isNamed("JoinHandle", "Receiver"):
		return foreignInstance("Result", inner.arg(0))
	}
	return cmp.Or(inner, future)
}

func isNumber(v *value) bool {
	switch v.name {
	case "u8", "u16", "u32", "u64", "u128", "usize", "i8", "i16", "i32", "i64", "i128", "isize", "f32", "f64":
		return true
	}
	return false
}

// isFormatting reports whether a trait is one of two that share a method, and that the prelude lacks.
func isFormatting(trait *value) bool { return trait.name == "Debug" || trait.name == "Display" }

func sliceOf(v *value) *value {
	switch v.name {
	case "Vec":
		return foreignInstance("slice", v.args...)
	case "String":
		return foreignInstance("str")
	}
	return v
}

// pointerHas reports whether a method is a smart pointer's own, not its target's.
func pointerHas(method string) bool {
	switch method {
	case "clone", "as_ref", "as_mut", "into_owned", "to_mut", "into_inner", "inner", "get_ref":
		return true
	}
	return false
}

// isOfResult reports whether a method, called on a guard, is that of the Result which only some locks put around it.
func isOfResult(method string) bool {
	switch method {
	case "unwrap", "expect", "unwrap_or_else", "map_err", "ok":
		return true
	}
	return false
}

// hasInherent reports whether the library's types commonly have a method of
// this name themselves, which comes before any trait's.
func hasInherent(method string) bool {
	switch method {
	case "len", "is_empty", "parse", "new", "get", "iter", "push", "contains", "as_str", "as_bytes", "as_slice",
		"split_at", "insert", "remove", "as_ref", "as_mut", "take", "unwrap", "expect":
		return true
	}
	return false
}

// element returns what a loop over a value yields.
func (rs *rust) element(x *value) *value {
	if !rs.evaluation.enter() { // T: Box<T> has no end
		return nil
	}
	defer rs.evaluation.leave()
	switch {
	case x.kind == kindParameter || isPointer(x):
		return each(rs.behind(x), rs.element)
	case x.file != nil:
		return rs.associatedType(x, "Item")
	case isMap(x):
		return pair(x.arg(0), x.arg(1))
	case x.name == "Peekable" || x.name == "Rev" || x.name == "Fuse":
		return each(x.arg(0), rs.element)
	case x.name == "Chars":
		return foreignInstance("char")
	case x.foreign():
		return x.arg(0)
	}
	return nil
}

func (rs *rust) subscript(x *value) *value {
	switch {
	case x.file != nil:
		if output := rs.associatedType(x, "Output"); output != nil {
			return output
		}
		return each(rs.associatedType(x, "Target"), func(target *value) *value { return target.arg(0) })
	case isMap(x):
		return x.arg(1)
	}
	return rs.element(x)
}

func (rs *rust) associatedType(t *value, name string) *value {
	if t.kind > kindInstance {
		return nil
	}
	return instanceOf(rs.valueOf(rs.common.member(t, query{name: name, space: fact.SpaceTypes, from: t.file})))
}

func (rs *rust) foreignAssociatedType(t *value, name string) *value {
	if name == "Item" {
		return rs.element(t)
	}
	return nil
}

// isOwnedByFew reports whether only some pointers have a method, so that their target's own is tried first.
func isOwnedByFew(method string) bool {
	return method == "into_inner" || method == "inner" || method == "get_ref"
}
