package dippin

import (
	"strings"

	"dipgen/ir"
	"dipgen/runtimes/stepper"
)

// Step runs the branches of a parallel node one after another, each until it
// reaches the join or has no way on. Within a branch, the Memo is its number.
func (r *rules) Step(s *stepper.Step) stepper.Move {
	if s.At.Branch.Depth > 0 {
		return r.stepInBranch(s)
	}
	switch {
	case s.Node.Exit:
		return stepper.End(stepper.Succeeded)
	case s.Node.Kind() == ir.Parallel:
		return r.enterBranch(stepper.ByFork, s.At.Node, 0)
	case s.Node.DeadEnd():
		return stepper.End(stepper.DeadEnd)
	}
	return r.pick(s)
}

func (r *rules) stepInBranch(s *stepper.Step) stepper.Move {
	fork, number := s.At.Branch.Fork, s.At.Memo.(int)
	if s.Node.DeadEnd() {
		return r.enterBranch(stepper.ByNextBranch, fork, number+1)
	}
	move := r.pick(s)
	if move.To.Node == r.Nodes[fork].Join {
		return r.enterBranch(stepper.ByNextBranch, fork, number+1).After(move.Route, move.Why)
	}
	move.To.Branch, move.To.Memo = s.At.Branch, number
	return move
}

// enterBranch goes to the first branch from some number on, or to the join if none is left.
func (r *rules) enterBranch(way stepper.Way, fork, number int) stepper.Move {
	heads, join := r.Chosen(r.branches[fork]), r.Nodes[fork].Join
	for number < len(heads) && heads[number] == join {
		number++
	}
	switch {
	case number < len(heads):
		move := stepper.GoTo(way, heads[number])
		move.To.Branch, move.To.Memo = stepper.Branch{Depth: 1, Fork: fork, Head: heads[number], Shared: true}, number
		return move
	case join == stepper.None:
		return stepper.End(stepper.DeadEnd)
	}
	return stepper.GoTo(stepper.ByJoin, join)
}

// pick chooses among a node's routes. It always takes one.
func (r *rules) pick(s *stepper.Step) stepper.Move {
	if hasOneWay(s.Node) {
		return stepper.Along(s.Node.Routes[0], stepper.PlainRoute)
	}
	limit := r.Steering.VisitLimit
	if limit > 0 && !s.Spend(stepper.Fact{Kind: stepper.Visits, Node: s.At.Node}, limit) {
		return stepper.Along(r.wayOutOfLoop(s), stepper.LoopBroken)
	}
	if route := s.Answered(); route != nil {
		return stepper.Along(route, stepper.Answered)
	}
	if route := s.FirstTrue(view{s}); route != nil {
		return stepper.Along(route, stepper.GuardHeld)
	}
	if route := firstPlain(s.Node); route != nil {
		return stepper.Along(route, stepper.PlainRoute)
	}
	if r.orElse != nil && !failedItself(s) {
		return stepper.GoTo(stepper.ByElse, r.orElse.To).After(r.orElse, stepper.NotPicked)
	}
	return stepper.Along(s.Node.Routes[0], stepper.LastResort)
}

func hasOneWay(node *stepper.Node) bool { return len(node.Routes) == 1 && !node.Guarded() }

func firstPlain(node *stepper.Node) *stepper.Route {
	return stepper.FirstRoute(node.Routes, func(route *stepper.Route) bool { return route.When == nil })
}

// wayOutOfLoop returns a route other than the one that has kept the run in a loop.
func (r *rules) wayOutOfLoop(s *stepper.Step) *stepper.Route {
	routes := s.Node.Routes
	if looping := s.Answered(); looping != nil {
		if usual := exactly(s.Node.Config.(*ir.HumanConfig).Default, routes); usual != nil && usual != looping {
			return usual
		}
		if looping == routes[0] && len(routes) > 1 {
			return routes[1]
		}
		return routes[0]
	}
	for _, route := range routes {
		if route.When != nil && !r.Holds(route, view{s}) {
			return route
		}
	}
	if route := firstPlain(s.Node); route != nil {
		return route
	}
	return routes[0]
}

var (
	isFailure = stepper.NewTest(ir.Comparison{Op: "in", Value: "fail, failure"})
	isTrue    = stepper.NewTest(ir.Comparison{Op: "=", Value: "true"})
)

// failedItself reports whether the node set the outcome, and to a failure.
func failedItself(s *stepper.Step) bool {
	return isTrue.Holds(s.Context.Read(ownOutcomeKey, isTrue)) && isFailure.Holds(view{s}.Read(stepper.OutcomeKey, isFailure))
}

func keyOf(variable string) string { return strings.TrimPrefix(variable, "ctx.") }

// view is the context as guards see it. A scenario may have put "ctx." before a key.
type view struct{ step *stepper.Step }

func (v view) Read(key string, test *stepper.Test) string {
	if key == stepper.PreferredLabel && v.step.Node.Kind() == ir.Human {
		return "" // the human has used it up
	}
	if value := v.step.Context.Read(key, test); value != "" {
		return value
	}
	return v.step.Context.Read("ctx."+key, test)
}
