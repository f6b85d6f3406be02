package review

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"dipgen/driver"
	"dipgen/internal/files/git"
	"dipgen/lower"
	"dipgen/passes"
	"dipgen/passes/load"
	"dipgen/passes/resolve"
)

// Since asks for the reviews of all that differs from where the work left a git ref.
type Since struct {
	Ref string
	// Paths are files and directories, which need not exist any more. None means ".".
	Paths []string
	// Files holds today's files. Dir is the folder on disk that "." names in it.
	Files   load.Files
	Dir     string
	Hosting driver.Hosting
	From    string // the language of every file, if not that of its suffix
}

// Reviews returns one for each workflow that was added, deleted or changed in
// meaning, by its path.
func (s Since) Reviews(ctx context.Context) ([]*Review, error) {
	if len(s.Paths) == 0 {
		s.Paths = []string{"."}
	}
	repo, root, err := s.repository(ctx)
	if err != nil {
		return nil, err
	}
	then, err := pastOf(ctx, repo, s.Ref, root)
	if err != nil {
		return nil, err
	}
	defer then.objects.Close()
	w := &walk{Since: s, then: then, current: map[string]input{}}
	if err := w.find(ctx, root); err != nil {
		return nil, err
	}
	reviews := w.pairMoved(w.changed())
	inParallel(len(reviews), func(i int) {
		reviews[i] = Compare(ctx, reviews[i].Old, reviews[i].New, w.hasOwnReview)
		w.noteSubmodules(reviews[i])
	})
	reviews = slices.DeleteFunc(reviews, func(r *Review) bool { return r.Same() && r.Old.Path == r.New.Path && !w.inSubmodule(r.New) })
	slices.SortFunc(reviews, func(a, b *Review) int { return cmp.Compare(a.Path(), b.Path()) })
	return reviews, ctx.Err()
}

// repository returns the one that holds the first path, and its root's real name among the files.
func (s Since) repository(ctx context.Context) (*git.Repo, string, error) {
	dir := s.Files.Real(s.Paths[0])
	for !s.isDir(dir) && dir != filepath.Dir(dir) {
		dir = filepath.Dir(dir)
	}
	onDisk := load.Disk{}.Real(s.onDisk(dir))
	root, repo, err := git.FindRoot(ctx, onDisk)
	if err != nil {
		return nil, "", err
	}
	up, err := filepath.Rel(onDisk, root)
	return repo, filepath.Join(dir, up), err
}

func (s Since) isDir(name string) bool {
	info, err := s.Files.Stat(name)
	return err == nil && info.IsDir()
}

func (s Since) onDisk(name string) string {
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(s.Dir, name)
}

// input is a workflow that is asked about.
type input struct {
	path     string
	searched bool // it was found in a directory
}

type walk struct {
	Since
	then    *past
	current map[string]input // by real path
	deleted []input
}

func (w *walk) real(name string) string { return filepath.ToSlash(w.Files.Real(name)) }

func (w *walk) exists(files load.Files, name string) bool {
	_, err := files.Stat(name)
	return !errors.Is(err, fs.ErrNotExist)
}

// find lists the workflows that the paths name today, and those that they named.
func (w *walk) find(ctx context.Context, root string) error {
	gone, listed := w.gone(), map[string]bool{}
	for _, arg := range w.Paths {
		real := w.real(arg)
		switch {
		case !load.Within(real, root):
			return fmt.Errorf("%s is not in the same repository as %s", arg, w.Paths[0])
		case w.isDir(arg):
			found, err := driver.Search{AllowRead: w.Hosting.AllowRead}.Find(ctx, w.onDisk(arg))
			if err != nil {
				return err
			}
			for _, path := range found {
				inside, _ := filepath.Rel(w.onDisk(arg), path) // the search began there
				name := filepath.ToSlash(filepath.Join(arg, inside))
				if _, met := w.current[w.real(name)]; !met {
					w.current[w.real(name)] = input{name, true}
				}
			}
		case w.exists(w.Files, arg):
			w.current[real] = input{arg, false}
		case !w.exists(w.then.over(w.Files), arg):
			return fmt.Errorf("there is no %s, and there was none at %s", arg, w.Ref)
		}
		for _, name := range gone {
			if inside, _ := filepath.Rel(real, name); load.Within(name, real) && !listed[name] {
				listed[name], w.deleted = true, append(w.deleted, input{filepath.ToSlash(filepath.Join(arg, inside)), name != real})
			}
		}
	}
	return nil
}

