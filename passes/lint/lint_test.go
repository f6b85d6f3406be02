package lint

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"dipgen/diag"
	"dipgen/ir"
	"dipgen/lower/dip"
)

// archive is the children of a test's workflow, by ref.
type archive map[string]*ir.Workflow

func (a archive) Child(_ *ir.Workflow, ref string) *ir.Workflow { return a[ref] }

func (a archive) Fault(string) *diag.Diagnostic { return nil }

func (a archive) Stat(ref string) (string, error) {
	if a[ref] == nil {
		return ref, fs.ErrNotExist
	}
	return ref, nil
}

// check lints main.dip, which is the text up to the first "-- name --" line.
func check(t *testing.T, text string) diag.List {
	t.Helper()
	parts, files := txtar.Parse([]byte(text)), archive{}
	for _, part := range append(parts.Files, txtar.File{Name: "main.dip", Data: parts.Comment}) {
		workflow, _, found := dip.Read(&diag.File{Name: part.Name, Text: string(part.Data)})
		if found.HasErrors() {
			t.Fatalf("%v in:\n%s", found, part.Data)
		}
		files[part.Name] = workflow
	}
	hasProgram := func(name string) bool { return name == "make" }
	return Check(ir.NewGraph(files["main.dip"]), Environment{Files: files, HasProgram: hasProgram, DipSource: true})
}

func only(code string, found diag.List) diag.List {
	return slices.DeleteFunc(found, func(d diag.Diagnostic) bool { return d.Code != code })
}

// expand turns a case's one-line notation into a workflow from A to Z. A ";"
// starts a node or section, a "|" a line within it, and each ">" there indents.
func expand(notation string) string {
	text := "workflow T\n  start: A\n  exit: Z\n  conditional Z\n    label: Z\n"
	for item := range strings.SplitSeq(notation, " ; ") {
		indent := "  "
		for line := range strings.SplitSeq(item, " | ") {
			deeper := strings.TrimLeft(line, ">")
			text += indent + strings.Repeat("  ", len(line)-len(deeper)) + deeper + "\n"
			indent = "    "
		}
	}
	return text
}

const (
	agentA = "agent A | prompt: a ; "
	agentB = "agent B | prompt: b ; "
	toolA  = "tool A | command: | >"
)

