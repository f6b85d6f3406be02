package python

import (
	"slices"
	"strings"

	gen "dipgen/gen/python"
	"dipgen/internal/form/fact"
	"dipgen/lower/code/internal/extract"
	"dipgen/lower/code/internal/syntax"
	"dipgen/lower/internal/harness"
)

func (l *lowering) declare(kind string, name *harness.Token, start, bodyAt, end int32) fact.SymbolID {
	id := l.Declare(kind, name, start, bodyAt, end)
	text := l.Text(name)
	l.Symbols[id].Exported = l.function == nil && (text[0] != '_' || strings.HasSuffix(text, "__"))
	return id
}

// define declares a function or class, whose statement holds its decorators, and returns their last names and marks.
func (l *lowering) define(kind string, n, statement syntax.Node) (symbol fact.SymbolID, decorators []string, m marks) {
	body := n.Child(gen.PythonParserRULE_block)
	bodyAt := n.End()
	if body.Exists() {
		bodyAt = body.Start()
	}
	symbol = l.declare(kind, n.Token(gen.PythonLexerNAME), statement.Start(), bodyAt, n.End())
	if doc := l.docstring(body); doc != "" {
		l.Symbols[symbol].Doc = doc
	}
	for decorator := range statement.Children() {
		if decorator.Rule() == gen.PythonParserRULE_decorator {
			x := l.expression(decorator.FirstChild())
			l.Relate(x, fact.RelationCalls)
			if l.Exprs[x].Op == fact.OpCall {
				x = l.Exprs[x].X
			}
			decorators = append(decorators, l.Exprs[x].Name)
			l.noteMarks(&m, l.Exprs[x].Name, decorator)
		}
	}
	return symbol, decorators, m
}

func (l *lowering) docstring(body syntax.Node) string {
	first := body.FirstChild()
	if first.Rule() == gen.PythonParserRULE_statement {
		first = first.FirstChild()
	}
	start, end := content(l.Source, first.Sole(gen.PythonLexerSTRING))
	return extract.Doc(l.Source[start:end], strings.TrimSpace)
}

// content returns the offsets of what lies between a string's quotes.
func content(source string, literal *harness.Token) (start, end int32) {
	if literal == nil {
		return 0, 0
	}
	text := strings.TrimLeft(literal.Text(source), "uUbBrR")
	quote := int32(1)
	if strings.HasPrefix(text, `"""`) || strings.HasPrefix(text, "'''") {
		quote = 3
	}
	start = literal.End - int32(len(text)) + quote
	return start, max(literal.End-quote, start)
}

func (l *lowering) bindDefinition(symbol fact.SymbolID, binding fact.Binding) {
	binding.Name, binding.Symbol, binding.From = l.Symbols[symbol].Name, symbol, l.Symbols[symbol].End
	l.bindNamed(binding)
}

// bindNamed binds a definition or an import, whose uses are use sites.
func (l *lowering) bindNamed(binding fact.Binding) {
	l.Bind(binding)
	l.set(binding.Name, local{})
	if owner, shared := l.ownerOf(binding.Name); shared {
		l.rebind(owner, binding)
	}
}

func (l *lowering) functionDefinition(n, statement syntax.Node) {
	if !n.Has(gen.PythonLexerNAME) {
		return
	}
	kind, class := "function", fact.ScopeID(0)
	if l.Scopes[l.Scope].Kind == fact.ScopeType {
		kind, class = "method", l.Scope
	}
	symbol, decorators, marks := l.define(kind, n, statement)
	name := l.Symbols[symbol].Name
	l.Symbols[symbol].Setup = marks.isAutomatic || isSetup(name)
	around := l.Scope
	if generics := n.Child(gen.PythonParserRULE_typeParameters); generics.Exists() {
		l.Open(fact.ScopeBlock)
		l.typeParameters(generics)
	}
	// Annotations and defaults belong to the scope around the function.
	parameters := make([]fact.Binding, 0, 8)
	for parameter := range n.Children() {
		if parameter.Rule() == gen.PythonParserRULE_parameter && parameter.Has(gen.PythonLexerNAME) {
			binding := l.parameter(parameter)
			if marks.takesFixture(name, binding) && !parameter.Has(gen.PythonLexerASSIGN) {
				binding.Value = l.fixture(binding.Name, parameter.Start())
			}
			parameters = append(parameters, binding)
		}
	}
	result := l.annotation(n.Child(gen.PythonParserRULE_expression))

	inner := &function{class: class, locals: map[string]local{}}
	if class != 0 && len(parameters) > 0 && parameters[0].Flags == 0 && !slices.Contains(decorators, "staticmethod") {
		receiver := &parameters[0]
		receiver.Kind, receiver.Value, inner.receiver = fact.BindReceiver, l.Body(class), receiver.Name
		if slices.Contains(decorators, "classmethod") || name == "__new__" || name == "__init_subclass__" {
			receiver.Type = 0
		} else {
			receiver.Type, receiver.Value = receiver.Value, 0
		}
	}
	inner.scope = l.Open(fact.ScopeFunction)
	l.Scopes[inner.scope].Symbol, l.Scopes[inner.scope].Type = symbol, result
	outer, parent := l.function, l.Symbol
	l.function, l.Symbol, l.nesting = inner, symbol, append(l.nesting, inner)
	for _, parameter := range parameters {
		l.bindLocal(parameter)
	}
	l.block(n.Child(gen.PythonParserRULE_block))
	if inner.yields != nil {
		l.Bind(fact.Binding{Kind: fact.BindReturn, Value: l.display("generator", l.anyOf(inner.yields...))})
	}
	l.function, l.Symbol, l.Scope, l.nesting = outer, parent, around, l.nesting[:len(l.nesting)-1]

	binding := fact.Binding{Kind: fact.BindDefinition, Value: l.Body(inner.scope)}
	if slices.ContainsFunc(decorators, func(name string) bool { return strings.HasSuffix(name, "property") }) {
		binding.Flags = fact.FlagGetter
	}
	switch {
	case marks.fixtureName != "":
		l.Bind(fact.Binding{Name: marks.fixtureName, Kind: binding.Kind, Flags: fact.FlagFixture | fact.FlagHidden, Space: fact.SpaceFixtures, Symbol: symbol, Value: binding.Value})
	case marks.isFixture:
		binding.Flags |= fact.FlagFixture
	}
	l.bindDefinition(symbol, binding)
}

