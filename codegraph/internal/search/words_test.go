package search

import (
	"slices"
	"strings"
	"testing"
)

func TestSplit(t *testing.T) {
	for text, want := range map[string]string{
		"parseHTTPHeader_v2": "parse HTTP Header v2",
		"func (s *Store) ID": "func s Store ID",
		"allURLs URLsOf":     "all URLs URLs Of",
		"utf8Decode SHA256":  "utf8 Decode SHA256",
		"HTTPServer":         "HTTP Server",
		"größeÄndern":        "größe Ändern",
		"a設定b":               "a 設 定 b",
		"__\xff":             "",
	} {
		if got := strings.Join(slices.Collect(split(text)), " "); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}
