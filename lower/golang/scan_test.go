package golang

import (
	"testing"

	gen "dipgen/gen/golang"
	"dipgen/lower/internal/harness/harnesstest"
)

func TestTableAgreesWithTheRuntime(t *testing.T) {
	harnesstest.SameTokens(t, table, gen.NewGoLexer, "func", "go", "x", "0x1p", "1e", "+", "-", ".", "<", "&", "^", "=", "/", "*", "`", `"`, "'", `\`, "\n", " ")
}
