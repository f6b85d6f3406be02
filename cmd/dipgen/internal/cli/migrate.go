package cli

import (
	"cmp"
	"encoding/json"
	"fmt"

	"dipgen/driver"
	"dipgen/passes"
	"dipgen/passes/parity"
)

type migrateCommand struct {
	inputFlags
	Output string `short:"o" placeholder:"FILE" help:"Write the workflow to this file instead of standard output."`
	Force  bool   `help:"Replace that file if it exists."`
	lossFlags
}

func (c *migrateCommand) run(e *env) int {
	c.From = cmp.Or(c.From, "dot")
	if c.From != "dot" {
		return e.usage("migrate reads DOT; `dipgen compile --to dip` converts other languages")
	}
	return c.one(e, func(e *env, u *passes.Unit) int {
		output, found := driver.Migrate(e.ctx, u, driver.EmitOptions{Destination: c.Output, AllowLoss: c.AllowLoss})
		if status := e.report(found); status != exitOK {
			if !e.json() {
				e.note("migration failed: %s is not converted", u.Path)
			}
			return status
		}
		if c.Output == "" {
			return e.print(output, nil)
		}
		if err := refuseOverwriting(c.Output, u.Loader.Dependencies()); err != nil {
			return e.usage("%v", err)
		}
		if err := writeNew(c.Output, output, c.Force); err != nil {
			return e.fail(err)
		}
		return exitOK
	})
}

type validateMigrationCommand struct {
	Old        string `arg:"" name:"old" help:"The pipeline, in DOT or .dip."`
	New        string `arg:"" name:"new" help:"The one that is to run as it does."`
	OldRuntime string `placeholder:"RUNTIME" help:"The runtime of the old file, if not its own: {choices}."`
	NewRuntime string `placeholder:"RUNTIME" help:"The runtime of the new file, if not its own: {choices}."`
}

func (c *validateMigrationCommand) run(e *env) int {
	oldFlags, newFlags := &readFlags{Runtime: c.OldRuntime}, &readFlags{Runtime: c.NewRuntime}
	if err := cmp.Or(oldFlags.check(c.Old, c.New), newFlags.check()); err != nil {
		return e.usage("%v", err)
	}
	result, found := driver.Parity(oldFlags.open(e, oldFlags.input(c.Old)), newFlags.open(e, newFlags.input(c.New)))
	if found.HasErrors() {
		return e.report(found)
	}
	if !e.json() {
		printParity(e, result)
	} else if len(result.Differences) > 0 {
		text, _ := json.MarshalIndent(result.Differences, "", "  ") // strings always encode
		fmt.Fprintf(e.stderr, "%s\n", text)
	}
	if len(result.Differences) > 0 {
		return exitFindings
	}
	return exitOK
}

func printParity(e *env, result parity.Report) {
	if len(result.Differences) == 0 {
		fmt.Fprintln(e.stdout, "migration parity check passed")
	} else {
		e.note("parity check failed: %d difference(s) found", len(result.Differences))
	}
	for _, difference := range result.Differences {
		e.note("  [%s] %s", difference.Kind, difference.Message)
		if difference.Kind == parity.RunDiffers && len(difference.Run) > 0 {
			e.note("    the shortest such run: %s", difference.Story())
		}
	}
	for _, note := range result.Notes {
		e.note("  note: %s", note)
	}
}
