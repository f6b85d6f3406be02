package diff

import (
	"cmp"
	"slices"
	"strings"

	"dipgen/ir"
	"dipgen/passes/compare"
)

// dippinFields are the ones that Dippin compares. They come first, in its order.
var dippinFields = []string{"label", "kind", "model", "provider", "prompt", "max_turns", "reasoning_effort", "fidelity"}

func (c comparison) changes(old, now owner) []Change {
	var changed []Change
	for _, d := range slices.DeleteFunc(c.differences(old, now), c.Renames.explain) {
		change := Change{Field: d.Path, Old: d.A, New: d.B, FollowsRename: c.Renames.InWords(d.A) == c.Renames.InWords(d.B)}
		switch d.Path {
		case "max_turns":
			change.Old, change.New = cmp.Or(d.A, "0"), cmp.Or(d.B, "0")
		case "prompt":
			change.Old, change.New = Shorten(d.A), Shorten(d.B)
			if change.Old != d.A || change.New != d.B {
				change.OldFull, change.NewFull = d.A, d.B
			}
		}
		changed = append(changed, change)
	}
	rank := func(c Change) uint { return uint(slices.Index(dippinFields, c.Field)) } // -1 sorts last
	slices.SortStableFunc(changed, func(a, b Change) int { return cmp.Compare(rank(a), rank(b)) })
	return changed
}

// differences adds, between two DOT files, the attributes that no field shows to
// differ. A runtime reads those, and max_retries=0 is not an unset field to it.
func (c comparison) differences(old, now owner) []compare.Difference {
	found := compare.Settings(withKept(old.fields, old.kept), withKept(now.fields, now.kept))
	if !c.bothDot {
		return found
	}
	found = joinKept(found)
	shown := slices.Clip(found)
	for _, written := range compare.Settings(withKept(nil, old.written), withKept(nil, now.written)) {
		name := strings.TrimPrefix(written.Path, "attribute.")
		if !slices.ContainsFunc(shown, func(d compare.Difference) bool {
			return d.A == written.A && d.B == written.B || strings.HasSuffix(d.Path, name) || strings.HasSuffix(name, d.Path) ||
				name == "shape" && d.Path == "kind" || strings.HasSuffix(name, "stylesheet") && strings.HasPrefix(d.Path, "stylesheet")
		}) {
			found = append(found, written)
		}
	}
	return found
}

// joinKept makes one difference of a value that has moved between a field and a kept
// attribute of its name, as one does that the field cannot hold.
func joinKept(found []compare.Difference) (joined []compare.Difference) {
	places := map[string]int{}
	for _, d := range found {
		name := strings.TrimPrefix(d.Path, "attribute.")
		if i, met := places[name]; met && (joined[i].B+d.A == "" || joined[i].A+d.B == "") {
			joined[i] = compare.Difference{Path: name, A: joined[i].A + d.A, B: joined[i].B + d.B}
		} else {
			places[name], joined = len(joined), append(joined, d)
		}
	}
	return joined
}

func withKept(settings []compare.Setting, kept []ir.Attribute) []compare.Setting {
	for _, attribute := range kept {
		settings = append(settings, compare.Setting{Path: "attribute." + attribute.Name, Value: attribute.Value})
	}
	return settings
}

// Shorten cuts text after 50 bytes, between two characters.
func Shorten(text string) string {
	const most = 50
	if len(text) <= most {
		return text
	}
	return strings.ToValidUTF8(text[:most], "") + "..."
}
