package codegraph_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"dipgen/codegraph"
	"dipgen/internal/testing/testrepo"
)

func TestSearch(t *testing.T) {
	view := viewOf(t, graphOf(t, testrepo.Plain(t, files{
		"a.go": `package p
// Header is a header of headers, with a header header.
func headerHeader(header Header) {}
func header() {}
type Header struct{}
func (Header) Close() {}
func Close() {}
func parseHTTPResponses() {}
func read_config_file() {}
// 設定を読む
func x() {}
`,
		"billing/b.go": "package q\nfunc total() {}\n",
	})), "")
	first := func(query, kind string, limit int, want ...string) {
		t.Helper()
		hits := must(view.Search(query, codegraph.SearchOptions{Kind: kind, Limit: limit})).Hits
		expect(t, query, hits, func(h codegraph.Hit) string { return h.Node.QualifiedName() }, want...)
	}
	first("Header", "", 3, "Header", "header", "headerHeader")
	first("header", "struct", 9, "Header")
	first("Header.Close", "", 1, "Header.Close")
	first("parsing an http response", "", 9, "parseHTTPResponses")
	first("parsehttpresponses", "", 9, "parseHTTPResponses")
	first("ConfigFile", "", 9, "read_config_file")
	first("billing", "function", 9, "total")
	first("設定", "", 9, "x")
	for _, query := range []string{"", " ", `"`, "NEAR( * OR", "'; --", "\x00\xff", "...", strings.Repeat("zq1 zq2Zq3 ", 10_000)} {
		first(query, "", 9)
	}
	if omitted := must(view.Search("header", codegraph.SearchOptions{Limit: 1})).Omitted; omitted != 3 {
		t.Errorf("%d hits left out, want 3", omitted)
	}
	_, err := view.Search("header", codegraph.SearchOptions{Kind: "funtcion"})
	wantError(t, err, `did you mean "function"?`)
}

// The queries describe functions of Go's standard library, tests included as decoys.
func TestSearchByDescription(t *testing.T) {
	repo := testrepo.Plain(t, nil)
	for _, dir := range []string{"net/http", "net/url", "net/mail", "mime", "strings", "strconv", "path", "archive", "encoding/csv", "encoding/hex", "bufio", "time", "os/exec"} {
		repo.Must(os.CopyFS(repo.Path(dir), os.DirFS(filepath.Join(testrepo.GoSource(t), dir))))
	}
	view := viewOf(t, graphOf(t, repo), "")
	asked, missed := 0, 0
	for line := range strings.Lines(string(must(os.ReadFile("testdata/queries.tsv")))) {
		query, answers, ok := strings.Cut(strings.TrimSpace(line), "\t")
		if !ok {
			continue
		}
		asked++
		hits := must(view.Search(query, codegraph.SearchOptions{Limit: 5})).Hits
		var found []string
		for _, hit := range hits {
			found = append(found, filepath.Base(filepath.Dir(hit.Node.Path))+"."+hit.Node.QualifiedName())
		}
		if !slices.ContainsFunc(strings.Fields(answers), func(answer string) bool { return slices.Contains(found, answer) }) {
			missed++
			t.Logf("%q: want %s, found %s", query, answers, found)
		}
	}
	t.Logf("%d of %d found among the first five", asked-missed, asked)
	if asked < 30 || missed > asked/10 { // search knows no synonyms, and some queries need one
		t.Fail()
	}
}

func TestSearchRanksInlineTestsAndTheirHelpersLast(t *testing.T) {
	view := viewOf(t, graphOf(t, testrepo.Plain(t, files{
		"lib.rs": "fn priced_at() {}\n#[cfg(test)]\nmod tests { fn priced() {} }\n",
	})), "")
	hits := must(view.Search("pric", codegraph.SearchOptions{})).Hits
	expect(t, "pric", hits, func(h codegraph.Hit) string { return h.Node.QualifiedName() }, "priced_at", "tests.priced")
}
