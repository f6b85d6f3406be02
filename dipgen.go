// Package dipgen compiles the graphs that drive AI agents: Dippin (.dip), DOT
// pipelines, TinyAgents .rag files and .dipx bundles.
//
// Load reads a file from an fs.FS. The Program that it returns can be checked
// and written in any format of `dipgen compile`; importing dipgen/svg adds the
// two that need Graphviz. Packages ir and diag hold the types that it speaks in,
// and package codegraph indexes source code.
//
// These five packages stay compatible; the module's others are the compiler's
// inside. A release may add fields, constants, formats and diagnostic codes, and
// may reword a message.
package dipgen

import (
	"cmp"
	"context"
	"io/fs"
	"slices"
	"strings"

	"dipgen/backends"
	"dipgen/backends/picture"
	"dipgen/diag"
	"dipgen/driver"
	"dipgen/internal/codes"
	"dipgen/ir"
	"dipgen/passes"
	"dipgen/passes/load"
)

// Program is one file that has been read, with the prompts and scripts that it
// names. It is not safe for concurrent use.
type Program struct {
	unit *passes.Unit
}

// Load reads the file with a name, whose suffix gives its language. As in any
// fs.FS, the name has no leading "/" or "./", and nothing above the root can be
// read. The Program is nil if the file cannot be read; the diagnostics then say why.
func Load(fsys fs.FS, name string) (*Program, diag.List) {
	u := driver.Open(load.FS{FS: fsys}, name, "")
	u.Run("load")
	if !u.Readable() {
		return nil, u.Diagnostics
	}
	return &Program{u}, slices.Clone(u.Diagnostics)
}

// Workflow returns the program's meaning, which must not be changed. It is nil
// for a .rag file, whose graphs LoadBlueprints returns.
func (p *Program) Workflow() *ir.Workflow { return p.unit.Workflow }

// Check returns what `dipgen check` reports, Load's diagnostics included.
func (p *Program) Check() diag.List {
	u := p.unit.Fork()
	u.Run(driver.Checks...)
	return u.Diagnostics
}

// Options change what Compile writes. The zero value is the command's defaults.
type Options struct {
	Flatten bool   // inline subgraphs
	Rankdir string // of a picture: "TB", "LR", "BT" or "RL"
	Theme   string // of a picture: "light" or "dark"
	// Target names the runtime that is to run "dot" or "dip" output, such as "kilroy".
	// If it is empty, that is the source's own, or for "dip" tracker.
	Target string
	// AllowLoss goes ahead with a conversion that would run otherwise, drop a limit, lack text or
	// not validate. Each diagnostic that has Loss set is then a warning.
	AllowLoss bool
}

// Formats returns the formats that Compile takes. "svg" and "html" are among
// them only if the program imports dipgen/svg.
func Formats() []string { return backends.Names() }

// Compile checks the program and writes it in a format, such as "svg", "dot" or
// "dipx". The output is nil if the diagnostics, which include Check's, hold an
// error. Only the layout of a picture heeds ctx.
func (p *Program) Compile(ctx context.Context, format string, options Options) ([]byte, diag.List) {
	refusals := slices.Concat(
		checkFormat(format),
		checkChoice("rankdir", cmp.Or(options.Rankdir, "TB"), picture.Rankdirs...),
		checkChoice("theme", cmp.Or(options.Theme, "light"), picture.Themes...),
	)
	if len(refusals) > 0 {
		return nil, refusals
	}
	u := p.unit.Fork()
	driver.Intend(u, backends.Named(format))
	if !u.Run(driver.Checks...) || options.Flatten && !u.Run("flatten") {
		return nil, u.Diagnostics
	}
	output, found := driver.Emit(ctx, u, backends.Named(format), driver.EmitOptions{AllowLoss: options.AllowLoss, Target: options.Target, Options: backends.Options{Rankdir: options.Rankdir, Theme: options.Theme}})
	return output, append(u.Diagnostics, found...)
}

func checkFormat(format string) diag.List {
	if backend := backends.Named(format); backend != nil && !backend.Available() {
		missing := codes.Unreadable.At(diag.Span{}, "the format %q needs Graphviz, which this program does not link", format)
		return diag.List{missing.WithHelp(`add: import _ "dipgen/svg"`)}
	}
	return checkChoice("format", format, Formats()...)
}

func checkChoice(what, choice string, known ...string) diag.List {
	if slices.Contains(known, choice) {
		return nil
	}
	return diag.List{codes.Unreadable.At(diag.Span{}, "unknown %s %q", what, choice).WithHelp("expected one of: %s", strings.Join(known, ", "))}
}

// Format returns the canonical text of a file, as `dipgen fmt` prints it. It
// reads no other file. The text is nil if the diagnostics hold an error, or if
// it would lack something that the file has.
func Format(name string, source []byte) ([]byte, diag.List) {
	u := driver.OpenBytes(load.FS{FS: noFiles{}}, name, source, "")
	text, found := driver.Format(u, false)
	found = slices.Concat(found, driver.Rewritable(u))
	if found.HasErrors() {
		return nil, found
	}
	return text, found
}

type noFiles struct{}

func (noFiles) Open(string) (fs.File, error) { return nil, fs.ErrNotExist }
