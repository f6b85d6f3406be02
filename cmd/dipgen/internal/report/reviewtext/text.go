package reviewtext

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"dipgen/cmd/dipgen/internal/report"
	"dipgen/driver/review"
	"dipgen/passes/diff"
)

// NoChange is what to say if there is no review.
const NoChange = "No workflow has changed in meaning."

// usualLimit is the most entries of a section that people are shown.
const usualLimit = 10

// Text writes reviews for a terminal. Every edit is listed.
func Text(out io.Writer, reviews []*review.Review, colour bool) {
	var page strings.Builder
	line := func(style, indent, text string) {
		text = strings.TrimRight(report.Printable(text), " ")
		if colour && style != "" {
			text = "\x1b[" + style + "m" + text + "\x1b[0m"
		}
		page.WriteString(indent + text + "\n")
	}
	w := wording{quote: func(text string) string { return text }, limit: usualLimit}
	const bold, red, green = "1", "31", "32"
	for i, r := range weightiestFirst(reviews) {
		if i > 0 {
			page.WriteString("\n")
		}
		line(bold, "", w.title(r))
		for _, s := range w.sections(r) {
			line(bold, "\n  ", s.title)
			for _, e := range s.entries {
				line("", "    ", e.text)
				for _, step := range e.story {
					line("", "      ", step)
				}
			}
			if s.omitted > 0 {
				line("", "    ", fmt.Sprintf("and %d more, which --format json lists", s.omitted))
			}
		}
		edits := editsOf(r)
		if edits != nil {
			line(bold, "\n  ", "Edits")
		}
		for _, row := range rows(edits, math.MaxInt, func(l diff.Line) string { return "    " + string(l.Sign) + " " + l.Text }) {
			sign := row[:1]
			if sign == " " {
				sign = row[4:5]
			}
			line(map[string]string{"-": red, "+": green}[sign], "    ", row)
		}
	}
	_, _ = io.WriteString(out, page.String()) // the command notices a failure
}

// weightiestFirst puts the files whose runs got worse before those that were only edited.
func weightiestFirst(reviews []*review.Review) []*review.Review {
	rank := func(r *review.Review) int {
		switch {
		case len(r.Skips) > 0 || len(r.WiderAccess) > 0 || r.Gained.HasErrors():
			return 0
		case len(r.Gained) > 0 || r.Worst.Changed() || r.Runs != nil || r.New == nil || r.Old == nil:
			return 1
		}
		return 2
	}
	return slices.SortedStableFunc(slices.Values(reviews), func(a, b *review.Review) int { return rank(a) - rank(b) })
}
