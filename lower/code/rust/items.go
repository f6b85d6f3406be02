package rust

import (
	"cmp"
	"strconv"
	"strings"

	"dipgen/internal/form/fact"
	"dipgen/lower/code/internal/extract"
	"dipgen/lower/code/internal/syntax"
	"dipgen/lower/internal/harness"
)

// walker writes the facts of one file.
type walker struct {
	*extract.Builder
	// A value of each type that has literals.
	number, character, text, boolean fact.ExprID

	function fact.ScopeID      // the innermost function or closure, or 0
	owner    string            // the type whose impl is being read
	when     fact.ExprID       // the #[cfg] of the item being read and of its impl
	public   bool              // within a public trait or any trait's impl
	flags    fact.BindingFlags // of the item being read
	// quoting is set in a macro's rules, and in the arguments of one within a
	// function: an item written there is not known to be declared there.
	quoting bool
	// defining is set in a macro's rules, where functions are symbols nonetheless.
	defining bool
	// typeParameters holds the latest of each name, as an index into Bindings.
	typeParameters map[string]int
	macros         int // open ones, whose arguments need no semicolons
}

// head is what stands before an item.
type head struct {
	start       int32 // of it all
	signature   int32 // after the attributes
	public      bool  // to other crates
	visible     bool  // outside its module, as with pub(crate)
	test, setup bool
	hasFixtures bool           // its parameters are given by rstest
	path        *harness.Token // of #[path = "…"]
	when        fact.ExprID
}

func walk(b *extract.Builder, file syntax.Node) {
	w := &walker{Builder: b, typeParameters: map[string]int{}}
	w.Space = fact.SpaceValues
	w.number, w.character, w.text, w.boolean = w.builtin("number"), w.builtin("char"), w.builtin("str"), w.builtin("bool")
	w.statements(file)
}

// statements returns the value of a block: that of its last expression.
func (w *walker) statements(list syntax.Node) (value fact.ExprID) {
	for statement := range list.Children() {
		if statement.Rule() == rStatement {
			value = w.statement(statement)
		}
	}
	return value
}

func (w *walker) statement(statement syntax.Node) (value fact.ExprID) {
	h := head{start: statement.Start(), signature: statement.Start(), public: w.public, when: w.when}
	for n := range statement.Children() {
		switch n.Rule() {
		case rAttribute:
			w.attribute(n, &h)
		case rAbi:
			if block := statement.Child(rBlockStatement).FirstChild(); block.Exists() {
				return w.statements(block) // its items belong to the module
			}
		case rBlockStatement:
			value = w.conditionally(n, h.when)
		case rExpression:
			value = w.conditionally(n, h.when)
			w.requireEnd(statement)
		case rLet:
			w.let(n)
		default:
			h.public = h.public || w.Text(statement.Token(tPub)) == "pub"
			h.visible = h.public || statement.Has(tPub)
			w.item(n, h)
		}
	}
	if statement.Last().Type == tSemi {
		return 0
	}
	return value
}

// conditionally reads an expression that a function may have under a #[cfg].
func (w *walker) conditionally(n syntax.Node, when fact.ExprID) fact.ExprID {
	if when == 0 || w.function == 0 {
		return w.expression(n)
	}
	scope := w.Open(fact.ScopeBlock)
	w.Scopes[scope].Type = when
	defer w.Close()
	return w.expression(n)
}

// requireEnd notes an expression that runs into the next statement with no semicolon.
func (w *walker) requireEnd(statement syntax.Node) {
	last := statement.Last()
	if last.Type == tSemi || last.Type == tMacroClose || last.Type == harness.EOF || w.macros > 0 || w.Stray != nil {
		return
	}
	if next := &w.Code[last.Index+1]; next.Type != tRBrace {
		w.Stray = next
	}
}

