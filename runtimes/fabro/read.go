package fabro

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"dipgen/ir"
	"dipgen/runtimes/internal/pipeline"
	"dipgen/runtimes/stepper"
)

const defaultFailureLimit = 3

// dialect is fabro's reading of one pipeline.
type dialect struct {
	current  bool
	branches map[int]*pipeline.Branches // by parallel node
}

func prepare(m *stepper.Machine) stepper.Rules {
	p, version := pipeline.New(m), m.Runtime.Version
	d := &dialect{current: version == current || version == "" && needsCurrent(m.Graph.Workflow), branches: map[int]*pipeline.Branches{}}
	p.OutputKey, p.BranchesAreOneNode, p.PlainLabel = "command.output", true, plainLabel
	p.FailureLimit, _ = number(p.Attributes, "loop_restart_signature_limit")
	if p.FailureLimit < 1 {
		p.FailureLimit = defaultFailureLimit
	}
	p.ReadStylesheet()
	p.Read(d)
	for v := range p.Nodes {
		if node := &p.Nodes[v]; node.Role == pipeline.FanOut && len(node.Out) > 0 {
			node.Join = joinOf(p, node)
			d.branches[v] = pipeline.NewBranches(node.Out, node.Join)
			if isOverList(node) {
				head := &p.Nodes[node.Out[0].To]
				head.Sets, head.Jumps = append(head.Sets, moreItemsKey), append(head.Jumps, &stepper.Jump{To: head.Vertex})
			}
		}
	}
	return p
}

// labelKey matches more than the spec's "[Y] ", "Y) " and "Y - ".
var labelKey = regexp.MustCompile(`^(\[[^]]*]\s*|.\)\s*|. - )`)

func plainLabel(label string) string {
	return labelKey.ReplaceAllString(strings.ToLower(strings.TrimSpace(label)), "")
}

// Attributes are typed: in quotes, a number or a truth value is text, and is passed over.

func number(attributes ir.Attributes, name string) (value int, set bool) {
	attribute, _ := attributes.Get(name)
	value, err := strconv.Atoi(attribute.Value)
	if attribute.Quoted || err != nil {
		return 0, false
	}
	return value, true
}

func isTrue(attributes ir.Attributes, name string) bool {
	attribute, _ := attributes.Get(name)
	return attribute.Value == "true" && !attribute.Quoted
}

func (d *dialect) shapeOf(node *pipeline.Node) string {
	if d.current && node.Attributes.Value("shape") == "" && node.Attributes.Value("script") != "" {
		return "parallelogram"
	}
	return node.Shape()
}

func (d *dialect) roleOf(node *pipeline.Node) (role pipeline.Role, typeKnown bool) {
	name := node.Attributes.Value("type", "codergen_mode")
	switch name {
	case "agent", "agent_loop", "prompt", "one_shot":
		return pipeline.Agent, true
	case "human":
		return pipeline.Human, true
	case "command":
		return pipeline.Tool, true
	case "wait":
		return pipeline.Marker, true
	}
	switch role, known := pipeline.TypeRole(name); {
	case known:
		return role, true
	case node.Attributes.Value("import") != "":
		return pipeline.Child, true
	case node.Shape() == "insulator":
		return pipeline.Marker, name == ""
	}
	return pipeline.ShapeRole(d.shapeOf(node)), name == ""
}

func (d *dialect) ReadNode(p *pipeline.Pipeline, node *pipeline.Node) {
	own := node.Attributes
	node.Role, _ = d.roleOf(node)
	node.IsStart = node.Shape() == "Mdiamond" || node.ID == "start" || node.ID == "Start"
	node.Exit = node.Shape() == "Msquare" || node.Role == pipeline.Exit
	node.Gate, node.Target = isTrue(own, "goal_gate"), p.RetryTarget(node, true)
	node.Steers, node.OnFailure = own.Value("selection") == "random", d.failurePolicy(p, node)
	node.Timeout = node.Duration("timeout")
	if !node.Exit {
		node.Cap = capOf(p, node)
	}
	switch node.Role {
	case pipeline.Agent:
		node.TimesOut = true
		node.Model, node.Provider = p.Sheet.Setting(node, node.Shape(), "model"), p.Sheet.Setting(node, node.Shape(), "provider")
		if node.Shape() == "tab" || slices.Contains([]string{"prompt", "one_shot"}, own.Value("type", "codergen_mode")) {
			node.MaxTurns = 1
		}
	case pipeline.Tool:
		node.TimesOut, node.Varies, node.Reports = true, true, d.current && own.Value("output_schema") != ""
		node.Timeout = cmp.Or(node.Timeout, p.Runtime.Defaults.ToolTimeout)
	case pipeline.Human:
		node.TimesOut = node.Timeout > 0 && own.Value("human.default_choice") == ""
		node.Default = defaultOf(node)
		if isTrue(own, "allow_partial") {
			node.PartialAfter = []stepper.Outcome{stepper.Retry}
		}
	case pipeline.FanIn:
		if node.Prompt() != "" {
			node.Work, node.Model = ir.Agent, p.Sheet.Setting(node, node.Shape(), "model")
		}
	}
	if node.TimesOut {
		node.Retries = retriesOf(p, node)
	}
}

