package driver

import (
	"path/filepath"
	"slices"
	"strings"

	"dipgen/backends"
	"dipgen/diag"
	"dipgen/driver/config"
	"dipgen/lower"
	"dipgen/passes"
	"dipgen/passes/load"
	"dipgen/passes/resolve"
	"dipgen/passes/simulate"
	"dipgen/runtimes"
	"dipgen/runtimes/stepper"
)

// chooseRuntime gives a unit its runtime. Each of these overrules those before
// it: what the file shows, its dipgen.toml, its comment, and the caller.
func (h Hosting) chooseRuntime(u *passes.Unit, settings *config.Config) {
	files := u.Loader.Files
	u.Choice = runtimes.Own(&stepper.Subject{
		Path: u.Path, Language: u.Language.Name, Text: u.File.Text, Workflow: u.Workflow,
		Folders: foldersOf(files, u.Path),
	})
	// A setting is for many files, so it passes over those that it does not fit.
	for _, name := range settings.RuntimesFor(pathFrom(files, settings.Path, u.Path)) {
		u.Choice, _ = u.Choice.Then(name, config.Name)
	}
	var faults diag.List
	u.Choice, faults = u.Choice.ThenComments(u.Comments)
	u.Diagnostics.Add(faults...)
	if h.Runtime == "" {
		return
	}
	var err error
	u.Choice, err = u.Choice.Then(h.Runtime, "--runtime")
	if err != nil && !h.RuntimeIfItFits && !runtimes.IsVersion(h.Runtime) {
		u.Diagnostics.Add(runtimes.Unfit.At(diag.WholeFile(u.Path), "%v", err))
	}
}

// nearest returns the file of some name in another's directory or above, or "".
func nearest(files load.Files, file, name string) string {
	depth := strings.Count(filepath.ToSlash(files.Real(filepath.Dir(file))), "/")
	for up := range depth + 2 {
		path := files.Resolve(file, strings.Repeat("../", up)+name)
		if info, err := files.Stat(path); err == nil && info.Mode().IsRegular() {
			return path
		}
	}
	return ""
}

// pathFrom returns a file's path from the directory of another, with slashes.
func pathFrom(files load.Files, other, file string) string {
	dir, _ := filepath.Rel(files.Real(filepath.Dir(other)), files.Real(filepath.Dir(file)))
	return filepath.ToSlash(filepath.Join(dir, filepath.Base(file)))
}

// Intend tells a unit, before its checks, which formats it is to be written in.
// What its runtime cannot run then stops only the formats that it matters to.
func Intend(u *passes.Unit, formats ...*backends.Backend) {
	u.NotToBeRun = !slices.ContainsFunc(formats, (*backends.Backend).IsRun)
	u.Translated = !slices.ContainsFunc(formats, func(format *backends.Backend) bool {
		return u.Language != nil && (format.Language == u.Language.Name || format.Dippin && u.Language == lower.Dip)
	})
}

// Playable validates a unit, and adds what its runtime would refuse to load. It
// reports whether a run can start.
func Playable(u *passes.Unit) bool {
	if u.Run("validate") && u.Workflow != nil {
		u.Diagnostics.Add(u.Sift(u.Refusals())...)
	}
	return !u.Diagnostics.HasErrors()
}

// Test runs a suite on a unit on which no pass has run yet. There are no results
// if the workflow has an error under a runtime that the suite needs.
func Test(u *passes.Unit, suite *simulate.Suite) (*simulate.Report, diag.List) {
	return suite.Run(u.Choice, func(choice runtimes.Choice) (*resolve.Workflow, *stepper.Runtime, diag.List) {
		under := u.Fork()
		under.Choice = choice
		if !Playable(under) {
			return nil, nil, under.Diagnostics
		}
		return under.Resolved(), under.Runtime, under.Diagnostics
	})
}
