package python

import (
	"strings"

	gen "dipgen/gen/python"
	"dipgen/internal/form/fact"
	"dipgen/lower/code/internal/extract"
	"dipgen/lower/code/internal/syntax"
	"dipgen/lower/internal/harness"
)

func walk(b *extract.Builder, root syntax.Node) {
	l := &lowering{Builder: b, variables: map[string]fact.SymbolID{}, attributes: map[string]bool{}}
	l.Symbols[0].Doc = l.docstring(root)
	l.block(root)
	l.bindExports()
}

// block lowers the statements of a module or block, and reports whether control can reach its end.
func (l *lowering) block(n syntax.Node) (goesOn bool) {
	goesOn = true
	for part := range n.Children() {
		switch part.Rule() {
		case gen.PythonParserRULE_statement, gen.PythonParserRULE_withStatement, gen.PythonParserRULE_block:
			goesOn = l.block(part)
		case gen.PythonParserRULE_simple:
			goesOn = l.simple(part)
		case gen.PythonParserRULE_function:
			l.functionDefinition(part, n)
		case gen.PythonParserRULE_classDefinition:
			l.classDefinition(part, n)
		case gen.PythonParserRULE_ifStatement, gen.PythonParserRULE_whileStatement:
			goesOn = l.conditional(part)
		case gen.PythonParserRULE_forStatement:
			l.forStatement(part)
		case gen.PythonParserRULE_tryStatement:
			l.tryStatement(part)
		case gen.PythonParserRULE_matchStatement:
			l.matchStatement(part)
		case gen.PythonParserRULE_expression: // an item of a with
			l.enter(l.expression(part), l.isAsync(n), part.Start())
		}
	}
	return goesOn
}

func (l *lowering) isAsync(n syntax.Node) bool {
	at := n.First().Index
	return at > 0 && l.Code[at-1].Type == gen.PythonLexerASYNC
}

// branch lowers a block that may or may not run, given what its condition shows.
func (l *lowering) branch(at *fork, block syntax.Node, shown []test) {
	start := l.checkpoint()
	l.assume(shown, true)
	if l.block(block) {
		l.arrive(at)
	}
	l.rewind(start)
}

func (l *lowering) conditional(n syntax.Node) (goesOn bool) {
	at, complete := fork{start: l.checkpoint()}, false
	var shown []test
	for c := n.Cursor(); c.More(); {
		switch token, part := c.Next(); {
		case token != nil:
			complete, shown = token.Type == gen.PythonLexerELSE && n.Rule() == gen.PythonParserRULE_ifStatement, nil
		case part.Rule() == gen.PythonParserRULE_expression:
			shown = l.condition(part)
		default:
			l.branch(&at, part, shown)
			l.assume(shown, false)
		}
	}
	if !complete {
		l.arrive(&at)
	}
	l.join(&at)
	return at.count > 0
}

// condition lowers an expression and returns what its outcome shows.
func (l *lowering) condition(n syntax.Node) []test {
	l.shown = nil
	x := l.expression(n)
	if op := l.Exprs[x].Op; op == fact.OpName || op == fact.OpMember {
		l.implicit(x, testingTruth, n.Start())
	}
	if only := n.OnlyChild(); only.Exists() && x != l.tested.call && only.OnlyChild().Rule() != gen.PythonParserRULE_group {
		return nil // any test was among some call's arguments
	}
	return l.shown
}

// optional lowers a block that may be passed by.
func (l *lowering) optional(block syntax.Node, shown []test) {
	at := fork{start: l.checkpoint()}
	l.branch(&at, block, shown)
	l.arrive(&at)
	l.join(&at)
}

func (l *lowering) forStatement(n syntax.Node) {
	over := n.Child(gen.PythonParserRULE_expressions)
	l.assign(n.FirstChild(), assignment{value: l.elementOf(l.expression(over), l.isAsync(n), over.Start()), from: over.End()})
	for part := range n.Children() {
		if part.Rule() == gen.PythonParserRULE_block {
			l.optional(part, nil)
		}
	}
}

func (l *lowering) tryStatement(n syntax.Node) {
	handling := false
	for c := n.Cursor(); c.More(); {
		switch token, part := c.Next(); {
		case token != nil:
			handling = token.Type == gen.PythonLexerEXCEPT || token.Type == gen.PythonLexerSTAR
		case part.Rule() == gen.PythonParserRULE_expressions:
			l.catching = true
			l.expression(part)
			l.catching = false
		case handling:
			l.optional(part, nil)
		default:
			l.block(part)
		}
	}
}

