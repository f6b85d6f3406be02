package ir

import (
	"cmp"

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

// Styles returns a function that gives the value which the stylesheet gives a node for a property, or "".
func (w *Workflow) Styles(property string) func(*Node) string {
	return stylesOf(w.Stylesheet, property).of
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
