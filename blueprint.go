package dipgen

import (
	"context"
	"io/fs"

	"dipgen/diag"
	"dipgen/driver"
	"dipgen/ir"
	"dipgen/lower"
	"dipgen/passes"
	"dipgen/passes/load"
	"dipgen/passes/rag/ragcheck"
	"dipgen/passes/rag/ragrun"
)

// Host is what the caller knows of a .rag file. The zero Host trusts the file
// and checks no name against a registry.
type Host struct {
	// Registry and Approvals name files in the same fs.FS as the source.
	Registry, Approvals string
	// Generated says that a model wrote the source, which then needs a registry
	// and, unless the registry waives it, an approval of each graph.
	Generated bool
}

// LoadBlueprints reads, validates and binds a .rag file. It returns graphs only
// if there is no error, and so only those that may run.
func LoadBlueprints(fsys fs.FS, name string, host Host) ([]*ir.Blueprint, diag.List) {
	u := driver.Hosting{
		HostFiles: passes.HostFiles{Registry: host.Registry, Approvals: host.Approvals},
		Origin:    ragcheck.Origin{Generated: host.Generated},
	}.Open(load.FS{FS: fsys}, name, lower.Rag.Name)
	if u.Run("validate") {
		for _, b := range u.Blueprints {
			_, unapproved := driver.Approved(u, b)
			u.Diagnostics.Add(unapproved...)
		}
	}
	if u.Diagnostics.HasErrors() {
		return nil, u.Diagnostics
	}
	return u.Blueprints, u.Diagnostics
}

// Handler does a node's work and returns the label of the route to take. The
// label of a node without routes is not read.
type Handler = func(ctx context.Context) (label string, err error)

// NodeFactory gives each node of a Blueprint its behaviour. The node's tools,
// sends, timeout, retries and updates are the handler's to honour.
type NodeFactory interface {
	Handler(node *ir.NodeSpec) (Handler, error)
}

// SteeringEnforcer is a NodeFactory whose handlers can be steered. A node with
// a steering policy is refused unless the factory is one and vouches for it.
type SteeringEnforcer interface {
	NodeFactory
	EnforcesSteering(node *ir.NodeSpec) bool
}

// The errors, wrapped, with which a run fails of itself.
var (
	ErrUnknownRoute   = ragrun.ErrUnknownRoute
	ErrRecursionLimit = ragrun.ErrRecursionLimit
)

// Runner runs one Blueprint, any number of times. Runs may overlap if the
// handlers allow it.
type Runner struct{ graph *ragrun.Graph }

// NewRunner asks factory for a handler for each node. It returns nil and the
// reasons if the Blueprint is not valid or a node cannot be run.
func NewRunner(b *ir.Blueprint, factory NodeFactory) (*Runner, diag.List) {
	graph, found := ragrun.Build(b, factory)
	if graph == nil {
		return nil, found
	}
	return &Runner{graph}, nil
}

// Run follows the routing from the start to END, and returns the names of the
// nodes that it visited. It stops early, with the path so far, if a handler
// fails or returns an unknown label, if one more visit would pass the graph's
// recursion_limit, or if ctx is done.
func (r *Runner) Run(ctx context.Context) (path []string, err error) { return r.graph.Run(ctx) }
