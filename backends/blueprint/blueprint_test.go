package blueprint

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"math"
	"testing"

	"dipgen/diag"
	"dipgen/ir"
	"dipgen/lower/rag"
)

func read(t *testing.T, text string) *ir.Blueprint {
	t.Helper()
	_, graphs, found := rag.Read(&diag.File{Name: "t.rag", Text: text})
	if found.HasErrors() {
		t.Fatal(found)
	}
	return graphs[0]
}

func TestNumbers(t *testing.T) {
	for _, test := range []struct {
		value float64
		want  string
	}{
		{0, "0.0"}, {math.Copysign(0, -1), "-0.0"}, {7, "7.0"}, {-0.25, "-0.25"},
		{9999999999999998, "9999999999999998.0"}, {1e16, "1e16"}, {-1.5e300, "-1.5e300"},
		{1e-5, "0.00001"}, {9.5e-6, "9.5e-6"}, {1e-10, "1e-10"},
	} {
		var w writer
		w.float(test.value)
		if string(w.out) != test.want {
			t.Errorf("%g is written %s, want %s", test.value, w.out, test.want)
		}
	}
}

func TestStrings(t *testing.T) {
	var w writer
	w.string("\"\\\b\f\n\r\t\x01\x1f\x7f<&>/é\u2028")
	if want := `"\"\\\b\f\n\r\t\u0001\u001f` + "\x7f<&>/é\u2028\""; string(w.out) != want {
		t.Errorf("got %q, want %q", w.out, want)
	}
}

func TestNoGraphsAreAnEmptyArray(t *testing.T) {
	if got := string(JSON(nil)); got != "[]\n" {
		t.Errorf("%q", got)
	}
}

func TestDigestIsOfTheCompactJSON(t *testing.T) {
	const compact = `{"graph_id":"g","start":"a","channels":[],"nodes":[{"name":"a","kind":"model","model":null,"prompt":"",` +
		`"tools":[],"routing":{"kind":"terminal"}}],"edges":[],"defaults":[],"allow":{"tools":[]}}`
	got := Digest(read(t, "// a note\ngraph g { allow tools [] node a { prompt \"\" next END } start a }"))
	if want := fmt.Sprintf("sha256:%x", sha256.Sum256([]byte(compact))); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestProvenanceCountsBytesAndCodePoints(t *testing.T) {
	b := read(t, "// é\ngraph g { channel c r \"温度\" node a {} a -> END start a }")
	type named []struct{ Span map[string]int }
	var graphs []struct {
		Provenance struct{ Nodes, Channels, Edges named }
	}
	if err := json.Unmarshal(JSON([]Graph{{b, &Provenance{}}}), &graphs); err != nil {
		t.Fatal(err)
	}
	const want = "{[{map[column:28 end:41 line:2 start:37]}] [{map[column:11 end:23 line:2 start:16]}] [{map[column:38 end:48 line:2 start:47]}]}"
	if got := fmt.Sprint(graphs[0].Provenance); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}
