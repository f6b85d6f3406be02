package verify

import (
	"cmp"
	"slices"

	"dipgen/ir"
	"dipgen/runtimes/stepper"
)

// Trace is a real run, up to the point where it shows a finding.
type Trace struct {
	Given map[string]string // what the caller supplies
	Steps []Step
	// Cycle is how many of the last steps then repeat for ever, if any do.
	Cycle int

	path path
}

// Step is one execution of a node.
type Step struct {
	Node     string
	Outcome  string
	Values   map[string]string // those that it sets and that decide the run's way
	Branches []Step            // of a parallel node
	Then     string            // what comes of it, unless the run just goes on
	Last     bool              // the finding lies in its running at all, so Then replaces the outcome
}

// trace turns a path into a run, and plays that to be sure of it. It returns nil
// if the values do not fit together, which takes a guard that the sketch reads
// loosely.
func (a *analysis) trace(p path) *Trace {
	t := a.steps(p)
	for i, visit := range a.play(t) {
		if visit.Move != p[i].Move {
			return nil
		}
		t.Steps[i].Then = a.narrate(visit)
	}
	return t
}

// steps gives each node of a path the values that later guards found in it.
func (a *analysis) steps(p path) *Trace {
	t := &Trace{Given: map[string]string{}, Steps: make([]Step, len(p)), path: p}
	setBy := map[string]*Step{}
	var branches []Step
	for i, m := range p {
		step := &t.Steps[i]
		*step = a.step(m.node, m.outcome)
		if a.Nodes[m.node].Members != nil {
			branches = a.branchSteps(m.fan)
			step.Branches = branches
		}
		for _, reading := range m.readings {
			if reading.key != fanKey && setBy[reading.key] == nil && a.originOf(reading.key) == byCaller {
				t.Given[reading.key] = reading.value.sample
			}
		}
		for _, key := range a.guardKeys(m) {
			if a.writes(m.node, key) || a.originOf(key) == byRuntime {
				setBy[key] = step
			} else if a.Nodes[m.node].Kind() == ir.FanIn && a.merged(m.fan, key) != stepper.None {
				setBy[key] = a.lastToSet(key, branches)
			}
		}
		for _, reading := range m.readings {
			if writer := setBy[reading.key]; writer != nil {
				if _, key := a.scope(reading.key); key != stepper.OutcomeKey {
					writer.Values[key] = reading.value.sample
				}
			}
		}
	}
	return t
}

// guardKeys lists the keys whose values matter at a move or after it.
func (a *analysis) guardKeys(m *move) []string {
	var keys []string
	if m.to != stepper.None {
		keys = slices.Clone(a.live[m.To.Node])
	}
	for _, reading := range m.readings {
		keys = append(keys, reading.key)
	}
	return slices.DeleteFunc(keys, func(key string) bool { return key == fanKey })
}

func (a *analysis) step(v int, outcome stepper.Outcome) Step {
	step := Step{Node: a.Nodes[v].ID, Outcome: string(outcome), Values: map[string]string{}}
	if tool, ok := a.Nodes[v].Config.(*ir.ToolConfig); ok && outcome == stepper.Success { // without these it would fail
		if tool.MarkerGrep != "" {
			step.Values[stepper.ToolMarker] = a.written(v, outcome, stepper.ToolMarker).sample
		}
		if tool.RouteRequired {
			step.Values[stepper.ToolRoute] = anythingElse
		}
	}
	return step
}

func (a *analysis) branchSteps(result *fanResult) []Step {
	var steps []Step
	for _, member := range a.Nodes[result.parallel].Members {
		outcome := stepper.Success
		if contains(result.failed, member) {
			outcome = stepper.Fail
		}
		steps = append(steps, a.step(member, outcome))
	}
	return steps
}

func (a *analysis) lastToSet(key string, branches []Step) *Step {
	for i, branch := range slices.Backward(branches) {
		if branch.Outcome == string(stepper.Success) && a.writes(a.Graph.Vertex(branch.Node), key) {
			return &branches[i]
		}
	}
	return nil
}

// play runs a trace's steps on the real stepper, for as long as it keeps to them.
func (a *analysis) play(t *Trace) []stepper.Visit {
	run := a.Begin(t.Given)
	var visits []stepper.Visit
	for i, step := range t.Steps {
		pending := append([]Step{step}, step.Branches...)
		visit := run.Advance(func(int) map[string]string {
			values := pending[0].script()
			pending = pending[1:]
			return values
		})
		if visits = append(visits, visit); visit.Move != t.path[i].Move {
			break
		}
	}
	return visits
}

func (s Step) script() map[string]string {
	values := map[string]string{stepper.OutcomeKey: s.Outcome}
	for key, value := range s.Values {
		values[key] = value
	}
	return values
}

// narrate says what the runtime did after a node, unless it took the plain way on.
func (a *analysis) narrate(visit stepper.Visit) string {
	m := visit.Move
	var to, gate string
	if !m.Way.Ends() {
		to = a.Graph.ID(m.To.Node)
	}
	if m.Gate != stepper.None {
		gate = "goal gate " + a.Graph.ID(m.Gate)
	}
	switch m.Way {
	case stepper.ByEdge, stepper.ByElse:
		return a.narrateEdge(visit, to)
	case stepper.ByRetry:
		if m.To.Node == visit.Node {
			return ""
		}
		return "retry_target sends the run to " + to
	case stepper.ByExhaustion:
		return "no retry is left, so the run falls back to " + to
	case stepper.ByFallback:
		if a.Nodes[visit.Node].Retry.FallbackTarget != to {
			return "on_failure sends the run to " + to
		}
		return "the run falls back to " + to
	case stepper.ByGateRetry, stepper.ByGateFallback:
		return gate + " is unmet, so the run goes to " + to
	case stepper.ByRecheck:
		return gate + " must run again"
	case stepper.Succeeded:
		return "the run ends in success"
	}
	return cmp.Or(gate, "it") + map[stepper.Way]string{
		stepper.Failed: " fails the run", stepper.NoRoute: " has no route for this, and the run stops with an error",
		stepper.NoTarget: " leads to a node that does not exist, and the run stops with an error", stepper.OutOfRetries: " has no retry left, and the run fails",
		stepper.OutOfRestarts: " has no restart left, and the run fails", stepper.GateUnmet: " is unmet, and the run fails", stepper.Crashed: " stops the run with an error", stepper.Abandoned: " ends an abandoned run, which fails",
	}[m.Way]
}

func (a *analysis) narrateEdge(visit stepper.Visit, to string) string {
	switch m := visit.Move; {
	case m.Restart:
		return "the run restarts at " + to
	case m.Way == stepper.ByElse:
		return "no guard holds, so else leads to " + to
	case m.Edge != nil && m.Edge.Condition == nil && a.Nodes[visit.Node].Guarded() && a.Nodes[visit.Node].Kind() != ir.Human && a.Nodes[visit.Node].Kind() != ir.Parallel:
		return "no guard holds, so the plain edge leads to " + to
	}
	return ""
}

// endingIn words the last step of a trace whose point is that the step starts.
func (t *Trace) endingIn(then string) *Trace {
	if t != nil {
		last := &t.Steps[len(t.Steps)-1]
		last.Then, last.Last = then, true
	}
	return t
}
