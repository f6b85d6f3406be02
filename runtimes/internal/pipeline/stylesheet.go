package pipeline

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"dipgen/internal/form/spelling"
	"dipgen/ir"
	"dipgen/ir/dipform"
)

// Stylesheet is a model_stylesheet as these runtimes read it, which is more
// narrowly than dipgen does: one selector to a rule, and no comments.
type Stylesheet struct {
	Rules []ir.StyleRule
	// Problem says why the runtime cannot read it.
	Problem string

	places map[ir.Selector][]int // in Rules
}

var styleRule = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(\*|#\s*[\w-]+|\.\s*[a-z0-9-]+|[\w-]+)\s*\{([^}]*)\}\s*`)
})

// ReadStylesheet reads the graph's stylesheet. If properties are given, it is read
// strictly, and may set no others.
func (p *Pipeline) ReadStylesheet(properties ...string) {
	sheet := Stylesheet{places: map[ir.Selector][]int{}}
	for rest := strings.TrimSpace(p.Attributes.Value("model_stylesheet")); rest != "" && sheet.Problem == ""; {
		match := styleRule().FindStringSubmatch(rest)
		if match == nil {
			sheet.Problem = "a rule is one selector (*, a shape, .class in lower case, or #id) and then { }, which " + spelling.Excerpt(rest) + " is not"
			break
		}
		sheet.add(match[1], match[2], properties)
		rest = rest[len(match[0]):]
	}
	p.Sheet = sheet
}

func (s *Stylesheet) add(selector, body string, allowed []string) {
	rule := ir.StyleRule{Selector: dipform.ParseSelector(strings.Join(strings.Fields(selector), "")), Properties: map[string]string{}}
	declarations := strings.Split(body, ";")
	if allowed != nil && rule.Selector.Kind == ir.SelectID && !IsName(rule.Selector.Value) {
		s.Problem = selector + " is no node's ID"
	}
	for i, declaration := range declarations {
		name, value, found := strings.Cut(declaration, ":")
		name = strings.TrimSpace(name)
		switch {
		case name == "" && !found && (allowed == nil || i == len(declarations)-1):
		case !found || strings.ContainsAny(name, " \t\n"):
			s.Problem = spelling.Excerpt(strings.TrimSpace(declaration)) + " is not NAME: VALUE"
		case allowed != nil && !slices.Contains(allowed, name):
			s.Problem = "it has no property " + name + ", only " + strings.Join(allowed, ", ")
		default:
			rule.Properties[name] = strings.Trim(strings.TrimSpace(value), `"`)
		}
	}
	s.places[rule.Selector] = append(s.places[rule.Selector], len(s.Rules))
	s.Rules = append(s.Rules, rule)
}

// Setting returns a property of a node with some shape: its own attribute, or
// else the value in the strongest rule that selects it.
func (s *Stylesheet) Setting(node *Node, shape, property string) string {
	if own := node.Attributes.Value(property); own != "" || len(s.Rules) == 0 {
		return own
	}
	last := func(kind ir.SelectorKind, names ...string) (value string) {
		latest := -1
		for _, name := range names {
			for _, place := range s.places[ir.Selector{Kind: kind, Value: name}] {
				if given := s.Rules[place].Properties[property]; given != "" && place > latest {
					latest, value = place, given
				}
			}
		}
		return value
	}
	return cmp.Or(last(ir.SelectID, node.ID), last(ir.SelectClass, node.Classes...), last(ir.SelectKind, shape), last(ir.SelectAll, "*"))
}