// defaultOf returns the edge that human.default_choice names, by its label or else its target.
func defaultOf(human *pipeline.Node) *pipeline.Edge {
	choice := human.Attributes.Value("human.default_choice")
	i := slices.IndexFunc(human.Out, func(edge *pipeline.Edge) bool { return plainLabel(edge.Edge.Label) == plainLabel(choice) })
	if i < 0 {
		i = slices.IndexFunc(human.Out, func(edge *pipeline.Edge) bool { return edge.Edge.To == choice })
	}
	if i < 0 || choice == "" {
		return nil
	}
	return human.Out[i]
}

func capOf(p *pipeline.Pipeline, node *pipeline.Node) int {
	limit, _ := number(p.Attributes, "max_node_visits")
	if own, set := number(node.Attributes, "max_visits"); set && (limit <= 0 || own < limit) {
		return max(own, 1)
	}
	return limit
}

func retriesOf(p *pipeline.Pipeline, node *pipeline.Node) int {
	switch node.Attributes.Value("retry_policy") {
	case "none":
		return 0
	case "linear", "patient":
		return 2
	case "standard", "aggressive":
		return 4
	}
	retries, set := number(node.Attributes, "max_retries")
	if !set {
		retries, _ = number(p.Attributes, "default_max_retries")
	}
	return max(retries, 0)
}

func (d *dialect) failurePolicy(p *pipeline.Pipeline, node *pipeline.Node) pipeline.FailurePolicy {
	var policy string
	if isTrue(node.Attributes, "auto_status") {
		policy = "succeed"
	}
	if d.current {
		policy = cmp.Or(node.Attributes.Value("on_failure"), policy, p.Attributes.Value("on_failure"))
	}
	switch {
	case policy == "succeed":
		return pipeline.BecomesSuccess
	case policy == "exit" || node.Role == pipeline.Human:
		return pipeline.SkipsPlainEdge
	}
	return pipeline.TakesPlainEdge
}

func (d *dialect) ReadEdge(edge *pipeline.Edge) {
	own := edge.Edge.Attributes
	edge.Weight, _ = number(own, "weight")
	edge.Restarts, edge.Freeform = isTrue(own, "loop_restart"), isTrue(own, "freeform")
	edge.Selected = pipeline.AnswerLetter(cmp.Or(edge.Edge.Label, edge.Edge.To))
	if edge.Freeform {
		edge.Selected = "freeform"
	}
	guard := edge.Guard()
	if guard == "" {
		return
	}
	isTemplate := strings.Contains(guard, "{{") || strings.Contains(guard, "{%")
	if !isTemplate {
		edge.When, edge.Problem = readGuard(guard)
	}
	if isTemplate || edge.Problem != "" {
		edge.When = pipeline.Unknown(guard)
	}
}

// joinOf returns the node with the least ID of those that directly follow every branch.
func joinOf(p *pipeline.Pipeline, fork *pipeline.Node) int {
	following, join := map[int]int{}, stepper.None // how many branches in a row a node follows
	for i, branch := range fork.Out {
		for _, edge := range p.Nodes[branch.To].Out {
			if following[edge.To] == i {
				following[edge.To]++
			}
			if following[edge.To] == len(fork.Out) && (join == stepper.None || edge.Edge.To < p.Graph.ID(join)) {
				join = edge.To
			}
		}
	}
	return join
}

func isOverList(fork *pipeline.Node) bool { return fork.Attributes.Value("for_each") != "" }
