package typescript

import (
	"dipgen/internal/form/fact"
	"dipgen/lower/code/internal/extract"
	"dipgen/lower/code/internal/syntax"
	"dipgen/lower/internal/harness"
)

// walker writes the facts of one file.
type walker struct {
	*extract.Builder
	dialect
	frame
	docs      docs
	docTokens []harness.Token

	// primitive stands for any string, number or boolean.
	primitive fact.ExprID
	scalars   map[string]fact.ExprID
	// doc is the comment of the statement or member being read, until a function takes it.
	doc []syntax.Node
	// named is the function or class expression whose symbol is already declared.
	named syntax.Node
	// narrowing is the condition that may tell a variable's type.
	narrowing syntax.Node
	// receiver is the `this` of the next function expression, and prototypeOf
	// the type whose members the next object literal holds.
	receiver, prototypeOf fact.ExprID
	// exporting is set within `module.exports = …` and `export default …`.
	exporting  bool
	overloaded overload
	// untyped holds the latest variable of each name, if assignments say what it is, as an index into Bindings.
	untyped map[string]int
	// exported holds the names that an export lists away from their declaration.
	exported map[string]bool
}

// frame is what the code within a function takes from it.
type frame struct {
	function fact.ScopeID // or the module: where a `var` goes
	this     fact.ExprID
	owner    fact.ScopeID // what `this.x = y` adds a member to, or 0
	async    bool
	ambient  bool // within `declare`, where all is exported
}

// head is what stands before a declaration.
type head struct {
	start     int32 // of it all
	signature int32 // after the decorators
	exported  bool
	isDefault *harness.Token
}

func walk(b *extract.Builder, program syntax.Node, d dialect) {
	w := &walker{Builder: b, dialect: d, scalars: map[string]fact.ExprID{}, untyped: map[string]int{}, exported: map[string]bool{}}
	w.Space = fact.SpaceValues
	w.primitive = w.instance(w.Builtin("primitive"))
	if d.docTypes {
		w.readDocs()
	}
	w.statements(program)
	w.markExported()
}

func (w *walker) statements(list syntax.Node) {
	for statement := range list.Children() {
		w.statement(statement, w.headOf(statement))
	}
}

func headAt(n syntax.Node) head { return head{start: n.Start(), signature: n.Start()} }

func (w *walker) headOf(n syntax.Node) head {
	h := headAt(n)
	h.exported = w.ambient && w.Scope == w.function
	for child := range n.Children() {
		if child.Rule() != rDecorator {
			break
		}
		h.signature = w.Code[child.Last().Index+1].Start
	}
	return h
}

func (w *walker) statement(statement syntax.Node, h head) {
	w.doc = w.docs.before(h.start)
	for n := range statement.Children() {
		switch n.Rule() {
		case rExpressions:
			w.expressions(n)
			w.requireEnd(statement)
		case rVariables:
			w.variables(n, h)
			w.requireEnd(statement)
		case rReturnStatement:
			for value := range n.FirstChild().Children() {
				w.returns(value)
			}
		case rFunction:
			w.functionDeclaration(n, h)
		case rClass, rInterface:
			w.classDeclaration(n, h)
		case rTypeAlias:
			w.typeAlias(n, h)
		case rEnum:
			w.enum(n, h)
		case rNamespace:
			w.namespace(n, h, w.hasModifier(statement, "declare") || w.ambient)
		case rImportDeclaration:
			w.importDeclaration(n, h)
		case rExport:
			w.export(n, h)
		default:
			w.control(n)
		}
	}
}

// requireEnd notes a statement that runs into the next with no semicolon or line break.
func (w *walker) requireEnd(statement syntax.Node) {
	last := statement.Last()
	if last.Type == tSemi || last.Type == tColon || last.Type == harness.EOF || w.Stray != nil {
		return
	}
	if next := &w.Code[last.Index+1]; !syntax.StartsLine(next) && next.Type != tRBrace && next.Type != harness.EOF {
		w.Stray = next
	}
}

