package source

import (
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"dipgen/internal/files/git"
)

// Worktree is the Tree of a directory as it is now.
type Worktree struct {
	Root  string
	Repo  *git.Repo // nil outside git
	Under []string  // if set, List is confined to these files and directories

	objects *git.Objects // for what a sparse checkout leaves out
}

// OpenWorktree returns a Tree that the caller must close.
func OpenWorktree(ctx context.Context, root string, repo *git.Repo) Worktree {
	w := Worktree{Root: root, Repo: repo}
	if repo != nil {
		w.objects = repo.Objects(ctx)
	}
	return w
}

// Close implements Tree.
func (w Worktree) Close() {
	if w.objects != nil {
		w.objects.Close()
	}
}

// List implements Tree.
func (w Worktree) List(ctx context.Context, want func(string) bool) ([]File, error) {
	if w.Repo == nil {
		files, err := w.walk(want)
		return w.Stat(files), err
	}
	entries, err := w.Repo.Files(ctx, w.Under...)
	return w.Stat(sift(entries, want, func(entry git.Entry) File {
		if entry.Object != "" {
			return inGit(entry)
		}
		return File{Path: entry.Path}
	})), err
}

// Within reports whether a path is one of roots or lies below one.
func Within(path string, roots []string) bool {
	return slices.ContainsFunc(roots, func(root string) bool {
		rest, ok := strings.CutPrefix(path, root)
		return root == "." || ok && (rest == "" || rest[0] == '/')
	})
}

// PassedOver returns why the files of a directory of this name are not
// indexed, or "". Outside git there are no ignore rules, and hidden
// directories are what those mostly name.
func (w Worktree) PassedOver(name string) string {
	switch {
	case vendored(name):
		return vendoredReason
	case name == ".git", w.Repo == nil && strings.HasPrefix(name, "."):
		return hiddenReason
	}
	return ""
}

func (w Worktree) walk(want func(string) bool) ([]File, error) {
	var files []File
	err := fs.WalkDir(os.DirFS(w.Root), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case name == ".":
			return err
		case err != nil:
			files = append(files, File{Path: name + "/", Skipped: unreadable(err)})
		case entry.IsDir():
			if reason := w.PassedOver(entry.Name()); reason != "" {
				if name != OwnDirectory {
					files = append(files, File{Path: name + "/", Skipped: reason})
				}
				return fs.SkipDir
			}
		case want(name):
			files = append(files, File{Path: name})
		}
		return nil
	})
	if len(w.Under) > 0 {
		files = slices.DeleteFunc(files, func(file File) bool { return !Within(file.Path, w.Under) })
	}
	return files, err
}

// OwnDirectory holds the store of a root that is outside git.
const OwnDirectory = ".dipgen"

// Stat stamps files in place, and drops those that no longer exist.
func (w Worktree) Stat(files []File) []File {
	now := time.Now()
	linked := linkedDirectories{root: w.Root, known: map[string]bool{".": false}}
	kept := files[:0]
	for _, file := range files {
		if file.Skipped == "" {
			info, err := os.Lstat(w.Root + string(filepath.Separator) + file.Path)
			if Gone(err) && file.object != "" {
				kept = append(kept, file)
				continue
			}
			file.object, file.Stamp = "", 0
			switch {
			case Gone(err), err == nil && (info.IsDir() || linked.has(path.Dir(file.Path))):
				continue
			case err != nil:
				file.Skipped = unreadable(err)
			case info.Mode()&fs.ModeSymlink != 0:
				file.Skipped = symlinkReason
			case !info.Mode().IsRegular():
				file.Skipped = "not a regular file"
			case info.Size() > MaxSize:
				file.Skipped = tooLargeReason
			default:
				file.Stamp = stamp(info, now)
			}
		}
		kept = append(kept, file)
	}
	return kept
}

// linkedDirectories finds tracked files whose directory has been replaced by a
// symbolic link, which Lstat would follow.
type linkedDirectories struct {
	root  string
	known map[string]bool
}

func (l linkedDirectories) has(dir string) bool {
	linked, ok := l.known[dir]
	if !ok {
		info, err := os.Lstat(filepath.Join(l.root, dir))
		linked = err != nil || !info.IsDir() || l.has(path.Dir(dir))
		l.known[dir] = linked
	}
	return linked
}

// stamp condenses what the file system says of a file. File times advance in
// ticks, so a file written in the current tick could be written again without
// a trace: it gets no stamp, and is compared by content next time.
func stamp(info fs.FileInfo, now time.Time) int64 {
	changed, inode := changeTime(info)
	tick := 50 * time.Millisecond
	if changed.Nanosecond() == 0 {
		tick = 2 * time.Second
	}
	if now.Sub(changed) < tick {
		return 0
	}
	var mixed uint64
	for _, part := range [...]int64{info.Size(), info.ModTime().UnixNano(), changed.UnixNano(), int64(inode)} {
		mixed = (mixed ^ uint64(part)) * 0x9E3779B97F4A7C15
		mixed ^= mixed >> 32
	}
	return int64(mixed)
}

// Read implements Tree.
func (w Worktree) Read(file File) ([]byte, error) {
	if file.object != "" {
		return readObject(w.objects, file.object)
	}
	data, err := w.readFile(file)
	switch {
	case Gone(err):
		return nil, Vanished
	case err != nil:
		return nil, Skip(unreadable(err))
	case len(data) > MaxSize:
		return nil, Skip(tooLargeReason)
	}
	return data, nil
}

// ReadStaged returns a file as git's index has it.
func (w Worktree) ReadStaged(file File) ([]byte, error) {
	return readObject(w.objects, ":0:"+file.Path)
}

func (w Worktree) readFile(file File) ([]byte, error) {
	opened, err := os.Open(filepath.Join(w.Root, file.Path))
	if err != nil {
		return nil, err
	}
	defer opened.Close()
	info, err := opened.Stat()
	if err != nil {
		return nil, err
	}
	data := bytes.NewBuffer(make([]byte, 0, min(info.Size(), MaxSize)+bytes.MinRead))
	_, err = data.ReadFrom(io.LimitReader(opened, MaxSize+1))
	return data.Bytes(), err
}

// Gone reports whether err means that there is no such file.
func Gone(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

// unreadable words a file system error as a reason for skipping a file.
func unreadable(err error) string {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	}
	return "unreadable: " + err.Error()
}
