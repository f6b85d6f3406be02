// Package replay follows the log of a real run through its workflow. It is the
// compiler's inside, not an API.
//
// It steps the runtime's model beside the log (follower.go), tries values for what
// the log leaves out (context.go), and keeps a folded story of the steps (story.go).
package replay

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"dipgen/ir"
	"dipgen/passes/cost"
	"dipgen/passes/resolve"
	"dipgen/runtimes/runlog"
	"dipgen/runtimes/stepper"
)

// Run is what one log shows.
type Run struct {
	runlog.Summary
	Log     string // its name
	Runtime *stepper.Runtime
	Steps   int // the attempts, with those of branches and children
	Story   Story
	// Path has the node of each attempt, up to stepper.MaxSteps of them.
	Path  []string
	Nodes []*Tally // in the order of their first attempts' ends
	Cost  cost.Amount
	// Parting is the first step that the model cannot take. Doubt, if set, says why
	// some step could not be compared.
	Parting *Parting
	Doubt   string
	// Instead is the same log on the version of the runtime that was tried first, and from
	// which it parts.
	Instead *Run

	// History has the first steps of the workflow itself, if it was asked for. Whole
	// says that it has them all.
	History []Taken
	Whole   bool

	program *program
	opening []mark // the first steps, as the model took them
	last    mark
}

// Succeeded reports whether the run has ended well.
func (r *Run) Succeeded() bool { return isSuccess(r.Status) }

func isSuccess(status string) bool {
	return status == string(stepper.StatusSuccess) || status == string(stepper.StatusOverridden)
}

// Tally is what all the attempts of one node came to. That of a child's node is
// under its path, such as "Sub/Node", and is not in that of Sub.
type Tally struct {
	Node               string
	Top                string // the node of the workflow itself in which it ran
	Attempts, Failures int
	Turns              int
	Input, Output      int // tokens
	Took               time.Duration
	Cost               cost.Amount
}

// Parting is a step at which a run and the model go different ways.
type Parting struct {
	Step int    // among those of its own workflow
	Node string // with its path
	Line int    // of the log
	// Logged and Modelled say what each did.
	Logged, Modelled string
	Source           *ir.Node // nil if the workflow has no such node
}

// Options say what to keep of a run.
type Options struct {
	History bool
	// Price, if set, returns what an agent's attempt counts for, in place of what was logged.
	Price func(m *stepper.Machine, v int, site ir.Site, used runlog.Usage) cost.Amount
}

// ErrForeign is the error of a log that is of another workflow.
var ErrForeign = errors.New("it is the log of another workflow")

// Replayer follows logs through one valid workflow, on one runtime.
type Replayer struct {
	Options
	root *program
}

// program is a workflow on its runtime.
type program struct {
	*stepper.Machine
	workflow *resolve.Workflow
	valid    func(*ir.Graph) bool
	read     map[string]bool // the keys that its routes read
	samples  map[sampleKey]samples
	children map[int]*program // nil for one that cannot be run
}

// New prepares a workflow. Only the children for which valid is true are followed.
func New(workflow *resolve.Workflow, runtime *stepper.Runtime, valid func(*ir.Graph) bool, options Options) *Replayer {
	return &Replayer{options, newProgram(workflow, runtime, valid)}
}

func newProgram(workflow *resolve.Workflow, runtime *stepper.Runtime, valid func(*ir.Graph) bool) *program {
	p := &program{
		Machine: stepper.New(workflow.Graph, runtime), workflow: workflow, valid: valid,
		read: map[string]bool{stepper.PreferredLabel: true}, samples: map[sampleKey]samples{}, children: map[int]*program{},
	}
	for v := range p.Nodes {
		for _, key := range p.Nodes[v].Keys {
			p.read[key] = true
		}
	}
	return p
}

// vertex returns None for a node that the workflow lacks. A nil program lacks all.
func (p *program) vertex(id string) int {
	if p == nil {
		return stepper.None
	}
	return p.Graph.Vertex(id)
}

// descendant returns the program that the node at a path runs, or nil.
func (p *program) descendant(path string) *program {
	if p == nil {
		return nil
	}
	if v := p.vertex(path); v != stepper.None {
		return p.child(v)
	}
	if v, rest := p.SplitChild(path); v != stepper.None {
		return p.child(v).descendant(rest)
	}
	return nil
}

func (p *program) child(v int) *program {
	child, known := p.children[v]
	if known {
		return child
	}
	node := p.workflow.Graph.Lookup(p.Nodes[v].ID)
	if workflow := p.workflow.Child(node); workflow != nil && p.valid(workflow.Graph) {
		child = newProgram(workflow, p.Runtime.ForChildOf(node), p.valid)
	}
	p.children[v] = child
	return child
}

