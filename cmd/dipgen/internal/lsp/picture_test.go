package lsp

import (
	"strings"
	"testing"

	"go.lsp.dev/protocol"

	_ "dipgen/backends/svg/graphviz/worker"
)

func TestThePictureFollowsTheBufferAndLeadsToIt(t *testing.T) {
	c, file := start(t), inTemp(t, "a.dip")
	c.open(file, clean)
	c.edit(file, 2, new(span(0, 0, 0)), "# unsaved\n")
	got := ask[picture](c, methodPicture, object{"textDocument": object{"uri": file}, "theme": "dark"})
	if !strings.Contains(got.SVG, `data-node="1"`) || !strings.Contains(got.SVG, "#0f141b") {
		t.Errorf("the picture is %.300s", got.SVG)
	}
	if got.Nodes[1].Range.Start.Line != 8 || got.Edges[0].Range.Start.Line != 11 {
		t.Errorf("B is at %v, and its edge at %v", got.Nodes[1], got.Edges[0])
	}
}

func TestPlainGraphvizIsNotJudgedAsAPipeline(t *testing.T) {
	c, file := start(t), inTemp(t, "family.dot")
	c.open(file, "digraph { mother -> child; father -> child; x -> y -> x }\n")
	if found := c.await(file, func(protocol.PublishDiagnosticsParams) bool { return true }); len(found.Diagnostics) > 0 {
		t.Errorf("found %v", found.Diagnostics)
	}
	c.edit(file, 2, new(span(0, 9, 9)), ` x [prompt="Go"];`)
	c.await(file, func(p protocol.PublishDiagnosticsParams) bool { return len(p.Diagnostics) > 0 })
}

func TestAPipelineIsJudgedByItsOwnRuntime(t *testing.T) {
	const wrongWord = "GEN230"
	c, file := start(t), inTemp(t, "w.fabro")
	c.open(file, "digraph { start [shape=Mdiamond]; exit [shape=Msquare]; start -> exit; start -> exit [condition=\"outcome=success\"] }\n")
	c.await(file, has(wrongWord))
	c.edit(file, 2, new(span(0, 0, 0)), "// dipgen:runtime kilroy\n")
	c.await(file, lacks(wrongWord))
}
