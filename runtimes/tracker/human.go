package tracker

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"dipgen/ir"
	"dipgen/runtimes/stepper"
)

// The modes of a human node. Any other word is a choice among its edges.
const (
	yesNo     = "yes_no"
	freeform  = "freeform"
	interview = "interview"
)

// question is a human node.
type question struct {
	*ir.HumanConfig
	// options are what a person picks from, and labels what each makes preferred_label.
	options []string
	labels  map[string]string
}

func (q question) isTyped() bool  { return q.Mode == freeform || q.Mode == interview }
func (q question) isChoice() bool { return !q.isTyped() && q.Mode != yesNo }

// timeoutFails reports whether a person who does not answer fails the node.
func (q question) timeoutFails() bool {
	return q.Timeout > 0 && (q.Default == "" || q.TimeoutAction == "fail")
}

// timeoutAnswers reports whether the default answers for a person who does not.
func (q question) timeoutAnswers() bool { return q.Timeout > 0 && !q.timeoutFails() }

func (q question) answersKey() string { return cmp.Or(q.AnswersKey, "interview_answers") }

// labelOf returns the label that an option sets. Any other text is a label as it is.
func (q question) labelOf(option string) string { return cmp.Or(q.labels[option], option) }

func (r *rules) describeHuman(node *stepper.Node, q question) {
	if q.Mode == yesNo || q.Mode == interview || q.timeoutFails() { // an interview can be cancelled
		node.Outcomes = []stepper.Outcome{stepper.Success, stepper.Fail}
	}
	node.Sets = []string{stepper.PreferredLabel}
	if q.isTyped() || q.Timeout > 0 {
		node.Sets = append(node.Sets, stepper.HumanResponse)
	}
	if q.Mode == interview {
		node.Declares = append(r.declared(node.Node), q.answersKey())
	}
}

// describeAnswers lets a label pick each route of a human, and lists the labels
// that the human can set.
func (r *rules) describeAnswers(v int, q question, routes []stepper.Route) {
	q.labels = map[string]string{}
	var named []string
	for i := range routes {
		route := &routes[i]
		option, choice := cmp.Or(route.Label(), r.Graph.ID(route.To)), r.choiceOf(route)
		route.Answer = cmp.Or(choice, option)
		q.options = append(q.options, option)
		q.labels[option] = cmp.Or(q.labels[option], choice) // the first choice among equal options
		if route.Label()+choice != "" {
			named = append(named, route.Answer)
		}
	}
	var onSuccess, onFailure []string
	switch q.Mode {
	case yesNo:
		q.options, onSuccess, onFailure = []string{"Yes", "No"}, []string{"Yes"}, []string{"No"}
	case freeform:
		q.options, onSuccess = nil, append(named, "")
	case interview: // it takes one typed answer if it finds no questions
		q.options, onSuccess, onFailure = nil, append([]string{""}, named...), []string{""}
	default:
		for _, option := range q.options {
			onSuccess = append(onSuccess, q.labelOf(option))
		}
	}
	if q.timeoutAnswers() {
		onSuccess = append(onSuccess, q.labelOf(q.Default))
	} else if q.timeoutFails() {
		onFailure = append(onFailure, "")
	}
	r.plans[v].question = q
	r.Nodes[v].Labels = map[stepper.Outcome][]string{
		stepper.Success: stepper.OneOf(onSuccess...).Values, stepper.Fail: stepper.OneOf(onFailure...).Values,
	}
}

// runHuman takes the answer from the scenario or a person. A scenario that fails
// the node, or names a default that no person could give, stands for a timeout.
func (r *rules) runHuman(x *stepper.Execution) stepper.Outcome {
	q := r.plans[x.At.Node].question
	answer, answered := r.answerTo(x, q)
	switch {
	case x.Scripted() == stepper.Fail:
		failHuman(x, q, answer, answered)
		return stepper.Fail
	case q.timeoutAnswers() && answer == q.Default && !r.personCanPick(x.Node, q, answer):
		respond(x, answer)
		x.Set(stepper.PreferredLabel, q.labelOf(answer))
	case q.isTyped():
		return r.takeTyped(x, q, answer, answered)
	case q.isChoice() && answered:
		x.Set(stepper.PreferredLabel, q.labelOf(q.optionMeant(answer)))
	case q.isChoice():
		x.Set(stepper.PreferredLabel, q.labelOf(cmp.Or(q.Default, q.options[0])))
	case strings.EqualFold(answer, "No"):
		x.Set(stepper.PreferredLabel, "No")
		return stepper.Fail
	default:
		x.Set(stepper.PreferredLabel, "Yes")
	}
	return stepper.Success
}

