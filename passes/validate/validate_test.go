package validate

import (
	"testing"

	"dipgen/diag"
	"dipgen/ir"
	"dipgen/lower/dip"
)

func TestAnEdgeOutOfTheExitIsOneFinding(t *testing.T) {
	const text = "workflow W\n  start: A\n  exit: Z\n  agent A\n  agent Z\n  edges\n    A -> A\n    A -> Z\n    Z -> Z\n"
	workflow, _, _ := dip.Read(&diag.File{Name: "w.dip", Text: text})
	found := Fold(Check(ir.NewGraph(workflow)))
	if len(found) != 2 || found[0].Code != leavesExit.Code || found[1].Message != "the cycle A → A has no loop edge" {
		t.Errorf("got %v", found)
	}
}
