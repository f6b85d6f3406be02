package json

import (
	"bytes"
	"encoding/json"
	"slices"
	"testing"

	"dipgen/ir"
)

func TestTextIsSpeltAsTheStandardLibrarySpellsIt(t *testing.T) {
	const goal = "<a> & \u2028 \x7f \x01 \b\t\n \"é\" \\ 😀"
	data, err := Encode(&ir.Workflow{Goal: goal}, false)
	if want, _ := json.Marshal(goal); err != nil || !bytes.Contains(data, want) {
		t.Errorf("%v: %s lacks %s", err, data, want)
	}
}

func TestALongGuardStaysLinear(t *testing.T) {
	const operands, mostBytesEach = 2000, 1500
	guard := ir.NewCondition(slices.Repeat(ir.Or{ir.Comparison{Variable: "a", Op: "=", Value: "b"}}, operands))
	data, err := Encode(&ir.Workflow{Edges: []*ir.Edge{{Condition: guard}}}, true)
	if count := bytes.Count(data, []byte(`"Variable"`)); err != nil || count != operands || len(data) > operands*mostBytesEach {
		t.Errorf("%v: %d comparisons in %d bytes", err, count, len(data))
	}
}
