package docs_test

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"github.com/sebdah/goldie/v2"

	"dipgen/driver"
	"dipgen/internal/form/fieldform"
	"dipgen/ir"
	"dipgen/ir/dotform"
)

const generated = "<!-- Generated from the compiler's tables by `go test ./docs -update`. Do not edit. -->\n\n"

func TestGeneratedPagesAreCurrent(t *testing.T) {
	pages := goldie.New(t, goldie.WithFixtureDir("."), goldie.WithNameSuffix(".md"))
	pages.Assert(t, "fields", []byte(generated+fieldsPage()))
	pages.Assert(t, "codes", []byte(generated+codesPage()))
}

func fieldsPage() string {
	var page strings.Builder
	page.WriteString("# Fields\n\n[language.md](language.md) shows how each type is written. A name in parentheses is written by its place, with no `key:`.\n" +
		"Of a field's [DOT](dot.md) attributes, the first is written and wins; those in parentheses are other runtimes'.\n")
	section := func(title string, fields ir.Fields) {
		fmt.Fprintf(&page, "\n## %s\n\n| Field | Type | Meaning | DOT |\n|---|---|---|---|\n", title)
		for _, field := range fields {
			fmt.Fprintf(&page, "| %s | %s | %s | %s |\n", fieldName(field), fieldType(field), cell(field.Doc), dotSpellings(title, field))
		}
	}
	section("workflow", ir.HeaderFields())
	section("inputs", ir.InputFields())
	section("defaults", ir.DefaultsFields())
	for _, kind := range ir.Kinds() {
		section(string(kind), ir.NodeFields(kind))
	}
	section("branch", ir.BranchFields())
	section("edges", ir.EdgeFields())
	return page.String()
}

func fieldName(field *ir.Field) string {
	switch name := "`" + field.Name + "`"; {
	case fieldform.Of(field).Positional && field.Type != ir.ConditionField: // `when` keeps its word
		return "(" + field.Name + ")"
	case fieldform.Of(field).Dip1 != "":
		return name + "; in format 1 also `" + fieldform.Of(field).Dip1 + "`"
	default:
		return name
	}
}

func dotSpellings(section string, field *ir.Field) string {
	switch {
	case section == "inputs":
		return "in `" + dotform.Inputs + "`"
	case section == "branch":
		return "in `" + dotform.Branches + "`"
	case section == "workflow" && field.NamesNodes:
		return "by shape"
	}
	written := "`" + cmp.Or(strings.Join(fieldform.Of(field).DOT, "`, `"), dotform.Attribute(field)) + "`"
	if field.Type == ir.PathField {
		written = "inlined"
	}
	if len(fieldform.Of(field).Dialects) > 0 {
		written += " (`" + strings.Join(fieldform.Of(field).Dialects, "`, `") + "`)"
	}
	return written
}

func fieldType(field *ir.Field) string {
	switch {
	case len(field.Values) > 0:
		return "`" + strings.Join(field.Values, "`, `") + "`"
	case field.NamesNodes && field.Type == ir.ListField:
		return "list of nodes"
	case field.NamesNodes:
		return "node"
	}
	return cmp.Or(map[ir.FieldType]string{
		ir.PathField: "path", ir.IntField: "integer", ir.FloatField: "number", ir.BoolField: "boolean", ir.DurationField: "duration",
		ir.ListField: "list", ir.DenseListField: "list", ir.MapField: "map", ir.ConditionField: "condition",
	}[field.Type], "text")
}

func codesPage() string {
	var page strings.Builder
	page.WriteString("# Diagnostic codes\n\n`DIP` codes are Dippin's, `GEN` and `VER` codes are dipgen's own, and `E-rag` and `W-rag` codes are for `.rag` files.\n" +
		"`dipgen explain CODE` prints one entry. In an example, a line `-- name --` starts another file.\n\n| Code | Severity | Summary |\n|---|---|---|\n")
	for _, rule := range driver.Rules() {
		fmt.Fprintf(&page, "| [%s](#%s) | %s | %s |\n", rule.Code, strings.ToLower(rule.Code), rule.Severity, cell(rule.Summary))
	}
	for _, rule := range driver.Rules() {
		fmt.Fprintf(&page, "\n## %s\n\n%s: %s.\n\n%s\n\n**Fix:** %s\n", rule.Code, rule.Severity, rule.Summary, rule.Trigger, rule.Fix)
		if rule.Example != "" {
			fmt.Fprintf(&page, "\n```\n%s\n```\n", strings.TrimRight(rule.Example, "\n"))
		}
	}
	return page.String()
}

func cell(text string) string { return strings.ReplaceAll(text, "|", `\|`) }
