package diff

import (
	"slices"
	"strings"

	"dipgen/ir"
	"dipgen/ir/diagram"
	"dipgen/passes/compare"
)

// Picture marks in now what was added or changed since old, and puts back what
// was removed. It takes both diagrams for its own. edits tells which nodes were
// renamed, and whose child changed; it may be empty.
func Picture(old, now *diagram.Diagram, edits *Report) *diagram.Diagram {
	renames := edits.Renames
	for _, edge := range old.Edges {
		edge.From, edge.To = renames.ID(edge.From), renames.ID(edge.To)
	}
	partners, added := match(old.Nodes, now.Nodes, func(node *diagram.Node) string { return renames.ID(node.ID) })
	childChanged := map[string]bool{}
	for _, id := range edits.ChangedCalls {
		childChanged[id] = true
	}
	for _, node := range added {
		node.Marks |= diagram.MarkAdded
	}
	for i, node := range old.Nodes {
		partner := partners[i]
		if partner == nil {
			node.Marks, node.Cluster = node.Marks&^(diagram.MarkStart|diagram.MarkExit)|diagram.MarkRemoved, ""
			now.Nodes = append(now.Nodes, node)
			continue
		}
		changed := changedDetails(node.Details, partner.Details, renames)
		if node.ID != partner.ID {
			changed = slices.Insert(changed, 0, "was "+node.ID)
		}
		if childChanged[partner.ID] {
			changed = append(changed, "its child")
		}
		if len(changed) > 0 || node.Kind != partner.Kind || node.Marks != partner.Marks {
			partner.Marks, partner.Note = partner.Marks|diagram.MarkChanged, strings.Join(changed, ", ")
		}
	}

	type look struct {
		from, to, label, tooltip string
		marks                    diagram.Marks
	}
	same, others := match(old.Edges, now.Edges, func(e *diagram.Edge) look {
		return look{e.From, e.To, renames.InWords(e.Label), renames.InWords(e.Tooltip), e.Marks}
	})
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
	if changed := changedDetails(old.Details, now.Details, renames); len(changed) > 0 {
		now.Caption = "Also changed: " + strings.Join(changed, ", ")
	}
	return now
}

func changedDetails(old, now []ir.Detail, renames Renames) []string {
	settings := func(details []ir.Detail) (list []compare.Setting) {
		for _, detail := range details {
			list = append(list, compare.Setting{Path: detail.Name, Value: detail.Value})
		}
		return list
	}
	var names []string
	for _, difference := range slices.DeleteFunc(compare.Settings(settings(old), settings(now)), renames.explain) {
		names = append(names, difference.Path)
	}
	return slices.Compact(names)
}
