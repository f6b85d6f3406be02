package digraph

import "slices"

// Loops describes the natural loops among the vertices that a root reaches. A
// back edge is one whose target, a header, lies on every path to its source.
type Loops struct {
	// Header holds, for each vertex, the header of the innermost loop around
	// it that is not its own, or -1.
	Header []int

	dominators, nesting tree
}

// Loops finds the natural loops of g.
func (g Graph) Loops(root int) *Loops {
	reversed := g.Reversed()
	preorder, dominator := g.dominators(root, reversed)
	loops := &Loops{Header: filled(len(g), -1), dominators: newTree(dominator, preorder)}

	// Inner loops come first, and each is then known by its header alone.
	merged := filled(len(g), -1)
	for _, header := range slices.Backward(preorder) {
		var pending []int
		for _, from := range reversed[header] {
			if loops.BackEdge(from, header) {
				pending = append(pending, from)
			}
		}
		for ; len(pending) > 0; pending = pending[1:] {
			if v := outermost(merged, pending[0]); v != header && loops.dominators.within(v, header) {
				loops.Header[v], merged[v] = header, header
				pending = append(pending, reversed[v]...)
			}
		}
	}
	loops.nesting = newTree(loops.Header, preorder)
	return loops
}

// BackEdge reports whether an arc is a back edge.
func (l *Loops) BackEdge(from, to int) bool { return l.dominators.within(from, to) }

// Dominates reports whether every path from the root to v passes dominator.
func (l *Loops) Dominates(dominator, v int) bool { return l.dominators.within(v, dominator) }

// Inside reports whether v lies in header's loop and is not header.
func (l *Loops) Inside(v, header int) bool { return v != header && l.nesting.within(v, header) }

func outermost(merged []int, v int) int {
	top := v
	for merged[top] >= 0 {
		top = merged[top]
	}
	for v != top {
		v, merged[v] = merged[v], top
	}
	return top
}

// dominators returns the vertices that root reaches in preorder, and each one's
// immediate dominator or -1. It is Lengauer and Tarjan's simple method.
func (g Graph) dominators(root int, reversed Graph) (preorder, dominator []int) {
	parent, semi := make([]int, len(g)), filled(len(g), -1) // semi holds preorder numbers
	g.walk(root, make([]bool, len(g)), func(v, from int) {
		parent[v], semi[v] = from, len(preorder)
		preorder = append(preorder, v)
	}, func(int) {})

	ancestor, best := filled(len(g), -1), make([]int, len(g))
	for v := range best {
		best[v] = v
	}
	var path []int
	lowest := func(v int) int {
		path = path[:0]
		for u := v; ancestor[u] >= 0 && ancestor[ancestor[u]] >= 0; u = ancestor[u] {
			path = append(path, u)
		}
		for _, u := range slices.Backward(path) {
			if above := best[ancestor[u]]; semi[above] < semi[best[u]] {
				best[u] = above
			}
			ancestor[u] = ancestor[ancestor[u]]
		}
		return best[v]
	}

	dominator = filled(len(g), -1)
	waiting := make([][]int, len(g))
	for _, v := range slices.Backward(preorder[1:]) {
		for _, from := range reversed[v] {
			if semi[from] >= 0 {
				semi[v] = min(semi[v], semi[lowest(from)])
			}
		}
		waiting[preorder[semi[v]]] = append(waiting[preorder[semi[v]]], v)
		ancestor[v] = parent[v]
		for _, w := range waiting[parent[v]] {
			dominator[w] = lowest(w)
			if semi[dominator[w]] >= semi[w] {
				dominator[w] = parent[v]
			}
		}
		waiting[parent[v]] = nil
	}
	for _, v := range preorder[1:] {
		if dominator[v] != preorder[semi[v]] {
			dominator[v] = dominator[dominator[v]]
		}
	}
	return preorder, dominator
}

// tree numbers a forest so that each subtree is one range of numbers.
type tree struct{ first, size []int }

// newTree takes each vertex's parent, and the forest's vertices, parents first.
func newTree(parent, order []int) tree {
	t := tree{first: filled(len(parent), -1), size: make([]int, len(parent))}
	for _, v := range slices.Backward(order) {
		t.size[v]++
		if parent[v] >= 0 {
			t.size[parent[v]] += t.size[v]
		}
	}
	free := make([]int, len(parent)+1) // the next number below each vertex, shifted by one for the roots
	for _, v := range order {
		t.first[v] = free[parent[v]+1]
		free[parent[v]+1] += t.size[v]
		free[v+1] = t.first[v] + 1
	}
	return t
}

func (t tree) within(v, top int) bool {
	return t.first[top] <= t.first[v] && t.first[v] < t.first[top]+t.size[top]
}

func filled(n, value int) []int { return slices.Repeat([]int{value}, n) }
