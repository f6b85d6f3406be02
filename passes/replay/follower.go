package replay

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"dipgen/ir"
	"dipgen/passes/cost"
	"dipgen/runtimes/runlog"
	"dipgen/runtimes/stepper"
)

// This file checks a log against the model as a nondeterministic automaton is run: it keeps the
// set of states that fit the log so far. The run and the model part where that set becomes empty.

// follower steps the model beside one run of one workflow: the whole run, or that
// of a child. It is one attempt behind the log, since it needs to know where the run went.
type follower struct {
	*replaying
	*program        // nil for a child that cannot be read
	prefix   string // of its nodes' paths

	// states are all in which the model may be, given what the log leaves out.
	states  []state
	values  context
	pending *arrival
	pool    []*runlog.Attempt // that are Unordered
	fan     *arrival          // the latest to have had members

	// adrift, if set, says why the model may have lost count of the run. From then on a
	// step that it cannot take proves nothing.
	adrift string

	number int // of its latest step
	story  folder
	path   []string
	spent  cost.Amount
	tokens int
	kept   int // the bytes of the History
}

// arrival is an attempt that has been counted, and whose move is yet to be told.
type arrival struct {
	*runlog.Attempt
	v    int
	step Step
}

// goal is what the log says that the runtime did after an attempt.
type goal struct {
	fits  func(stepper.Move) bool
	words string
	// excuse, if set, says why the model need not be able to do the same.
	excuse string
}

func (f *follower) take(attempt *runlog.Attempt) {
	if v := f.vertex(attempt.Node); f.format.OmitsExit && v != stepper.None && f.Nodes[v].Exit && (attempt.Branch != "" || attempt.Unordered) {
		return // a branch ends there, and the run does not
	}
	if attempt.Unordered {
		f.pool = append(f.pool, attempt)
		if len(f.pool) < stepper.MaxSteps {
			return
		}
	}
	f.drainPool()
	if !attempt.Unordered {
		f.arrive(attempt)
	}
}

// drainPool takes attempts that ran side by side in the order in which the model would.
func (f *follower) drainPool() {
	const lookAhead = 256
	for len(f.pool) > 0 {
		next := 0
		if f.pending != nil {
			targets := f.targets()
			next = max(slices.IndexFunc(f.pool[:min(len(f.pool), lookAhead)], func(a *runlog.Attempt) bool { return targets[f.vertex(a.Node)] }), 0)
		}
		attempt := f.pool[next]
		copy(f.pool[1:], f.pool[:next])
		f.pool = f.pool[1:]
		f.arrive(attempt)
	}
}

func (f *follower) arrive(attempt *runlog.Attempt) {
	v := f.vertex(attempt.Node)
	f.adrift = cmp.Or(f.adrift, attempt.Gap)
	switch {
	case f.pending == nil:
		f.begin(attempt, v)
	case attempt.Resumed:
		f.leave(nil)
		f.jumpTo(v)
		f.adrift = cmp.Or(f.adrift, "the run was resumed, perhaps with other counts or another file")
	default:
		next := goal{fits: func(move stepper.Move) bool { return v != stepper.None && move.To.Node == v }, words: "goes to " + attempt.Node}
		if attempt.Unordered || f.pending.Unordered {
			next.excuse = "the log does not tell concurrent branches apart"
		}
		if !f.leave(&next) {
			f.jumpTo(v)
		}
	}
	f.number++
	f.pending = &arrival{attempt, v, f.describe(attempt, ir.Site{})}
	f.pending.step.Number, f.spent, f.tokens = f.number, f.spent.Plus(f.pending.step.Cost), f.tokens+f.pending.step.tokens
	if f.program != nil {
		f.values.absorb(f.program, attempt.Node, attempt.Outcome, attempt.Set, attempt.Seen)
	}
}

func (f *follower) begin(attempt *runlog.Attempt, v int) {
	f.jumpTo(v)
	switch {
	case f.program == nil:
		f.doubt(fmt.Sprintf("the child of %s cannot be read", attempt.Within))
	case v == f.Start:
	case attempt.Gap != "":
		f.doubt(attempt.Gap)
	default:
		f.part(&arrival{attempt, v, Step{Number: 1}}, "the run starts at "+attempt.Node, "it starts at "+f.Graph.ID(f.Start))
	}
}

// jumpTo puts the model where the run is, with the counters that it has.
func (f *follower) jumpTo(v int) {
	switch {
	case v == stepper.None:
	case len(f.states) == 0:
		f.states = []state{{at: stepper.Position{Node: v}, counters: f.NewCounters()}}
	case f.states[0].at.Node != v:
		f.states = f.states[:1]
		f.states[0].at = stepper.Position{Node: v}
	}
}

