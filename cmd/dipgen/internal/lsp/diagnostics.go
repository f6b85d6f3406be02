package lsp

import (
	"time"

	"dipgen/cmd/dipgen/internal/lsp/editor"
	"dipgen/diag"
	"dipgen/internal/codes"
)

const publishMethod = "textDocument/publishDiagnostics"

// patience is how long the other findings wait for the verifier's. It seldom
// needs more, and then its own follow when they are ready.
const patience = 100 * time.Millisecond

// verification is what the verifier made of one generation of a document.
type verification struct {
	doc        *document
	generation int
	analysis   *editor.Document // nil after a bug
}

func (s *server) publishStale() {
	for _, doc := range s.documents {
		if doc.wantsVerify && s.verifying == nil {
			s.startVerifying(doc)
			select {
			case result := <-s.verifying:
				s.finishVerifying(result)
			case <-time.After(patience):
			}
		}
		if doc.stale {
			s.publish(doc)
		}
	}
}

// startVerifying runs one search at a time, since each may take much memory.
func (s *server) startVerifying(doc *document) {
	result, files, text := verification{doc: doc, generation: doc.generation}, s.files(), doc.ruler.text
	done := make(chan verification, 1)
	s.verifying, doc.wantsVerify = done, false
	go func() {
		_ = s.survive("verify", func() error { // the other checks still stand
			analysis := editor.Open(files, doc.path, text, doc.language)
			analysis.Verify()
			result.analysis = analysis
			return nil
		})
		done <- result
	}()
}

func (s *server) finishVerifying(result verification) {
	s.verifying = nil
	if doc := result.doc; doc.generation == result.generation && result.analysis != nil {
		doc.analysis, doc.stale = result.analysis, true
	}
}

func (s *server) publish(doc *document) {
	doc.stale = false
	params, places := publishParams{URI: doc.uri, Version: doc.version}, s.locator(doc)
	err := s.survive("the checks", func() error {
		for _, found := range s.analysis(doc).Diagnostics() {
			params.Diagnostics = append(params.Diagnostics, places.diagnostic(found))
		}
		doc.needs = s.analysis(doc).Dependencies()
		return nil
	})
	if err != nil {
		params.Diagnostics = []diagnostic{places.diagnostic(codes.Unreadable.At(diag.Span{}, "%v", err))}
	}
	for i, path := range doc.needs {
		doc.needs[i] = realPath(path)
	}
	s.notify(publishMethod, params)
}

// diagnostic puts a finding in another file, such as a child, at the top of this one.
func (l locator) diagnostic(found diag.Diagnostic) diagnostic {
	d := diagnostic{Severity: severity(found.Severity), Code: found.Code, Source: "dipgen", Message: found.Message}
	if l.isOwn(found.Span) {
		d.Range = l.locate(found.Span).Range
	} else {
		d.Message, d.Related = found.Span.String()+": "+d.Message, []related{{l.locate(found.Span), found.Message}}
	}
	if found.Help != "" {
		d.Message += "\n" + found.Help
	}
	for _, other := range found.Related {
		d.Related = append(d.Related, related{l.locate(other.Span), other.Message})
	}
	return d
}

func severity(s diag.Severity) int {
	switch s {
	case diag.Error:
		return 1
	case diag.Warning:
		return 2
	}
	return 4
}
