package resolve

import (
	"path"
	"strings"

	"dipgen/internal/form/fact"
)

// embedKey is "used" by the files that take in other files' bytes, as //go:embed and include_str! do.
const embedKey = "embedded_file"

// embedded returns the path, directory or glob that a use takes in, from the repository's root.
func embedded(f *file, use *fact.Expr) string { return path.Join(f.dir, use.Name) }

// embeds reports whether a use takes in a file, by its own path or that of a directory above it.
func embeds(f *file, use *fact.Expr, name string) bool {
	pattern := embedded(f, use)
	above, below, isDeep := strings.Cut(pattern, "**/")
	if isDeep {
		matches, _ := path.Match(path.Base(below), path.Base(name))
		return matches && strings.HasPrefix(name, above)
	}
	for ; name != "." && name != "/"; name = path.Dir(name) {
		if matches, _ := path.Match(pattern, name); matches || pattern == name {
			return true
		}
	}
	return false
}

// embeddedFile finds the one file or directory that a use takes in. A glob has none.
func embeddedFile(f *file, use *fact.Expr) found {
	if strings.ContainsAny(use.Name, "*?") {
		return found{value: outside}
	}
	return found{value: outside, asset: embedded(f, use)}
}
