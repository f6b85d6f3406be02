package dipform

import (
	"cmp"
	"maps"
	"slices"

	"dipgen/ir"
)

// ParseSelector reads a selector as stylesheets write it.
func ParseSelector(text string) ir.Selector {
	switch {
	case text == "*":
		return ir.Selector{Kind: ir.SelectAll, Value: text}
	case len(text) > 0 && text[0] == '.':
		return ir.Selector{Kind: ir.SelectClass, Value: text[1:]}
	case len(text) > 0 && text[0] == '#':
		return ir.Selector{Kind: ir.SelectID, Value: text[1:]}
	}
	return ir.Selector{Kind: ir.SelectKind, Value: text}
}

// SortedStylesheet returns the rules from weakest to strongest, and then by
// selector. Class rules keep their written order if some node depends on it.
func SortedStylesheet(w *ir.Workflow) []ir.StyleRule {
	keepClasses := classOrderMatters(w)
	return slices.SortedStableFunc(slices.Values(w.Stylesheet), func(a, b ir.StyleRule) int {
		if a.Selector.Kind != b.Selector.Kind || a.Selector.Kind == ir.SelectClass && keepClasses {
			return cmp.Compare(a.Selector.Kind, b.Selector.Kind)
		}
		return cmp.Compare(a.Selector.Value, b.Selector.Value)
	})
}

// classOrderMatters reports whether two classes of one node disagree on a property.
func classOrderMatters(w *ir.Workflow) bool {
	classes := map[string]map[string]string{}
	for _, rule := range w.Stylesheet {
		if class := rule.Selector.Value; rule.Selector.Kind == ir.SelectClass {
			if classes[class] == nil {
				classes[class] = map[string]string{}
			}
			maps.Copy(classes[class], rule.Properties)
		}
	}
	return len(classes) > 1 && slices.ContainsFunc(w.Nodes, func(node *ir.Node) bool {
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
