package vet

import (
	"dipgen/diag"
	"dipgen/internal/codes"
)

// Rules lists every code that these runtimes' checks report.
var Rules = []*codes.Rule{
	BadSyntax, BadStart, BadExit, Undeclared, Unreachable, BadGuard, BadStylesheet, NoPlainEdge, BadExitEdge, Lacking, BadAttribute, BadRegion,
	WrongWord, LostFailure, BlindDiamond, ShortBranch, IdleRetries, SeveralEdges, Ignored, QuietEnd, FalseEdge, BlockedRestart,
	GateWithoutTarget, DeadEdge, NeverRuns, LineBreak, WrongKey, WrongUnit,
}

// The examples open with these.
const (
	ends      = "digraph Demo {\n  start [shape=Mdiamond]\n  exit [shape=Msquare]\n  "
	forFabro  = "// dipgen:runtime fabro\n" + ends
	forKilroy = "// dipgen:runtime kilroy\n" + ends
	fabroTest = forFabro + "test [shape=parallelogram, script=\"make test\"]\n  "
	kilroyRun = forKilroy + "test [shape=parallelogram, tool_command=\"make test\"]\n  "
)

// What a runtime refuses to load.
var (
	BadSyntax = &codes.Rule{
		Code: "GEN210", Severity: diag.Error,
		Summary: "the runtime's parser cannot read some DOT",
		Trigger: "fabro, kilroy and the Attractor spec read only a part of DOT. They want a named digraph and node IDs without quotes, and most want commas between attributes.",
		Fix:     "Rewrite it as the message says.",
		Example: forKilroy + "start -> exit [label=Go weight=2]\n}",
	}
	BadStart = &codes.Rule{
		Code: "GEN211", Severity: diag.Error,
		Summary: "the pipeline does not have one proper start",
		Trigger: "No node or several are the start, or an edge leads into it. A node with the ID `start` counts, whatever its shape.",
		Fix:     "Keep one node with shape=Mdiamond, and lead loops to the node after it.",
		Example: forKilroy + "begin [shape=Mdiamond]\n  begin -> start -> exit\n}",
	}
	BadExit = &codes.Rule{
		Code: "GEN212", Severity: diag.Error,
		Summary: "the pipeline does not have a proper exit",
		Trigger: "There is no exit, an edge leaves one, or there are several and the runtime is not kilroy. A node with the ID `exit` or `end` counts, whatever its shape.",
		Fix:     "Keep one node with shape=Msquare, with no edge out of it.",
		Example: forFabro + "stop [shape=Msquare]\n  start -> exit\n  start -> stop [condition=\"early\"]\n}",
	}
	Undeclared = &codes.Rule{
		Code: "GEN213", Severity: diag.Error,
		Summary: "an edge names a node that is not declared",
		Trigger: "Graphviz makes up such a node, and these runtimes refuse it. It is a warning where fabro 0.224 may run the file, which makes an agent of it.",
		Fix:     "Correct the name, or declare the node.",
		Example: forKilroy + "start -> exit\n  start -> exti [condition=\"outcome=fail\"]\n}",
	}
	Unreachable = &codes.Rule{
		Code: "GEN214", Severity: diag.Error,
		Summary: "no edges lead from the start to a node",
		Trigger: "kilroy and the Attractor spec refuse such a node, even if it is a retry target. On fabro it is a warning.",
		Fix:     "Add an edge to the node, or remove it.",
		Example: kilroyRun + "start -> exit\n}",
	}
	BadGuard = &codes.Rule{
		Code: "GEN215", Severity: diag.Error,
		Summary: "the runtime cannot read a condition",
		Trigger: "kilroy and the Attractor spec have only `=`, `!=` and `&&`. fabro has more operators, but no `==`, and wants quotes around a value with blanks.",
		Fix:     "Rewrite the condition. Two edges to one node stand for `||`.",
		Example: forKilroy + "start -> exit [condition=\"context.score > 80\"]\n}",
	}
	BadStylesheet = &codes.Rule{
		Code: "GEN216", Severity: diag.Error,
		Summary: "the runtime cannot read the stylesheet",
		Trigger: "A rule has several selectors, a comment, a class with capitals, or a property that the runtime lacks; or kilroy wants a model's ID spelt otherwise.",
		Fix:     "Rewrite the rule as the message says.",
		Example: forKilroy + "graph [model_stylesheet=\"* { model: gpt-5.2; }\"]\n  start -> exit\n}",
	}
	NoPlainEdge = &codes.Rule{
		Code: "GEN217", Severity: diag.Error,
		Summary: "every edge out of a node has a condition",
		Trigger: "fabro wants an edge without a condition out of every node. So does kilroy, unless all edges lead to exits or two test `outcome=X` and `outcome!=X`.",
		Fix:     "Drop the condition from the edge that is to take all other cases.",
		Example: fabroTest + "start -> test\n  test -> exit [condition=\"outcome=succeeded\"]\n}",
	}
	BadExitEdge = &codes.Rule{
		Code: "GEN218", Severity: diag.Error,
		Summary: "kilroy refuses an edge into an exit",
		Trigger: "The edge has no condition and leaves a node that can fail, or it leaves a goal gate on an outcome that does not meet the gate.",
		Fix:     "Give it `condition=\"outcome=success\"`, and give the failure an edge of its own.",
		Example: kilroyRun + "start -> test -> exit\n}",
	}
	Lacking = &codes.Rule{
		Code: "GEN219", Severity: diag.Error,
		Summary: "a node lacks an attribute that it cannot run without",
		Trigger: "A tool has no command under the name that the runtime reads, or on kilroy an agent has no `llm_provider`. It is a warning where the runtime loads the file and fails only at that node.",
		Fix:     "Add the attribute.",
		Example: forKilroy + "plan [prompt=\"Plan.\"]\n  start -> plan\n  plan -> exit [condition=\"outcome=success\"]\n}",
	}
	BadAttribute = &codes.Rule{
		Code: "GEN220", Severity: diag.Error,
		Summary: "the runtime refuses an attribute",
		Trigger: "Its value is not allowed, or it cannot stand beside another. It is a warning if only later releases of fabro refuse it, and the file may be for an earlier one.",
		Fix:     "Change it as the message says.",
		Example: forFabro + "graph [on_failure=\"stop\"]\n  start -> exit\n}",
	}
	BadRegion = &codes.Rule{
		Code: "GEN221", Severity: diag.Error,
		Summary: "kilroy refuses a concurrent region",
		Trigger: "A pentagon has fewer than two edges or no cylinder with its `concurrent_id`, or holds another region or a loop.",
		Fix:     "Give both ends the same `concurrent_id`, and move loops outside.",
		Example: forKilroy + "split [shape=pentagon]\n  start -> split -> exit\n}",
	}
)
