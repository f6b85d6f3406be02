package golang

import (
	"testing"

	gen "dipgen/gen/golang"
	"dipgen/lower/internal/harness/harnesstest"
)

func TestTableAgreesWithTheRuntime(t *testing.T) {
	harnesstest.SameTokens(t, table, gen.NewGoLexer, "func", "go", "x", "0x1p", "1e", "+", "-", ".", "<", "&", "^", "=", "/", "*", "`", `"`, "'", `\`, "\n", " ")
}

func TestAnOpenBracketCostsNoLaterFunction(t *testing.T) {
	for _, damage := range []string{
		"func (((", "var x = f(", "var v = [", "import (\n\"a\"", "func f() {\n\tif x {\n\t\tg(T{",
		"type S struct {\n\tx int\ntype U int", "func f() {\n\tx := 1\ntype V int",
	} {
		facts := Reader.Facts("package p\n" + damage + "\nfunc (T) next() {}\n")
		if last := facts.Symbols[len(facts.Symbols)-1]; last.Name != "next" || facts.Problem == "" {
			t.Errorf("after %q the last symbol is %s, and the problem %q", damage, last.Name, facts.Problem)
		}
	}
}
