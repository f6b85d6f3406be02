package lint

import (
	"errors"
	"fmt"
	"iter"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"dipgen/diag"
	"dipgen/internal/codes"
	"dipgen/internal/form/placeholder"
	"dipgen/internal/shell"
	scripts "dipgen/internal/shell/script"
	"dipgen/ir"
	"dipgen/passes/internal/locate"
)

// command is what parsing a tool's command showed.
type command struct {
	node[*ir.ToolConfig]
	err   error
	first shell.Program
	quick bool
}

func (c command) place(offset, length int) diag.Span {
	text := locate.Body{Source: &c.Source, Field: "command"}
	return text.Offset(c.config.Command, offset, length)
}

func (c *checker) parseCommands() (commands []command) {
	parsed := map[string]command{} // many tools may load one file
	for tool := range c.tools() {
		if keeps(tool.Node, "language") { // it is no shell script
			continue
		}
		text := tool.config.Command
		result, known := parsed[text]
		if !known {
			var script *shell.Script
			script, result.err = shell.Parse(text, syntax.LangBash)
			if script != nil {
				result.first, result.quick = script.FirstProgram(), !scripts.MayTakeLong(script.File)
			} else if _, malformed := result.err.(*shell.SyntaxError); malformed {
				result.first = shell.GuessFirstProgram(text)
			}
			parsed[text] = result
		}
		result.node = tool
		commands = append(commands, result)
	}
	return commands
}

var noTimeout = &rule{codes.Rule{
	Code: "DIP111", Severity: diag.Warning,
	Summary: "a tool has no timeout",
	Trigger: "A tool's `timeout` is unset or 0. " +
		"On a real runtime it is a hint unless the script builds, tests, uses the network or runs another script.",
	Fix: "Add a timeout, such as `timeout: 5m`, so that a stuck command cannot hold up the run.",
	Example: oneStep + `
  tool Work
    command: make test
`,
}, func(c *checker) {
	quick := map[*ir.Node]bool{}
	for _, command := range c.commands() {
		quick[command.Node] = command.quick
	}
	for tool := range c.tools() {
		if tool.config.Timeout != 0 {
			continue
		}
		found := c.hintIf(quick[tool.Node], c.report(tool.Source.Field("timeout"), "%s has no timeout", tool))
		if c.onRealRuntime() && c.Runtime.Defaults.ToolTimeout > 0 {
			found.help("%s then stops it after %v; add a timeout that fits, such as `timeout: 5m`", c.Runtime.Name, c.Runtime.Defaults.ToolTimeout)
		}
	}
}}

var shellSyntax = &rule{codes.Rule{
	Code: "DIP123", Severity: diag.Warning,
	Summary: "a command has a syntax error",
	Trigger: "A tool's command does not parse as Bash. It is parsed in process, and never run.",
	Fix:     "Mend the script. Look for an open quote, or an `if`, loop or here-document that never ends.",
	Example: oneStep + `
  tool Work
    timeout: 5m
    command:
      if test -f Makefile; then
        make test
`,
}, func(c *checker) {
	for _, command := range c.commands() {
		if err, ok := errors.AsType[*shell.SyntaxError](command.err); ok {
			where := ""
			if file := command.config.CommandFile; file != "" {
				before := command.config.Command[:min(err.Offset, len(command.config.Command))]
				where = fmt.Sprintf(" at %s:%d", clip(file), strings.Count(before, "\n")+1)
			}
			c.report(command.place(err.Offset, maxQuoted), "the command of %s does not parse%s: %s", command, where, clip(err.Message))
		}
	}
}}

var shellTooComplex = &rule{codes.Rule{
	Code: "GEN083", Severity: diag.Warning,
	Summary: "a command is too large to check",
	Trigger: "A tool's command is larger than 1 MiB, or nested hundreds of levels deep, so its syntax and its first program are not checked.",
	Fix:     "Put the script in a file of its own, and call that.",
}, func(c *checker) {
	for _, command := range c.commands() {
		if errors.Is(command.err, shell.ErrTooComplex) {
			text := locate.Body{Source: &command.Source, Field: "command"}
			c.report(text.Whole(), "the command of %s is not checked: %v", command, command.err)
		}
	}
}}

var scriptSavedForWindows = &rule{codes.Rule{
	Code: "GEN087", Severity: diag.Warning,
	Summary: "a script file has CRLF line ends or a byte-order mark",
	Trigger: "A tool's `command_file` starts with a byte-order mark, or its first line ends in CRLF. The file is used byte for byte, and a shell takes either for part of a word.",
	Fix:     "Save the script as UTF-8 with LF line ends and no mark. `*.sh text eol=lf` in .gitattributes keeps it so.",
}, func(c *checker) {
	for tool := range c.tools() {
		file := tool.config.CommandFile
		switch firstLine, _, _ := strings.Cut(tool.config.Command, "\n"); {
		case file == "":
		case strings.HasSuffix(firstLine, "\r"):
			c.report(tool.Source.Value("command_file"), "%s has CRLF line ends, which a shell misreads", clip(file))
		case strings.HasPrefix(firstLine, "\uFEFF"):
			c.report(tool.Source.Value("command_file"), "%s starts with a byte-order mark, which a shell misreads", clip(file))
		}
	}
}}

var contextInCommand = &rule{codes.Rule{
	Code: "DIP124", Severity: diag.Warning,
	Summary: "a command holds a context placeholder",
	Trigger: "A tool's command holds `${ctx.…}`, even in a comment or in quotes. " +
		"On a real runtime it fires only for what a person has typed.",
	Fix: "Pass the value through a file. Text from a model or a person must not become part of a shell script.",
	Example: oneStep + `
  tool Work
    timeout: 5m
    command: git commit -m "${ctx.human_response}"
`,
}, func(c *checker) {
	scan := func(text string) iter.Seq[placeholder.Placeholder] { return placeholder.WithPrefix(text, "ctx.") }
	for tool := range c.tools() {
		text := locate.Body{Source: &tool.Source, Field: "command"}
		for found := range scan(tool.config.Command) {
			// Only what a person types gets into a real command. The runtime's own check reports the other keys.
			typed := found.Name == "ctx.human_response" || found.Name == "ctx.interview_answers"
			if span := text.Placeholder(found.Name, scan); typed || !c.onRealRuntime() {
				c.report(span, "the command of %s holds the context placeholder %s", tool, clip(found.String()))
			}
		}
	}
}}

var missingProgram = &rule{codes.Rule{
	Code: "DIP125", Severity: diag.Hint,
	Summary: "a command's first program is not installed here",
	Trigger: "The first program that a command calls is not on this machine's PATH. Shell built-ins, the script's own functions and anything after a sourced file are passed over.",
	Fix:     "Correct the name, or make sure that the machine that runs the workflow has the program.",
	Example: oneStep + `
  tool Work
    timeout: 5m
    command: pytset --quiet
`,
}, func(c *checker) {
	if c.HasProgram == nil {
		return
	}
	installed := map[string]bool{"": true}
	for _, command := range c.commands() {
		name := command.first.Name
		if _, known := installed[name]; !known {
			installed[name] = c.HasProgram(name)
		}
		if !installed[name] {
			c.report(command.place(command.first.Offset, len(name)), "%s calls %s, which is not found on this machine", command, quote(name))
		}
	}
}}
