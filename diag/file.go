// Package diag holds source files, byte spans within them, and the diagnostics
// and fixes that point at those spans.
package diag

import (
	"fmt"
	"sort"
	"strings"
	"sync"
)

// File is the decoded text of one source file. It must not change once a Span
// points at it.
type File struct {
	Name string
	Text string

	indexOnce  sync.Once
	lineStarts []int
}

// Position is a place as people name it. Both numbers count from 1, and the
// column counts bytes. The zero Position means "nowhere".
type Position struct {
	Line, Column int
}

// Span returns the byte range [start, end) of f.
func (f *File) Span(start, end int) Span {
	return Span{File: f, Start: int32(start), End: int32(end)}
}

// Position converts a byte offset, from 0 to len(Text), to a line and column.
func (f *File) Position(offset int) Position {
	starts := f.lines()
	line := sort.SearchInts(starts, offset+1)
	return Position{Line: line, Column: offset - starts[line-1] + 1}
}

// LineCount returns the number of lines. The text after the last line break
// counts as one, even when it is empty.
func (f *File) LineCount() int { return len(f.lines()) }

// Line returns the span of a line, without its line break. A number out of
// range gives the nearest line.
func (f *File) Line(number int) Span {
	starts := f.lines()
	number = min(max(number, 1), len(starts))
	start, end := starts[number-1], len(f.Text)
	if number < len(starts) {
		end = starts[number] - 1
	}
	return f.Span(start, start+len(strings.TrimRight(f.Text[start:end], "\r")))
}

// The index is built on demand because a clean file never needs it.
func (f *File) lines() []int {
	f.indexOnce.Do(func() {
		f.lineStarts = make([]int, 1, strings.Count(f.Text, "\n")+1)
		for i := range len(f.Text) {
			if f.Text[i] == '\n' {
				f.lineStarts = append(f.lineStarts, i+1)
			}
		}
	})
	return f.lineStarts
}

// Span is the byte range [Start, End) of a File. The zero Span has no place.
type Span struct {
	File       *File
	Start, End int32
}

// WholeFile returns a span that names a file but no place in it.
func WholeFile(name string) Span {
	return Span{File: &File{Name: name}, Start: -1, End: -1}
}

// Located reports whether s has a line and column.
func (s Span) Located() bool { return s.File != nil && s.Start >= 0 }

// FileName returns the name of the file, or "" if there is none.
func (s Span) FileName() string {
	if s.File == nil {
		return ""
	}
	return s.File.Name
}

// Text returns the source text that s covers.
func (s Span) Text() string {
	if !s.Located() {
		return ""
	}
	return s.File.Text[s.Start:s.End]
}

// Position returns where s begins.
func (s Span) Position() Position {
	if !s.Located() {
		return Position{}
	}
	return s.File.Position(int(s.Start))
}

// EndPosition returns the place just after s.
func (s Span) EndPosition() Position {
	if !s.Located() {
		return Position{}
	}
	return s.File.Position(int(s.End))
}

// To returns the span from the start of s to the end of last.
func (s Span) To(last Span) Span {
	if last.File == s.File && last.End > s.End {
		s.End = last.End
	}
	return s
}

// Or returns s if it is located, and otherwise fallback.
func (s Span) Or(fallback Span) Span {
	if s.Located() {
		return s
	}
	return fallback
}

// String returns "file:line:column", or the file's name alone.
func (s Span) String() string {
	if !s.Located() {
		return s.FileName()
	}
	at := s.Position()
	return fmt.Sprintf("%s:%d:%d", s.File.Name, at.Line, at.Column)
}
