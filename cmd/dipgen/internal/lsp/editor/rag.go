package editor

import (
	"slices"
	"sort"

	"dipgen/ast"
	"dipgen/diag"
	"dipgen/ir"
)

// ragWord is a keyword that starts an item.
type ragWord struct {
	block string // the keyword of the item around it; "" at the top of a file
	word  string
	doc   string
}

var ragWords = []ragWord{
	{"", "graph", "A graph, which compiles to one Blueprint."},
	{"", "state", "A state schema that graphs can share."},

	{"graph", "start", "The node at which a run begins."},
	{"graph", "node", "One step of the graph."},
	{"graph", "join", "`join [a, b] -> c` makes c wait for a and b."},
	{"graph", "channel", "`channel NAME REDUCER` is a piece of state, and how writes to it merge."},
	{"graph", "state", "The graph's state schema. Each field is a channel."},
	{"graph", "input", "What the graph takes, as names and types."},
	{"graph", "output", "What the graph gives, as names and types."},
	{"graph", "defaults", "Settings for the host. `recursion_limit` caps the nodes that a run visits."},
	{"graph", "allow", "`allow CLASS [\"name\"]` narrows what the graph may ask of its host."},
	{"graph", "checkpoint", "The host's policy for saving a run."},
	{"graph", "interrupt", "The host's policy for pausing a run."},
	{"graph", "metadata", "Notes for the host."},

	{"node", "kind", "What sort of step the node is; `model` if unset."},
	{"node", "model", "The model that the node calls, or a router's function."},
	{"node", "prompt", "The node's instructions."},
	{"node", "system", "Another word for `prompt`."},
	{"node", "tools", "The tools that the node may call."},
	{"node", "agent", "The agent that a subagent node runs."},
	{"node", "graph", "The graph that a subgraph node runs."},
	{"node", "script", "The script that a repl_agent node runs."},
	{"node", "input", "The input of the child."},
	{"node", "options", "The answers that a gate offers."},
	{"node", "next", "The node's successor, or END."},
	{"node", "routes", "A successor for each label that the node can return."},
	{"node", "command", "A successor, and writes to channels."},
	{"node", "sends", "The branches that the node starts."},
	{"node", "sources", "The branches that the node waits for."},
	{"node", "timeout", "How long the node may run."},
	{"node", "retry", "The host's policy for trying the node again."},
	{"node", "checkpoint", "The host's policy for saving a run at this node."},
	{"node", "steering", "Who may send which commands to a running subagent."},
	{"node", "metadata", "Notes for the host."},

	{"command", "goto", "The node's successor, or END."},
	{"command", "update", "Channels, and their new values."},
	{"sends", "send", "`send NODE \"input\"` starts one branch."},
	{"steering", "parent", "`parent allow [\"command\"]` lists what the parent may send."},
	{"steering", "human", "`human allow [\"command\"]` lists what a person may send."},
	{"steering", "delivery", "When a command reaches the subagent."},
}

// ragDoc returns "" for a word that is no keyword in the block.
func ragDoc(block, word string) string {
	if i := slices.IndexFunc(ragWords, func(w ragWord) bool { return w.block == block && w.word == word }); i >= 0 {
		return ragWords[i].doc
	}
	return ""
}

// blueprintAt returns the last graph that starts at or before an offset, or nil.
func (d *Document) blueprintAt(offset int) *ir.Blueprint {
	if scope := d.scopeAt(offset); scope > 0 {
		return d.unit.Blueprints[scope-1]
	}
	return nil
}

// scopeAt numbers the graphs of a .rag file from 1. Other files are all scope 0.
func (d *Document) scopeAt(offset int) int32 {
	graphs := d.unit.Blueprints
	return int32(sort.Search(len(graphs), func(i int) bool { return int(graphs[i].Span.Start) > offset }))
}

type ragIndexer struct {
	*index
	// channels holds where each of the graph's channels is declared. That is
	// its scope, since graphs that share a state share its channels.
	channels map[string]int32
}

func indexRag(x *index) {
	tree := x.unit.Syntax.(*ast.RagFile)
	for _, comment := range tree.Comments {
		x.paint(comment.Span, Comment)
	}
	var file Symbol
	for i := range tree.Items {
		indexer := ragIndexer{x, map[string]int32{}}
		if item := &tree.Items[i]; item.Keyword() == "graph" {
			for _, channel := range slices.Backward(x.blueprintAt(int(item.Span().Start)).Channels) {
				indexer.channels[channel.Name.Text] = channel.Name.Span.Start
			}
		}
		indexer.item("", &tree.Items[i], &file)
	}
	x.outline = file.Children
}

