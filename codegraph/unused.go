package codegraph

import (
	"slices"
)

// Unused are the symbols that nothing in the repository reaches.
type Unused struct {
	// Symbols has first those that are not exported. The others may have users elsewhere.
	Symbols []Node `json:"symbols"`
	Unread  Unread `json:"unread,omitzero"`
}

// Unused returns the functions, methods, types and constants in a file or folder
// that nothing reaches; an empty path is the whole repository. A guess counts
// as a use, and what a language or a framework runs by itself is never listed.
func (v *View) Unused(path string) (Unused, error) {
	files, err := v.filesAt(path)
	if err != nil {
		return Unused{}, err
	}
	all := convert(v.inner.Unused(files), v.node)
	slices.SortStableFunc(all, func(a, b Node) int {
		if a.Exported == b.Exported {
			return 0
		} else if a.Exported {
			return 1
		}
		return -1
	})
	return Unused{Symbols: all, Unread: v.unread()}, v.inner.Err()
}
