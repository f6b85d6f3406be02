package replay_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"dipgen/passes/cost"
	"dipgen/passes/replay"
)

// mendingRun makes a run of mending with known odds, and without the stepper. The first
// test fails 6 times in 10, and a later one 3 times; a mend breaks off once in 20.
func mendingRun(random *rand.Rand, restarts int) (log string, usd float64, succeeded bool) {
	spend := func(node, outcome string, mean float64) {
		price := mean * (0.5 + random.Float64())
		log, usd = log+attempt(node, outcome, price), usd+price
	}
	log = started
	spend("Build", "success", 1)
	for turn, fails := 0, 0.6; random.Float64() < fails; turn, fails = turn+1, 0.3 {
		log += attempt("Test", "fail", 0)
		if random.Float64() < 0.05 {
			spend("Mend", "fail", 2)
			return log + failed, usd, false
		}
		spend("Mend", "success", 2)
		if turn == restarts {
			return log + failed, usd, false
		}
	}
	return log + attempt("Test", "success", 0) + attempt("Done", "success", 0) + completed, usd, true
}

func oddsOf(t *testing.T, workflow string, logs []string) *replay.Odds {
	experience := &replay.Experience{}
	replays := ofText("w.dip", workflow, experience.Options())
	for _, log := range logs {
		experience.Add(must(t)(replays.Stream("log", strings.NewReader(log))))
	}
	return experience.Odds(func(string) cost.Amount { return cost.Amount{USD: 7} })
}

func TestOddsLandWithinFivePercent(t *testing.T) {
	random := rand.New(rand.NewPCG(17, 2))
	logs := make([]string, 2000)
	for i := range logs {
		logs[i], _, _ = mendingRun(random, 3)
	}
	// The second workflow has been edited since the runs.
	for restarts, workflow := range map[int]string{3: mending, 1: strings.Replace(mending, "max_restarts: 3", "max_restarts: 1", 1)} {
		mean, success, mends := 1.0, 0.4, 0.6 // the chance of getting to the next mend
		for turn := range restarts + 1 {
			mean += 2 * mends
			if turn < restarts {
				success += mends * 0.95 * 0.7
			}
			mends *= 0.95 * 0.3
		}
		costs := make([]float64, 5000)
		for i := range costs {
			_, costs[i], _ = mendingRun(random, restarts)
		}
		slices.Sort(costs)
		odds := oddsOf(t, workflow, logs)
		for name, pair := range map[string][2]float64{
			"mean": {odds.Expected.USD, mean}, "p90": {odds.P90.USD, costs[len(costs)*9/10]}, "success": {odds.Success, success},
		} {
			t.Logf("%d restarts: %s is %.3f, and truly %.3f", restarts, name, pair[0], pair[1])
			if math.Abs(pair[0]/pair[1]-1) > 0.05 {
				t.Fail()
			}
		}
		if odds.Runs != len(logs) || (odds.Parted > 0) != (restarts == 1) {
			t.Errorf("%+v", odds)
		}
	}
}

func TestOddsFollowTodaysWorkflow(t *testing.T) {
	logs := []string{started + attempt("Build", "success", 3) + attempt("Test", "success", 0) + attempt("Done", "success", 0) + completed}
	for _, c := range []struct {
		old, now     string
		usd, success float64
	}{
		{"", "", 3, 1},
		{"claude-sonnet-4-6", "claude-haiku-4-5", 1, 1}, // at a third of the price
		{"max_restarts: 3", "max_cost_cents: 100", 3, 0},
		{"  edges\n    Build -> Test", "  agent New\n    prompt: Go.\n  edges\n    Build -> New\n    New -> Test", 10, 1},
	} {
		if odds := oddsOf(t, strings.Replace(mending, c.old, c.now, 1), logs); math.Abs(odds.Expected.USD-c.usd) > 1e-6 || odds.Success != c.success {
			t.Errorf("with %q: %+v", c.now, odds)
		}
	}
}
