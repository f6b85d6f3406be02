package mermaid

import (
	"html"
	"regexp"
	"strings"
	"testing"

	"dipgen/backends/picture"
	"dipgen/backends/picture/picturetest"
)

func TestDraw(t *testing.T) {
	d := picturetest.Review()
	d.Traces = nil
	got, _, _ := strings.Cut(string(Draw(d, picture.Options{Rankdir: "LR"})), "  classDef")
	want := `flowchart LR
  n_Write("Write it<br>small-model<br>start")
  n_Judge("Judge<br>goal gate<br>DIP110")
  n_Ask[/"Ask"/]
  n_Done["Done<br>git push<br>exit"]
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

func TestQuotedTextIsInertAndWhole(t *testing.T) {
	entity := regexp.MustCompile(`#\d+;`)
	active := regexp.MustCompile("[\"<>&#;:%$`*|\\\\[\\]{}]|direction |^[-+]|^\\d+\\.|\\b_|_\\b")
	for _, text := range picturetest.Awkward() {
		text = picture.OneLine(text)
		quoted := strings.Trim(quote([]string{text}), `"`)
		if found := active.FindString(entity.ReplaceAllString(quoted, "x")); found != "" {
			t.Errorf("%s holds %q", quoted, found)
		}
		if read := html.UnescapeString(entity.ReplaceAllString(quoted, "&$0")); read != text {
			t.Errorf("%s reads as %q, want %q", quoted, read, text)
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
