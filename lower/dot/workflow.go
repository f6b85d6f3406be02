package dot

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"dipgen/diag"
	"dipgen/internal/suggest"
	"dipgen/ir"
	"dipgen/ir/dotform"
)

// reader gives a graph its meaning as a pipeline.
type reader struct {
	*graph
	workflow *ir.Workflow
	terminals
	// nodeConditions holds, by ID, the nodes whose `condition` became their edges' guards.
	nodeConditions map[string]*attribute
	// guards holds conditions by their text, since a pipeline repeats a few.
	guards map[string]*ir.Condition
	// targets and sources hold, by ID, the lists that are to come from a fan's edges.
	targets, sources map[string][]string
	// searches counts the searches for the ID nearest to an unknown one.
	searches int
}

func lower(g *graph, name string) *ir.Workflow {
	w := &ir.Workflow{Name: cmp.Or(name, "workflow"), Version: 1, Attributes: g.root.written(), Source: ir.Source{Span: g.root.span}}
	r := &reader{
		graph: g, workflow: w, nodeConditions: map[string]*attribute{}, guards: map[string]*ir.Condition{},
		targets: map[string][]string{}, sources: map[string][]string{},
	}
	w.Nodes, w.Edges = slices.Grow(w.Nodes, len(g.nodes)), slices.Grow(w.Edges, len(g.edges))
	r.findTerminals()
	r.readGraph()
	r.findNodeConditions()
	// What is read is let go, so that the graph and the workflow are never both whole.
	for _, node := range g.nodes {
		w.Nodes, node.attributes = append(w.Nodes, r.readNode(node)), nil
	}
	for i, edge := range g.edges {
		w.Edges, g.edges[i] = append(w.Edges, r.readEdge(edge)), nil
	}
	r.setTerminals()
	r.inferFans()
	if !g.compiled {
		declareInputs(w)
		r.readRouting()
	}
	r.readComments()
	return w
}

func (r *reader) readGraph() {
	w, root := r.workflow, &r.root
	if version := root.take(dotform.Version); version != nil {
		if number, err := strconv.Atoi(version.value); err == nil && number >= 1 {
			w.Version = number
		} else {
			r.report(badValue.At(version.textSpan, "%s must be a whole number from 1, not %q", version.name, version.value))
		}
		w.Source.Fields = append(w.Source.Fields, version.source("dip"))
	}
	if target := root.take(dotform.Else); target != nil {
		w.Else, w.Source.Fields = target.value, append(w.Source.Fields, target.source("else"))
	}
	w.Defaults.Source.Span = root.span
	r.readFields(root, ir.HeaderFields(), w, &w.Source)
	r.readFields(root, ir.DefaultsFields(), &w.Defaults, &w.Defaults.Source)
	r.readInputs()
	r.readStylesheet()
	r.readVars()
	w.Extra = r.keep(root, nil)
}

func (r *reader) readInputs() {
	written := r.root.take(dotform.Inputs)
	if written == nil {
		return
	}
	for _, record := range records(written) {
		input := &ir.Input{Source: ir.Source{Span: written.span()}}
		for key, value := range dotform.Entries(record, ";") {
			if key == "name" {
				input.Name = value
			} else {
				r.readEntry(written, ir.InputFields(), input, key, value)
			}
		}
		r.workflow.Inputs = append(r.workflow.Inputs, input)
	}
}

// wasVariable recognises, in what the first release's `compile` wrote, a var that
// has the name of a limit. Only its use in a text tells the two apart.
func wasVariable(a *attribute) bool {
	text := a.span().File.Text
	return dotform.LimitsTools(a.name) && !strings.HasSuffix(a.name, "_tools") &&
		(strings.Contains(text, "graph."+a.name) || strings.Contains(text, "$"+a.name))
}

func (r *reader) readVars() {
	if written := r.root.take(dotform.Vars); written != nil {
		for name, value := range dotform.Entries(written.value, ",") {
			setVar(r.workflow, name, value, written.source("vars."+name))
		}
	}
	for i := range r.root.attributes {
		a := &r.root.attributes[i]
		if a.taken || !dotform.IsVariable(a.name) && !(r.compiled && wasVariable(a)) {
			continue
		}
		a.taken = true
		setVar(r.workflow, a.name, a.value, a.source("vars."+a.name))
		if a.name == "retry_target" || a.name == "fallback_retry_target" {
			r.checkTarget("the graph's", a.name, a.value, a.textSpan)
		}
	}
}

func setVar(w *ir.Workflow, name, value string, source ir.FieldSource) {
	if w.Vars == nil {
		w.Vars = map[string]string{}
	}
	w.Vars[name], w.Source.Fields = value, append(w.Source.Fields, source)
}

// checkTarget warns if an attribute of the graph or of a node names no node.
func (r *reader) checkTarget(owner, name, id string, at diag.Span) {
	if id == "" || r.byID[id] != nil {
		return
	}
	found := missingTarget.At(at, "%s %s names %q, which is no node", owner, name, id)
	const mostSearches = 20 // each reads every ID
	r.searches++
	if r.searches <= mostSearches {
		ids := make([]string, len(r.nodes))
		for i, node := range r.nodes {
			ids[i] = node.id
		}
		if near := suggest.Nearest(id, ids); near != "" {
			found = found.WithHelp("did you mean %q?", near)
		}
	}
	r.report(found)
}

func (r *reader) readComments() {
	w := r.workflow
	w.HeaderComment = strings.Join(r.root.comments.Header, "\n")
	for item, lines := range map[string][]string{"goal": r.root.comments.Body, "end": r.comments.before(math.MaxInt32)} {
		if len(lines) == 0 {
			continue
		}
		if w.Comments == nil {
			w.Comments = map[string][]string{}
		}
		w.Comments[item] = lines
	}
}
