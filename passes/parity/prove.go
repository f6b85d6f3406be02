// Package parity proves that two workflows run alike, each under its own runtime,
// or finds the shortest run in which they do not. It is the compiler's inside,
// not an API.
package parity

import (
	"fmt"
	"slices"
	"strings"

	"dipgen/diag"
	"dipgen/internal/digraph"
	"dipgen/passes/internal/walk"
	"dipgen/runtimes/stepper"
)

// Difference is one way in which two workflows differ. Its JSON is Dippin's, with the run added.
type Difference struct {
	Kind, Message string
	PathA, PathB  string // where in the old file and in the new; empty on the side that lacks it
	// Run is the shortest run that leads to the difference, a piece of work an item.
	Run []string `json:",omitempty"`

	Span diag.Span `json:"-"` // in the old file
}

// The kinds of difference that a proof finds.
const (
	RunDiffers     = "run_mismatch"
	SettingDiffers = "config_mismatch"
	LimitDiffers   = "defaults_mismatch"
	LoopUnbounded  = "budget_missing"
	Undecided      = "undecided"
)

// Report is the outcome of a check. Notes are differences that leave the verdict alone.
type Report struct {
	Differences []Difference
	Notes       []string
}

// Program is a workflow as its runtime runs it.
type Program struct {
	*stepper.Machine
	// Name is what a message calls it.
	Name string
	// Directory is where its paths start from.
	Directory string
}

// These bound the pairs of steps that a search takes. Goal gates that can fail in any
// combination use them up. Once a difference is known, it only looks a little further.
const (
	mostSteps    = 150_000
	stepsForNode = 40
	stepsForMore = 2_000
)

// Prove steps two programs side by side, under every outcome of every piece of work
// and every answer of every guard. Without differences, the two do the same work
// in the same order and end alike, in every run in which no budget runs out.
func Prove(old, new Program) Report {
	if keepsRecords := len(old.Gates)+len(new.Gates) > 0 || old.Graph.Workflow.Defaults.RestartTarget != ""; keepsRecords && (mirrors(old, new) || holdsByGuessing(old, new)) {
		return Report{}
	}
	p := newProver(old, new)
	p.search()
	return p.Report
}

// holdsByGuessing reports whether two programs are alike whichever of their edges count as restarts.
func holdsByGuessing(old, new Program) bool {
	p := newProver(old, new)
	p.old.Guesses, p.new.Guesses, p.hasty = true, true, true
	p.stepsLeft = stepsForMore + stepsForNode*len(old.Nodes)
	p.search()
	return len(p.Differences) == 0
}

func newProver(old, new Program) *prover {
	p := &prover{old: newSide(old), new: newSide(new), index: map[pair]int{}, reported: map[string]bool{}}
	p.sameRuntime, p.stepsLeft = old.Runtime.Name == new.Runtime.Name, mostSteps+stepsForNode*len(old.Nodes)
	if p.sameRuntime {
		p.old.KeepOrder()
		p.new.KeepOrder()
	}
	p.keys = watchKeys(p)
	return p
}

func (p *prover) search() {
	p.compareLimits()
	for values := range walk.AllValues() {
		p.arrive(arrival{from: -1}, p.old.Begin(values), p.new.Begin(values), values)
		if !p.spend(values) {
			break
		}
	}
	for at := 0; at < len(p.visits) && p.stepsLeft > 0; at++ {
		p.leave(at)
	}
	if p.stepsLeft <= 0 && len(p.Differences) == 0 {
		p.add("size", Difference{Kind: Undecided, Message: "there are too many different runs to compare them all", Span: p.old.Graph.Workflow.Source.Span})
	}
	p.findUnboundedLoop()
}

// spend counts the step that was taken under some values, and reports whether any is left.
func (p *prover) spend(values *walk.Values) bool {
	p.stepsLeft -= values.Steps()
	return p.stepsLeft > 0
}

