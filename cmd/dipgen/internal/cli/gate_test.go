package cli

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"dipgen/internal/testing/testrepo"
)

// oldWorkflow has a warning for check, and one with a run for verify.
const oldWorkflow = `workflow Ship
  start: Review
  exit: Release

  defaults
    model: claude-sonnet-4-6
    provider: anthropic

  agent Review
    goal_gate: true
    auto_status: true
    prompt_file: review.md

  tool Patch
    command: ./patch.sh

  tool Release
    timeout: 1m
    command: ./release.sh

  edges
    Review -> Patch when ctx.outcome = fail
    Review -> Release when ctx.outcome = success
    Patch -> Release when ctx.outcome = success
    Patch -> Patch when ctx.outcome = nonsense restart: true
`

func oldRepository(t *testing.T) *testrepo.Repo {
	repo := testrepo.New(t, testrepo.Files{
		"flows/a.dip": oldWorkflow, "flows/review.md": "Review it, and end with STATUS: success or STATUS: fail.",
		"other/b.dip": oldWorkflow, "other/review.md": "Review it, and end with STATUS: success or STATUS: fail.",
	})
	t.Chdir(repo.Dir)
	return repo
}

func TestABaselineFailsOnlyWhatIsNew(t *testing.T) {
	oldRepository(t)
	const gate = " --Werror --format text ."
	expectations{
		"check" + gate: {exitFindings, "2  error    DIP111", ""},
		"check --baseline known.json flows/a.dip":                       {exitFindings, "known.json does not exist", ""},
		"lint --update-baseline flows/a.dip":                            {exitFindings, "", "--update-baseline needs a file"},
		"lint --update-baseline --baseline flows/review.md flows/a.dip": {exitFindings, "", "GEN290"},
	}.hold(t)
	saveFile(t, "dipgen.toml", `baseline = "known.json"`)
	if got := invoke("check" + gate); got.status != exitFindings || got.stdout != "" || strings.Count(got.stderr, "GEN290") != 1 {
		t.Errorf("two workflows that lack one baseline: %+v", got)
	}
	succeed(t, "check --update-baseline"+gate)
	succeed(t, "verify --update-baseline"+gate)
	recorded := textOf(t, "known.json")
	succeed(t, "check --update-baseline flows")
	if textOf(t, "known.json") != recorded {
		t.Error("an update of one folder by check changed other entries")
	}

	saveFile(t, "flows/a.dip", "# lines move\n\n"+oldWorkflow)
	succeed(t, "fmt --write .")
	for _, command := range []string{"check", "verify"} {
		if said := succeed(t, command+gate); strings.Contains(said, "GEN291") || !strings.Contains(said, "the baseline excuses") {
			t.Errorf("after fmt, %s says:\n%s", command, said)
		}
	}
	t.Chdir("flows")
	succeed(t, "lint --Werror a.dip")
	t.Chdir("..")

	moved := strings.NewReplacer("    timeout: 1m\n", "", "  tool Patch\n", "  tool Patch\n    timeout: 1m\n")
	saveFile(t, "flows/a.dip", moved.Replace(oldWorkflow))
	if err := os.Remove("other/b.dip"); err != nil {
		t.Fatal(err)
	}
	got := invoke("lint" + gate)
	for _, want := range []string{`tool "Release" has no timeout`, "flows/a.dip no longer has this DIP111 (node Patch)", "other/b.dip no longer exists"} {
		if got.status != exitFindings || !strings.Contains(got.stderr, want) {
			t.Errorf("no %q in %+v", want, got)
		}
	}
}

func TestABaselineNeverExcusesAFileThatCannotBeRead(t *testing.T) {
	inProject(t, "-- w.dip --\nworkflow W\n  start A\n")
	for _, line := range []string{"lint --update-baseline --baseline known.json w.dip", "lint --baseline known.json w.dip"} {
		if got := invoke(line); got.status != exitFindings {
			t.Errorf("%s: %+v", line, got)
		}
	}
}

func TestSinceTakesWhatAChangeReaches(t *testing.T) {
	repo := oldRepository(t)
	parent := "workflow P\n  start: S\n  exit: S\n\n  subgraph S\n    ref: flows/a.dip\n"
	repo.Write(testrepo.Files{"parent.dip": parent})
	repo.Commit()
	repo.Git("branch", "base")
	taken := func() (files string) {
		for line := range strings.Lines(invoke("check --since base .").stdout) {
			var verdict struct{ File string }
			repo.Must(json.Unmarshal([]byte(line), &verdict))
			files += verdict.File + " "
		}
		return files
	}
	for _, step := range []struct {
		change testrepo.Files
		want   string
	}{
		{testrepo.Files{"notes.txt": "x"}, ""},
		{testrepo.Files{"flows/review.md": "Look again."}, "flows/a.dip parent.dip "},
		{testrepo.Files{"other/dipgen.toml": "\n"}, "flows/a.dip other/b.dip parent.dip "},
	} {
		repo.Write(step.change)
		if taken() != step.want {
			t.Errorf("after %v it takes %q, want %q", step.change, taken(), step.want)
		}
		repo.Commit()
	}
	expectations{"lint --since nowhere .": {exitFindings, "", `git knows no "nowhere"`}}.hold(t)
}

func TestSARIFHasLastingFingerprintsAndRuns(t *testing.T) {
	oldRepository(t)
	read := func() (fingerprints string, steps int) {
		var log struct {
			Runs []struct {
				Results []struct {
					PartialFingerprints map[string]string
					CodeFlows           []struct{ ThreadFlows []struct{ Locations []any } }
				}
			}
		}
		if err := json.Unmarshal([]byte(invoke("verify --format sarif flows/a.dip").stdout), &log); err != nil {
			t.Fatal(err)
		}
		for _, result := range log.Runs[0].Results {
			fingerprints += result.PartialFingerprints["dipgenFinding/v1"]
			for _, flow := range result.CodeFlows {
				steps += len(flow.ThreadFlows[0].Locations)
			}
		}
		return fingerprints, steps
	}
	before, steps := read()
	saveFile(t, "flows/a.dip", "\n\n"+oldWorkflow)
	if after, _ := read(); before == "" || after != before || steps < 2 {
		t.Errorf("the fingerprints were %q and are %q; the runs have %d steps", before, after, steps)
	}
}
