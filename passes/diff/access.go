package diff

import (
	"maps"
	"path"
	"slices"
	"strings"

	"dipgen/internal/form/limit"
	"dipgen/ir"
)

// Widening is a limit on tools, commands or files that holds less than it did.
type Widening struct {
	Node    string `json:"node,omitempty"` // empty for the whole workflow
	Setting string `json:"setting"`
	Old     string `json:"old_value"`
	New     string `json:"new_value"`
	// Effect says in dipgen's words what is now allowed. It is followed by Entries, if any.
	Effect  string   `json:"effect"`
	Entries []string `json:"entries,omitempty"`
}

// limits are the settings that say what one agent, or one run, may do.
type limits map[string]string

// WiderAccess lists the limits that were dropped or loosened. A new agent without
// a limit counts if the old version limited any agent.
func WiderAccess(old, now *ir.Graph, renames Renames) []Widening {
	found := widenings("", runLimits(old.Workflow), runLimits(now.Workflow))
	earlier, anyLimited := map[string]*ir.Node{}, false
	for _, node := range old.Workflow.Nodes {
		earlier[renames.ID(node.ID)] = node
		anyLimited = anyLimited || isAgent(node) && len(agentLimits(node, ir.Site{})) > 0
	}
	oldBranches, newBranches := branchSites(old.Workflow, renames), branchSites(now.Workflow, Renames{})
	for _, node := range now.Workflow.Nodes {
		if !isAgent(node) {
			continue
		}
		before, first := earlier[node.ID], len(found)
		for _, fork := range starters(now, node) {
			site := branchKey{fork, node.ID}
			after := agentLimits(node, newBranches[site])
			var wider []Widening
			if isAgent(before) {
				wider = widenings(node.ID, agentLimits(before, oldBranches[site]), after)
			} else if anyLimited && len(after) == 0 {
				wider = []Widening{{Node: node.ID, Setting: "tool_access", Effect: "is a new agent, and may use every tool"}}
			}
			for _, w := range wider {
				if !slices.ContainsFunc(found[first:], func(known Widening) bool { return known.Setting == w.Setting && known.New == w.New }) {
					found = append(found, w)
				}
			}
		}
	}
	return found
}

// isAgent leaves out the agents without a prompt, which only mark a start or an end.
func isAgent(node *ir.Node) bool {
	if node == nil {
		return false
	}
	agent, is := node.Config.(*ir.AgentConfig)
	return is && agent.Prompt != ""
}

// starters lists the parallel nodes that start a node, and "" if a run can get to it otherwise.
func starters(graph *ir.Graph, node *ir.Node) []string {
	var forks []string
	for _, arc := range graph.In(graph.Vertex(node.ID)) {
		fork := ""
		if from := graph.Node(arc.From); from != nil && from.Kind() == ir.Parallel {
			fork = from.ID
		}
		forks = append(forks, fork)
	}
	if forks == nil {
		return []string{""}
	}
	return asSet(forks)
}

type branchKey struct{ fork, target string }

func branchSites(w *ir.Workflow, renames Renames) map[branchKey]ir.Site {
	sites := map[branchKey]ir.Site{}
	for _, node := range w.Nodes {
		if parallel, is := node.Config.(*ir.ParallelConfig); is {
			for _, branch := range parallel.Branches {
				sites[branchKey{renames.ID(node.ID), renames.ID(branch.Target)}] = branch.Site
			}
		}
	}
	return sites
}

func (l limits) set(name, value string) {
	value = strings.TrimSpace(value)
	if value != "" && (limit.OnAccess(name) || name == "writable_paths_mode" || name == "mcp_servers") {
		l[name] = value
	}
}

func limitsIn(settings map[string]string, attributes []ir.Attribute) limits {
	l := limits{}
	for name, value := range settings {
		l.set(name, value)
	}
	for _, attribute := range attributes {
		l.set(attribute.Name, attribute.Value)
	}
	return l
}

func runLimits(w *ir.Workflow) limits {
	l := limitsIn(w.Vars, w.Extra)
	l.set("tool_commands_allow", w.Defaults.ToolCommandsAllow)
	l.set("tool_denylist_add", w.Defaults.ToolDenylistAdd)
	return l
}

