package editor

import (
	"slices"
	"strconv"
	"strings"

	"dipgen/diag"
	"dipgen/internal/files/textfile"
	"dipgen/ir"
	"dipgen/lower/rag"
	"dipgen/passes/rag/ragcheck"
)

func completeRag(d *Document, offset int) Completion {
	before, typed, ok := d.tokensBefore(offset, rag.Tokens)
	if !ok {
		return Completion{}
	}
	if typed == "" && slices.Contains([]string{"start", "next", "goto", "send", "->"}, back(before, 1)) {
		// Without a stand-in for the name, the parser would take the `node` that follows for it.
		text := d.File().Text
		d = d.reopen(text[:offset] + ir.End + " " + text[offset:])
	}
	block, class := ragBlock(before)
	items, quoted := d.ragValues(block, class, before, offset)
	switch inString := strings.HasPrefix(typed, `"`); {
	case inString && !quoted:
		return Completion{}
	case inString:
		return Completion{len(typed) - len(`"`), items}
	case quoted:
		spelt(items, strconv.Quote)
	}
	return Completion{len(typed), items}
}

// ragBlock returns the keyword of the innermost open block or list, and the word before its bracket.
func ragBlock(tokens []diag.Span) (keyword, last string) {
	var open [][2]string
	for i, token := range tokens {
		switch text := token.Text(); {
		case text == "{" || text == "[":
			head := [2]string{back(tokens[:i], 1), back(tokens[:i], 1)}
			word := back(tokens[:i], 2)
			if len(open) == 0 || len(open) == 1 && slices.Contains([]string{"node", "state", "allow"}, word) || head[0] == "allow" {
				head[0] = word
			}
			open = append(open, head)
		case (text == "}" || text == "]") && len(open) > 0:
			open = open[:len(open)-1]
		}
	}
	if len(open) == 0 {
		return "", ""
	}
	return open[len(open)-1][0], open[len(open)-1][1]
}

// ragValues returns what may follow some tokens, and whether it is written as a string.
func (d *Document) ragValues(block, class string, before []diag.Span, offset int) (items []Candidate, quoted bool) {
	x, host := d.index(), d.host()
	nodes := candidates(Node, "", x.names(Node, d.scopeAt(offset), true)...)
	provided := func(class ir.Capability) []Candidate { return candidates(Constant, "", host.Names(class)...) }
	commands, deliveries := ragcheck.SteeringWords()

	keyword := back(before, 1)
	if keyword != "->" && (ragDoc(block, keyword) == "" || !startsItem(before)) {
		keyword = ""
	}
	switch keyword {
	case "":
	case "->", "next", "goto":
		return append(nodes, candidates(Constant, "", ir.End)...), false
	case "start", "send":
		return nodes, false
	case "kind":
		return candidates(Constant, "", host.Kinds()...), false
	case "state":
		return candidates(State, "", x.names(State, 0, true)...), false
	case "allow":
		for _, class := range ir.Capabilities() {
			items = append(items, candidates(Constant, "", string(class))...)
		}
		return items, false
	case "parent", "human":
		return candidates(Keyword, "", "allow"), false
	case "delivery":
		return candidates(Constant, "", deliveries...), true
	case "model":
		if host.Registry == nil {
			return d.models(""), true
		}
		return append(provided(ir.CapabilityModels), provided(ir.CapabilityRouters)...), true
	case "agent", "script":
		return provided(ir.Capability(keyword + "s")), true
	case "graph":
		if block == "" {
			return nil, false
		}
		return append(candidates(Graph, "", x.names(Graph, 0, true)...), provided(ir.CapabilityGraphs)...), true
	default:
		return nil, false
	}

	switch block {
	case "tools", "allow":
		return provided(ir.Capability(class)), true
	case "parent", "human":
		return candidates(Constant, "", commands...), true
	case "join", "sources":
		return nodes, false
	case "update":
		if graph := d.blueprintAt(offset); graph != nil {
			for _, channel := range graph.Channels {
				items = append(items, Candidate{Label: channel.Name.Text, Text: channel.Name.Text, Class: Key, Detail: channel.Reducer.Text})
			}
		}
		return items, false
	case "graph":
		if back(before, 2) == "channel" && startsItem(before[:len(before)-1]) {
			return provided(ir.CapabilityReducers), false
		}
		items = nodes
	}
	for _, word := range ragWords {
		if word.block == block {
			items = append(items, Candidate{Label: word.word, Text: word.word, Class: Keyword, Doc: word.doc})
		}
	}
	return items, false
}

// startsItem reports whether the last token, though it is a keyword, is no value
// of the one before, as `agent` is in `kind agent`.
func startsItem(tokens []diag.Span) bool {
	return !slices.Contains([]string{"kind", "next", "goto", "start", "send", "checkpoint", "interrupt", "->"}, back(tokens, 2))
}

// host reads the registry itself, since no pass runs on a broken file.
func (d *Document) host() (host ragcheck.Host) {
	if path := d.unit.HostFiles.Registry; path != "" {
		if data, err := d.unit.Loader.ReadFile(path); err == nil {
			file, _ := textfile.Decode(path, data)
			host.Registry, _ = ragcheck.ReadRegistry(file) // Diagnostics reports any fault
		}
	}
	return host
}
