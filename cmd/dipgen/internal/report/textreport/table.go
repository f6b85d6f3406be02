package textreport

import (
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"dipgen/cmd/dipgen/internal/report"
)

// table writes rows in columns, under a heading if there is one. The columns named in
// left are aligned left, and the rest right. One that is empty is dropped.
func (p page) table(heading []string, body [][]string, left ...int) {
	if len(body) == 0 {
		return
	}
	widths, rows := make([]int, len(body[0])), body
	if heading != nil {
		rows = append([][]string{heading}, body...)
	}
	for column := range widths {
		if !slices.ContainsFunc(body, func(row []string) bool { return row[column] != "" }) {
			continue
		}
		for _, row := range rows {
			row[column] = report.Printable(row[column])
			widths[column] = max(widths[column], uniseg.StringWidth(row[column]))
		}
	}
	for _, row := range rows {
		var line strings.Builder
		for column, cell := range row {
			if widths[column] == 0 {
				continue
			}
			padding := strings.Repeat(" ", widths[column]-uniseg.StringWidth(cell))
			if slices.Contains(left, column) {
				line.WriteString("  " + cell + padding)
			} else {
				line.WriteString("  " + padding + cell)
			}
		}
		p.line("%s", strings.TrimRight(line.String(), " "))
	}
}
