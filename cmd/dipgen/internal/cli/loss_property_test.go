package cli

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"dipgen/driver"
	"dipgen/ir"
	"dipgen/passes/load"
)

// rights is what one agent may do and spend. Each zero value is no limit.
type rights struct {
	noTools      bool
	onlyTool     string
	paths        string
	denied       string
	turns, cents int
}

// exceeds reports whether r allows something that source does not.
func (r rights) exceeds(source rights) bool {
	wider := func(got, want string) bool { return want != "" && !strings.Contains(got, want) }
	larger := func(got, want int) bool { return want > 0 && (got == 0 || got > want) }
	return !r.noTools && (source.noTools || source.onlyTool != "" && r.onlyTool != source.onlyTool || wider(r.paths, source.paths)) ||
		wider(r.denied, source.denied) || larger(r.turns, source.turns) || larger(r.cents, source.cents)
}

type limitedSource struct {
	*rand.Rand
	agents map[string]rights // by prompt
}

// sometimes returns text a time in four, and then calls set.
func (s *limitedSource) sometimes(text string, set func()) string {
	if s.IntN(4) > 0 {
		return ""
	}
	set()
	return text
}

func (s *limitedSource) agent(r rights) (prompt string) {
	prompt = fmt.Sprint("Task", len(s.agents))
	s.agents[prompt] = r
	return prompt
}

func (s *limitedSource) dip(child string) string {
	var run rights
	cents, denied := 10*(1+s.IntN(3)), []string{"rm *", "curl *"}[s.IntN(2)]
	defaults := s.sometimes(fmt.Sprintf("    max_cost_cents: %d\n", cents), func() { run.cents = cents }) +
		s.sometimes(fmt.Sprintf("    tool_denylist_add: %q\n", denied), func() { run.denied = denied })
	own := run
	fields := s.sometimes("    tool_access: none\n", func() { own.noTools = true }) +
		s.sometimes("    writable_paths: docs/**\n", func() { own.paths = "docs/**" }) +
		s.sometimes("    max_turns: 4\n", func() { own.turns = 4 }) +
		s.sometimes("    params:\n      allowed_tools: Read\n", func() { own.onlyTool = "Read" })
	last := "  agent Z\n    label: done\n"
	if child != "" {
		last = "  subgraph Z\n    ref: " + child + "\n"
	}
	return "workflow W\n  start: A\n  exit: Z\n  defaults\n    model: claude-sonnet-4-6\n" + defaults +
		"  agent A\n" + fields + "    prompt: " + s.agent(own) + "\n" + last + "  edges\n    A -> Z\n"
}

func (s *limitedSource) dot() string {
	var own rights
	name := []string{"allowed_tools", "tools", "permission_mode", "permissions", "sandbox"}[s.IntN(5)]
	place := []string{"graph", "node", "a"}[s.IntN(3)]
	foreign := s.sometimes(fmt.Sprintf("%s [%s=Read]\n", place, name), func() { own.onlyTool = "Read" })
	fields := s.sometimes("tool_access=none, ", func() { own.noTools = true }) + s.sometimes("max_turns=4, ", func() { own.turns = 4 })
	return fmt.Sprintf("digraph { start [shape=Mdiamond]; exit [shape=Msquare]\n%s a [%sprompt=%s]; start -> a -> exit }\n", foreign, fields, s.agent(own))
}

func (s *limitedSource) rag() string {
	var own rights
	item := []string{"kind agent", "kind model", "kind agent tools []", `kind agent tools ["Read"]`}[s.IntN(4)]
	own.noTools = item == "kind model" || strings.HasSuffix(item, "[]")
	if strings.Contains(item, "Read") {
		own.onlyTool = "Read"
	}
	return fmt.Sprintf("graph g { start a node a { %s prompt %q next END } }\n", item, s.agent(own))
}

// rightsIn reads a file back, and returns the rights of its agents by prompt.
func rightsIn(t *testing.T, path string) map[string]rights {
	u, agents := driver.Open(load.Disk{}, path, ""), map[string]rights{}
	if !u.Run("load") {
		t.Fatalf("%s does not read back: %v", path, u.Diagnostics)
	}
	for _, b := range u.Blueprints {
		for _, node := range b.Nodes {
			r := rights{noTools: node.Kind.Text == "model" || node.Tools != nil && len(node.Tools) == 0}
			if len(node.Tools) == 1 {
				r.onlyTool = node.Tools[0].Text
			}
			agents[node.Prompt.String()] = r
		}
	}
	if w := u.Workflow; w != nil {
		for _, node := range w.Nodes {
			if agent, ok := node.Config.(*ir.AgentConfig); ok {
				r := rights{agent.ToolAccess == "none", agent.Params["allowed_tools"], strings.Join(agent.WritablePaths, ","), w.Defaults.ToolDenylistAdd, agent.MaxTurns, w.Defaults.MaxCostCents}
				if slices.ContainsFunc(slices.Concat(w.Extra, node.Extra), func(a ir.Attribute) bool { return a.Value == "Read" }) {
					r.onlyTool = "Read"
				}
				agents[strings.TrimSpace(agent.Prompt)] = r
			}
		}
	}
	return agents
}

func TestNoConversionWidensToolAccessOrABudget(t *testing.T) {
	inProject(t, "")
	carried, refused := 0, 0
	for seed := range uint64(200) {
		s := &limitedSource{rand.New(rand.NewPCG(seed, 0)), map[string]rights{}}
		name, text := "w.dip", ""
		switch seed % 4 {
		case 0:
			text = s.dip("")
		case 1:
			saveFile(t, "child.dip", s.dip(""))
			text = s.dip("child.dip")
		case 2:
			name, text = "w.dot", s.dot()
		case 3:
			name, text = "w.rag", s.rag()
		}
		saveFile(t, name, text)
		for line, output := range map[string]string{
			"compile --flatten --to dip": "out.dip", "compile --flatten --to dot": "out.dot", "compile --flatten --to rag": "out.rag",
			"compile --flatten --to dipx -o -": "out.dipx", "export-dip": "out.dip", "export-dot --prompts": "out.dot", "migrate": "out.dip",
		} {
			got := invoke(line + " " + name)
			if got.status != exitOK {
				refused += min(1, strings.Count(got.stderr, "--allow-loss"))
				continue
			}
			saveFile(t, output, got.stdout)
			converted := rightsIn(t, output)
			for prompt, source := range s.agents {
				if r, kept := converted[prompt]; !kept || r.exceeds(source) {
					t.Fatalf("seed %d: %s gives %s %+v for %+v\n%s\n%s", seed, line, prompt, r, source, text, strconv.Quote(got.stdout))
				} else if source != (rights{}) {
					carried++
				}
			}
		}
	}
	if carried < 100 || refused < 100 {
		t.Errorf("only %d limits were carried, and %d conversions refused", carried, refused)
	}
}