// control reads the parts of statements that declare nothing but locals.
func (w *walker) control(n syntax.Node) {
	switch n.Rule() {
	case rStatement:
		w.statement(n, w.headOf(n))
		return
	case rExpressions:
		w.expressions(n)
		return
	case rDecorator:
		w.decorator(n)
		return
	case rParameters: // of a catch clause
		w.bindPattern(n.FirstChild(), fact.Binding{})
		return
	case rIfStatement:
		w.ifStatement(n)
		return
	case rForStatement:
		w.forStatement(n)
		return
	case rBlock, rCatchClause:
		w.Open(fact.ScopeBlock)
		defer w.Close()
	}
	for child := range n.Children() {
		w.control(child)
	}
}

func (w *walker) forStatement(n syntax.Node) {
	w.Open(fact.ScopeBlock)
	defer w.Close()
	for child := range n.Children() {
		switch child.Rule() {
		case rVariables:
			if !n.Child(rIteration).Exists() {
				w.variables(child, headAt(child))
			}
		case rIteration:
			over := w.expression(child.FirstChild(), 0)
			w.implicit(over, iterating, child.Start())
			element := w.Apply(fact.OpElement, "", over)
			w.bindPattern(n.Child(rVariables).FirstChild(), fact.Binding{Value: element})
		default:
			w.control(child)
		}
	}
}

func (w *walker) returns(expression syntax.Node) {
	if !expression.Exists() {
		return
	}
	result := w.Scopes[w.function].Type
	value := w.expression(expression, w.instance(result))
	if w.Code[max(expression.First().Index-1, 0)].Type == tArrow {
		w.noteLazyImport(expression, value)
	}
	if value == 0 || result != 0 || w.Scopes[w.function].Kind != fact.ScopeFunction {
		return
	}
	if w.async {
		value = w.Apply(fact.OpOperator, "async", value)
	}
	w.BindIn(w.function, fact.Binding{Kind: fact.BindReturn, Value: value})
}

func (w *walker) hasModifier(n syntax.Node, word string) bool {
	for token := range n.Tokens() {
		if token.Type == tModifier && w.Text(token) == word {
			return true
		}
	}
	return false
}

// modifiedBy reports whether a word stands directly before the node, as `async` does.
func (w *walker) modifiedBy(n syntax.Node, word string) bool {
	at := n.First().Index
	return at > 0 && w.Code[at-1].Type == tModifier && w.Text(&w.Code[at-1]) == word
}

// declare adds a symbol for a declaration that ends with n, and whose signature stops at body.
func (w *walker) declare(kind string, name *harness.Token, h head, n, body syntax.Node) fact.SymbolID {
	bodyAt := n.End()
	if body.Exists() {
		bodyAt = body.Start()
	}
	id := w.Declare(kind, name, h.signature, bodyAt, n.End())
	if id == 0 {
		return 0
	}
	symbol := &w.Symbols[id]
	symbol.Name, symbol.Exported = unquoted(symbol.Name), h.exported
	if scope := &w.Scopes[w.Scope]; scope.Kind == fact.ScopeExtension {
		symbol.Owner = w.Exprs[scope.Type].Name
	}
	if h.start != h.signature {
		symbol.Start, symbol.Doc = h.start, w.DocAbove(h.start)
	}
	return id
}

// within makes a symbol the parent of those to come, and returns the one before.
func (w *walker) within(symbol fact.SymbolID) (outer fact.SymbolID) {
	outer = w.Symbol
	if symbol != 0 {
		w.Symbol = symbol
	}
	return outer
}

// define binds a declaration's name, and `default` too if it is exported so.
func (w *walker) define(name *harness.Token, h head, binding fact.Binding) {
	if h.exported && h.isDefault == nil {
		binding.Flags |= fact.FlagPublic
	}
	if name != nil {
		binding.Name = w.Text(name)
		w.Bind(binding)
	}
	if h.isDefault != nil {
		w.exportAs("default", binding.Value, binding.Symbol)
	}
}

func unquoted(text string) string {
	if last := len(text) - 1; last > 0 && (text[0] == '"' || text[0] == '\'' || text[0] == '`') {
		return text[1:last]
	}
	return text
}
