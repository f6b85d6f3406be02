package cli

import (
	"strings"
	"testing"
)

const limited = `
-- none.rag --
graph g { start a node a { kind agent prompt "Read." tools [] next END } }
graph h { start a node a { prompt "Read." next END } }
-- one.rag --
graph g { start a node a { kind agent prompt "Read." tools ["read_file"] next END } }
-- executor.rag --
graph g {
  start a
  node a { kind agent prompt "Read." routes { call -> run  done -> END } }
  node run { kind tool_executor tools ["read_file"] next a }
}
-- capped.rag --
graph g {
  defaults { recursion_limit 3 }
  start a
  node a { prompt "Try." routes { fail -> a  success -> END } }
}
-- sandboxed.dot --
digraph { graph [sandbox="read-only"]; start [shape=Mdiamond]; exit [shape=Msquare]; a [prompt="Go."]; start -> a -> exit }
-- released.dot --
digraph { graph [dip_version="1", tools="a hammer"]; start [shape=Mdiamond]; exit [shape=Msquare]; a [prompt="Use ${graph.tools}."]; start -> a -> exit }
-- child.dip --
workflow Child
  start: A
  exit: A

  defaults
    tool_denylist_add: "rm *"
    max_cost_cents: 50

  agent A
    max_turns: 4
    prompt: Go.
-- loose.dip --
workflow Loose
  start: S
  exit: S

  defaults
    tool_denylist_add: "rm *"
    max_cost_cents: 80

  subgraph S
    ref: child.dip
-- strict.dip --
workflow Strict
  start: S
  exit: S

  defaults
    tool_denylist_add: "curl *, rm *"
    max_cost_cents: 20

  subgraph S
    ref: child.dip
`

func TestALimitIsCarriedOrTheConversionRefused(t *testing.T) {
	inProject(t, limited)
	expectations{
		"compile --to dip --graph g none.rag": {stdout: "tool_access: none"},
		"compile --to rag --graph g none.rag": {stdout: "tools []"},
		"migrate released.dot":                {stdout: "vars\n    tools: \"a hammer\""},
		"export-dip strict.dip":               {stdout: "max_cost_cents: 20"},
		"export-dot --prompts child.dip":      {stdout: "max_turns"},
	}.hold(t)
	for line, lost := range map[string]string{
		"compile --to dip one.rag":              "only the tools that it lists",
		"compile --to dot executor.rag":         "only the tools that it lists",
		"compile --to dip capped.rag":           "recursion_limit",
		"compile --to rag child.dip":            "max_cost_cents",
		"migrate sandboxed.dot":                 "sandbox",
		"export-dip loose.dip":                  "max_cost_cents",
		"export-dot --prompts loose.dip":        "max_cost_cents",
		"compile --flatten --to json loose.dip": "max_cost_cents",
	} {
		refusedUnlessLossIsAllowed(t, line, lost)
	}
	for _, picture := range []string{"compile --flatten --to ascii loose.dip", "export-mermaid loose.dip", "export-dot loose.dip", "compile --to mermaid one.rag"} {
		succeed(t, picture)
	}
	saveFile(t, "dipgen.toml", `ignore = ["GEN140"]`)
	if got := invoke("export-dip loose.dip"); got.status == exitOK {
		t.Errorf("a file allowed the loss: %+v", got)
	}
}

func refusedUnlessLossIsAllowed(t *testing.T, line, lost string) {
	t.Helper()
	if got := invoke(line); got.status != exitFindings || got.stdout != "" || !strings.Contains(got.stderr, lost) || !strings.Contains(got.stderr, "--allow-loss") {
		t.Errorf("dipgen %s is not refused for %s: %+v", line, lost, got)
	}
	if got := invoke(line + " --allow-loss"); got.status != exitOK || got.stdout == "" || !strings.Contains(got.stderr, lost) {
		t.Errorf("dipgen %s --allow-loss does not go ahead and list %s: %+v", line, lost, got)
	}
}

func TestAnOutputThatIsInvalidOrLacksTextIsRefused(t *testing.T) {
	inProject(t, `
-- cafe.dip --
workflow Tea
  start: A
  exit: B

  agent A
    prompt: Taste.

  agent B
    prompt: Serve.

  edges
    A -> B  when ctx.last_response = café
    A -> B
-- dangling.dip --
workflow Dangling
  start: A
  exit: Gone

  agent A
    prompt: Go.
-- unjoined.dot --
digraph { start [shape=Mdiamond]; exit [shape=Msquare]; p [shape=component]; a [prompt=x]; b [prompt=y]
  start -> p; p -> a -> exit; p -> b -> exit }
-- two.dot --
digraph { start [shape=Mdiamond]; exit [shape=Msquare]; a [prompt=x]; start -> a -> exit }
digraph { b [prompt=y] }
`)
	saveFile(t, "parent.dip", calling("cafe.dip"))
	saveFile(t, "broken.dip", calling("dangling.dip"))
	for line, lost := range map[string]string{
		"pack -o - cafe.dip":                    "would lack this text",
		"pack -o - parent.dip":                  "would lack this text",
		"export-dip parent.dip":                 "would lack this text",
		"compile --to dip cafe.dip":             "would lack this text",
		"compile --to dipx -o - parent.dip":     "would lack this text",
		"pack -o - broken.dip":                  "would not validate",
		"migrate --runtime dippin unjoined.dot": "would not validate",
		"migrate two.dot":                       "only the first graph",
	} {
		refusedUnlessLossIsAllowed(t, line, lost)
	}
	succeed(t, "migrate --runtime dippin --allow-loss -o unjoined.dip unjoined.dot")
	expectations{"validate-migration unjoined.dot unjoined.dip": {status: exitFindings, stderr: "DIP007"}}.hold(t)
	succeed(t, "pack --no-inline -o - cafe.dip")
	succeed(t, "compile --to mermaid cafe.dip")

	var piped, stderr strings.Builder
	if status := Run([]string{"fmt", "-"}, strings.NewReader(textOf(t, "cafe.dip")), &piped, &stderr); status != exitFindings || piped.Len() > 0 {
		t.Errorf("an editor's text is replaced by %q", piped.String())
	}
}
