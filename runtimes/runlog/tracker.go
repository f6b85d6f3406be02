package runlog

import (
	"cmp"
	"io"
	"maps"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"dipgen/runtimes/stepper"
)

func isTrackers(first envelope) bool {
	return first.Type != "" && first.Source != "" && first.Time != ""
}

// liveTrackerLog follows tracker's own search for its state directory.
func liveTrackerLog(folder string) string {
	folder, err := filepath.Abs(folder)
	if err != nil || filepath.Base(filepath.Dir(folder)) != "runs" {
		return ""
	}
	home, _ := os.UserHomeDir()
	runs := filepath.Join(home, ".local", "state", "tracker", "runs")
	switch audit, state, local := os.Getenv("TRACKER_AUDIT_DIR"), os.Getenv("XDG_STATE_HOME"), os.Getenv("LOCALAPPDATA"); {
	case filepath.IsAbs(audit):
		runs = audit
	case filepath.IsAbs(state):
		runs = filepath.Join(state, "tracker", "runs")
	case runtime.GOOS == "windows" && filepath.IsAbs(local):
		runs = filepath.Join(local, "tracker", "runs")
	}
	return filepath.Join(runs, filepath.Base(folder), "activity.jsonl")
}

type trackerEvent struct {
	Time    string `json:"ts"`
	Type    string `json:"type"`
	RunID   string `json:"run_id"`
	Node    string `json:"node_id"`
	Message string `json:"message"`
	Error   string `json:"error"`
	Status  string `json:"terminal_status"`

	Outcome  string            `json:"outcome_status"`
	Updates  map[string]string `json:"context_updates"`
	Snapshot map[string]string `json:"context_snapshot"`
	To       string            `json:"edge_to"`
	Guard    string            `json:"edge_condition"`
	Held     bool              `json:"condition_match"`

	Provider string  `json:"provider"`
	Model    string  `json:"model"`
	Input    float64 `json:"token_input"`
	Output   float64 `json:"token_output"`
	USD      float64 `json:"estimated_cost"`
}

// snapshotKeys are in every snapshot, unless they are empty.
var snapshotKeys = []string{stepper.PreferredLabel, stepper.ToolStdout, stepper.HumanResponse}

// complaintKeys say why a node failed, the most telling first.
var complaintKeys = []string{"writes_error", "tool_marker_error", "turn_limit_msg", "fan_in.policy_detail", stepper.ToolStderr, stepper.ToolStdout}

// trackerRun is the run of one workflow: the whole run, or that of a child.
type trackerRun struct {
	path    string
	current *Attempt
	began   map[*Attempt]string // for it and its members
	// members holds, by ID, those of its members that have not ended.
	members  map[string][]*Attempt
	children map[string]*trackerRun // by the ID of the node that runs one
}

type trackerReader struct {
	*reading
	root    trackerRun
	started bool
	resumed bool
}

func readTracker(r *reading, in io.Reader) error {
	t := &trackerReader{reading: r}
	if err := eachEvent(r, in, t.handle); err != nil {
		return err
	}
	return t.close(&t.root)
}

func (t *trackerReader) handle(e *trackerEvent) error {
	switch e.Type {
	case "pipeline_started":
		t.resumed, t.started = t.root.current != nil || t.resumed, true
		t.RunID, t.Ending = cmp.Or(t.RunID, gist(e.RunID)), Ending{}
		return t.close(&t.root)
	case "pipeline_completed", "pipeline_failed", "budget_exceeded", "billing_paused":
		t.end(e)
		return nil
	}
	run, id := t.root.locate(e.Node)
	switch e.Type {
	case "stage_started", "node_memo_replayed":
		return t.start(run, id, e)
	case "turn_metrics":
		t.spend(run.innermost(id), e)
	case "error": // of an agent, which then asks for a retry
		if attempt := run.innermost(id); attempt != nil && attempt.Outcome == "" {
			attempt.Said = gist(e.Error)
		}
	case "stage_completed", "stage_failed":
		run.settle(id, e)
	case "decision_outcome", "decision_condition", "decision_edge":
		if run.current != nil && run.current.Node == id {
			run.decide(e)
			t.spendSum(run, e)
		}
	}
	return nil
}

