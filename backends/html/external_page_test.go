//go:build external

package html

import (
	"fmt"
	"strings"
	"testing"

	"dipgen/backends/picture/picturetest"
	"dipgen/diag"
	"dipgen/ir"
	"dipgen/ir/diagram"
)

const (
	heading  = `document.querySelector("#panel h2").textContent`
	stepText = `document.querySelector("#step").textContent`
)

func opacityOf(node int) string {
	return fmt.Sprintf(`getComputedStyle(document.querySelector('[data-node="%d"]')).opacity`, node)
}

func (b *browser) search(text string) {
	b.press("Escape", "Escape", "/")
	b.call("Input.insertText", params{"text": text})
}

// polling has three findings: one with an endless run, one with a short run and one with none.
func polling() *diagram.Diagram {
	finding := func(code string) diag.Diagnostic {
		return diag.Diagnostic{Code: code, Severity: diag.Warning, Message: code}
	}
	endless, short := finding("VER001"), finding("VER002")
	return &diagram.Diagram{
		Title: "A workflow with a name that is long for a telephone",
		Nodes: []*diagram.Node{
			{ID: "n0", Label: "Plan the check", Findings: diag.List{endless},
				Details: []ir.Detail{{Name: "prompt", Value: strings.Repeat("Think.\n", 300) + "Then find the needle in here.", Block: true}}},
			{ID: "n1", Label: "Wait", Findings: diag.List{short}},
			{ID: "n2", Label: "Check", Findings: diag.List{finding("DIP110")}},
		},
		Edges: []*diagram.Edge{{From: "n0", To: "n1"}, {From: "n1", To: "n2", Label: "ready", Tooltip: "when ctx.state = ready"}, {From: "n2", To: "n1"}},
		Traces: []diagram.Trace{
			{Title: strings.Repeat("It never ends. ", 9), Given: `mode = "slow"`, Cycle: 2, Shows: &endless,
				Steps: []diagram.Step{{Node: "n0", Note: strings.Repeat("succeeds with a long story; ", 4)}, {Node: "n1"}, {Node: "n2", Outcome: "fail"}}},
			{Title: "It stops", Shows: &short, Steps: []diagram.Step{{Node: "n0"}}},
		},
	}
}

func TestExternalATraceReadsOnATelephone(t *testing.T) {
	b := openPage(t, polling())
	b.press("n")
	for _, width := range []int{390, 320} {
		b.call("Emulation.setDeviceMetricsOverride", params{"width": width, "height": 640, "deviceScaleFactor": 1, "mobile": false})
		b.want(`document.querySelector("#step").clientWidth > innerWidth * 0.85`, "true")
		b.want(`document.querySelector("#stage").clientHeight > 250`, "true")
		b.want(`document.querySelector("#panel").clientHeight > 100`, "true")
		b.want(`[document.documentElement.scrollWidth - innerWidth, document.documentElement.scrollHeight - innerHeight]`, "[0 0]")
	}
}

func TestExternalATraceIsToldWholeAndFollowsItsFinding(t *testing.T) {
	b := openPage(t, polling())
	edges := func(class string) string {
		return `[...document.querySelectorAll(".edge.` + class + `")].map((edge) => edge.dataset.edge)`
	}
	b.want(stepText, `The whole run, to step 3. Given mode = "slow". Steps 2 to 3 repeat for ever.`)
	b.want(edges("taken.cycle"), "[1 2]")
	b.press("n", "n", "n")
	b.want(stepText, "Step 3 of 3, repeated for ever: Check · fail")

	b.press("Escape")
	b.click("#panel .finding:nth-of-type(2)")
	b.want(`document.querySelector("#traces").value`, "It stops")
	b.want(edges("taken"), "[]")
	b.click("#home")
	b.click("#panel .finding:nth-of-type(3)")
	b.want(`document.querySelectorAll(".taken, .tracing").length`, "0")
}

func TestExternalSearchShowsItsHits(t *testing.T) {
	b := openPage(t, polling())
	b.search("check")
	b.want(`[...document.querySelectorAll("#panel .row")].map((row) => row.querySelector("small").textContent)`, "[n2 n0]")
	b.want(opacityOf(1), "0.25")
	b.click(`[data-node="1"]`)
	b.want(opacityOf(1), "1")
	b.click(`[data-node="0"]`)
	b.eval(`stepTo(1), select(0)`)
	b.want(opacityOf(1), "1") // the current step

	b.search("needle")
	b.want(`document.querySelector("#panel small").textContent.endsWith("find the needle in here.")`, "true")
	b.press("Enter")
	b.want(`((r) => r.top > 0 && r.bottom < innerHeight)(document.querySelector("#panel mark").getBoundingClientRect())`, "true")

	b.search("haystack")
	b.want(heading, "No match")
}

func TestExternalEnterOpensANodeAndEscapeReturns(t *testing.T) {
	b := openPage(t, polling())
	b.eval(`document.querySelector('[data-node="1"]').focus()`)
	b.press("Enter")
	b.want(`document.activeElement.id`, "panel")
	b.press("Escape")
	b.want(`document.activeElement.dataset.node`, "1")
}

func TestExternalEdgesAndSignpostsCanBeClicked(t *testing.T) {
	d := &diagram.Diagram{}
	for i := range 30 {
		d.Nodes = append(d.Nodes, &diagram.Node{ID: fmt.Sprint("N", i)})
		if i > 0 {
			d.Edges = append(d.Edges, &diagram.Edge{From: d.Nodes[i-1].ID, To: d.Nodes[i].ID, Tooltip: fmt.Sprint("when step = ", i)})
		}
	}
	d.Edges = append(d.Edges, &diagram.Edge{From: "N0", To: "N29"})
	b := openPage(t, d)
	b.click(`[data-edge="5"] .line`)
	b.want(heading, "N5 → N6")
	b.want(`document.querySelector("#panel small").textContent`, "when step = 6")
	b.click(".sign")
	b.want(heading, "N29")
}

func TestExternalThePageFollowsTheSystemUntilTold(t *testing.T) {
	b := openPage(t, picturetest.Review())
	const background = "new Promise((done) => requestAnimationFrame(() => done(getComputedStyle(document.body).backgroundColor)))"
	system := func(scheme string) {
		b.call("Emulation.setEmulatedMedia", params{"features": []params{{"name": "prefers-color-scheme", "value": scheme}}})
	}
	system("dark")
	b.want(background, "rgb(15, 20, 27)")
	system("light")
	b.want(background, "rgb(255, 255, 255)")
	b.press("t")
	system("light")
	b.want(background, "rgb(15, 20, 27)")
}