type side struct {
	*walk.Walker
	name, directory string
	inputs          map[string]bool // their keys
}

func newSide(program Program) side {
	inputs := map[string]bool{}
	for _, input := range program.Graph.Workflow.Inputs {
		inputs["inputs."+input.Name] = true
	}
	return side{walk.New(program.Machine), program.Name, program.Directory, inputs}
}

// pair is the two runs, each just before a piece of work.
type pair struct {
	old, new walk.State
	apart    keySet // the keys whose values may differ between them
}

// arrival is the step by which a pair was first reached.
type arrival struct {
	from    int // a place in visits, or -1
	result  walk.Result
	answers []walk.Answer
}

type visit struct {
	pair
	arrival
}

type prover struct {
	Report
	old, new    side
	sameRuntime bool
	keys        watchedKeys
	neverAlike  keySet
	mirror      *mirror // nil in a search that keeps every fact
	// hasty ends the search at its first difference, which may be in a run that cannot happen.
	hasty bool

	visits    []visit // breadth first, so the way to each is a shortest
	index     map[pair]int
	stepsLeft int
	apart     keySet // in the present step

	// free holds the steps that count against no budget of the new program, and
	// bounded those of them that count against one of the old.
	free    digraph.Graph
	bounded [][2]int

	compared map[[4]int]bool // whether two nodes are the same work
	reported map[string]bool
}

// leave tries every way in which the work of a visit can end.
func (p *prover) leave(at int) {
	here := p.visits[at].pair
	oldResults, newResults := p.old.Results(here.old), p.new.Results(here.new)
	apart := p.keys.after(p, here)
	var ways []way
	for _, result := range oldResults {
		i := slices.IndexFunc(newResults, func(other walk.Result) bool { return other.Name() == result.Name() })
		if i < 0 {
			continue
		}
		for values := range walk.AllValues() {
			p.apart = apart
			oldHop, newHop := p.old.Next(here.old, result, values), p.new.Next(here.new, newResults[i], values)
			if p.old.Foreseen(here.old, result, oldHop) || p.new.Tested(p.new.Node(here.new), result.Outcome) {
				p.arrive(arrival{at, result, values.Needed()}, oldHop, newHop, values)
				ways = append(ways, way{result.Outcome, oldHop.To, newHop.To})
			}
			if !p.spend(values) {
				return
			}
		}
	}
	p.compareResults(at, oldResults, newResults, ways)
}

// arrive compares where one step has brought the two runs.
func (p *prover) arrive(by arrival, oldHop, newHop walk.Hop, values *walk.Values) {
	next := pair{oldHop.To, newHop.To, p.keys.across(p.apart, oldHop, newHop)}
	switch {
	case values.Unsure != nil:
		p.add("unsure", Difference{Kind: Undecided, Message: fmt.Sprintf("a guard matches %q, which cannot be compared", values.Unsure.Value), Span: p.spanOf(by)})
		return
	case p.mirror != nil && !p.mirror.sameChanges(oldHop, newHop):
		p.stepsLeft = 0
		return
	case next.old.End == walk.RanOut || next.new.End == walk.RanOut:
		return
	case next.old.End != next.new.End || next.old.End == walk.Running && (oldHop.Marks != newHop.Marks || !p.sameWork(by, next)):
		p.reportRun(by, oldHop, newHop)
		return
	case next.old.End != walk.Running:
		return
	}
	to, known := p.index[next]
	if !known {
		p.compareFilling(by, next)
		to = len(p.visits)
		p.index[next], p.visits, p.free = to, append(p.visits, visit{next, by}), append(p.free, nil)
	}
	if by.from >= 0 && newHop.Budget == 0 && by.result.Outcome != stepper.Retry {
		p.free[by.from] = append(p.free[by.from], to)
		if oldHop.Budget > 0 {
			p.bounded = append(p.bounded, [2]int{by.from, to})
		}
	}
}

