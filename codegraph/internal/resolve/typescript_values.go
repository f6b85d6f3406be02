package resolve

import (
	"strconv"

	"dipgen/internal/form/fact"
)

// The values of TypeScript's and JavaScript's expressions: operators, calls and `new`.

// typed takes a named function for a constructor.
func (ts *typescript) typed(t *value) *value {
	return each(t, func(t *value) *value {
		if t.kind == kindFunction && t.body().Symbol != 0 && t.self == nil {
			return t.withKind(kindInstance)
		}
		return instanceOf(t)
	})
}

func (ts *typescript) evaluate(f *file, id fact.ExprID) *value {
	switch expr := &f.Exprs[id]; {
	case expr.Op == fact.OpOperator:
		return ts.operate(f, expr)
	case expr.Op == fact.OpInstance && expr.Args != 0:
		return each(ts.eval(f, expr.X), func(class *value) *value { return ts.construct(class, f, f.List(expr.Args)) })
	case expr.Op == fact.OpInstance && f.Exprs[expr.X].Relation == fact.RelationCalls:
		return each(ts.eval(f, expr.X), func(class *value) *value { return ts.construct(class, f, nil) })
	}
	return ts.common.evaluate(f, id)
}

func (ts *typescript) operate(f *file, expr *fact.Expr) *value {
	x := ts.eval(f, expr.X)
	switch expr.Name {
	case "array":
		return foreignInstance("Array", x)
	case "async":
		return foreignInstance("Promise", each(x, awaited))
	case "await":
		return each(x, awaited)
	case "guard":
		if x != nil && x.name == "is" && x.arg(0) != nil && !x.arg(0).foreign() {
			return x.arg(0)
		}
		return ts.eval(f, f.List(expr.Args)[0])
	case "typeof": // the type whose one value is x, be that a class
		return each(x, func(x *value) *value {
			if x.file == nil || x.kind != kindType && x.kind != kindFunction {
				return x
			}
			return &value{kind: kindType, name: "typeof", args: []*value{x}, instance: x}
		})
	case "this":
		return selfType(x)
	case "subscript":
		return each(x, func(x *value) *value {
			if x.file != nil {
				return ts.valueOf(ts.member(x, query{name: indexSignature, from: f}))
			}
			return ts.element(x)
		})
	case "parameters":
		return each(x, ts.parametersOf)
	}
	return each(x, func(self *value) *value { return &value{kind: kindSuper, self: self} })
}

// signatureOf returns the function that calling or constructing a value runs.
func (ts *typescript) signatureOf(callee *value) *value {
	name := callSignature
	switch {
	case callee.kind == kindParameter:
		return each(ts.boundOf(callee), ts.signatureOf)
	case callee.file == nil:
		return nil
	case callee.body().Kind == fact.ScopeFunction:
		return callee.withKind(kindFunction)
	case callee.kind == kindType:
		name, callee = "constructor", instanceOf(callee)
	}
	if function := ts.valueOf(ts.common.member(callee, query{name: name, from: callee.file})); function.is(kindFunction) {
		return function
	}
	return nil
}

func (ts *typescript) parametersOf(callee *value) *value {
	function := ts.signatureOf(callee)
	if !function.is(kindFunction) {
		return nil
	}
	parameters := make([]*value, min(len(function.parameters()), maxUnion))
	for i := range parameters {
		parameters[i] = ts.parameterOf(function, i)
	}
	return &value{kind: kindTuple, args: parameters}
}

func (ts *typescript) construct(class *value, f *file, args []fact.ExprID) *value {
	switch {
	case class.kind == kindParameter:
		return each(ts.boundOf(class), func(bound *value) *value { return ts.construct(bound, f, args) })
	case class.kind == kindInstance && class.file != nil: // it has a construct signature
		if function := ts.valueOf(ts.common.member(class, query{name: "new", from: f})); function.is(kindFunction) {
			return ts.common.call(function, f, args)
		}
	case class.kind != kindType || len(class.args) > 0 || len(args) == 0:
	case class.file == nil && class.name == "Set":
		return foreignInstance("Set", each(ts.eval(f, args[0]), ts.element))
	case class.file != nil:
		parameters := class.typeParameters()
		if len(parameters) == 0 {
			break
		}
		if constructor := ts.signatureOf(class); constructor != nil {
			return instanceOf(class.withArgs(mapped(parameters, ts.infer(constructor, f, args).get)))
		}
	}
	return ts.typed(class)
}

func (ts *typescript) call(callee *value, f *file, args []fact.ExprID) *value {
	switch {
	case callee.foreign():
		return ts.callBuiltin(callee, f, args)
	case callee.kind == kindFunction && isCurried(callee, args):
		return callee
	case callee.kind == kindFunction:
		return ts.common.call(callee, f, args)
	}
	return each(ts.signatureOf(callee), func(function *value) *value { return ts.common.call(function, f, args) })
}

func (ts *typescript) passed(f *file, closure argument, parameter int) *value {
	call := &f.Exprs[closure.call]
	return each(ts.eval(f, call.X), func(callee *value) *value {
		if callee.foreign() {
			return ts.passedByBuiltin(callee, closure.index, parameter)
		}
		function := ts.signatureOf(callee)
		if !function.is(kindFunction) {
			return nil
		}
		earlier := f.List(call.Args)[:closure.index]
		wanted := substitute(ts.parameterOf(function, closure.index), ts.infer(function, f, earlier))
		return each(wanted, func(signature *value) *value {
			return ts.valueOf(memberOfAny(ts.parametersOf(signature), query{name: strconv.Itoa(parameter), from: f}))
		})
	})
}
