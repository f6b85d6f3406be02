package tracker

import (
	"regexp"
	"slices"
	"strings"

	"dipgen/ast"
	"dipgen/diag"
	"dipgen/internal/form/spelling"
)

// bareText matches what the engine's parser takes without quotes. It reads a
// number that has letters after it as two words.
var (
	bareText       = regexp.MustCompile(`^(-?(\d+\.?\d*|\.\d+))?([A-Za-z_\x{80}-\x{10FFFF}][\w\x{80}-\x{10FFFF}]*)?$`)
	numberWithUnit = regexp.MustCompile(`^-?[\d.]+[^\d.]`)
	dotKeywords    = []string{"node", "edge", "graph", "digraph", "subgraph", "strict"}
)

// syntaxChecker finds the DOT that the engine's parser cannot read. It reports the
// first place of each kind.
type syntaxChecker struct {
	found  diag.List
	helped map[string]bool
	// declared holds each node that has attributes, as its name is written there.
	declared map[string]string
}

func refuseSyntax(file *ast.DotFile) diag.List {
	c := syntaxChecker{helped: map[string]bool{}, declared: map[string]string{}}
	for _, other := range file.Graphs[1:] {
		c.refuse(other.Keyword, "a second graph", "move it to a file of its own")
	}
	c.text(file.Graphs[0].Name, false)
	c.statements(file.Graphs[0].Statements)
	return c.found
}

func (c *syntaxChecker) refuse(at diag.Span, what, help string) {
	if !c.helped[help] {
		c.helped[help] = true
		c.found.Add(unloadable.At(at, "tracker cannot read %s", what).WithHelp("%s", help))
	}
}

func (c *syntaxChecker) statements(statements []ast.DotStatement) {
	for _, statement := range statements {
		for _, end := range statement.Ends {
			c.end(end, len(statement.Ends) > 1)
			for _, node := range end.Nodes {
				c.name(node.Name, len(statement.Ends) == 1 && len(statement.Attributes) > 0)
			}
		}
		for _, attribute := range statement.Attributes {
			inList := attribute.Key.Span.Start > statement.Span.Start
			c.text(attribute.Key, false)
			c.text(attribute.Value, inList)
			if inList {
				c.separator(attribute.Value.Span)
			}
		}
		if strings.HasPrefix(marksAfter(statement.Span), ";;") {
			c.refuse(statement.Span, "two semicolons after a statement", "remove one of them")
		}
	}
}

func (c *syntaxChecker) end(end ast.DotEnd, inEdge bool) {
	if len(end.Nodes) > 1 || end.Subgraph != nil && inEdge {
		c.refuse(end.Span, "several nodes in one place", "write a statement for each")
	}
	if end.Subgraph != nil {
		c.statements(end.Subgraph.Statements)
	}
}

// name checks a node's name. With quotes and without, it makes two nodes, of which the later wins.
func (c *syntaxChecker) name(name ast.DotText, declares bool) {
	c.text(name, false)
	written, earlier := name.Span.Text(), c.declared[name.Spelling]
	if earlier != "" && earlier != written {
		c.refuse(name.Span, written+" as the node "+earlier, "write a node's name with quotes everywhere, or nowhere")
	} else if declares {
		c.declared[name.Spelling] = written
	}
}

// text checks a name or a value. In a list, the unit after a number passes for another attribute.
func (c *syntaxChecker) text(text ast.DotText, inList bool) {
	written := text.Span.Text()
	readable := bareText.MatchString(written) && (inList || !numberWithUnit.MatchString(written)) &&
		!slices.Contains(dotKeywords, strings.ToLower(written))
	if strings.HasPrefix(written, `"`) {
		readable = len(written) == len(text.Spelling)+len(`""`)
	}
	if !readable && !text.HTML {
		c.refuse(text.Span, spelling.Excerpt(written), "write it as one string in double quotes")
	}
}

func (c *syntaxChecker) separator(value diag.Span) {
	switch marks := marksAfter(value); {
	case strings.HasPrefix(marks, ";"):
		c.refuse(value, "a semicolon after an attribute", "put commas between attributes")
	case marks == ",]":
		c.refuse(value, "a comma after the last attribute", "remove the comma")
	}
}

// marksAfter returns the next two bytes after a span that are in no blank or comment.
func marksAfter(span diag.Span) string {
	first := ast.SkipDotBlanks(span.File.Text[span.End:])
	if first == "" {
		return ""
	}
	second := ast.SkipDotBlanks(first[1:])
	return first[:1] + second[:min(len(second), 1)]
}
