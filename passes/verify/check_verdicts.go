package verify

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"dipgen/internal/intent"
	"dipgen/ir"
	"dipgen/passes/internal/locate"
	"dipgen/passes/verify/model"
	"dipgen/runtimes/stepper"
)

// checkVerdicts finds GEN181: a verdict that a prompt asks for and the runtime does
// not read, or that it reads and no prompt asks for. It needs no search, and so has no limit.
func checkVerdicts(c *checker) {
	if c.Runtime.VerdictLine == "" {
		return
	}
	for v := range c.Nodes {
		switch node := &c.Nodes[v]; {
		case node.Work != ir.Agent || !c.Reached(v):
		case node.ReadsVerdict:
			checkAskedFor(c, v, requestIn(textOf(node.Node), c.Runtime.VerdictLine))
		default:
			checkRead(c, v, requestIn(textOf(node.Node), c.Runtime.VerdictLine))
		}
	}
}

// request is what a prompt says of its verdict.
type request struct {
	prompt string
	// mentioned says that it speaks of the runtime's line at all, and verbatim that it
	// has the line in the runtime's own capitals.
	mentioned, verbatim bool
	// offered lists the words that it shows after the line, and first those that follow directly.
	offered, first []string
}

func requestIn(prompt, line string) request {
	const longestOffer = 40
	r := request{prompt: prompt, mentioned: strings.Contains(prompt, strings.TrimRight(line, ":")), verbatim: strings.Contains(prompt, line)}
	pieces := strings.Split(strings.ToLower(prompt), strings.ToLower(line))
	for i, piece := range pieces[1:] {
		if strings.HasSuffix(pieces[i], "git ") {
			continue
		}
		rest, _, _ := strings.Cut(piece[:min(len(piece), longestOffer)], "\n")
		words := intent.Words(rest)
		r.mentioned, r.offered, r.first = true, append(r.offered, words...), append(r.first, words[:min(len(words), 1)]...)
	}
	return r
}

// offersNo reports whether the prompt shows the runtime's line for a verdict of No.
func (r request) offersNo() bool {
	return slices.Contains(r.offered, string(stepper.Fail)) || slices.Contains(r.offered, string(stepper.Retry))
}

var looseVerdict = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile("(?i)(^|[^.\\w])((outcome *[=:] *|(return|reply with|respond with|answer) +)[\"'`*]*(fail|retry)([^-\\w]|$)|(step|stage|node) as failed)")
})

// asksLoosely reports whether the prompt tells an agent how to say No, in words that
// are not the runtime's. A line about an edge's condition only talks of workflows.
func (r request) asksLoosely() bool {
	for line := range strings.Lines(strings.ToLower(r.prompt)) {
		if (strings.Contains(line, "fail") || strings.Contains(line, "retry")) && !strings.Contains(line, "condition") && looseVerdict().MatchString(line) {
			return true
		}
	}
	return false
}

// offersChoice reports whether a line of the prompt asks for a word for Yes or one for No
// in capitals, as in "Answer APPROVED or REJECTED".
func (r request) offersChoice() bool {
	for line := range strings.Lines(r.prompt) {
		if markers := slices.DeleteFunc(strings.Fields(line), func(word string) bool { return !isAllCapitals(word) }); len(markers) > 1 &&
			slices.ContainsFunc(markers, intent.Good) && slices.ContainsFunc(markers, intent.Bad) && intent.HasWord(line, "reply answer respond say verdict end finish") {
			return true
		}
	}
	return false
}

// isAllCapitals reports whether a text has letters, and all of them are capitals.
func isAllCapitals(text string) bool {
	return text == strings.ToUpper(text) && text != strings.ToLower(text)
}

// routeForNo returns a route that a node's failure takes and its success does not, or nil.
func routeForNo(m *model.Model, v int) *stepper.Route {
	for failure := range m.MovesAt(v) {
		if failure.Outcome == stepper.Fail && failure.Edge != nil && !m.HasMove(v, func(success *model.Move) bool {
			return success.Outcome == stepper.Success && success.Route != nil && success.Route.To == failure.Route.To
		}) {
			return failure.Route
		}
	}
	return nil
}

// sendsWorkBack reports whether a node's failure leads to other work, and from there back to it.
func sendsWorkBack(m *model.Model, v int) bool {
	route := routeForNo(m, v)
	return route != nil && route.To != v && m.Nodes[route.To].Work == ir.Agent && m.Reaches(route.To, v)
}

