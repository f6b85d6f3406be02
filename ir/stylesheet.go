package ir

import (
	"cmp"
	"maps"
	"slices"

	"dipgen/diag"
)

// StyleRule sets model properties on the nodes that its selector matches.
// Among rules of equal strength the later wins.
type StyleRule struct {
	Selector   Selector
	Properties map[string]string
	Span       diag.Span // the selector
}

// Selector picks nodes. Value has no `.` or `#` in front.
type Selector struct {
	Kind  SelectorKind
	Value string
}

// SelectorKind is what a selector compares. A greater kind is stronger.
type SelectorKind int

// The kinds of selector.
const (
	SelectAll   SelectorKind = iota // *
	SelectKind                      // a bare word, which the runtime compares with the DOT shape
	SelectClass                     // .name
	SelectID                        // #name
)

// ParseSelector reads a selector as stylesheets write it.
func ParseSelector(text string) Selector {
	switch {
	case text == "*":
		return Selector{SelectAll, text}
	case len(text) > 0 && text[0] == '.':
		return Selector{SelectClass, text[1:]}
	case len(text) > 0 && text[0] == '#':
		return Selector{SelectID, text[1:]}
	}
	return Selector{SelectKind, text}
}

// String returns the selector as stylesheets write it.
func (s Selector) String() string {
	switch s.Kind {
	case SelectClass:
		return "." + s.Value
	case SelectID:
		return "#" + s.Value
	}
	return s.Value
}

// SortedStylesheet returns the rules from weakest to strongest, and then by
// selector. Class rules keep their written order if some node depends on it.
func (w *Workflow) SortedStylesheet() []StyleRule {
	keepClasses := w.classOrderMatters()
	return slices.SortedStableFunc(slices.Values(w.Stylesheet), func(a, b StyleRule) int {
		if a.Selector.Kind != b.Selector.Kind || a.Selector.Kind == SelectClass && keepClasses {
			return cmp.Compare(a.Selector.Kind, b.Selector.Kind)
		}
		return cmp.Compare(a.Selector.Value, b.Selector.Value)
	})
}

// classOrderMatters reports whether two classes of one node disagree on a property.
func (w *Workflow) classOrderMatters() bool {
	classes := map[string]map[string]string{}
	for _, rule := range w.Stylesheet {
		if class := rule.Selector.Value; rule.Selector.Kind == SelectClass {
			if classes[class] == nil {
				classes[class] = map[string]string{}
			}
			maps.Copy(classes[class], rule.Properties)
		}
	}
	return len(classes) > 1 && slices.ContainsFunc(w.Nodes, func(node *Node) bool {
		given := map[string]string{}
		for _, class := range node.Classes {
			for property, value := range classes[class] {
				if other, set := given[property]; set && other != value {
					return true
				}
				given[property] = value
			}
		}
		return false
	})
}

// ModelOf returns the model of an agent: its own, else the stylesheet's, else
// the default. It is empty for other kinds.
func (g *Graph) ModelOf(node *Node) string {
	if agent, ok := node.Config.(*AgentConfig); ok {
		return cmp.Or(agent.Model, g.models.of(node), g.Workflow.Defaults.Model)
	}
	return ""
}

// ProviderOf is ModelOf for the provider.
func (g *Graph) ProviderOf(node *Node) string {
	if agent, ok := node.Config.(*AgentConfig); ok {
		return cmp.Or(agent.Provider, g.providers.of(node), g.Workflow.Defaults.Provider)
	}
	return ""
}

// styles holds one property, as the last rule of each selector sets it.
type styles map[Selector]style

type style struct {
	value string
	place int // of its rule, from 1
}

func stylesOf(stylesheet []StyleRule, property string) styles {
	set := styles{}
	for i, rule := range stylesheet {
		if value := cmp.Or(rule.Properties["llm_"+property], rule.Properties[property]); value != "" {
			set[rule.Selector] = style{value, i + 1}
		}
	}
	return set
}

// of returns the value that an agent gets, if any.
func (s styles) of(node *Node) string {
	var byClass style
	for _, class := range node.Classes {
		if given := s[Selector{SelectClass, class}]; given.place > byClass.place {
			byClass = given
		}
	}
	return cmp.Or(s[Selector{SelectID, node.ID}], byClass, s[Selector{SelectKind, "box"}], s[Selector{SelectAll, "*"}]).value
}
