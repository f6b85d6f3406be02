package verify

import (
	"errors"
	"fmt"
	"slices"

	"dipgen/ir"
	"dipgen/passes/verify/model"
	"dipgen/runtimes/stepper"
)

// Cover returns a few runs that together take every edge that any run can, and the
// other edges. It is greedy: a run goes to an edge that none has taken, then to the
// nearest other such edge for as long as there is one, and then to an end.
func (r *Report) Cover() (examples []Example, untaken []*ir.Edge, err error) {
	if !r.Complete {
		return nil, nil, errors.New(r.Bound.Reason)
	}
	c := &cover{Model: r.Model, taken: map[*ir.Edge]bool{}, forked: map[int]bool{}}
	c.add("the plainest run", nil, c.NewBooks())
	for _, edge := range c.Workflow().Edges {
		if !c.taken[edge] && c.err == nil {
			c.addRunThrough(edge)
		}
	}
	if c.err != nil {
		return nil, nil, c.err
	}
	return c.examples, slices.DeleteFunc(slices.Clone(c.Workflow().Edges), func(edge *ir.Edge) bool { return c.taken[edge] }), nil
}

type cover struct {
	*model.Model
	examples []Example
	err      error
	taken    map[*ir.Edge]bool
	forked   map[int]bool
}

// longestRun is the length at which a run stops looking for more edges. It leaves
// room to get to an end within what a test may play.
const longestRun = stepper.MaxSteps / 4

func (c *cover) addRunThrough(edge *ir.Edge) {
	from, to := c.Graph.Vertex(edge.From), c.Graph.Vertex(edge.To)
	ways := []model.Monitor{model.Reaching(func(move *model.Move) bool { return c.takes(move, edge) }, from)}
	if len(c.Forks(from)) > 0 && edge.Condition == nil {
		ways = append(ways, model.Reaching(func(move *model.Move) bool { return move.Fan != nil && c.Nodes[move.Node].Join == to }, c.Forks(from)...))
	}
	var p model.Path
	for _, way := range ways {
		for _, way.Strict = range []bool{false, true} {
			if p != nil {
				break
			}
			c.Budget.Allow(8 * c.UsualWork())
			var decided bool
			if p, decided = c.Find(way); !decided && way.Strict {
				c.err = fmt.Errorf("there are too many runs to tell whether one takes %s", edgeName(edge))
			}
		}
	}
	if p == nil {
		return
	}
	books := c.NewBooks()
	model.Follow(books, p...)
	fresh := model.Reaching(func(move *model.Move) bool { return move.Edge != nil && !c.taken[move.Edge] && !move.Way.Ends() })
	fresh.Avoid = func(move *model.Move) bool { return !followsRoutes(move) }
	c.mark(p)
	for len(p) < longestRun && c.KeepsValues() {
		more := carryOn(c.Model, fresh, p, books)
		if more == nil {
			break
		}
		c.mark(more)
		p = append(p, more...)
	}
	c.add(fmt.Sprintf("takes %s (line %d)", edgeName(edge), edge.Source.Span.Position().Line), p, books)
}

// takes reports whether a move follows an edge, or starts the branch that it leads to.
func (c *cover) takes(move *model.Move, edge *ir.Edge) bool {
	starts := move.Fan != nil && model.Contains(c.Forks(c.Graph.Vertex(edge.To)), move.Node)
	return move.Edge == edge && !move.Way.Ends() || starts || move.Way == stepper.ByFork
}

// add finishes a run and keeps it.
func (c *cover) add(name string, p model.Path, books *stepper.Books) {
	p = append(p, finish(c.Model, p, books)...)
	if len(p) == 0 {
		return
	}
	example, err := exampleOf(c.Model, c.Steps(p))
	if err != nil {
		c.err = err
		return
	}
	// Where values were lost, the run may part from the path. Only what it kept to counts.
	kept := 0
	for steps := 0; kept < len(p) && steps < len(example.Path); kept++ {
		steps++
		if p[kept].Fan != nil {
			steps += len(c.Nodes[p[kept].Node].Members)
		}
	}
	example.Name = name
	c.examples = append(c.examples, example)
	if kept < len(p) {
		kept = max(kept-1, 0)
	}
	c.mark(p[:kept])
}

func (c *cover) mark(p model.Path) {
	for _, move := range p {
		c.MarkTaken(move, c.taken, c.forked)
	}
}
