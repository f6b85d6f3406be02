package tracker

import (
	"cmp"
	"slices"
	"strings"

	"dipgen/ir"
	"dipgen/runtimes/stepper"
)

// The modes of a human node. Any other word is a choice.
const (
	yesNo     = "yes_no"
	freeform  = "freeform"
	interview = "interview"
)

func isTyped(human *ir.HumanConfig) bool { return human.Mode == freeform || human.Mode == interview }

// timeoutFails reports whether a person who does not answer fails the node.
func timeoutFails(human *ir.HumanConfig) bool {
	return human.Timeout > 0 && (human.Default == "" || human.TimeoutAction == "fail")
}

// timeoutAnswers reports whether the default answers for a person who does not.
func timeoutAnswers(human *ir.HumanConfig) bool { return human.Timeout > 0 && !timeoutFails(human) }

func answersKey(human *ir.HumanConfig) string { return cmp.Or(human.AnswersKey, "interview_answers") }

func (r *rules) describeHuman(node *stepper.Node, human *ir.HumanConfig) {
	if human.Mode == yesNo || human.Mode == interview || timeoutFails(human) { // an interview can be cancelled
		node.Outcomes = []stepper.Outcome{stepper.Success, stepper.Fail}
	}
	node.Sets = []string{stepper.PreferredLabel}
	if isTyped(human) {
		node.Sets = append(node.Sets, stepper.HumanResponse)
	}
	if human.Mode == interview {
		node.Declares = append(r.declared(node.Node), answersKey(human))
	}
}

// describeAnswers lists the labels that a human can set, and lets each pick its route.
func (r *rules) describeAnswers(node *stepper.Node, human *ir.HumanConfig, routes []stepper.Route) {
	var onSuccess, onFailure []string
	for i := range routes {
		route := &routes[i]
		route.Answer = r.routingKey(route)
		if named := route.Label()+r.choiceOf(route) != ""; named || !isTyped(human) {
			onSuccess = append(onSuccess, route.Answer)
		}
	}
	switch {
	case human.Mode == yesNo:
		onSuccess, onFailure = []string{"Yes"}, []string{"No"}
	case human.Mode == interview: // it takes one typed answer if it finds no questions
		onSuccess, onFailure = append([]string{""}, onSuccess...), []string{""}
	case human.Mode == freeform:
		onSuccess = append(onSuccess, "")
	}
	if timeoutAnswers(human) {
		i := slices.IndexFunc(routes, func(route stepper.Route) bool { return r.option(&route) == human.Default })
		if i >= 0 {
			onSuccess = append(onSuccess, routes[i].Answer)
		} else {
			onSuccess = append(onSuccess, human.Default)
		}
	} else if timeoutFails(human) {
		onFailure = append(onFailure, "")
	}
	node.Labels = map[stepper.Outcome][]string{stepper.Success: distinct(onSuccess), stepper.Fail: distinct(onFailure)}
}

func distinct(texts []string) []string {
	seen := map[string]bool{}
	return slices.DeleteFunc(texts, func(text string) bool {
		repeated := seen[text]
		seen[text] = true
		return repeated
	})
}

// option returns what a choice shows for a route.
func (r *rules) option(route *stepper.Route) string {
	return cmp.Or(route.Label(), r.Graph.ID(route.To))
}

func (r *rules) options(node *stepper.Node, human *ir.HumanConfig) []string {
	if human.Mode == yesNo {
		return []string{"Yes", "No"}
	}
	var options []string
	for _, route := range node.Routes {
		if !isTyped(human) {
			options = append(options, r.option(route))
		}
	}
	return options
}

// runHuman takes the answer from the scenario or a person. A scenario that fails
// the node, or names a default that no person could give, stands for a timeout.
func (r *rules) runHuman(x *stepper.Execution, human *ir.HumanConfig) stepper.Outcome {
	answer, answered := r.answerOf(x, human)
	label, labelled := x.Given[stepper.PreferredLabel]
	fails := x.Scripted() == stepper.Fail
	switch {
	case human.Mode == yesNo && fails && !(timeoutFails(human) && labelled && label == ""):
		return r.choose(x, stepper.Fail, "No")
	case fails && human.Mode == interview:
		r.respond(x, answer)
		x.Set(answersKey(human), x.Given[answersKey(human)])
		return stepper.Fail
	case fails:
		x.Set(stepper.HumanResponse, "timed out")
		return stepper.Fail
	case timeoutAnswers(human) && answer == human.Default && !r.canAnswer(x.Node, human, answer):
		r.respond(x, answer)
		return r.choose(x, stepper.Success, r.labelOfChoice(x.Node, answer))
	case isTyped(human):
		return r.takeTyped(x, human, cmp.Or(answer, defaultIf(!answered, human)))
	case human.Mode == yesNo && strings.EqualFold(answer, "No"):
		return r.choose(x, stepper.Fail, "No")
	case human.Mode == yesNo:
		return r.choose(x, stepper.Success, "Yes")
	case !answered:
		answer = cmp.Or(human.Default, r.option(x.Node.Routes[0]))
	}
	return r.choose(x, stepper.Success, r.labelOfChoice(x.Node, answer))
}

