package diff

import (
	"dipgen/passes/cost"
	"dipgen/passes/resolve"
)

// Trees is Workflows for two workflows and all their children. A change in the
// child of node S is named as that of a node, edge or field S/NAME.
func Trees(old, now *resolve.Workflow, oldCost, newCost *cost.Report) *Report {
	r := Workflows(old.Graph, now.Graph, oldCost, newCost)
	walk := &childWalk{report: r, changedUnder: map[[2]*resolve.Workflow]string{}}
	r.ChangedCalls = walk.children(old, now, "")
	return r
}

type childWalk struct {
	report *Report
	// changedUnder has each pair of children that has been compared: the call
	// under which its changes are listed, or "" if it has none.
	changedUnder map[[2]*resolve.Workflow]string
}

// children returns the nodes of now whose child differs from the one in old.
func (w *childWalk) children(old, now *resolve.Workflow, prefix string) (changed []string) {
	for _, call := range now.Calls {
		if before := old.Call(old.Graph.Lookup(call.Node.ID)); before != nil && w.differs(before, call, prefix+call.Node.ID) {
			changed = append(changed, call.Node.ID)
		}
	}
	return changed
}

func (w *childWalk) differs(old, now *resolve.Call, name string) bool {
	note := func(before, after string) {
		w.report.NodesModified = append(w.report.NodesModified, NodeChange{name + "/", []Change{{Field: "child", Old: before, New: after}}})
	}
	pair := [2]*resolve.Workflow{old.Child, now.Child}
	under, compared := w.changedUnder[pair]
	switch {
	case old.Child == nil && now.Child == nil:
		return false
	case old.Child == nil:
		note("unreadable", now.Ref)
		return true
	case now.Child == nil:
		note(old.Ref, "unreadable")
		return true
	case compared && under != "":
		note(old.Ref, "changed as under "+under)
	case !compared:
		own := w.report.absorb(Workflows(old.Child.Graph, now.Child.Graph, &cost.Report{}, &cost.Report{}), name+"/")
		if below := w.children(old.Child, now.Child, name+"/"); own || below != nil {
			under = name
		}
		w.changedUnder[pair] = under
	}
	return under != ""
}

// absorb adds a child's changes under a prefix, and reports whether it has any.
func (r *Report) absorb(child *Report, prefix string) (changed bool) {
	edge := func(e Edge) Edge { return Edge{prefix + e.From, prefix + e.To, e.Condition} }
	id := func(id string) string { return prefix + id }
	appendEach(&r.NodesAdded, child.NodesAdded, id, &changed)
	appendEach(&r.NodesRemoved, child.NodesRemoved, id, &changed)
	appendEach(&r.NodesModified, child.NodesModified, func(n NodeChange) NodeChange { return NodeChange{id(n.NodeID), n.Changes} }, &changed)
	appendEach(&r.EdgesAdded, child.EdgesAdded, edge, &changed)
	appendEach(&r.EdgesRemoved, child.EdgesRemoved, edge, &changed)
	appendEach(&r.EdgesModified, child.EdgesModified, func(e EdgeChange) EdgeChange { return EdgeChange{edge(e.Edge), e.Changes} }, &changed)
	appendEach(&r.WorkflowChanges, child.WorkflowChanges, func(c Change) Change { c.Field = id(c.Field); return c }, &changed)
	return changed
}

func appendEach[T any](list *[]T, items []T, rename func(T) T, added *bool) {
	for _, item := range items {
		*list, *added = append(*list, rename(item)), true
	}
}
