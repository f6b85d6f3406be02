package lsp

import (
	"slices"

	"go.lsp.dev/protocol"

	"dipgen/cmd/dipgen/internal/lsp/editor"
)

func (s *server) completion(doc *document, params *protocol.CompletionParams) (any, error) {
	analysis, cursor := s.analysis(doc), doc.ruler.offset(params.Position)
	completion := analysis.Complete(cursor)
	typed := doc.ruler.rangeOf(analysis.File().Span(cursor-completion.Typed, cursor))
	var items []protocol.CompletionItem
	for _, candidate := range completion.Items {
		item := protocol.CompletionItem{
			Label:    candidate.Label,
			Kind:     s.completionKind(candidate.Class),
			TextEdit: &protocol.TextEdit{Range: typed, NewText: candidate.Text},
		}
		if candidate.Detail != "" {
			item.Detail.Set(candidate.Detail)
		}
		if candidate.Doc != "" {
			item.Documentation = markup(candidate.Doc, s.can.markdownCompletion)
		}
		items = append(items, item)
	}
	return items, nil
}

func (s *server) completionKind(class editor.Class) protocol.CompletionItemKind {
	switch class {
	case editor.Keyword:
		return protocol.CompletionItemKindKeyword
	case editor.Property:
		return protocol.CompletionItemKindProperty
	case editor.Node:
		return protocol.CompletionItemKindReference
	case editor.Key, editor.Input, editor.Var:
		return protocol.CompletionItemKindVariable
	case editor.Graph, editor.State:
		return protocol.CompletionItemKindModule
	}
	if slices.Contains(s.can.completionKinds, protocol.CompletionItemKindEnumMember) {
		return protocol.CompletionItemKindEnumMember
	}
	return protocol.CompletionItemKindValue
}

func (s *server) hover(doc *document, params *protocol.HoverParams) (any, error) {
	text, span := s.analysis(doc).Hover(doc.ruler.offset(params.Position))
	if text == "" {
		return nil, nil
	}
	return &protocol.Hover{Contents: markup(text, s.can.markdownHover), Range: new(doc.ruler.rangeOf(span))}, nil
}

func (s *server) definition(doc *document, params *protocol.DefinitionParams) (any, error) {
	spans := s.analysis(doc).Definitions(doc.ruler.offset(params.Position))
	return s.locator(doc).locateAll(spans), nil
}

func (s *server) references(doc *document, params *protocol.ReferenceParams) (any, error) {
	spans := s.analysis(doc).References(doc.ruler.offset(params.Position), params.Context.IncludeDeclaration)
	return s.locator(doc).locateAll(spans), nil
}

func (s *server) prepareRename(doc *document, params *protocol.PrepareRenameParams) (any, error) {
	name, span, err := s.analysis(doc).Renamable(doc.ruler.offset(params.Position))
	return &protocol.PrepareRenamePlaceholder{Range: doc.ruler.rangeOf(span), Placeholder: name}, err
}

func (s *server) rename(doc *document, params *protocol.RenameParams) (any, error) {
	doc.analysis = nil // a prompt file may have changed unseen, and it is to be edited
	edits, err := s.analysis(doc).Rename(doc.ruler.offset(params.Position), params.NewName)
	return s.locator(doc).workspaceEdit(edits), err
}

func (s *server) codeActions(doc *document, params *protocol.CodeActionParams) (any, error) {
	var actions []protocol.CodeAction
	only := params.Context.Only
	isWanted := len(only) == 0 || slices.Contains(only, protocol.CodeActionKindQuickFix)
	if !isWanted || !s.can.actionLiterals {
		return actions, nil
	}
	places := s.locator(doc)
	for _, action := range s.analysis(doc).Actions(doc.ruler.offset(params.Range.Start), doc.ruler.offset(params.Range.End)) {
		offered := protocol.CodeAction{
			Title:       action.Title,
			Kind:        new(protocol.CodeActionKindQuickFix),
			Diagnostics: []protocol.Diagnostic{places.diagnostic(action.Finding)},
			Edit:        places.workspaceEdit(action.Edits),
		}
		if s.can.preferredActions {
			offered.IsPreferred = new(action.Mends)
		}
		actions = append(actions, offered)
	}
	return actions, nil
}

// formatting does not fail, since an editor that formats on saving might then not save.
func (s *server) formatting(doc *document, _ *protocol.DocumentFormattingParams) (any, error) {
	edits, err := s.analysis(doc).Format()
	if err != nil {
		s.notify(protocol.MethodWindowShowMessage,
			&protocol.ShowMessageParams{Type: protocol.MessageTypeWarning, Message: "Not formatted: " + err.Error()})
	}
	return s.locator(doc).workspaceEdit(edits).Changes[doc.uri], nil
}
