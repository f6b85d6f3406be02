package golden

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sebdah/goldie/v2"

	"dipgen/lower/code"
)

// TestCode takes each directory under code/ as a repository. It pins its resolved
// graph, each file's facts, and the tokens and tree of the files named syntax.*.
func TestCode(t *testing.T) {
	t.Chdir("code")
	files := goldie.New(t, goldie.WithFixtureDir("expected"))
	pinned := map[string]bool{}
	pin := func(name string, got []byte) {
		pinned[files.GoldenFileName(t, name)] = true
		t.Run(name, func(t *testing.T) { files.Assert(t, name, got) })
	}
	err := fs.WalkDir(os.DirFS("."), ".", func(name string, entry fs.DirEntry, err error) error {
		switch language := code.ForPath(name); {
		case err != nil || name == ".":
		case name == "expected":
			return fs.SkipDir
		case entry.IsDir() && path.Dir(name) == ".":
			pin(filepath.Join(name, "graph"), graphOf(t, name))
		case language != nil:
			source, err := os.ReadFile(name)
			if err != nil {
				return err
			}
			stages := []string{"facts"}
			if strings.HasPrefix(entry.Name(), "syntax.") {
				stages = append(stages, "tokens", "tree")
			}
			for _, stage := range stages {
				dump, _ := language.Dump(stage, source) // the stages are known
				pin(filepath.Join(name, stage), []byte(dump))
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	refuseOrphans(t, pinned)
}

// graphOf lists a directory's edges, but for those that define its symbols.
func graphOf(t *testing.T, dir string) []byte {
	root := t.TempDir() // outside this repository, whose own graph is not wanted
	if err := os.CopyFS(root, os.DirFS(dir)); err != nil {
		t.Fatal(err)
	}
	var graph bytes.Buffer
	file := ""
	for line := range bytes.Lines(transcript([]string{"codegraph", "export", "-C", root})) {
		var edge struct {
			Type, Relation, File, Source, Name, Target, Confidence string
			Line                                                   int
		}
		if err := json.Unmarshal(line, &edge); err != nil {
			t.Fatalf("%v in %s", err, line)
		}
		if edge.Type != "edge" || edge.Relation == "defines" {
			continue
		}
		if edge.File != file {
			file = edge.File
			fmt.Fprintln(&graph, file)
		}
		source := strings.TrimLeft(strings.TrimPrefix(edge.Source, file), ":")
		fields := fmt.Sprintln(edge.Line, source, edge.Relation, edge.Name, "->", edge.Target, "("+edge.Confidence+")")
		fmt.Fprintln(&graph, " ", strings.Join(strings.Fields(fields), " "))
	}
	return graph.Bytes()
}
