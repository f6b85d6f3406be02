package dot

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"dipgen/diag"
	"dipgen/internal/codes"
	"dipgen/ir"
)

type outcomeOfRead struct {
	workflow          *ir.Workflow
	found, conversion diag.List
}

func read(text string) (r outcomeOfRead) {
	_, r.workflow, r.found, r.conversion = Read(&diag.File{Name: "f.dot", Text: text})
	adapted, lost := ToDippin(r.workflow)
	r.workflow, r.conversion = adapted, append(r.conversion, lost...)
	return r
}

func (r outcomeOfRead) has(rule *codes.Rule) bool {
	return slices.ContainsFunc(slices.Concat(r.found, r.conversion), func(d diag.Diagnostic) bool { return d.Code == rule.Code })
}

func TestConditions(t *testing.T) {
	for written, want := range map[string]string{
		"outcome=fail && context.n!=3":             "ctx.outcome = fail and ctx.n != 3",
		"x==1":                                     "ctx.x == 1",
		"a=1 or b=2 and not c contains 3":          "ctx.a = 1 or ctx.b = 2 and not ctx.c contains 3",
		"(a=1 || b=2) && (c=3 || d=4)":             "ctx.a = 1 and ctx.c = 3 or ctx.a = 1 and ctx.d = 4 or ctx.b = 2 and ctx.c = 3 or ctx.b = 2 and ctx.d = 4",
		"!(a=1 && !b=2)":                           "not ctx.a = 1 or ctx.b = 2",
		"a not in x,y":                             `not ctx.a in "x,y"`,
		"a=b!=c":                                   `ctx.a = "b!=c"`,
		"a contains x=y":                           `ctx.a contains "x=y"`,
		"preferred_label=Save and log in":          `ctx.preferred_label = "Save and log in"`,
		"(preferred_label=Don't (yet) ship R&D)":   `ctx.preferred_label = "Don't (yet) ship R&D"`,
		`a=\"x && y\"`:                             `ctx.a = "x && y"`,
		"graph.mode=loop":                          `graph.mode = "loop"`,
		"outcome.status == 'SUCCESS'":              "ctx.outcome == success",
		"outcome in failed,partially_succeeded":    `ctx.outcome in "fail,partial_success"`,
		"tool.output=failed":                       "ctx.tool_stdout = failed",
		"a >= 3":                                   "refused",
		"a matches ^x":                             "refused",
		"a=1 && ready":                             "refused",
		"a!=''":                                    "refused",
		"a={{ inputs.b }}":                         "refused",
		strings.Repeat("(a=1||b=2)&&", 40) + "c=3": "refused",
		"a resembles b":                            `unknown operator "resembles"`,
		"(a=1":                                     "a parenthesis is not closed",
		"a=1 &&":                                   "it ends where a comparison should follow",
		strings.Repeat("!", 2000) + "a=1":          "nesting is deeper than the limit of 1000 levels",
	} {
		r := read(`digraph { a -> b [condition="` + written + `"] }`)
		guard := r.workflow.Edges[0].Condition
		got := guard.Problem
		if r.has(Refused) {
			got += "refused"
		} else if guard.Predicate != nil {
			got += guard.Raw
		}
		if got != want {
			t.Errorf("%.60s:\n got %s\nwant %s", written, got, want)
		}
	}
}

func TestLoopEdges(t *testing.T) {
	for body, want := range map[string]string{
		`a -> b -> a; b -> z`:                                                    "",
		`a -> b -> a; b -> z [condition="x=1"]`:                                  "b->a",
		`a -> b -> a; b -> z; b [type="wait.human"]`:                             "b->a",
		`a -> b -> a; b -> z [label=done]`:                                       "b->a",
		`a -> z [condition="x=1"]; a -> b -> c -> b`:                             "",
		`a -> a [condition="x=1"]; a -> z`:                                       "a->a",
		`a -> b [restart=true]; b -> a [condition="x=1"]`:                        "a->b",
		`a -> b [loop_restart=yes]; b -> c; c -> b [condition="x=1"]`:            "a->b c->b",
		`dip_version=1; a -> b -> a; b -> z [condition="x=1"]`:                   "",
		`a -> {b c}; b -> c [condition="x=1"]; c -> b [condition="context.x=2"]`: "c->b",
	} {
		var loops []string
		for _, edge := range read("digraph { start -> a; " + body + " }").workflow.Edges {
			if edge.Restart {
				loops = append(loops, edge.From+"->"+edge.To)
			}
		}
		if got := strings.Join(loops, " "); got != want {
			t.Errorf("%s: the loop edges are %q, want %q", body, got, want)
		}
	}
}

func TestDefaultsFollowGraphviz(t *testing.T) {
	w := read(`digraph {
		a; node [llm_model=outer]; b; a
		subgraph s { label="Loop A!"; node [llm_model=inner]; c; b [class="own"] }
		d -> e; subgraph s { f }; g [llm_model=""]
	}`).workflow
	var got []string
	for _, node := range w.Nodes {
		got = append(got, fmt.Sprint(node.ID, ":", node.Config.(*ir.AgentConfig).Model, node.Classes))
	}
	if want := "a:[] b:outer[own loop-a] c:inner[loop-a] d:outer[] e:outer[] f:inner[loop-a] g:[]"; strings.Join(got, " ") != want {
		t.Errorf("got  %s\nwant %s", strings.Join(got, " "), want)
	}
}

