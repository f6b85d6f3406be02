package python

import (
	"maps"
	"slices"

	"dipgen/internal/form/fact"
	"dipgen/lower/code/internal/extract"
	"dipgen/lower/code/internal/syntax"
)

type lowering struct {
	*extract.Builder
	function *function   // nil outside one, and in the body of a class
	nesting  []*function // all those around, the innermost last

	variables  map[string]fact.SymbolID // the module's
	attributes map[string]bool          // the names that are assigned through self
	text       fact.ExprID              // any string
	exports    exports

	stored   syntax.Node // the subscript that is assigned to or deleted
	storing  string      // the special method that does so
	inType   bool        // in an annotation, where a string holds a type
	catching bool        // in an except clause
	shown    []test      // by the condition that was lowered last
	tested   test        // the last call of isinstance
	bound    fact.ExprID // the last argument named so, for TypeVar
}

// function follows the values of a function's locals through its statements. A
// use of one becomes the expression for what it holds there: the last
// assignment, a test of its class, or the union of several branches.
type function struct {
	scope, class fact.ScopeID
	receiver     string
	locals       map[string]local
	shared       map[string]fact.ScopeID // the owners of its global and nonlocal names
	changes      []change                // so that a branch can be taken back
	yields       []fact.ExprID
}

type local struct {
	kind  localKind
	scope fact.ScopeID
	from  int32
	value fact.ExprID // made on first use, from the two above
}

type localKind uint8

const (
	notLocal localKind = iota // or an import or definition, whose uses are use sites
	assigned
	narrowed
)

type change struct {
	name   string
	before local
}

func (l *lowering) local(name string) local {
	if l.function == nil {
		return local{}
	}
	return l.function.locals[name]
}

func (l *lowering) set(name string, state local) {
	if f := l.function; f != nil {
		f.changes = append(f.changes, change{name, f.locals[name]})
		f.locals[name] = state
	}
}

// valueOf returns the expression for what a local holds.
func (l *lowering) valueOf(name string, state local) fact.ExprID {
	if state.value != 0 || state.kind != assigned {
		return state.value
	}
	value := l.Add(fact.Expr{Op: fact.OpName, Name: name, Pos: state.from})
	l.Exprs[value].Scope = state.scope
	if l.function.locals[name] == state {
		state.value = value
		l.function.locals[name] = state
	}
	return value
}

// checkpoint and rewind bracket changes that are to be taken back.
func (l *lowering) checkpoint() int {
	if l.function == nil {
		return 0
	}
	return len(l.function.changes)
}

func (l *lowering) rewind(checkpoint int) {
	if f := l.function; f != nil {
		for _, change := range slices.Backward(f.changes[checkpoint:]) {
			f.locals[change.name] = change.before
		}
		f.changes = f.changes[:checkpoint]
	}
}

// test is what `isinstance(name, class)` shows when the condition around it has an outcome.
type test struct {
	name        string
	call, class fact.ExprID
	holds       bool
	outcome     bool
}

// assume narrows locals by what a condition shows when it has an outcome.
func (l *lowering) assume(tests []test, outcome bool) {
	for _, t := range tests {
		if state := l.local(t.name); t.outcome == outcome && (state.kind == assigned || state.kind == narrowed) {
			operator := "isinstance"
			if !t.holds {
				operator = "not isinstance"
			}
			l.set(t.name, local{kind: narrowed, value: l.Add(fact.Expr{Op: fact.OpOperator, Name: operator, X: l.valueOf(t.name, state), Args: l.ListOf(t.class)})})
		}
	}
}

// fork gathers the ends of the branches of a statement.
type fork struct {
	start int
	ends  map[string][]local
	count int // of the branches that go on after it
}

// maxBranches is how many values of one local are kept when branches meet.
const maxBranches = 8

// arrive notes that control may leave the statement with the locals as they are.
func (l *lowering) arrive(at *fork) {
	if l.function == nil {
		return
	}
	at.count++
	changes := l.function.changes[at.start:]
	for _, change := range changes[max(len(changes)-maxChanges, 0):] {
		if at.ends == nil {
			at.ends = map[string][]local{}
		}
		ends, state := at.ends[change.name], l.function.locals[change.name]
		if len(ends) < min(at.count, maxBranches) && (len(ends) == 0 || ends[len(ends)-1] != state) {
			at.ends[change.name] = append(ends, state)
		}
	}
}

// maxChanges keeps an endless chain of elifs linear.
const maxChanges = 256

// join gives each local what it may hold after the statement.
func (l *lowering) join(at *fork) {
	l.rewind(at.start)
	if at.ends == nil {
		return
	}
	for _, name := range slices.Sorted(maps.Keys(at.ends)) {
		ends := at.ends[name]
		if before := l.local(name); len(ends) < at.count && before.kind != notLocal {
			ends = append(ends, before)
		}
		switch {
		case len(ends) == 1 || slices.ContainsFunc(ends, func(end local) bool { return end.kind != assigned && end.kind != narrowed }):
			l.set(name, ends[0])
		case slices.ContainsFunc(ends, func(end local) bool { return end.kind == assigned && end != l.local(name) }):
			mark := l.Mark()
			for _, end := range ends {
				l.Push(l.valueOf(name, end))
			}
			l.set(name, local{kind: assigned, value: l.anyOf(l.Since(mark)...)})
		}
	}
}

func (l *lowering) anyOf(values ...fact.ExprID) fact.ExprID {
	values = slices.DeleteFunc(values, func(x fact.ExprID) bool { return x == 0 })
	switch len(values) {
	case 0:
		return 0
	case 1:
		return values[0]
	}
	return l.Add(fact.Expr{Op: fact.OpUnion, Args: l.ListOf(values...)})
}
