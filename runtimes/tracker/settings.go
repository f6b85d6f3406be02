package tracker

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"dipgen/diag"
	"dipgen/ir"
	"dipgen/ir/dotform"
)

// settings reads a workflow by the names of the engine's own attributes.
type settings struct {
	graph    *ir.Graph
	workflow *ir.Workflow
	dot      bool              // its attributes are what the engine reads
	parent   ir.Kind           // of the node that runs it, if one does
	joinOf   map[string]string // the last fan_in that lists each node
	commands commandRules
}

// setting is the value of an attribute, and the field that gives it.
type setting struct {
	value  string
	source *ir.Source
	field  string
	at     diag.Span // of a DOT attribute
}

func (s setting) span() diag.Span { return s.at.Or(s.source.Field(s.field)) }

func attribute(owner ir.Attributes, source *ir.Source, name string) setting {
	return setting{owner.Value(name), source, name, owner.Span(name)}
}

func settingsOf(graph *ir.Graph) *settings {
	dot := isDOT(graph.Workflow)
	if dot {
		graph = ir.NewGraph(withNodesAsRead(graph.Workflow))
	}
	s := &settings{graph: graph, workflow: graph.Workflow, dot: dot, joinOf: map[string]string{}}
	for _, node := range s.workflow.Nodes {
		if fanIn, ok := node.Config.(*ir.FanInConfig); ok {
			for _, source := range fanIn.Sources {
				s.joinOf[source] = node.ID
			}
		}
	}
	s.commands = commandRules{allowed: dotform.List(s.shared("tool_commands_allow").value), denied: dotform.List(s.shared("tool_denylist_add").value)}
	return s
}

// own returns an attribute of a node. One that no field gives may come from its params.
func (s *settings) own(node *ir.Node, name string) setting {
	if s.dot && name != "auto_status" { // which a diamond implies
		return attribute(node.Attributes, &node.Source, name)
	}
	if value := fieldOf(node, name); value != "" {
		return setting{value: value, source: &node.Source, field: name}
	}
	var params map[string]string
	switch config := node.Config.(type) {
	case *ir.AgentConfig:
		params = config.Params
	case *ir.ParallelConfig:
		params = config.Params
	case *ir.FanInConfig:
		params = config.Params
	}
	if params[name] == "" {
		return setting{source: &node.Source}
	}
	return setting{value: params[name], source: &node.Source, field: "params"}
}

func fieldOf(node *ir.Node, name string) string {
	agent, _ := node.Config.(*ir.AgentConfig)
	switch name {
	case "retry_policy":
		return node.Retry.Policy
	case "max_retries":
		return positive(node.Retry.MaxRetries)
	case "retry_target":
		return node.Retry.RetryTarget
	case "fallback_retry_target":
		return node.Retry.FallbackTarget
	case "writes":
		return strings.Join(node.Writes, ",")
	case "goal_gate":
		return flag(agent != nil && agent.GoalGate)
	case "auto_status":
		return flag(agent != nil && agent.AutoStatus)
	}
	return ""
}

// shared returns an attribute of the whole graph.
func (s *settings) shared(name string) setting {
	w, defaults := s.workflow, &s.workflow.Defaults
	if s.dot {
		return attribute(w.Attributes, &w.Source, name)
	}
	fromDefaults := func(field, value string) setting {
		return setting{value: value, source: &defaults.Source, field: field}
	}
	switch name {
	case "goal":
		return setting{value: w.Goal}
	case "llm_model":
		return fromDefaults("model", defaults.Model)
	case "llm_provider":
		return fromDefaults("provider", defaults.Provider)
	case "default_fidelity":
		return fromDefaults("fidelity", defaults.Fidelity)
	case "default_retry_policy":
		return fromDefaults("retry_policy", defaults.RetryPolicy)
	case "default_max_retry":
		return fromDefaults("max_retries", positive(defaults.MaxRetries))
	case "max_restarts":
		return fromDefaults(name, positive(defaults.MaxRestarts))
	case "restart_target":
		return fromDefaults(name, defaults.RestartTarget)
	case "fallback_target":
		return fromDefaults("on_failure", defaults.OnFailure)
	case "tool_commands_allow":
		return fromDefaults(name, defaults.ToolCommandsAllow)
	case "tool_denylist_add":
		return fromDefaults(name, defaults.ToolDenylistAdd)
	}
	if name, isVar := strings.CutPrefix(name, "params."); isVar {
		return setting{value: w.Vars[name]}
	}
	return setting{}
}

