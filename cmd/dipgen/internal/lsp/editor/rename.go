package editor

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"dipgen/diag"
	"dipgen/driver"
	"dipgen/internal/form/spelling"
	"dipgen/ir"
)

// Renamable returns the name at a cursor and its place, or why it cannot be renamed.
func (d *Document) Renamable(offset int) (string, diag.Span, error) {
	m, err := d.renamable(offset)
	if err != nil {
		return "", diag.Span{}, err
	}
	return m.name, m.span, nil
}

func (d *Document) renamable(offset int) (*mark, error) {
	m := d.index().at(offset, isMention)
	switch {
	case m == nil:
		return nil, errors.New("there is no node, input or context key here")
	case d.language.reserves(m.entity):
		return nil, fmt.Errorf("%q is the runtime's own name", m.name)
	}
	return m, nil
}

// Rename returns the edits that give the name at a cursor another, in order. It
// reads the result, and refuses if that means anything else.
func (d *Document) Rename(offset int, name string) ([]diag.Edit, error) {
	m, err := d.renamable(offset)
	if err != nil || m.name == name {
		return nil, err
	}
	if strings.TrimSpace(name) == "" || strings.ContainsFunc(name, unicode.IsControl) {
		return nil, fmt.Errorf("%q is not a name", name)
	}
	if d.isTaken(m.entity, name) {
		return nil, fmt.Errorf("the name %q is taken", name)
	}
	var edits []diag.Edit
	for _, mention := range d.index().mentions(m.entity) {
		spelt := name
		if mention.spell != nil {
			spelt = mention.spell(name)
		} else if !spelling.MadeOf(name, "_-.") {
			return nil, fmt.Errorf("%q cannot be written at %s, which takes only a plain word", name, mention.span)
		}
		edits = append(edits, diag.Edit{Span: mention.span, NewText: spelt})
	}
	renamed, expected := d.edited(edits), d.count(m.class, m.name)+d.count(m.class, name)
	if m.class == Node {
		if more := d.keepRole(m.name, name, renamed); more != nil {
			edits, expected = append(edits, more...), expected+len(more)
			renamed = d.edited(edits)
		}
	}
	if renamed.count(m.class, m.name)+renamed.count(m.class, name) != expected || d.reopen(d.File().Text).differs(renamed, m.entity, name) {
		return nil, fmt.Errorf("with the name %q the file would mean something else", name)
	}
	return edits, nil
}

// isTaken also counts a name that is used and not declared, unless the old name
// is the undeclared one: then the rename mends a slip.
func (d *Document) isTaken(old entity, name string) bool {
	next := entity{old.class, old.scope, name}
	if d.language.reserves(next) {
		return true
	}
	isDeclared := slices.ContainsFunc(d.index().mentions(old), func(m mark) bool { return m.declares })
	return isDeclared && slices.ContainsFunc(d.index().marks, func(m mark) bool {
		return m.class == old.class && m.name == name && (m.scope == old.scope || m.class == Key)
	})
}

// count returns how often the file itself has a name, in any scope.
func (d *Document) count(class Class, name string) (n int) {
	for _, m := range d.index().marks {
		if m.class == class && m.name == name && m.span.File == d.File() {
			n++
		}
	}
	return n
}

// edited sorts edits, and returns the document with those of its own file applied.
func (d *Document) edited(edits []diag.Edit) *Document {
	slices.SortFunc(edits, func(a, b diag.Edit) int { return byPlace(a.Span, b.Span) })
	own := slices.DeleteFunc(slices.Clone(edits), func(edit diag.Edit) bool { return edit.Span.File != d.File() })
	return d.reopen(driver.ApplyEdits(d.File().Text, own))
}

// differs reports whether renamed has more mistakes than d, or other routes.
// Neither has been checked.
func (d *Document) differs(renamed *Document, old entity, name string) bool {
	if renamed.unit.Diagnostics.Count(diag.Error) > d.unit.Diagnostics.Count(diag.Error) {
		return true
	}
	if old.class != Node || nodeNamed(d.workflow(), old.name) == nil {
		return false
	}
	return !slices.EqualFunc(nodeNames(d.workflow()), nodeNames(renamed.workflow()), func(before, after string) bool {
		return before == old.name && after == name || before != old.name && before == after
	})
}

// nodeNames lists every name of a node that a workflow holds, by the field table.
func nodeNames(w *ir.Workflow) []string {
	names := []string{w.Else}
	add := func(owner any, fields ir.Fields) {
		for _, field := range fields {
			if list, isList := field.Pointer(owner).(*[]string); field.NamesNodes && isList {
				names = append(names, *list...)
			} else if field.NamesNodes {
				names = append(names, field.Text(owner))
			}
		}
	}
	add(w, ir.HeaderFields())
	add(&w.Defaults, ir.DefaultsFields())
	added := map[string]bool{"": true} // the nodes that reading DOT adds take whatever name is free
	for _, node := range w.Nodes {
		names, added[node.ID] = append(names, node.ID), !isWritten(node)
		add(node, ir.NodeFields(node.Kind()))
	}
	for _, edge := range w.Edges {
		names = append(names, edge.From, edge.To)
	}
	for _, rule := range w.Stylesheet {
		if rule.Selector.Kind == ir.SelectID {
			names = append(names, rule.Selector.Value)
		}
	}
	return slices.DeleteFunc(names, func(name string) bool { return added[name] })
}
