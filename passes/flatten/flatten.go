// Package flatten replaces each subgraph node by the nodes of its child. It is
// the compiler's inside, not an API.
package flatten

import (
	"slices"
	"strings"

	"dipgen/diag"
	"dipgen/internal/codes"
	"dipgen/ir"
	"dipgen/ir/dipform"
	"dipgen/passes/load"
)

// The limits of flattening.
const (
	maxDepth = 10 // the first level of nesting that is refused
	maxNodes = 1_000_000
	maxEdges = 1_000_000
	maxText  = 256 << 20 // bytes of copied children, and again of substituted values
)

// Rules are what flattening reports.
var Rules = []*codes.Rule{cannotFlatten, notCarried, limitDropped}

var cannotFlatten = &codes.Rule{
	Code: "GEN021", Severity: diag.Error,
	Summary: "a child workflow cannot be inlined",
	Trigger: "When flattening: a child is missing, broken or without start or exit; the refs form a cycle or nest ten deep; a prefixed ID is already taken; or the result passes 1,000,000 nodes or edges, or 256 MiB of copied text.",
	Fix:     "Mend the child or the ref, or rename the node.",
	Example: "workflow Brew\n  start: Boil\n  exit: Boil\n\n  subgraph Boil\n    ref: absent.dip\n",
}

var notCarried = &codes.Rule{
	Code: "GEN022", Severity: diag.Warning,
	Summary: "flattening changes what a setting does",
	Trigger: "When flattening: the call or the child has a setting that one workflow cannot apply to only some of its nodes, such as a retry of the whole child.",
	Fix:     "Move the setting to the nodes or to the parent, or run the workflow unflattened.",
	Example: "workflow Brew\n  start: Boil\n  exit: Boil\n\n  subgraph Boil\n    ref: boil.dip\n    max_retries: 2\n\n" +
		"-- boil.dip --\nworkflow Boil\n  start: Heat\n  exit: Heat\n\n  agent Heat\n    prompt: Heat the water.\n",
}

var limitDropped = &codes.Rule{
	Code: "GEN140", Severity: diag.Error,
	Summary: "flattening would drop a limit",
	Trigger: "When flattening to anything but a picture: the child has a budget or a list of allowed or denied commands, and the parent has none that is as strict.",
	Fix:     "Give the parent the limit, or run the workflow unflattened. `--allow-loss` writes the output without it.",
	Example: "workflow Brew\n  start: Boil\n  exit: Boil\n\n  subgraph Boil\n    ref: boil.dip\n\n" +
		"-- boil.dip --\nworkflow Boil\n  start: Heat\n  exit: Heat\n\n  defaults\n    max_cost_cents: 50\n\n  agent Heat\n    prompt: Heat the water.\n",
}

// Flatten returns the flattened workflow in both of a Source's forms, loaded
// and to be written. After an error they are the source's own. What converting
// a child would lose joins the source's Conversion, and dropped limits its Lost.
func Flatten(loader *load.Loader, source *load.Source) (loaded, written *ir.Workflow, found diag.List) {
	if !slices.ContainsFunc(source.Workflow.Nodes, isCall) {
		return source.Workflow, source.Written, nil
	}
	f := &flattener{loader: loader, sizes: map[*load.Source]size{}, flat: map[*load.Source]*ir.Workflow{}}
	f.measure(source, []*load.Source{source})
	if !f.found.HasErrors() {
		if flat := f.flatten(source); !f.found.HasErrors() {
			source.Conversion, source.Lost = slices.Concat(source.Conversion, f.conversion), f.lost
			return flat, flat, f.found
		}
	}
	return source.Workflow, source.Written, f.found
}

func isCall(node *ir.Node) bool {
	call, ok := node.Config.(*ir.SubgraphConfig)
	return ok && call.Ref != ""
}

type flattener struct {
	loader *load.Loader
	sizes  map[*load.Source]size
	flat   map[*load.Source]*ir.Workflow
	// substituted counts bytes, since a param that repeats a param multiplies at each level.
	substituted int

	found, conversion, lost diag.List
}

type size struct{ nodes, edges, depth, text int }

// textSize estimates what one copy of a child weighs once it is written.
func textSize(child *load.Source) int {
	loaded := 0
	for _, node := range child.Workflow.Nodes {
		for _, field := range ir.NodeFields(node.Kind()) {
			if field.Type == ir.BlockField {
				loaded += len(field.Text(node))
			}
		}
	}
	return max(len(child.Raw), loaded)
}

// measure checks every ref before anything is copied, since a few small files
// can flatten to billions of nodes. chain leads from the entry to source.
func (f *flattener) measure(source *load.Source, chain []*load.Source) size {
	if known, ok := f.sizes[source]; ok {
		return known
	}
	total := size{nodes: len(source.Workflow.Nodes), edges: len(source.Workflow.Edges)}
	if len(chain) > 1 {
		total.text = textSize(source)
	}
	for _, node := range source.Workflow.Nodes {
		if !isCall(node) || f.found.HasErrors() {
			continue
		}
		ref, _ := node.Ref()
		at, child := node.Source.Value("ref"), f.loader.Child(source.Path, ref)
		if !f.usable(node, child, chain) {
			continue
		}
		inner := size{}
		if len(chain) < maxDepth {
			inner = f.measure(child, append(chain, child))
		}
		total = size{total.nodes + inner.nodes - 1, total.edges + inner.edges, max(total.depth, inner.depth+1), total.text + inner.text + inner.nodes*len(node.ID)}
		switch {
		case f.found.HasErrors():
		case len(chain)+inner.depth >= maxDepth:
			f.found.Add(cannotFlatten.At(at, "flatten: max depth %d exceeded", maxDepth))
		case total.nodes > maxNodes || total.edges > maxEdges:
			f.found.Add(cannotFlatten.At(at, "flatten: the result would pass the limit of 1,000,000 nodes or edges"))
		case total.text > maxText:
			f.found.Add(tooMuchText(at))
		}
	}
	f.sizes[source] = total
	return total
}

