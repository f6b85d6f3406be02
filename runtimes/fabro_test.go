package runtimes_test

import "testing"

// These runs are read from fabro's source and manual, and are model-labelled.

func TestFabroRunsInBothVersions(t *testing.T) {
	cases := []runCase{
		{"a failure takes the plain edge", `start -> t1 -> exit`, "t1=failed", "t1 exit: succeeded"},
		{"success is not its word", `start -> t1 -> t2 -> exit; t1 -> exit [?{outcome=success}]`, "", "t1 t2 exit: succeeded"},
		{"the heaviest true guard wins", `start -> t1 -> exit; t1 -> t2 [?{!x}]; t1 -> t3 [?{y!=1}, weight=2]`, "", "t1 t3: succeeded"},
		{"a weight in quotes is none", `start -> t1 -> t2; t1 -> t3 [weight="2"]; t3 -> exit`, "", "t1 t2: succeeded"},
		{"numbers are compared as numbers", `start -> a1 -> exit; a1 -> t1 [?{x=1 || context.n >= 9 && n < 11}]`, "a1.n=10", "a1 t1: succeeded"},
		{"a pattern is searched for", `start -> t1 -> exit; t1 -> t2 [?{command.output matches (ok)$}]`, "t1.tool_stdout=all-ok", "t1 t2: succeeded"},
		{"a label picks only a plain edge", `start -> a1 -> exit; a1 -> t1 [?{x}, label=Fix]; a1 -> t2 [label="[F] Fix"]`, "a1.preferred_label=fix", "a1 t2: succeeded"},
		{"a label's key may be a word", `start -> a1 -> exit; a1 -> t1 [label="[ok]Fix"]`, "a1.preferred_label=fix", "a1 t1: succeeded"},
		{"a timeout takes the default", `h1 [timeout="1m", human.default_choice=t1]; start -> h1 -> exit; h1 -> t1`, "h1=retry", "h1 t1: succeeded"},
		{"by its label first", `h1 [human.default_choice=exit]; start -> h1 -> exit; h1 -> t1 [label=Exit]`, "h1=retry", "h1 t1: succeeded"},
		{"a diamond succeeds", `start -> t1 -> d1 -> exit; d1 -> t2 [?{outcome=failed}]`, "t1=failed", "t1 d1 exit: succeeded"},
		{"an exit status is not retried", `t1 [max_retries=2]; start -> t1 -> exit`, "t1=failed", "t1 exit: succeeded"},
		{"a timeout is, and a policy beats a number", `t1 [max_retries=9, retry_policy=linear]; start -> t1 -> exit`, "t1=retry", "t1 t1 t1 exit: succeeded"},
		{"an agent's passing fault is retried", `a1 [max_retries=1]; start -> a1 -> exit`, "a1=retry", "a1 a1 exit: succeeded"},
		{"guards may count to several numbers", `start -> t1 -> t1; t1 -> exit [?{internal.node_visit_count >= 4}]; t1 -> t2 [?{internal.node_visit_count = 2}]; t2 -> t1`, "", "t1 t1 t2 t1 t1 exit: succeeded"},
		{"a failed human takes no plain edge", `start -> h1 -> exit`, "h1=failed", "h1: failed"},
		{"other text takes the freeform edge", `start -> h1; h1 -> exit [label=Go]; h1 -> a1 [freeform=true]`, "h1.human_response=later", "h1 a1: succeeded"},
		{"a gate may be a tool", `t1 [goal_gate=true]; retry_target=nowhere; fallback_retry_target=t1; start -> t1 -> exit`, "t1=failed,succeeded", "t1 t1 exit: succeeded"},
		{"a gate in quotes is none", `t1 [goal_gate="true"]; start -> t1 -> exit`, "t1=failed", "t1 exit: succeeded"},
		{"an exit is no target", `t1 [goal_gate=true, retry_target=exit]; start -> t1 -> exit`, "t1=failed", "t1: gate_unmet"},
		{"the lower cap counts", `max_node_visits=9; t1 [max_visits=3]; start -> t1 -> t1; t1 -> exit [?{x}]`, "", "t1 t1: out_of_visits"},
		{"a guard can count visits", `start -> t1 -> t1; t1 -> exit [?{context.internal.node_visit_count >= 3}]`, "", "t1 t1 t1 exit: succeeded"},
		{"the third equal failure ends the run", `start -> t1 -> t1; t1 -> exit [?{outcome=succeeded}]`, "t1=failed", "t1 t1 t1: same_failure"},
		{"a restart needs a passing fault", `start -> t1 -> exit; t1 -> t1 [?{outcome=failed}, loop_restart=true]`, "t1=retry,failed", "t1 t1: blocked"},
		{"a branch is one node", `start -> f1 -> t1 -> j1 -> exit; f1 -> t2 -> j1; t2 -> t3 [?{!x}]`, "", "f1 t1 t2 j1 exit: succeeded"},
		{"and has no cap", `t1 [max_visits=1]; start -> f1 -> t1 -> j1 -> exit; f1 -> t2 -> j1`, "", "f1 t1 t2 j1 exit: succeeded"},
		{"a fan-in succeeds if a branch does", `start -> f1 -> t1 -> j1 -> exit; f1 -> t2 -> j1; j1 -> t3 [?{outcome=failed}]`, "t1=failed", "f1 t1 t2 j1 exit: succeeded"},
		{"without a join one branch runs again", `start -> f1 -> t1 -> j1 -> exit; f1 -> t2 -> t3 -> j1`, "", "f1 t1 t2 t1 j1 exit: succeeded"},
		{"chance may pick any plain edge", `t1 [selection=random]; start -> t1 -> exit; t1 -> t2`, "t1.suggested_next_ids=t2", "t1 t2: succeeded"},
	}
	checkRuns(t, named(t, "fabro@0.224"), cases)
	checkRuns(t, named(t, "fabro@current"), cases)
}

