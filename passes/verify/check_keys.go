package verify

import (
	"fmt"
	"slices"

	"dipgen/diag"
	"dipgen/internal/form/placeholder"
	"dipgen/internal/suggest"
	"dipgen/ir"
	"dipgen/passes/internal/locate"
	"dipgen/runtimes/stepper"
)

// use is a place where a node needs a context key.
type use struct {
	node  int
	field string   // of the node; empty for a guard
	edge  *ir.Edge // that has the guard
	name  string   // as it is written
}

func (a *analysis) findUses() map[string][]use {
	uses := map[string][]use{}
	add := func(u use) {
		key := stepper.Key(u.name)
		if _, fixed := a.Fixed(key); !fixed && a.originOf(key) == byNodes && key != stepper.PreferredLabel {
			uses[key] = append(uses[key], u)
		}
	}
	for v, node := range a.workflow.Nodes {
		scan := func(field, text string) {
			for found := range contextPlaceholders(text) {
				add(use{node: v, field: field, name: found.Name})
			}
		}
		switch config := node.Config.(type) {
		case *ir.AgentConfig:
			scan("prompt", config.Prompt)
			scan("system_prompt", config.SystemPrompt)
		case *ir.HumanConfig:
			scan("prompt", config.Prompt)
		case *ir.SubgraphConfig:
			for _, name := range sortedKeys(config.Params) {
				scan("inputs", config.Params[name])
			}
		}
		for _, name := range a.neededReads(v) {
			add(use{node: v, field: "reads", name: name})
		}
		for _, arc := range a.Graph.Out(v) {
			for comparison := range arc.Guard().Comparisons() {
				add(use{node: v, edge: arc.Edge, name: comparison.Variable})
			}
		}
	}
	return uses
}

// neededReads returns a node's `reads`, but for two kinds that are plainly meant
// as "if there is one": feedback from later in the node's own loop, and the
// opinions of several agents that ran side by side before it.
func (a *analysis) neededReads(v int) []string {
	opinions := map[int][]int{} // by parallel node, the branches that v reads from
	panelOf := func(name string) (parallel, branch int) {
		writers := a.declarers[stepper.Key(name)]
		if len(writers) == 1 && len(a.parallels[writers[0]]) == 1 && a.Nodes[writers[0]].Kind() == ir.Agent {
			if parallel := a.parallels[writers[0]][0]; a.Nodes[parallel].Join != stepper.None && a.Loops.Dominates(a.Nodes[parallel].Join, v) {
				return parallel, writers[0]
			}
		}
		return stepper.None, stepper.None
	}
	for _, name := range a.Nodes[v].Reads {
		if parallel, branch := panelOf(name); len(opinions[parallel]) < 2 && !slices.Contains(opinions[parallel], branch) {
			opinions[parallel] = append(opinions[parallel], branch)
		}
	}
	return slices.DeleteFunc(slices.Clone(a.Nodes[v].Reads), func(name string) bool {
		parallel, _ := panelOf(name)
		writers := a.declarers[stepper.Key(name)]
		return len(opinions[parallel]) > 1 || len(writers) > 0 && !slices.ContainsFunc(writers, func(writer int) bool { return !a.Loops.Inside(writer, v) })
	})
}

func contextPlaceholders(text string) func(func(placeholder.Placeholder) bool) {
	return placeholder.WithPrefix(text, "ctx.")
}

func (a *analysis) spanOf(u use) diag.Span {
	source := &a.Nodes[u.node].Source
	switch u.field {
	case "":
		return u.edge.Source.Field("when")
	case "reads":
		return source.Field("reads")
	}
	body := locate.Body{Source: source, Field: u.field}
	return body.Placeholder(u.name, placeholder.All)
}

// unsetUse is a finding in the making: keys that one node misses for one reason.
type unsetUse struct {
	use
	keys    []string
	writers []int
	path    path
}

// checkKeys finds VER004.
func (a *analysis) checkKeys() {
	type cause struct {
		reader int
		fanIn  int   // that went on without the key's writer
		entry  *move // or else, the move that led to the reader
	}
	var skipped []*unsetUse
	byCause := map[cause]*unsetUse{}
	for _, key := range sortedKeys(a.uses) {
		if !a.wants(unsetKey) {
			break
		}
		found, u, certainty := a.findUnsetUse(key)
		writers := slices.DeleteFunc(slices.Clone(a.writers(key)), func(v int) bool { return a.setByNode(v, stepper.Success, key) == perhaps })
		switch {
		case certainty == perhaps:
			a.unsure(unsetKey, a.spanOf(u), "%s uses %s, which only a child workflow that cannot be read might set", a.Nodes[u.node].ID, u.name)
		case certainty == set:
		case len(writers) == 0:
			a.neverWritten(key, u, found)
		default:
			c := cause{reader: u.node, fanIn: a.lostAt(found, writers)}
			if c.fanIn == stepper.None && len(found) > 1 {
				c.entry = found[len(found)-2]
			}
			if byCause[c] == nil {
				byCause[c] = &unsetUse{use: u, path: found}
				skipped = append(skipped, byCause[c])
				a.found[unsetKey]++
			}
			byCause[c].keys, byCause[c].writers = append(byCause[c].keys, key), append(byCause[c].writers, writers...)
		}
	}
	a.found[unsetKey] -= len(skipped)
	for _, u := range skipped {
		a.sometimesUnset(u)
	}
}

