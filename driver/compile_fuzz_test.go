package driver

import (
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"dipgen/backends"
	"dipgen/diag"
	"dipgen/lower"
	"dipgen/passes"
	"dipgen/passes/load"
)

// FuzzCompile takes a text through every pass, and every backend that needs no
// Graphviz. Each finding must lie in its file, and a failure must say why.
func FuzzCompile(f *testing.F) {
	seeds, _ := filepath.Glob("../golden/*/*.*")
	for _, seed := range seeds {
		if text, err := os.ReadFile(seed); err == nil && lower.BySuffix(seed) != nil {
			f.Add(text)
		}
	}
	f.Add([]byte("# dipgen:ignore DIP144,GEN001 why\nworkflow W\n  start: A\n  exit: A\n  # dipgen:ignore DIP1\n  subgraph A\n    ref: main\n"))
	f.Fuzz(func(t *testing.T, text []byte) {
		u := Open(load.FS{FS: fstest.MapFS{"main": {Data: text}}}, "main", "")
		sound := u.Run(Checks...)
		for _, backend := range backends.Table {
			if sound && backend.Name != "svg" && backend.Name != "html" {
				output, found := Emit(t.Context(), u, backend, EmitOptions{})
				requireInFile(t, found)
				if output == nil && !found.HasErrors() && (u.Workflow != nil || len(u.Blueprints) > 0) {
					t.Fatalf("%s gives %d bytes and %v", backend.Name, len(output), found)
				}
			}
		}
		for _, pass := range passes.Table {
			u.Run(pass.Name)
		}
		requireInFile(t, u.Diagnostics)
	})
}

func requireInFile(t *testing.T, found diag.List) {
	for _, d := range found {
		if at := d.Span; at.Located() && (at.Start > at.End || int(at.End) > len(at.File.Text)) {
			t.Fatalf("%s %q has the span %d to %d", d.Code, d.Message, at.Start, at.End)
		}
	}
}
