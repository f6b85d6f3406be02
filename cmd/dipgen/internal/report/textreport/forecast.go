package textreport

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"dipgen/cmd/dipgen/internal/report"
	"dipgen/passes/cost"
	"dipgen/passes/forecast"
	"dipgen/passes/replay"
)

// mostListed is the most loops, and the most nodes of the worst case, that are shown.
const mostListed = 5

// Forecast writes what a workflow costs on its runtime and, if there are odds, by its past runs.
func Forecast(out io.Writer, r *forecast.Report, odds *replay.Odds) {
	p := page{out}
	if odds != nil {
		Odds(out, odds)
	}
	if r.Plain.Fails == nil {
		p.headline("Plain run, in which nothing fails", r.Plain.Cost)
	} else {
		p.headline("Plain run, which can only end well by a failure of "+strings.Join(r.Plain.Fails, ", "), r.Plain.Cost)
	}
	if len(r.Plain.Nodes) > 0 {
		p.line("  %s", route(r.Plain.Nodes))
	}
	if r.Plain.Doubt != "" {
		p.line("  This only follows the edges, since %s; `dipgen verify` says why.", r.Plain.Doubt)
	}
	if len(r.Loops) > 0 {
		p.line("")
		p.line("Each turn of a loop adds:")
		p.loops(r.Loops)
	}
	p.line("")
	p.worst(&r.Worst)
	if worst := r.Worst.Cost; worst.Unbounded || r.Plain.Cost.USD > 0 && worst.USD > 1000*r.Plain.Cost.USD {
		p.line("If a script limits a loop, say so in a comment, and the bound will use it: dipgen:limit NODE N reason")
	}
	p.line("")
	p.line("Counts are proved for %s. Dollars are estimates, from list prices and usual token counts.", r.Runtime)
}

func (p page) headline(name string, amount cost.Amount) { p.line("%s: %s", name, amount.Explained()) }

func route(names []string) string { return shortened(names, 4, " → ") }

// shortened lists nodes, and keeps only the ends of a long row.
func shortened(names []string, ends int, between string) string {
	if len(names) > 2*ends+1 {
		names = slices.Concat(names[:ends], []string{fmt.Sprintf("(%d more)", len(names)-2*ends)}, names[len(names)-ends:])
	}
	return strings.Join(names, between)
}

func (p page) loops(loops []forecast.Loop) {
	var rows [][]string
	for _, loop := range loops[:min(len(loops), mostListed)] {
		name := loop.Name
		if loop.Within != "" {
			name += ", in " + loop.Within
		} else if loop.Line > 0 {
			name += fmt.Sprintf(" (line %d)", loop.Line)
		}
		rows = append(rows, []string{loop.Turn.String(), name, "runs " + shortened(loop.Nodes, 2, " → ")})
	}
	p.table(nil, rows, 1, 2)
	p.more(len(loops) - mostListed)
}

func (p page) more(count int) {
	if count > 0 {
		p.line("  and %d more, which --format json lists", count)
	}
}

func (p page) worst(worst *forecast.Worst) {
	if worst.CutBy == "" {
		p.headline("Worst case", worst.Cost)
	} else {
		p.line("Worst case: %s, which is %s and the step that goes over it", worst.Cost, worst.CutBy)
		p.headline("Without that budget", worst.Uncut)
	}
	var rows [][]string
	for _, part := range worst.Parts[:min(len(worst.Parts), mostListed)] {
		rows = append(rows, []string{part.Cost.String(), part.Node, product(part)})
	}
	p.table(nil, rows, 1, 2)
	p.more(len(worst.Parts) - mostListed)
	if len(worst.Parts) > 0 {
		p.factors(worst.Parts[0])
	}
	for _, assumed := range worst.Assumed {
		p.line("Assumed: %s", assumed)
	}
}

// factors says where the attempts of a node come from.
func (p page) factors(part forecast.Part) {
	var rows [][]string
	times := 1.0
	for _, factor := range part.Factors {
		times *= float64(factor.Times)
		if factor.Times == 1 {
			continue
		}
		name := "for " + factor.For
		if factor.Line > 0 {
			name += fmt.Sprintf(" (line %d)", factor.Line)
		}
		rows = append(rows, []string{humanize.Comma(factor.Times), name})
	}
	if rows == nil {
		return
	}
	if times > float64(part.Attempts) {
		p.line("The attempts of %s are at most the product of:", part.Node)
	} else {
		p.line("The attempts of %s are the product of:", part.Node)
	}
	p.table(nil, rows, 1)
}

func product(part forecast.Part) string {
	if part.Attempts == 0 {
		return "nothing limits its attempts"
	}
	text := humanize.Comma(part.Attempts) + " attempts"
	if part.Attempts == 1 {
		text = "1 attempt"
	}
	switch {
	case part.Turns == 0 && part.Each.Known():
		return fmt.Sprintf("%s × %s for its child", text, cost.AtMost(part.Each.USD))
	case part.Turns == 0 || !part.Each.Known():
		return text + "; " + part.Each.Unknown
	}
	return fmt.Sprintf("%s × %s × $%.2g", text, report.Counted(part.Turns, "turn"), part.Each.USD/float64(part.Turns))
}

// Odds writes what past runs say of the next.
func Odds(out io.Writer, odds *replay.Odds) {
	p := page{out}
	basis := fmt.Sprintf("From %s, of which %d succeeded", report.Counted(odds.Runs, "past run"), odds.Succeeded)
	if odds.Unfinished > 0 {
		basis += fmt.Sprintf(" and %d did not end", odds.Unfinished)
	}
	p.line("%s:", basis)
	p.table(nil, [][]string{
		{"expected cost", odds.Expected.String()},
		{"9 runs in 10 cost at most", odds.P90.String()},
		{"chance of success", fmt.Sprintf("%.0f%%", 100*odds.Success)},
	}, 0)
	if !odds.Expected.Known() {
		p.line("  These leave something out, since %s.", odds.Expected.Unknown)
	}
	const fewRuns = 30
	if odds.Runs < fewRuns {
		p.line("  With so few runs, these are rough.")
	}
	if odds.Parted > 0 {
		p.line("  Today's workflow would have gone another way in %d of them; `dipgen replay` shows where.", odds.Parted)
	}
	caveat := func(text string, nodes []string) {
		if len(nodes) > 0 {
			p.line("  %s: %s", text, shortened(nodes, 4, ", "))
		}
	}
	caveat("No log has these nodes, so they are taken to succeed", odds.Unseen)
	caveat("Priced anew, since they ran on another model", odds.Repriced)
	caveat("Priced by usual token counts, since the logs have none", odds.Guessed)
	p.line("")
}
