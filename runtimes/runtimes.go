// Package runtimes holds the one table of runtimes: the programs that run
// workflows. It is the compiler's inside, not an API.
//
// Each row lives in a package of its own, and gives its rules to the stepper.
package runtimes

import (
	"fmt"
	"slices"
	"strings"

	"dipgen/internal/codes"
	"dipgen/internal/suggest"
	"dipgen/runtimes/attractor"
	"dipgen/runtimes/dippin"
	"dipgen/runtimes/fabro"
	"dipgen/runtimes/kilroy"
	"dipgen/runtimes/stepper"
	"dipgen/runtimes/tinyagents"
	"dipgen/runtimes/tracker"
)

// Table lists the runtimes. Of a runtime's versions, the first is the one that
// its name alone means.
var Table = []*stepper.Runtime{
	tracker.Current,
	tracker.V064,
	kilroy.Runtime,
	fabro.Runtime,
	fabro.Current,
	fabro.V0224,
	attractor.Runtime,
	tinyagents.Runtime,
	dippin.Runtime,
}

// defaults gives the runtime of a file that shows no other, by its language.
var defaults = map[string]*stepper.Runtime{"dip": tracker.Current, "dot": attractor.Assumed, "rag": tinyagents.Runtime}

// sharedLanguages are those that several real runtimes load.
var sharedLanguages = []string{"dot"}

// current is a version that every runtime has, even if it has no other.
const current = "current"

// Default returns the runtime of a file that shows no other.
func Default(language string) *stepper.Runtime { return defaults[language] }

// IsVersion reports whether a name is a version alone.
func IsVersion(name string) bool {
	return slices.ContainsFunc(Table, func(runtime *stepper.Runtime) bool { return name != "" && runtime.Version == name })
}

// Named returns the runtime that a user names: "tracker", "tracker@0.64", or a
// version alone, such as "0.64". A version alone is one of own, the file's own
// runtime; if own is nil, it is one of any runtime.
func Named(name string, own *stepper.Runtime) (*stepper.Runtime, error) {
	for _, runtime := range Table {
		isOwn := own == nil || own.Name == runtime.Name
		if name == runtime.Name || name == runtime.String() || isOwn && name != "" && name == runtime.Version {
			return runtime, nil
		}
	}
	if name == current && own != nil {
		return Named(own.Name, nil)
	}
	if i := slices.IndexFunc(Table, func(other *stepper.Runtime) bool { return name != "" && other.Version == name }); i >= 0 {
		return nil, fmt.Errorf("%q is no version of %s, the file's runtime; did you mean %q?", name, own.Name, Table[i])
	}
	return nil, fmt.Errorf("unknown runtime %q; %s", name, suggest.OneOf(name, Names()))
}

// Names returns a name for each row.
func Names() []string {
	var names []string
	for _, runtime := range Table {
		if slices.Contains(names, runtime.Name) {
			names = append(names, runtime.String())
		} else {
			names = append(names, runtime.Name)
		}
	}
	return names
}

// Codes returns the rules of every runtime's checks, sorted.
func Codes() []*codes.Rule {
	rules := []*codes.Rule{Assumed}
	for _, runtime := range Table {
		rules = append(rules, runtime.Codes...)
	}
	slices.SortFunc(rules, func(a, b *codes.Rule) int { return strings.Compare(a.Code, b.Code) })
	return slices.Compact(rules)
}