func checkRead(c *checker, v int, asked request) {
	node, line := &c.Nodes[v], c.Runtime.VerdictLine
	inOwnWords := asked.verbatim && asked.offersNo()
	hinges := node.Gate || routeForNo(c.Model, v) != nil || slices.Contains(node.Keys, stepper.OutcomeKey) && node.RetryTarget != v
	readOtherwise := slices.ContainsFunc(node.Keys, func(key string) bool {
		return key == stepper.LastResponse || !inOwnWords && slices.Contains(node.Declares, key)
	})
	message := "%s is asked for a verdict that is never read: without auto_status it succeeds whatever it replies"
	switch {
	case readOtherwise:
		return
	case inOwnWords, hinges && (asked.offersNo() || asked.asksLoosely()):
	case sendsWorkBack(c.Model, v) && (soundsLikeJudge(node.Node) || asked.offersChoice()):
		message = "the edges of %s wait for a verdict that is never read: without auto_status it succeeds whatever it replies"
	default:
		return
	}
	body := locate.Body{Source: &node.Source, Field: "prompt"}
	d := lostVerdict.At(body.Whole(), message, node.ID).WithHelp("add auto_status: true")
	if !inOwnWords {
		d = d.WithHelp("add auto_status: true, and ask for a last line of `%s success` or `%[1]s fail`", line)
	}
	if !node.Guarded() && node.Plain != nil {
		// The next node may be the one to read it: an agent, a person, or a script that picks the route.
		next := &c.Nodes[node.Plain.To]
		if next.Guarded() || !node.Gate && next.Work != ir.Tool && !next.Exit {
			d = asHint(d)
		}
	}
	c.flag(d, "not read", node.ID)
}

func checkAskedFor(c *checker, v int, asked request) {
	node, line := &c.Nodes[v], c.Runtime.VerdictLine
	at, hinges := node.Source.Field("auto_status"), node.Gate || routeForNo(c.Model, v) != nil
	const help = "end the prompt with: Finish with a line of `%s success` or `%[1]s fail`"
	if asked.mentioned || strings.Contains(asked.prompt, "${params.") {
		// A gate that says no known word fails, and any other agent succeeds.
		wrong, then := slices.IndexFunc(asked.first, intent.Bad), "succeeds"
		if node.Gate {
			wrong, then = slices.IndexFunc(asked.first, intent.Good), "fails"
		}
		switch known := asked.offersNo() && !node.Gate || slices.Contains(asked.offered, string(stepper.Success)) && node.Gate; {
		case wrong >= 0 && !known && hinges:
			d := lostVerdict.At(at, "%s is asked for `%s %s`, a word that the runtime does not know, and then it %s", node.ID, line, asked.first[wrong], then)
			c.flag(d.WithHelp(help, line), "wrong word", node.ID)
		case asked.offersNo() && !hinges:
			checkHeeded(c, v)
		}
		return
	}
	d := lostVerdict.At(at, "%s has auto_status, but its prompt never asks for a %s line", node.ID, strings.TrimRight(line, ":")).WithHelp(help, line)
	switch {
	case node.Gate:
		d.Message += ", and without one a goal gate fails"
		c.flag(d, "gate not asked", node.ID)
	case hinges && (soundsLikeJudge(node.Node) || asked.asksLoosely() || asked.offersChoice()):
		d.Message += ", and without one it succeeds whatever it finds"
		c.flag(d, "not asked", node.ID)
	}
}

// checkHeeded looks for a No that takes the plain edge, since the guards test something else.
func checkHeeded(c *checker, v int) {
	node := &c.Nodes[v]
	if !node.Guarded() || node.Plain == nil || node.Plain.Edge == nil || !leadsOn(c.Model, node.Plain) || slices.Contains(node.Keys, stepper.OutcomeKey) {
		return
	}
	for _, route := range node.Routes {
		for comparison := range guardOf(route).Comparisons() {
			if intent.HasWord(comparison.Value, "fail") { // it finds the line in the reply
				return
			}
		}
	}
	edge := node.Plain.Edge
	c.flag(lostVerdict.At(edge.Source.Span, "when %s says fail, the run takes %s as if it had succeeded", node.ID, edgeName(edge)).
		WithHelp("an agent with a guarded edge does not stop the run when it fails; add an edge from %s when ctx.outcome = fail, above its others", node.ID), "", "")
}