// Each case lists the source text at which its code is reported.
var cases = []struct {
	code, workflow string
	want           []string
}{
	{"DIP101", agentA + "edges | A -> Z on success", []string{"conditional Z"}},
	{"DIP101", agentA + "edges | A -> Z on success | A -> A loop", nil},
	{"DIP101", agentA + "edges | A -> Z on success | else -> Z", nil},
	{"DIP101", agentA + "edges | A -> Z on success | else -> Nowhere", []string{"conditional Z"}},
	{"DIP102", agentA + "edges | A -> Z when ctx.x = 1 | A -> Z when ctx.x = 2", nil},
	{"DIP102", agentA + "edges | A -> Z when ctx.x = 1 | A -> Z when ctx.y = 2", []string{"agent A"}},
	{"DIP102", agentA + "edges | A -> Z when ctx.x = 1 | A -> Z when ctx.x != 1", []string{"agent A"}},
	{"DIP102", agentA + "edges | A -> Z when ctx.x contains 1 | A -> Z when ctx.x not contains 1", nil},
	{"DIP102", agentA + "edges | A -> Z on success | A -> Z on failure | A -> Z when ctx.y != 2", nil},
	{"DIP102", agentA + "fan_in J <- A ; edges | A -> Z on success", nil},
	{"DIP102", "tool A | marker_grep: a.* ; edges | A -> Z on ab", nil},
	{"DIP103", agentA + `edges | A -> Z when ctx.x = 1 or ctx.y = "a b" | A -> Z when ctx.z = 1 and ctx.y = "a b"`, []string{`ctx.y = "a b"`}},
	{"DIP103", agentA + "edges | A -> Z when ctx.x = 1 | A -> Z when not ctx.x = 1 | A -> Z when ctx.x == 1", nil},
	{"DIP103", agentA + "edges | A -> Z on fail | A -> A on fail loop", []string{"on fail"}},
	{"DIP104", "tool A | retry_target: A", []string{"retry_target: A"}},
	{"DIP104", "agent A | retry_policy: none ; edges | A -> Z on fail", nil},
	{"DIP105", agentA + "edges | else -> Z", nil},
	{"DIP105", agentA + "defaults | on_failure: Z", []string{"exit: Z"}},
	{"DIP106", "agent A | prompt: | >${ctx.a} ${a} ${} ${node.A.k} | >${a} ${ctx.node.B.k} ${node.A} ${x.y}", []string{"${a}", "${a}", "${ctx.node.B.k}", "${node.A}", "${x.y}"}},
	{"DIP106", "human A | prompt: ${a}", nil},
	{"DIP107", "agent A | writes: key, ke, own | reads: own, key", []string{"ke"}},
	{"DIP108", "agent A | provider: anthropic | model: claude-opus-4.6 ; agent B | provider: openai-compat | model: x", nil},
	{"DIP108", "agent A | provider: antropic | model: x ; agent B | provider: anthropic | model: opus@newest", []string{"provider: antropic", "model: opus@newest"}},
	{"DIP108", agentA + "defaults | provider: anthropic | model: x", []string{"agent A"}},
	{"DIP162", "agent A | provider: anthropic | model: openai/opus@latest", []string{"model: openai/opus@latest"}},
	{"DIP109", "subgraph A | ref: c.dip ; subgraph B | ref: ./c.dip ; subgraph C | ref: c.dip", []string{"ref: c.dip"}},
	{"DIP110", "agent A | label: a ; agent B | system_prompt: b ; agent C | prompt_file: c.md", []string{"agent B"}},
	{"DIP111", "tool A | timeout: 0s ; tool B | timeout: -1s", []string{"timeout: 0s"}},
	{"DIP112", "agent A | writes: k ; agent B | reads: k, ctx.k, node.A.any, node.B.k, node.Q.k ; edges | A -> B", []string{"ctx.k", "node.B.k", "node.Q.k"}},
	{"DIP112", "agent A | reads: k ; agent B | writes: k ; edges | A -> B | B -> A loop", []string{"k"}},
	{"DIP112", "agent A | writes: k ; parallel P -> B ; agent B | reads: k ; edges | A -> P | A -> Ghost", nil},
	{"DIP113", "agent A | retry_policy: b ; defaults | retry_policy: a", []string{"a", "b"}},
	{"DIP114", "parallel A | branch: B | >fidelity: most", []string{"most"}},
	{"DIP115", "agent A | goal_gate: true | retry_target: A ; agent B | goal_gate: yes | retry_target: A | max_retries: 1", []string{"goal_gate: true"}},
	{"DIP116", "agent A | compaction_threshold: 1 ; defaults | on_resume: keep", []string{"keep", "on_resume: keep"}},
	{"DIP120", agentA + "edges | A -> Z when ctx.a = b and b = 1 or node.A.k = 1", []string{"b", "node.A.k"}},
	{"DIP121", "agent A | writes: k ; edges | A -> Z when ctx.k = 1 or ctx.status_code = 1 or ctx.last_response = 1", []string{"ctx.last_response"}},
	{"DIP122", "tool A | outputs: a, b ; edges | A -> Z when ctx.tool_stdout = a or ctx.outcome = fail", []string{"ctx.outcome = fail"}},
	{"DIP123", toolA + `a=(1); [[ -n "${params.x:-y}" ]] && echo ${x:-${ctx.node.A-1.k}}`, nil},
	{"DIP123", toolA + `make | >>echo ${graph.a} "open`, []string{`"open`}},
	{"DIP123", toolA + "x=$((cd a; ls) 2>&1); ((cd b; ls); echo $((1 + 2)))", nil},
	{"DIP123", toolA + "echo $((1 + 2)); fi", []string{"fi"}},
	{"GEN083", toolA + strings.Repeat("$(", 100_000), []string{"command"}},
	{"DIP124", toolA + "echo ${ctx.a} ${x:-${ctx.b}} ${ctx.} ${params.c}", []string{"${ctx.a}", "${ctx.b}"}},
	{"DIP125", toolA + "set -e; mkdir x; command -v a; $b; x=$(nope) | >make", []string{"nope"}},
	{"DIP125", toolA + "f() { :; }; f; nope", nil},
	{"DIP125", toolA + "f() { :; }; command -p f", []string{"f"}},
	{"DIP125", toolA + "${params.bin}/x; nope", nil},
	{"DIP125", toolA + "source lib; nope", nil},
	{"DIP125", toolA + "if nope", []string{"nope"}},
	{"DIP129", "human A | mode: interview ; edges | A -> Z label: a | A -> Z choice: b", nil},
	{"DIP132", `agent A | response_schema: | >{ | >>"a": ?1 | >}`, []string{"?"}},
	{"DIP133", "agent A | params: | >x: model | >provider: p | >model: m | >backend: b", []string{"model:", "provider:"}},
	{"DIP137", "manager_loop A | max_cycles: -1 ; manager_loop B | stop_condition: (", nil},
	{"DIP139", "agent A | tool_access: NONE", nil},
	{"DIP142", `agent A | writable_paths: a/../b, ..x/y, ~/a, C:x, a\..\..\b, *.{a,b}`, []string{"~/a", "C:x", `a\..\..\b`, "*.{a", "b}"}},
	{"DIP144", agentA + agentB + "edges | A -> B when ctx.outcome != success | B -> A on fail loop", []string{"agent A"}},
	{"DIP145", "defaults | stall_timeout: -1s | max_total_tokens: -1", []string{"max_total_tokens: -1", "stall_timeout: -1s"}},
	{"DIP147", "agent A | tool_access: none | writes: k, l ; agent B | reads: l, k ; agent C | reads: k ; edges | A -> B", []string{"reads: l, k", "reads: l, k"}},
	{"DIP149", agentA + "fan_in J <- A ; human H | label: h ; edges | A -> Z | H -> Z | H -> A", []string{"agent A"}},
	{"DIP150", "human A | label: a ; edges | A -> Z label: a | A -> Z label: b choice: b", []string{"label: a"}},
	{"DIP152", "tool A | marker_grep: ^(a|b)$ ; edges | A -> Z on a", []string{"marker_grep: ^(a|b)$"}},
	{"DIP152", "tool A | marker_grep: a|b ; tool B | marker_grep: (a|b) ; edges | B -> Z on a | else -> Z", nil},
	{"DIP152", "tool A | marker_grep: a ; edges | else -> Z", []string{"marker_grep: a"}},
	{"DIP156", "agent A | prompt: ${inputs.} ${inputs.a.b} ; edges | A -> Z when inputs.c = 1", []string{"${inputs.a.b}", "inputs.c"}},
	{"DIP158", "inputs | n: number | >min: 2 | >max: 1 | >pattern: ( ; inputs | e: enum", []string{"min: 2", "pattern: (", "pattern: ("}},
	{"DIP159", "inputs | a: text | b: text | c: file ; human A | prompt: ${inputs.a} ; edges | A -> Z when inputs.b = 1", []string{"a: text"}},
	{"DIP164", "agent A | writable_paths_mode: require ; agent B | writable_paths: b ; parallel P | branch: A | >writable_paths: a | branch: B | >writable_paths_mode: prefer", nil},
	{"GEN086", "fan_in A <- Z | params: | >fan_in_policy: All | >quorum: two", []string{"fan_in_policy:", "quorum:"}},
	{"GEN086", "parallel A -> Z | params: | >fanin_policy: all | >max_concurrency: 2", []string{"fanin_policy:"}},
	{"GEN086", "fan_in A <- Z | params: | >fan_in_policy: quorum | >quorum: 1", nil},
	{"GEN086", "fan_in A <- Z | params: | >fan_in_policy: ${params.policy}", nil},
}

