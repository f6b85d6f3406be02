package python

import (
	gen "dipgen/gen/python"
	"dipgen/internal/form/fact"
	"dipgen/lower/code/internal/syntax"
	"dipgen/lower/internal/harness"
)

// assignment is what a target is given.
type assignment struct {
	value, declared fact.ExprID
	from            int32
	defines         bool // by a statement of its own, which begins at start
	start           int32
}

// assignment lowers a statement of expressions, which may well assign nothing.
func (l *lowering) assignment(n syntax.Node) {
	if l.Text(n.First()) == "__all__" {
		l.noteExports(n)
	}
	if only := n.OnlyChild(); only.Exists() {
		if only.Sole(gen.PythonLexerSTRING) == nil {
			l.Drop(l.expression(only))
		}
		return
	}
	if n.Has(gen.PythonLexerUPDATE) {
		operator := n.Token(gen.PythonLexerUPDATE)
		for part := range n.Children() {
			if x := l.expression(part); part == n.FirstChild() {
				l.update(x, l.Text(operator), operator.Start)
			} else {
				l.Drop(x)
			}
		}
		return
	}
	given := assignment{from: n.End(), declared: l.annotation(n.Child(gen.PythonParserRULE_expression)), defines: true, start: n.Start()}
	source := n.Child(syntax.NoRule)
	if n.Has(gen.PythonLexerASSIGN) {
		for part := range n.Children() {
			source = part
		}
		l.bound = 0
		if l.Exprs[given.declared].Name == "TypeAlias" {
			given.value, given.declared = l.annotation(source), 0
		} else {
			given.value = l.expression(source)
		}
	}
	for target := range n.Children() {
		if target != source && target.Rule() == gen.PythonParserRULE_expressions {
			l.assign(target, given)
		}
	}
}

func (l *lowering) assign(target syntax.Node, given assignment) {
	for target.OnlyChild().Exists() {
		target = target.OnlyChild()
	}
	switch rule := target.Rule(); {
	case target.Sole(gen.PythonLexerNAME) != nil:
		l.assignName(target.First(), given)
	case rule == gen.PythonParserRULE_expressions, rule == gen.PythonParserRULE_targets, rule == gen.PythonParserRULE_list,
		rule == gen.PythonParserRULE_group && target.Has(gen.PythonLexerCOMMA):
		l.unpack(target, given)
	case rule == gen.PythonParserRULE_group:
		l.assign(target.FirstChild(), given)
	case rule == gen.PythonParserRULE_expression && target.First().Type == gen.PythonLexerSTAR:
		given.value = 0
		l.assign(target.FirstChild(), given)
	default:
		l.store(target, "__setitem__")
		if f, tokens := l.function, target.Span(); f != nil && len(tokens) == 3 && tokens[1].Type == gen.PythonLexerDOT && l.Text(&tokens[0]) == f.receiver {
			l.attributes[l.Text(&tokens[2])] = true
			l.BindIn(f.class, fact.Binding{Name: l.Text(&tokens[2]), Flags: fact.FlagHidden, Type: given.declared, Value: given.value})
		}
	}
}

// store lowers a target that is no plain name. If it ends in a subscript, that calls a special method.
func (l *lowering) store(target syntax.Node, method string) {
	for part := range target.Children() {
		l.stored, l.storing = part, method
	}
	l.expression(target)
}

func (l *lowering) unpack(targets syntax.Node, given assignment) {
	whole, index := given.value, 0
	starred := targets.Has(gen.PythonLexerSTAR)
	for target := range targets.Children() {
		if starred || target.First().Type == gen.PythonLexerSTAR {
			whole = 0 // the places of the rest are not known
		}
		given.value = l.Item(whole, index)
		l.assign(target, given)
		index++
	}
}

func (l *lowering) assignName(token *harness.Token, given assignment) {
	name := l.Text(token)
	binding := fact.Binding{Name: name, Type: given.declared, Value: given.value, From: given.from}
	if value := l.Exprs[given.value]; value.Op == fact.OpCall && l.Exprs[value.X].Name == "TypeVar" {
		binding.Kind, binding.Type, binding.Value = fact.BindTypeParameter, l.bound, 0
	}
	switch owner, shared := l.ownerOf(name); {
	case shared && owner == 0:
		l.free(token)
		l.rebind(owner, binding)
	case shared:
		l.rebind(owner, binding)
		// As a union of one, the value is no use site that a call of the name could claim.
		l.set(name, local{kind: assigned, value: l.Add(fact.Expr{Op: fact.OpUnion, Args: l.ListOf(given.value)})})
	case l.Scope == 0 && given.defines:
		if l.variables[name] == 0 {
			l.variables[name] = l.declare("var", token, given.start, given.from, given.from)
		}
		binding.Symbol = l.variables[name]
		l.Bind(binding)
	default:
		l.bindLocal(binding)
	}
}
