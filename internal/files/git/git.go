// Package git asks the git program about a repository. It never changes one.
// It is the compiler's inside, not an API.
package git

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// Repo is one working tree of a repository.
type Repo struct {
	Root      string // the top level of the working tree
	CommonDir string // the directory that all working trees share
	Bare      bool   // there is no working tree

	ownDir string // the one that is this working tree's
}

// FindRoot returns the repository that holds dir, and its top level. If there is
// none, the root is dir itself, as a real absolute path. In a work tree, it is an
// error if git cannot be run.
func FindRoot(ctx context.Context, dir string) (root string, repo *Repo, err error) {
	if dir, err = filepath.Abs(dir); err != nil {
		return "", nil, err
	}
	if info, err := os.Stat(dir); err != nil || !info.IsDir() {
		return "", nil, fmt.Errorf("%s is not a directory", dir)
	}
	if dir, err = filepath.EvalSymlinks(dir); err != nil {
		return "", nil, err
	}
	repo, err = find(ctx, dir)
	if repo != nil {
		dir = repo.Root
	}
	return dir, repo, err
}

func find(ctx context.Context, dir string) (*Repo, error) {
	out, err := (&Repo{Root: dir}).output(ctx, "rev-parse", "--show-toplevel", "--absolute-git-dir", "--git-common-dir")
	if err != nil {
		if errors.Is(err, exec.ErrNotFound) && !InWorkTree(dir) || strings.Contains(err.Error(), "not a git repository (or any") {
			return nil, nil
		}
		return nil, err
	}
	root, rest, _ := strings.Cut(strings.TrimSuffix(out, "\n"), "\n")
	own, common, _ := strings.Cut(rest, "\n")
	if !filepath.IsAbs(common) {
		common = filepath.Join(dir, common)
	}
	return &Repo{Root: filepath.Clean(root), CommonDir: filepath.Clean(common), ownDir: own}, nil
}

// Revision is a commit and the name that leads to it.
type Revision struct {
	Ref    string // such as refs/heads/main; empty if the commit has no name
	Commit string // empty on a branch with no commit yet
}

// ShortName returns the name that people use for a full ref.
func ShortName(ref string) string {
	for _, prefix := range []string{"refs/heads/", "refs/tags/", "refs/remotes/"} {
		if name, ok := strings.CutPrefix(ref, prefix); ok {
			return name
		}
	}
	return ref
}

// Head returns what is checked out.
func (r *Repo) Head(ctx context.Context) (Revision, error) {
	out, err := r.output(ctx, "rev-parse", "HEAD", "--symbolic-full-name", "HEAD", "--")
	if err != nil {
		unborn, err := r.output(ctx, "symbolic-ref", "HEAD")
		return Revision{Ref: strings.TrimSpace(unborn)}, err
	}
	fields := strings.Fields(out)
	head := Revision{Commit: fields[0]}
	if strings.HasPrefix(fields[1], "refs/") {
		head.Ref = fields[1]
	}
	return head, nil
}

// SurelyOn reports whether a branch is checked out, as far as that can be told without starting git.
func (r *Repo) SurelyOn(ref string) bool {
	head, _ := os.ReadFile(filepath.Join(r.ownDir, "HEAD"))
	return string(head) == "ref: "+ref+"\n"
}

// Resolve finds the commit that a branch, tag or any other revision names. It
// reports false if there is none.
func (r *Repo) Resolve(ctx context.Context, name string) (Revision, bool, error) {
	if strings.HasPrefix(name, "-") || strings.HasPrefix(name, "^") || strings.ContainsRune(name, 0) {
		return Revision{}, false, nil
	}
	commit, err := r.output(ctx, "rev-parse", "--quiet", "--verify", name+"^{commit}")
	if _, refused := errors.AsType[*exec.ExitError](err); refused && ctx.Err() == nil {
		return Revision{}, false, nil
	} else if err != nil {
		return Revision{}, false, err
	}
	found := Revision{Commit: strings.TrimSpace(commit)}
	if name == "HEAD" || name == "@" {
		return found, true, nil
	}
	ref, err := r.output(ctx, "rev-parse", "--quiet", "--verify", "--symbolic-full-name", name)
	if strings.HasPrefix(ref, "refs/") {
		found.Ref = strings.TrimSpace(ref)
	}
	return found, true, err
}

// MergeBase returns the last commit that two commits share, or says why there is none.
func (r *Repo) MergeBase(ctx context.Context, commit, other string) (string, error) {
	out, err := r.output(ctx, "merge-base", "--end-of-options", commit, other)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && exit.ExitCode() == 1 {
		return "", errors.New("the branches share no commit" + r.ShallowHint(ctx))
	}
	return strings.TrimSpace(out), err
}

// Refs returns the full names of all branches and tags.
func (r *Repo) Refs(ctx context.Context) ([]string, error) {
	out, err := r.output(ctx, "for-each-ref", "--format=%(refname)")
	return strings.Fields(out), err
}

func (r *Repo) command(ctx context.Context, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, "git", args...)
	cmd.Dir = r.Root
	cmd.Env = append(os.Environ(), "LC_ALL=C", "GIT_OPTIONAL_LOCKS=0", "GIT_LITERAL_PATHSPECS=1")
	return cmd
}

func (r *Repo) output(ctx context.Context, args ...string) (string, error) {
	var stdout strings.Builder
	var stderr bytes.Buffer
	cmd := r.command(ctx, args...)
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	if err := cmd.Run(); err != nil {
		if stderr.Len() == 0 {
			return "", fmt.Errorf("git %s: %w", args[0], err)
		}
		return "", fmt.Errorf("git %s: %s (%w)", args[0], bytes.TrimSpace(stderr.Bytes()), err)
	}
	return stdout.String(), nil
}
