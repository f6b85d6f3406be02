package runtimes_test

import (
	"slices"
	"testing"

	"dipgen/runtimes"
)

// These runs are read from the spec, and are model-labelled.

func TestAttractorRuns(t *testing.T) {
	checkRuns(t, named(t, "attractor"), []runCase{
		{"only a retry is retried", `a1 [max_retries=2]; start -> a1 -> exit`, "a1=retry,fail", "a1 a1 exit: succeeded"},
		{"a spent retry may be partial", `a1 [allow_partial=true, goal_gate=true]; start -> a1 -> exit`, "a1=retry", "a1 exit: succeeded"},
		{"a success with no edge ends the run", `start -> t1; t1 -> exit [?{x=1}]`, "", "t1: succeeded"},
		{"a failure with none fails it", `retry_target=t1; start -> t1; t1 -> exit [?{outcome=success}]`, "t1=fail", "t1: failed"},
		{"quotes around a value are dropped", `start -> a1 -> exit; a1 -> t1 [?{context.x=\"on\"}]`, "a1.x=on", "a1 t1: succeeded"},
		{"nothing bounds a gate", `t1 [goal_gate=true, retry_target=t1]; start -> t1 -> exit`, "t1=fail", "endless"},
		{"a restart clears the context", `start -> a1; a1 -> d1 [loop_restart=true]; d1 -> exit; d1 -> t1 [?{x=1}]`, "a1.x=1", "a1 d1 exit: succeeded"},
		{"a branch is a chain", `start -> f1 -> t1 -> t2 -> j1; f1 -> t3 -> j1; j1 -> exit [?{outcome=success}]`, "t2=fail t3=fail", "f1 t1 t2 t3 j1: failed"},
	})
}

func TestEachContradictionOfTheSpecHasBothReadings(t *testing.T) {
	spec := named(t, "attractor")
	for _, c := range []runCase{
		{"a failure takes no plain edge", `t1 [retry_target=t2]; start -> t1 -> exit; t2 -> exit`, "t1=fail", "t1 t2 exit: succeeded"},
		{"a failure is retried", `t1 [max_retries=1]; start -> t1 -> exit`, "t1=fail,success", "t1 t1 exit: succeeded"},
		{"a diamond repeats", `start -> t1 -> d1 -> exit; d1 -> t2 [?{outcome=fail}]`, "t1=fail", "t1 d1 t2: succeeded"},
	} {
		var others []string
		for _, reading := range spec.OtherReadings {
			others = append(others, play(t, reading, c.body, c.scenario))
		}
		if play(t, spec, c.body, c.scenario) == c.want || !slices.Contains(others, c.want) {
			t.Errorf("%s: only another reading should give %q, and they give %q", c.rule, c.want, others)
		}
	}
}

func TestAnUnknownRuntimeMayBeAnyPort(t *testing.T) {
	checkRuns(t, runtimes.Default("dot"), []runCase{
		{"a port's own spellings", `start -> a1 -> exit; a1 -> t1 [?{outcome.status == 'FAIL' || x=1}]`, "a1=fail", "a1 t1: succeeded"},
		{"a word of the agent's own", `start -> a1 -> exit; a1 -> t1 [?{outcome=redo}]`, "a1=redo", "a1 t1: succeeded"},
	})
}
