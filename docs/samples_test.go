package docs_test

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"
)

// checkSamples loads each block. It refuses one that no check would see.
func checkSamples(t *testing.T, p page) (err error) {
	if line := regexp.MustCompile(`\n\n {4}.*`).FindString(p.prose); line != "" {
		err = fmt.Errorf("fence this indented block, and name its language:%s", line)
	}
	for _, b := range p.blocks {
		var fault error
		switch b.language {
		case "dip", "dot", "rag":
			fault = load(t, b)
		case "json":
			for values := json.NewDecoder(strings.NewReader(b.text)); fault == nil && values.More(); {
				fault = values.Decode(new(any))
			}
		case "toml":
			fault = toml.Unmarshal([]byte(b.text), new(any))
		case "console", "go", "diff", "sh", "make", "yaml", "markdown": // other checks read these
		case "lua", "js", "ts", "python", "text": // set-ups of editors, code to index, and diagrams
		default:
			fault = errors.New("no check knows this language")
		}
		if fault != nil {
			err = errors.Join(err, fmt.Errorf("%w, in:\n%s", fault, b.text))
		}
	}
	return err
}

// load wants no finding in a whole file, and none of syntax in a part of one.
func load(t *testing.T, b block) error {
	args, text := []string{"lint", "--Werror"}, b.text
	if !regexp.MustCompile(`(?m)^(workflow|graph|digraph) `).MatchString(text) {
		around := map[string]string{"dip": "workflow W\n  %s\n", "rag": "graph g {\n  %s\n}\n", "dot": "%s"}[b.language]
		args, text = []string{"fmt"}, fmt.Sprintf(around, strings.ReplaceAll(text, "\n", "\n  "))
	}
	path := filepath.Join(t.TempDir(), "sample."+b.language)
	write(t, path, text)
	if printed, status := dipgen(append(args, path)...); status != 0 || strings.Contains(printed, "warning[") {
		return errors.New(printed)
	}
	return nil
}

// compileGo lays a page's Go files and diffs over the repository, and compiles the
// packages that they touch. A Go block that names no file is a user's package.
func compileGo(t *testing.T, p page) error {
	scratch, overlay, packages := t.TempDir(), map[string]string{}, []string{}
	for i, b := range p.blocks {
		if b.language != "go" && b.language != "diff" {
			continue
		}
		path, text := "../"+cmp.Or(b.file, fmt.Sprintf("sample%d/sample.go", i)), b.text
		if b.language == "diff" {
			side := func(other string) string {
				return regexp.MustCompile(`(?m)^(\`+other+`.*\n|.)`).ReplaceAllString(b.text, "")
			}
			source := read(t, cmp.Or(overlay[path], path))
			if strings.Contains(source, side("-")) {
				continue // a reader has followed the page
			}
			if !strings.Contains(source, side("+")) {
				return fmt.Errorf("this does not apply to %s:\n%s", b.file, b.text)
			}
			text = strings.Replace(source, side("+"), side("-"), 1)
		}
		overlay[path] = filepath.Join(scratch, fmt.Sprint(i))
		write(t, overlay[path], text)
		if filepath.Ext(path) == ".go" {
			packages = append(packages, filepath.Dir(path))
		}
	}
	if len(packages) == 0 {
		return nil
	}
	index, err := json.Marshal(map[string]any{"Replace": overlay})
	must(t, err)
	write(t, scratch+"/overlay.json", string(index))
	// Unlike `go build`, this links nothing.
	if said, err := exec.Command("go", append([]string{"list", "-export", "-overlay", scratch + "/overlay.json"}, packages...)...).CombinedOutput(); err != nil {
		return fmt.Errorf("%w: %s", err, said)
	}
	return nil
}
