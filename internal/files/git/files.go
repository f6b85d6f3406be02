package git

import (
	"context"
	"strings"
)

// Entry is one path of a working tree or a commit.
type Entry struct {
	Path       string
	Repository bool // a submodule, or another repository inside this one

	// The rest is known only for a commit's entries, and for those that a sparse checkout leaves out.
	Symlink bool
	Object  string
}

const (
	symlinkMode   = "120000"
	submoduleMode = "160000"
)

// Files lists what git tracks or does not ignore, under the given paths or
// everywhere. A tracked file is listed even if it has been deleted.
func (r *Repo) Files(ctx context.Context, under ...string) ([]Entry, error) {
	args := []string{"ls-files", "-z", "-t", "--stage", "--others", "--exclude-standard", "--"}
	out, err := r.output(ctx, append(args, under...)...)
	entries := make([]Entry, 0, strings.Count(out, "\x00"))
	for record := range strings.SplitSeq(out, "\x00") {
		if path, untracked := strings.CutPrefix(record, "? "); untracked {
			path, nested := strings.CutSuffix(path, "/")
			entries = append(entries, Entry{Path: path, Repository: nested})
			continue
		}
		// A file in conflict is listed once for each side.
		about, path, ok := strings.Cut(record, "\t")
		if ok && (len(entries) == 0 || entries[len(entries)-1].Path != path) {
			mode, rest, _ := strings.Cut(about[len("H "):], " ")
			entry := Entry{Path: path, Repository: mode == submoduleMode}
			if about[0] == 'S' {
				entry.Object, _, _ = strings.Cut(rest, " ")
				entry.Symlink = mode == symlinkMode
			}
			entries = append(entries, entry)
		}
	}
	return entries, err
}

// IgnoredDirectories lists the outermost directories that git ignores.
func (r *Repo) IgnoredDirectories(ctx context.Context) ([]string, error) {
	out, err := r.output(ctx, "ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory")
	var dirs []string
	for record := range strings.SplitSeq(out, "\x00") {
		if dir, ok := strings.CutSuffix(record, "/"); ok {
			dirs = append(dirs, dir)
		}
	}
	return dirs, err
}

// Tree lists the files of a commit.
func (r *Repo) Tree(ctx context.Context, commit string) ([]Entry, error) {
	out, err := r.output(ctx, "ls-tree", "-r", "-z", "--full-tree", commit)
	var entries []Entry
	for record := range strings.SplitSeq(out, "\x00") {
		about, path, _ := strings.Cut(record, "\t")
		if fields := strings.Fields(about); len(fields) == 3 {
			entries = append(entries, Entry{
				Path: path, Object: fields[2],
				Symlink: fields[0] == symlinkMode, Repository: fields[0] == submoduleMode,
			})
		}
	}
	return entries, err
}

// Changed lists the paths that differ between a commit and another or, if
// target is empty, the working tree with its untracked files.
func (r *Repo) Changed(ctx context.Context, base, target string) ([]string, error) {
	args := []string{"diff", "-z", "--name-only", "--no-renames", base}
	var untracked string
	var err error
	if target != "" {
		args = append(args, target)
	} else if untracked, err = r.output(ctx, "ls-files", "-z", "--others", "--exclude-standard"); err != nil {
		return nil, err
	}
	out, err := r.output(ctx, append(args, "--")...)
	return strings.FieldsFunc(out+untracked, func(r rune) bool { return r == 0 }), err
}

// Holds reports whether a commit has a file.
func (r *Repo) Holds(ctx context.Context, commit, path string) bool {
	kind, _ := r.output(ctx, "cat-file", "-t", "--end-of-options", commit+":"+path)
	return kind == "blob\n"
}
