package diagram_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"dipgen/diag"
	"dipgen/ir"
	"dipgen/ir/diagram"
	"dipgen/lower/condition"
	"dipgen/lower/dip"
	"dipgen/lower/dot"
)

const brokenRelease = `workflow Release
  start: Plan
  exit: Nowhere
  defaults
    model: small
    on_failure: Ask

  agent Plan
    goal_gate: true
    retry_target: Plan
    fallback_target: Ask
    prompt:
      Plan the work.
      Be brief.

  parallel Fan -> Test, Lint
  fan_in Join <- Test, Lint

  tool Test
    retry_target: Plan
    command:
      #!/bin/sh
      set -eu
      DIR=build
      go test ./...

  human Ask
    mode: choice

  human Ask
    mode: freeform

  edges
    Plan -> Fan on success
    Plan -> Plan on fail loop
    Join -> Ask when ctx.score = high
    else -> Plan
`

func readRelease(t *testing.T) (*diag.File, *ir.Workflow) {
	t.Helper()
	file := &diag.File{Name: "release.dip", Text: brokenRelease}
	workflow, _, problems := dip.Read(file)
	if problems.HasErrors() {
		t.Fatal(problems)
	}
	return file, workflow
}

func TestDiagramOfABrokenWorkflow(t *testing.T) {
	_, workflow := readRelease(t)
	d := diagram.OfWorkflow(workflow)
	var got []string
	for _, n := range d.Nodes {
		got = append(got, fmt.Sprint([]any{n.ID, n.Caption, n.Note, n.Marks}))
	}
	for _, e := range d.Edges {
		got = append(got, fmt.Sprint([]any{e.From, e.To, e.Label, e.Marks}))
	}
	const aside = diagram.MarkImplied | diagram.MarkAside
	var want []string
	for _, row := range [][]any{
		{"Plan", "small", "", diagram.MarkStart | diagram.MarkGate}, {"Fan", "", "", 0}, {"Join", "", "", 0},
		{"Test", "go test ./...", "", 0}, {"Ask", "choice", "on any failure", 0},
		{"Lint", "not declared", "", diagram.MarkMissing}, {"Nowhere", "not declared", "", diagram.MarkMissing | diagram.MarkExit},

		{"Plan", "Fan", "success", diagram.MarkSuccess}, {"Plan", "Plan", "fail", diagram.MarkFailure | diagram.MarkLoop}, {"Join", "Ask", "score = high", 0},
		{"Plan", "Ask", "fallback", aside | diagram.MarkFailure}, {"Fan", "Test", "", diagram.MarkImplied}, {"Fan", "Lint", "", diagram.MarkImplied},
		{"Join", "Plan", "else", aside}, {"Test", "Join", "", diagram.MarkImplied}, {"Test", "Plan", "retry", aside | diagram.MarkLoop},
		{"Lint", "Join", "", diagram.MarkImplied},
	} {
		want = append(want, fmt.Sprint(row))
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
	if prompt := (ir.Detail{Name: "prompt", Value: "Plan the work.\nBe brief.", Block: true}); !slices.Contains(d.Nodes[0].Details, prompt) {
		t.Errorf("no prompt among %v", d.Nodes[0].Details)
	}
}

func TestFindingsGoToWhatTheyPointInto(t *testing.T) {
	file, workflow := readRelease(t)
	for text, want := range map[string]string{
		"agent Plan": "Plan", "Be brief": "Plan", "Lint\n  fan_in": "Fan", "freeform": "Ask",
		"on fail loop": "Plan->Plan", "Nowhere": "whole", "else": "whole",
	} {
		at := strings.Index(file.Text, text)
		d := diagram.OfWorkflow(workflow, diag.Diagnostic{Span: file.Span(at, at+1)})
		owners := strings.Repeat("whole", len(d.Findings))
		for _, node := range d.Nodes {
			owners += strings.Repeat(node.ID, len(node.Findings))
		}
		for _, edge := range d.Edges {
			owners += strings.Repeat(edge.From+"->"+edge.To, len(edge.Findings))
		}
		if owners != want {
			t.Errorf("a finding at %q went to %q, want %q", text, owners, want)
		}
	}
}

func TestShortGuards(t *testing.T) {
	for _, c := range []struct {
		raw, label string
		marks      diagram.Marks
	}{
		{"ctx.outcome = fail", "fail", diagram.MarkFailure},
		{"ctx.outcome != success", "not success", diagram.MarkFailure},
		{"not ctx.outcome = fail", "not fail", diagram.MarkSuccess},
		{"ctx.outcome = success and ctx.tool_stdout contains ok", "success and …ok…", diagram.MarkSuccess},
		{"ctx.outcome = success or ctx.force = yes", "success or force = yes", 0},
		{"not ctx.outcome != success", "success", diagram.MarkSuccess},
		{"not not ctx.mode = fast", "mode = fast", 0},
		{"ctx.outcome = retry", "retry", 0},
		{"ctx.outcome =", "ctx.outcome =", 0},
	} {
		workflow := &ir.Workflow{Edges: []*ir.Edge{{From: "A", To: "B", Condition: condition.Parse(c.raw)}}}
		if edge := diagram.OfWorkflow(workflow).Edges[0]; edge.Label != c.label || edge.Marks != c.marks {
			t.Errorf("%s: label %q and marks %b, want %q and %b", c.raw, edge.Label, edge.Marks, c.label, c.marks)
		}
	}
}

func TestFlattenedChildrenAreClusters(t *testing.T) {
	d := diagram.OfWorkflow(&ir.Workflow{Nodes: []*ir.Node{{ID: "Outer_Inner_Step", Config: &ir.ToolConfig{}, Within: []string{"Outer", "Outer_Inner"}}}})
	want := []diagram.Cluster{{ID: "Outer", Label: "Outer"}, {ID: "Outer_Inner", Label: "Inner", Parent: "Outer"}}
	if node := d.Nodes[0]; !slices.Equal(d.Clusters, want) || node.Cluster != "Outer_Inner" || node.Label != "Step" {
		t.Errorf("clusters %v, node %+v", d.Clusters, node)
	}
}

func TestAnyNodeOfDotCanBeAGate(t *testing.T) {
	text := `digraph { start -> test -> ask -> exit; test [shape=parallelogram, goal_gate=true]; ask [shape=hexagon, goal_gate=false] }`
	_, workflow, _, _ := dot.Read(&diag.File{Name: "w.dot", Text: text})
	for _, node := range diagram.OfWorkflow(workflow).Nodes {
		if node.Marks.Has(diagram.MarkGate) != (node.ID == "test") {
			t.Errorf("%s has the marks %v", node.ID, node.Marks)
		}
	}
}
