package forecast_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"dipgen/driver"
	"dipgen/passes"
	"dipgen/passes/load"
	"dipgen/passes/verify"
)

// A turn of each agent here has 2,000 tokens in and 1,000 out, at $3 and $15 a million.
const turn = 0.021

const mending = `workflow Mending
  start: Build
  exit: Done
  defaults
    model: claude-sonnet-4-6
    provider: anthropic
    max_restarts: 3
    retry_policy: none
    on_failure: Report
  agent Build
    max_turns: 30
    prompt: Go.
  tool Test
    command: ./test
  agent Mend
    max_turns: 12
    prompt: Go.
  human Ask
    mode: choice
  agent Report
    max_turns: 60
    prompt: Go.
  conditional Done
    label: Done
  edges
    Build -> Test
    Test -> Ask  when ctx.outcome = success
    Test -> Mend  when ctx.outcome = fail
    Mend -> Test  loop
    Ask -> Done  label: ship
    Ask -> Report  label: hold
    Report -> Done
`

func priced(t *testing.T, name, text string, edits ...string) *passes.Unit {
	t.Helper()
	u := driver.Hosting{}.OpenBytes(load.Disk{}, name, []byte(strings.NewReplacer(edits...).Replace(text)), "")
	u.Run("optimize")
	if u.Forecast.WithLoops() == nil {
		t.Fatal(u.Run("validate"), u.Diagnostics)
	}
	return u
}

func near(a, b float64) bool { return math.Abs(a-b) < 1e-9 }

func TestThePlainRunTheLoopsAndTheWorstCase(t *testing.T) {
	u := priced(t, "w.dip", mending)
	r := u.Forecast
	if fmt.Sprint(r.Plain.Nodes) != "[Build Test Ask Done]" || !near(r.Plain.Cost.USD, 10*turn) {
		t.Errorf("%+v", r.Plain)
	}
	if len(r.Loops) != 1 || r.Loops[0].Name != "Mend -> Test" || !near(r.Loops[0].Turn.USD, 4*turn) {
		t.Errorf("%+v", r.Loops)
	}
	if first := r.Worst.Parts[1]; r.Worst.Cost.String() != "$2.90" || first.Node != "Mend" || first.Attempts != 4 { // (30 + 4 × 12 + 60) turns
		t.Errorf("%+v", r.Worst)
	}
	// The other commands have the same figures.
	proved := driver.Verify(t.Context(), u, verify.Options{})
	if !near(*proved.Bound.Cost, 138*turn) || !near(u.Cost.Total.Expected, 10*turn) || !near(u.Advice.Current.Expected, 10*turn) {
		t.Error(*proved.Bound.Cost, u.Cost.Total, u.Advice.Current)
	}
}

func TestWhatCutsTheWorstCase(t *testing.T) {
	for setting, want := range map[string]string{
		"":                               "$260",  // (30 + 1,000 × 12 + 60) turns, rounded up
		"\n    max_cost_cents: 500":      "$6.30", // and Report's 60 turns
		"\n    max_total_tokens: 100000": "$2.80", // all at $15 a million
		"\n    max_cost_cents: 99999":    "$260",
		"\n  # dipgen:limit Mend 2 the script counts": "$2.40",
	} {
		if worst := priced(t, "w.dip", mending, "max_restarts: 3", "max_restarts: 999"+setting).Forecast.Worst; worst.Cost.String() != want {
			t.Errorf("with %q: %s, not %s", setting, worst.Cost, want)
		}
	}
}

func TestWhatHasNoPriceIsNeverFree(t *testing.T) {
	r := priced(t, "w.dip", mending, "claude-sonnet-4-6", "homemade", "max_restarts: 3", "max_cost_cents: 100").Forecast
	for _, amount := range []fmt.Stringer{r.Plain.Cost, r.Loops[0].Turn, r.Worst.Cost, r.Worst.Parts[0].Cost} {
		if amount.String() != "unknown" {
			t.Errorf("%+v", r)
		}
	}
	r = priced(t, "w.dip", mending, "    max_turns: 12", "    model: homemade").Forecast
	if !r.Plain.Cost.Known() || r.Worst.Cost.Known() {
		t.Errorf("%+v", r)
	}
}

func TestAPlainRunThatIsNotPlain(t *testing.T) {
	if plain := priced(t, "w.dip", mending, "Ask  when ctx.outcome = success", "Ask  when ctx.outcome = fail", "Mend  when ctx.outcome = fail", "Mend  when ctx.outcome = success", "    on_failure: Report\n", "").Forecast.Plain; fmt.Sprint(plain.Fails) != "[Test]" {
		t.Errorf("%+v", plain)
	}
	if plain := priced(t, "w.dip", mending, "./test", "exit 1", "    on_failure: Report\n", "").Forecast.Plain; plain.Doubt == "" || plain.Cost.USD == 0 {
		t.Errorf("%+v", plain)
	}
}

func TestBranchesAndCountedLoopsAreInThePlainRun(t *testing.T) {
	r := priced(t, "w.dot", `// dipgen:runtime kilroy
digraph g {
  node [llm_provider=anthropic, llm_model="claude-sonnet-4-6", prompt="Go."]
  start [shape=Mdiamond]; exit [shape=Msquare]; fork [shape=component]; join [shape=tripleoctagon]
  a; a2; b; polish [loop_count=3]
  start -> fork; fork -> a -> a2 -> join; fork -> b -> join; join -> polish
  polish -> exit [condition="outcome=success"]; polish -> fork
}`).Forecast
	if fmt.Sprint(r.Plain.Nodes) != "[start fork a a2 b join polish polish polish exit]" || !near(r.Plain.Cost.USD, 6*3*turn) {
		t.Errorf("%+v", r.Plain)
	}
}
