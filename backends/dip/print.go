// Package dip writes a workflow as canonical Dippin. It is the one printer
// behind `fmt` and every conversion, and the compiler's inside, not an API.
package dip

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"dipgen/diag"
	"dipgen/internal/form/fieldform"
	"dipgen/internal/form/spelling"
	"dipgen/ir"
	"dipgen/ir/dipform"
)

// Print returns text that reads back as w. After an error in the diagnostics
// it does not, and must not be used.
func Print(w *ir.Workflow) ([]byte, diag.List) {
	p := &printer{w: w, graph: ir.NewGraph(w)}
	if source := w.Source.Span.File; source != nil {
		p.out.Grow(len(source.Text)) // which the canonical form seldom outgrows
	}
	p.header()
	p.inputs()
	p.section("defaults", func() { p.fields(2, "defaults.", &w.Defaults, &w.Defaults.Source, ir.DefaultsFields()) })
	p.vars()
	for _, node := range w.Nodes {
		p.node(node)
	}
	p.stylesheet()
	p.edges()
	p.queue("end")
	p.closeNode()
	if len(p.comments) > 0 {
		p.out.WriteByte('\n')
		p.flushComments(0)
	}
	return p.out.Bytes(), p.found
}

type printer struct {
	w     *ir.Workflow
	graph *ir.Graph
	out   bytes.Buffer
	found diag.List

	comments  []string // to stand above the next line that is written
	heading   string   // a section's first line, written only if something follows
	bodyDepth int      // of the comments of the node written last; 0 once something else follows
}

func (p *printer) queue(anchor string) { p.comments = append(p.comments, p.w.Comments[anchor]...) }

func (p *printer) flushComments(depth int) {
	for _, comment := range p.comments {
		p.write(depth, comment)
	}
	p.comments = p.comments[:0]
}

// closeNode writes waiting comments as the last node's own, because that is how
// they would read back when no other node follows.
func (p *printer) closeNode() {
	if p.bodyDepth > 0 {
		p.flushComments(p.bodyDepth)
	}
	p.bodyDepth = 0
}

func (p *printer) write(depth int, parts ...string) {
	for range depth {
		p.out.WriteString("  ")
	}
	for _, part := range parts {
		p.out.WriteString(part)
	}
	p.out.WriteByte('\n')
}

// line writes a line of code, below the heading and the comments that wait for one.
func (p *printer) line(depth int, parts ...string) {
	if p.heading != "" {
		p.out.WriteString(p.heading)
		p.heading, p.bodyDepth = "", 0
	}
	p.flushComments(depth)
	p.write(depth, parts...)
}

// section writes a heading above whatever body writes, or else nothing.
func (p *printer) section(name string, body func()) {
	p.queue(name)
	above := p.comments
	p.comments = nil
	p.heading = "\n  " + strings.Join(append(slices.Clip(above), name), "\n  ") + "\n"
	body()
	if p.heading != "" {
		p.heading, p.comments = "", append(above, p.comments...)
	}
}

func (p *printer) header() {
	w := p.w
	header := w.HeaderComment
	p.queue("workflow")
	if w.Version < 2 { // with no `dip` line between, the two are one
		header, p.comments = strings.TrimPrefix(strings.Join(slices.Insert(p.comments, 0, header), "\n"), "\n"), nil
	}
	if header != "" {
		p.out.WriteString(header + "\n\n")
	}
	if w.Version > 1 {
		fmt.Fprintf(&p.out, "dip %d\n\n", w.Version)
	}
	p.line(0, "workflow ", p.name(w.Name, w.Source.Span))
	p.comments = append(p.comments, keptAsComments(w.Extra)...)
	for _, field := range ir.HeaderFields() {
		p.queue(field.Name)
		if field.IsSet(w) {
			p.field(1, field, w, &w.Source)
		} else if field.NamesNodes { // start and exit are always written
			p.line(1, field.Name, ":")
		}
	}
}

func (p *printer) inputs() {
	p.section("inputs", func() {
		for _, input := range p.w.Inputs {
			anchor := "inputs." + input.Name
			p.queue(anchor)
			if input.Type == "" { // a bare `name:` would take the lines below as a block
				p.line(2, p.key(input.Name, input.Source.Span), `: ""`)
			} else {
				p.value(2, p.key(input.Name, input.Source.Span), input.Type, ir.BareField, input.Source.Span)
			}
			p.fields(3, anchor+".", input, &input.Source, ir.InputFields())
		}
	})
}

func (p *printer) vars() {
	p.section("vars", func() {
		places := map[string]diag.Span{}
		for _, field := range p.w.Source.Fields {
			places[field.Name] = field.Key
		}
		for _, name := range slices.Sorted(maps.Keys(p.w.Vars)) {
			at := places["vars."+name].Or(p.w.Source.Span)
			p.queue("vars." + name)
			p.value(2, p.key(name, at), p.w.Vars[name], ir.TextField, at)
		}
	})
}

// fields writes each set field. With an anchor prefix, fields have comments.
func (p *printer) fields(depth int, anchor string, owner any, source *ir.Source, fields ir.Fields) {
	loaded := "" // the field that the last file directive stands for
	for i, field := range fields {
		if anchor != "" {
			p.queue(anchor + field.Name)
		}
		if fieldform.Of(field).Positional || !field.IsSet(owner) || field.Name == loaded {
			continue
		}
		if fieldform.Of(field).Loads != "" && i+1 < len(fields) && fields[i+1].Name == fieldform.Of(field).Loads {
			loaded = fieldform.Of(field).Loads
		}
		p.field(depth, field, owner, source)
	}
}

