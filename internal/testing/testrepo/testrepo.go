// Package testrepo makes git repositories for tests.
package testrepo

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// Files maps slash-separated paths to contents.
type Files map[string]string

// Repo is a directory that is removed when its test ends.
type Repo struct {
	Dir string
	t   testing.TB
}

// Plain returns a directory that is in no repository.
func Plain(t testing.TB, files Files) *Repo {
	t.Helper()
	dir, err := filepath.EvalSymlinks(t.TempDir())
	r := &Repo{Dir: dir, t: t}
	r.Must(err)
	r.Write(files)
	return r
}

// New returns a repository with files committed on the branch main.
func New(t testing.TB, files Files) *Repo {
	t.Helper()
	r := Plain(t, files)
	r.Init()
	return r
}

// Init makes a plain directory a repository, and commits its files on main.
func (r *Repo) Init() {
	r.t.Helper()
	r.Git("init", "--quiet", "--initial-branch=main", "--template=")
	r.Commit()
}

// Must fails the test if err is not nil.
func (r *Repo) Must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

// Path returns the full name of a file.
func (r *Repo) Path(name string) string { return filepath.Join(r.Dir, name) }

// Write creates or replaces files.
func (r *Repo) Write(files Files) {
	r.t.Helper()
	for name, content := range files {
		r.Must(os.MkdirAll(filepath.Dir(r.Path(name)), 0o777))
		r.Must(os.WriteFile(r.Path(name), []byte(content), 0o666))
	}
}

// Git runs git, untouched by the user's configuration, and returns its output.
func (r *Repo) Git(args ...string) string {
	r.t.Helper()
	settings := []string{"-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "gc.auto=0", "-c", "maintenance.auto=false"}
	cmd := exec.Command("git", append(settings, args...)...)
	cmd.Dir = r.Dir
	cmd.Env = append(os.Environ(), "GIT_CONFIG_GLOBAL="+os.DevNull, "GIT_CONFIG_NOSYSTEM=1")
	out, err := cmd.CombinedOutput()
	if err != nil {
		r.t.Fatalf("git %s: %v\n%s", strings.Join(args, " "), err, out)
	}
	return strings.TrimSpace(string(out))
}

// Commit commits everything.
func (r *Repo) Commit() {
	r.t.Helper()
	r.Git("add", "--all")
	r.Git("commit", "--quiet", "--allow-empty", "--message=change")
}

// Worktree checks out a new branch in another directory.
func (r *Repo) Worktree(branch string) *Repo {
	r.t.Helper()
	other := Plain(r.t, nil)
	r.Git("worktree", "add", "--quiet", "-b", branch, other.Dir)
	return other
}

// GoSource returns the directory of Go's standard library.
func GoSource(t testing.TB) string {
	t.Helper()
	out, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		t.Fatal(err)
	}
	return filepath.Join(strings.TrimSpace(string(out)), "src")
}
