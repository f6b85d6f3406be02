package typescript

import (
	"cmp"
	"strconv"

	"dipgen/internal/form/fact"
	"dipgen/lower/code/internal/syntax"
	"dipgen/lower/internal/harness"
)

func (w *walker) variables(n syntax.Node, h head) {
	for variable := range n.Children() {
		if variable.Rule() == rEnum {
			w.enum(variable, h)
			continue
		}
		if variable != n.FirstChild() {
			h.start, h.signature = variable.Start(), variable.Start()
		}
		w.variable(variable, h, n.First().Type)
	}
}

func (w *walker) variable(n syntax.Node, h head, keyword int16) {
	name, initial := n.First(), n.Child(rInitializer).FirstChild()
	binding := fact.Binding{Space: fact.SpaceValues, Type: cmp.Or(w.annotation(n), w.docType("@type", ""))}
	if h.exported {
		binding.Flags = fact.FlagPublic
	}
	scope := w.Scope
	if keyword == tVar {
		scope = w.function
	}
	topLevel := w.Scopes[scope].Kind == fact.ScopeModule
	imported := w.isImport(initial)
	switch {
	case name.Type != tName:
	case callable(initial).Exists():
		binding.Kind = fact.BindDefinition
		binding.Symbol = w.declareValue("function", name, h, n, initial)
	case callable(w.memoised(initial)).Exists():
		binding.Kind = fact.BindDefinition
		binding.Symbol = w.declareValue("function", name, h, n, w.memoised(initial))
	case topLevel && (!imported || h.exported):
		kind := "var"
		if keyword == tConst {
			kind = "const"
		}
		binding.Symbol = w.declare(kind, name, h, n, n.Child(rInitializer))
	}
	binding.Value = w.valueOf(binding.Symbol, initial, w.instance(binding.Type))
	if binding.Symbol == 0 && binding.Type == 0 && (imported || topLevel && name.Type == tLBrace) {
		binding.Kind, binding.Space = fact.BindAlias, fact.SpaceAny
	}
	inner := w.Scope
	w.Scope = scope
	w.bindPattern(n, binding)
	w.Scope = inner
}

// declareValue declares a function or class that takes the name it is bound to.
func (w *walker) declareValue(kind string, name *harness.Token, h head, whole, value syntax.Node) fact.SymbolID {
	w.named = callable(value)
	body := w.named.Child(rBlock)
	switch w.named.Rule() {
	case rClass:
		kind, body = "class", w.named.Child(rMembers)
	case rArrow:
		if !body.Exists() {
			body = w.named.Child(rExpression)
		}
	}
	return w.declare(kind, name, h, whole, body)
}

// valueOf reads the expression that a symbol, if any, is given.
func (w *walker) valueOf(symbol fact.SymbolID, value syntax.Node, expected fact.ExprID) fact.ExprID {
	outer := w.within(symbol)
	id := w.expression(value, expected)
	w.Symbol = outer
	return id
}

// callable returns the function or class that an expression is, parentheses and casts aside.
func callable(expression syntax.Node) syntax.Node {
	for part := range expression.Children() {
		if rule := part.Rule(); rule != rCast && part != expression.FirstChild() {
			return expression.Child(syntax.NoRule)
		}
	}
	operand := expression.FirstChild()
	found := operand.Child(syntax.NoRule)
	for part := range operand.Children() {
		switch rule := part.Rule(); {
		case rule == rAssertion:
		case !found.Exists() && (rule == rArrow || rule == rFunction || rule == rClass || rule == rGroup):
			found = part
		default:
			return operand.Child(syntax.NoRule)
		}
	}
	if first := operand.First().Type; first != tModifier && first != tLT && first != tLineAngle && operand.First() != found.First() {
		return operand.Child(syntax.NoRule)
	}
	if found.Rule() == rGroup {
		return callable(found.FirstChild().OnlyChild())
	}
	return found
}

// bindPattern binds the names of a variable or parameter. For a plain name that is binding itself.
func (w *walker) bindPattern(n syntax.Node, binding fact.Binding) {
	pattern := n.Child(rObjectPattern)
	if !pattern.Exists() {
		pattern = n.Child(rArrayPattern)
	}
	if !pattern.Exists() {
		if name := n.Token(tName); name != nil {
			w.bindLocal(name, binding)
		}
		return
	}
	whole := cmp.Or(w.instance(binding.Type), binding.Value)
	if binding.Kind == fact.BindParameter { // it keeps its place under a name that no code can use
		binding.Name = "#" + strconv.Itoa(len(w.Bindings))
		w.Bind(binding)
		whole, binding.Kind = w.Add(fact.Expr{Op: fact.OpName, Name: binding.Name, Pos: n.Start()}), fact.BindVariable
	}
	binding.Type = 0
	if pattern.Rule() == rObjectPattern {
		w.objectPattern(pattern, whole, binding)
	} else {
		w.arrayPattern(pattern, whole, binding)
	}
}

