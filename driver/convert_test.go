package driver

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"dipgen/backends"
	"dipgen/diag"
	"dipgen/ir"
	"dipgen/passes"
	"dipgen/passes/load"
	"dipgen/runtimes/stepper"
)

func unitOf(name, runtime, text string) *passes.Unit {
	return Hosting{Runtime: runtime}.OpenBytes(load.FS{FS: fstest.MapFS{}}, name, []byte(text), "")
}

func convertTo(u *passes.Unit, format, target string) (string, diag.List) {
	if !Playable(u) {
		return "", u.Diagnostics
	}
	output, found := Emit(context.Background(), u, backends.Named(format), EmitOptions{Target: target})
	return string(output), found
}

// randomPipeline is DOT for a runtime, with guards, loops, gates, retries, people and fan-outs.
func randomPipeline(random *rand.Rand, runtime string) string {
	of := func(options ...string) string { return options[random.IntN(len(options))] }
	success, failure, command := "success", "fail", "tool_command"
	if runtime == "fabro" {
		success, failure, command = "succeeded", "failed", "script"
	}
	size := 2 + random.IntN(4)
	id := func(i int) string { return fmt.Sprintf("n%d", i) }
	var out strings.Builder
	fmt.Fprintf(&out, "digraph Random {\n%s\nstart [shape=Mdiamond]\nexit [shape=Msquare]\n%s [shape=diamond]\nstart -> n0\n%[2]s -> exit\n", of("", "", "", "max_restarts=0", "max_node_visits=9"), id(size))
	for i := range size {
		from, agent := id(i), `shape=box, prompt="Work.", llm_model="gpt-5.2", llm_provider="openai"`
		if runtime == "tracker" {
			agent += ", auto_status=true"
		}
		tool := "shape=parallelogram, " + command + `="./work"`
		extra := of("", "", "", ", max_retries=1", ", goal_gate=true, retry_target="+id(random.IntN(size)))
		kind := of(agent+extra, agent+extra, tool+extra, tool+extra, "shape=hexagon", "shape=diamond", "shape=component")
		fmt.Fprintf(&out, "%s [%s]\n", from, kind)
		if kind == "shape=component" {
			fmt.Fprintf(&out, "%[1]sb [%[2]s]\n%[1]sa [%[3]s]\n%[1]sj [shape=tripleoctagon]\n%[1]s -> %[1]sb -> %[1]sj\n%[1]s -> %[1]sa -> %[1]sj\n", from, agent, tool)
			from += "j"
		}
		fmt.Fprintf(&out, "%s -> %s [label=On]\n", from, id(i+1))
		if to := random.IntN(size + 1); kind == "shape=hexagon" && to > i+1 {
			fmt.Fprintf(&out, "%s -> %s [label=Skip]\n", from, id(to))
		} else if kind != "shape=hexagon" && random.IntN(3) > 0 {
			fmt.Fprintf(&out, "%s -> %s [condition=%q]\n", from, id(to), of("outcome="+success, "outcome="+failure, "outcome="+failure, "outcome!="+success, "context.last_response=red"))
		}
	}
	return out.String() + "}\n"
}

// workOf plays one run. The luck of each piece of work depends only on its name, and on how often it has run.
func workOf(u *passes.Unit, luck uint64) (work []string, succeeded, hadBudget bool) {
	m, attempts := stepper.New(u.Graph(), u.Runtime), map[string]uint64{}
	script := func(v int) map[string]string {
		node := &m.Nodes[v]
		name, _, _ := strings.Cut(node.ID, "_") // a copy has a number added
		if name == "abort" {
			return map[string]string{stepper.OutcomeKey: "fail"}
		} else if node.Work == "" {
			return nil
		}
		work, attempts[name] = append(work, name[:2]), attempts[name]+1 // branches run in any order
		random := rand.New(rand.NewPCG(luck, attempts[name]<<16+uint64(name[1])<<8+uint64(name[len(name)-1])))
		if node.Work == ir.Human {
			return map[string]string{stepper.PreferredLabel: []string{"On", "Skip"}[random.IntN(min(len(node.Answers.Values), 2))]}
		}
		given := map[string]string{stepper.OutcomeKey: []string{"success", "success", "fail"}[random.IntN(3)], "failure_varies": "true"}
		if node.Work == ir.Agent {
			given[stepper.LastResponse] = []string{"red", "green"}[random.IntN(2)]
		}
		return given
	}
	run, sentBack := m.Begin(nil), map[int]int{}
	for range 60 {
		move := run.Advance(script).Move
		if move.Way == stepper.ByGateRetry {
			sentBack[move.Gate]++
		}
		switch {
		case move.Way == stepper.OutOfRestarts && m.MaxRestarts > 0, move.Way == stepper.OutOfVisits, move.Way == stepper.SameFailure,
			(move.Way == stepper.GateUnmet || move.Way == stepper.ByGateFallback) && sentBack[move.Gate] > 0:
			return work, false, false
		case move.Way.Ends():
			return work, move.Way == stepper.Succeeded, true
		}
	}
	return work, false, false
}

