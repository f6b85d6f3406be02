package editor

import (
	"regexp"
	"sync"

	"dipgen/ir"
	"dipgen/lower"
)

// language is all that differs between the workflow languages.
type language struct {
	comment  string // starts a line comment
	index    func(*index)
	complete func(d *Document, offset int) Completion
	// describe returns the hover text of a name.
	describe func(*Document, entity) string
	// reserves reports whether a name is the runtime's own.
	reserves func(entity) bool
	// keyPrefixes may stand before a key of the context.
	keyPrefixes []string
	// variables, if set, matches what is written in place of ${…}. The group that matches is the name.
	variables func() *regexp.Regexp
}

func languageOf(source *lower.Language) language {
	return map[*lower.Language]language{
		lower.Dip: {
			comment: "#", index: indexDip, complete: completeDip,
			describe: (*Document).describeInWorkflow, reserves: isBuiltIn,
			keyPrefixes: []string{"ctx."},
		},
		lower.Dot: {
			comment: "//", index: indexDot, complete: completeDot,
			describe: (*Document).describeInWorkflow, reserves: isBuiltIn,
			keyPrefixes: []string{"ctx.", "context."}, variables: dotVariables,
		},
		lower.Rag: {
			comment: "//", index: indexRag, complete: completeRag,
			describe: (*Document).describeInBlueprint, reserves: func(e entity) bool { return e.name == ir.End },
		},
	}[source]
}

func isBuiltIn(e entity) bool { return builtInDoc(e) != "" }

var dotVariables = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\$(context\.\w+(?:\.\w+)*)|\{\{\s*(inputs\.\w+)`)
})
