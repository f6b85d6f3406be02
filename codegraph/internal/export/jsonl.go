// Package export writes a whole view, with every edge resolved, for other tools.
package export

import (
	"encoding/json"
	"io"
	"strconv"
	"sync"

	"dipgen/codegraph/internal/resolve"
	"dipgen/codegraph/internal/view"
	"dipgen/internal/form/fact"
)

// JSONL writes each file's symbols and then its edges. The lines are put
// together by hand, because encoding/json would take longer than resolving.
func JSONL(w io.Writer, v *view.View) error {
	return view.EachFile(v, func(file *view.File, edges []resolve.Edge) (text pages) {
		path := string(line{}.text("", file.Path))
		for i, id := range file.IDs() {
			symbol := &file.Symbols[i]
			_, last := file.Span(fact.SymbolID(i))
			out := text.open()
			*out = out.text(`{"type":"symbol","id":`, id).raw(`,"file":`).raw(path).
				text(`,"kind":`, symbol.Kind).text(`,"name":`, nameOf(file, symbol)).
				number(`,"line":`, file.Line(symbol.Pos)).number(`,"end_line":`, last).raw("}\n")
		}
		for _, edge := range edges {
			out := text.open()
			*out = out.raw(`{"type":"edge","relation":"`).raw(edge.Relation.String()).raw(`","file":`).raw(path).
				number(`,"line":`, edge.Line).text(`,"source":`, file.IDs()[edge.Source.Symbol]).
				text(`,"name":`, edge.Name).text(`,"target":`, v.ID(edge.Target)).
				raw(`,"confidence":"`).raw(confidenceWord(edge.Confidence)).raw("\"}\n")
		}
		return text
	}, func(text pages) error {
		for _, page := range text {
			if _, err := w.Write(*page); err != nil {
				return err
			}
			*page = (*page)[:0]
			blankPages.Put(page)
		}
		return nil
	})
}

// pages are a file's lines. Being of one size, they can serve again for a file of any length.
type pages []*line

const pageSize, usualLongestLine = 16 << 10, 1 << 10

var blankPages = sync.Pool{New: func() any {
	page := make(line, 0, pageSize+usualLongestLine)
	return &page
}}

// open returns the page for the next line.
func (p *pages) open() *line {
	if len(*p) == 0 || len(*(*p)[len(*p)-1]) >= pageSize {
		*p = append(*p, blankPages.Get().(*line))
	}
	return (*p)[len(*p)-1]
}

// confidenceWord spells a confidence as the readers of this format do.
func confidenceWord(confidence resolve.Confidence) string {
	if confidence == resolve.Inferred {
		return "likely"
	}
	return string(confidence)
}

type line []byte

func (l line) raw(text string) line { return append(l, text...) }

func (l line) number(key string, value int) line {
	return strconv.AppendInt(l.raw(key), int64(value), 10)
}

func (l line) text(key, value string) line {
	for i := range len(value) {
		if c := value[i]; c-' ' > '~'-' ' || c == '"' || c == '\\' {
			quoted, _ := json.Marshal(value) // any string can be
			return append(l.raw(key), quoted...)
		}
	}
	return append(append(l.raw(key), '"').raw(value), '"')
}
