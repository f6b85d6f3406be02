package cli

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"dipgen/backends"
)

// ragRun runs a command line, and returns its status, its output and its errors.
func ragRun(command string) (status int, stdout, stderr string) {
	var out, errs bytes.Buffer
	status = Run(strings.Fields(command), nil, &out, &errs)
	return status, out.String(), errs.String()
}

func inRagFolder(t *testing.T, files map[string]string) {
	t.Chdir(t.TempDir())
	for name, text := range files {
		if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

// Every format is tried, so that a new backend cannot become a way round a gate.
func TestNoFormatDropsAPolicy(t *testing.T) {
	inRagFolder(t, map[string]string{
		"steered.rag":   `graph g { start a node a { kind subagent agent "x" steering { human allow ["cancel"] } } }`,
		"generated.rag": `graph g { start a node a { prompt "Go." } }`,
		"narrow.rag":    `graph g { start a allow tools ["kettle"] node a { kind agent prompt "Go." } }`,
		"registry.json": `{"version": 1}`,
		"limited.dip":   "workflow W\n  start: A\n  exit: A\n  agent A\n    writable_paths: docs/**\n    prompt: Go.\n",
	})
	for _, backend := range backends.Table {
		isSource, isJSON := backend.Name == "rag", backend.Name == "blueprint" || backend.Name == "json"
		for _, test := range []struct {
			input, code string
			keeps       bool // the format runs nothing, or holds the policy
		}{
			{"steered.rag", "E-rag-steering-unenforceable", isSource},
			{"generated.rag --origin generated --registry registry.json", "E-rag-review-required", isSource},
			{"narrow.rag", "GEN104", isSource || isJSON},
			{"limited.dip", "GEN104", !backend.Blueprints},
		} {
			if backend.Picture && backend.Name != "ascii" {
				continue // pictures share one path, and this one needs no layout
			}
			out := filepath.Join(t.TempDir(), "out")
			status, _, stderr := ragRun("compile -o " + out + " --to " + backend.Name + " " + test.input)
			_, missing := os.Stat(out)
			if written := status == 0 && missing == nil; test.keeps || backend.Picture {
				if !written {
					t.Errorf("%s to %s is refused: %s", test.input, backend.Name, stderr)
				}
			} else if status != 1 || missing == nil || !strings.Contains(stderr, test.code) {
				t.Errorf("%s to %s is not refused with %s: %s", test.input, backend.Name, test.code, stderr)
			}
		}
	}
	for _, command := range []string{"parse", "export-dip", "export-dot"} {
		if status, stdout, _ := ragRun(command + " steered.rag"); status == 0 || stdout != "" {
			t.Errorf("%s drops a steering policy:\n%s", command, stdout)
		}
	}
	for _, command := range []string{"validate", "fmt", "roundtrip", "graph"} {
		if status, _, stderr := ragRun(command + " steered.rag"); status != 0 {
			t.Errorf("%s refuses a steered graph: %s", command, stderr)
		}
	}
	if status, stdout, _ := ragRun("compile --origin generated --registry registry.json limited.dip"); status == 0 || stdout != "" {
		t.Error("generated .dip is compiled with no review")
	}
}

func TestEachGraphBecomesItsOwnPipeline(t *testing.T) {
	inRagFolder(t, map[string]string{"all.rag": `graph child { start a node a { prompt "Go." } }
		graph parent { start a node a { kind subgraph graph "child" } }`})
	if status, _, stderr := ragRun("compile --to dip all.rag"); status != 1 || !strings.Contains(stderr, "--graph") {
		t.Errorf("two graphs fit in one file: %s", stderr)
	}
	if _, stdout, stderr := ragRun("compile --to rag --graph child all.rag"); strings.Contains(stdout, "parent") || !strings.Contains(stdout, "Go.") {
		t.Error(stdout, stderr)
	}
	if status, _, stderr := ragRun("compile --to dip --out-dir out all.rag"); status != 0 {
		t.Fatal(stderr)
	}
	if _, stdout, stderr := ragRun("export-dip out/parent.dip"); !strings.Contains(stdout, "agent a_a") {
		t.Errorf("the parent does not find its child: %s%s", stdout, stderr)
	}
}

func TestOnlySyntaxErrorsStopTheRagFormatter(t *testing.T) {
	inRagFolder(t, map[string]string{"odd.rag": "graph g{state S node a{timeout 9999999h next b}}", "cut.rag": "graph g {", "empty.rag": ""})
	if status, _, stderr := ragRun("fmt --write odd.rag empty.rag"); status != 0 || stderr != "" {
		t.Error(stderr)
	}
	if status, _, _ := ragRun("fmt --write cut.rag"); status != 1 {
		t.Error("a file that was not understood is formatted")
	}
	if _, stdout, _ := ragRun("compile --to blueprint empty.rag"); stdout != "[]\n" {
		t.Errorf("an empty file gives %q", stdout)
	}
}

func TestInputsOfAGraph(t *testing.T) {
	inRagFolder(t, map[string]string{"g.rag": "graph g { start a node a {} input { cups number } }"})
	if _, stdout, stderr := ragRun("inputs g.rag"); !strings.HasPrefix(stdout, "cups: number") {
		t.Error(stdout, stderr)
	}
}

func TestABadRegistryStopsEverything(t *testing.T) {
	inRagFolder(t, map[string]string{"g.rag": "graph g { start a node a {} }", "bad.json": `{"version": 1, "tool": []}`})
	for registry, want := range map[string]string{"bad.json": "E-rag-invalid-registry", "missing.json": "cannot read missing.json"} {
		if status, stdout, stderr := ragRun("compile --to blueprint g.rag --registry " + registry); status != 1 || stdout != "" || !strings.Contains(stderr, want) {
			t.Errorf("%s: %s%s", registry, stdout, stderr)
		}
	}
}
