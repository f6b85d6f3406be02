package resolve

import "dipgen/internal/form/fact"

// isComponent reports whether a file has a template beside its script.
func isComponent(f *file) bool { return f.Language == "vue" || f.Language == "svelte" }

// componentOption finds a method that Vue's options give to `this` and to the template.
func (ts *typescript) componentOption(q query) found {
	if !isComponent(q.from) {
		return found{}
	}
	var methods []binding
	for _, id := range q.from.membersNamed(q.name) {
		if b := (binding{q.from, id}); b.scope().Kind == fact.ScopeObject && b.symbol().Parent == 0 {
			methods = append(methods, b)
		}
	}
	if len(methods) == 0 {
		return found{}
	}
	if len(methods) > 1 {
		return found{binding: methods[0], doubt: probably}
	}
	return found{binding: methods[0], doubt: perhaps}
}

// inComponent finds what a component adds to a value that lacks a member: `this`
// has all the options, and in a template a ref stands for its value.
func (ts *typescript) inComponent(of *value, q query, fallback found) found {
	var m found
	switch {
	case of.kind != kindInstance || of.file == nil:
	case of.file.isLibrary() && len(of.args) == 1:
		m = memberOfAny(of.arg(0), q)
	case of.file == q.from && of.body().Kind == fact.ScopeObject:
		m = ts.componentOption(q)
	}
	if m.file == nil {
		return fallback
	}
	return m
}
