// Package resolve gives a workflow as a run meets it: with the children that its
// nodes run, and with the model that each agent really gets. It is the
// compiler's inside, not an API.
package resolve

import (
	"fmt"
	"strings"

	"dipgen/diag"
	"dipgen/internal/codes"
	"dipgen/ir"
	"dipgen/passes/load"
)

// maxDepth is the most levels of children that are followed.
const maxDepth = 64

// ChildLeftOut is the rule of a result that lacks a child's part.
var ChildLeftOut = &codes.Rule{
	Code: "GEN143", Severity: diag.Warning,
	Summary: "a child workflow is left out",
	Trigger: "`verify`, `cost` or `diff` follows a ref, and the child is missing, broken, outside the project, or among its own callers. What they report does not cover it.",
	Fix:     "Mend the ref or the child.",
	Example: "workflow Brew\n  start: Boil\n  exit: Boil\n\n  subgraph Boil\n    ref: absent.dip\n",
}

// Workflow is one loaded file. A file that several nodes run is one Workflow,
// so work on it can be kept by its pointer. No Workflow is its own descendant.
type Workflow struct {
	Source *load.Source
	Graph  *ir.Graph
	// Calls has an entry for each node that names a child, in the nodes' order.
	Calls []*Call

	byNode map[string]*Call // by ID, since a runtime may read its own copy of a node
}

// Call is a node that runs a child. Either Child or Problem is set.
type Call struct {
	Node    *ir.Node
	Ref     string
	At      diag.Span // of the ref
	Child   *Workflow // which loads, but need not be valid
	Problem string
}

// Tree follows every ref from a loaded source, whose view is graph.
func Tree(loader *load.Loader, source *load.Source, graph *ir.Graph) *Workflow {
	r := &resolver{loader: loader, done: map[string]*Workflow{}, open: map[string]bool{}}
	return r.resolve(source, graph)
}

// Call returns the call that a node of w makes, or nil.
func (w *Workflow) Call(node *ir.Node) *Call {
	if node == nil {
		return nil
	}
	return w.byNode[node.ID]
}

// Child returns the workflow that a node of w runs, or nil.
func (w *Workflow) Child(node *ir.Node) *Workflow {
	if call := w.Call(node); call != nil {
		return call.Child
	}
	return nil
}

// All returns w and each of its descendants once, children before their parents.
func (w *Workflow) All() (all []*Workflow) {
	seen := map[*Workflow]bool{}
	var visit func(*Workflow)
	visit = func(w *Workflow) {
		if w == nil || seen[w] {
			return
		}
		seen[w] = true
		for _, call := range w.Calls {
			visit(call.Child)
		}
		all = append(all, w)
	}
	visit(w)
	return all
}

// LeftOut returns a warning for each call, at any depth, that has no child.
func (w *Workflow) LeftOut() (found diag.List) {
	for _, each := range w.All() {
		for _, call := range each.Calls {
			if call.Child == nil {
				found.Add(call.LeftOut(call.Problem))
			}
		}
	}
	return found
}

// LeftOut returns the warning that a result does not cover the call's child.
func (c *Call) LeftOut(reason string) diag.Diagnostic {
	return ChildLeftOut.At(c.At, "the child of %q is left out: %s", c.Node.ID, reason)
}

type resolver struct {
	loader *load.Loader
	done   map[string]*Workflow // by real path
	open   map[string]bool      // the callers of the file at hand
}

func (r *resolver) resolve(source *load.Source, graph *ir.Graph) *Workflow {
	w := &Workflow{Source: source, Graph: graph, byNode: map[string]*Call{}}
	for _, node := range graph.Workflow.Nodes {
		if ref, field := node.Ref(); ref != "" {
			w.byNode[node.ID] = &Call{Node: node, Ref: ref, At: node.Source.Value(field).Or(node.Source.Span)}
			w.Calls = append(w.Calls, w.byNode[node.ID])
		}
	}
	if len(w.Calls) > 0 {
		real := r.loader.Files.Real(source.Path)
		r.open[real] = true
		for _, call := range w.Calls {
			call.Child, call.Problem = r.follow(source, call.Ref)
		}
		delete(r.open, real)
	}
	return w
}

func (r *resolver) follow(parent *load.Source, ref string) (child *Workflow, problem string) {
	source := r.loader.Child(parent.Path, ref)
	if source.Workflow == nil && !strings.HasSuffix(ref, ".dip") { // as tracker does
		if suffixed := r.loader.Child(parent.Path, ref+".dip"); suffixed.Workflow != nil {
			source = suffixed
		}
	}
	real := r.loader.Files.Real(source.Path)
	switch failures := source.Diagnostics.Errors(); {
	case len(failures) > 0 && failures[0].Span.Located():
		return nil, fmt.Sprintf("%s: %s", failures[0].Span, failures[0].Message)
	case len(failures) > 0:
		return nil, failures[0].Message
	case source.Workflow == nil:
		return nil, fmt.Sprintf("%s is %s, which no workflow can run", source.Path, source.Language.Name)
	case r.open[real]:
		return nil, source.Path + " runs itself"
	case r.done[real] != nil:
	case len(r.open) > maxDepth:
		return nil, fmt.Sprintf("refs nest deeper than %d", maxDepth)
	default:
		r.done[real] = r.resolve(source, ir.NewGraph(source.Workflow))
	}
	return r.done[real], ""
}
