package routes

import (
	"maps"
	"math/rand/v2"
	"strconv"
	"testing"

	"dipgen/ir"
)

func TestAskAgreesWithASearchForEachPair(t *testing.T) {
	for seed := range uint64(60) {
		random := rand.New(rand.NewPCG(seed, 0))
		size, w := 1+random.IntN(150), &ir.Workflow{}
		for v := range size {
			w.Nodes = append(w.Nodes, &ir.Node{ID: strconv.Itoa(v), Config: &ir.AgentConfig{}})
		}
		for range random.IntN(2 * size) {
			w.Edges = append(w.Edges, &ir.Edge{From: strconv.Itoa(random.IntN(size + 1)), To: strconv.Itoa(random.IntN(size + 1)), Restart: random.IntN(8) == 0})
		}
		graph, questions := ir.NewGraph(w), make([]Question, random.IntN(100))
		for i := range questions {
			most := []int{3, size}[random.IntN(2)]
			questions[i] = Question{random.Perm(size)[:random.IntN(min(most, size)+1)], random.Perm(size)[:random.IntN(min(size, 5))], random.IntN(2) == 0}
		}
		got := map[[3]int]bool{}
		NewForward(graph).Ask(questions, func(answer Answer) {
			for source := range answer.Sources {
				got[[3]int{answer.Question, answer.Target, source}] = true
			}
		})
		if want := searchEachPair(graph, questions); !maps.Equal(got, want) {
			t.Fatalf("seed %d: %d answers differ from the %d of a plain search", seed, len(got), len(want))
		}
	}
}

func searchEachPair(graph *ir.Graph, questions []Question) map[[3]int]bool {
	forward := func(arc ir.Arc) bool { return !arc.Loop() }
	below := make([][]bool, graph.Len())
	for v := range below {
		var next []int
		for _, arc := range graph.Out(v) {
			if forward(arc) {
				next = append(next, arc.To)
			}
		}
		below[v] = graph.Reach(ir.ForwardRoutes, next...)
	}
	answers := map[[3]int]bool{}
	for q, question := range questions {
		for s, source := range question.Sources {
			if !question.Apart {
				s = 0
			}
			for t, target := range question.Targets {
				if below[source][target] {
					answers[[3]int{q, t, s}] = true
				}
			}
		}
	}
	return answers
}