func TestFabroRunsThatChanged(t *testing.T) {
	for _, c := range []struct{ rule, body, scenario, before, now string }{
		{"on_failure=exit", `on_failure=exit; start -> t1 -> exit`, "t1=failed", "t1 exit: succeeded", "t1: failed"},
		{"a node's policy beats the graph's", `on_failure=succeed; t1 [on_failure=exit, retry_target=t2]; start -> t1 -> exit; t2 -> exit`, "t1=failed", "t1 exit: succeeded", "t1 t2 exit: succeeded"},
		{"auto_status", `t1 [auto_status=true]; start -> t1 -> exit; t1 -> t2 [?{outcome=failed}]`, "t1=failed", "t1 exit: succeeded", "t1 t2: succeeded"},
		{"on_failure=succeed meets a gate", `t1 [on_failure=succeed, goal_gate=true]; start -> t1 -> exit`, "t1=failed", "t1: gate_unmet", "t1 exit: succeeded"},
		{"a gate that never ran", `t1 [goal_gate=true]; start -> exit; start -> t1 [?{x}]`, "", "exit: succeeded", ": gate_unmet"},
		{"a script needs no shape", `run [script=make]; start -> run -> exit; run -> t1 [?{command.output=ok}]`, "run.tool_stdout=ok", "run exit: succeeded", "run t1: succeeded"},
		{"all branches fail", `start -> f1 -> t1 -> j1 -> exit; f1 -> t2 -> j1`, "t1=failed t2=failed", "f1 t1 t2 j1 exit: succeeded", "f1 t1 t2 t1 j1 exit: succeeded"},
		{"a branch's retries", `t1 [max_retries=1]; start -> f1 -> t1 -> j1 -> exit; f1 -> t2 -> j1`, "t1=retry", "f1 t1 t2 j1 exit: succeeded", "f1 t1 t1 t2 j1 exit: succeeded"},
	} {
		checkRuns(t, named(t, "fabro@0.224"), []runCase{{c.rule, c.body, c.scenario, c.before}})
		checkRuns(t, named(t, "fabro@current"), []runCase{{c.rule, c.body, c.scenario, c.now}})
	}
	checkRuns(t, named(t, "fabro"), []runCase{
		{"a policy shows the later version", `on_failure=exit; start -> t1 -> exit`, "t1=failed", "t1: failed"},
		{"for_each", `f1 [for_each="context.items"]; start -> f1 -> a1 -> j1 -> exit`, "a1.more_items=true,false", "f1 a1 a1 j1 exit: succeeded"},
	})
}

// These follow the cases of fabro's own tests of conditions.
func TestFabroConditions(t *testing.T) {
	const scenario = "a1.score=90 a1.ratio=0.75 a1.word=beta a1.off=false a1.zero=0 a1.a=0 a1.b=2 a1.c=3 a1.preferred_label=Fix"
	for guard, want := range map[string]bool{
		"outcome=succeeded": true, "outcome!=failed": true, "!outcome=succeeded": false, `outcome=\"succeeded\"`: true,
		"preferred_label=Fix": true, "preferred_label=fix": false, "context.word=beta": true, "missing=": true, "missing=x": false,
		"word": true, "off": false, "zero": false, "!missing": true, "failure_class!=transient_infra": true,
		"score > 80": true, "score >= 90": true, "score <= 89": false, "ratio > 0.5": true, "word > 80": false, "word < 80": false,
		"word contains et": true, "word contains ET": false, "word matches ^b.t": true, "word matches ^v": false, "word!=(": true, "word || word matches (": false,
		"a=1 && b=2 || c=3": true, "a=1 || b=2 && c=0": false, "!a=1 && b=2": true,
	} {
		got := play(t, named(t, "fabro"), "start -> a1 -> exit; a1 -> t1 [?{"+guard+"}]", scenario)
		if held := got == "a1 t1: succeeded"; held != want {
			t.Errorf("%s: the run is %s", guard, got)
		}
	}
}
