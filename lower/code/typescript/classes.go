package typescript

import (
	"cmp"

	"dipgen/internal/form/fact"
	"dipgen/lower/code/internal/syntax"
	"dipgen/lower/internal/harness"
)

// The members that have no name of their own.
const (
	callSignature  = "()"
	indexSignature = "[]"
)

func (w *walker) classDeclaration(n syntax.Node, h head) {
	kind, space, name := "class", fact.SpaceAny, n.Token(tName)
	if n.Rule() == rInterface {
		kind, space = "interface", fact.SpaceTypes
	}
	symbol := w.declare(kind, cmp.Or(name, h.isDefault), h, n, n.Child(rMembers))
	w.define(name, h, fact.Binding{Kind: fact.BindDefinition, Space: space, Symbol: symbol, Value: w.class(n, symbol)})
}

func (w *walker) classExpression(n syntax.Node) fact.ExprID {
	symbol, name := w.Symbol, n.Token(tName)
	if n != w.named {
		symbol = w.declare("class", name, headAt(n), n, n.Child(rMembers))
	}
	w.Open(fact.ScopeBlock)
	defer w.Close()
	body := w.class(n, symbol)
	w.define(name, head{}, fact.Binding{Kind: fact.BindDefinition, Symbol: symbol, Value: body})
	return body
}

// class reads a class or an interface.
func (w *walker) class(n syntax.Node, symbol fact.SymbolID) fact.ExprID {
	kind, relation := fact.ScopeType, fact.RelationImplements
	if n.Rule() == rInterface {
		kind, relation = fact.ScopeInterface, fact.RelationInherits
	}
	outer, scope := w.within(symbol), w.Open(kind)
	w.Scopes[scope].Symbol = symbol
	w.typeParameters(n.Child(rTypeParameters))

	mark := w.Mark()
	if superclass := n.Child(rSuperclass); superclass.Exists() {
		base := w.withTypeArguments(w.operand(superclass.FirstChild(), 0), superclass.Child(rTypeArguments))
		w.Relate(base, fact.RelationInherits)
		w.Push(base)
	}
	for supertype := range n.Child(rSupertypes).Children() {
		base := w.typeOf(supertype)
		w.Relate(base, relation)
		w.Push(base)
	}
	w.Scopes[scope].Bases = w.ListOf(w.Since(mark)...)

	body := w.members(n.Child(rMembers), true)
	w.Close()
	w.Symbol = outer
	return body
}

// members reads the body of the current scope. Those of a nameless type literal are no symbols.
func (w *walker) members(n syntax.Node, symbols bool) fact.ExprID {
	outer, body := w.frame, w.Body(w.Scope)
	instance := w.instance(body)
	for member := range n.Children() {
		w.doc = w.docs.before(member.Start())
		w.decorators(member)
		binding := fact.Binding{}
		w.this, w.owner = instance, w.Scope
		if w.hasModifier(member, "static") {
			w.this, binding.Flags = body, fact.FlagStatic
		}
		w.member(member, binding, symbols)
	}
	w.frame = outer
	return body
}

func (w *walker) member(n syntax.Node, binding fact.Binding, symbols bool) {
	h, key, initial := w.headOf(n), n.Child(rKey), n.Child(rInitializer).FirstChild()
	name := w.keyName(key)
	binding.Name = unquoted(w.Text(name))
	h.exported = false // until markExported
	if n.Has(tQuestion) {
		binding.Flags |= fact.FlagOptional
	}
	if !symbols {
		name = nil
	}
	switch computed := key.Child(rComputedKey); {
	case n.Child(rSignature).Exists():
		w.keyUses(key)
		binding.Name = cmp.Or(binding.Name, callSignature)
		w.method(n, name, h, binding, 0)
		return
	case !key.Exists():
		w.control(n.Child(rBlock))
		return
	case computed.Child(rAnnotation).Exists() || computed.Has(tIn):
		w.annotation(computed)
		w.typeOf(computed.Child(rType))
		name, binding.Name = nil, indexSignature
	default:
		w.keyUses(key)
	}
	annotation := n.Child(rAnnotation).FirstChild()
	if callable(initial).Exists() {
		binding.Kind, binding.Symbol = fact.BindDefinition, w.declareValue("method", name, h, n, initial)
	} else if w.Scopes[w.Scope].Kind == fact.ScopeInterface && annotation.OnlyChild().OnlyChild().Rule() == rFunctionType {
		binding.Kind, binding.Symbol = fact.BindDefinition, w.declare("method", name, h, n, initial)
	}
	binding.Type = cmp.Or(w.typeOf(annotation), w.docType("@type", ""))
	w.receiver = w.this
	binding.Value = w.valueOf(binding.Symbol, initial, w.instance(binding.Type))
	w.receiver = 0
	w.Bind(binding)
}