func TestAMisspeltBindingIsOneThatNothingElseExplains(t *testing.T) {
	const child = "inputs | topic: text | id: text | tone: text | >required: true ; agent A | prompt: ${params.topics}"
	for bound, want := range map[string]int{"topik: a": 1, "topik: a | >topic: b": 0, "topics: a": 0, "colour: a": 0, "ix: a": 0, "tune: a": 0} {
		found := only("GEN085", check(t, expand("subgraph A | ref: c | params: | >"+bound)+"-- c --\n"+expand(child)))
		if len(found) != want || want == 1 && (found[0].Span.Text() != "topik:" || found[0].Help != `did you mean "topic"?`) {
			t.Errorf("%s: %v", bound, found)
		}
	}
	unseen := expand("subgraph A | ref: c | params: | >topics: a") + "-- c --\n" + expand("inputs | topic: text ; agent A | prompt_file: topics.md")
	if found := only("GEN085", check(t, unseen)); len(found) > 0 {
		t.Errorf("the child's prompt file may use the name: %v", found)
	}
}

func TestWhereRulesFire(t *testing.T) {
	for _, test := range cases {
		var got []string
		for _, d := range only(test.code, check(t, expand(test.workflow))) {
			got = append(got, d.Span.Text())
		}
		if !slices.Equal(got, test.want) {
			t.Errorf("%s on %.200s\n got %q\nwant %q", test.code, test.workflow, got, test.want)
		}
	}
}

