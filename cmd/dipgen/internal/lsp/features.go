package lsp

import (
	"slices"
	"strings"

	"dipgen/cmd/dipgen/internal/lsp/editor"
)

func (s *server) completion(doc *document, params *documentParams) (any, error) {
	analysis, cursor := s.analysis(doc), doc.ruler.offset(params.Position)
	completion := analysis.Complete(cursor)
	typed := doc.ruler.rangeOf(analysis.File().Span(cursor-completion.Typed, cursor))
	var items []completionItem
	for _, candidate := range completion.Items {
		item := completionItem{Label: candidate.Label, Kind: completionKind(candidate.Class), Detail: candidate.Detail, TextEdit: textEdit{typed, candidate.Text}}
		if candidate.Doc != "" {
			item.Documentation = &markup{"markdown", candidate.Doc}
		}
		items = append(items, item)
	}
	return items, nil
}

func completionKind(class editor.Class) int {
	const variable, module, property, keyword, reference, enumMember = 6, 9, 10, 14, 18, 20
	switch class {
	case editor.Keyword:
		return keyword
	case editor.Property:
		return property
	case editor.Node:
		return reference
	case editor.Key, editor.Input, editor.Var:
		return variable
	case editor.Graph, editor.State:
		return module
	}
	return enumMember
}

func (s *server) hover(doc *document, params *documentParams) (any, error) {
	text, span := s.analysis(doc).Hover(doc.ruler.offset(params.Position))
	if text == "" {
		return nil, nil
	}
	return hover{markup{"markdown", text}, doc.ruler.rangeOf(span)}, nil
}

func (s *server) definition(doc *document, params *documentParams) (any, error) {
	return s.locator(doc).locateAll(s.analysis(doc).Definitions(doc.ruler.offset(params.Position))), nil
}

func (s *server) references(doc *document, params *documentParams) (any, error) {
	return s.locator(doc).locateAll(s.analysis(doc).References(doc.ruler.offset(params.Position), params.Context.IncludeDeclaration)), nil
}

func (s *server) prepareRename(doc *document, params *documentParams) (any, error) {
	name, span, err := s.analysis(doc).Renamable(doc.ruler.offset(params.Position))
	return object{"range": doc.ruler.rangeOf(span), "placeholder": name}, err
}

func (s *server) rename(doc *document, params *documentParams) (any, error) {
	doc.analysis = nil // a prompt file may have changed unseen, and it is to be edited
	edits, err := s.analysis(doc).Rename(doc.ruler.offset(params.Position), params.NewName)
	return s.locator(doc).workspaceEdit(edits), err
}

func (s *server) codeActions(doc *document, params *documentParams) (any, error) {
	var actions []codeAction
	if only := params.Context.Only; len(only) > 0 && !slices.Contains(only, quickFix) {
		return actions, nil
	}
	places := s.locator(doc)
	for _, action := range s.analysis(doc).Actions(doc.ruler.offset(params.Range.Start), doc.ruler.offset(params.Range.End)) {
		actions = append(actions, codeAction{action.Title, quickFix, []diagnostic{places.diagnostic(action.Finding)}, action.Mends, places.workspaceEdit(action.Edits)})
	}
	return actions, nil
}

// formatting does not fail, since an editor that formats on saving might then not save.
func (s *server) formatting(doc *document, _ *documentParams) (any, error) {
	const warning = 2
	edits, err := s.analysis(doc).Format()
	if err != nil {
		s.notify("window/showMessage", object{"type": warning, "message": "Not formatted: " + err.Error()})
	}
	return s.locator(doc).workspaceEdit(edits).Changes[doc.uri], nil
}

func (s *server) symbols(doc *document, _ *documentParams) (any, error) {
	return documentSymbols(doc.ruler, s.analysis(doc).Outline()), nil
}

func documentSymbols(r *ruler, outline []editor.Symbol) (symbols []documentSymbol) {
	for _, symbol := range outline {
		if strings.TrimSpace(symbol.Name) == "" { // the protocol forbids it
			symbol.Name = "(unnamed)"
		}
		symbols = append(symbols, documentSymbol{
			Name: symbol.Name, Detail: symbol.Kind, Kind: symbolKind(symbol.Kind),
			Range: r.rangeOf(symbol.Extent), SelectionRange: r.rangeOf(symbol.NameSpan.Or(symbol.Extent)),
			Children: documentSymbols(r, symbol.Children),
		})
	}
	return symbols
}

func symbolKind(kind string) int {
	const module, namespace, class, method, field, enum, iface, function, variable, structure, event = 2, 3, 5, 6, 8, 10, 11, 12, 13, 23, 24
	switch kind {
	case "workflow":
		return module
	case "section", "state":
		return namespace
	case "input", "var", "channel", "branch":
		return field
	case "edge":
		return event
	case "human", "interrupt":
		return iface
	case "tool", "tool_executor":
		return method
	case "parallel", "fan_in", "join":
		return structure
	case "conditional", "router":
		return enum
	case "manager_loop":
		return class
	case "subgraph", "graph":
		return variable
	}
	return function
}

func (s *server) folds(doc *document, _ *documentParams) (any, error) {
	var folds []foldingRange
	for _, fold := range s.analysis(doc).Folds() {
		lines := doc.ruler.rangeOf(fold.Span)
		folds = append(folds, foldingRange{StartLine: lines.Start.Line, EndLine: lines.End.Line})
		if fold.Class == editor.Comment {
			folds[len(folds)-1].Kind = "comment"
		}
	}
	return folds, nil
}

// tokenTypes is the legend. Plain text has no token.
var tokenTypes = [...]string{
	editor.Comment - 1:  "comment",
	editor.Keyword - 1:  "keyword",
	editor.Property - 1: "property",
	editor.String - 1:   "string",
	editor.Number - 1:   "number",
	editor.Constant - 1: "enumMember",
	editor.Node - 1:     "function",
	editor.Key - 1:      "variable",
	editor.Input - 1:    "parameter",
	editor.Var - 1:      "macro",
	editor.Graph - 1:    "namespace",
	editor.State - 1:    "type",
}

func (s *server) semanticTokens(doc *document, _ *documentParams) (any, error) {
	var data []uint32
	var previous position
	for _, piece := range s.analysis(doc).Highlights() {
		at := doc.ruler.rangeOf(piece.Span)
		if at.Start.Line != previous.Line {
			previous.Character = 0
		}
		data = append(data, at.Start.Line-previous.Line, at.Start.Character-previous.Character, at.End.Character-at.Start.Character, uint32(piece.Class-1), 0)
		previous = at.Start
	}
	return object{"data": data}, nil
}
