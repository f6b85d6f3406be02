package review

import (
	"context"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"sync"

	"dipgen/driver"
	"dipgen/internal/files/git"
	"dipgen/passes/load"
)

// ForkPoint returns the last commit that HEAD shares with a ref, so that what
// the ref has gained since is not taken for a change. repo may be nil.
func ForkPoint(ctx context.Context, repo *git.Repo, ref string) (string, error) {
	if repo == nil {
		return "", fmt.Errorf("--since %s needs a git repository", ref)
	}
	revision, found, err := repo.Resolve(ctx, ref)
	if err != nil {
		return "", err
	} else if !found {
		return "", fmt.Errorf("--since: git knows no %q%s", ref, repo.ShallowHint(ctx))
	}
	return repo.MergeBase(ctx, revision.Commit, "HEAD")
}

// past is a work tree as it was at a commit: today's files, with the commit's in
// place of those that differ. So what git ignores or filters reads the same in both.
type past struct {
	replaced   map[string]load.Replacement // by real path
	submodules []string                    // those that differ
	objects    *git.Objects
}

// pastOf takes the real name that the repository's root has among the files.
func pastOf(ctx context.Context, repo *git.Repo, ref, root string) (*past, error) {
	commit, err := ForkPoint(ctx, repo, ref)
	if err != nil {
		return nil, err
	}
	changed, err := repo.Changed(ctx, commit, "")
	if err != nil {
		return nil, err
	}
	entries, err := repo.Tree(ctx, commit)
	if err != nil {
		return nil, err
	}
	root = filepath.ToSlash(root)
	p := &past{replaced: map[string]load.Replacement{}, objects: repo.Objects(ctx)}
	for _, name := range changed {
		p.replaced[path.Join(root, name)] = load.Replacement{}
	}
	for _, entry := range entries {
		name := path.Join(root, entry.Path)
		if _, differs := p.replaced[name]; !differs {
			continue
		}
		p.replaced[name] = p.replacementOf(entry)
		if entry.Repository {
			p.submodules = append(p.submodules, name)
		}
		for dir := path.Dir(entry.Path); dir != "."; dir = path.Dir(dir) { // which may be gone
			p.replaced[path.Join(root, dir)] = load.Replacement{Mode: fs.ModeDir}
		}
	}
	return p, nil
}

func (p *past) replacementOf(entry git.Entry) load.Replacement {
	read := sync.OnceValues(func() ([]byte, error) { return p.objects.Read(entry.Object, int(driver.SizeLimit(entry.Path, ""))) })
	switch {
	case entry.Repository:
		return load.Replacement{Mode: fs.ModeDir}
	case entry.Symlink:
		return load.Replacement{Mode: fs.ModeSymlink, Read: read}
	}
	return load.Replacement{Read: read}
}

func (p *past) over(files load.Files) *load.Overlay {
	return &load.Overlay{Files: files, Replaced: p.replaced}
}
