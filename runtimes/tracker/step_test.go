package tracker_test

import "testing"

func TestRetries(t *testing.T) {
	hold(t, []rule{
		{name: "the standard policy has two", edges: "A -> Z", scenario: "A.outcome=retry", want: "AAA out_of_retries"},
		{name: "none", nodes: "agent A > retry_policy: none", edges: "A -> Z", scenario: "A.outcome=retry", want: "A out_of_retries"},
		{name: "patient", nodes: "agent A > retry_policy: patient", edges: "A -> Z", scenario: "A.outcome=retry", want: "AAAA out_of_retries"},
		{name: "linear", nodes: "agent A > retry_policy: linear", edges: "A -> Z", scenario: "A.outcome=retry", want: "AAAA out_of_retries"},
		{name: "aggressive", nodes: "agent A > retry_policy: aggressive", edges: "A -> Z", scenario: "A.outcome=retry", want: "AAAAAA out_of_retries"},
		{name: "an unknown policy yields to the default", nodes: "defaults > retry_policy: none | agent A > retry_policy: odd", edges: "A -> Z", scenario: "A.outcome=retry", want: "A out_of_retries"},
		{name: "a number beats a policy", nodes: "defaults > max_retries: 1 | agent A > retry_policy: aggressive", edges: "A -> Z", scenario: "A.outcome=retry", want: "AA out_of_retries"},
		{name: "its own number beats the default", nodes: "defaults > max_retries: 1 | agent A > max_retries: 3", edges: "A -> Z", scenario: "A.outcome=retry", want: "AAAA out_of_retries"},
		{name: "0 is unset", nodes: "agent A > max_retries: 0", edges: "A -> Z", scenario: "A.outcome=retry", want: "AAA out_of_retries"},
		{name: "params are attributes", nodes: "agent A > params: >> max_retries: 0", edges: "A -> Z", scenario: "A.outcome=retry", want: "A out_of_retries"},
		{name: "no edge is looked at", nodes: "agent B > retry_target: A", edges: "A -> B | B -> F on retry | B -> Z", scenario: "B.outcome=retry|success", want: "ABABZ success"},
		{name: "a retry is no restart", nodes: "defaults > max_restarts: 1 | agent B > retry_target: A", edges: "A -> B | B -> Z | B -> A on fail loop", scenario: "B.outcome=retry|retry|success", want: "ABABABZ success"},
		{name: "a target that is no node", nodes: "agent A > retry_target: Gone", edges: "A -> Z", scenario: "A.outcome=retry", want: "A no_target"},
		{name: "then its fallback", nodes: "agent A > max_retries: 1 > fallback_target: F", edges: "A -> Z | F -> Z", scenario: "A.outcome=retry", want: "AAFZ success"},
		{name: "then a fallback that is no node", nodes: "agent A > max_retries: 1 > fallback_target: Gone", edges: "A -> Z", scenario: "A.outcome=retry", want: "AA no_target"},
		{name: "never on_failure", nodes: "defaults > on_failure: F", edges: "A -> Z | F -> Z", scenario: "A.outcome=retry", want: "AAA out_of_retries"},
		{name: "a fallback that leads back", nodes: "agent B > max_retries: 1 > fallback_target: A", edges: "A -> B | B -> Z", scenario: "B.outcome=retry", want: "ABBAB endless", current: "ABBAB out_of_retries"},
		{name: "a fallback to itself", nodes: "agent A > max_retries: 1 > fallback_target: A", edges: "A -> Z", scenario: "A.outcome=retry|retry|success", want: "AAAZ success", current: "AA out_of_retries"},
		{name: "a run is not endless while its scenario moves on", nodes: "agent B > max_retries: 1 > fallback_target: A", edges: "A -> B | B -> Z", scenario: "B.outcome=retry|retry|retry|retry|success", want: "ABBABABABZ success", current: "ABBAB out_of_retries"},
		{name: "a tool never asks for one", nodes: "tool A > command: x", edges: "A -> Z", scenario: "A.outcome=retry", want: "AZ success"},
		{name: "at the exit", edges: "A -> Z", scenario: "Z.outcome=retry|success", want: "AZZ success"},
	})
}

