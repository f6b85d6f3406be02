package parity

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"dipgen/ir"
	"dipgen/passes/compare"
)

// Side is one of the two files.
type Side struct {
	Workflow *ir.Workflow
	// Directory is where its paths start from.
	Directory string
}

// The verdict is Dippin's, so only these settings decide it, with a node's branches.
var (
	decisiveDefaults = []string{"model", "provider", "max_retries", "max_restarts", "fidelity"}
	decisiveFields   = sync.OnceValue(func() map[ir.Kind][]string {
		return map[ir.Kind][]string{
			ir.Agent: {
				"prompt", "prompt_file", "system_prompt", "system_prompt_file", "model", "provider", "goal_gate", "auto_status",
				"tool_access", "writable_paths", "writable_paths_mode", "last_response_truncate",
			},
			ir.Tool:     {"command", "command_file", "timeout", "outputs", "marker_grep", "route_required", "output_limit"},
			ir.Human:    {"mode"},
			ir.Parallel: {"targets"},
			ir.FanIn:    {"sources"},
			ir.Subgraph: {"ref"},
		}
	})
)

// Check compares the structure of a pipeline whose prompt files are loaded with
// that of a workflow as written, as Dippin does. It knows no runtime.
func Check(dot, dip Side) Report {
	c := &checker{dot: dot, dip: dip}
	a, b := ir.NewGraph(dot.Workflow), ir.NewGraph(dip.Workflow)
	c.header()
	c.nodes(a, b)
	c.edges(routes(a), routes(b))
	slices.SortFunc(c.Differences, func(x, y Difference) int {
		return cmp.Or(cmp.Compare(x.Kind, y.Kind), cmp.Compare(x.Message, y.Message))
	})
	slices.Sort(c.Notes)
	return c.Report
}

type checker struct {
	Report
	dot, dip Side
}

// record files a differing setting: as a difference of a kind, or with no kind as a note.
func (c *checker) record(kind, owner string, d compare.Difference) {
	path := owner + d.Path
	message := fmt.Sprintf("%s is %s in the DOT and %s in the .dip", path, shown(d.A, d.B), shown(d.B, d.A))
	if kind == "" {
		c.Notes = append(c.Notes, message)
	} else {
		c.Differences = append(c.Differences, Difference{Kind: kind, Message: message, PathA: path, PathB: path})
	}
}

// shown quotes a value; of a long one, the part where it departs from the other.
func shown(value, other string) string {
	const most = 60
	if value == "" {
		return "unset"
	}
	mine, theirs, from := []rune(value), []rune(other), 0
	for from < min(len(mine), len(theirs)) && mine[from] == theirs[from] {
		from++
	}
	from = max(from-most/3, 0)
	if len(mine) <= most {
		return fmt.Sprintf("%q", value)
	}
	part := string(mine[from:min(from+most, len(mine))])
	if from > 0 {
		part = "…" + part
	}
	if from+most < len(mine) {
		part += "…"
	}
	return fmt.Sprintf("%q", part)
}

func (c *checker) missing(what, path string) {
	c.Differences = append(c.Differences, Difference{Kind: what + "_missing", Message: path + " is only in the DOT", PathA: path})
}

func (c *checker) extra(what, path string) {
	c.Differences = append(c.Differences, Difference{Kind: what + "_extra", Message: path + " is only in the .dip", PathB: path})
}

func (c *checker) header() {
	for _, d := range compare.Settings(compare.Header(c.dot.Workflow), compare.Header(c.dip.Workflow)) {
		switch name, isDefault := strings.CutPrefix(d.Path, "defaults."); {
		case name == "version" || sameWords(d):
		case name == "start" || name == "exit":
			c.record(name+"_mismatch", "", d)
		case isDefault && slices.Contains(decisiveDefaults, name):
			c.record("defaults_mismatch", "", d)
		default:
			c.record("", "", d)
		}
	}
}

func (c *checker) nodes(a, b *ir.Graph) {
	for _, node := range a.Workflow.Nodes {
		if other := b.Lookup(node.ID); other == nil {
			c.missing("node", nodePath(node))
		} else {
			c.node(node, other)
		}
	}
	for _, node := range b.Workflow.Nodes {
		if a.Lookup(node.ID) == nil {
			c.extra("node", nodePath(node))
		}
	}
}

func nodePath(node *ir.Node) string { return "nodes[" + node.ID + "]" }

func (c *checker) node(a, b *ir.Node) {
	owner, fields := nodePath(a)+".", ir.NodeFields(a.Kind())
	if a.Kind() != b.Kind() {
		c.record("kind_mismatch", owner, compare.Difference{Path: "kind", A: string(a.Kind()), B: string(b.Kind())})
		return
	}
	agent, _ := b.Config.(*ir.AgentConfig)
	_, ref := a.Ref()
	for _, d := range compare.Settings(compare.Node(a), compare.Node(b)) {
		field := fields.Lookup(d.Path)
		switch {
		case d.Path == "label" && cmp.Or(d.A, a.ID) == cmp.Or(d.B, b.ID):
		case field != nil && field.Type == ir.BlockField && sameWords(d):
		case (d.Path == "prompt_file" || d.Path == ref) && c.sameFile(d):
		// A prompt that the DOT loads may be named in the .dip, or copied into it.
		case d.Path == "prompt" && agent != nil && agent.PromptFile != "" && fields.Lookup("prompt_file").IsSet(a):
		case d.Path == "prompt_file" && d.B == "":
		case slices.Contains(decisiveFields()[a.Kind()], d.Path) || strings.HasPrefix(d.Path, "branches["):
			c.record("config_mismatch", owner, d)
		default:
			c.record("", owner, d)
		}
	}
}

func sameWords(d compare.Difference) bool {
	return slices.Equal(strings.Fields(d.A), strings.Fields(d.B))
}

func (c *checker) sameFile(d compare.Difference) bool {
	return filepath.Join(c.dot.Directory, d.A) == filepath.Join(c.dip.Directory, d.B)
}

// routes returns the settings of each edge, implicit ones included, by its ends and guard.
func routes(graph *ir.Graph) map[string][]compare.Setting {
	found := map[string][]compare.Setting{}
	for v := range graph.Len() {
		for _, arc := range graph.Out(v) {
			path := graph.ID(arc.From) + "->" + graph.ID(arc.To)
			if guard := arc.Guard(); guard != nil {
				path += "[" + guard.Raw + "]"
			}
			found["edges["+path+"]"] = compare.Edge(cmp.Or(arc.Edge, &ir.Edge{}))
		}
	}
	return found
}

func (c *checker) edges(a, b map[string][]compare.Setting) {
	for path, settings := range a {
		others, present := b[path]
		if !present {
			c.missing("edge", path)
			continue
		}
		for _, d := range compare.Settings(settings, others) {
			if !sameWords(d) {
				c.record("", path+".", d)
			}
		}
	}
	for path := range b {
		if _, present := a[path]; !present {
			c.extra("edge", path)
		}
	}
}
