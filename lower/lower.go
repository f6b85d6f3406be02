// Package lower holds the table of workflow languages. Each language's package
// turns text into a syntax tree and an IR, and does no I/O. It is the
// compiler's inside, not an API.
package lower

import (
	"path/filepath"
	"slices"
	"strings"

	"dipgen/diag"
	"dipgen/internal/codes"
	"dipgen/ir"
	"dipgen/lower/dip"
	"dipgen/lower/dot"
	"dipgen/lower/rag"
)

// Language is one front end.
type Language struct {
	Name     string
	Suffixes []string
	IR       IR // the one that it lowers to
	Read     func(*diag.File) Result
	// Dump returns the stage "tokens", "tree" or "ast".
	Dump  func(file *diag.File, stage string) string
	Rules []*codes.Rule

	// Claims, if set, recognises a file whose suffix no language has.
	Claims func(*diag.File) bool
	// Sought, if set, tells which files with its suffixes a directory search takes.
	Sought func(*diag.File) bool
	// Tailor, if set, fits a pass's findings about a workflow to this language.
	Tailor func(*ir.Workflow, diag.List) diag.List
}

// Result is what one file means. After an error it holds what could be read.
type Result struct {
	Syntax      any          // the language's tree from package ast; nil for .dip, where dip.Parse builds it on demand
	Workflow    *ir.Workflow // nil in a language of Blueprints
	Blueprints  []*ir.Blueprint
	Comments    []diag.Span // all of them, in order
	Diagnostics diag.List
	// Unreadable marks a file that is not understood, where no DIP000 says so.
	Unreadable bool
	// Deferred holds what validation is to report, and so does not stop `fmt`.
	Deferred diag.List
	// Conversion holds what matters only when the file is written as .dip.
	Conversion diag.List
}

// Languages is the table.
var Languages = []*Language{
	Dip,
	Dot,
	Rag,
}

// Dip is Dippin, which is also the language of a file that no other takes.
var Dip = &Language{
	Name: "dip", IR: Workflows, Suffixes: []string{".dip"}, Dump: dip.Dump, Rules: dip.Rules,
	Read: func(file *diag.File) Result {
		workflow, comments, found := dip.Read(file)
		result := Result{Workflow: workflow, Diagnostics: found}
		for _, comment := range comments {
			result.Comments = append(result.Comments, comment.Span)
		}
		return result
	},
}

// Dot is the pipelines written in Graphviz's DOT, in every dialect.
var Dot = &Language{
	Name: "dot", IR: Workflows, Suffixes: dot.Suffixes, Dump: dot.Dump, Rules: dot.Rules, Claims: dot.Claims, Sought: dot.Sought, Tailor: dot.Tailor,
	Read: func(file *diag.File) Result {
		tree, workflow, found, conversion := dot.Read(file)
		return Result{Syntax: tree, Workflow: workflow, Comments: tree.Comments, Diagnostics: found, Conversion: conversion}
	},
}

// Rag is the graph language of TinyAgents.
var Rag = &Language{
	Name: "rag", IR: Blueprints, Suffixes: []string{".rag"}, Dump: rag.Dump, Rules: rag.Rules, Claims: rag.Claims,
	Read: func(file *diag.File) Result {
		tree, blueprints, found := rag.Read(file)
		if tree.Partial {
			return Result{Syntax: tree, Blueprints: blueprints, Diagnostics: found, Unreadable: true}
		}
		result := Result{Syntax: tree, Blueprints: blueprints, Deferred: found}
		for _, comment := range tree.Comments {
			result.Comments = append(result.Comments, comment.Span)
		}
		return result
	},
}

// Named returns the language with a name, or nil.
func Named(name string) *Language {
	return first(func(l *Language) bool { return l.Name == name })
}

// BySuffix returns the language that a file's suffix, in any case, names, or nil.
func BySuffix(name string) *Language {
	suffix := strings.ToLower(filepath.Ext(name))
	return first(func(l *Language) bool { return slices.Contains(l.Suffixes, suffix) })
}

// Of returns the language of a file.
func Of(file *diag.File) *Language {
	if language := BySuffix(file.Name); language != nil {
		return language
	}
	if language := first(func(l *Language) bool { return l.Claims != nil && l.Claims(file) }); language != nil {
		return language
	}
	return Dip
}

func first(matches func(*Language) bool) *Language {
	if i := slices.IndexFunc(Languages, matches); i >= 0 {
		return Languages[i]
	}
	return nil
}