func TestFailures(t *testing.T) {
	hold(t, []rule{
		{name: "no plain edge is taken", edges: "A -> Z", scenario: "A.outcome=fail", want: "A failed"},
		{name: "unless some edge has a guard", edges: "A -> B on success | A -> Z | B -> Z", scenario: "A.outcome=fail", want: "AZ success"},
		{name: "on_failure, once", nodes: "defaults > on_failure: A", edges: "A -> B | B -> Z", scenario: "B.outcome=fail", want: "ABAB failed"},
		{name: "its own fallback first", nodes: "defaults > on_failure: F | agent A > fallback_target: B", edges: "A -> Z | B -> Z | F -> Z", scenario: "A.outcome=fail", want: "ABZ success"},
		{name: "one that is no node is passed over", nodes: "defaults > on_failure: F | agent A > fallback_target: Gone", edges: "A -> Z | F -> Z", scenario: "A.outcome=fail", want: "AFZ success"},
		{name: "a node as its own fallback", nodes: "defaults > on_failure: A", edges: "A -> Z", scenario: "A.outcome=fail", want: "AA failed", current: "A failed"},
		{name: "no guard holds", nodes: "defaults > on_failure: F", edges: "A -> Z on success | F -> Z", scenario: "A.outcome=fail", want: "A failed", current: "AFZ success"},
		{name: "no edge, so no fallback", nodes: "defaults > on_failure: F", edges: "A -> B | F -> Z", scenario: "B.outcome=fail", want: "AB failed"},
		{name: "a success with no edge", edges: "A -> B | else -> Z", want: "AB no_route"},
		{name: "else", edges: "A -> B on fail | else -> Z", want: "A no_route", current: "AZ success"},
		{name: "no else for a failure", edges: "A -> B on success | else -> Z", scenario: "A.outcome=fail", want: "A failed"},
		{name: "else closes a loop", nodes: "defaults > max_restarts: 1", edges: "A -> B | B -> Z on fail | else -> A", want: "AB no_route", current: "ABAB out_of_restarts"},
		{name: "the exit fails", nodes: "defaults > on_failure: A", edges: "A -> Z", scenario: "Z.outcome=fail", want: "AZ failed"},
		{name: "a crash takes no route", nodes: "defaults > on_failure: F | tool A > command: x", edges: "A -> Z on fail | A -> Z | F -> Z", scenario: "A.outcome=crash", want: "A crashed"},
	})
}

