// Package irtest makes random workflows for property tests.
package irtest

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"dipgen/internal/form/fieldform"
	"dipgen/ir"
	"dipgen/ir/dipform"
)

// Options choose what a random workflow may hold.
type Options struct {
	Comments   bool
	Directives bool // file directives, whose files do not exist, and prompt fragments
	Full       bool // every kind of node, with every field set that can be
}

// Workflow returns the workflow of a seed. It has awkward text in every field
// and is one that .dip can express, but it is seldom valid.
func Workflow(seed uint64, options Options) *ir.Workflow {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 0)), Options: options}
	kinds := ir.Kinds()
	for !g.Full && len(kinds) > 1 && g.IntN(4) > 0 {
		kinds[g.IntN(len(kinds))] = kinds[len(kinds)-1]
		kinds = kinds[:len(kinds)-1]
	}
	for i := range kinds {
		g.ids = append(g.ids, g.id(i))
	}
	w := &ir.Workflow{Name: g.line(), Version: 1 + g.IntN(2)}
	g.fill(w, ir.HeaderFields())
	g.fill(&w.Defaults, ir.DefaultsFields())
	for i := range g.count() {
		w.Inputs = append(w.Inputs, &ir.Input{Name: fmt.Sprint("in", i)})
		g.fill(w.Inputs[i], ir.InputFields())
		w.Vars = g.entries("var")
	}
	for i, kind := range kinds {
		w.Nodes = append(w.Nodes, g.node(g.ids[i], kind))
	}
	g.addEdges(w)
	for range g.count() {
		selector := pick(g, "*", "box", ".fast", ".careful", "#"+fmt.Sprint("N", g.IntN(3)))
		properties := map[string]string{pick(g, "llm_model", "llm_provider", "reasoning_effort"): pick(g, "high", "gpt-5.2", "a b")}
		w.Stylesheet = append(w.Stylesheet, ir.StyleRule{Selector: dipform.ParseSelector(selector), Properties: properties})
	}
	if g.Comments {
		w.HeaderComment, w.Comments = strings.Join(g.comments(), "\n"), map[string][]string{}
		for _, anchor := range strings.Fields("workflow goal start defaults defaults.model vars inputs stylesheet edges else end") {
			w.Comments[anchor] = g.comments()
		}
	}
	return w
}

type generator struct {
	*rand.Rand
	Options
	ids    []string
	serial int
}

func pick[T any](g *generator, choices ...T) T { return choices[g.IntN(len(choices))] }

func (g *generator) sometimes() bool { return g.Full || g.IntN(3) == 0 }

func (g *generator) count() int {
	if g.Full {
		return 2
	}
	return g.IntN(3)
}

func (g *generator) id(i int) string {
	odd := []string{"else", "loop", "edges", "two words", "_lead", "über", `say "hi"`, "node"}
	if g.IntN(4) == 0 {
		return odd[i%len(odd)]
	}
	return fmt.Sprint("N", i)
}

// line returns one line of awkward text, never empty.
func (g *generator) line() string {
	var text strings.Builder
	for range 1 + g.IntN(4) {
		text.WriteString(pick(g, "word", "x", "a.b/c-d", " ", "\t", `"`, "'", "''", `\`, `\\`, `\n`, `\l`, `\"`, "#", " # ", ":", ": ", "=", ",", ";",
			"${ctx.k}", "$goal", "ctx.", "->", "&&", "||", "<b>", "&amp;", "%2C", "{{ x }}", "@", "(", "]", ".", "**", "-1", "日本語", "🙂", "loop", "not", "label:", "true"))
	}
	return text.String()
}

// text may have several lines. Then it has none blank at its ends, and its
// first is not indented: a block can hold no other.
func (g *generator) text() string {
	if g.IntN(3) > 0 {
		return g.line()
	}
	return "first" + g.line() + "\n" + pick(g, "", "\n", "  "+g.line()+"\n") + g.line() + "last" + pick(g, "", " ")
}

func (g *generator) item() string {
	return "i" + strings.TrimSpace(strings.ReplaceAll(g.line(), ",", ""))
}

func (g *generator) entries(prefix string) map[string]string {
	entries := map[string]string{}
	for i := range 1 + g.IntN(2) {
		entries[fmt.Sprint(prefix, i)] = pick(g, "", g.line(), g.line())
	}
	return entries
}

// comments are numbered, so that a test can tell that each one survives.
func (g *generator) comments() []string {
	var comments []string
	for g.Comments && g.IntN(3) == 0 {
		g.serial++
		comments = append(comments, fmt.Sprintf("# c%d: %s.", g.serial, g.line()))
	}
	return comments
}

