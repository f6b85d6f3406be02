package load

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"dipgen/ir"
)

func loaded(files Files, path, text string) (*Source, *Loader) {
	loader, source := &Loader{Files: files}, Parse(path, []byte(text), nil)
	loader.LoadDirectives(source)
	return source, loader
}

func TestDirectivesStayInTheirDirectory(t *testing.T) {
	root := t.TempDir()
	dir := filepath.Join(root, "flow")
	for name, size := range map[string]int{"secret": 1, "other/secret": 1, "flow/sub/ok": 1, "flow/full": maxDirectiveSize, "flow/huge": maxDirectiveSize + 1} {
		path := filepath.Join(root, name)
		if os.MkdirAll(filepath.Dir(path), 0o755) != nil || os.WriteFile(path, make([]byte, size), 0o644) != nil {
			t.Fatal(path)
		}
	}
	for link, target := range map[string]string{"link": "sub/ok", "out": "..", "in": "sub"} {
		if err := os.Symlink(target, filepath.Join(dir, link)); err != nil {
			t.Skip(err)
		}
	}
	for _, c := range []struct{ target, onDisk, inFS string }{
		{"sub/ok", "", ""},
		{"full", "", ""},
		{"sub/../full", "", "resolves outside"},
		{"in/ok", "", "symlinks not allowed"},
		{"link", `symlinks not allowed: "link"`, "symlinks not allowed"},
		{"out/secret", `path "out/secret" resolves outside source directory`, "symlinks not allowed"},
		{"out/other/secret", "resolves outside", "symlinks not allowed"},
		{"../secret", "resolves outside", "resolves outside"},
		{"/secret", `absolute paths not allowed: "/secret"`, "absolute paths"},
		{"huge", `file "huge" is too large`, "too large"},
		{"sub", "not a regular file", "not a regular file"},
		{"absent", `node "T" command_file: file "absent" not found`, "not found"},
	} {
		text := "workflow W\n  tool T\n    command_file: " + c.target
		onDisk, _ := loaded(Disk{}, filepath.Join(dir, "w.dip"), text)
		inFS, _ := loaded(FS{os.DirFS(root)}, "flow/w.dip", text)
		for source, want := range map[*Source]string{onDisk: c.onDisk, inFS: c.inFS} {
			if found := source.Diagnostics; (want == "") != (found == nil) || found != nil && !strings.Contains(found[0].Message, want) {
				t.Errorf("%s from %s: %v, want %q", c.target, source.Path, found, want)
			}
		}
	}
}

func TestPromptsAreComposed(t *testing.T) {
	files := FS{fstest.MapFS{"end": {Data: []byte("Suffix\n")}, "more": {Data: []byte("Include")}, "system": {Data: []byte("System")}}}
	source, loader := loaded(files, "w.dip", `workflow W
  defaults
    prompt_prefix: Prefix
    prompt_suffix_file: end
    system_prompt_file: system
  agent All
    prompt: Body
    prompt_include: more
  agent Own
    system_prompt: Mine
    prompt_file: more
    prompt_prefix: none
  agent Empty
    label: nothing to say
`)
	var got []string
	for _, node := range source.Workflow.Nodes {
		agent := node.Config.(*ir.AgentConfig)
		got = append(got, agent.SystemPrompt+"|"+agent.Prompt)
	}
	if want := []string{"System|Prefix\n\nBody\n\nInclude\n\nSuffix\n", "Mine|Include\n\nSuffix\n", "System|"}; !slices.Equal(got, want) {
		t.Errorf("%q, want %q", got, want)
	}
	if written := source.Written.Nodes[0].Config.(*ir.AgentConfig).Prompt; written != "Body" {
		t.Errorf("the written prompt became %q", written)
	}
	if read := loader.Dependencies(); !slices.Equal(read, []string{"end", "more", "system"}) {
		t.Error(read)
	}
}
