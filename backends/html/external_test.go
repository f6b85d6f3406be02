//go:build external

package html

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"dipgen/backends/picture"
	"dipgen/backends/picture/picturetest"
	"dipgen/ir"
	"dipgen/ir/diagram"
)

func openPage(t *testing.T, d *diagram.Diagram) *browser {
	path := filepath.Join(t.TempDir(), "page.html")
	if err := os.WriteFile(path, []byte(drawPage(t, d, picture.Options{})), 0o600); err != nil {
		t.Fatal(err)
	}
	b := openBrowser(t, "file://"+path)
	t.Cleanup(func() {
		if len(b.problems) > 0 || !slices.Equal(b.requests, []string{"file://" + path}) {
			t.Errorf("console: %q\nrequests: %q", b.problems, b.requests)
		}
	})
	return b
}

func TestExternalChromiumExploresThePage(t *testing.T) {
	const prompt = `Weigh <b>this</b> &amp; </script><img src="x.png" onerror="console.error(1)">`
	d := picturetest.Review()
	d.Nodes[1].Details = []ir.Detail{{Name: "cost", Value: "$0.25"}, {Name: "prompt", Value: prompt, Block: true}}
	b := openPage(t, d)
	nodes := func(class string) string {
		return `[...document.querySelectorAll("#stage .node.` + class + ` > title")].map((title) => title.textContent)`
	}

	b.want(heading, "Review")
	b.click(`[data-node="1"]`)
	b.want(heading, "Judge")
	b.want(`document.querySelector("#panel pre").textContent`, prompt)
	b.want(`document.querySelectorAll("#panel pre *, img").length`, "0")
	b.want(`document.querySelector("#panel dd").textContent`, "$0.25")
	b.want(`document.querySelector("#panel .finding b").textContent`, "warning DIP110")

	b.press("Escape", "/", "w", "e", "i", "g", "h")
	b.want(nodes("match"), "[Judge]")
	b.press("Enter")
	b.want(heading, "Judge")
	b.want(`document.querySelector("#panel mark").textContent`, "Weigh")
	b.press("Escape")
	b.want(nodes("match"), "[]")

	b.want(nodes("taken"), "[Write Judge]")
	b.click("#next")
	b.want(nodes("taken"), "[Write]")
	b.press("n", "n", "n", "p")
	b.want(nodes("current"), "[Judge]")
	b.want(`document.querySelector("#step").textContent`, "Step 2 of 3: Judge · fail")
	b.want(`[...document.querySelectorAll(".edge.taken")].map((edge) => edge.dataset.edge)`, "[0]")

	b.eval(`document.querySelector("#next").focus()`)
	b.press("Tab", "Tab", "Tab", "Enter")
	b.want(heading, "Ask")

	const place = `document.querySelector('[data-node="1"]').getBoundingClientRect()`
	b.press("0")
	b.eval("window.before = " + place + "; 0")
	b.drag(`[data-node="1"]`, 40)
	b.want("Math.round("+place+".x - before.x)", "40")
	b.want(heading, "Ask") // a drag is no click
	b.press("+")
	b.want("("+place+".width / before.width).toFixed(1) > 1.1", "true")

	const background = "getComputedStyle(document.body).backgroundColor"
	b.want(background, "rgb(255, 255, 255)")
	b.press("t")
	b.want(background, "rgb(15, 20, 27)")
}

func TestExternalATraceFadesAllButItselfAndTheFindings(t *testing.T) {
	d := picturetest.Review()
	d.Edges[1].Findings, d.Nodes[2].Findings = d.Nodes[1].Findings, d.Nodes[1].Findings
	openPage(t, d).want(`[...document.querySelectorAll("#stage .edge, #stage .node")].filter((element) =>
		getComputedStyle(element).opacity < 0.5).map((element) => element.firstChild.textContent.split("\n")[0]).join(", ")`, "Judge → Ask, Ask → Done, Done")
}

func TestExternalASolidSubgraphKeepsItsBars(t *testing.T) {
	d := &diagram.Diagram{Nodes: []*diagram.Node{{ID: "A", Kind: ir.Subgraph, Marks: diagram.MarkStart}}}
	openPage(t, d).want(`(({fill, stroke}) => fill !== stroke)(getComputedStyle(document.querySelector("#stage .shape")))`, "true")
}

func TestExternalTextFitsItsBoxInChromium(t *testing.T) {
	d := &diagram.Diagram{}
	for i, text := range picturetest.Awkward() {
		d.Nodes = append(d.Nodes, &diagram.Node{ID: text, Caption: text, Kind: ir.Kinds()[i%len(ir.Kinds())]})
	}
	openPage(t, d).want(`[...document.querySelectorAll("#stage .node text")].filter((text) =>
		text.getBBox().width > text.parentNode.querySelector(".shape").getBBox().width - 16).map((text) => text.textContent)`, "[]")
}
