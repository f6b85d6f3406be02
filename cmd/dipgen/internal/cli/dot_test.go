package cli

import (
	"strings"
	"testing"
)

func TestMigrateAndItsCheck(t *testing.T) {
	inProject(t, `-- tea.dot --
digraph Tea { start -> boil -> pour -> exit; boil [prompt="@boil.md"]; pour [graph_ref="pour.dip"] }
-- other.dot --
digraph Tea { start -> exit }
-- boil.md --
Boil.
`)
	for _, output := range []string{"tea.dip", "elsewhere/tea.dip"} {
		succeed(t, "migrate --output "+output+" tea.dot")
		expectations{
			"validate " + output:                   {stdout: "validation passed"},
			"validate-migration tea.dot " + output: {stdout: "migration parity check passed"},
		}.hold(t)
	}
	expectations{
		"validate-migration other.dot tea.dip":                      {status: exitFindings, stderr: `at the start, other.dot (attractor) ends in success, but tea.dip (tracker) runs "boil"`},
		"--format json validate-migration other.dot tea.dip":        {status: exitFindings, stderr: `"Kind": "run_mismatch"`},
		"validate-migration --new-runtime dippin other.dot tea.dip": {status: exitFindings, stderr: "[edge_extra] edges[start->boil] is only in the .dip"},
		"migrate --output tea.dot tea.dot":                          {status: exitUsage, stderr: "tea.dot is an input"},
		"migrate --output boil.md tea.dot":                          {status: exitUsage, stderr: "boil.md is an input"},
		"migrate absent.dot":                                        {status: exitFindings, stderr: "migration failed"},
	}.hold(t)

	succeed(t, "migrate -o other.dip other.dot")
	succeed(t, "pack other.dip")
	expectations{"validate-migration other.dot other.dipx": {stdout: "migration parity check passed"}}.hold(t)
}

func TestExportedBranchesMigrateBack(t *testing.T) {
	const fan = "  parallel Both\n    branch: A\n      model: one\n    branch: B\n      writable_paths: a=b/**, c;d\n"
	inProject(t, "-- fan.dip --\nworkflow Fan\n  start: Both\n  exit: Join\n"+fan+
		"  agent A\n    prompt: a\n  agent B\n    prompt: b\n  fan_in Join <- A, B\n")
	saveFile(t, "fan.dot", succeed(t, "export-dot fan.dip"))
	expectations{"migrate --runtime dippin fan.dot": {stdout: fan}}.hold(t)
}

func TestNoConversionDropsAToolLimit(t *testing.T) {
	inProject(t, `-- node.dot --
// dipgen:ignore GEN060 please
digraph G { start -> a -> exit; a [prompt=a, allowed_tools=read] }
-- graph.dot --
digraph G { allowed_tools=read; start -> a -> exit; a [prompt=a] }
-- style.dot --
digraph G { model_stylesheet="* { allowed_tools: read,grep }"; start -> a -> exit; a [prompt=a] }
-- parent.dip --
workflow P
  start: S
  exit: S
  subgraph S
    ref: graph.dot
`)
	const refusal = "allowed_tools limits what an agent may do"
	for _, input := range []string{"node.dot", "graph.dot", "style.dot", "parent.dip"} {
		for _, command := range []string{"export-dip", "compile --flatten --to dip", "compile --flatten --to rag"} {
			expectations{command + " " + input: {status: exitFindings, stderr: refusal}}.hold(t)
		}
		for _, command := range []string{"export-dot", "compile --flatten --to dot"} {
			saveFile(t, "again.dot", succeed(t, command+" "+input))
			expectations{"migrate again.dot": {status: exitFindings, stderr: refusal}}.hold(t)
		}
		if picture := succeed(t, "compile --flatten --to mermaid "+input); !strings.Contains(picture, "flowchart") {
			t.Errorf("%s is drawn as %s", input, picture)
		}
	}
}

func TestARetryTargetNeedsAnEdgeOnlyInDip(t *testing.T) {
	inProject(t, `-- retried.dot --
digraph { node [prompt=p]; start -> work -> exit; mend -> work; work [retry_target=mend] }
-- island.dot --
digraph { node [prompt=p]; start -> work -> exit; mend -> work; mend [retry_target=mend] }
`)
	expectations{
		"compile --to mermaid retried.dot":                  {stdout: "flowchart"},
		"compile --to dip retried.dot":                      {stdout: "-> mend  on never", stderr: "GEN277"},
		"compile --to dip --target dippin retried.dot":      {status: exitFindings, stderr: "DIP004"},
		"migrate --runtime dippin --allow-loss retried.dot": {stdout: "agent mend", stderr: "the result would not validate"},
		"validate island.dot":                               {status: exitFindings, stderr: "GEN214"},
	}.hold(t)
}

// tracker and kilroy were seen to refuse such a file.
func TestAByteOrderMarkIsReportedWhereTheRuntimeRefusesIt(t *testing.T) {
	inProject(t, "")
	saveFile(t, "w.dot", "\uFEFFdigraph g { start [shape=Mdiamond]; exit [shape=Msquare]; start -> exit }\n")
	for runtime, refuses := range map[string]bool{"tracker": true, "kilroy": true, "fabro": true, "attractor": false, "dippin": false} {
		if said := succeed(t, "check w.dot --runtime "+runtime); strings.Contains(said, "GEN020") != refuses {
			t.Errorf("%s: %s", runtime, said)
		}
	}
	succeed(t, "fmt --write w.dot")
	succeed(t, "check --Werror --runtime kilroy w.dot")
}
