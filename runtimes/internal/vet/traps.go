package vet

import (
	"dipgen/diag"
	"dipgen/internal/codes"
)

// What a runtime loads, and then runs otherwise than it reads.
var (
	WrongWord = &codes.Rule{
		Code: "GEN230", Severity: diag.Warning,
		Summary: "a condition tests for an outcome that never comes",
		Trigger: "fabro says `succeeded` and `failed` where the others say `success` and `fail`. On kilroy, quotes and a second `=` are part of the word. No condition sees `retry`, which is a hint if a failure leads to the same node, and a tool only succeeds or fails.",
		Fix:     "Use the runtime's own word.",
		Example: fabroTest + "start -> test\n  test -> exit [condition=\"outcome=success\"]\n  test -> test\n}",
	}
	LostFailure = &codes.Rule{
		Code: "GEN231", Severity: diag.Warning,
		Summary: "a failure follows plain edges to a successful exit",
		Trigger: "On fabro and kilroy, a node that fails still takes its plain edge. Nothing after this one checks the work, or the edge leads straight to the exit, so the run ends as a success. One warning covers the file.",
		Fix:     "Give the node `goal_gate=true`, or an edge for its failure. On fabro, `on_failure=\"exit\"` on the graph stops at any failure.",
		Example: fabroTest + "start -> test -> exit\n}",
	}
	BlindDiamond = &codes.Rule{
		Code: "GEN232", Severity: diag.Warning,
		Summary: "a diamond cannot see the outcome that it tests",
		Trigger: "On fabro a diamond always succeeds, so `outcome` is its own. On kilroy it repeats the outcome before it, but not a word that an agent made up. The Attractor spec says both, so there this is a hint.",
		Fix:     "Move the edges to the node whose outcome they test.",
		Example: fabroTest + "passed [shape=diamond]\n  start -> test -> passed -> exit\n  passed -> test [condition=\"outcome=failed\"]\n}",
	}
	ShortBranch = &codes.Rule{
		Code: "GEN233", Severity: diag.Warning,
		Summary: "the branches of a parallel node do not run as drawn",
		Trigger: "fabro runs only the first node of each branch, and then the node that directly follows all of them. kilroy runs no branch unless all of them meet.",
		Fix:     "On fabro, make each branch one node with an edge to the join. On kilroy, lead all branches to one node.",
		Example: forFabro + "fan [shape=component]\n  join [shape=tripleoctagon]\n  a [prompt=\"Draft.\"]\n  b [prompt=\"Polish.\"]\n  c [prompt=\"Count.\"]\n" +
			"  start -> fan -> a -> b -> join -> exit\n  fan -> c -> join\n}",
	}
	IdleRetries = &codes.Rule{
		Code: "GEN234", Severity: diag.Warning,
		Summary: "a retry setting does not apply",
		Trigger: "fabro does not retry a command that exits with an error, nor kilroy a diamond. A `retry_target` is used only by a goal gate, or by a failure that has no edge to take.",
		Fix:     "To try again after a failure, add an edge back with a condition, and a cap on visits.",
		Example: fabroTest + "test [max_retries=3, goal_gate=true, retry_target=test]\n  start -> test -> exit\n}",
	}
	SeveralEdges = &codes.Rule{
		Code: "GEN235", Severity: diag.Warning,
		Summary: "kilroy takes several edges at once",
		Trigger: "Several plain edges, or several whose conditions hold, all run as parallel branches if they meet again. Weights do not choose among them.",
		Fix:     "Give the edges conditions that exclude each other. If all are meant to run, lead them to a tripleoctagon.",
		Example: kilroyRun + "lint [shape=parallelogram, tool_command=\"make lint\"]\n  done [shape=diamond]\n" +
			"  start -> test -> done -> exit\n  start -> lint [weight=5]\n  lint -> done\n}",
	}
	Ignored = &codes.Rule{
		Code: "GEN236", Severity: diag.Warning,
		Summary: "the runtime ignores an attribute",
		Trigger: "The attribute is another runtime's, a prompt on a diamond, or on kilroy a goal gate in a branch. fabro also ignores a number or a truth value in quotes, and a timeout without a unit.",
		Fix:     "Write it as the message says.",
		Example: fabroTest + "test [goal_gate=\"true\"]\n  start -> test -> exit\n}",
	}
	QuietEnd = &codes.Rule{
		Code: "GEN237", Severity: diag.Warning,
		Summary: "a run can succeed without reaching an exit",
		Trigger: "A node has no edge out, or under the Attractor spec none that a success can take. The run ends there as a success, and no goal gate is checked.",
		Fix:     "Add an edge. To fail the run, make the node a tool that ends with `exit 1`.",
		Example: fabroTest + "report [prompt=\"Say what broke.\"]\n  start -> test -> exit\n  test -> report [condition=\"outcome=failed\"]\n}",
	}
	FalseEdge = &codes.Rule{
		Code: "GEN238", Severity: diag.Warning,
		Summary: "kilroy takes an edge whose condition is false",
		Trigger: "When no condition holds and there is no plain edge, kilroy takes the edges anyway. So `outcome=success` alone does not stop a failure.",
		Fix:     "Add an edge for the failure, or give the node `goal_gate=true`.",
		Example: kilroyRun + "start -> test\n  test -> exit [condition=\"outcome=success\"]\n}",
	}
	BlockedRestart = &codes.Rule{
		Code: "GEN239", Severity: diag.Warning,
		Summary: "a restart after a failure fails the run",
		Trigger: "fabro and kilroy follow a `loop_restart` edge after a failure only if that was a passing fault, such as a timeout.",
		Fix:     "Remove `loop_restart`, or add `context.failure_class=transient_infra` to the condition.",
		Example: fabroTest + "start -> test -> exit\n  test -> test [condition=\"outcome=failed\", loop_restart=true]\n}",
	}
	GateWithoutTarget = &codes.Rule{
		Code: "GEN240", Severity: diag.Warning,
		Summary: "an unmet goal gate has nowhere to go back to",
		Trigger: "The gate's retry target is an exit: fabro then fails the run, and kilroy never ends it. A gate with no target fails the run, which may be meant, and gets a hint.",
		Fix:     "Set `retry_target` to the node from which to try again.",
		Example: fabroTest + "test [goal_gate=true, retry_target=exit]\n  start -> test -> exit\n}",
	}
	DeadEdge = &codes.Rule{
		Code: "GEN241", Severity: diag.Warning,
		Summary: "a plain edge is never taken",
		Trigger: "Of several plain edges, fabro and the Attractor spec take one. Under fabro's `on_failure=\"exit\"`, a failure takes none.",
		Fix:     "Give the edge a condition. To run several nodes at once, use shape=component.",
		Example: fabroTest + "start -> test -> exit\n  start -> exit\n}",
	}
	NeverRuns = &codes.Rule{
		Code: "GEN242", Severity: diag.Warning,
		Summary: "a cap on visits lets a node never run",
		Trigger: "On fabro and kilroy a cap of N fails the run at the Nth arrival, so the node runs N−1 times. With a cap of 1 it never does.",
		Fix:     "Raise the cap by one.",
		Example: fabroTest + "test [max_visits=1]\n  start -> test -> exit\n}",
	}
	LineBreak = &codes.Rule{
		Code: "GEN243", Severity: diag.Warning,
		Summary: "a condition forgets the line break in a tool's output",
		Trigger: "fabro and kilroy do not trim what a tool prints, so `echo ok` never equals `ok`.",
		Fix:     "Print the word with printf.",
		Example: forFabro + "probe [shape=parallelogram, script=\"echo ready\"]\n  start -> probe -> probe\n  probe -> exit [condition=\"command.output=ready\"]\n}",
	}
	WrongKey = &codes.Rule{
		Code: "GEN244", Severity: diag.Warning,
		Summary: "a condition reads a key that the runtime never sets",
		Trigger: "The key starts with `ctx.`, or is another runtime's name for a tool's output. On fabro, a parenthesis becomes part of the key.",
		Fix:     "Use the runtime's own key.",
		Example: fabroTest + "start -> test -> test\n  test -> exit [condition=\"tool.output contains PASS\"]\n}",
	}
	WrongUnit = &codes.Rule{
		Code: "GEN245", Severity: diag.Warning,
		Summary: "kilroy reads a timeout as seconds",
		Trigger: "kilroy takes the number of a `timeout` for seconds, whatever unit follows, unless that is `d`. So `10m` stops the node after ten seconds.",
		Fix:     "Write the timeout in seconds, as in `600s`.",
		Example: kilroyRun + "test [timeout=\"10m\"]\n  start -> test\n  test -> exit [condition=\"outcome=success\"]\n}",
	}
)
