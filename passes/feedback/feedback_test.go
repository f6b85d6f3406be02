package feedback

import (
	"encoding/json"
	"strings"
	"testing"

	"dipgen/diag"
	"dipgen/passes/cost"
)

var costs = &cost.Report{Nodes: map[string]*cost.Node{"A": {Cost: cost.Dollars{Expected: 1}}, "B": {Cost: cost.Dollars{Expected: 1}}}}

func TestCostsAreSummedByNode(t *testing.T) {
	long := `{"node":"A","actual_cost":3,"reply":"` + strings.Repeat("x", 100_000) + "\"}\r\n\r\n"
	spent, found := ReadTelemetry(&diag.File{Text: long + `{"node":"A","actual_cost":1}` + "\n" + `{"node":"B"}` + "\n" + `{"node":"Gone","actual_cost":9}`})
	report := Compare(costs, spent)
	if found != nil || len(report.Nodes) != 1 || *report.Accuracy != 25 || len(report.Unmatched) != 1 || len(report.Outliers) != 1 || report.Outliers[0].Ratio != 0.25 {
		t.Errorf("%v %+v", found, report)
	}
	if _, found := ReadTelemetry(&diag.File{Text: "{}\nnode,cost\n"}); len(found) != 1 || !strings.HasPrefix(found[0].Message, "line 2: ") {
		t.Error(found)
	}
}

func FuzzTelemetry(f *testing.F) {
	f.Add(`{"node":"A","actual_cost":1e-320}` + "\n" + `{"node":"B","actual_cost":-1e308}`)
	f.Fuzz(func(t *testing.T, text string) {
		spent, _ := ReadTelemetry(&diag.File{Text: text})
		if _, err := json.Marshal(Compare(costs, spent)); err != nil {
			t.Fatal(err)
		}
	})
}
