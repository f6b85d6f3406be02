package attractor

import (
	"cmp"
	"strconv"
	"strings"

	"dipgen/ir"
	"dipgen/runtimes/internal/pipeline"
	"dipgen/runtimes/stepper"
)

// dialect is one reading of the spec.
type dialect struct {
	reading
	assumed bool
}

func (d dialect) prepare(m *stepper.Machine) stepper.Rules {
	p := pipeline.New(m)
	p.OutputKey = "tool.output"
	p.ReadStylesheet("llm_model", "llm_provider", "reasoning_effort")
	p.Read(d)
	for v := range p.Nodes {
		if node := &p.Nodes[v]; node.Role == pipeline.FanOut {
			node.Join = p.Meeting(node.Out).Join
		}
	}
	return p
}

func roleOf(node *pipeline.Node) (role pipeline.Role, typeKnown bool) {
	name := node.Attributes.Value("type")
	switch name {
	case "codergen":
		return pipeline.Agent, true
	case "wait.human":
		return pipeline.Human, true
	}
	if role, known := pipeline.TypeRole(name); known {
		return role, true
	}
	return pipeline.ShapeRole(node.Shape()), name == ""
}

// portRole returns the role of a node as dipgen reads it, which allows for the ports' own spellings.
func portRole(node *pipeline.Node) pipeline.Role {
	switch node.Kind() {
	case ir.Tool:
		return pipeline.Tool
	case ir.Human:
		return pipeline.Human
	case ir.Subgraph, ir.ManagerLoop:
		return pipeline.Child
	case ir.Conditional:
		return pipeline.Diamond
	case ir.Parallel:
		return pipeline.FanOut
	case ir.FanIn:
		return pipeline.FanIn
	}
	return pipeline.Agent
}

func (d dialect) ReadNode(p *pipeline.Pipeline, node *pipeline.Node) {
	own, w := node.Attributes, p.Graph.Workflow
	node.Role, _ = roleOf(node)
	node.IsStart = node.Shape() == "Mdiamond" || node.ID == "start" || node.ID == "Start"
	node.Exit = node.Shape() == "Msquare" || node.ID == "exit" || node.ID == "end"
	if d.assumed {
		node.Role, node.IsStart, node.Exit = portRole(node), node.ID == w.Start, w.IsExit(node.ID)
	}
	if node.Exit {
		node.Role = pipeline.Exit
	} else if node.IsStart && node.Role == pipeline.Agent && (node.Prompt() == "" || node.Shape() == "Mdiamond") {
		node.Role = pipeline.Start
	}
	node.Gate, node.Target = own.Value("goal_gate") == "true", p.RetryTarget(node, false)
	node.Timeout, node.Repeats = node.Duration("timeout"), node.Role == pipeline.Diamond && d.diamondRepeats
	if own.Value("allow_partial") == "true" {
		node.PartialAfter = []stepper.Outcome{stepper.Retry}
	}
	if d.failureNeedsGuard {
		node.OnFailure = pipeline.SkipsPlainEdge
	}
	switch node.Role {
	case pipeline.Agent:
		node.TimesOut, node.Invents = true, d.assumed
		node.Model = cmp.Or(p.Sheet.Setting(node, node.Shape(), "llm_model"), p.Attributes.Value("llm_model"))
		node.Provider = cmp.Or(p.Sheet.Setting(node, node.Shape(), "llm_provider"), p.Attributes.Value("llm_provider"))
		if agent, ok := node.Config.(*ir.AgentConfig); ok && d.assumed {
			node.Model, node.Provider = cmp.Or(node.Model, p.Graph.ModelOf(node.Node.Node)), cmp.Or(node.Provider, p.Graph.ProviderOf(node.Node.Node))
			node.MaxTurns = max(agent.MaxTurns, 0)
		}
	case pipeline.Human:
		node.TimesOut = node.Timeout > 0 && own.Value("human.default_choice") == ""
	case pipeline.FanIn:
		if node.Prompt() != "" {
			node.Work, node.Model = ir.Agent, p.Sheet.Setting(node, node.Shape(), "llm_model")
		}
	}
	if node.TimesOut || d.retriesFailure && (node.Role == pipeline.Tool || node.Role == pipeline.Child) {
		retries, _ := strconv.Atoi(cmp.Or(own.Value("max_retries"), p.Attributes.Value("default_max_retries", "default_max_retry")))
		node.Retries = max(retries, 0)
	}
}

func (d dialect) ReadEdge(edge *pipeline.Edge) {
	own := edge.Edge.Attributes
	edge.Weight, edge.Restarts = edge.Edge.Weight, own.Value("loop_restart") == "true"
	edge.Selected = pipeline.AnswerLetter(cmp.Or(edge.Edge.Label, edge.Edge.To))
	switch written := edge.Edge.Condition; {
	case d.assumed && written != nil && written.Predicate != nil:
		edge.When = ir.MapComparisons(written.Predicate, portComparison)
	case edge.Guard() != "":
		edge.When, edge.Problem = readGuard(edge.Guard())
		if edge.Problem != "" {
			edge.When = pipeline.Unknown(edge.Guard())
		}
	}
}

func readGuard(text string) (guard ir.Predicate, problem string) {
	var tests []ir.Predicate
	for _, clause := range pipeline.Clauses(text) {
		value, err := strconv.Unquote(clause.Value)
		if err != nil || clause.Value[0] != '"' {
			value = clause.Value
			if strings.ContainsAny(value, "=<>|") {
				problem = "it has only =, != and &&"
			}
		}
		switch {
		case !pipeline.IsPath(clause.Key):
			problem = strconv.Quote(clause.Key) + " is no key, and it has only =, != and &&"
		case clause.Op == "":
			tests = append(tests, pipeline.Truthy(clause.Key))
		default:
			tests = append(tests, pipeline.Compare(clause.Key, clause.Op, value))
		}
	}
	return pipeline.All(tests), problem
}

// portComparison resolves the spellings that ports have for the outcome and the label.
func portComparison(comparison ir.Comparison) ir.Predicate {
	comparison.Variable = stepper.Key(comparison.Variable)
	switch comparison.Variable {
	case stepper.OutcomeKey, "outcome.status":
		comparison.Variable, comparison.Value = stepper.OutcomeKey, strings.ToLower(comparison.Value)
	case "outcome.preferred_label":
		comparison.Variable = stepper.PreferredLabel
	}
	if comparison.Op == "==" {
		comparison.Op = "="
	} else if comparison.Op == ir.IsSet {
		return pipeline.Truthy(comparison.Variable)
	}
	return comparison
}
