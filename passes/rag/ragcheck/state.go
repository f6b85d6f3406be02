package ragcheck

import (
	"slices"

	"dipgen/ir"
)

// state checks a graph's channels and, if it has a schema, what is written to them.
func (c *checker) state(b *ir.Blueprint) {
	channels := declarations{}
	var names []string
	for _, channel := range b.Channels {
		c.declare(channels, duplicateChannel, "channel", channel.Name, channel.Span)
		names = append(names, channel.Name.Text)
	}
	if b.State == nil {
		return
	}
	types := map[string]ir.Term{}
	for _, field := range b.State.Fields {
		if isScalar(field.Type.Text) {
			types[field.Name.Text] = field.Type
		}
	}
	for _, field := range slices.Concat(b.Input, b.Output) {
		if want, typed := types[field.Name.Text]; typed && isScalar(field.Type.Text) && field.Type.Text != want.Text {
			c.found.Add(typeMismatch.At(field.Type.Span, "%q is a %s here, but a %s in the state", field.Name.Text, field.Type.Text, want.Text).
				WithRelated(want.Span, "the state's type"))
		}
	}
	for _, node := range b.Nodes {
		if node.Command == nil {
			continue
		}
		for _, update := range node.Command.Update {
			key := update.Key
			if _, known := channels[key.Text]; !known {
				c.misspelt(unknownChannel.At(key.Span, "graph %q has no channel %q", b.ID.Text, key.Text), key.Text, names)
			} else if want, typed := types[key.Text]; typed && !fits(update.Value, want.Text) {
				c.found.Add(typeMismatch.At(update.Value.Span, "%q takes a %s, and this is not one", key.Text, want.Text).
					WithRelated(want.Span, "the state's type"))
			}
		}
	}
}

// isScalar reports whether a type is one that is checked. The others are the host's.
func isScalar(name string) bool { return name == "string" || name == "number" || name == "bool" }

func fits(value ir.Literal, scalar string) bool {
	switch scalar {
	case "number":
		return value.Kind == ir.LiteralNumber
	case "bool":
		return value.Kind == ir.LiteralName && (value.Text == "true" || value.Text == "false")
	}
	return value.Kind != ir.LiteralNumber
}
