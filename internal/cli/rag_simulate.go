package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"dipgen/backends"
	"dipgen/backends/svg"
	"dipgen/internal/driver"
	"dipgen/ir"
	"dipgen/passes"
	"dipgen/passes/ragrun"
)

// simulateRag is `simulate` on a .rag file, with the pairs of --scenario.
func simulateRag(e *env, u *passes.Unit, pairs map[string]string) int {
	if !u.Run("validate") {
		return e.report(u.Diagnostics)
	}
	b, found := driver.OnlyGraph(u)
	if b == nil {
		return e.report(append(u.Diagnostics, found...))
	}
	scenario, err := ragrun.NewScenario(b, pairs)
	if err != nil {
		return e.usage("%v", err)
	}
	graph, found := ragrun.Build(b, scenario)
	if status := e.report(append(u.Diagnostics, found...)); status != exitOK {
		return status
	}
	path, err := graph.Run(e.ctx)
	if errors.Is(err, ragrun.ErrTooManySteps) {
		err = ragrun.ErrTooManySteps // the node at which it gave up says nothing
	}
	if err != nil {
		fmt.Fprintf(e.stderr, "simulation error: %v\n", err)
		return exitFindings
	}

	if e.format == "dot" {
		return e.print(svg.DOT(ragTrace(b, scenario.Visits), backends.Options{}), nil)
	}
	distinct := len(slices.Compact(slices.Sorted(slices.Values(path))))
	printRagEvents(e, b, scenario.Visits, distinct)
	if !e.json() {
		fmt.Fprintf(e.stderr, "simulation complete: success (%d nodes visited)\npath: %s\n", distinct, strings.Join(path, " → "))
		if slices.ContainsFunc(scenario.Visits, func(v ragrun.Visit) bool { return len(v.Node.Sends) > 0 }) {
			fmt.Fprintln(e.stderr, "note: a run follows only the routing; the nodes of `sends` are for the host to start")
		}
	}
	return exitOK
}

func ragTrace(b *ir.Blueprint, visits []ragrun.Visit) *ir.Diagram {
	var trace ir.DiagramTrace
	for _, visit := range visits {
		trace.Steps = append(trace.Steps, ir.DiagramStep{Node: visit.Node.Name.Text, Outcome: visit.Label})
	}
	trace.Steps = append(trace.Steps, ir.DiagramStep{Node: ir.End})
	d := ir.BlueprintDiagram([]*ir.Blueprint{b})
	if !slices.ContainsFunc(d.Nodes, func(box *ir.DiagramNode) bool { return box.ID == ir.End }) {
		trace.Steps = trace.Steps[:len(visits)]
	}
	d.Traces = []ir.DiagramTrace{trace}
	return d
}

// ragEvent has the keys of every event that a .rag run emits, in their order.
type ragEvent struct {
	Event        string `json:"event"`
	RunID        string `json:"run_id,omitempty"`
	Workflow     string `json:"workflow,omitempty"`
	Node         string `json:"node,omitempty"`
	Kind         string `json:"kind,omitempty"`
	Model        string `json:"model,omitempty"`
	Prompt       string `json:"prompt,omitempty"`
	Key          string `json:"key,omitempty"`
	Value        string `json:"value,omitempty"`
	From         string `json:"from,omitempty"`
	To           string `json:"to,omitempty"`
	Label        string `json:"label,omitempty"`
	Status       string `json:"status,omitempty"`
	DurationMS   *int   `json:"duration_ms,omitempty"`
	NodesVisited int    `json:"nodes_visited,omitempty"`
	Timestamp    string `json:"timestamp"`
}

func printRagEvents(e *env, b *ir.Blueprint, visits []ragrun.Visit, distinct int) {
	encoder := json.NewEncoder(e.stdout)
	emit := func(event ragEvent) {
		event.Timestamp = time.Now().UTC().Format(time.RFC3339Nano)
		_ = encoder.Encode(event) // Run notices a failure
	}
	emit(ragEvent{Event: "pipeline_start", RunID: "sim-0001", Workflow: b.ID.Text})
	for i, visit := range visits {
		node, name := visit.Node, visit.Node.Name.Text
		emit(ragEvent{Event: "node_enter", Node: name, Kind: node.Kind.Text, Model: node.Model.String(), Prompt: node.Prompt.String()})
		if visit.Label != "" {
			emit(ragEvent{Event: "context_update", Key: "route", Value: visit.Label})
		}
		emit(ragEvent{Event: "node_exit", Node: name, Status: "success", DurationMS: new(0)})
		if i+1 < len(visits) {
			emit(ragEvent{Event: "edge_traverse", From: name, To: visits[i+1].Node.Name.Text, Label: visit.Label})
		}
	}
	emit(ragEvent{Event: "pipeline_end", Status: "success", NodesVisited: distinct})
}
