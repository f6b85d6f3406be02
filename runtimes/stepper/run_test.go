package stepper_test

import (
	"fmt"
	"strings"
	"testing"

	"dipgen/ir"
	"dipgen/passes/load"
	"dipgen/runtimes/dippin"
	"dipgen/runtimes/internal/brief"
	"dipgen/runtimes/stepper"
	"dipgen/runtimes/tracker"
)

func machineOf(t *testing.T, runtime *stepper.Runtime, nodes, edges string) *stepper.Machine {
	t.Helper()
	source := load.Parse("w.dip", []byte(brief.Dip(nodes, edges)), nil)
	if source.Diagnostics.HasErrors() {
		t.Fatal(source.Diagnostics)
	}
	return stepper.New(ir.NewGraph(source.Workflow), runtime)
}

func play(t *testing.T, m *stepper.Machine, scenario string) *stepper.Played {
	t.Helper()
	played, err := m.Play(brief.Scenario(scenario), nil)
	if err != nil {
		t.Fatal(err)
	}
	return played
}

func TestWhyAnEdgeWasTaken(t *testing.T) {
	const edges = "A -> B when ctx.k = 1 | A -> C when ctx.k = 2 | A -> D when ctx.k contains 3 | A -> Z"
	for k, want := range map[string]string{"1": "guard []", "2": "guard [B]", "33": "guard [B C]", "4": "plain [B C D]"} {
		visit := play(t, machineOf(t, tracker.Current, "", edges), "A.k="+k).Visits[0]
		var missed []string
		for _, route := range visit.Missed {
			missed = append(missed, route.Edge.To)
		}
		if got := fmt.Sprint(visit.Move.Why, " ", missed); got != want || visit.Value("k") != k {
			t.Errorf("with k=%s: got %s, want %s", k, got, want)
		}
	}
}

// asked is a context that notes the values which it is asked to tell apart.
type asked map[string][]string

func (a asked) Read(key string, test *stepper.Test) string {
	if test != nil {
		a[key] = append(a[key], test.Values...)
	}
	return map[string]string{"k": "is v!"}[key]
}

// Otherwise a verifier, which tries only the values that it is asked about, takes the guard for false.
func TestAPlaceholderIsTriedWithTheValuesThatDecide(t *testing.T) {
	m, context := machineOf(t, tracker.Current, "", `A -> Z when ctx.k = "is ${ctx.other}!"`), asked{}
	m.Step(stepper.Position{Node: m.Start}, stepper.Success, context, m.NewCounters())
	if got := fmt.Sprintf("%q %s", context["other"], m.Nodes[m.Start].Keys); got != `["" "v"] [k other]` {
		t.Error(got)
	}
}

func TestExplain(t *testing.T) {
	for _, c := range []struct{ nodes, edges, scenario, want string }{
		{"", "A -> Z", "", "A has ended, so the run goes to Z; the run succeeds at Z"},
		{"", "A -> A on fail loop | A -> Z", "A.outcome=fail|success; Z.outcome=fail",
			"`ctx.outcome = fail` holds at A, so the run restarts at A; no guard of A holds, so the run goes to Z; the exit Z fails"},
		{"human A > mode: choice", "A -> B label: go | B -> Z", "B.outcome=fail", `the answer at A is "go", so the run goes to B; B fails, and no route takes the failure`},
		{"agent A > max_retries: 1 > fallback_target: B | agent B > label: x", "A -> Z", "A.outcome=retry",
			"A is tried again; A has no retry left, so the run falls back to B; agent B has no prompt, so tracker stops the run there"},
		{"agent B > retry_target: A", "A -> B | B -> Z", "B.outcome=retry|crash",
			"A has ended, so the run goes to B; B is retried from A; A has ended, so the run goes to B; B stops the run with an error: the scenario makes it crash"},
		{"agent A > goal_gate: true", "A -> Z on fail", "A.outcome=fail", "`ctx.outcome = fail` holds at A, so the run goes to Z; the goal gate A is unmet, so the run fails"},
	} {
		m := machineOf(t, tracker.Current, c.nodes, c.edges)
		var told []string
		for _, visit := range play(t, m, c.scenario).Visits {
			told = append(told, m.Explain(&visit))
		}
		if got := strings.Join(told, "; "); got != c.want {
			t.Errorf("got  %s\nwant %s", got, c.want)
		}
	}
}

