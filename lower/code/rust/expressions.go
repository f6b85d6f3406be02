package rust

import (
	"slices"
	"strings"

	"dipgen/internal/form/fact"
	"dipgen/lower/code/internal/syntax"
)

// expression returns what is known of the value of an expression or a condition.
func (w *walker) expression(n syntax.Node) fact.ExprID {
	value := w.chain(n, 0)
	if n.Last().Type == tOpenRange {
		return w.builtin("Range", value)
	}
	return value
}

// chain applies a node's rules, from left to right, to value.
func (w *walker) chain(n syntax.Node, value fact.ExprID) fact.ExprID {
	var operator syntax.Node
	bindings := len(w.Bindings)
	for part := range n.Children() {
		switch part.Rule() {
		case rOperand, rBareOperand:
			if right := w.operand(part); part == n.FirstChild() {
				value = right
			} else {
				value = w.binary(value, operator)
			}
		case rOperator:
			operator = part
		case rCast:
			cast := w.Apply(fact.OpInstance, "", w.typeOf(part.FirstChild()))
			w.expect(value, bindings, func() fact.ExprID { return cast })
			value = cast
		case rAccess:
			value = w.access(value, part)
		case rArguments:
			value = w.call(value, part)
		case rIndex:
			value = w.index(value, part.FirstChild())
		case rPath:
			value = w.pathValue(n, part)
		case rMacroCall, rAttribute:
		case rFields:
			for field := range part.Children() {
				w.fieldValue(value, field)
			}
		default:
			value = w.primary(part)
		}
		for at := int(part.Last().Index) + 1; at <= int(n.Last().Index) && w.Code[at].Type == tQuestion; at++ {
			w.implicit(w.Apply(fact.OpOperator, "error", value), "from", w.Code[at].Start)
			value = w.Apply(fact.OpOperator, "?", value)
		}
	}
	return value
}

// binary takes arithmetic to give the type on its left.
func (w *walker) binary(left fact.ExprID, operator syntax.Node) fact.ExprID {
	written := w.Source[operator.Start():operator.End()]
	w.implicit(left, operatorMethods(written), operator.Start())
	switch written {
	case "==", "!=", "<", ">", "<=", ">=", "&&", "||":
		return w.boolean
	case "..=":
		return w.builtin("RangeInclusive", left)
	case "..":
		return w.builtin("Range", left)
	}
	return left
}

func (w *walker) operand(n syntax.Node) (value fact.ExprID) {
	for token := range n.Tokens() {
		switch token.Type {
		case tNumber:
			value = w.number
		case tCharacter:
			value = w.character
		case tString:
			value = w.text
		}
	}
	value = w.chain(n, value)
	w.implicit(value, prefixMethod(n.First().Type), n.Start())
	if first := n.First(); first.Type == tStar && w.Code[first.Index+1].Type == tStar { // one star may only undo a reference
		return w.Apply(fact.OpOperator, "**", value)
	}
	return value
}

func (w *walker) pathValue(operand, path syntax.Node) fact.ExprID {
	switch w.after(path) {
	case tNot:
		if call := operand.Child(rMacroCall); call.Exists() {
			return w.macroCall(path, call)
		}
	case tLBrace:
		if operand.Rule() == rOperand && operand.Child(rFields).Exists() {
			return w.Apply(fact.OpInstance, "", w.path(path, fact.SpaceTypes))
		}
	}
	if word := w.Source[path.Start():path.End()]; word == "true" || word == "false" {
		return w.boolean
	}
	return w.path(path, fact.SpaceValues)
}

func (w *walker) call(callee fact.ExprID, arguments syntax.Node) fact.ExprID {
	mark := w.Mark()
	for argument := range arguments.Children() {
		if w.isClosure(argument) { // it is left to the resolver, which infers generics too
			w.Push(w.expression(argument))
		} else {
			index := w.Mark() - mark
			w.Push(w.expecting(argument, func() fact.ExprID { return w.parameterOf(callee, index) }))
		}
	}
	w.Relate(callee, fact.RelationCalls)
	w.conversion(callee)
	return w.Call(callee, w.ListOf(w.Since(mark)...))
}

func (w *walker) fieldValue(of fact.ExprID, n syntax.Node) {
	switch n.Rule() {
	case rFieldValue:
		w.expecting(n.FirstChild(), func() fact.ExprID { return w.field(of, w.identifier(n.First())) })
		if n.Sole(tName) != nil {
			w.segment(0, n.First(), fact.SpaceValues)
		}
	case rExpression:
		w.expression(n)
	}
}

func (w *walker) access(of fact.ExprID, n syntax.Node) fact.ExprID {
	if name := n.Token(tName); name != nil && w.after(n) == tLParen {
		method := w.Add(fact.Expr{Op: fact.OpMember, Relation: fact.RelationCalls, Name: w.identifier(name), Pos: name.Start, X: of})
		return w.withTypeArguments(method, n.FirstChild())
	}
	name := w.identifier(n.Last())
	if name == "await" {
		return w.Apply(fact.OpOperator, "await", of)
	}
	if name != "." {
		for field := range strings.SplitSeq(name, ".") { // the 0.1 of x.0.1 is one token
			of = w.field(of, field)
		}
	}
	return of
}

