package driver

import (
	"slices"

	"dipgen/ast"
	"dipgen/backends"
	"dipgen/backends/blueprint"
	"dipgen/diag"
	"dipgen/internal/codes"
	"dipgen/ir"
	"dipgen/lower"
	"dipgen/passes"
	"dipgen/passes/rag/ragconvert"
)

// adapt gives a backend the form that it writes, which is a workflow or
// Blueprints, converting if the source has the other. Whatever can be run
// passes the host's gates here, whichever checks the caller has run.
func adapt(u *passes.Unit, backend *backends.Backend, in *backends.Input, options EmitOptions) diag.List {
	isRag := u.Language == lower.Rag
	if backend.Picture || !isRag && !backend.Blueprints {
		return nil
	}
	if u = u.Fork(); !u.Run("validate") {
		return u.Diagnostics.Errors()
	}
	var found diag.List
	if !isRag {
		in.Blueprints, found = convertToRag(u, backend)
	} else if tree := u.Syntax.(*ast.RagFile); countGraphs(tree) == len(u.Blueprints) {
		in.Syntax = tree
	}
	switch {
	case codes.Fatal(found) || backend.Language == lower.Rag.Name:
		return found // source text keeps every policy, and runs nothing
	case backend.Blueprints:
		return append(found, release(u, in, options.Provenance)...)
	}
	return append(found, convertToDip(u, backend, in)...)
}

func countGraphs(tree *ast.RagFile) (count int) {
	for _, item := range tree.Items {
		if item.Keyword() == "graph" {
			count++
		}
	}
	return count
}

func convertToRag(u *passes.Unit, backend *backends.Backend) ([]*ir.Blueprint, diag.List) {
	// What a DOT file would lose as .dip is already missing from its workflow.
	found := slices.Clone(u.Conversion)
	b, lost := ragconvert.FromWorkflow(u.Workflow)
	if found.Add(lost...); codes.Fatal(found) {
		return nil, found
	}
	graphs := []*ir.Blueprint{b}
	if backend.Language != lower.Rag.Name {
		found.Add(u.Host.Check(graphs).Errors()...)
	}
	return graphs, found
}

// Approved refuses a graph of a unit unless it needs no review or has had one,
// and returns the reviewer.
func Approved(u *passes.Unit, b *ir.Blueprint) (reviewer string, found diag.List) {
	if !u.Host.Generated {
		return "", nil
	}
	return u.Host.Review(b, blueprint.Digest(b))
}

// release prepares Blueprint JSON.
func release(u *passes.Unit, in *backends.Input, provenance bool) (found diag.List) {
	for _, b := range in.Blueprints {
		reviewer, unapproved := Approved(u, b)
		found = slices.Concat(found, unapproved, u.Host.Enforces(b))
		graph := blueprint.Graph{Blueprint: b}
		if provenance || u.Host.Generated {
			graph.Provenance = &blueprint.Provenance{Generated: u.Host.Generated, Label: u.Host.Label, Reviewer: reviewer}
		}
		in.Released = append(in.Released, graph)
	}
	return found
}

func convertToDip(u *passes.Unit, backend *backends.Backend, in *backends.Input) diag.List {
	b, found := OnlyGraph(u)
	if b == nil {
		return found
	}
	_, found = Approved(u, b)
	w, lost := ragconvert.ToWorkflow(b, u.Host)
	if found.HasErrors() || w == nil {
		return append(found, lost.Errors()...)
	}
	in.Workflow, in.Written = w, w
	if !backend.Dippin { // metadata can restore a field that names no node
		lost.Add(invalidity(w)...)
	}
	return lost
}

// Only returns a .rag unit that holds just one of u's graphs.
func Only(u *passes.Unit, name string) *passes.Unit {
	part := u.Fork()
	chooseGraph(part, name)
	return part
}