func TestPickingAnEdge(t *testing.T) {
	hold(t, []rule{
		{name: "the first true guard", edges: "A -> Z | A -> C when ctx.outcome != fail | A -> B on success | B -> Z | C -> Z", want: "ACZ success"},
		{name: "the first of equal guards", edges: "A -> B on fail | A -> C on success | A -> B on success | B -> Z | C -> Z", want: "ACZ success"},
		{name: "guards on several keys", nodes: "agent A > writes: k", edges: "A -> C when ctx.k = success | A -> B on success | B -> Z | C -> Z", scenario: "A.k=other", want: "ABZ success"},
		{name: "the smallest target", edges: "A -> C | A -> B | A -> D | B -> Z | C -> Z | D -> Z", want: "ABZ success"},
		{name: "guards after one that is no equality", edges: "A -> C when ctx.outcome != success | A -> B when ctx.k = v | B -> Z | A -> Z", scenario: "k=v", want: "ABZ success"},
		{name: "weight", edges: "A -> B | A -> C weight: 1 | B -> Z | C -> Z", want: "ACZ success"},
		{name: "no weight is below 0", edges: "A -> B weight: -1 | A -> C | B -> Z | C -> Z", want: "ABZ success"},
		{name: "a conditional sees its own outcome", nodes: "conditional C > label: x", edges: "A -> C on fail | " + asks("C", "ctx.outcome = fail"), scenario: "A.outcome=fail; C.outcome=fail", want: "ACZ success"},
		{name: "an earlier node's outcome", nodes: "conditional C > label: x", edges: "A -> C on fail | " + asks("C", "ctx.node.A.outcome = fail"), scenario: "A.outcome=fail", want: "ACBZ success"},
		{name: "a list", edges: asks("A", `ctx.last_response in "a, b"`), scenario: "A.last_response=b", want: "ABZ success"},
		{name: "or", edges: asks("A", "ctx.outcome = success or ctx.k = v"), want: "AZ success", current: "ABZ success"},
		{name: "and, cut at !=", edges: asks("A", "ctx.outcome = success and ctx.k != v"), scenario: "A.outcome=fail", want: "ABZ success", current: "AZ success"},
		{name: "and, cut at in", edges: asks("A", `ctx.last_response in "a, b, c" and ctx.outcome = fail`), scenario: "A.last_response=b", want: "ABZ success", current: "AZ success"},
		{name: "not before and", edges: asks("A", "not ctx.outcome = success and ctx.k = v"), want: "ABZ success", current: "AZ success"},
		{name: "not contains before and", edges: asks("A", "ctx.last_response not contains a and ctx.k = v"), scenario: "A.last_response=a", want: "ABZ success", current: "AZ success"},
		{name: "and in quotes", edges: asks("A", `ctx.last_response = "a and b"`), scenario: "A.last_response=a and b", want: "ABZ success"},
		{name: "a var in a value", nodes: "vars > want: v", edges: asks("A", `ctx.last_response = "is ${params.want}!"`), scenario: "A.last_response=is v!", want: "ABZ success"},
		{name: "a var that the caller replaces", nodes: "vars > want: v", edges: asks("A", `ctx.last_response = "${params.want}"`), scenario: "params.want=w; A.last_response=w", want: "ABZ success"},
		{name: "a key in a value", nodes: "agent A > writes: k", edges: asks("A", `ctx.last_response = "${ctx.k}"`), scenario: "A.k=v; A.last_response=v", want: "ABZ success"},
		{name: "a var is nothing on the left", nodes: "vars > want: v", edges: asks("A", "params.want = v"), want: "AZ success"},
		{name: "a var is no attribute", nodes: "vars > want: v", edges: asks("A", "graph.want = v"), want: "AZ success"},
		{name: "but for params.NAME", nodes: "vars > want: v", edges: asks("A", "graph.params.want = v"), want: "ABZ success"},
		{name: "the goal", edges: asks("A", `graph.goal = "${graph.goal}"`), want: "ABZ success"},
		{name: "a default as an attribute", nodes: "defaults > model: big", edges: asks("A", "graph.llm_model = big"), want: "ABZ success"},
		{name: "an input's default", nodes: "inputs > mode: text >> default: fast", edges: asks("A", "inputs.mode = fast"), want: "ABZ success"},
		{name: "a bare key holds from the start", edges: asks("A", "context.k = v"), scenario: "ctx.k=v", want: "ABZ success"},
		{name: "an equality after a guard that is none", nodes: "vars > want: v", edges: "A -> C when ctx.outcome != success | A -> D when params.want = v | A -> Z", want: "AZ success"},
		{name: "of two equal plain edges, the first", nodes: "human A > mode: freeform", edges: "A -> Z | A -> Z override: true", want: "AZ success"},
	})
}

