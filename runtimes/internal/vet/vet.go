// Package vet holds the checks that the runtimes which descend from the
// Attractor spec share: what their validators refuse, and the traps that those
// let through. Each runtime's package says which of them apply.
package vet

import (
	"fmt"
	"strings"

	"dipgen/diag"
	"dipgen/internal/codes"
	"dipgen/ir"
	"dipgen/runtimes/internal/pipeline"
	"dipgen/runtimes/stepper"
)

// Checker collects the findings about one pipeline.
type Checker struct {
	*pipeline.Pipeline
	// Name is how messages call the runtime.
	Name string
	// Unsure says that the file may be for another runtime, so a refusal only warns.
	Unsure bool

	found diag.List
	seen  map[place]bool
}

type place struct {
	code string
	span diag.Span
}

// With returns some checks as a runtime's row holds them.
func With(runtime *stepper.Runtime, checks func(*Checker)) func(*ir.Graph) diag.List {
	return func(graph *ir.Graph) diag.List {
		c := &Checker{Pipeline: pipeline.Of(graph, runtime), Name: runtime.Name, seen: map[place]bool{}}
		checks(c)
		return c.sorted()
	}
}

// Lints returns the codes of the lint rules that hold on these runtimes too.
func Lints() []string {
	return []string{
		"DIP108", "DIP110", "DIP114", "DIP117", "DIP118", "DIP119", "DIP123", "DIP125", "DIP126", "DIP135", "DIP161", "GEN083", "GEN084",
	}
}

// ExplainsEdges returns the codes of the traps that say why an edge is never taken.
func ExplainsEdges() []string {
	return []string{WrongWord.Code, BlindDiamond.Code, ShortBranch.Code, DeadEdge.Code, LineBreak.Code, WrongKey.Code}
}

// Grades returns what becomes of the findings of reading DOT that these checks
// say better, with the severity that a missing prompt file has.
func Grades(missingPrompt diag.Severity) map[string]diag.Severity {
	return map[string]diag.Severity{"GEN043": "", "GEN046": "", "GEN048": "", "GEN050": missingPrompt}
}

// Add records a finding once, however many nodes share the default at fault.
func (c *Checker) Add(d diag.Diagnostic) {
	if at := (place{d.Code, d.Span}); !c.seen[at] {
		c.seen[at] = true
		if c.Unsure && d.Severity == diag.Error {
			d.Severity = diag.Warning
		}
		c.found.Add(d)
	}
}

// AddOnce records the first of some findings that have one cause, with the places of the others.
func (c *Checker) AddOnce(found diag.List) {
	const mostPlaces = 10
	if len(found) == 0 {
		return
	}
	first := found[0]
	for _, other := range found[1:] {
		if other.Span != first.Span && len(first.Related) < mostPlaces {
			first = first.WithRelated(other.Span, other.Message)
		}
	}
	if len(found) > 1 {
		first.Message += fmt.Sprintf(" (and %d more)", len(found)-1)
	}
	c.Add(first)
}

func (c *Checker) sorted() diag.List {
	c.found.SortByPosition()
	return c.found
}

// Each calls check for every node.
func (c *Checker) Each(check func(*pipeline.Node)) {
	for v := range c.Nodes {
		check(&c.Nodes[v])
	}
}

// Hint returns a finding of a rule that is true, but may well be meant.
func Hint(rule *codes.Rule, span diag.Span, format string, args ...any) diag.Diagnostic {
	d := rule.At(span, format, args...)
	d.Severity = diag.Hint
	return d
}

// At returns where a node's attribute is written, or else the node.
func At(node *pipeline.Node, attribute string) diag.Span {
	return node.Attributes.Span(attribute).Or(node.Source.Span)
}

// GuardAt returns where an edge's guard is written, or else the edge.
func GuardAt(edge *pipeline.Edge) diag.Span {
	return edge.Edge.Attributes.Span("condition").Or(edge.Edge.Source.Span)
}

// Arrow returns an edge as "a -> b".
func Arrow(edge *pipeline.Edge) string { return edge.Edge.From + " -> " + edge.Edge.To }

// Targets returns the IDs that some edges lead to, as a list in words.
func Targets(edges []*pipeline.Edge) string {
	const most = 5
	var ids []string
	for _, edge := range edges[:min(len(edges), most)] {
		ids = append(ids, fmt.Sprintf("%q", edge.Edge.To))
	}
	if len(edges) > most {
		ids = append(ids, fmt.Sprintf("%d more", len(edges)-most))
	}
	if last := len(ids) - 1; last > 0 {
		return strings.Join(ids[:last], ", ") + " and " + ids[last]
	}
	return strings.Join(ids, "")
}
