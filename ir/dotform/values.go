package dotform

import (
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"

	"dipgen/internal/form/spelling"
	"dipgen/ir"
)

// The marks that are written as %XX within pairs, and within records.
const (
	pairMarks   = "%,="
	recordMarks = pairMarks + `;\`
)

// Text returns a field's value as its attribute holds it.
func Text(field *ir.Field, owner any) string {
	switch value := field.Pointer(owner).(type) {
	case *[]string:
		return strings.Join(*value, ",")
	case *map[string]string:
		return Pairs(*value)
	}
	return field.Text(owner)
}

// List reads a list, without blanks and empty items.
func List(text string) []string {
	var items []string
	for item := range strings.SplitSeq(text, ",") {
		item = strings.TrimSpace(item)
		if item != "" {
			items = append(items, item)
		}
	}
	return items
}

// Pairs returns a map as sorted `k=v,k=v`.
func Pairs(entries map[string]string) string {
	var pairs []string
	for _, key := range slices.Sorted(maps.Keys(entries)) {
		pairs = append(pairs, escape(key, pairMarks)+"="+escape(entries[key], pairMarks))
	}
	return strings.Join(pairs, ",")
}

// Record returns the set fields of owner as `k=v;k=v`. Records are joined by commas.
func Record(fields ir.Fields, owner any) string {
	var pairs []string
	for _, field := range fields {
		if field.IsSet(owner) {
			pairs = append(pairs, Entry(field.Name, Text(field, owner)))
		}
	}
	return strings.Join(pairs, ";")
}

// Entry returns one pair of a record.
func Entry(key, value string) string { return key + "=" + escape(value, recordMarks) }

// Entries yields what Pairs or Record wrote. An entry with no `=` has an empty value.
func Entries(text, separator string) iter.Seq2[string, string] {
	return func(yield func(key, value string) bool) {
		for entry := range strings.SplitSeq(text, separator) {
			key, value, _ := strings.Cut(entry, "=")
			if strings.TrimSpace(entry) != "" && !yield(unescape(strings.TrimSpace(key)), unescape(value)) {
				return
			}
		}
	}
}

// `%` is escaped first and unescaped last, so that neither step reads its own output.
func escape(text, marks string) string {
	for _, mark := range marks {
		if strings.ContainsRune(text, mark) {
			text = strings.ReplaceAll(text, string(mark), fmt.Sprintf("%%%02X", mark))
		}
	}
	return text
}

func unescape(text string) string {
	for i := len(recordMarks) - 1; i >= 0 && strings.Contains(text, "%"); i-- {
		text = strings.ReplaceAll(text, fmt.Sprintf("%%%02X", recordMarks[i]), recordMarks[i:i+1])
	}
	return text
}

// StylesheetText returns rules as a model_stylesheet. If that syntax cannot hold
// some of them, they are left out and exact is false.
func StylesheetText(rules []ir.StyleRule) (text string, exact bool) {
	var lines []string
	exact = true
	isName := func(name string) bool { return name != "" && spelling.MadeOf(name, "_-.#*") }
	for _, rule := range rules {
		line := rule.Selector.String()
		if !isName(line) {
			exact = false
			continue
		}
		line += " {"
		for _, key := range slices.Sorted(maps.Keys(rule.Properties)) {
			if value := rule.Properties[key]; isName(key) && spelling.MadeOf(value, "_-.:@/") && strings.Trim(value, "/") == value && value != "" {
				line += " " + key + ": " + value + ";"
			} else {
				exact = false
			}
		}
		lines = append(lines, line+" }")
	}
	return strings.Join(lines, "\n"), exact
}

// ExactRule is a stylesheet rule as JSON, for when StylesheetText is not exact.
type ExactRule struct {
	Selector   string            `json:"selector"`
	Properties map[string]string `json:"properties"`
}