func (l *lowering) bindLocal(binding fact.Binding) {
	l.Bind(binding)
	l.set(binding.Name, local{kind: assigned, scope: l.Scope, from: binding.From})
}

// parameter lowers a parameter of a function, lambda or generic.
func (l *lowering) parameter(n syntax.Node) fact.Binding {
	c := n.Cursor()
	stars := l.Text(c.Token(gen.PythonLexerSTAR))
	binding := fact.Binding{Kind: fact.BindParameter, Name: l.Text(c.Token(gen.PythonLexerNAME))}
	if c.Skip(gen.PythonLexerCOLON) {
		binding.Type = l.annotation(c.Child(gen.PythonParserRULE_expression))
	}
	if c.Skip(gen.PythonLexerASSIGN) {
		binding.Value = l.expression(c.Child(gen.PythonParserRULE_expression))
	}
	switch stars {
	case "*":
		binding.Flags, binding.Type = fact.FlagVariadic, l.Builtin("list", binding.Type)
	case "**":
		binding.Flags, binding.Type = fact.FlagVariadic, l.Builtin("dict", 0, binding.Type)
	}
	return binding
}

func (l *lowering) typeParameters(n syntax.Node) {
	for parameter := range n.Children() {
		if binding := l.parameter(parameter); binding.Name != "" {
			binding.Kind = fact.BindTypeParameter
			l.Bind(binding)
		}
	}
}

func (l *lowering) classDefinition(n, statement syntax.Node) {
	if !n.Has(gen.PythonLexerNAME) {
		return
	}
	symbol, _, _ := l.define("class", n, statement)
	scope := l.Open(fact.ScopeType)
	l.Scopes[scope].Symbol = symbol
	l.typeParameters(n.Child(gen.PythonParserRULE_typeParameters))
	bases := l.arguments(n.Child(gen.PythonParserRULE_arguments), "")
	l.Scopes[scope].Bases = bases
	for _, base := range l.List(bases) {
		l.Relate(base, fact.RelationInherits)
		if name := l.Exprs[l.Exprs[base].X].Name; l.Exprs[base].Op == fact.OpIndex && (name == "Generic" || name == "Protocol") {
			l.typeVariables(l.List(l.Exprs[base].Args))
		}
	}
	outer, parent := l.function, l.Symbol
	l.function, l.Symbol = nil, symbol
	l.block(n.Child(gen.PythonParserRULE_block))
	l.function, l.Symbol = outer, parent
	l.Close()
	l.bindDefinition(symbol, fact.Binding{Kind: fact.BindDefinition, Value: l.Body(scope)})
}

// typeVariables makes those of `Generic[K, V]` the class's own, each bounded by the one outside.
func (l *lowering) typeVariables(variables []fact.ExprID) {
	for _, id := range variables {
		if variable := l.Exprs[id]; variable.Op == fact.OpName {
			outside := l.Add(fact.Expr{Op: fact.OpName, Name: variable.Name, Pos: variable.Pos})
			l.Exprs[outside].Scope = l.Scopes[l.Scope].Parent
			l.Bind(fact.Binding{Kind: fact.BindTypeParameter, Name: variable.Name, Type: outside})
		}
	}
}

func (l *lowering) typeAlias(n syntax.Node) {
	name := n.Token(gen.PythonLexerNAME)
	if name == nil {
		return
	}
	symbol := l.declare("var", name, n.Start(), n.End(), n.End())
	l.Open(fact.ScopeBlock)
	l.typeParameters(n.Child(gen.PythonParserRULE_typeParameters))
	value := l.annotation(n.Child(gen.PythonParserRULE_expression))
	l.Close()
	l.bindDefinition(symbol, fact.Binding{Kind: fact.BindAlias, Value: value})
}

func (l *lowering) annotation(n syntax.Node) fact.ExprID {
	was := l.inType
	l.inType = true
	x := l.expression(n)
	l.inType = was
	if x == 0 && n.Exists() {
		return l.Builtin("None")
	}
	return x
}

// quotedType lowers a type that is written within a string.
func (l *lowering) quotedType(literal *harness.Token) fact.ExprID {
	start, end := content(l.Source, literal)
	var tokens extract.Tokens
	scanFrom(l.Source[:end], int(start), &tokens)
	if len(tokens.Code) == 3 && tokens.Code[0].Type == gen.PythonLexerNAME {
		return l.name(&tokens.Code[0])
	}
	var tree syntax.Tree
	grammar.From((*gen.PythonParser).Expression)(&tree, tokens.Code)
	if root := tree.Root(); len(tree.Mistakes) == 0 && len(root.Span()) == len(tokens.Code)-2 {
		return l.expression(root)
	}
	return 0
}