func TestRestarts(t *testing.T) {
	const loop = "A -> B | B -> Z on success | B -> A on fail loop"
	hold(t, []rule{
		{name: "five by default", edges: "A -> A on fail loop | A -> Z", scenario: "A.outcome=fail", want: "AAAAAA out_of_restarts"},
		{name: "max_restarts", nodes: "defaults > max_restarts: 2", edges: loop, scenario: "B.outcome=fail", want: "ABABAB out_of_restarts"},
		{name: "a retry clears the way back", nodes: "defaults > max_restarts: 1", edges: loop, scenario: "B.outcome=retry|fail", want: "ABBABA out_of_restarts", current: "ABBAB out_of_restarts"},
		{name: "a restart refills retries", nodes: "agent B > max_retries: 1", edges: "A -> B | B -> B on fail loop | B -> Z", scenario: "B.outcome=retry|fail|retry|success", want: "ABBBBZ success"},
		{name: "one count, or one for each loop", nodes: "defaults > max_restarts: 1", edges: "A -> A on fail loop | A -> B | B -> B on fail loop | B -> Z", scenario: "A.outcome=fail|success; B.outcome=fail|success", want: "AAB out_of_restarts", current: "AABBZ success"},
		{name: "an outer loop refills an inner", nodes: "defaults > max_restarts: 1", edges: "A -> B | B -> B on fail loop | B -> C | C -> A on fail loop | C -> Z", scenario: "B.outcome=fail|success|fail|success; C.outcome=fail|success", want: "ABBCA out_of_restarts", current: "ABBCABBCZ success"},
		{name: "and its fallbacks", nodes: "agent B > fallback_target: C", edges: "A -> B | B -> C | C -> A on fail loop | C -> Z", scenario: "B.outcome=fail; C.outcome=fail|success", want: "ABCAB failed", current: "ABCABCZ success"},
		{name: "but not its retries before the loop", nodes: "agent A > max_retries: 1 | agent C > fallback_target: A", edges: "A -> B | B -> B on fail loop | B -> C | C -> Z", scenario: "A.outcome=retry|success|retry; B.outcome=fail|success; C.outcome=fail", want: "AABBCA out_of_retries"},
		{name: "restart_target", nodes: "defaults > restart_target: A", edges: "A -> B | B -> B on fail loop | B -> Z", scenario: "B.outcome=fail|success", want: "ABABZ success"},
		{name: "a restart_target that is no node", nodes: "defaults > restart_target: Gone", edges: "A -> B | B -> B on fail loop | B -> Z", scenario: "B.outcome=fail|success", want: "ABBZ success"},
		{name: "a loop with two ways in", nodes: "defaults > max_restarts: 1", edges: "A -> B | A -> C on fail | B -> C | C -> B on fail loop | C -> Z", scenario: "C.outcome=fail", want: "ABCBC out_of_restarts"},
	})
}

