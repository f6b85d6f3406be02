package flatten

import (
	"maps"
	"slices"
	"strings"

	"dipgen/diag"
	"dipgen/ir"
)

// substitute fills in the names whose values only the call knew: the child's
// params, inputs, vars and goal.
func (in *inlining) substitute() {
	s := &substitution{inlining: in, values: map[string]string{"graph.goal": in.child.Goal}, used: map[string]bool{}}
	for name, value := range in.child.Vars {
		s.values["graph."+name] = value
	}
	for _, input := range in.child.Inputs {
		if input.Default != nil {
			s.values["inputs."+input.Name] = *input.Default
		}
	}
	for name, value := range in.call.Config.(*ir.SubgraphConfig).Params {
		s.values["params."+name], s.values["inputs."+name] = value, value
	}
	s.at = in.call.Source.Span
	for owner, fields := range in.child.Owners() {
		for _, field := range fields {
			if !field.NamesNodes && field.IsSet(owner) {
				s.rewrite(field.Pointer(owner))
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(in.child.Vars)) {
		if !s.used["graph."+name] && in.parent.Vars[name] != in.child.Vars[name] {
			in.warn(in.child.Source.Field("vars."+name), "the child's var %q is dropped", name)
		}
	}
}

type substitution struct {
	*inlining
	values map[string]string
	used   map[string]bool // also the names already warned of
	at     diag.Span
}

func (s *substitution) rewrite(pointer any) {
	switch value := pointer.(type) {
	case *string:
		*value = s.expand(*value)
	case *[]string:
		for i, item := range *value {
			(*value)[i] = s.contextKey(s.expand(item))
		}
	case *map[string]string:
		for _, key := range slices.Sorted(maps.Keys(*value)) {
			(*value)[key] = s.expand((*value)[key])
		}
	case **ir.Condition:
		if old := (*value).Predicate; old != nil {
			if rewritten := ir.NewCondition(s.predicate(old)); rewritten.Raw != old.String() {
				*value = rewritten
			}
		}
	}
}

func (s *substitution) predicate(p ir.Predicate) ir.Predicate {
	each := func(operands []ir.Predicate) []ir.Predicate {
		rewritten := make([]ir.Predicate, len(operands))
		for i, operand := range operands {
			rewritten[i] = s.predicate(operand)
		}
		return rewritten
	}
	switch p := p.(type) {
	case ir.Not:
		return ir.Not{Operand: s.predicate(p.Operand)}
	case ir.And:
		return ir.And(each(p))
	case ir.Or:
		return ir.Or(each(p))
	}
	comparison := p.(ir.Comparison)
	if belongsToChild(comparison.Variable) {
		s.warnOnce("guard "+comparison.Variable, "a guard in %q tests %s, which now means the parent's", s.call.ID, comparison.Variable)
	}
	comparison.Variable = s.contextKey(comparison.Variable)
	if value := s.expand(comparison.Value); value != "" {
		comparison.Value = value
	}
	return comparison
}

func (s *substitution) expand(text string) string {
	var out strings.Builder
	for {
		before, after, _ := strings.Cut(text, "${")
		name, rest, closed := strings.Cut(after, "}")
		if !closed {
			return out.String() + text
		}
		value, known := s.values[name]
		if known {
			s.used[name] = true
			if !s.hasRoomFor(value) {
				return ""
			}
		} else {
			value = "${" + s.contextKey(name) + "}"
			if belongsToChild(name) {
				s.warnOnce(name, "subgraph %q gives no value for ${%s}, which now means the parent's", s.call.ID, name)
			}
		}
		out.WriteString(before + value)
		text = rest
	}
}

// hasRoomFor reports the limit once, when it is passed.
func (s *substitution) hasRoomFor(value string) bool {
	before := *s.substituted
	*s.substituted += len(value)
	if before <= maxText && *s.substituted > maxText {
		s.found.Add(tooMuchText(s.at))
	}
	return *s.substituted <= maxText
}

func (s *substitution) warnOnce(key, format string, args ...any) {
	if !s.used[key] {
		s.used[key] = true
		s.warn(s.at, format, args...)
	}
}

func belongsToChild(name string) bool {
	namespace, _, dotted := strings.Cut(name, ".")
	return dotted && (namespace == "params" || namespace == "inputs" || namespace == "graph")
}

// contextKey follows a node's new ID in a name such as ctx.node.ID.key.
func (s *substitution) contextKey(name string) string {
	for _, scope := range []string{"ctx.node.", "node."} {
		if rest, scoped := strings.CutPrefix(name, scope); scoped && strings.Contains(rest, ".") {
			return scope + s.call.ID + "_" + rest
		}
	}
	return name
}
