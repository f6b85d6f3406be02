package main

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
	"unicode/utf8"
)

func TestNoticesCoverWhatIsLinkedIn(t *testing.T) {
	t.Chdir("../..")
	linux := target{"linux", "amd64"}
	text, err := notices(linux)
	if err != nil {
		t.Fatal(err)
	}
	if !utf8.Valid(text) {
		t.Error("the notices are not UTF-8")
	}
	// An upgrade of go-graphviz may bring another Graphviz than embedded.txt names.
	dir, err := linux.run("go", "list", "-m", "-f", "{{.Dir}}", "github.com/goccy/go-graphviz")
	if err != nil {
		t.Fatal(err)
	}
	version, err := os.ReadFile(filepath.Join(dir, "graphviz.version"))
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"Graphviz " + string(bytes.TrimSpace(version)) + ",", "Eclipse Public License - v 1.0", "Go: LICENSE", "modernc.org/sqlite", "licenses/ftl.txt"} {
		if !bytes.Contains(text, []byte(want)) {
			t.Errorf("the notices lack %q", want)
		}
	}
}
