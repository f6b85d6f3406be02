package mermaid

import (
	"html"
	"regexp"
	"strings"
	"testing"

	"dipgen/backends/picture"
	"dipgen/backends/picture/picturetest"
	"dipgen/ir/diagram"
)

func TestDraw(t *testing.T) {
	d := picturetest.Review()
	d.Traces = nil
	got, _, _ := strings.Cut(string(Draw(d, picture.Options{Rankdir: "LR"})), "  classDef")
	want := `flowchart LR
  n_Write("<b>Write it</b><br>small-model<br>start")
  n_Judge("<b>Judge</b><br>goal gate<br>DIP110")
  n_Ask{{"<b>Ask</b>"}}
  n_Done["<b>Done</b><br>git push<br>exit"]
  n_Write --> n_Judge
  n_Judge ==>|"success"| n_Done
  n_Judge -.->|"↻ fail"| n_Write
  n_Judge -.->|"fallback"| n_Ask
  n_Ask --> n_Done
`
	if got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestFramesTakeTheThemesColours(t *testing.T) {
	d := &diagram.Diagram{Nodes: []*diagram.Node{{ID: "A", Cluster: "Child"}}, Clusters: []diagram.Cluster{{ID: "Child"}}}
	got, want := string(Draw(d, picture.Options{Theme: "dark"})), "style c_Child fill:"+picture.NewPalette("dark").Frame
	if !strings.Contains(got, want) {
		t.Errorf("no %q in\n%s", want, got)
	}
}

func TestEscapedTextIsInertAndWhole(t *testing.T) {
	entity := regexp.MustCompile(`#\d+;`)
	active := regexp.MustCompile("[\"<>&#;:%$`*|\\\\[\\]{}]|direction |^[-+]|^\\d+\\.|\\b_|_\\b")
	for _, text := range picturetest.Awkward() {
		text = picture.OneLine(text)
		escaped := strings.ReplaceAll(escape(text), "<wbr>", "")
		if found := active.FindString(entity.ReplaceAllString(escaped, "x")); found != "" {
			t.Errorf("%s holds %q", escaped, found)
		}
		if read := html.UnescapeString(entity.ReplaceAllString(escaped, "&$0")); read != text {
			t.Errorf("%s reads as %q, want %q", escaped, read, text)
		}
	}
}

func TestSignsThatOutliveEntitiesAreParted(t *testing.T) {
	for text, want := range map[string]string{
		`C:\new`:     "C#58;#92;<wbr>new",
		"$$$":        "#36;<wbr>#36;<wbr>#36;",
		"fab:fa-cog": "fab#58;<wbr>fa-cog",
		"ﬂ° ¶ß":      "ﬂ<wbr>° ¶<wbr>ß",
	} {
		if got := escape(text); got != want {
			t.Errorf("%s is written %s, want %s", text, got, want)
		}
	}
}

func TestWhatMarkdownCouldReadStandsInABlock(t *testing.T) {
	for text, want := range map[string]string{
		"go test":       `"go test"`,
		"`a`":           `"<div>#96;a#96;</div>"`,
		"www.a.example": `"<div>www.a.example</div>"`,
	} {
		if got := quote(escape(text)); got != want {
			t.Errorf("%s is written %s, want %s", text, got, want)
		}
	}
}

func TestNamesAreDistinctWords(t *testing.T) {
	n, word, taken := names{prefix: "n_"}, regexp.MustCompile(`^n\w+$`), map[string]bool{}
	for _, id := range append(picturetest.Awkward(), "a-b", "a_b", "a.b", "0", "n0", "") {
		name := n.of(id)
		if taken[name] || !word.MatchString(name) || n.of(id) != name {
			t.Errorf("%q is named %q", id, name)
		}
		taken[name] = true
	}
}
