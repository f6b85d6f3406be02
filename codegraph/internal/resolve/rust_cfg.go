package resolve

import (
	"slices"
	"strings"

	"dipgen/internal/form/fact"
)

// Where #[cfg] gives a name several meanings, a use is taken to mean the one of
// the usual build, `cargo test` on 64-bit Linux with the default features, as far
// as the conditions around the use itself allow. The others that can be built
// together with the use are its twins, and count it among their uses too.

// condition is the expression of a #[cfg].
type condition struct {
	file *file
	id   fact.ExprID
}

// build holds what is known of options such as "unix" and "feature=std".
type build map[string]bool

// truth is a value of three-valued logic.
type truth int8

const (
	isFalse truth = iota - 1
	isUndecided
	isTrue
)

// evaluate decides a condition, given what decides each option.
func (c condition) evaluate(option func(string) truth) truth {
	expr := &c.file.Exprs[c.id]
	if expr.Op == fact.OpBuiltin {
		return option(expr.Name)
	}
	least, most := isTrue, isFalse
	for _, id := range c.file.List(expr.Args) {
		part := condition{c.file, id}.evaluate(option)
		least, most = min(least, part), max(most, part)
	}
	switch expr.Name {
	case "all":
		return least
	case "not":
		return -most
	}
	return most
}

// assume adds the options that must be so for a condition to have an outcome.
func (b build) assume(c condition, outcome bool) {
	expr := &c.file.Exprs[c.id]
	parts := c.file.List(expr.Args)
	switch {
	case expr.Op == fact.OpBuiltin:
		b[expr.Name] = outcome
	case expr.Name == "not" && len(parts) == 1:
		b.assume(condition{c.file, parts[0]}, !outcome)
	case len(parts) == 1, (expr.Name == "all") == outcome:
		for _, id := range parts {
			b.assume(condition{c.file, id}, outcome)
		}
	}
}

// decide knows that a target has one system, one architecture and so on.
func (b build) decide(option string) truth {
	switch outcome, known := b[option]; {
	case outcome:
		return isTrue
	case known:
		return isFalse
	}
	for other, holds := range b {
		if holds && excludes(other, option) {
			return isFalse
		}
	}
	return isUndecided
}

func excludes(a, b string) bool {
	family := func(option string) string {
		switch option {
		case "windows", "target_os=windows", "target_family=windows":
			return "windows"
		case "unix", "target_family=unix", "target_os=linux", "target_os=macos", "target_os=freebsd", "target_os=android":
			return "unix"
		}
		return ""
	}
	keyA, _, _ := strings.Cut(a, "=")
	keyB, _, _ := strings.Cut(b, "=")
	hasOneValue := strings.HasPrefix(keyA, "target_") && keyA != "target_feature" && keyA != "target_has_atomic"
	return hasOneValue && keyA == keyB && a != b || family(a) != "" && family(b) != "" && family(a) != family(b)
}

var usualOptions = words(`
	test debug_assertions unix target_family=unix target_os=linux target_env=gnu target_arch=x86_64
	target_pointer_width=64 target_endian=little`)

func (rs *rust) isUsual(f *file, option string) bool {
	feature, isFeature := strings.CutPrefix(option, "feature=")
	p := rs.packageOf(f)
	if !isFeature || p == nil {
		return usualOptions.has(option)
	}
	if p.enabled == nil {
		p.enabled = map[string]bool{}
		p.enable("default")
	}
	return p.enabled[feature]
}

func (p *cargoPackage) enable(feature string) {
	if !p.enabled[feature] {
		p.enabled[feature] = true
		for _, implied := range p.Features[feature] {
			p.enable(implied)
		}
	}
}

// isBuilt reports whether the usual build has a binding.
func (rs *rust) isBuilt(b binding) bool { return rs.isBuiltIn(nil, b) }

// isBuiltIn reports whether a binding is in the usual build, once that is changed to agree with another.
func (rs *rust) isBuiltIn(assumed build, b binding) bool {
	return b.get().When == 0 || isTrue == condition{b.file, b.get().When}.evaluate(func(option string) truth {
		if decided := assumed.decide(option); decided != isUndecided {
			return decided
		}
		if rs.isUsual(b.file, option) {
			return isTrue
		}
		return isFalse
	})
}

// builtFor returns the test of whether a use is best taken to mean a binding.
func (rs *rust) builtFor(use query) func(binding) bool {
	return func(b binding) bool { return b.get().When == 0 || rs.isBuiltIn(buildOf(rs.conditionsOfUse(use)), b) }
}

func buildOf(conditions []condition) build {
	assumed := build{}
	for _, c := range conditions {
		assumed.assume(c, true)
	}
	return assumed
}

// conditionsOfUse returns those of the blocks, items and modules around a use.
func (rs *rust) conditionsOfUse(use query) (conditions []condition) {
	f := use.from
	if f == nil || use.pos == 0 {
		return nil
	}
	for scope := use.scope; scope != 0; scope = f.Scopes[scope].Parent {
		if block := &f.Scopes[scope]; block.Kind == fact.ScopeBlock && block.Type != 0 {
			conditions = append(conditions, condition{f, block.Type})
		}
	}
	return append(conditions, rs.conditionsOf(f, f.symbolAt(use.pos))...)
}

// conditionsOf returns those of a symbol, of the items around it and of the `mod` items that lead to its file.
func (rs *rust) conditionsOf(f *file, symbol fact.SymbolID) []condition {
	conditions, known := rs.conditions[f]
	if !known {
		rs.conditions[f] = nil // `mod` items may form a ring
		if item := rs.declarationOf(f); item.file != nil {
			conditions = rs.conditionsOf(item.file, item.file.symbolAt(item.use().Pos))
		}
		rs.conditions[f] = conditions
	}
	for ; symbol != 0; symbol = f.Symbols[symbol].Parent {
		if b := f.bindingOf(symbol); b.file != nil && b.get().When != 0 {
			conditions = append(slices.Clip(conditions), condition{f, b.get().When})
		}
	}
	return conditions
}

// areExclusive reports whether no build meets both lists of conditions.
func areExclusive(a, b []condition) bool {
	refutes := func(assumed, others []condition) bool {
		return slices.ContainsFunc(others, func(c condition) bool { return c.evaluate(buildOf(assumed).decide) == isFalse })
	}
	return len(a) > 0 && len(b) > 0 && (refutes(a, b) || refutes(b, a))
}

func (rs *rust) builtTogether(use query, symbol Ref) bool {
	conditions := rs.conditionsOf(rs.file(symbol.Path), symbol.Symbol)
	return len(conditions) == 0 || !areExclusive(rs.conditionsOfUse(use), conditions)
}

// twins are written side by side, or have one name in one package and are never built together.
func (rs *rust) twins(a, b Ref) bool {
	f, g := rs.file(a.Path), rs.file(b.Path)
	if f == nil || g == nil || f.rules != g.rules || a.Symbol == 0 || b.Symbol == 0 {
		return false
	}
	x, y := &f.Symbols[a.Symbol], &g.Symbols[b.Symbol]
	if x.Name != y.Name || x.Owner != y.Owner {
		return false
	}
	return rs.common.twins(a, b) || x.Kind == y.Kind && rs.packageOf(f) == rs.packageOf(g) &&
		areExclusive(rs.conditionsOf(f, a.Symbol), rs.conditionsOf(g, b.Symbol))
}
