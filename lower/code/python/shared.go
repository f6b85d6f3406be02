package python

import (
	"slices"

	gen "dipgen/gen/python"
	"dipgen/internal/form/fact"
	"dipgen/lower/code/internal/syntax"
	"dipgen/lower/internal/harness"
)

// share lowers a global or nonlocal statement.
func (l *lowering) share(n syntax.Node) {
	f := l.function
	if f == nil {
		return
	}
	if f.shared == nil {
		f.shared = map[string]fact.ScopeID{}
	}
	for token := range n.Tokens() {
		switch name := l.Text(token); {
		case token.Type != gen.PythonLexerNAME:
		case l.Text(n.First()) == "global":
			f.shared[name] = 0
		case len(l.nesting) > 1:
			owner := l.binderOf(name)
			f.shared[name] = owner.scope
			if owner.locals[name].kind != notLocal {
				l.set(name, local{kind: assigned, scope: owner.scope, from: token.End})
			}
		}
	}
}

// binderOf returns the nearest function around this one that has bound a name
// of its own. If none has yet, the nearest is taken to do so later.
func (l *lowering) binderOf(name string) *function {
	around := l.nesting[:len(l.nesting)-1]
	for _, f := range slices.Backward(around) {
		_, bound := f.locals[name]
		if _, shared := f.shared[name]; bound && !shared {
			return f
		}
	}
	return around[len(around)-1]
}

// ownerOf returns the scope of a name that this function has declared global or nonlocal.
func (l *lowering) ownerOf(name string) (owner fact.ScopeID, shared bool) {
	if f := l.function; f != nil && l.Scope == f.scope {
		owner, shared = f.shared[name]
	}
	return owner, shared
}

// rebind adds a binding to another scope, in whose flow it has no place.
func (l *lowering) rebind(owner fact.ScopeID, binding fact.Binding) {
	binding.Flags, binding.From = binding.Flags|fact.FlagHidden, 0
	l.BindIn(owner, binding)
}

// free adds a use of a name that is no local variable. A global one passes over the functions around.
func (l *lowering) free(token *harness.Token) fact.ExprID {
	use := l.Name(token)
	if len(l.nesting) > 1 && l.function != nil {
		if owner, shared := l.function.shared[l.Text(token)]; shared && owner == 0 {
			l.Exprs[use].Scope = 0
		}
	}
	return use
}
