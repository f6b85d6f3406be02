package digraph

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func randomGraph(random *rand.Rand) Graph {
	g := make(Graph, 1+random.IntN(10))
	for range random.IntN(3 * len(g)) {
		from := random.IntN(len(g))
		g[from] = append(g[from], random.IntN(len(g)))
	}
	return g
}

// without returns g with no way out of one vertex.
func without(g Graph, v int) Graph {
	g = slices.Clone(g)
	g[v] = nil
	return g
}

func TestAgreesWithTheDefinitions(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		g := randomGraph(random)
		loops, component, reached := g.Loops(0), g.Components(), g.Reach(0)
		dominates := func(d, v int) bool { return reached[v] && (d == v || !without(g, d).Reach(0)[v]) }
		for a := range g {
			for b := range g {
				there, back := g.Reach(a)[b], g.Reach(b)[a]
				if (component[a] == component[b]) != (there && back) || there && component[a] > component[b] {
					t.Fatalf("%v: components %v are wrong for %d and %d", g, component, a, b)
				}
				if loops.Dominates(a, b) != dominates(a, b) {
					t.Fatalf("%v: Dominates(%d, %d) is wrong", g, a, b)
				}
				inside := false
				for source, onward := range without(g, a).Reach(b) {
					inside = inside || onward && source != a && reached[b] && dominates(a, source) && slices.Contains(g[source], a)
				}
				if loops.Inside(b, a) != inside {
					t.Fatalf("%v: Inside(%d, %d) is wrong", g, b, a)
				}
			}
		}
	}
}
