package simulate

import (
	"cmp"

	"dipgen/ir"
)

// Event is one line of a simulation's output. Each kind of event sets a few
// of the fields, which stand in the order in which Dippin writes them.
type Event struct {
	Event        string   `json:"event"`
	RunID        string   `json:"run_id,omitempty"`
	Workflow     *string  `json:"workflow,omitempty"`
	Runtime      string   `json:"runtime,omitempty"`
	Node         string   `json:"node,omitempty"`
	Kind         string   `json:"kind,omitempty"`
	Model        string   `json:"model,omitempty"`
	Provider     string   `json:"provider,omitempty"`
	Prompt       string   `json:"prompt,omitempty"`
	Command      string   `json:"command,omitempty"`
	Mode         string   `json:"mode,omitempty"`
	Fidelity     string   `json:"fidelity,omitempty"`
	From         string   `json:"from,omitempty"`
	To           string   `json:"to,omitempty"`
	Condition    string   `json:"condition,omitempty"`
	Label        string   `json:"label,omitempty"`
	Restart      bool     `json:"restart,omitempty"`
	Via          string   `json:"via,omitempty"` // under a runtime's rules, what made a move that follows no edge
	Targets      []string `json:"targets,omitempty"`
	Sources      []string `json:"sources,omitempty"`
	Key          string   `json:"key,omitempty"`
	Value        *string  `json:"value,omitempty"`
	Status       string   `json:"status,omitempty"`
	Reason       string   `json:"reason,omitempty"` // under a runtime's rules, why the run failed
	Error        string   `json:"error,omitempty"`  // what went wrong, if that was a crash
	DurationMS   *int     `json:"duration_ms,omitempty"`
	NodesVisited *int     `json:"nodes_visited,omitempty"`
	Timestamp    string   `json:"timestamp"` // set when the event is written
}

// How a simulated run ends.
const (
	Success = "success"
	DeadEnd = "dead_end"
)

// Result is one run. It is built by calling its methods in the run's order.
type Result struct {
	Status string
	Path   []string // each node entered
	Events []Event
	// Ending says why a run by a real runtime failed, or never ends.
	Ending string

	moves []made
}

// Start begins a run.
func Start(runID, workflow string) *Result {
	return &Result{Events: []Event{{Event: "pipeline_start", RunID: runID, Workflow: &workflow}}}
}

// Enter records the start of a node of w.
func (r *Result) Enter(w *ir.Workflow, node *ir.Node) {
	event := Event{Event: "node_enter", Node: node.ID, Kind: string(node.Kind()), Label: node.Label}
	switch config := node.Config.(type) {
	case *ir.AgentConfig:
		event.Model, event.Provider = cmp.Or(config.Model, w.Defaults.Model), cmp.Or(config.Provider, w.Defaults.Provider)
		event.Fidelity, event.Prompt = cmp.Or(config.Fidelity, w.Defaults.Fidelity), config.Prompt
	case *ir.ToolConfig:
		event.Command = config.Command
	case *ir.HumanConfig:
		event.Mode, event.Prompt = config.Mode, config.Prompt
	case *ir.SubgraphConfig:
		event.Label = "subgraph:" + config.Ref
	}
	r.Path, r.Events = append(r.Path, node.ID), append(r.Events, event)
}

// Update records that a context key was set.
func (r *Result) Update(key, value string) {
	r.Events = append(r.Events, Event{Event: "context_update", Key: key, Value: &value})
}

// Exit records the end of a node.
func (r *Result) Exit(id, status string) {
	r.Events = append(r.Events, Event{Event: "node_exit", Node: id, Status: status, DurationMS: new(0)})
}

// Traverse records a move. edge is nil where no written edge stands for it.
func (r *Result) Traverse(from, to string, edge *ir.Edge) {
	event := Event{Event: "edge_traverse", From: from, To: to}
	if edge != nil {
		event.Label, event.Restart = edge.Label, edge.Restart
		if edge.Condition != nil {
			event.Condition = edge.Condition.Raw
		}
	}
	r.Events = append(r.Events, event)
}

// End finishes the run.
func (r *Result) End(status string) {
	r.Status = status
	r.Events = append(r.Events, Event{Event: "pipeline_end", Status: status, NodesVisited: new(r.Visited())})
}

// Visited returns the number of distinct nodes on the path.
func (r *Result) Visited() int {
	distinct := map[string]bool{}
	for _, id := range r.Path {
		distinct[id] = true
	}
	return len(distinct)
}
