package dot

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"dipgen/internal/form/fieldform"
	"dipgen/internal/form/limit"
	"dipgen/ir"
	"dipgen/ir/dotform"
)

// ExportOptions choose what Export shows.
type ExportOptions struct {
	Rankdir string // TB if empty
	Prompts bool   // also write prompts, commands and models
	// Path lists the nodes that a run visited, in order. They are numbered and filled.
	Path []string
}

// The layout is Dippin's, and so is the choice of fields. Scripts rely on both.
// With prompts the output can be run, so it also keeps every limit.
var (
	exportedDefaults = []string{"tool_commands_allow", "tool_denylist_add", "on_failure", "max_total_tokens", "max_cost_cents", "max_wall_time", "stall_timeout"}
	exportedFields   = []string{
		"backend", "working_dir", "tool_access", "writable_paths", "writable_paths_mode", "last_response_truncate",
		"mode", "default", "timeout", "timeout_action", "marker_grep", "route_required", "output_limit", "outputs",
		"targets", "sources", "ref", "subgraph_ref", "poll_interval", "max_cycles", "stop_condition", "steer_condition", "steer_context",
	}
	promptFields = []string{"prompt", "command", "model", "provider"}
)

// Export returns a loaded workflow as `dippin export-dot` lays it out. Unlike
// Compile, it leaves out much.
func Export(workflow *ir.Workflow, options ExportOptions) ([]byte, error) {
	var w writer
	fmt.Fprintf(&w, "digraph %s {\n", dotform.ID(cmp.Or(workflow.Name, "workflow")))
	w.WriteString("  node [fontname=\"Helvetica\"];\n  edge [fontname=\"Helvetica\"];\n")
	w.WriteString("  graph [rankdir=" + dotform.ID(cmp.Or(options.Rankdir, "TB")))
	for _, a := range exportedGraph(workflow, options.Prompts) {
		w.WriteString(", " + dotform.ID(a.name) + "=" + dotform.Quote(a.value))
	}
	w.WriteString("];\n")
	steps := map[string][]string{}
	for i, id := range options.Path {
		steps[id] = append(steps[id], strconv.Itoa(i+1))
	}
	for _, node := range workflow.Nodes {
		w.sorted(dotform.ID(node.ID), exportedNode(workflow, node, options.Prompts, steps[node.ID]))
	}
	w.WriteByte('\n')
	for _, edge := range workflow.Edges {
		w.sorted(edgeSubject(edge.From, edge.To), exportedEdge(edge))
	}
	w.fanEdges(workflow)
	return w.finish()
}

func (w *writer) sorted(subject string, list attributes) {
	slices.SortFunc(list, func(a, b attribute) int { return strings.Compare(a.name, b.name) })
	w.statement(subject, list, true)
}

// addLimits keeps another runtime's limits, and the causes of refusals, so that an
// export is no way around them.
func (list *attributes) addLimits(kept []ir.Attribute) {
	for _, a := range kept {
		if dotform.LimitsTools(a.Name) || a.Name == dotform.Refused {
			list.add(a.Name, a.Value)
		}
	}
}

func exportedGraph(w *ir.Workflow, prompts bool) (list attributes) {
	if prompts && w.Defaults.MaxRestarts > 0 {
		list.add("max_restarts", strconv.Itoa(w.Defaults.MaxRestarts))
	}
	for _, name := range exportedDefaults {
		list.addSet(name, ir.DefaultsFields().Lookup(name).Text(&w.Defaults))
	}
	for _, name := range slices.Sorted(maps.Keys(w.Vars)) {
		if dotform.IsVariable(name) {
			list.add(name, w.Vars[name])
		}
	}
	list.addLimits(w.Extra)
	if slices.ContainsFunc(w.Stylesheet, func(rule ir.StyleRule) bool {
		return slices.ContainsFunc(slices.Collect(maps.Keys(rule.Properties)), dotform.LimitsTools)
	}) {
		list.addStylesheet(w.Stylesheet)
	}
	return list
}

func exportedNode(w *ir.Workflow, node *ir.Node, prompts bool, steps []string) attributes {
	label := cmp.Or(node.Label, node.ID)
	list := attributes{{name: "shape", value: shape(w, node)}}
	if len(steps) > 0 {
		label = "[" + strings.Join(steps, ",") + "] " + label
		list.add("style", "bold,filled")
		list.add("fillcolor", "#e0f0ff")
	}
	list.add("label", label)
	for _, field := range ir.NodeFields(node.Kind()) {
		if slices.Contains(exportedFields, field.Name) || prompts && (slices.Contains(promptFields, field.Name) || limit.Is(field.Name)) {
			name := field.Name
			if !slices.Contains(fieldform.Of(field).DOT, name) {
				name = dotform.Attribute(field)
			}
			list.addSet(name, dotform.Text(field, node))
		}
	}
	if parallel, ok := node.Config.(*ir.ParallelConfig); ok {
		list.addSet(dotform.Branches, branchesText(parallel))
	}
	if agent, ok := node.Config.(*ir.AgentConfig); ok && prompts {
		for _, name := range slices.Sorted(maps.Keys(agent.Params)) {
			if limit.Is(name) && ir.NodeFields(ir.Agent).Lookup(name) == nil {
				list.add(name, agent.Params[name])
			}
		}
	}
	list.addLimits(node.Extra)
	return list
}

func exportedEdge(edge *ir.Edge) (list attributes) {
	shown := *edge
	if edge.Condition != nil {
		shown.Condition = &ir.Condition{Raw: withoutNamespace(edge.Condition.Raw)}
		shown.Label = cmp.Or(edge.Label, shown.Condition.Raw)
	}
	for _, field := range ir.EdgeFields() {
		list.addSet(dotform.Attribute(field), field.Text(&shown))
	}
	if edge.Restart {
		list.add("style", "dashed")
	}
	return list
}

// withoutNamespace drops `ctx.` from the variables of a guard, and from no value.
// A guard's tokens are joined by single spaces.
func withoutNamespace(guard string) string {
	words := strings.Split(guard, " ")
	quoted := false
	for i, word := range words {
		startsClause := i == 0 || words[i-1] == "and" || words[i-1] == "or" || words[i-1] == "not"
		if key := strings.TrimPrefix(word, "ctx."); startsClause && !quoted && dotform.Variable(key) == word {
			words[i] = key
		}
		unescaped := strings.ReplaceAll(strings.ReplaceAll(word, `\\`, ""), `\"`, "")
		quoted = quoted != (strings.Count(unescaped, `"`)%2 == 1)
	}
	return strings.Join(words, " ")
}
