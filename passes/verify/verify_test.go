package verify

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"dipgen/internal/testing/shapes"
	"dipgen/ir"
	"dipgen/ir/irtest"
	"dipgen/passes/load"
	"dipgen/passes/resolve"
	"dipgen/passes/validate"
	"dipgen/passes/verify/bound"
	"dipgen/runtimes"
	"dipgen/runtimes/tracker"
)

func verifyText(t testing.TB, text string, rules ...Requirement) *Report {
	t.Helper()
	return Workflow(t.Context(), open(t, tracker.Current, text, ""), Options{Require: rules})
}

func TestWorkDoesNotGrowWithBudgets(t *testing.T) {
	work := func(budget int) int {
		text := strings.Replace(string(shapes.Generate("loops", 40)), "max_restarts: 3", fmt.Sprintf("max_restarts: %d\n    max_retries: %[1]d", budget), 1)
		return verifyText(t, text, Requirement{Node: "Done", After: "W2"}, Requirement{Node: "W2", After: "C2"}).Model.Budget.Spent
	}
	if few, many := work(2), work(1000); few != many {
		t.Errorf("%d states with budgets of 2, and %d with 1000", few, many)
	}
}

func TestWorkGrowsInStepWithTheWorkflow(t *testing.T) {
	for _, shape := range []string{"chain", "diamonds", "loops", "nested", "dataflow"} {
		work := func(nodes int) int {
			text := strings.ReplaceAll(string(shapes.Generate(shape, nodes)), "auto_status: true", "goal_gate: true")
			return verifyText(t, text).Model.Budget.Spent
		}
		if small, large := work(300), work(1200); large > 6*small {
			t.Errorf("%s: %d states for 300 nodes, and %d for 1200", shape, small, large)
		}
	}
}

func TestABoundThatOverflowsStillEnds(t *testing.T) {
	report := verifyText(t, string(shapes.Generate("nested", 200)))
	if b := report.Bound; !b.Ends || b.Cost != nil || !strings.Contains(b.Reason, "overflows") || b.Nodes[2].Visits != 16 {
		t.Errorf("got %q, and %v for the second loop", b.Reason, b.Nodes[2])
	}
}

func TestARunEndsOnlyIfItsChildDoes(t *testing.T) {
	parent := sketch("subgraph Build ¦ ref: child.dip\nBuild -> Done")
	for fallback, ends := range map[string]bool{"Work": false, "Done": true} {
		child := sketch("agent Work ¦ fallback_target: " + fallback + "\nWork -> Done")
		if got := Workflow(t.Context(), open(t, tracker.V064, parent, child), Options{}).Bound.Ends; got != ends {
			t.Errorf("with the fallback %s, Ends is %v", fallback, got)
		}
	}
}

func TestAChildReadsItsParentsKeys(t *testing.T) {
	parent := sketch("agent Judge\nsubgraph Build ¦ ref: child.dip\nJudge -> Build\nBuild -> Done")
	child := sketch("conditional Check ¦ label: Check\nCheck -> Done  when ctx.last_response = go")
	report := Workflow(t.Context(), open(t, tracker.Current, parent, child), Options{})
	if report.NeverSucceeds {
		t.Errorf("no run is said to succeed: %v", report.Findings)
	}
}

func TestAChildsNodeReplacesTheKeysOfItsNamesake(t *testing.T) {
	parent := sketch(`
		conditional Judge ¦ label: Judge
		subgraph Build ¦ ref: child.dip
		agent Mend
		Judge -> Build
		Build -> Mend  when ctx.node.Judge.outcome = fail
		Build -> Done
		Mend -> Done`)
	child := sketch("agent Judge\nJudge -> Done  when ctx.outcome = fail\nJudge -> Done")
	for _, node := range Workflow(t.Context(), open(t, tracker.Current, parent, child), Options{}).Bound.Nodes {
		if node.Runs == 0 {
			t.Errorf("%s is said never to run", node.ID)
		}
	}
}

func TestATracesRouteIsInItsOutput(t *testing.T) {
	text := sketch(`
		tool Pick ¦ command: ./pick
		conditional Check ¦ label: Check
		agent Ship
		Pick -> Check  when ctx.tool_stdout endswith ready
		Pick -> Done
		Check -> Ship  when ctx.tool_route = ship
		Check -> Done
		Ship -> Done`)
	report := verifyText(t, text, Requirement{Node: "Ship", After: "Done"})
	got, _ := report.Trace(report.Findings.Errors()[0]).Steps[0].Value("tool_stdout")
	if !strings.HasPrefix(got, "_TRACKER_ROUTE=ship\n") || !strings.HasSuffix(got, "ready") {
		t.Errorf("Pick prints %q", got)
	}
}

const nestedLoops = `
	defaults ¦ max_restarts: 9 ¦ max_retries: 1
	agent Plan
	agent Build
	tool Test ¦ command: make check >&2
	agent Judge ¦ auto_status: true ¦ prompt: End with STATUS:success or STATUS:fail.
	Plan -> Build
	Build -> Test
	Test -> Build  when ctx.outcome = fail  loop
	Test -> Judge
	Judge -> Plan  on fail  loop
	Judge -> Done`

