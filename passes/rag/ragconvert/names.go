package ragconvert

import (
	"strconv"
	"strings"

	"dipgen/internal/form/fieldform"
	"dipgen/internal/form/limit"
	"dipgen/ir"
)

const (
	// parkedPrefix begins the metadata key of a field that only .dip has.
	parkedPrefix = "dip_"
	// fallbackLabel is the route that stands for an edge without a guard.
	fallbackLabel = "default"
)

// isOutcome reports whether a route's label is something that a .dip node reports by itself.
func isOutcome(label string) bool { return label == "success" || label == "fail" || label == "retry" }

// identifier returns text as a .rag name.
func identifier(text string) string {
	name := strings.Map(func(r rune) rune {
		if 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9' {
			return r
		}
		return '_'
	}, text)
	if name == "" || name[0] <= '9' {
		return "_" + name
	}
	return name
}

// namespace hands out each name once. A value is the last suffix that a name was given.
type namespace map[string]int

func (taken namespace) claim(name string) string {
	unique := name
	for taken[unique] > 0 {
		taken[name]++
		unique = name + "_" + strconv.Itoa(taken[name])
	}
	taken[unique] = 1
	return unique
}

// identifiers returns a distinct .rag name for each of distinct texts. Those
// that are names already stay as they are, unless they are reserved.
func identifiers(texts []string, reserved ...string) map[string]string {
	taken, names := namespace{}, make(map[string]string, len(texts))
	for _, name := range reserved {
		taken.claim(name)
	}
	for _, text := range texts {
		if identifier(text) == text && taken[text] == 0 {
			names[text] = taken.claim(text)
		}
	}
	for _, text := range texts {
		if names[text] == "" {
			names[text] = taken.claim(identifier(text))
		}
	}
	return names
}

// carried names the fields that a conversion maps to something of .rag's own,
// or that must not pass through metadata. Every other field is parked there.
func carried(field *ir.Field) bool {
	switch field.Name {
	case "goal", "start", "exit", "model", "prompt", "system_prompt", "prompt_prefix", "prompt_suffix",
		"timeout", "command", "ref", "subgraph_ref":
		return true
	}
	return fieldform.Of(field).Positional || field.Type == ir.PathField || limit.OnAccess(field.Name)
}
