// Package code reads source files into facts for the code graph. It is the
// compiler's inside, not an API.
package code

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"dipgen/diag"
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
	{Name: "go", Suffixes: []string{".go"}, Version: 3, Reader: golang.Reader},
	{Name: "python", Suffixes: []string{".py", ".pyi"}, Version: 5, Reader: python.Reader},
	{Name: "protobuf", Suffixes: []string{".proto"}, Version: 2, Reader: protobuf.Reader},
	{Name: "rust", Suffixes: []string{".rs"}, Version: 6, Reader: rust.Reader},
	{Name: "typescript", Suffixes: []string{".ts", ".mts", ".cts"}, Version: 6, Reader: typescript.TypeScript},
	{Name: "tsx", Suffixes: []string{".tsx"}, Version: 6, Reader: typescript.TSX},
	{Name: "javascript", Suffixes: []string{".js", ".jsx", ".mjs", ".cjs"}, Version: 6, Reader: typescript.JavaScript},
	{Name: "vue", Suffixes: []string{".vue"}, Version: 5, Reader: typescript.Vue},
	{Name: "svelte", Suffixes: []string{".svelte"}, Version: 4, Reader: typescript.Svelte},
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

// ForPath returns the language of a slash-separated path, or nil. A suffix may be in any case.
func ForPath(name string) *Language {
	suffix := strings.ToLower(path.Ext(name))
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
	file, problem := decode(data)
	var facts *fact.Facts
	if isBinary(file.Text) {
		facts = extract.NewBuilder("").Finish()
	} else {
		facts = l.Reader.Facts(file.Text) // a stray byte in a comment or string does no harm
	}
	facts.Language, facts.Problem = l.Name, cmp.Or(problem, facts.Problem)
	return facts
}

// Dump shows a stage of reading a file: "tokens", "tree" or "facts".
func (l *Language) Dump(stage string, data []byte) (string, error) {
	file, _ := decode(data)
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
