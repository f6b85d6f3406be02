// Package load reads workflows, their children, and the prompts and scripts
// that they name. It is the compiler's inside, not an API.
package load

import (
	"cmp"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"

	"dipgen/diag"
	"dipgen/internal/codes"
	"dipgen/internal/files/textfile"
	"dipgen/ir"
	"dipgen/lower"
)

// Loader reads the files of one input, and remembers which. It is not safe for
// concurrent use.
type Loader struct {
	Files Files
	// Missed lists the children and directives that could not be read.
	Missed []string
	// AllowRead lists the folders, beyond its project, whose files the input may name.
	AllowRead []string

	project    *Project
	read       []string
	children   map[string]*Source
	directives map[string]string
}

// Source is one file, read and lowered. Its Workflow is nil if the file is
// unreadable or holds Blueprints.
type Source struct {
	Path     string
	Raw      string // the file's own bytes
	File     *diag.File
	IsText   bool // or File is not fit to parse
	Language *lower.Language
	lower.Result
	// Written is the workflow as its file has it. Workflow is the same until
	// LoadDirectives puts the files' texts in.
	Written *ir.Workflow
	// Lost holds the limits that a pass has dropped from Workflow. They refuse
	// every output but a picture.
	Lost diag.List
}

// Unreadable returns the Source of a file that could not be had.
func Unreadable(path string, err error) *Source {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err
	}
	source := &Source{Path: path, File: &diag.File{Name: path}, Language: lower.Dip}
	source.Diagnostics.Add(codes.Unreadable.At(diag.WholeFile(path), "cannot read %s: %v", path, err))
	return source
}

// Parse lowers data, as language or else as its name and text suggest.
func Parse(path string, data []byte, language *lower.Language) *Source {
	file, found := textfile.Decode(path, data)
	source := &Source{Path: path, Raw: file.Text, File: file, Language: language}
	if string(data) != file.Text { // only then is a second copy needed
		source.Raw = string(data)
	}
	if language == nil {
		source.Language = lower.Of(file)
	}
	source.IsText = !found.HasErrors()
	if source.IsText {
		source.Result = source.Language.Read(file)
	}
	source.Diagnostics, source.Written = append(found, source.Diagnostics...), source.Workflow
	return source
}

// ReadFile returns a file's bytes, up to the limit on a source file.
func (l *Loader) ReadFile(path string) ([]byte, error) { return l.ReadUpTo(path, textfile.MaxSize) }

// ReadUpTo is ReadFile with another limit.
func (l *Loader) ReadUpTo(path string, limit int64) ([]byte, error) {
	file, err := l.Files.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	l.Depend(path)
	return textfile.ReadAll(file, info.Size(), limit)
}

// Child returns the workflow that a ref in the file from names, with its
// directives loaded. Each file is read once.
func (l *Loader) Child(from, ref string) *Source {
	path := l.Files.Resolve(from, ref)
	if child := l.children[path]; child != nil {
		return child
	}
	if l.children == nil {
		l.children = map[string]*Source{}
	}
	l.children[path] = l.openChild(from, path)
	return l.children[path]
}

func (l *Loader) openChild(from, path string) *Source {
	// Its folder too, since that is all that confines its prompts and scripts.
	if err := cmp.Or(l.Admit(from, path), l.Admit(from, filepath.Dir(path))); err != nil {
		return Unreadable(path, err)
	}
	if info, err := l.Files.Stat(path); err == nil && !info.Mode().IsRegular() {
		return Unreadable(path, errors.New("not a regular file"))
	}
	data, err := l.ReadFile(path)
	if err != nil {
		l.Missed = append(l.Missed, path)
		return Unreadable(path, err)
	}
	child := Parse(path, data, nil)
	if !child.Diagnostics.HasErrors() {
		l.LoadDirectives(child)
	}
	return child
}

// Depend records that the result depends on a file.
func (l *Loader) Depend(path string) {
	if !l.InBundle() { // the bundle itself is on the list
		l.read = append(l.read, path)
	}
}

// Dependencies returns every file read so far, sorted.
func (l *Loader) Dependencies() []string {
	return slices.Compact(slices.Sorted(slices.Values(l.read)))
}
