package report

import "dipgen/diag"

// region is a span in lines and UTF-16 columns, both from 1. Its end is just
// after the span.
type region struct {
	StartLine   int `json:"startLine"`
	StartColumn int `json:"startColumn"`
	EndLine     int `json:"endLine"`
	EndColumn   int `json:"endColumn"`
}

// columns converts spans to regions. For each file it holds the count of
// UTF-16 units at every stride, so that many findings on one long line do not
// each read all of it.
type columns map[*diag.File][]int

const stride = 256

// region returns nil for a span with no place.
func (c columns) region(span diag.Span) *region {
	if !span.Located() {
		return nil
	}
	column := func(offset int32, at diag.Position) int {
		return c.unitsBefore(span.File, int(offset)) - c.unitsBefore(span.File, int(offset)-at.Column+1) + 1
	}
	from, to := span.Position(), span.EndPosition()
	return &region{from.Line, column(span.Start, from), to.Line, column(span.End, to)}
}

func (c columns) unitsBefore(file *diag.File, offset int) int {
	counts, text := c[file], file.Text
	if counts == nil {
		counts = make([]int, len(text)/stride+1)
		for i := range len(counts) - 1 {
			counts[i+1] = counts[i] + units(text[i*stride:(i+1)*stride])
		}
		c[file] = counts
	}
	offset = min(offset, len(text))
	return counts[offset/stride] + units(text[offset/stride*stride:offset])
}

// units counts by first bytes alone, so text may be cut anywhere.
func units(text string) (count int) {
	for i := range len(text) {
		switch b := text[i]; {
		case b >= 0xF0:
			count += 2
		case b&0xC0 != 0x80:
			count++
		}
	}
	return count
}
