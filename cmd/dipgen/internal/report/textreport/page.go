// Package textreport writes the results of tests and analyses for people, in
// the layouts that Dippin's users and their scripts know.
package textreport

import (
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"dipgen/cmd/dipgen/internal/report"
)

const ruleWidth = 59

type page struct{ out io.Writer }

func begin(out io.Writer, title string) page {
	p := page{out}
	p.rule("═", title)
	return p
}

func (p page) section(name string) {
	fmt.Fprintln(p.out)
	p.rule("─", name)
}

func (p page) rule(stroke, name string) {
	head := strings.Repeat(stroke, 3) + " " + name + " "
	p.line("%s%s", head, strings.Repeat(stroke, max(ruleWidth-utf8.RuneCountInString(head), 0)))
}

func (p page) line(format string, args ...any) {
	fmt.Fprintln(p.out, report.Printable(fmt.Sprintf(format, args...)))
}

func tick(ok bool) string {
	if ok {
		return "✓"
	}
	return "✗"
}
