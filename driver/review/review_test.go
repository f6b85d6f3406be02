package review

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"dipgen/diag"
	"dipgen/driver"
	"dipgen/internal/testing/shapes"
	"dipgen/ir/diagram"
	"dipgen/passes"
	"dipgen/passes/load"
)

//go:embed testdata/ship.dip
var ship string

// edited replaces every occurrence of each first string of a pair by the second.
func edited(t testing.TB, text string, pairs ...string) string {
	for i := 0; i < len(pairs); i += 2 {
		if !strings.Contains(text, pairs[i]) {
			t.Fatalf("there is no %q to replace", pairs[i])
		}
		text = strings.ReplaceAll(text, pairs[i], pairs[i+1])
	}
	return text
}

func open(name, text, child string) *passes.Unit {
	return driver.Open(load.FS{FS: fstest.MapFS{name: {Data: []byte(text)}, "child.dip": {Data: []byte(child)}}}, name, "")
}

func compare(t testing.TB, old, now string) *Review {
	return Compare(t.Context(), open("w.dip", old, ""), open("w.dip", now, ""), nil)
}

func skipsOf(r *Review) string {
	var parts []string
	for _, skip := range r.Skips {
		for _, point := range skip.Without {
			parts = append(parts, strings.Join(strings.Fields(fmt.Sprint(strings.TrimPrefix(skip.After+": ", ": "), point.Node, " ", point.Guard, " < ", skip.Before, " ", skip.OnlyThrough, skip.OnlyOnFailure)), " "))
		}
	}
	return strings.Join(parts, "; ")
}

// withHelp lets a person publish after a failed review, so that no review is strictly needed.
var withHelp = []string{
	"  tool Publish\n", "  human Help\n    mode: choice\n    prompt: Publish?\n\n  tool Publish\n",
	"    Publish -> Done", "    Verdict -> Help  when ctx.outcome = fail\n    Help -> Publish  choice: yes\n    Help -> Done  choice: no\n    Publish -> Done",
}

