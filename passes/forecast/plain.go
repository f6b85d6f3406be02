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
}

func (p *priced) plain() Plain {
	plain := Plain{Cost: cost.Amount{Unknown: p.shows}, Nodes: []string{}}
	for _, move := range p.path {
		plain.Cost, plain.Nodes = plain.Cost.Plus(p.usual[move.Node]), append(plain.Nodes, p.Nodes[move.Node].ID)
	}
	return plain
}

// weight orders runs by their cost and, where that is alike or unknown, by their work.
func (p *priced) weight(v int) float64 {
	const little = 1e-9
	if p.Nodes[v].Work == "" && p.steps[v] == nil {
		return 0
	}
	return p.usual[v].USD + little
}

func fails(move *model.Move) bool {
	return move.Outcome == stepper.Fail || move.Outcome == stepper.Retry || move.Outcome == stepper.Crash
}

// plainPath returns the plain run, or why there is none.
func (p *priced) plainPath() (model.Path, string) {
	rescues := map[int]bool{} // a run that goes where failures do has not gone well, whatever sent it
	for i := range p.Moves {
		if move := &p.Moves[i]; move.Way == stepper.ByFallback || move.Way == stepper.ByExhaustion {
			rescues[move.To.Node] = !p.Nodes[move.To.Node].Exit
		}
	}
	stumbles := func(move *model.Move) bool { return move.Outcome != stepper.Success }
	goesBadly := func(move *model.Move) bool { return stumbles(move) || rescues[move.To.Node] }
	for _, avoid := range []func(*model.Move) bool{goesBadly, stumbles, fails} {
		if path := p.dearestWithoutLoops(avoid); path != nil && model.Follow(p.NewBooks(), path...) == nil {
			return path, ""
		}
	}
	// Some loops must turn, as one with a count does.
	succeeding := p.Succeeding()
	succeeding.Avoid = fails
	p.Budget.Allow(p.UsualWork())
	switch path, decided := p.Find(succeeding); {
	case path != nil:
		return path, ""
	case decided:
		return nil, "no run succeeds unless a node fails"
	}
	return nil, "no run was found that succeeds without a failure"
}

// dearestWithoutLoops is a longest path among the states, along the moves that a run
// can make with untouched counters.
func (p *priced) dearestWithoutLoops(avoid func(*model.Move) bool) model.Path {
	graph, from := make(digraph.Graph, len(p.States)), make([][]*model.Move, len(p.States))
	for i := range p.Moves {
		move := &p.Moves[i]
		if avoid(move) || move.Unlikely || p.turns(move) || len(move.Entries) > 0 && model.Follow(p.NewBooks(), move) != nil {
			continue
		}
		if from[move.From] = append(from[move.From], move); move.Target != model.None {
			graph[move.From] = append(graph[move.From], move.Target)
		}
	}
	// Backwards, so that a move which closes a cycle leads to a state without a way on.
	rest, first := make([]float64, len(p.States)), make([]*model.Move, len(p.States))
	for _, state := range slices.Backward(graph.Order(0)) {
		var best *model.Move
		for _, move := range from[state] {
			after := 0.0
			if move.Target != model.None && first[move.Target] != nil {
				after = rest[move.Target]
			} else if move.Way != stepper.Succeeded {
				continue
			}
			if after += p.weight(move.Node); best == nil || after > rest[state] {
				best, rest[state] = move, after
			}
		}
		first[state] = best
	}
	var path model.Path
	for move := first[0]; move != nil; move = first[move.Target] {
		if path = append(path, move); move.Target == model.None {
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
