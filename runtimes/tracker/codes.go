package tracker

import (
	"dipgen/diag"
	"dipgen/internal/codes"
)

// example returns a workflow from Start to Done with some nodes and edges between.
func example(nodes, edges string) string {
	return "workflow Demo\n  start: Start\n  exit: Done\n\n  agent Start\n    prompt: Plan the work.\n\n" + nodes +
		"\n  agent Done\n    prompt: Sum up.\n\n  edges\n" + edges
}

// dotExample returns a pipeline through the node Work.
func dotExample(work, lastEdge string) string {
	return "// dipgen:runtime tracker\ndigraph Demo {\n  Start [shape=Mdiamond]\n  " + work + "\n  Done [shape=Msquare]\n  Start -> Work\n  Work -> Done" + lastEdge + "\n}\n"
}

func through(id string) string { return "    Start -> " + id + "\n    " + id + " -> Done\n" }

var rulesOfChecks = []*codes.Rule{
	deniedCommand, unlistedCommand, forbiddenValue, branchFallback, reservedWrite, badPolicy, noText, noChoices, strayOverride, badPattern,
	unloadable, badGuard, unknownType, noBranch, badLimit,
}

var (
	deniedCommand = &codes.Rule{
		Code: "GEN160", Severity: diag.Error, Waivable: true,
		Summary: "tracker refuses a command",
		Trigger: "A piece of a tool's command matches one of tracker's denied patterns, or the workflow's `tool_denylist_add`. " +
			"The patterns are `eval`, `exec`, `source`, `.` with a path, `curl` or `wget` into a pipe, and a pipe into a shell. " +
			"tracker cuts the command at `;`, `&&`, `||` and line ends, even inside quotes and comments. It stops the run at the tool, past any fail edge.",
		Fix:     "Move that part into a script that the command runs. If the pipeline is run with --bypass-denylist, ignore this code.",
		Example: example("  tool Load\n    timeout: 30s\n    command: source .env\n", through("Load")),
	}
	unlistedCommand = &codes.Rule{
		Code: "GEN161", Severity: diag.Error, Waivable: true,
		Summary: "a command is not in tool_commands_allow",
		Trigger: "The workflow sets `tool_commands_allow`, and a piece of a tool's command matches none of its patterns. Every line counts, even a comment or `fi`. tracker stops the run at the tool.",
		Fix:     "Add a pattern for that piece. If the pipeline is run with a --tool-allowlist that has one, ignore this code.",
		Example: example("  defaults\n    tool_commands_allow: go *\n\n  tool Test\n    timeout: 30s\n    command: make test\n", through("Test")),
	}
	forbiddenValue = &codes.Rule{
		Code: "GEN162", Severity: diag.Error,
		Summary: "a command names a value that tracker keeps from the shell",
		Trigger: "A tool's command has `${inputs.NAME}`, or `${ctx.KEY}` with a key other than `outcome`, `preferred_label`, `human_response` and `interview_answers`. " +
			"If the value is set, tracker stops the run at the tool. If it is not, the shell gets nothing in its place.",
		Fix:     "Have the earlier node write the value to a file, and read that file in the command.",
		Example: example("  tool Save\n    timeout: 30s\n    command: echo \"${ctx.last_response}\" > plan.md\n", through("Save")),
	}
	branchFallback = &codes.Rule{
		Code: "GEN163", Severity: diag.Error,
		Summary: "a parallel branch has a fallback",
		Trigger: "A target of a parallel node sets `fallback_target`. tracker never follows one from a branch, and stops the run at the parallel node.",
		Fix:     "Remove the fallback. To act on a failed branch, give the fan_in a `fan_in_policy` and an edge for `ctx.outcome = fail`.",
		Example: example("  parallel Split -> Left, Right\n\n  agent Left\n    prompt: Review the code.\n    fallback_target: Done\n\n  agent Right\n    prompt: Review the tests.\n\n  fan_in Join <- Left, Right\n",
			"    Start -> Split\n    Join -> Done\n"),
	}
	reservedWrite = &codes.Rule{
		Code: "GEN164", Severity: diag.Error,
		Summary: "`writes` names a reserved key",
		Trigger: "The `writes` of an agent, a tool or an interview has `outcome`, `preferred_label`, `human_response`, `interview_answers`, `writes_error`, `writes_warning`, " +
			"`tool_marker`, `tool_marker_error`, `tool_route`, or a key under `inputs.`. tracker fails the node every time, after it has done its work. Only an interview that finds no questions gets past.",
		Fix:     "Remove the key from `writes`, or use another name.",
		Example: example("  agent Judge\n    writes: outcome\n    prompt: Judge the plan.\n", through("Judge")),
	}
	badPolicy = &codes.Rule{
		Code: "GEN165", Severity: diag.Error,
		Summary: "a fan_in_policy is not one that tracker knows",
		Trigger: "The `fan_in_policy` of a parallel or fan_in node is not `any`, `all` or `quorum`, or it is `quorum` and no `quorum` of 1 or more is set. tracker stops the run at the node.",
		Fix:     "Use any, all, or quorum with a number.",
		Example: example("  parallel Split -> Left, Right\n\n  agent Left\n    prompt: Review the code.\n\n  agent Right\n    prompt: Review the tests.\n\n  fan_in Join <- Left, Right\n    params:\n      fan_in_policy: majority\n",
			"    Start -> Split\n    Join -> Done\n"),
	}
	noText = &codes.Rule{
		Code: "GEN166", Severity: diag.Error,
		Summary: "an agent has no prompt, or a tool no command",
		Trigger: "An agent other than the start and the exit has no prompt, or a tool has no command. A label does not stand in for either. tracker stops the run at the node.",
		Fix:     "Write the prompt or the command. For a node that only routes, use `conditional`.",
		Example: example("  agent Review\n    label: Review the plan\n", through("Review")),
	}
	noChoices = &codes.Rule{
		Code: "GEN167", Severity: diag.Error,
		Summary: "a human has nothing to choose from",
		Trigger: "A human node offers a choice, and no edge leaves it, as when it is the exit. tracker makes the options from the edges, and stops the run if there are none.",
		Fix:     "Give the node `mode: freeform` or `mode: yes_no`, or add a node after it.",
		Example: "workflow Demo\n  start: Start\n  exit: Accept\n\n  agent Start\n    prompt: Do the work.\n\n  human Accept\n    mode: choice\n\n  edges\n    Start -> Accept\n",
	}
	strayOverride = &codes.Rule{
		Code: "GEN168", Severity: diag.Error,
		Summary: "`override` is on an edge that leaves no human",
		Trigger: "An edge has `override: true` and does not start at a human node. Only a person can overrule a goal gate, so tracker does not load the workflow.",
		Fix:     "Remove `override`, or send the run through a human node and put it on that node's edge.",
		Example: example("", "    Start -> Done  override: true\n"),
	}
	unloadable = &codes.Rule{
		Code: "GEN171", Severity: diag.Error,
		Summary: "tracker does not load this DOT",
		Trigger: "tracker's DOT reader refuses a node without a shape that it knows, a start that is no `Mdiamond`, an exit that is no `Msquare`, several exits, " +
			"two edges with the same ends and condition, a node that no edges lead to, and a loop in which no edge has a condition. " +
			"Its parser wants quotes around all but a plain word or number, and commas between attributes, with none after the last. It is a warning in a conversion to another language.",
		Fix:     "Mend what the message names, or convert the pipeline to .dip with `dipgen migrate`.",
		Example: dotExample(`Work [shape=ellipse, prompt="Write the patch."]`, ""),
	}
	badGuard = &codes.Rule{
		Code: "GEN172", Severity: diag.Error,
		Summary: "tracker cannot read a condition",
		Trigger: "A clause of a DOT edge's `condition` has no operator, has `<=` or `>=` without blanks or without a number, or has a pattern that does not compile. " +
			"tracker loads the pipeline, and stops the run when it gets to that clause.",
		Fix:     "Write each clause as a comparison, such as `outcome=success` or `count >= 3`.",
		Example: dotExample(`Work [shape=box, prompt="Write the patch."]`, ` [condition="approved"]`),
	}
	unknownType = &codes.Rule{
		Code: "GEN173", Severity: diag.Error,
		Summary: "tracker has no handler for a node's type",
		Trigger: "The `type` of a DOT node is none of start, exit, codergen, tool, wait.human, conditional, parallel, parallel.fan_in, subgraph and stack.manager_loop. tracker stops the run at the node.",
		Fix:     "Remove `type`, so that the shape decides, or use one of those.",
		Example: dotExample(`Work [shape=box, type=agent, prompt="Write the patch."]`, ""),
	}
	noBranch = &codes.Rule{
		Code: "GEN174", Severity: diag.Error,
		Summary: "a parallel branch is no node",
		Trigger: "A parallel node lists a target that no node declares. tracker fails that branch every time, and by default the run goes on without it.",
		Fix:     "Declare the node, or mend its name in the parallel node and in its fan_in.",
		Example: example("  parallel Split -> Left, Rihgt\n\n  agent Left\n    prompt: Review the code.\n\n  fan_in Join <- Left, Rihgt\n", "    Start -> Split\n    Join -> Done\n"),
	}
	badLimit = &codes.Rule{
		Code: "GEN175", Severity: diag.Error,
		Summary: "tracker cannot read a tool's limit",
		Trigger: "In DOT, a tool's `timeout` is no length of time above zero, or its `output_limit` no size. Without quotes, tracker reads `30s` as 30, which has no unit. It stops the run at the tool.",
		Fix:     "Write the value in quotes, with its unit: `timeout=\"30s\"`.",
		Example: dotExample(`Work [shape=parallelogram, tool_command="make", timeout=30s]`, ""),
	}
	badPattern = &codes.Rule{
		Code: "GEN170", Severity: diag.Error,
		Summary: "`marker_grep` is no regular expression",
		Trigger: "The `marker_grep` of a tool does not compile in Go's syntax, which has no look-ahead and no back-references. tracker fails the tool every time, after it has run.",
		Fix:     "Mend the pattern.",
		Example: example("  tool Test\n    timeout: 30s\n    marker_grep: \"^(pass|fail$\"\n    command: ./test\n", through("Test")),
	}
)