func TestWhatCanNowBeSkipped(t *testing.T) {
	gated := edited(t, ship, "    max_turns: 10\n", "    goal_gate: true\n    auto_status: true\n", "    Write -> Test\n", "    Write -> Test\n    Write -> Done  when ctx.outcome = fail\n")
	mending := edited(t, ship, "  tool Publish\n", "  agent Mend\n    prompt: Mend it.\n\n  tool Publish\n", "    Publish -> Done", "    Verdict -> Mend  when ctx.outcome = fail\n    Mend -> Test  loop\n    Publish -> Done")
	earlyExit := edited(t, ship, "    Write -> Test\n", "    Write -> Test\n    Write -> Done  when ctx.last_response = nothing\n")
	for name, c := range map[string]struct {
		old  string
		edit []string
		want string
	}{
		"a way round":       {ship, []string{"    Write -> Test\n", "    Write -> Test\n    Write -> Reviews  when ctx.last_response = trivial\n"}, "Test <; Write <"},
		"red goes on":       {ship, []string{"Test -> Write  on red  loop", "Test -> Reviews  on red"}, "Test ctx.tool_marker = green <"},
		"no guard is left":  {ship, []string{"  on green", "", "    Test -> Write  on red  loop\n", ""}, "Test ctx.tool_marker = green <"},
		"a looser policy":   {ship, []string{"policy: all", "policy: any"}, "Style <; Safety <"},
		"a failure goes on": {ship, []string{"    Publish -> Done", "    Publish -> Done\n    Publish -> Done  when ctx.outcome = fail"}, "Publish <"},
		"a gate is dropped": {gated, []string{"    goal_gate: true\n", ""}, "Write <; Test <; Style <; Safety <; Verdict <; Publish <"},
		"it could end early": {
			earlyExit, []string{"    Write -> Test\n", "    Write -> Test\n    Write -> Reviews  when ctx.last_response = trivial\n"}, "Test < Reviews; Write otherwise < Reviews",
		},
		"the last step is left out": {earlyExit, []string{"    Publish -> Done", "    Verdict -> Done  when ctx.outcome = fail\n    Publish -> Done"}, "Verdict: Verdict <; Verdict: Publish <"},
		"a failure led to the exit": {edited(t, ship, "max_restarts: 2", "on_failure: Done"), []string{"Verdict -> Publish ", "Verdict -> Done  when ctx.last_response = same\n    Verdict -> Publish "}, "Publish < Write"},
		"a mend is not tested":      {mending, []string{"Mend -> Test", "Mend -> Reviews"}, "Mend: Test <"},
		"nobody is asked":           {edited(t, ship, withHelp...), []string{"Verdict -> Help  when ctx.outcome = fail", "Verdict -> Publish  when ctx.outcome = fail\n    Publish -> Help  when ctx.outcome = fail  loop"}, "Style < Help; Verdict < Help; Safety < Help"},

		"a prompt":         {ship, []string{"Look for risks", "Look for any risk"}, ""},
		"a rename":         {ship, []string{"Test", "Check"}, ""},
		"a budget":         {ship, []string{"max_restarts: 2", "max_restarts: 20"}, ""},
		"an added step":    {ship, []string{"  tool Publish\n", "  tool Tag\n    command: ./tag\n\n  tool Publish\n", "Publish -> Done", "Publish -> Tag\n    Tag -> Done"}, ""},
		"a respelt guard":  {ship, []string{"on green", "when ctx.tool_marker != red"}, ""},
		"a stricter check": {edited(t, ship, "policy: all", "policy: any"), []string{"policy: any", "policy: all"}, ""},
		"guards move to a conditional": {
			ship, []string{"  tool Publish\n", "  conditional Route\n    label: Route\n\n  tool Publish\n", "    Test -> Reviews  on", "    Test -> Route\n    Route -> Reviews  when ctx.tool_marker =", "Test -> Write  on", "Route -> Write  when ctx.tool_marker ="}, "",
		},
	} {
		if r := compare(t, c.old, edited(t, c.old, c.edit...)); skipsOf(r) != c.want || r.Notes != nil {
			t.Errorf("%s: got %q %v, want %q", name, skipsOf(r), r.Notes, c.want)
		}
	}
}

func TestWiderAccess(t *testing.T) {
	branches := edited(t, ship, "    tool_access: none\n", "", "  parallel Reviews -> Style, Safety\n", "  parallel Reviews\n    branch: Style\n      tool_access: none\n    branch: Safety\n")
	listed := edited(t, ship, "    max_turns: 10\n", "    params:\n      allowed_tools: Read,Edit\n      permission_mode: plan\n")
	for _, c := range []struct {
		old  string
		edit []string
		want string
	}{
		{ship, []string{"    tool_access: none\n    prompt: Look", "    prompt: Look"}, "Safety may now use tools []"},
		{ship, []string{"src/**, README.md", "src/**, README.md, .github/**"}, "Write may now also write [.github/**]"},
		{ship, []string{"src/**, README.md", "src/../**"}, "Write may now also write [src/../**]"},
		{ship, []string{"    writable_paths: src/**, README.md\n", ""}, "Write may now write anywhere []"},
		{ship, []string{"README.md\n", "README.md\n    writable_paths_mode: prefer\n"}, "Write now runs even where its writable paths cannot be enforced []"},
		{ship, []string{"rm *, ", ""}, " no longer forbids [rm *]"},
		{ship, []string{"  tool Publish\n", "  agent Tidy\n    prompt: Tidy up.\n\n  tool Publish\n", "Publish -> Done", "Publish -> Tidy\n    Tidy -> Done"}, "Tidy is a new agent, and may use every tool []"},
		{branches, []string{"      tool_access: none\n", ""}, "Style may now use tools []"},
		{listed, []string{"Read,Edit", "Read,Bash"}, "Write may now also use [Bash]"},
		{listed, []string{"mode: plan", "mode: acceptEdits"}, "Write has wider permissions []"},

		{ship, []string{"src/**, README.md", "src/ui/*.go"}, ""},
		{ship, []string{"git push --force*", "git push*"}, ""},
		{ship, []string{"writable_paths: src/**, README.md", "tool_access: none"}, ""},
		{ship, []string{"Safety", "Risks"}, ""},
		{branches, []string{"      tool_access: none\n", "", "    prompt: Judge", "    tool_access: none\n    prompt: Judge"}, ""},
		{listed, []string{"Read,Edit", "Read"}, ""},
	} {
		var got []string
		for _, wider := range compare(t, c.old, edited(t, c.old, c.edit...)).WiderAccess {
			got = append(got, fmt.Sprint(wider.Node, " ", wider.Effect, " ", wider.Entries))
		}
		if strings.Join(got, "; ") != c.want {
			t.Errorf("%q: got %q, want %q", c.edit, got, c.want)
		}
	}
}

