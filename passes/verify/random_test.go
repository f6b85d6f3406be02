package verify

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"dipgen/ir"
	"dipgen/passes/load"
	"dipgen/passes/resolve"
	"dipgen/passes/validate"
	"dipgen/runtimes/stepper"
	"dipgen/runtimes/tracker"
)

// open reads a workflow, which must be valid, and may run child.dip.
func open(t testing.TB, runtime *stepper.Runtime, text, child string) Input {
	t.Helper()
	source := load.Parse("test.dip", []byte(text), nil)
	if source.Diagnostics.HasErrors() {
		t.Fatalf("%v\n%s", source.Diagnostics, text)
	}
	graph := ir.NewGraph(source.Workflow)
	if found := validate.Check(graph); found.HasErrors() {
		t.Fatalf("%v\n%s", found, text)
	}
	return Input{Workflow: resolve.Tree(&load.Loader{Files: load.FS{FS: fstest.MapFS{"child.dip": {Data: []byte(child)}}}}, source, graph), Runtime: runtime}
}

// maker writes a random valid workflow that uses every rule of the runtime.
type maker struct {
	*rand.Rand
	size         int
	plain        bool // one simple loop, and no jumps
	nodes, edges strings.Builder
	written      map[string]bool
}

func randomWorkflow(seed uint64, size int, plain bool) string {
	m := &maker{Rand: rand.New(rand.NewPCG(seed, 6)), size: size, plain: plain, written: map[string]bool{}}
	text := fmt.Sprintf("workflow Random\n  start: N0\n  exit: N%d\n\n  defaults\n    model: claude-haiku-4-5\n    provider: anthropic\n    max_retries: 1\n    max_restarts: %d\n", size-1, 1+m.IntN(2))
	if m.oneIn(5) {
		text += "    on_failure: " + m.anyNode() + "\n"
	}
	if m.oneIn(8) {
		text += "    restart_target: " + m.anyNode() + "\n"
	}
	if plain {
		m.simpleLoop()
	} else {
		for i := range size {
			m.connect(i, m.node(i))
		}
	}
	if m.oneIn(5) {
		m.edges.WriteString("    else -> " + m.anyNode() + "\n")
	}
	return fmt.Sprintf("%s\n  # dipgen:require %s after %s\n%s\n  edges\n%s", text, m.anyNode(), m.anyNode(), &m.nodes, &m.edges)
}

// oneIn is for the features that a plain workflow lacks.
func (m *maker) oneIn(n int) bool { return !m.plain && m.IntN(n) == 0 }

func (m *maker) anyNode() string { return fmt.Sprintf("N%d", m.IntN(m.size)) }

func (m *maker) of(options ...string) string { return options[m.IntN(len(options))] }

func (m *maker) field(oneIn int, line string) {
	if m.oneIn(oneIn) {
		m.nodes.WriteString("    " + line + "\n")
	}
}

// node writes a node, and returns the ID that its edges leave from.
func (m *maker) node(i int) string {
	id := fmt.Sprintf("N%d", i)
	kind := m.of("agent", "agent", "agent", "tool", "tool", "human", "conditional", "parallel")
	if kind == "parallel" && i < m.size-1 {
		policy := m.of("", "", "    params:\n      fan_in_policy: all\n", "    params:\n      fan_in_policy: quorum\n      quorum: 2\n")
		fmt.Fprintf(&m.nodes, "  parallel %s -> %[1]sa, %[1]sb, %[1]sc\n%s  fan_in %[1]sj <- %[1]sa, %[1]sb, %[1]sc\n%[3]s", id, m.of("", policy), policy)
		for _, branch := range "abc" {
			fmt.Fprintf(&m.nodes, "  agent %s%c\n    prompt: Work.\n", id, branch)
			m.field(3, "writes: "+m.of("j", "k"))
			m.field(5, "auto_status: true")
		}
		return id + "j"
	}
	switch kind {
	case "tool":
		fmt.Fprintf(&m.nodes, "  tool %s\n    command: ./run\n", id)
		m.field(2, "outputs: a, b")
	case "human":
		fmt.Fprintf(&m.nodes, "  human %s\n    mode: %s\n", id, m.of("choice", "freeform", "yes_no"))
	case "conditional":
		fmt.Fprintf(&m.nodes, "  conditional %s\n    label: Route\n", id)
	default:
		fmt.Fprintf(&m.nodes, "  agent %s\n    prompt: Work%s.\n", id, m.of("", "", "", " on ${ctx.j}"))
		m.field(3, "goal_gate: true")
		m.field(3, "retry_target: "+m.anyNode())
		m.field(6, "max_retries: 2")
	}
	m.field(4, "fallback_target: "+m.anyNode())
	m.field(3, "writes: "+m.of("j", "k"))
	return id
}

func (m *maker) connect(i int, from string) {
	if i == m.size-1 {
		return
	}
	targets := []int{i + 1}
	for range m.IntN(3) {
		targets = slices.Insert(targets, m.IntN(len(targets)+1), m.IntN(m.size))
	}
	for _, to := range targets {
		guard := m.of("", "", "", "ctx.outcome = success", "ctx.outcome = fail", "ctx.outcome = fail", "ctx.tool_stdout = a", "ctx.tool_stdout != b",
			"ctx.k = a", "ctx.k contains b", "not ctx.k startswith a or ctx.outcome = fail", `ctx.k in "a,ab" and ctx.outcome = success`)
		if guard != "" {
			guard = "  when " + guard
		}
		m.edge(from, to, to <= i, guard+m.of("", "", "", "  label: reject", "  override: true", "  weight: 2"), guard)
	}
}

func (m *maker) edge(from string, to int, back bool, attributes, guard string) {
	line := fmt.Sprintf("    %s -> N%d", from, to)
	if back {
		attributes += "  loop"
	}
	if !m.written[line+guard] {
		m.written[line+guard] = true
		m.edges.WriteString(line + attributes + "\n")
	}
}

// simpleLoop writes a row of agents with forward skips and one way back.
func (m *maker) simpleLoop() {
	latch := m.IntN(m.size - 1)
	header := m.IntN(latch + 1)
	for i := range m.size {
		id := fmt.Sprintf("N%d", i)
		fmt.Fprintf(&m.nodes, "  agent %s\n    prompt: Work.\n", id)
		switch to := i + 1 + m.IntN(m.size-i); {
		case i == m.size-1:
			return
		case i == latch:
			m.edge(id, header, true, "  on fail", "fail")
		case to < m.size && (i >= header || to <= header || to > latch): // not into the loop's middle
			m.edge(id, to, false, "  on fail", "fail")
		}
		m.edge(id, i+1, false, "", "")
	}
}

var versions = []*stepper.Runtime{tracker.Current, tracker.V064}
