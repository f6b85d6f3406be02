package resolve

import (
	"cmp"
	"strings"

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
var pointers = words(`Box Rc Arc Cow Pin Ref RefMut ManuallyDrop Lazy LazyLock LazyCell Guard MutexGuard RwLockReadGuard RwLockWriteGuard
OwnedMutexGuard MappedMutexGuard OwnedRwLockReadGuard OwnedRwLockWriteGuard`)

// extractors are pointers too, and hold their argument in their only field.
var extractors = words("State Json Form Query Extension Data ReqData")

func isPointer(v *value) bool {
	return v.file == nil && (pointers.has(v.name) || len(v.args) > 0 && extractors.has(v.name))
}

// awaited returns what a future gives. An async function is taken to give its result at once.
func (rs *rust) awaited(future *value) *value {
	inner := future
	for inner != nil && inner.file == nil && (inner.name == "Pin" || inner.name == "Box" || inner.kind == kindUnion && inner.arg(0).name == "Future") {
		inner = inner.arg(0)
	}
	if inner.is(kindParameter) {
		if bound := alternatives(rs.boundOf(inner))[0]; bound.foreign() && bound.name == "Future" {
			inner = bound
		}
	}
	switch {
	case !inner.foreign():
	case inner.name == "Future", inner.name == "IntoFuture", inner.name == "BoxFuture", inner.name == "LocalBoxFuture":
		return inner.arg(0)
	case inner.name == "JoinHandle", inner.name == "Receiver":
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
	case "len", "is_empty", "parse", "new", "get", "iter", "push", "contains", "as_str", "as_bytes", "as_slice", "split_at", "insert", "remove",
		"as_ref", "as_mut", "take", "unwrap", "expect":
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

// standardCall is a call of a foreign function or method.
type standardCall struct {
	*rust
	from   *file
	args   []fact.ExprID
	callee *value
}

func (c standardCall) arg(i int) *value {
	if i < 0 || i >= len(c.args) {
		return nil
	}
	return instanceOf(c.eval(c.from, c.args[i]))
}

// given returns the result of the last argument, which is a function.
func (c standardCall) given() *value {
	if len(c.args) == 0 {
		return nil
	}
	return each(c.eval(c.from, c.args[len(c.args)-1]), func(function *value) *value { return c.call(function, c.from, nil) })
}

func (rs *rust) callStandard(callee *value, f *file, args []fact.ExprID) *value {
	c := standardCall{rs, f, args, callee}
	switch of := callee.self; {
	case callee.name == "Some":
		return option(c.arg(0))
	case callee.name == "Ok":
		return foreignInstance("Result", c.arg(0), nil)
	case callee.name == "Err":
		return foreignInstance("Result", nil, c.arg(0))
	case of == nil:
		return c.function()
	case of.kind == kindType && of.file == nil && !isCapitalised(of.name):
		return c.function()
	case of.kind == kindType:
		return c.constructor(of)
	default:
		return c.method(of)
	}
}

func (c standardCall) function() *value {
	switch c.callee.name {
	case "replace", "take", "min", "max", "read":
		return c.arg(0)
	case "once", "repeat":
		return iterator(c.arg(0))
	case "spawn":
		return foreignInstance("JoinHandle", cmp.Or(c.given(), each(c.arg(0), c.awaited)))
	case "spawn_blocking":
		return foreignInstance("JoinHandle", c.given())
	case "block_on":
		return each(c.arg(0), c.awaited)
	case "timeout":
		return foreignInstance("Result", each(c.arg(1), c.awaited))
	case "from_str", "from_slice", "from_value", "from_reader":
		return foreignInstance("Result", c.callee.arg(0))
	case "channel", "unbounded_channel", "sync_channel", "bounded", "unbounded":
		return pair(foreignInstance("Sender", c.callee.arg(0)), foreignInstance("Receiver", c.callee.arg(0)))
	}
	return nil
}

func (c standardCall) constructor(t *value) *value {
	switch c.callee.name {
	case "clone":
		return c.arg(0)
	case "new", "pin":
		if t.file == nil && len(t.args) == 0 && len(c.args) == 1 {
			return foreignInstance(t.name, c.arg(0))
		}
		return instanceOf(t)
	case "default", "from", "from_iter", "with_capacity":
		return instanceOf(t)
	case "try_from", "from_str":
		return foreignInstance("Result", instanceOf(t))
	}
	return nil
}

func (c standardCall) method(of *value) *value {
	switch c.callee.name {
	case "clone", "to_owned", "as_ref", "as_mut", "as_deref", "as_deref_mut", "as_slice", "as_mut_slice", "by_ref", "cloned", "copied":
		if isPointer(of) && c.callee.name != "clone" || of.name == "AsRef" {
			return of.arg(0)
		}
		return of
	case "default":
		return of
	case "borrow", "borrow_mut", "value", "value_mut": // of a cell or an entry that is taken for what it holds
		if of.kind == kindTuple {
			return of.arg(1)
		}
		if of.file != nil {
			return of
		}
	case "to_string":
		return foreignInstance("String")
	case "parse", "json":
		return foreignInstance("Result", c.callee.arg(0))
	case "downcast_ref", "downcast_mut", "downcast":
		return option(c.callee.arg(0))
	case "block_on":
		return each(c.arg(0), c.awaited)
	}
	switch {
	case of.file != nil || of.kind != kindInstance:
	case of.name == "Option" || of.name == "Result":
		return c.optional(of)
	case of.name == "str":
		return c.text(of)
	case of.name == "Guard" && isOfResult(c.callee.name):
		return c.optional(foreignInstance("Result", of.arg(0)))
	case isPointer(of):
		return of.arg(0)
	default:
		if v := c.container(of); v != nil {
			return v
		}
	}
	return c.sequence(of, c.element(of))
}

func (c standardCall) optional(of *value) *value {
	switch c.callee.name {
	case "unwrap", "expect", "unwrap_or_default", "get_or_insert", "get_or_insert_with", "insert":
		return of.arg(0)
	case "unwrap_or", "unwrap_or_else":
		if inner := of.arg(0); inner != nil || c.callee.name == "unwrap_or_else" {
			return inner
		}
		return c.arg(0)
	case "unwrap_err", "expect_err":
		return of.arg(1)
	case "take", "replace", "filter", "or", "or_else", "context", "with_context":
		return of
	case "map":
		return foreignInstance(of.name, c.given(), of.arg(1))
	case "map_err":
		return foreignInstance(of.name, of.arg(0), c.given())
	case "and_then", "map_or", "map_or_else":
		return c.given()
	case "ok":
		return option(of.arg(0))
	case "err":
		return option(of.arg(1))
	case "ok_or", "ok_or_else":
		return foreignInstance("Result", of.arg(0))
	case "flatten":
		return of.arg(0)
	case "iter", "iter_mut", "into_iter":
		return iterator(of.arg(0))
	}
	return nil
}

func (c standardCall) text(of *value) *value {
	switch c.callee.name {
	case "chars":
		return iterator(foreignInstance("char"))
	case "lines", "split", "splitn", "split_whitespace":
		return iterator(of)
	case "trim", "trim_start", "trim_end", "as_str":
		return of
	case "as_bytes":
		return foreignInstance("slice", foreignInstance("u8"))
	}
	return nil
}

// container knows maps, cells and locks.
func (c standardCall) container(of *value) *value {
	inner := of.arg(0)
	if isMap(of) {
		switch held := of.arg(1); c.callee.name {
		case "get", "get_mut", "remove", "insert":
			return option(held)
		case "values", "values_mut", "into_values":
			return iterator(held)
		case "keys", "into_keys":
			return iterator(inner)
		case "entry":
			return foreignInstance("Entry", held)
		}
	}
	switch of.name {
	case "OnceCell", "OnceLock":
		if name := c.callee.name; name == "get" || name == "get_mut" || name == "take" || name == "get_or_try_init" {
			return option(inner)
		}
		return inner
	case "Cell", "RefCell", "UnsafeCell", "Entry", "NonNull", "ArcSwap":
		if strings.HasPrefix(c.callee.name, "try_") {
			return foreignInstance("Result", inner)
		}
		return inner
	case "Mutex", "RwLock", "FairMutex", "ReentrantMutex":
		return foreignInstance("Guard", inner)
	case "Weak", "ArcSwapOption":
		return option(inner)
	case "JoinHandle":
		return foreignInstance("Result", inner)
	case "Receiver", "UnboundedReceiver":
		switch c.callee.name {
		case "recv", "try_recv", "blocking_recv", "recv_timeout", "recv_async":
			return option(inner)
		case "borrow", "borrow_and_update":
			return inner
		}
	}
	return nil
}

// sequence knows lists, sets and iterators, by their item.
func (c standardCall) sequence(of, item *value) *value {
	switch c.callee.name {
	case "iter", "iter_mut", "into_iter", "drain", "rev", "filter", "skip", "take", "skip_while", "take_while",
		"peekable", "chain", "fuse", "step_by", "inspect", "cycle":
		return iterator(item)
	case "next", "next_back", "peek", "nth", "find", "first", "last", "first_mut", "last_mut", "get", "get_mut",
		"pop", "pop_front", "pop_back", "front", "back", "min", "max", "min_by_key", "max_by_key", "min_by", "max_by":
		return option(item)
	case "remove", "swap_remove":
		return item
	case "map":
		return iterator(c.given())
	case "filter_map", "map_while":
		return iterator(c.given().arg(0))
	case "find_map":
		return c.given()
	case "flat_map":
		return iterator(each(c.given(), c.element))
	case "flatten":
		return iterator(each(item, c.element))
	case "fold":
		return c.arg(0)
	case "enumerate":
		return iterator(pair(foreignInstance("usize"), item))
	case "zip":
		return iterator(pair(item, each(c.arg(0), c.element)))
	case "windows", "chunks":
		return iterator(of)
	case "split_at", "split_at_mut":
		return pair(of, of)
	case "split_first", "split_last":
		return option(pair(item, of))
	case "collect", "to_vec":
		if target := c.callee.arg(0); target != nil && (target.name != "Vec" || target.arg(0) != nil) {
			return target
		}
		return foreignInstance("Vec", item)
	}
	return nil
}

func (rs *rust) passedByStandard(callee *value, f *file, closure argument, parameter int) *value {
	of := callee.self
	switch {
	case of.kind == kindType:
		return nil
	case callee.name == "with" && !of.foreign(): // a thread-local
		return of
	case callee.name == "fold" || callee.name == "try_fold":
		if parameter == 0 {
			return instanceOf(rs.eval(f, f.List(f.Exprs[closure.call].Args)[0]))
		}
	case of.name == "Result" && (callee.name == "map_err" || callee.name == "or_else" || callee.name == "unwrap_or_else"):
		return of.arg(1)
	case callee.name == "retain" && isMap(of):
		return of.arg(parameter)
	}
	return rs.element(of)
}

// isOwnedByFew reports whether only some pointers have a method, so that their target's own is tried first.
func isOwnedByFew(method string) bool {
	return method == "into_inner" || method == "inner" || method == "get_ref"
}
