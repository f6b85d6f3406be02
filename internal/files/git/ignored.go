package git

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// InWorkTree reports whether git may have a say over an absolute dir. It does not
// start git, which costs as much as checking several files.
func InWorkTree(dir string) bool {
	for ; !IsTop(dir); dir = filepath.Dir(dir) {
		if dir == filepath.Dir(dir) {
			return os.Getenv("GIT_DIR") != ""
		}
	}
	return true
}

// IsTop reports whether dir looks like the top level of a work tree.
func IsTop(dir string) bool {
	marker := filepath.Join(dir, ".git")
	info, err := os.Stat(marker)
	if err != nil || !info.IsDir() {
		return err == nil
	}
	_, err = os.Lstat(filepath.Join(marker, "HEAD"))
	return !os.IsNotExist(err)
}

// Ignored is a set of files and outermost directories that git ignores, by absolute path.
type Ignored map[string]bool

// Add adds what git ignores under a real, absolute dir. In a work tree, it is an
// error if git cannot tell.
func (ignored Ignored) Add(ctx context.Context, dir string) error {
	if !InWorkTree(dir) {
		return nil
	}
	repo := &Repo{Root: dir}
	listing, err := repo.output(ctx, "ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory")
	if err != nil && strings.Contains(err.Error(), "directory entry not superset of") { // how some versions fail deep inside an ignored directory
		listing, err = "./", nil
	}
	if err != nil {
		return fmt.Errorf("git cannot say which files it ignores: %w", err)
	}
	for path := range strings.FieldsFuncSeq(listing, func(r rune) bool { return r == 0 }) {
		ignored[filepath.Join(dir, path)] = true
	}
	return nil
}
