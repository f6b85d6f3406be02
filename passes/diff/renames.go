package diff

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"dipgen/ir"
	"dipgen/passes/compare"
)

// This file detects renamed nodes among those that only one version has. It pairs first the
// nodes with the same settings and neighbours, then those with the same settings. The rest are
// paired greedily, by the Jaccard similarity of their words and of their neighbours.

// Rename is a node that has another ID now.
type Rename struct {
	Old string `json:"old_id"`
	New string `json:"new_id"`
}

// Renames maps old IDs to new ones. No old ID is a node of the new version. The
// zero value renames nothing.
type Renames struct {
	ids map[string]string
	// keys respells the context keys that hold an ID, and words every mention of one.
	keys, words *strings.Replacer
}

// ID returns what a node of the old version is called now.
func (r Renames) ID(old string) string { return cmp.Or(r.ids[old], old) }

// Any reports whether a node was renamed.
func (r Renames) Any() bool { return len(r.ids) > 0 }

// InWords respells every old ID in a text, even within a word. Two texts that
// differ only by the renames come out the same.
func (r Renames) InWords(text string) string {
	if !r.Any() {
		return text
	}
	return r.words.Replace(text)
}

// inKeys respells the keys, such as node.ID.outcome, in a prompt, command or guard.
func (r Renames) inKeys(text string) string {
	if !r.Any() {
		return text
	}
	return strings.TrimSuffix(r.keys.Replace(text+" "), " ")
}

// explain reports whether a setting differs only because nodes were renamed.
func (r Renames) explain(d compare.Difference) bool {
	if !r.Any() {
		return false
	}
	if !namesNodes(d.Path) {
		return r.inKeys(d.A) == d.B
	}
	items := func(list string) []string {
		return strings.FieldsFunc(list, func(c rune) bool { return c == ',' || c == '#' })
	}
	return slices.EqualFunc(items(d.A), items(d.B), func(old, now string) bool { return r.ID(strings.TrimSpace(old)) == strings.TrimSpace(now) })
}

// namesNodes reports whether the setting at a path holds IDs. DOT attributes and
// params are in no table, so it goes by the name.
func namesNodes(path string) bool {
	switch name := path[strings.LastIndexByte(path, '.')+1:]; name {
	case "start", "exit", "else", "on_failure", "sources":
		return true
	default:
		return strings.HasPrefix(name, "stylesheet[") || strings.HasSuffix(name, "target") || strings.HasSuffix(name, "targets") ||
			strings.HasSuffix(name, "_sources") || strings.HasSuffix(name, "_join")
	}
}

func newRenames(ids map[string]string) Renames {
	var keys []string
	spelt := maps.Clone(ids)
	for _, old := range slices.Sorted(maps.Keys(ids)) {
		now := ids[old]
		spelt[now] = now // or an old ID within it would be respelt again
		keys = append(keys, "node."+old+".", "node."+now+".", "response."+old+"}", "response."+now+"}", "response."+old+" ", "response."+now+" ")
	}
	var words []string
	longestFirst := func(a, b string) int { return cmp.Or(len(b)-len(a), cmp.Compare(a, b)) }
	for _, id := range slices.SortedFunc(maps.Keys(spelt), longestFirst) {
		words = append(words, id, spelt[id])
	}
	return Renames{ids, strings.NewReplacer(keys...), strings.NewReplacer(words...)}
}

// findRenames pairs removed nodes with added ones that are much the same. A wrong
// guess hides nothing, since the pair is then compared like any other.
func findRenames(old, now *ir.Graph) Renames {
	removed, added := unmatchedNodes(old, now), unmatchedNodes(now, old)
	ids := map[string]string{}
	pair := func(a, b *unmatchedNode) { ids[a.id], a.paired, b.paired = b.id, true, true }
	for _, key := range []func(*unmatchedNode) string{
		func(s *unmatchedNode) string { return fmt.Sprint(s.settings, s.neighbours) },
		func(s *unmatchedNode) string {
			if len(s.words) == 0 { // nodes that only route are all alike
				return s.id
			}
			return s.settings
		},
	} {
		partners, rest := match(removed, added, key)
		for i, partner := range partners {
			if partner != nil {
				pair(removed[i], partner)
			}
		}
		removed, added = slices.DeleteFunc(removed, func(s *unmatchedNode) bool { return s.paired }), rest
	}
	for _, c := range likelyPairs(removed, added) {
		if !c.old.paired && !c.now.paired {
			pair(c.old, c.now)
		}
	}
	return newRenames(ids)
}

// unmatchedNode is a node that only one version has.
type unmatchedNode struct {
	id         string
	kind       ir.Kind
	settings   string   // but for those that name nodes
	words      []string // of its prompt, command or ref; sorted
	neighbours []string // sorted
	paired     bool
}

func unmatchedNodes(own, other *ir.Graph) (list []*unmatchedNode) {
	shared := func(v int) string {
		if id := own.ID(v); other.Lookup(id) != nil {
			return id
		}
		return "" // perhaps renamed too
	}
	for _, node := range own.Workflow.Nodes {
		if other.Lookup(node.ID) != nil || own.Lookup(node.ID) != node {
			continue
		}
		s := &unmatchedNode{id: node.ID, kind: node.Kind()}
		var settings strings.Builder
		for _, setting := range compare.Node(node) {
			switch setting.Path {
			case "label":
				continue
			case "prompt", "command", "ref", "subgraph_ref", "prompt_file", "command_file":
				s.words = append(s.words, strings.FieldsFunc(setting.Value, func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) })...)
			}
			if !namesNodes(setting.Path) {
				settings.WriteString(setting.Path + "\x00" + setting.Value + "\x00")
			}
		}
		for _, arc := range own.In(own.Vertex(node.ID)) {
			s.neighbours = append(s.neighbours, "<"+shared(arc.From))
		}
		for _, arc := range own.Out(own.Vertex(node.ID)) {
			s.neighbours = append(s.neighbours, ">"+shared(arc.To))
		}
		s.settings, s.words, s.neighbours = settings.String(), asSet(s.words), asSet(s.neighbours)
		list = append(list, s)
	}
	return list
}

type candidate struct {
	old, now *unmatchedNode
	score    float64
}

// likelyPairs lists the nodes that were both renamed and edited, best first.
func likelyPairs(removed, added []*unmatchedNode) (pairs []candidate) {
	const mostPairs = 40_000 // a rewrite of more is no series of renames
	if len(removed)*len(added) > mostPairs {
		return nil
	}
	for _, old := range removed {
		for _, now := range added {
			if old.kind != now.kind {
				continue
			}
			text, place := overlap(old.words, now.words), overlap(old.neighbours, now.neighbours)
			if text >= 0.75 && len(old.words) > 0 || text >= 0.4 && place >= 0.5 {
				pairs = append(pairs, candidate{old, now, text + place})
			}
		}
	}
	slices.SortStableFunc(pairs, func(a, b candidate) int { return cmp.Compare(b.score, a.score) })
	return pairs
}

func asSet(items []string) []string {
	slices.Sort(items)
	return slices.Compact(items)
}

// overlap returns the share of two sorted sets' items that both have.
func overlap(a, b []string) float64 {
	all, common := len(a)+len(b), 0
	if all == 0 {
		return 1
	}
	for len(a) > 0 && len(b) > 0 {
		switch strings.Compare(a[0], b[0]) {
		case -1:
			a = a[1:]
		case 1:
			b = b[1:]
		default:
			a, b, common = a[1:], b[1:], common+1
		}
	}
	return float64(common) / float64(all-common)
}