// gone lists, by their real paths, the deleted files that may have been workflows.
func (w *walk) gone() (names []string) {
	for name, was := range w.then.replaced {
		if was.Read != nil && was.Mode.IsRegular() && (lower.BySuffix(name) != nil || driver.IsBundle(name, "")) && !w.exists(w.Files, name) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

func (w *walk) open(files load.Files, in input) *passes.Unit {
	hosting := w.Hosting
	hosting.RuntimeIfItFits = in.searched
	u := hosting.Open(files, in.path, w.From)
	if _, isVirtual := w.Files.(load.FS); isVirtual { // which an overlay hides from Open
		u.HasProgram = nil
	}
	return u
}

// changed opens both versions of each workflow that read a file which now differs.
func (w *walk) changed() []*Review {
	inputs := slices.SortedFunc(maps.Values(w.current), func(a, b input) int { return cmp.Compare(a.path, b.path) })
	pairs := make([]*Review, len(inputs))
	inParallel(len(inputs), func(i int) {
		earlier := w.then.over(w.Files)
		if !w.exists(earlier, inputs[i].path) {
			pairs[i] = &Review{New: w.open(w.Files, inputs[i])}
			return
		}
		old := w.open(earlier, inputs[i])
		driver.Reads(old)
		if earlier.Touched || w.inSubmodule(old) {
			pairs[i] = &Review{Old: old, New: w.open(w.Files, inputs[i])}
		}
	})
	for _, in := range w.deleted {
		old := w.open(w.then.over(w.Files), in)
		if sought := old.Language.Sought; !in.searched || (sought == nil || sought(old.File)) && !driver.Excluded(load.Disk{}.Real(w.onDisk(in.path))) {
			pairs = append(pairs, &Review{Old: old})
		}
	}
	return slices.DeleteFunc(pairs, func(r *Review) bool { return r == nil })
}

// pairMoved joins a deleted workflow and an added one that have the same text or,
// failing that, are the only two of their name.
func (w *walk) pairMoved(pairs []*Review) []*Review {
	text := func(u *passes.Unit) string { return u.Raw }
	name := func(u *passes.Unit) string {
		if u.Workflow == nil {
			return ""
		}
		return u.Workflow.Name
	}
	for _, key := range []func(*passes.Unit) string{text, name} {
		deleted, added := map[string][]*Review{}, map[string][]*Review{}
		for _, r := range pairs {
			if r.New == nil {
				deleted[key(r.Old)] = append(deleted[key(r.Old)], r)
			} else if r.Old == nil {
				added[key(r.New)] = append(added[key(r.New)], r)
			}
		}
		for same, from := range deleted {
			if to := added[same]; same != "" && len(from) == 1 && len(to) == 1 {
				to[0].Old, from[0].Old = from[0].Old, nil
			}
		}
		pairs = slices.DeleteFunc(pairs, func(r *Review) bool { return r.Old == nil && r.New == nil })
	}
	return pairs
}

// hasOwnReview reports whether two children are the versions of one workflow that is asked about.
func (w *walk) hasOwnReview(old, now *resolve.Workflow) bool {
	_, asked := w.current[w.real(now.Source.Path)]
	return asked && old.Source.Path == now.Source.Path
}

func (w *walk) inSubmodule(u *passes.Unit) bool {
	return slices.ContainsFunc(w.then.submodules, func(submodule string) bool {
		return slices.ContainsFunc(driver.Reads(u), func(name string) bool { return load.Within(w.real(name), submodule) })
	})
}

func (w *walk) noteSubmodules(r *Review) {
	if r.New != nil && w.inSubmodule(r.New) {
		r.note("it reads a submodule that has changed, and that change is not compared")
	}
}

func inParallel(count int, work func(i int)) {
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for i := range count {
		workers.Go(func() error { work(i); return nil })
	}
	_ = workers.Wait() // no work fails
}
