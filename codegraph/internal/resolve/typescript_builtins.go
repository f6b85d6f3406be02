package resolve

import (
	"slices"
	"strings"

	"dipgen/internal/form/fact"
)

// This file knows as much of JavaScript's library as carries a repository's own
// types from one place to another.

func awaited(v *value) *value {
	if v.foreign() && (v.name == "Promise" || v.name == "PromiseLike") {
		return v.arg(0)
	}
	return v
}

// index applies the utility types that keep their argument's members.
func (ts *typescript) index(x *value, f *file, args []fact.ExprID) *value {
	if x.foreign() {
		switch x.name {
		case "Partial", "Required", "Readonly", "NonNullable", "Pick", "Omit", "Exclude", "NoInfer":
			return ts.typeOf(f, args[0])
		case "InstanceType":
			return each(ts.typeOf(f, args[0]), func(class *value) *value { return ts.construct(class, f, nil) })
		case "Awaited":
			return each(ts.typeOf(f, args[0]), awaited)
		case "ReturnType":
			return each(instanceOf(ts.eval(f, args[0])), func(function *value) *value { return ts.call(function, f, nil) })
		case "ReadonlyArray":
			x = foreignType("Array")
		}
	}
	if x.kind == kindInstance { // a callable object, given type arguments
		return x
	}
	return ts.common.index(x, f, args)
}

func isMap(v *value) bool { return v.foreign() && strings.HasSuffix(v.name, "Map") }

func (ts *typescript) element(x *value) *value {
	switch {
	case isMap(x):
		return &value{kind: kindTuple, args: []*value{x.arg(0), x.arg(1)}}
	case x.kind == kindParameter:
		return each(ts.boundOf(x), ts.element)
	case x.foreign() && x.name != "Record":
		return x.arg(0)
	}
	return ts.common.element(x)
}

// isCollection reports whether the methods of a foreign value are those known here.
func isCollection(v *value) bool {
	if !v.is(kindInstance) || v.file != nil {
		return false
	}
	return v.name == "Array" || isMap(v) || strings.HasSuffix(v.name, "Set") || strings.HasSuffix(v.name, "Iterator")
}

func (ts *typescript) callBuiltin(callee *value, f *file, args []fact.ExprID) *value {
	var first *value
	if len(args) > 0 && callee.self != nil {
		first = ts.eval(f, args[0])
	}
	of, method := callee.self, lastPart(callee.name)
	given := func() *value { return each(first, func(closure *value) *value { return ts.call(closure, f, nil) }) }
	switch callee.name {
	case "Object.freeze", "Object.seal":
		return first
	case "Object.assign":
		return union(ts.evalAll(f, args)...)
	case "Object.values":
		return foreignInstance("Array", each(first, ts.element))
	case "Object.entries":
		return foreignInstance("Array", tupleOf(outside, each(first, ts.element)))
	case "defineProps":
		return callee.arg(0)
	case "withDefaults":
		return ts.eval(f, append(slices.Clip(args), 0)[0])
	case "Array.from":
		if len(args) == 1 {
			return foreignInstance("Array", each(first, ts.element))
		}
	case "Promise.all":
		if items := ts.itemsOf(f, args); items != nil {
			return foreignInstance("Promise", items)
		}
		return foreignInstance("Promise", foreignInstance("Array", each(each(first, ts.element), awaited)))
	case "Promise.resolve":
		return foreignInstance("Promise", each(first, awaited))
	case "Promise.then":
		return foreignInstance("Promise", each(given(), awaited))
	case "Promise.catch", "Promise.finally", "Function.bind":
		return of
	case "Function.call", "Function.apply":
		return ts.call(of, f, nil)
	}
	if !isCollection(of) {
		return nil
	}
	switch method {
	case "at", "find", "findLast", "pop", "shift", "get":
		return of.arg(len(of.args) - 1)
	case "concat", "filter", "reverse", "slice", "sort", "splice", "toReversed", "toSorted":
		return of
	case "map":
		return foreignInstance("Array", given())
	case "flatMap":
		return given()
	case "values":
		return foreignInstance("Iterator", of.arg(len(of.args)-1))
	case "keys":
		return foreignInstance("Iterator", of.arg(0))
	case "entries":
		if isMap(of) {
			return of
		}
		return foreignInstance("Iterator", &value{kind: kindTuple, args: []*value{outside, of.arg(0)}})
	}
	return nil
}

func (ts *typescript) passedByBuiltin(callee *value, closure, parameter int) *value {
	of, method := callee.self, lastPart(callee.name)
	switch {
	case closure != 0:
	case callee.name == "Promise.then" && parameter == 0:
		return of.arg(0)
	case !isCollection(of):
	case method == "reduce" || method == "reduceRight":
		if parameter == 1 {
			return of.arg(0)
		}
	case parameter == 0, parameter == 1 && (method == "sort" || method == "toSorted"):
		return of.arg(len(of.args) - 1)
	}
	return nil
}

// itemsOf returns the awaited items of an array that is written out as a call's first argument, or nil.
func (ts *typescript) itemsOf(f *file, args []fact.ExprID) *value {
	if len(args) == 0 || f.Exprs[args[0]].Op != fact.OpOperator || f.Exprs[args[0]].Args == 0 {
		return nil
	}
	items := ts.evalAll(f, f.List(f.Exprs[args[0]].Args))
	return tupleOf(mapped(items, func(item *value) *value { return each(item, awaited) })...)
}
