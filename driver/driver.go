// Package driver chains the compiler's stages. The command line, the servers
// and the Go API all go through it.
package driver

import (
	"fmt"

	"dipgen/backends"
	"dipgen/diag"
	"dipgen/internal/codes"
	"dipgen/internal/dump"
	"dipgen/lower"
	"dipgen/passes"
	"dipgen/passes/load"
)

// Checks names the passes that `check` runs, and `compile` before any backend.
var Checks = []string{"validate", "runtime", "lint", "ignores"}

// Open reads and lowers a file. from names its language; if it is "", the
// file's name does. A failure is in the unit's diagnostics.
func Open(files load.Files, path, from string) *passes.Unit {
	return Hosting{}.Open(files, path, from)
}

// OpenBytes is Open for a file whose bytes are at hand.
func OpenBytes(files load.Files, path string, data []byte, from string) *passes.Unit {
	return Hosting{}.OpenBytes(files, path, data, from)
}

// Unreadable returns the unit of a file that could not be had.
func Unreadable(files load.Files, path string, err error) *passes.Unit {
	return &passes.Unit{Loader: &load.Loader{Files: files}, Source: load.Unreadable(path, err)}
}

// Languages returns the names that Open takes.
func Languages() []string {
	var names []string
	for _, language := range lower.Languages {
		names = append(names, language.Name)
	}
	return append(names, backends.Bundle.Name)
}

// Stages returns the names that Dump takes, in order.
func Stages() []string {
	stages := []string{"tokens", "tree", "ast", "ir"}
	for _, pass := range passes.Table {
		stages = append(stages, pass.Name)
	}
	return stages
}

// Dump returns one stage of a unit on which no pass has run yet.
func Dump(u *passes.Unit, stage string) string {
	switch pass := passes.Lookup(stage); {
	case pass != nil:
		return u.Dump(pass)
	case !u.IsText:
		return ""
	case stage != "ir":
		return u.Language.Dump(u.File, stage)
	case u.Language.IR == lower.Blueprints:
		return dump.Outline(u.Blueprints)
	}
	return dump.Outline(u.Workflow)
}

// refuse returns the diagnostic for a unit that a command cannot take.
func refuse(u *passes.Unit, format string, args ...any) diag.List {
	return diag.List{codes.Unreadable.At(diag.WholeFile(u.Path), "%s", fmt.Sprintf(format, args...))}
}
