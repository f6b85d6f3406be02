package tracker

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"dipgen/ir"
	"dipgen/runtimes/stepper"
)

const (
	// routePrefix starts the line of a tool's output that names its route.
	routePrefix = "_TRACKER_ROUTE="
	// replyPrefix is followed by a node's ID in the key of its own reply.
	replyPrefix = "response."
	resultsKey  = "parallel.results"
)

// ownKeys are the keys that only one kind of node sets, whatever a scenario says.
var ownKeys = []string{
	stepper.OutcomeKey, stepper.PreferredLabel, stepper.LastResponse, stepper.HumanResponse,
	stepper.ToolStdout, stepper.ToolStderr, stepper.ToolMarker, stepper.ToolRoute,
}

// Execute plays a node's handler, and then the engine's housekeeping.
func (r *rules) Execute(x *stepper.Execution) stepper.Outcome {
	if x.Member {
		return r.handle(x)
	}
	x.SetQuietly(stepper.PreferredLabel, "")
	outcome := r.handle(x)
	x.SetQuietly(stepper.OutcomeKey, string(outcome))
	for _, setting := range x.Settings() {
		if !strings.HasPrefix(setting.Key, "node.") {
			x.SetQuietly(stepper.Scoped(x.Node.ID, setting.Key), setting.Value)
		}
	}
	if outcome != stepper.Retry && slices.Contains(x.Node.Clears, stepper.HumanResponse) {
		x.SetQuietly(stepper.HumanResponse, "")
	}
	return outcome
}

func (r *rules) handle(x *stepper.Execution) stepper.Outcome {
	if x.Scripted() == stepper.Crash {
		return x.Crash("the scenario makes it crash")
	}
	switch {
	case x.Node.Merges:
		return r.merge(x)
	case x.Node.Needs != nil:
		return r.fanOut(x)
	case x.Node.Work == "":
		return stepper.Success
	}
	switch config := x.Node.Config.(type) {
	case *ir.AgentConfig:
		setUndeclared(x)
		return r.runAgent(x)
	case *ir.ToolConfig:
		setUndeclared(x)
		return r.runTool(x, config)
	case *ir.HumanConfig:
		setUndeclared(x)
		return r.runHuman(x)
	}
	return r.runChild(x)
}

// isCopy reports whether the engine makes a key's value from what other nodes did.
func isCopy(key string) bool {
	return key == resultsKey || strings.HasPrefix(key, replyPrefix) || strings.HasPrefix(key, "node.")
}

// setUndeclared sets the keys that a scenario gives a node and the node does not declare.
func setUndeclared(x *stepper.Execution) {
	for _, key := range slices.Sorted(maps.Keys(x.Given)) {
		if !slices.Contains(ownKeys, key) && !isCopy(key) && !slices.Contains(x.Node.Declares, key) {
			x.Set(key, x.Given[key])
		}
	}
}

func (r *rules) runAgent(x *stepper.Execution) stepper.Outcome {
	reply := x.Given[stepper.LastResponse]
	x.Set(stepper.LastResponse, reply)
	x.SetQuietly(replyPrefix+x.Node.ID, reply)
	outcome := x.Scripted()
	if outcome == "" && x.Node.ReadsVerdict {
		outcome = verdictIn(reply)
	}
	if outcome == stepper.Retry && !x.Node.ReadsVerdict {
		return outcome // the call broke off, so there is no reply to take keys from
	}
	if !r.setDeclared(x, stepper.LastResponse, reply) {
		return stepper.Fail
	}
	return cmp.Or(outcome, stepper.Success)
}

// verdictIn returns what the last STATUS line outside a code fence says, or "".
func verdictIn(reply string) stepper.Outcome {
	var verdict stepper.Outcome
	fenced := false
	for line := range strings.Lines(strings.ToLower(reply)) {
		line = strings.TrimSpace(line)
		fenced = fenced != strings.HasPrefix(line, "```")
		word, isStatus := strings.CutPrefix(strings.Trim(strings.TrimSpace(strings.TrimLeft(line, "#")), "*_"), "status:")
		said := stepper.Outcome(strings.Trim(strings.TrimSpace(word), "*_"))
		if isStatus && !fenced && (said == stepper.Success || said == stepper.Fail || said == stepper.Retry) {
			verdict = said
		}
	}
	return verdict
}

func (r *rules) runTool(x *stepper.Execution, tool *ir.ToolConfig) stepper.Outcome {
	if reason := r.refusalNow(x, tool.Command); reason != "" {
		return x.Crash(reason)
	}
	failed := x.Scripted() == stepper.Fail
	stdout, given := x.Given[stepper.ToolStdout]
	if !given && !failed {
		stdout = "success" // as in Dippin's simulator
	}
	stdout = strings.TrimRight(stdout[max(len(stdout)-x.Node.OutputLimit, 0):], " \t\r\n")
	x.Set(stepper.ToolStdout, stdout)
	x.Set(stepper.ToolStderr, strings.TrimRight(x.Given[stepper.ToolStderr], " \t\r\n"))
	if tool.MarkerGrep != "" {
		marker, found := markerIn(x, tool.MarkerGrep, stdout)
		x.Set(stepper.ToolMarker, marker)
		failed = failed || !found
	}
	route := cmp.Or(x.Given[stepper.ToolRoute], routeIn(stdout))
	x.Set(stepper.ToolRoute, route)
	failed = failed || tool.RouteRequired && route == ""
	if !r.setDeclared(x, stepper.ToolStdout, stdout) || failed {
		return stepper.Fail
	}
	return stepper.Success
}

