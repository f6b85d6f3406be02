package lsp

import (
	"context"
	"fmt"
	"time"

	"go.lsp.dev/protocol"

	"dipgen/cmd/dipgen/internal/lsp/editor"
	"dipgen/diag"
	"dipgen/internal/codes"
)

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
	ctx, cancel := context.WithCancel(context.Background())
	s.verifying, doc.wantsVerify, doc.stopVerifying = done, false, cancel
	go func() {
		defer cancel()
		_ = s.survive("verify", func() error { // the other checks still stand
			analysis := editor.Open(files, doc.path, text, doc.language)
			analysis.Verify(ctx)
			result.analysis = analysis
			return nil
		})
		done <- result
	}()
}

// outdate drops what the verifier is making of a document, and stops its search.
func (doc *document) outdate() {
	doc.generation++
	if doc.stopVerifying != nil {
		doc.stopVerifying()
	}
}

func (s *server) finishVerifying(result verification) {
	s.verifying = nil
	if doc := result.doc; doc.generation == result.generation && result.analysis != nil {
		doc.analysis, doc.stale = result.analysis, true
	}
}

func (s *server) publish(doc *document) {
	doc.stale = false
	places := s.locator(doc)
	var diagnostics []protocol.Diagnostic
	err := s.survive("the checks", func() error {
		for _, found := range s.analysis(doc).Diagnostics() {
			diagnostics = append(diagnostics, places.diagnostic(found))
		}
		doc.needs = s.analysis(doc).Dependencies()
		return nil
	})
	if err != nil {
		diagnostics = []protocol.Diagnostic{places.diagnostic(codes.Unreadable.At(diag.Span{}, "%v", err))}
	}
	for i, path := range doc.needs {
		doc.needs[i] = realPath(path)
	}
	s.send(doc, diagnostics)
}

func (s *server) send(doc *document, diagnostics []protocol.Diagnostic) {
	params := &protocol.PublishDiagnosticsParams{URI: doc.uri, Diagnostics: diagnostics}
	if s.can.diagnosticVersions {
		params.Version.Set(doc.version)
	}
	s.notify(protocol.MethodTextDocumentPublishDiagnostics, params)
}

// diagnostic puts a finding in another file, such as a child, at the top of this
// one. A client that shows no related places gets them as lines of the message.
func (l locator) diagnostic(found diag.Diagnostic) protocol.Diagnostic {
	d := protocol.Diagnostic{Severity: severity(found.Severity), Code: protocol.String(found.Code), Source: protocol.NewOptional("dipgen")}
	relate := func(span diag.Span, message string) {
		d.RelatedInformation = append(d.RelatedInformation, protocol.DiagnosticRelatedInformation{Location: l.locate(span), Message: message})
	}
	message := found.Message
	if l.isOwn(found.Span) {
		d.Range = l.locate(found.Span).Range
	} else {
		message = found.Span.String() + ": " + message
		if l.can.relatedInformation {
			relate(found.Span, found.Message)
		}
	}
	if found.Help != "" {
		message += "\n" + found.Help
	}
	for _, other := range found.Related {
		if l.can.relatedInformation {
			relate(other.Span, other.Message)
		} else {
			message += fmt.Sprintf("\n%s: %s", other.Span, other.Message)
		}
	}
	d.Message = protocol.String(message)
	return d
}

func severity(s diag.Severity) protocol.DiagnosticSeverity {
	switch s {
	case diag.Error:
		return protocol.DiagnosticSeverityError
	case diag.Warning:
		return protocol.DiagnosticSeverityWarning
	}
	return protocol.DiagnosticSeverityHint
}
