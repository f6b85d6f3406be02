package dot

import (
	"path/filepath"
	"strings"

	"dipgen/diag"
	syntax "dipgen/gen/dot"
	"dipgen/ir/dotform"
	"dipgen/lower/internal/harness"
)

// Sought reports whether a directory search takes a file: it shows any sign of
// being a pipeline, however broken, and `compile` did not write it.
func Sought(file *diag.File) bool {
	if strings.HasPrefix(file.Text, dotform.Banner) {
		return false
	}
	// UTF-16 without a byte-order mark is ASCII with a NUL beside each character.
	if strings.EqualFold(filepath.Ext(file.Name), ".fabro") || hasPipelineWords(strings.ReplaceAll(file.Text, "\x00", "")) {
		return true
	}
	tree, mistakes := parse(file)
	if len(mistakes) > 0 && (strings.Contains(file.Text, dotform.StartShape) || strings.Contains(file.Text, "prompt")) {
		return true // an open quote may have swallowed the signs
	}
	return len(tree.Graphs) > 0 && tree.Graphs[0].Directed && len(evaluate(tree, &reporter{}).marked(startMarks)) > 0
}

// hasPipelineWords goes by tokens, so that it needs no valid syntax and is not
// misled by a comment or a label.
func hasPipelineWords(text string) bool {
	scanner := harness.Scanner{Table: lexerTable, Text: text}
	var beforeLast, last string
	for token := scanner.Next(); token.Type != harness.EOF; token = scanner.Next() {
		if token.Type == syntax.DotLexerCOMMENT {
			continue
		}
		word := strings.Trim(token.Text(text), `"`)
		if last == "=" && isPipelineAttribute(beforeLast, word) {
			return true
		}
		beforeLast, last = last, word
	}
	return false
}

func isPipelineAttribute(name, value string) bool {
	switch name {
	case "shape":
		return strings.EqualFold(value, dotform.StartShape) || strings.EqualFold(value, dotform.ExitShape)
	case "type":
		return value == "start" || value == "exit" || value == "codergen" || value == "wait.human"
	case "condition":
		return strings.Contains(value, "outcome") || strings.Contains(value, "context.") || strings.Contains(value, "ctx.")
	case "prompt", "llm_prompt", "prompt_file", "system_prompt", "tool_command", "script", "goal", "goal_gate", dotform.Stylesheet,
		"llm_model", "llm_provider", "reasoning_effort", "max_retries", "default_max_retry", "default_max_retries", "retry_target":
		return true
	}
	return strings.HasPrefix(name, "dip_")
}
