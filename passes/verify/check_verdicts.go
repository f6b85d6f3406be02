package verify

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"dipgen/ir"
	"dipgen/passes/internal/locate"
	"dipgen/passes/verify/model"
	"dipgen/runtimes/stepper"
)

var looseVerdict = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile("(?i)(^|[^.\\w])(outcome *[=:] *|(return|reply with|respond with|answer) +)[\"'`*]*(fail|retry)([^-\\w]|$)")
})

// asksLoosely reports whether a prompt tells an agent how to say No, in words that
// are not the runtime's. A line about an edge's condition only talks of workflows.
func asksLoosely(prompt string) bool {
	for line := range strings.Lines(strings.ToLower(prompt)) {
		if (strings.Contains(line, "fail") || strings.Contains(line, "retry")) && !strings.Contains(line, "condition") && looseVerdict().MatchString(line) {
			return true
		}
	}
	return false
}

// checkVerdicts finds GEN181: a verdict that a prompt asks for and the runtime does
// not read, or that it reads and no prompt asks for.
func checkVerdicts(c *checker) {
	if c.Runtime.VerdictLine == "" {
		return
	}
	for v := range c.Nodes {
		agent, ok := c.Nodes[v].Config.(*ir.AgentConfig)
		if !ok || c.Nodes[v].Work != ir.Agent || !c.Reached(v) {
			continue
		}
		if !c.goesOn(lostVerdict) {
			return
		}
		if prompt := agent.Prompt + "\n" + agent.SystemPrompt; c.Nodes[v].ReadsVerdict {
			checkAskedFor(c, v, prompt)
		} else {
			checkRead(c, v, prompt)
		}
	}
}

// hingesOnVerdict reports whether a node's failure leads somewhere that its success does not.
func hingesOnVerdict(m *model.Model, v int) bool {
	return m.Nodes[v].Gate || m.HasMove(v, func(failure *model.Move) bool {
		return failure.Outcome == stepper.Fail && failure.Edge != nil && !m.HasMove(v, func(success *model.Move) bool {
			return success.Outcome == stepper.Success && success.Route != nil && success.Route.To == failure.Route.To
		})
	})
}

func checkRead(c *checker, v int, prompt string) {
	node, line := &c.Nodes[v], c.Runtime.VerdictLine
	inOwnWords := asksToFail(prompt, line)
	hinges := hingesOnVerdict(c.Model, v) || slices.Contains(node.Keys, stepper.OutcomeKey) && node.RetryTarget != v
	if slices.Contains(node.Keys, stepper.LastResponse) || !inOwnWords && !(hinges && asksLoosely(prompt)) {
		return
	}
	body := locate.Body{Source: &node.Source, Field: "prompt"}
	d := lostVerdict.At(body.Whole(), "%s is asked for a verdict that is never read: without auto_status it succeeds whatever it replies", node.ID).
		WithHelp("add auto_status: true")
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

// asksToFail reports whether a prompt shows the runtime's line for a verdict of No.
func asksToFail(prompt, line string) bool {
	for {
		var found bool
		if _, prompt, found = strings.Cut(prompt, line); !found {
			return false
		}
		rest, _, _ := strings.Cut(prompt[:min(len(prompt), 40)], "\n")
		if slices.ContainsFunc(wordsOf(rest), func(word string) bool { return word == "fail" || word == "retry" }) {
			return true
		}
	}
}

func checkAskedFor(c *checker, v int, prompt string) {
	node, line := &c.Nodes[v], c.Runtime.VerdictLine
	word := strings.ToLower(strings.TrimRight(line, ":"))
	if strings.Contains(prompt, strings.ToUpper(word)) || strings.Contains(strings.ToLower(prompt), word+":") || strings.Contains(prompt, "${params.") {
		return
	}
	d := lostVerdict.At(node.Source.Field("auto_status"), "%s has auto_status, but its prompt never asks for a %s line", node.ID, strings.TrimRight(line, ":")).
		WithHelp("end the prompt with: Finish with a line of `%s success` or `%[1]s fail`", line)
	switch {
	case node.Gate:
		d.Message += ", and without one a goal gate fails"
		c.flag(d, "gate not asked", node.ID)
	case hingesOnVerdict(c.Model, v) && (soundsLikeJudge(node.Node) || asksLoosely(prompt)):
		d.Message += ", and without one it succeeds whatever it finds"
		c.flag(d, "not asked", node.ID)
	}
}
