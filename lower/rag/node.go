package rag

import (
	"dipgen/ast"
	"dipgen/ir"
)

func (l *lowering) node(declaration *ast.RagItem) *ir.NodeSpec {
	n := &ir.NodeSpec{
		Name: term(declaration.Token(1)), Kind: ir.Term{Text: "model"},
		Span: declaration.Token(0).Span, Extent: declaration.Span(),
	}
	for item := range l.effective(declaration.Items(), "steering") {
		value := item.Token(1)
		switch item.Keyword() {
		case "kind":
			n.Kind = term(value)
		case "next":
			n.Routing.Next = term(value)
		case "checkpoint":
			n.Checkpoint = term(value)
		case "model":
			n.Model = new(term(value))
		case "prompt", "system":
			n.Prompt = new(term(value))
		case "agent":
			n.Agent = new(term(value))
		case "graph":
			n.Subgraph = new(term(value))
		case "script":
			n.Script = new(term(value))
		case "input":
			n.Input = new(term(value))
		case "timeout":
			n.Timeout = new(l.literal(value).Term)
		case "tools":
			n.Tools = append([]ir.Term{}, list(item)...)
		case "options":
			n.Options = list(item)
		case "sources":
			n.JoinSources = list(item)
		case "retry":
			n.Retry = l.pairs(item)
		case "metadata":
			n.Metadata = l.pairs(item)
		case "routes":
			n.Routing.Routes = routes(item)
		case "sends":
			n.Sends = sends(item)
		case "command":
			n.Command = l.command(item)
		case "steering":
			steering(n, item)
		}
	}
	if n.Routing.Next.Text == "" && n.Command != nil {
		n.Routing.Next = n.Command.Goto
	}
	return n
}

func routes(block *ast.RagItem) []ir.RouteSpec {
	var routes []ir.RouteSpec
	for _, route := range block.Items() {
		routes = append(routes, ir.RouteSpec{Label: term(route.Token(0)), Target: term(route.Token(2))})
	}
	return routes
}

func sends(list *ast.RagItem) []ir.SendSpec {
	var sends []ir.SendSpec
	for _, item := range list.Items() {
		send := ir.SendSpec{Target: term(item.Token(1))}
		if input := item.Token(2); input.Located() {
			send.Input = new(term(input))
		}
		sends = append(sends, send)
	}
	return sends
}

func (l *lowering) command(block *ast.RagItem) *ir.CommandSpec {
	command := &ir.CommandSpec{}
	for item := range l.effective(block.Items()) {
		if item.Keyword() == "goto" {
			command.Goto = term(item.Token(1))
		} else {
			command.Update = l.pairs(item)
		}
	}
	return command
}

// steering keeps note of repeats, where other items let the last one win: a
// policy that is replaced in silence is a policy dropped.
func steering(n *ir.NodeSpec, block *ast.RagItem) {
	if n.Steering != nil {
		n.Steering.Repeated = append(n.Steering.Repeated, term(block.Token(0)))
		return
	}
	n.Steering = &ir.SteeringSpec{Delivery: ir.Term{Text: "safe_boundary"}, Span: block.Token(0).Span}
	seen := map[string]bool{}
	for _, item := range block.Items() {
		if seen[item.Keyword()] {
			n.Steering.Repeated = append(n.Steering.Repeated, term(item.Token(0)))
			continue
		}
		seen[item.Keyword()] = true
		switch item.Keyword() {
		case "parent":
			n.Steering.ParentAllow = list(&item)
		case "human":
			n.Steering.HumanAllow = list(&item)
		case "delivery":
			n.Steering.Delivery = term(item.Token(1))
		}
	}
}
