package python

import (
	gen "dipgen/gen/python"
	"dipgen/internal/form/fact"
	"dipgen/lower/code/internal/syntax"
	"dipgen/lower/internal/harness"
)

// maxAlternatives is how many of a display's items, or a generator's yields, say what it holds.
const maxAlternatives = 4

func (l *lowering) name(token *harness.Token) fact.ExprID {
	name := token.Text(l.Source)
	if state := l.local(name); state.kind == assigned || state.kind == narrowed {
		return l.valueOf(name, state)
	}
	return l.free(token)
}

// expression lowers an expression, a condition, a primary or a list of expressions.
func (l *lowering) expression(n syntax.Node) fact.ExprID {
	switch only := n.OnlyChild(); {
	case !n.Exists():
		return 0
	case n.Rule() == gen.PythonParserRULE_primary:
		return l.primary(n)
	case n.Rule() == gen.PythonParserRULE_lambda:
		return l.lambda(n)
	case only.Exists():
		return l.expression(only)
	case n.Rule() == gen.PythonParserRULE_expressions:
		return l.tuple(n)
	case n.First().Type == gen.PythonLexerYIELD:
		l.yield(n)
		return 0
	}
	c := n.Cursor()
	if name := n.FirstChild().Sole(gen.PythonLexerNAME); name != nil && n.Has(gen.PythonLexerWALRUS) {
		value := l.expression(n.Child(gen.PythonParserRULE_expression))
		l.assignName(name, assignment{value: value, from: n.End()})
		return value
	}
	if condition := n.Child(gen.PythonParserRULE_condition); condition.Exists() {
		shown := l.condition(condition)
		start := l.checkpoint()
		l.assume(shown, true)
		x := l.operations(&c)
		l.rewind(start)
		l.assume(shown, false)
		y := l.expression(n.Child(gen.PythonParserRULE_expression))
		l.rewind(start)
		l.shown = nil
		return l.anyOf(x, y)
	}
	x := l.operations(&c)
	if as := c.Token(gen.PythonLexerAS); as != nil {
		given := assignment{value: l.Apply(fact.OpOperator, "with", x), from: n.End()}
		if l.catching {
			given.value = l.Apply(fact.OpInstance, "", l.classes(x))
		}
		l.assign(c.Child(gen.PythonParserRULE_primary), given)
	}
	return x
}

// classes turns the tuple that isinstance or except takes into any one of its members.
func (l *lowering) classes(x fact.ExprID) fact.ExprID {
	if l.Exprs[x].Op == fact.OpTuple {
		return l.Add(fact.Expr{Op: fact.OpUnion, Args: l.Exprs[x].Args})
	}
	return x
}

// operations lowers operands and the operators between them. `or` and `|` give
// either side, `and` its right, a comparison nothing, and arithmetic its left.
func (l *lowering) operations(c *syntax.Cursor) fact.ExprID {
	mark := l.Mark()
	var tests []test
	var undo []change
	var hasAnd, hasOr bool
	x, negated := l.operand(c)
	for {
		if t := l.tested; x != 0 && x == t.call {
			t.holds, t.outcome = !negated, true
			tests = append(tests, t)
		}
		if negated {
			x = 0
		}
		operator := c.Child(gen.PythonParserRULE_operator)
		if !operator.Exists() {
			break
		}
		kind := operator.First().Type
		if last := len(tests) - 1; last >= 0 && len(undo) < len(tests) && (kind == gen.PythonLexerAND || kind == gen.PythonLexerOR) {
			t := tests[last] // the right side runs only if the left had one outcome
			undo = append(undo, change{t.name, l.local(t.name)})
			t.holds = t.holds == (kind == gen.PythonLexerAND)
			l.assume([]test{t}, true)
		}
		hasAnd, hasOr = hasAnd || kind == gen.PythonLexerAND, hasOr || kind == gen.PythonLexerOR
		y, not := l.operand(c)
		l.binary(x, l.Text(operator.Last()), y, operator.Start())
		negated = false
		switch kind {
		case gen.PythonLexerOR, gen.PythonLexerPIPE:
			l.Push(x)
			x, negated = y, not
		case gen.PythonLexerAND:
			x, negated = y, not
		case gen.PythonLexerIS, gen.PythonLexerNOT, gen.PythonLexerIN, gen.PythonLexerCOMPARE:
			x = 0
		}
	}
	for i := len(undo) - 1; i >= 0; i-- {
		l.set(undo[i].name, undo[i].before)
	}
	l.show(tests, hasAnd, hasOr)
	l.Push(x)
	return l.anyOf(l.Since(mark)...)
}

// show keeps what the tests among a condition's operands prove: if it is true,
// those joined by `and`; if it is false, those joined by `or`.
func (l *lowering) show(tests []test, hasAnd, hasOr bool) {
	l.shown = nil
	for _, t := range tests {
		if !hasOr {
			l.shown = append(l.shown, t)
		}
		t.holds, t.outcome = !t.holds, false
		if !hasAnd {
			l.shown = append(l.shown, t)
		}
	}
}

