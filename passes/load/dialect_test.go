package load

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"dipgen/ir"
	"dipgen/lower/dot"
)

func TestPromptsOutsideAPipelinesDirectory(t *testing.T) {
	root := t.TempDir()
	text := func(content string) *fstest.MapFile { return &fstest.MapFile{Data: []byte(content)} }
	if err := os.CopyFS(root, fstest.MapFS{
		"repo/.git/HEAD": text(""), "repo/flows/own.md": text("own"), "repo/shared.md": text("shared"),
		"plain/flows/own.md": text("own"), "plain/shared.md": text("shared"),
	}); err != nil {
		t.Fatal(err)
	}
	cases := []struct{ tree, target, prompt, file, code string }{
		{"repo", "own.md", "own", "own.md", ""},
		{"repo", "../shared.md", "shared", "", dot.InlinedPrompt.Code},
		{"repo", "../absent.md", "@../absent.md", "", dot.Refused.Code},
		{"repo", "../../plain/shared.md", "@../../plain/shared.md", "", dot.Refused.Code},
		{"plain", "../shared.md", "@../shared.md", "", dot.Refused.Code},
	}
	if os.Symlink(filepath.Join(root, "plain"), filepath.Join(root, "repo", "link")) == nil {
		cases = append(cases, cases[2])
		cases[len(cases)-1].target, cases[len(cases)-1].prompt = "../link/shared.md", "@../link/shared.md"
	}
	for _, c := range cases {
		source := Parse(filepath.Join(root, c.tree, "flows", "f.dot"), []byte(`digraph { a [prompt="@`+c.target+`"] }`), nil)
		(&Loader{Files: Disk{}}).LoadDirectives(source)
		agent := source.Workflow.Nodes[0].Config.(*ir.AgentConfig)
		var codes []string
		for _, d := range source.Conversion {
			codes = append(codes, d.Code)
		}
		if agent.Prompt != c.prompt || agent.PromptFile != c.file || !slices.Equal(codes, strings.Fields(c.code)) || source.Diagnostics.HasErrors() {
			t.Errorf("%s in %s: prompt %q, file %q, findings %v %v", c.target, c.tree, agent.Prompt, agent.PromptFile, source.Diagnostics, source.Conversion)
		}
	}
}
