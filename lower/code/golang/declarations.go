package golang

import (
	"path"
	"strings"
	"unicode"
	"unicode/utf8"

	gen "dipgen/gen/golang"
	"dipgen/internal/form/fact"
	"dipgen/lower/code/internal/extract"
	"dipgen/lower/code/internal/syntax"
	"dipgen/lower/internal/harness"
)

func walk(b *extract.Builder, root syntax.Node) {
	l := &lowering{Builder: b, basic: map[string]fact.ExprID{}}
	for declaration := range root.Children() {
		if name := declaration.Token(gen.GoLexerNAME); name != nil && declaration.First().Type == gen.GoLexerPACKAGE {
			l.Package = l.Text(name)
			l.Declare("package", name, declaration.Start(), name.End, name.End)
		}
		for child := range declaration.Children() {
			l.declaration(child)
		}
	}
}

func (l *lowering) declaration(n syntax.Node) {
	switch n.Rule() {
	case gen.GoParserRULE_importSpec:
		l.importSpec(n)
	case gen.GoParserRULE_function:
		l.function(n)
	case gen.GoParserRULE_types:
		for spec := range n.Children() {
			l.typeSpec(spec, specToken(n, spec).Start)
		}
	case gen.GoParserRULE_constants, gen.GoParserRULE_variables:
		var previous fact.Binding
		var repeated string // the last expression that was written
		position := 0
		for spec := range n.Children() {
			first := len(l.Symbols)
			previous = l.valueSpec(n, spec, previous)
			if spec.Has(gen.GoLexerASSIGN) {
				repeated = l.Source[spec.Token(gen.GoLexerASSIGN).End:spec.End()]
			}
			if n.Rule() == gen.GoParserRULE_constants && (!spec.Has(gen.GoLexerASSIGN) || strings.Contains(repeated, "iota")) {
				l.seedConstants(l.Symbols[first:], repeated, position)
			}
			position++
		}
	}
}

// seedConstants makes the digests of constants change with their values, which their own text may not show.
func (l *lowering) seedConstants(constants []fact.Symbol, expression string, position int) {
	const longest = 200 // or a long expression, much repeated, would take quadratic time
	expression = expression[:min(len(expression), longest)]
	for i := range constants {
		constants[i].Digest = extract.Digest(0, []byte(expression))
		if strings.Contains(expression, "iota") {
			constants[i].Digest += uint32(position)
		}
	}
}

// specToken returns the first token of a spec: its keyword, unless it is one of a group.
func specToken(group, spec syntax.Node) *harness.Token {
	if spec.First().Index == group.First().Index+1 {
		return group.First()
	}
	return spec.First()
}

// declare adds a symbol, unless it would be local or blank.
func (l *lowering) declare(local bool, kind string, name *harness.Token, start, bodyAt, end int32) fact.SymbolID {
	if local || name == nil || l.Text(name) == "_" {
		return 0
	}
	id := l.Declare(kind, name, start, bodyAt, end)
	first, _ := utf8.DecodeRuneInString(l.Text(name))
	l.Symbols[id].Exported = unicode.IsUpper(first)
	return id
}

func (l *lowering) importSpec(n syntax.Node) {
	written := n.Token(gen.GoLexerSTRING)
	if written == nil {
		return
	}
	importPath := strings.Trim(l.Text(written), "\"`")
	binding := fact.Binding{Kind: fact.BindAlias, Name: packageName(importPath), Value: l.Import(importPath, written.Start)}
	if name := n.Token(gen.GoLexerNAME); name != nil {
		binding.Name = l.Text(name)
	} else if n.Has(gen.GoLexerDOT) {
		binding.Kind, binding.Name = fact.BindWildcard, ""
	}
	l.Bind(binding)
}

// packageName returns the name that an import path suggests by custom.
func packageName(importPath string) string {
	name := path.Base(importPath)
	if len(name) > 1 && name[0] == 'v' && strings.Trim(name[1:], "0123456789") == "" && name != "v1" && name != importPath {
		name = path.Base(path.Dir(importPath))
	}
	name, _, _ = strings.Cut(strings.TrimPrefix(name, "go-"), ".")
	return strings.ReplaceAll(strings.TrimSuffix(name, "-go"), "-", "")
}

func (l *lowering) function(n syntax.Node) {
	name, receiver := n.Token(gen.GoLexerNAME), n.Child(gen.GoParserRULE_parameters)
	signature, body := n.Child(gen.GoParserRULE_signature), n.Child(gen.GoParserRULE_block)
	kind, bodyAt := "function", n.End()
	if receiver.Exists() {
		kind = "method"
	}
	if body.Exists() {
		bodyAt = body.Start()
	}
	symbol := l.declare(false, kind, name, n.Start(), bodyAt, n.End())
	if symbol != 0 && !receiver.Exists() {
		l.Symbols[symbol].Setup = l.Text(name) == "init" || l.Text(name) == "TestMain"
	}
	var self *harness.Token
	var selfType fact.ExprID
	if receiver.Exists() {
		self, selfType = l.extension(receiver.FirstChild(), symbol)
		defer l.close()
	}
	scope := l.Open(fact.ScopeFunction)
	l.Scopes[scope].Symbol = symbol
	l.typeParameters(n.Child(gen.GoParserRULE_typeParameters))
	l.signature(signature)
	l.bind(self, fact.Binding{Kind: fact.BindReceiver, Type: selfType, From: bodyAt})
	l.statements(body)
	l.close()
	if symbol != 0 {
		l.Bind(fact.Binding{Kind: fact.BindDefinition, Name: l.Text(name), Symbol: symbol, Value: l.Body(scope)})
	}
}