func agentLimits(node *ir.Node, branch ir.Site) limits {
	agent := node.Config.(*ir.AgentConfig)
	l := limitsIn(agent.Params, node.Extra)
	for _, site := range []ir.Site{agent.Site, branch} {
		l.set("tool_access", site.ToolAccess)
		l.set("writable_paths", strings.Join(site.WritablePaths, ", "))
		l.set("writable_paths_mode", site.WritablePathsMode)
	}
	return l
}

func widenings(node string, old, now limits) (found []Widening) {
	if now["tool_access"] != "" { // any value takes all tools away, whatever else is set
		return nil
	}
	for _, name := range asSet(slices.Concat(slices.Collect(maps.Keys(old)), slices.Collect(maps.Keys(now)))) {
		if old[name] == now[name] {
			continue
		}
		if effect, entries := loosening(name, old, now); effect != "" {
			found = append(found, Widening{node, name, old[name], now[name], effect, entries})
		}
	}
	return found
}

// loosening words what a changed setting newly allows, or returns "" if it allows no more.
func loosening(name string, oldLimits, newLimits limits) (effect string, entries []string) {
	old, now := oldLimits[name], newLimits[name]
	switch name {
	case "tool_access":
		return "may now use tools", nil
	case "writable_paths":
		return widerList(old, now, coversPath, "may now write anywhere", "may now also write")
	case "tool_commands_allow":
		return widerList(old, now, coversCommand, "may now run any command", "may now also run")
	case "allowed_tools", "tools":
		return widerList(old, now, coversCommand, "may now use every tool", "may now also use")
	case "mcp_servers":
		if now != "" {
			return "has other MCP servers", nil
		}
	case "tool_denylist_add", "disallowed_tools", "denied_tools":
		if dropped := uncovered(old, now, coversCommand); dropped != nil {
			return "no longer forbids", dropped
		}
	case "writable_paths_mode":
		if now == "prefer" && oldLimits["writable_paths"] != "" && newLimits["writable_paths"] != "" {
			return "now runs even where its writable paths cannot be enforced", nil
		}
	default:
		before, after := strictness(old), strictness(now)
		if before > after && after > 0 {
			return "has wider permissions", nil
		} else if after == 0 || before == 0 && after < strictness("read-only") {
			return "may have wider permissions", nil
		}
	}
	return "", nil
}

// strictness ranks the modes of permission that runtimes have. It is 0 for an
// unset or unknown one.
func strictness(mode string) int {
	switch mode {
	case "none":
		return 5
	case "plan", "read-only":
		return 4
	case "default":
		return 3
	case "acceptEdits", "read-write", "workspace-write":
		return 2
	case "bypassPermissions", "full", "danger-full-access":
		return 1
	}
	return 0
}

// widerList compares lists of the only things allowed, where no list allows all.
func widerList(old, now string, covers func(pattern, entry string) bool, all, more string) (effect string, entries []string) {
	if now == "" {
		return all, nil
	}
	entries = uncovered(now, old, covers)
	if old != "" && entries != nil {
		return more, entries
	}
	return "", nil
}

// uncovered returns the entries of a list for which no pattern of another stands.
func uncovered(list, patterns string, covers func(pattern, entry string) bool) (entries []string) {
	const mostTried = 200 // of a longer list, only an equal pattern counts
	known := splitList(patterns)
	for _, entry := range splitList(list) {
		_, same := slices.BinarySearch(known, entry)
		if !same && (len(known) > mostTried || !slices.ContainsFunc(known, func(pattern string) bool { return covers(pattern, entry) })) {
			entries = append(entries, entry)
		}
	}
	return entries
}

func splitList(list string) (entries []string) {
	for entry := range strings.SplitSeq(list, ",") {
		entry = strings.TrimSpace(entry)
		if entry != "" {
			entries = append(entries, entry)
		}
	}
	return asSet(entries)
}

func coversCommand(pattern, entry string) bool {
	prefix, open := strings.CutSuffix(pattern, "*")
	return open && strings.HasPrefix(entry, prefix)
}

func coversPath(pattern, entry string) bool {
	pattern, entry = path.Clean(pattern), path.Clean(entry)
	if prefix, open := strings.CutSuffix(pattern, "**"); open {
		return strings.HasPrefix(entry, prefix) && (prefix != "" || !path.IsAbs(entry) && !strings.HasPrefix(entry, ".."))
	}
	matches, _ := path.Match(pattern, entry) // a malformed pattern covers nothing
	return pattern == entry || matches && !strings.ContainsAny(entry, "*?[")
}
