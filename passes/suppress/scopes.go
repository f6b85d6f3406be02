package suppress

import (
	"cmp"
	"slices"
	"sort"
	"strings"

	"dipgen/diag"
	"dipgen/ir"
)

// Outline is one file, read.
type Outline struct {
	File       *diag.File
	Comments   []diag.Span // all of them, in order
	Workflow   *ir.Workflow
	Blueprints []*ir.Blueprint
}

// A scope is what a comment applies to. It is named by its first line, or is one of these.
const (
	nowhere   = 0
	wholeFile = -1
)

// scopes divides a file into blocks, such as nodes, and single lines.
type scopes struct {
	file      *diag.File
	blocks    []block // in order, and apart
	ofComment []int
}

// block is a range of lines.
type block struct {
	first, last int
	hasBody     bool
}

func (o Outline) scopes() *scopes {
	s := &scopes{file: o.File, ofComment: make([]int, len(o.Comments))}
	header := s.addDeclarations(o)
	commentLines := map[int]bool{}
	for _, comment := range o.Comments {
		if !s.followsCode(comment) {
			for line := comment.Position().Line; line <= comment.EndPosition().Line; line++ {
				commentLines[line] = true
			}
		}
	}
	s.extendBlocks(commentLines)
	below := 0 // the first line after the present run of comment lines
	for i, comment := range slices.Backward(o.Comments) {
		line := comment.Position().Line
		if next := comment.EndPosition().Line + 1; !commentLines[next] {
			below = next
		}
		switch around, inBlock := s.blockAt(line); {
		case line <= header:
			s.ofComment[i] = wholeFile
		case !commentLines[line]:
			s.ofComment[i] = s.ofLine(line)
		case inBlock && !s.startsBlock(below):
			s.ofComment[i] = around.first
		default:
			s.ofComment[i] = below
		}
	}
	return s
}

// addDeclarations adds a block for each declaration, and returns the header's line.
func (s *scopes) addDeclarations(o Outline) (header int) {
	add := func(span diag.Span, hasBody bool) {
		if span.Located() && span.File == s.file {
			s.blocks = append(s.blocks, block{span.Position().Line, span.EndPosition().Line, hasBody})
		}
	}
	if w := o.Workflow; w != nil {
		header = w.Source.Span.Position().Line
		stylesheet, _ := w.Source.Lookup("stylesheet")
		add(stylesheet.Key.To(stylesheet.Value), false)
		add(w.Defaults.Source.Span, true)
		for _, input := range w.Inputs {
			add(input.Source.Span, true)
		}
		for _, node := range w.Nodes {
			add(node.Source.Span, true)
		}
		for _, edge := range w.Edges {
			add(edge.Source.Span, false)
		}
	}
	for _, blueprint := range slices.Backward(o.Blueprints) {
		header = blueprint.Span.Position().Line
		for _, node := range blueprint.Nodes {
			add(node.Extent, false)
		}
	}
	// A DOT statement may declare a node and an edge at once; the longer stands for both.
	slices.SortFunc(s.blocks, func(a, b block) int { return cmp.Or(a.first-b.first, b.last-a.last) })
	s.blocks = slices.CompactFunc(s.blocks, func(a, b block) bool { return a.first == b.first })
	return header
}

// extendBlocks gives each declaration with a body the lines below it that are
// indented further, blank or comments.
func (s *scopes) extendBlocks(commentLines map[int]bool) {
	for i := range s.blocks {
		b, limit := &s.blocks[i], s.file.LineCount()
		if i+1 < len(s.blocks) {
			limit = s.blocks[i+1].first - 1
		}
		b.last = min(b.last, limit)
		outer, _ := s.indent(b.first)
		for b.hasBody && b.last < limit {
			if indent, blank := s.indent(b.last + 1); indent <= outer && !blank && !commentLines[b.last+1] {
				break
			}
			b.last++
		}
	}
}

func (s *scopes) indent(line int) (width int, blank bool) {
	text := s.file.Line(line).Text()
	rest := strings.TrimLeft(text, " \t")
	return len(text) - len(rest), rest == ""
}

func (s *scopes) followsCode(comment diag.Span) bool {
	before := strings.TrimRight(s.file.Text[:comment.Start], " \t")
	return before != "" && !strings.HasSuffix(before, "\n")
}

func (s *scopes) blockAt(line int) (block, bool) {
	i := sort.Search(len(s.blocks), func(i int) bool { return s.blocks[i].last >= line })
	if i == len(s.blocks) || s.blocks[i].first > line {
		return block{}, false
	}
	return s.blocks[i], true
}

func (s *scopes) startsBlock(line int) bool {
	b, ok := s.blockAt(line)
	return ok && b.first == line
}

func (s *scopes) ofLine(line int) int {
	if b, ok := s.blockAt(line); ok {
		return b.first
	}
	return line
}

// of returns the scope of a finding.
func (s *scopes) of(span diag.Span) int {
	if span.File != s.file || !span.Located() {
		return nowhere
	}
	return s.ofLine(span.Position().Line)
}