func TestGoalGates(t *testing.T) {
	const gate, past = "agent B > goal_gate: true", "A -> B | B -> Z on success | B -> Z on fail"
	hold(t, []rule{
		{name: "unmet", nodes: gate, edges: past, scenario: "B.outcome=fail", want: "ABZ gate_unmet"},
		{name: "met at last", nodes: gate + " > retry_target: A", edges: past, scenario: "B.outcome=fail|success", want: "ABZABZ success"},
		{name: "three retries by default", nodes: gate + " > retry_target: B", edges: past, scenario: "B.outcome=fail", want: "ABZBZBZBZ gate_unmet"},
		{name: "shared with its own", nodes: gate + " > retry_target: B > max_retries: 1", edges: past, scenario: "B.outcome=retry|fail", want: "ABBZ gate_unmet"},
		{name: "then its fallback, once", nodes: gate + " > retry_target: B > max_retries: 1 > fallback_target: A", edges: past, scenario: "B.outcome=fail", want: "ABZBZABZ gate_unmet"},
		{name: "on_failure as the target", nodes: "defaults > on_failure: A | " + gate, edges: past, scenario: "B.outcome=fail|success", want: "ABZABZ success"},
		{name: "a target that is no node is passed over", nodes: gate + " > retry_target: Gone > fallback_target: A", edges: past, scenario: "B.outcome=fail|success", want: "ABZABZ success"},
		{name: "a var is no target", nodes: "vars > retry_target: A | " + gate, edges: past, scenario: "B.outcome=fail|success", want: "ABZ gate_unmet"},
		{name: "a recheck", nodes: gate + " > fallback_target: F", edges: past + " | F -> Z", scenario: "B.outcome=fail|success", want: "ABZFZBZ success"},
		{name: "a recheck of a gate that the run passed by", nodes: gate + " > retry_target: A", edges: "A -> B on success | A -> Z | B -> Z on fail | B -> Z", scenario: "A.outcome=success|fail; B.outcome=fail|success", want: "ABZAZBZ success"},
		{name: "never ran", nodes: gate, edges: "A -> Z on success | A -> B | B -> Z", want: "AZ success"},
		{name: "forgotten by a restart", nodes: gate, edges: "A -> B on success | A -> Z | B -> A on fail loop | B -> Z", scenario: "A.outcome=success|fail; B.outcome=fail", want: "ABAZ success"},
		{name: "not by a restart after it", nodes: gate, edges: "A -> B | B -> C on fail | C -> C on fail loop | C -> Z", scenario: "B.outcome=fail; C.outcome=fail|success", want: "ABCCZ gate_unmet"},
		{name: "left by a spent retry", nodes: gate + " > max_retries: 1 > fallback_target: Z", edges: past, scenario: "B.outcome=retry", want: "ABBZ success"},
		{name: "in the order of failing", nodes: gate + " > retry_target: B | agent C > goal_gate: true > retry_target: C", edges: "A -> C | C -> B on fail | C -> B | B -> Z on fail | B -> Z", scenario: "B.outcome=fail|success; C.outcome=fail|success", want: "ACBZCBZ success"},
		{name: "the next when the first is met", nodes: gate + " > retry_target: F | agent C > goal_gate: true > retry_target: D", edges: "A -> B | B -> C on fail | B -> Z | C -> Z on fail | C -> Z | D -> Z | F -> Z", scenario: "B.outcome=fail|success; C.outcome=fail|success", want: "ABCZFZBZ success"},
		{name: "an override", nodes: gate + " | human C > mode: choice", edges: "A -> B | B -> C on fail | B -> Z | C -> Z override: true", scenario: "B.outcome=fail", want: "ABCZ validation_overridden"},
		{name: "an override after its fallback", nodes: gate + " > fallback_target: C | human C > mode: choice", edges: "A -> B | B -> Z | C -> Z override: true", scenario: "B.outcome=fail|success", want: "ABCZ validation_overridden"},
		{name: "an override after a send-back", nodes: gate + " > fallback_target: C | human C > mode: choice", edges: past + " | C -> Z override: true", scenario: "B.outcome=fail", want: "ABZCZ validation_overridden"},
		{name: "no override from further on", nodes: gate + " > fallback_target: Z > max_retries: 1 | human C > mode: choice", edges: "A -> B | B -> D on fail | B -> Z | D -> C | C -> Z override: true", scenario: "B.outcome=fail|success", want: "ABDCZZBZ validation_overridden"},
		{name: "an override refills nothing", nodes: "defaults > on_failure: C | human C > mode: choice", edges: "A -> Z | C -> A override: true loop", scenario: "A.outcome=fail", want: "ACA failed"},
		{name: "a restart forgets no recheck", nodes: "agent C > goal_gate: true > retry_target: A", edges: "A -> B | B -> C on success | B -> D on fail | C -> D on fail | C -> D | D -> B on fail loop | D -> Z", scenario: "B.outcome=success|fail; C.outcome=fail|success; D.outcome=success|fail|success", want: "ABCDZABDBDZCDZ success"},
		{name: "a jump forgets a gate behind else", nodes: "agent B > goal_gate: true | agent C > fallback_target: A", edges: "A -> Z on fail | B -> C on fail | C -> Z | else -> B", scenario: "A.outcome=success|fail; B.outcome=fail; C.outcome=fail", want: "A no_route", current: "ABCAZ success"},
	})
}