func tooMuchText(at diag.Span) diag.Diagnostic {
	return cannotFlatten.At(at, "flatten: the result would pass the limit of %d MiB of text", maxText>>20)
}

func (f *flattener) usable(call *ir.Node, child *load.Source, chain []*load.Source) bool {
	at, real := call.Source.Value("ref"), f.loader.Files.Real(child.Path)
	if first := slices.IndexFunc(chain, func(s *load.Source) bool { return f.loader.Files.Real(s.Path) == real }); first >= 0 {
		var paths []string
		for _, link := range chain[first:] {
			paths = append(paths, link.Path)
		}
		f.found.Add(cannotFlatten.At(at, "flatten: cycle detected: %s → %s", strings.Join(paths, " → "), child.Path))
		return false
	}
	if failures := child.Diagnostics.Errors(); len(failures) > 0 {
		cause := failures[0]
		f.found.Add(cannotFlatten.At(at, "flatten: subgraph %q: %s", call.ID, cause.Message).WithRelated(cause.Span, "in the child"))
		return false
	}
	declares := func(id string) bool {
		return slices.ContainsFunc(child.Workflow.Nodes, func(n *ir.Node) bool { return n.ID == id })
	}
	if child.Workflow == nil || !declares(child.Workflow.Start) || !declares(child.Workflow.Exit) {
		f.found.Add(cannotFlatten.At(at, "flatten: subgraph %q: %s is not a workflow with a start and an exit node", call.ID, child.Path))
		return false
	}
	return true
}

func (f *flattener) flatten(source *load.Source) *ir.Workflow {
	if flat := f.flat[source]; flat != nil {
		return flat
	}
	w := source.Workflow.Clone()
	if load.HasFragments(w) {
		w = dipform.Inlined(w) // or the fragments would apply again, and to the children
	}
	var calls []*inlining
	byID := map[string]*inlining{}
	for _, node := range w.Nodes {
		if isCall(node) {
			ref, _ := node.Ref()
			child := f.loader.Child(source.Path, ref)
			if f.flat[child] == nil {
				f.found.Add(child.Diagnostics...)
				f.conversion.Add(child.Conversion...)
			}
			call := &inlining{parent: w, call: node, child: dipform.Inlined(f.flatten(child)), found: &f.found, lost: &f.lost, substituted: &f.substituted}
			call.prepare()
			calls, byID[node.ID] = append(calls, call), call
		}
	}
	f.redirect(w, byID)
	f.splice(w, calls)
	f.flat[source] = w
	return w
}

// redirect points the parent's routes into a call at the child's start, and
// those out of it at the child's exit.
func (f *flattener) redirect(w *ir.Workflow, calls map[string]*inlining) {
	renameNodes(w, func(id, field string) string {
		switch call := calls[id]; {
		case call == nil:
			return id
		case field == "from" || field == "sources" || field == "exit":
			return call.child.Exit
		case field == "targets" && len(call.child.Nodes) > 1:
			call.warn(call.call.Source.Span, "a parallel branch is one node, so only the first node of %q would run", id)
		}
		return calls[id].child.Start
	})
}

func (f *flattener) splice(w *ir.Workflow, calls []*inlining) {
	var nodes []*ir.Node
	var edges []*ir.Edge
	taken := map[string]*ir.Node{} // by the parent's node that it came from
	for _, node := range w.Nodes {
		replacement := []*ir.Node{node}
		if isCall(node) {
			child := calls[0].child
			replacement, calls = child.Nodes, calls[1:]
			edges, w.Stylesheet = append(edges, child.Edges...), append(w.Stylesheet, child.Stylesheet...)
			for _, required := range child.Requires {
				if !slices.Contains(w.Requires, required) {
					w.Requires = append(w.Requires, required)
				}
			}
		}
		for _, placed := range replacement {
			if earlier := taken[placed.ID]; earlier != nil && (isCall(node) || isCall(earlier)) {
				f.found.Add(cannotFlatten.At(node.Source.Span, "flatten: two nodes would have the ID %q", placed.ID).WithRelated(earlier.Source.Span, "the other comes from here"))
			}
			taken[placed.ID] = node
		}
		nodes = append(nodes, replacement...)
	}
	w.Nodes, w.Edges = nodes, append(edges, w.Edges...)
}

// renameNodes rewrites every mention of a node in w but its declaration. rename
// is told the field that mentions it.
func renameNodes(w *ir.Workflow, rename func(id, field string) string) {
	apply := func(id *string, field string) {
		if *id != "" {
			*id = rename(*id, field)
		}
	}
	for owner, fields := range w.Owners() {
		for _, field := range fields {
			if !field.NamesNodes {
				continue
			}
			switch value := field.Pointer(owner).(type) {
			case *string:
				apply(value, field.Name)
			case *[]string:
				for i := range *value {
					apply(&(*value)[i], field.Name)
				}
			}
		}
	}
	for _, edge := range w.Edges {
		apply(&edge.From, "from")
		apply(&edge.To, "to")
	}
	apply(&w.Else, "else")
	for i := range w.Stylesheet {
		if selector := &w.Stylesheet[i].Selector; selector.Kind == ir.SelectID {
			apply(&selector.Value, "stylesheet")
		}
	}
}
