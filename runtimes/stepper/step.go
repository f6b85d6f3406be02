package stepper

import (
	"strings"

	"dipgen/ir"
)

// Outcome is how one execution of a node ends.
type Outcome string

// The outcomes.
const (
	Success Outcome = "success"
	Fail    Outcome = "fail"
	Retry   Outcome = "retry"
)

// Position is the node that runs next.
type Position struct {
	Node      int
	Abandoned bool // it is the exit, and a human gave up to get there
}

// Way says how a run gets to its next node, or why it ends.
type Way uint8

// The ways on, and then the ways to end.
const (
	ByEdge       Way = iota
	ByElse           // no guard held
	ByRetry          // the node asked to be retried
	ByExhaustion     // it had no retry left, and has a fallback
	ByFallback       // it failed, and no edge took the failure
	ByGateRetry      // the exit found a goal gate unmet
	ByGateFallback
	ByRecheck // the exit found a gate that has not run since it was sent back

	Succeeded
	Failed  // a failure had no route, or the exit failed
	NoRoute // a success had no route
	NoTarget
	OutOfRetries
	OutOfRestarts
	GateUnmet
	Abandoned
)

func (w Way) String() string {
	return [...]string{
		"edge", "else", "retry", "retries_spent", "fallback", "gate_retry", "gate_fallback", "gate_recheck",
		"succeeded", "failed", "no_route", "no_target", "out_of_retries", "out_of_restarts", "gate_unmet", "abandoned",
	}[w]
}

// Ends reports whether the run is over.
func (w Way) Ends() bool { return w >= Succeeded }

// Move is what the runtime does after a node has run.
type Move struct {
	Way     Way
	Restart bool     // the edge or `else` counted as a restart
	To      Position // Node is None if the run ends
	Edge    *ir.Edge // the written edge that was picked, even if the run could not follow it
	Gate    int      // the goal gate that the exit found unmet, or None
}

// Step applies the runtime's rules to the node at a position, which has just run
// and left its values in context.
func (m *Machine) Step(at Position, outcome Outcome, context Context, ledger Ledger) Move {
	v, node := at.Node, &m.Nodes[at.Node]
	s := stepping{Machine: m, ledger: ledger}
	if node.Gate {
		standing := gateMet
		if outcome == Fail {
			standing = gateFailed
		}
		s.set(Fact{GateState, v}, standing)
	}
	if outcome == Retry {
		return s.retry(at)
	}
	s.set(Fact{Completed, v}, 1)
	switch {
	case v == m.Exit:
		return s.exit(at, outcome)
	case node.DeadEnd():
		return unrouted(outcome)
	case outcome == Fail && !node.Guarded():
		return s.fallback(ByFallback, v, node.fallback, Failed)
	}
	if arc, found := m.pick(v, outcome, context); found {
		return s.follow(ByEdge, arc)
	}
	switch {
	case outcome == Fail && m.rules.catchUnrouted:
		return s.fallback(ByFallback, v, node.fallback, Failed)
	case outcome == Success && m.elseTarget >= 0:
		return s.follow(ByElse, ir.Arc{From: v, To: m.elseTarget})
	}
	return unrouted(outcome)
}

// stepping is one call of Step.
type stepping struct {
	*Machine
	ledger Ledger
}

func (s stepping) spend(fact Fact, limit int) bool {
	return s.ledger.Do(Entry{Op: Spend, Fact: fact, Value: limit}) == 1
}

func (s stepping) is(fact Fact, value int) bool {
	return s.ledger.Do(Entry{Op: Is, Fact: fact, Value: value}) == 1
}

func (s stepping) set(fact Fact, value int) { s.ledger.Do(Entry{Op: Set, Fact: fact, Value: value}) }

func (s stepping) wipe(op Op, v int) { s.ledger.Do(Entry{Op: op, Fact: Fact{Node: v}}) }

func end(way Way) Move { return Move{Way: way, To: Position{Node: None}, Gate: None} }

func unrouted(outcome Outcome) Move {
	if outcome == Fail {
		return end(Failed)
	}
	return end(NoRoute)
}

// jump goes to a node along no edge.
func (s stepping) jump(way Way, to int) Move {
	if to == Undeclared {
		return end(NoTarget)
	}
	s.wipe(ClearFrom, to)
	return Move{Way: way, To: Position{Node: to}, Gate: None}
}

// fallback jumps, once for each node v.
func (s stepping) fallback(way Way, v, to int, otherwise Way) Move {
	if to == None || !s.spend(Fact{Latch, v}, 1) {
		return end(otherwise)
	}
	return s.jump(way, to)
}

func (s stepping) retry(at Position) Move {
	node := &s.Nodes[at.Node]
	switch {
	case s.spend(Fact{Retries, at.Node}, node.Retries):
		move := s.jump(ByRetry, node.RetryTarget)
		move.To.Abandoned = at.Abandoned && move.To.Node == at.Node
		return move
	case s.rules.latchExhaustion || node.ownFallback == None:
		return s.fallback(ByExhaustion, at.Node, node.ownFallback, OutOfRetries)
	}
	return s.jump(ByExhaustion, node.ownFallback)
}

func (s stepping) follow(way Way, arc ir.Arc) Move {
	byHuman := arc.Edge != nil && s.Nodes[arc.From].Kind() == ir.Human
	if byHuman && arc.Edge.Override {
		s.wipe(Override, None)
	}
	move := Move{Way: way, To: Position{Node: arc.To}, Gate: None}
	if s.countsAlways(arc.From, arc.To) || s.is(Fact{Completed, arc.To}, 1) {
		move = s.restart(way, arc.To)
	}
	move.Edge = arc.Edge
	move.To.Abandoned = s.rules.abandonFails && byHuman && move.To.Node == s.Exit && givesUp(arc.Edge)
	return move
}

func givesUp(edge *ir.Edge) bool {
	label := strings.ToLower(strings.TrimSpace(edge.Label))
	return label == "abandon" || label == "reject"
}

func (s stepping) restart(way Way, target int) Move {
	count := Fact{Restarts, None}
	if s.rules.restartsByTarget {
		count.Node = target
	}
	if !s.spend(count, s.MaxRestarts) {
		return end(OutOfRestarts)
	}
	if s.rules.restartsByTarget {
		s.wipe(ResetLoop, target)
	}
	if s.restartTarget != None {
		target = s.restartTarget
	}
	move := s.jump(way, target)
	if move.Restart = !move.Way.Ends(); move.Restart {
		s.wipe(RefillRetries, target)
	}
	return move
}

func (s stepping) exit(at Position, outcome Outcome) Move {
	gate := s.ledger.Do(Entry{Op: FirstUnmetGate})
	switch {
	case gate != None:
		move := s.sendBack(gate)
		if move.Gate = gate; !move.Way.Ends() {
			s.set(Fact{GateState, gate}, gateAwaited)
		}
		return move
	case outcome == Fail:
		return end(Failed)
	case at.Abandoned:
		return end(Abandoned)
	}
	return end(Succeeded)
}

func (s stepping) sendBack(gate int) Move {
	retry, fallback := s.gateTargets(gate)
	switch {
	case s.is(Fact{GateState, gate}, gateAwaited):
		return s.jump(ByRecheck, gate)
	case retry == None:
		return end(GateUnmet)
	case s.spend(Fact{Retries, gate}, s.gateRetries(gate)):
		return s.jump(ByGateRetry, retry)
	}
	return s.fallback(ByGateFallback, gate, fallback, GateUnmet)
}
