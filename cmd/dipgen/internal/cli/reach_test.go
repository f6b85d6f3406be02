package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"dipgen/internal/testing/testrepo"
)

const canary = "CANARY"

func withPrompt(field string) string {
	return "workflow W\n  start: A\n  exit: A\n\n  agent A\n    " + field + "\n"
}

func link(t *testing.T, target, name string) {
	t.Helper()
	if err := os.Symlink(target, name); err != nil {
		t.Skip(err)
	}
}

func TestAWorkflowReadsOnlyWithinItsProject(t *testing.T) {
	outside := testrepo.Plain(t, testrepo.Files{"child.dip": withPrompt("prompt: " + canary), "secret.txt": canary + " {", "deep/keep": ""})
	repo := testrepo.New(t, testrepo.Files{"shared.dip": oneAgent, "flows/near.dip": calling("../shared.dip")})
	t.Chdir(repo.Dir)
	up, _ := filepath.Rel(repo.Dir, outside.Dir)
	link(t, outside.Dir, "linked")
	link(t, outside.Path("deep"), "deep")
	link(t, ".git", "store")
	repo.Write(testrepo.Files{".git/note": canary, ".git/child.dip": withPrompt("prompt: " + canary)})
	for _, text := range []string{
		calling(up + "/child.dip"), calling(outside.Path("child.dip")), calling("linked/child.dip"), calling("linked/secret.txt"),
		calling(repo.Dir + "/deep/../child.dip"), calling(".git/child.dip"), calling("store/child.dip"),
		withPrompt("prompt_file: .git/note"), withPrompt("prompt_file: store/note"),
	} {
		saveFile(t, "w.dip", text)
		for _, line := range []string{"export-dip", "export-dot --prompts", "compile --flatten --to mermaid", "pack -o -", "pack --no-inline -o -"} {
			if got := invoke(line + " w.dip"); got.status == exitOK || strings.Contains(got.stdout+got.stderr, canary) {
				t.Errorf("dipgen %s: %+v\n%s", line, got, text)
			}
		}
		for _, line := range []string{"check", "verify", "cost", "diff shared.dip"} {
			if got := invoke(line + " w.dip"); strings.Contains(got.stdout+got.stderr, canary) {
				t.Errorf("dipgen %s: %+v\n%s", line, got, text)
			}
		}
	}
	saveFile(t, "w.dip", calling("linked/child.dip"))
	expectations{"export-dip w.dip --allow-read " + outside.Dir: {stdout: canary}, "export-dip flows/near.dip": {stdout: "Go."}}.hold(t)

	link(t, outside.Path("secret.txt"), "flows/found.dip")
	saveFile(t, "g.rag", "graph g { start a node a {} }")
	saveFile(t, "dipgen.toml", `registry = "linked/secret.txt"`)
	for _, line := range []string{"lint --format pretty flows", "lint --format pretty g.rag"} {
		if got := invoke(line); got.status != exitFindings || strings.Contains(got.stdout+got.stderr, canary) || !strings.Contains(got.stdout+got.stderr, "outside the project") {
			t.Errorf("dipgen %s: %+v", line, got)
		}
	}
}

func TestWithoutGitTheProjectIsTheConfiguredOrWorkingFolder(t *testing.T) {
	root := testrepo.Plain(t, testrepo.Files{"top/shared.dip": oneAgent, "top/flows/w.dip": calling("../shared.dip")})
	t.Chdir(root.Path("top"))
	succeed(t, "export-dip flows/w.dip")
	t.Chdir("flows")
	expectations{"export-dip w.dip": {status: exitFindings, stderr: "outside the project"}}.hold(t)
	saveFile(t, "../dipgen.toml", "")
	succeed(t, "export-dip w.dip")
}

func TestWhatGitIgnoresIsNeitherPackedNorRewritten(t *testing.T) {
	const untidy = "workflow W\n  start:  A\n  exit: A\n  agent A\n    prompt: Go.\n"
	repo := testrepo.New(t, testrepo.Files{".gitignore": ".env\nbuild/\n", "w.dip": oneAgent, "assets/note.md": "note"})
	repo.Write(testrepo.Files{"assets/.env": canary, "build/deep/er/out.dip": untidy, "inner/.gitignore": "mine.dip\n", "inner/mine.dip": untidy})
	repo.Git("init", "-q", "inner")
	t.Chdir(repo.Dir)
	succeed(t, "pack --no-inline --include assets w.dip")
	if listing := succeed(t, "inspect w.dipx"); strings.Contains(listing, ".env") || !strings.Contains(listing, "note.md") {
		t.Error(listing)
	}
	succeed(t, "fmt --write .")
	succeed(t, "validate build/deep/er") // what the command line names is read

	t.Setenv("PATH", "")
	expectations{
		"fmt --write .": {status: exitFindings, stderr: "git cannot say which files it ignores"},
		"pack --no-inline --include assets w.dip": {status: exitIO, stderr: "git cannot say which files it ignores"},
		"watch .":        {status: exitFindings, stderr: "git cannot say which files it ignores"},
		"validate w.dip": {stdout: "validation passed"},
	}.hold(t)
	if textOf(t, "build/deep/er/out.dip") != untidy || textOf(t, "inner/mine.dip") != untidy {
		t.Error("an ignored file is rewritten")
	}
}