// describe makes a step of an attempt, with its members and its child's run.
func (f *follower) describe(attempt *runlog.Attempt, site ir.Site) Step {
	step := Step{Node: attempt.Node, Branch: attempt.Branch, Outcome: attempt.Outcome, Said: attempt.Said, Resumed: attempt.Resumed}
	path, v := attempt.Path(), f.vertex(attempt.Node)
	step.Cost, step.tokens = f.count(attempt, site), attempt.Usage.Input+attempt.Usage.Output
	f.extendPath(path)
	if child := f.followers[path]; child != nil && path != "" {
		delete(f.followers, path)
		child.finishChild(attempt, v != stepper.None && f.Nodes[v].Work == ir.Subgraph)
		step.Child, step.Cost, step.tokens = child.story.Story, step.Cost.Plus(child.spent), step.tokens+child.tokens
		f.extendPath(child.path...)
	}
	for _, member := range f.inOrder(v, attempt.Members) {
		own := f.describe(member, f.siteOf(v, member.Node))
		step.Members, step.Cost, step.tokens = append(step.Members, own), step.Cost.Plus(own.Cost), step.tokens+own.tokens
	}
	return step
}

func (f *follower) siteOf(fork int, member string) ir.Site {
	if fork == stepper.None {
		return ir.Site{}
	}
	return cost.SiteOf(f.Nodes[fork].Node, member)
}

func (f *follower) extendPath(nodes ...string) {
	f.path = append(f.path, nodes[:min(len(nodes), stepper.MaxSteps-len(f.path))]...)
}

// modelledMembers lists the members of a node, each followed by its own.
func (f *follower) modelledMembers(v int) (ids []string) {
	var add func(v, depth int)
	add = func(v, depth int) {
		for _, member := range f.Nodes[v].Members {
			if len(ids) < stepper.MaxSteps && depth < len(f.Nodes) {
				ids = append(ids, f.Graph.ID(member))
				add(member, depth+1)
			}
		}
	}
	if v != stepper.None {
		add(v, 0)
	}
	return ids
}

// inOrder sorts members, which start in any order, as they are written.
func (f *follower) inOrder(fork int, members []*runlog.Attempt) []*runlog.Attempt {
	if len(members) == 0 {
		return nil
	}
	places, place := map[string][]int{}, make(map[*runlog.Attempt]int, len(members))
	for i, id := range f.modelledMembers(fork) {
		places[id] = append(places[id], i)
	}
	for _, member := range members {
		place[member] = stepper.MaxSteps
		if free := places[member.Node]; len(free) > 0 {
			place[member], places[member.Node] = free[0], free[1:]
		}
	}
	return slices.SortedStableFunc(slices.Values(members), func(a, b *runlog.Attempt) int {
		return cmp.Or(cmp.Compare(place[a], place[b]), strings.Compare(a.Node, b.Node))
	})
}

// finish tells the last step of the whole run.
func (f *follower) finish(end runlog.Ending) {
	f.drainPool()
	if f.pending == nil {
		return
	}
	if end.Status == "" || end.Outside {
		f.leave(nil)
		return
	}
	succeeded := isSuccess(end.Status)
	if exit := f.omittedExit(succeeded); exit != "" {
		f.arrive(&runlog.Attempt{Node: exit, Outcome: stepper.Success, Line: f.pending.Line})
	}
	ends := goal{words: "ends with the status " + end.Status, fits: func(move stepper.Move) bool {
		return move.Way.Ends() && succeeded == (move.Way == stepper.Succeeded)
	}}
	if f.pending.Unordered {
		ends.excuse = "the log does not tell concurrent branches apart"
	}
	f.leave(&ends)
}

// omittedExit returns the exit at which a run has succeeded, if the log has no attempt of it.
func (f *follower) omittedExit(succeeded bool) string {
	if !succeeded || !f.format.OmitsExit {
		return ""
	}
	if f.pending.Chose != "" && f.pending.Branch == "" {
		return f.pending.Chose
	}
	reaches := f.explain(func(move stepper.Move) bool {
		return move.Way == stepper.Succeeded || !move.Way.Ends() && f.Nodes[move.To.Node].Exit
	})
	if len(reaches.states) == 0 || reaches.move.Way.Ends() {
		return ""
	}
	return f.Graph.ID(reaches.move.To.Node)
}

// finishChild tells the last step of a child. The log has only what its parent made of it.
func (f *follower) finishChild(parent *runlog.Attempt, ranToItsEnd bool) {
	if !ranToItsEnd || parent.Outcome == "" || f.pending.Outcome == "" {
		f.leave(nil)
		return
	}
	last := f.pending.v
	ends := goal{words: "ends, and " + parent.Node + " " + Verb(parent.Outcome), fits: func(move stepper.Move) bool {
		return move.Way.Ends() && (f.ParentSees(last, move.Way) == stepper.Success) == (parent.Outcome == stepper.Success)
	}}
	if parent.Outcome != stepper.Success && parent.Stopped {
		ends.excuse = "a budget, a timeout or a person stopped the child of " + parent.Path()
	}
	f.leave(&ends)
}

