// Package ragtest writes random .rag files for property tests.
package ragtest

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// Source returns a file without errors that draws on every item of the language,
// in an awkward layout with comments between any two tokens.
func Source(seed uint64) string {
	g := generator{Rand: rand.New(rand.NewPCG(seed, 7))}
	shared := g.chance()
	if shared {
		g.state("Shared")
	}
	for i := range 1 + g.IntN(2) {
		g.graph(fmt.Sprint("g", i), shared)
	}
	g.gap()
	return g.out.String()
}

type generator struct {
	*rand.Rand
	out      strings.Builder
	nodes    []string
	comments int
}

func (g *generator) chance() bool { return g.IntN(3) == 0 }

func (g *generator) pick(choices ...string) string { return choices[g.IntN(len(choices))] }

// say writes tokens with a random gap before each.
func (g *generator) say(tokens ...string) {
	for _, token := range tokens {
		g.gap()
		g.out.WriteString(token)
	}
}

func (g *generator) gap() {
	g.out.WriteString(g.pick(" ", " ", " ", " ", "\n", "\n\n\n", "\r\n\t", "\u00a0"))
	for g.IntN(12) == 0 {
		g.comments++
		fmt.Fprintf(&g.out, "// note %d%s", g.comments, g.pick("\n", " \"{ \r\n", "\n\n"))
	}
}

// maybe writes each part or leaves it out.
func (g *generator) maybe(parts ...func()) {
	g.Shuffle(len(parts), func(i, j int) { parts[i], parts[j] = parts[j], parts[i] })
	for _, part := range parts {
		if g.chance() {
			part()
		}
	}
}

func (g *generator) text() string {
	return g.pick(`"plain"`, `""`, `"a \"b\" \\ \n\t\r // c"`, `"温度 <&> 🌡"`, `"one\n  two\n\nthree"`,
		"\"\"\"\n   long \\d \"\"\n\n     deeper  \n   \"\"\"", "\"\"\" \r\n\tcrlf\r\n\t\"\"\"")
}

func (g *generator) argument() string {
	return g.pick(g.text(), "0", "-1.50", "007", "10000000000000000", "0.000001", "1m30s", "2.5h")
}

func (g *generator) name() string { return g.pick("x", "_y1", "node", "state", "true", "END") }

func (g *generator) node() string { return g.pick(g.nodes...) }

func (g *generator) target() string { return g.pick(g.node(), g.node(), "END") }

func (g *generator) list(keyword string, entry func() string) {
	g.say(keyword, "[")
	for i := g.IntN(4); i > 0; i-- {
		g.say(entry())
		if i > 1 || g.chance() {
			g.say(",")
		}
	}
	g.say("]")
}

func (g *generator) pairs(keyword string, key, value func() string) {
	g.say(keyword, "{")
	for range g.IntN(3) {
		g.say(key(), g.pick("", ":"), value())
	}
	g.say("}")
}

func (g *generator) settings(keyword string) func() {
	return func() { g.pairs(keyword, g.name, func() string { return g.pick(g.argument(), g.name()) }) }
}

func (g *generator) state(name string) {
	g.say("state", name, "{")
	g.say("log", ":", "[", "string", "]", g.pick("", "?"), "window", g.argument())
	g.say("note", ":", "any", "overwrite", "}")
}

func (g *generator) graph(name string, shared bool) {
	g.nodes = []string{"a", "graph", "state", "allow", "_b"}[:1+g.IntN(5)]
	g.say("graph", name, "{", "start", g.node(), "channel", "seen", "append", g.argument())
	g.maybe(
		g.settings("defaults"), g.settings("defaults"), g.settings("metadata"),
		func() { g.pairs("input", g.name, g.name) },
		func() { g.pairs("output", g.name, g.name) },
		func() { g.say("checkpoint", g.name(), "interrupt", g.name()) },
		func() { g.say("allow", "reducers", "[", `"append"`, ",", `"window"`, ",", `"overwrite"`, "]") },
		func() { g.list("join", g.node); g.say("->", g.target()) },
		func() {
			if shared {
				g.say("state", "Shared")
			} else {
				g.state("Own")
			}
		},
	)
	for _, node := range g.nodes {
		g.declare(node)
	}
	g.say("}")
}

func (g *generator) declare(name string) {
	kind := g.pick("agent", "agent", "model", "subagent", "human", "router", "subgraph", "join", "tool_executor", "repl_agent")
	g.say("node", name, "{", "kind", kind)
	for _, keyword := range []string{"model", "prompt", "system", "agent", "graph", "script", "input"} {
		g.maybe(func() { g.say(keyword, g.text()) })
	}
	g.maybe(
		g.settings("retry"), g.settings("metadata"),
		func() { g.list("tools", g.text) },
		func() { g.list("options", g.text) },
		func() { g.say("timeout", g.pick(g.argument(), g.name()), "checkpoint", g.name()) },
	)
	if g.chance() {
		g.maybe(
			func() { g.list("sources", g.node) },
			func() {
				g.say("sends", "[", "send", g.target(), g.pick("", g.text()), g.pick("", ","), "send", g.node(), "]")
			},
		)
	}
	if kind == "subagent" && g.chance() {
		g.say("steering", "{")
		g.maybe(
			func() { g.say("parent"); g.list("allow", func() string { return g.pick(`"pause"`, `"cancel"`) }) },
			func() { g.say("human"); g.list("allow", func() string { return `"redirect"` }) },
			func() { g.say("delivery", `"safe_boundary"`) },
		)
		g.say("}")
	}
	g.routing(name)
}

// routing closes a node, which it gives at most one way on.
func (g *generator) routing(name string) {
	switch g.IntN(5) {
	case 0:
		g.say("next", g.target(), "}")
	case 1:
		g.say("command", "{", "goto", g.target())
		g.pairs("update", func() string { return "seen" }, g.argument)
		g.say("}", "}")
	case 2:
		g.say("routes", "{")
		for _, label := range []string{"success", "fail", "retry", "next", "default"} {
			g.maybe(func() { g.say(label, "->", g.target()) })
		}
		g.say("}", "}")
	case 3:
		g.say("}", name, "->", g.target())
	default:
		g.say("}")
	}
}
