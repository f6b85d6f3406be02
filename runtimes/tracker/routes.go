package tracker

import (
	"cmp"
	"slices"
	"strings"

	"dipgen/ir"
	"dipgen/runtimes/stepper"
)

// describeRoutes gives a node its written edges, and then those that the engine
// adds for parallel and fan_in lists.
func (r *rules) describeRoutes(v int) {
	node := &r.Nodes[v]
	node.Join = r.join(node.Node)
	arcs := r.Graph.Out(v)
	if node.Join != stepper.None {
		arcs = append(arcs, ir.Arc{From: v, To: node.Join})
	}
	routes, joined := make([]stepper.Route, 0, len(arcs)), map[int]bool{}
	for _, arc := range arcs {
		// The engine adds no edge beside one that is written, even with a guard.
		if r.Graph.Node(arc.To) == nil || arc.Edge == nil && joined[arc.To] {
			continue
		}
		joined[arc.To] = true
		routes = append(routes, r.route(arc))
	}
	human, isHuman := node.Config.(*ir.HumanConfig)
	if isHuman && node.Work != "" {
		r.describeAnswers(node, human, routes)
	}
	r.SetRoutes(v, routes)
	r.plans[v].joining = stepper.FirstRoute(node.Routes, func(route *stepper.Route) bool { return route.To == node.Join })
	if node.Guarded() && node.Plain == nil && r.orElse != nil {
		r.Edges[v] = append(r.Edges[v], r.orElse.To)
	}
}

func (r *rules) route(arc ir.Arc) stepper.Route {
	route := stepper.Route{Arc: arc}
	if arc.Edge != nil {
		route.Weight = max(arc.Edge.Weight, 0)
	}
	if stepper.Unconditional(arc) {
		return route
	}
	guard := arc.Guard()
	route.When = guard.Predicate
	switch {
	case route.When == nil: // only another runtime's DOT has such guards; a key of its own says whether it holds
		route.When = ir.Comparison{Variable: "internal." + guard.Raw, Op: "=", Value: "true"}
	case !r.wordOperators && joinsByWords(arc.Edge):
		route.When, route.Misread = readAsOneComparison(guard.Raw), "`and` and `or` as part of one comparison"
	}
	route.When = stepper.WithKeys(route.When, keyOf)
	return route
}

// joinsByWords reports whether an edge's guard has `and` or `or`, and not the
// && and || of DOT.
func joinsByWords(edge *ir.Edge) bool {
	switch edge.Condition.Predicate.(type) {
	case ir.And, ir.Or:
		written := edge.Attributes.Value("condition")
		return !strings.Contains(written, "&&") && !strings.Contains(written, "||")
	}
	return false
}

// operators are in the order in which the engine looks for them.
var operators = []string{
	" not contains ", " not startswith ", " not endswith ", " not in ",
	" contains ", " startswith ", " endswith ", " in ", "!=", " == ", "=",
}

// readAsOneComparison reads a guard as 0.64 does. It cuts the whole text at one
// operator, so `and` and `or` end up in the variable or in the value.
func readAsOneComparison(guard string) ir.Predicate {
	if rest, negated := strings.CutPrefix(guard, "not "); negated {
		return ir.Not{Operand: readAsOneComparison(strings.TrimSpace(rest))}
	}
	unquoted := hideQuoted(guard)
	at := func(operator string) int { return strings.Index(unquoted, operator) }
	operator := operators[max(slices.IndexFunc(operators, func(operator string) bool { return at(operator) >= 0 }), 0)]
	cut := max(at(operator), 0)
	op, negated := strings.CutPrefix(strings.TrimSpace(operator), "not ")
	comparison := ir.Comparison{Variable: strings.TrimSpace(guard[:cut]), Op: op, Value: unquote(guard[min(cut+len(operator), len(guard)):])}
	if negated {
		return ir.Not{Operand: comparison}
	}
	return comparison
}

// hideQuoted overwrites all that stands within double quotes.
func hideQuoted(text string) string {
	hidden, quoted, escaped := []byte(text), false, false
	for i, c := range hidden {
		if c == '"' && !escaped {
			quoted = !quoted
		} else if quoted {
			hidden[i] = '"'
		}
		escaped = c == '\\' && !escaped
	}
	return string(hidden)
}

func unquote(value string) string {
	value = strings.TrimSpace(value)
	if len(value) < 2 || value[0] != '"' || value[len(value)-1] != '"' {
		return value
	}
	return strings.ReplaceAll(strings.ReplaceAll(value[1:len(value)-1], `\"`, `"`), `\\`, `\`)
}

// keyOf returns the context key of a guard's variable, or "" if the engine never
// resolves it. A var is ${params.NAME} in a value, but nothing on the left.
func keyOf(variable string) string {
	key := stepper.Key(variable)
	if strings.HasPrefix(key, "params.") || strings.Contains(key, " = ") || strings.Contains(key, " and ") || strings.Contains(key, " or ") {
		return ""
	}
	return keyOfAttribute(key)
}

// keyOfAttribute gives a var one key, although it is also the attribute params.NAME.
func keyOfAttribute(key string) string {
	if name, isVar := strings.CutPrefix(key, "graph.params."); isVar {
		return "params." + name
	}
	return key
}

// routingKey returns the value of preferred_label that picks a route.
func (r *rules) routingKey(route *stepper.Route) string {
	if route.Edge == nil {
		return r.Graph.ID(route.To)
	}
	return cmp.Or(route.Edge.Choice, route.Edge.Label, route.Edge.To)
}

// view is the context as guards see it. The engine blanks preferred_label before
// each node, and only a human sets it.
type view struct{ *stepper.Step }

func (v view) Read(key string, test *stepper.Test) string {
	if key == stepper.PreferredLabel && v.Node.Work != ir.Human {
		return ""
	}
	return v.Step.Read(key, test)
}