func TestAttributesWrittenOnceForSeveralAreEachOnesOwn(t *testing.T) {
	w := read(`digraph { a, b [shape=parallelogram, script=x]; b [shape=box]; a -> b -> c [label=p, label=q, weight=2] }`).workflow
	if a, b := w.Nodes[0], w.Nodes[1]; a.Kind() != ir.Tool || b.Kind() != ir.Agent || len(b.Extra) != 1 {
		t.Errorf("got %+v and %+v", a, b)
	}
	for _, edge := range w.Edges {
		if edge.Label != "q" || edge.Weight != 2 || edge.Extra != nil {
			t.Errorf("got %+v", edge)
		}
	}
}

func TestStringsOfBothKindsJoin(t *testing.T) {
	r := read(`digraph { "a" + <b> + "c" -> <d> + <e> }`)
	if edges := r.workflow.Edges; r.found.HasErrors() || edges[0].From != "abc" || edges[0].To != "de" {
		t.Errorf("got %v and %v", edges, r.found)
	}
}

func TestTheStartAmongCircles(t *testing.T) {
	r := read(`digraph { node [shape=circle]; first -> second -> exit }`)
	if r.workflow.Start != "first" || r.has(secondStart) {
		t.Errorf("the start is %q: %v", r.workflow.Start, r.found)
	}
}

func TestClassesArePartedByCommasAndBlanks(t *testing.T) {
	if got := read(`digraph { a [class="x y, z"] }`).workflow.Nodes[0].Classes; !slices.Equal(got, []string{"x", "y", "z"}) {
		t.Errorf("got %q", got)
	}
}

func TestSpans(t *testing.T) {
	w := read("digraph G {\n a -> b [condition=\"x=1\"]\n b [max_agent_turns=3]\n model_stylesheet=\"\\n* {a: b}\\n#b {a: b}\"\n}").workflow
	for _, c := range []struct {
		span diag.Span
		want string
	}{
		{w.Source.Span, "1:1 digraph G"},
		{w.Nodes[0].Source.Span, "2:2 a"},
		{w.Nodes[1].Source.Span, "3:2 b"},
		{w.Nodes[1].Source.Field("max_turns"), "3:5 max_agent_turns=3"},
		{w.Edges[0].Source.Span, "2:2 a -> b"},
		{w.Edges[0].Source.Value("to"), "2:7 b"},
		{w.Edges[0].Source.Value("when"), `2:20 "x=1"`},
		{w.Stylesheet[1].Span, "4:32 #b"},
	} {
		if got := strings.TrimPrefix(c.span.String(), "f.dot:") + " " + c.span.Text(); got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
}

func TestAToolLimitIsRefusedWhereverItStands(t *testing.T) {
	for _, body := range []string{
		`a [allowed_tools="read"]`,
		`a [allowed_tools=""]`,
		`node [allowed_tools="read"]; a`,
		`allowed_tools="read"; a`,
		`a -> b [allowed_tools="read"]`,
		`subgraph { allowed_tools="read"; a }`,
		`subgraph { a } [allowed_tools="read"]`,
		`model_stylesheet="* { allowed_tools: read }"; a`,
		`dip_version=1; a [disallowed_tools="shell"]`,
	} {
		if r := read("digraph { " + body + " }"); !r.conversion.HasErrors() || r.found.HasErrors() {
			t.Errorf("%s: found %v, and for a conversion %v", body, r.found, r.conversion)
		}
	}
}

func TestEachExampleFires(t *testing.T) {
	for _, rule := range Rules {
		if rule != UnloadedPrompt && rule != InlinedPrompt && !read(rule.Example).has(rule) { // those two need files
			t.Errorf("the example of %s does not fire", rule.Code)
		}
	}
}

func TestValuesThatAreUnlikelyToBeMeant(t *testing.T) {
	for written, want := range map[string]bool{
		"outcome=success AND x=1":         true,
		"outcome=success & x=1":           true,
		"outcome=success; x!=1":           true,
		"outcome=success|partial_success": true,
		"x =~ ^a":                         true,
		"x === a":                         true,
		"outcome=sucess":                  true,
		"outcome in fail,suceeded":        true,
		"outcome=SUCCESS":                 false,
		"outcome=access":                  false,
		"outcome=needs_plan":              false,
		"outcome startswith succe":        false,
		"x='a|b=c'":                       false,
		"x contains a=b":                  false,
		"preferred_label=R&D":             false,
	} {
		if got := read(`digraph { a -> b [condition="` + written + `"] }`).has(unlikelyValue); got != want {
			t.Errorf("%s: warned is %v", written, got)
		}
	}
}

func TestReadingKeepsWhatRuntimesRead(t *testing.T) {
	_, w, _, _ := Read(&diag.File{Text: `digraph {
		node [max_retries=0]; a [max_visits="2"]; x [shape=Msquare]; y [shape=Msquare]
		a -> x [condition="outcome=succeeded && context.n >= 3 || !ready"]; a -> b [label=one]; a -> b [label=two]
	}`})
	retries, _ := w.Nodes[0].Attributes.Get("max_retries")
	visits, _ := w.Nodes[0].Attributes.Get("max_visits")
	got := fmt.Sprintln(retries.Value, retries.Quoted, visits.Quoted, w.Exits, len(w.Nodes), w.Nodes[3].Implicit, w.Edges[0].Condition.Raw)
	if want := "0 false true [x y] 4 true ctx.outcome = succeeded and ctx.n >= 3 or not ctx.ready is set\n"; got != want {
		t.Errorf("got  %swant %s", got, want)
	}
}
