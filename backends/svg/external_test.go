//go:build external

package svg

import (
	"bytes"
	"os/exec"
	"testing"

	"dipgen/backends/picture"
	"dipgen/ir/diagram"
)

func TestExternalGraphvizReadsTheDOT(t *testing.T) {
	eachRandomDiagram(t, func(t *testing.T, d *diagram.Diagram, options picture.Options) {
		d.Traces = nil
		dot := exec.Command("dot", "-Tcanon")
		dot.Stdin = bytes.NewReader(DOT(d, options))
		canonical, err := dot.CombinedOutput()
		if nodes := bytes.Count(canonical, []byte("fillcolor=")); err != nil || nodes != len(d.Nodes) {
			t.Errorf("Graphviz read %d of %d nodes: %v\n%s", nodes, len(d.Nodes), err, canonical)
		}
	})
}
