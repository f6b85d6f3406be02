package cli

import (
	"strings"
	"testing"
)

const pipeline = `digraph P { start [shape=Mdiamond]; exit [shape=Msquare]; a [prompt="First."]; start -> a -> exit }`

func TestAPersonsFileIsReplacedOnlyByForce(t *testing.T) {
	for line, victim := range map[string]string{
		"new minimal --write mine.dip":          "mine.dip",
		"migrate -o mine.dip mine.dot":          "mine.dip",
		"compile --out-dir . mine.dip":          "mine.dot",
		"compile --out-dir . --to dip mine.dot": "mine.dip",
		"compile --out-dir . --to rag mine.dip": "mine.rag",
	} {
		inProject(t, "-- mine.dip --\n"+oneAgent+"-- mine.dot --\n"+pipeline+"\n-- mine.rag --\ngraph g { start a node a {} }\n")
		before := textOf(t, victim)
		if got := invoke(line); got.status != exitFindings || !strings.Contains(got.stderr, "--force") || textOf(t, victim) != before {
			t.Errorf("dipgen %s: %+v", line, got)
		}
		succeed(t, line+" --force")
		if textOf(t, victim) == before {
			t.Errorf("dipgen %s --force wrote nothing", line)
		}
	}
}

func TestRebuildingNeedsNoFlag(t *testing.T) {
	inProject(t, "")
	for _, prompt := range []string{"First.", "Second."} {
		saveFile(t, "p.dot", strings.Replace(pipeline, "First.", prompt, 1))
		succeed(t, "compile --to dip --to dot --to rag --out-dir build p.dot")
		succeed(t, "compile -o named.dip p.dot")
		for _, output := range []string{"build/p.dip", "build/p.dot", "build/p.rag", "named.dip"} {
			if !strings.Contains(textOf(t, output), prompt) {
				t.Errorf("%s is stale", output)
			}
		}
	}
	succeed(t, "compile --check --to dip --to dot --to rag --out-dir build p.dot")
	succeed(t, "fmt --check build/p.dip build/p.rag")
}

func TestAReportNeverReplacesAWorkflow(t *testing.T) {
	inProject(t, "-- a.dip --\n"+oneAgent+"-- b.dip --\n"+oneAgent)
	for _, line := range []string{"pack -o a.dip b.dip", "compile -o b.dot --depfile a.dip b.dip", "diff --to ascii -o a.dip b.dip b.dip"} {
		if got := invoke(line); got.status == exitOK || textOf(t, "a.dip") != oneAgent {
			t.Fatalf("dipgen %s: %+v", line, got)
		}
	}
}

func TestNoOutputOutlivesItsDepfile(t *testing.T) {
	inProject(t, "-- w.dip --\n"+oneAgent+"-- file --\n")
	if got := invoke("compile -o w.mmd --depfile file/w.d w.dip"); got.status != exitFindings || exists("w.mmd") {
		t.Errorf("%+v", got)
	}
	saveFile(t, "broken.dip", "workflow")
	if got := invoke("compile --to mermaid --out-dir build --depfile all.d w.dip broken.dip"); got.status != exitFindings || !exists("build/w.mmd") || !strings.Contains(textOf(t, "all.d"), "build/w.mmd: w.dip") {
		t.Errorf("%+v", got)
	}
}
