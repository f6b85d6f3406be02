package tracker_test

import (
	"strings"
	"testing"

	"dipgen/ast"
	"dipgen/passes/load"
	"dipgen/runtimes/tracker"
)

// The engine's own parser refused just those for which a place is given.
func TestDOTThatItsParserCannotRead(t *testing.T) {
	for statement, want := range map[string]string{
		`"B" [a=b]; A -> B`: "B", `B [a.b=c]`: "a.b", `B [a=b:c]`: "b:c", `B [a=b-c]`: "b-c", `B [a=node]`: "node", `B [a="a"+"b"]`: `"a"+"b"`, `a=30s`: "30s",
		`B [a=b; c=d]`: "b", `B [a=b, /* last */ ]`: "b", `B;;`: "B", `B, A [a=b]`: "B, A", `A -> { Z }`: "{ Z }", `subgraph c { B [a=b/c] }`: "b/c",
		`B ["a.b"=c, d=-1.5, e=30s, f=<x> g=é][h=""]; a=b; subgraph c { B };`: "",
	} {
		var got []string
		for _, d := range tracker.Current.RefuseSyntax(load.Parse("w.dot", []byte(dot(statement)), nil).Syntax.(*ast.DotFile)) {
			got = append(got, d.Span.Text())
		}
		if strings.Join(got, "; ") != want {
			t.Errorf("%s: %q", statement, got)
		}
	}
}

