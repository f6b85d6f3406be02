package parity

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"dipgen/internal/form/limit"
	"dipgen/ir"
	"dipgen/passes/internal/walk"
	"dipgen/runtimes/stepper"
)

// sameWork reports whether two nodes stand for each other. If they do and their
// settings differ, that is reported, and the proof goes on past them.
func (p *prover) sameWork(by arrival, next pair) bool {
	key := [4]int{next.old.At.Node, next.old.Member, next.new.At.Node, next.new.Member}
	same, known := p.compared[key]
	if known {
		return same
	}
	oldNode, newNode := p.old.Node(next.old), p.new.Node(next.new)
	if oldWork, newWork := walk.Work(oldNode), walk.Work(newNode); oldWork == "" || newWork == "" { // a pause at the exit
		return oldWork == newWork
	}
	oldTask, newTask := p.old.task(next.old), p.new.task(next.new)
	differing := p.differing(newNode.Node, oldTask, newTask)
	named := newNode.ID == oldNode.ID || strings.HasPrefix(newNode.ID, oldNode.ID+"_") && p.old.Graph.Lookup(newNode.ID) == nil ||
		strings.HasPrefix(oldNode.ID, newNode.ID+"_") && p.new.Graph.Lookup(oldNode.ID) == nil
	renamed := p.new.Graph.Lookup(oldNode.ID) == nil && p.old.Graph.Lookup(newNode.ID) == nil
	same = oldTask.Kind == newTask.Kind && (named || renamed && !slices.ContainsFunc(differing, func(name string) bool {
		return name == "prompt" || name == "command" || name == "ref"
	}))
	if p.compared == nil {
		p.compared = map[[4]int]bool{}
	}
	p.compared[key] = same
	if !same {
		return false
	}
	for _, name := range differing {
		p.add(name+" of "+oldNode.ID, Difference{
			Kind: SettingDiffers, PathA: nodePath(oldNode.Node) + "." + name, PathB: nodePath(newNode.Node) + "." + name,
			Span: oldNode.Attributes.Span(name).Or(oldNode.Source.Field(name)), Run: p.run(by, oldNode.ID),
			Message: fmt.Sprintf("%s of %q %s", name, oldNode.ID, p.contrast(oldTask.Settings[name], newTask.Settings[name])),
		})
	}
	return true
}

func (s side) task(state walk.State) walk.Task {
	task := s.Task(state)
	if ref, isChild := task.Settings["ref"]; isChild && !filepath.IsAbs(ref.Value) {
		task.Settings["ref"] = walk.Setting{Value: filepath.Join(s.directory, ref.Value)}
	}
	return task
}

func (p *prover) compareLimits() {
	oldLimits, newLimits, w := p.old.Limits(), p.new.Limits(), p.old.Graph.Workflow
	for _, name := range p.differing(nil, oldLimits, newLimits) {
		p.add(name, Difference{
			Kind: LimitDiffers, PathA: "defaults." + name, PathB: "defaults." + name,
			Span:    w.Attributes.Span(name).Or(w.Defaults.Source.Field(name)).Or(w.Source.Span),
			Message: name + " " + p.contrast(oldLimits.Settings[name], newLimits.Settings[name]),
		})
	}
}

// differing returns the names of the settings in which two tasks differ, sorted.
func (p *prover) differing(newNode *ir.Node, oldTask, newTask walk.Task) (names []string) {
	all := maps.Clone(oldTask.Settings)
	maps.Copy(all, newTask.Settings)
	for name, either := range all {
		old, new := oldTask.Settings[name], newTask.Settings[name]
		switch {
		case either.Local && !p.sameRuntime:
		case either.Local && newNode != nil && old.Value != "" && newNode.Attributes.Value(name) == old.Value: // a param, passed on as it is
		case old.Ignored && old.Value != "" && limit.OnAccess(name): // it may guard against another runtime
			if new.Value != old.Value {
				names = append(names, name)
			}
		case old.Effect() == new.Effect(), old.Ignored && old.Value == new.Value:
		case old.Effect() == "" && (new.Default || new.StandsIn && !p.sameRuntime):
		case old.Default && new.Effect() == "" && !p.new.Runtime.Dialect.Honours(newNode, name):
		case name == "shell" && old.Value == "sh": // Bash runs all that sh does
		default:
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

func (p *prover) contrast(old, new walk.Setting) string {
	text := fmt.Sprintf("is %s in %s", shown(old.Effect(), new.Effect()), p.old.name)
	if old.Ignored && new.Value == "" {
		text = fmt.Sprintf("is %s in %s", shown(old.Value, ""), p.old.name)
	}
	if new.Ignored && new.Value != "" {
		return fmt.Sprintf("%s, and %s ignores it", text, p.new.Runtime.Name)
	}
	return fmt.Sprintf("%s, and %s in %s", text, shown(new.Effect(), old.Effect()), p.new.name)
}

// way is where one outcome led the two runs.
type way struct {
	outcome  stepper.Outcome
	old, new walk.State
}

// compareResults deals with the results that only one side can have. Each must
// lead where a shared one does, or the other side lacks a way to run.
func (p *prover) compareResults(at int, oldResults, newResults []walk.Result, ways []way) {
	here := p.visits[at]
	oldNode, newNode := p.old.Node(here.old), p.new.Node(here.new)
	report := func(topic, message string) {
		p.add(topic+" of "+oldNode.ID, Difference{
			Kind: RunDiffers, Message: message, PathA: nodePath(oldNode.Node), PathB: nodePath(newNode.Node),
			Span: oldNode.Source.Span, Run: p.run(here.arrival, oldNode.ID),
		})
	}
	check := func(own, other side, state walk.State, results, others []walk.Result, isOld bool) {
		node := own.Node(state)
		for _, result := range results {
			if slices.ContainsFunc(others, func(shared walk.Result) bool { return shared.Name() == result.Name() }) {
				continue
			}
			matters := own.Tested(node, result.Outcome) || !isOld && node.Work == ir.Agent && result.Outcome != stepper.Retry
			if result.Option != "" || matters && !p.leadsAsOthers(own, state, result, ways, isOld) {
				report("results", fmt.Sprintf("%q can end with %s in %s, which has a route of its own, but not in %s", node.ID, result.Name(), own.name, other.name))
			}
		}
	}
	check(p.old, p.new, here.old, oldResults, newResults, true)
	check(p.new, p.old, here.new, newResults, oldResults, false)
	if oldNode.ReadsVerdict && !newNode.ReadsVerdict && !p.sameRuntime && (oldNode.Gate || failureMatters(ways)) {
		report("verdict", fmt.Sprintf("the reply of %q decides its outcome in %s, but is not read in %s", oldNode.ID, p.old.name, p.new.name))
	}
}

func (p *prover) leadsAsOthers(own side, state walk.State, result walk.Result, ways []way, isOld bool) bool {
	for values := range walk.AllValues() {
		to := own.Next(state, result, values).To
		if !p.spend(values) {
			break
		}
		if to.End != walk.RanOut && !slices.ContainsFunc(ways, func(shared way) bool {
			return isOld && samePlace(shared.old, to) || !isOld && samePlace(shared.new, to)
		}) {
			return false
		}
	}
	return true
}

func samePlace(a, b walk.State) bool {
	return a.End == b.End && a.At.Node == b.At.Node && a.Member == b.Member
}

func failureMatters(ways []way) bool {
	return slices.ContainsFunc(ways, func(failure way) bool {
		return failure.outcome == stepper.Fail && !slices.ContainsFunc(ways, func(success way) bool {
			return success.outcome == stepper.Success && samePlace(success.old, failure.old)
		})
	})
}
