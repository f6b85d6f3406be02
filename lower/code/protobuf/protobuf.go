// Package protobuf reads .proto files into facts. It is the compiler's inside, not an API.
package protobuf

import (
	"strings"

	gen "dipgen/gen/protobuf"
	"dipgen/internal/form/fact"
	"dipgen/lower/code/internal/extract"
	"dipgen/lower/code/internal/syntax"
	"dipgen/lower/internal/harness"
)

// Reader reads Protocol Buffers.
var Reader = &extract.Reader{
	Table: table,
	Scan:  scan,
	Parse: grammar.From((*gen.ProtobufParser).ProtoFile),
	Walk:  func(b *extract.Builder, root syntax.Node) { lowering{b}.children(root) },
}

var table = (*harness.LexerTable)(&gen.LexerTable)

var grammar = &syntax.Grammar[*gen.ProtobufParser]{
	New:    gen.NewProtobufParser,
	Units:  []int{gen.ProtobufParserRULE_statement, gen.ProtobufParserRULE_member, gen.ProtobufParserRULE_enumerator, gen.ProtobufParserRULE_method},
	Lists:  []int{gen.ProtobufParserRULE_protoFile, gen.ProtobufParserRULE_members, gen.ProtobufParserRULE_enumerators, gen.ProtobufParserRULE_methods},
	Resume: syntax.Layout{Nesting: nesting, Semicolon: gen.ProtobufLexerSEMI, CloseBrace: gen.ProtobufLexerRBRACE}.Resume,
}

func nesting(tokenType int16) int {
	switch tokenType {
	case gen.ProtobufLexerLBRACE:
		return 1
	case gen.ProtobufLexerRBRACE:
		return -1
	}
	return 0
}

func scan(text string, out *extract.Tokens) {
	scanner := harness.Scanner{Table: table, Text: text}
	for depth, previousEnd := 0, int32(0); ; {
		token := scanner.Next()
		if token.Type == gen.ProtobufLexerCOMMENT {
			out.Comments = append(out.Comments, token)
			continue
		}
		token = syntax.NoteLine(token, text, previousEnd)
		if step := nesting(token.Type); step != 0 {
			if max(depth, depth+step) > syntax.MaxBrackets {
				token.Type = harness.Invalid
			}
			depth += step
		}
		out.Code, previousEnd = append(out.Code, token), token.End
		if token.Type == harness.EOF {
			return
		}
	}
}

// Messages and enums are among the types and all else among the values, since
// a field may have its type's name. An import is a wildcard that only says what is in sight.
type lowering struct{ *extract.Builder }

func (l lowering) children(n syntax.Node) {
	for child := range n.Children() {
		l.node(child, n)
	}
}

// node lowers any rule. A definition's text is that of the statement around it, modifiers and all.
func (l lowering) node(n, statement syntax.Node) {
	switch n.Rule() {
	case gen.ProtobufParserRULE_packageClause:
		if name := n.FirstChild(); len(name.Span()) > 0 {
			symbol := l.Declare("package", name.First(), n.Start(), n.End(), n.End())
			l.Package = l.spelling(name)
			l.Symbols[symbol].Name = l.Package
		}
	case gen.ProtobufParserRULE_importClause:
		l.importClause(n)
	case gen.ProtobufParserRULE_message, gen.ProtobufParserRULE_group:
		l.container("message", n, statement)
	case gen.ProtobufParserRULE_enumeration:
		l.container("enum", n, statement)
	case gen.ProtobufParserRULE_service:
		l.container("service", n, statement)
	case gen.ProtobufParserRULE_field:
		l.leaf("field", n, statement)
	case gen.ProtobufParserRULE_enumerator:
		if n.Has(gen.ProtobufLexerASSIGN) {
			l.leaf("const", n, n)
		} else {
			l.children(n)
		}
	case gen.ProtobufParserRULE_method:
		l.leaf("rpc", n, n)
	case gen.ProtobufParserRULE_option:
		if name := n.FirstChild(); len(name.Span()) > 0 {
			symbol := l.Declare("option", name.First(), n.Start(), n.End(), n.End())
			l.Symbols[symbol].Name = l.spelling(name)
		}
		l.children(n)
	case gen.ProtobufParserRULE_optionName:
		for part := range n.Children() {
			if part.Rule() == gen.ProtobufParserRULE_path {
				l.path(part, fact.SpaceValues)
			}
		}
	case gen.ProtobufParserRULE_path:
		if name := n.Sole(gen.ProtobufLexerNAME); name == nil || !isScalar(l.Text(name)) {
			l.path(n, fact.SpaceTypes)
		}
	case gen.ProtobufParserRULE_constant, gen.ProtobufParserRULE_name:
	default:
		l.children(n)
	}
}