func (w *walker) index(of fact.ExprID, subscript syntax.Node) fact.ExprID {
	w.expression(subscript)
	w.implicit(of, "index index_mut", subscript.Start())
	for at := subscript.First().Index; at <= subscript.Last().Index; at++ {
		if t := w.Code[at].Type; t == tRange || t == tOpenRange {
			return w.Apply(fact.OpOperator, "[..]", of)
		} else if t == tLBracket {
			break
		}
	}
	return w.Apply(fact.OpOperator, "[]", of)
}

func (w *walker) primary(n syntax.Node) fact.ExprID {
	switch n.Rule() {
	case rGroup:
		return w.group(n)
	case rArray:
		var first fact.ExprID
		for item := range n.Children() {
			if value := w.expression(item); item == n.FirstChild() {
				first = value
			}
		}
		return w.builtin("slice", first)
	case rBlock:
		return w.block(n)
	case rIf:
		return w.ifExpression(n)
	case rMatchOn:
		return w.match(n)
	case rLoop:
		w.loop(n)
	case rClosure:
		return w.closure(n)
	case rJump:
		value := w.expecting(n.FirstChild(), func() fact.ExprID { return w.Apply(fact.OpInstance, "", w.Scopes[w.function].Type) })
		if n.First().Type == tReturn {
			w.returns(value)
		}
	case rLetTest:
		w.bindPattern(n.FirstChild(), fact.Binding{From: n.End(), Value: w.operand(n.Child(rBareOperand))})
	}
	return 0
}

func (w *walker) group(n syntax.Node) fact.ExprID {
	mark := w.Mark()
	for item := range n.Children() {
		w.Push(w.expression(item))
	}
	switch items := w.Since(mark); {
	case len(items) == 1 && !n.Has(tComma):
		return items[0]
	case slices.ContainsFunc(items, func(item fact.ExprID) bool { return item > w.boolean }): // more than literals
		return w.Add(fact.Expr{Op: fact.OpTuple, Args: w.ListOf(items...)})
	}
	return 0
}

// block opens no scope among a macro's arguments at the level of items, where it only groups them.
func (w *walker) block(n syntax.Node) fact.ExprID {
	if !n.Exists() || w.groupsItems() {
		return w.statements(n)
	}
	w.Open(fact.ScopeBlock)
	defer w.Close()
	return w.statements(n)
}

func (w *walker) groupsItems() bool { return w.macros > 0 && w.function == 0 }

// firstKnown stands for the branches of an `if` or `match`, which are all of one type.
func (w *walker) firstKnown(branches []fact.ExprID) fact.ExprID {
	const enough = 4
	branches = slices.DeleteFunc(branches, func(id fact.ExprID) bool { return id == 0 })
	switch len(branches) {
	case 0:
		return 0
	case 1:
		return branches[0]
	}
	return w.Apply(fact.OpOperator, "either", branches[0], branches[1:min(len(branches), enough)]...)
}

func (w *walker) ifExpression(n syntax.Node) fact.ExprID {
	mark, outer := w.Mark(), w.Scope
	if !w.groupsItems() {
		w.Open(fact.ScopeBlock) // for what the condition binds
	}
	for part := range n.Children() {
		if part.Rule() == rCondition {
			w.expression(part)
		} else {
			w.Push(w.primary(part))
			w.Scope = outer
		}
	}
	w.Scope = outer
	return w.firstKnown(w.Since(mark))
}

func (w *walker) match(n syntax.Node) fact.ExprID {
	subject, mark := w.expression(n.FirstChild()), w.Mark()
	for arm := range n.Children() {
		if arm.Rule() != rArm {
			continue
		}
		w.Open(fact.ScopeBlock)
		var value fact.ExprID
		for part := range arm.Children() {
			if part.Rule() == rPattern {
				w.bindPattern(part, fact.Binding{Value: subject})
			} else {
				value = w.expression(part)
			}
		}
		w.Close()
		w.Push(value)
	}
	return w.firstKnown(w.Since(mark))
}

func (w *walker) loop(n syntax.Node) {
	w.Open(fact.ScopeBlock)
	for part := range n.Children() {
		switch part.Rule() {
		case rPattern:
		case rCondition:
			if value := w.expression(part); n.Has(tFor) {
				w.implicit(value, "into_iter|next", part.Start())
				w.bindPattern(n.FirstChild(), fact.Binding{From: part.End(), Value: w.Apply(fact.OpElement, "", value)})
			}
		default:
			w.primary(part)
		}
	}
	w.Close()
}

func (w *walker) closure(n syntax.Node) fact.ExprID {
	outer, scope := w.function, w.Open(fact.ScopeFunction)
	w.function = scope
	for part := range n.Children() {
		switch part.Rule() {
		case rClosureParameter:
			w.parameter(part, part.Child(rSimplePattern))
		case rResult:
			result := w.typeOf(part.FirstChild())
			w.Scopes[scope].Type = result
		case rBlock:
			w.block(part)
		default:
			w.returns(w.expression(part))
		}
	}
	w.Close()
	w.function = outer
	return w.Body(scope)
}

func (w *walker) returns(value fact.ExprID) {
	if scope := &w.Scopes[w.function]; value != 0 && w.function != 0 && scope.Type == 0 && scope.Symbol == 0 {
		w.BindIn(w.function, fact.Binding{Kind: fact.BindReturn, Value: value})
	}
}
