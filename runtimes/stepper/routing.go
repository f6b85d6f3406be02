package stepper

import (
	"cmp"
	"slices"
	"strings"

	"dipgen/ir"
)

// routing holds a node's out-edges in the form that picking one needs.
type routing struct {
	// Answers are the keys by which a human's answer picks an edge.
	Answers *Test
	// Keys are the context keys that the node's guards read.
	Keys []string

	guards   []guard
	byAnswer []ir.Arc // in the order of Answers
	joining  *ir.Arc  // from a parallel node to its fan_in
	plain    *ir.Arc  // the unconditional edge that wins
	degree   int
}

// guard is one guarded edge, or a run of edges that each test one key for one
// value. The run takes a single look-up, however many routes a router has.
type guard struct {
	predicate ir.Predicate
	key       string
	values    *Test
	arcs      []ir.Arc
}

// Guarded reports whether any out-edge has a guard.
func (r *routing) Guarded() bool { return len(r.guards) > 0 }

// DeadEnd reports whether the node has no out-edge.
func (r *routing) DeadEnd() bool { return r.degree == 0 }

// Unconditional reports whether the runtime sees no guard on an arc.
func Unconditional(arc ir.Arc) bool { return arc.Guard() == nil || arc.Guard().Raw == "" }

func (m *Machine) prepareRouting(v int) {
	node, arcs := &m.Nodes[v], m.Graph.Out(v)
	if node.Join != None {
		i := slices.IndexFunc(arcs, func(arc ir.Arc) bool { return arc.To == node.Join })
		if i < 0 {
			i, arcs = len(arcs), append(arcs, ir.Arc{From: v, To: node.Join})
		}
		node.joining = &arcs[i]
	}
	if node.Kind() == ir.Human {
		node.Answers = &Test{}
	}
	for i, arc := range arcs {
		if m.Graph.Node(arc.To) == nil { // validation lets a parallel list name no node
			continue
		}
		node.degree++
		m.Edges[v] = append(m.Edges[v], arc.To)
		if node.Answers != nil && node.Answers.add(m.answerFor(arc)) {
			node.byAnswer = append(node.byAnswer, arc)
		}
		if !Unconditional(arc) {
			m.addGuard(node, arc)
		} else if node.plain == nil || m.outweighs(arc, *node.plain) {
			node.plain = &arcs[i]
		}
	}
	slices.Sort(node.Keys)
	node.Keys = slices.Compact(node.Keys)
	if node.Guarded() && node.plain == nil && m.elseTarget >= 0 {
		m.Edges[v] = append(m.Edges[v], m.elseTarget)
	}
}

func (m *Machine) answerFor(arc ir.Arc) string {
	if arc.Edge == nil {
		return m.Graph.ID(arc.To)
	}
	return cmp.Or(arc.Edge.Choice, arc.Edge.Label, arc.Edge.To)
}

func (m *Machine) outweighs(arc, other ir.Arc) bool {
	weight := func(arc ir.Arc) int {
		if arc.Edge == nil {
			return 0
		}
		return arc.Edge.Weight
	}
	return cmp.Or(cmp.Compare(weight(other), weight(arc)), cmp.Compare(m.Graph.ID(arc.To), m.Graph.ID(other.To))) < 0
}

func (m *Machine) addGuard(node *Node, arc ir.Arc) {
	condition := arc.Guard()
	if condition.Predicate == nil {
		// Only another runtime's DOT has such guards. Each gets a key of its own to say if it holds.
		condition = ir.NewCondition(ir.Comparison{Variable: "internal." + condition.Raw, Op: "=", Value: "true"})
	}
	if m.Misreads(arc.Edge) {
		node.guards = append(node.guards, guard{predicate: misread(condition), arcs: []ir.Arc{arc}})
		return
	}
	if comparison, ok := condition.Equality(); ok && !strings.Contains(comparison.Value, "${") {
		key := Key(comparison.Variable)
		if n := len(node.guards); n == 0 || node.guards[n-1].key != key {
			node.guards, node.Keys = append(node.guards, guard{key: key, values: &Test{}}), append(node.Keys, key)
		}
		if run := &node.guards[len(node.guards)-1]; run.values.add(comparison.Value) {
			run.arcs = append(run.arcs, arc)
		}
		return
	}
	node.guards = append(node.guards, guard{predicate: condition.Predicate, arcs: []ir.Arc{arc}})
	for comparison := range condition.Comparisons() {
		probe := m.probe(comparison)
		node.Keys = append(append(node.Keys, probe.key), probe.expands...)
	}
}

// pick chooses among a node's out-edges.
func (m *Machine) pick(v int, outcome Outcome, context Context) (ir.Arc, bool) {
	node := &m.Nodes[v]
	reader := reader{Machine: m, context: context, outcome: outcome, human: node.Answers != nil}
	for _, guard := range node.guards {
		if guard.values == nil {
			if ir.Evaluate(guard.predicate, reader.holds) {
				return guard.arcs[0], true
			}
		} else if i, found := guard.values.index[reader.Read(guard.key, guard.values)]; found {
			return guard.arcs[i], true
		}
	}
	if node.Answers != nil {
		if i, found := node.Answers.index[context.Read(PreferredLabel, node.Answers)]; found {
			return node.byAnswer[i], true
		}
	}
	if policy := node.params()["fan_in_policy"]; node.joining != nil && (outcome == Success || policy != "all" && policy != "quorum") {
		return *node.joining, true
	}
	if node.plain != nil {
		return *node.plain, true
	}
	return ir.Arc{}, false
}
