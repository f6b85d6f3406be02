package report

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"
	"unicode/utf16"

	"dipgen/diag"
	"dipgen/internal/codes"
)

var awkwardRule = &codes.Rule{Code: "DIP111", Severity: diag.Hint, Summary: "summary", Trigger: "trigger", Fix: "fix"}

// awkward returns findings with every optional part, and without any.
func awkward() diag.List {
	file := &diag.File{Name: "a: b,c#%é.dip", Text: "one\n𝄞é two\nthree"}
	two := file.Span(11, 14)
	return diag.List{
		awkwardRule.At(two, "100%%\n::error::[x](y) {0}").WithHelp("help").WithRelated(two, "twice").WithRelated(two, "twice").WithFix("drop it", diag.Edit{Span: two}),
		codes.Unreadable.At(file.Span(0, 20), "lines"),
		codes.Unreadable.At(diag.WholeFile("/tmp/a b.dip"), "whole file"),
		codes.Unreadable.At(diag.Span{}, "nowhere"),
	}
}

func TestGitHubKeepsTextAsText(t *testing.T) {
	var out strings.Builder
	GitHub(&out, awkward())
	const want = `::notice file=a%3A b%2Cc#%25é.dip,line=2,endLine=2,col=5,endColumn=8,title=DIP111::100%25\n::error::[x](y) {0}%0Ahelp
::error file=a%3A b%2Cc#%25é.dip,line=1,endLine=3,title=DIP000::lines
::error file=/tmp/a b.dip,title=DIP000::whole file
::error title=DIP000::nowhere
`
	if out.String() != want {
		t.Errorf("got:\n%s", &out)
	}
}

func TestSARIFKeepsTextAsText(t *testing.T) {
	var out, compact bytes.Buffer
	SARIF(&out, awkward(), nil, []*codes.Rule{awkwardRule, {Code: "DIP112"}}, "1.0")
	if err := json.Compact(&compact, out.Bytes()); err != nil {
		t.Fatal(err)
	}
	for _, part := range []string{
		`"defaultConfiguration":{"level":"note"}}]`,
		`"text":"100%\n::error::\\[x\\](y) {{0}}\nhelp"`,
		`{"uri":"./a:%20b,c%23%25%C3%A9.dip"},"region":{"startLine":2,"startColumn":5,"endLine":2,"endColumn":8}`,
		`"insertedContent":{"text":""}`,
	} {
		if !strings.Contains(compact.String(), part) {
			t.Errorf("no %s in:\n%s", part, &compact)
		}
	}
}

func TestColumnsOnALongLine(t *testing.T) {
	file, places := &diag.File{Text: "é\n" + strings.Repeat("a𝄞é茶", 200)}, columns{}
	for offset := range file.Text[3:] {
		want := len(utf16.Encode([]rune(file.Text[3:3+offset]))) + 1
		if got := places.region(file.Span(3+offset, 3+offset)).StartColumn; got != want {
			t.Fatalf("byte %d is at column %d, want %d", offset, got, want)
		}
	}
}
