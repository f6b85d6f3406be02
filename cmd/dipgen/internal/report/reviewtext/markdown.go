package reviewtext

import (
	"fmt"
	"strings"

	"dipgen/cmd/dipgen/internal/report"
	"dipgen/cmd/dipgen/internal/report/budget"
	"dipgen/cmd/dipgen/internal/report/graphtext"
	"dipgen/driver/review"
	"dipgen/passes/diff"
)

// commentSize is a little less than the 65,536 characters that GitHub takes for a comment.
const commentSize = 60_000

// Comment returns the fullest Markdown that fits a comment on a pull request.
func Comment(reviews []*review.Review) string {
	const most = 200
	within := Markdown(reviews)
	return within(budget.Largest(most, func(limit int) bool { return len(within(limit)) <= commentSize }))
}

// Markdown returns a function that words reviews, with each list cut to a limit. All
// that comes from the user's files stands in code, where no link, mention or markup
// takes effect.
func Markdown(reviews []*review.Review) func(limit int) string {
	const filesPerLimit = 5
	reviews, edits := weightiestFirst(reviews), map[*review.Review][]edit{}
	for _, r := range reviews {
		if edits[r] == nil {
			edits[r] = editsOf(r)
		}
	}
	return func(limit int) string {
		var page strings.Builder
		w := wording{quote: func(text string) string { return graphtext.CodeSpan(oneLine(text)) }, limit: min(limit, usualLimit)}
		shown := reviews[:min(len(reviews), filesPerLimit*limit)]
		for _, r := range shown {
			fmt.Fprintf(&page, "### %s\n\n", w.title(r))
			for _, s := range w.sections(r) {
				writeSection(&page, s)
			}
			writeEdits(&page, edits[r], limit)
		}
		if omitted := len(reviews) - len(shown); omitted > 0 {
			fmt.Fprintf(&page, "Left out: %s.\n\n", report.Counted(omitted, "more workflow"))
		}
		return strings.TrimSuffix(page.String(), "\n")
	}
}

func writeSection(page *strings.Builder, s section) {
	fmt.Fprintf(page, "**%s**\n\n", s.title)
	for _, e := range s.entries {
		fmt.Fprintf(page, "- %s\n", e.text)
		if e.story != nil {
			for line := range strings.Lines(block("text", e.story)) {
				page.WriteString("  " + line)
			}
		}
	}
	if s.omitted > 0 {
		fmt.Fprintf(page, "- and %d more\n", s.omitted)
	}
	page.WriteString("\n")
}

// writeEdits folds a long list away, since the pull request shows the source too.
func writeEdits(page *strings.Builder, edits []edit, limit int) {
	const mostUnfolded, linesPerLimit = 25, 2
	if edits == nil {
		return
	}
	kept := edits[:min(len(edits), limit)]
	lines := rows(kept, linesPerLimit*limit, func(line diff.Line) string { return string(line.Sign) + "     " + line.Text })
	if len(kept) < len(edits) {
		lines = append(lines, fmt.Sprintf("  (%s)", report.Counted(len(edits)-len(kept), "more edit")))
	}
	if len(lines) <= mostUnfolded {
		fmt.Fprintf(page, "**Edits**\n\n%s\n", block("diff", lines))
	} else {
		fmt.Fprintf(page, "<details><summary><b>%s</b></summary>\n\n%s\n</details>\n\n", report.Counted(len(edits), "edit"), block("diff", lines))
	}
}

func block(language string, lines []string) string {
	var text strings.Builder
	for _, line := range lines {
		text.WriteString(strings.TrimRight(oneLine(line), " ") + "\n")
	}
	return strings.Replace(graphtext.CodeBlock(text.String()), "\n", language+"\n", 1)
}

// oneLine escapes line breaks, and cuts what is too long to read.
func oneLine(text string) string {
	const longest = 600 // bytes
	if len(text) > longest {
		text = strings.ToValidUTF8(text[:longest], "") + "…"
	}
	return report.Printable(text)
}
