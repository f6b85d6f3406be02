package editor

import (
	"cmp"
	"slices"

	"dipgen/diag"
)

// Definitions returns where the name at a cursor is declared, which for a
// context key is wherever it is written. A path leads to its diag.WholeFile.
func (d *Document) Definitions(offset int) (places []diag.Span) {
	x := d.index()
	m := x.at(offset, func(m *mark) bool { return isMention(m) || m.path != "" })
	if m == nil {
		return nil
	}
	if m.path != "" {
		if _, err := d.unit.Loader.Files.Stat(m.path); err != nil {
			return nil
		}
		return []diag.Span{diag.WholeFile(m.path)}
	}
	mentions := x.mentions(m.entity)
	for _, mention := range mentions {
		if mention.declares {
			places = append(places, mention.span)
		}
	}
	if places == nil && m.class == Input && d.input(m.name) != nil { // a DOT template declares by its first use
		return []diag.Span{mentions[0].span}
	}
	return places
}

// References returns every mention of the name at a cursor, in the file and in
// its prompt and script files.
func (d *Document) References(offset int, withDeclarations bool) (places []diag.Span) {
	x := d.index()
	if m := x.at(offset, isMention); m != nil {
		for _, mention := range x.mentions(m.entity) {
			if withDeclarations || !mention.declares {
				places = append(places, mention.span)
			}
		}
	}
	slices.SortFunc(places, byPlace)
	return places
}

func byPlace(a, b diag.Span) int {
	return cmp.Or(cmp.Compare(a.FileName(), b.FileName()), cmp.Compare(a.Start, b.Start), cmp.Compare(a.End, b.End))
}
