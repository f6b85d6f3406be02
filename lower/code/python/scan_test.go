package python

import (
	"testing"

	gen "dipgen/gen/python"
	"dipgen/lower/internal/harness/harnesstest"
)

func TestTableAgreesWithTheRuntime(t *testing.T) {
	harnesstest.SameTokens(t, table, gen.NewPythonLexer, "def", "f", "r", "b", "1", "e", ".", "*", "=", "{", "}", ":", "#", `"`, `"""`, "'", `\`, `\N{A`, "\n", "\r", " ")
}
