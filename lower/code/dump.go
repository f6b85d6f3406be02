package code

import (
	"fmt"
	"strings"

	"dipgen/internal/form/fact"
)

// An expression is shown down to this depth, and a list up to this length.
const dumpLimit = 8

var (
	scopeKinds   = [...]string{"module", "block", "function", "type", "interface", "extension", "object", "routes"}
	bindingKinds = [...]string{"variable", "parameter", "receiver", "definition", "alias", "wildcard", "type-parameter", "return"}
	bindingFlags = [...]string{"public", "hidden", "static", "getter", "async", "variadic", "optional", "fixture"}
	nameSpaces   = [...]string{"", "values", "types", "macros", "fields", "fixtures", "quoted", "files"}
)

type dumper struct {
	*fact.Facts
	strings.Builder
}

func dumpFacts(facts *fact.Facts) string {
	d := &dumper{Facts: facts}
	d.WriteString("language " + facts.Language)
	d.part(" package %s", facts.Package)
	d.part("\nproblem %s", facts.Problem)
	d.WriteString("\n\nsymbols")
	for id := range facts.Symbols {
		d.symbol(fact.SymbolID(id))
	}
	d.WriteString("\n\nscopes")
	d.scopes()
	d.WriteString("\n\nuses")
	for id, expr := range facts.Exprs {
		if expr.Relation != 0 {
			fmt.Fprintf(d, "\n  %d %s %s in #%d", facts.Line(expr.Pos), expr.Relation, d.expr(fact.ExprID(id), 0), expr.Scope)
		}
	}
	return d.String() + "\n"
}

// part writes text, if there is any.
func (d *dumper) part(format, text string) {
	if text != "" {
		fmt.Fprintf(d, format, text)
	}
}

func (d *dumper) symbol(id fact.SymbolID) {
	symbol := d.Symbols[id]
	fmt.Fprintf(d, "\n  %d-%d %s", d.Line(symbol.Start), d.Line(symbol.End-1), symbol.Kind)
	d.part(" %s", d.QualifiedName(id))
	if symbol.Exported {
		d.WriteString(" exported")
	}
	if symbol.Test {
		d.WriteString(" test")
	}
	if symbol.Setup {
		d.WriteString(" setup")
	}
	d.part(" `%s`", symbol.Signature)
	d.part(" %q", symbol.Doc)
}

func (d *dumper) scopes() {
	bindings := make([][]fact.Binding, len(d.Scopes))
	for _, binding := range d.Bindings {
		bindings[binding.Scope] = append(bindings[binding.Scope], binding)
	}
	for id, scope := range d.Scopes {
		fmt.Fprintf(d, "\n  #%d %s", id, scopeKinds[scope.Kind])
		d.part(" %s", d.QualifiedName(scope.Symbol))
		if id != 0 {
			fmt.Fprintf(d, " in #%d", scope.Parent)
		}
		if scope.Type != 0 {
			d.WriteString(": " + d.expr(scope.Type, 0))
		}
		d.part(" bases %s", d.list(scope.Bases, ", ", 0))
		for _, binding := range bindings[id] {
			d.binding(binding)
		}
	}
}

func (d *dumper) binding(binding fact.Binding) {
	d.WriteString("\n    " + bindingKinds[binding.Kind])
	d.part(" %s", binding.Name)
	if binding.When != 0 {
		d.WriteString(" when " + d.expr(binding.When, 0))
	}
	if binding.Type != 0 {
		d.WriteString(": " + d.expr(binding.Type, 0))
	}
	if binding.Value != 0 {
		d.WriteString(" = " + d.expr(binding.Value, 0))
	}
	for bit, name := range bindingFlags {
		if binding.Flags&(1<<bit) != 0 {
			d.WriteString(", " + name)
		}
	}
	d.part(", among %s", nameSpaces[binding.Space])
	if binding.From != 0 {
		fmt.Fprintf(d, ", from line %d", d.Line(binding.From))
	}
}

func (d *dumper) expr(id fact.ExprID, depth int) string {
	expr := d.Exprs[id]
	switch {
	case depth > dumpLimit:
		return "…"
	case expr.Op == fact.OpNone:
		return "?"
	case expr.Op == fact.OpName:
		return expr.Name
	case expr.Op == fact.OpImport:
		return fmt.Sprintf("import(%q)", expr.Name)
	case expr.Op == fact.OpBody:
		return fmt.Sprintf("#%d", expr.Scope)
	case expr.Op == fact.OpUnion:
		return "(" + d.list(expr.Args, " | ", depth) + ")"
	}
	x, args := d.expr(expr.X, depth+1), d.list(expr.Args, ", ", depth)
	switch expr.Op {
	case fact.OpMember:
		return x + "." + expr.Name
	case fact.OpCall:
		return x + "(" + args + ")"
	case fact.OpInstance:
		return x + "{" + args + "}"
	case fact.OpIndex:
		return x + "[" + args + "]"
	case fact.OpElement:
		return "element(" + x + ")"
	case fact.OpTuple:
		return "(" + args + ")"
	case fact.OpBuiltin:
		return "<" + strings.TrimSpace(expr.Name+" "+args) + ">"
	}
	return "`" + expr.Name + "`(" + strings.TrimSuffix(x+", "+args, ", ") + ")"
}

func (d *dumper) list(id fact.ListID, separator string, depth int) string {
	var items []string
	for _, item := range d.List(id) {
		if len(items) == dumpLimit {
			items = append(items, "…")
			break
		}
		items = append(items, d.expr(item, depth+3))
	}
	return strings.Join(items, separator)
}
