package ir

import "slices"

// Graph is the one view of a workflow's routes that every check and analysis
// shares. It accepts any workflow, however broken.
//
// Vertex v, for v below len(Workflow.Nodes), is that node; a node that repeats
// an ID has no arcs. The vertices after them are the IDs that edges and lists
// name and no node declares. -1, which Vertex returns for an unknown ID, has no
// ID, node or arcs.
type Graph struct {
	Workflow *Workflow

	ids      []string
	vertices map[string]int
	out, in  adjacency
	implied  map[[2]int]bool // the pairs that a parallel or fan_in list joins

	models, providers styles
}

// Arc is a written edge, or a route that a parallel or fan_in list implies.
type Arc struct {
	From, To int
	Edge     *Edge // nil if implicit
}

// Guard returns the arc's condition, or nil if it is plain.
func (a Arc) Guard() *Condition {
	if a.Edge == nil {
		return nil
	}
	return a.Edge.Condition
}

// Loop reports whether the arc is a loop edge.
func (a Arc) Loop() bool { return a.Edge != nil && a.Edge.Restart }

// NewGraph returns the view of w, which must not change afterwards.
func NewGraph(w *Workflow) *Graph {
	g := &Graph{Workflow: w, ids: make([]string, len(w.Nodes)), vertices: make(map[string]int, len(w.Nodes))}
	for v := len(w.Nodes) - 1; v >= 0; v-- { // backwards, so that the first declaration wins
		g.ids[v] = w.Nodes[v].ID
		g.vertices[g.ids[v]] = v
	}
	arcs := make([]Arc, len(w.Edges))
	for i, edge := range w.Edges {
		arcs[i] = Arc{From: g.intern(edge.From), To: g.intern(edge.To), Edge: edge}
	}
	g.models, g.providers = stylesOf(w.Stylesheet, "model"), stylesOf(w.Stylesheet, "provider")
	arcs = g.addImplicit(arcs)
	g.out = groupArcs(arcs, len(g.ids), func(a Arc) int { return a.From })
	g.in = groupArcs(arcs, len(g.ids), func(a Arc) int { return a.To })
	return g
}

func (g *Graph) intern(id string) int {
	v, known := g.vertices[id]
	if !known {
		v = len(g.ids)
		g.ids, g.vertices[id] = append(g.ids, id), v
	}
	return v
}

// addImplicit appends the implied arcs whose ends no plain arc joins yet.
func (g *Graph) addImplicit(written []Arc) []Arc {
	var implied []Arc
	for _, node := range g.Workflow.Nodes {
		if parallel, ok := node.Config.(*ParallelConfig); ok {
			for _, target := range parallel.Targets {
				implied = append(implied, Arc{From: g.vertices[node.ID], To: g.intern(target)})
			}
		}
	}
	for _, node := range g.Workflow.Nodes {
		if fanIn, ok := node.Config.(*FanInConfig); ok {
			for _, source := range fanIn.Sources {
				implied = append(implied, Arc{From: g.intern(source), To: g.vertices[node.ID]})
			}
		}
	}
	if len(implied) == 0 {
		return written
	}
	g.implied = make(map[[2]int]bool, len(implied))
	for _, arc := range implied {
		g.implied[[2]int{arc.From, arc.To}] = true
	}
	joined := map[[2]int]bool{}
	for _, arc := range written {
		if pair := [2]int{arc.From, arc.To}; arc.Guard() == nil && g.implied[pair] {
			joined[pair] = true
		}
	}
	for _, arc := range implied {
		if pair := [2]int{arc.From, arc.To}; !joined[pair] {
			joined[pair] = true
			written = append(written, arc)
		}
	}
	return written
}

// Len returns the number of vertices.
func (g *Graph) Len() int { return len(g.ids) }

// ID returns the ID of a vertex.
func (g *Graph) ID(v int) string {
	if v < 0 {
		return ""
	}
	return g.ids[v]
}

// Node returns the node of a vertex, or nil if none declares it.
func (g *Graph) Node(v int) *Node {
	if v < 0 || v >= len(g.Workflow.Nodes) {
		return nil
	}
	return g.Workflow.Nodes[v]
}

// Vertex returns the vertex of the first node with an ID, or -1 if there is none.
func (g *Graph) Vertex(id string) int {
	if v, known := g.vertices[id]; known && v < len(g.Workflow.Nodes) {
		return v
	}
	return -1
}

// Lookup returns the first node with an ID, or nil.
func (g *Graph) Lookup(id string) *Node { return g.Node(g.Vertex(id)) }

// Out returns the arcs that leave v: its written edges in order, one to each
// parallel target, and one to each fan_in that lists it.
func (g *Graph) Out(v int) []Arc { return g.out.of(v) }

// In returns the arcs that enter v, the written ones first.
func (g *Graph) In(v int) []Arc { return g.in.of(v) }

// Removable reports whether an edge is redundant, and a run is the same without
// it. A list makes its route only where no edge has the same ends, so format 1
// needs a plain edge beside a guarded one. Format 2 cannot have it.
func (g *Graph) Removable(edge *Edge) bool {
	if !g.Redundant(edge) {
		return false
	}
	from, to := g.vertices[edge.From], g.vertices[edge.To]
	near := g.Out(from)
	if len(g.In(to)) < len(near) {
		near = g.In(to)
	}
	return g.Workflow.Version >= 2 || !slices.ContainsFunc(near, func(arc Arc) bool {
		return arc.From == from && arc.To == to && arc.Edge != nil && !arc.Edge.bare()
	})
}

// Redundant reports whether an edge only repeats a parallel or fan_in list.
func (g *Graph) Redundant(edge *Edge) bool {
	return g.implied != nil && edge.bare() && g.implied[[2]int{g.vertices[edge.From], g.vertices[edge.To]}]
}

// Listed reports whether a parallel or fan_in list joins the ends of an arc.
func (g *Graph) Listed(arc Arc) bool { return g.implied[[2]int{arc.From, arc.To}] }

// adjacency holds all arcs in one slice, grouped by vertex.
type adjacency struct {
	arcs   []Arc
	starts []int
}

func (a adjacency) of(v int) []Arc {
	if v < 0 {
		return nil
	}
	return a.arcs[a.starts[v]:a.starts[v+1]:a.starts[v+1]]
}

func groupArcs(arcs []Arc, vertices int, key func(Arc) int) adjacency {
	grouped := adjacency{arcs: make([]Arc, len(arcs)), starts: make([]int, vertices+2)}
	for _, arc := range arcs {
		grouped.starts[key(arc)+2]++
	}
	for v := 2; v < len(grouped.starts); v++ {
		grouped.starts[v] += grouped.starts[v-1]
	}
	// starts[v+1] is v's next free slot; once filled, it is where v+1 begins.
	for _, arc := range arcs {
		slot := &grouped.starts[key(arc)+1]
		grouped.arcs[*slot] = arc
		*slot++
	}
	return grouped
}
