package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"sync"

	"dipgen/cmd/dipgen/internal/report"
	"dipgen/diag"
	"dipgen/driver"
	"dipgen/driver/baseline"
	"dipgen/driver/config"
	"dipgen/passes"
)

// gateFlags narrow a check to what is new.
type gateFlags struct {
	Baseline       string `group:"Only what is new" placeholder:"FILE" help:"Pass over the findings that this file lists. By default, the one that dipgen.toml names."`
	UpdateBaseline bool   `group:"Only what is new" help:"Record today's findings in the baseline."`
	Since          string `group:"Only what is new" placeholder:"REF" help:"Take only the workflows that a change since this git ref reaches."`
}

// gate is one run of a checking command over its inputs. It picks the workflows,
// sifts their findings by the baseline, and sums up.
type gate struct {
	*gateFlags
	policy  *policyFlags
	by      string    // whose entries of a baseline apply
	people  io.Writer // where the command writes its findings as text
	changes *changes

	mu        sync.Mutex
	baselines baselines
	tally     report.Tally
	failure   error // of the whole run, rather than of one workflow
}

func (f *gateFlags) gate(policy *policyFlags, by string, people io.Writer) *gate {
	g := &gate{gateFlags: f, policy: policy, by: by, people: people, baselines: baselines{}}
	if f.Since != "" {
		g.changes = changesSince(f.Since)
	}
	return g
}

// guard wraps the work on one unit, which must call sift before it reports.
func (g *gate) guard(work func(*env, *passes.Unit) int) func(*env, *passes.Unit) int {
	return func(e *env, u *passes.Unit) int {
		g.policy.apply(u)
		if g.lacksBaseline(e, u) {
			return exitFindings
		}
		if g.changes == nil {
			return work(e, u)
		}
		reached, err := g.changes.reach(e.ctx, u, g.baselineOf(u))
		if reached {
			return work(e, u)
		}
		g.mu.Lock()
		defer g.mu.Unlock()
		g.tally.Unchanged++
		g.failure = cmp.Or(g.failure, err)
		return exitOK
	}
}

func (g *gate) baselineOf(u *passes.Unit) string { return cmp.Or(g.Baseline, u.Baseline) }

// lacksBaseline says once for all workflows that their baseline cannot be used. In JSON
// each workflow has a verdict of its own, so there sift says it of each.
func (g *gate) lacksBaseline(e *env, u *passes.Unit) bool {
	path := g.baselineOf(u)
	if path == "" || e.json() {
		return false
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	b := g.baselines.open(path, g.UpdateBaseline)
	if b.File == nil && !b.blamed {
		b.blamed = true
		e.report(b.faults)
	}
	return b.File == nil
}

// sift takes the known findings out of a unit. They all stay if the file or its
// settings cannot be read, since it has then not been checked.
func (g *gate) sift(e *env, u *passes.Unit) {
	path := g.baselineOf(u)
	var identities []baseline.Finding
	checked := u.Readable() && !slices.ContainsFunc(u.Diagnostics, func(d diag.Diagnostic) bool { return d.Code == config.Invalid.Code })
	if checked && (path != "" || e.evidence != nil) {
		identities = driver.Identify(u, u.Diagnostics)
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	if checked && e.evidence != nil {
		e.evidence.Add(u.Diagnostics, identities, driver.Diagram(u).Nodes, driver.Traces(u))
	}
	if checked && path != "" {
		u.Diagnostics = g.newFindings(u, g.baselines.open(path, g.UpdateBaseline), identities)
	} else if checked && g.UpdateBaseline {
		g.failure = errors.New("--update-baseline needs a file: give --baseline FILE, or set baseline in dipgen.toml")
	}
	g.tally.Add(u.Diagnostics)
}

func (g *gate) newFindings(u *passes.Unit, b *openBaseline, identities []baseline.Finding) diag.List {
	if b.File == nil {
		return b.faults // every known finding would bury them
	}
	scope := b.scope(u.Path, g.by)
	if g.UpdateBaseline {
		b.Record(scope, identities)
		b.recorded += len(identities)
		return nil
	}
	isNew, stale := b.Sift(scope, identities)
	var found diag.List
	for i, d := range u.Diagnostics {
		if isNew[i] {
			found.Add(d)
		}
	}
	g.tally.Known += len(identities) - len(found)
	return slices.Concat(found, u.Policy.Apply(stale))
}

// finish writes the baselines or reports on them, sums up, and returns the run's status.
func (g *gate) finish(e *env, status int) int {
	if status == exitUsage {
		return status
	}
	if g.failure != nil {
		return e.fail(g.failure)
	}
	forPeople := !e.json() && !e.annotates()
	for _, b := range g.baselines.usable() {
		if g.UpdateBaseline {
			if err := b.write(); err != nil {
				return e.fail(err)
			} else if forPeople {
				fmt.Fprintf(g.people, "%s: recorded %s\n", report.Printable(b.path), report.Counted(b.recorded, "finding"))
			}
		} else if e.several {
			g.reportOrphans(e, b)
		}
	}
	if forPeople && !g.UpdateBaseline {
		g.tally.Write(g.people, e.several, driver.Rules())
	}
	return status
}

func (g *gate) reportOrphans(e *env, b *openBaseline) {
	var stale diag.List
	for _, scope := range b.orphans() {
		if scope.By == g.by {
			stale.Add(b.Orphan(scope))
		}
	}
	if len(stale) > 0 && !e.json() { // in JSON, each line is a workflow's
		e.report(stale)
	}
}
