package replay_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"dipgen/driver"
	"dipgen/passes/load"
	"dipgen/passes/replay"
	"dipgen/runtimes/runlog"
)

// The logs in testdata are the real engines' own, with some kinds of line dropped.
const (
	nightly  = "testdata/nightly/nightly.dip"
	accepted = "testdata/nightly/accepted/activity.jsonl"
	port     = "testdata/port/port.dot"
	portLog  = "testdata/port/run/progress.ndjson"
	release  = "../../examples/release.dip"
	released = "../../examples/runs/0a7fb5aece44/activity.jsonl"
)

func read(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// edited prepares a workflow with some pairs of old and new text replaced.
func edited(t testing.TB, path string, options replay.Options, edits ...string) *driver.Replays {
	t.Helper()
	text := read(t, path)
	for i := 0; i < len(edits); i += 2 {
		if !strings.Contains(text, edits[i]) {
			t.Fatalf("%s has no %q", path, edits[i])
		}
		text = strings.ReplaceAll(text, edits[i], edits[i+1])
	}
	return ofText(path, text, options)
}

func ofText(path, text string, options replay.Options) *driver.Replays {
	return driver.NewReplays(driver.Hosting{}.OpenBytes(load.Disk{}, path, []byte(text), ""), false, options)
}

func must(t testing.TB) func(*replay.Run, error) *replay.Run {
	return func(run *replay.Run, err error) *replay.Run {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return run
	}
}

// The paths and the statuses are those that the engines gave.
func TestRealRuns(t *testing.T) {
	const fan, ported = "Fan Lint Audit Audit/Scan Audit/Sum Join Ask ", "plan split api %sui forms menus forms ui_done join judge "
	for _, c := range []struct{ workflow, log, path, status, cost string }{
		{nightly, accepted, "Fetch Fetch Fetch " + fan + "Fetch " + fan + "Done", "success", "$0.02"},
		{nightly, "testdata/nightly/crashed/activity.jsonl", "Fetch", "fail", "$0.00"},
		{release, released, "Plan Test Mend Test Mend Test Mend Test Mend", "fail", "$0.03"},
		{port, portLog, "start " + fmt.Sprintf(ported, "api ") + fmt.Sprintf(ported, "") + "exit", "success", "unknown"},
	} {
		run := must(t)(edited(t, c.workflow, replay.Options{History: true}).File(c.log))
		if got := strings.Join(run.Path, " "); got != c.path || run.Status != c.status || run.Cost.String() != c.cost {
			t.Errorf("%s: %s, %s, %s", c.log, got, run.Status, run.Cost)
		}
		if found := run.Findings(); len(found) > 0 || run.Doubt != "" {
			t.Errorf("%s: %v %s", c.log, found, run.Doubt)
		}
		if _, path, status, err := run.Scenario(); err != nil || string(status) != c.status || len(path) == 0 {
			t.Errorf("%s makes the test %v, %s, %v", c.log, path, status, err)
		}
	}
}

func TestAChildsTurnsAreItsAgents(t *testing.T) {
	spent := map[string]float64{}
	for _, tally := range must(t)(edited(t, nightly, replay.Options{}).File(accepted)).Nodes {
		if tally.Cost.USD > 0 {
			spent[tally.Node] = tally.Cost.USD
		}
	}
	if fmt.Sprint(spent) != "map[Audit/Sum:0.012 Lint:0.012]" {
		t.Error(spent)
	}
}

func TestAScenarioHasWhatTheLogLeavesOut(t *testing.T) {
	scenario, _, _, err := must(t)(edited(t, port, replay.Options{History: true}).File(portLog)).Scenario()
	if got := fmt.Sprint(scenario); err != nil || got != "map[api.outcome:[fail success] judge.verdict:[redo ]]" {
		t.Error(got, err)
	}
}

func TestAnEditIsFoundAtItsStep(t *testing.T) {
	for _, c := range []struct {
		workflow, log string
		edits         []string
		step          int
		modelled      string
	}{
		{release, released, []string{"max_restarts: 3", "max_restarts: 1"}, 5, "no restart left"},
		{release, released, []string{"max_restarts: 3", "max_restarts: 4"}, 9, "restarts at Test"},
		{release, released, []string{"Test -> Mend  when", "Test -> Report  when", "Verdict -> Report", "Verdict -> Mend"}, 2, "goes to Report"},
		{release, released, []string{"Mend", "Repair"}, 2, "goes to Repair"},
		{nightly, accepted, []string{"= fresh", "= new"}, 3, "no edge of Fetch applies"},
		{nightly, accepted, []string{"fan_in_policy: all", "fan_in_policy: any"}, 5, "it succeeds"},
		{nightly, accepted, []string{"Lint", "Style"}, 4, "it runs Style, Audit"},
		{port, portLog, []string{"max_retries=2", "max_retries=0"}, 4, "a branch starts at ui"},
	} {
		run := must(t)(edited(t, c.workflow, replay.Options{History: true}, c.edits...).File(c.log))
		if p := run.Parting; p == nil || p.Step != c.step || !strings.Contains(p.Modelled, c.modelled) || !run.Findings().HasErrors() {
			t.Errorf("after %q: %+v", c.edits, p)
		}
		if _, _, _, err := run.Scenario(); err == nil {
			t.Errorf("after %q the run makes a test", c.edits)
		}
	}
}

// event writes a line of tracker's log.
func event(kind, node, more string) string {
	return fmt.Sprintf(`{"ts":"2027-01-02T10:00:00Z","source":"pipeline","type":%q,"node_id":%q%s}`+"\n", kind, node, more)
}

func attempt(node, outcome string, usd float64) string {
	lines := event("stage_started", node, "")
	if usd > 0 {
		lines += event("turn_metrics", node, fmt.Sprintf(`,"provider":"anthropic","model":"claude-sonnet-4-6","token_input":1000,"token_output":200,"estimated_cost":%g`, usd))
	}
	return lines + event("decision_outcome", node, fmt.Sprintf(`,"outcome_status":%q,"context_updates":{"tool_stdout":"said"}`, outcome))
}

var (
	started   = event("pipeline_started", "", "")
	completed = event("pipeline_completed", "", `,"terminal_status":"success"`)
	failed    = event("pipeline_failed", "", `,"terminal_status":"fail"`)
)

const mending = `workflow Mending
  start: Build
  exit: Done
  defaults
    model: claude-sonnet-4-6
    provider: anthropic
    max_restarts: 3
  agent Build
    prompt: Build it.
  tool Test
    command: ./test
  agent Mend
    prompt: Mend it.
  conditional Done
    label: Done
  edges
    Build -> Test
    Test -> Done  when ctx.outcome = success
    Test -> Mend  when ctx.outcome = fail
    Mend -> Test  loop
`

func TestAParamThatTheLogLeavesOutIsNoParting(t *testing.T) {
	text := strings.Replace(mending, "Test -> Done  when ctx.outcome = success", `Test -> Done  when ctx.tool_stdout = "${params.want}"`, 1)
	log := t.TempDir() + "/activity.jsonl"
	steps := attempt("Build", "success", 0) + attempt("Test", "success", 0) + attempt("Done", "success", 0)
	if err := os.WriteFile(log, []byte(started+steps+completed), 0o644); err != nil {
		t.Fatal(err)
	}
	run := must(t)(ofText("w.dip", text, replay.Options{}).File(log))
	if run.Parting != nil || run.Doubt != "" {
		t.Error(run.Parting, run.Doubt)
	}
}

func TestAnotherVersionIsRecognised(t *testing.T) {
	// With no edge for a failure, 0.64 stops where later versions fall back.
	workflow := strings.NewReplacer("max_restarts: 3", "on_failure: Mend", "    Test -> Mend  when ctx.outcome = fail\n", "").Replace(mending)
	log := t.TempDir() + "/activity.jsonl"
	if err := os.WriteFile(log, []byte(started+attempt("Build", "success", 1)+attempt("Test", "fail", 0)+failed), 0o644); err != nil {
		t.Fatal(err)
	}
	run := must(t)(ofText("w.dip", workflow, replay.Options{}).File(log))
	if found := run.Findings(); run.Runtime.String() != "tracker@0.64" || len(found) != 1 || found[0].Code != "GEN302" {
		t.Error(run.Runtime, found)
	}
}

func TestVerifyForetellsOnlyWhatHappens(t *testing.T) {
	replays := ofText("w.dip", strings.Replace(mending, "Done  when ctx.outcome = success", "Done  when ctx.tool_stdout = ok", 1), replay.Options{})
	built := started + attempt("Build", "success", 1)
	for log, want := range map[string]bool{
		built + attempt("Test", "fail", 0) + attempt("Mend", "success", 1) + attempt("Test", "success", 0) + failed: true,
		built + attempt("Test", "fail", 0) + attempt("Mend", "fail", 1) + failed:                                    false,
	} {
		run := must(t)(replays.Stream("log", strings.NewReader(log)))
		found := replays.Foretold(run)
		if run.Parting != nil || want != (len(found) > 0) || want && found[0].Code != "VER001" {
			t.Errorf("%v foretells %v, and parts at %v", run.Path, found, run.Parting)
		}
	}
}

func TestAResumedOrStoppedRunDoesNotPart(t *testing.T) {
	built := started + attempt("Build", "success", 1)
	for log, status := range map[string]string{
		built + event("budget_exceeded", "", `,"terminal_status":"budget_exceeded"`): "budget_exceeded",
		built + event("stage_started", "Test", "") + `{"ts":"2027-` + "\n" + started +
			attempt("Test", "success", 0) + attempt("Done", "success", 0) + completed: "success",
	} {
		if run := must(t)(ofText("w.dip", mending, replay.Options{}).Stream("log", strings.NewReader(log))); run.Parting != nil || run.Status != status {
			t.Error(run.Path, run.Status, run.Parting)
		}
	}
}

func TestALogCutAnywhereIsReadUpToThere(t *testing.T) {
	for workflow, path := range map[string]string{nightly: accepted, release: released, port: portLog} {
		replays, log := edited(t, workflow, replay.Options{}), read(t, path)
		log, _, _ = strings.Cut(log, "terminal_status")
		steps := 0
		for end := strings.Index(log, "\n") + 1; end < len(log)-1; end += 397 {
			run := must(t)(replays.Stream("log", strings.NewReader(log[:end])))
			whole := log[end-1] == '\n' || log[end] == '\n'
			if run.Status != "" || run.Parting != nil || run.Steps < steps || run.Cut == whole {
				t.Fatalf("%s cut at %d: %+v", path, end, run)
			}
			steps = run.Steps
		}
	}
}

func TestALogAsItIsSavedReadsTheSame(t *testing.T) {
	replays, log := edited(t, release, replay.Options{}), read(t, released)
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(log)
	want := must(t)(replays.File(released))
	for name, text := range map[string]string{
		"live": "\x1f\x1e" + strings.ReplaceAll(log, "\n", "\n\x1f\x1e"), "BOM": "\ufeff" + log, "UTF-16": utf16, "no end": strings.TrimSpace(log),
		"points": strings.ReplaceAll(log, `":1000,`, `":1000.0,`),
		"CRLF":   strings.ReplaceAll(log, "\n", "\r\n"), "CR": strings.ReplaceAll(log, "\n", "\r"), "blank lines": strings.ReplaceAll(log, "\n", "\n \n"),
	} {
		run := must(t)(replays.Stream("log", strings.NewReader(text)))
		if !slices.Equal(run.Path, want.Path) || run.Summary != want.Summary || run.Cost != want.Cost {
			t.Errorf("%s: %v %+v", name, run.Path, run.Summary)
		}
	}
}

func TestADamagedLineIsNeverFree(t *testing.T) {
	log := strings.ReplaceAll(read(t, released), `"token_input":1000`, `"token_input":"many"`)
	if run := must(t)(edited(t, release, replay.Options{}).Stream("log", strings.NewReader(log))); run.Cost.Known() || run.FirstDamaged != 7 {
		t.Error(run.Cost, run.Summary)
	}
}

func TestALostLineIsNoParting(t *testing.T) {
	lines := strings.SplitAfter(read(t, accepted), "\n")
	replays := edited(t, nightly, replay.Options{})
	for i := 1; i < len(lines)-2; i++ {
		log := strings.Join(lines[:i], "") + lines[i][:20] + "\n" + strings.Join(lines[i+1:], "")
		if run := must(t)(replays.Stream("log", strings.NewReader(log))); run.Parting != nil || run.FirstDamaged != i+1 {
			t.Errorf("without line %d: %+v %+v", i+1, run.Parting, run.Summary)
		}
	}
}

func TestWhatIsNoRunOfTheWorkflowIsRefused(t *testing.T) {
	for text, want := range map[string]error{
		read(t, accepted): replay.ErrForeign, read(t, portLog): replay.ErrForeign,
		"": runlog.ErrEmpty, mending: runlog.ErrNoLog, `{"node":"Plan","actual_cost":1}`: runlog.ErrNoLog,
	} {
		if _, err := edited(t, release, replay.Options{}).Stream("log", strings.NewReader(text)); !errors.Is(err, want) {
			t.Errorf("%.40q gives %v", text, err)
		}
	}
}

func TestAFolderOfRunsMayHoldOthers(t *testing.T) {
	runs := 0
	foreign, found := edited(t, nightly, replay.Options{}).All([]string{"testdata"}, func(*replay.Run) { runs++ })
	if runs != 2 || foreign != 1 || len(found) > 0 {
		t.Error(runs, foreign, found)
	}
}

func TestBranchesWithoutTheirOwnLogsAreNoParting(t *testing.T) {
	if run := must(t)(edited(t, port, replay.Options{}).Stream("log", strings.NewReader(read(t, portLog)))); run.Parting != nil || run.Doubt == "" || run.Status != "" {
		t.Error(run.Parting, run.Doubt, run.Status)
	}
}

func longLog(turns int, turn func(int) string) io.Reader {
	var log bytes.Buffer
	log.WriteString(started + attempt("Build", "success", 1))
	for i := range turns {
		log.WriteString(turn(i))
	}
	log.WriteString(attempt("Test", "success", 0) + attempt("Done", "success", 0) + completed)
	return &log
}

var (
	roomy   = strings.Replace(mending, "max_restarts: 3", "max_restarts: 1000000", 1)
	oneTurn = attempt("Test", "fail", 0) + attempt("Mend", "success", 0.5)
)

func TestALongRunMakesAShortStory(t *testing.T) {
	run := must(t)(ofText("w.dip", roomy, replay.Options{}).Stream("log", longLog(2000, func(int) string { return oneTurn })))
	if len(run.Story) != 4 || run.Story[1].Times != 2000 || run.Story[1].Cost.USD != 1000 || run.Story[2].Number != 4002 {
		t.Errorf("%d parts; the second is %+v", len(run.Story), run.Story[1])
	}
	// These turns have retries in an order that never repeats.
	run = must(t)(ofText("w.dip", roomy, replay.Options{}).Stream("log", longLog(2000, func(i int) string {
		retries := int(float64(i*i)*math.Phi) % 3
		return attempt("Test", "fail", 0) + strings.Repeat(attempt("Mend", "retry", 0), retries) + attempt("Mend", "success", 0.5)
	})))
	if len(run.Story) > 400 || run.Story.Length() != run.Steps || run.Parting != nil {
		t.Error(len(run.Story), run.Story.Length(), run.Steps, run.Parting)
	}
}

func BenchmarkReplay(b *testing.B) {
	log, _ := io.ReadAll(longLog(5000, func(int) string { return oneTurn }))
	replays := ofText("w.dip", roomy, replay.Options{})
	b.SetBytes(int64(len(log)))
	for b.Loop() {
		must(b)(replays.Stream("log", bytes.NewReader(log)))
	}
}

func fuzzLog(f *testing.F, workflow string, logs ...string) {
	for _, log := range logs {
		f.Add(read(f, log))
	}
	experience := &replay.Experience{}
	replays := edited(f, workflow, experience.Options())
	f.Fuzz(func(t *testing.T, log string) {
		run, err := replays.Stream("log", strings.NewReader(log))
		if err != nil {
			return
		}
		if run.Story.Length() > run.Steps || math.IsNaN(run.Cost.USD) || math.IsInf(run.Cost.USD, 0) {
			t.Error(run.Story.Length(), run.Steps, run.Cost)
		}
		run.Findings()
		replays.Diagram([]*replay.Run{run})
		_, _, _, _ = run.Scenario() // any answer will do
	})
}

func FuzzTrackerLog(f *testing.F) {
	fuzzLog(f, nightly, accepted, "testdata/nightly/crashed/activity.jsonl")
}
func FuzzKilroyLog(f *testing.F) { fuzzLog(f, port, portLog) }
