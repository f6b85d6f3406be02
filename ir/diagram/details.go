package diagram

import (
	"maps"
	"slices"
	"strings"

	"dipgen/ir"
)

func headerDetails(w *ir.Workflow) []ir.Detail {
	details := fieldDetails("", ir.HeaderFields(), w, w.Version)
	details = append(details, fieldDetails("", ir.DefaultsFields(), &w.Defaults, w.Version)...)
	for _, input := range w.Inputs {
		details = append(details, fieldDetails("inputs."+input.Name+".", ir.InputFields(), input, w.Version)...)
	}
	return append(details, mapDetails("vars.", w.Vars)...)
}

func nodeDetails(node *ir.Node, version int) []ir.Detail {
	details := fieldDetails("", ir.NodeFields(node.Kind()), node, version)
	if parallel, ok := node.Config.(*ir.ParallelConfig); ok {
		for _, branch := range parallel.Branches {
			details = append(details, fieldDetails(branch.Target+".", ir.BranchFields()[1:], branch, version)...)
		}
	}
	return details
}

func fieldDetails(prefix string, fields ir.Fields, owner any, version int) []ir.Detail {
	var details []ir.Detail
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
		details = append(details, ir.Detail{Name: name, Value: text, Block: field.Type == ir.BlockField || strings.Contains(text, "\n")})
	}
	return details
}

func mapDetails(prefix string, values map[string]string) []ir.Detail {
	var details []ir.Detail
	for _, key := range slices.Sorted(maps.Keys(values)) {
		details = append(details, ir.Detail{Name: prefix + key, Value: values[key]})
	}
	return details
}
