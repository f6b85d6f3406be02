package rag

import (
	"dipgen/diag"
	"dipgen/internal/codes"
)

// Rules are the codes that reading a .rag file can report.
var Rules = []*codes.Rule{
	invalidToken, unterminatedString, invalidEscape, badIndent, unexpectedToken,
	invalidNumber, invalidTimeout, duplicateState, unknownState, missingReducer, repeatedItem,
}

var invalidToken = &codes.Rule{
	Code:     "E-rag-invalid-token",
	Severity: diag.Error,
	Summary:  "a character starts no token",
	Trigger:  "Outside strings and comments there are only names, numbers, durations and the marks { } [ ] , -> : ?",
	Fix:      "Remove the character or put it in a string. A comment begins with //.",
	Example:  "graph brew {\n  # the only step\n  start boil\n  node boil {}\n}\n",
}

var unterminatedString = &codes.Rule{
	Code:     "E-rag-unterminated-string",
	Severity: diag.Error,
	Summary:  "a string is not closed",
	Trigger:  `The line ends inside a "string", or the file ends inside a """long string""".`,
	Fix:      `Close the string. For text of several lines, write \n or use a long string.`,
	Example:  "graph brew {\n  start boil\n  node boil {\n    prompt \"Boil the water.\n  }\n}\n",
}

var invalidEscape = &codes.Rule{
	Code:     "E-rag-invalid-escape",
	Severity: diag.Error,
	Summary:  "a string has an unknown escape",
	Trigger:  `A backslash is followed by something other than n, t, r, \ or ".`,
	Fix:      `Write \\ for a backslash, or use a long string, which has no escapes.`,
	Example:  "graph brew {\n  start boil\n  node boil {\n    prompt \"Wait \\d minutes.\"\n  }\n}\n",
}

var badIndent = &codes.Rule{
	Code:     "E-rag-bad-indent",
	Severity: diag.Error,
	Summary:  "a line of a long string is indented too little",
	Trigger:  `A line that is not blank does not begin with the blanks that stand before the closing """.`,
	Fix:      `Indent the line, or move the closing """ to the left.`,
	Example:  "graph brew {\n  start boil\n  node boil {\n    prompt \"\"\"\n  Boil the water.\n    \"\"\"\n  }\n}\n",
}

var unexpectedToken = &codes.Rule{
	Code:     "E-rag-unexpected-token",
	Severity: diag.Error,
	Summary:  "the grammar does not allow a token here",
	Trigger:  "A token cannot continue what stands before it: an unknown item, a missing comma or brace, a name where a string belongs.",
	Fix:      "Write what the message expects.",
	Example:  "graph brew {\n  start boil\n  node boil {\n    temperature 100\n  }\n}\n",
}

var invalidNumber = &codes.Rule{
	Code:     "E-rag-invalid-number",
	Severity: diag.Error,
	Summary:  "a number is too large",
	Trigger:  "A number does not fit in a 64-bit float.",
	Fix:      "Write a smaller number, or quote it.",
	Example:  "graph brew {\n  start boil\n  defaults { cups 1" + hundredZeros + hundredZeros + hundredZeros + hundredZeros + " }\n  node boil {}\n}\n",
}

const hundredZeros = "0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000"

var invalidTimeout = &codes.Rule{
	Code:     "E-rag-invalid-timeout",
	Severity: diag.Error,
	Summary:  "a duration is too long",
	Trigger:  "A duration literal is longer than about 292 years.",
	Fix:      "Write a shorter duration.",
	Example:  "graph brew {\n  start boil\n  node boil { timeout 9000000h }\n}\n",
}

var duplicateState = &codes.Rule{
	Code:     "E-rag-duplicate-state",
	Severity: diag.Error,
	Summary:  "a state is declared twice",
	Trigger:  "Two states that one graph can see have the same name, or a graph has two states.",
	Fix:      "Rename one, or merge their fields.",
	Example:  "graph brew {\n  state Kettle {}\n  state Cup {}\n  start boil\n  node boil {}\n}\n",
}

var unknownState = &codes.Rule{
	Code:     "E-rag-unknown-state",
	Severity: diag.Error,
	Summary:  "a graph uses a state that is not declared",
	Trigger:  "`state NAME` has no fields of its own, and no state of that name stands at the top level of the file.",
	Fix:      "Declare the state, or mend the name.",
	Example:  "graph brew {\n  state Kettle\n  start boil\n  node boil {}\n}\n",
}

var missingReducer = &codes.Rule{
	Code:     "E-rag-missing-reducer",
	Severity: diag.Error,
	Summary:  "a field of a state has no reducer",
	Trigger:  "A field has a type, but does not say how writes to it are merged.",
	Fix:      "Name a reducer after the type: `heat: number overwrite`.",
	Example:  "graph brew {\n  state Kettle {\n    heat: number\n  }\n  start boil\n  node boil {}\n}\n",
}

var repeatedItem = &codes.Rule{
	Code:     "W-rag-repeated-item",
	Severity: diag.Warning,
	Summary:  "a later item replaces this one",
	Trigger:  "An item that does not accumulate is written twice. The last one counts, and the others are not even checked. `system` and `prompt` are one item.",
	Fix:      "Delete one, or merge the two.",
	Example:  "graph brew {\n  start boil\n  node boil {\n    system \"You are a cook.\"\n    prompt \"Boil the water.\"\n  }\n}\n",
}
