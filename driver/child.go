package driver

import (
	"dipgen/driver/config"
	"dipgen/passes"
	"dipgen/passes/load"
	"dipgen/passes/resolve"
)

// OpenChild returns a descendant of a unit as a unit of its own, on which no pass
// has run. It keeps the parent's settings, and its runtime if that loads the child.
func OpenChild(parent *passes.Unit, child *resolve.Workflow) *passes.Unit {
	source := load.Parse(child.Source.Path, []byte(child.Source.Raw), child.Source.Language)
	u := &passes.Unit{Loader: parent.Loader, Source: source}
	configure(u, &config.Config{Policy: parent.Policy, Catalog: parent.Catalog})
	Hosting{Runtime: parent.Runtime.String(), RuntimeIfItFits: true}.chooseRuntime(u, &config.Config{})
	return u
}

// Excluded reports whether a dipgen.toml keeps a file from searches. It takes an absolute path.
func Excluded(path string) bool { return exclusions{}.has(path) }
