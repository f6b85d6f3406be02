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

// adapt gives a backend the IR that it takes, converting if the source has the
// other. Whatever can be run passes the host's gates here, whichever checks the
// caller has run.
func adapt(u *passes.Unit, backend *backends.Backend, in *backends.Input, options EmitOptions) diag.List {
	from, to := u.Language.IR, backend.Writes(u.Language)
	if backend.Picture || from == lower.Workflows && to == lower.Workflows {
		return nil
	}
	u = u.Fork()
	if !u.Run("validate") {
		return u.Diagnostics.Errors()
	}
	var found diag.List
	switch {
	case to == lower.Workflows:
		return convertToDip(u, backend, in)
	case from == lower.Workflows:
		in.Blueprints, found = convertToRag(u, backend)
	default:
		if tree := u.Syntax.(*ast.RagFile); countGraphs(tree) == len(u.Blueprints) {
			in.Syntax = tree
		}
	}
	if codes.Fatal(found) || !backend.ForHost { // source text keeps every policy, and runs nothing
		return found
	}
	return append(found, release(u, in, options.Provenance)...)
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
	found.Add(lost...)
	if codes.Fatal(found) {
		return nil, found
	}
	graphs := []*ir.Blueprint{b}
	if backend.ForHost {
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
