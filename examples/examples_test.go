package examples

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"dipgen/cmd/dipgen/dipgentest"
)

// The gates run on a copy, as in a release archive, where git ignores nothing.
func TestTheExamplesPassEveryGate(t *testing.T) {
	picture, err := filepath.Abs("../docs/release.svg") // the README's
	archive := t.TempDir()
	if err = errors.Join(err, os.CopyFS(archive, os.DirFS(".")), os.Symlink(picture, filepath.Join(archive, "shown.svg"))); err != nil {
		t.Fatal(err)
	}
	t.Chdir(archive)
	for _, line := range []string{
		"compile translate.dot -o build/translate.dip",
		"fmt --check .",
		"lint --Werror --registry registry.json .",
		"verify --Werror .",
		"test .",
		"roundtrip .",
		"compile release.dip --rankdir LR --check -o shown.svg",
	} {
		var said bytes.Buffer
		if status := dipgentest.Run(strings.Fields(line), nil, &said, &said); status != 0 {
			t.Errorf("dipgen %s exits %d:\n%.2000s", line, status, &said)
		}
	}
}
