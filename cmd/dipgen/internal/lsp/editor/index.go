package editor

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"dipgen/diag"
	"dipgen/internal/files/textfile"
	"dipgen/ir"
	"dipgen/passes/verify"
)

// Class says what a piece of text is.
type Class uint8

// The classes. From Node on, they are things that a file declares and names.
const (
	Plain Class = iota
	Comment
	Keyword
	Property
	String
	Number
	Constant
	Node
	Key // of the context, or a .rag channel
	Input
	Var
	Graph
	State
)

// entity is a thing with a name. Two of one name differ if their scopes do.
type entity struct {
	class Class
	scope int32
	name  string
}

// mark is a piece of text with a meaning. Only a mention of an entity has a name.
type mark struct {
	entity
	span     diag.Span
	declares bool
	// spell writes a name in place of the span. Without it the span is inside
	// other text, where only a plain word is safe.
	spell func(string) string
	doc   string // Markdown
	path  string // the file that the text names
}

// Symbol is an entry of a file's outline.
type Symbol struct {
	Name string
	// Kind is a node's kind, or else the keyword or word for what this is.
	Kind             string
	Extent, NameSpan diag.Span
	Children         []Symbol

	node entity // set if it is one
}

// index is what a file names, and where.
type index struct {
	*Document
	marks   []mark // each after those that enclose it
	outline []Symbol
	blocks  []diag.Span // what folds, beside symbols and comments
}

func (d *Document) index() *index {
	if d.indexed == nil {
		d.indexed = &index{Document: d}
		if d.unit.IsText {
			d.language.index(d.indexed)
			d.indexed.linkRules()
			d.indexed.linkFiles()
			d.indexed.salvageEdges()
		}
	}
	return d.indexed
}

func (x *index) add(m mark) {
	if m.span.Located() && m.span.Start < m.span.End {
		x.marks = append(x.marks, m)
	}
}

func (x *index) paint(span diag.Span, class Class) { x.explain(span, class, "") }

func (x *index) explain(span diag.Span, class Class, doc string) {
	x.add(mark{entity: entity{class: class}, span: span, doc: doc})
}

// embed marks a name that stands as it is within a longer text.
func (x *index) embed(span diag.Span, class Class, declares bool) {
	x.add(mark{entity: entity{class: class, name: span.Text()}, span: span, declares: declares})
}

// at returns the narrowest mark at a cursor that passes a test, or nil. Of two
// that meet there, it takes the one that starts.
func (x *index) at(offset int, wanted func(*mark) bool) (found *mark) {
	for i := range x.marks {
		m := &x.marks[i]
		if m.span.File == x.File() && touches(m.span, offset) && wanted(m) && (found == nil || m.span.Start >= found.span.Start) {
			found = m
		}
	}
	return found
}

func isMention(m *mark) bool { return m.name != "" }

func (x *index) mentions(of entity) (found []mark) {
	for _, m := range x.marks {
		if m.entity == of {
			found = append(found, m)
		}
	}
	return found
}

// names returns the names of a class in a scope, each once, in the file's order.
func (x *index) names(class Class, scope int32, onlyDeclared bool) (names []string) {
	seen := map[string]bool{"": true}
	for _, m := range x.marks {
		if m.class == class && m.scope == scope && (m.declares || !onlyDeclared) && !seen[m.name] {
			seen[m.name], names = true, append(names, m.name)
		}
	}
	return names
}

// linkRules marks the nodes that must-pass rules name in comments. A rule may
// stand outside its .rag graph, so a name takes the scope of its declaration.
func (x *index) linkRules() {
	var names []diag.Span
	for _, m := range x.marks {
		if m.class == Comment {
			names = append(names, verify.NodesNamedIn(m.span)...)
		}
	}
	if names == nil {
		return
	}
	scopes := map[string]int32{}
	for _, m := range slices.Backward(x.marks) {
		if m.class == Node && m.declares {
			scopes[m.name] = m.scope
		}
	}
	verbatim := func(name string) string { return name }
	for _, name := range names {
		x.add(mark{entity: entity{Node, scopes[name.Text()], name.Text()}, span: name, spell: verbatim})
	}
}

// linkFiles marks the values that name files, and the variables in prompt and script files.
func (x *index) linkFiles() {
	w, files, read := x.workflow(), x.unit.Loader.Files, map[string]bool{}
	link := func(owner any, source *ir.Source, fields ir.Fields, ref string) {
		for _, field := range fields {
			if field.Type != ir.PathField && field.Name != ref || !field.IsSet(owner) {
				continue
			}
			written, _ := source.Lookup(field.Name)
			path := files.Resolve(x.unit.Path, field.Text(owner))
			x.add(mark{span: written.Value, path: path})
			if field.Type == ir.PathField && !read[path] {
				read[path] = true
				x.directive(field.Text(owner), path)
			}
		}
	}
	link(&w.Defaults, &w.Defaults.Source, ir.DefaultsFields(), "")
	for _, node := range w.Nodes {
		_, ref := node.Ref()
		link(node, &node.Source, ir.NodeFields(node.Kind()), ref)
	}
}

func (x *index) directive(target, path string) {
	if text, err := x.unit.Loader.Directive(x.unit.Path, target); err == nil {
		if file, found := textfile.Decode(path, []byte(text)); !found.HasErrors() {
			x.placeholders(file.Span(0, len(file.Text)))
		}
	}
}

var wordsAndStrings = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`"[^"]*"?|\w+(?:[./-]\w+)*`) })

// salvageEdges finds the nodes in edges that a syntax error kept from the tree,
// so that a rename leaves none behind.
func (x *index) salvageEdges() {
	if x.unit.Readable() {
		return
	}
	taken, declared := x.classes(), map[entity]bool{}
	for _, m := range x.marks {
		declared[m.entity] = declared[m.entity] || m.declares
	}
	for number := range x.File().LineCount() {
		line := x.File().Line(number + 1)
		arrow := max(strings.Index(line.Text(), "->"), strings.Index(line.Text(), "<-"))
		if arrow < 0 || taken[int(line.Start)+arrow] != Plain {
			continue
		}
		for _, at := range wordsAndStrings().FindAllStringIndex(line.Text(), -1) {
			word := unquoted(part(line, at[0], at[1]))
			node := entity{Node, x.scopeAt(int(word.Start)), word.Text()}
			if declared[node] && !slices.ContainsFunc(taken[word.Start:word.End], func(c Class) bool { return c != Plain }) {
				x.add(mark{entity: node, span: word})
			}
		}
	}
}