func (p *prover) findUnboundedLoop() {
	if len(p.bounded) == 0 {
		return
	}
	component := p.free.Components()
	for _, step := range p.bounded {
		if component[step[0]] == component[step[1]] {
			at := p.visits[step[0]]
			node := p.old.Node(at.old)
			p.add("loop", Difference{
				Kind: LoopUnbounded, PathA: nodePath(node.Node), Span: node.Source.Span, Run: p.run(at.arrival),
				Message: fmt.Sprintf("the loop through %q has a budget in %s, and none in %s", node.ID, p.old.name, p.new.name),
			})
			return
		}
	}
}

// add reports one difference for each topic.
func (p *prover) add(topic string, difference Difference) {
	if !p.reported[topic] {
		p.reported[topic], p.Differences = true, append(p.Differences, difference)
	}
	p.stepsLeft = min(p.stepsLeft, stepsForMore+stepsForNode*len(p.old.Nodes))
	if p.hasty {
		p.stepsLeft = 0
	}
}

// run returns the work that ends with an arrival, and then the next. Only the first differences get one.
func (p *prover) run(last arrival, next ...string) (items []string) {
	const mostTold = 100
	if len(p.Differences) >= mostTold {
		return nil
	}
	for by := last; by.from >= 0; by = p.visits[by.from].arrival {
		items = append(items, p.old.Node(p.visits[by.from].old).ID+" ("+by.String()+")")
	}
	slices.Reverse(items)
	return append(items, next...)
}

func (a arrival) String() string {
	parts := []string{a.result.Name()}
	for _, answer := range a.answers {
		parts = append(parts, answer.String())
	}
	return strings.Join(slices.Compact(parts), ", ")
}

func (p *prover) spanOf(by arrival) diag.Span {
	if by.from < 0 {
		return p.old.Graph.Workflow.Source.Span
	}
	return p.old.Node(p.visits[by.from].old).Source.Span
}

func (p *prover) reportRun(by arrival, oldHop, newHop walk.Hop) {
	difference := Difference{Kind: RunDiffers, Span: p.spanOf(by), Run: p.run(by), PathA: p.old.path(oldHop.To), PathB: p.new.path(newHop.To)}
	topic, when := "start", "at the start"
	if by.from >= 0 {
		topic = "after " + p.old.Node(p.visits[by.from].old).ID
		when = fmt.Sprintf("after %q ends with %s", p.old.Node(p.visits[by.from].old).ID, by)
	}
	difference.Message = fmt.Sprintf("%s, %s %s, but %s %s", when, p.old.name, p.old.does(oldHop, newHop), p.new.name, p.new.does(newHop, oldHop))
	p.add(topic, difference)
}

func (s side) path(state walk.State) string {
	if state.End != walk.Running {
		return ""
	}
	return nodePath(s.Node(state).Node)
}

// does says where a hop leads, as far as that tells it from the other's.
func (s side) does(hop, other walk.Hop) string {
	switch hop.To.End {
	case walk.Succeeded:
		return "ends in success"
	case walk.Spins:
		return "goes round for ever"
	case walk.Failed:
		return "fails" + s.cause(hop)
	}
	text := fmt.Sprintf("runs %q", s.Node(hop.To).ID)
	switch {
	case hop.Marks == other.Marks || other.To.End != walk.Running:
		return text
	case strings.HasSuffix(hop.Marks, walk.Fork):
		return text + " as the first of parallel branches"
	case strings.HasSuffix(hop.Marks, walk.NextBranch):
		return text + " as another branch"
	case hop.To.InBranch():
		return text + " in the same branch"
	}
	return text + " on its own"
}

func (s side) cause(hop walk.Hop) string {
	if n := len(hop.Moves); n > 1 && hop.Moves[n-1].Way == stepper.Crashed {
		if stops := s.Nodes[hop.Moves[n-2].To.Node].Stops; stops != "" {
			return " (" + stops + ")"
		}
	}
	return ""
}
