package tracker

import (
	"slices"
	"strings"

	"dipgen/ir"
	"dipgen/runtimes/stepper"
)

// keyIsSet is a fact about the forbidden key whose number stands in its Node.
const keyIsSet = stepper.OwnFacts

// The kinds of wipe. Each starts from a node.
const (
	clearFrom     = iota // un-complete the node and all that it reaches
	refillRetries        // zero the retry counts of the same nodes
	resetLoop            // zero the restart counts and latches inside the node's loop
	excuseGates          // forget the goal gates that lead straight to the node
)

// abandoned is the Memo at an exit that a human gave up to get to.
type abandoned struct{}

// step is one call of Step.
type step struct {
	*stepper.Step
	rules *rules
	v     int
	plan  *plan
}

// Step follows the engine's order: a retry looks at no edge; the exit checks the
// goal gates; a failure takes no edge unless one has a guard; and only then is an
// edge picked.
func (r *rules) Step(moment *stepper.Step) stepper.Move {
	s := step{moment, r, moment.At.Node, &r.plans[moment.At.Node]}
	if s.namesForbiddenKey() {
		return stepper.End(stepper.Crashed)
	}
	s.record()
	switch {
	case s.Outcome == stepper.Retry:
		return s.retry()
	case s.Node.Exit:
		return s.exit()
	case s.Node.DeadEnd():
		return s.unrouted()
	case s.Outcome == stepper.Fail && !s.Node.Guarded():
		return s.fallBack(stepper.ByFallback, s.v, s.plan.fallback, stepper.Failed)
	}
	route, why := s.pick()
	if s.triedMalformed(route, why) {
		return stepper.End(stepper.Crashed)
	}
	if route != nil {
		return s.follow(stepper.ByEdge, route).After(route, why)
	}
	switch {
	case s.Outcome == stepper.Fail && r.catchesUnrouted:
		return s.fallBack(stepper.ByFallback, s.v, s.plan.fallback, stepper.Failed)
	case r.orElse != nil:
		return s.follow(stepper.ByElse, r.orElse).After(r.orElse, stepper.NotPicked)
	}
	return s.unrouted()
}

func fact(kind stepper.FactKind, v int) stepper.Fact { return stepper.Fact{Kind: kind, Node: v} }

// namesForbiddenKey tells a verifier what Execute sees in a real context.
func (s step) namesForbiddenKey() bool {
	return slices.ContainsFunc(s.plan.namesForbidden, func(key int) bool { return s.Is(fact(keyIsSet, key), 1) })
}

// record enters the attempt in the ledger.
func (s step) record() {
	for _, key := range s.plan.setsForbidden {
		s.Set(fact(keyIsSet, key), 1)
	}
	if s.Node.Gate {
		s.Set(fact(stepper.GateAwaited, s.v), 0)
		s.Judge(s.v, s.Outcome != stepper.Fail) // the exit does not look at one that asked for a retry
	}
	if s.Outcome != stepper.Retry && s.rules.tangled[s.v] {
		s.Set(fact(stepper.Completed, s.v), 1)
	}
}

func (s step) unrouted() stepper.Move {
	if s.Outcome == stepper.Fail {
		return stepper.End(stepper.Failed)
	}
	return stepper.End(stepper.NoRoute)
}

// pick chooses a route. An answer or a suggestion takes one even if its guard is false.
func (s step) pick() (*stepper.Route, stepper.Why) {
	if route := s.FirstTrue(view{s.Step}); route != nil {
		return route, stepper.GuardHeld
	}
	if route := s.Answered(); route != nil {
		return route, stepper.Answered
	}
	if s.plan.joining != nil && (s.Outcome == stepper.Success || s.plan.policy.name == "any") {
		return s.plan.joining, stepper.Suggested
	}
	return s.Node.Plain, stepper.PlainRoute
}

func (s step) triedMalformed(picked *stepper.Route, why stepper.Why) bool {
	isMalformed := func(route *stepper.Route) bool { return route.Edge == s.plan.malformed }
	return s.plan.malformed != nil && (slices.ContainsFunc(s.Missed, isMalformed) || why == stepper.GuardHeld && isMalformed(picked))
}

// follow takes a route. One that leads to a completed node is a restart.
func (s step) follow(way stepper.Way, route *stepper.Route) stepper.Move {
	r, to := s.rules, route.To
	overrides := r.overrides(route)
	if overrides {
		s.Wipe(excuseGates, s.v)
	}
	move := stepper.GoTo(way, to)
	if r.alwaysRestarts(s.v, to) || r.tangle[s.v] == r.tangle[to] && s.Is(fact(stepper.Completed, to), 1) {
		move = s.restart(way, to)
	}
	if r.abandonFails && s.Node.Work == ir.Human && move.To.Node == s.Exit && givesUp(route) {
		move.To.Memo = abandoned{}
	}
	move.Overrides = overrides
	return move
}

