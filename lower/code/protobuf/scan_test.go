package protobuf

import (
	"testing"

	gen "dipgen/gen/protobuf"
	"dipgen/lower/internal/harness/harnesstest"
)

func TestTableAgreesWithTheRuntime(t *testing.T) {
	harnesstest.SameTokens(t, table, gen.NewProtobufLexer, "message", "map", "x", "1e", "-", ".", "/", "*", `"`, "'", `\`, "\n", " ")
}
