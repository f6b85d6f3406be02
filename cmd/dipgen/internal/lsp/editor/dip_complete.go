package editor

import (
	"slices"
	"strings"

	"dipgen/internal/form/fieldform"
	"dipgen/internal/form/spelling"
	"dipgen/ir"
	"dipgen/ir/dipform"
)

func completeDip(d *Document, offset int) Completion {
	file := d.File()
	number := file.Position(offset).Line
	line := file.Text[file.Line(number).Start:offset]
	if d.index().at(offset, func(m *mark) bool { return m.class == Comment && int(m.span.Start) < offset }) != nil {
		return Completion{}
	}
	if completion, inside := d.inPlaceholder(line, offset); inside {
		return completion
	}
	above := d.linesAround(number, len(indentation(line)))
	text := strings.TrimLeft(line, " \t")
	switch {
	case len(above) == 0 && !strings.Contains(text, " "):
		return offer(text, candidates(Keyword, "", "workflow", "dip"))
	case len(above) == 0:
		return Completion{}
	case len(above) == 1:
		return d.inWorkflow(text, offset)
	case above[1] == "stylesheet:":
		if first := d.workflow().Source.Value("stylesheet").Position(); first.Line < number && len(indentation(line)) >= first.Column {
			return d.inStyleRule(text, offset)
		}
		return d.selectors(text)
	case strings.HasSuffix(above[len(above)-1], ":") || len(above) > 3: // in a block of text
		return Completion{}
	}
	keyword, rest, _ := strings.Cut(above[1], " ")
	node, nested := nodeNamed(d.workflow(), dipName(rest)), len(above) == 3
	switch {
	case keyword == "edges":
		return d.inRoute(text, offset)
	case keyword == "defaults":
		return d.inFields(text, ir.DefaultsFields(), &d.workflow().Defaults.Source, nil, offset)
	case keyword == "inputs" && nested:
		return d.inFields(text, ir.InputFields(), &ir.Source{}, nil, offset)
	case keyword == "inputs" && strings.Contains(text, ":"):
		return offer(text, d.values(ir.InputFields().Lookup("type"), nil, offset))
	case keyword == string(ir.Parallel) && nested:
		return d.inFields(text, ir.BranchFields(), &ir.Source{}, nil, offset)
	case keyword == string(ir.Parallel) && strings.HasPrefix(text, "branch:"):
		return offer(text, spelt(d.nodes(offset), spellDip))
	}
	source := &ir.Source{}
	if node != nil {
		source = &node.Source
	}
	completion := d.inFields(text, ir.NodeFields(ir.Kind(keyword)), source, node, offset)
	if keyword == string(ir.Parallel) && !strings.Contains(rest, "->") && !strings.Contains(text, ":") {
		completion.Items = append(completion.Items, keyCandidate("branch", ir.BranchFields()[0]))
	}
	return completion
}

// linesAround returns the lines that a line with some indentation is under, outermost first.
func (d *Document) linesAround(number, width int) (above []string) {
	for number--; number > 0 && width > 0; number-- {
		line := d.File().Line(number).Text()
		if text := strings.TrimSpace(line); text != "" && text[0] != '#' && len(indentation(line)) < width {
			text, _, _ = strings.Cut(strings.ReplaceAll(text, "\t", " "), " #")
			above, width = append(above, strings.TrimSpace(text)), len(indentation(line))
		}
	}
	slices.Reverse(above)
	return above
}

// dipName returns the name that text starts with.
func dipName(text string) string {
	text = strings.TrimSpace(text)
	if inside, _, quoted := spelling.UnquoteValue(text); quoted {
		return inside
	}
	name, _, _ := strings.Cut(text, " ")
	return name
}

func keyCandidate(key string, field *ir.Field) Candidate {
	return Candidate{Label: key + ":", Text: key + ": ", Class: Property, Doc: fieldDoc(field)}
}

func (d *Document) inWorkflow(text string, offset int) Completion {
	switch isField := strings.Contains(text, ":"); {
	case !isField && (strings.Contains(text, "->") || strings.Contains(text, "<-")):
		return offer(strings.TrimPrefix(lastWord(text, "_-./"), "-"), spelt(d.nodes(offset), spellDip))
	case isField || strings.Contains(text, " "):
		return d.inFields(text, ir.HeaderFields(), &ir.Source{}, nil, offset)
	}
	completion := d.inFields(text, ir.HeaderFields(), &d.workflow().Source, nil, offset)
	for _, kind := range ir.Kinds() {
		completion.Items = append(completion.Items, candidates(Keyword, "", string(kind))...)
	}
	completion.Items = append(completion.Items, candidates(Keyword, "", "edges", "defaults", "inputs", "vars", "stylesheet:")...)
	return completion
}

// inFields completes a `key: value` line. The node is nil for other owners.
func (d *Document) inFields(text string, fields ir.Fields, source *ir.Source, node *ir.Node, offset int) Completion {
	key, value, hasValue := strings.Cut(text, ":")
	if !hasValue {
		var items []Candidate
		for _, field := range unsetFields(fields, source, offset) {
			if !fieldform.Of(field).Positional && !strings.Contains(text, " ") {
				items = append(items, keyCandidate(field.Key(d.workflow().Version), field))
			}
		}
		return offer(text, items)
	}
	field := fields.Lookup(strings.TrimSpace(key))
	if field != nil && field.Type == ir.ConditionField {
		return d.inCondition(value, nil, d.variables("ctx.", offset))
	}
	return Completion{len(lastWord(value, "_-./@:")), d.values(field, node, offset)}
}

func (d *Document) inRoute(text string, offset int) Completion {
	nodes := spelt(d.nodes(offset), spellDip)
	source, rest, hasArrow := strings.Cut(text, "->")
	if !hasArrow {
		if strings.ContainsAny(text, " \t") {
			return Completion{}
		}
		return offer(text, nodes, candidates(Keyword, "", "else"))
	}
	from := nodeNamed(d.workflow(), dipName(source))
	words := strings.Fields(strings.TrimSuffix(rest, lastWord(rest, "_-./")))
	if len(words) == 0 {
		return offer(rest, nodes)
	}
	guarded := slices.Contains(wordsAndStrings().FindAllString(rest, -1), "when")
	inString := strings.Count(rest, `"`)%2 == 1
	switch last := words[len(words)-1]; {
	case inString && !guarded:
		return Completion{}
	case last == "on" && from != nil:
		return offer(rest, valuesOf(dipform.Channel(from), from))
	case strings.HasSuffix(last, ":"):
		return offer(rest, d.values(edgeField(strings.TrimSuffix(last, ":")), nil, offset))
	case guarded && slices.Contains(words[1:], "when"):
		return d.inCondition(rest, from, append(d.variables("ctx.", offset), candidates(Keyword, "", "and", "or", "not", "loop")...))
	case last == "on", dipName(source) == "else", inString:
		return Completion{}
	}
	var items []Candidate
	for _, word := range []string{"on", "when", "loop"} {
		items = append(items, Candidate{Label: word, Text: word, Class: Keyword, Doc: fieldDoc(edgeField(word))})
	}
	for _, field := range ir.EdgeFields() {
		if !fieldform.Of(field).Positional && field != edgeField("loop") {
			items = append(items, keyCandidate(field.Name, field))
		}
	}
	return offer(rest, items)
}
