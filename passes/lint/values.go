package lint

import (
	"slices"
	"strings"

	"dipgen/diag"
	"dipgen/internal/suggest"
	"dipgen/ir"
)

// closedSet is the check of a field whose values the field table lists.
type closedSet struct {
	*checker
	*ir.Field
}

func (c *checker) closedSet(fields ir.Fields, name string) closedSet {
	return closedSet{c, fields.Lookup(name)}
}

func (s closedSet) refuses(value string) bool {
	return value != "" && !slices.Contains(s.Values, value)
}

// refuse reports a value. A slip of letter case or of - for _ gets a fix.
func (s closedSet) refuse(owner string, source *ir.Source, value string) {
	span := source.Value(s.Name)
	found := s.report(span, "%s has the unknown %s %s", owner, s.Name, quote(value))
	found.help("use one of: %s", strings.Join(s.Values, ", "))
	folded := strings.ReplaceAll(strings.ToLower(strings.TrimSpace(value)), "-", "_")
	if near := suggest.Nearest(folded, s.Values); near != "" {
		found.help("did you mean %q? The values are: %s", near, strings.Join(s.Values, ", "))
	}
	// "prefer" lifts a safeguard, so a person has to write it.
	if slices.Contains(s.Values, folded) && folded != "prefer" && strings.Trim(span.Text(), `"'`) == value {
		s.fix(found, "write "+folded, diag.Edit{Span: span, NewText: folded})
	}
}
