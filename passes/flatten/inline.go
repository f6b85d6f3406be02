package flatten

import (
	"maps"
	"path"
	"slices"

	"dipgen/diag"
	"dipgen/internal/form/limit"
	"dipgen/ir"
	"dipgen/ir/dipform"
	"dipgen/passes/routes"
)

// inlining makes one copy of a child fit to stand in its parent: whatever the
// child set for itself as a whole moves onto its nodes and edges.
type inlining struct {
	parent *ir.Workflow
	call   *ir.Node
	child  *ir.Workflow

	// The flattener's own.
	found, lost *diag.List
	substituted *int
}

func (in *inlining) prepare() {
	for _, field := range ir.NodeFields(ir.Subgraph) {
		if field.IsSet(in.call) && !slices.Contains([]string{"label", "ref", "inputs"}, field.Name) {
			in.warn(in.call.Source.Field(field.Name), "the %s of subgraph %q is dropped", field.Key(in.parent.Version), in.call.ID)
		}
	}
	in.warnOfParentsReach()
	in.carryLimits()
	in.substitute()
	in.pushDefaults(in.resolveStylesheet())
	in.pushRoutes()

	prefix := in.call.ID + "_"
	renameNodes(in.child, func(id, _ string) string { return prefix + id })
	ref, _ := in.call.Ref()
	for _, node := range in.child.Nodes {
		within := []string{in.call.ID}
		for _, inner := range node.Within {
			within = append(within, prefix+inner)
		}
		node.ID, node.Within = prefix+node.ID, within
		if manager, ok := node.Config.(*ir.ManagerLoopConfig); ok && manager.SubgraphRef != "" && !path.IsAbs(manager.SubgraphRef) {
			manager.SubgraphRef = path.Join(path.Dir(ref), manager.SubgraphRef)
		}
	}
	first := &in.child.Nodes[0].Comments
	first.Loose = slices.Concat(in.call.Comments.Loose, in.call.Comments.Header, in.call.Comments.Body, first.Loose)
}

func (in *inlining) warn(at diag.Span, format string, args ...any) {
	in.found.Add(notCarried.At(at.Or(in.call.Source.Span), "flatten: "+format, args...))
}

// warnOfParentsReach names the parent's settings that stop at a ref, and will
// now apply to the child's nodes too.
func (in *inlining) warnOfParentsReach() {
	selected := map[ir.Selector]bool{}
	for _, node := range in.child.Nodes {
		if node.Kind() == ir.Agent {
			selected[dipform.ParseSelector("*")], selected[dipform.ParseSelector("box")] = true, true
			for _, class := range node.Classes {
				selected[ir.Selector{Kind: ir.SelectClass, Value: class}] = true
			}
		}
	}
	if i := slices.IndexFunc(in.parent.Stylesheet, func(rule ir.StyleRule) bool { return selected[rule.Selector] }); i >= 0 {
		rule := in.parent.Stylesheet[i]
		in.warn(rule.Span, "the parent's rule %s now styles the nodes of %q too", rule.Selector, in.call.ID)
	}
	if in.parent.Else == "" || in.child.Else != "" {
		return
	}
	graph := ir.NewGraph(in.child)
	for v, node := range in.child.Nodes {
		if out := graph.Out(v); len(out) > 0 && !routes.Exhaustive(out) && !slices.ContainsFunc(out, func(arc ir.Arc) bool { return arc.Guard() == nil }) {
			in.warn(in.parent.Source.Field("else"), "the parent's `else` now applies within %q too, at %q", in.call.ID, node.ID)
			return
		}
	}
}

