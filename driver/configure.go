package driver

import (
	"errors"
	"io/fs"
	"os/exec"
	"path/filepath"

	"dipgen/diag"
	"dipgen/driver/config"
	"dipgen/internal/files/textfile"
	"dipgen/lower"
	"dipgen/passes"
	"dipgen/passes/load"
	"dipgen/passes/suppress"
)

// configure gives a unit what its ignore comments and its dipgen.toml say.
func configure(u *passes.Unit, settings *config.Config) {
	u.Ignores = suppress.Read(suppress.Outline{File: u.File, Comments: u.Comments, Workflow: u.Workflow, Blueprints: u.Blueprints}, Rules)
	if _, isVirtual := u.Loader.Files.(load.FS); !isVirtual {
		u.HasProgram = hasProgram
	}
	u.Diagnostics.Add(settings.Faults...)
	u.Policy, u.Catalog = settings.Policy, settings.Catalog
	if settings.Baseline != "" {
		u.Baseline = u.Loader.Files.Resolve(settings.Path, settings.Baseline)
		if err := u.Loader.Admit(u.Path, u.Baseline); err != nil {
			u.Diagnostics.Add(config.Invalid.At(diag.WholeFile(settings.Path), "the baseline: %v", err))
		}
	}
	if u.Language.IR == lower.Blueprints && u.HostFiles.Registry == "" && settings.Registry != "" {
		u.HostFiles.Registry = u.Loader.Files.Resolve(settings.Path, settings.Registry)
		if err := u.Loader.Admit(u.Path, u.HostFiles.Registry); err != nil {
			u.Diagnostics.Add(load.Unreadable(u.HostFiles.Registry, err).Diagnostics...)
		}
	}
}

func hasProgram(name string) bool {
	_, err := exec.LookPath(name)
	return err == nil || errors.Is(err, exec.ErrDot)
}

// configOf reads the dipgen.toml nearest to a file: in its directory, or above.
func configOf(loader *load.Loader, file string) *config.Config {
	files := loader.Files
	path := nearest(files, file, config.Name)
	if path == "" {
		return &config.Config{}
	}
	data, err := loader.ReadFile(path)
	if err == nil { // it may be a link
		err = load.ProjectOf(files, filepath.Dir(path), loader.AllowRead...).Admit(path)
	}
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err
	}
	if err != nil {
		return &config.Config{Faults: diag.List{config.Invalid.At(diag.WholeFile(path), "cannot read %s: %v", path, err)}}
	}
	text, found := textfile.Decode(path, data)
	if failures := found.Errors(); len(failures) > 0 {
		failures[0].Code = config.Invalid.Code
		return &config.Config{Faults: failures[:1]}
	}
	return config.Parse(text, Rules())
}

// exclusions tells which files their dipgen.toml keeps from a search. It holds
// the configuration of each directory seen.
type exclusions map[string]*config.Config

// has takes an absolute path.
func (known exclusions) has(path string) bool {
	dir := filepath.Dir(path)
	if known[dir] == nil {
		known[dir] = configOf(&load.Loader{Files: load.Disk{}}, path)
	}
	inside, err := filepath.Rel(filepath.Dir(known[dir].Path), path)
	return err == nil && known[dir].Excludes(filepath.ToSlash(inside))
}
