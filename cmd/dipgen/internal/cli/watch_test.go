package cli

import (
	"bufio"
	"context"
	"io"
	"strings"
	"testing"
	"time"
)

func TestWatchChecksEachChangedWorkflow(t *testing.T) {
	inProject(t, "-- a.dip --\n"+clean+"-- b.dip --\n"+header+"  agent A\n    prompt_file: b.md\n-- b.md --\nb\n-- idle.dip --\n"+untimed)
	ctx, stop := context.WithTimeout(t.Context(), time.Minute)
	reader, writer := io.Pipe()
	go func() {
		runContext(ctx, []string{"watch", "."}, nil, writer, writer)
		writer.Close()
	}()
	defer io.Copy(io.Discard, reader)
	defer stop()
	lines := bufio.NewScanner(reader)
	await := func(starts ...string) {
		t.Helper()
		for _, start := range starts {
			if !lines.Scan() || !strings.HasPrefix(lines.Text(), start) {
				t.Fatalf("got %q, want %q", lines.Text(), start)
			}
		}
	}
	await("watching 1 target(s) for .dip changes...")
	saveFile(t, "a.dip", clean+"\n")
	saveFile(t, "b.md", "${x}")
	await("", "─── a.dip ───", "  ✔ no issues", "", "─── b.dip ───", "warning[DIP106]", "  --> b.dip:5:5", "  = help: ")
	saveFile(t, "c.dip", "workflow")
	await("", "─── c.dip ───", "parse error: ")
	expectations{"watch absent": {1, "", "cannot watch absent"}}.hold(t)
}
