package bundle

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	"dipgen/backends/dip"
	"dipgen/backends/dipx"
	"dipgen/diag"
	"dipgen/internal/codes"
	"dipgen/internal/files/git"
	"dipgen/ir"
	"dipgen/ir/dipform"
	"dipgen/lower"
	"dipgen/passes"
	"dipgen/passes/load"
)

// ErrReported is a failure that the diagnostics returned with it explain.
var ErrReported = errors.New("the workflow has errors")

// Options choose a bundle's format.
type Options struct {
	// NoInline keeps each workflow's bytes, and packs its prompts and scripts as assets.
	NoInline bool
	// Include names further assets, as files or directories under the entry's directory.
	Include []string
}

// Pack returns the bundle of a unit and all that it refers to. The entry is the
// unit's workflow, or one converted from it, with its files loaded. losses says what
// packing a child would lose. An error is ErrReported, a *dipx.Error, or one of
// reading a file.
func Pack(u *passes.Unit, entry *ir.Workflow, options Options, losses func(child *load.Source) diag.List) ([]byte, diag.List, error) {
	p := &packer{Options: options, unit: u, losses: losses, root: filepath.Dir(u.Path), files: map[string][]byte{}}
	base := filepath.Base(u.Path)
	name := dipx.Root + strings.TrimSuffix(base, filepath.Ext(base)) + ".dip"
	if err := errors.Join(p.refuseLinks(u.Path, base), p.addWorkflow(name, u.Source, entry)); err != nil {
		return nil, p.found, err
	}
	for _, include := range options.Include {
		if err := p.include(include); err != nil {
			return nil, p.found, err
		}
	}
	version := dipx.Inline
	if options.NoInline {
		version = dipx.WithAssets
	}
	data, err := dipx.Write(version, name, p.files)
	if err == nil {
		_, _, err = Open(data) // never write what no reader opens, such as a cycle of refs
	}
	if err != nil {
		return nil, p.found, err
	}
	return data, p.found, nil
}

type packer struct {
	Options
	unit   *passes.Unit
	losses func(child *load.Source) diag.List
	root   string
	files  map[string][]byte
	size   int
	found  diag.List
}

func (p *packer) add(name string, data []byte) error {
	err := dipx.CheckSize(name, uint64(len(data)), p.size)
	p.files[name], p.size = data, p.size+len(data)
	return cmp.Or(err, dipx.CheckCount(len(p.files)))
}

func (p *packer) addWorkflow(name string, source *load.Source, w *ir.Workflow) error {
	text := []byte(source.Raw)
	if !p.NoInline {
		var found diag.List
		pinned, pins := dip.PinModels(dipform.Inlined(w), p.unit.Catalog)
		text, found = dip.Print(pinned)
		p.found.Add(append(pins, found...)...)
		if found.HasErrors() {
			return ErrReported
		}
	}
	if err := p.add(name, text); err != nil {
		return err
	}
	for owner, fields := range w.Owners() {
		for _, field := range fields {
			if p.NoInline && field.Type == ir.PathField && field.IsSet(owner) {
				if err := p.addDirective(source, field.Text(owner)); err != nil {
					return err
				}
			}
		}
	}
	for _, node := range w.Nodes {
		if err := p.addChild(source, node); err != nil {
			return err
		}
	}
	return nil
}

