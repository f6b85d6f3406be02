package replay

import (
	"slices"
	"strconv"
	"strings"

	"dipgen/ir"
	"dipgen/runtimes/stepper"
)

// context holds the values that a log has given for the keys that routes read.
type context map[string]string

// absorb takes in what an attempt set, and what was seen after it.
func (c context) absorb(p *program, id string, outcome stepper.Outcome, set, seen map[string]string) {
	put := func(key, value string) {
		if p.read[key] {
			c[key] = value
		}
	}
	for key, value := range set {
		put(key, value)
		put(stepper.Scoped(id, key), value)
	}
	for key, value := range seen {
		put(key, value)
	}
	if set != nil || seen != nil {
		put(stepper.Scoped(id, stepper.OutcomeKey), p.Runtime.Word(outcome))
	}
}

// Value is a key that a step read.
type Value struct {
	Key   string `json:"key"`
	Value string `json:"value"`
	// Assumed says that the log does not have it, and that it would explain the step.
	Assumed bool `json:"assumed,omitempty"`
}

// state is one in which the model may be.
type state struct {
	at       stepper.Position
	counters *stepper.Counters
	trail    *trail
}

// trail holds, from the latest back, what each step of the History read.
type trail struct {
	before *trail
	step   int
	read   []Value
}

// explanation is how the model makes a step that the log shows.
type explanation struct {
	states []state // after it; none if the model cannot
	// The rest is of the first state.
	move   stepper.Move
	missed []*stepper.Route
	read   []Value

	instead string // what the model does, if it cannot
	guessed string // a key for which not every kind of value was tried
}

// explain tries the pending step from each state, with each value for each key that
// the log does not give, and keeps the moves that fit.
func (f *follower) explain(fits func(stepper.Move) bool) (found explanation) {
	const mostStates, mostTries = 16, 4096
	at := f.pending
	if at.v == stepper.None || at.Outcome == "" {
		return found
	}
	for i, before := range f.states {
		guess := &guesser{program: f.program, v: at.v, known: f.values}
		for try, more := 0, true; more && len(found.states) < mostStates; try, more = try+1, guess.next() {
			if try == mostTries {
				found.guessed = guess.read[0].Key
				break
			}
			counters := before.counters.Clone()
			move := f.Step(before.at, at.Outcome, guess, counters)
			missed := f.Missed()
			if !fits(move) {
				if i == 0 && try == 0 {
					found.instead = f.Explain(&stepper.Visit{Node: at.v, Outcome: at.Outcome, Error: at.Said, Move: move, Missed: missed})
				}
				continue
			}
			same := func(other state) bool { return other.at == move.To && other.counters.Digest() == counters.Digest() }
			if slices.ContainsFunc(found.states, same) {
				continue
			}
			after := state{move.To, counters, before.trail}
			if f.keepsHistory() && len(guess.read) > 0 {
				after.trail = &trail{before.trail, len(f.run.History), slices.Clone(guess.read)}
			}
			found.states = append(found.states, after)
			if len(found.states) == 1 {
				found.move, found.missed, found.read = move, missed, slices.Clone(guess.read)
			}
		}
		if guess.inexact != "" {
			found.guessed = guess.inexact
		}
	}
	return found
}

// targets returns the nodes at which the model may go on after the pending step.
func (f *follower) targets() map[int]bool {
	targets := map[int]bool{}
	f.explain(func(move stepper.Move) bool {
		targets[move.To.Node] = !move.Way.Ends()
		return false
	})
	return targets
}

// guesser is the context of one step. It counts through the values of the keys that
// are not known, like an odometer whose later wheels depend on the earlier ones.
type guesser struct {
	*program
	v     int
	known context

	read    []Value
	wheels  []wheel
	turned  int    // the wheels that this try has used
	inexact string // a key that a pattern tests, for which no samples are made
}

type wheel struct{ chosen, size int }

// Read implements stepper.Context.
func (g *guesser) Read(key string, test *stepper.Test) string {
	if i := slices.IndexFunc(g.read, func(earlier Value) bool { return earlier.Key == key }); i >= 0 {
		return g.read[i].Value
	}
	value, known := g.known[key]
	assumed := false
	if !known {
		samples, exact := g.samplesOf(g.v, key, test)
		if g.compared(g.v, key) {
			samples, exact = slices.Clip(samples), false
			for _, earlier := range g.read {
				samples = append(samples, earlier.Value)
			}
		}
		if g.turned == len(g.wheels) {
			g.wheels = append(g.wheels, wheel{size: len(samples)})
		}
		if !exact {
			g.inexact = key
		}
		value, assumed = samples[g.wheels[g.turned].chosen], g.wheels[g.turned].chosen > 0
		g.turned++
	}
	g.read = append(g.read, Value{key, value, assumed})
	return value
}

// compared reports whether a key is put into the value of one of a node's guards.
func (p *program) compared(v int, key string) bool {
	return p.Expand != nil && slices.ContainsFunc(p.Nodes[v].Routes, func(route *stepper.Route) bool {
		for comparison := range (&ir.Condition{Predicate: route.When}).Comparisons() {
			if strings.Contains(comparison.Value, "${") && strings.Contains(comparison.Value, key+"}") {
				return true
			}
		}
		return false
	})
}

// next starts over with the next combination, or reports that there is none.
func (g *guesser) next() bool {
	for g.turned = 0; len(g.wheels) > 0; g.wheels = g.wheels[:len(g.wheels)-1] {
		last := &g.wheels[len(g.wheels)-1]
		last.chosen++
		if last.chosen < last.size {
			g.read = g.read[:0]
			return true
		}
	}
	return false
}

type sampleKey struct {
	v    int
	key  string
	test *stepper.Test
}

type samples struct {
	values []string
	exact  bool
}

// samplesOf returns values that a node's routes tell apart, after the one that the
// key has if nothing sets it. They are not exact if a guard may want yet another.
func (p *program) samplesOf(v int, key string, test *stepper.Test) (values []string, exact bool) {
	if made, known := p.samples[sampleKey{v, key, test}]; known {
		return made.values, made.exact
	}
	values, exact = []string{p.Initial[key], ""}, true
	if test != nil {
		values = append(values, test.Values...)
	}
	var parts []string
	for _, route := range p.Nodes[v].Routes {
		if key == stepper.PreferredLabel {
			values = append(values, route.Answer, route.Label())
		}
		if route.When == nil {
			continue
		}
		for comparison := range (&ir.Condition{Predicate: route.When}).Comparisons() {
			if comparison.Variable != key {
				continue
			}
			own := stepper.NewTest(comparison)
			values = append(append(values, own.Values...), comparison.Value)
			if number, err := strconv.ParseFloat(comparison.Value, 64); err == nil {
				values = append(values, strconv.FormatFloat(number-1, 'f', -1, 64), strconv.FormatFloat(number+1, 'f', -1, 64))
			} else if own.Values == nil {
				parts = append(parts, comparison.Value)
			}
			exact = exact && comparison.Op != "matches" && !strings.Contains(comparison.Value, "${")
		}
	}
	values = stepper.OneOf(append(values, strings.Join(parts, " "), "something else")...).Values
	exact = exact && len(parts) < 3
	p.samples[sampleKey{v, key, test}] = samples{values, exact}
	return values, exact
}
