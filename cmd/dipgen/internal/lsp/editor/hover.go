package editor

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"dipgen/diag"
	"dipgen/internal/catalog"
	"dipgen/ir"
	"dipgen/passes/cost"
	"dipgen/passes/resolve"
)

// Hover returns Markdown about what is at a cursor, or else about the node
// around it, and the text that it is about. It is "" if there is nothing to say.
func (d *Document) Hover(offset int) (string, diag.Span) {
	if m := d.index().at(offset, func(m *mark) bool { return isMention(m) || m.doc != "" }); m != nil {
		if isMention(m) {
			return d.language.describe(d, m.entity), m.span
		}
		return m.doc, m.span
	}
	for _, symbol := range slices.Backward(d.enclosing(offset)) {
		if symbol.node.name != "" {
			return d.language.describe(d, symbol.node), symbol.Extent
		}
	}
	return "", diag.Span{}
}

// card is a heading, and facts below it.
type card struct{ strings.Builder }

func newCard(kind, name string) *card {
	c := &card{}
	fmt.Fprintf(c, "**%s** %s\n", kind, code(name))
	return c
}

// fact adds a value of the user's, unless it is empty.
func (c *card) fact(name, value string) {
	if value != "" {
		fmt.Fprintf(c, "\n- %s: %s", name, code(value))
	}
}

// code returns text as one short line that Markdown leaves alone.
func code(text string) string {
	const longest = 80
	text = strings.Join(strings.Fields(text), " ")
	if short := fmt.Sprintf("%.*s", longest, text); short != text {
		text = short + "…"
	}
	if !strings.Contains(text, "`") {
		return "`" + text + "`"
	}
	fence := "``"
	for strings.Contains(text, fence) {
		fence += "`"
	}
	return fence + " " + text + " " + fence
}

func (d *Document) describeInWorkflow(e entity) string {
	switch e.class {
	case Node:
		return d.describeNode(e.name)
	case Input:
		if input := d.input(e.name); input != nil {
			c := newCard("input", e.name)
			for _, field := range ir.InputFields() {
				c.fact(field.Name, field.Text(input))
			}
			return c.String()
		}
	case Var:
		c := newCard("var", e.name)
		c.fact("value", d.workflow().Vars[e.name])
		if e.name == "goal" {
			c.fact("value", d.workflow().Goal)
		}
		return c.String()
	case Key:
		c := newCard("context key", e.name)
		if doc := builtInDoc(e); doc != "" {
			c.WriteString("\n" + doc + "\n")
		}
		for _, node := range d.workflow().Nodes {
			if slices.Contains(node.Writes, e.name) {
				c.fact("written by", node.ID)
			}
		}
		return c.String()
	}
	return ""
}

func (d *Document) input(name string) *ir.Input {
	inputs := d.workflow().Inputs
	if i := slices.IndexFunc(inputs, func(input *ir.Input) bool { return input.Name == name }); i >= 0 {
		return inputs[i]
	}
	return nil
}

func (d *Document) describeNode(id string) string {
	d.unit.Run("load") // a prompt file counts towards the cost
	w := cmp.Or(d.unit.Workflow, d.workflow())
	node := nodeNamed(w, id)
	if node == nil {
		return ""
	}
	c := newCard(string(node.Kind()), id)
	for _, field := range ir.NodeFields(node.Kind()) {
		if field.Name != "model" && field.Name != "provider" && (field.Type != ir.BlockField || field.Name == "command") {
			c.fact(field.Key(w.Version), field.Text(node))
		}
	}
	if node.Kind() == ir.Agent {
		d.describeModel(c, w, node)
	}
	return c.String()
}

func (d *Document) describeModel(c *card, w *ir.Workflow, node *ir.Node) {
	provider, model := resolve.Model(ir.NewGraph(w), node, ir.Site{}, d.unit.Catalog)
	if model == "" {
		c.WriteString("\n- model: the runtime's choice")
		return
	}
	c.fact("model", model)
	if node.Config.(*ir.AgentConfig).Model == "" && model == w.Defaults.Model {
		c.WriteString(", from the defaults")
	} else if node.Config.(*ir.AgentConfig).Model == "" {
		c.WriteString(", from the stylesheet")
	}
	if entry := d.unit.Catalog.Resolve(provider, model); entry != nil && entry.ID != model {
		c.fact("which is", entry.ID)
	}
	c.fact("provider", provider)
	if estimate := cost.OnceWith(node, provider, model, d.unit.Catalog); estimate.Price == nil {
		c.WriteString("\n- cost: unknown, since the catalogue has no price")
	} else {
		fmt.Fprintf(c, "\n- cost: about $%.2f each time it runs, up to $%.2f (%s)", estimate.Cost.Expected, estimate.Cost.Max, priceText(estimate.Price))
	}
}

func priceText(price *catalog.Price) string {
	if price == nil {
		return "no price"
	}
	return fmt.Sprintf("$%g in, $%g out per million tokens", price.In, price.Out)
}

func (d *Document) describeInBlueprint(e entity) string {
	switch e.class {
	case Node:
		for _, node := range d.unit.Blueprints[max(e.scope-1, 0)].Nodes {
			if node.Name.Text == e.name {
				return d.describeSpec(node)
			}
		}
	case Key:
		for _, graph := range d.unit.Blueprints {
			for _, channel := range graph.Channels {
				if channel.Name.Span.Start == e.scope && channel.Name.Text == e.name {
					c := newCard("channel", e.name)
					c.fact("reducer", channel.Reducer.Text)
					return c.String()
				}
			}
		}
	}
	return ""
}

// describeSpec gives a price only for a name in the catalogue. Others are the host's own.
func (d *Document) describeSpec(node *ir.NodeSpec) string {
	c := newCard("node", node.Name.Text)
	c.fact("kind", node.Kind.Text)
	class, primary := node.Primary()
	c.fact(strings.TrimSuffix(string(class), "s"), primary.String())
	for _, provider := range d.unit.Catalog.Providers() {
		if model := d.unit.Catalog.Lookup(provider, primary.String()); class == ir.CapabilityModels && model != nil && model.Price != nil {
			c.WriteString("\n- cost: " + priceText(model.Price))
			break
		}
	}
	for _, tool := range node.Tools {
		c.fact("tool", tool.Text)
	}
	c.fact("timeout", node.Timeout.String())
	c.fact("next", node.Routing.Next.Text)
	for _, route := range node.Routing.Routes {
		c.fact("route", route.Label.Text+" -> "+route.Target.Text)
	}
	return c.String()
}

// fieldDoc returns "" for a nil field.
func fieldDoc(field *ir.Field) string {
	if field == nil {
		return ""
	}
	doc := "**" + field.Name + "**\n\n" + field.Doc
	if field.Values != nil {
		doc += "\n\nValues: `" + strings.Join(field.Values, "`, `") + "`"
	}
	return doc
}

// builtInDoc explains a name that the runtime sets, and is "" for any other.
func builtInDoc(e entity) string {
	switch {
	case e.class == Var && e.name == "goal":
		return "The workflow's goal."
	case e.class == Key && (slices.Contains(runtimeKeys(), e.name) || strings.HasPrefix(e.name, "internal.")):
		return "The runtime sets it."
	}
	return ""
}
