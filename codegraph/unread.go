package codegraph

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"dipgen/codegraph/internal/index"
)

// Unread counts the files that may hold uses which an answer lacks. [View.Status] names them all.
type Unread struct {
	OtherLanguages FileCount `json:"other_languages,omitzero"`
	Skipped        FileCount `json:"skipped,omitzero"` // such as binary or very large ones, submodules and third-party code
	Broken         FileCount `json:"broken,omitzero"`  // read only in part, as for a syntax error
}

// FileCount is a number of files, and the first few of them.
type FileCount struct {
	Count    int      `json:"count"`
	Examples []string `json:"examples"`
}

// problems lists what was skipped or only partly read, by path.
func (v *View) problems() []Problem {
	flawed := v.inner.Flawed()
	found := map[string]Problem{}
	for path, entry := range v.inner.Manifest {
		if blob, ok := flawed[entry.Blob]; ok || entry.Skipped != "" {
			found[path] = Problem{Path: path, Reason: cmp.Or(entry.Skipped, blob.Problem), Skipped: entry.Skipped != "" || blob.Skipped}
		}
	}
	return convert(slices.Sorted(maps.Keys(found)), func(path string) Problem { return found[path] })
}

func (v *View) unread() (unread Unread) {
	const examples = 3
	for _, problem := range v.problems() {
		count, foreign := &unread.Broken, problem.InOtherLanguage()
		if foreign {
			count = &unread.OtherLanguages
		} else if problem.Skipped {
			count = &unread.Skipped
		}
		sameLanguage := func(example string) bool {
			return foreign && strings.EqualFold(path.Ext(example), path.Ext(problem.Path))
		}
		count.Count++
		if len(count.Examples) < examples && !slices.ContainsFunc(count.Examples, sameLanguage) {
			count.Examples = append(count.Examples, problem.Path)
		}
	}
	return unread
}

// InOtherLanguage reports whether the file was skipped because dipgen does not read its language.
func (p Problem) InOtherLanguage() bool { return p.Reason == index.OtherLanguage }
