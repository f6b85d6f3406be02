package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"dipgen/backends"
	"dipgen/lower"
)

// Every format is tried, so that a new backend cannot become a way round a gate.
func TestNoFormatDropsAPolicy(t *testing.T) {
	inProject(t, `-- steered.rag --
graph g { start a node a { kind subagent agent "x" steering { human allow ["cancel"] } } }
-- generated.rag --
graph g { start a node a { prompt "Go." } }
-- narrow.rag --
graph g { start a allow tools ["kettle"] node a { kind agent prompt "Go." } }
-- registry.json --
{"version": 1}
-- limited.dip --
workflow W
  start: A
  exit: A
  agent A
    writable_paths: docs/**
    prompt: Go.
`)
	for _, backend := range backends.Table {
		isSource, isJSON := backend.Name == "rag", backend.Name == "blueprint" || backend.Name == "json"
		for _, test := range []struct {
			input, code string
			keeps       bool // the format runs nothing, or holds the policy
		}{
			{"steered.rag", "E-rag-steering-unenforceable", isSource},
			{"generated.rag --origin generated --registry registry.json", "E-rag-review-required", isSource},
			{"narrow.rag", "GEN104", isSource || isJSON},
			{"limited.dip", "GEN104", backend.Takes != lower.Blueprints},
		} {
			if backend.Picture && backend.Name != "ascii" {
				continue // pictures share one path, and this one needs no layout
			}
			out := filepath.Join(t.TempDir(), "out")
			got := invoke("compile -o " + out + " --to " + backend.Name + " " + test.input)
			_, missing := os.Stat(out)
			if written := got.status == 0 && missing == nil; test.keeps || backend.Picture {
				if !written {
					t.Errorf("%s to %s is refused: %s", test.input, backend.Name, got.stderr)
				}
			} else if got.status != 1 || missing == nil || !strings.Contains(got.stderr, test.code) {
				t.Errorf("%s to %s is not refused with %s: %s", test.input, backend.Name, test.code, got.stderr)
			}
		}
	}
	for _, command := range []string{"parse", "export-dip", "export-dot"} {
		if got := invoke(command + " steered.rag"); got.status == 0 || got.stdout != "" {
			t.Errorf("%s drops a steering policy:\n%s", command, got.stdout)
		}
	}
	for _, command := range []string{"validate", "fmt", "roundtrip", "graph"} {
		if got := invoke(command + " steered.rag"); got.status != 0 {
			t.Errorf("%s refuses a steered graph: %s", command, got.stderr)
		}
	}
	if got := invoke("compile --origin generated --registry registry.json limited.dip"); got.status == 0 || got.stdout != "" {
		t.Error("generated .dip is compiled with no review")
	}
}

func TestEachGraphBecomesItsOwnPipeline(t *testing.T) {
	inProject(t, `-- all.rag --
graph child { start a node a { prompt "Go." } }
graph parent { start a node a { kind subgraph graph "child" } }
`)
	if got := invoke("compile --to dip all.rag"); got.status != 1 || !strings.Contains(got.stderr, "--graph") {
		t.Errorf("two graphs fit in one file: %s", got.stderr)
	}
	if got := invoke("compile --to rag --graph child all.rag"); strings.Contains(got.stdout, "parent") || !strings.Contains(got.stdout, "Go.") {
		t.Error(got.stdout, got.stderr)
	}
	if got := invoke("compile --to dip --out-dir out all.rag"); got.status != 0 {
		t.Fatal(got.stderr)
	}
	if got := invoke("export-dip out/parent.dip"); !strings.Contains(got.stdout, "agent a_a") {
		t.Errorf("the parent does not find its child: %s%s", got.stdout, got.stderr)
	}
}

func TestOnlySyntaxErrorsStopTheRagFormatter(t *testing.T) {
	inProject(t, `-- odd.rag --
graph g{state S node a{timeout 9999999h next b}}
-- cut.rag --
graph g {
-- empty.rag --
`)
	if got := invoke("fmt --write odd.rag empty.rag"); got.status != 0 || got.stderr != "" {
		t.Error(got.stderr)
	}
	if got := invoke("fmt --write cut.rag"); got.status != 1 {
		t.Error("a file that was not understood is formatted")
	}
	if got := invoke("compile --to blueprint empty.rag"); got.status != 1 || got.stdout != "" {
		t.Errorf("an empty file gives %q", got.stdout)
	}
}

func TestInputsOfAGraph(t *testing.T) {
	inProject(t, `-- g.rag --
graph g { start a node a {} input { cups number } }
`)
	if got := invoke("inputs g.rag"); !strings.HasPrefix(got.stdout, "cups: number") {
		t.Error(got.stdout, got.stderr)
	}
}

func TestABadRegistryStopsEverything(t *testing.T) {
	inProject(t, `-- g.rag --
graph g { start a node a {} }
-- bad.json --
{"version": 1, "tool": []}
`)
	for registry, want := range map[string]string{"bad.json": "E-rag-invalid-registry", "missing.json": "cannot read missing.json"} {
		if got := invoke("compile --to blueprint g.rag --registry " + registry); got.status != 1 || got.stdout != "" || !strings.Contains(got.stderr, want) {
			t.Errorf("%s: %s%s", registry, got.stdout, got.stderr)
		}
	}
}

func TestExportsTakeTheHostsFlags(t *testing.T) {
	inProject(t, `-- two.rag --
graph one { start boil node boil { kind agent prompt "Go." } }
graph two { start pour node pour { kind agent prompt "Go." } }
-- registry.json --
{"version": 1}
`)
	for _, command := range []string{"parse", "export-dip", "export-mermaid"} {
		if output := succeed(t, command+" two.rag --graph two"); !strings.Contains(output, "pour") || strings.Contains(output, "boil") {
			t.Errorf("%s prints\n%s", command, output)
		}
	}
	const generated = " two.rag --graph two --origin generated --registry registry.json"
	expectations{
		"parse" + generated:      {status: exitFindings, stderr: "E-rag-review-required"},
		"export-dip" + generated: {status: exitFindings, stderr: "E-rag-review-required"},
	}.hold(t)
}
