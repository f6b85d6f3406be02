// Package golden pins what each stage of the compiler makes of the inputs here.
// `make golden` rewrites the expected files; read the diff before committing it.
package golden

import (
	"bytes"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sebdah/goldie/v2"

	"dipgen/backends"
	"dipgen/cmd/dipgen/dipgentest"
	"dipgen/driver"
	"dipgen/lower"
)

// suites maps each directory of inputs to the commands that are pinned for
// them, by name. What DIR/FILE gives for NAME is in DIR/expected/FILE/NAME.golden.
var suites = map[string]map[string]string{
	"stages":  everyStage(),
	"reading": {"validate": "validate --format pretty", "fmt": "fmt"},
	"analyses": {
		"cost": "cost", "cost-json": "cost --format json", "cost-dippin": "cost --runtime dippin",
		"coverage": "coverage", "doctor": "doctor", "optimize": "optimize", "unused": "unused",
		"doctor-json": "doctor --format json", "coverage-json": "coverage --format json",
		"diff": "diff triage.later", "test": "test --verbose --coverage", "junit": "test --format junit",
	},
	"verify":  {"text": "verify", "json": "verify --format json --runtime 0.64 --max-cost 0.10"},
	"flatten": {"export-dip": "export-dip --format pretty"},

	"dot":      {"validate": "validate --format pretty", "migrate": "migrate --runtime dippin --allow-loss --format pretty"},
	"dialects": {"check": "check --format text", "migrate": "migrate", "migrate-for-dippin": "migrate --runtime dippin"},

	"rag/extensions": {"blueprint": "compile --to blueprint" + registry, "fmt": "fmt"},
	"rag/errors":     {"blueprint": "compile --to blueprint" + registry},
	"rag/convert":    {"to-dip": "compile --to dip --allow-loss", "to-rag": "compile --to rag --allow-loss"},
	"rag/review": {
		"provenance": "compile --to blueprint --provenance",
		"generated":  "compile --to blueprint --origin generated:planner --approvals approvals.json" + registry,
	},
}

const registry = " --registry ../registry.json"

func everyStage() map[string]string {
	commands := map[string]string{}
	for _, stage := range driver.Stages() {
		commands[stage] = "compile --dump " + stage
	}
	for _, backend := range backends.Table {
		if !backend.Binary {
			commands["to-"+backend.Name] = "compile --allow-loss --to " + backend.Name
		}
	}
	return commands
}

func TestGolden(t *testing.T) {
	t.Setenv("PATH", "") // DIP125 must not depend on what is installed
	for dir, commands := range suites {
		t.Run(dir, func(t *testing.T) {
			t.Chdir(dir)
			files := goldie.New(t, goldie.WithFixtureDir("expected"))
			pinned := map[string]bool{}
			for _, input := range inputsHere(t) {
				for name, command := range commands {
					name = filepath.Join(input, name)
					pinned[files.GoldenFileName(t, name)] = true
					t.Run(name, func(t *testing.T) { files.Assert(t, name, transcript(append(strings.Fields(command), input))) })
				}
			}
			refuseOrphans(t, pinned)
		})
	}
}

func inputsHere(t *testing.T) []string {
	var inputs []string
	entries, err := os.ReadDir(".")
	for _, entry := range entries {
		if lower.BySuffix(entry.Name()) != nil {
			inputs = append(inputs, entry.Name())
		}
	}
	if len(inputs) == 0 {
		t.Fatal("no inputs", err)
	}
	return inputs
}

func transcript(args []string) []byte {
	var stdout, stderr bytes.Buffer
	status := dipgentest.Run(args, nil, &stdout, &stderr)
	if stderr.Len() > 0 || status != 0 {
		fmt.Fprintf(&stdout, "---- exit status %d, standard error:\n%s", status, &stderr)
	}
	return stdout.Bytes()
}

func refuseOrphans(t *testing.T, pinned map[string]bool) {
	err := filepath.WalkDir("expected", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || entry.IsDir() || pinned[path]:
		case flag.Lookup("update").Value.String() == "true":
			return os.Remove(path)
		default:
			t.Errorf("%s belongs to no input and command", path)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}
