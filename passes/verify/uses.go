package verify

import (
	"iter"
	"maps"
	"slices"
	"strings"

	"dipgen/diag"
	"dipgen/internal/form/placeholder"
	"dipgen/ir"
	"dipgen/passes/internal/locate"
	"dipgen/passes/verify/model"
	"dipgen/runtimes/stepper"
)

// use is a place where a node needs a context key.
type use struct {
	node  int
	field string         // of the node; empty for a guard
	edge  *ir.Edge       // that has the guard
	route *stepper.Route // of that edge
	name  string         // as it is written
}

// findUses lists the uses of each key that only nodes can set.
func findUses(m *model.Model) map[string][]use {
	uses := map[string][]use{}
	add := func(key string, u use) {
		if reply := replyBehind(m, key); reply != "" && u.edge == nil {
			uses[reply] = append(uses[reply], u)
		} else if _, fixed := m.Fixed(key); !fixed && m.Keys.Origin(key) == model.ByNodes && key != stepper.PreferredLabel {
			uses[key] = append(uses[key], u)
		}
	}
	for v := range m.Nodes {
		node := &m.Nodes[v]
		for field, text := range filledTexts(node) {
			for found := range placeholder.WithPrefix(text, "ctx.") {
				add(stepper.Key(found.Name), use{node: v, field: field, name: found.Name})
			}
		}
		for _, name := range neededReads(m, v) {
			add(stepper.Key(name), use{node: v, field: "reads", name: name})
		}
		for _, route := range node.Routes {
			if route.When == nil || route.Edge == nil || route.Misread != "" {
				continue
			}
			for comparison := range (&ir.Condition{Predicate: route.When}).Comparisons() {
				add(comparison.Variable, use{node: v, edge: route.Edge, route: route, name: "ctx." + comparison.Variable})
			}
		}
	}
	return uses
}

// replyBehind returns a key that is set just when a key for a node's own reply is. It
// is "" for any other key, and where a person, a branch or a child may be the one to reply.
func replyBehind(m *model.Model, key string) string {
	id, isReply := strings.CutPrefix(key, m.Runtime.ReplyKey)
	switch v := m.Graph.Vertex(id); {
	case !isReply || m.Runtime.ReplyKey == "" || m.Keys.HasChildren():
		return ""
	case v == model.None:
		return key
	case m.Nodes[v].Work == ir.Human || len(m.Forks(v)) > 0:
		return ""
	}
	return stepper.Scoped(id, stepper.LastResponse)
}

// filledTexts yields the fields of a node in which the runtime fills in placeholders.
func filledTexts(node *stepper.Node) iter.Seq2[string, string] {
	return func(yield func(field, text string) bool) {
		switch config := node.Config.(type) {
		case *ir.AgentConfig:
			_ = yield("prompt", config.Prompt) && yield("system_prompt", config.SystemPrompt)
		case *ir.HumanConfig:
			yield("prompt", config.Prompt)
		case *ir.ToolConfig:
			// Any other key in a command is the runtime's own check to report.
			for found := range placeholder.WithPrefix(config.Command, "ctx.") {
				if stepper.Key(found.Name) == stepper.HumanResponse && !yield("command", found.String()) {
					return
				}
			}
		case *ir.SubgraphConfig:
			for _, name := range slices.Sorted(maps.Keys(config.Params)) {
				if !yield("inputs", config.Params[name]) {
					return
				}
			}
		}
	}
}

// neededReads returns a node's `reads`, but for two kinds that plainly mean "if
// there is one": feedback from later in the node's own loop, and the key of a
// branch whose failure the join puts up with.
func neededReads(m *model.Model, v int) []string {
	return slices.DeleteFunc(slices.Clone(m.Nodes[v].Reads), func(name string) bool {
		setters := m.Keys.Setters(stepper.Key(name))
		return len(setters) > 0 && !slices.ContainsFunc(setters, func(setter int) bool {
			joinedBefore := func(fork int) bool {
				join := m.Nodes[fork].Join
				return join != model.None && m.Loops.Dominates(join, v)
			}
			return !m.Loops.Inside(setter, v) && !slices.ContainsFunc(m.Forks(setter), joinedBefore)
		})
	})
}

// fillsText reports whether the key's value is put into some text.
func (u use) fillsText() bool { return u.edge == nil && u.field != "reads" }

func (u use) span(m *model.Model) diag.Span {
	source := &m.Nodes[u.node].Source
	switch u.field {
	case "":
		return u.edge.Source.Field("when")
	case "reads":
		return source.Field("reads")
	}
	body := locate.Body{Source: source, Field: u.field}
	return body.Placeholder(u.name, placeholder.All)
}

func (u use) subject(m *model.Model) string {
	if u.edge != nil {
		return "the guard of " + edgeName(u.edge)
	}
	return m.Nodes[u.node].ID
}
