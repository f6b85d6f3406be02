package verify

import (
	"fmt"
	"slices"

	"dipgen/diag"
	"dipgen/ir"
	"dipgen/runtimes/stepper"
)

// continuationStates limits the search for one more edge to add to a run. If it
// gives up, the edge starts a run of its own.
const continuationStates = 20_000

// Example is a whole run, as a scenario that brings it about.
type Example struct {
	Name, Description string
	Scenario          stepper.Scenario
	Path              []string // the nodes that it was made to pass, branches included
	Status            stepper.Status
}

// Examples returns a run for each of some findings that has a trace: the trace,
// and then the shortest way to an end.
func (r *Report) Examples(found diag.List) ([]Example, error) {
	var examples []Example
	for _, d := range found {
		t := r.Trace(d)
		if t == nil || r.analysis == nil {
			continue
		}
		a := r.analysis
		if t.Cycle == 0 && len(t.path) == len(t.Steps) {
			books := a.NewBooks()
			follow(books, t.path...)
			t = a.steps(slices.Concat(t.path, a.finish(t.path, books)))
		}
		example, err := a.example(t)
		if err != nil {
			return nil, fmt.Errorf("%s at line %d: %w", d.Code, d.Span.Position().Line, err)
		}
		example.Name, example.Description = fmt.Sprintf("%s at line %d", d.Code, d.Span.Position().Line), d.Message
		examples = append(examples, example)
	}
	return examples, nil
}

// Cover returns a few runs that together take every edge that any run can, and the other edges.
func (r *Report) Cover() (examples []Example, untaken []*ir.Edge, err error) {
	a := r.analysis
	c := &cover{analysis: a, taken: map[*ir.Edge]bool{}, ranBranches: map[int]bool{}}
	c.add("the plainest run", nil, a.NewBooks())
	for _, edge := range a.workflow.Edges {
		if !c.taken[edge] {
			c.addRunThrough(edge)
		}
	}
	if a.cut {
		return nil, nil, fmt.Errorf("a search passed the limit of %d states", a.limit)
	}
	for i, p := range c.runs {
		example, err := a.example(a.steps(p))
		if err != nil {
			return nil, nil, err
		}
		example.Name = c.names[i]
		examples = append(examples, example)
	}
	return examples, slices.DeleteFunc(slices.Clone(a.workflow.Edges), func(edge *ir.Edge) bool { return c.taken[edge] }), nil
}

type cover struct {
	*analysis
	runs        []path
	names       []string
	taken       map[*ir.Edge]bool
	ranBranches map[int]bool // by parallel node
}

func (c *cover) addRunThrough(edge *ir.Edge) {
	from, to := c.Graph.Vertex(edge.From), c.Graph.Vertex(edge.To)
	p := c.find(reaching(func(m *move) bool { return m.Edge == edge && !m.Way.Ends() }, from))
	if p == nil && contains(c.parallels[to], from) {
		p = c.find(reaching(nil, from))
	}
	if p == nil && len(c.parallels[from]) > 0 && edge.Condition == nil {
		p = c.find(reaching(func(m *move) bool { return c.Nodes[m.node].Join == to }, c.parallels[from]...))
	}
	if p == nil {
		return
	}
	books := c.NewBooks()
	follow(books, p...)
	fresh := reaching(func(m *move) bool { return m.Edge != nil && !c.taken[m.Edge] && !m.Way.Ends() })
	fresh.avoid = func(m *move) bool { return m.Way != stepper.ByEdge && m.Way != stepper.ByElse }
	for more := p; more != nil; p = append(p, more...) {
		c.mark(more)
		more, books = c.carryOn(&fresh, p, books)
	}
	c.add(fmt.Sprintf("takes %s -> %s (line %d)", edge.From, edge.To, edge.Source.Span.Position().Line), p, books)
}

// add finishes a run and keeps it.
func (c *cover) add(name string, p path, books *stepper.Books) {
	if p = append(p, c.finish(p, books)...); p != nil {
		c.runs, c.names = append(c.runs, p), append(c.names, name)
		c.mark(p)
	}
}

