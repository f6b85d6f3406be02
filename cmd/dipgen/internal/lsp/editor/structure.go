package editor

import (
	"cmp"
	"slices"
	"strings"

	"dipgen/diag"
)

func (s *Symbol) adopt(child Symbol) {
	s.Children, s.Extent = append(s.Children, child), s.Extent.To(child.Extent)
}

func edgeSymbol(ends, label string, span diag.Span) Symbol {
	if label != "" {
		ends += " (" + label + ")"
	}
	return Symbol{Name: ends, Kind: "edge", Extent: span}
}

// Outline returns what the file declares. In a broken file a symbol may lack its name.
func (d *Document) Outline() []Symbol { return d.index().outline }

// enclosing returns the symbols around an offset, outermost first.
func (d *Document) enclosing(offset int) (around []Symbol) {
	for symbols := d.Outline(); ; {
		i := slices.IndexFunc(symbols, func(s Symbol) bool { return touches(s.Extent, offset) })
		if i < 0 {
			return around
		}
		around, symbols = append(around, symbols[i]), symbols[i].Children
	}
}

// Stretch is a piece of the file, and what it is.
type Stretch struct {
	Span  diag.Span
	Class Class
}

// Folds returns the blocks and the runs of comments that cover several lines,
// in order, and at most one for the line on which they start.
func (d *Document) Folds() (folds []Stretch) {
	x := d.index()
	for _, m := range x.marks {
		if m.class != Comment || trimmed(d.File().Line(m.span.Position().Line)).Start != m.span.Start {
			continue
		}
		if last := len(folds) - 1; last >= 0 && folds[last].Span.EndPosition().Line+1 == m.span.Position().Line {
			folds[last].Span.End = m.span.End
		} else {
			folds = append(folds, Stretch{m.span, Comment})
		}
	}
	for _, block := range x.blocks {
		folds = append(folds, Stretch{Span: block})
	}
	for pending := slices.Clone(x.outline); len(pending) > 0; pending = append(pending[1:], pending[0].Children...) {
		folds = append(folds, Stretch{Span: pending[0].Extent})
	}
	folds = slices.DeleteFunc(folds, func(f Stretch) bool { return !strings.Contains(f.Span.Text(), "\n") })
	slices.SortFunc(folds, func(a, b Stretch) int {
		return cmp.Or(cmp.Compare(a.Span.Start, b.Span.Start), cmp.Compare(b.Span.End, a.Span.End))
	})
	return slices.CompactFunc(folds, func(a, b Stretch) bool { return a.Span.Position().Line == b.Span.Position().Line })
}

// classes returns the class of each byte.
func (x *index) classes() []Class {
	classes := make([]Class, len(x.File().Text))
	for _, m := range x.marks {
		if m.span.File == x.File() && m.class != Plain {
			for at := m.span.Start; at < m.span.End; at++ {
				classes[at] = m.class
			}
		}
	}
	return classes
}

// Highlights returns the pieces to colour, in order. None overlaps another or leaves its line.
func (d *Document) Highlights() (pieces []Stretch) {
	classes, text := d.index().classes(), d.File().Text
	for start, end := 0, 0; start < len(text); start = max(end, start+1) {
		for end = start; end < len(text) && classes[end] == classes[start] && text[end] != '\n' && text[end] != '\r'; {
			end++
		}
		if span := trimmed(d.File().Span(start, end)); classes[start] != Plain && span.Start < span.End {
			pieces = append(pieces, Stretch{span, classes[start]})
		}
	}
	return pieces
}