func TestDOT(t *testing.T) {
	const fan = "P [shape=component]; J [shape=tripleoctagon]; P -> C -> J; P -> D -> J; P -> J; J -> Z; "
	hold(t, []rule{
		{name: "the start and the exit do nothing", nodes: "A -> Z", scenario: "A.outcome=fail; Z.outcome=fail", want: "AZ success"},
		{name: "unless they have a type", nodes: "Z [type=codergen]; A -> Z", scenario: "Z.outcome=fail", want: "AZ failed"},
		{name: "and then need a prompt", nodes: `Z [type=codergen, prompt=""]; A -> Z`, want: "AZ crashed"},
		{name: "a label is no prompt", nodes: `B [prompt="", label="Work"]; A -> B -> Z`, want: "AB crashed"},
		{name: "a type beats a shape", nodes: "B [type=conditional]; A -> B -> Z", scenario: "B.outcome=fail", want: "ABZ success"},
		{name: "an unknown type", nodes: "B [type=agent]; A -> B -> Z", want: "AB crashed"},
		{name: "a diamond with a prompt judges", nodes: "B [shape=diamond]; A -> B -> Z", scenario: "B.last_response=STATUS: fail", want: "AB failed"},
		{name: "a diamond with a command is a tool", nodes: `C [shape=diamond, tool_command="x"]; A -> C; C -> B [condition="tool_stdout=success"]; C -> Z; B -> Z`, want: "ACBZ success"},
		{name: "a bare diamond", nodes: `B [shape=diamond, prompt=""]; A -> B -> Z`, scenario: "B.outcome=fail", want: "ABZ success"},
		{name: "0 retries", nodes: "B [max_retries=0]; A -> B -> Z", scenario: "B.outcome=retry", want: "AB out_of_retries"},
		{name: "0 restarts", nodes: `max_restarts=0; A -> B -> Z; B -> B [condition="outcome=fail"]`, scenario: "B.outcome=fail", want: "AB out_of_restarts"},
		{name: "fallback_target is not for spent retries", nodes: "B [max_retries=0, fallback_target=Z]; A -> B -> Z", scenario: "B.outcome=retry", want: "AB out_of_retries"},
		{name: "it is the first for a failure", nodes: "B [fallback_target=Z, fallback_retry_target=C]; A -> B -> C -> Z", scenario: "B.outcome=fail", want: "ABZ success"},
		{name: "a gate on a tool, and the graph's retry_target", nodes: `retry_target=A; B [shape=parallelogram, tool_command="x", goal_gate=true]; A -> B -> Z; B -> Z [condition="outcome=fail"]`, scenario: "B.outcome=fail|success", want: "ABZABZ success"},
		{name: "a weight below 0", nodes: "A -> B [weight=-1]; A -> C; B -> Z; C -> Z", want: "ACZ success"},
		{name: "no choice and no override", nodes: `C [shape=hexagon]; A -> C; C -> Z [label=go, choice=k, override=true]; C -> B [condition="preferred_label=k"]; B -> Z`, want: "ACZ success"},
		{name: "&& and ||", nodes: `A -> C; C -> B [condition="outcome=fail || outcome=success && last_response=a"]; C -> Z; B -> Z`, scenario: "C.last_response=a", want: "ACBZ success"},
		{name: "&& needs both", nodes: `A -> C; C -> B [condition="outcome=success && last_response=a"]; C -> Z; B -> Z`, want: "ACZ success"},
		{name: "and", nodes: `A -> C; C -> B [condition="outcome=success and last_response=a"]; C -> Z; B -> Z`, scenario: "C.last_response=a", want: "ACZ success", current: "ACBZ success"},
		{name: "== needs blanks", nodes: `A -> C; C -> B [condition="outcome==success"]; C -> Z; B -> Z`, want: "ACZ success"},
		{name: "with them", nodes: `A -> C; C -> B [condition="outcome == success"]; C -> Z; B -> Z`, want: "ACBZ success"},
		{name: "quotes", nodes: `A -> C; C -> B [condition="last_response=\"a && b != c\""]; C -> Z; B -> Z`, scenario: "C.last_response=a && b != c", want: "ACBZ success"},
		{name: "numbers", nodes: `A -> C; C -> B [condition="last_response >= 3"]; C -> Z; B -> Z`, scenario: "C.last_response=10", want: "ACBZ success"},
		{name: "a clause with no operator", nodes: `A -> C; C -> B [condition="approved"]; C -> Z; B -> Z`, want: "AC crashed"},
		{name: "an ordering without blanks", nodes: `A -> C; C -> B [condition="last_response>=3"]; C -> Z; B -> Z`, want: "AC crashed"},
		{name: "is not tried after a true guard", nodes: `A -> C; C -> Z [condition="outcome=success"]; C -> B [condition="approved"]; B -> Z`, want: "ACZ success"},
		{name: "an attribute of the graph", nodes: `colour=red; A -> C; C -> B [condition="graph.colour=red"]; C -> Z; B -> Z`, want: "ACBZ success"},
		{name: "a join needs parallel_join", nodes: fan + "A -> P", want: "AP(CDJ)CJZ success"},
		{name: "with it", nodes: fan + "P [parallel_join=J]; A -> P", want: "AP(CD)JZ success"},
		{name: "listed branches", nodes: fan + `P [parallel_join=J, parallel_targets="D"]; A -> P`, want: "AP(D)JZ success"},
		{name: "and an edge to it", nodes: "P [shape=component, parallel_join=J]; J [shape=tripleoctagon]; A -> P -> C -> J -> Z", want: "AP(C)CJZ success"},
		{name: "a box with a command is an agent", nodes: `C [tool_command="x"]; A -> C; C -> B [condition="tool_stdout=success"]; C -> Z; B -> Z`, want: "ACZ success"},
		{name: "a box does not judge", nodes: "A -> B -> Z", scenario: "B.last_response=STATUS: fail", want: "ABZ success"},
		{name: "unless it has auto_status", nodes: "B [auto_status=true]; A -> B -> Z", scenario: "B.last_response=STATUS: fail", want: "AB failed"},
		{name: "which a diamond can turn off", nodes: "B [shape=diamond, auto_status=false]; A -> B -> Z", scenario: "B.last_response=STATUS: fail", want: "ABZ success"},
		{name: "a fork with no branches", nodes: "P [shape=component, parallel_join=Z]; A -> P -> Z", want: "AP crashed"},
		{name: "no edge is implied to a join", nodes: `P [shape=component, parallel_targets="C"]; J [shape=tripleoctagon, fan_in_sources="C"]; A -> P -> C -> Z; A -> J [condition="a=b"]; J -> Z`, want: "AP(C)CZ success"},
		{name: "blanks around a value", nodes: `A -> C; C -> B [condition="last_response=  a"]; C -> Z; B -> Z`, scenario: "C.last_response=a", want: "ACBZ success"},
		{name: "quotes within a value", nodes: `A -> C; C -> B [condition="last_response=\"a\"b"]; C -> Z; B -> Z`, scenario: `C.last_response="a"b`, want: "ACBZ success"},
		{name: "and at its end", nodes: `A -> C; C -> B [condition="last_response=a\"b\""]; C -> Z; B -> Z`, scenario: `C.last_response=a"b"`, want: "ACBZ success"},
		{name: "an open quote", nodes: `A -> C; C -> B [condition="last_response=\""]; C -> Z; B -> Z`, want: "AC crashed"},
		{name: "an empty value", nodes: `A -> C; C -> B [condition="last_response=\"\""]; C -> Z; B -> Z`, want: "ACBZ success"},
		{name: "<= without blanks", nodes: `A -> C; C -> B [condition="last_response<=3"]; C -> Z; B -> Z`, want: "AC crashed"},
		{name: "a malformed clause before a true one", nodes: `A -> C; C -> B [condition="approved || outcome=success"]; C -> Z; B -> Z`, want: "AC crashed"},
		{name: "an ordering without a number", nodes: `A -> C; C -> B [condition="last_response > many"]; C -> Z; B -> Z`, want: "AC crashed"},
		{name: "a pattern that does not compile", nodes: `A -> C; C -> B [condition="last_response matches ("]; C -> Z; B -> Z`, want: "AC crashed"},
		{name: "a timeout without quotes", nodes: `C [shape=parallelogram, tool_command="x", timeout=30s]; A -> C -> Z`, want: "AC crashed"},
		{name: "with them", nodes: `C [shape=parallelogram, tool_command="x", timeout="30s"]; A -> C -> Z`, want: "ACZ success"},
		{name: "a limit that is no size", nodes: `C [shape=parallelogram, tool_command="x", output_limit=big]; A -> C -> Z`, want: "AC crashed"},
		{name: "the first malformed guard", nodes: `A -> C; C -> B [condition="approved"]; C -> Z [condition="outcome=success"]; C -> B [condition="agreed"]; B -> Z`, want: "AC crashed"},
	})
}
