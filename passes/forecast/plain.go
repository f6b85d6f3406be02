package forecast

import (
	"slices"

	"dipgen/internal/digraph"
	"dipgen/passes/cost"
	"dipgen/passes/verify/model"
	"dipgen/runtimes/stepper"
)

// Plain is the run in which nothing fails and no loop turns. Where guards or people
// leave several such runs, it is the dearest.
type Plain struct {
	Cost  cost.Amount `json:"cost"`
	Nodes []string    `json:"nodes"`
	// Fails lists the nodes that fail in it all the same, since no run succeeds otherwise.
	Fails []string `json:"fails,omitempty"`
	// Doubt, if set, says why it only follows the edges, and is no real run.
	Doubt string `json:"doubt,omitempty"`
}

func (p *priced) plain() Plain {
	if p.path == nil {
		return Plain{Cost: cost.Amount{Unknown: p.doubt}, Nodes: []string{}}
	}
	plain := Plain{Doubt: p.doubt}
	for _, move := range p.path {
		plain.Cost, plain.Nodes = plain.Cost.Plus(p.usual[move.Node]), append(plain.Nodes, p.Nodes[move.Node].ID)
		if fails(move) {
			plain.Fails = append(plain.Fails, p.Nodes[move.Node].ID)
		}
	}
	return plain
}

// plainPath returns the plain run, and why it is no real one if it is not.
func (p *priced) plainPath() (model.Path, string) {
	succeeding, decided := p.Succeeding(), true
	for _, avoid := range []func(*model.Move) bool{fails, func(*model.Move) bool { return false }} {
		if path := p.dearestWithoutLoops(avoid); path != nil && model.Follow(p.NewCounters(), path...) == nil {
			return path, ""
		}
		// Some loops must turn, as one with a count does.
		var path model.Path
		succeeding.Avoid = avoid
		p.Budget.Allow(p.UsualWork())
		path, decided = p.Find(succeeding)
		if path != nil {
			return path, ""
		}
	}
	if decided {
		return p.alongEdges(), "no run succeeds"
	}
	return p.alongEdges(), "no run was found that succeeds"
}

// alongEdges returns the best way from the start to the exit, whatever the guards and
// the scripts allow, or nil. It shows what the workflow will cost once it is mended.
func (p *priced) alongEdges() (path model.Path) {
	r := p.newRounds()
	for v := range p.Nodes {
		for _, route := range p.Nodes[v].Routes {
			move := model.Move{Move: stepper.Along(route, stepper.NotPicked), Node: v, Outcome: stepper.Success}
			if route.When != nil && p.Holds(route, outcomeOnly(p.Runtime.Word(stepper.Fail))) && !p.Holds(route, outcomeOnly(p.Runtime.Word(stepper.Success))) {
				move.Outcome = stepper.Fail
			}
			if !p.Loops.BackEdge(v, route.To) && !slices.Contains(p.Nodes[v].Members, route.To) {
				r.add(&move)
			}
		}
	}
	r.sort()
	for _, v := range r.between(p.Start, p.Exit) {
		path = append(path, &model.Move{Node: v, Outcome: stepper.Success})
	}
	return path
}

// outcomeOnly is a context that has an outcome, and nothing else.
type outcomeOnly string

func (o outcomeOnly) Read(key string, _ *stepper.Test) string {
	if key == stepper.OutcomeKey {
		return string(o)
	}
	return ""
}

// dearestWithoutLoops is a longest path among the states, along the moves that a run
// can make with untouched counters.
func (p *priced) dearestWithoutLoops(avoid func(*model.Move) bool) model.Path {
	graph, from := make(digraph.Graph, len(p.States)), make([][]*model.Move, len(p.States))
	for i := range p.Moves {
		move := &p.Moves[i]
		if avoid(move) || move.Unlikely || p.turns(move) || len(move.Entries) > 0 && model.Follow(p.NewCounters(), move) != nil {
			continue
		}
		from[move.From] = append(from[move.From], move)
		if move.Target != model.None {
			graph[move.From] = append(graph[move.From], move.Target)
		}
	}
	// Backwards, so that a move which closes a cycle leads to a state without a way on.
	rest, first := make([]worth, len(p.States)), make([]*model.Move, len(p.States))
	for _, state := range slices.Backward(graph.Order(0)) {
		var best *model.Move
		for _, move := range from[state] {
			var after worth
			if move.Target != model.None && first[move.Target] != nil {
				after = rest[move.Target]
			} else if move.Way != stepper.Succeeded {
				continue
			}
			after = after.plus(worth{p.trouble(move), p.weight(move.Node)})
			if best == nil || after.beats(rest[state]) {
				best, rest[state] = move, after
			}
		}
		first[state] = best
	}
	var path model.Path
	for move := first[0]; move != nil; move = first[move.Target] {
		path = append(path, move)
		if move.Target == model.None {
			break
		}
	}
	return path
}

// turns reports whether a move is sure to start a loop's next turn.
func (p *priced) turns(move *model.Move) bool {
	switch move.Way {
	case stepper.ByRetry, stepper.ByGateRetry, stepper.ByGateFallback, stepper.ByRecheck, stepper.ByRepeat:
		return true
	}
	return move.Restart || move.Target != model.None && p.Loops.BackEdge(move.Node, move.To.Node)
}