func (w *walker) bindLocal(name *harness.Token, binding fact.Binding) {
	binding.Name = w.Text(name)
	if binding.Kind == fact.BindVariable && binding.Type == 0 {
		w.untyped[binding.Name] = len(w.Bindings)
	} else {
		delete(w.untyped, binding.Name)
	}
	w.Bind(binding)
}

func (w *walker) objectPattern(pattern syntax.Node, whole fact.ExprID, binding fact.Binding) {
	for property := range pattern.Children() {
		key, target := property.FirstChild(), property.Child(rVariable)
		w.keyUses(key)
		w.Space, binding.Value = binding.Space, whole
		if !property.Has(tEllipsis) && whole != 0 {
			binding.Value = w.Member(whole, key.First())
		}
		w.Space = fact.SpaceValues
		if target.Exists() {
			w.bindElement(target, binding)
		} else if key.Exists() {
			fallback := w.expression(property.Child(rInitializer).FirstChild(), 0)
			binding.Value = cmp.Or(binding.Value, fallback)
			w.bindLocal(key.First(), binding)
		}
	}
}

func (w *walker) arrayPattern(pattern syntax.Node, whole fact.ExprID, binding fact.Binding) {
	index, at := 0, pattern.First().Index+1
	for target := range pattern.Children() {
		for ; w.Code[at].Type == tComma; at++ {
			index++
		}
		binding.Value = whole
		if w.Code[at].Type != tEllipsis {
			binding.Value = w.Item(whole, index)
		}
		w.bindElement(target, binding)
		at = target.Last().Index + 1
	}
}

func (w *walker) bindElement(target syntax.Node, binding fact.Binding) {
	fallback := w.expression(target.Child(rInitializer).FirstChild(), 0)
	binding.Value = cmp.Or(binding.Value, fallback)
	w.bindPattern(target, binding)
}

func (w *walker) typeAlias(n syntax.Node, h head) {
	name, value := n.Token(tName), n.Child(rType)
	body := value.FirstChild().Child(rMembers) // a short type is its own best signature
	symbol := w.declare("type", name, h, n, body)
	outer := w.within(symbol)
	w.Open(fact.ScopeBlock)
	w.typeParameters(n.Child(rTypeParameters))
	aliased := w.typeOf(value)
	w.Close()
	w.Symbol = outer
	w.define(name, h, fact.Binding{Kind: fact.BindAlias, Space: fact.SpaceTypes, Symbol: symbol, Value: aliased})
}

func (w *walker) enum(n syntax.Node, h head) {
	name := n.Token(tName)
	symbol := w.declare("enum", name, h, n, n.FirstChild())
	scope := w.Open(fact.ScopeType)
	w.Scopes[scope].Symbol = symbol
	for member := range n.Children() {
		w.expression(member.Child(rInitializer).FirstChild(), 0)
		w.Bind(fact.Binding{Name: unquoted(w.Text(member.First())), Flags: fact.FlagStatic, Value: w.primitive})
	}
	w.Close()
	w.define(name, h, fact.Binding{Kind: fact.BindDefinition, Symbol: symbol, Value: w.Body(scope)})
}

// namespace reads `namespace A.B { … }` as one within the other.
func (w *walker) namespace(n syntax.Node, h head, ambient bool) {
	const longest = 64 // tokens of the name
	outerFrame, outerSymbol, outerScope := w.frame, w.Symbol, w.Scope
	for name := range n.Tokens() {
		if name.Type != tName && name.Type != tString || name.Index > n.First().Index+longest {
			continue
		}
		symbol := w.declare("module", name, h, n, n.FirstChild())
		scope := w.Open(fact.ScopeModule)
		w.Scopes[scope].Symbol = symbol
		w.Close()
		w.define(name, h, fact.Binding{Kind: fact.BindDefinition, Symbol: symbol, Value: w.Body(scope)})
		w.Scope, w.Symbol, h.exported = scope, symbol, true
	}
	w.frame = frame{function: w.Scope, ambient: ambient}
	w.statements(n.FirstChild())
	w.frame, w.Symbol, w.Scope = outerFrame, outerSymbol, outerScope
}
