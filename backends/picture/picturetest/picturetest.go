// Package picturetest supplies diagrams for the tests of the picture backends.
package picturetest

import (
	"fmt"
	"math/rand/v2"

	"dipgen/diag"
	"dipgen/ir"
	"dipgen/ir/diagram"
)

// Awkward returns texts that mean something to XML, HTML, DOT, Mermaid or a
// terminal, or that are hard to measure.
func Awkward() []string {
	return []string{
		`<script>alert("x")</script>`, `</script><img src=x onerror=alert(1)>`, `a &amp; b &lt; c ]]> <!-- d`,
		`say "hi" \N \l \`, "`**bold**` _it_ $$x$$ fa:fa-cog #35; |a|", "1. one", "- item", "end", "direction TB",
		`%%{init: {"theme":"forest"}}%%`, "{{script}}", "style x:#f;", "\x1b[31mred\x00\u202e", "bad \xff byte", "two\nlines",
		"仕様を読んで、実装の計画を立てる。そして確認する", "Ship 🚀 👩‍👩‍👧 ✅", "Проверка ЖЖЖ", "تشغيل الاختبارات", "परीक्षण चलाएँ",
		"WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW",
	}
}

// Random returns a diagram with every feature: awkward texts, cycles, loops,
// twin edges, nested clusters, findings and a trace.
func Random(seed uint64) *diagram.Diagram {
	r, texts := rand.New(rand.NewPCG(seed, 0)), Awkward()
	text := func() string {
		if i := r.IntN(2 * len(texts)); i < len(texts) {
			return texts[i]
		}
		return ""
	}
	marks := func() diagram.Marks { return diagram.Marks(r.Uint32() & r.Uint32() & r.Uint32()) }
	findings := func() diag.List {
		return diag.List{{Code: "DIP110", Severity: diag.Warning, Message: text()}}[:r.IntN(8)/7]
	}
	d := &diagram.Diagram{Title: text(), Caption: text(), Findings: findings(), Traces: []diagram.Trace{{Title: text()}}}
	clusters := []string{""}
	for i := range r.IntN(4) {
		id := fmt.Sprint(text(), i)
		d.Clusters = append(d.Clusters, diagram.Cluster{ID: id, Label: text(), Parent: clusters[r.IntN(len(clusters))]})
		clusters = append(clusters, id)
	}
	kinds := append(ir.Kinds(), "", "other")
	for i := range 1 + r.IntN(22) {
		d.Nodes = append(d.Nodes, &diagram.Node{
			ID: fmt.Sprint(text(), i), Kind: kinds[r.IntN(len(kinds))], Label: text(), Caption: text(), Note: text(), Tooltip: text(),
			Cluster: clusters[r.IntN(len(clusters))], Marks: marks(), Findings: findings(),
		})
	}
	node := func() string { return d.Nodes[r.IntN(len(d.Nodes))].ID }
	for range r.IntN(2 * len(d.Nodes)) {
		d.Edges = append(d.Edges, &diagram.Edge{From: node(), To: node(), Label: text(), Tooltip: text(), Marks: marks(), Findings: findings()})
	}
	for range r.IntN(4) {
		d.Traces[0].Steps = append(d.Traces[0].Steps, diagram.Step{Node: node(), Outcome: text()})
	}
	return d
}

// Review returns a small review loop, with a finding and a trace.
func Review() *diagram.Diagram {
	return &diagram.Diagram{
		Title: "Review", Caption: "Write a change and have it judged",
		Nodes: []*diagram.Node{
			{ID: "Write", Kind: ir.Agent, Label: "Write it", Caption: "small-model", Marks: diagram.MarkStart},
			{ID: "Judge", Kind: ir.Agent, Marks: diagram.MarkGate, Findings: diag.List{{Code: "DIP110", Severity: diag.Warning, Message: "no prompt"}}},
			{ID: "Ask", Kind: ir.Human},
			{ID: "Done", Kind: ir.Tool, Caption: "git push", Marks: diagram.MarkExit},
		},
		Edges: []*diagram.Edge{
			{From: "Write", To: "Judge"},
			{From: "Judge", To: "Done", Label: "success", Marks: diagram.MarkSuccess},
			{From: "Judge", To: "Write", Label: "fail", Marks: diagram.MarkFailure | diagram.MarkLoop},
			{From: "Judge", To: "Ask", Label: "fallback", Marks: diagram.MarkFailure | diagram.MarkImplied | diagram.MarkAside},
			{From: "Ask", To: "Done"},
		},
		Traces: []diagram.Trace{{Title: "The gate fails once", Steps: []diagram.Step{
			{Node: "Write", Outcome: "success"}, {Node: "Judge", Outcome: "fail"}, {Node: "Write", Outcome: "success"},
		}}},
	}
}
