package dot

import (
	"slices"

	"dipgen/diag"
	"dipgen/internal/codes"
)

// Rules lists every code that reading DOT reports.
var Rules = slices.Concat(fileRules, conversionRules)

// fileRules are faults of a pipeline, whichever runtime runs it.
var fileRules = []*codes.Rule{
	meaningless, badValue, twoSpellings, secondStart, unknownShape, misspelt,
	noCommand, missingTarget, deadEnd, unlikelyValue, UnloadedPrompt,
}

// conversionRules are reported only when a pipeline is written as .dip.
var conversionRules = []*codes.Rule{
	Refused, noEffect, respelt, severalExits, oneEdgeTaken, unguardedLoop,
	outcomeHidden, foreignKey, bareDuration, template, dotChild, InlinedPrompt, loopFound,
}

// The exported rules are shared with the pass that loads prompt files.
var (
	meaningless = &codes.Rule{
		Code: "GEN040", Severity: diag.Warning,
		Summary: "some DOT has no meaning in a pipeline",
		Trigger: "The file has a port, `strict`, an HTML string, a second graph, or a pipeline attribute on a subgraph.",
		Fix:     "Remove it. Graphviz draws it, but no runtime reads it.",
		Example: opening + `start:e -> exit
}`,
	}
	badValue = &codes.Rule{
		Code: "GEN041", Severity: diag.Warning,
		Summary: "an attribute's value has the wrong form",
		Trigger: "A number, a duration, a truth value or the stylesheet does not parse. The field stays unset.",
		Fix:     "Write a whole number, a duration such as 90s, or true or false.",
		Example: opening + `start -> work -> exit
  work [prompt="Work.", max_retries=few]
}`,
	}
	twoSpellings = &codes.Rule{
		Code: "GEN042", Severity: diag.Warning,
		Summary: "two attributes set the same field",
		Trigger: "A node, an edge, the graph or a stylesheet rule has two spellings of one setting. Attractor's wins over a dialect's.",
		Fix:     "Remove one of them.",
		Example: opening + `start -> work -> exit
  work [prompt="Work.", llm_prompt="Rest."]
}`,
	}
	secondStart = &codes.Rule{
		Code: "GEN043", Severity: diag.Warning,
		Summary: "the graph has more than one start",
		Trigger: "Several nodes are marked as the start. The last of them wins.",
		Fix:     "Give the others another shape.",
		Example: opening + `begin [shape=Mdiamond]
  begin -> start -> exit
}`,
	}
	unknownShape = &codes.Rule{
		Code: "GEN044", Severity: diag.Warning,
		Summary: "a shape stands for no kind of node",
		Trigger: "A node with no `type` has a shape that no runtime gives a meaning. It is read as an agent.",
		Fix:     "Use the shape of the kind that you mean, or add a `type`.",
		Example: opening + `start -> ask -> exit
  ask [shape=octagon, prompt="Ship it?"]
}`,
	}
	misspelt = &codes.Rule{
		Code: "GEN045", Severity: diag.Warning,
		Summary: "an attribute looks misspelt",
		Trigger: "A node has an unknown attribute whose name is nearly that of one which it leaves unset.",
		Fix:     "Correct the name.",
		Example: opening + `start -> work -> exit
  work [promt="Work."]
}`,
	}
	noCommand = &codes.Rule{
		Code: "GEN046", Severity: diag.Warning,
		Summary: "a tool has no command",
		Trigger: "A tool node has no `tool_command`, `script` or `command`.",
		Fix:     "Give it a command, or another shape.",
		Example: opening + `start -> test -> exit
  test [shape=parallelogram]
}`,
	}
	missingTarget = &codes.Rule{
		Code: "GEN047", Severity: diag.Warning,
		Summary: "an attribute names no node",
		Trigger: "A `retry_target` or `fallback_retry_target`, or the graph's `start_node` or `terminal_node_ids`, names a node that does not exist.",
		Fix:     "Name a node of the graph.",
		Example: opening + `retry_target=strat
  start -> exit
}`,
	}
	deadEnd = &codes.Rule{
		Code: "GEN048", Severity: diag.Warning,
		Summary: "a node has no edge out",
		Trigger: "A node other than the exit has no edge out, so a run that gets there fails. An edge to a misspelt name makes such a node.",
		Fix:     "Add an edge, unless the node is meant to fail the run.",
		Example: opening + `start -> exit [condition="outcome=success"]
  start -> exti [condition="outcome=fail"]
}`,
	}
	unlikelyValue = &codes.Rule{
		Code: "GEN049", Severity: diag.Warning,
		Summary: "a condition compares with text that is unlikely to be meant",
		Trigger: "An unquoted value holds `=` or `|` or starts with `~`, so that a further clause or an operator is read as part of it; or an outcome is nearly `success`.",
		Fix:     "Join clauses with && and ||, and correct the spelling. Quote a value that is meant as written.",
		Example: opening + `start -> exit [condition="outcome=success AND tests=green"]
}`,
	}
	UnloadedPrompt = &codes.Rule{
		Code: "GEN050", Severity: diag.Warning,
		Summary: "a prompt file cannot be read",
		Trigger: "`prompt=\"@path\"` or `prompt_file` names a file that is missing or cannot be read. The pipeline is still checked and drawn, but not converted.",
		Fix:     "Correct the path, which is relative to the pipeline's file.",
		Example: opening + `start -> work -> exit
  work [prompt="@missing.md"]
}`,
	}
	Refused = &codes.Rule{
		Code: "GEN060", Severity: diag.Error,
		Summary: "the pipeline cannot be said in .dip",
		Trigger: "Converting would drop a limit on an agent's tools, or the pipeline needs what only its own runtime has: a handler, a loop bound, a Python script, a numeric comparison.",
		Fix:     "Rewrite the place that the message shows. The file can still be checked and drawn.",
		Example: opening + `start -> work -> exit
  work [prompt="Work.", allowed_tools="read_file"]
}`,
	}
	noEffect = &codes.Rule{
		Code: "GEN061", Severity: diag.Warning,
		Summary: "an attribute has no effect in .dip",
		Trigger: "No field stands for an attribute. It becomes a comment, and stays in DOT output. One warning covers each name.",
		Fix:     "Check that the workflow can do without it.",
		Example: opening + `start -> work -> exit
  work [prompt="Work.", thread_id=main]
}`,
	}
	respelt = &codes.Rule{
		Code: "GEN062", Severity: diag.Hint,
		Summary: "a dialect's spelling is mapped",
		Trigger: "An outcome is respelt, a label serves as a prompt, or `auto_status` takes its .dip meaning.",
		Fix:     "Nothing is needed.",
		Example: opening + `start -> exit [condition="outcome=succeeded"]
  start -> exit
}`,
	}
	severalExits = &codes.Rule{
		Code: "GEN063", Severity: diag.Warning,
		Summary: "several exits become one",
		Trigger: "The graph has more than one exit. Each stays a node, with an edge to one new exit.",
		Fix:     "If one of them stood for failure, make it a tool that fails.",
		Example: opening + `failed [shape=Msquare]
  start -> exit [condition="outcome=success"]
  start -> failed [condition="outcome=fail"]
}`,
	}
	oneEdgeTaken = &codes.Rule{
		Code: "GEN064", Severity: diag.Warning,
		Summary: "only one of several unguarded edges is taken",
		Trigger: "A node that is no parallel or human has several edges with no condition. Some runtimes run them all, or let the agent pick.",
		Fix:     "Give each edge a condition, or add a parallel node.",
		Example: opening + `start -> left -> exit
  start -> right -> exit
}`,
	}
	unguardedLoop = &codes.Rule{
		Code: "GEN065", Severity: diag.Warning,
		Summary: "only labels or weights steer a loop",
		Trigger: "A cycle has no guard and no human gate, but a node on it has a second way out, with labels or weights. Its back edge becomes a loop edge.",
		Fix:     "Give the way out a condition.",
		Example: opening + `start -> work
  work -> work [label=again]
  work -> exit [label=done]
}`,
	}
	outcomeHidden = &codes.Rule{
		Code: "GEN066", Severity: diag.Warning,
		Summary: "a conditional hides the outcome before it",
		Trigger: "An edge out of a diamond tests `outcome`. Some runtimes pass on the previous node's; in a .dip run the conditional's own is always success. One warning covers the file.",
		Fix:     "Move the edges to the node whose outcome they test.",
		Example: opening + `check [shape=diamond]
  start -> check
  check -> exit [condition="outcome=success"]
}`,
	}
	foreignKey = &codes.Rule{
		Code: "GEN067", Severity: diag.Warning,
		Summary: "nothing sets a context key in a .dip run",
		Trigger: "A condition tests a key that only another runtime provides, such as `failure_class`.",
		Fix:     "Remove the test, or have a node write the key.",
		Example: opening + `start -> exit [condition="context.failure_class!=transient"]
}`,
	}
	bareDuration = &codes.Rule{
		Code: "GEN068", Severity: diag.Warning,
		Summary: "a duration has no unit",
		Trigger: "A duration is a bare number. It is read as seconds, though some runtimes mean milliseconds.",
		Fix:     "Add the unit.",
		Example: opening + `start -> test -> exit
  test [shape=parallelogram, tool_command="make", timeout=300]
}`,
	}
	template = &codes.Rule{
		Code: "GEN069", Severity: diag.Warning,
		Summary: "a template does not carry over whole",
		Trigger: "A `{{ }}` is neither the goal nor an input, an input has two defaults, or an input in a command becomes a var.",
		Fix:     "Rewrite it with ${inputs.NAME}, ${graph.NAME} or ${ctx.NAME}.",
		Example: opening + `start -> work -> exit
  work [prompt="Greet {{ user.name }}."]
}`,
	}
	dotChild = &codes.Rule{
		Code: "GEN070", Severity: diag.Warning,
		Summary: "a child pipeline needs converting too",
		Trigger: "A subgraph or manager loop runs a DOT file.",
		Fix:     "Migrate that file, and name the result.",
		Example: opening + `start -> child -> exit
  child [graph_ref="child.dot"]
}`,
	}
	InlinedPrompt = &codes.Rule{
		Code: "GEN071", Severity: diag.Warning,
		Summary: "a prompt file is copied into the workflow",
		Trigger: "A prompt file lies outside the pipeline's directory, where `prompt_file` cannot reach, or holds templates that had to be rewritten.",
		Fix:     "Later edits of the file will not reach the workflow. Move or rewrite the file, and name it with `prompt_file`.",
		Example: opening + "plan [prompt=\"@plan.md\"]\n  start -> plan -> exit\n}\n\n-- plan.md --\nPlan how to reach {{ goal }}.\n",
	}
	loopFound = &codes.Rule{
		Code: "GEN072", Severity: diag.Hint,
		Summary: "an unmarked back edge is read as a loop edge",
		Trigger: "An edge closes a cycle that has a guard or a human gate on it, and has no `restart=true`. One hint covers the file.",
		Fix:     "Nothing is needed. `restart=true` on the edge says it outright.",
		Example: opening + `start -> work
  work -> exit [condition="outcome=success"]
  work -> work [condition="outcome=fail"]
}`,
	}
)

const opening = "digraph Demo {\n  start [shape=Mdiamond]\n  exit [shape=Msquare]\n  "
