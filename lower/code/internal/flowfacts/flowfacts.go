// Package flowfacts describes workflows to the code graph: a workflow defines
// its nodes, a route is a call, and a prompt, script or child is an import.
package flowfacts

import (
	"cmp"
	"fmt"
	"strings"

	"dipgen/diag"
	"dipgen/internal/form/fact"
	"dipgen/internal/form/fieldform"
	"dipgen/ir"
	"dipgen/lower"
	"dipgen/lower/code/internal/extract"
)

// Reader gives the facts of one workflow language.
type Reader struct{ Language *lower.Language }

// DumpTokens lists the tokens that the parser is given.
func (r Reader) DumpTokens(file *diag.File) string { return r.Language.Dump(file, "tokens") }

// DumpTree outlines the parse tree.
func (r Reader) DumpTree(file *diag.File) string { return r.Language.Dump(file, "tree") }

// Facts reads text. A DOT graph that is no pipeline has none.
func (r Reader) Facts(text string) *fact.Facts {
	b := builder{extract.NewBuilder(text)}
	file := &diag.File{Text: text}
	if r.Language.Sought != nil && !r.Language.Sought(file) {
		return b.Finish()
	}
	result := r.Language.Read(file)
	if result.Workflow != nil && len(result.Blueprints) == 0 {
		b.workflow(result.Workflow)
	}
	for _, blueprint := range result.Blueprints {
		b.blueprint(blueprint)
	}
	if failures := result.Diagnostics.Errors(); len(failures) > 0 {
		first := failures[0]
		b.Problem = fmt.Sprintf("line %d: %s", max(first.Span.Position().Line, 1), first.Message)
	}
	return b.Finish()
}

type builder struct{ *extract.Builder }

// define adds a symbol, and returns the scope of the routes that leave it.
func (b builder) define(symbol fact.Symbol) fact.ScopeID {
	symbol.Parent, symbol.Exported = b.Symbol, symbol.Kind == "workflow"
	symbol.Start, symbol.Pos = max(symbol.Start, 0), max(symbol.Pos, symbol.Start, 0)
	symbol.End = max(symbol.End, symbol.Pos)
	symbol.Doc = extract.Doc(symbol.Doc, func(line string) string { return strings.TrimSpace(strings.TrimLeft(line, "# \t")) })
	b.Symbols = append(b.Symbols, symbol)
	id := fact.SymbolID(len(b.Symbols) - 1)
	b.Bind(fact.Binding{Name: symbol.Name, Kind: fact.BindDefinition, Symbol: id})
	b.Scopes = append(b.Scopes, fact.Scope{Kind: fact.ScopeRoutes, Parent: b.Scope, Symbol: id})
	return fact.ScopeID(len(b.Scopes) - 1)
}

// enter defines a workflow, and makes it the parent of what follows until leave.
func (b builder) enter(symbol fact.Symbol) {
	symbol.Kind = "workflow"
	b.define(symbol)
	b.Symbol = fact.SymbolID(len(b.Symbols) - 1)
	b.Open(fact.ScopeBlock)
}

func (b builder) leave() {
	b.Close()
	b.Symbol = 0
}

func (b builder) use(from fact.ScopeID, relation fact.Relation, name string, at diag.Span) {
	if name != "" {
		b.Exprs[b.Add(fact.Expr{Op: fact.OpName, Relation: relation, Name: name, Pos: max(at.Start, 0)})].Scope = from
	}
}