func givesUp(route *stepper.Route) bool {
	label := strings.ToLower(strings.TrimSpace(route.Label()))
	return label == "abandon" || label == "reject"
}

func (s step) restart(way stepper.Way, target int) stepper.Move {
	count := fact(stepper.Restarts, stepper.None)
	if s.rules.restartsByTarget {
		count.Node = target
	}
	if !s.Spend(count, s.MaxRestarts) {
		return stepper.End(stepper.OutOfRestarts)
	}
	if s.rules.restartsByTarget {
		s.Wipe(resetLoop, target)
	}
	move := stepper.GoTo(way, target)
	if s.rules.restartTarget != nil {
		move = stepper.By(way, s.rules.restartTarget)
	}
	s.Wipe(clearFrom, move.To.Node)
	s.Wipe(refillRetries, move.To.Node)
	move.Restart = true
	return move
}

// jump goes to a node along no edge.
func (s step) jump(way stepper.Way, jump *stepper.Jump) stepper.Move {
	move := stepper.By(way, jump)
	if !move.Way.Ends() {
		s.Wipe(clearFrom, jump.To)
	}
	return move
}

// fallBack makes a jump, once for each node v.
func (s step) fallBack(way stepper.Way, v int, jump *stepper.Jump, otherwise stepper.Way) stepper.Move {
	if jump == nil || !s.Spend(fact(stepper.Latch, v), 1) {
		return stepper.End(otherwise)
	}
	return s.jump(way, jump)
}

func (s step) retry() stepper.Move {
	switch {
	case s.Spend(fact(stepper.Retries, s.v), s.Node.Retries):
		move := s.jump(stepper.ByRetry, s.plan.retry)
		if move.To.Node == s.v {
			move.To.Memo = s.At.Memo
		}
		return move
	case s.plan.exhaustion == nil || s.rules.latchesExhaustion:
		return s.fallBack(stepper.ByExhaustion, s.v, s.plan.exhaustion, stepper.OutOfRetries)
	}
	return s.jump(stepper.ByExhaustion, s.plan.exhaustion)
}

func (s step) exit() stepper.Move {
	gate := s.UnmetGate()
	switch {
	case gate != stepper.None:
		move := s.sendBack(gate)
		move.Gate = gate
		if !move.Way.Ends() {
			s.Set(fact(stepper.GateAwaited, gate), 1)
		}
		return move
	case s.Outcome == stepper.Fail:
		return stepper.End(stepper.Failed)
	case s.At.Memo == abandoned{}:
		return stepper.End(stepper.Abandoned)
	}
	return stepper.End(stepper.Succeeded)
}

// sendBack decides what the exit does about an unmet gate.
func (s step) sendBack(gate int) stepper.Move {
	plan := &s.rules.plans[gate]
	switch {
	case plan.gateRetry == nil:
		return stepper.End(stepper.GateUnmet)
	case s.Is(fact(stepper.GateAwaited, gate), 1):
		s.Wipe(clearFrom, gate)
		return stepper.GoTo(stepper.ByRecheck, gate)
	case s.Spend(fact(stepper.Retries, gate), plan.gateRetries):
		return s.jump(stepper.ByGateRetry, plan.gateRetry)
	}
	return s.fallBack(stepper.ByGateFallback, gate, plan.fallback, stepper.GateUnmet)
}

func (r *rules) Wipes(wipe stepper.Entry, fact stepper.Fact) bool {
	from, kind := wipe.Fact.Node, fact.Kind
	switch wipe.Value {
	case clearFrom:
		return (kind == stepper.Completed || kind == stepper.GateFailed) && r.Reaches(from, fact.Node)
	case refillRetries:
		return kind == stepper.Retries && r.Reaches(from, fact.Node)
	case resetLoop:
		return (kind == stepper.Restarts || kind == stepper.Latch) && r.Loops.Inside(fact.Node, from)
	}
	return (kind == stepper.GateFailed || kind == stepper.GateAwaited) && r.leadsStraightTo(fact.Node, from)
}

func (r *rules) leadsStraightTo(gate, human int) bool {
	fallback := r.plans[gate].fallback
	return fallback != nil && fallback.To == human ||
		slices.ContainsFunc(r.Nodes[gate].Routes, func(route *stepper.Route) bool { return route.To == human })
}