// refusalNow says why the engine refuses a command with the run's values in it, or returns "".
func (r *rules) refusalNow(x *stepper.Execution, command string) string {
	if !strings.Contains(command, "${") {
		return ""
	}
	for name, key := range forbiddenIn(command) {
		if _, set := x.Lookup(key); set && !r.expandedOnLoad() {
			return fmt.Sprintf("its command names ${%s}, which is set", name)
		}
	}
	valueOf := func(key string) string {
		isSetting := strings.HasPrefix(key, "params.") || strings.HasPrefix(key, "graph.")
		if key == stepper.OutcomeKey || r.expandedOnLoad() && !isSetting { // the engine has blanked it
			return ""
		}
		return x.Get(key)
	}
	if strings.TrimSpace(expand(command, valueOf)) == "" {
		return "its command is empty once its values are put in"
	}
	if refusal := r.refusal(x.Node.Node, valueOf); refusal != nil {
		return refusal.Message
	}
	return ""
}

// markerIn returns the match on the last line that has one, or its first group.
func markerIn(x *stepper.Execution, pattern, stdout string) (marker string, found bool) {
	if marker, given := x.Given[stepper.ToolMarker]; given {
		return marker, marker != ""
	}
	compiled, err := regexp.Compile(pattern)
	if err != nil || stdout == "" {
		return "", false
	}
	for _, line := range slices.Backward(strings.Split(stdout, "\n")) {
		if match := compiled.FindStringSubmatch(strings.TrimSuffix(line, "\r")); match != nil {
			return match[min(1, len(match)-1)], true
		}
	}
	return "", false
}

func routeIn(stdout string) string {
	for _, line := range slices.Backward(strings.Split(stdout, "\n")) {
		if route, found := strings.CutPrefix(strings.TrimSpace(line), routePrefix); found && route != "" {
			return route
		}
	}
	return ""
}

func (r *rules) fanOut(x *stepper.Execution) stepper.Outcome {
	x.RunMembers()
	type result struct {
		Node   string `json:"node_id"`
		Status string `json:"status"`
	}
	var results []result
	for _, member := range x.Joinable {
		status := member.Outcome
		if status == stepper.Crash { // it fails the branch alone
			status = stepper.Fail
		}
		results = append(results, result{r.Graph.ID(member.Node), string(status)})
	}
	text, _ := json.Marshal(results) // strings cannot fail
	x.SetQuietly(resultsKey, string(text))
	return x.Verdict()
}

// merge takes over the keys of the branches that succeeded, the later ones winning.
func (r *rules) merge(x *stepper.Execution) stepper.Outcome {
	if x.Joinable == nil {
		return x.Crash("no parallel node has run before it")
	}
	outcome := x.Verdict()
	for _, member := range x.Joinable {
		if member.Outcome != stepper.Success {
			continue
		}
		for _, setting := range member.Set {
			if setting.Key != stepper.PreferredLabel { // a human's pick stays in its branch
				x.SetQuietly(setting.Key, setting.Value)
			}
		}
		if member.Branches != nil || member.Child != nil && member.Joinable != nil {
			x.Joinable = member.Joinable // its parallel.results came along with its keys
		}
	}
	return outcome
}

// runChild plays the child if the scenario goes into it. Otherwise the scenario
// says what the child comes to.
func (r *rules) runChild(x *stepper.Execution) stepper.Outcome {
	child := x.RunChild(func(child *stepper.Machine) map[string]string { return startOfChild(x, child) })
	if child == nil {
		outcome := cmp.Or(x.Scripted(), stepper.Success)
		reportChild(x, outcome, string(outcome))
		for _, key := range slices.Sorted(maps.Keys(x.Given)) {
			if key != stepper.OutcomeKey && key != stepper.PreferredLabel {
				x.Set(key, x.Given[key])
			}
		}
		return outcome
	}
	last := child.Last()
	outcome := child.Machine.ParentSees(last.Node, last.Move.Way)
	if outcome == stepper.Crash {
		return x.Crash(fmt.Sprintf("its child stopped at %s", child.Machine.Graph.ID(last.Node)))
	}
	x.Joinable = last.Joinable                    // parallel.results is one of the child's keys
	reportChild(x, outcome, string(child.Status)) // first, so what the child inherited from an earlier manager wins
	for _, key := range slices.Sorted(maps.Keys(child.Values)) {
		if !strings.HasPrefix(key, "params.") {
			x.SetQuietly(key, child.Values[key])
		}
	}
	return outcome
}

// reportChild sets the keys in which a manager_loop says how its child ended.
func reportChild(x *stepper.Execution, outcome stepper.Outcome, status string) {
	if x.Node.Work != ir.ManagerLoop {
		return
	}
	summary := "success"
	if outcome != stepper.Success {
		summary = "failed"
	}
	x.SetQuietly("stack.child.status", summary)
	x.SetQuietly("stack.child.exit_status", status)
}

// startOfChild returns the parent's context, without what the child has of its
// own, and with the node's params.
func startOfChild(x *stepper.Execution, child *stepper.Machine) map[string]string {
	start := x.Values()
	maps.DeleteFunc(start, func(key, _ string) bool {
		_, isChilds := child.Initial[key]
		return isChilds || strings.HasPrefix(key, "params.")
	})
	subgraph, isSubgraph := x.Node.Config.(*ir.SubgraphConfig)
	if !isSubgraph {
		return start
	}
	for name, value := range subgraph.Params {
		start["params."+name], start["graph.params."+name] = value, value
	}
	for _, input := range child.Graph.Workflow.Inputs {
		if value, given := subgraph.Params[input.Name]; given {
			start["inputs."+input.Name] = value
		}
	}
	return start
}
