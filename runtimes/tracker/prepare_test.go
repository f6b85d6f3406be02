package tracker_test

import (
	"fmt"
	"slices"
	"testing"

	"dipgen/ir"
	"dipgen/runtimes/internal/brief"
	"dipgen/runtimes/stepper"
	"dipgen/runtimes/tracker"
)

// A verifier knows a node by its description alone.
func TestDescriptions(t *testing.T) {
	const two = "A -> B | B -> C label: go choice: on | B -> Z | C -> Z"
	for _, c := range []struct{ nodes, edges, want string }{
		{"agent B > writes: k", two, "agent [success fail retry] sets [last_response k] clears [human_response]"},
		{"agent B > writes: k, outcome", two, "agent [fail retry] sets [last_response] clears [human_response]"},
		{"agent B > label: x", two, "agent [crash] sets [] clears []"},
		{"tool B > command: x", two, "tool [success fail] sets [tool_stdout tool_stderr tool_route] clears []"},
		{"tool B > command: x > marker_grep: a", two, "tool [success fail] sets [tool_stdout tool_stderr tool_route tool_marker] clears []"},
		{"conditional B > writes: k", two, " [success] sets [] clears []"},
		{"subgraph B > ref: x.dip", two, "subgraph [success fail] sets [] clears []"},
		{"human B > mode: choice", two, "human [success] sets [preferred_label] clears [] map[fail:[] success:[on Z]]"},
		{"human B > timeout: 1m", two, "human [success fail] sets [preferred_label human_response] clears [] map[fail:[] success:[on Z]]"},
		{"human B > timeout: 1m > default: go", two, "human [success] sets [preferred_label human_response] clears [] map[fail:[] success:[on Z]]"},
		{"human B > timeout: 1m > default: odd", two, "human [success] sets [preferred_label human_response] clears [] map[fail:[] success:[on Z odd]]"},
		{"human B > mode: yes_no > timeout: 1m", two, "human [success fail] sets [preferred_label human_response] clears [] map[fail:[No ] success:[Yes]]"},
		{"human B > mode: freeform", two, "human [success] sets [preferred_label human_response] clears [] map[fail:[] success:[on ]]"},
		{"human B > mode: interview > writes: k", two, "human [success fail] sets [preferred_label human_response k interview_answers] clears [] map[fail:[] success:[ on]]"},
		{"parallel B -> C | fan_in Z <- C", "A -> B", " [] sets [] clears [human_response]"},
	} {
		m := stepper.New(graphOf(t, brief.Dip(c.nodes, c.edges)), tracker.Current)
		node := m.Nodes[m.Graph.Vertex("B")]
		got := fmt.Sprint(string(node.Work), " ", node.Outcomes, " sets ", node.Sets, " clears ", node.Clears)
		if node.Labels != nil {
			got += fmt.Sprint(" ", node.Labels)
		}
		if got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.nodes, got, c.want)
		}
	}
}

