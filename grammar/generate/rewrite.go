package main

import (
	"bytes"
	"fmt"
	"regexp"
)

// rewrite is one change to the code that ANTLR writes. It must apply wherever
// its marker stands, so a generator that words its code anew fails loudly.
type rewrite struct {
	marker      string // is in the code once for each place to change
	pattern     *regexp.Regexp
	replacement string
	optional    bool // some grammars have no such place
}

func applyRewrites(code []byte, rewrites ...rewrite) ([]byte, error) {
	for _, r := range rewrites {
		places, matches := bytes.Count(code, []byte(r.marker)), len(r.pattern.FindAllIndex(code, -1))
		if matches != places || places == 0 && !r.optional {
			return nil, fmt.Errorf("ANTLR's output has changed: %q is in it %d times, and its rewrite matches %d times", r.marker, places, matches)
		}
		code = r.pattern.ReplaceAll(code, []byte(r.replacement))
	}
	return code, nil
}
