package replay

import (
	"hash/maphash"
	"slices"
	"strings"

	"dipgen/passes/cost"
	"dipgen/runtimes/runlog"
	"dipgen/runtimes/stepper"
)

// Story is the steps of a run, with those that repeat folded into loops.
type Story []*Step

// Step is one attempt of a node or, if Node is empty, stands for several.
type Step struct {
	Number  int             `json:"step,omitempty"`
	Node    string          `json:"node,omitempty"`
	Branch  string          `json:"branch,omitempty"` // the first node of the chain that it is in
	Resumed bool            `json:"resumed,omitempty"`
	Outcome stepper.Outcome `json:"outcome,omitempty"` // empty if the log ends first
	Said    string          `json:"said,omitempty"`
	Members []Step          `json:"branches,omitempty"`
	Child   Story           `json:"child,omitempty"`

	Read   []Value  `json:"read,omitempty"`   // the values that decided the way on, shortened
	Missed []string `json:"missed,omitempty"` // the guards that were false
	// Then says what the runtime did next and why, unless it took the only way on.
	Then string `json:"then,omitempty"`

	// Turn is the last turn of a loop that went the same way Times times.
	Times int   `json:"times,omitempty"`
	Turn  Story `json:"turn,omitempty"`
	// LeftOut counts the steps that a long story drops here.
	LeftOut int `json:"left_out,omitempty"`

	Cost cost.Amount `json:"cost"` // with its members and its child, and of all turns

	tokens int    // with its members and its child
	shape  uint64 // equal for steps that went the same way
}

// Verb words an outcome.
func Verb(outcome stepper.Outcome) string {
	verb, known := verbs[outcome]
	if !known {
		return "gives " + string(outcome)
	}
	return verb
}

var verbs = map[stepper.Outcome]string{
	"": "has started", stepper.Success: "succeeds", stepper.Fail: "fails", stepper.Retry: "asks for a retry",
	stepper.Partial: "partly succeeds", stepper.Skipped: "is skipped", stepper.Crash: "stops with an error",
}

// shorten keeps the end of a long value, which is where a script says how it went.
func shorten(value string) string {
	const longest = 80
	if len(value) <= longest {
		return strings.Clone(value)
	}
	return "…" + strings.ToValidUTF8(value[len(value)-longest:], "")
}

func (s *Step) tellModelled(m *stepper.Machine, at *arrival, found explanation) {
	move, node := found.move, &m.Nodes[at.v]
	for _, read := range found.read {
		_, logged := at.Set[read.Key]
		guarded := slices.Contains(node.Keys, read.Key)
		if read.Assumed && (guarded || move.Why != stepper.Answered) || guarded && (logged || read.Value != "") {
			s.Read = append(s.Read, Value{read.Key, shorten(read.Value), read.Assumed})
		}
	}
	for _, route := range found.missed[:min(len(found.missed), mostMissed)] {
		s.Missed = append(s.Missed, guardOf(route))
	}
	onlyWay := move.Way == stepper.ByEdge && !move.Restart && len(found.missed) == 0 && move.Why != stepper.GuardHeld && move.Why != stepper.Answered
	// The next step shows a branch, and the outcome an error.
	shown := move.Way == stepper.ByFork || move.Way == stepper.ByNextBranch || move.Way == stepper.Crashed && node.Stops == ""
	if !onlyWay && !shown && move.Way != stepper.Succeeded {
		s.Then = m.Explain(&stepper.Visit{Node: at.v, Outcome: at.Outcome, Error: at.Said, Move: move, Missed: found.missed})
	}
}

const mostMissed = 20

func guardOf(route *stepper.Route) string {
	if written := route.Guard(); written != nil && written.Raw != "" {
		return written.Raw
	}
	return route.When.String()
}

// tellLogged tells a step that the model has not made, in the log's own words.
func (s *Step) tellLogged(attempt *runlog.Attempt, next *goal) {
	held := ""
	for _, guard := range attempt.Guards {
		if !guard.Held && len(s.Missed) < mostMissed {
			s.Missed = append(s.Missed, guard.Text)
		} else if guard.Held && held == "" {
			held = "`" + guard.Text + "` holds, and "
		}
	}
	switch {
	case next != nil && (held != "" || s.Missed != nil || s.Outcome != stepper.Success):
		s.Then = held + "the run " + next.words
	case next == nil && attempt.Chose != "":
		s.Then = held + "the run is to go to " + attempt.Chose
	}
}

// folder builds a story step by step, in bounded memory.
type folder struct{ Story }

const (
	longestTurn  = 50
	longestStory = 400
)

var shapeSeed = maphash.MakeSeed()

// shapeOf leaves out values and costs, which differ between turns of one loop.
func shapeOf(step *Step) uint64 {
	type shape struct {
		node, then, branch string
		outcome            stepper.Outcome
		resumed            bool
		times              int
		within             uint64
	}
	var within uint64
	for i := range step.Members {
		within = maphash.Comparable(shapeSeed, [2]uint64{within, shapeOf(&step.Members[i])})
	}
	for _, inner := range slices.Concat(step.Child, step.Turn) {
		within = maphash.Comparable(shapeSeed, [2]uint64{within, inner.shape})
	}
	return maphash.Comparable(shapeSeed, shape{step.Node, step.Then, step.Branch, step.Outcome, step.Resumed, step.Times, within})
}

func (f *folder) add(step Step) {
	step.shape = shapeOf(&step)
	f.Story = append(f.Story, &step)
	for f.foldEnd() {
	}
	if len(f.Story) > longestStory {
		gap := f.Story[longestStory/2]
		if gap.LeftOut == 0 {
			gap = &Step{LeftOut: gap.length(), Cost: gap.Cost}
			f.Story[longestStory/2] = gap
		}
		dropped := f.Story[longestStory/2+1]
		gap.LeftOut, gap.Cost = gap.LeftOut+dropped.length(), gap.Cost.Plus(dropped.Cost)
		f.Story = slices.Delete(f.Story, longestStory/2+1, longestStory/2+2)
	}
}

// foldEnd folds the last steps into the loop or the same steps just before them, if it can.
func (f *folder) foldEnd() bool {
	story, n := f.Story, len(f.Story)
	same := func(a, b *Step) bool { return a.shape == b.shape }
	for size := 1; size <= longestTurn && size < n; size++ {
		turn, loop := story[n-size:], story[n-size-1]
		switch {
		case slices.EqualFunc(loop.Turn, turn, same):
			f.Story = story[:n-size]
		case 2*size <= n && same(loop, story[n-1]) && slices.EqualFunc(story[n-2*size:n-size], turn, same):
			loop = &Step{Number: story[n-2*size].Number, Times: 1, Cost: story[n-2*size : n-size].cost()}
			if !slices.ContainsFunc(turn, func(step *Step) bool { return step.Branch != turn[0].Branch }) {
				loop.Branch = turn[0].Branch
			}
			f.Story = append(story[:n-2*size], loop)
		default:
			continue
		}
		loop.Turn, loop.Times, loop.Cost = slices.Clone(turn), loop.Times+1, loop.Cost.Plus(turn.cost())
		loop.shape = shapeOf(loop)
		return true
	}
	return false
}

func (s Story) cost() (sum cost.Amount) {
	for _, step := range s {
		sum = sum.Plus(step.Cost)
	}
	return sum
}

// Length returns how many steps a story stands for.
func (s Story) Length() (steps int) {
	for _, step := range s {
		steps += step.length()
	}
	return steps
}

func (s *Step) length() int {
	if s.Node != "" {
		return 1
	}
	return s.LeftOut + s.Times*s.Turn.Length()
}
