package resolve

import (
	"cmp"
	"strings"

	"dipgen/internal/form/fact"
)

// What the functions and methods of the standard library and of tokio give back, and pass to closures.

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
	case of.kind == kindType && of.file == nil && !fact.IsCapitalised(of.name):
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
	case "clone", "to_owned", "as_ref", "as_mut", "as_deref", "as_deref_mut",
		"as_slice", "as_mut_slice", "by_ref", "cloned", "copied":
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
