package cli

import (
	"slices"

	"dipgen/cmd/dipgen/internal/cli/outfile"
	"dipgen/driver"
	"dipgen/lower"
	"dipgen/passes"
)

type fmtCommand struct {
	inputFlags
	Check   bool `help:"Write nothing; exit 1 if a file is not canonical."`
	Write   bool `short:"w" help:"Rewrite each file in place."`
	Diff    bool `help:"Print the changes as a unified diff."`
	Migrate bool `help:"Also upgrade .dip to format version 2."`
}

func (c *fmtCommand) run(e *env) int {
	inputs, err := c.find(e, driver.Search{Takes: func(*lower.Language) bool { return true }}) // which leaves out bundles
	if err != nil {
		return e.usage("%v", err)
	}
	if c.Write && !c.Check && slices.Contains(c.Paths, "-") {
		return e.usage("--write needs files, not standard input")
	}
	return e.inParallel(len(inputs), func(e *env, i int) int { return c.format(e, c.open(e, inputs[i]), inputs[i].stdin) })
}

func (c *fmtCommand) format(e *env, u *passes.Unit, piped bool) int {
	text, found := driver.Format(u, c.Migrate)
	changed := string(text) != u.Raw
	writes := c.Write && !c.Check && changed
	prints := !c.Check && !c.Write && !c.Diff
	if (writes || prints && piped) && text != nil { // an editor that pipes its text takes the output in its place
		found.Add(driver.Rewritable(u)...)
	}
	if status := e.report(found); status != exitOK {
		return status
	}
	if c.Diff {
		e.printDiff(u.Path, u.File.Text, string(text))
	}
	switch {
	case c.Check && changed:
		if !e.json() {
			e.note("%s: not canonically formatted", u.Path)
		}
		return exitFindings
	case writes:
		if err := outfile.Write(u.Path, text); err != nil {
			return e.fail(err)
		}
	case prints:
		return e.print(text, nil)
	}
	return exitOK
}
