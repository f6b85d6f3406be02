package ragdiff

import (
	"slices"

	"dipgen/ir"
)

// Diagram returns the picture of after, with what before had and it lacks, and
// with each difference marked.
func Diagram(before, after []*ir.Blueprint) *ir.Diagram {
	old, d := ir.BlueprintDiagram(before), ir.BlueprintDiagram(after)

	boxID := func(box *ir.DiagramNode) string { return box.ID }
	d.Nodes = merge(old.Nodes, d.Nodes, boxID, func(box *ir.DiagramNode) *ir.DiagramMarks { return &box.Marks })
	match(old.Nodes, d.Nodes, boxID, func(was, now *ir.DiagramNode) {
		if !slices.Equal(was.Details, now.Details) || was.Marks.Has(ir.MarkStart) != now.Marks.Has(ir.MarkStart) {
			now.Marks |= ir.MarkChanged
		}
	})
	d.Edges = merge(old.Edges, d.Edges,
		func(arrow *ir.DiagramEdge) [3]string { return [3]string{arrow.From, arrow.To, arrow.Label} },
		func(arrow *ir.DiagramEdge) *ir.DiagramMarks { return &arrow.Marks })
	_, gone := match(old.Clusters, d.Clusters, func(c ir.DiagramCluster) ir.DiagramCluster { return c }, func(_, _ ir.DiagramCluster) {})
	d.Clusters = append(d.Clusters, gone...)
	return d
}

// merge returns after and then what only before has, marked as added or removed.
func merge[T any, K comparable](before, after []T, key func(T) K, marks func(T) *ir.DiagramMarks) []T {
	inBefore, inAfter := map[K]bool{}, map[K]bool{}
	for _, item := range before {
		inBefore[key(item)] = true
	}
	for _, item := range after {
		if inAfter[key(item)] = true; !inBefore[key(item)] {
			*marks(item) |= ir.MarkAdded
		}
	}
	for _, item := range before {
		if !inAfter[key(item)] {
			*marks(item) |= ir.MarkRemoved
			after = append(after, item)
		}
	}
	return after
}
