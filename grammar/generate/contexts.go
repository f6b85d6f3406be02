package main

import "regexp"

// withPooledContexts is for a parser that keeps its rule contexts.
var withPooledContexts = []rewrite{
	// ANTLR ends each rule with a dead jump that keeps its label in use, which
	// `go vet` rejects. The same jump is made reachable instead.
	{
		marker:      "errorExit:",
		pattern:     regexp.MustCompile(`return localctx\s+goto errorExit // Trick[^\n]*`),
		replacement: "if false {\ngoto errorExit\n}\nreturn localctx",
	},
	// Each rule allocates its context. It is made to ask the harness for one first.
	{
		marker:      "invokingState int)",
		pattern:     regexp.MustCompile(`(invokingState int\) \*\w+ \{\s+var p = )new\((\w+)\)([^}]*p\.RuleIndex = (\w+))`),
		replacement: "${1}newContext[$2](parser, $4)$3",
	},
}
