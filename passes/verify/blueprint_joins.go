package verify

import (
	"slices"

	"dipgen/diag"
	"dipgen/ir"
)

// checkJoins finds GEN188: a join that waits for two sources of which a run reaches
// at most one. A run follows one route from each node, and only sends start more.
func (g *routeGraph) checkJoins() {
	type barrier struct {
		name    string
		span    diag.Span
		sources []ir.Term
	}
	var barriers []barrier
	for _, join := range g.Joins {
		barriers = append(barriers, barrier{join.Target.Text, join.Span.To(join.Target.Span), join.Sources})
	}
	for _, node := range g.Nodes {
		barriers = append(barriers, barrier{node.Name.Text, node.Name.Span, node.JoinSources})
	}
	barriers = slices.DeleteFunc(barriers, func(b barrier) bool { return len(b.sources) < 2 })
	if len(barriers) == 0 {
		return
	}
	component, concurrent := g.next.Components(), g.afterSends()
	together, reported := g.sideBySide(), map[string]bool{}
	for _, b := range barriers {
		if reported[b.name] || len(reported) == maxFindings {
			continue
		}
		var sources []int
		for _, source := range b.sources {
			// One that nothing reaches is the unreachable node's to report.
			if v := g.vertices[source.Text]; v >= 0 && g.tree[v].visited > 0 {
				sources = append(sources, v)
			}
		}
		// If one path has them all, it has them in the order of their components.
		slices.SortFunc(sources, func(u, v int) int { return component[u] - component[v] })
		for i := 1; i < len(sources); i++ {
			first, second := sources[i-1], sources[i]
			if concurrent[first] && concurrent[second] && together(first, second) || g.leads(first, second, g.vertices[b.name], component) {
				continue
			}
			reported[b.name] = true
			g.report.add(closedJoin.At(b.span, "%s waits for both %s and %s, but no run reaches both", b.name, g.ids[first], g.ids[second]).
				WithHelp("a node takes only one of its routes; start both with sends, or let each go on to %s without a join", b.name), nil)
			break
		}
	}
}

// afterSends marks the nodes that can run beside others: all that a node with sends leads to.
func (g *routeGraph) afterSends() []bool {
	graph := append(slices.Clone(g.next), nil)
	for v, node := range g.Nodes {
		if len(node.Sends) > 0 {
			graph[len(g.Nodes)] = append(graph[len(g.Nodes)], v)
		}
	}
	return graph.Reach(len(g.Nodes))
}

// sideBySide returns a test of whether two nodes can lie on different branches of one
// node with sends. Each answer takes a search, so past some number it says that they can.
func (g *routeGraph) sideBySide() func(first, second int) bool {
	searchesLeft, back := 64, g.next.Reversed()
	return func(first, second int) bool {
		searchesLeft--
		if searchesLeft < 0 {
			return true
		}
		leadsTo := func(v int) func(route) bool {
			reaches := back.Reach(v)
			return func(r route) bool { return r.to >= 0 && reaches[r.to] }
		}
		toFirst, toSecond := leadsTo(first), leadsTo(second)
		for v := range g.Nodes {
			var toFirsts, toSeconds, toEither int
			for _, branch := range g.branchesOf(v) {
				a, b := slices.ContainsFunc(branch, toFirst), slices.ContainsFunc(branch, toSecond)
				if a {
					toFirsts++
				}
				if b {
					toSeconds++
				}
				if a || b {
					toEither++
				}
			}
			if toFirsts > 0 && toSeconds > 0 && toEither > 1 {
				return true
			}
		}
		return false
	}
}

// branchesOf groups the ways out of a node: each send is a branch, and all others are one.
func (g *routeGraph) branchesOf(v int) [][]route {
	branches := [][]route{nil}
	for _, r := range g.out[v] {
		if r.sent {
			branches = append(branches, []route{r})
		} else {
			branches[0] = append(branches[0], r)
		}
	}
	return branches
}

// leads reports whether a run can get from one node to another without passing a join.
func (g *routeGraph) leads(from, to, join int, component []int) bool {
	search := func(from, to int) bool {
		seen := map[int]bool{from: true, join: join != to}
		for pending := []int{from}; len(pending) > 0; pending = pending[1:] {
			for _, next := range g.next[pending[0]] {
				if !seen[next] && component[next] <= component[to] {
					seen[next], pending = true, append(pending, next)
				}
			}
		}
		return seen[to]
	}
	return search(from, to) || component[from] == component[to] && search(to, from)
}