func TestDefaults(t *testing.T) {
	m := stepper.New(graphOf(t, brief.Dip("agent A | agent B > model: big > max_turns: 3 | tool C > command: x | human D > timeout: 1m", "A -> B | B -> C | C -> D | D -> Z")), tracker.V064)
	var got []string
	for _, node := range m.Nodes[:4] {
		got = append(got, fmt.Sprint(node.Provider, "/", node.Model, " ", node.MaxTurns, " ", node.Timeout, " ", node.OutputLimit))
	}
	if want := []string{"anthropic/claude-sonnet-4-6 80 0s 0", "/big 3 0s 0", "/ 0 30s 65536", "/ 0 1m0s 0"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestOnlyTheEndOfTheOutputIsKept(t *testing.T) {
	graph := graphOf(t, brief.Dip("tool A > command: x > output_limit: 4 > marker_grep: ok", "A -> Z"))
	for stdout, want := range map[string]string{"ok\n1": "AZ success", "ok\n12": "A failed"} {
		if played, _ := stepper.New(graph, tracker.V064).Play(stepper.Scenario{"A.tool_stdout": {stdout}}, nil); brief.Told(played) != want {
			t.Errorf("%q: %s", stdout, brief.Told(played))
		}
	}
}

// Flow must hold every move, or a verifier forgets values that a guard still reads.
func TestJumps(t *testing.T) {
	nodes := "defaults > on_failure: F > restart_target: D | agent A > retry_target: C | agent C > retry_target: Gone | agent B > goal_gate: true > retry_target: A > fallback_target: C"
	m := stepper.New(graphOf(t, brief.Dip(nodes, "A -> B on success | B -> Z | C -> Z | D -> Z | F -> Z")), tracker.V064)
	for id, want := range map[string]string{"A": "[B C D F]", "B": "[A C D Z]", "C": "[C D F Z]", "Z": "[A B C D F Z]"} {
		var got []string
		for _, to := range m.Flow()[m.Graph.Vertex(id)] {
			got = append(got, m.Graph.ID(to))
		}
		slices.Sort(got)
		if fmt.Sprint(slices.Compact(got)) != want {
			t.Errorf("%s leads to %v, want %s", id, got, want)
		}
	}
	skipped := m.Nodes[m.Start].SkippedFallback
	if skipped == nil || skipped.Field != "on_failure" || skipped.Span.Text() != "on_failure: F" || m.Nodes[m.Graph.Vertex("B")].SkippedFallback != nil {
		t.Errorf("the skipped fallback is %+v", skipped)
	}
}

type nothing struct{}

func (nothing) Read(string, *stepper.Test) string { return "" }

// A verifier sees no real context, so the ledger must tell it that a key is set.
func TestStepKnowsOfForbiddenValues(t *testing.T) {
	for placeholder, want := range map[string]stepper.Way{
		"ctx.last_response": stepper.Crashed, "ctx.node.A.last_response": stepper.Crashed, "ctx.tool_stdout": stepper.Crashed,
		"ctx.node.B.last_response": stepper.ByEdge, "ctx.other": stepper.ByEdge,
	} {
		nodes := "tool B > command: x | tool C > command: echo ${ctx.unset} ${" + placeholder + "} | tool Z > command: ${" + placeholder + "}"
		m := stepper.New(graphOf(t, brief.Dip(nodes, "A -> B | B -> C | C -> Z")), tracker.Current)
		move, counters := stepper.GoTo(stepper.ByEdge, m.Start), m.NewCounters()
		for range 3 {
			move = m.Step(move.To, stepper.Success, nothing{}, counters)
		}
		if move.Way != want {
			t.Errorf("${%s}: %s", placeholder, move.Way)
		}
	}
}

func TestFieldsComeFromTheEnginesAttributes(t *testing.T) {
	graph := stepper.New(graphOf(t, dot(`"params.colour"=red; max_retries=9; default_max_retry=1;
		B [model=small, llm_model=big, command_timeout="2m", allowed_tools="Read"];
		C [shape=parallelogram, tool_command="x", output_limit="2kb"];
		S [shape=tab, subgraph_ref="c.dot", subgraph_params="a=1, b = 2,c"];
		P [shape=component, parallel_join=J, "branch.0.target"=B, "branch.0.tool_access"=none];
		J [shape=tripleoctagon, fan_in_policy=all];
		A -> P -> B -> J; P -> C -> J; P -> J; J -> S; S -> Z`)), tracker.Current).Graph
	w := graph.Workflow
	agent, parallel := graph.Lookup("B").Config.(*ir.AgentConfig), graph.Lookup("P").Config.(*ir.ParallelConfig)
	got := fmt.Sprintln(w.Vars, w.Defaults.MaxRetries, agent.Model, agent.CmdTimeout, agent.Params, graph.Lookup("C").Config.(*ir.ToolConfig).OutputLimit,
		graph.Lookup("S").Config, parallel.Targets, parallel.Branches[0].ToolAccess, graph.Lookup("J").Config)
	const want = `map[colour:red] 1 big 2m0s map[allowed_tools:Read] 2048 &{c.dot map[a:1 b:2]} [B C] none &{[B C P] map[fan_in_policy:all]}` + "\n"
	if got != want {
		t.Errorf("got  %swant %s", got, want)
	}
	if start, exit := graph.Lookup("A").Kind(), graph.Lookup("Z").Kind(); start != ir.Agent || exit != ir.Agent {
		t.Errorf("the start is %s, and the exit %s", start, exit)
	}
}

// A scenario is freer than a real node, so that one written for Dippin keeps its sense.
// These runs are not the engine's.
func TestWhatOnlyAScenarioCanSay(t *testing.T) {
	const two = `A -> B label: "Go on" | A -> C label: "Stop now" choice: halt | A -> D label: Stop choice: end | B -> Z | C -> Z | D -> Z`
	hold(t, []rule{
		{name: "a bare key", nodes: "tool A > command: x", edges: asks("A", "ctx.tool_stdout = a"), scenario: "tool_stdout=a", want: "ABZ success"},
		{name: "a key that is also the reply's own", nodes: "agent A > writes: last_response, k", edges: "A -> Z", scenario: "A.last_response=Fine.", want: "A failed"},
		{name: "its value comes from the JSON", nodes: "agent A > writes: last_response", edges: asks("A", "ctx.last_response = v"), scenario: `A.last_response={"last_response": "v"}`, want: "ABZ success"},
		{name: "a bare outcome is every node's", edges: "A -> B on fail | A -> Z | B -> Z", scenario: "outcome=fail", want: "AB failed"},
		{name: "a tool's undeclared key", nodes: "tool A > command: x", edges: asks("A", "ctx.k = v"), scenario: "A.k=v", want: "ABZ success"},
		{name: "a human's", nodes: "human A > mode: freeform", edges: asks("A", "ctx.k = v"), scenario: "A.k=v", want: "ABZ success"},
		{name: "a node's key is not in the context under that name", edges: asks("A", "ctx.A.k = v"), scenario: "A.k=v", want: "AZ success"},
		{name: "a child that is not entered has no label", nodes: "subgraph A > ref: child.dip", edges: asks("A", "ctx.node.A.preferred_label = v"), scenario: "A.preferred_label=v", want: "AZ success"},
		{name: "but not the goal", nodes: "subgraph Z > ref: child.dip", edges: asks("A", "graph.goal = tea"), scenario: "graph.goal=coffee", want: "ABZ success"},
		{name: "but no conditional's", nodes: "conditional A > label: x", edges: asks("A", "ctx.k = v"), scenario: "A.k=v", want: "AZ success"},
		{name: "an option in another case", nodes: "human A > mode: choice", edges: two, scenario: "A.preferred_label=STOP", want: "ADZ success"},
		{name: "by its choice", nodes: "human A > mode: choice", edges: two, scenario: "A.preferred_label=HALT", want: "ACZ success"},
		{name: "by a part", nodes: "human A > mode: choice", edges: two, scenario: "A.preferred_label=now", want: "ACZ success"},
		{name: "the first option, loosely", nodes: "human A > mode: choice", edges: "A -> Z label: go | A -> B", scenario: "A.preferred_label=GO", want: "AZ success"},
		{name: "no option", nodes: "human A > mode: choice", edges: "A -> B label: go | A -> Z weight: 1", scenario: "A.preferred_label=", want: "AZ success"},
		{name: "an interview's keys", nodes: "human A > mode: interview > writes: k, n", edges: "A -> Z when ctx.n = a | A -> C when ctx.k = v | " + asks("C", "ctx.interview_answers = b"),
			scenario: "A.human_response=a; A.k=v; A.interview_answers=b", want: "ACBZ success"},
		{name: "an interview that writes a reserved key", nodes: "human A > mode: interview > writes: outcome", edges: "A -> Z", want: "A failed"},
		{name: "a manager's child", nodes: "manager_loop A > subgraph_ref: child.dip", edges: "A -> Z", scenario: "A/Z.outcome=fail", want: "A(AZ) failed", child: [2]string{"", "A -> Z"}},
	})
}

func TestWhatAGuardIsReadAs(t *testing.T) {
	for guard, want := range map[string]string{
		"a == b && c=d": `a == b and c = d`, "a==b": `a = "=b" misread`, "a=b and c!=d": `"" != d misread`, "a=b || c=d": "a = b or c = d",
	} {
		m := stepper.New(graphOf(t, dot(`A -> Z [condition="`+guard+`"]`)), tracker.V064)
		route := m.Nodes[m.Start].Routes[0]
		got := route.When.String()
		if route.Misread != "" {
			got += " misread"
		}
		if got != want {
			t.Errorf("%s is read as %s", guard, got)
		}
	}
}

// Only a node that may take `else` has an edge there, since edges decide what a jump clears.
func TestEdges(t *testing.T) {
	m := stepper.New(graphOf(t, brief.Dip("agent A | agent B | agent C | agent Z", "A -> B on fail | B -> C on fail | B -> A loop | else -> Z")), tracker.Current)
	if got := fmt.Sprint(m.Edges); got != "[[1 3] [2 0] [] []]" {
		t.Error(got)
	}
}

type labelled struct{}

func (labelled) Read(string, *stepper.Test) string { return "go" }

// A verifier's context still holds the label of the last human.
func TestOnlyAHumanHasALabel(t *testing.T) {
	m := stepper.New(graphOf(t, brief.Dip("", asks("A", "ctx.preferred_label = go"))), tracker.Current)
	if move := m.Step(stepper.Position{Node: m.Start}, stepper.Success, labelled{}, m.NewCounters()); move.To.Node != m.Exit {
		t.Errorf("the run goes to %s", m.Graph.ID(move.To.Node))
	}
}
