package lsp

import (
	"slices"
	"strings"

	"go.lsp.dev/protocol"

	"dipgen/cmd/dipgen/internal/lsp/editor"
)

// This file answers the requests about a whole document's structure: its
// outline, its folds and its colours.

func (s *server) symbols(doc *document, _ *protocol.DocumentSymbolParams) (any, error) {
	nested := s.nestedSymbols(doc.ruler, s.analysis(doc).Outline())
	if s.can.nestedSymbols {
		return nested, nil
	}
	return appendFlat(nil, doc, nested, nil), nil
}

func (s *server) nestedSymbols(r *ruler, outline []editor.Symbol) (symbols []protocol.DocumentSymbol) {
	for _, symbol := range outline {
		if strings.TrimSpace(symbol.Name) == "" { // the protocol forbids it
			symbol.Name = "(unnamed)"
		}
		symbols = append(symbols, protocol.DocumentSymbol{
			Name: symbol.Name, Detail: new(symbol.Kind), Kind: s.symbolKind(symbol.Kind),
			Range: r.rangeOf(symbol.Extent), SelectionRange: r.rangeOf(symbol.NameSpan.Or(symbol.Extent)),
			Children: s.nestedSymbols(r, symbol.Children),
		})
	}
	return symbols
}

func appendFlat(flat []protocol.SymbolInformation, doc *document, nested []protocol.DocumentSymbol, parent *string) []protocol.SymbolInformation {
	for _, symbol := range nested {
		flat = append(flat, protocol.SymbolInformation{
			BaseSymbolInformation: protocol.BaseSymbolInformation{Name: symbol.Name, Kind: symbol.Kind, ContainerName: parent},
			Location:              protocol.Location{URI: doc.uri, Range: symbol.Range},
		})
		flat = appendFlat(flat, doc, symbol.Children, &symbol.Name)
	}
	return flat
}

func (s *server) symbolKind(kind string) protocol.SymbolKind {
	ifKnown := func(newer, older protocol.SymbolKind) protocol.SymbolKind {
		if slices.Contains(s.can.symbolKinds, newer) {
			return newer
		}
		return older
	}
	switch kind {
	case "workflow":
		return protocol.SymbolKindModule
	case "section", "state":
		return protocol.SymbolKindNamespace
	case "input", "var", "channel", "branch":
		return protocol.SymbolKindField
	case "edge":
		return ifKnown(protocol.SymbolKindEvent, protocol.SymbolKindProperty)
	case "human", "interrupt":
		return protocol.SymbolKindInterface
	case "tool", "tool_executor":
		return protocol.SymbolKindMethod
	case "parallel", "fan_in", "join":
		return ifKnown(protocol.SymbolKindStruct, protocol.SymbolKindArray)
	case "conditional", "router":
		return protocol.SymbolKindEnum
	case "manager_loop":
		return protocol.SymbolKindClass
	case "subgraph", "graph":
		return protocol.SymbolKindVariable
	}
	return protocol.SymbolKindFunction
}

func (s *server) folds(doc *document, _ *protocol.FoldingRangeParams) (any, error) {
	var folds []protocol.FoldingRange
	for _, stretch := range s.analysis(doc).Folds() {
		if s.can.mostFolds != nil && len(folds) == int(*s.can.mostFolds) {
			break
		}
		lines := doc.ruler.rangeOf(stretch.Span)
		fold := protocol.FoldingRange{StartLine: lines.Start.Line, EndLine: lines.End.Line}
		if stretch.Class == editor.Comment && s.can.commentFolds {
			fold.Kind = protocol.FoldingRangeKindComment
		}
		folds = append(folds, fold)
	}
	return folds, nil
}

// tokenTypes names each class of text. Plain text has no token.
var tokenTypes = [...]string{
	editor.Comment:  "comment",
	editor.Keyword:  "keyword",
	editor.Property: "property",
	editor.String:   "string",
	editor.Number:   "number",
	editor.Constant: "enumMember",
	editor.Node:     "function",
	editor.Key:      "variable",
	editor.Input:    "parameter",
	editor.Var:      "macro",
	editor.Graph:    "namespace",
	editor.State:    "type",
}

// semanticTokens gives five numbers for each token: its line and column, both
// relative to the token before, its length, its type and its modifiers.
func (s *server) semanticTokens(doc *document, _ *protocol.SemanticTokensParams) (any, error) {
	tokens := &protocol.SemanticTokens{Data: []uint32{}}
	var previous protocol.Position
	for _, piece := range s.analysis(doc).Highlights() {
		tokenType := slices.Index(s.can.tokenTypes, tokenTypes[piece.Class])
		if tokenType < 0 {
			continue
		}
		at := doc.ruler.rangeOf(piece.Span)
		if at.Start.Line != previous.Line {
			previous.Character = 0
		}
		line, column := at.Start.Line-previous.Line, at.Start.Character-previous.Character
		tokens.Data = append(tokens.Data, line, column, at.End.Character-at.Start.Character, uint32(tokenType), 0)
		previous = at.Start
	}
	return tokens, nil
}
