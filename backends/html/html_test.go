package html

import (
	"encoding/json"
	"regexp"
	"strings"
	"testing"

	"dipgen/backends/picture"
	"dipgen/backends/picture/picturetest"
	"dipgen/ir"
	"dipgen/ir/diagram"
)

func drawPage(t *testing.T, d *diagram.Diagram, options picture.Options) string {
	t.Helper()
	page, err := Draw(t.Context(), d, options)
	if err != nil {
		t.Fatal(err)
	}
	return string(page)
}

func TestTextAddsNoMarkup(t *testing.T) {
	d := picturetest.Review()
	plain := drawPage(t, d, picture.Options{})
	all := picture.Visible(strings.Join(picturetest.Awkward(), "\n"))
	d.Title, d.Nodes[0].Details = "</title><script>{{script}}", []ir.Detail{{Name: "prompt", Value: all, Block: true}}
	page := drawPage(t, d, picture.Options{})
	if got, want := strings.Count(page, "<"), strings.Count(plain, "<"); got != want {
		t.Errorf("the page has %d tags, and %d with plain text", got, want)
	}

	var read model
	data := regexp.MustCompile(`type="application/json">(.*)</script>`).FindStringSubmatch(page)[1]
	if err := json.Unmarshal([]byte(data), &read); err != nil {
		t.Fatal(err)
	}
	if got := read.Nodes[0].Details[0].Value; got != all {
		t.Errorf("the prompt reads %q, want %q", got, all)
	}
}

func TestThePageNamesNoOtherFile(t *testing.T) {
	page := drawPage(t, picturetest.Review(), picture.Options{})
	if found := regexp.MustCompile(`(src|href)="[^"]*"|url\(|@import`).FindAllString(page, -1); len(found) != 1 || found[0] != `href="data:,"` {
		t.Errorf("references: %q", found)
	}
}
