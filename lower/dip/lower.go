package dip

import (
	"slices"
	"strconv"
	"strings"

	"dipgen/ast"
	"dipgen/diag"
	"dipgen/internal/codes"
	"dipgen/internal/form/fieldform"
	"dipgen/internal/form/spelling"
	"dipgen/internal/suggest"
	"dipgen/ir"
	"dipgen/ir/dipform"
)

// lowerer is the listener that gives each statement its meaning, by the field table.
type lowerer struct {
	*reporter
	workflow   *ir.Workflow
	comments   commentPlacer
	inputs     map[string]*ir.Input
	conditions map[string]*ir.Condition // most guards of a file are the same few
	declared   map[string]*ir.Node      // filled only as far as an `on` needs it
	indexed    int
}

func (l *lowerer) version(operand ast.Name) {
	w := l.workflow
	l.comments.beforeItem(operand.Span, "workflow")
	if version, err := strconv.Atoi(operand.Text); err == nil && version >= 1 {
		w.Version = version
	} else {
		l.failf(operand.Span, "the format version must be a whole number from 1, not %s", spelling.Excerpt(operand.Text))
	}
	w.Source.Fields = append(w.Source.Fields, ir.FieldSource{Name: "dip", Value: operand.Span})
}

func (l *lowerer) workflowLine(line diag.Span, name ast.Name) {
	w := l.workflow
	l.comments.beforeItem(line, "workflow")
	if w.Source.Span.Located() {
		l.warn(secondWorkflow.At(line, "this workflow is merged into the one above").
			WithRelated(w.Source.Span, "the first workflow").WithHelp("give each workflow a file of its own"))
	}
	w.Name, w.Source.Span = name.Text, w.Source.Span.Or(line)
}

func (l *lowerer) end() {
	w := l.workflow
	if !w.Source.Span.Located() && l.errors == 0 {
		l.fail(codes.Unreadable.At(l.file.Span(0, 0), "the file has no workflow").WithHelp("start it with `workflow NAME`"))
	}
	l.comments.finish()
	l.checkFileOrText(&w.Defaults, &w.Defaults.Source, ir.DefaultsFields())
	l.refuseRedundantEdges()
}

func (l *lowerer) item(item ast.Item) {
	w := l.workflow
	switch item := item.(type) {
	case *ast.Field:
		l.comments.beforeItem(item.Key.Span, item.Key.Text)
		if item.Key.Text == "stylesheet" {
			l.stylesheet(item)
		} else {
			l.field(w, &w.Source, ir.HeaderFields(), item)
		}
	case *ast.Edges:
		l.comments.beforeItem(item.Span, "edges")
	case *ast.Declaration:
		if config := ir.NewConfig(ir.Kind(item.Keyword.Text)); config != nil {
			l.node(item, config)
		} else {
			l.section(item)
		}
	}
}

func (l *lowerer) section(section *ast.Declaration) {
	w, name := l.workflow, section.Keyword.Text
	l.comments.beforeItem(section.Span, name)
	for i := range section.Body {
		field := &section.Body[i]
		l.comments.beforeItem(field.Key.Span, name+"."+field.Key.Text)
		switch name {
		case "defaults":
			w.Defaults.Source.Span = w.Defaults.Source.Span.Or(section.Span)
			l.field(&w.Defaults, &w.Defaults.Source, ir.DefaultsFields(), field)
		case "vars":
			l.variable(field)
		case "inputs":
			l.input(field)
		}
	}
}

func (l *lowerer) variable(field *ast.Field) {
	w, name := l.workflow, field.Key.Text
	l.refuseBody(field)
	if _, taken := w.Vars[name]; taken {
		l.failf(field.Key.Span, "the var %q is declared twice", name)
	}
	if w.Vars == nil {
		w.Vars = map[string]string{}
	}
	w.Vars[name] = field.Value.Text
	w.Source.Fields = append(w.Source.Fields, ir.FieldSource{Name: "vars." + name, Key: field.Key.Span, Value: field.Value.Span})
}

func (l *lowerer) input(field *ast.Field) {
	input := &ir.Input{Name: field.Key.Text, Type: field.Value.Text, Source: entrySource("type", field)}
	if first := l.inputs[input.Name]; first != nil {
		l.fail(codes.Unreadable.At(field.Key.Span, "the input %q is declared twice", input.Name).WithRelated(first.Source.Span, "first declared here"))
	}
	if l.inputs == nil {
		l.inputs = map[string]*ir.Input{}
	}
	l.inputs[input.Name] = input
	l.workflow.Inputs = append(l.workflow.Inputs, input)
	for i := range field.Body {
		attribute := &field.Body[i]
		l.comments.beforeItem(attribute.Key.Span, "inputs."+input.Name+"."+attribute.Key.Text)
		l.field(input, &input.Source, ir.InputFields(), attribute)
	}
}

// entrySource locates an input or a branch, whose line holds its positional field.
func entrySource(positional string, entry *ast.Field) ir.Source {
	return ir.Source{Span: entry.Key.Span.To(entry.Value.Span), Fields: []ir.FieldSource{{Name: positional, Value: entry.Value.Span}}}
}

