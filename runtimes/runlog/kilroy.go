package runlog

import (
	"cmp"
	"io"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"dipgen/runtimes/stepper"
)

const kilroyFile = "progress.ndjson"

func isKilroys(first envelope) bool { return first.Event != "" && first.Time != "" }

type kilroyEvent struct {
	Time    string `json:"ts"`
	Event   string `json:"event"`
	RunID   string `json:"run_id"`
	Node    string `json:"node_id"`
	Status  string `json:"status"`
	Failure string `json:"failure_reason"`
	Reason  string `json:"reason"`
	From    string `json:"from_node"`
	To      string `json:"to_node"`
	Guard   string `json:"condition"`
	Held    bool   `json:"matched"`
	NewRoot string `json:"new_logs_root"`

	// An event of a branch is passed on in these.
	BranchRoot    string `json:"branch_logs_root"`
	BranchEvent   string `json:"branch_event"`
	BranchNode    string `json:"branch_node_id"`
	BranchStatus  string `json:"branch_status"`
	BranchFailure string `json:"branch_failure_reason"`
	BranchFrom    string `json:"branch_from_node"`
	BranchTo      string `json:"branch_to_node"`
}

// chain holds the attempts of the run or of one branch until they are handed over.
type chain struct {
	attempts []*Attempt
	open     map[string][]openAttempt // by node
	// nests says that the branch has branches, whose attempts only its own log has.
	nests bool
}

type openAttempt struct {
	*Attempt
	began string
}

type kilroyReader struct {
	*reading
	main     chain
	branches map[string]*chain // of the latest attempt, by their folders
	held     int
	depth    int // of branches around this log
	regions  int // the concurrent regions that are open
	stalled  bool
	whole    bool   // it is the log of a branch that has ended
	next     string // the folder in which the log goes on
}

func readKilroy(r *reading, in io.Reader) error {
	k, top := &kilroyReader{reading: r}, r.folder
	err := k.readFile(in)
	for seen := map[string]bool{}; err == nil && k.next != "" && !seen[k.next]; {
		seen[k.next] = true
		file, folder := openLog(top, k.next)
		if file == nil {
			k.Reason = "its log goes on in the folder " + k.next + ", which is missing"
			break
		}
		k.next, k.folder = "", folder
		err = k.readFile(file)
		file.Close()
	}
	return err
}

// openLog opens the log in a folder below another. The file is nil if there is none.
func openLog(top fs.FS, below string) (fs.File, fs.FS) {
	if top == nil {
		return nil, nil
	}
	folder, err := fs.Sub(top, below)
	if err != nil {
		return nil, nil
	}
	if info, err := fs.Stat(folder, kilroyFile); err != nil || !info.Mode().IsRegular() {
		return nil, nil
	}
	file, err := folder.Open(kilroyFile)
	if err != nil {
		return nil, nil
	}
	return file, folder
}

// lastParts returns the end of a path that a log names. The rest is of the machine
// that made the run, and is never followed.
func lastParts(path string, count int) string {
	parts := strings.FieldsFunc(path, func(r rune) bool { return r == '/' || r == '\\' })
	return strings.Join(parts[max(len(parts)-count, 0):], "/")
}

func (k *kilroyReader) readFile(in io.Reader) error {
	if err := eachEvent(k.reading, in, k.handle); err != nil {
		return err
	}
	if k.next == "" && (k.Status == "" || k.Outside) && !k.whole {
		for _, branch := range k.branches {
			branch.attempts[0].Gap = "its last branches have not ended"
		}
	}
	return k.flush()
}

func (k *kilroyReader) handle(e *kilroyEvent) error {
	if k.RunID == "" {
		k.RunID = gist(e.RunID)
	}
	switch e.Event {
	case "run_completed", "run_failed":
		k.Ending = Ending{Status: gist(cmp.Or(e.Status, "fail")), Reason: gist(e.Reason), Outside: k.stalled || e.Status == "canceled"}
	case "stall_watchdog_timeout":
		k.stalled = true
	case "loop_restart":
		k.next = lastParts(e.NewRoot, 1)
	case "concurrent_split_started":
		k.regions++
	case "concurrent_split_completed":
		k.regions = max(k.regions-1, 0)
	case "branch_progress":
		return k.handleInBranch(e)
	case "stage_attempt_start":
		return k.start(e)
	default:
		k.main.note(e)
	}
	return nil
}

