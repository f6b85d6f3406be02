package view

import "slices"

// A selection is worked out in two passes. The first builds a graph of steps, with
// an arc from each thing to what may run it. The second finds the tests at the ends.
//
// A call that is only guessed, or that names an interface, can run a method only
// in a test that also gets hold of the method's type. Such an arc has that type
// as its gate, and passes only the tests that reach both. Without gates, one
// call of `write` on an unknown value would tie every writer to every test.

// step is one thing that a change affects.
type step struct {
	Ref
	what affected
}

type affected uint8

const (
	running  affected = iota // the symbol
	holding                  // a value of the type, which is running it less its annotations
	loading                  // the file, by anything that imports it
	starting                 // the file, as a script
	testing                  // with this test
	anyTest                  // of this folder
)

// arc leads to a step, by its index. Step 0 is the change itself, and gate 0 is none.
type arc struct {
	to, gate int32
	how      Reached // Depth is the arc's own length
}

type steps struct {
	all   []step
	arcs  [][]arc
	index map[step]int32
}

func newSteps() steps { return steps{all: []step{{}}, arcs: [][]arc{nil}, index: map[step]int32{}} }

func (g *steps) find(s step) int32 {
	i, known := g.index[s]
	if !known {
		i = int32(len(g.all))
		g.all, g.arcs, g.index[s] = append(g.all, s), append(g.arcs, nil), i
	}
	return i
}

// nearest returns how each step is first reached, gates aside, and the steps in that order.
func (g *steps) nearest() (how map[int32]Reached, order []int32) {
	how, order = map[int32]Reached{0: {}}, []int32{0}
	for i := 0; i < len(order); i++ {
		from := order[i]
		for _, a := range g.arcs[from] {
			if _, seen := how[a.to]; !seen {
				reached := a.how
				reached.Ref, reached.Depth = g.all[a.to].Ref, how[from].Depth+a.how.Depth
				if a.how.Confidence == "" { // the same symbol in another role
					reached.Confidence, reached.Via = how[from].Confidence, how[from].Via
				}
				how[a.to], order = reached, append(order, a.to)
			}
		}
	}
	return how, order[1:]
}

// testSet has a bit for each of a batch of tests, which bounds the memory of a pass.
type testSet [16]uint64

// passing returns those of some tests that reach the change through every gate on the way.
func (g *steps) passing(tests []int32) (passed []int32) {
	waiting := make([][]int32, len(g.all)) // the steps whose sets depend on each
	for from, arcs := range g.arcs {
		for _, a := range arcs {
			waiting[a.to] = append(waiting[a.to], int32(from))
			if a.gate != 0 {
				waiting[a.gate] = append(waiting[a.gate], int32(from))
			}
		}
	}
	sets := make([]testSet, len(g.all))
	for batch := range slices.Chunk(tests, 64*len(testSet{})) {
		clear(sets)
		stale := make([]bool, len(g.all))
		for bit, test := range batch {
			sets[test][bit/64] |= 1 << (bit % 64)
			for _, from := range waiting[test] {
				stale[from] = true
			}
		}
		for slices.Contains(stale, true) {
			for i := len(g.all) - 1; i >= 0; i-- { // most arcs lead to later steps
				if !stale[i] {
					continue
				}
				stale[i] = false
				if g.gather(sets, i) {
					for _, from := range waiting[i] {
						stale[from] = true
					}
				}
			}
		}
		for bit, test := range batch {
			if sets[0][bit/64]>>(bit%64)&1 != 0 {
				passed = append(passed, test)
			}
		}
	}
	return passed
}

// gather adds to a step's set what its arcs pass, and reports whether that was anything new.
func (g *steps) gather(sets []testSet, from int) bool {
	set := sets[from]
	for _, a := range g.arcs[from] {
		for word, tests := range &sets[a.to] {
			if a.gate != 0 {
				tests &= sets[a.gate][word]
			}
			set[word] |= tests
		}
	}
	grew := set != sets[from]
	sets[from] = set
	return grew
}