// leave tells the pending attempt's move, and reports whether the model made it too.
// Without a goal there is nothing to compare.
func (f *follower) leave(next *goal) (agreed bool) {
	at := f.pending
	var found explanation
	if next != nil && f.program != nil {
		found = f.compare(at, next)
	}
	agreed = len(found.states) > 0
	if agreed {
		f.states = found.states
		at.step.tellModelled(f.Machine, at, found)
	} else {
		at.step.tellLogged(at.Attempt, next)
	}
	if at.Members != nil {
		f.fan = at
	} else if at.step.Child != nil || f.program != nil && at.v != stepper.None && f.Nodes[at.v].Merges {
		f.fan = nil // a child's context may have brought the results of other members
	}
	if f.prefix == "" {
		f.remember(at, found)
	}
	f.story.add(at.step)
	return agreed
}

func (f *follower) compare(at *arrival, next *goal) explanation {
	switch {
	case at.v == stepper.None && f.adrift != "":
		f.doubt(f.adrift)
		return explanation{}
	case at.v == stepper.None:
		f.part(at, at.Node+" runs", "there is no such node")
		return explanation{}
	case at.Outcome == "":
		f.doubt("the log has no outcome for " + at.Path())
		return explanation{}
	}
	if f.adrift == "" {
		f.compareWork(at)
	}
	found := f.explain(next.fits)
	switch {
	case len(found.states) > 0:
	case f.adrift != "" || next.excuse != "":
		f.doubt(cmp.Or(f.adrift, next.excuse))
	case found.guessed != "":
		f.doubt(fmt.Sprintf("the log does not hold the value of %s that %s tests", found.guessed, at.Path()))
	default:
		f.part(at, fmt.Sprintf("%s %s, and the run %s", at.Node, Verb(at.Outcome), next.words), found.instead)
	}
	return found
}

// compareWork holds what a node did against what the model lets it do.
func (f *follower) compareWork(at *arrival) {
	node := &f.Nodes[at.v]
	if at.Outcome == stepper.Crash {
		return
	}
	if node.Stops != "" {
		f.part(at, at.Node+" "+Verb(at.Outcome), node.Stops)
		return
	}
	var logged []string
	for _, member := range at.step.Members {
		logged = append(logged, member.Node)
	}
	if modelled := f.modelledMembers(at.v); !slices.Equal(logged, modelled) {
		f.part(at, at.Node+" runs "+listOr(logged, "no branch"), "it runs "+listOr(modelled, "no branch"))
		return
	}
	fan := f.fan
	if at.Members != nil {
		fan = at
	}
	if node.Needs == nil || fan == nil || fan.v == stepper.None || len(fan.Members) != len(f.Nodes[fan.v].Members) {
		return
	}
	failed, unsure := failedAmong(fan.step.Members), 0
	for _, member := range fan.step.Members { // a log shows a member's retry as a success
		if v := f.vertex(member.Node); member.Outcome == stepper.Success && v != stepper.None && slices.Contains(f.Nodes[v].Outcomes, stepper.Retry) {
			unsure++
		}
	}
	if verdict := node.Verdict(len(fan.Members), failed); verdict != at.Outcome && node.Verdict(len(fan.Members), failed+unsure) != at.Outcome {
		f.part(at, fmt.Sprintf("%s %s when %d of %d branches fail", at.Node, Verb(at.Outcome), failed, len(fan.Members)), "it "+Verb(verdict))
	}
}

func failedAmong(members []Step) (failed int) {
	for _, member := range members {
		if member.Outcome != stepper.Success {
			failed++
		}
	}
	return failed
}

func listOr(ids []string, none string) string { return cmp.Or(shorten(strings.Join(ids, ", ")), none) }

func (f *follower) part(at *arrival, logged, modelled string) {
	if first := f.run.Parting; first != nil && first.Line <= at.Line {
		return
	}
	f.run.Parting = &Parting{Step: at.step.Number, Node: at.Path(), Line: at.Line, Logged: logged, Modelled: modelled}
	if at.v != stepper.None {
		f.run.Parting.Source = f.Nodes[at.v].Node
	}
}

// doubt notes that a step could not be compared.
func (f *follower) doubt(reason string) {
	f.run.Doubt, f.adrift = cmp.Or(f.run.Doubt, reason), cmp.Or(f.adrift, reason)
}
