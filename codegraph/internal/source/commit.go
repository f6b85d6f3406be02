package source

import (
	"cmp"
	"context"
	"errors"
	"strconv"

	"dipgen/internal/files/git"
)

// Commit is the Tree of a commit, read from git's objects.
type Commit struct {
	repo    *git.Repo
	id      string
	objects *git.Objects
}

// OpenCommit returns a Tree that the caller must close.
func OpenCommit(ctx context.Context, repo *git.Repo, id string) *Commit {
	return &Commit{repo: repo, id: id, objects: repo.Objects(ctx)}
}

// List implements Tree.
func (c *Commit) List(ctx context.Context, want func(string) bool) ([]File, error) {
	entries, err := c.repo.Tree(ctx, c.id)
	return sift(entries, want, inGit), err
}

// inGit describes a file by its object.
func inGit(entry git.Entry) File {
	if entry.Symlink {
		return File{Path: entry.Path, Skipped: symlinkReason}
	}
	stamp, _ := strconv.ParseUint(entry.Object[:16], 16, 64)
	return File{Path: entry.Path, Stamp: int64(stamp), object: entry.Object}
}

// Read implements Tree. The file need not come from List.
func (c *Commit) Read(file File) ([]byte, error) {
	return readObject(c.objects, cmp.Or(file.object, c.id+":"+file.Path))
}

func readObject(objects *git.Objects, name string) ([]byte, error) {
	data, err := objects.Read(name, MaxSize)
	switch {
	case errors.Is(err, git.ErrTooLarge):
		return nil, Skip(tooLargeReason)
	case errors.Is(err, git.ErrNotFetched):
		return nil, NotFetched
	}
	return data, err
}

// Close implements Tree.
func (c *Commit) Close() { c.objects.Close() }
