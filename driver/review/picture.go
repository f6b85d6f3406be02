package review

import (
	"cmp"
	"slices"
	"strings"

	"dipgen/driver"
	"dipgen/ir/diagram"
	"dipgen/passes/diff"
)

// Picture draws both versions in one diagram, with the new findings and with a
// note on each node that can be skipped or may do more. Both must be readable.
func (r *Review) Picture() *diagram.Diagram {
	drawn := diff.Picture(driver.Diagram(r.Old), driver.Diagram(r.New, r.Gained...), cmp.Or(r.Edits, &diff.Report{}))
	notes := map[string][]string{}
	add := func(id, note string) {
		if caller, _, inChild := strings.Cut(id, "/"); inChild {
			id, note = caller, note+" in its child"
		}
		if !slices.Contains(notes[id], note) {
			notes[id] = append(notes[id], note)
		}
	}
	for _, skip := range r.Skips {
		for _, point := range skip.Without {
			if point.Guard != "" {
				add(point.Node, "no longer decides")
			} else if !point.Removed {
				add(point.Node, "can be skipped")
			}
		}
	}
	for _, wider := range r.WiderAccess {
		add(wider.Node, "wider access")
	}
	for _, node := range drawn.Nodes {
		if own := notes[node.ID]; own != nil {
			if node.Marks.Has(diagram.MarkChanged) && node.Note != "" {
				own = append(own, node.Note)
			}
			node.Note = strings.Join(own, ", ")
			if !node.Marks.Has(diagram.MarkAdded) {
				node.Marks |= diagram.MarkChanged
			}
		}
	}
	if worst := r.worstCase(); worst != "" {
		drawn.Caption = strings.TrimSuffix(worst+". "+drawn.Caption, ". ")
	}
	return drawn
}

func (r *Review) worstCase() string {
	name, change := "Worst case", r.Worst
	if !change.Changed() && change.Uncut != nil {
		name, change = "Worst case without the budget", *change.Uncut
	}
	if !change.Changed() {
		return ""
	}
	return name + ": " + change.Old.String() + " → " + change.New.String()
}
