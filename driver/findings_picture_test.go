package driver_test

import (
	"strings"
	"testing"

	"dipgen/backends"
	"dipgen/driver"
	"dipgen/passes/load"
)

func TestAPictureOfFindingsHasTheVerifiers(t *testing.T) {
	const dead = "dip 2\nworkflow W\n  start: A\n  exit: C\n\n  tool A\n    marker_grep: \"^go$\"\n    command: echo go\n\n  tool B\n    command: true\n\n  tool C\n    command: true\n\n" +
		"  edges\n    A -> C  on go\n    A -> B  on stop\n    B -> C\n"
	const invalid = "// dipgen:runtime kilroy\ndigraph W { s [shape=Mdiamond]; e [shape=Msquare]; a [prompt=x]; e -> s; s -> e }"
	draw := func(name, text string, findings bool) string {
		u, ascii := driver.OpenBytes(load.Disk{}, name, []byte(text), ""), backends.Named("ascii")
		driver.Intend(u, ascii)
		u.Run(driver.Checks...)
		before := len(u.Diagnostics)
		picture, _ := driver.Emit(t.Context(), u, ascii, driver.EmitOptions{Findings: findings})
		if len(u.Diagnostics) != before || picture == nil {
			t.Errorf("drawing %s gave no picture, or changed its findings: %v", name, u.Diagnostics)
		}
		return string(picture)
	}
	if picture := draw("w.dip", dead, true); !strings.Contains(picture, "VER006") || !strings.Contains(picture, "never") {
		t.Errorf("the dead edge is not marked:\n%s", picture)
	}
	for _, picture := range []string{draw("w.dip", dead, false), draw("w.dot", invalid, true)} {
		if strings.Contains(picture, "VER0") || strings.Contains(picture, "(never)") {
			t.Errorf("this was not to be verified:\n%s", picture)
		}
	}
}
