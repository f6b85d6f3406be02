package model

import (
	"slices"
	"strings"

	"dipgen/ir"
	"dipgen/passes/verify/trace"
	"dipgen/runtimes/stepper"
)

// Trace turns a path into a run with values, and plays that to be sure of it. It
// returns nil if the values do not fit together, which takes a guard that the
// abstraction reads loosely.
func (m *Model) Trace(p Path) *trace.Trace {
	t, _ := m.assignValues(p)
	visits := m.Replay(t)
	for i, move := range p {
		if i == len(visits) || visits[i].Move != move.Move {
			return nil
		}
		t.Steps[i].Then = m.Narrate(visits[i])
	}
	return t
}

// Steps is Trace without the playing, for a caller who plays the run itself.
func (m *Model) Steps(p Path) *trace.Trace {
	t, _ := m.assignValues(p)
	return t
}

// Replay plays a trace's steps on the real stepper, for as long as the run keeps to them.
func (m *Model) Replay(t *trace.Trace) []stepper.Visit {
	const workPerStep = 4
	m.Budget.Spend(workPerStep * len(t.Steps))
	run := m.Begin(t.Given)
	visits := make([]stepper.Visit, 0, len(t.Steps))
	for i := range t.Steps {
		step := &t.Steps[i]
		if run.At().Node == None || m.Graph.ID(run.At().Node) != step.Node {
			break
		}
		nextBranch := -1
		visits = append(visits, run.Advance(func(v int) map[string]string {
			attempt := step
			if nextBranch >= 0 {
				if nextBranch == len(step.Branches) || step.Branches[nextBranch].Node != m.Graph.ID(v) {
					return nil // a member's own member
				}
				attempt = &step.Branches[nextBranch]
			}
			nextBranch++
			given := attempt.AllValues()
			given[stepper.OutcomeKey] = attempt.Outcome
			return given
		}))
	}
	return visits
}

// assigner gives each step of a path the values that later guards found in it.
type assigner struct {
	*Model
	trace *trace.Trace
	// history lists the attempts whose keys have reached the context, and latest has
	// each node's last place in it.
	history    []attempt
	latest     map[int]int
	branches   []trace.Step // of the last fork
	lastWorker *trace.Step  // that can set a key which nothing declares
	required   map[assignment][]*value
}

type attempt struct {
	node int
	step *trace.Step
	move *Move // nil for a member
}

// assignment is one setting of a key. The step is nil for the run's caller.
type assignment struct {
	step *trace.Step
	key  string
}

// assignValues also reports whether the run can have all the values that its guards read.
func (m *Model) assignValues(p Path) (t *trace.Trace, fit bool) {
	fit = true
	a := &assigner{
		Model: m, trace: &trace.Trace{Given: map[string]string{}, Steps: make([]trace.Step, len(p))},
		latest: map[int]int{}, required: map[assignment][]*value{},
	}
	for i, move := range p {
		a.enter(&a.trace.Steps[i], move)
		for _, reading := range move.Readings {
			if reading.Key != fanKey && !a.assign(reading) {
				fit = false
			}
		}
	}
	for i := range a.trace.Steps {
		step := &a.trace.Steps[i]
		m.imply(step)
		for j := range step.Branches {
			m.imply(&step.Branches[j])
		}
	}
	return a.trace, fit
}

func (a *assigner) enter(step *trace.Step, move *Move) {
	node := &a.Nodes[move.Node]
	*step = trace.Step{Node: node.ID, Outcome: string(move.Outcome)}
	if len(node.Members) > 0 && move.Fan != nil {
		a.branches = a.branchSteps(move.Fan)
		step.Branches = a.branches
	}
	record := func(done attempt) {
		a.latest[done.node] = len(a.history)
		a.history = append(a.history, done)
	}
	for i := range a.branches {
		if branch := &a.branches[i]; node.Merges && branch.Outcome == string(stepper.Success) {
			record(attempt{a.Graph.Vertex(branch.Node), branch, nil})
		}
	}
	if move.Outcome != stepper.Retry || node.ReadsVerdict || len(node.Declares) == 0 {
		record(attempt{move.Node, step, move})
	}
	if node.Work == ir.Agent || node.Work != "" && !a.Runtime.OpenContext {
		a.lastWorker = step
	}
}

func (m *Model) branchSteps(result *FanResult) []trace.Step {
	var steps []trace.Step
	for _, member := range m.Nodes[result.Fork].Members {
		outcome := stepper.Success
		if Contains(result.Failed, member) {
			outcome = stepper.Fail
		}
		steps = append(steps, trace.Step{Node: m.Nodes[member].ID, Outcome: string(outcome)})
	}
	return steps
}

