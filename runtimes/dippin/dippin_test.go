package dippin_test

import (
	"fmt"
	"testing"

	"dipgen/ir"
	"dipgen/passes/load"
	"dipgen/runtimes/dippin"
	"dipgen/runtimes/internal/brief"
	"dipgen/runtimes/stepper"
)

// A verifier needs the keys that nodes set, and every way from one node to the next.
func TestDescription(t *testing.T) {
	nodes := "tool A > command: x | parallel P -> B, C | agent B > writes: k | human C > mode: choice | fan_in J <- B, C | agent Z"
	source := load.Parse("w.dip", []byte(brief.Dip(nodes, "A -> P when ctx.k = v | J -> Z | else -> Z")), nil)
	m := stepper.New(ir.NewGraph(source.Workflow), dippin.Runtime)
	const want = "[tool_stdout tool_stderr tool_marker tool_route] [k last_response] [human_response preferred_label] [[1 5 0] [2 3 1 2 3 4] [4 2 1] [4 3 1] [5 4] [5]]"
	if got := fmt.Sprint(m.Nodes[0].Sets, m.Nodes[2].Sets, m.Nodes[3].Sets, m.Flow()); got != want {
		t.Error(got)
	}
}

func TestRules(t *testing.T) {
	const (
		judge  = "agent A > auto_status: true"
		human  = "human A > mode: choice"
		two    = `A -> B label: "Ship it" | A -> C label: No choice: hold | B -> Z | C -> Z`
		again  = "A -> A label: again loop | A -> B label: on | A -> C label: off | B -> Z | C -> Z"
		orElse = "A -> B when ctx.k = v | else -> Z | B -> Z"
		fan    = "parallel P -> B, C | fan_in J <- B, C"
	)
	asks := func(from, guard string) string { return from + " -> Z | " + from + " -> F when " + guard + " | F -> Z" }
	for _, c := range []struct {
		name, nodes, edges, scenario string
		limit                        int
		branch, typed, want          string
	}{
		{name: "a true guard beats a plain edge", nodes: judge, edges: asks("A", "ctx.outcome = success"), want: "AFZ success"},
		{name: "only auto_status sets an outcome", edges: asks("A", "ctx.outcome = success"), want: "AZ success"},
		{name: "a tool's defaults", nodes: "tool A > command: x", edges: asks("A", "ctx.outcome = success and ctx.tool_stdout = success"), want: "AFZ success"},
		{name: "a bare key beats a default", nodes: judge, edges: asks("A", "ctx.outcome = fail"), scenario: "outcome=fail", want: "AFZ success"},
		{name: "and is not set again", edges: "A -> B | " + asks("B", "ctx.outcome = odd"), scenario: "outcome=fail; A.outcome=odd", want: "ABFZ success"},
		{name: "a node's key beats a default", nodes: judge, edges: asks("A", "ctx.outcome = fail"), scenario: "A.outcome=fail", want: "AFZ success"},
		{name: "a failure goes on", edges: "A -> Z", scenario: "A.outcome=fail", want: "AZ success"},
		{name: "an empty value deletes", edges: asks("A", "ctx.k = 1"), scenario: "k=1; A.k=", want: "AZ success"},
		{name: "a key with its prefix", edges: asks("A", "ctx.k = 1"), scenario: "ctx.k=1", want: "AFZ success"},
		{name: "the goal", edges: asks("A", `graph.goal in "a, tea"`), want: "AFZ success"},
		{name: "the first plain edge", edges: "A -> C | A -> B | B -> Z | C -> Z", want: "ACZ success"},
		{name: "no guard holds", edges: "A -> C on retry | A -> B on fail | B -> Z | C -> Z", want: "ACZ success"},
		{name: "else", nodes: judge, edges: orElse, want: "AZ success"},
		{name: "no else after its failure", nodes: judge, edges: orElse, scenario: "outcome=fail", want: "ABZ success"},
		{name: "or a tool's", nodes: "tool A > command: x", edges: orElse, scenario: "outcome=failure", want: "ABZ success"},
		{name: "or one that it is given", edges: orElse, scenario: "A.outcome=fail", want: "ABZ success"},
		{name: "else after another's failure", edges: orElse, scenario: "outcome=fail", want: "AZ success"},
		{name: "the first marker, whole", nodes: "tool A > command: x > marker_grep: go-([a-z]+)", edges: asks("A", "ctx.tool_marker = go-right"),
			scenario: "A.tool_stdout=log\ngo-right now\ngo-left", want: "AFZ success"},
		{name: "a stale marker", nodes: "tool A > command: x > marker_grep: go", edges: "A -> B | " + asks("B", "ctx.tool_marker = old"), scenario: "A.tool_marker=old", want: "ABFZ success"},
		{name: "a tool with no marker leaves the last one", nodes: "tool B > command: x", edges: "A -> B | " + asks("B", "ctx.tool_marker = old"), scenario: "A.tool_marker=old", want: "ABFZ success"},
		{name: "a bad pattern", nodes: `tool A > command: x > marker_grep: "("`, edges: "A -> Z", want: "AZ success"},
		{name: "a guard that does not parse", edges: "A -> F when ctx.k | A -> Z", want: "AZ success"},
		{name: "a plain edge beats else", edges: "A -> F when ctx.k = v | A -> B | B -> Z | else -> Z", want: "ABZ success"},
		{name: "a dead end", edges: "A -> B", want: "AB dead_end"},

		{name: "past the limit, a false guard", nodes: judge, edges: "A -> A on success loop | A -> C | A -> B on fail | B -> Z", limit: 2, want: "AAABZ success"},
		{name: "or else a plain edge", nodes: judge, edges: "A -> A on success loop | A -> Z", limit: 1, want: "AAZ success"},
		{name: "or else the first edge", nodes: judge, edges: "A -> B on success | A -> Z when ctx.outcome != fail | B -> Z when ctx.k = never | B -> A loop", limit: 1, want: "ABABZ success"},
		{name: "a gate with one edge", nodes: human, edges: "A -> B when ctx.k = v label: x | B -> Z when ctx.k = never | B -> A loop", scenario: "A.preferred_label=x", limit: 1, want: "ABABZ success"},
		{name: "a gate past the limit", nodes: "human A > default: again", edges: again, limit: 1, want: "AABZ success"},
		{name: "by its default", nodes: "human A > default: off", edges: again, scenario: "A.preferred_label=again", limit: 1, want: "AACZ success"},
		{name: "by its first edge", nodes: human, edges: "A -> Z label: on | A -> A label: again loop", scenario: "A.preferred_label=again", limit: 1, want: "AAZ success"},

		{name: "a part of a label", nodes: human, edges: two, scenario: "preferred_label=o", want: "ACZ success"},
		{name: "a whole label first", nodes: human, edges: "A -> B label: Not | A -> C label: No | B -> Z | C -> Z", scenario: "preferred_label=no", want: "ACZ success"},
		{name: "a choice before a label", nodes: human, edges: "A -> B label: x | A -> C choice: x | B -> Z | C -> Z", scenario: "preferred_label=x", want: "ACZ success"},
		{name: "an answer beats a guard", nodes: human, edges: "A -> F when graph.goal = tea | " + two, scenario: "preferred_label=No", want: "ACZ success"},
		{name: "a label is used up", nodes: human, edges: "A -> B label: x | A -> Z | " + asks("B", "ctx.preferred_label = x"), scenario: "preferred_label=x", want: "ABZ success"},
		{name: "even if it picks nothing", nodes: human, edges: "A -> B | A -> Z | " + asks("B", "ctx.preferred_label = x"), scenario: "preferred_label=x", want: "ABZ success"},
		{name: "but not with one way on", nodes: human, edges: "A -> B | " + asks("B", "ctx.preferred_label = x"), scenario: "preferred_label=x", want: "ABFZ success"},
		{name: "the next label is not", nodes: "human A > mode: choice | human D > mode: choice | conditional J > label: x", edges: "A -> F label: x | A -> Z | F -> J | J -> D | D -> B | D -> C label: y | B -> Z | C -> Z",
			scenario: "A.preferred_label=x; F.preferred_label=y", want: "AFJDCZ success"},
		{name: "its own guards do not see it", nodes: human, edges: "A -> B | A -> C when ctx.preferred_label = x | B -> Z | C -> Z", scenario: "ctx.preferred_label=x", want: "ABZ success"},
		{name: "no default picks no bare edge", nodes: human, edges: "A -> B | A -> C when graph.goal = tea | B -> Z | C -> Z", want: "ACZ success"},
		{name: "a human as a branch", nodes: fan + " | human B > default: x", edges: "A -> P | B -> D when ctx.k = v | J -> Z", want: "APBCJZ success"},
		{name: "nor at a dead end", nodes: fan + " | human D > mode: choice", edges: "A -> P | B -> D | " + asks("J", "ctx.preferred_label = x"), scenario: "preferred_label=x", want: "APBDCJFZ success"},
		{name: "a default", nodes: "human A > default: HOLD", edges: two, want: "ACZ success"},
		{name: "none in yes_no", nodes: "human A > mode: yes_no > default: no", edges: two, want: "ABZ success"},
		{name: "or in an interview", nodes: "human A > mode: interview > default: no", edges: two, want: "ABZ success"},
		{name: "typed by number", nodes: human, edges: "A -> B label: x | A -> C label: x | B -> Z | C -> Z", typed: "2", want: "ACZ success"},
		{name: "typed nonsense skips the default", nodes: "human A > default: hold", edges: two, typed: "what", want: "ABZ success"},
		{name: "no answer is the default", nodes: "human A > default: hold", edges: asks("A", "ctx.human_response = hold"), typed: "^D", want: "AFZ success"},
		{name: "typed freely", nodes: "human A > mode: freeform", edges: two, typed: "hold", want: "ACZ success"},
		{name: "is the response", nodes: "human A > mode: freeform", edges: asks("A", "ctx.human_response = 1"), typed: "1", want: "AFZ success"},
		{name: "yes_no by number", nodes: "human A > mode: yes_no", edges: "A -> C label: No | A -> B label: Yes | B -> Z", typed: "1", want: "ABZ success"},
		{name: "an interview", nodes: "human A > mode: interview", edges: asks("A", "ctx.interview_answers = a and ctx.human_response = a"), typed: "a", want: "AFZ success"},

		{name: "branches are chains", nodes: fan, edges: "A -> P | B -> D | D -> J | J -> Z", want: "APBDCJZ success"},
		{name: "on one context", nodes: fan, edges: "A -> P | " + asks("J", "ctx.k = v"), scenario: "B.k=v", want: "APBCJFZ success"},
		{name: "a branch with no way on", nodes: fan, edges: "A -> P | B -> Z | J -> Z", want: "APBZCJZ success"},
		{name: "chosen branches", nodes: fan, edges: "A -> P | J -> Z", branch: "C", want: "APCJZ success"},
		{name: "the first join that waits for no others", nodes: "parallel P -> B, C | fan_in K <- B, D | fan_in J <- B, C | fan_in L <- C", edges: "A -> P | B -> J | J -> Z", want: "APBCJZ success"},
		{name: "a branch that is no node", nodes: "parallel P -> B, Gone | fan_in J <- B, Gone", edges: "A -> P | J -> Z", want: "APBJZ success"},
		{name: "no join", nodes: "parallel P -> B, C", edges: "A -> P", want: "APBC dead_end"},
		{name: "the join as a branch", nodes: "parallel P -> J, B | fan_in J <- B", edges: "A -> P | J -> Z", want: "APBJZ success"},
		{name: "a fork sets nothing", nodes: fan, edges: "A -> P | " + asks("J", "ctx.k = v"), scenario: "P.k=v; J.k=v", want: "APBCJZ success"},
	} {
		source := load.Parse("w.dip", []byte(brief.Dip(c.nodes, c.edges)), nil)
		if source.Diagnostics.HasErrors() {
			t.Fatal(c.name, source.Diagnostics)
		}
		m := stepper.New(ir.NewGraph(source.Workflow), dippin.Runtime)
		m.Steering = stepper.Steering{VisitLimit: c.limit, Branches: []string{c.branch}}
		if c.typed != "" {
			m.Steering.Ask = func(*ir.Node, []string) (string, bool) { return c.typed, c.typed != "^D" }
		}
		if played, err := m.Play(brief.Scenario(c.scenario), nil); err != nil {
			t.Errorf("%s: %v", c.name, err)
		} else if got := brief.Told(played); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}