func defaultIf(unanswered bool, human *ir.HumanConfig) string {
	if unanswered && human.Mode == freeform {
		return human.Default
	}
	return ""
}

// answerOf returns what the person says. A scenario may give it under either key.
func (r *rules) answerOf(x *stepper.Execution, human *ir.HumanConfig) (answer string, answered bool) {
	label, labelled := x.Given[stepper.PreferredLabel]
	response, responded := x.Given[stepper.HumanResponse]
	switch {
	case responded && (isTyped(human) || !labelled):
		return response, true
	case labelled:
		return label, true
	case r.Steering.Ask == nil:
		return "", false
	}
	options := r.options(x.Node, human)
	answer, answered = r.Steering.Ask(x.Node.Node, options)
	if i := stepper.OptionNamed(answer, options); i >= 0 {
		answer = options[i]
	}
	return answer, answered && (answer != "" || isTyped(human))
}

// canAnswer reports whether a person who gives an answer picks what a timeout would.
func (r *rules) canAnswer(node *stepper.Node, human *ir.HumanConfig, answer string) bool {
	if isTyped(human) {
		return r.labelOfTyped(node, answer) != ""
	}
	return stepper.OptionNamed(answer, r.options(node, human)) >= 0
}

func (r *rules) choose(x *stepper.Execution, outcome stepper.Outcome, label string) stepper.Outcome {
	x.Set(stepper.PreferredLabel, label)
	return outcome
}

func (r *rules) respond(x *stepper.Execution, response string) {
	x.Set(stepper.HumanResponse, response)
	x.SetQuietly("response."+x.Node.ID, response)
}

func (r *rules) takeTyped(x *stepper.Execution, human *ir.HumanConfig, typed string) stepper.Outcome {
	r.respond(x, typed)
	for _, key := range x.Node.Declares {
		if value, given := x.Given[key]; given || key != answersKey(human) {
			x.Set(key, value)
		} else {
			x.Set(key, typed)
		}
	}
	if !slices.Contains(x.Node.Outcomes, stepper.Success) {
		return stepper.Fail
	}
	return r.choose(x, stepper.Success, r.labelOfTyped(x.Node, typed))
}

// labelOfTyped matches a typed answer with each edge's label and choice, and never
// with a target's ID.
func (r *rules) labelOfTyped(node *stepper.Node, typed string) string {
	typed = strings.TrimSpace(typed)
	route := stepper.FirstRoute(node.Routes, func(route *stepper.Route) bool {
		return typed != "" && (strings.EqualFold(route.Label(), typed) || strings.EqualFold(r.choiceOf(route), typed))
	})
	if route == nil {
		return ""
	}
	return route.Answer
}

// labelOfChoice returns the label that choosing an option sets. A person picks from
// a list, so a scenario may name the option loosely, as Dippin's do.
func (r *rules) labelOfChoice(node *stepper.Node, answer string) string {
	matches := []func(*stepper.Route) bool{
		func(route *stepper.Route) bool { return r.option(route) == answer },
		func(route *stepper.Route) bool { return route.Answer == answer },
		func(route *stepper.Route) bool {
			return strings.EqualFold(route.Answer, answer) || strings.EqualFold(r.option(route), answer)
		},
		func(route *stepper.Route) bool {
			return answer != "" && strings.Contains(strings.ToLower(route.Label()), strings.ToLower(answer))
		},
	}
	if human := node.Config.(*ir.HumanConfig); timeoutAnswers(human) && answer == human.Default {
		matches = matches[:1] // the engine matches a default exactly
	}
	for _, match := range matches {
		if route := stepper.FirstRoute(node.Routes, match); route != nil {
			return route.Answer
		}
	}
	return answer
}
