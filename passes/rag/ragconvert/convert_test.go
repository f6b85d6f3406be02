package ragconvert

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	printer "dipgen/backends/rag"
	"dipgen/diag"
	"dipgen/internal/codes"
	"dipgen/internal/testing/ragtest"
	"dipgen/ir"
	"dipgen/lower/dip"
	"dipgen/lower/rag"
	"dipgen/passes/rag/ragcheck"
	"dipgen/passes/validate"
)

func readRag(t *testing.T, text string) []*ir.Blueprint {
	t.Helper()
	_, graphs, found := rag.Read(&diag.File{Text: text})
	found = append(found, ragcheck.Host{}.Check(graphs)...)
	if found.HasErrors() {
		t.Fatalf("%v\nin:\n%s", found, text)
	}
	return graphs
}

func readDip(t *testing.T, text string) *ir.Workflow {
	t.Helper()
	w, _, found := dip.Read(&diag.File{Text: text})
	if found.HasErrors() || validate.Check(ir.NewGraph(w)).HasErrors() {
		t.Fatalf("%v %v\nin:\n%s", found, validate.Check(ir.NewGraph(w)), text)
	}
	return w
}

func toDipOf(t *testing.T, items string) (*ir.Workflow, diag.List) {
	t.Helper()
	return ToWorkflow(readRag(t, "graph g { start a\n"+items+"\n}")[0], ragcheck.Host{})
}

func has(found diag.List, code string) bool {
	return slices.ContainsFunc(found, func(d diag.Diagnostic) bool { return d.Code == code })
}

// outline gives a workflow's nodes with their fields, and its edges.
func outline(w *ir.Workflow) string {
	fields := func(owner any, list ir.Fields) (text string) {
		for _, field := range list {
			if field.IsSet(owner) {
				text += fmt.Sprintf(" %s=%s", field.Name, field.Text(owner))
			}
		}
		return text
	}
	var parts []string
	for _, node := range w.Nodes {
		parts = append(parts, string(node.Kind())+" "+node.ID+fields(node, ir.NodeFields(node.Kind())))
	}
	for _, edge := range w.Edges {
		parts = append(parts, edge.From+">"+edge.To+fields(edge, ir.EdgeFields()))
	}
	return strings.Join(parts, "; ")
}

func TestToWorkflow(t *testing.T) {
	for _, test := range []struct{ items, want string }{
		{
			`node a { model "m" prompt "p" retry { max_attempts 3 } next Done } node Done { kind agent retry { max_attempts 1 } }`,
			"agent a model=m tool_access=none max_retries=2 prompt=p; agent Done retry_policy=none; agent Done_2; a>Done; Done>Done_2",
		},
		{
			`node a { kind agent routes { call -> run done -> END } } node run { kind tool_executor next a }`,
			"agent a; agent Done; a>Done",
		},
		{
			`node a { kind agent routes { default -> END success -> END fail -> a odd -> END } }`,
			"agent a auto_status=true prompt=End your answer with one of these, if it applies: [route:odd]; agent Done; " +
				`a>a when=ctx.outcome = fail restart=true; a>Done when=ctx.last_response contains "[route:odd]"; a>Done when=ctx.outcome = success; a>Done`,
		},
		{
			`node a { kind interrupt timeout 90 options ["Ship it", "no"] routes { Ship_it -> END no -> END } }`,
			"human a mode=choice timeout=1m30s; conditional a_no; agent Done; a>Done label=Ship it; a>a_no label=no; a_no>Done",
		},
		{
			`node a { kind human next b } node b { kind graph model "child" }`,
			"human a mode=freeform; subgraph b ref=child.dip; agent Done; a>b; b>Done",
		},
		{
			`node a { kind router sends [send b, send c] } node b { kind agent next j } node c { kind agent next j } node j { kind join }`,
			"parallel a targets=b, c; agent b; agent c; fan_in j sources=b, c; agent Done; j>Done",
		},
		{
			`node a { kind agent sends [send b] } node b { kind agent } join [b] -> a node c { kind agent } join [c] -> END`,
			"refused",
		},
		{
			`node a { kind agent sends [send b] } node b { kind agent } join [b] -> END`,
			"agent a; agent b; parallel a_fan targets=b; fan_in END_join sources=b; agent Done; a>a_fan; END_join>Done",
		},
		{`allow tools [] node a { kind agent }`, "agent a tool_access=none; agent Done; a>Done"},
		{`node a { sends [send b] } node b {}`, "refused"},
		{`node a { sends [send b] } node b { next a } join [b] -> END`, "refused"},
		{`node a { next a }`, "refused"},
		{`node a { kind oven }`, "refused"},
		{`node a { metadata { dip_max_turns "many" } }`, "refused"},
	} {
		got := "refused"
		if w, found := toDipOf(t, test.items); w != nil {
			got = outline(w)
		} else if !has(found, inexpressible.Code) {
			t.Errorf("%s: %v", test.items, found)
		}
		if got != test.want {
			t.Errorf("%s\n got %s\nwant %s", test.items, got, test.want)
		}
	}
}

