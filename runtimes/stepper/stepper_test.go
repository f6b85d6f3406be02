package stepper

import (
	"cmp"
	"regexp"
	"strings"
	"testing"

	"dipgen/ir"
	"dipgen/passes/load"
)

// play runs a workflow from A to Z, given in short: "|" is a line break and ">"
// one that is indented further. Nodes that it does not declare are agents. The
// scenario is "KEY=VALUE,VALUE …". It returns the path and how the run ended.
func play(t *testing.T, runtime Runtime, nodes, edges, scenario string) string {
	text := "workflow W\n  start: A\n  exit: Z\n  " + strings.NewReplacer("|", "\n  ", ">>", "\n      ", " > ", "\n    ").Replace(nodes) + "\n"
	for _, id := range "ABCFZ" {
		if !regexp.MustCompile(`\w ` + string(id) + " >").MatchString(nodes) {
			text += "  agent " + string(id) + "\n    label: x\n"
		}
	}
	source := load.Parse("w.dip", []byte(text+"  edges\n    "+strings.ReplaceAll(edges, "|", "\n    ")+"\n"), nil)
	if source.Diagnostics.HasErrors() {
		t.Fatal(source.Diagnostics)
	}
	values := Scenario{}
	for _, pair := range strings.Fields(scenario) {
		key, list, _ := strings.Cut(pair, "=")
		values[key] = strings.Split(strings.ReplaceAll(list, `\n`, "\n"), ",")
	}
	m := New(ir.NewGraph(source.Workflow), runtime)
	visits, status, err := m.Play(values)
	if err != nil {
		return err.Error()
	}
	path := ""
	for _, visit := range visits {
		path += m.Graph.ID(visit.Node)
	}
	if status == StatusFail {
		return path + " " + visits[len(visits)-1].Move.Way.String()
	}
	return path + " " + string(status)
}

