package parity

import (
	"fmt"
	"slices"
	"strings"

	"dipgen/ir"
	"dipgen/passes/internal/walk"
	"dipgen/runtimes/stepper"
)

// A proof lets a guard's key hold any value, but the same one in both runs. That
// is true only while the two have set the key alike. This file tracks when.

// keySet has a byte for each watched key, or is empty if it holds none.
type keySet string

func (s keySet) has(i int) bool { return s != "" && s[i] != 0 }

// watchedKeys are the neutral keys that guards read, and those that fill placeholders.
type watchedKeys []string

func watchKeys(p *prover) (keys watchedKeys) {
	for _, s := range []side{p.old, p.new} {
		for v := range s.Nodes {
			for _, key := range s.Nodes[v].Keys {
				if _, fixed := s.Fixed(key); !fixed && key != stepper.OutcomeKey && key != stepper.PreferredLabel {
					keys = append(keys, s.neutral(key))
				}
			}
		}
	}
	for v := range p.new.Nodes {
		keys = append(keys, p.filledKeys(&p.new.Nodes[v])...)
	}
	slices.Sort(keys)
	keys = slices.Compact(keys)
	p.neverAlike = keys.where(func(i int) bool { return p.isNeverAlike(keys[i]) })
	p.new.Apart = func(key string) bool {
		i, watched := slices.BinarySearch(keys, family(key))
		return watched && (p.apart.has(i) || p.neverAlike.has(i))
	}
	return keys
}

// isNeverAlike reports whether the two runs may differ in a key from the start: it is
// an input or a default of only one, or it is one runtime's own.
func (p *prover) isNeverAlike(key string) bool {
	if p.old.Initial[key] != p.new.Initial[key] || p.old.inputs[key] != p.new.inputs[key] {
		return true
	}
	shared := key == stepper.LastResponse || key == stepper.ToolStdout
	return !p.sameRuntime && !shared && (p.old.reserves(key) || p.new.reserves(key))
}

func (s side) reserves(key string) bool {
	return slices.Contains(s.Runtime.Dialect.NoKeys, key) || slices.ContainsFunc(s.Runtime.Keys, func(own string) bool {
		return s.neutral(own) == key || strings.HasSuffix(own, ".") && strings.HasPrefix(key, own)
	})
}

// filledKeys returns the keys whose values go into the text of a node of the new program.
// Under one runtime there is no need, since the settings by which nodes set keys are compared.
func (p *prover) filledKeys(node *stepper.Node) (keys []string) {
	if p.sameRuntime {
		return nil
	}
	text := walk.Prompt(node.Node)
	if node.Work == ir.Human {
		text = walk.Question(node.Node)
	}
	for _, hole := range p.new.Runtime.Dialect.Holes(p.new.Machine, text, node.Work) {
		if key, inContext := strings.CutPrefix(hole.Key, "ctx."); inContext {
			keys = append(keys, p.new.neutral(key))
		}
	}
	return keys
}

// compareFilling reports a placeholder that the two runs may fill with different values.
func (p *prover) compareFilling(by arrival, next pair) {
	if next.apart == "" && p.neverAlike == "" {
		return
	}
	oldNode, newNode := p.old.Node(next.old), p.new.Node(next.new)
	for _, key := range p.filledKeys(newNode) {
		if i, _ := slices.BinarySearch(p.keys, key); next.apart.has(i) || p.neverAlike.has(i) {
			p.add("prompt of "+oldNode.ID, Difference{
				Kind: SettingDiffers, PathA: nodePath(oldNode.Node) + ".prompt", PathB: nodePath(newNode.Node) + ".prompt",
				Span: oldNode.Source.Field("prompt"), Run: p.run(by, oldNode.ID),
				Message: fmt.Sprintf("the prompt of %q uses ctx.%s, which %s does not set as %s does", oldNode.ID, key, p.new.name, p.old.name),
			})
		}
	}
}

func (s side) neutral(key string) string {
	return family(s.Runtime.Dialect.Neutral(ir.Comparison{Variable: key, Op: "="}).Variable)
}

// family gives one name to a key, whether or not its value is trimmed or cut short.
func family(key string) string {
	switch key {
	case stepper.RawStdout:
		return stepper.ToolStdout
	case stepper.ResponseStart:
		return stepper.LastResponse
	}
	return key
}

// effect is what a node does to a key.
type effect uint8

const (
	leaves effect = iota
	maySet
	sets
	declares
	clears
)

func (s side) effect(node *stepper.Node, key string) effect {
	names := func(own string) bool { return s.neutral(own) == key }
	switch {
	case slices.ContainsFunc(node.Declares, names):
		return declares
	case slices.ContainsFunc(node.Sets, names):
		return sets
	case slices.ContainsFunc(node.Clears, names):
		return clears
	case node.Work == ir.Agent && s.Runtime.OpenContext && key != stepper.ToolStdout && !s.reserves(key):
		return maySet
	}
	return leaves
}

// after returns the keys that are apart once the work of a pair is done.
func (keys watchedKeys) after(p *prover, here pair) keySet {
	oldNode, newNode := p.old.Node(here.old), p.new.Node(here.new)
	return keys.where(func(i int) bool {
		switch old, new := p.old.effect(oldNode, keys[i]), p.new.effect(newNode, keys[i]); {
		case old != new, old != leaves && here.old.InBranch() && !p.sameRuntime: // only some keep what a branch sets
			return true
		case old == leaves, old == maySet:
			return here.apart.has(i)
		}
		return false
	})
}

// across returns the keys that are apart after two hops, of which one may clear the context.
func (keys watchedKeys) across(apart keySet, oldHop, newHop walk.Hop) keySet {
	if slices.ContainsFunc(oldHop.Moves, walk.ClearsContext) == slices.ContainsFunc(newHop.Moves, walk.ClearsContext) {
		return apart
	}
	return keys.where(func(int) bool { return true })
}

func (keys watchedKeys) where(holds func(i int) bool) keySet {
	var set []byte
	for i := range keys {
		if holds(i) {
			if set == nil {
				set = make([]byte, len(keys))
			}
			set[i] = 1
		}
	}
	return keySet(set)
}