// assign gives a reading's value to whoever set its key last, and reports whether it fits.
func (a *assigner) assign(reading Reading) bool {
	_, own := a.Keys.Scope(reading.Key)
	switch setter, set := a.lastSetter(reading.Key); {
	case set && own == stepper.OutcomeKey:
		return reading.value.admits(a.Runtime.Word(stepper.Outcome(setter.step.Outcome)))
	case set:
		possible := a.written(setter.node, stepper.Outcome(setter.step.Outcome), own)
		return a.require(assignment{setter.step, own}, reading.value, possible)
	case a.Keys.Origin(reading.Key) == ByRuntime:
		return a.require(assignment{a.lastWorker, reading.Key}, reading.value, a.values.any)
	case a.Keys.Origin(reading.Key) == ByCaller || a.Keys.inherited(reading.Key):
		return a.require(assignment{nil, reading.Key}, reading.value, a.initial(reading.Key))
	}
	return reading.value.admits("")
}

// lastSetter finds the attempt whose value a key has. It looks back through the
// history or over the key's writers, whichever is shorter.
func (a *assigner) lastSetter(key string) (setter attempt, set bool) {
	if v, own := a.Keys.Scope(key); v != None && a.Nodes[v].Merges && own != stepper.OutcomeKey {
		key = own
	}
	writers := a.Keys.Writers(key)
	oldest := max(len(a.history)-len(writers)-1, 0)
	if a.Keys.CanBeCleared(key) {
		oldest = 0
	}
	for _, done := range slices.Backward(a.history[oldest:]) {
		if Contains(writers, done.node) {
			return done, true
		}
		if done.move != nil && a.Keys.ClearedBy(done.move, key) {
			return attempt{}, false
		}
	}
	last := -1
	for _, writer := range writers {
		if place, ran := a.latest[writer]; ran {
			last = max(last, place)
		}
	}
	if last < 0 {
		return attempt{}, false
	}
	return a.history[last], true
}

// require adds a reading to what is asked of an assignment, and looks for a string
// that meets all of them.
func (a *assigner) require(to assignment, read, possible *value) bool {
	if a.required[to] == nil {
		a.required[to] = []*value{possible}
	}
	all := append(a.required[to], read)
	a.required[to] = all
	chosen, fits := read.sample, false
	candidates := all
	if to.key == stepper.ToolRoute && to.step != nil && !a.needsRoute(to.step) {
		candidates = append(slices.Clip(all), a.values.oneOf("")) // no route asks least of the output
	}
	for _, candidate := range slices.Backward(candidates) {
		if !slices.ContainsFunc(all, func(v *value) bool { return !v.admits(candidate.sample) }) {
			chosen, fits = candidate.sample, true
			break
		}
	}
	if to.step == nil {
		a.trace.Given[to.key] = chosen
	} else {
		to.step.Set(to.key, chosen)
	}
	return fits
}

func (m *Model) needsRoute(step *trace.Step) bool {
	tool, isTool := m.Nodes[m.Graph.Vertex(step.Node)].Config.(*ir.ToolConfig)
	return isTool && tool.RouteRequired
}

// imply adds the values without which a step would not end as it does.
func (m *Model) imply(step *trace.Step) {
	v := m.Graph.Vertex(step.Node)
	if m.Nodes[v].Work == ir.Tool {
		m.implyOutput(step, v)
		m.fitRoute(step)
	}
	// Unless one of its keys is given, the runtime looks for them all in the node's output.
	if keys := m.Nodes[v].Declares; len(keys) > 1 && len(step.Values)+len(step.Implied) > 0 {
		if step.Implied == nil {
			step.Implied = map[string]string{}
		}
		step.Implied[keys[0]] = trace.AnythingElse
	}
}

// fitRoute gives a tool's output the line that names its route. A run whose guards
// want the one without the other then fails to replay.
func (m *Model) fitRoute(step *trace.Step) {
	route, _ := step.Value(stepper.ToolRoute)
	if stdout, read := step.Values[stepper.ToolStdout]; read && route != "" && !strings.Contains(stdout, m.Runtime.RouteLine) {
		step.Set(stepper.ToolStdout, m.Runtime.RouteLine+route+"\n"+stdout)
	}
}

// implyOutput adds the output that a tool with a marker or a route must have.
func (m *Model) implyOutput(step *trace.Step, v int) {
	tool, outcome := m.Tool(v), stepper.Outcome(step.Outcome)
	if tool.markers == nil && !tool.RouteRequired {
		return
	}
	step.Implied = map[string]string{}
	if tool.RouteRequired && outcome == stepper.Success {
		step.Implied[stepper.ToolRoute] = trace.AnythingElse
	}
	marker, markerRead := step.Values[stepper.ToolMarker]
	for _, result := range tool.Results(outcome) {
		if !markerRead || tool.MarkerIn(result.Example) == marker {
			step.Implied[stepper.ToolStdout] = result.Example
			break
		}
	}
	if stdout, read := step.Values[stepper.ToolStdout]; read && outcome == stepper.Success && tool.markers != nil && tool.MarkerIn(stdout) == "" {
		// The sample passes the guards, but lacks the marker that real output has.
		step.Implied[stepper.ToolMarker] = tool.MarkerIn(step.Implied[stepper.ToolStdout])
	}
}