func (l *lowerer) node(declaration *ast.Declaration, config ir.Config) {
	node := &ir.Node{ID: declaration.ID.Text, Config: config}
	node.Source = ir.Source{Span: declaration.Span, Fields: make([]ir.FieldSource, 1, 1+len(declaration.Body))}
	node.Source.Fields[0] = ir.FieldSource{Name: "id", Value: declaration.ID.Span}
	l.comments.beforeNode(node)
	l.workflow.Nodes = append(l.workflow.Nodes, node)

	fields := ir.NodeFields(node.Kind())
	if ends := declaration.Ends; len(ends) > 0 {
		list := fields[0] // targets or sources
		ids := list.Pointer(node).(*[]string)
		for _, end := range ends {
			*ids = append(*ids, end.Text)
		}
		node.Source.Fields = append(node.Source.Fields, ir.FieldSource{Name: list.Name, Value: ends[0].Span.To(ends[len(ends)-1].Span)})
	}
	isBlockParallel := node.Kind() == ir.Parallel && declaration.Ends == nil
	for i := range declaration.Body {
		switch field := &declaration.Body[i]; {
		case isBlockParallel && field.Key.Text == "branch":
			l.branch(config.(*ir.ParallelConfig), field)
		case isBlockParallel && field.Key.Text != "params":
			l.refuseBody(field)
			l.warn(ignoredLine.At(field.Key.Span, "a parallel node has no field %q, so the line is ignored", field.Key.Text).
				WithHelp("%s", suggest.OneOf(field.Key.Text, []string{"branch", "params"})))
		default:
			l.field(node, &node.Source, fields, field)
		}
	}
	if len(declaration.Body) > 1 {
		l.checkFileOrText(node, &node.Source, fields)
	}
}

func (l *lowerer) branch(parallel *ir.ParallelConfig, entry *ast.Field) {
	branch := &ir.Branch{Target: entry.Value.Text, Source: entrySource("target", entry)}
	for i := range entry.Body {
		l.field(branch, &branch.Source, ir.BranchFields(), &entry.Body[i])
	}
	parallel.Branches, parallel.Targets = append(parallel.Branches, branch), append(parallel.Targets, branch.Target)
}

// field sets one `key: value` on owner.
func (l *lowerer) field(owner any, source *ir.Source, fields ir.Fields, written *ast.Field) {
	key := written.Key
	field := fields.Lookup(key.Text)
	if field == nil || fieldform.Of(field).Positional {
		if !l.full() { // finding the nearest name is slow
			l.fail(l.unknownField(owner, fields, key))
		}
		return
	}
	l.refuseBody(written)
	if key.Text == fieldform.Of(field).Dip1 && l.workflow.Version >= 2 {
		l.fail(codes.Unreadable.At(key.Span, "dip 2 spells %s as %s", fieldform.Of(field).Dip1, field.Name).
			WithFix("write "+field.Name, diag.Edit{Span: key.Span, NewText: field.Name}))
	}
	l.record(source, field.Name, key.Span, written.Value.Span)
	switch field.Type {
	case ir.MapField:
		*field.Pointer(owner).(*map[string]string) = l.entries(written)
	case ir.ConditionField:
		*field.Pointer(owner).(**ir.Condition) = nil
		if written.Value.Text != "" {
			*field.Pointer(owner).(**ir.Condition) = l.condition(written.Value.Text)
		}
	default:
		if err := dipform.SetText(field, owner, written.Value.Text); err != nil {
			l.failf(written.Value.Span, "%s %v", key.Text, err)
		}
	}
}

// record notes where a field was written, and warns if it was written before.
func (l *lowerer) record(source *ir.Source, name string, key, value diag.Span) {
	written := ir.FieldSource{Name: name, Key: key, Value: value}
	for i, earlier := range source.Fields {
		if earlier.Name == name {
			l.warn(repeatedField.At(key, "%s is set again, so its earlier value is ignored", key.Text()).WithRelated(earlier.Key, "set here before"))
			source.Fields[i] = written
			return
		}
	}
	source.Fields = append(source.Fields, written)
}

func (l *lowerer) refuseBody(field *ast.Field) {
	if len(field.Body) > 0 {
		l.fail(codes.Unreadable.At(field.Body[0].Key.Span, "this line is indented too far").
			WithHelp("line it up with %q, which takes no lines of its own here", field.Key.Text))
	}
}

func (l *lowerer) checkFileOrText(owner any, source *ir.Source, fields ir.Fields) {
	for _, field := range fields {
		if fieldform.Of(field).Loads != "" && field.IsSet(owner) && fields.Lookup(fieldform.Of(field).Loads).IsSet(owner) {
			l.fail(codes.Unreadable.At(source.Field(field.Name), "%s and %s are both set", fieldform.Of(field).Loads, field.Name).
				WithRelated(source.Field(fieldform.Of(field).Loads), "the text").WithHelp("keep one of them"))
		}
	}
}

func (l *lowerer) unknownField(owner any, fields ir.Fields, key ast.Name) diag.Diagnostic {
	keys := dipform.Keys(fields, l.workflow.Version)
	help := suggest.OneOf(strings.TrimPrefix(key.Text, "llm_"), keys)
	place := ""
	switch owner := owner.(type) {
	case *ir.Workflow:
		place, help = "a workflow", suggest.OneOf(key.Text, append(keys, "stylesheet"))
		if slices.Contains(itemWords(), key.Text) {
			help = "write `" + key.Text + "` without a colon"
		} else if ir.DefaultsFields().Lookup(key.Text) != nil {
			help = "it belongs in the `defaults` section"
		}
	case *ir.Defaults:
		place = "the defaults section"
	case *ir.Input:
		place = "the input " + strconv.Quote(owner.Name)
	case *ir.Branch:
		place = "the branch " + strconv.Quote(owner.Target)
	case *ir.Node:
		place = "the " + string(owner.Kind()) + " node " + strconv.Quote(owner.ID)
	}
	return codes.Unreadable.At(key.Span, "%s has no field %s", place, spelling.Excerpt(key.Text)).WithHelp("%s", help)
}
