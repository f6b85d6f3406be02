package editor

import (
	"slices"
	"strings"

	"dipgen/ast"
	"dipgen/diag"
	"dipgen/internal/form/fieldform"
	"dipgen/ir"
	"dipgen/ir/dotform"
	"dipgen/lower/dot"
)

func completeDot(d *Document, offset int) Completion {
	before, typed, ok := d.tokensBefore(offset, dot.Tokens)
	if !ok {
		return Completion{}
	}
	if completion, inside := d.inPlaceholder(typed, offset); inside {
		return completion
	}
	// A model's name, typed without its quotes, is several tokens.
	if word := lastWord(d.File().Text[:offset], "_-./"); len(word) > len(typed) {
		if earlier, partial, _ := d.tokensBefore(offset-len(word), dot.Tokens); partial == "" && back(earlier, 1) == "=" {
			before, typed = earlier, word
		}
	}
	subject, node, inList := d.dotOwner(before)
	var completion Completion
	switch {
	case back(before, 1) == "=":
		completion = d.dotValue(dotName(back(before, 2)), typed, subject, node, offset)
	case inList:
		return offer(typed, dotKeys(subject, node, offset))
	case back(before, 1) == "->":
		completion = offer(typed, d.nodes(offset))
	case len(before) == 0:
		return offer(typed, candidates(Keyword, "", "digraph"))
	default:
		return offer(typed, spelt(d.nodes(offset), dotform.ID), candidates(Keyword, "", "graph", "node", "edge", "subgraph"), dotKeys(subject, nil, offset))
	}
	if !strings.HasPrefix(typed, `"`) {
		spelt(completion.Items, dotform.ID)
	}
	return completion
}

func dotName(token string) string { return dotform.Unescape(strings.Trim(token, `"`), false) }

// dotOwner finds what the list of attributes that is open after some tokens is
// about. The node is the statement's own, or an edge's source. It may be nil.
func (d *Document) dotOwner(tokens []diag.Span) (subject ast.DotSubject, node *ir.Node, inList bool) {
	for ; back(tokens, 1) != "["; tokens = tokens[:len(tokens)-1] {
		if last := back(tokens, 1); last == "" || last == "]" || last == "{" || last == "}" {
			return ast.DotAboutGraph, nil, false
		}
	}
	switch word := ast.DotSubject(strings.ToLower(back(tokens, 2))); {
	case word == ast.DotAboutGraph, word == ast.DotAboutNodes, word == ast.DotAboutEdges:
		return word, nil, true
	case back(tokens, 3) == "->", word == "}":
		return ast.DotAboutEdges, nodeNamed(d.workflow(), dotName(back(tokens, 4))), true
	}
	return "", nodeNamed(d.workflow(), dotName(back(tokens, 2))), true
}

func dotKeys(subject ast.DotSubject, node *ir.Node, offset int) (items []Candidate) {
	add := func(name, doc string) {
		if !slices.ContainsFunc(items, func(item Candidate) bool { return item.Label == name }) {
			items = append(items, Candidate{Label: name, Text: name + "=", Class: Property, Doc: doc})
		}
	}
	fields := dotFields(subject, node)
	switch {
	case subject == ast.DotAboutGraph:
		add(dotform.Stylesheet, dotAttributeDoc(dotform.Stylesheet))
	case subject != ast.DotAboutEdges:
		add("shape", dotAttributeDoc("shape"))
		add("type", dotAttributeDoc("type"))
	}
	if subject == "" && node != nil {
		fields = unsetFields(fields, &node.Source, offset)
		if node.Kind() == ir.Parallel {
			add(dotform.MaxParallel, dotAttributeDoc(dotform.MaxParallel))
		}
	}
	for _, field := range fields {
		if fieldform.Of(field).DOT != nil { // the others are only for what `compile` writes
			add(dotform.Attribute(field), fieldDoc(field))
		}
	}
	return items
}

func (d *Document) dotValue(key, typed string, subject ast.DotSubject, node *ir.Node, offset int) Completion {
	var items []Candidate
	switch key {
	case "shape", "type":
		for _, form := range dotform.Forms {
			name := form.Type
			if key == "shape" {
				name = form.Shape
			}
			if name != "" {
				items = append(items, Candidate{Label: name, Text: name, Class: Constant, Detail: string(form.Kind)})
			}
		}
		if key == "shape" {
			items = append(items, candidates(Constant, "", dotform.StartShape, dotform.ExitShape)...)
		}
	case "condition":
		return d.inCondition(typed, node, append(candidates(Key, "", "outcome", "preferred_label"), d.variables("context.", offset)...))
	case dotform.Stylesheet:
		if open := strings.LastIndex(typed, "{"); open > strings.LastIndex(typed, "}") {
			return d.inStyleRule(typed[max(open, strings.LastIndexAny(typed, ";\n")):], offset)
		}
		return d.selectors(typed)
	default:
		items = d.values(dotField(dotFields(subject, node), key), node, offset)
		if isGraphTarget(key) {
			items = d.nodes(offset)
		} else if strings.HasSuffix(typed, "$context."+lastWord(typed, "_")) {
			return offer(lastWord(typed, "_"), candidates(Key, "", d.keys(offset)...))
		}
	}
	return Completion{len(lastWord(typed, "_-./@:")), items}
}
