package skip

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"dipgen/ir"
	"dipgen/passes/load"
	"dipgen/passes/resolve"
	"dipgen/passes/validate"
	"dipgen/passes/verify/model"
	"dipgen/runtimes"
	"dipgen/runtimes/stepper"
)

// modelOf returns nil for an invalid workflow.
func modelOf(t *testing.T, text string) *model.Model {
	source := load.Parse("w.dip", []byte(text), nil)
	if source.Diagnostics.HasErrors() {
		t.Fatal(source.Diagnostics)
	}
	graph := ir.NewGraph(source.Workflow)
	if validate.Check(graph).HasErrors() {
		return nil
	}
	return model.Build(t.Context(), resolve.Tree(&load.Loader{}, source, graph), runtimes.Default("dip")).Root
}

const size = 6

// sketch has, for each node but the last, where success and failure lead. Below 0 is no edge.
type sketch [size - 1][2]int

func (s *sketch) redirect(random *rand.Rand, from, outcome int) {
	s[from][outcome] = min(from+1+random.IntN(6)/5, size-1)
	if outcome == 1 {
		s[from][outcome] = random.IntN(2*size) - size
	}
}

func (s *sketch) String() string {
	var nodes, edges strings.Builder
	for v := range size {
		fmt.Fprintf(&nodes, "  tool N%d\n    command: ./step %d\n\n", v, v)
	}
	for from, targets := range s {
		for outcome, to := range targets {
			if to >= 0 {
				fmt.Fprintf(&edges, "    N%d -> N%d when ctx.outcome = %s restart: %t\n", from, to, []string{"success", "fail"}[outcome], to <= from)
			}
		}
	}
	return fmt.Sprintf("workflow W\n  start: N0\n  exit: N%d\n\n  defaults\n    max_restarts: 1\n\n%s  edges\n%s", size-1, &nodes, &edges)
}

// ran comes before the ID of a node that has run, whatever its outcome.
const ran = "ran "

// needed plays every run on the stepper. For each node that starts, and for "", which
// is success, it returns the nodes that have passed by then in all of them: since
// the start or, if origin is set, since the latest start of that node.
func needed(m *model.Model, origin string) map[string]map[string]bool {
	must := map[string]map[string]bool{}
	meet := func(goal string, passed map[string]bool) {
		if passed == nil { // the origin has not started
			return
		}
		if must[goal] == nil {
			must[goal] = maps.Clone(passed)
		}
		maps.DeleteFunc(must[goal], func(id string, _ bool) bool { return !passed[id] })
	}
	var play func(outcomes []string)
	play = func(outcomes []string) {
		run, passed := m.Begin(nil), map[string]bool{}
		if origin != "" {
			passed = nil
		}
		var last stepper.Visit
		for _, outcome := range outcomes {
			last = run.Advance(func(int) map[string]string { return map[string]string{stepper.OutcomeKey: outcome} })
			if m.Nodes[last.Node].ID == origin {
				passed = map[string]bool{}
			}
			if passed != nil {
				passed[ran+m.Nodes[last.Node].ID] = true
			}
			if last.Outcome == stepper.Success && passed != nil {
				passed[m.Nodes[last.Node].ID] = true
			}
		}
		if last.Move.Way == stepper.Succeeded {
			meet("", passed)
		}
		if v := run.At().Node; v != stepper.None && len(outcomes) < 2*size {
			meet(m.Nodes[v].ID, passed)
			play(append(slices.Clip(outcomes), "success"))
			play(append(slices.Clip(outcomes), "fail"))
		}
	}
	play(nil)
	return must
}

func TestSkipsAreThoseThatPlayingEveryRunFinds(t *testing.T) {
	found := 0
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 1))
		var before sketch
		for from := range before {
			before.redirect(random, from, 0)
			before.redirect(random, from, 1)
		}
		after := before
		for range 3 {
			after.redirect(random, random.IntN(len(after)), random.IntN(2))
		}
		old, now := modelOf(t, before.String()), modelOf(t, after.String())
		if old == nil || now == nil {
			continue
		}
		skips, complete := Find(old, now, func(id string) string { return id })
		had, has := needed(old, ""), needed(now, "")
		var got, want []string
		for _, skip := range skips {
			had, has := needed(old, skip.After), needed(now, skip.After)
			for _, point := range skip.Without {
				name := point.Node
				if point.Visited {
					name = ran + name
				}
				if has[skip.Before] == nil || has[skip.Before][name] || skip.OnlyThrough+skip.OnlyOnFailure == "" && !had[skip.Before][name] {
					t.Fatalf("seed %d: %+v is false of\n%s\n%s", seed, skip, &before, &after)
				}
				if skip.After+skip.Before+skip.OnlyThrough+skip.OnlyOnFailure == "" {
					got = append(got, point.Node)
				}
			}
		}
		for id := range had[""] {
			if has[""] != nil && !has[""][id] {
				want = append(want, strings.TrimPrefix(id, ran))
			}
		}
		slices.Sort(got)
		want = slices.Compact(slices.Sorted(slices.Values(want)))
		if !complete || !slices.Equal(got, want) {
			t.Fatalf("seed %d: success can skip %v, not %v, in\n%s\n%s", seed, want, got, &before, &after)
		}
		found += len(got)
	}
	if found < 12 {
		t.Errorf("only %d skips came up, which tests too little", found)
	}
}

func TestASkipIsFoundPastTheFirstBatch(t *testing.T) {
	chain := func(extra string) *model.Model {
		var nodes, edges strings.Builder
		for v := range 200 {
			fmt.Fprintf(&nodes, "  tool N%d\n    command: ./step\n\n", v)
			if v > 0 {
				fmt.Fprintf(&edges, "    N%d -> N%d\n", v-1, v)
			}
		}
		return modelOf(t, fmt.Sprintf("workflow W\n  start: N0\n  exit: N199\n\n%s  edges\n%s%s", &nodes, &edges, extra))
	}
	skips, _ := Find(chain(""), chain("    N124 -> N128 when ctx.tool_stdout = quick\n"), func(id string) string { return id })
	if want := []Checkpoint{{Node: "N125"}, {Node: "N126"}, {Node: "N127"}}; len(skips) == 0 || !slices.Equal(skips[0].Without, want) {
		t.Errorf("got %+v", skips)
	}
}