func TestEveryWayHasWords(t *testing.T) {
	m := machineOf(t, tracker.Current, "", "A -> Z")
	for way := stepper.ByElse; way <= stepper.DeadEnd; way++ {
		if told := m.Explain(&stepper.Visit{Move: stepper.GoTo(way, m.Exit)}); way.String() == "" || strings.Contains(told, "%!") {
			t.Errorf("way %d is %q: %s", way, way, told)
		}
	}
}

func TestEveryTrueGuard(t *testing.T) {
	m := machineOf(t, tracker.Current, "", `A -> B when ctx.k contains a | A -> C when ctx.k in "b, b" | A -> D when graph.goal = tea | A -> Z`)
	step := &stepper.Step{Machine: m, Node: &m.Nodes[m.Start], Context: constant("a")}
	if held := step.AllTrue(step); len(held) != 2 || held[1].Edge.To != "D" || len(step.Missed) != 1 || step.Missed[0].Edge.To != "C" {
		t.Errorf("%v hold and %v do not", held, step.Missed)
	}
	if keys := fmt.Sprint(step.Node.Keys); keys != "[graph.goal k]" {
		t.Errorf("its guards read %s", keys)
	}
}

type constant string

func (c constant) Read(string, *stepper.Test) string { return string(c) }

func TestTests(t *testing.T) {
	among, within := stepper.NewTest(ir.Comparison{Op: "in", Value: "a, b, a"}), stepper.NewTest(ir.Comparison{Op: "contains", Value: "a"})
	if got := fmt.Sprint(among.Values, among.Holds("ab"), within.Values, within.Holds("ab"), stepper.OneOf("b", "a", "b").Values); got != "[a b] false [] true [b a]" {
		t.Error(got)
	}
}

func TestWhatAMachineKnows(t *testing.T) {
	m := machineOf(t, dippin.Runtime, "", "A -> B | B -> A loop | B -> Z")
	if !m.Loops.BackEdge(m.Graph.Vertex("B"), m.Start) || m.ParentSees(m.Start, stepper.DeadEnd) != stepper.Fail {
		t.Error("a runtime that says nothing of loops and parents gets no defaults")
	}
	m = machineOf(t, tracker.Current, "vars > v: 1 | agent B > goal_gate: true > fallback_target: Gone", "A -> B | B -> Z")
	_, nothingIsFixed := m.Fixed("")
	_, varIsFixed := m.Fixed("graph.v")
	if got := fmt.Sprintln(m.Gates, m.Flow()[0], m.Nodes[0].Jumps[0].Field, nothingIsFixed, varIsFixed); got != "[0] [2 0] fallback_target true true\n" {
		t.Error(got)
	}
}

func TestAScenarioMayUseTheRuntimesOwnWords(t *testing.T) {
	worded := *tracker.Current
	worded.Words = map[stepper.Outcome]string{stepper.Fail: "failed"}
	for _, word := range []string{"fail", "failed"} {
		if got := brief.Told(play(t, machineOf(t, &worded, "", "A -> B when ctx.outcome = failed | A -> Z | B -> Z"), "A.outcome="+word)); got != "ABZ success" {
			t.Errorf("%s: %s", word, got)
		}
	}
}

func TestSteering(t *testing.T) {
	const fan = "parallel A -> C, D | fan_in Z <- C, D"
	for branch, want := range map[string]string{"D": "A(D)Z success", "Z": "A(CD)Z success"} {
		m := machineOf(t, tracker.Current, fan, "C -> Z")
		m.Steering.Branches = []string{branch}
		if got := brief.Told(play(t, m, "")); got != want {
			t.Errorf("with the branch %s: %s", branch, got)
		}
	}
}

