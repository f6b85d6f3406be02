package lsp

import (
	"slices"

	"go.lsp.dev/protocol"
)

// abilities is what a client has declared that it understands. The server sends
// nothing beyond it. The zero value is a client that has declared nothing.
type abilities struct {
	encoding   encoding
	watchFiles bool

	relatedInformation, diagnosticVersions bool
	markdownHover, markdownCompletion      bool
	nestedSymbols                          bool
	actionLiterals, preferredActions       bool
	prepareRename                          bool
	commentFolds                           bool
	mostFolds                              *uint32

	// Without one of these lists, a client knows the kinds of the first protocol.
	completionKinds []protocol.CompletionItemKind
	symbolKinds     []protocol.SymbolKind
	// tokenTypes is the legend: those of ours that the client knows.
	tokenTypes []string
}

// orZero lets a chain of optional capabilities be read without a test at each step.
func orZero[T any](optional *T) (value T) {
	if optional != nil {
		value = *optional
	}
	return value
}

func abilitiesOf(declared protocol.ClientCapabilities) abilities {
	text := orZero(declared.TextDocument)
	diagnostics, completion := orZero(text.PublishDiagnostics), orZero(text.Completion)
	symbols, actions, folds := orZero(text.DocumentSymbol), orZero(text.CodeAction), orZero(text.FoldingRange)
	can := abilities{
		encoding:   chooseEncoding(orZero(declared.General).PositionEncodings),
		watchFiles: orZero(orZero(orZero(declared.Workspace).DidChangeWatchedFiles).DynamicRegistration),

		relatedInformation: orZero(diagnostics.RelatedInformation),
		diagnosticVersions: orZero(diagnostics.VersionSupport),
		markdownHover:      prefersMarkdown(orZero(text.Hover).ContentFormat),
		markdownCompletion: prefersMarkdown(orZero(completion.CompletionItem).DocumentationFormat),
		nestedSymbols:      orZero(symbols.HierarchicalDocumentSymbolSupport),
		actionLiterals:     actions.CodeActionLiteralSupport.CodeActionKind.ValueSet != nil,
		preferredActions:   orZero(actions.IsPreferredSupport),
		prepareRename:      orZero(orZero(text.Rename).PrepareSupport),
		commentFolds:       folds.FoldingRangeKind == nil || slices.Contains(folds.FoldingRangeKind.ValueSet, protocol.FoldingRangeKindComment),
		mostFolds:          folds.RangeLimit,

		completionKinds: orZero(completion.CompletionItemKind).ValueSet,
		symbolKinds:     orZero(symbols.SymbolKind).ValueSet,
	}
	for _, name := range tokenTypes {
		if name != "" && slices.Contains(text.SemanticTokens.TokenTypes, name) {
			can.tokenTypes = append(can.tokenTypes, name)
		}
	}
	return can
}

// prefersMarkdown reads a list of formats, which a client gives best first.
func prefersMarkdown(formats []protocol.MarkupKind) bool {
	return len(formats) > 0 && formats[0] == protocol.MarkupKindMarkdown
}

// offer returns the features of the server that such a client can use.
func (can abilities) offer() protocol.ServerCapabilities {
	const yes = protocol.Boolean(true)
	offer := protocol.ServerCapabilities{
		PositionEncoding: protocol.PositionEncodingKind(can.encoding),
		TextDocumentSync: &protocol.TextDocumentSyncOptions{
			OpenClose: new(true), Change: new(protocol.TextDocumentSyncKindIncremental), Save: yes,
		},
		CompletionProvider:         &protocol.CompletionOptions{TriggerCharacters: []string{".", ">", "{", "="}},
		HoverProvider:              yes,
		DefinitionProvider:         yes,
		ReferencesProvider:         yes,
		RenameProvider:             yes,
		DocumentFormattingProvider: yes,
		DocumentSymbolProvider:     yes,
		FoldingRangeProvider:       yes,
	}
	if can.prepareRename {
		offer.RenameProvider = &protocol.RenameOptions{PrepareProvider: new(true)}
	}
	if can.actionLiterals {
		offer.CodeActionProvider = &protocol.CodeActionOptions{CodeActionKinds: []protocol.CodeActionKind{protocol.CodeActionKindQuickFix}}
	}
	if can.tokenTypes != nil {
		legend := protocol.SemanticTokensLegend{TokenTypes: can.tokenTypes, TokenModifiers: []string{}}
		offer.SemanticTokensProvider = &protocol.SemanticTokensOptions{Full: yes, Legend: legend}
	}
	return offer
}