func (k *kilroyReader) start(e *kilroyEvent) error {
	if k.regions == 0 {
		if err := k.flush(); err != nil {
			return err
		}
	}
	attempt := k.main.start(e, k.line)
	attempt.Unordered = k.regions > 0
	if k.depth == 0 && k.Status != "" {
		attempt.Resumed, k.Ending, k.stalled = true, Ending{}, false
	}
	return k.hold()
}

func (k *kilroyReader) hold() error {
	k.held++
	if k.held > maxHeld {
		return k.tooWide()
	}
	return nil
}

func (k *kilroyReader) handleInBranch(e *kilroyEvent) error {
	if k.branches == nil {
		k.branches = map[string]*chain{}
	}
	branch := k.branches[e.BranchRoot]
	inner := &kilroyEvent{
		Time: e.Time, Event: e.BranchEvent, Node: e.BranchNode, Status: e.BranchStatus,
		Failure: e.BranchFailure, From: e.BranchFrom, To: e.BranchTo,
	}
	switch {
	case inner.Event == "stage_attempt_start":
		if branch == nil {
			branch = &chain{}
			k.branches[e.BranchRoot] = branch
		}
		branch.start(inner, k.line).Branch = branch.attempts[0].Node
		return k.hold()
	case branch == nil:
	case inner.Event == "branch_progress":
		branch.nests = true
	default:
		branch.note(inner)
	}
	return nil
}

func (c *chain) start(e *kilroyEvent, line int) *Attempt {
	if c.open == nil {
		c.open = map[string][]openAttempt{}
	}
	attempt := &Attempt{Node: e.Node, Line: line}
	c.attempts = append(c.attempts, attempt)
	running := slices.DeleteFunc(c.open[e.Node], func(earlier openAttempt) bool { return earlier.Outcome != "" })
	c.open[e.Node] = append(running[max(len(running)-maxGuards, 0):], openAttempt{attempt, e.Time})
	return attempt
}

// note adds an event to the attempt that it tells of.
func (c *chain) note(e *kilroyEvent) {
	open := c.open[cmp.Or(e.Node, e.From)]
	if len(open) == 0 {
		return
	}
	attempt := open[len(open)-1]
	switch e.Event {
	case "stage_attempt_end":
		if i := slices.IndexFunc(open, func(a openAttempt) bool { return a.Outcome == "" }); i >= 0 {
			attempt = open[i]
		}
		attempt.Outcome, attempt.Said, attempt.Took = stepper.Outcome(gist(e.Status)), gist(e.Failure), between(attempt.began, e.Time)
	case "llm_turn_end":
		attempt.Usage.Turns++
	case "edge_selected":
		attempt.Chose = e.To
	case "edge_condition_evaluated":
		if e.Guard != "" {
			attempt.addGuard(e.Guard, e.Held)
		}
	}
}

// flush hands over the attempts so far, and then their branches.
func (k *kilroyReader) flush() error {
	main, branches := k.main, k.branches
	k.main, k.branches, k.held = chain{}, nil, 0
	if err := k.handOver(main.attempts); err != nil {
		return err
	}
	byHead := func(a, b string) int {
		return cmp.Or(cmp.Compare(branches[a].attempts[0].Node, branches[b].attempts[0].Node), cmp.Compare(a, b))
	}
	for _, root := range slices.SortedFunc(maps.Keys(branches), byHead) {
		if err := k.handOverBranch(root, branches[root]); err != nil {
			return err
		}
	}
	return nil
}

func (k *kilroyReader) handOver(attempts []*Attempt) error {
	for _, attempt := range attempts {
		if err := k.take(attempt); err != nil {
			return err
		}
	}
	return nil
}

func (k *kilroyReader) handOverBranch(root string, branch *chain) error {
	const (
		deepest       = 64
		partsOfFolder = 4 // parallel/NODE/PASS/BRANCH
	)
	if !branch.nests {
		return k.handOver(branch.attempts)
	}
	first := branch.attempts[0]
	if below := lastParts(root, partsOfFolder); k.depth < deepest && strings.HasPrefix(below, "parallel/") {
		if file, folder := openLog(k.folder, below); file != nil {
			defer file.Close()
			take := func(attempt *Attempt) error {
				attempt.Branch, attempt.Line, attempt.Gap = cmp.Or(attempt.Branch, first.Node), first.Line, cmp.Or(attempt.Gap, first.Gap)
				return k.handOver([]*Attempt{attempt})
			}
			own := &kilroyReader{reading: &reading{Summary: &Summary{}, folder: folder, take: take}, depth: k.depth + 1, whole: first.Gap == ""}
			return own.readFile(file)
		}
	}
	first.Gap = "the log leaves out the branches within a branch"
	return k.handOver(branch.attempts)
}
