package mcp

import (
	"encoding/json"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestManual(t *testing.T) {
	repo := shop(t)
	session := connect(t, repo)
	data, err := os.ReadFile("../../../../docs/mcp.md")
	repo.Must(err)
	page := string(data)

	example := regexp.MustCompile("(?s)`(\\w+)` with `({[^`]*})` gives:\n\n```markdown\n(.*?)```").FindStringSubmatch(page)
	if got := call(t, session, example[1], example[2]); !strings.HasPrefix(got, example[3]+"{") {
		t.Errorf("the example gives\n%s", got)
	}

	for tool, err := range session.Tools(t.Context(), nil) {
		repo.Must(err)
		var schema struct{ Properties map[string]any }
		encoded, _ := json.Marshal(tool.InputSchema)
		repo.Must(json.Unmarshal(encoded, &schema))
		_, row, _ := strings.Cut(page, "| `"+tool.Name+"` |")
		row, _, _ = strings.Cut(row, "|")
		var listed []string
		for _, name := range regexp.MustCompile("`(\\w+)`").FindAllStringSubmatch(row, -1) {
			listed = append(listed, name[1])
		}
		slices.Sort(listed)
		delete(schema.Properties, "budget") // these two are told once
		delete(schema.Properties, "workspace_path")
		if taken := slices.Sorted(maps.Keys(schema.Properties)); !slices.Equal(listed, taken) {
			t.Errorf("%s takes %v, and the manual lists %v", tool.Name, taken, listed)
		}
	}
}
