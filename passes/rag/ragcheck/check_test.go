package ragcheck

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"dipgen/diag"
	"dipgen/internal/testing/ragtest"
	"dipgen/ir"
	"dipgen/lower/rag"
)

const testRegistry = `{"version": 1,
 "models": [{"name": "large", "aliases": ["careful"]}, "small"],
 "tools": ["search"], "agents": ["cook"], "graphs": ["child"], "routers": ["pick"], "reducers": ["append"], "scripts": ["clean"],
 "steering": {"actors": ["parent", "human"], "commands": ["cancel"], "delivery": ["safe_boundary"]},
 "generated": {"allow": {"models": ["careful"]}}}`

var generated = Origin{Generated: true}

func registry(t *testing.T, text string) *Registry {
	t.Helper()
	r, found := ReadRegistry(&diag.File{Name: "registry.json", Text: text})
	if r == nil {
		t.Fatal(found)
	}
	return r
}

func graph(t *testing.T, items string) []*ir.Blueprint {
	t.Helper()
	_, graphs, found := rag.Read(&diag.File{Text: "graph g { start a\n" + items + "\n}"})
	if found.HasErrors() {
		t.Fatal(found)
	}
	return graphs
}

// summary gives each finding's code and the text that it points at.
func summary(found diag.List) string {
	var parts []string
	for _, d := range found {
		parts = append(parts, d.Code[len("E-rag-"):]+"@"+d.Span.Text())
	}
	return strings.Join(parts, " ")
}

func TestStructure(t *testing.T) {
	for items, want := range map[string]string{
		"node a { next a }":                                         "",
		"node b {}":                                                 "unknown-node@a",
		"node a { command { goto x } }":                             "unknown-node@x",
		"node a {} a -> x":                                          "unknown-node@x",
		"node a {} END -> a":                                        "unknown-node@END",
		"node a { sources [END] sends [send END] }":                 "unknown-node@END",
		"node a { next x command { goto y } } a -> z":               "conflicting-routing@node unknown-node@x unknown-node@y unknown-node@z",
		"node a { next END command { goto END } }":                  "conflicting-routing@node",
		"node a { routes { x -> END } } a -> END":                   "conflicting-routing@node",
		"node a { routes {} command { update {} } next END }":       "",
		"node a {} node b {} a -> END a -> b":                       "multiple-edges@a -> b",
		"node a { sends [send b] } node b {} node c {} join [b]->c": "",
		"node a {} node b { sources [a] }":                          "",
		"node a { next END } node END { next b } node b {}":         "unreachable@node END reserved-name@END unreachable@node b",
		"node a { kind router sends [send END] }":                   "",
		`node a { kind graph model "child" }`:                       "",

		"node a {} channel n append state S { n: number append }":                                                     "duplicate-channel@channel",
		"node a { command { update { any 1 } } }":                                                                     "",
		"state S { s: string r b: bool? r l: [number] r } node a { command { update { s 1 s x b yes b true l x } } }": "type-mismatch@1 type-mismatch@yes",
		"state S { n: number r } input { n string } output { n number n money } node a {}":                            "type-mismatch@string",

		`node a { kind subagent agent "x" steering {} steering {} }`:                                   "invalid-steering@steering",
		`node a { kind subagent agent "x" steering { delivery "now" human allow [] human allow [] } }`: `invalid-steering@"now" invalid-steering@human`,

		`allow tools ["x"] allow tools ["y"] node a { model "m" tools ["x", "y", "z"] }`: `disallowed-capability@"z"`,
		`allow models [] node a { kind router model "pick" }`:                            "",
		`allow reducers [] channel c append node a {}`:                                   "disallowed-capability@append",
	} {
		if got := summary(Host{}.Check(graph(t, items))); got != want {
			t.Errorf("%s\n got %s\nwant %s", items, got, want)
		}
	}
}

