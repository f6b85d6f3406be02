package editor

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"dipgen/diag"
	"dipgen/internal/catalog"
	"dipgen/internal/form/placeholder"
	"dipgen/internal/form/spelling"
	"dipgen/ir"
	"dipgen/ir/dotform"
	"dipgen/passes/routes"
)

// The line at the cursor is seldom whole, so the syntax tree lacks it. Each
// language finds its context in the text before the cursor, and takes the names
// from the rest of the file. This file holds what .dip and DOT share.

// Completion is what may be typed at a cursor. The editor filters it.
type Completion struct {
	Typed int // how many bytes before the cursor a candidate replaces
	Items []Candidate
}

// Candidate is one thing to type.
type Candidate struct {
	Label  string
	Text   string // what is inserted
	Class  Class
	Detail string
	Doc    string // Markdown
}

// Complete returns what may be typed at a cursor.
func (d *Document) Complete(offset int) Completion {
	if !d.unit.IsText {
		return Completion{}
	}
	return d.language.complete(d, offset)
}

// lastWord returns the end of text that is letters, digits and these marks.
func lastWord(text, marks string) string {
	start := len(text)
	for start > 0 && (text[start-1] >= 0x80 || spelling.MadeOf(text[start-1:start], marks)) {
		start--
	}
	return text[start:]
}

// offer replaces the name that is being typed at the end of text.
func offer(text string, items ...[]Candidate) Completion {
	return Completion{len(lastWord(text, "_-./@")), slices.Concat(items...)}
}

func candidates(class Class, prefix string, names ...string) (items []Candidate) {
	for _, name := range names {
		items = append(items, Candidate{Label: prefix + name, Text: prefix + name, Class: class})
	}
	return items
}

// spelt returns items with their texts as spell writes them.
func spelt(items []Candidate, spell func(string) string) []Candidate {
	for i := range items {
		items[i].Text = spell(items[i].Text)
	}
	return items
}

// nodes leaves out the one that DOT declares by the very word being typed.
func (d *Document) nodes(offset int) (items []Candidate) {
	for _, node := range d.workflow().Nodes {
		if id, written := node.Source.Lookup("id"); written && node.ID != "" && !touches(id.Value, offset) {
			items = append(items, Candidate{Label: node.ID, Text: node.ID, Class: Node, Detail: strings.TrimSpace(string(node.Kind()) + " " + node.Label)})
		}
	}
	return items
}

// unsetFields returns the fields that an owner has yet to set, but for one at the cursor.
func unsetFields(fields ir.Fields, source *ir.Source, offset int) ir.Fields {
	return slices.DeleteFunc(slices.Clone(fields), func(field *ir.Field) bool {
		written, set := source.Lookup(field.Name)
		return set && !touches(written.Key, offset)
	})
}

func runtimeKeys() []string { return append(slices.Clone(placeholder.BuiltInKeys), "preferred_label") }

// keys returns the context keys that the file names elsewhere, and the runtime's.
func (d *Document) keys(offset int) []string {
	keys := map[string]bool{}
	for _, m := range d.index().marks {
		if m.class == Key && isMention(&m) && (m.span.File != d.File() || !touches(m.span, offset)) {
			keys[m.name] = true
		}
	}
	for _, key := range runtimeKeys() {
		delete(keys, key)
	}
	return append(slices.Sorted(maps.Keys(keys)), runtimeKeys()...)
}

// variables spells a key with the namespace context in front.
func (d *Document) variables(context string, offset int) []Candidate {
	w := d.workflow()
	items := candidates(Key, context, d.keys(offset)...)
	for _, input := range w.Inputs {
		items = append(items, Candidate{Label: "inputs." + input.Name, Text: "inputs." + input.Name, Class: Input, Detail: input.Type})
	}
	return append(items, candidates(Var, "graph.", append(slices.Sorted(maps.Keys(w.Vars)), "goal")...)...)
}

// inPlaceholder completes within a `${` that is open at the end of text.
func (d *Document) inPlaceholder(text string, offset int) (Completion, bool) {
	typed := lastWord(text, "_-./")
	if !strings.HasSuffix(text, "${"+typed) {
		return Completion{}, false
	}
	id, _, scoped := placeholder.NodeScoped(typed)
	if !scoped {
		return offer(typed, d.variables("ctx.", offset), candidates(Keyword, "", "ctx.node.")), true
	}
	typed = typed[strings.Index(typed, "node.")+len("node."):]
	if node := nodeNamed(d.workflow(), id); node != nil && typed != id {
		return offer(typed[len(id)+1:], candidates(Key, "", slices.Concat(node.Writes, runtimeKeys())...)), true
	}
	return offer(typed, d.nodes(offset)), true
}

var openComparison = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`([\w.-]+)\s*(?:not\s+)?` + comparisonOperator + `\s*(?:\\?")?[\w.-]*$`)
})

