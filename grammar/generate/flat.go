package main

import (
	"bytes"
	"os"
	"regexp"
)

// A parser grammar with this line, which must have ordered choice and no labels,
// gets internal/descent for a superclass and so needs no rule contexts.
const flatTree = "\n// generate: flat tree\n"

var withoutContexts = []struct {
	pattern     *regexp.Regexp
	replacement string
}{
	{regexp.MustCompile(`(?s)// I\w+Context is an interface.*?\n(func \(p \*\w+Parser\) \w+\(\)) \(localctx \w+\) \{\s*localctx = [^\n]*`), "$1 {"},
	{regexp.MustCompile(`p\.EnterRule\(localctx, \d+, `), "p.EnterRule("},
	{regexp.MustCompile(`\s*p\.EnterOuterAlt\(localctx, \d+\)`), ""},
	{regexp.MustCompile(`p\.SetError\(antlr\.NewNoViableAltException\([^\n]*`), "p.Stall()"},
	{regexp.MustCompile(`(?s)errorExit:.*?Trick[^\n]*`), "goto errorExit\nerrorExit:\np.ExitRule()"},
	{regexp.MustCompile(`NewParserATNSimulator\(this,`), "NewParserATNSimulator(this.BaseParser,"},
}

// flatten takes the contexts out of the generated parser, and reports whether the grammar asks for that.
func flatten(grammarPath, parserPath string) (bool, error) {
	grammar, err := os.ReadFile(grammarPath)
	if err != nil || !bytes.Contains(grammar, []byte(flatTree)) {
		return false, err
	}
	code, err := os.ReadFile(parserPath)
	if err != nil {
		return false, err
	}
	for _, rewrite := range withoutContexts {
		code = rewrite.pattern.ReplaceAll(code, []byte(rewrite.replacement))
	}
	return true, os.WriteFile(parserPath, code, 0o644)
}