func (t *trackerReader) end(e *trackerEvent) {
	fallback := "fail"
	if e.Type == "pipeline_completed" {
		fallback = "success"
	}
	t.Ending = Ending{Status: gist(cmp.Or(e.Status, fallback))}
	if reason := cmp.Or(e.Error, e.Message); !slices.Contains([]string{"pipeline completed", "pipeline failed", "pipeline halted"}, reason) {
		t.Reason = gist(reason)
	}
	cancelled := strings.Contains(e.Message, "cancelled") || isInterruption(e.Error)
	t.Outside = cancelled || !strings.HasPrefix(e.Type, "pipeline_")
	if t.Outside {
		t.root.stop()
	}
}

func isInterruption(err string) bool {
	return strings.HasSuffix(err, "context canceled") || strings.HasSuffix(err, "context deadline exceeded")
}

// stop marks all that is running as stopped from outside.
func (run *trackerRun) stop() {
	for attempt := range run.began {
		attempt.Stopped = true
	}
	for _, child := range run.children {
		child.stop()
	}
}

// locate finds the run that a node's path leads to. An ID may hold a slash itself,
// so only that of a running node leads into a child.
func (run *trackerRun) locate(path string) (*trackerRun, string) {
	for at, c := range []byte(path) {
		if c != '/' {
			continue
		}
		if parent := run.open(path[:at]); parent != nil && parent.Outcome == "" {
			if run.children[parent.Node] == nil {
				run.children[parent.Node] = &trackerRun{path: parent.Path()}
			}
			return run.children[parent.Node].locate(path[at+1:])
		}
	}
	return run, path
}

// open returns the latest attempt of a node, unless the run has moved on from it.
func (run *trackerRun) open(id string) *Attempt {
	if waiting := run.members[id]; len(waiting) > 0 {
		return waiting[0]
	}
	if run.current != nil && run.current.Node == id {
		return run.current
	}
	return nil
}

// innermost returns the attempt that is running within a node. tracker books the turns
// of a child's agents to the node that runs the child.
func (run *trackerRun) innermost(id string) *Attempt {
	if child := run.children[id]; child != nil && child.current != nil {
		return child.innermost(child.current.Node)
	}
	return run.open(id)
}

func (t *trackerReader) start(run *trackerRun, id string, e *trackerEvent) error {
	const deepest = 64
	if id == "" || strings.HasPrefix(e.Message, "manager_loop:") || strings.Count(run.path, "/") > deepest {
		return nil
	}
	attempt := &Attempt{Node: id, Within: run.path, Line: t.line}
	if strings.HasPrefix(e.Message, "parallel branch ") && run.current != nil {
		if len(run.current.Members) == maxHeld {
			return t.tooWide()
		}
		run.current.Members, run.members[id] = append(run.current.Members, attempt), append(run.members[id], attempt)
		run.began[attempt] = e.Time
		return nil
	}
	if run == &t.root {
		attempt.Resumed = t.resumed
		if !t.started {
			attempt.Gap = "the start of the log is missing"
		}
		t.resumed, t.started, t.Ending = false, true, Ending{}
	}
	err := t.close(run)
	run.current, run.began = attempt, map[*Attempt]string{attempt: e.Time}
	run.members, run.children = map[string][]*Attempt{}, map[string]*trackerRun{}
	if e.Type == "node_memo_replayed" {
		attempt.Outcome = stepper.Success
	}
	return err
}

// close hands over a run's current attempt, after what is left of its children.
func (t *trackerReader) close(run *trackerRun) error {
	if run.current == nil {
		return nil
	}
	if len(run.children) > 0 {
		for _, id := range slices.Sorted(maps.Keys(run.children)) {
			if err := t.close(run.children[id]); err != nil {
				return err
			}
		}
	}
	attempt := run.current
	*run = trackerRun{path: run.path}
	return t.take(attempt)
}

