package diff

import (
	"slices"
	"strings"

	"dipgen/ir"
	"dipgen/ir/diagram"
	"dipgen/passes/compare"
)

// Picture marks in now what was added or changed since old, and puts back what
// was removed. It takes both diagrams for its own. changedCalls are the nodes
// whose child changed.
func Picture(old, now *diagram.Diagram, changedCalls ...string) *diagram.Diagram {
	partners, added := match(old.Nodes, now.Nodes, func(node *diagram.Node) string { return node.ID })
	for _, node := range added {
		node.Marks |= diagram.MarkAdded
	}
	for i, node := range old.Nodes {
		if partner := partners[i]; partner == nil {
			node.Marks, node.Cluster = node.Marks&^(diagram.MarkStart|diagram.MarkExit)|diagram.MarkRemoved, ""
			now.Nodes = append(now.Nodes, node)
		} else if changed := changedDetails(node.Details, partner.Details); changed != "" || node.Kind != partner.Kind || node.Marks != partner.Marks {
			partner.Marks, partner.Note = partner.Marks|diagram.MarkChanged, changed
		} else if slices.Contains(changedCalls, node.ID) {
			partner.Marks, partner.Note = partner.Marks|diagram.MarkChanged, "its child"
		}
	}

	type look struct {
		from, to, label, tooltip string
		marks                    diagram.Marks
	}
	same, others := match(old.Edges, now.Edges, func(e *diagram.Edge) look { return look{e.From, e.To, e.Label, e.Tooltip, e.Marks} })
	var gone []*diagram.Edge
	for i, edge := range old.Edges {
		if same[i] == nil {
			gone = append(gone, edge)
		}
	}
	successors, fresh := match(gone, others, func(e *diagram.Edge) [2]string { return [2]string{e.From, e.To} })
	for _, edge := range fresh {
		edge.Marks |= diagram.MarkAdded
	}
	for i, edge := range gone {
		if successors[i] != nil {
			successors[i].Marks |= diagram.MarkChanged
		} else {
			edge.Marks |= diagram.MarkRemoved
			now.Edges = append(now.Edges, edge)
		}
	}
	if changed := changedDetails(old.Details, now.Details); changed != "" {
		now.Caption = "Also changed: " + changed
	}
	return now
}

func changedDetails(old, now []ir.Detail) string {
	settings := func(details []ir.Detail) (list []compare.Setting) {
		for _, detail := range details {
			list = append(list, compare.Setting{Path: detail.Name, Value: detail.Value})
		}
		return list
	}
	var names []string
	for _, difference := range compare.Settings(settings(old), settings(now)) {
		names = append(names, difference.Path)
	}
	return strings.Join(slices.Compact(names), ", ")
}
