package dip

import (
	"dipgen/diag"
	"dipgen/internal/codes"
)

// Rules are the warnings of input that the runtime's parser accepts and reads
// in a way that its author hardly meant. dipgen reads it the same way.
var Rules = []*codes.Rule{
	ignoredCharacters, emptyValue, droppedText, repeatedField, notTrue,
	ignoredLine, hashIsData, secondWorkflow, emptyGuard,
}

// DropsText reports whether d is about text that is not in the IR, and would
// therefore be lost by writing the IR over its source.
func DropsText(d diag.Diagnostic) bool {
	switch d.Code {
	case ignoredCharacters.Code, emptyValue.Code, droppedText.Code, repeatedField.Code, notTrue.Code, ignoredLine.Code, secondWorkflow.Code:
		return true
	}
	return false
}

const (
	exampleHead = "workflow Brew\n  start: Boil\n  exit: Pour\n\n  agent Pour\n    prompt: Pour.\n\n  agent Boil\n"
	exampleEdge = "\n  edges\n    Boil -> Pour"
)

var ignoredCharacters = &codes.Rule{
	Code: "GEN001", Severity: diag.Warning,
	Summary: "characters in a name or edge are ignored",
	Trigger: "A name, an edge or a key holds characters that are no part of any token, such as $ { } & | or a leading _ or -, or a quoted name holds a backslash that escapes nothing. The runtime drops them.",
	Fix:     `Put the name or value in double quotes, and write a backslash as \\. Join comparisons with "and" and "or".`,
	Example: exampleHead + "    prompt: Boil.\n" + exampleEdge + "  when ctx.heat = -1\n",
}

var emptyValue = &codes.Rule{
	Code: "GEN002", Severity: diag.Warning,
	Summary: "a value reads as empty",
	Trigger: "A bare value has no ASCII letter or digit, as in . or ** or text in another script. The runtime reads it as empty.",
	Fix:     "Put the value in double quotes.",
	Example: exampleHead + "    working_dir: .\n" + exampleEdge + "\n",
}

var droppedText = &codes.Rule{
	Code: "GEN003", Severity: diag.Warning,
	Summary: "the rest of a line is dropped",
	Trigger: "Text follows the closing quote of a field's value, or the target of `else`.",
	Fix:     "Quote the whole value, write it as an indented block, or remove the text.",
	Example: exampleHead + "    label: \"Boil\" the water\n" + exampleEdge + "\n",
}

var repeatedField = &codes.Rule{
	Code: "GEN004", Severity: diag.Warning,
	Summary: "a field is set twice",
	Trigger: "A field, an edge's guard or attribute, or a stylesheet property is written more than once. The last one wins.",
	Fix:     "Remove all but one.",
	Example: exampleHead + "    max_turns: 2\n    max_turns: 4\n" + exampleEdge + "\n",
}

var notTrue = &codes.Rule{
	Code: "GEN005", Severity: diag.Warning,
	Summary: "an edge's flag reads as false",
	Trigger: "An edge's `restart:` or `override:` is neither true nor false. Only the exact word true turns it on.",
	Fix:     "Write true or false.",
	Example: exampleHead + "    prompt: Boil.\n" + exampleEdge + "  override: yes\n",
}

var ignoredLine = &codes.Rule{
	Code: "GEN006", Severity: diag.Warning,
	Summary: "a line is ignored",
	Trigger: "A line has no meaning where it stands: `---`, an unknown field of a block `parallel`, or a line of a map or stylesheet rule that is not `key: value`.",
	Fix:     "Mend the line or remove it.",
	Example: exampleHead + "    params:\n      temperature=1\n" + exampleEdge + "\n",
}

var hashIsData = &codes.Rule{
	Code: "GEN007", Severity: diag.Warning,
	Summary: "a map or stylesheet has no comments",
	Trigger: "A `#` in a map or stylesheet looks like a comment. The runtime reads it as part of a key, value or selector.",
	Fix:     "Move the comment above the field, or quote the value if the # belongs to it.",
	Example: exampleHead + "    params:\n      temperature: 1 # be bold\n" + exampleEdge + "\n",
}

var secondWorkflow = &codes.Rule{
	Code: "GEN008", Severity: diag.Warning,
	Summary: "a file has two workflows",
	Trigger: "A second `workflow` line follows the first. The runtime merges the two into one.",
	Fix:     "Give each workflow a file of its own.",
	Example: exampleHead + "    prompt: Boil.\n\nworkflow Serve" + exampleEdge + "\n",
}

var emptyGuard = &codes.Rule{
	Code: "GEN009", Severity: diag.Warning,
	Summary: "`when` has no condition",
	Trigger: "Nothing follows an edge's `when`.",
	Fix:     "Write the condition, or remove `when`.",
	Example: exampleHead + "    prompt: Boil.\n" + exampleEdge + "  when\n",
}
