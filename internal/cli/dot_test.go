package cli

import (
	"bytes"
	"os"
	"strings"
	"testing"
	"testing/fstest"
)

// inPipelines moves the test into a new directory that holds these files.
func inPipelines(t *testing.T, files map[string]string) {
	tree := fstest.MapFS{}
	for name, text := range files {
		tree[name] = &fstest.MapFile{Data: []byte(text)}
	}
	t.Chdir(t.TempDir())
	if err := os.CopyFS(".", tree); err != nil {
		t.Fatal(err)
	}
}

// expectOutput runs a command line, and checks its status and a part of what it prints.
func expectOutput(t *testing.T, line string, status int, part string) string {
	t.Helper()
	var stdout, stderr bytes.Buffer
	if got := Run(strings.Fields(line), nil, &stdout, &stderr); got != status || !strings.Contains(stdout.String()+stderr.String(), part) {
		t.Errorf("%s: status %d, want %d and %q in:\n%s%s", line, got, status, part, &stdout, &stderr)
	}
	return stdout.String()
}

func TestMigrateAndItsCheck(t *testing.T) {
	inPipelines(t, map[string]string{
		"tea.dot":   `digraph Tea { start -> boil -> pour -> exit; boil [prompt="@boil.md"]; pour [graph_ref="pour.dip"] }`,
		"other.dot": `digraph Tea { start -> exit }`,
		"boil.md":   "Boil.\n",
	})
	for _, output := range []string{"tea.dip", "elsewhere/tea.dip"} {
		expectOutput(t, "migrate --output "+output+" tea.dot", exitOK, "")
		expectOutput(t, "validate "+output, exitOK, "validation passed")
		expectOutput(t, "validate-migration tea.dot "+output, exitOK, "migration parity check passed")
	}
	expectOutput(t, "validate-migration other.dot tea.dip", exitFindings, "6 difference(s) found\n  [edge_extra] edges[boil->pour] is only in the .dip")
	expectOutput(t, "--format json validate-migration other.dot tea.dip", exitFindings, `"Kind": "node_extra"`)
	expectOutput(t, "migrate --output tea.dot tea.dot", exitUsage, "is also an input")
	expectOutput(t, "migrate --output boil.md tea.dot", exitUsage, "is also an input")
	expectOutput(t, "migrate absent.dot", exitFindings, "migration failed")
}

func TestExportedBranchesMigrateBack(t *testing.T) {
	const fan = "  parallel Both\n    branch: A\n      model: one\n    branch: B\n      writable_paths: a=b/**, c;d\n"
	inPipelines(t, map[string]string{"fan.dip": "workflow Fan\n  start: Both\n  exit: Join\n" + fan +
		"  agent A\n    prompt: a\n  agent B\n    prompt: b\n  fan_in Join <- A, B\n"})
	if err := os.WriteFile("fan.dot", []byte(expectOutput(t, "export-dot fan.dip", exitOK, "")), 0o644); err != nil {
		t.Fatal(err)
	}
	expectOutput(t, "migrate fan.dot", exitOK, fan)
}

func TestNoConversionDropsAToolLimit(t *testing.T) {
	inPipelines(t, map[string]string{
		"node.dot":   "// dipgen:ignore GEN060 please\n" + `digraph G { start -> a -> exit; a [prompt=a, allowed_tools=read] }`,
		"graph.dot":  `digraph G { allowed_tools=read; start -> a -> exit; a [prompt=a] }`,
		"style.dot":  `digraph G { model_stylesheet="* { allowed_tools: read,grep }"; start -> a -> exit; a [prompt=a] }`,
		"parent.dip": "workflow P\n  start: S\n  exit: S\n  subgraph S\n    ref: graph.dot\n",
	})
	const refusal = "allowed_tools limits what an agent may do"
	for _, input := range []string{"node.dot", "graph.dot", "style.dot", "parent.dip"} {
		for _, command := range []string{"export-dip", "compile --flatten --to dip", "compile --flatten --to rag"} {
			expectOutput(t, command+" "+input, exitFindings, refusal)
		}
		for _, command := range []string{"export-dot", "compile --flatten --to dot"} {
			if err := os.WriteFile("again.dot", []byte(expectOutput(t, command+" "+input, exitOK, "")), 0o644); err != nil {
				t.Fatal(err)
			}
			expectOutput(t, "migrate again.dot", exitFindings, refusal)
		}
		expectOutput(t, "compile --flatten --to mermaid "+input, exitOK, "flowchart")
	}
}