// name marks a token as a mention, unless a syntax error has put another kind in its place.
func (x ragIndexer) name(token ast.RagToken, class Class, declares bool) entity {
	named := entity{class: class, name: token.Text()}
	switch {
	case token.Kind != ast.RagName:
		return entity{}
	case class == Node && named.name == ir.End && !declares:
		x.explain(token.Span, Constant, "Ends the run.")
		return entity{}
	case class == Key && declares:
		named.scope = token.Start
	case class == Key:
		named.scope = x.channels[named.name]
	case class == Node, class == Input:
		named.scope = x.scopeAt(int(token.Start))
	}
	x.add(mark{entity: named, span: token.Span, declares: declares})
	return named
}

func (x ragIndexer) literals(tokens []ast.RagToken) {
	for _, token := range tokens {
		switch token.Kind {
		case ast.RagString, ast.RagLongString:
			x.paint(token.Span, String)
		case ast.RagNumber, ast.RagDuration:
			x.paint(token.Span, Number)
		case ast.RagName:
			x.paint(token.Span, Constant)
		}
	}
}

func (x ragIndexer) item(block string, item *ast.RagItem, parent *Symbol) {
	if len(item.Head) == 0 {
		return
	}
	x.literals(item.Head)
	x.blocks = append(x.blocks, item.Span())
	keyword := item.Keyword()
	var symbol Symbol
	if doc := ragDoc(block, keyword); doc != "" {
		x.explain(item.Token(0).Span, Keyword, "**"+keyword+"**\n\n"+doc)
		symbol = x.keyed(block, item)
	} else {
		symbol = x.entry(block, item)
	}
	owner := parent
	if symbol.Kind != "" {
		symbol.Extent, owner = item.Span(), &symbol
	}
	for i := range item.Items() {
		x.item(keyword, &item.Items()[i], owner)
	}
	if symbol.Kind != "" {
		parent.adopt(symbol)
	}
}

// keyed marks what follows a keyword, and returns the item's symbol if it has one.
func (x ragIndexer) keyed(block string, item *ast.RagItem) Symbol {
	name := item.Token(1)
	symbol := Symbol{Name: name.Text(), NameSpan: name.Span}
	switch keyword := item.Keyword(); {
	case keyword == "graph" && block == "":
		x.name(name, Graph, true)
		symbol.Kind = "workflow"
	case keyword == "graph":
		x.embed(unquoted(name.Span), Graph, false)
	case keyword == "state" && item.Body == nil:
		x.name(name, State, false)
	case keyword == "state" && block == "":
		x.name(name, State, true)
		symbol.Kind = "state"
	case keyword == "state":
		x.paint(name.Span, State)
		symbol.Kind = "state"
	case keyword == "node":
		symbol.Kind, symbol.node = "model", x.name(name, Node, true)
		for _, setting := range item.Items() {
			if setting.Keyword() == "kind" && setting.Token(1).Kind == ast.RagName {
				symbol.Kind = setting.Token(1).Text()
			}
		}
	case keyword == "channel":
		x.name(name, Key, true)
		symbol.Kind = "channel"
	case keyword == "start", keyword == "next", keyword == "goto", keyword == "send":
		x.name(name, Node, false)
	case keyword == "join" && len(item.Tail) > 1:
		x.name(item.Tail[1], Node, false)
	case block == "steering" && keyword != "delivery":
		x.paint(name.Span, Keyword)
	}
	return symbol
}

// entry marks an item that starts with no keyword.
func (x ragIndexer) entry(block string, item *ast.RagItem) Symbol {
	first := item.Token(0)
	switch block {
	case "graph", "routes":
		if block == "graph" {
			x.name(first, Node, false)
		}
		x.name(item.Token(2), Node, false)
		return edgeSymbol(first.Text()+" -> "+item.Token(2).Text(), "", diag.Span{})
	case "join", "sources":
		x.name(first, Node, false)
	case "update":
		x.name(first, Key, false)
	case "state":
		x.name(first, Key, true)
		return Symbol{Name: first.Text(), Kind: "channel", NameSpan: first.Span}
	case "input":
		x.name(first, Input, true)
		return Symbol{Name: first.Text(), Kind: "input", NameSpan: first.Span}
	case "output", "defaults", "metadata", "retry":
		x.paint(first.Span, Property)
	}
	return Symbol{}
}