func (l *lowering) operand(c *syntax.Cursor) (x fact.ExprID, negated bool) {
	awaited, starred := false, false
	var sign *harness.Token
	for {
		switch c.Peek() {
		case gen.PythonLexerNOT:
			negated = !negated
		case gen.PythonLexerAWAIT:
			awaited = true
		case gen.PythonLexerSTAR:
			starred = true
		case gen.PythonLexerSIGN:
			sign = c.Token(gen.PythonLexerSIGN)
			continue
		default:
			primary := c.Child(gen.PythonParserRULE_primary)
			x = l.expression(primary)
			switch {
			case awaited:
				x = l.Apply(fact.OpOperator, "await", x)
			case starred:
				x = l.Apply(fact.OpElement, "", x)
			case sign != nil:
				l.implicit(x, unaryMethod(l.Text(sign)), sign.Start)
			}
			return x, negated
		}
		c.Next()
	}
}

func (l *lowering) yield(n syntax.Node) {
	x := l.expression(n.FirstChild())
	if n.Has(gen.PythonLexerFROM) {
		x = l.Apply(fact.OpElement, "", x)
	}
	if f := l.function; f != nil && len(f.yields) < maxAlternatives {
		f.yields = append(f.yields, x)
	}
}

func (l *lowering) lambda(n syntax.Node) fact.ExprID {
	var parameters []fact.Binding
	for parameter := range n.Children() {
		if parameter.Rule() == gen.PythonParserRULE_lambdaParameter && parameter.Has(gen.PythonLexerNAME) {
			parameters = append(parameters, l.parameter(parameter))
		}
	}
	scope, start := l.Open(fact.ScopeFunction), l.checkpoint()
	for _, parameter := range parameters {
		l.bindLocal(parameter)
	}
	if value := l.expression(n.Child(gen.PythonParserRULE_expression)); value != 0 {
		l.Bind(fact.Binding{Kind: fact.BindReturn, Value: value})
	}
	l.rewind(start)
	l.Close()
	return l.Body(scope)
}

func (l *lowering) primary(n syntax.Node) (x fact.ExprID) {
	for c := n.Cursor(); c.More(); {
		token, part := c.Next()
		if token == nil {
			x = l.part(x, part)
			continue
		}
		switch token.Type {
		case gen.PythonLexerNAME:
			x = l.name(token)
			l.noteLocalCall(x, token, c)
		case gen.PythonLexerDOT:
			x = l.Member(x, c.Token(gen.PythonLexerNAME))
		case gen.PythonLexerSTRING:
			x = l.anyString()
			if l.inType {
				x = l.quotedType(token)
			} else {
				l.quotedPath(token)
			}
		}
	}
	return x
}

// noteLocalCall adds a use site for a local that is called, since it may hold any function.
func (l *lowering) noteLocalCall(x fact.ExprID, name *harness.Token, rest syntax.Cursor) {
	if l.Exprs[x].Relation == 0 && rest.Child(gen.PythonParserRULE_arguments).Exists() {
		l.Relate(l.free(name), fact.RelationCalls)
	}
}

func (l *lowering) anyString() fact.ExprID {
	if l.text == 0 {
		l.text = l.Apply(fact.OpInstance, "", l.Builtin("str"))
	}
	return l.text
}

// part lowers what starts a primary, or what follows x within one.
func (l *lowering) part(x fact.ExprID, n syntax.Node) fact.ExprID {
	switch n.Rule() {
	case gen.PythonParserRULE_arguments:
		return l.call(x, n)
	case gen.PythonParserRULE_subscript:
		return l.subscript(x, n)
	case gen.PythonParserRULE_formatted, gen.PythonParserRULE_replacement:
		for inner := range n.Children() {
			if value := l.part(0, inner); inner.Rule() == gen.PythonParserRULE_expressions {
				l.implicit(value, formatting, inner.Start())
			}
		}
		return l.anyString()
	case gen.PythonParserRULE_expressions:
		return l.expression(n)
	}
	if clauses := n.Child(gen.PythonParserRULE_comprehension); clauses.Exists() {
		defer l.comprehension(clauses)()
	} else if n.Rule() == gen.PythonParserRULE_group && (n.Has(gen.PythonLexerCOMMA) || !n.FirstChild().Exists()) {
		return l.tuple(n)
	} else if n.Rule() == gen.PythonParserRULE_group {
		return l.expression(n.FirstChild())
	}
	return l.collection(n)
}

func (l *lowering) tuple(n syntax.Node) fact.ExprID {
	mark := l.Mark()
	for item := range n.Children() {
		l.Push(l.expression(item))
	}
	return l.Add(fact.Expr{Op: fact.OpTuple, Args: l.ListOf(l.Since(mark)...)})
}

