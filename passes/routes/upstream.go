package routes

import (
	"cmp"
	"math/bits"
	"slices"

	"dipgen/internal/digraph"
	"dipgen/ir"
)

// This file answers many questions of reachability at once, by bit-parallel propagation in
// topological order. Each source gets a bit of a machine word, and one sweep carries the word
// along the arcs. A target is downstream of the sources whose bits arrive at it.

// Forward is a graph without its loop edges. One vertex is upstream of another
// if a path of one or more of its arcs joins them.
type Forward struct {
	graph *ir.Graph
	// Vertices on a common cycle, which only a broken workflow has, share a
	// rank. Every other arc leads to a higher rank.
	rank    []int
	ordered []int // the vertices by rank
	first   []int // where each rank begins in ordered
}

// NewForward ranks the vertices of a graph by their strongly connected components.
func NewForward(graph *ir.Graph) *Forward {
	f := &Forward{graph: graph, ordered: make([]int, graph.Len())}
	f.rank = digraph.Graph(graph.Successors(ir.ForwardRoutes)).Components()
	for v := range f.ordered {
		f.ordered[v] = v
	}
	slices.SortFunc(f.ordered, func(a, b int) int { return cmp.Compare(f.rank[a], f.rank[b]) })
	for i, v := range f.ordered {
		if f.rank[v] == len(f.first) {
			f.first = append(f.first, i)
		}
	}
	f.first = append(f.first, len(f.ordered))
	return f
}

// Question asks which sources are upstream of each target.
type Question struct {
	Sources, Targets []int
	// Apart asks about each source, and not only whether any is upstream.
	Apart bool
}

// Answer says that some sources of a question are upstream of one of its
// targets. All three are indexes.
type Answer struct {
	Question, Target int

	source int    // the source of the lowest bit
	bits   uint64 // one for each source, if they were asked about apart
}

// Count returns how many sources the answer to a question asked apart holds.
func (a Answer) Count() int { return bits.OnesCount64(a.bits) }

// Sources yields those sources.
func (a Answer) Sources(yield func(int) bool) {
	for rest := a.bits; rest != 0 && yield(a.source+bits.TrailingZeros64(rest)); rest &= rest - 1 {
	}
}

// lane is a share of a machine word: one bit for all sources of a question, or
// one each for up to 64 of them.
type lane struct {
	question, source int
	sources          []int
	width, lowest    int // lowest is the least rank of the sources
}

// Ask calls found for each target that has sources upstream; for a question
// asked apart, perhaps several times.
//
// Asking one pair at a time would be quadratic. So 64 lanes cross the graph at
// once, and only the ranks between their sources and their targets.
func (f *Forward) Ask(questions []Question, found func(Answer)) {
	lanes := f.lanes(questions)
	marks := make([]uint64, len(f.first))
	for len(lanes) > 0 {
		count := 0
		for width := 0; count < len(lanes) && width+lanes[count].width <= 64; count++ {
			width += lanes[count].width
		}
		f.sweep(questions, lanes[:count], marks, found)
		lanes = lanes[count:]
	}
}

func (f *Forward) lanes(questions []Question) []lane {
	var lanes []lane
	for q, question := range questions {
		if len(question.Sources) == 0 || len(question.Targets) == 0 {
			continue
		}
		size := len(question.Sources)
		if question.Apart {
			size = 64
		}
		for source := 0; source < len(question.Sources); source += size {
			next := lane{question: q, source: source, width: 1, lowest: len(f.first)}
			next.sources = question.Sources[source:min(source+size, len(question.Sources))]
			if question.Apart {
				next.width = len(next.sources)
			}
			for _, v := range next.sources {
				next.lowest = min(next.lowest, f.rank[v])
			}
			lanes = append(lanes, next)
		}
	}
	slices.SortStableFunc(lanes, func(a, b lane) int { return cmp.Compare(a.lowest, b.lowest) })
	return lanes
}

// sweep answers one word's worth of lanes. It leaves marks, a word for each
// rank, as empty as it finds them.
func (f *Forward) sweep(questions []Question, lanes []lane, marks []uint64, found func(Answer)) {
	lowest, highest := lanes[0].lowest, lanes[0].lowest
	for _, lane := range lanes {
		for _, v := range questions[lane.question].Targets {
			highest = max(highest, f.rank[v])
		}
	}
	spread := func(v int, mark uint64) {
		for _, arc := range f.graph.Out(v) {
			if rank := f.rank[arc.To]; rank <= highest && !arc.Loop() {
				marks[rank] |= mark
			}
		}
	}
	shift := 0
	for _, lane := range lanes {
		for i, v := range lane.sources {
			spread(v, 1<<(shift+i%lane.width))
		}
		shift += lane.width
	}
	for _, v := range f.ordered[f.first[lowest]:f.first[highest+1]] {
		if mark := marks[f.rank[v]]; mark != 0 {
			spread(v, mark)
		}
	}
	shift = 0
	for _, lane := range lanes {
		for target, v := range questions[lane.question].Targets {
			if mark := marks[f.rank[v]] >> shift & (1<<lane.width - 1); mark != 0 {
				found(Answer{Question: lane.question, Target: target, source: lane.source, bits: mark})
			}
		}
		shift += lane.width
	}
	clear(marks[lowest : highest+1])
}