func (w *walker) item(n syntax.Node, h head) {
	if last := n.Last().Type; w.macros > 0 && last != tSemi && last != tRBrace && last != tMacroClose {
		return // words that only start as an item does
	}
	outer, when, flags := w.Symbol, w.when, w.flags
	w.when, w.flags = h.when, 0
	if h.visible {
		w.flags = fact.FlagPublic
	}
	switch n.Rule() {
	case rFunction:
		w.functionItem(n, h)
	case rStruct, rEnum:
		w.dataType(n, h)
	case rTrait:
		w.trait(n, h)
	case rImpl:
		w.impl(n)
	case rTypeAlias:
		w.typeAlias(n, h)
	case rConstant:
		binding := w.declare("const", n, h, n.Child(rExpression), fact.SpaceValues)
		binding.Kind, binding.Type = fact.BindVariable, w.annotation(n)
		w.expecting(n.Child(rExpression), func() fact.ExprID { return w.Apply(fact.OpInstance, "", binding.Type) })
		w.define(binding)
	case rModule:
		w.module(n, h)
	case rUse:
		w.use(n.FirstChild(), 0)
	case rExternCrate:
		w.externCrate(n)
	case rMacroDefinition:
		w.macroDefinition(n, h)
	}
	w.Symbol, w.when, w.flags = outer, when, flags
}

// declare adds an item's symbol, as the parent of those to come, and returns the start of its binding.
func (w *walker) declare(kind string, n syntax.Node, h head, body syntax.Node, space fact.NameSpace) fact.Binding {
	name, bodyAt := n.Token(tName), n.End()
	binding := fact.Binding{Name: w.identifier(name), Kind: fact.BindDefinition, Space: space}
	isGenerated := w.defining && w.function == 0 && n.Rule() == rFunction && !strings.HasPrefix(binding.Name, "$")
	if w.quoting && !isGenerated || name == nil || binding.Name == "_" {
		return binding
	}
	if body.Exists() {
		bodyAt = body.Start()
	}
	binding.Symbol = w.Declare(kind, name, h.signature, bodyAt, n.End())
	symbol := &w.Symbols[binding.Symbol]
	symbol.Name, symbol.Exported, symbol.Test, symbol.Setup = binding.Name, h.public, h.test, h.setup
	if h.start != h.signature {
		symbol.Start, symbol.Doc = h.start, cmp.Or(w.DocAbove(h.start), symbol.Doc)
	}
	if w.Scopes[w.Scope].Kind == fact.ScopeExtension {
		symbol.Owner = w.owner
	}
	w.Symbol = binding.Symbol
	return binding
}

func (w *walker) define(binding fact.Binding) {
	if w.Scopes[w.Scope].Kind == fact.ScopeModule {
		binding.Flags |= w.flags
	}
	binding.When = w.when
	if binding.Name != "" {
		w.Bind(binding)
	}
}

// identifier returns a name without the r# that lets it be a keyword.
func (w *walker) identifier(name *harness.Token) string {
	return strings.TrimPrefix(w.Text(name), "r#")
}

// open starts the scope that is a binding's body, with the item's type parameters.
func (w *walker) open(kind fact.ScopeKind, n syntax.Node, binding *fact.Binding) fact.ScopeID {
	scope := w.Open(kind)
	w.Scopes[scope].Symbol, binding.Value = binding.Symbol, w.Body(scope)
	w.generics(n)
	return scope
}

func (w *walker) functionItem(n syntax.Node, h head) {
	kind, body := "function", n.Child(rBlock)
	if w.isStrayMethod(n) {
		w.Open(fact.ScopeExtension) // of a type that only the macro knows
		defer w.Close()
	}
	if scope := w.Scopes[w.Scope].Kind; scope == fact.ScopeExtension || scope == fact.ScopeInterface {
		kind = "method"
	}
	binding := w.declare(kind, n, h, body, fact.SpaceValues)
	outer, public, when := w.function, w.public, w.when
	w.function, w.public, w.when = w.open(fact.ScopeFunction, n, &binding), false, 0
	for parameter := range n.Child(rParameters).Children() {
		if h.hasFixtures {
			w.fixture(parameter)
		}
		w.parameter(parameter, parameter.Child(rPattern))
	}
	result := w.typeOf(n.Child(rResult).FirstChild())
	w.Scopes[w.function].Type = result
	bindings := len(w.Bindings)
	w.expect(w.block(body), bindings, func() fact.ExprID { return w.Apply(fact.OpInstance, "", result) })
	w.Close()
	w.function, w.public, w.when = outer, public, when
	w.define(binding)
}