// method reads a member or property that has a signature.
func (w *walker) method(n syntax.Node, name *harness.Token, h head, binding fact.Binding, expected fact.ExprID) {
	if binding.Name == "new" && w.Scopes[w.Scope].Kind == fact.ScopeInterface {
		name = nil // a construct signature
	}
	if w.hasModifier(n, "get") {
		binding.Flags |= fact.FlagGetter
	}
	if binding.Flags&fact.FlagGetter != 0 || w.hasModifier(n, "set") {
		binding.Symbol = w.declare("method", name, h, n, n.Child(rBlock))
	} else {
		binding.Symbol = w.declareOverload("method", name, h, n)
	}
	binding.Kind, binding.Value = fact.BindDefinition, w.readFunction(n, callee{
		symbol: binding.Symbol, expected: expected, constructs: binding.Name == "constructor",
		frame: frame{this: w.this, owner: w.owner, async: w.hasModifier(n, "async")},
	})
	w.Bind(binding)
}

// keyName returns a key as one token, even if it is computed.
func (w *walker) keyName(key syntax.Node) *harness.Token {
	if !key.Exists() {
		return nil
	}
	if key.First() == key.Last() {
		return key.First()
	}
	const longest = 8 // tokens
	return &harness.Token{Extent: harness.Extent{Start: key.Start(), End: w.Code[min(key.First().Index+longest, key.Last().Index)].End}}
}

func (w *walker) keyUses(key syntax.Node) {
	if computed := key.Child(rComputedKey); computed.Exists() {
		w.expression(computed, 0)
	}
}

// object reads an object literal.
func (w *walker) object(n syntax.Node, expected fact.ExprID) fact.ExprID {
	if !n.FirstChild().Exists() && w.Scopes[w.function].Kind == fact.ScopeFunction {
		return 0 // a table, to be filled with who knows what
	}
	scope := w.Open(fact.ScopeObject)
	body := w.Body(scope)
	this := body
	w.Scopes[scope].Type = expected
	if w.prototypeOf != 0 {
		w.Scopes[scope].Kind, w.Scopes[scope].Type = fact.ScopeExtension, w.prototypeOf
		this, w.prototypeOf = w.instance(w.prototypeOf), 0
	}
	mark := w.Mark()
	for property := range n.Children() {
		if property.First().Type == tEllipsis {
			w.Push(w.expression(property.FirstChild(), 0))
		} else {
			w.property(property, this, expected)
		}
	}
	w.Scopes[scope].Bases = w.ListOf(w.Since(mark)...)
	w.Close()
	return body
}

func (w *walker) property(n syntax.Node, this, expected fact.ExprID) {
	key, value := n.FirstChild(), n.Child(rExpression)
	name := w.keyName(key)
	w.keyUses(key)
	w.doc = w.docs.before(n.Start())
	h := head{start: n.Start(), signature: n.Start(), exported: w.exporting && w.function == 0}
	binding := fact.Binding{Name: unquoted(w.Text(name))}
	w.setting(binding.Name, value)
	isFunction := callable(value).Exists()
	if isMethod := n.Child(rSignature).Exists(); isMethod || isFunction || value.First().Type == tLBrace {
		expected = w.Apply(fact.OpMember, binding.Name, expected)
		if isMethod {
			outer := w.frame
			w.this, w.owner = this, 0
			w.method(n, name, h, binding, expected)
			w.frame = outer
			return
		}
	} else {
		expected = 0
	}
	switch {
	case isFunction:
		binding.Kind, binding.Symbol = fact.BindDefinition, w.declareValue("method", name, h, n, value)
		w.receiver = this
		binding.Value = w.valueOf(binding.Symbol, value, expected)
		w.receiver = 0
	case value.Exists():
		binding.Value = w.expression(value, expected)
	default:
		binding.Value = w.Name(name)
		w.expression(n.Child(rInitializer).FirstChild(), 0)
	}
	if w.isAlias(binding.Value) {
		binding.Kind = fact.BindAlias
		if h.exported {
			w.exportName(binding.Value)
		}
	}
	w.Bind(binding)
}

// isAlias reports whether a value is just another name for something.
func (w *walker) isAlias(value fact.ExprID) bool {
	op := w.Exprs[value].Op
	return op == fact.OpName || op == fact.OpMember || op == fact.OpImport
}

func (w *walker) decorators(n syntax.Node) {
	for child := range n.Children() {
		if child.Rule() != rDecorator {
			return
		}
		w.decorator(child)
	}
}

// decorator counts `@name` as a call, with or without arguments.
func (w *walker) decorator(n syntax.Node) {
	doc := w.doc
	w.Relate(w.suffixes(n, w.Name(n.Token(tName)), 0, false), fact.RelationCalls)
	w.doc = doc
}
