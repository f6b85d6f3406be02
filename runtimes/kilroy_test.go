package runtimes_test

import (
	"fmt"
	"testing"

	"dipgen/runtimes/stepper"
)

// The nodes and the status of each of these runs are those of the real engine.
var kilroyRuns = []runCase{
	{"a failed tool runs four times", `start -> t1 -> d1 -> exit`, "t1=fail", "t1 t1 t1 t1 d1 exit: succeeded"},
	{"the graph's retries have the singular name", `default_max_retry=1; default_max_retries=5; start -> t1 -> d1 -> exit`, "t1=fail", "t1 t1 d1 exit: succeeded"},
	{"an agent's lasting failure is not retried", `start -> a1 -> d1 -> exit`, "a1=retry", "a1 d1 exit: succeeded"},
	{"its passing fault is", `start -> a1 -> d1 -> exit`, "a1=fail,success a1.failure_class=transient_infra", "a1 a1 d1 exit: succeeded"},
	{"allow_partial takes any failure", `a1 [allow_partial=true, goal_gate=true]; start -> a1 -> d1 -> exit`, "a1=fail", "a1 d1 exit: succeeded"},
	{"a diamond repeats the outcome", `start -> a1 -> d1 -> exit; d1 -> t1 [?{outcome=error}]`, "a1=fail", "a1 d1 t1: succeeded"},
	{"and the label", `start -> a1 -> d1 -> exit; d1 -> t1 [?{x=1}, label="[F] Fix"]`, "a1.preferred_label=fix", "a1 d1 t1: succeeded"},
	{"an agent's own word picks an edge", `start -> a1 -> d1 -> exit; a1 -> t1 [?{outcome=redo}]`, "a1=redo", "a1 t1: succeeded"},
	{"its guards still see the class of the node before", `start -> a2 -> a1 -> d1 -> exit; a1 -> t1 [?{context.failure_class=deterministic}]`, "a2=fail a1=redo", "a2 a1 d1 exit: succeeded"},
	{"or else is a failure", `start -> a1 -> d1 -> exit; d1 -> t1 [?{outcome=fail}]`, "a1=redo", "a1 d1 t1: succeeded"},
	{"a suggestion beats a false guard", `start -> a1 -> d1 -> exit; a1 -> t1 [?{x=1}]`, "a1.suggested_next_ids=t1", "a1 t1: succeeded"},
	{"a bare key is false as no", `start -> a1 -> d1 -> exit; a1 -> t1 [?{x}]`, "a1.x=no", "a1 d1 exit: succeeded"},
	{"with no true guard an edge is taken anyway", `start -> a1; a1 -> exit [?{outcome=success}]`, "a1=fail", "a1 exit: succeeded"},
	{"a failed dead end goes to the target", `retry_target=d1; start -> a1; start -> d1 [?{x=1}]; d1 -> exit`, "a1=fail", "a1 d1 exit: succeeded"},
	{"a person's answer picks the edge", `start -> h1; h1 -> d1 [label="[Y] Yes"]; h1 -> t1 [label=No]; d1 -> exit`, "h1.preferred_label=No", "h1 t1: succeeded"},
	{"an unmet gate sends the run back", `a1 [goal_gate=true, retry_target=a1]; start -> a1 -> d1 -> exit`, "a1=fail,success", "a1 d1 a1 d1 exit: succeeded"},
	{"or fails it", `a1 [goal_gate=true]; start -> a1 -> d1 -> exit`, "a1=fail", "a1 d1: gate_unmet"},
	{"the third equal failure ends the run", `start -> a1 -> a1; a1 -> exit [?{outcome=success}]`, "a1=fail", "a1 a1 a1: same_failure"},
	{"each class has its own count", `start -> a1 -> a1; a1 -> exit [?{outcome=success}]`, "a1=fail a1.failure_class=deterministic,structural", "a1 a1 a1 a1: same_failure"},
	{"failures that differ do not", `start -> a1 -> a1; a1 -> exit [?{outcome=success}]`, "a1=fail a1.failure_varies=true", "endless"},
	{"unless the limit is one", `loop_restart_signature_limit=1; start -> a1 -> d1 -> exit`, "a1=fail a1.failure_varies=true", "a1: same_failure"},
	{"or diamonds pass one round", `start -> a1 -> d1 -> d1; d1 -> exit [?{x=1}]`, "a1=fail a1.failure_varies=true", "a1 d1 d1 d1: same_failure"},
	{"a parallel node in a branch goes on in its own context", `start -> f1 -> f2 -> a1 -> j1 -> d1 -> exit; f1 -> j1; f2 -> t1 [?{x=1}]; t1 -> a2 -> j1`, "a2.x=1", "f1 f2 a1 t1 a2 a1 j1 d1 exit: succeeded"},
	{"a cap of N lets a node run N-1 times", `max_node_visits=3; start -> t1 -> t1; t1 -> exit [?{x=1}]`, "", "t1 t1: out_of_visits"},
	{"restarts are counted", `max_restarts=1; start -> t1; t1 -> t1 [loop_restart=true]; t1 -> exit [?{x=1}]`, "", "t1 t1: out_of_restarts"},
	{"and refused after a lasting failure", `start -> a1; a1 -> a1 [loop_restart=true]; a1 -> exit [?{outcome=success}]`, "a1=fail", "a1: blocked"},
	{"a restart keeps the listed keys alone", `loop_restart_persist_keys="x"; start -> a1; a1 -> d1 [loop_restart=true]; d1 -> t1; d1 -> exit [?{x=1 && y!=1}]`, "a1.x=1 a1.y=1", "a1 d1 exit: succeeded"},
	{"loop_count repeats a node", `t1 [loop_count=2]; start -> t1 -> d1 -> exit`, "", "t1 t1 d1 exit: succeeded"},
	{"and counts from zero the next time", `t1 [loop_count=2]; start -> t1 -> a1 -> t1; a1 -> exit [?{x0=1}]`, "a1.x0=0,1", "t1 t1 a1 t1 t1 a1 exit: succeeded"},
	{"each visit has all its retries", `t1 [max_retries=1]; start -> t1 -> a1 -> t1; a1 -> exit [?{x=1}]`, "t1=fail,success,fail,success a1.x=0,1", "t1 t1 a1 t1 t1 a1 exit: succeeded"},
	{"a diamond in a branch repeats the outcome before the fan-out", `start -> a1 -> f1 -> d1 -> j1 -> d2 -> exit; f1 -> t2 -> j1; d1 -> t1 [?{outcome=fail}]; t1 -> j1`, "a1=fail", "a1 f1 d1 t1 t2 j1 d2 exit: succeeded"},
	{"branches that loop and never meet", `start -> f1 -> t1 -> t2 -> t2; f1 -> d1 -> exit`, "", "f1: failed"},
	{"loop_max fails the run", `a1 [loop_while_outcome=fail, loop_max=2]; start -> a1 -> d1 -> exit`, "a1=fail,success", "a1 a1: out_of_visits"},
	{"a loop has two bounds", `up [shape=trapezium, loop_id=l]; down [shape=invtrapezium, loop_id=l, loop_count=2]; start -> up -> t1 -> down -> exit`, "", "up t1 down up t1 down exit: succeeded"},
	{"two plain edges both run", `start -> t2 [weight=5]; start -> t1; t1 -> d1; t2 -> d1; d1 -> exit`, "", "t1 t2 d1 exit: succeeded"},
	{"a branch is a chain", `start -> f1 -> t1 -> t2 -> j1 -> d1 -> exit; f1 -> t3 -> j1`, "", "f1 t1 t2 t3 j1 d1 exit: succeeded"},
	{"a join is no branch's first node", `start -> f1 -> t1 -> t2 -> d1 -> exit; f1 -> t2`, "", "f1 t1 t2 t2 d1 exit: succeeded"},
	{"a branch's keys and gates are forgotten", `a1 [goal_gate=true]; start -> f1 -> a1 -> d1 -> exit; f1 -> a2 -> d1; d1 -> t1 [?{x=1}]`, "a1=fail a2.x=1", "f1 a1 a2 d1 exit: succeeded"},
	{"a fan-in fails if all branches do", `start -> f1 -> a1 -> j1 -> d1 -> exit; f1 -> a2 -> j1`, "a1=fail a2=fail", "f1 a1 a2 j1: failed"},
	{"a quorum is of all branches", `f1 [join_policy=quorum, quorum_fraction=1]; start -> f1 -> a1 -> d1 -> exit; f1 -> a2 -> d1; d1 -> t1 [?{outcome=fail}]`, "a1=fail", "f1 a1 a2 d1 t1: succeeded"},
	{"but not of those ignored", `f1 [join_policy=quorum, quorum_fraction=1, error_policy=ignore]; start -> f1 -> a1 -> d1 -> exit; f1 -> a2 -> d1; d1 -> t1 [?{outcome=fail}]`, "a1=fail", "f1 a1 a2 d1 exit: succeeded"},
	{"branches that never meet do not run", `start -> f1 -> d1 -> exit; f1 -> t1`, "", "f1: failed"},
	{"a partial success still sees the loop's file", `t1 [allow_partial=true, max_retries=0, loop_until_file=x]; start -> t1 -> d1 -> exit`, "t1=success,fail t1.loop_unfinished=true,", "t1 t1 d1 exit: succeeded"},
	{"a timeout takes the default by its letter", `h1 [human.default_choice=n]; start -> h1; h1 -> d1 [label=Yes]; h1 -> t1 [label=No]; d1 -> exit`, "h1=retry", "h1 t1: succeeded"},
	{"or its number, if the letter is taken", `h1 [human.default_choice=2]; start -> h1; h1 -> d1 [label=Now]; h1 -> t1 [label=Never]; d1 -> exit`, "h1=retry", "h1 t1: succeeded"},
	{"and is retried if that names no edge", `h1 [human.default_choice=No, max_retries=1]; start -> h1; h1 -> d1 [label=Yes]; h1 -> t1 [label=No]; d1 -> exit`, "h1=retry,success", "h1 h1 d1 exit: succeeded"},
	{"a guard sees the outcome of the node before", `start -> a1 -> a2 -> t1; a2 -> exit [?{previous_outcome=fail}]`, "a1=fail", "a1 a2 exit: succeeded"},
	{"which may be itself", `start -> a1 -> a1; a1 -> exit [?{previous_node=a1}]`, "", "a1 a1 exit: succeeded"},
	{"but not in a retry", `start -> t1 -> t2; t1 -> exit [?{previous_node=start}]`, "t1=fail,success", "t1 t1 exit: succeeded"},
	{"a failure in a region fails the run", `split [shape=pentagon, concurrent_id=c]; meet [shape=cylinder, concurrent_id=c]; start -> split -> a1 -> meet -> exit; split -> a2 -> meet`, "a2=fail", "split a1 a2: failed"},
}

func TestKilroyRuns(t *testing.T) { checkRuns(t, named(t, "kilroy"), kilroyRuns) }

func TestKilroyReadsLimits(t *testing.T) {
	_, graph := readDot(t, pipelineText("kilroy", `a1 [max_agent_turns=7]; h1 [timeout=5]; h2 [timeout=5, human.default_choice=exit]; start -> a1 -> h1 -> h2 -> exit`))
	m := stepper.New(graph, named(t, "kilroy"))
	got := fmt.Sprint(m.Nodes[graph.Vertex("a1")].MaxTurns, m.Nodes[graph.Vertex("h1")].Outcomes, m.Nodes[graph.Vertex("h2")].Outcomes)
	if want := "7 [success fail retry] [success fail]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
