package model

import (
	"cmp"
	"fmt"

	"dipgen/diag"
	"dipgen/ir"
	"dipgen/runtimes/stepper"
)

// Place is what in the source makes a move: an edge, or a field and its value.
type Place struct {
	Span diag.Span
	Name string
}

// PlaceOf returns what makes a move.
func (m *Model) PlaceOf(move *Move) Place {
	node := &m.Nodes[move.Node]
	switch {
	case move.Edge != nil:
		return Place{move.Edge.Source.Span, move.Edge.From + " -> " + move.Edge.To}
	case move.Way == stepper.ByElse:
		return Place{m.Workflow().Source.Field("else"), "else -> " + m.Workflow().Else}
	case move.Jump != nil && move.Jump.Field != "":
		return Place{move.Jump.Span.Or(node.Source.Span), move.Jump.Field + ": " + move.Jump.Target}
	case move.Gate != None:
		return Place{m.Nodes[move.Gate].Source.Field("goal_gate"), "the recheck of " + m.Nodes[move.Gate].ID}
	}
	return Place{node.Source.Span, node.ID}
}

// Narrate says what the runtime did after a node, unless it took the plain way on.
func (m *Model) Narrate(visit stepper.Visit) string {
	move, to := visit.Move, m.Graph.ID(visit.Move.To.Node)
	field := "the runtime"
	if move.Jump != nil {
		field = cmp.Or(move.Jump.Field, field)
	}
	switch move.Way {
	case stepper.ByEdge, stepper.ByElse:
		return m.narrateEdge(visit, to)
	case stepper.ByRetry, stepper.ByFallback:
		if move.To.Node == visit.Node {
			return ""
		}
		return field + " sends the run to " + to
	case stepper.ByExhaustion:
		return "no retry is left, so the run falls back to " + to
	case stepper.ByGateRetry, stepper.ByGateFallback:
		return fmt.Sprintf("goal gate %s is unmet, so the run goes to %s", m.Graph.ID(move.Gate), to)
	case stepper.ByRecheck:
		return "goal gate " + to + " must run again"
	case stepper.GateUnmet:
		return "goal gate " + m.Graph.ID(move.Gate) + " is unmet, and the run fails"
	}
	return endingWords(move.Way)
}

func endingWords(way stepper.Way) string {
	switch way {
	case stepper.Succeeded:
		return "the run ends in success"
	case stepper.NoRoute, stepper.DeadEnd:
		return "no route applies, and the run stops with an error"
	case stepper.NoTarget:
		return "that leads to a node that does not exist, and the run stops with an error"
	case stepper.OutOfRetries:
		return "no retry is left, and the run fails"
	case stepper.OutOfRestarts:
		return "no restart is left, and the run fails"
	case stepper.OutOfVisits:
		return "no visit is left, and the run fails"
	case stepper.Abandoned:
		return "the run was abandoned, and fails"
	case stepper.Crashed:
		return "the run stops with an error"
	}
	if way.Ends() {
		return "the run fails"
	}
	return ""
}

func (m *Model) narrateEdge(visit stepper.Visit, to string) string {
	node := &m.Nodes[visit.Node]
	switch move := visit.Move; {
	case move.Restart:
		return "the run restarts at " + to
	case move.Way == stepper.ByElse:
		return "no guard holds, so else leads to " + to
	case move.Why == stepper.PlainRoute && node.Guarded() && node.Work != ir.Human && len(node.Members) == 0:
		return "no guard holds, so the plain edge leads to " + to
	case move.Why == stepper.PlainRoute && visit.Outcome == stepper.Fail:
		return "the run goes on to " + to + " all the same"
	}
	return ""
}