func (b builder) workflow(w *ir.Workflow) {
	if w.Name == "" && len(w.Nodes) == 0 {
		return
	}
	name := cmp.Or(w.Name, "workflow")
	b.enter(fact.Symbol{
		Name: name, Signature: "workflow " + name, Doc: w.Goal + "\n" + w.HeaderComment,
		Start: w.Source.Span.Start, End: int32(len(b.Source)),
	})
	defer b.leave()
	routes := make(map[string]fact.ScopeID, len(w.Nodes))
	for i, node := range w.Nodes {
		limit := int32(len(b.Source))
		if i+1 < len(w.Nodes) && w.Nodes[i+1].Source.Span.Start > node.Source.Span.Start {
			limit = w.Nodes[i+1].Source.Span.Start
		}
		scope := b.define(fact.Symbol{
			Kind: "node", Name: node.ID, Signature: string(node.Kind()) + " " + node.ID,
			Doc:   node.Label + "\n" + strings.Join(node.Comments.Header, "\n"),
			Start: node.Source.Span.Start, End: end(&node.Source, limit),
		})
		routes[node.ID] = cmp.Or(routes[node.ID], scope)
	}
	b.fields(b.Scope, ir.HeaderFields(), w, &w.Source)
	b.fields(b.Scope, ir.DefaultsFields(), &w.Defaults, &w.Defaults.Source)
	b.use(b.Scope, fact.RelationReferences, w.Else, w.Source.Value("else"))
	graph := ir.NewGraph(w)
	for v, node := range w.Nodes {
		scope := routes[node.ID]
		b.fields(scope, ir.NodeFields(node.Kind()), node, &node.Source)
		if child, field := node.Ref(); child != "" {
			b.imports(scope, child, node.Source.Value(field))
		}
		for _, arc := range graph.Out(v) {
			b.use(scope, fact.RelationCalls, graph.ID(arc.To), placeOf(graph, arc))
		}
	}
}

// end returns where a node's text ends. In DOT a field may also be set far from it.
func end(source *ir.Source, limit int32) int32 {
	last := source.Span.End
	for _, field := range source.Fields {
		if field.Value.End <= limit {
			last = max(last, field.Value.End)
		}
	}
	return last
}

func placeOf(graph *ir.Graph, arc ir.Arc) diag.Span {
	if arc.Edge != nil {
		return arc.Edge.Source.Value("to")
	}
	if from := graph.Node(arc.From); from.Kind() == ir.Parallel || graph.Node(arc.To) == nil {
		return from.Source.Span
	}
	return graph.Node(arc.To).Source.Span // the fan_in that lists it
}

// fields adds the files and nodes that settings name. Positional lists of nodes are routes.
func (b builder) fields(scope fact.ScopeID, fields ir.Fields, owner any, source *ir.Source) {
	for _, field := range fields {
		switch {
		case field.Type == ir.PathField && field.IsSet(owner):
			b.imports(scope, field.Text(owner), source.Value(field.Name))
		case field.NamesNodes && !fieldform.Of(field).Positional:
			b.use(scope, fact.RelationReferences, field.Text(owner), source.Value(field.Name))
		}
	}
}

func (b builder) imports(scope fact.ScopeID, path string, at diag.Span) {
	b.Exprs[b.Import(path, max(at.Start, 0))].Scope = scope
}

func (b builder) blueprint(p *ir.Blueprint) {
	if p.ID.Text == "" {
		return
	}
	b.enter(fact.Symbol{Name: p.ID.Text, Signature: "graph " + p.ID.Text, Start: p.Extent.Start, Pos: p.ID.Span.Start, End: p.Extent.End})
	defer b.leave()
	b.use(b.Scope, fact.RelationReferences, p.Start.Text, p.Start.Span)
	routes := make(map[string]fact.ScopeID, len(p.Nodes))
	for _, node := range p.Nodes {
		scope := b.define(fact.Symbol{
			Kind: "node", Name: node.Name.Text, Signature: node.Kind.Text + " " + node.Name.Text, Doc: node.Prompt.String(),
			Start: node.Extent.Start, Pos: node.Name.Span.Start, End: node.Extent.End,
		})
		routes[node.Name.Text] = cmp.Or(routes[node.Name.Text], scope)
		if node.Subgraph != nil { // another graph of this file, or one that the host knows
			b.use(0, fact.RelationReferences, node.Subgraph.Text, node.Subgraph.Span)
		}
	}
	for _, link := range p.Links() {
		if from, declared := routes[link.From.Text]; declared && link.To.Text != ir.End {
			b.use(from, fact.RelationCalls, link.To.Text, link.To.Span)
		}
	}
}