func TestIntentPassesDownToGrandchildren(t *testing.T) {
	file := func(name, notation string) string { return "-- " + name + " --\n" + expand(notation) }
	found := check(t, expand("subgraph A | ref: plain ; subgraph B | ref: strict ; subgraph Self | ref: main.dip")+
		file("plain", "subgraph P | ref: open")+
		file("strict", "agent A | tool_access: none ; subgraph S | ref: plain ; manager_loop M | subgraph_ref: gone ; subgraph Up | ref: main.dip")+
		file("open", "agent A | prompt: a"))
	var got []string
	for _, d := range found {
		if d.Code == "DIP143" || d.Code == "DIP146" {
			got = append(got, d.Code+" "+d.Span.FileName()+" "+d.Span.Text())
		}
	}
	if want := []string{"DIP143 strict subgraph_ref: gone", "DIP146 plain ref: open"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestPairingRulesAreCappedAndSayByHowMuch(t *testing.T) {
	const n = 150
	var items, edges, inputs []string
	for i := range n {
		items = append(items, fmt.Sprintf("agent W%d | tool_access: none | writes: k ; agent R%d | reads: k ; subgraph S%d | ref: c | params: i0: x", i, i, i))
		edges = append(edges, fmt.Sprintf("W%d -> A | A -> R%d", i, i))
		inputs = append(inputs, fmt.Sprintf("i%d: text | >required: true", i))
	}
	text := expand(agentA+strings.Join(items, " ; ")+" ; edges | "+strings.Join(edges, " | ")) + "-- c --\n" + expand("inputs | "+strings.Join(inputs, " | "))
	const shown = baseFindings + (3*n + 2) + 2*n
	for code, total := range map[string]int{"DIP147": n * n, "DIP160": n * (n - 1)} {
		found := only(code, check(t, text))
		if note := fmt.Sprintf("%d more findings", total-shown); len(found) != shown+1 || !strings.HasPrefix(found[shown].Message, note) {
			t.Errorf("%s: %d findings that end in %q, want %d and %q", code, len(found), found[len(found)-1].Message, shown, note)
		}
	}
}
