package translate

import (
	"dipgen/diag"
	"dipgen/internal/codes"
)

// Rules are those of a translation. They fire only when a file is converted.
var Rules = []*codes.Rule{neverTaken, notCarried, added, modelChosen}

var neverTaken = &codes.Rule{
	Code: "GEN274", Severity: diag.Warning,
	Summary: "the source's runtime never takes this edge, so the output does not either",
	Trigger: "A pipeline is converted for another runtime, and no run of it takes an edge before some budget runs out. The output keeps the edge under the guard `outcome = never`.",
	Fix:     "If the edge is meant to be taken, mend the source and convert it again. `dipgen verify` says why it is not.",
	Example: "// dipgen:runtime attractor\ndigraph Brew {\n  start [shape=Mdiamond]\n  exit [shape=Msquare]\n  taste [prompt=\"Taste.\"]\n  good [shape=diamond]\n  start -> taste -> good\n  good -> exit [condition=\"outcome=success\"]\n  good -> taste [condition=\"outcome=fail\"]\n}\n",
}

var notCarried = &codes.Rule{
	Code: "GEN275", Severity: diag.Warning,
	Summary: "a setting has no effect under the target runtime",
	Trigger: "A pipeline is converted for a runtime that lacks one of its settings. The setting is no limit, and does not steer the run.",
	Fix:     "Look whether the target has something like it, and set that in the output.",
	Example: "// dipgen:runtime fabro\ndigraph Brew {\n  start [shape=Mdiamond]\n  exit [shape=Msquare]\n  boil [prompt=\"Boil.\", thread_id=kitchen]\n  start -> boil -> exit\n}\n",
}

var added = &codes.Rule{
	Code: "GEN276", Severity: diag.Hint,
	Summary: "the output has something that the source does not",
	Trigger: "A pipeline is converted for another runtime, which needs a copy of a node, a budget for a loop, or a sentence in a prompt that says how to report the outcome.",
	Fix:     "Nothing is needed. Read the output once, since you will keep it.",
	Example: "// dipgen:runtime fabro\ndigraph Brew {\n  start [shape=Mdiamond]\n  exit [shape=Msquare]\n  taste [prompt=\"Taste.\"]\n  start -> taste\n  taste -> exit [condition=\"outcome=succeeded\"]\n  taste -> taste\n}\n",
}

var modelChosen = &codes.Rule{
	Code: "GEN278", Severity: diag.Warning,
	Summary: "the output names a model, where the source leaves that to its runtime",
	Trigger: "A pipeline with an agent that names no model is converted for kilroy, which has no default.",
	Fix:     "To have another model, name it in the source, on the node or in the stylesheet.",
	Example: "// dipgen:runtime fabro\ndigraph Brew {\n  start [shape=Mdiamond]\n  exit [shape=Msquare]\n  boil [prompt=\"Boil.\"]\n  start -> boil -> exit\n}\n",
}
