package passes

import (
	"slices"

	"dipgen/diag"
	"dipgen/internal/codes"
	"dipgen/internal/files/textfile"
	"dipgen/passes/load"
	"dipgen/passes/rag/ragcheck"
)

// HostFiles are the paths of the files that describe the host of a .rag graph.
// An empty one is not given.
type HostFiles struct {
	Registry, Approvals string
}

// loadHost completes u.Host. Nothing can be said of a graph whose host is in
// doubt, so a failure makes the unit unreadable.
func (u *Unit) loadHost() diag.List {
	var inRegistry, inApprovals diag.List
	if path := u.HostFiles.Registry; path != "" {
		u.Host.Registry, inRegistry = readHostFile(u.Loader, path, ragcheck.ReadRegistry)
	}
	if path := u.HostFiles.Approvals; path != "" {
		u.Host.Approvals, inApprovals = readHostFile(u.Loader, path, ragcheck.ReadApprovals)
	}
	found := append(inRegistry, inApprovals...)
	if found == nil {
		found = u.Host.Admit(u.File)
	}
	u.Unreadable = found != nil
	return found
}

var noGraph = &codes.Rule{
	Code: "GEN145", Severity: diag.Error,
	Summary: "a .rag file holds no graph",
	Trigger: "A .rag file is empty, or has only comments and states. There is nothing in it to check or run.",
	Fix:     "Write a graph, or delete the file.",
	Example: "state Kettle {\n  heat: number overwrite\n}\n",
}

// bind checks the unit's Blueprints against its host.
func (u *Unit) bind() diag.List {
	found := slices.Concat(u.Deferred, u.Host.Check(u.Blueprints))
	if u.Workflow == nil && len(u.Blueprints) == 0 {
		found.Add(noGraph.At(diag.WholeFile(u.Path), "%s holds no graph", u.Path))
	}
	found.SortByPosition()
	return found
}

func readHostFile[T any](loader *load.Loader, path string, read func(*diag.File) (T, diag.List)) (none T, found diag.List) {
	data, err := loader.ReadFile(path)
	if err != nil {
		loader.Missed = append(loader.Missed, path)
		return none, load.Unreadable(path, err).Diagnostics
	}
	file, found := textfile.Decode(path, data)
	if found.HasErrors() {
		return none, found
	}
	return read(file)
}