func TestBinding(t *testing.T) {
	host := Host{Registry: registry(t, testRegistry)}
	for items, want := range map[string]string{
		`node a { model "careful" agent "unused" script "unused" graph "unused" }`: "",
		`node a { model "Large" }`:                                "unknown-model@node",
		`node a { kind subgraph model "large" }`:                  "unknown-subgraph@node",
		`node a { kind subgraph graph "child" model "child" }`:    "unknown-model@node",
		`node a { kind router model "large" }`:                    "unknown-router@node",
		`node a { kind subagent agent "x" model "x" }`:            "unknown-agent@node unknown-model@node",
		`node a { kind repl_agent script "x" tools ["y"] }`:       "unknown-script@node unknown-tool@node",
		`node a { kind oven model "x" }`:                          "invalid-node-kind@node unknown-model@node",
		`node a {} channel c overwrite state S { f: t window }`:   "unknown-reducer@channel unknown-reducer@f",
		`allow models ["careful"] node a { model "large" }`:       "",
		`allow models ["large", "huge"] node a { model "small" }`: `unknown-model@"huge" disallowed-capability@"small"`,
	} {
		if got := summary(host.Check(graph(t, items))); got != want {
			t.Errorf("%s\n got %s\nwant %s", items, got, want)
		}
	}

	own := Host{Registry: registry(t, `{"version": 1, "node_kinds": ["oven"]}`)}
	if got := summary(own.Check(graph(t, "node a { kind oven next b } node b { kind agent }"))); got != "invalid-node-kind@node" {
		t.Errorf("node_kinds does not replace the built-in kinds: %s", got)
	}
}

func TestGeneratedSourceCannotWidenItsAllowlist(t *testing.T) {
	host := Host{Registry: registry(t, testRegistry), Origin: generated}
	graphs := graph(t, `allow models ["small", "large"] node a { model "small" next b } node b { model "large" }`)
	if got := summary(host.Check(graphs)); got != `disallowed-capability@"small"` {
		t.Error(got)
	}
	host.Generated = false
	if len(host.Check(graphs)) > 0 {
		t.Error("the list for generated source narrows a file")
	}
}

func TestAdmit(t *testing.T) {
	full := strings.Repeat(" ", maxGeneratedSize)
	bound := Host{Origin: generated, Registry: registry(t, testRegistry)}
	for _, test := range []struct {
		host       Host
		text, want string
	}{
		{Host{}, full + " ", ""},
		{Host{Origin: generated}, "", "registry-required@"},
		{bound, full, ""},
		{bound, full + " ", "too-large@"},
	} {
		if got := summary(append(test.host.Bound("", len(test.text)), test.host.Admit(&diag.File{})...)); got != test.want {
			t.Errorf("%d bytes: got %q, want %q", len(test.text), got, test.want)
		}
	}
}

func TestEnforcesNeedsEveryPartOfAPolicy(t *testing.T) {
	steered := graph(t, `node a { kind subagent agent "cook" steering { human allow ["cancel"] } }`)[0]
	if found := (Host{Registry: registry(t, testRegistry)}).Enforces(steered); found != nil {
		t.Fatal(found)
	}
	if (Host{}).Enforces(steered) == nil {
		t.Error("no registry enforces a policy")
	}
	for _, word := range []string{"parent", "human", "cancel", "safe_boundary"} {
		found := Host{Registry: registry(t, strings.Replace(testRegistry, word, "other", 1))}.Enforces(steered)
		if len(found) != 1 || !strings.Contains(found[0].Help, word) {
			t.Errorf("without %s: %v", word, found)
		}
	}
}

func TestReview(t *testing.T) {
	b, strict := graph(t, "node a {}")[0], registry(t, testRegistry)
	for _, test := range []struct {
		host     Host
		reviewer string
		refused  bool
	}{
		{Host{}, "", false},
		{Host{Origin: generated}, "", true},
		{Host{Origin: generated, Registry: strict}, "", true},
		{Host{Origin: generated, Registry: strict, Approvals: []Approval{{"other", "now", "ops"}}}, "", true},
		{Host{Origin: generated, Registry: strict, Approvals: []Approval{{"g", "old", "ops"}}}, "", true},
		{Host{Origin: generated, Registry: strict, Approvals: []Approval{{"g", "old", "qa"}, {"g", "now", "ops"}}}, "ops", false},
		{Host{Origin: generated, Registry: registry(t, `{"version": 1, "generated": {"review": "none"}}`)}, "", false},
	} {
		if reviewer, found := test.host.Review(b, "now"); reviewer != test.reviewer || found.HasErrors() != test.refused {
			t.Errorf("%+v: %q, %v", test.host, reviewer, found)
		}
	}
}

