package resolve

import (
	"cmp"

	"dipgen/internal/form/fact"
)

// The values of Rust's expressions and patterns. References are not in the facts: &T is T.

func (rs *rust) evaluate(f *file, id fact.ExprID) *value {
	expr := &f.Exprs[id]
	if expr.Op != fact.OpOperator {
		return rs.common.evaluate(f, id)
	}
	switch expr.Name {
	case "?":
		return rs.eval(f, expr.X).arg(0)
	case "error":
		return rs.convertedError(f, expr)
	case "await":
		return each(rs.eval(f, expr.X), rs.awaited)
	case "expand":
		if m := rs.follow(rs.find(f, expr.X)); m.file != nil {
			return rs.valueOf(m)
		}
		return nil
	case "parameters":
		return rs.parametersOf(rs.eval(f, expr.X))
	case "[]":
		return each(rs.eval(f, expr.X), rs.subscript)
	case "[..]":
		return each(rs.eval(f, expr.X), sliceOf)
	case "**":
		return each(rs.eval(f, expr.X), func(x *value) *value { return cmp.Or(rs.deref(x, query{from: f}), x) })
	case "either":
		best := rs.eval(f, expr.X)
		for _, branch := range f.List(expr.Args) {
			if best == nil || best.foreign() && best.arg(0) == nil {
				best = moreKnown(best, rs.eval(f, branch))
			}
		}
		return best
	case "glob":
		return rs.glob(f, id)
	case "match":
		return rs.matched(f, expr.X, rs.eval(f, f.List(expr.Args)[0]))
	}
	return &value{kind: kindModule, name: expr.Name} // the root of a path
}

// convertedError returns the error of the operand of a `?`, unless its function gives that same type.
func (rs *rust) convertedError(f *file, try *fact.Expr) *value {
	raised := rs.eval(f, try.X).arg(1)
	function, _ := f.enclosing(try.Scope, fact.ScopeFunction)
	given := rs.typeOf(f, f.Scopes[function].Type).arg(1)
	if raised == nil || given == nil || given.file == nil || given.key() == raised.key() {
		return nil
	}
	return raised
}

func moreKnown(a, b *value) *value {
	if a == nil || b.arg(0) != nil {
		return b
	}
	return a
}

// matched returns what holds the fields of a pattern's struct or variant.
func (rs *rust) matched(f *file, path fact.ExprID, subject *value) *value {
	m := rs.follow(rs.find(f, path))
	if held := subject.arg(0); held.isNamed("Option") && isPointer(subject) && f.Exprs[path].Name == "Some" {
		subject = held // as in `Some(x) = &*guard`
	}
	switch t := instanceOf(rs.valueOf(m)); {
	case t == nil:
		return nil
	case t.isNamed("Err"):
		return &value{kind: kindTuple, args: []*value{subject.arg(1)}}
	case t.isNamed("Some", "Ok", "Ready", "Borrowed", "Owned"):
		return &value{kind: kindTuple, args: []*value{subject.arg(0)}}
	case t.foreign() && subject.isNamed(t.name) && len(subject.args) > 0: // as in State(db): State<Db>
		return tupleOf(subject.args[0])
	case m.file != nil && m.get().Has(fact.FlagStatic):
		fields := instanceOf(rs.eval(m.file, m.get().Value))
		if fields != nil && subject != nil && len(subject.args) > 0 {
			fields = fields.copy()
			fields.env = rs.envOf(subject)
		}
		return fields
	case subject != nil && subject.key() == t.key():
		return subject
	default:
		return t
	}
}

func (rs *rust) call(callee *value, f *file, args []fact.ExprID) *value {
	switch {
	case callee.kind == kindParameter || callee.is(kindInstance) && callee.file == nil && isPointer(callee):
		return each(rs.behind(callee), func(function *value) *value {
			if function.kind != kindFunction {
				return nil
			}
			return rs.call(function, f, args)
		})
	case callee.foreign():
		return rs.callStandard(callee, f, args)
	case callee.kind == kindInstance: // a variant, which is of its enum's type
		return callee
	case callee.kind == kindFunction && len(args) > 0 && callee.self.is(kindType):
		if len(callee.file.ofKind(callee.scope, fact.BindReceiver)) > 0 {
			args = args[1:] // Type::method(receiver, …)
		}
	}
	return rs.common.call(callee, f, args)
}

// behind returns what a type parameter is bounded by, or what a pointer points to.
func (rs *rust) behind(v *value) *value {
	if v.kind == kindParameter {
		return rs.boundOf(v)
	}
	return v.arg(0)
}

// parametersOf returns those of a function, or of one that a value holds or points to, as a tuple.
func (rs *rust) parametersOf(holder *value) *value {
	for range maxDerefs {
		if holder.is(kindUnion) { // dyn Fn(A) + Send
			holder = holder.arg(0)
		}
		switch {
		case holder.is(kindFunction):
			parameters := make([]*value, len(holder.parameters()))
			for i := range parameters {
				parameters[i] = rs.parameterOf(holder, i)
			}
			return tupleOf(parameters...)
		case holder.is(kindType) && holder.file != nil: // a tuple struct
			return instanceOf(holder)
		case holder.is(kindParameter), holder.is(kindInstance) && holder.file == nil:
			holder = rs.behind(holder)
		case holder.foreign() && holder.self != nil && len(holder.self.args) > 0: // push, insert and their like
			item := holder.self.args[len(holder.self.args)-1]
			return tupleOf(item, item)
		default:
			return nil
		}
	}
	return nil
}

func (rs *rust) index(x *value, f *file, args []fact.ExprID) *value {
	if x.kind == kindType || x.kind == kindFunction {
		return rs.common.index(x, f, args)
	}
	return x
}

func (rs *rust) passed(f *file, closure argument, parameter int) *value {
	if callee := rs.eval(f, f.Exprs[closure.call].X); callee.foreign() && callee.self != nil {
		return rs.passedByStandard(callee, f, closure, parameter)
	}
	return rs.common.passed(f, closure, parameter)
}
