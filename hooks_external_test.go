//go:build external

package dipgen_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"dipgen/internal/testing/testrepo"
)

const untimedTool = "workflow Build\n  start: Make\n  exit: Make\n\n  tool Make\n    command: make\n"

func runIn(dir string, environment []string, words ...string) (said string, passed bool) {
	command := exec.Command(words[0], words[1:]...)
	command.Dir, command.Env = dir, append(os.Environ(), environment...)
	out, err := command.CombinedOutput()
	return string(out), err == nil
}

// gateCatchesOnlyWhatIsNew runs a gate on a project with a finding, then with a baseline, then with a further finding.
func gateCatchesOnlyWhatIsNew(t *testing.T, project *testrepo.Repo, gate func() (string, bool)) {
	t.Helper()
	known := `{"dipgen_baseline":1,"findings":[{"file":"old flows/a.dip","by":"check","code":"DIP111","at":"node Make","message":"tool \"Make\" has no timeout"}]}`
	for _, step := range []struct {
		files  testrepo.Files
		blamed string
	}{
		{testrepo.Files{"old flows/a.dip": untimedTool}, "a.dip"},
		{testrepo.Files{"known.json": known, "dipgen.toml": `baseline = "known.json"`}, ""},
		{testrepo.Files{"old flows/b.dip": untimedTool}, "b.dip"},
	} {
		project.Write(step.files)
		project.Git("add", ".")
		if said, passed := gate(); passed != (step.blamed == "") || !strings.Contains(said, step.blamed) {
			t.Errorf("after %v the gate passed: %t\n%s", step.files, passed, said)
		}
	}
}

func TestExternalTheActionGatesOnNewFindings(t *testing.T) {
	checkout, _ := filepath.Abs(".")
	action, _ := os.ReadFile("action.yml")
	manual, _ := os.ReadFile("docs/ci.md")
	workflow := regexp.MustCompile("(?s)```yaml\n(on: .*?)```").FindSubmatch(manual)[1]
	project := testrepo.New(t, testrepo.Files{
		"action.yml": string(action), ".github/workflows/dipgen.yml": regexp.MustCompile(`OWNER/dipgen@\w+`).ReplaceAllString(string(workflow), "./"),
	})
	if said, passed := runIn(project.Dir, nil, "actionlint"); !passed {
		t.Errorf("actionlint: %s", said)
	}
	scratch := t.TempDir()
	environment := []string{"GITHUB_ACTION_PATH=" + checkout, "RUNNER_TEMP=" + scratch, "GITHUB_PATH=" + filepath.Join(scratch, "path"),
		"INPUT_PATHS=old flows\n", "INPUT_BASELINE=", "INPUT_SINCE="}
	script := regexp.MustCompile(`run: (.*)`).FindSubmatch(action)[1]
	gateCatchesOnlyWhatIsNew(t, project, func() (string, bool) { return runIn(project.Dir, environment, "bash", "-c", string(script)) })
}

// It installs the hooks of the last commit.
func TestExternalPreCommitGatesOnNewFindings(t *testing.T) {
	checkout, _ := filepath.Abs(".")
	commit, _ := runIn(".", nil, "git", "rev-parse", "HEAD")
	modules, _ := runIn(".", nil, "go", "env", "GOMODCACHE")
	project := testrepo.New(t, testrepo.Files{".pre-commit-config.yaml": "repos:\n  - repo: file://" + checkout + "\n    rev: " + commit +
		"    hooks: [{id: dipgen-fmt}, {id: dipgen-check}, {id: dipgen-verify}]\n"})
	environment := []string{"PRE_COMMIT_HOME=" + t.TempDir(), "GOMODCACHE=" + strings.TrimSpace(modules), "CGO_ENABLED=0"}
	gateCatchesOnlyWhatIsNew(t, project, func() (string, bool) { return runIn(project.Dir, environment, "pre-commit", "run") })
}
