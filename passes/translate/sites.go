package translate

import (
	"fmt"
	"slices"
	"strings"

	"dipgen/ir"
	"dipgen/passes/internal/walk"
	"dipgen/runtimes/stepper"
)

// This file builds the source's automaton, and minimises it. A search finds each state in
// which a run can stand, and partition refinement merges those that no run can tell apart.

// A site is a place at which a run of the source can stand, with all that it may
// do next. Sites that behave alike form a class, and each class becomes a node.
type site struct {
	state  walk.State
	vertex int // of its node, or of the one that forks
	// branches is set for a fan-out whose branches are one node each. Its rows are
	// then for the join: all succeeded, all failed, and just one failed.
	branches []walk.State
	join     *ir.Node // the source's own, if it has one
	rows     []row
	class    int
}

// row says where one result leads, by the answers of the guards.
type row struct {
	result walk.Result
	tested bool // a guard of the source names it
	leaves []leaf
}

type leaf struct {
	when []walk.Answer
	to   int        // a site, or one of the ends
	via  []*ir.Edge // the source's edges on the way
}

// The ends of a run.
const (
	succeeded = -1
	failed    = -2
)

// Past mostSites, the sites of a node are not told apart, and the proof shows what
// that costs. Past mostSteps there is no translation.
const (
	mostSites    = 2000
	sitesForNode = 12
	mostSteps    = 100_000
	stepsForNode = 100
)

// explorer finds the sites of a source.
type explorer struct {
	*walk.Walker
	sites     []*site
	index     map[siteKey]int
	done      int // how many sites have their rows
	budget    int
	stepsLeft int
	passed    map[int]bool // the vertices that some run enters
	taken     map[*ir.Edge]bool

	begin row
	// roots holds, by vertex, where a run goes that is sent there along no edge that it takes.
	roots map[int]int
}

type siteKey struct {
	state walk.State
	forks bool
}

// explore keeps each conditional node that does the same however it is reached.
// One that does not, as it tests the node before it, is looked through. It returns
// nil if the runs are too many.
func explore(m *stepper.Machine, options Options) *explorer {
	through, stepsLeft := map[int]bool{}, mostSteps+stepsForNode*len(m.Nodes)
	for {
		e := &explorer{Walker: walk.New(m), index: map[siteKey]int{}, passed: map[int]bool{}, taken: map[*ir.Edge]bool{}, roots: map[int]int{}}
		e.NoGates, e.stepsLeft = options.KeepGates, stepsLeft
		if m.Runtime.Name == options.Target.Name {
			e.KeepOrder()
		}
		e.Pauses = func(v int) bool { return isDiamond(m, v) && !through[v] }
		e.exploreAll()
		stepsLeft = e.stepsLeft
		if stepsLeft <= 0 {
			return nil
		}
		e.classify()
		classOf, before := map[int]int{}, len(through)
		for _, s := range e.sites {
			if class, met := classOf[s.vertex]; met && class != s.class && s.branches == nil && isDiamond(m, s.vertex) {
				through[s.vertex] = true
			}
			classOf[s.vertex] = s.class
		}
		if len(through) == before {
			return e
		}
	}
}

func isDiamond(m *stepper.Machine, v int) bool {
	node := &m.Nodes[v]
	return node.Work == "" && walk.Work(node) == "" && node.Stops == "" && v != m.Start && !node.Exit && node.Kind() != ir.Parallel && node.Kind() != ir.FanIn
}

func (e *explorer) exploreAll() {
	e.passed[e.Start] = true
	e.begin = e.rowOf(walk.Result{Outcome: stepper.Success}, func(values *walk.Values) (walk.Hop, bool) { return e.Begin(values), true })
	e.drain()
	for _, gate := range e.Gates {
		e.root(e.sendsBackTo(gate))
	}
	// What no run reaches stays in the output, so that none of the author's work is lost.
	for v := range e.Nodes {
		if walk.Work(&e.Nodes[v]) != "" && !e.passed[v] {
			e.root(v)
		}
	}
	for v := range e.Nodes {
		for _, route := range e.Nodes[v].Routes {
			if e.passed[v] && e.isDead(route) {
				e.root(route.To)
			}
		}
	}
}

