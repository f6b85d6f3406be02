package examples

import (
	"bytes"
	"strings"
	"testing"

	"dipgen/internal/cli"
)

func TestTheExamplesPassEveryGate(t *testing.T) {
	for _, line := range []string{
		"fmt --check .",
		"lint --Werror --registry registry.json .",
		"verify --Werror .",
		"test .",
		"roundtrip .",
		"compile release.dip --rankdir LR --check -o ../docs/release.svg", // the README's picture
	} {
		var said bytes.Buffer
		if status := cli.Run(strings.Fields(line), nil, &said, &said); status != 0 {
			t.Errorf("dipgen %s exits %d:\n%.2000s", line, status, &said)
		}
	}
}
