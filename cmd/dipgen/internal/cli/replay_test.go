package cli

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const failedRun = "runs/0a7fb5aece44"

func inExamples(t *testing.T) {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("../../../../examples")); err != nil {
		t.Fatal(err)
	}
	t.Chdir(dir)
}

func TestAReplayedRunIsATestAndAPicture(t *testing.T) {
	inExamples(t)
	expectations{"replay --emit-tests release.test.json release.dip runs": {status: exitFindings, stdout: "failed at Mend", stderr: "give --force"}}.hold(t)
	succeed(t, "replay --force --emit-tests release.test.json release.dip runs")
	if text := succeed(t, "test release.dip"); !strings.Contains(text, "replay of run 0a7fb5aece44") {
		t.Error(text)
	}
	expectations{
		"replay --to svg release.dip " + failedRun:                                     {stdout: ">4×, $0.02<", stderr: "failed at Mend"},
		"replay --format json release.dip " + failedRun:                                {stdout: `"cost":{"usd":0.03}`},
		"replay --to svg -o " + failedRun + "/activity.jsonl release.dip " + failedRun: {status: exitFindings, stdout: "failed at Mend", stderr: "is not overwritten"},
		"replay triage.dip runs":                                                       {status: exitFindings, stderr: "it is the log of another workflow"},
		"replay release.dip prompts":                                                   {status: exitFindings, stderr: "holds no activity.jsonl"},
		"replay release.dip release.dip":                                               {status: exitFindings, stderr: "it is not the log of a run"},
		"replay --to png release.dip runs":                                             {status: exitUsage, stderr: "svg or html"},
		"cost --runs runs release.dip":                                                 {stdout: "From 1 past run, of which 0 succeeded"},
		"cost --runs runs triage.dip":                                                  {status: exitFindings, stdout: "Plain run", stderr: "another workflow"},
	}.hold(t)
}

func TestARunThatGoesOnIsReadFromTrackersStateFolder(t *testing.T) {
	inExamples(t)
	log, err := os.ReadFile(failedRun + "/activity.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	state, _ := filepath.Abs("state") // the folder has just been entered
	t.Setenv("TRACKER_AUDIT_DIR", "")
	t.Setenv("XDG_STATE_HOME", state)
	if err := errors.Join(os.MkdirAll("state/tracker/runs/live", 0o755), os.MkdirAll(".tracker/runs/live", 0o755)); err != nil {
		t.Fatal(err)
	}
	saveFile(t, "state/tracker/runs/live/activity.jsonl", "\x1f\x1e"+strings.ReplaceAll(string(log[:len(log)/2]), "\n", "\n\x1f\x1e"))
	saveFile(t, ".tracker/runs/live/checkpoint.json", "{}")
	expectations{"replay release.dip .tracker/runs/live": {stdout: "has not ended; its log stops at"}}.hold(t)
}
