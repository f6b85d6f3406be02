// Package digraph holds the graph algorithms that the runtime's rules and their
// analysis share. Each takes time close to linear in the size of the graph.
package digraph

import "slices"

// Graph lists the successors of each vertex.
type Graph [][]int

// Reversed returns g with every arc turned round.
func (g Graph) Reversed() Graph {
	reversed := make(Graph, len(g))
	for from, successors := range g {
		for _, to := range successors {
			reversed[to] = append(reversed[to], from)
		}
	}
	return reversed
}

// Reach marks the vertices that the roots reach, themselves included. A root of
// -1 is skipped.
func (g Graph) Reach(roots ...int) []bool {
	reached := make([]bool, len(g))
	var pending []int
	visit := func(vertices []int) {
		for _, v := range vertices {
			if v >= 0 && !reached[v] {
				reached[v] = true
				pending = append(pending, v)
			}
		}
	}
	visit(roots)
	for len(pending) > 0 {
		last := len(pending) - 1
		v := pending[last]
		pending = pending[:last]
		visit(g[v])
	}
	return reached
}

// walk searches depth-first from root, past the vertices already seen. It keeps
// its own stack because a chain of nodes can be a million long.
func (g Graph) walk(root int, seen []bool, enter func(v, parent int), leave func(v int)) {
	type frame struct{ v, next int }
	if seen[root] {
		return
	}
	seen[root] = true
	enter(root, -1)
	for stack := []frame{{v: root}}; len(stack) > 0; {
		top := &stack[len(stack)-1]
		if top.next == len(g[top.v]) {
			leave(top.v)
			stack = stack[:len(stack)-1]
			continue
		}
		to := g[top.v][top.next]
		top.next++
		if !seen[to] {
			seen[to] = true
			enter(to, top.v)
			stack = append(stack, frame{v: to})
		}
	}
}

// Order returns every vertex in reverse postorder of a search that starts at
// root, if that is a vertex. Only an arc that closes a cycle points backwards in it.
func (g Graph) Order(root int) []int {
	order, seen := make([]int, 0, len(g)), make([]bool, len(g))
	enter, leave := func(_, _ int) {}, func(v int) { order = append(order, v) }
	if root >= 0 && root < len(g) {
		g.walk(root, seen, enter, leave)
	}
	for v := range g {
		g.walk(v, seen, enter, leave)
	}
	slices.Reverse(order)
	return order
}

// Components numbers the strongly connected components so that no arc leads to
// a lower number, and returns each vertex's.
func (g Graph) Components() []int {
	component, seen := make([]int, len(g)), make([]bool, len(g))
	reversed, count := g.Reversed(), 0
	for _, root := range g.Order(0) {
		if !seen[root] {
			reversed.walk(root, seen, func(v, _ int) { component[v] = count }, func(int) {})
			count++
		}
	}
	return component
}
