// Package feedback compares estimated costs with those of real runs. It is the
// compiler's inside, not an API.
package feedback

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"dipgen/diag"
	"dipgen/internal/codes"
	"dipgen/passes/cost"
)

// Report says how well the estimate matched.
type Report struct {
	Nodes    []Node    `json:"nodes"`
	Accuracy *float64  `json:"accuracy_pct"` // nil if no node has a price
	Outliers []Outlier `json:"outliers"`
	// Unmatched is what was spent on nodes that the workflow lacks.
	Unmatched []Node `json:"unmatched,omitempty"`
}

// Node is one node's estimate beside its real cost.
type Node struct {
	NodeID    string  `json:"node_id"`
	Predicted float64 `json:"predicted_cost"`
	Actual    float64 `json:"actual_cost"`
	Ratio     float64 `json:"ratio"` // 0 if Actual is
	// Partial says that Predicted leaves out what has no price, and is not judged.
	Partial bool `json:"partial,omitempty"`
}

// Outlier is an estimate that is off by more than a factor of two.
type Outlier struct {
	NodeID  string  `json:"node_id"`
	Ratio   float64 `json:"ratio"`
	Message string  `json:"message"`
}

// ReadTelemetry sums the actual_cost of each node over a file of JSON lines.
func ReadTelemetry(file *diag.File) (map[string]float64, diag.List) {
	spent := map[string]float64{}
	number := 0
	for line := range strings.Lines(file.Text) {
		if number++; strings.TrimSpace(line) == "" {
			continue
		}
		var event struct {
			Node string   `json:"node"`
			Cost *float64 `json:"actual_cost"`
		}
		err := json.Unmarshal([]byte(line), &event)
		if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
			err = fmt.Errorf(`found a JSON %s; a line is an object with the string "node" and the number "actual_cost"`, mismatch.Value)
		}
		if err == nil && event.Cost != nil {
			if spent[event.Node] += *event.Cost; math.IsInf(spent[event.Node], 0) {
				err = errors.New("actual_cost is too large")
			}
		}
		if err != nil {
			return nil, diag.List{codes.Unreadable.At(file.Line(number), "line %d: %v", number, err).WithHelp("telemetry has one JSON object on each line")}
		}
	}
	if len(spent) == 0 {
		return nil, diag.List{codes.Unreadable.At(diag.WholeFile(file.Name), "no line of %s has an actual_cost", file.Name).
			WithHelp(`a line of telemetry is an object such as {"node": "Plan", "actual_cost": 0.42}`)}
	}
	return spent, nil
}

// Compare passes over the nodes that never ran.
func Compare(costs *cost.Report, spent map[string]float64) *Report {
	report, judged, accuracy := &Report{}, 0, 0.0
	for _, id := range slices.Sorted(maps.Keys(spent)) {
		estimate := costs.Nodes[id]
		if estimate == nil {
			report.Unmatched = append(report.Unmatched, Node{NodeID: id, Actual: spent[id]})
			continue
		}
		node := Node{NodeID: id, Predicted: estimate.Cost.Expected, Actual: spent[id], Partial: estimate.Unknown != ""}
		if node.Partial || node.Predicted == 0 && node.Actual == 0 {
			report.Nodes = append(report.Nodes, node)
			continue
		}
		judged++
		if ratio := node.Predicted / node.Actual; ratio > 0 && !math.IsInf(ratio*100, 0) {
			node.Ratio = ratio
			accuracy += min(ratio, 1/ratio)
		}
		report.Nodes = append(report.Nodes, node)
		if rounded := math.Round(node.Ratio*100) / 100; node.Ratio > 2 {
			report.Outliers = append(report.Outliers, Outlier{id, rounded, "the prediction is much higher than the actual cost"})
		} else if 0 < node.Ratio && node.Ratio < 0.5 {
			report.Outliers = append(report.Outliers, Outlier{id, rounded, "the prediction is much lower than the actual cost"})
		}
	}
	if judged > 0 {
		report.Accuracy = new(accuracy * 100 / float64(judged))
	}
	return report
}
