package golang

import (
	"dipgen/internal/form/fact"
	"dipgen/lower/code/internal/extract"
	"dipgen/lower/internal/harness"
)

type lowering struct {
	*extract.Builder
	locals []local                // those in sight, the innermost last
	basic  map[string]fact.ExprID // predeclared types
}

// local is a name declared within a function or type. Its uses are no use
// sites, so they share one expression.
type local struct {
	name  string
	scope fact.ScopeID
	use   fact.ExprID
}

// Older locals than these are left for the resolver to find.
const localsSearched = 64

func (l *lowering) local(name string) *local {
	for i := len(l.locals) - 1; i >= max(len(l.locals)-localsSearched, 0); i-- {
		if l.locals[i].name == name {
			return &l.locals[i]
		}
	}
	return nil
}

func (l *lowering) close() {
	for len(l.locals) > 0 && l.locals[len(l.locals)-1].scope == l.Scope {
		l.locals = l.locals[:len(l.locals)-1]
	}
	l.Close()
}

// bind declares a name, unless it is missing or blank.
func (l *lowering) bind(name *harness.Token, binding fact.Binding) {
	binding.Name = l.Text(name)
	if binding.Name == "" || binding.Name == "_" {
		if binding.Kind != fact.BindParameter && binding.Kind != fact.BindTypeParameter {
			return
		}
		binding.Name = "_" // these count by their order
	}
	l.Bind(binding)
	if l.Scope != 0 {
		l.locals = append(l.locals, local{name: binding.Name, scope: l.Scope})
	}
}

// name adds a use of a name.
func (l *lowering) name(token *harness.Token) fact.ExprID {
	if token == nil {
		return 0
	}
	text := token.Text(l.Source)
	if known := l.local(text); known != nil {
		if known.use == 0 {
			known.use = l.Add(fact.Expr{Op: fact.OpName, Name: text, Pos: token.Start})
		}
		return known.use
	}
	switch text {
	case "_", "nil", "true", "false", "iota":
		return 0
	case "any", "bool", "byte", "error", "float32", "float64", "int", "int8", "int16", "int32", "int64",
		"rune", "string", "uint", "uint8", "uint16", "uint32", "uint64", "uintptr":
		if l.basic[text] == 0 {
			l.basic[text] = l.Add(fact.Expr{Op: fact.OpName, Name: text})
			l.Exprs[l.basic[text]].Scope = 0
		}
		return l.basic[text]
	}
	return l.Name(token)
}

// list ends a list of arguments, without the unknown ones at its end.
func (l *lowering) list(mark int) fact.ListID {
	items := l.Since(mark)
	for len(items) > 0 && items[len(items)-1] == 0 {
		items = items[:len(items)-1]
	}
	return l.ListOf(items...)
}