// resolveStylesheet leaves the child with one #id rule for each agent that its
// rules style, so that they reach no other node. It returns those by node.
func (in *inlining) resolveStylesheet() map[*ir.Node]map[string]string {
	styles := map[*ir.Node]map[string]string{}
	rules := map[ir.Selector][]int{}
	for i, rule := range in.child.Stylesheet {
		rules[rule.Selector] = append(rules[rule.Selector], i)
	}
	var resolved []ir.StyleRule
	for _, node := range in.child.Nodes {
		if node.Kind() != ir.Agent || len(rules) == 0 {
			continue
		}
		var byClass []int
		for _, class := range node.Classes {
			byClass = append(byClass, rules[ir.Selector{Kind: ir.SelectClass, Value: class}]...)
		}
		slices.Sort(byClass)
		own := ir.StyleRule{Selector: ir.Selector{Kind: ir.SelectID, Value: node.ID}, Properties: map[string]string{}}
		for _, i := range slices.Concat(rules[dipform.ParseSelector("*")], rules[dipform.ParseSelector("box")], byClass, rules[own.Selector]) {
			maps.Copy(own.Properties, in.child.Stylesheet[i].Properties)
		}
		if len(own.Properties) > 0 {
			resolved, styles[node] = append(resolved, own), own.Properties
		}
	}
	in.child.Stylesheet = resolved
	return styles
}

func (in *inlining) pushDefaults(styles map[*ir.Node]map[string]string) {
	defaults := &in.child.Defaults
	for _, setting := range ir.DefaultsFields() {
		perNode := ir.NodeFields(ir.Agent).Lookup(setting.Name) != nil
		value, parents := setting.Text(defaults), setting.Text(&in.parent.Defaults)
		if !perNode && value != "" && value != parents && setting.Name != "on_failure" && !limit.Is(setting.Name) {
			in.warn(defaults.Source.Field(setting.Name), "the child's %s is dropped, since it applies to a whole run", setting.Name)
		}
		if !perNode || value == parents {
			continue
		}
		inherits := false
		for _, node := range in.child.Nodes {
			field := ir.NodeFields(node.Kind()).Lookup(setting.Name)
			if field == nil || field.IsSet(node) || styles[node][setting.Name] != "" || styles[node]["llm_"+setting.Name] != "" {
				continue
			}
			if value == "" {
				inherits = true
			} else {
				_ = dipform.SetText(field, node, value) // the text came from a field of the same type
			}
		}
		if inherits {
			in.warn(in.call.Source.Span, "the nodes of %q now take the parent's default %s", in.call.ID, setting.Name)
		}
	}
}

// pushRoutes writes the child's `else` and `on_failure` as edges, from each
// node that would take them.
func (in *inlining) pushRoutes() {
	child := in.child
	if child.Else == "" && child.Defaults.OnFailure == "" {
		return
	}
	graph := ir.NewGraph(child)
	add := func(target, operator string, takes func(node *ir.Node, plain, guarded bool) bool) {
		guard := ir.NewCondition(ir.Comparison{Variable: "ctx.outcome", Op: operator, Value: "fail"})
		// Routes added earlier count too, so that the two kinds close no unmarked cycle.
		ahead := ir.NewGraph(child).Reach(ir.ForwardRoutes, graph.Vertex(target))
		for v, node := range child.Nodes {
			plain, guarded, routed := false, false, false
			for _, arc := range graph.Out(v) {
				plain, guarded = plain || arc.Guard() == nil, guarded || arc.Guard() != nil
				routed = routed || arc.Guard() != nil && arc.Guard().Raw == guard.Raw
			}
			if node.ID != child.Exit && !routed && takes(node, plain, guarded) {
				child.Edges = append(child.Edges, &ir.Edge{From: node.ID, To: target, Condition: guard, Restart: ahead[v]})
			}
		}
	}
	if target := child.Else; target != "" {
		add(target, "!=", func(_ *ir.Node, plain, guarded bool) bool { return guarded && !plain })
	}
	if target := child.Defaults.OnFailure; target != "" {
		add(target, "=", func(node *ir.Node, plain, guarded bool) bool {
			// A failed node with a guard goes on by its plain edge, if it has one.
			return node.ID != target && node.Retry.FallbackTarget == "" && node.Kind() != ir.Conditional && plain != guarded && !isBranch(graph, node)
		})
	}
}

func isBranch(graph *ir.Graph, node *ir.Node) bool {
	return slices.ContainsFunc(graph.In(graph.Vertex(node.ID)), func(arc ir.Arc) bool {
		from := graph.Node(arc.From)
		return from != nil && from.Kind() == ir.Parallel
	})
}
