package source

import (
	"context"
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
	return sift(entries, want, func(entry git.Entry) File {
		switch {
		case entry.Symlink:
			return File{Path: entry.Path, Skipped: symlinkReason}
		case entry.Size > MaxSize:
			return File{Path: entry.Path, Skipped: errTooLarge.Error()}
		}
		stamp, _ := strconv.ParseUint(entry.Object[:16], 16, 64)
		return File{Path: entry.Path, Stamp: int64(stamp), object: entry.Object}
	}), err
}

// Read implements Tree. The file need not come from List.
func (c *Commit) Read(file File) ([]byte, error) {
	if file.object == "" {
		return c.objects.Read(c.id + ":" + file.Path)
	}
	return c.objects.Read(file.object)
}

// Close ends the process that reads the objects.
func (c *Commit) Close() { c.objects.Close() }