// Each LOST stands in an item that .dip has no place for.
func TestEveryLossIsReportedAtItsPlace(t *testing.T) {
	const items = `checkpoint LOST interrupt LOST defaults { LOST 1 } metadata { LOST 1 } output { LOST t } input { i LOST }
		state LOST { LOSTf: t r } channel LOSTc r
		node a { kind agent agent "LOST" graph "LOST" script "LOST" input "LOST" tools ["LOST"] options ["LOST"] checkpoint LOST
			timeout LOST retry { LOST 1 } metadata { LOST 1 } command { update { LOSTc 1 } } sends [send b "LOST"] }
		node b { kind human model "LOST" timeout LOST } node j { kind join sources [b] prompt "LOST" next r }
		node r { kind router model "LOST" routes { LOST -> END } }`
	w, found := toDipOf(t, items)
	reported := 0
	for _, d := range found {
		reported += strings.Count(d.Span.Text(), "LOST")
	}
	if want := strings.Count(items, "LOST"); w == nil || reported != want {
		t.Errorf("%d of %d losses are reported: %v", reported, want, found)
	}
}

func TestPoliciesAreNeverDroppedOnTheWayToDip(t *testing.T) {
	for items, code := range map[string]string{
		`node a { kind subagent agent "x" steering {} }`:                      ragcheck.SteeringUnenforceable.Code,
		`node a {} node unreached { kind subagent agent "x" steering {} }`:    ragcheck.SteeringUnenforceable.Code,
		`allow tools ["search"] node a { kind agent }`:                        unenforceable.Code,
		`allow tools ["search"] node a { kind subagent agent "x" }`:           unenforceable.Code,
		`node a { metadata { dip_tool_access "full" } }`:                      unenforceable.Code,
		`metadata { dip_tool_commands_allow "make *" } node a { kind agent }`: unenforceable.Code,

		// A person approves each call of a tool.
		`node a { kind agent routes { call -> ask done -> END } } node ask { kind interrupt next run } node run { kind tool_executor next a }`: inexpressible.Code,
	} {
		if _, found := toDipOf(t, items); !has(found.Errors(), code) {
			t.Errorf("%s: %v", items, found)
		}
	}

	registry, _ := ragcheck.ReadRegistry(&diag.File{Text: `{"version": 1, "tools": ["search"], "generated": {"allow": {"tools": ["search"]}}}`})
	b := readRag(t, "graph g { start a node a { kind agent } }")[0]
	if _, found := ToWorkflow(b, ragcheck.Host{Registry: registry, Origin: ragcheck.Origin{Generated: true}}); !has(found.Errors(), unenforceable.Code) {
		t.Errorf("the tools of generated source are widened: %v", found)
	}
}

func TestLimitsAreNeverDroppedOnTheWayToRag(t *testing.T) {
	const flow = "workflow W\n  start: A\n  exit: J\n%s  agent A\n    prompt: go\n%s  parallel P\n    branch: B\n%s" +
		"  agent B\n    prompt: go\n  fan_in J <- B\n  edges\n    A -> P\n"
	if b, found := FromWorkflow(readDip(t, fmt.Sprintf(flow, "", "    tool_access: none\n", ""))); b == nil || b.Nodes[0].Kind.Text != "model" {
		t.Fatal(found)
	}
	for _, test := range []struct{ header, agent, branch string }{
		{agent: "    tool_access: read_only\n"},
		{agent: "    writable_paths: docs/**\n"},
		{agent: "    max_turns: 3\n"},
		{header: "  defaults\n    max_cost_cents: 50\n"},
		{agent: "    tool_access: none\n    writable_paths: docs/**\n"},
		{agent: "    params:\n      allowed_tools: Read\n"},
		{agent: "    params:\n      denied_tools: Bash\n"},
		{branch: "      tool_access: none\n"},
		{branch: "      writable_paths: docs/**\n"},
		{header: "  defaults\n    tool_commands_allow: make *\n"},
		{header: "  defaults\n    tool_denylist_add: rm *\n"},
		{header: "  vars\n    tool_denylist_add: rm *\n"},
		{header: "  stylesheet:\n    *\n      tool_access: none\n"},
	} {
		_, found := FromWorkflow(readDip(t, fmt.Sprintf(flow, test.header, test.agent, test.branch)))
		if !has(found.Errors(), unenforceable.Code) || !found[0].Span.Located() {
			t.Errorf("%+v: %v", test, found)
		}
	}
}