func TestABoundGivesItsProduct(t *testing.T) {
	var got []string
	build := verifyText(t, sketch(nestedLoops)).Bound.Nodes[1]
	for _, factor := range build.Product {
		got = append(got, fmt.Sprint(factor.Times, " ", factor.Name))
	}
	if want := []string{"10 Judge -> Plan", "10 Test -> Build", "2 its retries"}; !slices.Equal(got, want) || build.Runs != 200 {
		t.Errorf("%d runs, by %q", build.Runs, got)
	}
}

func TestADeclaredLimit(t *testing.T) {
	report := verifyText(t, sketch("# dipgen:limit Test 4 it counts\n"+strings.TrimSpace(nestedLoops)))
	var visits []bound.Count
	for _, node := range report.Bound.Nodes {
		visits = append(visits, node.Visits)
	}
	if !slices.Equal(visits, []bound.Count{5, 5, 4, 5, 1}) || fmt.Sprint(report.Assumed) != "[Test has at most 4 visits (it counts)]" {
		t.Errorf("visits %v, assuming %v", visits, report.Assumed)
	}
	for _, comment := range []string{"Tset 4", "Test", "Test 0", "Test many"} {
		report := verifyText(t, sketch("# dipgen:limit "+comment+"\n"+strings.TrimSpace(nestedLoops)))
		if len(report.Assumed) > 0 || len(report.Findings) != 1 || report.Findings[0].Code != badLimit.Code {
			t.Errorf("%s: %v", comment, report.Findings)
		}
	}
}

func TestCostUsesTheRuntimesDefaults(t *testing.T) {
	cost := func(fields string) float64 {
		return *verifyText(t, sketch("agent Draft"+fields+"\nDraft -> Done")).Bound.Cost
	}
	if unset, set := cost(""), cost(" ¦ model: claude-sonnet-4-6 ¦ max_turns: 80"); unset != set || unset == 0 {
		t.Errorf("$%v with nothing set, and $%v with tracker's defaults", unset, set)
	}
}

func TestACancelledSearchProvesNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	report := Workflow(ctx, open(t, tracker.Current, string(shapes.Generate("chain", 4000)), ""), Options{Require: []Requirement{{Node: "Done", After: "Begin"}}})
	if report.Complete || len(report.Claims()) > 0 || report.Proved != nil || report.Bound.Nodes != nil || report.Model.Budget.Spent > 5000 {
		t.Errorf("got %v after %d states", report.Findings, report.Model.Budget.Spent)
	}
}

func TestARuleThatIsNotDecidedFails(t *testing.T) {
	report := verifyText(t, cutShort.Example)
	if len(report.Proved) > 0 || len(report.Findings) != 1 || report.Findings[0].Code != cutShort.Code {
		t.Errorf("got %v", report.Findings)
	}
}

func TestWhatIsClaimed(t *testing.T) {
	for text, want := range map[string]string{
		"agent Work ¦ goal_gate: true\nWork -> Done":                 "every run ends, every success has a route, no failure gets past a goal gate",
		"agent Work ¦ prompt: ${ctx.plan}\nWork -> Done":             "every run ends, every success has a route",
		"agent Work\nWork -> Done  on fail":                          "every run ends",
		"tool Work ¦ command: eval x\nWork -> Done":                  "every run ends, no run succeeds",
		"agent A ¦ writes: k\nagent B ¦ reads: k\nA -> B\nB -> Done": "every run ends, no key is used while it is unset, every success has a route",
	} {
		if got := strings.Join(verifyText(t, sketch(text)).Claims(), ", "); got != want {
			t.Errorf("%s: %s", text, got)
		}
	}
}

// Each key is tested twice, far apart, so that keeping them all would take 2⁴⁰ states.
func TestManyLiveKeysStillGiveRealRuns(t *testing.T) {
	const keys = 40
	var text strings.Builder
	for i := range 3 * keys {
		if i < keys {
			fmt.Fprintf(&text, "agent N%d ¦ writes: k%[1]d\n", i)
		} else {
			fmt.Fprintf(&text, "agent N%d\nN%[1]d -> N%d  when ctx.k%d = skip\n", i, min(i+2, 3*keys), i%keys)
		}
		fmt.Fprintf(&text, "N%d -> N%d\n", i, i+1)
	}
	fmt.Fprintf(&text, "agent N%d\nN%[1]d -> Done", 3*keys)
	report := verifyText(t, sketch(text.String()), Requirement{Node: "Done", After: "N100"}, Requirement{Node: "Done", After: "N7"})
	if !report.Complete || report.Model.KeepsValues() || len(report.Proved) != 1 || len(report.Findings) != 1 || report.Trace(report.Findings[0]) == nil {
		t.Errorf("proved %v, and found %v", report.Proved, report.Findings)
	}
}

// These workflows have every field filled with odd text, and no source to point at.
func TestSurvivesAnyValidWorkflowOnAnyRuntime(t *testing.T) {
	valid := 0
	for seed := range 5 * *seeds {
		graph := ir.NewGraph(irtest.Workflow(seed, irtest.Options{}))
		if validate.Check(graph).HasErrors() {
			continue
		}
		valid++
		for _, runtime := range runtimes.Table {
			if !runtime.Loads("dip") {
				continue
			}
			report := Workflow(t.Context(), Input{Workflow: &resolve.Workflow{Source: &load.Source{}, Graph: graph}, Runtime: runtime}, Options{})
			if _, err := report.Cover(); err != nil && !runtime.Simulator || !report.Complete {
				t.Errorf("seed %d, runtime %s: %v", seed, runtime, err)
			}
		}
	}
	if valid == 0 {
		t.Error("no workflow was valid")
	}
}
