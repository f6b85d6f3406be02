package diff

import (
	"strings"

	"dipgen/passes/resolve"
)

// Child is two versions of a workflow that a node runs.
type Child struct {
	Caller   string // such as S, or S/T for the child of node T in the child of S
	Old, New *resolve.Workflow
	Renames  Renames
}

// Trees is Workflows for two files and all their children. A change in the
// child of node S is named as that of a node, edge or field S/NAME.
func Trees(old, now *resolve.Workflow, options Options) *Report {
	r := files(old, now, options)
	walk := &childWalk{report: r, options: options, changedUnder: map[[2]*resolve.Workflow]string{}}
	r.ChangedCalls = walk.children(old, now, r.Renames, "")
	return r
}

func files(old, now *resolve.Workflow, options Options) *Report {
	r := Workflows(old.Graph, now.Graph, options)
	before, after := commentsToDipgen(old), commentsToDipgen(now)
	partners, added := match(before, after, func(text *string) string { return r.Renames.InWords(*text) })
	for i, partner := range partners {
		if partner == nil {
			r.CommentsRemoved = append(r.CommentsRemoved, *before[i])
		}
	}
	for _, text := range added {
		r.CommentsAdded = append(r.CommentsAdded, *text)
	}
	return r
}

func commentsToDipgen(w *resolve.Workflow) (texts []*string) {
	for _, comment := range w.Source.Comments {
		if text := strings.TrimLeft(strings.TrimSuffix(comment.Text(), "*/"), "#/* \t"); strings.HasPrefix(text, "dipgen:") {
			texts = append(texts, new(strings.Join(strings.Fields(text), " ")))
		}
	}
	return texts
}

type childWalk struct {
	report  *Report
	options Options
	// changedUnder has each pair of children that has been compared: the call
	// under which its changes are listed, or "" if it has none.
	changedUnder map[[2]*resolve.Workflow]string
	apart        *childWalk // for the children whose edits are not to be listed
}

// children returns the nodes of now whose child differs from the one in old.
func (w *childWalk) children(old, now *resolve.Workflow, renames Renames, prefix string) (changed []string) {
	earlier := map[string]*resolve.Call{}
	for _, call := range old.Calls {
		earlier[renames.ID(call.Node.ID)] = call
	}
	for _, call := range now.Calls {
		if before := earlier[call.Node.ID]; before != nil && w.differs(before, call, prefix+call.Node.ID) {
			changed = append(changed, call.Node.ID)
		}
	}
	return changed
}

func (w *childWalk) differs(old, now *resolve.Call, name string) bool {
	note := func(before, after string) {
		w.report.NodesModified = append(w.report.NodesModified, NodeChange{name + "/", []Change{{Field: ChildField, Old: before, New: after}}})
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
	case w.options.Apart != nil && w.options.Apart(old.Child, now.Child):
		if w.apart == nil {
			w.apart = &childWalk{report: newReport(), changedUnder: map[[2]*resolve.Workflow]string{}}
		}
		if w.apart.differs(old, now, name) {
			note(old.Ref, "changed")
			return true
		}
	case compared && under != "":
		note(old.Ref, "changed as under "+under)
	case !compared:
		own := files(old.Child, now.Child, w.options)
		w.report.absorb(own, name+"/")
		if below := w.children(old.Child, now.Child, own.Renames, name+"/"); !own.Empty() || below != nil {
			under = name
			w.report.Children = append(w.report.Children, Child{name, old.Child, now.Child, own.Renames})
		}
		w.changedUnder[pair] = under
	}
	return under != ""
}

// ChildField stands for a whole child, in a change of the node S/.
const ChildField = "child"

// absorb adds a child's changes under a prefix.
func (r *Report) absorb(child *Report, prefix string) {
	edge := func(e Edge) Edge { return Edge{prefix + e.From, prefix + e.To, e.Condition, e.Settings} }
	id := func(id string) string { return prefix + id }
	appendEach(&r.NodesAdded, child.NodesAdded, id)
	appendEach(&r.NodesRemoved, child.NodesRemoved, id)
	appendEach(&r.NodesRenamed, child.NodesRenamed, func(n Rename) Rename { return Rename{id(n.Old), id(n.New)} })
	appendEach(&r.NodesModified, child.NodesModified, func(n NodeChange) NodeChange { return NodeChange{id(n.NodeID), n.Changes} })
	appendEach(&r.EdgesAdded, child.EdgesAdded, edge)
	appendEach(&r.EdgesRemoved, child.EdgesRemoved, edge)
	appendEach(&r.EdgesModified, child.EdgesModified, func(e EdgeChange) EdgeChange { return EdgeChange{edge(e.Edge), e.Changes} })
	appendEach(&r.WorkflowChanges, child.WorkflowChanges, func(c Change) Change { c.Field = id(c.Field); return c })
	appendEach(&r.CommentsAdded, child.CommentsAdded, id)
	appendEach(&r.CommentsRemoved, child.CommentsRemoved, id)
	for node, kind := range child.Kinds {
		r.Kinds[id(node)] = kind
	}
}

func appendEach[T any](list *[]T, items []T, rename func(T) T) {
	for _, item := range items {
		*list = append(*list, rename(item))
	}
}