func (p *packer) addChild(parent *load.Source, node *ir.Node) error {
	ref, field := node.Ref()
	if ref == "" {
		return nil
	}
	path := p.unit.Loader.Files.Resolve(parent.Path, ref)
	name, inside := p.nameOf(path)
	if _, packed := p.files[name]; packed && !filepath.IsAbs(ref) {
		return nil
	}
	var data []byte
	var err error
	if inside && !filepath.IsAbs(ref) {
		data, err = p.read(name, path, true)
	} else {
		detail := fmt.Sprintf("%q is not a relative path inside the entry's directory", ref)
		err = &dipx.Error{Fault: dipx.RefEscapes, Path: parent.Path, Detail: detail}
	}
	fault, _ := errors.AsType[*dipx.Error](err)
	isOutOfReach := err != nil && (fault == nil || fault.Fault == dipx.RefEscapes)
	if isOutOfReach && !p.NoInline {
		p.found.Add(codes.Unreadable.At(node.Source.Value(field), "cannot pack the %s of %q: %v", field, node.ID, err))
		return ErrReported // when it inlines, Dippin counts these as the user's errors
	} else if err != nil {
		return err
	}
	child := load.Parse(path, data, lower.Dip)
	if err := unparsable(child, false); err != nil {
		return err
	}
	if !p.NoInline {
		p.unit.Loader.LoadDirectives(child)
	}
	p.found.Add(p.losses(child)...)
	p.found.Add(child.Diagnostics...)
	if child.Diagnostics.HasErrors() {
		return ErrReported
	}
	return p.addWorkflow(name, child, child.Workflow)
}

func (p *packer) addDirective(source *load.Source, target string) error {
	if !filepath.IsLocal(target) {
		return unsafePath(target, "not inside the directory of "+source.Path)
	}
	return p.addAsset(p.unit.Loader.Files.Resolve(source.Path, target))
}

func (p *packer) addAsset(path string) error {
	name, _ := p.nameOf(path)
	if dipx.IsWorkflow(name) {
		return unsafePath(name, "an asset cannot end in .dip")
	}
	if _, packed := p.files[name]; packed {
		return nil
	}
	data, err := p.read(name, path, false)
	if err != nil {
		return err
	}
	return p.add(name, data)
}

func (p *packer) include(target string) error {
	if !filepath.IsLocal(target) {
		return unsafePath(target, "--include takes a path inside the entry's directory")
	}
	files, count := p.unit.Loader.Files, 0
	top := files.Resolve(p.unit.Path, target)
	if err := p.refuseLinks(top, target); err != nil {
		return err
	}
	ignored := git.Ignored{}
	err := fs.WalkDir(files, top, func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		real := filepath.Join(files.Real(filepath.Dir(path)), entry.Name())
		if entry.IsDir() && (path == top || git.IsTop(real)) {
			err = ignored.Add(context.Background(), real)
		}
		switch skip := ignored[real] || path != top && entry.Name() == ".git"; {
		case err == nil && skip && entry.IsDir():
			return fs.SkipDir
		case err != nil || skip || entry.IsDir():
			return err
		}
		count++
		return p.addAsset(path)
	})
	if err == nil && count == 0 {
		return unsafePath(target, "the directory holds no file, or only those that git ignores")
	}
	return err
}

// nameOf returns a file's path in the bundle, if it is under the root.
func (p *packer) nameOf(path string) (name string, inside bool) {
	relative, err := filepath.Rel(p.root, path)
	return dipx.Root + filepath.ToSlash(relative), err == nil && filepath.IsLocal(relative)
}

func (p *packer) read(name, path string, workflow bool) ([]byte, error) {
	if err := dipx.CheckPath(name, workflow); err != nil {
		return nil, err
	}
	if err := p.refuseLinks(path, strings.TrimPrefix(name, dipx.Root)); err != nil {
		return nil, err
	}
	if err := p.unit.Loader.Admit(p.unit.Path, path); err != nil {
		return nil, unsafePath(path, err.Error())
	}
	info, err := p.unit.Loader.Files.Stat(path)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, unsafePath(path, "not a regular file")
	}
	if err := dipx.CheckSize(name, uint64(info.Size()), p.size); err != nil {
		return nil, err
	}
	return p.unit.Loader.ReadFile(path)
}

// refuseLinks keeps a link from bringing an outside file into the bundle. The
// root itself may be one.
func (p *packer) refuseLinks(path, underRoot string) error {
	files := p.unit.Loader.Files
	isLinked := filepath.Clean(files.Real(path)) != filepath.Join(files.Real(p.root), underRoot)
	if _, err := files.Stat(path); err == nil && isLinked {
		return unsafePath(path, "symlinks are not packed")
	}
	return nil
}

func unsafePath(path, why string) error {
	return &dipx.Error{Fault: dipx.UnsafePath, Path: path, Detail: why}
}
