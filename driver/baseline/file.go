package baseline

import (
	"bytes"
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"dipgen/diag"
	"dipgen/internal/codes"
	"dipgen/internal/files/strictjson"
)

// The rules of this package.
var (
	Invalid = &codes.Rule{
		Code: "GEN290", Severity: diag.Error,
		Summary: "the baseline cannot be used",
		Trigger: "The file that --baseline or dipgen.toml names is missing, is not a baseline, or has a later format.",
		Fix:     "Create it with --update-baseline. After a merge conflict, keep either side and update it.",
	}
	Stale = &codes.Rule{
		Code: "GEN291", Severity: diag.Hint,
		Summary: "the baseline lists a finding that is gone",
		Trigger: "A finding in the baseline is no longer found, or its workflow no longer exists. While it is listed, the fault could come back unseen.",
		Fix:     "Run the same command with --update-baseline.",
	}
	Rules = []*codes.Rule{Invalid, Stale}
)

const format = 1

// Scope is one command's view of one workflow. Each is recorded and replaced on its own.
type Scope struct {
	File string `json:"file"` // with slashes, from the baseline's folder
	By   string `json:"by"`
}

// File is a baseline. It is not safe for concurrent use.
type File struct {
	known map[Scope][]Finding
	lines map[Scope][]diag.Span
}

type entry struct {
	Scope
	Finding
}

// Parse reads a baseline. An empty file is one that lists nothing.
func Parse(file *diag.File) (*File, diag.List) {
	f := &File{known: map[Scope][]Finding{}, lines: map[Scope][]diag.Span{}}
	if strings.TrimSpace(file.Text) == "" {
		return f, nil
	}
	var document struct {
		Format   int                         `json:"dipgen_baseline"`
		Findings []strictjson.Located[entry] `json:"findings"`
	}
	if faults := strictjson.Decode(file, Invalid, &document); len(faults) > 0 {
		return nil, faults
	}
	if document.Format != format {
		return nil, diag.List{Invalid.At(file.Span(0, 0), `this is not a baseline of a format that dipgen knows: "dipgen_baseline" must be %d`, format)}
	}
	for _, listed := range document.Findings {
		e := listed.Value
		slices.Sort(e.Also)
		f.known[e.Scope], f.lines[e.Scope] = append(f.known[e.Scope], e.Finding), append(f.lines[e.Scope], listed.Span(file))
	}
	return f, nil
}

// Sift says of each finding whether it is new, and reports the listed ones that are gone.
func (f *File) Sift(scope Scope, found []Finding) (isNew []bool, stale diag.List) {
	isNew, isGone := Match(f.known[scope], found)
	for i, known := range f.known[scope] {
		if isGone[i] {
			stale.Add(Stale.At(f.lines[scope][i], "%s no longer has this %s (%s)", scope.File, known.Code, known.At).
				WithHelp("--update-baseline takes it off the list"))
		}
	}
	return isNew, stale
}

// Orphan reports a scope whose workflow no longer exists.
func (f *File) Orphan(scope Scope) diag.Diagnostic {
	return Stale.At(f.lines[scope][0], "%s no longer exists", scope.File).WithHelp("--update-baseline takes it off the list")
}

// Record replaces what is known of a scope. Sift must not be asked of it afterwards.
func (f *File) Record(scope Scope, found []Finding) {
	f.known[scope] = found
	if len(found) == 0 {
		delete(f.known, scope)
	}
}

// Scopes lists those that have findings, in order.
func (f *File) Scopes() []Scope {
	return slices.SortedFunc(maps.Keys(f.known), func(a, b Scope) int { return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.By, b.By)) })
}

// Bytes returns the file's text: a sorted line for each finding, which reviews and merges well.
func (f *File) Bytes() []byte {
	var lines [][]byte
	for _, scope := range f.Scopes() {
		first := len(lines)
		for _, finding := range f.known[scope] {
			line, _ := json.Marshal(entry{scope, finding}, jsontext.AllowInvalidUTF8(true)) // strings always encode
			lines = append(lines, append([]byte("\n"), line...))
		}
		slices.SortFunc(lines[first:], bytes.Compare)
	}
	return slices.Concat([]byte(`{"dipgen_baseline":1,"findings":[`), bytes.Join(lines, []byte(",")), []byte("\n]}\n"))
}