func (w *walker) dataType(n syntax.Node, h head) {
	kind, body, space := "struct", n.Child(rNamedFields), fact.SpaceTypes
	if n.Rule() == rEnum {
		kind, body = "enum", n.Child(rVariant)
	} else if !body.Exists() {
		space = fact.SpaceAny // its name is also its constructor
	}
	binding := w.declare(kind, n, h, body, space)
	w.open(fact.ScopeType, n, &binding)
	w.fields(n)
	for variant := range n.Children() {
		if variant.Rule() != rVariant {
			continue
		}
		w.attributes(variant)
		fields := w.Open(fact.ScopeType)
		w.fields(variant)
		w.Close()
		w.expression(variant.Child(rExpression))
		w.define(fact.Binding{Name: w.identifier(variant.Token(tName)), Flags: fact.FlagStatic, Type: binding.Value, Value: w.Body(fields)})
	}
	w.Close()
	w.define(binding)
}

func (w *walker) fields(n syntax.Node) {
	for field := range n.Child(rNamedFields).Children() {
		w.attributes(field)
		w.define(fact.Binding{Name: w.identifier(field.Token(tName)), Space: fact.SpaceFields, Type: w.annotation(field)})
	}
	index := 0
	w.attributes(n.Child(rTupleFields))
	for field := range n.Child(rTupleFields).Children() {
		if field.Rule() == rType {
			w.Bind(fact.Binding{Name: strconv.Itoa(index), Space: fact.SpaceFields, Type: w.typeOf(field)})
			index++
		}
	}
}

func (w *walker) trait(n syntax.Node, h head) {
	binding := w.declare("trait", n, h, n.Child(rBlock), fact.SpaceTypes)
	scope := w.open(fact.ScopeInterface, n, &binding)
	supertraits := w.bounds(n.Child(rBounds))
	for _, supertrait := range supertraits {
		w.Relate(supertrait, fact.RelationInherits)
	}
	w.Scopes[scope].Bases = w.ListOf(supertraits...)
	w.members(n, h.public)
	w.define(binding)
}

func (w *walker) impl(n syntax.Node) {
	scope := w.Open(fact.ScopeExtension)
	w.generics(n)
	var trait, target fact.ExprID
	for t := range n.Children() {
		if t.Rule() == rType {
			trait, target = target, w.typeOf(t)
		}
	}
	if n.Has(tFor) && n.Child(rType).First().Type != tNot {
		w.Relate(trait, fact.RelationImplements)
		w.Scopes[scope].Bases = w.ListOf(trait)
	}
	if !w.quoting {
		w.Scopes[scope].Type = target
	}
	for w.Exprs[target].Op == fact.OpIndex {
		target = w.Exprs[target].X
	}
	outer := w.owner
	w.owner = w.Exprs[target].Name
	w.members(n, n.Has(tFor))
	w.owner = outer
}

// members reads the items of a trait or impl, and ends its scope.
func (w *walker) members(n syntax.Node, public bool) {
	outer := w.public
	w.public = public
	w.statements(n.Child(rBlock))
	w.public = outer
	w.Close()
}

// typeAlias also reads a trait's associated type, which is known by its bounds.
func (w *walker) typeAlias(n syntax.Node, h head) {
	binding := w.declare("type", n, h, n.Child(syntax.NoRule), fact.SpaceTypes)
	w.Open(fact.ScopeBlock)
	w.generics(n)
	bounds := w.allOf(w.bounds(n.Child(rBounds)))
	binding.Kind, binding.Value = fact.BindAlias, cmp.Or(w.typeOf(n.Child(rType)), bounds)
	w.Close()
	w.define(binding)
}
