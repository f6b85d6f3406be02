package driver

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"time"

	"dipgen/diag"
	"dipgen/internal/codes"
	"dipgen/ir"
	"dipgen/ir/diagram"
	"dipgen/passes"
	"dipgen/passes/replay"
	"dipgen/passes/validate"
	"dipgen/passes/verify"
	"dipgen/runtimes"
	"dipgen/runtimes/runlog"
)

// Replays follows logs through one workflow, each on the runtime that wrote it.
type Replays struct {
	unit    *passes.Unit
	options replay.Options
	// pinned says that the user has named the runtime, so that no log chooses another.
	pinned bool
	under  map[string]*replayer // by runtime
}

type replayer struct {
	*replay.Replayer // nil if the workflow is not valid on the runtime
	unit             *passes.Unit
	prophecies       func() []replay.Prophecy
}

// NewReplays takes a readable unit on which no pass has run yet.
func NewReplays(u *passes.Unit, pinned bool, options replay.Options) *Replays {
	return &Replays{unit: u, options: options, pinned: pinned && !u.Runtime.Simulator, under: map[string]*replayer{}}
}

// InvalidWorkflow is the error of replaying a workflow that has errors.
type InvalidWorkflow struct{ Found diag.List }

func (InvalidWorkflow) Error() string { return "the workflow has errors" }

// All replays the logs that some paths stand for. A folder of many runs may hold those
// of other workflows, which are counted and passed over.
func (r *Replays) All(paths []string, each func(*replay.Run)) (foreign int, found diag.List) {
	for _, path := range paths {
		logs, err := runlog.Find(path)
		if err != nil {
			found.Add(LogFault(path, err)...)
		}
		others := 0
		for _, log := range logs {
			run, err := r.File(log)
			if _, invalid := errors.AsType[InvalidWorkflow](err); invalid {
				return foreign, append(found, LogFault(log, err)...)
			}
			switch isForeign := errors.Is(err, replay.ErrForeign) || errors.Is(err, runlog.ErrEmpty); {
			case err == nil:
				each(run)
			case isForeign && len(logs) > 1:
				others++
			default:
				found.Add(LogFault(log, err)...)
			}
		}
		foreign += others
		if others > 1 && others == len(logs) {
			found.Add(LogFault(path, fmt.Errorf("none of its %d runs is of this workflow", others))...)
		}
	}
	return foreign, found
}

// LogFault returns why a log could not be replayed.
func LogFault(name string, err error) diag.List {
	if invalid, is := errors.AsType[InvalidWorkflow](err); is {
		return invalid.Found
	}
	if named, is := errors.AsType[*fs.PathError](err); is {
		err = named.Err
	}
	return diag.List{codes.Unreadable.At(diag.WholeFile(name), "cannot replay %s: %v", name, err)}
}

// File replays one log. If the run parts from the model, and follows another version of
// the same runtime, it is told as a run of that one.
func (r *Replays) File(path string) (*replay.Run, error) {
	run, err := r.file(path, "")
	if info, statErr := os.Stat(path); err != nil || run.Parting == nil || r.pinned || statErr != nil || !info.Mode().IsRegular() {
		return run, err
	}
	for _, other := range runtimes.Table {
		if other.Name != run.Runtime.Name || other.Version == run.Runtime.Version {
			continue
		}
		if again, err := r.file(path, other.String()); err == nil && again.Parting == nil {
			again.Instead = run
			return again, nil
		}
	}
	return run, nil
}

func (r *Replays) file(path, runtime string) (*replay.Run, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return r.replay(path, runlog.New(file, os.DirFS(filepath.Dir(path))), runtime)
}

// Stream replays a log that is no file.
func (r *Replays) Stream(name string, in io.Reader) (*replay.Run, error) {
	return r.replay(name, runlog.New(in, nil), "")
}

func (r *Replays) replay(name string, log *runlog.Log, runtime string) (*replay.Run, error) {
	if err := log.Check(); err != nil {
		return nil, err
	}
	choice := r.unit.Choice
	if runtime == "" && !r.pinned && choice.Runtime.Name != log.Format.Runtime {
		runtime = log.Format.Runtime
	}
	if runtime != "" {
		var err error
		if choice, err = choice.Then(runtime, "the log"); err != nil {
			return nil, fmt.Errorf("%w: %s wrote it, and %v", replay.ErrForeign, log.Format.Runtime, err)
		}
	}
	on := r.on(choice)
	if on.Replayer == nil {
		return nil, InvalidWorkflow{on.unit.Diagnostics.Errors()}
	}
	return on.Replay(name, log)
}

func (r *Replays) on(choice runtimes.Choice) *replayer {
	on := r.under[choice.Runtime.String()]
	if on != nil {
		return on
	}
	on = &replayer{unit: r.unit.Fork()}
	on.prophecies = sync.OnceValue(func() []replay.Prophecy { return propheciesOf(on.unit.Fork()) })
	on.unit.SetRuntime(choice)
	if on.unit.Run("validate") {
		valid := func(graph *ir.Graph) bool { return !validate.Under(on.unit.Runtime, graph).HasErrors() }
		on.Replayer = replay.New(on.unit.Resolved(), on.unit.Runtime, valid, r.options)
	}
	r.under[choice.Runtime.String()] = on
	return on
}

// Unit returns the workflow as a run's runtime reads it.
func (r *Replays) Unit(run *replay.Run) *passes.Unit { return r.under[run.Runtime.String()].unit }

// Foretold returns the findings of `verify` that came true in a run.
func (r *Replays) Foretold(run *replay.Run) diag.List {
	on := r.under[run.Runtime.String()]
	return run.Foretold(on.prophecies())
}

func propheciesOf(u *passes.Unit) (prophecies []replay.Prophecy) {
	// The story must not wait long for it. What it has found by then is real.
	const patience = 5 * time.Second
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	u.VerifyContext = ctx
	u.Run("verify") // and no more, so that findings with one cause are not folded into the first
	for _, d := range u.Diagnostics {
		prophecy := replay.Prophecy{Finding: d}
		if trace := u.Verified.Trace(d); trace != nil && len(trace.Steps) > 0 {
			prophecy.Visits, prophecy.Cycle = u.Verified.Model.Replay(trace), trace.Cycle
			prophecy.Starts = trace.Steps[len(trace.Steps)-1].Last
		}
		prophecies = append(prophecies, prophecy)
	}
	return prophecies
}

// Diagram returns the picture of some runs, with the findings that came true in them.
func (r *Replays) Diagram(runs []*replay.Run) *diagram.Diagram {
	var found diag.List
	seen := map[string]bool{}
	for _, run := range runs {
		for _, d := range append(r.Foretold(run), run.Findings().Errors()...) {
			if !seen[d.Message] {
				seen[d.Message] = true
				found.Add(d)
			}
		}
	}
	drawn := PricedDiagram(r.Unit(runs[0]), found...)
	replay.Draw(drawn, runs)
	return drawn
}

// ReplayedExample returns a run as a scenario test.
func ReplayedExample(run *replay.Run) (example verify.Example, err error) {
	example.Name = "replay of run " + run.Name()
	example.Description = "A real run, which " + run.Verdict() + "."
	example.Scenario, example.Path, example.Status, err = run.Scenario()
	return example, err
}
