package validate

import (
	"dipgen/diag"
	"dipgen/internal/codes"
)

// Rules are the structural errors.
var Rules = []*codes.Rule{
	noStart, noExit, unknownNode, unreachable, cycle, leavesExit, unpaired, duplicateNode, duplicateEdge, BadGuard,
}

const (
	exampleHead  = "workflow Brew\n  start: Boil\n  exit: Pour\n"
	exampleNodes = "\n  agent Boil\n    prompt: Boil the water.\n\n  agent Pour\n    prompt: Pour it.\n"
	exampleEdges = "\n  edges\n    Boil -> Pour\n"
	example      = exampleHead + exampleNodes + exampleEdges
)

var noStart = &codes.Rule{
	Code: "DIP001", Severity: diag.Error,
	Summary: "the start node is missing",
	Trigger: "The workflow has no `start`, or it names no declared node.",
	Fix:     "Set `start:` to the ID of the first node.",
	Example: "workflow Brew\n  exit: Pour\n" + exampleNodes + exampleEdges,
}

var noExit = &codes.Rule{
	Code: "DIP002", Severity: diag.Error,
	Summary: "the exit node is missing",
	Trigger: "The workflow has no `exit`, or it names no declared node.",
	Fix:     "Set `exit:` to the ID of the last node.",
	Example: "workflow Brew\n  start: Boil\n" + exampleNodes + exampleEdges,
}

var unknownNode = &codes.Rule{
	Code: "DIP003", Severity: diag.Error,
	Summary: "a route names an undeclared node",
	Trigger: "An end of an edge, the `on_failure` target or the `else` target is not declared.",
	Fix:     "Correct the name, or declare the node.",
	Example: example + "    Boil -> Puor  on fail\n",
}

var unreachable = &codes.Rule{
	Code: "DIP004", Severity: diag.Error,
	Summary: "a node cannot be reached",
	Trigger: "No path of edges, parallel lists, `else` or `on_failure` leads from the start to the node. Being a retry or fallback target does not count.",
	Fix:     "Add an edge to the node, or remove it.",
	Example: exampleHead + exampleNodes + "\n  agent Stir\n    prompt: Stir.\n" + exampleEdges,
}

var cycle = &codes.Rule{
	Code: "DIP005", Severity: diag.Error,
	Summary: "a cycle has no loop edge",
	Trigger: "Edges form a cycle, guarded or not, and none of them is marked `loop`.",
	Fix:     "Add `loop` to the edge that goes back.",
	Example: example + "    Boil -> Boil  on fail\n",
}

var leavesExit = &codes.Rule{
	Code: "DIP006", Severity: diag.Error,
	Summary: "an edge leaves the exit node",
	Trigger: "The exit node is the source of an edge, or a fan_in lists it.",
	Fix:     "Remove the edge, or end the workflow at a later node.",
	Example: example + "    Pour -> Boil  loop\n",
}

var unpaired = &codes.Rule{
	Code: "DIP007", Severity: diag.Error,
	Summary: "a parallel and a fan_in do not match",
	Trigger: "No fan_in lists exactly the targets of a parallel node, or the other way round.",
	Fix:     "Give both the same list of nodes, in any order.",
	Example: "workflow Brew\n  start: Both\n  exit: Pour\n\n  parallel Both -> Boil\n" + exampleNodes + exampleEdges,
}

var duplicateNode = &codes.Rule{
	Code: "DIP008", Severity: diag.Error,
	Summary: "two nodes have one ID",
	Trigger: "A node is declared with the ID of an earlier one.",
	Fix:     "Rename or remove one of them.",
	Example: exampleHead + exampleNodes + "\n  agent Boil\n    prompt: Boil again.\n" + exampleEdges,
}

var duplicateEdge = &codes.Rule{
	Code: "DIP009", Severity: diag.Error,
	Summary: "an edge is written twice",
	Trigger: "Two edges have the same source, target and guard. Labels and `loop` do not tell them apart.",
	Fix:     "Remove one, or give them different guards.",
	Example: example + "    Boil -> Pour\n",
}

// BadGuard is exported for `migrate`, which this fault alone stops.
var BadGuard = &codes.Rule{
	Code: "DIP010", Severity: diag.Error,
	Summary: "a guard does not parse",
	Trigger: "The text after `when` is not comparisons joined by and, or and not. There are no parentheses, no < or >, and no empty value.",
	Fix:     "Write VARIABLE OPERATOR VALUE with one of " + operators + ", and quote a value of several words.",
	Example: example + "    Boil -> Pour  when ctx.heat > 90\n",
}

const operators = "=, ==, !=, contains, startswith, endswith, in"
