package dot

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"dipgen/ir"
	"dipgen/ir/dipform"
	"dipgen/ir/dotform"
)

// Compile returns a loaded workflow as a pipeline that Graphviz draws, an
// Attractor runtime runs, and dipgen reads back with nothing lost but comments.
func Compile(workflow *ir.Workflow) ([]byte, error) {
	workflow = dipform.Inlined(workflow)
	var w writer
	w.WriteString(dotform.Banner + "\ndigraph " + dotform.ID(workflow.Name) + " {\n")
	w.fitted("graph", graphAttributes(workflow))
	w.WriteByte('\n')
	for _, node := range workflow.Nodes {
		w.fitted(dotform.ID(node.ID), nodeAttributes(workflow, node))
	}
	w.WriteByte('\n')
	for _, edge := range workflow.Edges {
		var list attributes
		list.addFields(ir.EdgeFields(), edge)
		list.addKept(edge.Extra)
		w.fitted(edgeSubject(edge.From, edge.To), list)
	}
	w.fanEdges(workflow)
	return w.finish()
}

// fitted writes a long statement an attribute a line, so that it diffs well.
func (w *writer) fitted(subject string, list attributes) {
	const width = 110
	length := len(subject)
	for _, a := range list {
		length += len(a.name) + len(`="", `) + len(a.value)
	}
	w.statement(subject, list, length <= width)
}

func graphAttributes(w *ir.Workflow) attributes {
	list := attributes{{dotform.Version, strconv.Itoa(max(w.Version, 1))}}
	// A start or an exit is named here only if no shape can show it.
	header := *w
	declares := func(id string) bool {
		return slices.ContainsFunc(w.Nodes, func(node *ir.Node) bool { return node.ID == id })
	}
	if declares(w.Start) {
		header.Start = ""
	}
	if declares(w.Exit) && w.Exit != w.Start {
		header.Exit = ""
	}
	list.addFields(ir.HeaderFields(), &header)
	list.addFields(ir.DefaultsFields(), &w.Defaults)
	list.addSet(dotform.Else, w.Else)
	list.addInputs(w.Inputs)
	list.addStylesheet(w.Stylesheet)
	clashing := map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(w.Vars)) {
		if dotform.IsVariable(name) {
			list.add(name, w.Vars[name])
		} else {
			clashing[name] = w.Vars[name]
		}
	}
	list.addSet(dotform.Vars, dotform.Pairs(clashing))
	list.addKept(w.Extra)
	return list
}

func (list *attributes) addInputs(inputs []*ir.Input) {
	records := make([]string, len(inputs))
	for i, input := range inputs {
		records[i] = dotform.Entry("name", input.Name) + ";" + dotform.Record(ir.InputFields(), input)
	}
	list.addSet(dotform.Inputs, strings.Join(records, ","))
}

func (list *attributes) addStylesheet(rules []ir.StyleRule) {
	text, exact := dotform.StylesheetText(rules)
	list.addSet(dotform.Stylesheet, text)
	if !exact {
		kept := make([]dotform.ExactRule, len(rules))
		for i, rule := range rules {
			kept[i] = dotform.ExactRule{Selector: rule.Selector.String(), Properties: rule.Properties}
		}
		list.add(dotform.Exact("stylesheet"), asJSON(kept))
	}
}

// nodeAttributes may change node, which is Compile's own copy.
func nodeAttributes(w *ir.Workflow, node *ir.Node) attributes {
	form, drawn := dotform.FormOf(node.Kind()), shape(w, node)
	var list attributes
	if drawn != form.Shape || !keeps(node, "shape") {
		list.add("shape", drawn)
	}
	// A start or an exit with no type does nothing, as does an agent there with no prompt.
	if agent, isAgent := node.Config.(*ir.AgentConfig); drawn != form.Shape && (!isAgent || agent.Prompt != "") {
		if form.Type == "" || keeps(node, "type") {
			list.add(dotform.Kind, string(form.Kind))
		} else {
			list.add("type", form.Type)
		}
	}
	switch config := node.Config.(type) {
	case *ir.ParallelConfig:
		list.addSet("label", node.Label)
		if limit := config.Params[dotform.Concurrency]; limit != "" {
			list.add(dotform.MaxParallel, limit)
			delete(config.Params, dotform.Concurrency)
		}
		list.addSet(dotform.Branches, branchesText(config))
		if len(config.Targets) == 0 {
			list.add("targets", "") // or the edges would be taken for its list
		}
	case *ir.FanInConfig:
		list.addSet("label", node.Label)
		if len(config.Sources) == 0 {
			list.add("sources", "")
		}
	}
	list.addFields(ir.NodeFields(node.Kind()), node)
	list.addKept(node.Extra)
	return list
}

func keeps(node *ir.Node, name string) bool {
	return slices.ContainsFunc(node.Extra, func(kept ir.Attribute) bool { return kept.Name == name })
}

func (list *attributes) addFields(fields ir.Fields, owner any) {
	for _, field := range fields {
		if !field.IsSet(owner) {
			continue
		}
		if edge, ok := owner.(*ir.Edge); ok && field.Type == ir.ConditionField {
			text, exact := dotform.ConditionText(edge.Condition)
			if list.addSet(dotform.Attribute(field), text); !exact {
				list.add(dotform.Exact(field.Name), edge.Condition.Raw)
			}
			continue
		}
		text := dotform.Text(field, owner)
		list.add(dotform.Attribute(field), text)
		if items, ok := field.Pointer(owner).(*[]string); ok && !slices.Equal(dotform.List(text), *items) {
			list.add(dotform.Exact(field.Name), asJSON(*items))
		}
	}
}

// addKept adds the attributes that came from DOT and that no field stands for.
func (list *attributes) addKept(kept []ir.Attribute) {
	if len(kept) == 0 {
		return
	}
	written := map[string]bool{}
	for _, a := range *list {
		written[a.name] = true
	}
	for _, a := range kept {
		if !written[a.Name] {
			list.add(a.Name, a.Value)
		}
	}
}

func asJSON(value any) string {
	text, _ := json.Marshal(value) // strings, lists and maps of them always encode
	return string(text)
}