func TestARenameIsOneChange(t *testing.T) {
	// Findings about the renamed nodes must not come and go.
	old := edited(t, ship, "    timeout: 5m\n", "", "what Write did", "the change", "    Test -> Write", "    Test -> Done  on blue\n    Test -> Write")
	for _, pairs := range [][]string{{"Write", "Draft"}, {"Test", "TestAll"}, {"Verdict", "Tally"}, {"Style", "Tone", "Safety", "Risks", "Reviews", "Panel", "Verdict", "Tally"}} {
		r := compare(t, old, edited(t, old, pairs...))
		if len(r.Edits.NodesRenamed) != len(pairs)/2 || len(r.Old.Diagnostics) == 0 {
			t.Errorf("%v: renamed %v, with %d findings", pairs, r.Edits.NodesRenamed, len(r.Old.Diagnostics))
		}
		r.Edits.NodesRenamed = nil
		if !r.Same() {
			t.Errorf("%v: there is more: %+v %+v", pairs, r.Edits, r.Behaviour)
		}
	}
	r := compare(t, ship, edited(t, ship, "Safety", "Risks", "Look for risks", "Look for new risks"))
	if len(r.Edits.NodesRenamed) != 1 || len(r.Edits.NodesModified) != 1 || r.Edits.NodesModified[0].Changes[0].FollowsRename {
		t.Errorf("a rename with an edit gave %+v", r.Edits)
	}
	r = compare(t, ship, edited(t, ship, "Publish", "Wipe", "./publish", "./erase everything"))
	if r.Edits.NodesRenamed != nil {
		t.Errorf("another command in the same place is taken for a rename: %+v", r.Edits)
	}
}

func TestFindingsGainedAndLost(t *testing.T) {
	untimed := edited(t, ship, "    timeout: 5m\n", "")
	r := compare(t, untimed, "# Every line moves.\n"+edited(t, ship, "    Write -> Test\n", "    Write -> Test\n    Write -> Publish  when ctx.last_response = trivial\n"))
	if len(r.Gained) == 0 || r.Gained[0].Code != "VER009" || len(r.Lost) == 0 || !strings.Contains(r.Lost[0].Message, "timeout") {
		t.Errorf("gained %v\nlost %v", r.Gained, r.Lost)
	}
	deadEdge := edited(t, ship, "    Test -> Write", "    Test -> Done  on blue\n    Test -> Write")
	r = compare(t, deadEdge, edited(t, deadEdge, "Publish -> Done", "Publish -> Done\n    Publish -> Nowhere"))
	if !r.Gained.HasErrors() || r.Lost != nil || len(r.Notes) != 1 {
		t.Errorf("what was not verified counts as mended: lost %v, notes %v", r.Lost, r.Notes)
	}
}

func TestADroppedRuleIsAnEdit(t *testing.T) {
	r := compare(t, ship, edited(t, ship, "# dipgen:require Publish after Verdict", "# no rule"))
	if got := fmt.Sprint(r.Edits.CommentsRemoved, r.Edits.CommentsAdded); got != "[dipgen:require Publish after Verdict] []" {
		t.Error(got)
	}
}