func TestRules(t *testing.T) {
	const (
		loop   = "A -> B|B -> Z on success|B -> A on fail loop"
		gate   = "agent B > goal_gate: true"
		past   = "A -> B|B -> Z on success|B -> Z on fail"
		marked = `tool A > marker_grep: "^is-([a-z]+)$"`
		fan    = "parallel P -> B, C|fan_in J <- B, C"
	)
	for _, c := range []struct{ name, nodes, edges, scenario, current, old string }{
		{"standard policy", "", "A -> Z", "A.outcome=retry", "AAA out_of_retries", ""},
		{"no retries", "agent A > retry_policy: none", "A -> Z", "A.outcome=retry", "A out_of_retries", ""},
		{"defaults beat the policy", "defaults > max_retries: 1|agent A > retry_policy: aggressive", "A -> Z", "A.outcome=retry", "AA out_of_retries", ""},
		{"retry ignores edges", "agent B > retry_target: A", "A -> B|B -> F on retry|B -> Z", "B.outcome=retry,success", "ABABZ success", ""},
		{"exhaustion skips on_failure", "defaults > on_failure: F", "A -> Z|F -> Z", "A.outcome=retry", "AAA out_of_retries", ""},
		{"exhaustion latch", "agent B > max_retries: 1 > fallback_target: A", "A -> B|B -> Z", "B.outcome=retry", "ABBAB out_of_retries", "ABBAB endless"},
		{"failure takes no plain edge", "", "A -> Z", "A.outcome=fail", "A failed", ""},
		{"fallback once", "defaults > on_failure: A", "A -> B|B -> Z", "B.outcome=fail", "ABAB failed", ""},
		{"own fallback", "defaults > on_failure: A", "A -> Z", "A.outcome=fail", "A failed", "AA failed"},
		{"a guard lets a failure on", "", "A -> B on success|A -> Z", "A.outcome=fail", "AZ success", ""},
		{"unrouted failure", "defaults > on_failure: F", "A -> Z on success|F -> Z", "A.outcome=fail", "AFZ success", "A failed"},
		{"else", "", "A -> B on fail|else -> Z", "", "AZ success", "A no_route"},
		{"smallest target", "", "A -> C|A -> B|B -> Z|C -> Z", "", "ABZ success", ""},
		{"weight", "", "A -> B|A -> C weight: 1|B -> Z|C -> Z", "", "ACZ success", ""},
		{"word operators", "", "A -> B when ctx.outcome = success or ctx.k = v|A -> Z|B -> Z", "", "ABZ success", "AZ success"},
		{"placeholder in a guard", "vars > want: v", `A -> B when ctx.k = "${graph.want}"|A -> Z|B -> Z`, "A.k=v", "ABZ success", ""},
		{"restarts", "defaults > max_restarts: 2", loop, "B.outcome=fail", "ABABAB out_of_restarts", ""},
		{"a retry hides a restart", "defaults > max_restarts: 1", loop, "B.outcome=retry,fail", "ABBAB out_of_restarts", "ABBABA out_of_restarts"},
		{"a count for each loop", "defaults > max_restarts: 1", "A -> A on fail loop|A -> B|B -> B on fail loop|B -> Z", "A.outcome=fail,success B.outcome=fail,success", "AABBZ success", "AAB out_of_restarts"},
		{"an outer loop refills an inner", "defaults > max_restarts: 1", "A -> B|B -> B on fail loop|B -> C|C -> A on fail loop|C -> Z", "B.outcome=fail,success,fail,success C.outcome=fail,success", "ABBCABBCZ success", "ABBCA out_of_restarts"},
		{"restart_target", "defaults > restart_target: A", "A -> B|B -> B on fail loop|B -> Z", "B.outcome=fail,success", "ABABZ success", ""},
		{"unmet gate", gate, past, "B.outcome=fail", "ABZ gate_unmet", ""},
		{"gate retry", gate + " > retry_target: A > max_retries: 1", past, "B.outcome=fail", "ABZABZ gate_unmet", ""},
		{"gate recheck", gate + " > fallback_target: F", past + "|F -> Z", "B.outcome=fail,success", "ABZFZBZ success", ""},
		{"a gate that never ran", gate, "A -> Z on success|A -> B|B -> Z", "", "AZ success", ""},
		{"override", gate + "|human C > mode: choice", "A -> B|B -> C on fail|B -> Z|C -> Z override: true", "B.outcome=fail", "ABCZ validation_overridden", ""},
		{"abandon", "human A > mode: choice", "A -> B label: go|A -> Z label: abandon|B -> Z", "A.preferred_label=Abandon", "AZ abandoned", "AZ success"},
		{"a guard beats an answer", "human A > mode: choice", "A -> Z label: go|A -> B when ctx.outcome = success|B -> Z", "A.preferred_label=go", "ABZ success", ""},
		{"No fails", "human A > mode: yes_no", "A -> Z", "A.preferred_label=No", "A failed", ""},
		{"conditional", "conditional B > label: x", "A -> B on fail|B -> F when ctx.outcome = fail|B -> Z", "A.outcome=fail", "ABZ success", ""},
		{"last marker", marked, "A -> Z on green|A -> F on red", `A.tool_stdout=is-red\nis-green\n`, "AZ success", ""},
		{"no marker", marked, "A -> Z", "A.tool_stdout=blue", "A failed", ""},
		{"no route line", "tool A > route_required: true", "A -> Z", "", "A failed", ""},
		{"any branch", fan, "A -> P|J -> F when ctx.k = lost|J -> Z", "B.outcome=fail B.k=lost", "APJZ success", ""},
		{"all branches", fan + " > params:>>fan_in_policy: all", "A -> P|J -> Z", "B.outcome=fail", "APJ failed", ""},
		{"missing target", "agent A > fallback_target: Gone", "A -> Z", "A.outcome=fail", "A no_target", ""},
		{"impossible outcome", "tool A > label: x", "A -> Z", "A.outcome=retry", `scenario key "A.outcome": tool A cannot be made to end in "retry"`, ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			for runtime, want := range map[Runtime]string{Current: c.current, V064: cmp.Or(c.old, c.current)} {
				if got := play(t, runtime, c.nodes, c.edges, c.scenario); got != want {
					t.Errorf("under %s: got %q, want %q", runtime, got, want)
				}
			}
		})
	}
}