func TestTextThatBecomesAPlaceholderIsReported(t *testing.T) {
	for prompt, want := range map[string]bool{"Print ${ctx.outcome}": true, "Print $5": false} {
		if _, found := toDipOf(t, `node a { prompt "`+prompt+`" }`); has(found, approximated.Code) != want {
			t.Errorf("%s: %v", prompt, found)
		}
	}
}

const thereAndBack = `workflow Tea-Time
  goal: "Make tea"
  requires: kettle
  start: 1-Boil
  exit: END

  defaults
    max_restarts: 3

  agent 1-Boil
    label: "Boil \"it\""
    model: small
    provider: local
    goal_gate: true
    auto_status: true
    max_retries: 2
    params:
      heat: high
    prompt:
      Boil.

        Wait.

  human Ask
    mode: choice
    default: "Pour it"
    timeout: 1m30s

  parallel Both -> Cup, Pot

  agent Cup
    tool_access: none

  subgraph Pot
    ref: parts/pot.dip

  fan_in Met <- Cup, Pot

  agent END
    label: Done

  edges
    1-Boil -> 1-Boil  on fail  loop
    1-Boil -> Ask  on success
    Ask -> Both  label: "Pour it"
    Ask -> END  label: "Pour-it"
    Met -> END
`

func TestThereAndBack(t *testing.T) {
	w := readDip(t, thereAndBack)
	b, _ := FromWorkflow(w)
	back, found := ToWorkflow(readRag(t, string(printer.Print(b)))[0], ragcheck.Host{})
	if back == nil {
		t.Fatal(found)
	}
	header := func(w *ir.Workflow) string {
		return fmt.Sprint(w.Name, w.Goal, w.Requires, w.Start, w.Exit, w.Defaults.MaxRestarts)
	}
	if outline(back) != outline(w) || header(back) != header(w) {
		t.Errorf(" got %s %s\nwant %s %s", header(back), outline(back), header(w), outline(w))
	}
}

func TestRouteLabels(t *testing.T) {
	w := readDip(t, `workflow W
  start: A
  exit: Z
  conditional A
    label: A
  agent B
    label: B
  agent Z
    label: Z
  edges
    A -> B  when ctx.x = 1  label: "go on"
    A -> Z  when ctx.x = go.on
    A -> Z  when ctx.x != 2
    A -> Z
    A -> B  weight: 2
    B -> A  on fail  loop
    else -> Z
`)
	b, found := FromWorkflow(w)
	var got []string
	for _, link := range b.Links() {
		got = append(got, link.Label+">"+link.To.Text)
	}
	if want := "go_on>B go_on_2>Z case_3>Z case_4>Z default>B fail>A default>Z"; strings.Join(got, " ") != want {
		t.Errorf("got %v, want %s", got, want)
	}
	for _, guard := range []string{"ctx.x = 1", "ctx.x = go.on", "ctx.x != 2", "weight"} {
		if !slices.ContainsFunc(found, func(d diag.Diagnostic) bool { return strings.Contains(d.Message, guard) }) {
			t.Errorf("the loss of %s is not reported", guard)
		}
	}
}

func TestARandomGraphIsRefusedOrBecomesAValidWorkflow(t *testing.T) {
	converted := 0
	for seed := range uint64(2000) {
		for _, b := range readRag(t, ragtest.Source(seed)) {
			w, found := ToWorkflow(b, ragcheck.Host{})
			if (w == nil) != codes.Fatal(found) || slices.ContainsFunc(found, func(d diag.Diagnostic) bool { return !d.Span.Located() }) {
				t.Fatalf("seed %d: %v", seed, found)
			}
			if w == nil {
				continue
			}
			converted++
			if !found.HasErrors() && slices.ContainsFunc(b.Nodes, func(n *ir.NodeSpec) bool { return n.Steering != nil }) {
				t.Fatalf("seed %d: a steering policy is dropped", seed)
			}
			if faults := validate.Check(ir.NewGraph(w)); faults.HasErrors() {
				t.Fatalf("seed %d: %v\n%s\n%s", seed, faults, printer.Print(b), outline(w))
			}
			back, _ := FromWorkflow(w)
			readRag(t, string(printer.Print(back)))
		}
	}
	if converted < 200 {
		t.Errorf("only %d graphs were converted", converted)
	}
}