// The proof looks at all runs at once, through a ledger and a context of its own. Single runs use neither.
func TestProvedConversionsRunAlike(t *testing.T) {
	names, proved := []string{"tracker", "fabro", "kilroy", "attractor"}, map[string]int{}
	for seed := range uint64(160) {
		from := names[seed%4]
		text := randomPipeline(rand.New(rand.NewPCG(seed, 16)), from)
		for _, to := range append(names, "dip") {
			format, target := "dot", to
			if to == "dip" {
				format, target = "dip", "tracker"
			}
			source := unitOf("w.dot", from, text)
			output, _ := convertTo(source, format, target)
			if output == "" || from == to {
				continue
			}
			proved[from+" to "+to]++
			back := unitOf("w."+format, "", output)
			if !Playable(back) || back.Runtime.Name != target {
				t.Fatalf("seed %d: the output for %s does not load: %v\n%s", seed, to, back.Diagnostics, output)
			}
			for luck := range uint64(8) {
				want, wantSuccess, wantWhole := workOf(source, luck)
				got, gotSuccess, gotWhole := workOf(back, luck)
				if common := min(len(want), len(got)); !wantWhole || !gotWhole {
					want, got, gotSuccess = want[:common], got[:common], wantSuccess
				}
				if !slices.Equal(want, got) || gotSuccess != wantSuccess {
					t.Fatalf("seed %d, luck %d: %s does %v (%v), and %s does %v (%v)\n%s\n%s", seed, luck, from, want, wantSuccess, to, got, gotSuccess, text, output)
				}
			}
		}
	}
	for _, from := range names {
		for _, to := range append(names, "dip") {
			if pair := from + " to " + to; from != to && proved[pair] < 5 {
				t.Errorf("only %d were proved from %s", proved[pair], pair)
			}
		}
	}
}

const reviewed = `workflow Reviewed
  start: Plan
  exit: Done

  defaults
    model: claude-haiku-4-5
    provider: anthropic
    max_restarts: 3
    max_cost_cents: 100

  agent Plan
    prompt: Plan.
    tool_access: none

  parallel Fan -> Left, Right

  agent Left
    prompt: Look left.
    max_turns: 5

  agent Right
    prompt: Look right.

  fan_in Join <- Left, Right

  tool Test
    command: make test
    timeout: 5m

  agent Review
    prompt: Review.
    auto_status: true
    goal_gate: true
    retry_target: Plan
    max_retries: 1

  human Ask
    mode: choice

  agent Done
    label: Done

  edges
    Plan -> Fan
    Join -> Test
    Test -> Review  when ctx.outcome = success
    Test -> Plan  when ctx.outcome = fail  loop
    Review -> Ask  when ctx.outcome = fail
    Review -> Done  when ctx.last_response contains ship
    Review -> Ask
    Ask -> Done  label: Ship
    Ask -> Test  label: Again  loop
`

func TestProofFindsEachChange(t *testing.T) {
	for _, c := range []struct{ old, edited, want string }{
		{"", "", ""},
		{"label: Done", "label: Finished", ""},
		{"Test -> Plan  when ctx.outcome = fail", "Test -> Plan  when ctx.outcome != success", ""},
		{"haiku-4-5", "sonnet-4-6", `model of "Plan"`},
		{"    tool_access: none\n", "", `tool_access of "Plan"`},
		{"max_turns: 5", "max_turns: 6", `max_turns of "Left"`},
		{"timeout: 5m", "timeout: 6m", `timeout of "Test"`},
		{"make test", "make all", `command of "Test"`},
		{"Look right.", "Look up.", `prompt of "Right"`},
		{"    max_cost_cents: 100\n", "", "max_cost_cents"},
		{"max_restarts: 3", "max_restarts: 30", "max_restarts"},
		{"max_retries: 1", "max_retries: 2", `max_retries of "Review"`},
		{"    auto_status: true\n", "", `auto_status of "Review"`},
		{"    goal_gate: true\n", "", `after "Ask"`},
		{"retry_target: Plan", "retry_target: Test", `after "Review" ends with retry`},
		{"Fan -> Left, Right", "Fan -> Right, Left", `after "Plan"`},
		{"<- Left, Right\n", "<- Left, Right\n    params:\n      fan_in_policy: all\n", `after "Right"`},
		{"contains ship", "contains shipped", `after "Review"`},
		{"label: Ship", "label: Merge", `the answer "Ship"`},
	} {
		report, found := Parity(unitOf("old.dip", "", reviewed), unitOf("new.dip", "", strings.Replace(reviewed, c.old, c.edited, 1)))
		if told := fmt.Sprint(report.Differences); found.HasErrors() || !strings.Contains(told, c.want) || c.want == "" && len(report.Differences) > 0 {
			t.Errorf("%q as %q: want %q, got %s %v", c.old, c.edited, c.want, told, found)
		}
	}
}

