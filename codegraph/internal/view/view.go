// Package view answers questions about one version of a repository. It reads
// the store lazily, so a question costs what it touches.
package view

import (
	"cmp"
	"context"
	"encoding/hex"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"dipgen/codegraph/internal/index"
	"dipgen/codegraph/internal/resolve"
	"dipgen/codegraph/internal/snapshot"
	"dipgen/codegraph/internal/store"
	"dipgen/internal/form/fact"
	"dipgen/lower/code"
)

// Ref names a symbol or a file.
type Ref = resolve.Ref

// View is one manifest, and the resolve.Repository over it. It is for one
// goroutine. Its methods return no errors: after one they find nothing, and
// Err tells why.
type View struct {
	Tree     store.Tree
	Manifest store.Manifest
	Store    *store.Reader
	Resolver *resolve.Resolver

	from *store.Store
	ctx  context.Context
	err  error

	files   map[string]*File // nil for a path that is no source file
	holders map[int64][]string
	dirs    map[string][]string
	lookups map[store.Key][]string
}

// File is a source file.
type File struct {
	*fact.Facts
	Path string
	Hash string

	ids        []string
	annotating []bool
}

// Open returns a View that lasts until Close or the end of ctx.
func Open(ctx context.Context, from *store.Store, indexed index.Result) (*View, error) {
	reader, err := from.Read(ctx)
	if err != nil {
		return nil, err
	}
	v := &View{
		Tree: indexed.Tree, Manifest: indexed.Manifest, Store: reader, from: from, ctx: ctx,
		files: map[string]*File{}, lookups: map[store.Key][]string{},
	}
	v.Resolver = resolve.New(v)
	return v, nil
}

// Close releases the store.
func (v *View) Close() { v.Store.Close() }

// Err returns the first failure. Any answer since is incomplete.
func (v *View) Err() error { return cmp.Or(v.ctx.Err(), v.from.Explain(v.err)) }

func (v *View) check(err error) bool {
	v.err = cmp.Or(v.err, err)
	return err == nil
}

// File returns a source file, or nil.
func (v *View) File(path string) *File {
	file, known := v.files[path]
	if blob := v.Manifest[path].Blob; !known && blob != 0 {
		stored, err := v.Store.Blob(blob)
		if v.check(err) {
			file, err = decode(path, stored)
			v.check(err)
		}
		v.files[path] = file
	}
	return file
}

func decode(path string, blob *store.Blob) (*File, error) {
	unpack := code.Unpack
	switch {
	case blob.Skipped, blob.Language == index.ManifestLanguage:
		return nil, nil
	case blob.Language == snapshot.Language:
		unpack = snapshot.Facts
	}
	facts, err := unpack(blob.Facts)
	if err != nil {
		return nil, fmt.Errorf("%w (%s: %w)", store.ErrDamaged, path, err)
	}
	return &File{Facts: facts, Path: path, Hash: hex.EncodeToString(blob.Hash[:])}, nil
}

// IDs returns the ids of the file's symbols. The file's own is its path.
func (f *File) IDs() []string {
	if f.ids != nil {
		return f.ids
	}
	f.ids = make([]string, len(f.Symbols))
	f.ids[0] = f.Path
	repeats := make(map[string]int, len(f.Symbols))
	number := func(i int) {
		id := f.Path + ":" + f.QualifiedName(fact.SymbolID(i))
		repeats[id]++
		if repeats[id] > 1 {
			id += "#" + strconv.Itoa(repeats[id])
		}
		f.ids[i] = id
	}
	// Packages go last, so that it is Go's `package main` that yields to `func main`.
	for _, packages := range []bool{false, true} {
		for i := 1; i < len(f.Symbols); i++ {
			if (f.Symbols[i].Kind == "package") == packages {
				number(i)
			}
		}
	}
	return f.ids
}

// Span returns the first and last line of a symbol's text.
func (f *File) Span(id fact.SymbolID) (first, last int) {
	symbol := &f.Symbols[id]
	return f.Line(symbol.Start), f.Line(max(symbol.Start, symbol.End-1))
}

// ID returns the id of a symbol, or "" for the zero Ref.
func (v *View) ID(ref Ref) string {
	if ref.Symbol != 0 {
		if file := v.File(ref.Path); file != nil {
			return file.IDs()[ref.Symbol]
		}
	}
	return ref.Path
}

// Symbol returns what ref names. Of a file that is no source, only the kind is set.
func (v *View) Symbol(ref Ref) *fact.Symbol {
	if file := v.File(ref.Path); file != nil {
		return &file.Symbols[ref.Symbol]
	}
	return &fact.Symbol{Kind: "file"}
}

// Facts implements resolve.Repository.
func (v *View) Facts(path string) *fact.Facts {
	if file := v.File(path); file != nil {
		return file.Facts
	}
	return nil
}

// Files implements resolve.Repository.
func (v *View) Files(dir string) []string {
	if v.dirs == nil {
		v.dirs = map[string][]string{}
		for file, entry := range v.Manifest {
			if entry.Blob != 0 && !resolve.IsManifest(file) {
				v.dirs[directory(file)] = append(v.dirs[directory(file)], file)
			}
		}
	}
	files := v.dirs[dir]
	if !slices.IsSorted(files) {
		slices.Sort(files)
	}
	return files
}

// directory is path.Dir for a path that is known to be clean.
func directory(file string) string {
	dir, _ := path.Split(file)
	return cmp.Or(strings.TrimSuffix(dir, "/"), ".")
}

// Defining implements resolve.Repository.
func (v *View) Defining(name string) []string { return v.lookup(index.DefinedKey(name)) }

// Using implements resolve.Repository.
func (v *View) Using(name string) []string { return v.lookup(index.UsedKey(name)) }

func (v *View) lookup(key store.Key) []string {
	paths, known := v.lookups[key]
	if known {
		return paths
	}
	if v.holders == nil {
		v.holders = make(map[int64][]string, len(v.Manifest))
		for file, entry := range v.Manifest {
			v.holders[entry.Blob] = append(v.holders[entry.Blob], file)
		}
	}
	blobs, err := v.Store.Lookup(key)
	v.check(err)
	for _, blob := range blobs {
		paths = append(paths, v.holders[blob]...)
	}
	slices.Sort(paths)
	v.lookups[key] = paths
	return paths
}

// Manifests implements resolve.Repository.
func (v *View) Manifests() []string { return v.paths(resolve.IsManifest) }

// paths lists the files that were read and that want accepts, in order.
func (v *View) paths(want func(string) bool) []string {
	var paths []string
	for file, entry := range v.Manifest {
		if entry.Blob != 0 && want(file) {
			paths = append(paths, file)
		}
	}
	slices.Sort(paths)
	return paths
}

// Text implements resolve.Repository.
func (v *View) Text(path string) string {
	if id := v.Manifest[path].Blob; id != 0 {
		if blob, err := v.Store.Blob(id); v.check(err) && blob.Language == index.ManifestLanguage {
			return string(blob.Facts)
		}
	}
	return ""
}

// Under lists the indexed files below a directory.
func (v *View) Under(dir string) []string {
	return v.paths(func(file string) bool { return dir == "." || strings.HasPrefix(file, dir+"/") })
}

// Flawed returns the blobs that were skipped or only partly read, without their facts.
func (v *View) Flawed() map[int64]store.Blob {
	flawed, err := v.Store.Flawed()
	v.check(err)
	return flawed
}