func (e *explorer) isDead(route *stepper.Route) bool {
	from, to := &e.Nodes[route.From], &e.Nodes[route.To]
	return route.Edge != nil && !e.taken[route.Edge] && from.Kind() != ir.Parallel && to.Kind() != ir.FanIn
}

// sendsBackTo returns where the exit sends a run for an unmet gate. All the
// runtimes look in the same places.
func (e *explorer) sendsBackTo(gate int) int {
	w, own := e.Graph.Workflow, &e.Nodes[gate].Retry
	for _, id := range []string{own.RetryTarget, own.FallbackTarget, w.Attributes.Value("retry_target", "fallback_retry_target"), w.Defaults.OnFailure} {
		if v := e.Graph.Vertex(id); v != stepper.None && e.Graph.Node(v) != nil {
			return v
		}
	}
	return stepper.None
}

func (e *explorer) root(v int) {
	if _, known := e.roots[v]; known || v == stepper.None {
		return
	}
	e.passed[v] = true
	entry := e.rowOf(walk.Result{}, func(values *walk.Values) (walk.Hop, bool) { return e.From(v, values), true })
	if len(entry.leaves) > 0 {
		e.roots[v] = entry.leaves[0].to
	}
	e.drain()
}

func (e *explorer) drain() {
	for ; e.done < len(e.sites) && e.stepsLeft > 0; e.done++ {
		s := e.sites[e.done]
		if s.branches != nil {
			e.exploreFan(s)
			continue
		}
		for _, result := range e.Results(s.state) {
			if result.Outcome == stepper.Retry {
				continue
			}
			r := e.rowOf(result, func(values *walk.Values) (walk.Hop, bool) {
				hop := e.Next(s.state, result, values)
				return hop, e.Foreseen(s.state, result, hop)
			})
			r.tested = e.Tested(e.Node(s.state), result.Outcome)
			if len(r.leaves) > 0 {
				s.rows = append(s.rows, r)
			}
		}
	}
}

func (e *explorer) rowOf(result walk.Result, next func(*walk.Values) (hop walk.Hop, counts bool)) row {
	r := row{result: result}
	for values := range walk.AllValues() {
		if hop, counts := next(values); counts {
			r.leaves = append(r.leaves, leaf{values.Needed(), e.siteAt(hop), e.follow(hop)})
		}
		e.stepsLeft -= values.Steps()
		if e.stepsLeft <= 0 {
			break
		}
	}
	return r
}

// follow notes what a hop passes, and returns its edges.
func (e *explorer) follow(hop walk.Hop) (edges []*ir.Edge) {
	e.budget = max(e.budget, hop.Budget)
	for _, move := range hop.Moves {
		e.passed[move.To.Node] = true
		if move.Edge != nil {
			e.taken[move.Edge], edges = true, append(edges, move.Edge)
		}
	}
	return edges
}

func (e *explorer) siteAt(hop walk.Hop) int {
	switch hop.To.End {
	case walk.Succeeded:
		return succeeded
	case walk.Failed, walk.Spins, walk.RanOut:
		return failed
	}
	key := siteKey{hop.To, strings.HasSuffix(hop.Marks, walk.Fork) && hop.To.At.Branch.Depth <= 1}
	if _, known := e.index[key]; !known && len(e.sites) >= mostSites+sitesForNode*len(e.Nodes) {
		key.state = walk.State{At: stepper.Position{Node: hop.To.At.Node}, Member: hop.To.Member}
	}
	at, known := e.index[key]
	if !known {
		at, e.passed[e.Vertex(hop.To)] = len(e.sites), true
		s := &site{state: hop.To, vertex: e.Vertex(hop.To)}
		if key.forks {
			e.findBranches(s)
		}
		e.index[key], e.sites = at, append(e.sites, s)
	}
	return at
}

// The ways in which the branches of a fan-out are tried.
var failings = []func(branch int) bool{
	func(int) bool { return false },
	func(int) bool { return true },
	func(branch int) bool { return branch == 0 },
}

