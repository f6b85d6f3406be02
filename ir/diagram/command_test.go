package diagram_test

import (
	"fmt"
	"slices"
	"testing"

	"dipgen/ir"
	"dipgen/ir/diagram"
)

func TestAToolsCaptionTellsItApart(t *testing.T) {
	for _, c := range []struct{ scripts, want []string }{
		{[]string{"set -eu\nmkdir -p out\nif [ -f go.mod ]; then\n  go vet \\\n    ./...\nfi"}, []string{"go vet ./..."}},
		{[]string{"mkdir -p .run && printf 0 > .run/count"}, []string{"printf … > .run/count"}},
		{[]string{"mkdir -p d\ncat > d/plan.md <<END\nmake all\nEND"}, []string{"cat > d/plan.md"}},
		{[]string{"N=$(git rev-list --count HEAD)\n[ $N -gt 1 ] && echo many"}, []string{"git rev-list --count HEAD"}},
		{[]string{"# unclosed\nif make"}, []string{"if make"}},
		{[]string{"nvm use\nnpm test", "nvm use\nnpm run lint", "nvm use"}, []string{"npm test", "npm run lint", "nvm use"}},
		{[]string{"go test ./...\necho a", "go test ./...\necho b"}, []string{"go test ./...", "go test ./..."}},
		{
			[]string{"python3 scripts/pipeline/driver.py --phase plan", "python3 scripts/pipeline/driver.py --phase ship", "python3 scripts/pipeline/report.py"},
			[]string{"python3 …--phase plan", "python3 …--phase ship", "python3 …pipeline/report.py"},
		},
	} {
		w := &ir.Workflow{}
		for i, script := range c.scripts {
			w.Nodes = append(w.Nodes, &ir.Node{ID: fmt.Sprint(i), Config: &ir.ToolConfig{Command: script}})
		}
		var got []string
		for _, node := range diagram.OfWorkflow(w).Nodes {
			got = append(got, node.Caption)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%q:\n got %q\nwant %q", c.scripts, got, c.want)
		}
	}
}