// spelling returns a node's text without what lies between its tokens.
func (l lowering) spelling(n syntax.Node) string {
	var text strings.Builder
	for _, token := range n.Span() {
		text.WriteString(token.Text(l.Source))
	}
	return text.String()
}

func (l lowering) importClause(n syntax.Node) {
	var path string
	for token := range n.Tokens() {
		if token.Type == gen.ProtobufLexerSTRING && len(path) < 1024 {
			path += strings.Trim(l.Text(token), `"'`)
		}
	}
	if path == "" {
		return
	}
	binding := fact.Binding{Kind: fact.BindWildcard, Value: l.Import(path, n.Start())}
	if n.Has(gen.ProtobufLexerPUBLIC) {
		binding.Flags = fact.FlagPublic
	}
	l.Bind(binding)
}

// declare adds the symbol that n names, if it names one.
func (l lowering) declare(kind string, n, statement syntax.Node, bodyAt int32) fact.SymbolID {
	name := n.Child(gen.ProtobufParserRULE_name)
	if len(name.Span()) == 0 {
		return 0
	}
	symbol := l.Declare(kind, name.First(), statement.Start(), bodyAt, n.End())
	l.Symbols[symbol].Exported = l.Text(statement.First()) != "local"
	return symbol
}

func (l lowering) container(kind string, n, statement syntax.Node) {
	symbol := l.declare(kind, n, statement, 0)
	if symbol == 0 {
		return
	}
	outer, scope := l.Symbol, l.Open(fact.ScopeType)
	l.Symbol, l.Scopes[scope].Symbol = symbol, symbol
	l.children(n)
	l.Close()
	l.Symbol = outer
	l.Bind(fact.Binding{Kind: fact.BindDefinition, Name: l.Symbols[symbol].Name, Space: fact.SpaceTypes, Symbol: symbol, Value: l.Body(scope)})
}

func (l lowering) leaf(kind string, n, statement syntax.Node) {
	bodyAt := n.End()
	if brace := n.Token(gen.ProtobufLexerLBRACE); brace != nil {
		bodyAt = brace.Start
	}
	outer := l.Symbol
	if symbol := l.declare(kind, n, statement, bodyAt); symbol != 0 {
		l.Bind(fact.Binding{Name: l.Symbols[symbol].Name, Space: fact.SpaceValues, Symbol: symbol})
		l.Symbol = symbol
	}
	l.children(n)
	l.Symbol = outer
}

// path adds one use site, for the last name. Those before it are packages or messages.
func (l lowering) path(n syntax.Node, space fact.NameSpace) {
	var x fact.ExprID
	if n.First().Type == gen.ProtobufLexerDOT {
		x = l.Add(fact.Expr{Op: fact.OpOperator, Name: "."})
	}
	for name := range n.Children() {
		if len(name.Span()) == 0 {
			return
		} else if x == 0 {
			x = l.Name(name.First())
		} else {
			x = l.Member(x, name.First())
		}
		l.Exprs[x].Relation, l.Exprs[x].Space = 0, fact.SpaceTypes
	}
	if op := l.Exprs[x].Op; op == fact.OpName || op == fact.OpMember {
		l.Exprs[x].Relation, l.Exprs[x].Space = fact.RelationReferences, space
	}
}

func isScalar(name string) bool {
	switch name {
	case "bool", "bytes", "double", "fixed32", "fixed64", "float", "int32", "int64",
		"sfixed32", "sfixed64", "sint32", "sint64", "string", "uint32", "uint64":
		return true
	}
	return false
}
