// Package cli is the dipgen command line. It holds no language logic.
package cli

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"dipgen/cmd/dipgen/internal/report"
	"dipgen/driver"
	"dipgen/internal/suggest"
	_ "dipgen/svg" // the formats that need Graphviz
)

// The exit statuses of most commands.
const (
	exitOK       = 0
	exitFindings = 1
	exitUsage    = 2
)

// runner is a command's flags, as a kong struct, and what it does with them.
// A command with subcommands runs the one in env.subcommand.
type runner interface {
	run(e *env) int
}

// Run runs dipgen with the arguments after its name, and returns the exit status.
func Run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	return runContext(context.Background(), args, stdin, stdout, stderr)
}

// runContext is Run for commands that go on until they are cancelled.
func runContext(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	out := &checkedWriter{Writer: stdout}
	e := &env{
		ctx: ctx, stdin: stdin, stdout: out, stderr: stderr,
		stdoutIsTerminal: isTerminal(stdout), stderrIsTerminal: isTerminal(stderr),
	}
	status := e.dispatch(args)
	if out.err != nil && status == exitOK {
		return e.fail(fmt.Errorf("cannot write the output: %w", out.err))
	}
	return status
}

func (e *env) dispatch(args []string) int {
	name, args := splitCommand(args)
	if name == "help" && len(args) > 0 && !strings.HasPrefix(args[0], "-") {
		name, args = args[0], append(slices.Clone(args[1:]), "--help")
	}
	switch name {
	case "":
		printUsage(e.stderr)
		return exitUsage
	case "help":
		printUsage(e.stdout)
		return exitOK
	}
	index := slices.IndexFunc(commands, func(c command) bool { return c.name == name })
	if index < 0 {
		e.note("unknown command: %s", name)
		if near := suggest.Nearest(name, commandNames()); near != "" {
			e.note("did you mean %q?", near)
		}
		e.note("`dipgen help` lists the commands.")
		return exitUsage
	}
	e.command = &commands[index]
	return e.runCommand(args)
}

func (e *env) runCommand(args []string) int {
	flags := e.command.new()
	if status, done := e.parse(flags, args); done {
		return status
	}
	if flags, ok := flags.(hosted); ok {
		e.hosting = flags.hosting()
	}
	if e.format != "sarif" {
		return flags.run(e)
	}
	e.evidence = report.Evidence{}
	status, reports := e.gather(func() int { return flags.run(e) })
	if status != exitUsage {
		report.SARIF(e.stdout, slices.Concat(reports...), e.evidence, driver.Rules(), version)
	}
	return status
}

// parse fills flags, or is done after help or a usage error. It builds only the
// chosen command's model: all of them would cost more than a small check does.
func (e *env) parse(flags runner, args []string) (status int, done bool) {
	helped := false
	parser, format := e.command.parser(flags, kong.Writers(e.stdout, e.stderr), kong.Exit(func(int) { helped = true }))
	parsed, err := parser.Parse(normalise(parser.Model.Node, args))
	switch {
	case helped:
		return exitOK, true
	case err != nil:
		return e.usage("%v", err), true
	case *format != "" && !slices.Contains(e.command.formatNames(), *format):
		fmt.Fprintf(e.stderr, "unknown format: %s\n%s\n", report.Printable(*format), suggest.OneOf(*format, e.command.formatNames()))
		*format = "text"
		if !e.command.anyFormat {
			return e.command.usageStatus(), true
		}
	}
	e.format = *format
	if selected := parsed.Selected(); selected != nil {
		e.subcommand = selected.Target.Addr().Interface()
	}
	return exitOK, false
}

// checkedWriter remembers a failed write, so that a full disk never passes for success.
type checkedWriter struct {
	io.Writer
	err error
}

func (w *checkedWriter) Write(data []byte) (int, error) {
	n, err := w.Writer.Write(data)
	if err != nil {
		w.err = err
	}
	return n, err
}
