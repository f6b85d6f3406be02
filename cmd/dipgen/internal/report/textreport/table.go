package textreport

import (
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"dipgen/cmd/dipgen/internal/report"
)

// table writes rows in columns. Those named in left are aligned left, and the rest
// right. A column that is empty below its first row is dropped.
func (p page) table(rows [][]string, left ...int) {
	widths := make([]int, len(rows[0]))
	for column := range widths {
		if !slices.ContainsFunc(rows[1:], func(row []string) bool { return row[column] != "" }) {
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
