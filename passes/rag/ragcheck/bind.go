package ragcheck

import (
	"slices"
	"strings"

	"dipgen/diag"
	"dipgen/internal/suggest"
	"dipgen/ir"
)

var builtInKinds = []string{
	"agent", "model", "tool_executor", "subgraph", "graph", "subagent", "repl_agent", "router", "interrupt", "join", "human",
}

// binder checks each name that one graph asks of its host.
type binder struct {
	*checker
	graph   *ir.Blueprint
	allowed map[ir.Capability]map[string]bool // by the registry's name, not the alias
}

func (c *checker) bind(graph *ir.Blueprint) {
	b := binder{checker: c, graph: graph, allowed: map[ir.Capability]map[string]bool{}}
	for class, list := range graph.Allow {
		b.allowed[class] = map[string]bool{}
		for _, name := range list.Names {
			b.allowed[class][b.resolve(class, name, name.Span)] = true
		}
	}
	for _, channel := range graph.Channels {
		if channel.Reducer.Text != "" {
			b.use(ir.CapabilityReducers, channel.Reducer, channel.Span)
		}
	}
	for _, node := range graph.Nodes {
		b.kind(node)
		class, primary := node.Primary()
		if primary != nil {
			b.use(class, *primary, node.Span)
		} else if class != ir.CapabilityModels && len(node.Sends) == 0 {
			b.found.Add(missingReference.At(node.Span.To(node.Name.Span), "%s %q names no %s", node.Kind.Text, node.Name.Text, noun(class)).
				WithHelp("add `%s \"NAME\"`", referringItem(class)))
		}
		if node.Model != nil && node.Model != primary {
			b.use(ir.CapabilityModels, *node.Model, node.Span)
		}
		for _, tool := range node.Tools {
			b.use(ir.CapabilityTools, tool, node.Span)
		}
	}
}

func noun(class ir.Capability) string { return strings.TrimSuffix(string(class), "s") }

func referringItem(class ir.Capability) string {
	if class == ir.CapabilityRouters {
		return "model"
	}
	return noun(class)
}

func (b *binder) kind(node *ir.NodeSpec) {
	kinds, rule, at := builtInKinds, unknownKind, node.Kind.Span
	if registry := b.host.Registry; registry != nil {
		kinds, rule, at = registry.kinds, invalidNodeKind, node.Span
	}
	if !slices.Contains(kinds, node.Kind.Text) {
		b.found.Add(rule.At(at, "node %q has the unknown kind %q", node.Name.Text, node.Kind.Text).WithHelp("%s", suggest.OneOf(node.Kind.Text, kinds)))
	}
}

// use checks a name that the node or channel at owner needs.
func (b *binder) use(class ir.Capability, name ir.Term, owner diag.Span) {
	registered := b.resolve(class, name, owner)
	if allowed, limited := b.allowed[class]; limited && !allowed[registered] {
		b.found.Add(disallowedCapability.At(name.Span, "graph %q does not allow the %s %q", b.graph.ID.Text, noun(class), name.Text).
			WithRelated(b.graph.Allow[class].Class.Span, "the list of what it allows"))
	} else if allowed, limited := b.host.generatedAllow(class); limited && !allowed[registered] {
		b.found.Add(disallowedCapability.At(name.Span, "generated source may not use the %s %q", noun(class), name.Text).
			WithHelp("the registry's generated.allow.%s lists what it may use", class))
	}
}

// resolve returns the name that an alias stands for, and reports at the given
// place a name that the registry lacks.
func (b *binder) resolve(class ir.Capability, name ir.Term, at diag.Span) string {
	if b.host.Registry == nil {
		return name.Text
	}
	entries := b.host.Registry.classes[class]
	if registered, known := entries.names[name.Text]; known {
		return registered
	}
	unknown := unknownOf(class).At(at, "the registry has no %s %q", noun(class), name.Text)
	if at != name.Span {
		unknown = unknown.WithRelated(name.Span, "it is named here")
	}
	b.misspelt(unknown.WithHelp("add it to the registry's %q", class), name.Text, entries.spellings)
	return name.Text
}
