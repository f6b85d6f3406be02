package report

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"dipgen/diag"
	"dipgen/internal/codes"
)

// Tally counts the findings of a run over many workflows.
type Tally struct {
	Known     int // findings that a baseline lists
	Unchanged int // workflows that no change reaches

	workflows int
	counts    map[tallyRow]tallyCount
}

type tallyRow struct {
	severity diag.Severity
	code     string
}

type tallyCount struct{ findings, workflows int }

// Add counts one workflow's findings.
func (t *Tally) Add(found diag.List) {
	t.workflows++
	if t.counts == nil {
		t.counts = map[tallyRow]tallyCount{}
	}
	own := map[tallyRow]int{}
	for _, d := range found {
		own[tallyRow{d.Severity, d.Code}]++
	}
	for row, n := range own {
		t.counts[row] = tallyCount{t.counts[row].findings + n, t.counts[row].workflows + 1}
	}
}

// Write says what was passed over and, if asked, gives the count by code with the worst first.
func (t *Tally) Write(out io.Writer, byCode bool, rules []*codes.Rule) {
	var remarks []string
	if t.Known > 0 {
		remarks = append(remarks, "the baseline excuses "+Counted(t.Known, "finding"))
	}
	if t.Unchanged > 0 {
		remarks = append(remarks, "no change reaches "+Counted(t.Unchanged, "workflow"))
	}
	if byCode && len(t.counts) > 0 {
		t.writeCounts(out, rules)
	}
	if len(remarks) > 0 {
		fmt.Fprintln(out, "note: "+strings.Join(remarks, "; "))
	}
}

func (t *Tally) writeCounts(out io.Writer, rules []*codes.Rule) {
	fmt.Fprintf(out, "\nIn %s:\n", Counted(t.workflows, "workflow"))
	for _, row := range slices.SortedFunc(maps.Keys(t.counts), func(a, b tallyRow) int {
		return cmp.Or(a.severity.Compare(b.severity), t.counts[b].findings-t.counts[a].findings, cmp.Compare(a.code, b.code))
	}) {
		summary := ""
		if i := slices.IndexFunc(rules, func(rule *codes.Rule) bool { return rule.Code == row.code }); i >= 0 {
			summary = rules[i].Summary
		}
		count := t.counts[row]
		fmt.Fprintf(out, "%6d  %-7s  %s  %s (%s)\n", count.findings, row.severity, row.code, summary, Counted(count.workflows, "file"))
	}
}

// Counted returns a number with its noun, such as "2 findings".
func Counted[Number ~int | ~int64 | ~uint64](n Number, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
