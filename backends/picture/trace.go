package picture

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dipgen/diag"
	"dipgen/ir/diagram"
)

// Route is a trace, by the numbers of a diagram's nodes and edges.
type Route struct {
	Title string
	Given string
	Shows *diag.Diagnostic
	Stops []Stop
	// Cycle is how many of the last stops repeat for ever, and Again the edge that
	// leads from the last of them to the first, or -1.
	Cycle, Again int
}

// Stop is one step of a Route.
type Stop struct {
	diagram.Step
	Index int // of the node
	Via   int // the edge by which the run came, or -1 for the first stop and a node's retry of itself
}

// Follow returns a route for each of the first few traces of d, and a copy of d
// that has an edge for every jump that they make.
func Follow(d *diagram.Diagram, traces int) (*diagram.Diagram, []Route) {
	followed := *d
	followed.Edges = slices.Clip(d.Edges)
	index := NewIndex(d)
	var routes []Route
	for _, trace := range d.Traces[:min(traces, len(d.Traces))] {
		route := Route{Title: trace.Title, Given: trace.Given, Shows: trace.Shows, Again: -1}
		for i, step := range trace.Steps {
			v, known := index.Node[step.Node]
			if !known {
				continue
			}
			stop := Stop{Step: step, Index: v, Via: -1}
			if len(route.Stops) > 0 {
				stop.Via = index.edgeTaken(&followed, route.Stops[len(route.Stops)-1], step.Node)
			}
			route.Stops = append(route.Stops, stop)
			if i >= len(trace.Steps)-trace.Cycle {
				route.Cycle++
			}
		}
		if n := len(route.Stops); route.Cycle > 0 {
			route.Again = index.edgeTaken(&followed, route.Stops[n-1], route.Stops[n-route.Cycle].Node)
		}
		routes = append(routes, route)
	}
	return &followed, routes
}

// edgeTaken returns the edge that best explains a move, and adds one if none does.
func (index Index) edgeTaken(d *diagram.Diagram, from Stop, to string) int {
	best, bestFit := -1, -1
	for _, e := range index.Out[from.Index] {
		if edge := d.Edges[e]; edge.To == to && fit(edge, from.Outcome) > bestFit {
			best, bestFit = e, fit(edge, from.Outcome)
		}
	}
	if best < 0 && from.Node != to {
		best = len(d.Edges)
		d.Edges = append(d.Edges, &diagram.Edge{From: from.Node, To: to, Label: cmp.Or(from.Outcome, "jump"), Marks: diagram.MarkImplied | diagram.MarkAside})
		index.Out[from.Index] = append(index.Out[from.Index], best)
	}
	return best
}

func fit(edge *diagram.Edge, outcome string) int {
	switch {
	case edge.Label == outcome:
		return 3
	case outcome == "success" && edge.Marks.Has(diagram.MarkSuccess), outcome == "fail" && edge.Marks.Has(diagram.MarkFailure):
		return 2
	case !edge.Marks.Has(diagram.MarkSuccess | diagram.MarkFailure):
		return 1
	}
	return 0
}

// Visits returns, for each node on the route, its first few steps, such as
// "step 2 fail, 5 success".
func (r Route) Visits() map[int]string {
	const most = 3
	steps := map[int][]string{}
	for i, stop := range r.Stops {
		if seen := steps[stop.Index]; len(seen) < most {
			steps[stop.Index] = append(seen, strings.TrimSpace(strconv.Itoa(i+1)+" "+stop.Outcome))
		} else if len(seen) == most {
			steps[stop.Index] = append(seen, "…")
		}
	}
	visits := make(map[int]string, len(steps))
	for v, seen := range steps {
		visits[v] = "step " + strings.Join(seen, ", ")
	}
	return visits
}

// Edges returns the set of edges that the route takes.
func (r Route) Edges() map[int]bool {
	taken := map[int]bool{}
	for _, stop := range r.Stops {
		if stop.Via >= 0 {
			taken[stop.Via] = true
		}
	}
	if r.Cycle > 0 && r.Again >= 0 {
		taken[r.Again] = true
	}
	return taken
}

// Premise says what the run is given, and which of its steps never end.
func (r Route) Premise() string {
	var sentences []string
	if r.Given != "" {
		sentences = append(sentences, "Given "+r.Given+".")
	}
	if n := len(r.Stops); r.Cycle == 1 {
		sentences = append(sentences, fmt.Sprintf("Step %d repeats for ever.", n))
	} else if r.Cycle > 1 {
		sentences = append(sentences, fmt.Sprintf("Steps %d to %d repeat for ever.", n-r.Cycle+1, n))
	}
	return strings.Join(sentences, " ")
}

// FollowFirst is Follow for a still picture. Without a trace the route is empty.
func FollowFirst(d *diagram.Diagram) (*diagram.Diagram, Route) {
	if len(d.Traces) == 0 {
		return d, Route{}
	}
	followed, routes := Follow(d, 1)
	return followed, routes[0]
}