func TestAPersonAnswers(t *testing.T) {
	const edges = "A -> A label: again loop | A -> B label: go | A -> C label: stop | B -> Z | C -> Z"
	for _, c := range []struct{ human, typed, want string }{
		{"mode: choice", "1 AGAIN 3", "AAACZ success"},
		{"default: stop", "", "ACZ success"},
		{"default: stop", "0 4 go", "AAABZ success"},
		{"mode: freeform", "2 Stop", "AACZ success"},
		{"mode: freeform > default: go", "", "ABZ success"},
		{"mode: yes_no", "2", "A failed"},
		{"mode: yes_no", "1 2", "AA failed"},
		{"default: stop", "-", "ACZ success"},
		{"mode: freeform > default: stop", "- go", "AABZ success"},
		{"mode: choice", "1 1 1 2", "AAAABZ success"},
	} {
		m, typed := machineOf(t, tracker.Current, "human A > "+c.human, edges), strings.Fields(c.typed)
		m.Steering.Ask = func(*ir.Node, []string) (string, bool) {
			if len(typed) == 0 {
				return "", false
			}
			answer := typed[0]
			typed = typed[1:]
			return strings.Trim(answer, "-"), true // which stands for an empty line
		}
		if got := brief.Told(play(t, m, "")); got != c.want {
			t.Errorf("%s, answered %q: %s", c.human, c.typed, got)
		}
	}
}

func TestTheFirstOptionByNumber(t *testing.T) {
	m := machineOf(t, tracker.Current, "human A > mode: choice", "A -> Z | A -> B")
	m.Steering.Ask = func(*ir.Node, []string) (string, bool) { return "1", true }
	if got := brief.Told(play(t, m, "")); got != "AZ success" {
		t.Error(got)
	}
}

func TestOptionNamed(t *testing.T) {
	for answer, want := range map[string]int{"GO": 0, "stop": 1, "1": 0, "2": 1, "0": -1, "-1": -1, "3": -1, "odd": -1} {
		if got := stepper.OptionNamed(answer, []string{"go", "stop"}); got != want {
			t.Errorf("%s is option %d", answer, got)
		}
	}
}

// A run that repeats itself is endless, unless a person may yet answer otherwise.
func TestEndlessRuns(t *testing.T) {
	const nodes, edges = "human A > mode: choice | agent B > retry_policy: none > fallback_target: A", "A -> B label: go | A -> Z label: stop | B -> Z"
	m, asked := machineOf(t, tracker.V064, nodes, edges), 0
	if got := brief.Told(play(t, m, "B.outcome=retry")); got != "ABAB endless" {
		t.Error(got)
	}
	m.Steering.Ask = func(*ir.Node, []string) (string, bool) {
		asked++
		return map[bool]string{true: "stop"}[asked == 4], true
	}
	if got := brief.Told(play(t, m, "B.outcome=retry")); got != "ABABABAZ success" {
		t.Error(got)
	}
	// Each turn completes A and clears it, and so leaves the counters as they were.
	ask := m.Steering.Ask
	m = machineOf(t, tracker.V064, "agent B > retry_policy: none > fallback_target: A", "A -> B | B -> A on fail loop | B -> Z")
	m.Steering.Ask = ask // and no human to use it
	if got := brief.Told(play(t, m, "B.outcome=retry")); got != "ABAB endless" {
		t.Error(got)
	}
}

func TestTheKeysOfAScenario(t *testing.T) {
	m := machineOf(t, tracker.Current, "subgraph S > ref: s.dip", "A -> S when ctx.k = v | S -> Z")
	if got := brief.Told(play(t, m, "A.x.y=1; A/x=1; S/x=1; S=1; Gone/x=1; A.k=v")); got != "ASZ success" {
		t.Error(got)
	}
	if v, key := m.SplitNode("A.x.y"); v != m.Start || key != "x.y" {
		t.Error(v, key)
	}
	missing := func(*stepper.Machine, int) (*stepper.Machine, error) { return nil, fmt.Errorf("it is missing") }
	if _, err := m.Play(brief.Scenario("A/x=1; S=1"), missing); err != nil {
		t.Error(err)
	}
	if _, err := m.Play(brief.Scenario("S/A.k=v"), missing); err == nil || err.Error() != "in the child of S: it is missing" {
		t.Error(err)
	}
	run := m.Begin(map[string]string{"k": "v"})
	for range 3 {
		run.Advance(func(int) map[string]string { return nil })
	}
	if run.At().Node != stepper.None {
		t.Error("a run that is stepped by hand does not pass over a child")
	}
}

func TestStatuses(t *testing.T) {
	if status := play(t, machineOf(t, dippin.Runtime, "", "A -> B"), "").Status; status != stepper.StatusDeadEnd {
		t.Error(status)
	}
}

