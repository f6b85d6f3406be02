package verify

import (
	"dipgen/diag"
	"dipgen/internal/codes"
)

// Rules lists the codes of verification.
var Rules = []*codes.Rule{
	noRoute, endlessRun, gateBypassed, unsetKey, branchFault, deadEdge, beyondPOSIX, buriedMarker, ruleBroken, overBudget, cutShort,
	erasedExpansion, lostVerdict, lostSlot, failureMisrouted, unwrittenFile, childHidesFailure, neverSucceeds, stubScript, closedJoin, badLimit,
}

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
	Trigger: "A run can repeat a cycle that no budget counts. On tracker 0.64, that is a fallback after spent retries which leads back to its node. In a .rag graph, it is any cycle without a recursion_limit. " +
		"An ordinary loop that only lacks a cap is a warning, and a hint if a person must keep choosing it, or if nothing shows the runtime.",
	Fix:     "Make the fallback lead away from the node, or give the loop a cap.",
	Example: "graph demo {\n  start work\n  node work { routes { again -> work  done -> END } }\n}\n",
}

var gateBypassed = &codes.Rule{
	Code: "VER003", Severity: diag.Warning,
	Summary: "a run can get past a goal gate that has not passed",
	Trigger: "The node behind a goal gate runs while the gate stands failed, or a run succeeds after a failure although the gate has not passed. " +
		"A human's override edge excuses it, and so does an answer that leads straight to the exit. A shortcut on which nothing fails is a hint.",
	Fix: "Lead the repair path back through the gate.",
	Example: exampleHead + "  agent Work\n    goal_gate: true\n    prompt: Check the build.\n\n  agent Patch\n    prompt: Mend it.\n\n  tool Ship\n    command: git tag release\n\n" + exampleDone +
		"  edges\n    Work -> Ship  on success\n    Work -> Patch  on fail\n    Patch -> Ship\n    Ship -> Done\n",
}

var unsetKey = &codes.Rule{
	Code: "VER004", Severity: diag.Warning,
	Summary: "a context key can be used while it is unset",
	Trigger: "A prompt, guard, reads list or child binding uses a key that nothing writes, or that some run has not yet written. The runtime puts an empty string in its place. " +
		"Where empty is a fair answer, as on the first turn of a loop, it is a hint.",
	Fix:     "Mend the name, list the key under writes where it is made, or route every path through its writer.",
	Example: exampleHead + "  agent Work\n    writes: amount\n    prompt: Work out the refund.\n\n  agent Done\n    prompt: Pay ${ctx.amuont}.\n\n  edges\n    Work -> Done\n",
}

var branchFault = &codes.Rule{
	Code: "VER005", Severity: diag.Warning,
	Summary: "a parallel block loses something",
	Trigger: "Two branches write one key; or a branch that judges fails and the fan_in still succeeds; or a branch has a gate, edges or retries, which the runtime ignores.",
	Fix:     "Give each branch its own key, set fan_in_policy, and move a branch's routing into a subgraph or after the fan_in.",
	Example: exampleHead + "  parallel Work -> North, South\n\n  agent North\n    prompt: Quote.\n    writes: price\n\n  agent South\n    prompt: Quote.\n    writes: price\n\n  fan_in Done <- North, South\n",
}

var deadEdge = &codes.Rule{
	Code: "VER006", Severity: diag.Warning,
	Summary: "no run takes an edge",
	Trigger: "The edge's node runs, but its guard never holds or another edge always wins. One plain edge behind guards that cover every case is left alone, and a dead edge that does no harm is a hint.",
	Fix:     "Mend the guard, reorder the edges, or remove the edge.",
	Example: exampleHead + "  agent Work\n    prompt: Try it.\n\n  agent Rethink\n    prompt: Find another way.\n\n" + exampleDone +
		"  edges\n    Work -> Rethink  on retry\n    Rethink -> Work  loop\n    Work -> Done\n",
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
	Example: exampleHead + "  # dipgen:require Done after Work\n  agent Work\n    prompt: Try it.\n    fallback_target: Done\n\n" + exampleTail,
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
	Trigger: "The graph of all runs is too large, or branches nest more than 4 deep, or a must-pass rule can be neither proved nor broken within the limits of a search.",
	Fix:     "Move a part of the workflow into a subgraph, which is analysed on its own, or lower a very high max_retries.",
	Example: exampleHead + "  # dipgen:require Rescue after Work\n  agent Work\n    prompt: Try it.\n    max_retries: 3000000\n    fallback_target: Rescue\n\n" +
		"  agent Rescue\n    prompt: Save what you can.\n\n" + exampleDone +
		"  edges\n    Work -> Rescue  on success\n    Work -> Done  on fail\n    Rescue -> Done\n",
}

var erasedExpansion = &codes.Rule{
	Code: "GEN180", Severity: diag.Warning,
	Summary: "the runtime erases a shell expansion",
	Trigger: "A command or a prompt has a `${…}` with a dot in it, such as `${f%.txt}`. The runtime takes it for a placeholder of its own, and replaces it by nothing. " +
		"In a subgraph's child, tracker does that to `${ctx.…}` and `${inputs.…}` too, in prompts as well.",
	Fix:     "Move the dot into a variable, or the script into a file that the command calls.",
	Example: exampleHead + "  tool Work\n    command: for f in *.txt; do mv $f ${f%.txt}.md; done\n\n" + exampleTail,
}