// answerTo returns what the person says. A scenario may give it under either key.
func (r *rules) answerTo(x *stepper.Execution, q question) (answer string, answered bool) {
	label, labelled := x.Given[stepper.PreferredLabel]
	response, responded := x.Given[stepper.HumanResponse]
	switch {
	case responded && (q.isTyped() || !labelled):
		return response, true
	case labelled:
		return label, true
	case r.Steering.Ask == nil:
		return "", false
	}
	answer, answered = r.Steering.Ask(x.Node.Node, q.options)
	if i := stepper.OptionNamed(answer, q.options); i >= 0 {
		answer = q.options[i]
	}
	return answer, answered && (answer != "" || q.isTyped())
}

// failHuman plays a No, a cancelled interview, or a timeout.
func failHuman(x *stepper.Execution, q question, answer string, answered bool) {
	saysNothing := answered && answer == ""
	switch {
	case q.Mode == yesNo && !(saysNothing && q.timeoutFails()):
		x.Set(stepper.PreferredLabel, "No")
	case q.Mode == interview:
		respond(x, answer)
		x.Set(q.answersKey(), x.Given[q.answersKey()])
	case q.TimeoutAction == "fail":
		x.Set(stepper.HumanResponse, "timed out")
	default:
		x.Set(stepper.HumanResponse, "timed out (no default)")
	}
}

func (r *rules) personCanPick(node *stepper.Node, q question, answer string) bool {
	if q.isTyped() {
		return r.labelOfTyped(node, answer) != ""
	}
	return slices.Contains(q.options, answer)
}

// optionMeant returns the option that a scenario names. A person picks from a list,
// so a scenario may name it loosely, as Dippin's do.
func (q question) optionMeant(answer string) string {
	for _, means := range []func(option string) bool{
		func(option string) bool { return option == answer },
		func(option string) bool { return q.labelOf(option) == answer },
		func(option string) bool {
			return strings.EqualFold(option, answer) || strings.EqualFold(q.labelOf(option), answer)
		},
		func(option string) bool {
			return answer != "" && strings.Contains(strings.ToLower(option), strings.ToLower(answer))
		},
	} {
		if i := slices.IndexFunc(q.options, means); i >= 0 {
			return q.options[i]
		}
	}
	return answer
}

func respond(x *stepper.Execution, response string) {
	x.Set(stepper.HumanResponse, response)
	x.SetQuietly(replyPrefix+x.Node.ID, response)
}

func (r *rules) takeTyped(x *stepper.Execution, q question, typed string, answered bool) stepper.Outcome {
	if !answered && q.Mode == freeform {
		typed = q.Default
	}
	respond(x, typed)
	if !slices.Contains(x.Node.Outcomes, stepper.Success) { // it writes a reserved key
		return stepper.Fail
	}
	for _, key := range x.Node.Declares {
		value, given := x.Given[key]
		if !given && key == q.answersKey() {
			value = typed
		}
		x.Set(key, value)
	}
	label := r.labelOfTyped(x.Node, typed)
	if q.Mode == interview && q.hasQuestions(x) {
		label = ""
	}
	x.Set(stepper.PreferredLabel, label)
	return stepper.Success
}

// questionLine matches a numbered line, a request, a question, and a list of them in JSON.
var questionLine = regexp.MustCompile(`(?im)^\s*\d+[.)][ \t]+\S` +
	`|^\s*[-*]?\s*(describe|explain|list|specify|provide|choose|select|confirm|rate|rank)\b` +
	`|\?\s*(\([^)\n]+\))?\s*$|"questions"\s*:\s*\[\s*\{`)

// hasQuestions reports whether an interview finds questions to ask. Their answers pick no edge.
func (q question) hasQuestions(x *stepper.Execution) bool {
	return questionLine.MatchString(cmp.Or(x.Get(cmp.Or(q.QuestionsKey, "interview_questions")), x.Get(stepper.LastResponse)))
}

// labelOfTyped matches a typed answer with each edge's label and choice, and never
// with a target's ID.
func (r *rules) labelOfTyped(node *stepper.Node, typed string) string {
	typed = strings.TrimSpace(typed)
	route := stepper.FirstRoute(node.Routes, func(route *stepper.Route) bool {
		return strings.EqualFold(route.Label(), typed) || strings.EqualFold(r.choiceOf(route), typed)
	})
	if route == nil || typed == "" {
		return ""
	}
	return route.Answer
}
