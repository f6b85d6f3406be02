package stepper

import (
	"cmp"
	"fmt"

	"dipgen/ir"
)

// Explain says in a sentence what the runtime did after a visit, and why.
func (m *Machine) Explain(visit *Visit) string {
	move, id := visit.Move, m.Graph.ID(visit.Node)
	to, gate := m.Graph.ID(move.To.Node), "the goal gate "+m.Graph.ID(move.Gate)
	switch move.Way {
	case ByEdge:
		return m.explainEdge(visit)
	case ByElse:
		return fmt.Sprintf("no guard of %s holds, so else leads to %s", id, to)
	case ByRetry:
		if move.To.Node == visit.Node {
			return id + " is tried again"
		}
		return fmt.Sprintf("%s is retried from %s", id, to)
	case ByExhaustion:
		return fmt.Sprintf("%s has no retry left, so the run falls back to %s", id, to)
	case ByFallback:
		return fmt.Sprintf("%s fails, so the run falls back to %s", id, to)
	case ByGateRetry, ByGateFallback:
		return fmt.Sprintf("%s is unmet, so the run goes back to %s", gate, to)
	case ByRecheck:
		return gate + " must run again"
	case ByFork, ByNextBranch:
		return "a branch starts at " + to
	case ByJoin:
		return "the branches join at " + to
	case ByRepeat:
		return fmt.Sprintf("the loop at %s goes round to %s", id, to)
	case GateUnmet:
		return gate + " is unmet, so the run fails"
	case Crashed:
		return cmp.Or(m.Nodes[visit.Node].Stops, id+" stops the run with an error: "+cmp.Or(visit.Error, "it cannot run"))
	case Failed:
		if m.Nodes[visit.Node].Exit {
			return fmt.Sprintf("the exit %s fails", id)
		}
	}
	return fmt.Sprintf(endings[move.Way], id)
}

var endings = map[Way]string{
	Succeeded:     "the run succeeds at %s",
	Failed:        "%s fails, and no route takes the failure",
	NoRoute:       "no edge of %s applies, so the run stops with an error",
	NoTarget:      "%s jumps to a node that does not exist",
	OutOfRetries:  "%s has no retry left",
	OutOfRestarts: "the loop from %s has no restart left",
	OutOfVisits:   "the node after %s has had all its visits",
	SameFailure:   "%s has failed in the same way too often",
	Blocked:       "the runtime will not follow the edge that it picks at %s",
	Abandoned:     "a person gave up on the way to %s, so the run fails",
	DeadEnd:       "%s has no way on",
}

func (m *Machine) explainEdge(visit *Visit) string {
	move, id := visit.Move, m.Graph.ID(visit.Node)
	reason := id + " has ended"
	switch {
	case move.Why == GuardHeld:
		reason = fmt.Sprintf("`%s` holds at %s", cmp.Or(move.Route.Guard(), ir.NewCondition(move.Route.When)).Raw, id)
	case move.Why == Answered:
		reason = fmt.Sprintf("the answer at %s is %q", id, move.Route.Answer)
	case len(visit.Missed) > 0:
		reason = fmt.Sprintf("no guard of %s holds", id)
	}
	verb := "goes to"
	if move.Restart {
		verb = "restarts at"
	}
	return fmt.Sprintf("%s, so the run %s %s", reason, verb, m.Graph.ID(move.To.Node))
}
