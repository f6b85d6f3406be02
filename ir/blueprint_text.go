package ir

import (
	"cmp"
	"strings"
)

// This file words a Blueprint's parts, for diffs and for pictures.

const (
	absentText = "(none)"
	emptyList  = "[]"
	emptyBlock = "{  }"
)

// Detail is a named value, worded for a reader.
type Detail struct {
	Name, Value string
	Block       bool // the value is a prompt or code, whose lines matter
}

// IsSet reports whether the source gave the detail a value.
func (d Detail) IsSet() bool {
	return d.Value != absentText && d.Value != emptyList && d.Value != emptyBlock
}

// Details returns what a graph says beside its nodes, channels and edges, as
// unquoted text. The names and their order are the same for every graph.
func (b *Blueprint) Details() []Detail {
	return []Detail{
		{Name: "graph_id", Value: b.ID.Text},
		{Name: "start", Value: b.Start.Text},
		{Name: "defaults", Value: pairsText(b.Defaults)},
		{Name: "input", Value: blockText(b.Input, fieldText)},
		{Name: "output", Value: blockText(b.Output, fieldText)},
		{Name: "checkpoint", Value: cmp.Or(b.Checkpoint.Text, absentText)},
		{Name: "interrupt", Value: cmp.Or(b.Interrupt.Text, absentText)},
		{Name: "joins", Value: listText(b.Joins, func(j JoinSpec) string { return termsText(j.Sources) + " -> " + j.Target.Text })},
		{Name: "state", Value: optionalText(b.State, func(s *StateSpec) string { return s.Name.Text + " " + blockText(s.Fields, fieldText) })},
		{Name: "allow", Value: allowText(b.Allow)},
		{Name: "metadata", Value: pairsText(b.Metadata)},
	}
}

// Details returns a node's fields as unquoted text. The names and their order
// are the same for every node.
func (n *NodeSpec) Details() []Detail {
	text := func(t *Term) string { return optionalText(t, (*Term).String) }
	return []Detail{
		{Name: "kind", Value: n.Kind.Text},
		{Name: "model", Value: text(n.Model)},
		{Name: "prompt", Value: text(n.Prompt), Block: true},
		{Name: "tools", Value: termsText(n.Tools)},
		{Name: "routing", Value: routingText(n.Routing)},
		{Name: "agent", Value: text(n.Agent)},
		{Name: "subgraph", Value: text(n.Subgraph)},
		{Name: "script", Value: text(n.Script)},
		{Name: "input", Value: text(n.Input)},
		{Name: "join_sources", Value: termsText(n.JoinSources)},
		{Name: "options", Value: termsText(n.Options)},
		{Name: "checkpoint", Value: cmp.Or(n.Checkpoint.Text, absentText)},
		{Name: "timeout", Value: text(n.Timeout)},
		{Name: "command", Value: optionalText(n.Command, commandText)},
		{Name: "sends", Value: listText(n.Sends, sendText)},
		{Name: "retry", Value: pairsText(n.Retry)},
		{Name: "metadata", Value: pairsText(n.Metadata)},
		{Name: "steering", Value: optionalText(n.Steering, steeringText)},
	}
}

// Detail returns a channel's reducer and arguments as text: "window(60, seconds)".
func (c ChannelSpec) Detail() string {
	if len(c.Args) == 0 {
		return c.Reducer.Text
	}
	return c.Reducer.Text + "(" + joinedText(c.Args, func(l Literal) string { return l.Text }) + ")"
}

func routingText(r Routing) string {
	if len(r.Routes) == 0 {
		return "-> " + cmp.Or(r.Next.Text, End)
	}
	return blockText(r.Routes, func(route RouteSpec) string { return route.Label.Text + " -> " + route.Target.Text })
}

func commandText(c *CommandSpec) string {
	return "{ goto " + cmp.Or(c.Goto.Text, absentText) + ", update " + pairsText(c.Update) + " }"
}

func sendText(s SendSpec) string {
	if s.Input == nil {
		return "send " + s.Target.Text
	}
	return "send " + s.Target.Text + " " + s.Input.Text
}

func steeringText(s *SteeringSpec) string {
	return "{ parent allow " + termsText(s.ParentAllow) + ", human allow " + termsText(s.HumanAllow) + ", delivery " + s.Delivery.Text + " }"
}

func fieldText(f FieldSpec) string {
	if f.Optional {
		return f.Name.Text + " " + f.Type.Text + "?"
	}
	return f.Name.Text + " " + f.Type.Text
}

func allowText(allow Allowlist) string {
	var limited []Capability
	for _, class := range Capabilities() {
		if _, ok := allow[class]; ok {
			limited = append(limited, class)
		}
	}
	return blockText(limited, func(class Capability) string { return string(class) + " " + termsText(allow[class].Names) })
}

func pairsText(pairs Pairs) string {
	return blockText(pairs, func(p Pair) string { return p.Key.Text + " " + p.Value.Text })
}

func termsText(terms []Term) string { return listText(terms, func(t Term) string { return t.Text }) }

func optionalText[T any](value *T, text func(*T) string) string {
	if value == nil {
		return absentText
	}
	return text(value)
}

func listText[T any](items []T, text func(T) string) string {
	return "[" + joinedText(items, text) + "]"
}

func blockText[T any](items []T, text func(T) string) string {
	return "{ " + joinedText(items, text) + " }"
}

func joinedText[T any](items []T, text func(T) string) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = text(item)
	}
	return strings.Join(texts, ", ")
}
