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

// Compile returns a loaded workflow as a pipeline that Graphviz draws, and that
// dipgen reads back with nothing lost but comments. It is for no runtime.
func Compile(workflow *ir.Workflow) ([]byte, error) {
	return compile(dipform.Inlined(workflow), "", "")
}

// CompileFor is Compile for a runtime whose row has spelt an inlined workflow, so
// that its Attributes are those that the runtime needs beyond the usual ones.
func CompileFor(target string, workflow *ir.Workflow, comment string) ([]byte, error) {
	return compile(workflow.Clone(), target, comment)
}

func compile(workflow *ir.Workflow, target, comment string) ([]byte, error) {
	w := writer{forRuntime: target != ""}
	statement := func(subject string, list attributes, spelt ir.Attributes) {
		if w.forRuntime {
			list = list.forRuntime(spelt)
		}
		w.fitted(subject, list)
	}
	w.WriteString(preamble(comment) + "digraph " + dotform.ID(workflow.Name) + " {\n")
	statement("graph", graphAttributes(workflow, target), workflow.Attributes)
	w.WriteByte('\n')
	for _, node := range workflow.Nodes {
		statement(dotform.ID(node.ID), nodeAttributes(workflow, node), node.Attributes)
	}
	w.WriteByte('\n')
	for _, edge := range workflow.Edges {
		var list attributes
		list.addFields(ir.EdgeFields(), edge)
		list.addKept(edge.Extra)
		statement(edgeSubject(edge.From, edge.To), list, edge.Attributes)
	}
	if !w.forRuntime {
		w.fanEdges(workflow)
	}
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

func graphAttributes(w *ir.Workflow, target string) (list attributes) {
	list.add(dotform.Version, strconv.Itoa(max(w.Version, 1)))
	list.addSet(dotform.Target, target)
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
		if target == "" && dotform.IsVariable(name) { // a runtime would fill it into $NAME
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
			list.addSet(dotform.Attribute(field), text)
			if !exact {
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
