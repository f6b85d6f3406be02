package lsp

import (
	"cmp"
	"path/filepath"
	"slices"

	"go.lsp.dev/uri"

	"dipgen/cmd/dipgen/internal/lsp/editor"
	"dipgen/diag"
	"dipgen/driver/config"
	"dipgen/lower"
	"dipgen/passes/load"
)

// document is an open buffer.
type document struct {
	uri, path, realPath string
	language            *lower.Language // nil if it is no workflow
	version             int32
	ruler               *ruler // holds the text

	analysis    *editor.Document // nil until it is needed
	generation  int              // counts the times that analysis was dropped
	needs       []string         // the real paths of the files that its diagnostics came from
	edited      bool             // since it was opened or saved
	stale       bool             // its diagnostics are yet to be published
	wantsVerify bool
}

// pathOf gives a buffer that is no file its URI for a name.
func pathOf(address string) string {
	if parsed, err := uri.Parse(address); err == nil && parsed.IsFile() {
		return parsed.FsPath()
	}
	return address
}

func realPath(path string) string { return load.Disk{}.Real(path) }

func (s *server) didOpen(params *documentParams) (any, error) {
	opened := params.TextDocument
	doc := &document{uri: opened.URI, path: pathOf(opened.URI), version: opened.Version, ruler: newRuler(opened.Text, s.encoding)}
	if opened.LanguageID == "dippin" {
		opened.LanguageID = lower.Dip.Name
	}
	doc.realPath, doc.language = realPath(doc.path), cmp.Or(lower.BySuffix(doc.path), lower.Named(opened.LanguageID))
	s.documents[doc.uri] = doc
	s.fileChanged(doc.realPath, true)
	return nil, nil
}

func (s *server) didChange(doc *document, params *documentParams) (any, error) {
	for _, change := range params.ContentChanges {
		text := change.Text
		if old := doc.ruler; change.Range != nil {
			start, end := old.index(change.Range.Start), old.index(change.Range.End)
			text = old.text[:min(start, end)] + text + old.text[max(start, end):]
		}
		doc.ruler = newRuler(text, s.encoding)
	}
	doc.version, doc.edited = params.TextDocument.Version, true
	s.fileChanged(doc.realPath, false)
	return nil, nil
}

func (s *server) didSave(doc *document, _ *documentParams) (any, error) {
	doc.edited = false
	s.fileChanged(doc.realPath, true)
	return nil, nil
}

func (s *server) didClose(doc *document, _ *documentParams) (any, error) {
	delete(s.documents, doc.uri)
	if doc.language != nil {
		s.notify(publishMethod, publishParams{URI: doc.uri, Version: doc.version})
	}
	s.fileChanged(doc.realPath, true)
	return nil, nil
}

func (s *server) didChangeFiles(params *watchedFilesParams) (any, error) {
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
			doc.generation++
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

func (l locator) locate(span diag.Span) location {
	doc := l.own
	if !l.isOwn(span) {
		if l.others[span.File] == nil {
			l.others[span.File] = l.openAt(realPath(span.File.Name))
		}
		if l.others[span.File] == nil {
			l.others[span.File] = &document{uri: uri.File(span.File.Name).String(), ruler: newRuler(span.File.Text, l.encoding)}
		}
		doc = l.others[span.File]
	}
	return location{doc.uri, doc.ruler.rangeOf(span)}
}

func (l locator) locateAll(spans []diag.Span) (locations []location) {
	for _, span := range spans {
		locations = append(locations, l.locate(span))
	}
	return locations
}

func (l locator) workspaceEdit(edits []diag.Edit) workspaceEdit {
	changes := map[string][]textEdit{}
	for _, edit := range edits {
		at := l.locate(edit.Span)
		changes[at.URI] = append(changes[at.URI], textEdit{at.Range, edit.NewText})
	}
	return workspaceEdit{changes}
}
