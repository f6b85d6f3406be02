package outfile

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAReadOnlyFileIsKept(t *testing.T) {
	path := filepath.Join(t.TempDir(), "out")
	if err := os.WriteFile(path, []byte("old"), 0o444); err != nil {
		t.Fatal(err)
	}
	if err := Write(path, []byte("old")); err != nil {
		t.Errorf("the same bytes need no write: %v", err)
	}
	if err := Write(path, []byte("new")); err == nil || !strings.Contains(err.Error(), "read-only") {
		t.Errorf("got %v", err)
	}
	if data, _ := os.ReadFile(path); string(data) != "old" {
		t.Errorf("the file holds %q", data)
	}
}
