// Package coverage finds tool outputs that no edge tests, and nodes from which
// no run finishes. It is the compiler's inside, not an API.
package coverage

import (
	"slices"

	"dipgen/ir"
)

// The statuses of a tool.
const (
	NoConditions = "no_conditions"
	Unknown      = "unknown"
	Covered      = "covered"
	Partial      = "partial"
)

// Report is the coverage of one workflow.
type Report struct {
	Nodes        map[string]*Tool `json:"nodes"`
	Reachability struct {
		Total       int      `json:"total_nodes"`
		Reachable   int      `json:"reachable_nodes"`
		Unreachable []string `json:"unreachable_nodes,omitempty"`
	} `json:"reachability"`
	Termination struct {
		AllTerminate bool `json:"all_paths_terminate"`
		// Sinks can be reached, and have no path to the exit.
		Sinks []string `json:"sink_nodes,omitempty"`
	} `json:"termination"`
}

// Tool compares what a tool prints with what its edges test.
type Tool struct {
	NodeID      string   `json:"node_id"`
	Status      string   `json:"status"`
	Declared    []string `json:"declared_outputs,omitempty"`
	Extracted   []string `json:"extracted_outputs,omitempty"`
	Conditions  []string `json:"edge_conditions"`
	Missing     []string `json:"missing_edges,omitempty"`
	HasFallback bool     `json:"has_fallback"`
}

// Analyse accepts any workflow, valid or not.
func Analyse(graph *ir.Graph) *Report {
	w := graph.Workflow
	report := &Report{Nodes: map[string]*Tool{}}
	reachable := graph.Reach(ir.AllRoutes, graph.Vertex(w.Start))
	finishing := graph.ReachBack(ir.AllRoutes, graph.Vertex(w.Exit))
	for v, node := range w.Nodes {
		if graph.Vertex(node.ID) != v {
			continue // a repeated ID, which validation reports
		}
		if config, ok := node.Config.(*ir.ToolConfig); ok {
			report.Nodes[node.ID] = judge(node.ID, config, graph.Out(v))
		}
		report.Reachability.Total++
		if !reachable[v] {
			report.Reachability.Unreachable = append(report.Reachability.Unreachable, node.ID)
			continue
		}
		report.Reachability.Reachable++
		if !finishing[v] {
			report.Termination.Sinks = append(report.Termination.Sinks, node.ID)
		}
	}
	slices.Sort(report.Reachability.Unreachable)
	slices.Sort(report.Termination.Sinks)
	report.Termination.AllTerminate = report.Termination.Sinks == nil
	return report
}

// PartialTools counts the tools that print something that no edge takes.
func (r *Report) PartialTools() int {
	count := 0
	for _, tool := range r.Nodes {
		if tool.Status == Partial {
			count++
		}
	}
	return count
}

func judge(id string, config *ir.ToolConfig, out []ir.Arc) *Tool {
	tool := &Tool{NodeID: id, Declared: config.Outputs}
	outputs := config.Outputs
	if outputs == nil {
		tool.Extracted = printedLiterals(config.Command)
		outputs = tool.Extracted
	}
	tested := map[string]bool{}
	prefixes, lengths := map[string]bool{}, map[int]bool{} // of the startswith guards
	for _, arc := range out {
		tool.HasFallback = tool.HasFallback || arc.Guard() == nil
		for comparison := range arc.Guard().Comparisons() {
			tool.Conditions, tested[comparison.Value] = append(tool.Conditions, comparison.Value), true
			if comparison.Op == "startswith" {
				prefixes[comparison.Value], lengths[len(comparison.Value)] = true, true
			}
		}
	}
	for _, output := range outputs {
		covered := tested[output]
		for length := range lengths {
			covered = covered || length <= len(output) && prefixes[output[:length]]
		}
		if !covered {
			tool.Missing = append(tool.Missing, output)
		}
	}
	switch {
	case tool.Conditions == nil:
		tool.Status = NoConditions
	case outputs == nil:
		tool.Status = Unknown
	case tool.Missing == nil || tool.HasFallback:
		tool.Status = Covered
	default:
		tool.Status = Partial
	}
	return tool
}