func (c *cover) mark(p path) {
	for _, m := range p {
		c.taken[m.Edge] = c.taken[m.Edge] || !m.Way.Ends()
		node := &c.Nodes[m.node]
		if len(node.Members) == 0 || c.ranBranches[m.node] {
			continue
		}
		c.ranBranches[m.node] = true
		for _, member := range node.Members {
			for _, arc := range slices.Concat(c.Graph.In(member), c.Graph.Out(member)) {
				if arc.From == m.node || arc.To == node.Join && stepper.Unconditional(arc) {
					c.taken[arc.Edge] = true
				}
			}
		}
	}
}

// carryOn searches from the end of a path, and gives up early rather than fail the whole analysis.
func (a *analysis) carryOn(w *watch, p path, books *stepper.Books) (path, *stepper.Books) {
	from := 0
	if len(p) > 0 {
		from = p.last().to
	}
	if from == stepper.None || a.cut {
		return nil, books
	}
	limit := a.limit
	a.limit = continuationStates + len(a.states)
	defer func() { a.limit, a.cut = limit, false }()
	return a.search(w, from, books, func(int, bool) int { return 0 })
}

// finish returns the moves that take a path to success, by edges if it can, or else to any end.
func (a *analysis) finish(p path, books *stepper.Books) path {
	byEdges, ending := reaching(func(m *move) bool { return m.Way == stepper.Succeeded }), reaching(func(m *move) bool { return m.Way.Ends() })
	byEdges.avoid = func(m *move) bool { return m.Way != stepper.ByEdge && m.Way != stepper.ByElse && !m.Way.Ends() }
	smoothly := byEdges
	smoothly.avoid = func(m *move) bool { return m.outcome != stepper.Success || byEdges.avoid(m) }
	for _, w := range []watch{smoothly, byEdges, ending} {
		if rest, _ := a.carryOn(&w, p, books); rest != nil {
			return rest
		}
	}
	return nil
}

// example makes a scenario of a trace, and plays it to learn how it ends.
func (a *analysis) example(t *Trace) (Example, error) {
	example := Example{Scenario: stepper.Scenario{}}
	executions, keys := map[int][]stepper.Visit{}, map[int]map[string]bool{}
	for i, visit := range a.play(t) {
		steps := append([]Step{t.Steps[i]}, t.Steps[i].Branches...)
		for j, visit := range append([]stepper.Visit{visit}, visit.Branches...) {
			if keys[visit.Node] == nil {
				keys[visit.Node] = map[string]bool{}
			}
			for key := range steps[j].Values {
				keys[visit.Node][key] = true
			}
			if visit.Outcome != stepper.Success && a.Nodes[visit.Node].Outcomes != nil {
				keys[visit.Node][stepper.OutcomeKey] = true
			}
			executions[visit.Node] = append(executions[visit.Node], visit)
		}
	}
	for key, value := range t.Given {
		example.Scenario[key] = []string{value}
	}
	for v, visits := range executions {
		for key := range keys[v] {
			example.Scenario[a.Nodes[v].ID+"."+key] = valuesOf(visits, key)
		}
	}
	played, err := a.Play(example.Scenario, nil)
	if err != nil {
		return example, err
	}
	example.Status = played.Status
	for _, step := range t.Steps[:min(len(t.Steps), len(played.Visits))] { // an endless run may be known for one sooner
		example.Path = append(example.Path, step.Node)
		for _, branch := range step.Branches {
			example.Path = append(example.Path, branch.Node)
		}
	}
	return example, err
}

// valuesOf lists what some executions gave a key, without the repeats at the end.
func valuesOf(visits []stepper.Visit, key string) []string {
	values := make([]string, len(visits))
	for i, visit := range visits {
		if values[i] = visit.Value(key); key == stepper.OutcomeKey {
			values[i] = string(visit.Outcome)
		}
	}
	for n := len(values); n > 1 && values[n-1] == values[n-2]; n-- {
		values = values[:n-1]
	}
	return values
}
