package rag

import (
	"slices"
	"strings"

	"dipgen/ast"
	"dipgen/diag"
	"dipgen/ir"
)

// Print returns valid graphs as .rag text in canonical format. Names must be
// ones that the language can spell.
func Print(graphs ...*ir.Blueprint) []byte {
	var file ast.RagFile
	for _, graph := range graphs {
		file.Items = append(file.Items, block(graphItems(graph), "graph", graph.ID.Text))
	}
	return Format(&file)
}

// items collects the lines of a block, and leaves out those with nothing to say.
type items []ast.RagItem

func (list *items) name(keyword string, name ir.Term) {
	if name.Text != "" {
		*list = append(*list, line(keyword, name.Text))
	}
}

func (list *items) text(keyword string, text *ir.Term) {
	if text != nil {
		*list = append(*list, line(keyword, quote(text.Text)))
	}
}

func (list *items) body(item ast.RagItem) {
	if len(item.Body.Items) > 0 {
		*list = append(*list, item)
	}
}

func graphItems(b *ir.Blueprint) (list items) {
	list.name("start", b.Start)
	list.name("checkpoint", b.Checkpoint)
	list.name("interrupt", b.Interrupt)
	list.body(block(each(b.Metadata, pair), "metadata"))
	list.body(block(each(b.Defaults, pair), "defaults"))
	list.body(block(each(b.Input, field), "input"))
	list.body(block(each(b.Output, field), "output"))
	for _, class := range ir.Capabilities() {
		if allowed, limited := b.Allow[class]; limited {
			list = append(list, brackets(each(allowed.Names, quoted), "allow", string(class)))
		}
	}
	channels := b.Channels
	if b.State != nil {
		list, channels = append(list, state(b.State, channels)), channels[len(b.State.Fields):]
	}
	for _, channel := range channels {
		list = append(list, line(slices.Concat([]string{"channel", channel.Name.Text}, reducer(channel))...))
	}
	hasEdge := map[string]bool{}
	for _, edge := range b.Edges {
		hasEdge[edge.From.Text] = true
	}
	for _, node := range b.Nodes {
		list = append(list, block(nodeItems(node, hasEdge[node.Name.Text]), "node", node.Name.Text))
	}
	for _, edge := range b.Edges {
		list = append(list, line(edge.From.Text, "->", edge.To.Text))
	}
	for _, join := range b.Joins {
		item := brackets(each(join.Sources, bare), "join")
		item.Tail = tokens("->", join.Target.Text)
		list = append(list, item)
	}
	return list
}

func state(s *ir.StateSpec, channels []ir.ChannelSpec) ast.RagItem {
	var fields items
	for i, field := range s.Fields {
		words := []string{field.Name.Text, ":", field.Type.Text}
		if field.Optional {
			words = append(words, "?")
		}
		fields = append(fields, line(append(words, reducer(channels[i])...)...))
	}
	return block(fields, "state", s.Name.Text)
}

func nodeItems(n *ir.NodeSpec, hasEdge bool) (list items) {
	list.name("kind", n.Kind)
	list.text("model", n.Model)
	list.text("agent", n.Agent)
	list.text("graph", n.Subgraph)
	list.text("script", n.Script)
	list.text("input", n.Input)
	if n.Prompt != nil {
		list = append(list, prompt(n.Prompt.Text))
	}
	if n.Tools != nil {
		list = append(list, brackets(each(n.Tools, quoted), "tools"))
	}
	list.body(brackets(each(n.Options, quoted), "options"))
	list.body(brackets(each(n.JoinSources, bare), "sources"))
	list.name("checkpoint", n.Checkpoint)
	list.text("timeout", n.Timeout)
	list.body(block(each(n.Retry, pair), "retry"))
	list.body(block(each(n.Metadata, pair), "metadata"))
	if s := n.Steering; s != nil {
		list = append(list, block(items{
			brackets(each(s.ParentAllow, quoted), "parent", "allow"),
			brackets(each(s.HumanAllow, quoted), "human", "allow"),
			line("delivery", quote(s.Delivery.Text)),
		}, "steering"))
	}
	list.body(brackets(each(n.Sends, send), "sends"))
	if n.Command != nil {
		var command items
		command.name("goto", n.Command.Goto)
		command.body(block(each(n.Command.Update, pair), "update"))
		list = append(list, block(command, "command"))
	}
	list.body(block(each(n.Routing.Routes, func(r ir.RouteSpec) ast.RagItem { return line(r.Label.Text, "->", r.Target.Text) }), "routes"))
	if !hasEdge && (n.Command == nil || n.Command.Goto.Text == "") {
		list.name("next", n.Routing.Next)
	}
	return list
}

// prompt writes text of several lines as a long string, if one can hold it.
func prompt(text string) ast.RagItem {
	const indent = "      " // one level inside a node's items
	lines := strings.Split(text, "\n")
	for i, written := range lines {
		content := strings.TrimLeft(written, " \t")
		if len(lines) == 1 || content == "" && written != "" || strings.HasPrefix(content, `"""`) || strings.Contains(written, "\r") {
			return line("prompt", quote(text))
		}
		if written != "" {
			lines[i] = indent + written
		}
	}
	return line("prompt", `"""`+"\n"+strings.Join(lines, "\n")+"\n"+indent+`"""`)
}

func send(s ir.SendSpec) ast.RagItem {
	if s.Input == nil {
		return line("send", s.Target.Text)
	}
	return line("send", s.Target.Text, quote(s.Input.Text))
}

func reducer(c ir.ChannelSpec) []string {
	words := []string{c.Reducer.Text}
	for _, argument := range c.Args {
		words = append(words, literal(argument))
	}
	return words
}

func pair(p ir.Pair) ast.RagItem       { return line(p.Key.Text, literal(p.Value)) }
func field(f ir.FieldSpec) ast.RagItem { return line(f.Name.Text, f.Type.Text) }
func bare(t ir.Term) ast.RagItem       { return line(t.Text) }
func quoted(t ir.Term) ast.RagItem     { return line(quote(t.Text)) }

func literal(l ir.Literal) string {
	if l.Kind == ir.LiteralString {
		return quote(l.Text)
	}
	return l.Text
}

func quote(text string) string {
	out := []byte{'"'}
	for _, c := range []byte(text) {
		if escape := strings.IndexByte("\n\t\r\\\"", c); escape >= 0 {
			out, c = append(out, '\\'), `ntr\"`[escape]
		}
		out = append(out, c)
	}
	return string(append(out, '"'))
}

func each[T any](values []T, item func(T) ast.RagItem) items {
	list := make(items, len(values))
	for i, value := range values {
		list[i] = item(value)
	}
	return list
}

func block(body items, head ...string) ast.RagItem    { return enclose("{", "}", body, head) }
func brackets(body items, head ...string) ast.RagItem { return enclose("[", "]", body, head) }

func enclose(opening, closing string, body items, head []string) ast.RagItem {
	marks := tokens(opening, closing)
	return ast.RagItem{Head: tokens(head...), Body: &ast.RagBody{Open: marks[0], Close: marks[1], Items: body}}
}

func line(words ...string) ast.RagItem { return ast.RagItem{Head: tokens(words...)} }

// tokens makes each word the whole of a source file of its own.
func tokens(words ...string) []ast.RagToken {
	made := make([]ast.RagToken, len(words))
	for i, word := range words {
		made[i].Span = (&diag.File{Text: word}).Span(0, len(word))
	}
	return made
}