func (l *lowering) matchStatement(n syntax.Node) {
	subject := n.FirstChild()
	l.expression(subject)
	for clause := range n.Children() {
		if clause.Rule() != gen.PythonParserRULE_caseClause {
			continue
		}
		var shown []test
		for part := range clause.Children() {
			switch part.Rule() {
			case gen.PythonParserRULE_pattern:
				if class := l.pattern(part); class != 0 {
					shown = []test{{name: l.Text(subject.Sole(gen.PythonLexerNAME)), class: class, holds: true, outcome: true}}
				}
			case gen.PythonParserRULE_expression:
				start := l.checkpoint()
				l.assume(shown, true)
				l.expression(part)
				l.rewind(start)
			default:
				l.optional(part, shown)
			}
		}
	}
}

// pattern binds a pattern's captures, and returns the classes that it asks for.
func (l *lowering) pattern(n syntax.Node) (class fact.ExprID) {
	var x fact.ExprID
	for c := n.Cursor(); c.More(); {
		switch token, part := c.Next(); {
		case token == nil && part.Rule() == gen.PythonParserRULE_arguments:
			l.pattern(part)
			class = x
		case token == nil && c.Peek() != gen.PythonLexerASSIGN:
			if inner := l.pattern(part); n.Rule() != gen.PythonParserRULE_primary {
				class = l.anyOf(class, inner)
			}
		case token == nil:
		case token.Type == gen.PythonLexerAS:
			_, capture := c.Next()
			l.assign(capture, assignment{value: l.Apply(fact.OpInstance, "", class), from: token.End})
		case token.Type == gen.PythonLexerDOT:
			x = l.Member(x, c.Token(gen.PythonLexerNAME))
		case token.Type == gen.PythonLexerNAME && c.More():
			x = l.name(token)
		case token.Type == gen.PythonLexerNAME:
			l.assignName(token, assignment{from: token.End})
		}
	}
	return class
}

func (l *lowering) simple(n syntax.Node) (goesOn bool) {
	switch first := n.FirstChild(); n.First().Type {
	case gen.PythonLexerRETURN:
		if value := l.expression(first); value != 0 && l.function != nil {
			l.BindIn(l.function.scope, fact.Binding{Kind: fact.BindReturn, Value: value})
		}
		return false
	case gen.PythonLexerRAISE, gen.PythonLexerJUMP:
		for part := range n.Children() {
			l.Drop(l.expression(part))
		}
		return l.Text(n.First()) == "break" // what was assigned before it is seen after the loop
	case gen.PythonLexerASSERT:
		var shown []test
		for part := range first.Children() {
			shown = append(shown, l.condition(part)...)
		}
		l.assume(shown, true)
	case gen.PythonLexerDEL:
		for target := range first.Children() {
			l.store(target.FirstChild(), "__delitem__")
		}
	case gen.PythonLexerGLOBAL:
		l.share(n)
	case gen.PythonLexerIMPORT:
		l.importModules(n)
	case gen.PythonLexerFROM:
		l.importNames(n)
	case gen.PythonLexerTYPE:
		l.typeAlias(n)
	default:
		l.assignment(n)
	}
	return true
}

func (l *lowering) modulePath(n syntax.Node) string {
	var path strings.Builder
	for token := range n.Tokens() {
		path.WriteString(l.Text(token))
	}
	return path.String()
}

func (l *lowering) alias(name *harness.Token, value fact.ExprID) {
	if name != nil {
		l.bindNamed(fact.Binding{Kind: fact.BindAlias, Name: l.Text(name), Value: value, From: name.End})
	}
}

func (l *lowering) importModules(n syntax.Node) {
	for imported := range n.Children() {
		path := imported.FirstChild()
		module, name := l.Import(l.modulePath(path), imported.Start()), imported.Token(gen.PythonLexerNAME)
		if name == nil { // `import a.b` binds a
			name = path.Token(gen.PythonLexerNAME)
			if path.Has(gen.PythonLexerDOT) {
				module = l.Add(fact.Expr{Op: fact.OpImport, Name: l.Text(name)})
			}
		}
		l.alias(name, module)
	}
}

func (l *lowering) importNames(n syntax.Node) {
	module := l.Import(l.modulePath(n.FirstChild()), n.Start())
	if n.Has(gen.PythonLexerSTAR) {
		l.Bind(fact.Binding{Kind: fact.BindWildcard, Value: module, From: n.End()})
	}
	for imported := range n.Children() {
		if imported.Rule() == gen.PythonParserRULE_importedName && imported.Last().Type == gen.PythonLexerNAME {
			member := l.Member(module, imported.First())
			l.Relate(member, fact.RelationImports)
			l.alias(imported.Last(), member)
			l.exports.computed = l.exports.computed || l.Text(imported.Last()) == "__all__"
		}
	}
}