func TestMalformedRegistry(t *testing.T) {
	for text, want := range map[string]string{
		``:                             "1 the JSON ends too soon",
		`[]`:                           "1 the file must be an object",
		`{}`:                           `1 a registry must have "version": 1`,
		`{"version": 2}`:               `13 a registry must have "version": 1`,
		`{"version": "1"}`:             "13 /version must be a number",
		`{"version": 1} {}`:            "16 this is not valid JSON: invalid character '{' after top-level value",
		`{"version": 1, "Models": []}`: `16 unknown key "Models"`,

		`{"version": 1, "tools": [], "tools": []}`:                        `29 the key "tools" is repeated`,
		`{"version": 1, "tools": "a"}`:                                    "25 /tools must be a list",
		`{"version": 1, "tools": [7]}`:                                    "26 /tools/0 must be a string",
		`{"version": 1, "tools": [{"aliases": []}]}`:                      `26 a name in "tools" is missing or empty`,
		`{"version": 1, "tools": [{"name": "a", "alias": []}]}`:           `40 unknown key "alias"`,
		`{"version": 1, "tools": ["a", {"name": "b", "aliases": ["a"]}]}`: `57 "a" stands twice in "tools"`,
		`{"version": 1, "generated": {"review": "no"}}`:                   `40 generated.review must be "required" or "none"`,
		`{"version": 1, "generated": {"allow": {"tool": []}}}`:            `48 generated.allow has the unknown key "tool"`,
		`{"version": 1, "generated": {"allow": {"tools": ["a"]}}}`:        `50 generated.allow lists "a", which is not in the registry's "tools"`,
	} {
		r, found := ReadRegistry(&diag.File{Text: text})
		if r != nil || len(found) != 1 || fmt.Sprint(found[0].Span.Position().Column, " ", found[0].Message) != want {
			t.Errorf("%s\n got %v\nwant %s", text, found, want)
		}
	}
}

func TestReadApprovals(t *testing.T) {
	approvals, found := ReadApprovals(&diag.File{Text: `[{"graph_id": "g", "digest": "d", "reviewer": "ops"}]`})
	if found != nil || !slices.Equal(approvals, []Approval{{"g", "d", "ops"}}) {
		t.Error(approvals, found)
	}
	for _, text := range []string{`{}`, `[null]`, `[{"graph_id": "g", "digest": "d"}]`, `[{"graph_id": "g", "digest": "d", "reviewer": "ops", "revoked": true}]`} {
		if approvals, found := ReadApprovals(&diag.File{Text: text}); approvals != nil || !found.HasErrors() {
			t.Errorf("%s is accepted", text)
		}
	}
}

func FuzzReadRegistry(f *testing.F) {
	f.Add(testRegistry)
	f.Fuzz(func(t *testing.T, text string) {
		if r, found := ReadRegistry(&diag.File{Text: text}); (r == nil) != found.HasErrors() {
			t.Fatalf("%q: %v, %v", text, r, found)
		}
	})
}

func TestRandomGraphsAreValid(t *testing.T) {
	for seed := range uint64(300) {
		_, graphs, _ := rag.Read(&diag.File{Text: ragtest.Source(seed)})
		if found := (Host{}).Check(graphs); found.HasErrors() {
			t.Fatalf("seed %d: %v", seed, found)
		}
	}
}

func FuzzReadApprovals(f *testing.F) {
	f.Add(`[{"graph_id": "g", "digest": "sha256:00", "reviewer": "ops"}]`)
	f.Fuzz(func(t *testing.T, text string) {
		approvals, found := ReadApprovals(&diag.File{Text: text})
		for _, approval := range approvals {
			if found != nil || approval.GraphID == "" || approval.Digest == "" || approval.Reviewer == "" {
				t.Fatalf("%q: %v, %v", text, approval, found)
			}
		}
	})
}
