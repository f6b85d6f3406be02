// Package backends holds the one table of output formats. It is the compiler's
// inside, not an API.
package backends

import (
	"context"
	"slices"
	"strings"

	"dipgen/ast"
	"dipgen/backends/ascii"
	"dipgen/backends/blueprint"
	"dipgen/backends/dip"
	"dipgen/backends/dot"
	"dipgen/backends/html"
	"dipgen/backends/json"
	"dipgen/backends/mermaid"
	"dipgen/backends/picture"
	"dipgen/backends/rag"
	"dipgen/backends/svg"
	"dipgen/backends/svg/graphviz"
	"dipgen/diag"
	"dipgen/internal/codes"
	"dipgen/ir"
	"dipgen/ir/diagram"
	"dipgen/lower"
)

// Backend writes one format.
type Backend struct {
	Name   string
	Suffix string
	Doc    string
	Rules  []*codes.Rule
	// Takes is the IR that Emit writes. A source with another is converted first.
	Takes lower.IR

	Binary  bool // never written to a terminal
	Picture bool // can show a workflow that has errors
	// Graphviz marks a picture that only a program that imports dipgen/svg can draw.
	Graphviz bool
	// Detailed marks a picture with room for findings, which it always shows.
	Detailed bool
	// Language, if set, names the front end that reads the output back. Such
	// output has its refs rebased, and `roundtrip` checks it.
	Language string
	// ForHost marks Blueprints that a host will run. They must pass its gates, and
	// arrive in Input.Released.
	ForHost bool
	// Packs marks output that holds a workflow's children too, through Input.Pack.
	Packs bool
	// Dippin marks output that holds .dip, where a source's conversion findings apply.
	Dippin bool

	// Emit returns the output, which is not to be used if the diagnostics hold an error.
	Emit func(context.Context, *Input) ([]byte, diag.List)
	// Draw, which each picture format has, also serves diffs, traces and call trees.
	Draw func(context.Context, *diagram.Diagram, Options) ([]byte, error)
}

// Input is what a backend writes.
type Input struct {
	Path     string // of the source
	Language string // of the source
	Workflow *ir.Workflow
	// Written is Workflow with its file directives not applied.
	Written *ir.Workflow
	// Pack bundles a workflow with the children that it refers to.
	Pack func(entry *ir.Workflow) ([]byte, diag.List)
	// Blueprints are the graphs of a .rag source, or a workflow converted to one.
	Blueprints []*ir.Blueprint
	// Syntax is the tree of Blueprints, if they are the whole of a .rag file.
	Syntax *ast.RagFile
	// Released are the Blueprints that their host may run.
	Released []blueprint.Graph
	// Diagram is what a picture format draws.
	Diagram *diagram.Diagram
	Options
}

// Options are the user's choices among a format's forms.
type Options = picture.Options

// Table lists the backends. The first is the default.
var Table = []*Backend{
	{
		Name: "dot", Takes: lower.Workflows, Suffix: ".dot", Doc: "a pipeline for a runtime, which Graphviz draws", Language: "dot",
		Emit: func(_ context.Context, in *Input) ([]byte, diag.List) { return in.result(dot.Compile(in.Workflow)) },
	},
	{
		Name: "dip", Takes: lower.Workflows, Suffix: ".dip", Doc: "canonical Dippin", Rules: dip.Rules, Language: "dip", Dippin: true,
		Emit: func(_ context.Context, in *Input) ([]byte, diag.List) { return dip.Print(in.Written) },
	},
	{
		Name: "json", Takes: lower.AnyIR, Suffix: ".json", Doc: "the IR, as `parse` prints it", ForHost: true,
		Emit: func(_ context.Context, in *Input) ([]byte, diag.List) {
			if in.Workflow == nil {
				return blueprint.JSON(in.Released), nil
			}
			return in.result(json.Encode(in.Workflow, in.Language == "dot"))
		},
	},
	drawing(Backend{Name: "svg", Suffix: ".svg", Doc: "a picture", Rules: []*codes.Rule{notDrawn}, Graphviz: true, Draw: svg.Draw}),
	drawing(Backend{Name: "html", Suffix: ".html", Doc: "one page on which to explore the picture", Detailed: true, Graphviz: true, Draw: html.Draw}),
	drawing(Backend{
		Name: "mermaid", Suffix: ".mmd", Doc: "a flowchart that GitHub renders",
		Draw: func(_ context.Context, d *diagram.Diagram, options Options) ([]byte, error) {
			return mermaid.Draw(d, options), nil
		},
	}),
	drawing(Backend{
		Name: "ascii", Suffix: ".txt", Doc: "boxes and routes for a terminal",
		Draw: func(_ context.Context, d *diagram.Diagram, _ Options) ([]byte, error) { return ascii.Draw(d), nil },
	}),
	Bundle,
	{
		Name: "blueprint", Takes: lower.Blueprints, Suffix: ".blueprint.json", Doc: "Blueprint JSON, which a TinyAgents host runs", ForHost: true,
		Emit: func(_ context.Context, in *Input) ([]byte, diag.List) { return blueprint.JSON(in.Released), nil },
	},
	{
		Name: "rag", Takes: lower.Blueprints, Suffix: ".rag", Doc: "canonical .rag", Language: "rag",
		Emit: func(_ context.Context, in *Input) ([]byte, diag.List) {
			if in.Syntax != nil {
				return rag.Format(in.Syntax), nil
			}
			return rag.Print(in.Blueprints...), nil
		},
	},
}

// Bundle is the row of .dipx. Its name and suffix also tell a bundle among the inputs.
var Bundle = &Backend{
	Name: "dipx", Takes: lower.Workflows, Suffix: ".dipx", Doc: "a bundle, as `pack` writes it",
	Binary: true, Language: "dipx", Dippin: true, Packs: true,
	Emit: func(_ context.Context, in *Input) ([]byte, diag.List) { return in.Pack(in.Workflow) },
}

// IsRun reports whether the output is for a runtime to run, and not only to be looked at.
func (b *Backend) IsRun() bool { return b.Language != "" || b.Takes == lower.Blueprints }

// Writes returns the IR that the backend is given for a source: the source's own
// if it takes that.
func (b *Backend) Writes(source *lower.Language) lower.IR {
	if b.Takes.Has(source.IR) {
		return source.IR
	}
	return b.Takes
}

// result turns a plain error into a diagnostic about the input.
func (in *Input) result(output []byte, err error) ([]byte, diag.List) {
	if err != nil {
		return nil, diag.List{codes.Unreadable.At(diag.WholeFile(in.Path), "%v", err)}
	}
	return output, nil
}

// Named returns the backend with a name, or nil.
func Named(name string) *Backend {
	if i := slices.IndexFunc(Table, func(b *Backend) bool { return b.Name == name }); i >= 0 {
		return Table[i]
	}
	return nil
}

// Available reports whether this program can write the format.
func (b *Backend) Available() bool { return !b.Graphviz || graphviz.Linked() }

// Names returns the name of each available backend.
func Names() (names []string) {
	for _, backend := range Table {
		if backend.Available() {
			names = append(names, backend.Name)
		}
	}
	return names
}

// ForFile returns the backend with the longest suffix that ends name, or nil.
func ForFile(name string) *Backend {
	var best *Backend
	for _, backend := range Table {
		if strings.HasSuffix(strings.ToLower(name), backend.Suffix) && (best == nil || len(backend.Suffix) > len(best.Suffix)) {
			best = backend
		}
	}
	return best
}