func (g *generator) node(id string, kind ir.Kind) *ir.Node {
	node := &ir.Node{ID: id, Config: ir.NewConfig(kind), Comments: ir.Comments{Header: g.comments(), Body: g.comments()}}
	g.fill(node, ir.NodeFields(kind))
	if parallel, ok := node.Config.(*ir.ParallelConfig); ok && g.sometimes() {
		for _, target := range parallel.Targets {
			branch := &ir.Branch{}
			g.fill(branch, ir.BranchFields())
			branch.Target, parallel.Branches = target, append(parallel.Branches, branch)
		}
	}
	return node
}

func (g *generator) addEdges(w *ir.Workflow) {
	lists := ir.NewGraph(w)
	for range 2 * g.count() {
		edge := &ir.Edge{From: pick(g, g.ids...), To: pick(g, g.ids...), Comments: ir.Comments{Loose: g.comments(), Header: g.comments()}}
		g.fill(edge, ir.EdgeFields())
		edge.Comments.Trailing = strings.Join(g.comments(), " ")
		if w.Version < 2 || !lists.Redundant(edge) {
			w.Edges = append(w.Edges, edge)
		}
	}
	if g.sometimes() {
		w.Else = pick(g, g.ids...)
	}
}

func (g *generator) fill(owner any, fields ir.Fields) {
	for _, field := range fields {
		isFragment := field.Type == ir.PathField || field.Name == "prompt_prefix" || field.Name == "prompt_suffix"
		if fieldform.Of(field).Positional && field.Type != ir.ConditionField || g.sometimes() && (g.Directives || !isFragment) {
			g.set(owner, field)
		}
	}
	for _, field := range fields { // a text and its file exclude each other
		if fieldform.Of(field).Loads != "" && field.IsSet(owner) {
			*pick(g, field, fields.Lookup(fieldform.Of(field).Loads)).Pointer(owner).(*string) = ""
		}
	}
}

// Change gives a field a random value other than the one it has.
func Change(seed uint64, owner any, field *ir.Field) {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 1)), ids: []string{"Other", "Another"}}
	before := field.Text(owner)
	g.set(owner, field)
	if field.Text(owner) != before {
		return
	}
	if flag, ok := field.Pointer(owner).(*bool); ok {
		*flag = false
	} else if fieldform.Of(field).Closed {
		*field.Pointer(owner).(*string) = ""
	} else {
		Change(seed+1, owner, field)
	}
}

// set gives a field a random value that is not its zero.
func (g *generator) set(owner any, field *ir.Field) {
	_, onEdge := owner.(*ir.Edge)
	switch value := field.Pointer(owner).(type) {
	case *string:
		switch {
		case field.NamesNodes:
			*value = pick(g, g.ids...)
		case fieldform.Of(field).Closed || field.Values != nil && g.IntN(2) == 0:
			*value = pick(g, field.Values...)
		case onEdge || field.Type == ir.PathField || fieldform.Of(field).Positional:
			*value = g.line()
		default:
			*value = g.text()
		}
	case **string:
		*value = new(pick(g, "", g.text()))
	case *int:
		*value = pick(g, 1, 7, 4096)
		if !fieldform.Of(field).NonNegative && g.IntN(4) == 0 {
			*value = -*value
		}
	case *float64:
		*value = pick(g, 0.75, 1, -2, 1e-7, 1e21)
	case *bool:
		*value = true
	case *time.Duration:
		*value = pick(g, 90*time.Second, time.Hour, 1500*time.Millisecond, time.Millisecond, 49*time.Hour+time.Nanosecond, -time.Minute)
	case *[]string:
		*value = nil
		for range 1 + g.IntN(3) {
			if field.NamesNodes {
				*value = append(*value, pick(g, g.ids...))
				continue
			}
			*value = append(*value, g.item())
			if field.Type == ir.ListField && g.IntN(8) == 0 {
				*value = append(*value, "")
			}
		}
	case *map[string]string:
		*value = g.entries(pick(g, "key", "odd key, %"))
	case **ir.Condition:
		*value = ir.NewCondition(g.predicate())
	}
}

func (g *generator) predicate() ir.Predicate {
	term := func() ir.Predicate {
		variable := pick(g, "ctx.outcome", "ctx.outcome", "ctx.tool_marker", "ctx.k", "graph.mode", "bare", "context.k")
		var p ir.Predicate = ir.Comparison{Variable: variable, Op: pick(g, "=", "=", "=", "==", "!=", "contains", "startswith", "endswith", "in"), Value: pick(g, "success", "fail", "SUCCESS", g.line())}
		for g.IntN(4) == 0 {
			p = ir.Not{Operand: p}
		}
		return p
	}
	switch g.IntN(5) {
	case 0:
		return ir.And{term(), term(), term()}
	case 1:
		return ir.Or{term(), ir.And{term(), term()}}
	}
	return term()
}