func (t *trackerReader) spend(attempt *Attempt, e *trackerEvent) {
	if attempt == nil {
		t.Stray += dollars(e.USD)
		return
	}
	usage := &attempt.Usage
	usage.Provider, usage.Model = cmp.Or(e.Provider, usage.Provider), cmp.Or(e.Model, usage.Model)
	usage.Turns, usage.Input, usage.Output = usage.Turns+1, usage.Input+tokens(e.Input), usage.Output+tokens(e.Output)
	usage.USD += dollars(e.USD)
}

// spendSum takes an agent's usage from its outcome, if it has no turns of its own. One
// that another program runs logs none, and one below a fork in a child has left its
// turns with that fork.
func (t *trackerReader) spendSum(run *trackerRun, e *trackerEvent) {
	attempt := run.current
	if e.Type != "decision_outcome" || e.Input+e.Output == 0 || attempt.Usage.Turns > 0 || attempt.Members != nil || len(run.children) > 0 {
		return
	}
	usd, _ := strconv.ParseFloat(e.Updates["last_cost"], 64)
	turns, _ := strconv.ParseUint(e.Updates["last_turns"], 10, 31)
	own := Usage{Turns: int(turns), Input: tokens(e.Input), Output: tokens(e.Output), USD: dollars(usd)}
	outermost, _, _ := strings.Cut(e.Node, "/")
	if fork := t.root.innermost(outermost); fork != nil && fork.Members != nil && fork.Usage.Turns > 0 {
		held := &fork.Usage
		own = Usage{"", "", min(own.Turns, held.Turns), min(own.Input, held.Input), min(own.Output, held.Output), min(own.USD, held.USD)}
		*held = Usage{"", "", held.Turns - own.Turns, held.Input - own.Input, held.Output - own.Output, held.USD - own.USD}
	}
	attempt.Usage = own
}

func tokens(count float64) int { return int(min(max(count, 0), math.MaxInt32)) }

// dollars keeps an amount within what can be summed.
func dollars(usd float64) float64 {
	if !(usd > 0) {
		return 0
	}
	return min(usd, 1e12)
}

// settle reads the end of a stage. That is all that the log has of a member's
// outcome, and of a node whose handler gave an error.
func (run *trackerRun) settle(id string, e *trackerEvent) {
	attempt := run.open(id)
	if attempt == nil || strings.HasPrefix(e.Message, "manager_loop:") {
		return
	}
	isMember := attempt != run.current
	if isMember {
		run.members[id] = run.members[id][1:]
	} else if attempt.Outcome != "" {
		return
	}
	attempt.Took = between(run.began[attempt], e.Time)
	attempt.Stopped = attempt.Stopped || isInterruption(cmp.Or(e.Error, e.Message))
	switch {
	case e.Type == "stage_completed" && attempt.Said != "": // only a failure is logged as one
		attempt.Outcome = stepper.Retry
	case e.Type == "stage_completed":
		attempt.Outcome = stepper.Success
	case isMember || e.Error == "":
		attempt.Outcome, attempt.Said = stepper.Fail, gist(e.Message)
	default:
		attempt.Outcome, attempt.Said = stepper.Crash, gist(e.Error)
	}
}

func (run *trackerRun) decide(e *trackerEvent) {
	attempt := run.current
	if e.Snapshot != nil {
		attempt.Seen = make(map[string]string, len(snapshotKeys))
		for _, key := range snapshotKeys {
			attempt.Seen[key] = e.Snapshot[key]
		}
	}
	switch e.Type {
	case "decision_condition":
		attempt.addGuard(e.Guard, e.Held)
	case "decision_edge":
		attempt.Chose = e.To
	default:
		run.conclude(e)
	}
}

func (run *trackerRun) conclude(e *trackerEvent) {
	attempt := run.current
	attempt.Outcome, attempt.Set, attempt.Took = stepper.Outcome(gist(e.Outcome)), e.Updates, between(run.began[attempt], e.Time)
	if attempt.Outcome == stepper.Success {
		attempt.Said = ""
	}
	if attempt.Outcome == stepper.Fail && len(run.children) == 0 {
		for _, key := range complaintKeys {
			attempt.Said = cmp.Or(attempt.Said, lastLine(e.Updates[key]))
		}
	}
}
