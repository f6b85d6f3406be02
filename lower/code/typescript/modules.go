package typescript

import (
	"cmp"
	"strings"

	"dipgen/internal/form/fact"
	"dipgen/lower/code/internal/syntax"
	"dipgen/lower/internal/harness"
)

// wholeModule names what `module.exports =` and `export =` give.
const wholeModule = "export="

func (w *walker) importOf(path *harness.Token) fact.ExprID {
	if path == nil {
		return 0
	}
	return w.Import(unquoted(w.Text(path)), path.Start)
}

// whole adds, to the import of a file, a reference to what it exports as a whole.
func (w *walker) whole(module fact.ExprID) fact.ExprID {
	if module == 0 {
		return 0
	}
	reference := w.Exprs[module]
	reference.Relation = fact.RelationReferences
	return w.Add(reference)
}

func (w *walker) importDeclaration(n syntax.Node, h head) {
	w.Space = fact.SpaceAny // a name is imported with all its meanings
	module := w.importOf(cmp.Or(n.Token(tString), n.Child(rSource).Token(tString)))
	bind := func(name *harness.Token, value fact.ExprID) {
		w.define(name, h, fact.Binding{Kind: fact.BindAlias, Value: value})
	}
	for clause := range n.Children() {
		switch clause.Rule() {
		case rDefaultImport:
			if value := clause.FirstChild(); value.Exists() {
				bind(clause.First(), w.expression(value.FirstChild(), 0))
			} else {
				bind(clause.First(), w.Add(fact.Expr{Op: fact.OpMember, Relation: fact.RelationReferences, Name: "default", Pos: clause.Start(), X: module}))
			}
		case rEverything:
			bind(clause.Last(), module)
		case rSpecifiers:
			for specifier := range clause.Children() {
				bind(specifier.Last(), w.Member(module, specifier.FirstChild().First()))
			}
		}
	}
	w.Space = fact.SpaceValues
}

func (w *walker) export(n syntax.Node, h head) {
	h.exported = true
	module := w.importOf(n.Child(rSource).Token(tString))
	switch clause := n.FirstChild(); clause.Rule() {
	case rStatement:
		w.statement(clause, h)
	case rNamespace: // `export as namespace X` only names a global
	case rEverything:
		if clause.Has(tAs) {
			w.exportAs(unquoted(w.Text(clause.Last())), module, 0)
		} else {
			w.Bind(fact.Binding{Kind: fact.BindWildcard, Flags: fact.FlagPublic | fact.FlagHidden, Value: module})
		}
	case rSpecifiers:
		w.Space = fact.SpaceAny
		for specifier := range clause.Children() {
			as, name := unquoted(w.Text(specifier.Last())), specifier.FirstChild().First()
			if module != 0 {
				w.exportAs(as, w.Member(module, name), 0)
			} else {
				w.exportAs(as, w.Name(name), 0)
			}
		}
		w.Space = fact.SpaceValues
	case rInitializer:
		w.exportWhole(wholeModule, n.First(), h, n, clause.FirstChild())
	case rDefaultExport:
		if value := clause.Child(rExpression); value.Exists() {
			w.exportWhole("default", clause.First(), h, n, value)
		} else {
			h.isDefault = clause.First()
			w.statement(clause, h)
		}
	}
}

// exportAs exports another name for a value, or the definition of a symbol.
func (w *walker) exportAs(name string, value fact.ExprID, symbol fact.SymbolID) {
	scope := w.function
	if w.Scopes[scope].Kind != fact.ScopeModule { // `module.exports =` within a wrapper
		scope = 0
	}
	binding := fact.Binding{Name: name, Kind: fact.BindAlias, Flags: fact.FlagPublic | fact.FlagHidden, Symbol: symbol, Value: value}
	if symbol != 0 {
		binding.Kind = fact.BindDefinition
	}
	w.BindIn(scope, binding)
	w.exportName(value)
}

// exportName notes that a name is exported, and with all its meanings.
func (w *walker) exportName(value fact.ExprID) {
	if expr := &w.Exprs[value]; expr.Op == fact.OpName {
		w.exported[expr.Name], expr.Space = true, fact.SpaceAny
	}
}

// exportWhole exports an expression. A function or class with no name of its own takes the word's.
func (w *walker) exportWhole(as string, word *harness.Token, h head, whole, value syntax.Node) fact.ExprID {
	var symbol fact.SymbolID
	if function := callable(value); function.Exists() {
		name := cmp.Or(function.Token(tName), function.Child(rKey).Token(tName), word)
		h.exported = true
		symbol = w.declareValue("function", name, h, whole, value)
	}
	declared := w.instance(w.docType("@type", ""))
	w.exporting = true
	id := w.valueOf(symbol, value, declared)
	if symbol == 0 && value.First().Type != tLBrace { // an object's own members say more than its type
		id = cmp.Or(declared, id)
	}
	w.exporting = false
	w.exportAs(as, id, symbol)
	return id
}

// markExported marks what an export names, and the public methods of what is exported.
func (w *walker) markExported() {
	for _, binding := range w.Bindings {
		if binding.Scope == 0 && binding.Symbol != 0 && w.exported[binding.Name] {
			w.Symbols[binding.Symbol].Exported = true
		}
	}
	for i := range w.Symbols {
		symbol := &w.Symbols[i]
		if parent := &w.Symbols[symbol.Parent]; symbol.Kind == "method" && parent.Exported && parent.Kind != "function" && parent.Kind != "method" {
			symbol.Exported = !strings.HasPrefix(symbol.Name, "#") && !strings.HasPrefix(symbol.Signature, "private ")
		}
	}
}

// requirePath returns the string of `require("…")` if that starts at a token.
func (w *walker) requirePath(token *harness.Token) *harness.Token {
	rest := w.Code[token.Index:]
	if len(rest) > 4 && rest[2].Type == tString && rest[1].Type == tLParen && rest[3].Type == tRParen && w.Text(token) == "require" {
		return &rest[2]
	}
	return nil
}

// isImport reports whether an expression is `require("…")`, or a member of that.
func (w *walker) isImport(expression syntax.Node) bool {
	operand := expression.OnlyChild()
	if !operand.Exists() || w.requirePath(operand.First()) == nil {
		return false
	}
	for part := range operand.Children() {
		if part != operand.FirstChild() && part.Rule() != rAccess {
			return false
		}
	}
	return true
}

// importCall reads `import("…")`, as a value or a type.
func (w *walker) importCall(n syntax.Node) fact.ExprID {
	path := n.FirstChild().FirstChild()
	if path.Sole(tString) == nil && path.Sole(tTemplate) == nil {
		w.arguments(n.FirstChild(), 0)
		w.importPattern(path)
		return 0
	}
	return w.importOf(path.First())
}
