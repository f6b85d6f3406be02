package vet

import (
	"regexp"
	"slices"
	"strings"

	"dipgen/ast"
	"dipgen/diag"
	"dipgen/internal/form/spelling"
	"dipgen/runtimes/internal/pipeline"
)

// Subset is the part of DOT that a runtime's own parser reads. All of them want
// a named digraph, bare node IDs, and one list of attributes to a statement.
type Subset struct {
	Name string // of the runtime
	// NumberedNodes lets an ID be a number, TrailingComma lets a list end in one,
	// and NoCommas lets blanks or semicolons part its attributes.
	NumberedNodes, TrailingComma, NoCommas bool
	// Bare matches the values that need no quotes, and BareOutside those that
	// need none outside of brackets.
	Bare, BareOutside *regexp.Regexp
}

// Check reports the DOT that lies outside the subset, each kind of it once.
func (s Subset) Check(file *ast.DotFile) diag.List {
	c := syntaxChecker{Subset: s, byKind: map[string]diag.List{}}
	graph := file.Graphs[0]
	c.keyword(graph.Keyword, "digraph")
	if graph.Strict.Located() {
		c.refuse(graph.Strict, "strict", "remove it")
	}
	if !graph.Name.Span.Located() {
		c.refuse(graph.Keyword, "a graph without a name", "write digraph Name { … }")
	} else {
		c.name(graph.Name)
	}
	for _, other := range file.Graphs[1:] {
		c.refuse(other.Keyword, "a second graph", "move it to a file of its own")
	}
	for _, comment := range file.Comments {
		if strings.HasPrefix(comment.Text(), "#") {
			c.refuse(comment, "a comment that starts with #", "start it with //")
		}
	}
	c.statements(graph.Statements)
	folded := Checker{seen: map[place]bool{}}
	for _, kind := range c.kinds {
		folded.AddOnce(c.byKind[kind])
	}
	return folded.sorted()
}

type syntaxChecker struct {
	Subset
	kinds  []string
	byKind map[string]diag.List
}

func (c *syntaxChecker) refuse(at diag.Span, what, help string) {
	if c.byKind[help] == nil {
		c.kinds = append(c.kinds, help)
	}
	c.byKind[help] = append(c.byKind[help], BadSyntax.At(at, "%s cannot read %s", c.Name, what).WithHelp("%s", help))
}

func (c *syntaxChecker) keyword(from diag.Span, word string) {
	if !strings.HasPrefix(from.Text(), word) {
		c.refuse(from.File.Span(int(from.Start), int(from.Start)+1), "a keyword with capitals", "write it in lower case")
	}
}

// isAssignment reports whether a statement is KEY=VALUE, outside of brackets.
func isAssignment(statement ast.DotStatement) bool {
	return len(statement.Attributes) > 0 && statement.Attributes[0].Key.Span.Start == statement.Span.Start
}

func (c *syntaxChecker) name(name ast.DotText) {
	written := name.Span.Text()
	numbered := c.NumberedNodes && !strings.ContainsAny(strings.TrimLeft(written, "0123456789"), "0123456789_") && pipeline.IsName("_"+written)
	if !pipeline.IsName(written) && !numbered {
		c.refuse(name.Span, "the name "+written, "a name is letters, digits and underscores, without quotes; other text goes in a label")
	}
}

func (c *syntaxChecker) statements(statements []ast.DotStatement) {
	for _, statement := range statements {
		if word := string(statement.Subject); word != "" && !isAssignment(statement) {
			c.keyword(statement.Span, word)
		}
		for _, end := range statement.Ends {
			c.end(end, len(statement.Ends) > 1)
		}
		c.attributes(statement)
		if rest := strings.TrimSpace(statement.Span.File.Text[statement.Span.End:]); strings.HasPrefix(rest, ";") && firstMark(rest[1:]) == ';' {
			c.refuse(statement.Span, "two semicolons after a statement", "remove one of them")
		}
	}
}

func (c *syntaxChecker) end(end ast.DotEnd, inEdge bool) {
	if len(end.Nodes) > 1 || end.Subgraph != nil && inEdge {
		c.refuse(end.Span, "several nodes in one place", "write a statement for each")
	}
	for _, node := range end.Nodes {
		c.name(node.Name)
		if node.Port.Located() {
			c.refuse(node.Port, "a port", "remove the port")
		}
	}
	if end.Subgraph == nil || inEdge {
		return
	}
	if !strings.HasPrefix(end.Span.Text(), "subgraph") {
		c.refuse(end.Span.File.Span(int(end.Span.Start), int(end.Span.Start)+1), "braces without the word subgraph", "write subgraph { … }")
	}
	if end.Subgraph.Name.Span.Located() {
		c.name(end.Subgraph.Name)
	}
	if strings.HasPrefix(strings.TrimSpace(end.Span.File.Text[end.Span.End:]), ";") {
		c.refuse(end.Span.File.Span(int(end.Span.End)-1, int(end.Span.End)), "a semicolon after a subgraph", "remove the semicolon")
	}
	c.statements(end.Subgraph.Statements)
}

func (c *syntaxChecker) attributes(statement ast.DotStatement) {
	for i, attribute := range statement.Attributes {
		key, value := attribute.Key.Span, attribute.Value.Span
		bare, outside := c.Bare, isAssignment(statement)
		if outside {
			bare = c.BareOutside
		}
		if !pipeline.IsPath(key.Text()) || outside && !pipeline.IsName(key.Text()) {
			c.refuse(key, "the key "+key.Text(), "write it without quotes, inside [ ]")
		}
		written := value.Text()
		if quoted := strings.HasPrefix(written, `"`); quoted && len(written) != len(attribute.Value.Spelling)+2 || !quoted && !bare.MatchString(written) {
			c.refuse(value, "the value "+spelling.Excerpt(written), "write it as one string in double quotes")
		}
		if i > 0 {
			c.separator(statement.Attributes[i-1].Value.Span, key)
		}
	}
	if last := len(statement.Attributes) - 1; last >= 0 && !c.TrailingComma {
		value := statement.Attributes[last].Value.Span
		if slices.Contains([]byte(",;"), firstMark(value.File.Text[value.End:max(statement.Span.End, value.End)])) {
			c.refuse(value, "a comma after the last attribute", "remove the comma")
		}
	}
}

func (c *syntaxChecker) separator(before, key diag.Span) {
	between := key.File.Text[before.End:key.Start]
	switch mark := firstMark(between); {
	case mark == ']':
		c.refuse(key, "a second list of attributes", "join the lists")
	case mark != ',' && !c.NoCommas:
		c.refuse(key, "attributes without a comma between them", "put a comma before each attribute but the first")
	}
}

// firstMark returns the first byte of some DOT that is in no blank or comment, or 0.
func firstMark(text string) byte {
	text = ast.SkipDotBlanks(text)
	if text != "" {
		return text[0]
	}
	return 0
}