func TestARaisedBudgetMovesOnlyTheWorstCase(t *testing.T) {
	r := compare(t, ship, edited(t, ship, "max_restarts: 2", "max_restarts: 29"))
	if r.Plain.Changed() || r.Worst.New.USD <= r.Worst.Old.USD || r.Runs[0].Node != "Write" || r.Runs[0].New != 10*r.Runs[0].Old {
		t.Errorf("plain %v, worst %v, runs %v", r.Plain, r.Worst, r.Runs)
	}
}

func TestAChildIsReviewedUnderItsCaller(t *testing.T) {
	const parent = "workflow P\n  start: Sub\n  exit: Sub\n\n  subgraph Sub\n    ref: child.dip\n"
	child := edited(t, ship, "    tool_access: none\n", "", "    Write -> Test\n", "    Write -> Test\n    Write -> Publish  when ctx.last_response = trivial\n")
	r := Compare(t.Context(), open("w.dip", parent, ship), open("w.dip", edited(t, parent, "Sub", "Inner"), child), nil)
	if !strings.HasPrefix(skipsOf(r), "Inner/Test <") || r.WiderAccess[0].Node != "Inner/Style" || r.Gained[0].Code != "VER009" || r.Gained[0].Span.FileName() != "child.dip" {
		t.Errorf("got %+v", r.Behaviour)
	}
	if node := r.Picture().Nodes[0]; !node.Marks.Has(diagram.MarkChanged) || !strings.Contains(node.Note, "was Sub") || !strings.Contains(node.Note, "wider access in its child") {
		t.Errorf("the caller is drawn as %+v", node)
	}
}

func TestAnAttributeThatOnlyTheRuntimeReadsIsAnEdit(t *testing.T) {
	const old = `digraph W { start [shape=Mdiamond]; a [shape=box, prompt="Go."]; done [shape=Msquare]; start -> a -> done }`
	r := Compare(t.Context(), open("w.dot", old, ""), open("w.dot", edited(t, old, "shape=box", "shape=box, max_retries=0"), ""), nil)
	if len(r.Edits.NodesModified) != 1 || len(r.Edits.NodesModified[0].Changes) != 1 {
		t.Errorf("got %+v", r.Edits)
	}
}

// BenchmarkCompare has the cost of checking and verifying both versions as its floor.
func BenchmarkCompare(b *testing.B) {
	for _, shape := range []string{"chain", "diamonds", "loops"} {
		old, now := string(shapes.Generate(shape, 10_000)), string(shapes.Generate(shape, 9_990))
		b.Run(shape+"/floor", func(b *testing.B) {
			for b.Loop() {
				examine(b.Context(), open("w.dip", old, ""), open("w.dip", now, ""))
			}
		})
		b.Run(shape+"/review", func(b *testing.B) {
			for b.Loop() {
				compare(b, old, now)
			}
		})
	}
}

func TestAFindingThatANewOneHidesIsNotGone(t *testing.T) {
	const gated = `workflow W
  start: Write
  exit: Done
  defaults
    on_failure: Done
  agent Write
    prompt: Write it.
  agent Judge
    goal_gate: true
    auto_status: true
    prompt: Judge it, and end with STATUS: success or STATUS: fail.
  tool Push
    command: git push
  conditional Done
    label: Done
  edges
    Write -> Judge
    Judge -> Push  when ctx.outcome = success
    Judge -> Write  when ctx.outcome = fail  loop
    Push -> Done
`
	bypass := func(d diag.Diagnostic) bool { return d.Code == "VER003" }
	r := compare(t, gated, edited(t, gated, "    Write -> Judge\n", "    Write -> Judge\n    Write -> Push  when ctx.last_response = trivial\n"))
	if !slices.ContainsFunc(r.Old.Diagnostics, bypass) || !slices.ContainsFunc(r.Gained, bypass) || slices.ContainsFunc(r.Lost, bypass) {
		t.Errorf("had %v\ngained %v\nlost %v", r.Old.Diagnostics, r.Gained, r.Lost)
	}
}