// graphKeys returns the attributes of the graph, under the keys that guards use.
func (s *settings) graphKeys() map[string]string {
	names := []string{"goal", "llm_model", "llm_provider", "default_fidelity", "default_retry_policy", "default_max_retry", "max_restarts", "restart_target", "fallback_target"}
	for _, attribute := range s.workflow.Attributes {
		names = append(names, attribute.Name)
	}
	for name := range s.workflow.Vars {
		names = append(names, "params."+name)
	}
	keys := map[string]string{}
	for _, name := range names {
		if value := s.shared(name).value; value != "" {
			keys["graph."+name] = value
		}
	}
	return keys
}

// context returns the keys that no run can change, and those that a run starts
// with. The graph's attributes do change where workflows share a context: a child
// inherits those that it lacks, and leaves its own to its parent.
func (s *settings) context() (constants, initial map[string]string) {
	initial = s.graphKeys()
	runsChild := func(node *ir.Node) bool { return node.Kind() == ir.Subgraph || node.Kind() == ir.ManagerLoop }
	if s.parent == "" && !slices.ContainsFunc(s.workflow.Nodes, runsChild) {
		constants = maps.Clone(initial)
		for name := range s.workflow.Vars {
			constants["graph."+name] = initial["graph."+name] // a var is easily taken for an attribute
		}
	}
	for name, value := range s.workflow.Vars {
		initial["params."+name] = value
	}
	for _, input := range s.workflow.Inputs {
		if input.Default != nil {
			initial["inputs."+input.Name] = *input.Default
		}
	}
	return constants, initial
}

// expandedOnLoad reports whether the engine replaces the workflow's placeholders
// before there is any context.
func (s *settings) expandedOnLoad() bool { return s.parent == ir.Subgraph }

// passesThrough reports whether a node only marks the start or the end.
func (s *settings) passesThrough(node *ir.Node) bool {
	agent, isAgent := node.Config.(*ir.AgentConfig)
	return isAgent && agent.Prompt == "" && node.Attributes.Value("type") != "codergen" && (node.ID == s.workflow.Start || s.workflow.IsExit(node.ID))
}

// declared returns the keys of a node's `writes`, each once.
func (s *settings) declared(node *ir.Node) []string {
	keys := dotform.List(s.own(node, "writes").value)
	slices.Sort(keys)
	return slices.Compact(keys)
}

// members returns the branches of a parallel node.
func (s *settings) members(v int) []int {
	var members []int
	for _, id := range s.graph.Node(v).Config.(*ir.ParallelConfig).Targets {
		if member := s.graph.Vertex(id); member >= 0 {
			members = append(members, member)
		}
	}
	return members
}

// missingBranches returns the IDs that a parallel or fan_in node lists, and no node has.
func (s *settings) missingBranches(node *ir.Node) []string {
	var ids []string
	switch config := node.Config.(type) {
	case *ir.ParallelConfig:
		ids = config.Targets
	case *ir.FanInConfig:
		ids = config.Sources
	}
	return slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return s.graph.Lookup(id) != nil })
}

// join returns the node that a parallel node suggests, or -1.
func (s *settings) join(node *ir.Node) int {
	parallel, isParallel := node.Config.(*ir.ParallelConfig)
	switch {
	case !isParallel || len(parallel.Targets) == 0:
		return -1
	case s.dot:
		return s.graph.Vertex(node.Attributes.Value("parallel_join"))
	}
	return s.graph.Vertex(s.joinOf[parallel.Targets[0]])
}

// policy says how many branches must succeed.
type policy struct {
	name    string
	quorum  int
	missing int // the branches that name no node, and so always fail
}

// policyOf returns false for a policy that the engine does not know.
func (s *settings) policyOf(node *ir.Node) (policy, bool) {
	p := policy{cmp.Or(s.own(node, "fan_in_policy").value, "any"), numberOr(s.own(node, "quorum").value, 0), len(s.missingBranches(node))}
	return p, p.name == "any" || p.name == "all" || p.name == "quorum" && p.quorum > 0
}

func (p policy) needs(branches int) int {
	switch p.name {
	case "all":
		return branches + p.missing
	case "quorum":
		return p.quorum
	}
	return 1
}

// positive spells a number of .dip, where zero means unset.
func positive(number int) string {
	if number <= 0 {
		return ""
	}
	return strconv.Itoa(number)
}

func flag(set bool) string {
	if set {
		return "true"
	}
	return ""
}
