package load

import (
	"io/fs"
	"path"
	"strings"
)

// Bundle is the files of a verified bundle, named as if it were a directory:
// release.dipx/workflows/main.dip. No name reaches outside it.
type Bundle struct {
	Contents fs.FS
	Path     string // clean, and with slashes
}

// inner returns a name that no fs.FS opens for one outside the bundle.
func (b Bundle) inner(name string) string {
	if inner, inside := strings.CutPrefix(path.Clean(name), b.Path+"/"); inside {
		return inner
	}
	return ".."
}

func (b Bundle) Open(name string) (fs.File, error)     { return b.Contents.Open(b.inner(name)) }
func (b Bundle) Stat(name string) (fs.FileInfo, error) { return fs.Stat(b.Contents, b.inner(name)) }
func (Bundle) Resolve(from, ref string) string         { return path.Join(path.Dir(from), ref) }
func (Bundle) Real(name string) string                 { return path.Clean(name) }

func (b Bundle) OpenDirective(from, target string) (fs.File, error) {
	return FS{b.Contents}.OpenDirective(b.inner(from), path.Clean(target))
}

// InBundle reports whether the loader reads from a bundle, whose files cannot
// be written or watched one by one.
func (l *Loader) InBundle() bool {
	_, inBundle := l.Files.(Bundle)
	return inBundle
}

// Enter makes the loader read from a bundle from now on.
func (l *Loader) Enter(bundle Bundle) { l.Files, l.children, l.directives = bundle, nil, nil }