// replaying is one log being followed.
type replaying struct {
	*Replayer
	format    *runlog.Format
	run       *Run
	followers map[string]*follower // by the path of the node whose child each follows
	tallies   map[string]*Tally
	strangers []string // the nodes that the workflow itself lacks
}

// maxNodes is the most nodes that a log may name, beyond those of the workflow.
const maxNodes = 100_000

// Replay reads a log to its end.
func (r *Replayer) Replay(name string, log *runlog.Log) (*Run, error) {
	run := &Run{Log: name, Runtime: r.root.Runtime, program: r.root, Whole: r.History}
	s := &replaying{Replayer: r, format: log.Format, run: run, followers: map[string]*follower{}, tallies: map[string]*Tally{}}
	root := s.follower("")
	summary, err := log.Read(s.take)
	if err = cmp.Or(err, s.checkKinship()); err != nil {
		return nil, err
	}
	run.Summary = summary
	root.finish(summary.Ending)
	run.Story, run.Path, run.Cost = root.story.Story, root.path, root.spent.Plus(cost.Amount{USD: summary.Stray})
	if summary.Damaged > 0 && s.format.LogsCost {
		run.Cost.Unknown = cmp.Or(run.Cost.Unknown, "some lines of the log cannot be read")
	}
	root.fillHistory()
	return run, nil
}

func (s *replaying) follower(within string) *follower {
	f := s.followers[within]
	if f == nil {
		f = &follower{replaying: s, program: s.root, values: context{}}
		if within != "" {
			f.program, f.prefix = s.root.descendant(within), within+"/"
		}
		s.followers[within] = f
	}
	return f
}

func (s *replaying) take(attempt *runlog.Attempt) error {
	if len(s.tallies) > len(s.root.Nodes)+maxNodes {
		return cmp.Or(s.checkKinship(), fmt.Errorf("line %d: the log names more than the limit of %d nodes", attempt.Line, maxNodes))
	}
	s.follower(attempt.Within).take(attempt)
	return nil
}

// checkKinship refuses a log unless the workflow has at least half of its nodes. The
// start and the exit do not count, since many workflows name them alike.
func (s *replaying) checkKinship() error {
	known := 0
	for id := range s.tallies {
		if v := s.root.vertex(id); v != stepper.None && (s.root.Nodes[v].Work != "" || v != s.root.Start && !s.root.Nodes[v].Exit) {
			known++
		}
	}
	if known >= len(s.strangers) {
		return nil
	}
	const shown = 3
	names := strings.Join(s.strangers[:min(len(s.strangers), shown)], ", ")
	if len(s.strangers) > shown {
		names += fmt.Sprintf(" and %d more", len(s.strangers)-shown)
	}
	return fmt.Errorf("%w: %s has no %s", ErrForeign, cmp.Or(s.root.Graph.Workflow.Name, "this one"), names)
}

// count enters an attempt in the tallies, and returns its own cost.
func (f *follower) count(attempt *runlog.Attempt, site ir.Site) cost.Amount {
	path, v, used := attempt.Path(), f.vertex(attempt.Node), attempt.Usage
	tally := f.tallies[path]
	if tally == nil {
		tally = &Tally{Node: path, Top: path}
		if attempt.Within != "" {
			tally.Top, _, _ = strings.Cut(path, "/")
		} else if v == stepper.None {
			f.strangers = append(f.strangers, path)
		}
		f.tallies[path], f.run.Nodes = tally, append(f.run.Nodes, tally)
	}
	spent, isAgent := cost.Amount{USD: used.USD}, v != stepper.None && f.Nodes[v].Work == ir.Agent
	switch {
	case isAgent && f.Price != nil && (used != runlog.Usage{} || !f.format.LogsCost):
		spent = f.Price(f.Machine, v, site, used)
	case used.USD == 0 && used.Input+used.Output > 0:
		spent.Unknown = "the log has the tokens of " + path + ", but no price"
	case isAgent && !f.format.LogsCost:
		spent.Unknown = f.format.Runtime + " logs no costs"
	}
	f.run.Steps++
	tally.Attempts++
	if slices.Contains([]stepper.Outcome{stepper.Fail, stepper.Retry, stepper.Crash}, attempt.Outcome) {
		tally.Failures++
	}
	tally.Turns, tally.Input, tally.Output = tally.Turns+used.Turns, tally.Input+used.Input, tally.Output+used.Output
	tally.Took, tally.Cost = tally.Took+attempt.Took, tally.Cost.Plus(spent)
	return spent
}
