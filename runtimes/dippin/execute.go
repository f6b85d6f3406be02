package dippin

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"dipgen/ir"
	"dipgen/runtimes/stepper"
)

// What one node leaves for Step and the next node.
const (
	ownOutcomeKey = "internal.own_outcome" // "true" if the node set the outcome
	answeredKey   = "internal.answered"    // set while preferred_label holds a human's pick
)

// Execute sets what the scenario says of a node, and then the node's defaults.
func (r *rules) Execute(x *stepper.Execution) stepper.Outcome {
	if _, answered := x.Lookup(answeredKey); answered {
		x.Unset(answeredKey)
		x.Unset(stepper.PreferredLabel)
	}
	_, ownOutcome := x.Given[stepper.OutcomeKey]
	if kind := x.Node.Kind(); kind != ir.Parallel && kind != ir.FanIn {
		setGiven(x)
	}
	switch config := x.Node.Config.(type) {
	case *ir.AgentConfig:
		if config.AutoStatus {
			setDefault(x, stepper.OutcomeKey, "success")
			ownOutcome = true
		}
	case *ir.ToolConfig:
		setDefault(x, stepper.ToolStdout, "success")
		setDefault(x, stepper.OutcomeKey, "success")
		setDefault(x, stepper.ToolMarker, firstMatch(config.MarkerGrep, x.Get(stepper.ToolStdout)))
		ownOutcome = true
	case *ir.HumanConfig:
		r.answer(x, config)
	}
	x.SetQuietly(ownOutcomeKey, strconv.FormatBool(ownOutcome))
	return stepper.Success
}

func setGiven(x *stepper.Execution) {
	for _, key := range slices.Sorted(maps.Keys(x.Given)) {
		if value := x.Given[key]; value == "" {
			x.Unset(key)
		} else {
			x.Set(key, value)
		}
	}
}

func setDefault(x *stepper.Execution, key, value string) {
	if _, given := x.Given[key]; !given && !x.Supplied(key) && value != "" {
		x.Set(key, value)
	}
}

func firstMatch(pattern, text string) string {
	marker, err := regexp.Compile(pattern)
	if err != nil {
		return ""
	}
	for line := range strings.SplitSeq(text, "\n") {
		if match := marker.FindString(line); match != "" {
			return match
		}
	}
	return ""
}

// answer leaves in preferred_label the Answer of the route that a human picks, if any.
func (r *rules) answer(x *stepper.Execution, human *ir.HumanConfig) {
	typed := r.ask(x, human)
	if x.Node.DeadEnd() || hasOneWay(x.Node) {
		return
	}
	var picked *stepper.Route
	routes, preferred := x.Node.Routes, x.Get(stepper.PreferredLabel)
	switch {
	case preferred != "":
		picked = cmp.Or(exactly(preferred, routes), containing(preferred, routes))
	case typed != "":
		picked = r.typedChoice(x.Node, human, typed)
	case human.Mode != "yes_no" && human.Mode != "interview":
		picked = exactly(human.Default, routes)
	}
	x.Unset(stepper.PreferredLabel)
	if picked != nil {
		x.SetQuietly(stepper.PreferredLabel, picked.Answer)
		x.SetQuietly(answeredKey, "true")
	}
}

// ask returns what a person types to pick a route, if there is a person.
func (r *rules) ask(x *stepper.Execution, human *ir.HumanConfig) string {
	if r.Steering.Ask == nil {
		return ""
	}
	typed, answered := r.Steering.Ask(x.Node.Node, r.options(x.Node, human))
	if human.Mode == "interview" {
		x.Set(cmp.Or(human.AnswersKey, "interview_answers"), typed)
		x.Set(stepper.HumanResponse, typed)
		return ""
	}
	if !answered {
		typed = human.Default
	}
	x.Set(stepper.HumanResponse, typed)
	return typed
}

// options returns the answers that may be given by number.
func (r *rules) options(node *stepper.Node, human *ir.HumanConfig) []string {
	switch human.Mode {
	case "yes_no":
		return []string{"Yes", "No"}
	case "freeform", "interview":
		return nil
	}
	var options []string
	for _, route := range node.Routes {
		options = append(options, r.optionFor(route))
	}
	return options
}

func (r *rules) typedChoice(node *stepper.Node, human *ir.HumanConfig, typed string) *stepper.Route {
	options := r.options(node, human)
	option := stepper.OptionNamed(typed, options)
	switch {
	case option < 0:
		return exactly(typed, node.Routes)
	case human.Mode == "yes_no":
		return exactly(options[option], node.Routes)
	}
	return node.Routes[option]
}

// exactly matches an answer with every choice, and then with every label.
func exactly(answer string, routes []*stepper.Route) *stepper.Route {
	is := func(text string) bool {
		return text != "" && strings.EqualFold(strings.TrimSpace(text), strings.TrimSpace(answer))
	}
	return cmp.Or(
		stepper.FirstRoute(routes, func(route *stepper.Route) bool { return route.Edge != nil && is(route.Edge.Choice) }),
		stepper.FirstRoute(routes, func(route *stepper.Route) bool { return is(route.Label()) }),
	)
}

func containing(answer string, routes []*stepper.Route) *stepper.Route {
	return stepper.FirstRoute(routes, func(route *stepper.Route) bool {
		return strings.Contains(strings.ToLower(route.Label()), strings.ToLower(answer))
	})
}
