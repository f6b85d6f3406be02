// Package ragrun runs a Blueprint with a host's handlers. It is the compiler's
// inside; the root package offers it as API.
package ragrun

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"dipgen/diag"
	"dipgen/internal/codes"
	"dipgen/ir"
	"dipgen/passes/rag/ragcheck"
)

// Handler does a node's work and returns the label of the route to take. The
// label of a node without routes is not read.
type Handler = func(context.Context) (label string, err error)

// Factory gives each node its behaviour.
type Factory interface {
	Handler(*ir.NodeSpec) (Handler, error)
}

// Enforcer is a Factory that can vouch for a node's steering policy.
type Enforcer interface {
	EnforcesSteering(*ir.NodeSpec) bool
}

// The two ways in which a run fails of itself.
var (
	ErrUnknownRoute   = errors.New("no such route")
	ErrRecursionLimit = errors.New("the run reached its recursion_limit")
)

// Graph is a Blueprint that is ready to run. It does not change, so runs may overlap.
type Graph struct {
	start *vertex
	limit int
}

// vertex is a node. Nil stands for the end of the run.
type vertex struct {
	name    string
	handler Handler
	next    *vertex
	routes  map[string]*vertex
	labels  []string
}

// Build asks the factory for each node's handler, once the Blueprint has been
// found valid and every steering policy is vouched for.
func Build(b *ir.Blueprint, factory Factory) (*Graph, diag.List) {
	if found := refusals(b, factory); len(found) > 0 {
		return nil, found
	}
	vertices := make(map[string]*vertex, len(b.Nodes))
	for _, node := range b.Nodes {
		handler, err := factory.Handler(node)
		if err == nil && handler == nil {
			err = errors.New("the factory returned nil")
		}
		if err != nil {
			return nil, diag.List{notRunnable.At(node.Span, "node %q has no handler: %v", node.Name.Text, err)}
		}
		vertices[node.Name.Text] = &vertex{name: node.Name.Text, handler: handler}
	}
	target := func(name ir.Term) *vertex {
		if name.Text == ir.End {
			return nil
		}
		return vertices[name.Text]
	}
	for _, node := range b.Nodes {
		v := vertices[node.Name.Text]
		v.next, v.routes = target(node.Routing.Next), make(map[string]*vertex, len(node.Routing.Routes))
		for _, route := range node.Routing.Routes {
			v.routes[route.Label.Text], v.labels = target(route.Target), append(v.labels, route.Label.Text)
		}
	}
	limit, _ := b.RecursionLimit()
	return &Graph{start: vertices[b.Start.Text], limit: limit}, nil
}

func refusals(b *ir.Blueprint, factory Factory) diag.List {
	var found diag.List
	for _, fault := range (ragcheck.Host{}).Check([]*ir.Blueprint{b}) {
		if fault.Severity == diag.Error {
			found.Add(fault)
		}
	}
	if _, valid := b.RecursionLimit(); !valid {
		written, _ := b.Defaults.Get("recursion_limit")
		found.Add(notRunnable.At(written.Span, "recursion_limit must be a whole number above zero, without quotes"))
	}
	enforcer, _ := factory.(Enforcer)
	for _, node := range b.Nodes {
		if node.Steering != nil && (enforcer == nil || !enforcer.EnforcesSteering(node)) {
			found.Add(ragcheck.SteeringUnenforceable.At(node.Steering.Span, "the node factory does not enforce the steering of node %q", node.Name.Text))
		}
	}
	return found
}

// Run follows the routing from the start to the end, and returns the nodes
// that it visited, also when it fails.
func (g *Graph) Run(ctx context.Context) (path []string, err error) {
	for v := g.start; v != nil; {
		if err := ctx.Err(); err != nil {
			return path, err
		}
		if g.limit > 0 && len(path) == g.limit {
			return path, fmt.Errorf("%w of %d before node %q", ErrRecursionLimit, g.limit, v.name)
		}
		path = append(path, v.name)
		label, err := v.handler(ctx)
		if err != nil {
			return path, fmt.Errorf("node %q: %w", v.name, err)
		}
		next, known := v.routes[label]
		switch {
		case len(v.routes) == 0:
			next = v.next
		case !known:
			return path, fmt.Errorf("node %q: %w: %q is none of %s", v.name, ErrUnknownRoute, label, strings.Join(v.labels, ", "))
		}
		v = next
	}
	return path, nil
}

// Rules are the codes of this package.
var Rules = []*codes.Rule{notRunnable}

var notRunnable = &codes.Rule{
	Code:     "GEN110",
	Severity: diag.Error,
	Summary:  "a graph cannot be made ready to run",
	Trigger:  "A Blueprint is run or simulated, and its recursion_limit is no whole number above zero, or the host has no handler for a node.",
	Fix:      "Mend the limit, or give the node a handler.",
	Example:  "graph brew {\n  defaults { recursion_limit many }\n  start boil\n  node boil {}\n}\n",
}
