package verify

import (
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"dipgen/diag"
	"dipgen/internal/form/placeholder"
	"dipgen/internal/shell/script"
	"dipgen/ir"
	"dipgen/passes/internal/locate"
	"dipgen/passes/verify/internal/words"
	"dipgen/passes/verify/model"
)

// checkScripts finds VER007 and GEN180: the ways in which the shell does not get
// what a command's author wrote.
func checkScripts(c *checker) {
	for v := range c.Nodes {
		switch work := c.Nodes[v].Work; {
		case work == ir.Tool && c.goesOn(beyondPOSIX):
			checkShell(c, v)
			checkErased(c, v, "command")
		case work == ir.Agent && c.goesOn(erasedExpansion):
			checkErased(c, v, "prompt")
		}
	}
}

func commandOf(m *model.Model, v int) *locate.Body {
	return &locate.Body{Source: &m.Nodes[v].Source, Field: "command"}
}

// inCommand returns the place of a piece of a tool's command, and its first line.
func inCommand(m *model.Model, v int, piece syntax.Node) (diag.Span, string) {
	command := m.Tool(v).Command
	start, end := int(piece.Pos().Offset()), min(int(piece.End().Offset()), len(command))
	text, _, _ := strings.Cut(command[start:end], "\n")
	return commandOf(m, v).Offset(command, start, end-start), strings.TrimRight(text, "; ")
}

func checkShell(c *checker, v int) {
	node, tool, shell := &c.Nodes[v], c.Tool(v), c.Runtime.Shell
	if interpreter := script.Interpreter(tool.Command); interpreter != "" && shell != "" && node.Attributes.Value("language") == "" {
		d := beyondPOSIX.At(commandOf(c.Model, v).Whole(), "the command of %s is written for %s, but the runtime gives it to %s and ignores the #! line", node.ID, interpreter, shell)
		c.flag(d.WithHelp("put the program in a file, and call %s on it", interpreter), "interpreter", node.ID)
		return
	}
	if tool.Script == nil || shell != "sh" {
		return
	}
	extensions := script.Extensions(tool.Script.File)
	if len(extensions) == 0 {
		return
	}
	var what []string
	for _, extension := range extensions {
		what = append(what, extension.What)
	}
	span, _ := inCommand(c.Model, v, extensions[0].Node)
	runs := "the runtime runs it with sh -c"
	if strings.HasPrefix(tool.Command, "#!") {
		runs += " and ignores the #! line"
	}
	c.flag(beyondPOSIX.At(span, "the command of %s uses %s, which POSIX sh lacks", node.ID, words.List(what)).
		WithHelp("%s; keep to POSIX, or move the script to a file and run it with bash", runs), "bash", node.ID)
}

// checkErased looks for a shell expansion that the runtime takes for a placeholder of
// its own. In a prompt, one that is only names and dots is lint's to report.
func checkErased(c *checker, v int, field string) {
	node, inPrompt := &c.Nodes[v], field == "prompt"
	if c.Runtime.Erases == nil {
		return
	}
	text := textOf(node.Node)
	var erased []placeholder.Placeholder
	var shown []string
	for found := range c.Runtime.Erases(text) {
		if inPrompt && strings.ContainsAny(found.Name, "%#:/") || !inPrompt && !inShellComment(text, found.Start) {
			firstLine, _, _ := strings.Cut(found.String(), "\n")
			erased, shown = append(erased, found), append(shown, firstLine)
		}
	}
	if len(erased) == 0 {
		return
	}
	body, reader := locate.Body{Source: &node.Source, Field: field}, "shell"
	if inPrompt {
		reader = "agent"
	}
	d := erasedExpansion.At(body.Offset(text, erased[0].Start, erased[0].End-erased[0].Start), "the runtime erases %s from the %s of %s before the %s sees it", words.List(shown), field, node.ID, reader).
		WithHelp("it takes every ${…} with a dot in it for a placeholder of its own; move the dot into a variable, as in `ext=.txt; ${f%%$ext}`, or the script into a file that the %s names", field)
	c.flag(d, "", node.ID)
}

// inShellComment reports whether an offset lies in a line that is only a comment.
func inShellComment(command string, offset int) bool {
	line := command[strings.LastIndexByte(command[:offset], '\n')+1 : offset]
	return strings.HasPrefix(strings.TrimSpace(line), "#")
}
