// Package blueprint writes Blueprint JSON, byte for byte as TinyAgents does.
// It is the compiler's inside, not an API.
package blueprint

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"

	"dipgen/ir"
)

// Graph is a Blueprint and, if it is to be written, where it came from.
type Graph struct {
	*ir.Blueprint
	Provenance *Provenance
}

// JSON returns the graphs of one file as an indented array.
func JSON(graphs []Graph) []byte {
	var w writer
	array(&w, graphs, w.graph)
	var out bytes.Buffer
	if err := json.Indent(&out, w.out, "", "  "); err != nil {
		panic(err) // the writer makes only valid JSON
	}
	return append(out.Bytes(), '\n')
}

// Digest identifies what a Blueprint says, whatever its layout and comments.
func Digest(b *ir.Blueprint) string {
	var w writer
	w.graph(Graph{Blueprint: b})
	return fmt.Sprintf("sha256:%x", sha256.Sum256(w.out))
}

func (w *writer) graph(g Graph) {
	defer w.object()()
	w.key("graph_id").term(g.ID)
	w.key("start").term(g.Start)
	array(w.key("channels"), g.Channels, w.channel)
	array(w.key("nodes"), g.Nodes, w.node)
	array(w.key("edges"), g.Edges, w.edge)
	array(w.key("defaults"), g.Defaults, w.pair)
	optionalArray(w, "input", g.Input, w.field)
	optionalArray(w, "output", g.Output, w.field)
	w.optionalName("checkpoint", g.Checkpoint)
	w.optionalName("interrupt", g.Interrupt)
	optionalArray(w, "joins", g.Joins, w.join)
	if g.Provenance != nil {
		w.key("provenance").provenance(g)
	}
	if g.State != nil {
		w.key("state").state(g.State)
	}
	if len(g.Allow) > 0 {
		w.key("allow").allow(g.Allow)
	}
	optionalArray(w, "metadata", g.Metadata, w.pair)
}

func (w *writer) node(n *ir.NodeSpec) {
	defer w.object()()
	w.key("name").term(n.Name)
	w.key("kind").term(n.Kind)
	w.key("model").nullable(n.Model)
	w.key("prompt").nullable(n.Prompt)
	array(w.key("tools"), n.Tools, w.term)
	w.key("routing")
	if n.Steering != nil {
		// TinyAgents ignores an unknown key but refuses an unknown kind, so this
		// keeps a host that knows no steering from running the node unsteered.
		w.tagged("steered", func() { w.routing(n.Routing) })
	} else {
		w.routing(n.Routing)
	}
	w.optionalText("agent", n.Agent)
	w.optionalText("subgraph", n.Subgraph)
	w.optionalText("script", n.Script)
	w.optionalText("input", n.Input)
	if n.Command != nil {
		w.key("command").command(n.Command)
	}
	optionalArray(w, "sends", n.Sends, w.send)
	optionalArray(w, "join_sources", n.JoinSources, w.term)
	optionalArray(w, "options", n.Options, w.term)
	w.optionalName("checkpoint", n.Checkpoint)
	w.optionalText("timeout", n.Timeout)
	optionalArray(w, "retry", n.Retry, w.pair)
	optionalArray(w, "metadata", n.Metadata, w.pair)
	if n.Steering != nil {
		w.key("steering").steering(n.Steering)
	}
}

// tagged writes a kind and, unless value is nil, what value writes.
func (w *writer) tagged(kind string, value func()) {
	defer w.object()()
	w.key("kind").string(kind)
	if value != nil {
		w.key("value")
		value()
	}
}

func (w *writer) routing(r ir.Routing) {
	switch {
	case r.Terminal():
		w.tagged("terminal", nil)
	case len(r.Routes) == 0:
		w.tagged("next", func() { w.term(r.Next) })
	default:
		w.tagged("conditional", func() {
			array(w, r.Routes, func(route ir.RouteSpec) { array(w, []ir.Term{route.Label, route.Target}, w.term) })
		})
	}
}

func (w *writer) literal(l ir.Literal) {
	w.tagged(string(l.Kind), func() {
		if l.Kind == ir.LiteralNumber {
			w.float(l.Number)
		} else {
			w.term(l.Term)
		}
	})
}

func (w *writer) pair(p ir.Pair) {
	w.raw("[")
	w.term(p.Key)
	w.raw(",")
	w.literal(p.Value)
	w.raw("]")
}

func (w *writer) channel(c ir.ChannelSpec) {
	defer w.object()()
	w.key("name").term(c.Name)
	w.key("reducer").term(c.Reducer)
	optionalArray(w, "args", c.Args, w.literal)
}

func (w *writer) edge(e ir.EdgeSpec) {
	defer w.object()()
	w.key("from").term(e.From)
	w.key("to").term(e.To)
}

func (w *writer) field(f ir.FieldSpec) {
	defer w.object()()
	w.key("name").term(f.Name)
	w.key("ty").term(f.Type)
	if f.Optional {
		w.key("optional").raw("true")
	}
}

func (w *writer) join(j ir.JoinSpec) {
	defer w.object()()
	array(w.key("sources"), j.Sources, w.term)
	w.key("target").term(j.Target)
}

func (w *writer) command(c *ir.CommandSpec) {
	defer w.object()()
	w.optionalName("goto", c.Goto)
	optionalArray(w, "update", c.Update, w.pair)
}

func (w *writer) send(s ir.SendSpec) {
	defer w.object()()
	w.key("target").term(s.Target)
	w.optionalText("input", s.Input)
}

func (w *writer) state(s *ir.StateSpec) {
	defer w.object()()
	w.key("name").term(s.Name)
	array(w.key("fields"), s.Fields, w.field)
}

func (w *writer) allow(allow ir.Allowlist) {
	defer w.object()()
	for _, class := range ir.Capabilities() {
		if list, limited := allow[class]; limited {
			array(w.key(string(class)), list.Names, w.term)
		}
	}
}

func (w *writer) steering(s *ir.SteeringSpec) {
	defer w.object()()
	array(w.key("parent_allow"), s.ParentAllow, w.term)
	array(w.key("human_allow"), s.HumanAllow, w.term)
	w.key("delivery").term(s.Delivery)
}
