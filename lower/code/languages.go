// Package code reads source files into facts for the code graph. It is the
// compiler's inside, not an API.
package code

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"dipgen/diag"
	"dipgen/internal/files/textfile"
	"dipgen/internal/form/fact"
	"dipgen/lower/code/golang"
	"dipgen/lower/code/internal/extract"
	"dipgen/lower/code/protobuf"
	"dipgen/lower/code/python"
	"dipgen/lower/code/rust"
	"dipgen/lower/code/typescript"
)

// Languages is the table of the languages that the code graph reads.
var Languages = append([]*Language{
	{Name: "go", Suffixes: []string{".go"}, Version: 2, Reader: golang.Reader},
	{Name: "python", Suffixes: []string{".py", ".pyi"}, Version: 4, Reader: python.Reader},
	{Name: "protobuf", Suffixes: []string{".proto"}, Version: 1, Reader: protobuf.Reader},
	{Name: "rust", Suffixes: []string{".rs"}, Version: 2, Reader: rust.Reader},
	{Name: "typescript", Suffixes: []string{".ts", ".mts", ".cts"}, Version: 2, Reader: typescript.TypeScript},
	{Name: "tsx", Suffixes: []string{".tsx"}, Version: 2, Reader: typescript.TSX},
	{Name: "javascript", Suffixes: []string{".js", ".jsx", ".mjs", ".cjs"}, Version: 2, Reader: typescript.JavaScript},
}, workflowLanguages()...)

// Language is a row of Languages.
type Language struct {
	Name     string
	Suffixes []string
	// Version goes up whenever the same bytes would give other facts, so that stored ones are read again.
	Version int
	Reader  Reader
}

// Reader reads one language, from any number of goroutines.
type Reader interface {
	Facts(text string) *fact.Facts
	DumpTokens(*diag.File) string
	DumpTree(*diag.File) string
}

// ForPath returns the language of a slash-separated path, or nil.
func ForPath(name string) *Language {
	suffix := path.Ext(name)
	for _, language := range Languages {
		if slices.Contains(language.Suffixes, suffix) {
			return language
		}
	}
	return nil
}

// Extract returns the facts of a file. It never fails: what could not be read
// is told in their Problem.
func (l *Language) Extract(data []byte) *fact.Facts {
	file, found := textfile.Decode("", data)
	var facts *fact.Facts
	if strings.IndexByte(file.Text, 0) >= 0 {
		facts = extract.NewBuilder("").Finish()
	} else {
		facts = l.Reader.Facts(file.Text) // a stray byte in a comment or string does no harm
	}
	for _, finding := range found {
		if finding.Severity == diag.Error {
			facts.Problem = fmt.Sprintf("line %d: %s", finding.Span.Position().Line, finding.Message)
		}
	}
	facts.Language = l.Name
	return facts
}

// Dump shows a stage of reading a file: "tokens", "tree" or "facts".
func (l *Language) Dump(stage string, data []byte) (string, error) {
	file, _ := textfile.Decode("", data)
	switch stage {
	case "tokens":
		return l.Reader.DumpTokens(file), nil
	case "tree":
		return l.Reader.DumpTree(file), nil
	case "facts":
		return dumpFacts(l.Extract(data)), nil
	}
	return "", fmt.Errorf("unknown stage %q: expected tokens, tree or facts", stage)
}
