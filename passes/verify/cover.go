package verify

import (
	"errors"
	"fmt"

	"dipgen/ir"
	"dipgen/passes/verify/model"
	"dipgen/runtimes/stepper"
)

// Suite is a few runs that together take every edge that any run can.
type Suite struct {
	Examples []Example
	// Untaken lists the edges that no run takes, and Undecided those for which there
	// are too many runs to tell.
	Untaken, Undecided []*ir.Edge
	// LeftOut counts the edges that were not tried, since the suite had grown to MaxSuiteMB.
	LeftOut int
}

// MaxSuiteMB is the size at which a suite stops. A suite can grow with the square of
// the workflow, since each run starts at the start.
const MaxSuiteMB = 50

// Cover makes a suite. It is greedy: a run goes to an edge that none has taken, then
// to the nearest other such edge for as long as there is one, and then to an end.
func (r *Report) Cover() (*Suite, error) {
	if !r.Complete {
		return nil, errors.New(r.Bound.Reason)
	}
	c := &cover{Model: r.Model, taken: map[*ir.Edge]bool{}, forked: map[int]bool{}, dead: map[*ir.Edge]bool{}}
	c.add("the plainest run", nil, c.NewCounters())
	tried := map[*ir.Edge]bool{}
	for _, edge := range c.Workflow().Edges {
		if c.Budget.Cancelled() {
			return nil, errors.New("the search was stopped")
		}
		if !c.taken[edge] && c.err == nil && c.size < MaxSuiteMB<<20 {
			tried[edge] = true
			c.addRunThrough(edge)
		}
	}
	suite := &Suite{Examples: c.examples}
	for _, edge := range c.Workflow().Edges {
		switch {
		case c.dead[edge]:
			suite.Untaken = append(suite.Untaken, edge)
		case c.taken[edge]:
		case tried[edge]:
			suite.Undecided = append(suite.Undecided, edge)
		default:
			suite.LeftOut++
		}
	}
	return suite, c.err
}

type cover struct {
	*model.Model
	examples    []Example
	size        int // of all examples
	err         error
	taken, dead map[*ir.Edge]bool
	forked      map[int]bool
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
	p, decided := c.findAny(ways)
	if p == nil {
		c.dead[edge] = decided
		return
	}
	counters := c.NewCounters()
	model.Follow(counters, p...)
	fresh := model.Reaching(func(move *model.Move) bool { return move.Edge != nil && !c.taken[move.Edge] && !move.Way.Ends() })
	fresh.Avoid = func(move *model.Move) bool { return !followsRoutes(move) }
	c.mark(p)
	for len(p) < longestRun && c.KeepsValues() {
		more := carryOn(c.Model, fresh, p, counters)
		if more == nil {
			break
		}
		c.mark(more)
		p = append(p, more...)
	}
	c.add(fmt.Sprintf("takes %s (line %d)", edgeName(edge), edge.Source.Span.Position().Line), p, counters)
}

// findAny finds a run for the first of some monitors that has one, and prefers a run without accidents.
func (c *cover) findAny(monitors []model.Monitor) (found model.Path, decided bool) {
	decided = true
	for _, monitor := range monitors {
		for _, monitor.Strict = range []bool{false, true} {
			c.Budget.Allow(2 * c.UsualWork())
			found, sure := c.Find(monitor)
			if found != nil {
				return found, true
			}
			decided = decided && (sure || !monitor.Strict)
		}
	}
	return nil, decided
}

// takes reports whether a move follows an edge, or starts the branch that it leads to.
func (c *cover) takes(move *model.Move, edge *ir.Edge) bool {
	starts := move.Fan != nil && model.Contains(c.Forks(c.Graph.Vertex(edge.To)), move.Node)
	return move.Edge == edge && !move.Way.Ends() || starts || move.Way == stepper.ByFork
}

// add finishes a run and keeps it.
func (c *cover) add(name string, p model.Path, counters *stepper.Counters) {
	p = append(p, finish(c.Model, p, counters)...)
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
	c.examples, c.size = append(c.examples, example), c.size+example.size()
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
