package stepper

import (
	"cmp"
	"slices"
	"strings"

	"dipgen/ir"
)

// Route is an out-edge as one runtime reads it.
type Route struct {
	ir.Arc
	// When is its guard, or nil if it is plain. Each variable is a context key.
	When ir.Predicate
	// Misread, if set, says how When differs from what the author wrote.
	Misread string
	Weight  int
	// Answer, if set, is the value of PreferredLabel that picks it.
	Answer string
}

// Label returns the label of the route's edge, if it has one.
func (r *Route) Label() string {
	if r.Edge == nil {
		return ""
	}
	return r.Edge.Label
}

// routing holds a node's routes in the form that picking one needs.
type routing struct {
	Routes []*Route
	// Keys are the context keys that its guards read, sorted.
	Keys []string
	// Answers are those of its routes. It is nil unless one has an answer, or
	// the node is a human.
	Answers *Test
	// Plain is the best route without a guard, or nil.
	Plain *Route

	guarded  []*Route
	guards   []guard
	byAnswer []*Route // in the order of Answers
}

// guard is one guarded route, or several in a row that each test one key for
// one value. These take a single look-up, however many routes a router has.
type guard struct {
	key    string
	values *Test // nil for a single route
	routes []int // in guarded: the one route, or the first for each value
}

// Guarded reports whether any route has a guard.
func (r *routing) Guarded() bool { return len(r.guarded) > 0 }

// DeadEnd reports whether the node has no route.
func (r *routing) DeadEnd() bool { return len(r.Routes) == 0 }

// FirstRoute returns the first of some routes that passes a test, or nil.
func FirstRoute(routes []*Route, passes func(*Route) bool) *Route {
	if i := slices.IndexFunc(routes, passes); i >= 0 {
		return routes[i]
	}
	return nil
}

// Unconditional reports whether no guard is written on an arc.
func Unconditional(arc ir.Arc) bool { return arc.Guard() == nil || arc.Guard().Raw == "" }

// SetRoutes gives a node its routes, in the runtime's order. Prepare calls it
// once for each node, after it has set Expand.
func (m *Machine) SetRoutes(v int, routes []Route) {
	node := &m.Nodes[v]
	node.Routes, m.Edges[v] = make([]*Route, len(routes)), make([]int, len(routes))
	if node.Work == ir.Human {
		node.Answers = &Test{}
	}
	for i := range routes {
		route := &routes[i]
		node.Routes[i], m.Edges[v][i] = route, route.To
		if route.Answer != "" {
			node.addAnswer(route)
		}
		if route.When != nil {
			m.addGuard(node, route)
		} else if node.Plain == nil || m.Prefer(route, node.Plain) < 0 {
			node.Plain = route
		}
	}
	slices.Sort(node.Keys)
	node.Keys = slices.Compact(node.Keys)
}

// Prefer orders routes from the best: the heaviest, and then by the target's ID.
func (m *Machine) Prefer(a, b *Route) int {
	return cmp.Or(cmp.Compare(b.Weight, a.Weight), cmp.Compare(m.Graph.ID(a.To), m.Graph.ID(b.To)))
}

func (r *routing) addAnswer(route *Route) {
	if r.Answers == nil {
		r.Answers = &Test{}
	}
	if !r.Answers.Holds(route.Answer) {
		r.Answers.add(route.Answer)
		r.byAnswer = append(r.byAnswer, route)
	}
}

func (m *Machine) addGuard(node *Node, route *Route) {
	place, condition := len(node.guarded), &ir.Condition{Predicate: route.When}
	node.guarded = append(node.guarded, route)
	for comparison := range condition.Comparisons() {
		node.Keys = append(append(node.Keys, comparison.Variable), m.probe(comparison).expands...)
	}
	equality, isEquality := condition.Equality()
	if !isEquality || m.probe(equality).expands != nil {
		node.guards = append(node.guards, guard{routes: []int{place}})
		return
	}
	if n := len(node.guards); n == 0 || node.guards[n-1].values == nil || node.guards[n-1].key != equality.Variable {
		node.guards = append(node.guards, guard{key: equality.Variable, values: &Test{}})
	}
	if row := &node.guards[len(node.guards)-1]; !row.values.Holds(equality.Value) {
		row.values.add(equality.Value)
		row.routes = append(row.routes, place)
	}
}

// FirstTrue returns the first route of the step's node whose guard holds, or nil.
// The context is the step itself, or the runtime's own view of it.
func (s *Step) FirstTrue(context Context) *Route {
	node := s.Node
	for _, guard := range node.guards {
		found, holds := 0, false
		if guard.values == nil {
			holds = s.Holds(node.guarded[guard.routes[0]], context)
		} else {
			found, holds = guard.values.index[context.Read(guard.key, guard.values)]
		}
		if holds {
			s.Missed = node.guarded[:guard.routes[found]]
			return node.guarded[guard.routes[found]]
		}
	}
	s.Missed = node.guarded
	return nil
}

// AllTrue returns every route of the step's node whose guard holds.
func (s *Step) AllTrue(context Context) []*Route {
	var held, missed []*Route
	for _, route := range s.Node.guarded {
		if s.Holds(route, context) {
			held = append(held, route)
		} else {
			missed = append(missed, route)
		}
	}
	s.Missed = missed
	return held
}

// Answered returns the first route of the step's node that PreferredLabel picks, or nil.
func (s *Step) Answered() *Route {
	if answers := s.Node.Answers; answers != nil {
		if i, found := answers.index[s.Context.Read(PreferredLabel, answers)]; found {
			return s.Node.byAnswer[i]
		}
	}
	return nil
}

// Holds reports whether a route has a guard, and it is true.
func (m *Machine) Holds(route *Route, context Context) bool {
	return ir.Evaluate(route.When, func(comparison ir.Comparison) bool {
		if m.probe(comparison).expands != nil {
			comparison.Value = m.expanded(comparison, context)
		}
		return comparison.Holds(context.Read(comparison.Variable, m.probe(comparison).test))
	})
}

// expanded returns the value of a comparison, with its placeholders replaced. A
// context that stands for many values is asked to tell apart those that decide
// the comparison: the empty one, and the one that makes both sides equal.
func (m *Machine) expanded(comparison ir.Comparison, context Context) string {
	const mark = "\x00"
	before, after, _ := strings.Cut(m.Expand(comparison.Value, func(string) string { return mark }), mark)
	equalising := strings.TrimSuffix(strings.TrimPrefix(context.Read(comparison.Variable, nil), before), after)
	return m.Expand(comparison.Value, func(key string) string {
		context.Read(key, m.probe(ir.Comparison{Op: "="}).test)
		return context.Read(key, m.probe(ir.Comparison{Op: "=", Value: equalising}).test)
	})
}

// probe is a comparison, prepared.
type probe struct {
	test    *Test
	expands []string // the keys of the placeholders in its value
}

func (m *Machine) probe(comparison ir.Comparison) *probe {
	p := m.probes[comparison]
	if p != nil {
		return p
	}
	p = &probe{test: NewTest(comparison)}
	if m.Expand != nil {
		m.Expand(comparison.Value, func(key string) string {
			p.expands = append(p.expands, key)
			return ""
		})
	}
	m.probes[comparison] = p
	return p
}

// WithKeys returns a predicate in which each variable is replaced by its context key.
func WithKeys(predicate ir.Predicate, keyOf func(variable string) string) ir.Predicate {
	return ir.MapComparisons(predicate, func(comparison ir.Comparison) ir.Predicate {
		comparison.Variable = keyOf(comparison.Variable)
		return comparison
	})
}