func TestAJumpNamesItsField(t *testing.T) {
	jump := play(t, machineOf(t, tracker.Current, "defaults > on_failure: Z", "A -> Z"), "A.outcome=fail").Visits[0].Move.Jump
	if jump == nil || jump.Field != "on_failure" || jump.Target != "Z" {
		t.Errorf("%+v", jump)
	}
}

func TestLimits(t *testing.T) {
	for want, m := range map[string]*stepper.Machine{
		"exceeded 500 steps":    machineOf(t, dippin.Runtime, "", "A -> A loop"),
		"exceeded 100000 steps": machineOf(t, tracker.V064, "defaults > max_restarts: 1000000", "A -> A loop"),
	} {
		if testing.Short() && m.Runtime.StepLimit == 0 {
			continue
		}
		if _, err := m.Play(nil, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	m := machineOf(t, dippin.Runtime, "", "A -> A loop | A -> Z when ctx.k = last")
	if played := play(t, m, "A.k="+strings.Repeat("more|", 498)+"last"); len(played.Visits) != 500 {
		t.Errorf("a run of 500 steps has %d", len(played.Visits))
	}
	if _, err := m.Play(stepper.Scenario{"A.k": nil}, nil); err == nil {
		t.Error("an empty list is taken")
	}
}

// chains is a runtime whose branches are chains with a context of their own. It
// makes a list of moves, and notes what each node sees.
type chains struct {
	moves []stepper.Move
	seen  []string
}

func (c *chains) Outcomes(stepper.Position) []stepper.Outcome { return nil }
func (c *chains) Wipes(stepper.Entry, stepper.Fact) bool      { return false }
func (c *chains) Step(*stepper.Step) stepper.Move             { return c.moves[len(c.seen)-1] }

func (c *chains) Execute(x *stepper.Execution) stepper.Outcome {
	c.seen = append(c.seen, x.Get("k"))
	x.Set("k", x.Get("k")+fmt.Sprint(len(c.seen)))
	return stepper.Success
}

func TestBranchesForgetWhatTheySet(t *testing.T) {
	to := func(way stepper.Way, depth int) stepper.Move {
		move := stepper.GoTo(way, 0)
		move.To.Branch.Depth = depth
		return move
	}
	afresh := to(stepper.ByEdge, 0)
	afresh.ClearsContext = true
	rules := &chains{moves: []stepper.Move{
		to(stepper.ByFork, 1), to(stepper.ByEdge, 1), to(stepper.ByFork, 2), to(stepper.ByNextBranch, 2), to(stepper.ByJoin, 1),
		to(stepper.ByFork, 2), to(stepper.ByNextBranch, 1), to(stepper.ByJoin, 0),
		to(stepper.ByFork, 1), to(stepper.ByJoin, 0), afresh, stepper.End(stepper.Succeeded),
	}}
	run := machineOf(t, &stepper.Runtime{Prepare: func(*stepper.Machine) stepper.Rules { return rules }}, "", "A -> Z").Begin(map[string]string{"k": "0"})
	for run.At().Node != stepper.None {
		run.Advance(func(int) map[string]string { return nil })
	}
	if got, want := strings.Join(rules.seen, " "), "0 01 012 0123 0123 0123 01236 01 01 019 019 0"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

// members is chains with a first node that runs the second as its member.
type members struct{ chains }

func (m *members) Execute(x *stepper.Execution) stepper.Outcome {
	x.Set("own", x.Node.ID)
	x.RunMembers()
	x.Set("last", "set")
	m.seen = append(m.seen, x.Get("own")+x.Get("k"))
	return stepper.Success
}

func TestAMemberSeesItsOwnKeysAndNoOneElseDoes(t *testing.T) {
	rules := &members{chains{moves: []stepper.Move{1: stepper.End(stepper.Succeeded)}}}
	m := machineOf(t, &stepper.Runtime{Prepare: func(m *stepper.Machine) stepper.Rules {
		m.Nodes[m.Start].Members = []int{m.Exit}
		m.SetRoutes(m.Start, []stepper.Route{{Answer: "any node may have answers"}})
		return rules
	}}, "", "A -> Z")
	m.Begin(map[string]string{"k": "0"}).Advance(func(int) map[string]string { return nil })
	if got := strings.Join(rules.seen, " "); got != "Z0 A0" {
		t.Error(got)
	}
}
