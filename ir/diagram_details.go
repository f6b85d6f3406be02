package ir

import (
	"maps"
	"slices"
	"strings"
)

func headerDetails(w *Workflow) []DiagramDetail {
	details := fieldDetails("", HeaderFields(), w, w.Version)
	details = append(details, fieldDetails("", DefaultsFields(), &w.Defaults, w.Version)...)
	for _, input := range w.Inputs {
		details = append(details, fieldDetails("inputs."+input.Name+".", InputFields(), input, w.Version)...)
	}
	return append(details, mapDetails("vars.", w.Vars)...)
}

func nodeDetails(node *Node, version int) []DiagramDetail {
	details := fieldDetails("", NodeFields(node.Kind()), node, version)
	if parallel, ok := node.Config.(*ParallelConfig); ok {
		for _, branch := range parallel.Branches {
			details = append(details, fieldDetails(branch.Target+".", BranchFields()[1:], branch, version)...)
		}
	}
	return details
}

func fieldDetails(prefix string, fields Fields, owner any, version int) []DiagramDetail {
	var details []DiagramDetail
	for _, field := range fields {
		if !field.IsSet(owner) {
			continue
		}
		name := prefix + field.Key(version)
		if values, ok := field.Pointer(owner).(*map[string]string); ok {
			details = append(details, mapDetails(name+".", *values)...)
			continue
		}
		text := field.Text(owner)
		details = append(details, DiagramDetail{Name: name, Value: text, Block: field.Type == BlockField || strings.Contains(text, "\n")})
	}
	return details
}

func mapDetails(prefix string, values map[string]string) []DiagramDetail {
	var details []DiagramDetail
	for _, key := range slices.Sorted(maps.Keys(values)) {
		details = append(details, DiagramDetail{Name: prefix + key, Value: values[key]})
	}
	return details
}
