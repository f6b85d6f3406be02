// Package shapes writes large, valid workflows for benchmarks and scale tests.
package shapes

import (
	"fmt"
	"strings"
)

// Graphs names the shapes that Generate takes.
var Graphs = []string{"chain", "wide", "router", "diamonds", "loops", "nested", "dataflow"}

// Generate returns a .dip file of a shape with exactly so many nodes, at least 6.
func Generate(shape string, nodes int) []byte {
	w := &writer{total: nodes}
	map[string]func(){
		"chain": w.chain, "wide": w.wide, "router": w.router, "diamonds": w.diamonds,
		"loops": w.loops, "nested": w.nested, "dataflow": w.dataflow,
	}[shape]()
	return fmt.Appendf(nil, `workflow Gen_%s_%d
  goal: "Generated %[1]s workflow"
  start: Begin
  exit: Done

  defaults
    model: claude-sonnet-4-6
    provider: anthropic
    max_restarts: 3

%[3]s  edges
%[4]s`, shape, nodes, &w.nodes, &w.edges)
}

const (
	onSuccess = "  when ctx.outcome = success"
	onFailure = "  when ctx.outcome = fail"
	backAgain = onFailure + "  restart: true"
)

type writer struct {
	nodes, edges strings.Builder
	count, total int
}

func id(prefix string, i int) string { return fmt.Sprint(prefix, i) }

func (w *writer) node(lines ...string) {
	w.count++
	w.nodes.WriteString("  " + strings.Join(lines, "\n    ") + "\n\n")
}

func (w *writer) agent(name string) { w.node("agent "+name, "prompt:", "  Carry out step "+name+".") }

func (w *writer) judge(name string) {
	w.node("agent "+name, "auto_status: true", "prompt:", "  Judge the work at "+name+" and end with a STATUS line.")
}

func (w *writer) tool(name, command string) {
	w.node("tool "+name, "timeout: 30s", "command:", "  "+command)
}

func (w *writer) edge(from, to, attributes string) {
	w.edges.WriteString("    " + from + " -> " + to + attributes + "\n")
}

// finish adds plain steps after last until only the exit is missing.
func (w *writer) finish(last string) {
	for w.count < w.total-1 {
		pad := id("Pad", w.count)
		w.agent(pad)
		w.edge(last, pad, "")
		last = pad
	}
	w.agent("Done")
	w.edge(last, "Done", "")
}

// chain is one line of agents, every fifth node a tool.
func (w *writer) chain() {
	last := "Begin"
	w.agent(last)
	for i := 1; i < w.total-1; i++ {
		if i%5 == 0 {
			w.tool(id("N", i), fmt.Sprintf("printf 'step-%d'", i))
		} else {
			w.agent(id("N", i))
		}
		w.edge(last, id("N", i), "")
		last = id("N", i)
	}
	w.finish(last)
}

// wide is one parallel block.
func (w *writer) wide() {
	branches := make([]string, w.total-4)
	for i := range branches {
		branches[i] = id("B", i+1)
	}
	w.agent("Begin")
	w.node("parallel Split -> " + strings.Join(branches, ", "))
	w.edge("Begin", "Split", "")
	for _, branch := range branches {
		w.agent(branch)
		w.edge("Split", branch, "")
	}
	w.node("fan_in Join <- " + strings.Join(branches, ", "))
	for _, branch := range branches {
		w.edge(branch, "Join", "")
	}
	w.finish("Join")
}

// router is one tool with a guarded edge to every other node.
func (w *writer) router() {
	w.agent("Begin")
	w.tool("Pick", "cat route.txt")
	w.edge("Begin", "Pick", "")
	for i := 1; i < w.total-2; i++ {
		w.agent(id("R", i))
		w.edge("Pick", id("R", i), id("  when ctx.tool_stdout = route_", i))
	}
	for i := 1; i < w.total-2; i++ {
		w.edge(id("R", i), "Done", "")
	}
	w.finish("Pick")
}

// stages chains count copies of a group that stage writes, and then Merge.
func (w *writer) stages(first string, count int, stage func(i int, next string)) {
	w.agent("Begin")
	w.edge("Begin", id(first, 1), "")
	for i := 1; i < count; i++ {
		stage(i, id(first, i+1))
	}
	stage(count, "Merge")
	w.agent("Merge")
	w.finish("Merge")
}

// diamonds doubles the number of paths every three nodes.
func (w *writer) diamonds() {
	w.stages("G", (w.total-3)/3, func(i int, next string) {
		gate, yes, no := id("G", i), id("Y", i), id("X", i)
		w.judge(gate)
		w.agent(yes)
		w.agent(no)
		w.edge(gate, yes, onSuccess)
		w.edge(gate, no, onFailure)
		w.edge(yes, next, "")
		w.edge(no, next, "")
	})
}

// loops is a row of work and check pairs, each with a loop edge.
func (w *writer) loops() {
	w.stages("W", (w.total-3)/2, func(i int, next string) {
		work, check := id("W", i), id("C", i)
		w.agent(work)
		w.judge(check)
		w.edge(work, check, "")
		w.edge(check, next, onSuccess)
		w.edge(check, work, backAgain)
	})
}

// nested is loops within loops, half as deep as there are nodes.
func (w *writer) nested() {
	depth, last := (w.total-3)/2, "Begin"
	w.agent(last)
	for i := 1; i <= depth; i++ {
		w.agent(id("W", i))
		w.edge(last, id("W", i), "")
		last = id("W", i)
	}
	w.edge(last, id("C", depth), "")
	for i := depth; i > 0; i-- {
		next := "Merge"
		if i > 1 {
			next = id("C", i-1)
		}
		w.judge(id("C", i))
		w.edge(id("C", i), next, onSuccess)
		w.edge(id("C", i), id("W", i), backAgain)
	}
	w.agent("Merge")
	w.finish("Merge")
}

// dataflow is a chain in which each node reads the key that the one before wrote.
func (w *writer) dataflow() {
	last := "Begin"
	w.node("agent Begin", "writes: k0", "prompt:", "  Carry out step Begin.")
	for i := 1; i < w.total-1; i++ {
		w.node("agent "+id("N", i), id("reads: k", i-1), id("writes: k", i), "prompt:", id("  Refine ${ctx.k", i-1)+"}.")
		w.edge(last, id("N", i), "")
		last = id("N", i)
	}
	w.node("agent Done", id("reads: k", w.total-2), "prompt:", id("  Report ${ctx.k", w.total-2)+"}.")
	w.edge(last, "Done", "")
}