func (a *analysis) findUnsetUse(key string) (path, use, certainty) {
	// A prompt is filled in before its node runs, a branch's before its parallel
	// node does, and a guard is read afterwards, if the edges above it fail.
	before, after := map[int]use{}, map[int]use{}
	var sites []int
	for _, u := range slices.Backward(a.uses[key]) {
		if sites = append(sites, u.node); u.edge != nil {
			after[u.node] = u
			continue
		}
		before[u.node], sites = u, append(sites, a.parallels[u.node]...)
		for _, parallel := range a.parallels[u.node] {
			before[parallel] = u
		}
	}
	found, certainty := a.findUnset(key, slices.Compact(sites), func(m *move) bool {
		_, early := before[m.node]
		return early || m.reads(key) && a.setBy(m, key) == unset
	})
	if found == nil {
		return nil, a.uses[key][0], certainty
	}
	if u, early := before[found.last().node]; early {
		return found, u, certainty
	}
	return found, after[found.last().node], certainty
}

func (a *analysis) useTrace(found path, u use, keys []string) *Trace {
	if u.edge != nil {
		return a.trace(found)
	}
	starts := "starts"
	if found.last().node != u.node {
		starts = "starts " + a.Nodes[u.node].ID
	}
	missing := slices.DeleteFunc(slices.Clone(keys), func(key string) bool {
		return slices.ContainsFunc(found[:len(found)-1], func(m *move) bool { return a.setBy(m, key) != unset })
	})
	return a.trace(found).endingIn(fmt.Sprintf("%s with %s unset", starts, list(missing)))
}

func (u use) subject(node *ir.Node) string {
	if u.edge != nil {
		return fmt.Sprintf("the guard of %s -> %s", u.edge.From, u.edge.To)
	}
	return node.ID
}

func (a *analysis) neverWritten(key string, first use, found path) {
	d := unsetKey.At(a.spanOf(first), "%s uses %s, which is never written", first.subject(a.Nodes[first.node].Node), first.name)
	if near := a.nearestKey(key); near != "" {
		d = d.WithHelp("did you mean %s?", near)
	} else if slices.Contains(placeholder.BuiltInKeys, key) {
		d = d.WithHelp("the runtime sets %s only for %s", key, builtInWriter(key))
	} else {
		d = d.WithHelp("list %s under writes on the node that produces it, or declare it under inputs", key)
	}
	for _, u := range a.uses[key] {
		if a.explained[u.node] = a.explained[u.node] || u.edge != nil; u.node != first.node && len(d.Related) < maxListed {
			d = d.WithRelated(a.spanOf(u), a.Nodes[u.node].ID+" uses it too")
		}
	}
	a.show(unsetKey, d, a.useTrace(found, first, []string{key}))
}

func builtInWriter(key string) string {
	switch key {
	case stepper.LastResponse:
		return "an agent"
	case stepper.HumanResponse:
		return "a human"
	case stepper.ToolMarker:
		return "a tool with marker_grep"
	case stepper.ToolRoute:
		return "a tool that prints a route"
	}
	return "a tool"
}

func (a *analysis) nearestKey(key string) string {
	if v, own := a.scope(key); v != stepper.None {
		if near := suggest.Nearest(own, a.Nodes[v].Sets); near != "" {
			return stepper.Scoped(a.Nodes[v].ID, near)
		}
		return ""
	}
	if key == "status" || key == "result" {
		return stepper.OutcomeKey
	}
	known := slices.DeleteFunc(sortedKeys(a.declarers), func(key string) bool { return key == fanKey })
	return suggest.Nearest(key, append(known, stepper.OutcomeKey))
}

func (a *analysis) sometimesUnset(u *unsetUse) {
	writers := slices.Compact(slices.Sorted(slices.Values(u.writers)))
	it, is := plural(len(u.keys), "it", "them"), plural(len(u.keys), "is", "are")
	d := unsetKey.At(a.spanOf(u.use), "%s uses %s, which %s unset on some paths", u.subject(a.Nodes[u.node].Node), list(u.keys), is)
	switch join := a.lostAt(u.path, writers); {
	case join != stepper.None:
		fanIn := a.Nodes[join].ID
		d.Message = fmt.Sprintf("%s uses %s, which %s unset if %s goes on without %s", u.subject(a.Nodes[u.node].Node), list(u.keys), is, fanIn, plural(len(writers), a.names(writers), "one of "+a.names(writers)))
		d = d.WithHelp("a fan_in keeps only the keys of branches that succeed; set fan_in_policy: all in the params of %s", fanIn)
	case contains(a.parallels[writers[0]], u.path.last().node):
		d = d.WithHelp("branches do not see each other's keys; run %s before or after %s", a.Nodes[u.node].ID, a.Nodes[u.path.last().node].ID)
	case slices.ContainsFunc(u.path[:len(u.path)-1], func(m *move) bool { return contains(writers, m.node) }):
		d = d.WithHelp("the child workflow of %s can end without setting %s", a.names(writers), it)
	default:
		d = d.WithHelp("only %s %s %s; route this path through %s, or do without", a.names(writers), plural(len(writers), "sets", "set"), it, plural(len(writers), a.names(writers), "one of them"))
	}
	a.show(unsetKey, d, a.useTrace(u.path, u.use, u.keys))
}

// lostAt returns the fan_in at which a run drops the keys of some failed writer, or None.
func (a *analysis) lostAt(p path, writers []int) int {
	for _, m := range p {
		if m.fan != nil && a.Nodes[m.node].Kind() == ir.FanIn && slices.ContainsFunc(m.fan.failed, func(v int) bool { return contains(writers, v) }) {
			return m.node
		}
	}
	return stepper.None
}
