package resolve

import (
	"slices"
	"strings"

	"dipgen/internal/form/fact"
)

// Where #[cfg] gives a name several meanings, a use is taken to mean the one of
// the usual build: `cargo test` on 64-bit Linux, with the default features.

func (rs *rust) isBuilt(b binding) bool { return b.get().When == 0 || rs.holds(b.file, b.get().When) }

func (rs *rust) holds(f *file, id fact.ExprID) bool {
	condition := &f.Exprs[id]
	holds := func(id fact.ExprID) bool { return rs.holds(f, id) }
	switch args := f.List(condition.Args); condition.Name {
	case "all":
		return !slices.ContainsFunc(args, func(id fact.ExprID) bool { return !holds(id) })
	case "any":
		return slices.ContainsFunc(args, holds)
	case "not":
		return !slices.ContainsFunc(args, holds)
	case "test", "debug_assertions", "unix", "target_family=unix", "target_os=linux", "target_env=gnu",
		"target_arch=x86_64", "target_pointer_width=64", "target_endian=little":
		return true
	}
	feature, ok := strings.CutPrefix(condition.Name, "feature=")
	p := rs.packageOf(f)
	if ok && p != nil && p.enabled == nil {
		p.enabled = map[string]bool{}
		p.enable("default")
	}
	return ok && p != nil && p.enabled[feature]
}

func (p *cargoPackage) enable(feature string) {
	if !p.enabled[feature] {
		p.enabled[feature] = true
		for _, implied := range p.Features[feature] {
			p.enable(implied)
		}
	}
}
