package kilroy

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"dipgen/ir"
	"dipgen/runtimes/internal/pipeline"
	"dipgen/runtimes/stepper"
)

// The defaults that a graph can change.
const (
	defaultRetries      = 3
	defaultRestarts     = 50
	defaultFailureLimit = 3
)

// The shapes that only kilroy has.
const (
	loopBegin   = "trapezium"
	loopEnd     = "invtrapezium"
	regionSplit = "pentagon"
	regionJoin  = "cylinder"
)

const degraded stepper.Outcome = "degraded_success"

// dialect is kilroy's reading of one pipeline.
type dialect struct {
	loops   map[int]loop
	regions map[int]*pipeline.Branches
	// rejoins says that some parallel node has no join, and so uses an earlier one's.
	rejoins bool
}

func prepare(m *stepper.Machine) stepper.Rules {
	p, d := pipeline.New(m), &dialect{loops: map[int]loop{}, regions: map[int]*pipeline.Branches{}}
	p.OutputKey, p.LabelsAnyEdge = "tool.output", true
	p.MaxRestarts = number(p.Attributes, "max_restarts", defaultRestarts)
	p.FailureLimit = number(p.Attributes, "loop_restart_signature_limit", 0)
	if p.FailureLimit < 1 {
		p.FailureLimit = defaultFailureLimit
	}
	for key := range strings.SplitSeq(p.Attributes.Value("loop_restart_persist_keys"), ",") {
		key = strings.TrimSpace(key)
		if key != "" {
			p.Persistent = append(p.Persistent, key)
		}
	}
	p.ReadStylesheet("llm_model", "llm_provider", "reasoning_effort", "max_tokens")
	p.Read(d)
	d.pair(p)
	return p
}

// number reads the digits with which an attribute starts, as kilroy does.
func number(attributes ir.Attributes, name string, otherwise int) int {
	value := otherwise
	if text := attributes.Value(name); text != "" {
		_, _ = fmt.Sscanf(strings.TrimSpace(text), "%d", &value) // without digits, the value stays
	}
	return value
}

func isTrue(attributes ir.Attributes, name string) bool {
	return strings.EqualFold(attributes.Value(name), "true")
}

func roleOf(node *pipeline.Node) (role pipeline.Role, typeKnown bool) {
	name := strings.TrimSpace(node.Attributes.Value("type"))
	switch name {
	case "agent":
		return pipeline.Agent, true
	case "wait.human":
		return pipeline.Human, true
	case "loop.begin", "loop.end", "concurrent.split", "concurrent.join":
		return pipeline.Marker, true
	}
	if role, known := pipeline.TypeRole(name); known {
		return role, true
	}
	switch node.Shape() {
	case "circle":
		return pipeline.Start, name == ""
	case "doublecircle":
		return pipeline.Exit, name == ""
	case loopBegin, loopEnd, regionSplit, regionJoin:
		return pipeline.Marker, name == ""
	}
	return pipeline.ShapeRole(node.Shape()), name == ""
}

func (d *dialect) ReadNode(p *pipeline.Pipeline, node *pipeline.Node) {
	own, shape := node.Attributes, node.Shape()
	node.Role, _ = roleOf(node)
	node.IsStart = shape == "Mdiamond" || shape == "circle" || strings.EqualFold(node.ID, "start")
	node.Exit = shape == "Msquare" || shape == "doublecircle" || strings.EqualFold(node.ID, "exit") || strings.EqualFold(node.ID, "end")
	node.Gate, node.Target = isTrue(own, "goal_gate"), p.RetryTarget(node, false)
	node.Cap = number(p.Attributes, "max_node_visits", 0)
	node.Timeout = timeoutOf(node)
	if isTrue(own, "allow_partial") {
		node.PartialAfter = []stepper.Outcome{stepper.Fail, stepper.Retry}
	}
	switch node.Role {
	case pipeline.Agent:
		node.Invents, node.TimesOut = true, true
		node.Model, node.Provider = setting(p, node, "llm_model"), setting(p, node, "llm_provider")
		node.MaxTurns = max(number(own, "max_agent_turns", 0), 0)
	case pipeline.Tool:
		node.Reports = strings.Contains(own.Value("tool_command"), "status.json")
		node.Invents, node.Varies = node.Reports, node.Reports
		node.Timeout, node.OutputLimit = cmp.Or(node.Timeout, p.Runtime.Defaults.ToolTimeout), p.Runtime.Defaults.OutputLimit
	case pipeline.Human:
		node.Default = defaultOf(node)
		node.TimesOut = node.Timeout > 0 && node.Default == nil
	case pipeline.Diamond:
		node.Repeats = true
	case pipeline.FanOut:
		policy := joinPolicy(node)
		node.Counts = policy == "k_of_n" || policy == "quorum"
	}
	if slices.Contains([]pipeline.Role{pipeline.Agent, pipeline.Tool, pipeline.Human, pipeline.Child, pipeline.FanIn}, node.Role) {
		node.Retries = retriesOf(p, node)
	}
}

