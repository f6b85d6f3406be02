// Package export writes a whole view, with every edge resolved, for other tools.
package export

import (
	"encoding/json"
	"io"
	"slices"
	"strconv"

	"dipgen/codegraph/internal/resolve"
	"dipgen/codegraph/internal/view"
	"dipgen/internal/form/fact"
)

// JSONL writes each file's symbols and then its edges. The lines are put
// together by hand, because encoding/json would take longer than resolving.
func JSONL(w io.Writer, v *view.View) error {
	spare := make(chan line, 64) // buffers that have been written
	return view.EachFile(v, func(file *view.File, edges []resolve.Edge) line {
		var out line
		select {
		case out = <-spare:
		default:
		}
		const typicalLine = 110
		out = slices.Grow(out[:0], (len(file.Symbols)+len(edges))*(typicalLine+4*len(file.Path)))
		path := string(line{}.text("", file.Path))
		for i, id := range file.IDs() {
			symbol := &file.Symbols[i]
			_, last := file.Span(fact.SymbolID(i))
			out = out.text(`{"type":"symbol","id":`, id).raw(`,"file":`).raw(path).
				text(`,"kind":`, symbol.Kind).text(`,"name":`, nameOf(file, symbol)).
				number(`,"line":`, file.Line(symbol.Pos)).number(`,"end_line":`, last).raw("}\n")
		}
		for _, edge := range edges {
			out = out.raw(`{"type":"edge","relation":"`).raw(edge.Relation.String()).raw(`","file":`).raw(path).
				number(`,"line":`, edge.Line).text(`,"source":`, file.IDs()[edge.Source.Symbol]).
				text(`,"name":`, edge.Name).text(`,"target":`, v.ID(edge.Target)).
				raw(`,"confidence":"`).raw(confidenceWord(edge.Confidence)).raw("\"}\n")
		}
		return out
	}, func(lines line) error {
		_, err := w.Write(lines)
		if cap(lines) < 1<<20 && len(spare) < cap(spare) {
			spare <- lines
		}
		return err
	})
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