// inCondition completes the end of a guard on an edge out of a node, which may be nil.
func (d *Document) inCondition(text string, from *ir.Node, variables []Candidate) Completion {
	match := openComparison().FindStringSubmatch(text)
	if match == nil {
		return offer(text, variables)
	}
	variable := dotform.Variable(match[1])
	if name, isInput := strings.CutPrefix(variable, "inputs."); isInput && d.input(name) != nil {
		return offer(text, candidates(Constant, "", d.input(name).Options...))
	}
	return offer(text, valuesOf(variable, from))
}

// valuesOf returns what a variable can be after a node, which may be nil.
func valuesOf(variable string, node *ir.Node) []Candidate {
	if variable == "ctx.outcome" {
		return candidates(Constant, "", "success", "fail", "retry", "partial_success")
	}
	if node == nil {
		return nil
	}
	tool, isTool := node.Config.(*ir.ToolConfig)
	switch {
	case isTool && variable == "ctx.tool_marker" && routes.Markers(tool.MarkerGrep) != nil:
		return candidates(Constant, "", routes.Markers(tool.MarkerGrep)...)
	case isTool && (variable == "ctx.tool_marker" || variable == "ctx.tool_stdout"):
		return candidates(Constant, "", tool.Outputs...)
	}
	return nil
}

// values returns those of a field, which is of a node or, if that is nil, of the workflow.
func (d *Document) values(field *ir.Field, node *ir.Node, offset int) []Candidate {
	switch {
	case field == nil:
		return nil
	case field.NamesNodes:
		return d.nodes(offset)
	case field.Type == ir.BoolField:
		return candidates(Constant, "", "true", "false")
	case field.Name == "provider":
		return candidates(Constant, "", d.unit.Catalog.Providers()...)
	case field.Name == "model" && node != nil:
		return d.models(ir.NewGraph(d.workflow()).ProviderOf(node))
	case field.Name == "model":
		return d.models(d.workflow().Defaults.Provider)
	case field.Name == "reads", field.Name == "writes", field.Name == "questions_key":
		return candidates(Key, "", d.keys(offset)...)
	}
	return candidates(Constant, "", field.Values...)
}

// models returns those of a provider, or of all if the catalogue has none for it.
func (d *Document) models(provider string) (items []Candidate) {
	providers := []string{catalog.Provider(provider)}
	if d.unit.Catalog.Models(providers[0]) == nil {
		providers = d.unit.Catalog.Providers()
	}
	for _, provider := range providers {
		for _, model := range d.unit.Catalog.Models(provider) {
			if !model.Deprecated {
				items = append(items, Candidate{Label: model.ID, Text: model.ID, Class: Constant, Detail: provider + ", " + priceText(model.Price)})
			}
		}
	}
	return items
}

// inStyleRule completes a property, or its value, at the end of text.
func (d *Document) inStyleRule(text string, offset int) Completion {
	key, _, hasValue := strings.Cut(text, ":")
	if !hasValue {
		return offer(text, candidates(Property, "", "llm_model", "llm_provider", "reasoning_effort"))
	}
	if field := dotField(ir.NodeFields(ir.Agent), lastWord(strings.TrimSpace(key), "_")); field != nil && field.Name != "model" {
		return offer(text, d.values(field, nil, offset))
	}
	return offer(text, d.models(""))
}

// selectors completes a stylesheet's selector at the end of text.
func (d *Document) selectors(text string) Completion {
	names := []string{"*"}
	for _, node := range d.workflow().Nodes {
		for _, class := range node.Classes {
			names = append(names, "."+class)
		}
		if isWritten(node) {
			names = append(names, "#"+node.ID)
		}
	}
	slices.Sort(names)
	return Completion{len(lastWord(text, "_-.#")), candidates(Constant, "", slices.Compact(names)...)}
}

// tokensBefore returns the tokens up to a cursor, and apart from them the word or
// string that is being typed. In a comment, ok is false.
func (d *Document) tokensBefore(offset int, scan func(*diag.File) (tokens, comments []diag.Span)) (before []diag.Span, typed string, ok bool) {
	before, comments := scan(&diag.File{Text: d.File().Text[:offset]})
	if last := len(comments) - 1; last >= 0 && int(comments[last].End) == offset {
		return nil, "", false
	}
	if last := len(before) - 1; last >= 0 && int(before[last].End) == offset {
		if text := before[last].Text(); text[0] == '"' || lastWord(text, "_.") != "" || strings.HasPrefix(text, "/*") {
			return before[:last], text, text[0] != '/'
		}
	}
	return before, "", true
}

// back returns the text of the n'th token from the end, counting from 1, or "".
func back(tokens []diag.Span, n int) string {
	if n > len(tokens) {
		return ""
	}
	return tokens[len(tokens)-n].Text()
}
