package cli

import (
	"slices"

	"dipgen/internal/files/watch"
)

// watch builds everything, and then again whatever each change bears on.
func (c *compileCommand) watch(e *env) int {
	if slices.Contains(c.Paths, "-") {
		return e.usage("--watch needs files, not standard input")
	}
	targets, err := c.plan(e)
	if err != nil {
		return e.usage("%v", err)
	}
	watcher, err := watch.New()
	if err != nil {
		return e.fail(err)
	}
	defer watcher.Close()

	for stale := targets; ; {
		watchTargets(watcher, targets) // before the build, so that no edit during it is missed
		if len(stale) > 0 {
			c.build(e, targets, stale)
			watchTargets(watcher, targets)
			for _, t := range stale {
				e.note("%s: done; watching for changes", t.input.path)
			}
		}
		changed, err := nextChanges(e.ctx, watcher, targets)
		if e.ctx.Err() != nil {
			return exitOK
		} else if err != nil {
			return e.fail(err)
		}
		planned, err := c.plan(e) // a directory may have gained or lost workflows
		stale = nil
		if err != nil {
			e.fail(err)
		} else {
			targets, stale = planned, staleTargets(targets, planned, changed)
		}
	}
}
