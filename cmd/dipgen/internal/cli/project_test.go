package cli

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"
)

// inProject makes the files of a txtar archive, and works in their directory.
func inProject(t *testing.T, archive string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for _, file := range txtar.Parse([]byte(archive)).Files {
		if err := os.MkdirAll(filepath.Dir(file.Name), 0o755); err != nil {
			t.Fatal(err)
		}
		saveFile(t, file.Name, string(file.Data))
	}
}

func saveFile(t *testing.T, name, text string) {
	t.Helper()
	if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

func textOf(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// outcome is what one command line did.
type outcome struct {
	status         int
	stdout, stderr string
}

func invoke(line string) outcome {
	var stdout, stderr bytes.Buffer
	status := Run(strings.Fields(line), strings.NewReader(""), &stdout, &stderr)
	return outcome{status, stdout.String(), stderr.String()}
}

// succeed returns the output of a command line that must exit 0.
func succeed(t *testing.T, line string) string {
	t.Helper()
	got := invoke(line)
	if got.status != exitOK {
		t.Errorf("dipgen %s\n got %+v", line, got)
	}
	return got.stdout
}

// expectations maps command lines to their status and a part of each stream.
// An empty part means that the stream is empty.
type expectations map[string]outcome

func (all expectations) hold(t *testing.T) {
	t.Helper()
	has := func(text, part string) bool { return strings.Contains(text, part) && (part != "" || text == "") }
	for line, want := range all {
		if got := invoke(line); got.status != want.status || !has(got.stdout, want.stdout) || !has(got.stderr, want.stderr) {
			t.Errorf("dipgen %s\n got %+v\nwant %+v", line, got, want)
		}
	}
}
