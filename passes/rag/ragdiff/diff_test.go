package ragdiff

import (
	"encoding/json"
	"strings"
	"testing"

	"dipgen/backends/blueprint"
	"dipgen/diag"
	"dipgen/ir"
	"dipgen/lower/rag"
)

func read(t *testing.T, text string) []*ir.Blueprint {
	t.Helper()
	_, graphs, found := rag.Read(&diag.File{Text: text})
	if found.HasErrors() {
		t.Fatal(found)
	}
	return graphs
}

func TestReport(t *testing.T) {
	before := read(t, `graph g { start a channel c append channel old append
		node a { prompt "one\ntwo" next b } node b {} node gone {} b -> END }`)
	after := read(t, `graph h { start b defaults { k 1.0 } allow tools [] channel new append channel c window 2 "s"
		node z {} node b {} node a { routes { ok -> b no -> END } command { update { c x } } sends [send z "i" send b] }
		z -> b join [a, b] -> z }`)
	report := CompareFiles(before, after)

	const text = `~ graph_id: g -> h
~ start: a -> b
~ defaults: {  } -> { k 1 }
~ joins: [] -> [[a, b] -> z]
~ allow: {  } -> { tools [] }
+ node z
- node gone
~ node a
    prompt: one\ntwo -> (none)
    routing: -> b -> { ok -> b, no -> END }
    command: (none) -> { goto (none), update { c x } }
    sends: [] -> [send z i, send b]
+ channel new
- channel old
~ channel c: append -> window(2, s)
+ edge z -> b
- edge b -> END
`
	if got := report.Text(); got != text {
		t.Errorf("got:\n%s", got)
	}
	data, _ := json.Marshal(report)
	rest := string(data)
	for _, part := range []string{
		`{"graph_id_changed":["g","h"],"start_changed":["a","b"],"nodes_added":["z"],"nodes_removed":["gone"],`,
		`"nodes_changed":[{"name":"a","fields":[{"field":"prompt","old":"one\ntwo","new":"(none)"}`,
		`"channels_changed":[{"name":"c","old":"append","new":"window(2, s)"}],"edges_added":[{"from":"z","to":"b"}]`,
		`"defaults_changed":["{  }","{ k 1 }"]`, `"allow_changed":["{  }","{ tools [] }"]}`,
	} {
		var found bool
		_, rest, found = strings.Cut(rest, part)
		if !found {
			t.Fatalf("%s lacks, in its place, %s", data, part)
		}
	}
}

func TestOrderAndSpellingDoNotCount(t *testing.T) {
	report := CompareFiles(
		read(t, `graph g { start a channel x r channel y r node a { timeout 30s } node b { next END } }`),
		read(t, `graph g { node b {} node a { timeout "30s" } channel y r channel x r start a }`))
	if data, _ := json.Marshal(report); report.Text() != "no changes\n" || string(data) != "{}" {
		t.Errorf("%s%s", report.Text(), data)
	}
}

func TestSeveralGraphsArePairedByName(t *testing.T) {
	report := CompareFiles(
		read(t, "graph same { start a } graph old { start a } graph g { start a }"),
		read(t, "graph g { start b } graph new { start a } graph same { start a }"))
	if got := report.Text(); got != "+ graph new\n- graph old\n~ graph g\n    ~ start: a -> b\n" {
		t.Error(got)
	}
}

// Each X is one value of the Blueprint.
func TestEveryValueIsCompared(t *testing.T) {
	const source = `graph X { start X checkpoint X interrupt X defaults { X X } metadata { X X } input { X X } output { X X }
		allow tools ["X"] state X { X: [X] X "X" } channel cX X "X" join [X] -> X eX -> X
		node nX { kind X model "X" prompt "X" tools ["X"] agent "X" graph "X" script "X" input "X" sources [X] options ["X"]
			checkpoint X timeout X command { goto X update { X X } } sends [send X "X"] retry { X X } metadata { X X }
			steering { parent allow ["X"] human allow ["X"] delivery "X" } }
		node routed { routes { X -> X } } node plain { next X } }`
	before := read(t, source)[0]
	for i := range len(source) {
		if source[i] != 'X' {
			continue
		}
		after := read(t, source[:i]+"Y"+source[i+1:])[0]
		if Compare(before, after).lines() == nil || blueprint.Digest(before) == blueprint.Digest(after) {
			t.Errorf("the diff or the digest misses a change after %q", source[max(0, i-20):i])
		}
	}
}
