package mcp

import (
	"slices"

	"dipgen/cmd/dipgen/internal/report/graphtext"
	"dipgen/codegraph"
)

// budget cuts the lists of one answer, and counts what it left out.
type budget struct{ limit, omitted int }

const defaultLimit = 100

func cut[T any](b *budget, list *[]T) {
	limit := b.limit
	if limit <= 0 {
		limit = defaultLimit
	}
	if len(*list) > limit {
		b.omitted += len(*list) - limit
		*list = (*list)[:limit]
	}
}

// omission joins an answer's JSON to say that its lists were cut.
type omission struct {
	Omitted int `json:"omitted,omitempty"`
}

func (b *budget) omission() omission { return omission{b.omitted} }

// answer words a result whose lists b has cut.
func (b *budget) answer(structured any, word func(*graphtext.Page)) answer {
	page := graphtext.Page{Markdown: true}
	word(&page)
	page.Omitted(b.omitted)
	return answer{page.String(), structured}
}

// shallowest cuts a tree from its leaves, so that no direct call gives way to a distant one.
func shallowest(b *budget, calls []codegraph.Call) []codegraph.Call {
	var byDepth []int
	for depth := 1; depth <= maxCallDepth; depth++ {
		for i, call := range calls {
			if call.Depth == depth {
				byDepth = append(byDepth, i)
			}
		}
	}
	cut(b, &byDepth)
	slices.Sort(byDepth)
	kept := make([]codegraph.Call, len(byDepth))
	for i, from := range byDepth {
		kept[i] = calls[from]
	}
	return kept
}
