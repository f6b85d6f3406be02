package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"time"

	"dipgen/backends"
	"dipgen/cmd/dipgen/internal/cli/outfile"
	"dipgen/cmd/dipgen/internal/report"
	"dipgen/diag"
	"dipgen/driver"
	"dipgen/internal/suggest"
	"dipgen/passes"
	"dipgen/runtimes"
)

type compileCommand struct {
	inputFlags
	To        []string `group:"Output" placeholder:"FORMAT" help:"A format to write; repeat for more: {choices}. The default is dot, or what the suffix of -o implies."`
	Target    string   `group:"Output" placeholder:"RUNTIME" help:"The runtime that is to run DOT or .dip output, if not the source's own: {choices}."`
	Output    string   `group:"Output" short:"o" placeholder:"FILE" help:"Write the one output to this file instead of standard output."`
	OutDir    string   `group:"Output" placeholder:"DIR" help:"Write every output under this directory, in the inputs' layout."`
	Force     bool     `group:"Output" help:"Under --out-dir, replace even a workflow that dipgen did not write."`
	Check     bool     `group:"Output" help:"Write nothing; exit 1 with a diff if an output is missing or stale."`
	Depfile   string   `group:"Output" placeholder:"FILE" help:"List every file read, for Make or Ninja."`
	Flatten   bool     `group:"Output" help:"Inline subgraphs."`
	Watch     bool     `group:"Output" help:"Keep running, and recompile whatever depends on a changed file."`
	lossFlags `group:"Output"`

	policyFlags
	Hints bool `group:"Diagnostics" help:"Show hints too."`

	layoutFlags
	Findings bool `group:"Pictures" help:"Mark what check and verify find, grey out what no run takes, and draw even a broken workflow."`

	hostFlags
	Provenance bool `group:".rag" help:"Record in Blueprint JSON where each part was written."`

	Dump       string `group:"The compiler's stages" placeholder:"STAGE" help:"Print a stage instead of compiling: {choices}."`
	ListPasses bool   `group:"The compiler's stages" help:"List the passes, in order."`
	TimePasses bool   `group:"The compiler's stages" help:"Show how long each stage took."`
}

func (c *compileCommand) run(e *env) int {
	if e.format == "" {
		e.format = "pretty"
	}
	if _, err := runtimes.Named(c.Target, nil); c.Target != "" && err != nil {
		return e.usage("%v", err)
	}
	switch {
	case c.ListPasses && (len(c.Paths) > 0 || c.Dump != "" || c.hasOutputFlags()):
		return e.usage("--list-passes takes no input and no other stage or output")
	case c.ListPasses:
		for _, pass := range passes.Table {
			fmt.Fprintf(e.stdout, "%-10s %s\n", pass.Name, pass.Doc)
		}
		return exitOK
	case c.Dump != "":
		return c.dump(e)
	case c.Watch:
		return c.watch(e)
	}
	targets, err := c.plan(e)
	if err != nil {
		return e.usage("%v", err)
	}
	return c.build(e, targets, targets)
}

func (c *compileCommand) hasOutputFlags() bool {
	saysWhere := c.Output != "" || c.OutDir != "" || c.Depfile != "" || c.Check || c.Watch || c.Force
	return saysWhere || len(c.To) > 0 || c.Target != "" || c.Flatten || c.AllowLoss || c.Findings || c.Provenance || c.TimePasses
}

func (c *compileCommand) dump(e *env) int {
	if !slices.Contains(driver.Stages(), c.Dump) {
		return e.usage("unknown stage %q: %s", c.Dump, suggest.OneOf(c.Dump, driver.Stages()))
	}
	if c.hasOutputFlags() {
		return e.usage("--dump prints to standard output, and takes none of the output flags")
	}
	return c.each(e, func(e *env, u *passes.Unit) int {
		if e.several {
			fmt.Fprintf(e.stdout, "== %s\n", report.Printable(u.Path))
		}
		c.apply(u)
		u.Run() // sifts what lowering found
		lowered := len(u.Diagnostics)
		fmt.Fprint(e.stdout, driver.Dump(u, c.Dump))
		if !u.Readable() {
			return e.report(u.Diagnostics)
		}
		e.report(u.Diagnostics[:lowered])
		if u.Diagnostics.HasErrors() { // a pass's own findings are in its dump
			return exitFindings
		}
		return exitOK
	})
}

// build compiles the stale targets. With a depfile, it holds their outputs back
// until that is written, or Make would take them for up to date.
func (c *compileCommand) build(e *env, all, stale []*target) int {
	if c.Depfile == "" || c.Check {
		return e.inParallel(len(stale), func(e *env, i int) int {
			made, status := c.compile(e, stale[i])
			return max(status, c.deliverAll(e, made))
		})
	}
	made := make([][]product, len(stale))
	status := e.inParallel(len(stale), func(e *env, i int) (status int) {
		made[i], status = c.compile(e, stale[i])
		return status
	})
	products := slices.Concat(made...)
	if len(products) == 0 {
		return status
	}
	if err := c.writeDepfile(all); err != nil {
		return e.fail(err)
	}
	return max(status, c.deliverAll(e, products))
}