// findBranches makes a fan-out of a site, if each branch is one node however they
// end. Longer branches stay sites of their own, and so run one after another.
func (e *explorer) findBranches(s *site) {
	var branches []walk.State
	for _, fails := range failings {
		ran, _, single := e.runBranches(s.state, fails, &walk.Values{})
		if !single || branches != nil && len(ran) != len(branches) {
			return
		}
		branches = ran
	}
	s.branches, s.vertex = branches, s.state.Forked()
}

func (e *explorer) runBranches(state walk.State, fails func(int) bool, values *walk.Values) (ran []walk.State, last walk.Hop, single bool) {
	for len(ran) <= len(e.Nodes) {
		results := e.Results(state)
		result := results[0]
		if i := slices.IndexFunc(results, func(r walk.Result) bool { return r.Outcome == stepper.Fail }); i >= 0 && fails(len(ran)) {
			result = results[i]
		}
		ran, last = append(ran, state), e.Next(state, result, values)
		state = last.To
		if last.Marks != walk.NextBranch || state.End != walk.Running {
			break
		}
	}
	return ran, last, strings.HasPrefix(last.Marks, walk.Join)
}

func (e *explorer) exploreFan(s *site) {
	for _, branch := range s.branches {
		e.passed[e.Vertex(branch)] = true
		for _, route := range e.Node(branch).Routes {
			e.taken[route.Edge] = true
		}
	}
	for _, route := range e.Nodes[s.vertex].Routes {
		e.taken[route.Edge] = e.taken[route.Edge] || slices.ContainsFunc(s.branches, func(branch walk.State) bool { return e.Vertex(branch) == route.To })
	}
	for i, fails := range failings {
		outcome := []stepper.Outcome{stepper.Success, stepper.Fail, stepper.Partial}[i]
		s.rows = append(s.rows, e.rowOf(walk.Result{Outcome: outcome}, func(values *walk.Values) (walk.Hop, bool) {
			_, hop, _ := e.runBranches(s.state, fails, values)
			for len(hop.Moves) > 1 && hop.Moves[0].To.Node != stepper.None { // the way to the join is the fan-out's own
				next := &e.Nodes[hop.Moves[0].To.Node]
				if next.Kind() != ir.FanIn && hop.Moves[0].To.Branch.Depth == 0 {
					break
				}
				hop.Moves = hop.Moves[1:]
				if next.Kind() == ir.FanIn {
					s.join = next.Node
					break
				}
			}
			return hop, true
		}))
	}
}

// classify gives one class to the sites of a node that no run can tell apart.
func (e *explorer) classify() {
	classes := e.number(func(s *site) string { return fmt.Sprint(s.vertex, len(s.branches), s.state.Member) })
	for classes < len(e.sites) {
		before := classes
		classes = e.number(func(s *site) string {
			text := fmt.Sprint(s.class)
			for _, r := range s.rows {
				text += "\n" + r.result.Name() + e.signature(r)
			}
			return text
		})
		if classes == before {
			return
		}
	}
}

func (e *explorer) number(describe func(*site) string) (classes int) {
	numbers, next := map[string]int{}, make([]int, len(e.sites))
	for i, s := range e.sites {
		text := describe(s)
		if _, known := numbers[text]; !known {
			numbers[text] = len(numbers)
		}
		next[i] = numbers[text]
	}
	for i, s := range e.sites {
		s.class = next[i]
	}
	return len(numbers)
}

func (e *explorer) classOf(to int) int {
	if to < 0 {
		return to
	}
	return e.sites[to].class
}

// plainest returns a row's leaves, or just one if the guards make no difference.
func (e *explorer) plainest(r row) []leaf {
	if len(r.leaves) > 0 && !slices.ContainsFunc(r.leaves, func(l leaf) bool { return e.classOf(l.to) != e.classOf(r.leaves[0].to) }) {
		return []leaf{{to: r.leaves[0].to, via: r.leaves[0].via}}
	}
	return r.leaves
}

func (e *explorer) signature(r row) string {
	var text []byte
	for _, l := range e.plainest(r) {
		text = fmt.Appendf(text, "%q>%d;", l.when, e.classOf(l.to))
	}
	return string(text)
}
