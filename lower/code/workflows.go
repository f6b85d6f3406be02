package code

import (
	"dipgen/lower"
	"dipgen/lower/code/internal/flowfacts"
)

// workflowLanguages gives each of the compiler's front ends a row.
func workflowLanguages() []*Language {
	var rows []*Language
	for _, language := range lower.Languages {
		rows = append(rows, &Language{Name: language.Name, Suffixes: language.Suffixes, Version: 1, Reader: flowfacts.Reader{Language: language}})
	}
	return rows
}
