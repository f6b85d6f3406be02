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
	"dipgen/passes/replay"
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
	// Attempts is how many both amounts are for, if the runs' logs were read.
	Attempts int `json:"attempts,omitempty"`
	// Partial says that Predicted leaves out what has no price, and is not judged.
	Partial bool `json:"partial,omitempty"`
}

// Outlier is an estimate that is off by more than a factor of two.
type Outlier struct {
	NodeID  string  `json:"node_id"`
	Ratio   float64 `json:"ratio"`
	Message string  `json:"message"`
}

// Spent is what a node really cost.
type Spent struct {
	USD float64
	// Attempts is how many that was for, or 0 if it is not known.
	Attempts int
}

// AddRun adds the costs that a run's log has. A child's go to the node that runs it.
func AddRun(spent map[string]Spent, run *replay.Run) {
	own, unknown := map[string]Spent{}, map[string]bool{}
	for _, tally := range run.Nodes {
		sum := own[tally.Top]
		sum.USD += tally.Cost.USD
		if tally.Node == tally.Top {
			sum.Attempts += tally.Attempts
		}
		own[tally.Top], unknown[tally.Top] = sum, unknown[tally.Top] || !tally.Cost.Known()
	}
	for id, sum := range own {
		if sum.USD > 0 && !unknown[id] {
			spent[id] = Spent{spent[id].USD + sum.USD, spent[id].Attempts + sum.Attempts}
		}
	}
}

// ReadTelemetry sums the actual_cost of each node over a file of JSON lines.
func ReadTelemetry(file *diag.File) (map[string]Spent, diag.List) {
	spent := map[string]Spent{}
	number := 0
	for line := range strings.Lines(file.Text) {
		number++
		if strings.TrimSpace(line) == "" {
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
			spent[event.Node] = Spent{USD: spent[event.Node].USD + *event.Cost}
			if math.IsInf(spent[event.Node].USD, 0) {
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
func Compare(costs *cost.Report, spent map[string]Spent) *Report {
	report, judged, accuracy := &Report{}, 0, 0.0
	for _, id := range slices.Sorted(maps.Keys(spent)) {
		estimate := costs.Nodes[id]
		if estimate == nil {
			report.Unmatched = append(report.Unmatched, Node{NodeID: id, Actual: spent[id].USD, Attempts: spent[id].Attempts})
			continue
		}
		node := Node{NodeID: id, Actual: spent[id].USD, Attempts: spent[id].Attempts, Partial: estimate.Unknown != ""}
		node.Predicted = estimate.Cost.Expected * float64(max(node.Attempts, 1))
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
