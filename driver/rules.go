package driver

import (
	"cmp"
	"slices"
	"sync"

	"dipgen/backends"
	"dipgen/driver/baseline"
	"dipgen/driver/config"
	"dipgen/internal/codes"
	"dipgen/internal/files/textfile"
	"dipgen/lower"
	"dipgen/passes"
	"dipgen/passes/parity"
	"dipgen/passes/rag/ragconvert"
	"dipgen/passes/rag/ragrun"
	"dipgen/passes/replay"
	"dipgen/passes/resolve"
	"dipgen/passes/simulate"
	"dipgen/passes/translate"
	"dipgen/runtimes"
)

// Rules returns every rule, sorted by code. Those of a language, a pass or a
// backend come from its row; any others are listed here.
var Rules = sync.OnceValue(func() []*codes.Rule {
	rules := slices.Concat([]*codes.Rule{codes.Unreadable, textfile.ForeignEncoding, config.Invalid, runtimes.Unfit, resolve.ChildLeftOut}, lossRules, conversionRules, parity.Rules, translate.Rules, baseline.Rules, ragconvert.Rules, ragrun.Rules, simulate.Rules, replay.Rules)
	for _, language := range lower.Languages {
		rules = append(rules, language.Rules...)
	}
	for _, pass := range passes.Table {
		rules = append(rules, pass.Rules...)
	}
	for _, backend := range backends.Table {
		rules = append(rules, backend.Rules...)
	}
	slices.SortFunc(rules, func(a, b *codes.Rule) int { return cmp.Compare(a.Code, b.Code) })
	return slices.Compact(rules)
})