// collection lowers the items of a list, set, dictionary or generator.
func (l *lowering) collection(n syntax.Node) fact.ExprID {
	var keys, values [maxAlternatives]fact.ExprID
	count, isDictionary := 0, n.Rule() == gen.PythonParserRULE_dictionary && !n.FirstChild().Exists()
	for c := n.Cursor(); c.More(); {
		if _, item := c.Next(); item.Rule() == gen.PythonParserRULE_expression {
			key, value := l.expression(item), fact.ExprID(0)
			if c.Skip(gen.PythonLexerCOLON) {
				value, isDictionary = l.expression(c.Child(gen.PythonParserRULE_expression)), true
			}
			if count < maxAlternatives && (count == 0 || key != keys[count-1] || value != values[count-1]) {
				keys[count], values[count] = key, value
				count++
			}
		}
	}
	if isDictionary {
		return l.display("dict", l.anyOf(keys[:]...), l.anyOf(values[:]...))
	}
	return l.display("list", l.anyOf(keys[:]...))
}

func (l *lowering) display(kind string, contents ...fact.ExprID) fact.ExprID {
	return l.Add(fact.Expr{Op: fact.OpOperator, Name: kind, Args: l.ListOf(contents...)})
}

// comprehension opens the scope of its clauses, in which the items before them belong.
func (l *lowering) comprehension(n syntax.Node) (end func()) {
	start, outer := l.checkpoint(), l.Scope
	for c := n.Cursor(); c.More(); {
		switch _, part := c.Next(); part.Rule() {
		case gen.PythonParserRULE_targets:
			c.Skip(gen.PythonLexerIN)
			element := l.elementOf(l.expression(c.Child(gen.PythonParserRULE_condition)), n.Has(gen.PythonLexerASYNC), part.Start())
			if l.Scope == outer {
				l.Open(fact.ScopeBlock)
			}
			l.assign(part, assignment{value: element})
		case gen.PythonParserRULE_condition:
			l.assume(l.condition(part), true)
		}
	}
	return func() {
		l.rewind(start)
		l.Scope = outer
	}
}

func (l *lowering) subscript(x fact.ExprID, n syntax.Node) fact.ExprID {
	if n == l.stored {
		l.implicit(x, l.storing, n.Start())
	} else {
		l.implicit(x, "__getitem__", n.Start())
	}
	mark, wasType, name := l.Mark(), l.inType, l.Exprs[x].Name
	l.inType = wasType && name != "Literal" || name == "Optional" || name == "Union"
	for index := range n.Children() {
		l.Push(l.expression(index))
		l.inType = l.inType && name != "Annotated"
	}
	l.inType = wasType
	if indexes := l.Since(mark); !n.Has(gen.PythonLexerCOLON) {
		return l.Apply(fact.OpIndex, l.Text(n.FirstChild().Sole(gen.PythonLexerNUMBER)), x, indexes...)
	}
	return x
}

func (l *lowering) call(callee fact.ExprID, n syntax.Node) fact.ExprID {
	name, isBuiltin := l.Exprs[callee].Name, l.Exprs[callee].Op == fact.OpName
	arguments := l.arguments(n, name)
	if isBuiltin && name == "super" {
		l.Relate(callee, fact.RelationCalls)
		return l.Add(fact.Expr{Op: fact.OpOperator, Name: name})
	}
	given := l.List(arguments)
	if isBuiltin && len(given) > 0 {
		l.implicit(given[0], builtinMethods(name), n.Start())
	}
	if l.mayBeInstance(&l.Exprs[callee]) {
		l.implicit(callee, "__call__", n.Start())
	}
	if takesNames(name) {
		if named := l.byName(name, n, given); named != 0 {
			l.Relate(callee, fact.RelationCalls)
			return named
		}
	}
	var class fact.ExprID
	if isBuiltin && name == "isinstance" && len(given) == 2 {
		class = l.classes(given[1])
	}
	x := l.Call(callee, arguments)
	if tested := n.FirstChild().Sole(gen.PythonLexerNAME); class != 0 && tested != nil {
		l.tested = test{name: l.Text(tested), call: x, class: class}
		l.show([]test{{name: l.Text(tested), class: class, holds: true, outcome: true}}, false, false)
	}
	return x
}

// arguments lowers a call's arguments and returns the positional ones.
func (l *lowering) arguments(n syntax.Node, callee string) fact.ListID {
	if clauses := n.Child(gen.PythonParserRULE_comprehension); clauses.Exists() {
		end := l.comprehension(clauses)
		generator := l.collection(n)
		end()
		return l.ListOf(generator)
	}
	mark, wasType := l.Mark(), l.inType
	for c := n.Cursor(); c.More(); {
		_, argument := c.Next()
		l.inType = callee == "cast" && l.Mark() == mark
		switch {
		case !argument.Exists():
		case !c.Skip(gen.PythonLexerASSIGN):
			l.Push(l.expression(argument))
		case callee == "TypeVar" && l.Text(argument.First()) == "bound":
			l.bound = l.annotation(c.Child(gen.PythonParserRULE_expression))
		default:
			l.Drop(l.expression(c.Child(gen.PythonParserRULE_expression)))
		}
	}
	l.inType = wasType
	return l.ListOf(l.Since(mark)...)
}
