package main

import "regexp"

// A parser grammar with this line, which must have ordered choice and no labels,
// gets internal/descent for a superclass and so needs no rule contexts.
const flatTree = "\n// generate: flat tree\n"

var withoutContexts = []rewrite{
	// A rule's context type goes, and its function returns nothing.
	{
		marker:      "Context is an interface",
		pattern:     regexp.MustCompile(`(?s)// I\w+Context is an interface.*?\n(func \(p \*\w+Parser\) \w+\(\)) \(localctx \w+\) \{\s*localctx = [^\n]*`),
		replacement: "$1 {",
	},
	{marker: "p.EnterRule(", pattern: regexp.MustCompile(`p\.EnterRule\(localctx, \d+, `), replacement: "p.EnterRule("},
	{marker: "EnterOuterAlt(", pattern: regexp.MustCompile(`\s*p\.EnterOuterAlt\(localctx, \d+\)`)},
	// Package descent recovers from errors in its own way.
	{
		marker: "NewNoViableAltException(", optional: true,
		pattern:     regexp.MustCompile(`p\.SetError\(antlr\.NewNoViableAltException\([^\n]*`),
		replacement: "p.Stall()",
	},
	{marker: "errorExit:", pattern: regexp.MustCompile(`(?s)errorExit:.*?Trick[^\n]*`), replacement: "goto errorExit\nerrorExit:\np.ExitRule()"},
	{
		marker:      "NewParserATNSimulator(",
		pattern:     regexp.MustCompile(`NewParserATNSimulator\(this,`),
		replacement: "NewParserATNSimulator(this.BaseParser,",
	},
}
