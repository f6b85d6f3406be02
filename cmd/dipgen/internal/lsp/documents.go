package lsp

import (
	"cmp"
	"path/filepath"
	"slices"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"dipgen/cmd/dipgen/internal/lsp/editor"
	"dipgen/diag"
	"dipgen/driver/config"
	"dipgen/lower"
	"dipgen/passes/load"
)

// document is an open buffer.
type document struct {
	uri            uri.URI // as the client spelt it
	path, realPath string
	language       *lower.Language // nil if it is no workflow
	version        int32
	ruler          *ruler // holds the text

	analysis      *editor.Document // nil until it is needed
	generation    int              // counts the times that analysis was dropped
	needs         []string         // the real paths of the files that its diagnostics came from
	edited        bool             // since it was opened or saved
	stale         bool             // its diagnostics are yet to be published
	wantsVerify   bool
	stopVerifying func() // of its latest search, if any
}

// pathOf gives a buffer that is no file its URI for a name.
func pathOf(address uri.URI) string {
	if parsed, err := uri.Parse(string(address)); err == nil && parsed.IsFile() {
		return parsed.FsPath()
	}
	return string(address)
}

func realPath(path string) string { return load.Disk{}.Real(path) }

func (s *server) didOpen(address uri.URI, params *protocol.DidOpenTextDocumentParams) (any, error) {
	opened := params.TextDocument
	doc := &document{uri: address, path: pathOf(address), version: opened.Version, ruler: newRuler(opened.Text, s.can.encoding)}
	languageID := string(opened.LanguageID)
	if languageID == "dippin" {
		languageID = lower.Dip.Name
	}
	doc.realPath, doc.language = realPath(doc.path), cmp.Or(lower.BySuffix(doc.path), lower.Named(languageID))
	s.documents[doc.uri] = doc
	s.fileChanged(doc.realPath, true)
	return nil, nil
}

func (s *server) didChange(doc *document, params *protocol.DidChangeTextDocumentParams) (any, error) {
	for _, change := range params.ContentChanges {
		switch change := change.(type) {
		case *protocol.TextDocumentContentChangeWholeDocument:
			doc.ruler = newRuler(change.Text, s.can.encoding)
		case *protocol.TextDocumentContentChangePartial:
			old := doc.ruler
			start, end := old.index(change.Range.Start), old.index(change.Range.End)
			doc.ruler = newRuler(old.text[:min(start, end)]+change.Text+old.text[max(start, end):], s.can.encoding)
		}
	}
	doc.version, doc.edited = params.TextDocument.Version, true
	s.fileChanged(doc.realPath, false)
	return nil, nil
}

func (s *server) didSave(doc *document, _ *protocol.DidSaveTextDocumentParams) (any, error) {
	doc.edited = false
	s.fileChanged(doc.realPath, true)
	return nil, nil
}

func (s *server) didClose(doc *document, _ *protocol.DidCloseTextDocumentParams) (any, error) {
	delete(s.documents, doc.uri)
	doc.outdate()
	if doc.language != nil {
		s.send(doc, nil)
	}
	s.fileChanged(doc.realPath, true)
	return nil, nil
}

func (s *server) didChangeFiles(params *protocol.DidChangeWatchedFilesParams) (any, error) {
	for _, change := range params.Changes {
		if path := realPath(pathOf(change.URI)); s.openAt(path) == nil {
			s.fileChanged(path, true)
		}
	}
	return nil, nil
}

// fileChanged drops what is known of a file and of those that depend on it.
// A change that is saved has them verified, unless they have edits of their own.
func (s *server) fileChanged(realPath string, saved bool) {
	for _, doc := range s.documents {
		affected := doc.realPath == realPath || slices.Contains(doc.needs, realPath) || filepath.Base(realPath) == config.Name
		if affected && doc.language != nil {
			doc.analysis, doc.stale, doc.wantsVerify = nil, true, saved && !doc.edited
			doc.outdate()
		}
	}
}

func (s *server) openAt(realPath string) *document {
	for _, doc := range s.documents {
		if doc.realPath == realPath {
			return doc
		}
	}
	return nil
}

func (s *server) files() buffers {
	files := buffers{texts: map[string]string{}}
	for _, doc := range s.documents {
		files.texts[doc.realPath] = doc.ruler.text
	}
	return files
}

func (s *server) analysis(doc *document) *editor.Document {
	if doc.analysis == nil {
		doc.analysis = editor.Open(s.files(), doc.path, doc.ruler.text, doc.language)
	}
	return doc.analysis
}

// locator turns the spans of one answer into locations, in whichever file.
type locator struct {
	*server
	own    *document
	others map[*diag.File]*document
}

func (s *server) locator(doc *document) locator { return locator{s, doc, map[*diag.File]*document{}} }

func (l locator) isOwn(span diag.Span) bool { return span.File == nil || span.File.Name == l.own.path }

func (l locator) locate(span diag.Span) protocol.Location {
	doc := l.own
	if !l.isOwn(span) {
		if l.others[span.File] == nil {
			l.others[span.File] = l.openAt(realPath(span.File.Name))
		}
		if l.others[span.File] == nil {
			l.others[span.File] = &document{uri: uri.File(span.File.Name), ruler: newRuler(span.File.Text, l.can.encoding)}
		}
		doc = l.others[span.File]
	}
	return protocol.Location{URI: doc.uri, Range: doc.ruler.rangeOf(span)}
}

func (l locator) locateAll(spans []diag.Span) (locations []protocol.Location) {
	for _, span := range spans {
		locations = append(locations, l.locate(span))
	}
	return locations
}

func (l locator) workspaceEdit(edits []diag.Edit) *protocol.WorkspaceEdit {
	changes := map[uri.URI][]protocol.TextEdit{}
	for _, edit := range edits {
		at := l.locate(edit.Span)
		changes[at.URI] = append(changes[at.URI], protocol.TextEdit{Range: at.Range, NewText: edit.NewText})
	}
	return &protocol.WorkspaceEdit{Changes: changes}
}
