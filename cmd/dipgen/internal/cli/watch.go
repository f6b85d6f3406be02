package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"dipgen/cmd/dipgen/internal/report"
	"dipgen/driver"
	"dipgen/internal/files/watch"
	"dipgen/passes"
)

type watchCommand struct {
	inputFlags
	policyFlags
	hostFlags
}

func (c *watchCommand) run(e *env) int {
	if slices.Contains(c.Paths, "-") {
		return e.usage("watch needs files, not standard input")
	}
	targets, err := c.targets(e)
	if err != nil {
		return e.usage("%v", err)
	}
	for _, path := range c.Paths {
		if _, err := os.Stat(path); err != nil {
			return e.fail(fmt.Errorf("cannot watch %s: %w", path, err.(*os.PathError).Err))
		}
	}
	for _, t := range targets {
		if err := t.input.err; err != nil && err != errNoWorkflow {
			return e.fail(fmt.Errorf("cannot watch %s: %w", t.input.path, err))
		}
	}
	watcher, err := watch.New()
	if err != nil {
		return e.fail(err)
	}
	defer watcher.Close()
	watchTargets(watcher, targets)
	for _, t := range targets {
		c.check(e, t) // silently, to learn which files it reads
	}
	watchTargets(watcher, targets)
	fmt.Fprintf(e.stdout, "watching %d target(s) for .dip changes...\n", len(c.Paths))

	for {
		changed, err := nextChanges(e.ctx, watcher, targets)
		if e.ctx.Err() != nil {
			return exitOK
		} else if err != nil {
			return e.fail(err)
		}
		current, _ := c.targets(e) // the arguments have passed once
		watchTargets(watcher, current)
		for _, t := range staleTargets(targets, current, changed) {
			if u := c.check(e, t); u != nil {
				e.printWatched(u)
			}
		}
		targets = current
		watchTargets(watcher, targets)
	}
}

func (c *watchCommand) targets(e *env) ([]*target, error) {
	inputs, err := c.find(e, driver.Search{})
	targets := make([]*target, len(inputs))
	for i, in := range inputs {
		targets[i] = &target{input: in}
	}
	return targets, err
}

// check returns nil for a directory that holds no workflow yet.
func (c *watchCommand) check(e *env, t *target) *passes.Unit {
	if t.input.err == errNoWorkflow {
		return nil
	}
	u := c.open(e, t.input)
	c.apply(u)
	u.Run(driver.Checks...)
	t.read, t.missed = u.Loader.Dependencies(), u.Loader.Missed
	return u
}

func (e *env) printWatched(u *passes.Unit) {
	fmt.Fprintf(e.stdout, "\n─── %s ───\n", report.Printable(filepath.Base(u.Path)))
	if len(u.Diagnostics) == 0 {
		fmt.Fprintln(e.stdout, "  ✔ no issues")
	} else if !u.Readable() && !e.json() {
		fmt.Fprint(e.stderr, "parse ") // before "error: …"
	}
	e.report(u.Diagnostics)
}
