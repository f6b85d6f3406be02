package driver

import (
	"context"
	"slices"

	"dipgen/backends"
	"dipgen/diag"
	"dipgen/internal/codes"
	"dipgen/ir"
	"dipgen/ir/dipform"
	"dipgen/lower"
	"dipgen/passes"
)

// EmitOptions say how a unit is written.
type EmitOptions struct {
	backends.Options
	// Findings makes a picture mark the nodes that have diagnostics, those of verify
	// too, and grey out what no run takes. Hints lets verify's hints in.
	Findings, Hints bool
	// Provenance makes Blueprint JSON say where each part was written.
	Provenance bool
	// Destination, if set, is the file on disk that the output is meant for.
	Destination string
	// AllowLoss makes a warning of each loss, which would else refuse the output.
	AllowLoss bool
	// Target names the runtime that is to run .dip or DOT output, if not the source's own.
	Target string

	// asItStands writes a workflow's own nodes and edges, and proves nothing of them.
	asItStands bool
}

// Emit writes a unit in one format. The output is nil after an error.
func Emit(ctx context.Context, u *passes.Unit, backend *backends.Backend, options EmitOptions) ([]byte, diag.List) {
	output, found := emit(ctx, u, backend, options)
	return settle(output, found, options.AllowLoss)
}

// emit goes on past losses, so that all are reported at once.
func emit(ctx context.Context, u *passes.Unit, backend *backends.Backend, options EmitOptions) ([]byte, diag.List) {
	converter, found := planConversion(u, backend, options)
	if converter != nil {
		u = u.Fork()
		u.Conversion = nil // the converter tells which of these hold
	} else if backend.Dippin || !backend.Picture && !backend.Takes.Has(lower.Workflows) {
		u = asDippin(u)
	}
	found.Add(lostBefore(u, backend)...)
	if codes.Fatal(found) {
		return nil, found
	}
	input := &backends.Input{
		Path: u.Path, Language: u.Language.Name, Options: options.Options,
		Workflow: u.Workflow, Written: u.Written, Blueprints: u.Blueprints,
	}
	switch {
	case backend.Picture && options.Findings:
		input.Diagram = findingsDiagram(ctx, u, backend.Detailed, options.Hints)
	case backend.Detailed:
		input.Diagram = PricedDiagram(u, u.Diagnostics...)
	case backend.Picture:
		input.Diagram = Diagram(u)
	case backend.Packs:
		input.Pack = func(entry *ir.Workflow) ([]byte, diag.List) { return emitBundle(u, entry) }
	case u.Language.IR == lower.Workflows:
		if refusal := placeFiles(u, backend, input, options.Destination); refusal != nil {
			return nil, refusal
		}
	}
	found.Add(adapt(u, backend, input, options)...)
	if codes.Fatal(found) {
		return nil, found
	}
	if converter != nil {
		output, converted := converter.run(ctx, input)
		found.Add(converted...)
		if !backend.Packs || codes.Fatal(found) {
			return output, found
		}
		back := converter.readBack(output)
		back.Run("load")
		input.Workflow, input.Written = back.Workflow, back.Written
	}
	becomesDip := backend.Dippin && u.Language != lower.Dip && converter == nil
	isFlattenedDip := u.Language == lower.Dip && backend.Language != "" && isFlattened(u.Workflow)
	if becomesDip || isFlattenedDip {
		found.Add(invalidity(input.Workflow)...)
	}
	output, emitted := backend.Emit(ctx, input)
	return output, append(found, emitted...)
}

// placeFiles makes the files that a workflow names hold from its destination.
func placeFiles(u *passes.Unit, backend *backends.Backend, input *backends.Input, destination string) (refusal diag.List) {
	isReadFromDisk := backend.Language != "" && destination != ""
	if !u.Loader.InBundle() {
		if isReadFromDisk {
			rebase(input, destination)
		}
		return nil
	}
	if isReadFromDisk && backend.Takes.Has(lower.Workflows) && slices.ContainsFunc(u.Workflow.Nodes, hasChild) {
		return refuse(u, "no ref in %s could lead to the children inside a bundle; add --flatten, or unpack it first", destination)
	}
	if u.Workflow != u.Written {
		input.Written = dipform.Inlined(u.Workflow) // no path leads to a bundle's assets
	}
	return nil
}

func isFlattened(w *ir.Workflow) bool {
	return slices.ContainsFunc(w.Nodes, func(node *ir.Node) bool { return len(node.Within) > 0 })
}

func hasChild(node *ir.Node) bool {
	ref, _ := node.Ref()
	return ref != ""
}