var lostVerdict = &codes.Rule{
	Code: "GEN181", Severity: diag.Warning,
	Summary: "a verdict is asked for and never read, or read and never asked for",
	Trigger: "A prompt asks an agent to fail, or an edge sends work back when a judge fails, but the agent has no `auto_status`, so its reply is not read. " +
		"Or a judge has `auto_status`, but its prompt asks for no STATUS line, or for a word other than success, fail and retry. Or a guard waits for a word that the prompt never asks for.",
	Fix:     "Set `auto_status: true`, and ask for a last line of `STATUS: success` or `STATUS: fail`.",
	Example: exampleHead + "  agent Work\n    goal_gate: true\n    prompt: Judge the essay, and end with STATUS:success or STATUS:fail.\n\n" + exampleTail,
}

var lostSlot = &codes.Rule{
	Code: "GEN182", Severity: diag.Warning,
	Summary: "a shared key is overwritten or cleared before it is read",
	Trigger: "Every tool sets `tool_stdout`, every agent `last_response`, and an agent that finishes clears `human_response`. A prompt or a guard uses one of them after another node has replaced what it wants, or after a tool that prints nothing.",
	Fix:     "Use the copy that the runtime keeps for each node: `${ctx.node.NODE.KEY}`.",
	Example: exampleHead + "  tool Work\n    command: make test\n\n  tool Sweep\n    command: rm -f scratch\n\n  agent Done\n    prompt: Explain ${ctx.tool_stdout}.\n\n" +
		"  edges\n    Work -> Sweep\n    Sweep -> Done\n",
}

var failureMisrouted = &codes.Rule{
	Code: "GEN183", Severity: diag.Warning,
	Summary: "a failed tool takes the route meant for success",
	Trigger: "A tool fails before it prints its marker, or a long log cuts the marker off. A plain edge, or one that says `not contains`, then takes the run on. " +
		"So does one that looks for `passed` in the log of a test runner.",
	Fix: "Add an edge for `ctx.outcome = fail` above the others, test for the good marker rather than the bad one, and print the marker last.",
	Example: exampleHead + "  tool Work\n    command: set -e; cd app; make check >&2 && printf green || printf red\n\n  tool Ship\n    command: git push\n\n" + exampleDone +
		"  edges\n    Work -> Done  when ctx.tool_stdout = red\n    Work -> Ship\n    Ship -> Done\n",
}

var unwrittenFile = &codes.Rule{
	Code: "GEN184", Severity: diag.Warning,
	Summary: "a file is read under another name than it is written",
	Trigger: "A script or a prompt reads a file that nothing else in the workflow could make, and an earlier node writes one of nearly that name.",
	Fix:     "Use one name in both places.",
	Example: exampleHead + "  tool Work\n    command: git log > work/changes.txt\n\n  agent Done\n    prompt: Read work/change.txt and sum it up.\n\n  edges\n    Work -> Done\n",
}

var childHidesFailure = &codes.Rule{
	Code: "GEN185", Severity: diag.Warning,
	Summary: "a child's failure never reaches its parent's edge for it",
	Trigger: "A subgraph has an edge for failure. In the child, a failure is routed to a successful exit, or ends the parent's run outright.",
	Fix:     "Make the child's exit node fail, or make the failing node a goal gate.",
	Example: exampleHead + "  subgraph Work\n    ref: child.dip\n\n  agent Mend\n    prompt: Mend it.\n\n" + exampleDone +
		"  edges\n    Work -> Done  when ctx.outcome = success\n    Work -> Mend  when ctx.outcome = fail\n    Mend -> Done\n\n-- child.dip --\n" +
		exampleHead + "  defaults\n    on_failure: Done\n\n  tool Work\n    command: make test\n\n" + exampleTail,
}

var neverSucceeds = &codes.Rule{
	Code: "GEN186", Severity: diag.Warning,
	Summary: "a tool, or the whole run, can never succeed",
	Trigger: "A script never prints what its `marker_grep` wants, every way to the exit passes a node that cannot succeed, or a child workflow has a node that stops the run.",
	Fix:     "Mend that node, or give the run a way round it.",
	Example: exampleHead + "  tool Work\n    marker_grep: \"^(pass|fail)$\"\n    command: make check >&2 && echo PASS || echo FAIL\n\n" + exampleTail,
}

var stubScript = &codes.Rule{
	Code: "GEN187", Severity: diag.Hint,
	Summary: "a tool's script is only a stand-in",
	Trigger: "A script does nothing but print one word, and the tool's routes wait for others.",
	Fix:     "Write the script. Until then, what lies behind those routes is not verified.",
	Example: exampleHead + "  tool Work\n    command: echo TODO\n\n" + exampleDone + "  edges\n    Work -> Work  when ctx.tool_stdout = again  loop\n    Work -> Done\n",
}

var closedJoin = &codes.Rule{
	Code: "GEN188", Severity: diag.Warning,
	Summary: "a .rag join waits for sources that no run can all reach",
	Trigger: "Two sources of a join lie on different routes of one node, and no `sends` starts both.",
	Fix:     "Start both with `sends`, or drop the join.",
	Example: "graph demo {\n  start pick\n  node pick { routes { left -> a  right -> b } }\n  node a { next both }\n  node b { next both }\n" +
		"  node both { kind join sources [a, b] }\n}\n",
}

var badLimit = &codes.Rule{
	Code: "GEN189", Severity: diag.Error,
	Summary: "a declared limit is malformed",
	Trigger: "A `dipgen:limit` comment names no node, gives no whole number above 0, or is the second for its node.",
	Fix:     "Write `dipgen:limit NODE N reason`.",
	Example: exampleHead + "  # dipgen:limit Wrok 3 the script counts its turns\n  agent Work\n    prompt: Try it.\n\n" + exampleTail,
}
