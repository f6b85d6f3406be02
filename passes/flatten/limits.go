package flatten

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"dipgen/diag"
	"dipgen/internal/form/limit"
	"dipgen/ir"
	"dipgen/ir/dotform"
)

// carryLimits moves a DOT child's limits on tools from its graph to its nodes,
// and reports each other limit that would no longer hold.
func (in *inlining) carryLimits() {
	child := in.child
	for _, kept := range child.Extra {
		switch {
		case dotform.LimitsTools(kept.Name):
			in.pushDown(kept)
		case limit.Is(kept.Name) || dotform.CapsVisits(kept.Name):
			in.lose(kept.Span, "the child's %s is dropped, since it applies to a whole run", kept.Name)
		}
	}
	for _, kept := range in.call.Extra {
		if limit.Is(kept.Name) || dotform.CapsVisits(kept.Name) {
			in.lose(kept.Span, "the %s of subgraph %q is dropped", kept.Name, in.call.ID)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(child.Vars)) { // the runtime reads a var as a graph attribute
		if limit.Is(name) && in.parent.Vars[name] != child.Vars[name] {
			in.lose(child.Source.Field("vars."+name), "the child's %s is dropped, since it applies to a whole run", name)
		}
	}
	for _, setting := range ir.DefaultsFields() {
		if limit.Is(setting.Name) && setting.IsSet(&child.Defaults) && !in.parentHolds(setting) {
			in.lose(child.Defaults.Source.Field(setting.Name), "the child's %s is dropped, since it applies to a whole run", setting.Name)
		}
	}
	own, parents := cmp.Or(child.Defaults.MaxRestarts, limit.DefaultRestarts), cmp.Or(in.parent.Defaults.MaxRestarts, limit.DefaultRestarts)
	if parents > own && slices.ContainsFunc(child.Edges, func(edge *ir.Edge) bool { return edge.Restart }) {
		in.lose(child.Defaults.Source.Field("max_restarts"), "the loops of %q could restart %d times, where its own max_restarts allows %d", in.call.ID, parents, own)
	}
}

func (in *inlining) pushDown(kept ir.Attribute) {
	for _, node := range in.child.Nodes {
		if !slices.ContainsFunc(node.Extra, func(own ir.Attribute) bool { return own.Name == kept.Name }) {
			node.Extra = append(slices.Clip(node.Extra), kept)
		}
	}
}

// parentHolds reports whether the parent's value of a limit is at least as strict as the child's.
func (in *inlining) parentHolds(setting *ir.Field) bool {
	own, parents := &in.child.Defaults, &in.parent.Defaults
	if !setting.IsSet(parents) {
		return false
	}
	switch value := setting.Pointer(own).(type) {
	case *int:
		return *setting.Pointer(parents).(*int) <= *value
	case *time.Duration:
		return *setting.Pointer(parents).(*time.Duration) <= *value
	}
	if setting.Name == "tool_denylist_add" {
		return listsAll(setting.Text(parents), setting.Text(own))
	}
	return listsAll(setting.Text(own), setting.Text(parents))
}

// listsAll reports whether one list of patterns has every entry of another.
func listsAll(list, entries string) bool {
	has := map[string]bool{}
	for entry := range strings.SplitSeq(list, ",") {
		has[strings.TrimSpace(entry)] = true
	}
	return !slices.ContainsFunc(strings.Split(entries, ","), func(entry string) bool { return !has[strings.TrimSpace(entry)] })
}

func (in *inlining) lose(at diag.Span, format string, args ...any) {
	in.lost.Add(limitDropped.Lose(at.Or(in.call.Source.Span), "flatten: "+format, args...).WithHelp("give the parent a limit that is as strict"))
}