func (p *printer) node(node *ir.Node) {
	p.out.WriteByte('\n')
	p.comments = append(append(p.comments, node.Comments.Loose...), node.Comments.Header...)
	at, kind := node.Source.Span, node.Kind()
	id, kept := p.name(node.ID, at), node.Extra
	p.bodyDepth = 2
	switch config := node.Config.(type) {
	case *ir.ParallelConfig:
		p.parallel(id, node, config)
	case *ir.FanInConfig:
		if len(config.Sources) == 0 {
			p.found.Add(inexpressible.At(at, "fan_in %q has no sources, which .dip cannot say", node.ID))
		}
		p.line(1, "fan_in ", id, " <- ", p.names(config.Sources, at))
	default:
		p.line(1, string(kind), " ", id)
	}
	before := p.out.Len()
	p.fields(2, "", node, &node.Source, ir.NodeFields(kind))
	if kind == ir.Parallel || kind == ir.FanIn {
		p.bodyDepth = 1
		if node.Label != "" && node.Label != node.ID { // only DOT can label these
			kept = slices.Insert(slices.Clone(kept), 0, ir.Attribute{Name: "label", Value: node.Label})
		}
	} else if p.out.Len() == before {
		p.value(2, "label", node.ID, ir.TextField, at) // a node with no body does not parse
	}
	p.comments = append(append(p.comments, node.Comments.Body...), keptAsComments(kept)...)
	p.flushComments(p.bodyDepth)
}

func (p *printer) parallel(id string, node *ir.Node, config *ir.ParallelConfig) {
	if len(config.Branches) == 0 && len(config.Targets) > 0 {
		p.line(1, "parallel ", id, " -> ", p.names(config.Targets, node.Source.Span))
		return
	}
	p.line(1, "parallel ", id)
	for _, branch := range config.Branches {
		p.line(2, "branch: ", p.name(branch.Target, branch.Source.Span))
		p.fields(3, "", branch, &branch.Source, ir.BranchFields())
	}
	if len(config.Branches) == 0 && len(config.Params) == 0 {
		p.line(2, "params:") // the only body that says nothing
	}
}

func keptAsComments(attributes []ir.Attribute) []string {
	var comments []string
	for _, attribute := range attributes {
		comments = append(comments, "# "+strings.Trim(strconv.Quote(attribute.Name), `"`)+"="+strconv.Quote(attribute.Value))
	}
	return comments
}

func (p *printer) stylesheet() {
	p.queue("stylesheet")
	if len(p.w.Stylesheet) == 0 {
		return
	}
	p.closeNode()
	p.out.WriteByte('\n')
	p.line(1, "stylesheet:")
	for i, rule := range dipform.SortedStylesheet(p.w) {
		if i > 0 {
			p.out.WriteByte('\n')
		}
		p.write(2, p.oneLine(rule.Selector.String(), rule.Span))
		for _, key := range slices.Sorted(maps.Keys(rule.Properties)) {
			p.entry(3, key, rule.Properties[key], rule.Span)
		}
	}
}

func (p *printer) edges() {
	p.queue("edges")
	p.heading = "\n  edges\n" // its comments go inside: above it they would read as the last node's
	for _, edge := range p.w.Edges {
		comments := edge.Comments
		p.comments = append(append(append(p.comments, comments.Loose...), comments.Header...), keptAsComments(edge.Extra)...)
		if !p.graph.Removable(edge) {
			p.edge(edge)
		} else if comments.Trailing != "" {
			p.comments = append(p.comments, comments.Trailing)
		}
	}
	p.queue("else")
	if p.w.Else != "" {
		p.line(2, "else -> ", p.name(p.w.Else, p.w.Source.Field("else")))
	}
	p.heading = ""
}

func (p *printer) edge(edge *ir.Edge) {
	at := edge.Source.Span
	from := p.name(edge.From, at)
	if from == "else" {
		from = spelling.Quote(from)
	}
	parts := append(make([]string, 0, 16), from, " -> ", p.name(edge.To, at))
	for _, field := range ir.EdgeFields() {
		switch {
		case !field.IsSet(edge):
		case field.Type == ir.ConditionField:
			parts = append(parts, "  ", p.guard(edge))
		case field.Name == "restart":
			parts = append(parts, "  loop")
		default:
			parts = append(parts, "  ", field.Name, ": ", p.attribute(field, edge))
		}
	}
	if edge.Comments.Trailing != "" {
		parts = append(parts, "  ", edge.Comments.Trailing)
	}
	p.line(2, parts...)
}

func (p *printer) guard(edge *ir.Edge) string {
	raw := edge.Condition.Raw
	if source := p.graph.Lookup(edge.From); source != nil && dipform.Channel(source) != "" {
		if value, ok := strings.CutPrefix(raw, dipform.Channel(source)+" = "); ok && spelling.IsOutcome(value) {
			return "on " + value
		}
	}
	return strings.TrimSpace("when " + p.oneLine(raw, edge.Source.Value("when")))
}