func TestConversionsAtTheEdge(t *testing.T) {
	const (
		ends   = "start [shape=Mdiamond]; exit [shape=Msquare]; "
		a      = `a [shape=box, prompt="A.", llm_model="gpt-5.2", llm_provider=openai]; `
		b      = `b [shape=box, prompt="B.", llm_model="gpt-5.2", llm_provider=openai]; `
		fanOut = "f [shape=component]; j [shape=tripleoctagon]; f -> b -> j; f -> a -> j; "
	)
	for _, c := range []struct{ name, from, body, format, target, says, writes string }{
		{"a response is cut short", "tracker", a + b + `start -> a -> exit; a -> b [condition="last_response contains red"]; b -> exit`,
			"dot", "fabro", "GEN270", ""},
		{"only the source's agents set a key", "", a + `b [prompt="Use $context.plan."]; start -> a -> b -> exit`,
			"dip", "", "does not set", ""},
		{"both set a key", "", a + `b [prompt="Use $context.last_response."]; start -> a -> b -> exit`,
			"dip", "", "", "${ctx.last_response}"},
		{"the last branch's keys win", "tracker", a + b + fanOut + `f [parallel_targets="b,a", parallel_join=j]; start -> f -> j -> exit; j -> j [condition="outcome=fail"]`,
			"dip", "", "", "-> b, a"},
		{"a join without a fan-out", "tracker", a + b + fanOut + `f [parallel_targets="a,b", parallel_join=j]; j [fan_in_policy=all]; start -> j -> exit; start -> f [condition="outcome=fail"]`,
			"dot", "kilroy", "", "start -> abort;"},
		{"no restarts", "tracker", a + b + `max_restarts=0; start -> a -> b -> exit; start -> b [condition="outcome=fail"]; b -> a [condition="outcome=fail"]`,
			"dot", "kilroy", "", "start -> a;"},
		{"a budget without a loop", "tracker", a + `max_restarts=7; start -> a; a -> exit [condition="outcome=success"]; a -> exit; a -> a [condition="outcome=never"]`,
			"dip", "", "", "max_restarts: 7"},
		{"a file that must be written", "kilroy", a + `a [outputs="plan.md"]; start -> a; a -> exit [condition="outcome=success"]`, "dip", "", "kilroy's outputs", ""},
		{"a loop that a file ends", "kilroy", a + `a [loop_until_file=done, loop_max=2]; start -> a; a -> exit [condition="outcome=success"]`, "dot", "fabro", "GEN270", ""},
		{"a key of the runtime's own", "kilroy", a + b + `start -> a -> b; a -> exit [condition="context.base_sha=abc"]; b -> exit [condition="outcome=success"]`, "dot", "fabro", "GEN270", ""},
		{"no model", "fabro", `a [prompt="A."]; start -> a -> exit`, "dot", "kilroy", "GEN278", `llm_provider="anthropic"`},
		{"a provider and no model", "fabro", `a [prompt="A.", provider=openai]; start -> a -> exit`, "dot", "kilroy", "GEN278", ""},
		{"a branch that spins", "kilroy", a + `d [shape=diamond]; e [shape=diamond]; z [shape=diamond]; start -> a -> d -> z -> exit; a -> e -> z; e -> e [condition="outcome=success"]`,
			"dip", "", "GEN270", ""},
	} {
		output, found := convertTo(unitOf("w.dot", c.from, "digraph W { "+ends+c.body+" }"), c.format, c.target)
		if !strings.Contains(fmt.Sprint(found), c.says) || !strings.Contains(output, c.writes) || c.writes == "" && output != "" {
			t.Errorf("%s: want %q and %q, got %v\n%s", c.name, c.says, c.writes, found, output)
		}
	}
}

// Gates that can fail in any combination would use up a search that kept them all.
func TestManyGoalGatesAreProved(t *testing.T) {
	const gates = 40
	nodes, edges := "", ""
	for i := range gates {
		nodes += fmt.Sprintf("  agent G%d\n    prompt: Work.\n    goal_gate: true\n    retry_target: G%d\n", i, i/2)
		edges += fmt.Sprintf("    G%d -> G%d  when ctx.outcome = fail\n    G%[1]d -> G%[2]d\n", i, i+1)
	}
	text := fmt.Sprintf("workflow Gates\n  start: G0\n  exit: G%d\n%s  agent G%[1]d\n    label: Done\n  edges\n%[3]s", gates, nodes, edges)
	if output, found := convertTo(unitOf("w.dip", "", text), "dot", ""); output == "" {
		t.Error(found)
	}
	report, _ := Parity(unitOf("old.dip", "", text), unitOf("new.dip", "", strings.Replace(text, "retry_target: G1\n", "retry_target: G0\n", 1)))
	if len(report.Differences) == 0 {
		t.Error("another retry_target was proved to make no difference")
	}
}

func TestDotForTrackerHasNoInputs(t *testing.T) {
	text := strings.NewReplacer("  defaults\n", "  inputs\n    pace: text\n\n  defaults\n", "ctx.last_response contains ship", "inputs.pace = fast").Replace(reviewed)
	if output, found := convertTo(unitOf("w.dip", "", text), "dot", ""); output != "" || !strings.Contains(fmt.Sprint(found), "inputs.pace not set alike") {
		t.Errorf("got %v\n%s", found, output)
	}
}
