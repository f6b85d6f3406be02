package pipeline

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"dipgen/internal/digraph"
	"dipgen/ir"
	"dipgen/runtimes/stepper"
)

// ShapeRole returns the role of one of the spec's shapes. Any other is an agent's.
func ShapeRole(shape string) Role {
	switch shape {
	case "Mdiamond":
		return Start
	case "Msquare":
		return Exit
	case "hexagon":
		return Human
	case "diamond":
		return Diamond
	case "component":
		return FanOut
	case "tripleoctagon":
		return FanIn
	case "parallelogram":
		return Tool
	case "house":
		return Child
	}
	return Agent
}

// TypeRole returns the role of a type that all these runtimes know.
func TypeRole(name string) (role Role, known bool) {
	switch name {
	case "start":
		return Start, true
	case "exit":
		return Exit, true
	case "conditional":
		return Diamond, true
	case "parallel":
		return FanOut, true
	case "parallel.fan_in":
		return FanIn, true
	case "tool":
		return Tool, true
	case "stack.manager_loop":
		return Child, true
	}
	return Agent, false
}

// Shape returns the node's shape, which is a box unless it says otherwise.
func (n *Node) Shape() string { return cmp.Or(n.Attributes.Value("shape"), "box") }

// Prompt returns the node's prompt, from its file if that has been loaded.
func (n *Node) Prompt() string {
	if agent, ok := n.Config.(*ir.AgentConfig); ok && agent.Prompt != "" {
		return agent.Prompt
	}
	return n.Attributes.Value("prompt", "llm_prompt")
}

// Duration returns the length of time that an attribute gives with a unit, or 0.
func (n *Node) Duration(name string) time.Duration {
	text := strings.TrimSpace(n.Attributes.Value(name))
	if days, inDays := strings.CutSuffix(text, "d"); inDays {
		hours, _ := time.ParseDuration(days + "h")
		return 24 * hours
	}
	duration, _ := time.ParseDuration(text)
	return duration
}

// describe works out what follows from the node's role and edges.
func (n *Node) describe() {
	switch n.Role {
	case Agent:
		n.Work, n.ReadsVerdict, n.Reports, n.Varies = ir.Agent, true, true, true
	case Tool:
		n.Work = ir.Tool
	case Human:
		n.Work = ir.Human
	case Child:
		n.Work, n.Varies = ir.ManagerLoop, true
	}
	n.labels, n.targets = &stepper.Test{}, &stepper.Test{}
	if n.Role == Human {
		for _, edge := range n.Out {
			edge.Answer = cmp.Or(strings.TrimSpace(edge.Edge.Label), edge.Edge.To)
		}
	}
	if len(n.Out) > 1 {
		var labels, targets []string
		for _, edge := range n.Out {
			targets = append(targets, edge.Edge.To)
			if edge.Edge.Label != "" {
				labels = append(labels, edge.Edge.Label)
			}
		}
		n.labels, n.targets = stepper.OneOf(labels...), stepper.OneOf(targets...)
	}
	n.Steers = n.Steers || n.Reports && n.isAskedToSteer()
}

// isAskedToSteer reports whether the node is told of labels or suggestions, or
// has edges that nothing else could tell apart.
func (n *Node) isAskedToSteer() bool {
	labelled := 0
	for _, edge := range n.Out {
		if edge.When == nil && edge.Edge.Label != "" {
			labelled++
		}
		for comparison := range edge.Comparisons() {
			if comparison.Variable == stepper.PreferredLabel {
				return true
			}
		}
	}
	text := n.Prompt() + n.Attributes.Value("script", "tool_command")
	return labelled > 1 || strings.Contains(text, "preferred_") || strings.Contains(text, "suggested_next") ||
		n.Attributes.Value("output_schema") == "routing"
}

// describeRun lists a node's outcomes, keys and jumps, which depend on its neighbours.
func (p *Pipeline) describeRun(n *Node) {
	n.Outcomes = p.outcomesOf(n)
	switch n.Role {
	case Agent:
		n.Sets = append(n.Sets, stepper.LastResponse, "last_stage")
	case Tool:
		n.Sets = append(n.Sets, p.OutputKey)
	case Human:
		n.Sets = append(n.Sets, stepper.PreferredLabel, SelectedKey, AnswerKey)
	}
	if n.Work != "" && n.Role != Human && p.FailureLimit > 0 {
		n.Sets = append(n.Sets, ClassKey)
		if n.Varies {
			n.Sets = append(n.Sets, VariesKey)
		}
	}
	if n.Steers {
		n.Sets = append(n.Sets, stepper.PreferredLabel, SuggestedKey)
	} else if n.Reports {
		n.Clears = append(n.Clears, stepper.PreferredLabel, SuggestedKey)
	}
	if n.Target != nil && n.Gate && p.Exit != stepper.None {
		exit := &p.Nodes[p.Exit]
		exit.Jumps = append(exit.Jumps, n.Target)
	}
	if n.Target != nil && (n.Plain == nil || n.OnFailure == SkipsPlainEdge || n.Role == FanIn || n.Role == Human) {
		n.Jumps = append(n.Jumps, n.Target)
	}
	n.findCountLimits()
}

func (p *Pipeline) outcomesOf(n *Node) []stepper.Outcome {
	outcomes := []stepper.Outcome{stepper.Success}
	if n.Work != "" || n.Role == FanIn || n.Repeats {
		outcomes = append(outcomes, stepper.Fail)
	}
	if n.TimesOut {
		outcomes = append(outcomes, stepper.Retry)
	}
	if n.Reports || n.Repeats {
		outcomes = append(outcomes, stepper.Partial)
	}
	if !n.Reports && !n.Repeats {
		return outcomes
	}
	for _, word := range p.TestedWords(n) {
		outcome := p.OutcomeOf(word)
		if (n.Invents || outcome == stepper.Skipped) && outcome != stepper.Retry && outcome != stepper.Crash && !slices.Contains(outcomes, outcome) {
			outcomes = append(outcomes, outcome)
		}
	}
	return outcomes
}

// TestedWords returns the words with which a node's guards compare the outcome.
func (p *Pipeline) TestedWords(n *Node) []string {
	var words []string
	for _, edge := range n.Out {
		for comparison := range edge.Comparisons() {
			if comparison.Variable == stepper.OutcomeKey && (comparison.Op == "=" || comparison.Op == "!=") && comparison.Value != "" {
				words = append(words, comparison.Value)
			}
		}
	}
	slices.Sort(words)
	return slices.Compact(words)
}

// OutcomeOf returns the outcome that one of the runtime's words stands for.
func (p *Pipeline) OutcomeOf(word string) stepper.Outcome {
	for outcome, own := range p.Runtime.Words {
		if own == word {
			return outcome
		}
	}
	return stepper.Outcome(word)
}

func (p *Pipeline) findCircles() {
	repeating := make(digraph.Graph, len(p.Nodes))
	for v := range p.Nodes {
		if p.Nodes[v].Repeats {
			repeating[v] = p.flow[v]
		}
	}
	component := repeating.Components()
	for v, successors := range repeating {
		p.Nodes[v].circles = slices.ContainsFunc(successors, func(to int) bool { return component[to] == component[v] })
	}
}
