package cli

import (
	"strings"
	"testing"
)

// pipelineOf writes a pipeline whose other nodes are agents with a prompt.
func pipelineOf(body string) string {
	return "digraph G {\n  start [shape=Mdiamond]\n  exit [shape=Msquare]\n  node [prompt=Work, llm_provider=openai]\n  " + body + "\n}\n"
}

func TestAFindingHoldsOnTheRuntimeOfTheFile(t *testing.T) {
	const (
		// Whether a failure follows the plain edge back is one of the spec's contradictions.
		disputedLoop = `a; start -> a; a -> exit [condition="outcome!=fail"]; a -> a [weight=1]; a -> exit [condition="outcome=fail && x=1"]`
		certainLoop  = `a; start -> a; a -> exit [condition="outcome=success"]; a -> a [condition="outcome=fail"]`
	)
	for _, c := range []struct {
		name, command, body, code string
		found                     bool
	}{
		{"a loop on every reading", "verify --runtime attractor", certainLoop, "VER002", true},
		{"a loop on some readings", "verify --runtime attractor", disputedLoop, "VER002", false},
		{"a gate that passes at a dead end", "verify --runtime attractor",
			`a [goal_gate=true, max_retries=1]; start -> a; a -> exit [condition="outcome=success"]`, "VER003", false},
		{"a second exit", "check --runtime kilroy", `other [shape=Msquare, prompt=""]; start -> exit; start -> other [condition="x=1"]`, "DIP110", false},
		{"opposite guards", "check --runtime tracker", `a [shape=box]; start -> a; a -> exit [condition="x=1"]; a -> exit [condition="x!=1"]`, "DIP102", false},
		{"guards with a gap", "check --runtime tracker", `a [shape=box]; start -> a; a -> exit [condition="x=1"]; a -> exit [condition="x!=2"]`, "DIP102", true},
	} {
		t.Run(c.name, func(t *testing.T) {
			inProject(t, "-- w.dot --\n"+pipelineOf(c.body))
			got := invoke(c.command + " w.dot")
			if said := got.stdout + got.stderr; got.status != 0 || strings.Contains(said, c.code) != c.found {
				t.Errorf("exit %d, and %s should be found: %t\n%s", got.status, c.code, c.found, said)
			}
		})
	}
}