// defaultOf returns the edge that human.default_choice names, by its key or its
// target. An edge whose letter is taken has its number for a key.
func defaultOf(human *pipeline.Node) *pipeline.Edge {
	choice, taken := strings.TrimSpace(human.Attributes.Value("human.default_choice")), map[string]bool{}
	if choice == "" {
		return nil
	}
	for i, edge := range human.Out {
		key := strings.ToUpper(pipeline.AnswerLetter(cmp.Or(strings.TrimSpace(edge.Edge.Label), edge.Edge.To)))
		if taken[key] {
			key = strconv.Itoa(i + 1)
		}
		taken[key] = true
		if strings.EqualFold(key, choice) || strings.EqualFold(edge.Edge.To, choice) {
			return edge
		}
	}
	return nil
}

func retriesOf(p *pipeline.Pipeline, node *pipeline.Node) int {
	for _, retries := range []int{number(node.Attributes, "max_retries", -1), number(p.Attributes, "default_max_retry", -1)} {
		if retries >= 0 {
			return retries
		}
	}
	return defaultRetries
}

// timeoutOf reads a timeout as kilroy does: its number is of seconds, whatever
// unit follows, unless that is days.
func timeoutOf(node *pipeline.Node) time.Duration {
	timeout := time.Duration(max(number(node.Attributes, "timeout", 0), 0)) * time.Second
	if strings.HasSuffix(strings.TrimSpace(node.Attributes.Value("timeout")), "d") {
		return timeout * (24 * time.Hour / time.Second)
	}
	return timeout
}

// setting reads the graph's own attribute last, and only if there is a stylesheet.
func setting(p *pipeline.Pipeline, node *pipeline.Node, property string) string {
	value := p.Sheet.Setting(node, node.Shape(), property)
	if value == "" && len(p.Sheet.Rules) > 0 {
		return p.Attributes.Value(property)
	}
	return value
}

func joinPolicy(node *pipeline.Node) string {
	return strings.ToLower(strings.TrimSpace(node.Attributes.Value("join_policy")))
}

func (d *dialect) ReadEdge(edge *pipeline.Edge) {
	own := edge.Edge.Attributes
	edge.Weight, edge.Restarts, edge.Selected = number(own, "weight", 0), isTrue(own, "loop_restart"), edge.Edge.To
	if edge.Guard() == "" {
		return
	}
	var tests []ir.Predicate
	for _, clause := range pipeline.Clauses(edge.Guard()) {
		switch {
		case strings.ContainsAny(clause.Text, "<>|"):
			edge.Problem = "it has no <, > or ||"
		case !pipeline.IsPath(clause.Key):
			edge.Problem = strconv.Quote(clause.Key) + " is no key"
		case clause.Op == "":
			tests = append(tests, pipeline.Truthy(clause.Key, "false", "False", "FALSE", "0", "no", "No", "NO"))
		case clause.Value == "":
			edge.Problem = strconv.Quote(clause.Text) + " has no value"
		case clause.Key == stepper.OutcomeKey:
			tests = append(tests, pipeline.Compare(clause.Key, clause.Op, outcomeWord(clause.Value)))
		default:
			tests = append(tests, pipeline.Compare(clause.Key, clause.Op, clause.Value))
		}
	}
	edge.When = pipeline.All(tests)
	if edge.Problem != "" {
		edge.When = pipeline.Unknown(edge.Guard())
	}
}

// outcomeWord resolves the other names of an outcome.
func outcomeWord(word string) string {
	word = strings.ToLower(word)
	switch word {
	case "ok":
		return string(stepper.Success)
	case "failure", "error":
		return string(stepper.Fail)
	case "skip":
		return string(stepper.Skipped)
	case "partialsuccess", "partial-success":
		return string(stepper.Partial)
	case "degradedsuccess", "degraded-success":
		return string(degraded)
	}
	return word
}

// pair finds what belongs together: a fan-out and its join, a loop's two bounds.
func (d *dialect) pair(p *pipeline.Pipeline) {
	begins, joins := named(p, loopBegin, "loop_id"), named(p, regionJoin, "concurrent_id")
	for v := range p.Nodes {
		node := &p.Nodes[v]
		if join, paired := joins[pairName(node, "concurrent_id")]; paired && node.Shape() == regionSplit {
			node.Join, d.regions[v] = join, pipeline.NewBranches(node.Out, join)
		} else if node.Role == pipeline.FanOut {
			node.Join = p.Meeting(node.Out).Join
			d.rejoins = d.rejoins || node.Join == stepper.None
		}
		if l, loops := loopOf(node, begins); loops {
			d.loops[v], node.Jumps = l, append(node.Jumps, l.back)
			if l.untilFile {
				node.Sets = append(node.Sets, pipeline.UnfinishedKey)
			}
		}
		node.SeesLastClass = node.Invents && slices.Contains(node.Keys, pipeline.ClassKey)
		if slices.Contains(node.Keys, pipeline.PreviousNodeKey) || slices.Contains(node.Keys, pipeline.PreviousOutcomeKey) {
			p.LooksBack = true
		}
		if slices.Contains(node.Keys, pipeline.RestartCountKey) {
			p.Persistent = append(p.Persistent, pipeline.RestartCountKey)
		}
	}
}

func pairName(node *pipeline.Node, attribute string) string {
	return cmp.Or(strings.TrimSpace(node.Attributes.Value(attribute)), node.ID)
}

// named returns the nodes of a shape, by the name that pairs each with another.
func named(p *pipeline.Pipeline, shape, attribute string) map[string]int {
	found := map[string]int{}
	for v := range p.Nodes {
		if node := &p.Nodes[v]; node.Shape() == shape {
			found[pairName(node, attribute)] = v
		}
	}
	return found
}
