package baseline

import (
	"bytes"
	"fmt"
	"testing"

	"dipgen/diag"
)

func TestMatch(t *testing.T) {
	finding := func(at, message string, also ...string) Finding { return Finding{"DIP101", at, message, also} }
	for name, c := range map[string]struct {
		known, found []Finding
		want         string
	}{
		"moved lines and quotes": {[]Finding{finding("node A", `x = "y" repeats line 4`)}, []Finding{finding("node A", "x=y repeats line 19")}, "[false] [false]"},
		"another node":           {[]Finding{finding("node A", "m")}, []Finding{finding("node B", "m")}, "[true] [true]"},
		"another amount":         {[]Finding{finding("workflow", "costs $5")}, []Finding{finding("workflow", "costs $50")}, "[true] [true]"},
		"one more of the same":   {[]Finding{finding("node A", "m")}, []Finding{finding("node A", "m"), finding("node A", "m")}, "[false true] [false]"},
		"a place mended":         {[]Finding{finding("node A", "m", "node B", "node C")}, []Finding{finding("node A", "m", "node C")}, "[false] [false]"},
		"a place added":          {[]Finding{finding("node A", "m", "node B")}, []Finding{finding("node A", "m", "node B", "node C")}, "[true] [true]"},
	} {
		if got := fmt.Sprint(Match(c.known, c.found)); got != c.want {
			t.Errorf("%s: new and gone are %s, want %s", name, got, c.want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(`{"dipgen_baseline":1,"findings":[{"file":"a.dip","by":"check","code":"DIP111","at":"node A","message":"m","also":["z","b"]}]}`)
	f.Add("<<<<<<< HEAD\n{}")
	f.Fuzz(func(t *testing.T, text string) {
		read, faults := Parse(&diag.File{Name: "known.json", Text: text})
		if (read == nil) != faults.HasErrors() {
			t.Fatalf("the baseline is %v, with %v", read, faults)
		}
		if read == nil {
			return
		}
		again, faults := Parse(&diag.File{Text: string(read.Bytes())})
		if len(faults) > 0 || !bytes.Equal(again.Bytes(), read.Bytes()) {
			t.Fatalf("%s does not read back: %v", read.Bytes(), faults)
		}
	})
}