// extension opens the scope of a receiver such as `s *Stack[T]`, and returns its name and type.
func (l *lowering) extension(receiver syntax.Node, method fact.SymbolID) (self *harness.Token, selfType fact.ExprID) {
	scope := l.Open(fact.ScopeExtension)
	var owner *harness.Token
	tokens, mark := receiver.Span(), l.Mark()
	for i, inBrackets := 0, false; i < len(tokens); i++ {
		switch token := &tokens[i]; {
		case token.Type == gen.GoLexerLBRACK:
			inBrackets = true
		case token.Type != gen.GoLexerNAME:
		case inBrackets:
			l.bind(token, fact.Binding{Kind: fact.BindTypeParameter})
			l.Push(l.name(token))
		default:
			self, owner = owner, token
		}
	}
	if method != 0 {
		l.Symbols[method].Owner = l.Text(owner)
	}
	selfType = l.Name(owner)
	if arguments := l.Since(mark); len(arguments) > 0 {
		selfType = l.Apply(fact.OpIndex, "", selfType, arguments...)
	}
	l.Scopes[scope].Type = selfType
	return self, selfType
}

// valueSpec returns its first binding, which a constant without a value repeats.
func (l *lowering) valueSpec(group, n syntax.Node, previous fact.Binding) (first fact.Binding) {
	kind, bodyAt := "const", n.End()
	if group.Rule() == gen.GoParserRULE_variables {
		kind = "var"
		if n.Has(gen.GoLexerASSIGN) {
			bodyAt = n.Token(gen.GoLexerASSIGN).Start
		}
	}
	var names []*harness.Token
	c := n.Cursor()
	for name := c.Token(gen.GoLexerNAME); name != nil; name = c.Token(gen.GoLexerNAME) {
		names = append(names, name)
		c.Skip(gen.GoLexerCOMMA)
	}
	declared := l.typeExpr(c.Child(gen.GoParserRULE_typeExpr))
	assigned := c.Skip(gen.GoLexerASSIGN)
	if kind == "var" && l.Scope == 0 && !assigned && len(names) == 1 {
		l.embeds(specToken(group, n), names[0])
	}
	values := l.values(&c, len(names))
	for i, name := range names {
		binding := fact.Binding{Type: declared, Value: values[i]}
		if !assigned && declared == 0 {
			binding = previous
		}
		if i == 0 {
			first = binding
		}
		binding.Symbol = l.declare(l.Scope != 0, kind, name, specToken(group, n).Start, bodyAt, n.End())
		if l.Scope != 0 {
			binding.From = n.End()
		}
		l.bind(name, binding)
	}
	return first
}

func (l *lowering) typeSpec(n syntax.Node, start int32) {
	name, brackets, definition := n.Token(gen.GoLexerNAME), n.Child(gen.GoParserRULE_typeParameters), n.Child(gen.GoParserRULE_typeExpr)
	isAlias, isArray := n.Has(gen.GoLexerASSIGN), brackets.Exists() && !declaresTypeParameters(brackets)
	kind, scopeKind, bodyAt := "type", fact.ScopeType, n.End()
	body := definition.OnlyChild()
	switch {
	case isArray:
	case body.Rule() == gen.GoParserRULE_structType:
		kind, bodyAt = "struct", body.First().End
	case body.Rule() == gen.GoParserRULE_interfaceType:
		kind, scopeKind, bodyAt = "interface", fact.ScopeInterface, body.First().End
	}
	symbol := l.declare(l.Scope != 0, kind, name, start, bodyAt, n.End())
	binding := len(l.Bindings)
	l.bind(name, fact.Binding{Kind: fact.BindDefinition, Symbol: symbol, From: start * min(int32(l.Scope), 1)}) // it may name itself
	bound := len(l.Bindings) > binding
	if isAlias && kind == "type" {
		scopeKind = fact.ScopeBlock
	}

	scope := l.Open(scopeKind)
	l.typeParameters(brackets)
	value := l.Body(scope)
	switch {
	case scopeKind == fact.ScopeBlock:
		value = l.typeExpr(definition)
	case isArray:
		under := l.Builtin("[]", l.typeExpr(definition))
		l.Scopes[scope].Type, l.Scopes[scope].Symbol = under, symbol
	case kind == "type":
		under := l.typeExpr(definition)
		l.Scopes[scope].Type, l.Scopes[scope].Symbol = under, symbol
	default:
		l.Scopes[scope].Symbol, l.Symbol = symbol, symbol
		l.members(body)
		l.Symbol = 0
	}
	l.close()
	if bound {
		l.Bindings[binding].Value = value
		if scopeKind == fact.ScopeBlock {
			l.Bindings[binding].Kind = fact.BindAlias
		}
	}
}
