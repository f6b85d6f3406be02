package typescript

import (
	"cmp"

	"dipgen/internal/form/fact"
	"dipgen/lower/code/internal/syntax"
	"dipgen/lower/internal/harness"
)

// callee says how a function is to be read.
type callee struct {
	symbol   fact.SymbolID
	expected fact.ExprID // a value of the type that its place asks for
	frame    frame
	// constructs is set for a constructor, whose parameters may be fields too.
	constructs bool
}

func (w *walker) functionDeclaration(n syntax.Node, h head) {
	var name *harness.Token
	if key := n.Child(rKey); key.Exists() {
		name = key.First()
	}
	symbol := w.declareOverload("function", cmp.Or(name, h.isDefault), h, n)
	body := w.readFunction(n, callee{symbol: symbol, frame: frame{async: w.modifiedBy(n, "async")}})
	binding := fact.Binding{Kind: fact.BindDefinition, Space: fact.SpaceValues, Symbol: symbol, Value: body}
	if w.docTypes { // to JSDoc a constructor is a type
		binding.Space = fact.SpaceAny
	}
	w.define(name, h, binding)
}

// declareOverload gives one symbol to a run of signatures of a name. It stands
// where the one with the body does, or else the first.
func (w *walker) declareOverload(kind string, name *harness.Token, h head, n syntax.Node) fact.SymbolID {
	body := n.Child(rBlock)
	id := w.declare(kind, name, h, n, body)
	previous := w.overloaded
	w.overloaded = (overload{})
	if id == 0 {
		return 0
	}
	if latest, first := w.Symbols[id], &w.Symbols[previous.symbol]; previous.symbol != 0 && previous.scope == w.Scope &&
		first.Name == latest.Name && previous.precedes(w.Code, latest.Start) {
		first.End, first.Doc = latest.End, cmp.Or(first.Doc, latest.Doc)
		if body.Exists() {
			first.Pos, first.Signature = latest.Pos, latest.Signature
		}
		w.Symbols, id = w.Symbols[:id], previous.symbol
	}
	if !body.Exists() {
		w.overloaded = overload{id, w.Scope, n.Last().Index}
	}
	return id
}

// overload is the latest signature without a body.
type overload struct {
	symbol    fact.SymbolID
	scope     fact.ScopeID
	lastToken int32
}

// precedes reports whether nothing but a separator lies between the signature and an offset.
func (o overload) precedes(tokens []harness.Token, offset int32) bool {
	next := o.lastToken + 1
	if t := tokens[next].Type; t == tSemi || t == tComma {
		next++
	}
	return tokens[next].Start == offset
}

// functionExpression reads a function or arrow that is used as a value.
func (w *walker) functionExpression(n syntax.Node, expected fact.ExprID) fact.ExprID {
	how := callee{expected: expected, frame: frame{async: w.modifiedBy(n, "async")}}
	if n.Rule() == rArrow {
		how.frame.this, how.frame.owner = w.this, w.owner
	} else {
		how.frame.this = w.receiver
	}
	w.receiver = 0
	key := n.Child(rKey)
	if n == w.named {
		how.symbol = w.Symbol
	} else if key.Exists() {
		how.symbol = w.declare("function", key.First(), headAt(n), n, n.Child(rBlock))
	}
	if !key.Exists() {
		return w.readFunction(n, how)
	}
	w.Open(fact.ScopeBlock) // its own name is in sight only within it
	defer w.Close()
	body := w.readFunction(n, how)
	w.Bind(fact.Binding{Name: w.Text(key.First()), Kind: fact.BindDefinition, Space: fact.SpaceValues, Symbol: how.symbol, Value: body})
	return body
}

// readFunction reads the signature and body of a function, arrow, method or function type.
func (w *walker) readFunction(n syntax.Node, how callee) fact.ExprID {
	outerFrame, outerSymbol := w.frame, w.within(how.symbol)
	if own := w.docs.before(n.Start()); own != nil {
		w.doc = own
	}
	scope := w.Open(fact.ScopeFunction)
	body := w.Body(scope)
	w.frame, w.function, w.Scopes[scope].Symbol = how.frame, scope, how.symbol
	if n.Rule() == rFunction && w.this == 0 && how.symbol != 0 && fact.IsCapitalised(w.Symbols[how.symbol].Name) {
		w.this, w.owner = w.instance(body), scope // a constructor, by convention
	}

	signature := n.Child(rSignature)
	if !signature.Exists() {
		signature = n
	}
	w.typeParameters(signature.Child(rTypeParameters))
	w.parameters(signature, how)
	result := cmp.Or(w.annotation(signature), w.typeOf(n.Child(rType)), w.docType("@return", ""))
	w.Scopes[scope].Type, w.doc = result, nil
	w.statements(n.Child(rBlock))
	w.returns(n.Child(rExpression))

	w.Close()
	w.frame, w.Symbol = outerFrame, outerSymbol
	return body
}

func (w *walker) parameters(signature syntax.Node, how callee) {
	given, index := w.Apply(fact.OpOperator, "parameters", how.expected), 0
	if name := signature.First(); name.Type == tArrowParameter {
		w.bindLocal(name, fact.Binding{Kind: fact.BindParameter, Space: fact.SpaceValues, Type: w.docType("@param", w.Text(name)), Value: w.Item(given, 0)})
	}
	doc := w.doc
	for parameter := range signature.Child(rParameters).Children() {
		w.decorators(parameter)
		binding := fact.Binding{Kind: fact.BindParameter, Space: fact.SpaceValues, Type: w.annotation(parameter)}
		if parameter.Has(tThis) {
			w.this, w.owner = w.instance(binding.Type), 0
			continue
		}
		name := parameter.Token(tName)
		if binding.Type == 0 && name != nil {
			binding.Type = w.docType("@param", w.Text(name))
		}
		if binding.Type == 0 && name == nil {
			binding.Type = w.docTypeAt(index)
		}
		w.doc = nil // not for a function among the defaults
		binding.Value = w.expression(parameter.Child(rInitializer).FirstChild(), w.instance(binding.Type))
		w.doc = doc
		if binding.Type == 0 && given != 0 {
			binding.Value = w.Item(given, index)
		}
		if parameter.Has(tEllipsis) {
			binding.Flags = fact.FlagVariadic
		}
		if parameter.Has(tQuestion) {
			binding.Flags |= fact.FlagOptional
		}
		w.bindPattern(parameter, binding)
		index++
		if how.constructs && parameter.Has(tModifier) {
			w.BindIn(how.frame.owner, fact.Binding{Name: w.Text(name), Type: binding.Type, Value: binding.Value})
		}
	}
}
