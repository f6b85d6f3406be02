package cli

import (
	"context"
	"fmt"
	"io"
	"os"
	"slices"

	"golang.org/x/term"

	"dipgen/cmd/dipgen/internal/report"
	"dipgen/diag"
	"dipgen/driver"
	"dipgen/internal/codes"
)

// env is a running command's view of the world. While several files are
// handled at once, each has a copy whose output is held back.
type env struct {
	ctx            context.Context
	stdin          io.Reader
	stdout, stderr io.Writer

	stdoutIsTerminal, stderrIsTerminal bool

	command    *command
	hosting    driver.Hosting // from hostFlags, if the command has them
	subcommand any            // the chosen subcommand's struct, if there is one
	format     string         // --format; "" if not given
	several    bool           // the command has more than one input, or a directory
	ballast    []byte

	// gathered, if set, takes the reports that are to become one document.
	gathered *[]diag.List
	evidence report.Evidence // nil unless that document is SARIF
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// expectSeveral notes that there is more than one input. Little stays live from
// one file to the next, so the collector would stop every core every few files.
// Ballast puts that off, and takes no memory of its own, as it is never touched.
func (e *env) expectSeveral() {
	if !e.several {
		e.several, e.ballast = true, make([]byte, 12<<20)
	}
}

func (e *env) json() bool { return e.format == "json" }

// annotates reports whether standard output holds diagnostics for a CI system, and nothing else.
func (e *env) annotates() bool { return slices.Contains(annotationFormats, e.format) }

// note writes a line for people to stderr.
func (e *env) note(format string, args ...any) {
	fmt.Fprintln(e.stderr, report.Printable(fmt.Sprintf(format, args...)))
}

// usage reports a wrong call.
func (e *env) usage(format string, args ...any) int {
	fmt.Fprintf(e.stderr, "error: %s\nusage: dipgen %s …; see `dipgen help %[2]s`\n", report.Printable(fmt.Sprintf(format, args...)), e.command.name)
	return e.command.usageStatus()
}

// fail reports an error that is about no place in a file.
func (e *env) fail(err error) int {
	return e.report(diag.List{codes.Unreadable.At(diag.Span{}, "%v", err)})
}

// report writes diagnostics to stderr, and returns the status that they call
// for. A pipe gets Dippin's form, and a terminal the source lines.
func (e *env) report(found diag.List) int {
	switch {
	case e.gathered != nil:
		*e.gathered = append(*e.gathered, found)
	case e.json():
		report.JSON(e.stderr, found)
	case e.format == "github":
		report.GitHub(e.stdout, found)
	default:
		e.show(e.stderr, e.stderrIsTerminal, found)
	}
	return statusOf(found)
}

// show writes diagnostics for people.
func (e *env) show(out io.Writer, terminal bool, found diag.List) {
	if e.format == "pretty" || terminal && e.format != "text" {
		report.Pretty(out, found, terminal && os.Getenv("NO_COLOR") == "")
	} else {
		report.Text(out, found)
	}
}

// gather runs work, and returns its status and what it reported, unwritten.
func (e *env) gather(work func() int) (status int, reports []diag.List) {
	e.gathered = &reports
	status = work()
	e.gathered = nil
	return status, reports
}

func statusOf(found diag.List) int {
	if found.HasErrors() {
		return exitFindings
	}
	return exitOK
}

// print writes output, unless the diagnostics that came with it hold an error.
func (e *env) print(output []byte, found diag.List) int {
	status := e.report(found)
	if status == exitOK {
		_, _ = e.stdout.Write(output) // Run notices a failure
	}
	return status
}