// product is an output that is ready to be written.
type product struct {
	output
	data []byte
}

// compile makes an input's outputs, and writes none.
func (c *compileCommand) compile(e *env, t *target) (products []product, status int) {
	clock := stopwatch{last: time.Now()}
	u := c.open(e, t.input)
	c.apply(u)
	var formats []*backends.Backend
	for _, out := range t.outputs {
		formats = append(formats, out.backend)
	}
	driver.Intend(u, formats...)
	clock.lap("lower")
	isValid := u.Run(driver.Checks...)
	if isValid && c.Flatten {
		u.Run("flatten")
	}
	clock.addPasses(u)
	u.Diagnostics = c.shown(u.Diagnostics)

	products, found := c.emit(e, u, t.outputs, &clock)
	t.read, t.missed = u.Loader.Dependencies(), u.Loader.Missed
	for i := range products {
		if err := c.guard(&products[i], t.read); err != nil {
			return nil, max(e.report(found), e.fail(err))
		}
	}

	status = e.report(found)
	draws := slices.ContainsFunc(t.outputs, func(out output) bool { return out.backend.Picture })
	if draws && !c.Findings && u.Diagnostics.HasErrors() && u.Readable() && !e.json() {
		e.note("%s is not drawn, because it has errors; --findings draws it with them marked", u.Path)
	}
	if c.TimePasses {
		fmt.Fprintf(e.stderr, "%s\n%s", report.Printable(u.Path), &clock.laps)
	}
	isWithheld := func(p product) bool { return p.data == nil || found.HasErrors() && !c.marksFindings(p.output) }
	return slices.DeleteFunc(products, isWithheld), status
}

// marksFindings reports whether an output is a picture that shows errors, and so
// is written despite them.
func (c *compileCommand) marksFindings(out output) bool { return c.Findings && out.backend.Picture }

// emit returns a product for each output, with no data if it cannot be made, and
// the findings of the unit and of the backends.
func (c *compileCommand) emit(e *env, u *passes.Unit, outputs []output, clock *stopwatch) ([]product, diag.List) {
	products, found := make([]product, len(outputs)), slices.Clone(u.Diagnostics)
	hasGraph := u.Workflow != nil || u.Blueprints != nil
	for i, out := range outputs {
		products[i].output = out
		if u.Diagnostics.HasErrors() && !(hasGraph && c.marksFindings(out)) {
			continue
		}
		data, emitted := driver.Emit(e.ctx, out.partOf(u), out.backend, driver.EmitOptions{
			Options: c.layout(), Findings: c.Findings, Hints: c.Hints, Provenance: c.Provenance,
			Destination: out.path, AllowLoss: c.AllowLoss, Target: c.Target,
		})
		products[i].data = data
		found.Add(c.shown(u.Sift(emitted))...)
		clock.lap(out.backend.Name)
	}
	return products, found
}

// guard refuses a product that would replace a file of the user's, such as a
// prompt or a child that was read. Under --out-dir it also adds the banner by
// which a later run knows the file for its own.
func (c *compileCommand) guard(p *product, read []string) error {
	if err := refuseOverwriting(p.path, read); err != nil {
		return err
	}
	banner := bannerOf(p.backend)
	if c.OutDir == "" || banner == "" || p.data == nil {
		return nil
	}
	p.data = withBanner(p.data, banner)
	if c.Force || c.Check {
		return nil
	}
	return refuseReplacing(p.path, p.data, banner)
}

func (c *compileCommand) deliverAll(e *env, products []product) (status int) {
	for _, p := range products {
		status = max(status, c.deliver(e, p.output, p.data))
	}
	return status
}

// shown applies --hints.
func (c *compileCommand) shown(found diag.List) diag.List {
	var kept diag.List
	for _, d := range found {
		if d.Severity != diag.Hint || c.Hints {
			kept.Add(d)
		}
	}
	return kept
}

func (c *compileCommand) deliver(e *env, out output, data []byte) int {
	if out.path == "" {
		return e.print(data, nil)
	}
	if !c.Check {
		if err := outfile.Write(out.path, data); err != nil {
			return e.fail(err)
		}
		return exitOK
	}
	old, err := os.ReadFile(out.path)
	state := "stale"
	switch {
	case errors.Is(err, fs.ErrNotExist):
		state = "missing"
	case err != nil:
		return e.fail(err)
	case bytes.Equal(old, data):
		return exitOK
	}
	e.note("%s is %s", out.path, state)
	if !out.backend.Binary {
		e.printDiff(out.path, string(old), string(data))
	}
	return exitFindings
}
