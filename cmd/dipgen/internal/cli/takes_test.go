package cli

import (
	"io"
	"os"
	"strings"
	"testing"

	"dipgen/lower"
)

func TestACommandRefusesAnIRThatItDoesNotTake(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("g.rag", []byte("graph g { start a\n node a { next END } }\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"coverage", "doctor", "export-dot", "optimize", "unused"} {
		var said strings.Builder
		status := Run([]string{name, "g.rag"}, nil, io.Discard, &said)
		if status != exitFindings || !strings.Contains(said.String(), name+" needs a .dip or DOT workflow") {
			t.Errorf("%s exits %d: %s", name, status, &said)
		}
	}
	for _, c := range commands {
		if c.takes != 0 && c.takes != lower.Workflows {
			t.Errorf("%s needs a refusal of its own: the one in open speaks of workflows", c.name)
		}
	}
}

// Such a file has a language, and so an IR, but neither a workflow nor a runtime.
func TestAMissingFileIsReportedWhateverTheFlags(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, line := range []string{"simulate --max-node-visits 2", "test", "inputs", "export-dot", "compile --to svg --findings", "diff gone.dip"} {
		var said strings.Builder
		status := Run(append(strings.Fields(line), "gone.dip"), nil, io.Discard, &said)
		if status != exitFindings || !strings.Contains(said.String(), "cannot read gone.dip") {
			t.Errorf("%s exits %d: %s", line, status, &said)
		}
	}
}
