package verify

import (
	"dipgen/diag"
	"dipgen/internal/codes"
)

// Rules lists the codes of verification.
var Rules = []*codes.Rule{noRoute, endlessRun, gateBypassed, unsetKey, branchFault, deadEdge, beyondPOSIX, buriedMarker, ruleBroken, overBudget, cutShort}

const (
	exampleHead = "workflow Demo\n  start: Work\n  exit: Done\n\n"
	exampleDone = "  agent Done\n    prompt: Sum up.\n\n"
	exampleTail = exampleDone + "  edges\n    Work -> Done\n"
)

var noRoute = &codes.Rule{
	Code: "VER001", Severity: diag.Warning,
	Summary: "a run can stop because no route applies",
	Trigger: "A node succeeds and no edge out of it applies, or the run is sent to a retry, fallback or restart target that is no node. A failure with no route is DIP144.",
	Fix:     "Add an edge for the missing case, or one without a guard.",
	Example: exampleHead + "  tool Work\n    command: if test -d out; then printf ready; else printf missing; fi\n\n" + exampleDone +
		"  edges\n    Work -> Done  when ctx.tool_stdout = ready\n",
}

var endlessRun = &codes.Rule{
	Code: "VER002", Severity: diag.Error,
	Summary: "a run can go on for ever",
	Trigger: "A cycle exists that no budget counts. Under runtime 0.64, that is a fallback after spent retries which leads back to its node. In a .rag graph, it is any cycle without a recursion_limit.",
	Fix:     "Make the fallback lead away from the node, or set a recursion_limit.",
	Example: "graph demo {\n  start work\n  node work { routes { again -> work  done -> END } }\n}\n",
}

var gateBypassed = &codes.Rule{
	Code: "VER003", Severity: diag.Warning,
	Summary: "a run can get past a goal gate that has not passed",
	Trigger: "A run succeeds although a goal gate never ran or last failed, or the node behind a gate runs while the gate stands failed. A human's override edge, or answer that leads straight to the exit, excuses it.",
	Fix:     "Lead the repair path back through the gate.",
	Example: exampleHead + "  agent Work\n    goal_gate: true\n    prompt: Check the build.\n\n  agent Patch\n    prompt: Mend it.\n\n  tool Ship\n    command: git tag release\n\n" + exampleDone +
		"  edges\n    Work -> Ship  on success\n    Work -> Patch  on fail\n    Patch -> Ship\n    Ship -> Done\n",
}

var unsetKey = &codes.Rule{
	Code: "VER004", Severity: diag.Warning,
	Summary: "a context key can be used while it is unset",
	Trigger: "A prompt, guard, reads list or child binding uses a key that nothing writes, or that some run has not yet written. The runtime puts an empty string in its place.",
	Fix:     "Mend the name, list the key under writes where it is made, or route every path through its writer.",
	Example: exampleHead + "  agent Work\n    writes: amount\n    prompt: Work out the refund.\n\n  agent Done\n    prompt: Pay ${ctx.amuont}.\n\n  edges\n    Work -> Done\n",
}

var branchFault = &codes.Rule{
	Code: "VER005", Severity: diag.Warning,
	Summary: "a parallel block loses something",
	Trigger: "Two branches write one key; or a branch with auto_status or goal_gate fails and the fan_in still succeeds; or a branch has edges, retries or a fallback, which the runtime ignores or refuses.",
	Fix:     "Give each branch its own key, set fan_in_policy, and move a branch's routing into a subgraph or after the fan_in.",
	Example: exampleHead + "  parallel Work -> North, South\n\n  agent North\n    writes: price\n\n  agent South\n    writes: price\n\n  fan_in Done <- North, South\n",
}

var deadEdge = &codes.Rule{
	Code: "VER006", Severity: diag.Warning,
	Summary: "no run takes an edge",
	Trigger: "The edge's node runs, but its guard never holds or another edge always wins. One plain edge behind guards that cover every case is a deliberate catch-all, and is left alone.",
	Fix:     "Mend the guard, reorder the edges, or remove the edge.",
	Example: exampleHead + "  agent Work\n    prompt: Try it.\n\n" + exampleDone + "  edges\n    Work -> Work  on retry  loop\n    Work -> Done\n",
}

var beyondPOSIX = &codes.Rule{
	Code: "VER007", Severity: diag.Warning,
	Summary: "a command needs more than POSIX sh",
	Trigger: "A tool's command uses arrays, [[ ]], pipefail or the like, or its #! line names a program that is no shell. The runtime runs every command with sh -c.",
	Fix:     "Keep to POSIX, or move the script to a file and run that with bash.",
	Example: exampleHead + "  tool Work\n    command: if [[ -d out ]]; then rm -r out; fi\n\n" + exampleTail,
}

var buriedMarker = &codes.Rule{
	Code: "VER008", Severity: diag.Warning,
	Summary: "other output hides a marker from its guard",
	Trigger: "A guard compares all of a tool's stdout with a marker, the script prints something else too, and the run then goes another way.",
	Fix:     "Send the other output to a file or to stderr, or route on marker_grep.",
	Example: exampleHead + "  tool Work\n    command: if go test ./...; then printf pass; else printf broken; fi\n\n  agent Mend\n    prompt: Mend the tests.\n\n" + exampleDone +
		"  edges\n    Work -> Mend  when ctx.tool_stdout = broken\n    Work -> Done\n    Mend -> Done\n",
}

var ruleBroken = &codes.Rule{
	Code: "VER009", Severity: diag.Error,
	Summary: "a must-pass rule is broken",
	Trigger: "A rule `B after A`, from --require or a dipgen:require comment, is malformed, or B can start when A's most recent run is not a success.",
	Fix:     "Make every way to B pass a success of A.",
	Example: exampleHead + "  # dipgen:require Done after Work\n  agent Work\n    fallback_target: Done\n\n" + exampleTail,
}

var overBudget = &codes.Rule{
	Code: "VER010", Severity: diag.Warning,
	Summary: "a run can cost too much",
	Trigger: "Even the cheapest successful run costs more than max_cost_cents. With --max-cost, it is an error, and also fires when the worst-case cost is above that limit or has no bound.",
	Fix:     "Lower max_restarts, max_retries or max_turns, use cheaper models, or raise the limit.",
	Example: exampleHead + "  defaults\n    model: claude-opus-4-6\n    provider: anthropic\n    max_cost_cents: 1\n\n  agent Work\n    prompt: Write the report.\n\n" + exampleTail,
}

var cutShort = &codes.Rule{
	Code: "GEN130", Severity: diag.Error,
	Summary: "a workflow has too many states to verify",
	Trigger: "One search of `verify` passes two million states or needs a run of more than 100,000 retries, or all its searches together pass ten million. Its findings up to then are real, but nothing is proved.",
	Fix:     "Move a part of the workflow into a subgraph, which is analysed on its own, or lower a very high max_retries.",
	Example: exampleHead + "  agent Work\n    max_retries: 3000000\n    fallback_target: Nowhere\n\n" + exampleDone + "  edges\n    Work -> Done  on success\n    Work -> Done  on fail\n",
}
