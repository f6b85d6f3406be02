package cli

import (
	"errors"
	"fmt"
	"os"
	"slices"

	"dipgen/diag"
	"dipgen/driver"
	"dipgen/internal/codes"
	"dipgen/internal/files/textfile"
	"dipgen/internal/suggest"
	"dipgen/passes"
	"dipgen/passes/load"
	"dipgen/runtimes"
)

// inputFlags are the arguments of every command that reads workflows.
type inputFlags struct {
	Paths []string `arg:"" optional:"" name:"input" sep:"none" help:"Files, directories to search, or - for standard input."`
	readFlags
}

// readFlags say how to read an input, for commands with arguments of their own.
type readFlags struct {
	From      string   `placeholder:"LANGUAGE" help:"Read inputs as this language, whatever their suffix: {choices}."`
	Runtime   string   `placeholder:"RUNTIME" help:"The runtime whose rules apply, if not the file's own: {choices}."`
	StdinName string   `placeholder:"NAME" help:"The file name of standard input, which gives it a language and a directory."`
	AllowRead []string `sep:"none" placeholder:"DIR" help:"Let workflows name files in this folder, outside their project. Repeat for more."`
}

// input is one file to read.
type input struct {
	path  string
	root  string // the directory whose search found it
	stdin bool
	err   error // why its search failed
}

func (f *readFlags) input(arg string) input {
	switch {
	case arg != "-":
		return input{path: arg}
	case f.StdinName != "":
		return input{path: f.StdinName, stdin: true}
	}
	return input{path: "<stdin>", stdin: true}
}

// check finds what is wrong with the flags, for these file arguments.
func (f *readFlags) check(args ...string) error {
	switch first := slices.Index(args, "-"); {
	case first >= 0 && slices.Contains(args[first+1:], "-"):
		return errors.New("standard input can be read only once")
	case first < 0 && f.StdinName != "":
		return errors.New("--stdin-name needs - among the inputs")
	}
	if f.From != "" && !slices.Contains(driver.Languages(), f.From) {
		return fmt.Errorf("unknown language %q: %s", f.From, suggest.OneOf(f.From, driver.Languages()))
	}
	if _, err := runtimes.Named(f.Runtime, nil); f.Runtime != "" {
		return err
	}
	return nil
}

// open reads and lowers an input. One that the command does not take is unreadable.
func (f *readFlags) open(e *env, in input) *passes.Unit {
	u := f.read(e, in)
	if takes := e.command.takes; takes != 0 && !takes.Has(u.Language.IR) && u.Readable() {
		u.Diagnostics.Add(needsWorkflow(u, e.command.name))
	}
	return u
}

// needsWorkflow refuses a .rag file for a command or a flag.
func needsWorkflow(u *passes.Unit, what string) diag.Diagnostic {
	return codes.Unreadable.At(diag.WholeFile(u.Path), "%s needs a .dip or DOT workflow", what).
		WithHelp("`dipgen compile --to dip` converts a .rag graph")
}

func (f *readFlags) read(e *env, in input) *passes.Unit {
	if in.err != nil {
		return driver.Unreadable(load.Disk{}, in.path, in.err)
	}
	hosting := e.hosting
	hosting.AllowRead, hosting.Runtime, hosting.RuntimeIfItFits = f.AllowRead, f.Runtime, in.root != ""
	if !in.stdin {
		return hosting.Open(load.Disk{}, in.path, f.From)
	}
	data, err := textfile.ReadAll(e.stdin, 0, driver.SizeLimit(in.path, f.From))
	if err != nil {
		return driver.Unreadable(load.Disk{}, in.path, err)
	}
	return hosting.OpenBytes(load.Disk{}, in.path, data, f.From)
}

var errNoWorkflow = errors.New("the directory holds no workflow")

// find turns the arguments into files. An error is one of usage.
func (f *inputFlags) find(e *env, search driver.Search) ([]input, error) {
	if len(f.Paths) == 0 {
		return nil, errors.New("name a file or a directory, or - for standard input")
	}
	if err := f.check(f.Paths...); err != nil {
		return nil, err
	}
	search.AllowRead = f.AllowRead
	var inputs []input
	for _, arg := range f.Paths {
		if info, err := os.Stat(arg); arg == "-" || err != nil || !info.IsDir() {
			inputs = append(inputs, f.input(arg))
			continue
		}
		e.expectSeveral()
		paths, err := search.Find(e.ctx, arg)
		for _, path := range paths {
			inputs = append(inputs, input{path: path, root: arg})
		}
		if err == nil && len(paths) == 0 {
			err = errNoWorkflow
		}
		if err != nil {
			inputs = append(inputs, input{path: arg, root: arg, err: err})
		}
	}
	if len(inputs) > 1 {
		e.expectSeveral()
	}
	return inputs, nil
}

// each runs work on the unit of every input, and returns the worst status.
func (f *inputFlags) each(e *env, work func(*env, *passes.Unit) int) int {
	inputs, err := f.find(e, driver.Search{})
	if err != nil {
		return e.usage("%v", err)
	}
	return e.inParallel(len(inputs), func(e *env, i int) int { return work(e, f.open(e, inputs[i])) })
}

// one is each for a command whose output makes sense for one file only.
func (f *inputFlags) one(e *env, work func(*env, *passes.Unit) int) int {
	inputs, err := f.find(e, driver.Search{})
	if err != nil {
		return e.usage("%v", err)
	}
	if len(inputs) > 1 {
		return e.usage("%s takes one workflow, not %d", e.command.name, len(inputs))
	}
	return work(e, f.open(e, inputs[0]))
}
