package dot

import (
	"cmp"
	"slices"
	"strings"

	"dipgen/diag"
	"dipgen/internal/form/spelling"
	"dipgen/ir"
	"dipgen/ir/dotform"
)

// Write returns a pipeline that has just the Attributes which a runtime's row gave it.
func Write(w *ir.Workflow, comment string) ([]byte, error) {
	out := writer{forRuntime: true, bareKeys: true}
	out.WriteString(preamble(comment) + "digraph " + w.Name + " {\n")
	statement := func(subject string, spelt ir.Attributes) {
		var list attributes
		for _, a := range spelt {
			list = append(list, attribute{a.Name, a.Value, !a.Quoted})
		}
		out.fitted(subject, list)
	}
	if len(w.Attributes) > 0 {
		statement("graph", w.Attributes)
		out.WriteByte('\n')
	}
	for _, node := range w.Nodes {
		statement(node.ID, node.Attributes)
	}
	out.WriteByte('\n')
	for _, edge := range w.Edges {
		statement(edge.From+" -> "+edge.To, edge.Attributes)
	}
	return out.finish()
}

func preamble(comment string) string {
	if comment == "" {
		return dotform.Banner + "\n"
	}
	return dotform.Banner + "\n// " + comment + "\n"
}

// Copy returns a pipeline's own text for its own runtime, to which any other
// spelling may mean something else. Only what names a file changes: a prompt's
// becomes its text, and a child's is as the loaded workflow w has it.
func Copy(file *diag.File, w *ir.Workflow, comment string) ([]byte, error) {
	var edits []diag.Edit
	for _, node := range w.Nodes {
		if agent, isAgent := node.Config.(*ir.AgentConfig); isAgent && agent.Prompt != "" {
			if named, has := node.Source.Lookup("prompt_file"); has && (agent.PromptFile != "" || node.Attributes.Value("prompt", "llm_prompt") != agent.Prompt) {
				edits = append(edits, diag.Edit{Span: named.Key.To(named.Value), NewText: "prompt=" + dotform.QuoteWhole(agent.Prompt)})
			}
		}
		ref, field := node.Ref()
		if named, has := node.Source.Lookup(field); has && strings.Trim(named.Value.Text(), `"`) != ref {
			edits = append(edits, diag.Edit{Span: named.Value, NewText: dotform.QuoteWhole(ref)})
		}
	}
	slices.SortFunc(edits, func(a, b diag.Edit) int { return cmp.Compare(a.Span.Start, b.Span.Start) })
	var out writer
	out.WriteString(preamble(comment))
	done := int32(len(file.Text) - len(strings.TrimLeft(strings.TrimPrefix(file.Text, dotform.Banner), "\r\n")))
	for _, edit := range edits {
		if edit.Span.Start >= done { // a default is one attribute of many nodes
			out.WriteString(file.Text[done:edit.Span.Start] + edit.NewText)
			done = edit.Span.End
		}
	}
	out.WriteString(strings.TrimRight(file.Text[done:], " \t\r\n") + "\n")
	return out.text()
}

// forRuntime puts the attributes that a row has spelt in place of those that they stand for.
func (list attributes) forRuntime(spelt ir.Attributes) attributes {
	for name, usual := range dotform.Entries(spelt.Value(dotform.Names), ",") {
		if at := slices.IndexFunc(list, func(a attribute) bool { return a.name == usual }); at >= 0 {
			list[at].name = name
		}
	}
	for _, a := range spelt {
		if !slices.ContainsFunc(list, func(written attribute) bool { return written.name == a.Name }) {
			list.add(a.Name, a.Value)
		}
	}
	return list
}

func (w *writer) key(name string) string {
	if w.bareKeys && spelling.MadeOf(name, "_.") {
		return name
	}
	return dotform.ID(name)
}

func (w *writer) value(a attribute) string {
	switch {
	case a.bare && a.value != "" && spelling.MadeOf(a.value, "_"):
		return a.value
	case w.forRuntime:
		return dotform.QuoteWhole(a.value)
	}
	return dotform.Quote(a.value)
}
