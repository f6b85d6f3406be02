// Package docs holds the pages of the manual that `dipgen spec` prints. It is
// not an API. Its tests write fields.md and codes.md from the tables:
//
//	go test ./docs -update
package docs

import _ "embed"

var (
	//go:embed language.md
	language string
	//go:embed fields.md
	fields string
	//go:embed codes.md
	codes string
)

// Reference returns the language, its fields and its diagnostics, as Markdown.
func Reference() string { return language + "\n" + fields + "\n" + codes }
