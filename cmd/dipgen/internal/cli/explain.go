package cli

import (
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"dipgen/cmd/dipgen/internal/report"
	"dipgen/docs"
	"dipgen/driver"
	"dipgen/passes/suppress"
)

type explainCommand struct {
	Code string `arg:"" optional:"" help:"A diagnostic's code, such as DIP101."`
	List bool   `help:"List every code."`
}

func (c *explainCommand) run(e *env) int {
	if c.List == (c.Code != "") {
		return e.usage("name one code, or give --list")
	}
	if c.List {
		return listCodes(e)
	}
	rule, err := suppress.Lookup(driver.Rules(), c.Code)
	switch code := strings.ToUpper(c.Code); {
	case err != nil && !regexp.MustCompile(`^((DIP|GEN|VER)\d+|[EW]-RAG-[A-Z-]+)$`).MatchString(code):
		return e.usage("%v", err)
	case err != nil:
		fmt.Fprintf(e.stderr, "unknown code: %s\n\nvalid codes: %s\n", code, strings.Join(allCodes(), ", "))
		return exitFindings
	case e.json():
		report.WriteJSON(e.stdout, report.ExplanationOf(rule))
		return exitOK
	}
	const width = 52
	title := "═══ " + rule.Code + " "
	fmt.Fprintf(e.stdout, "%s%s\n  %s\n\n  Trigger: %s\n  Fix:     %s\n",
		title, strings.Repeat("═", max(width-utf8.RuneCountInString(title), 3)), rule.Summary, rule.Trigger, rule.Fix)
	if rule.Example != "" {
		fmt.Fprint(e.stdout, "\n  Example:\n")
	}
	for line := range strings.Lines(rule.Example) {
		fmt.Fprintln(e.stdout, strings.TrimRight("    "+line, " \n"))
	}
	return exitOK
}

func listCodes(e *env) int {
	var all []report.Explanation
	for _, rule := range driver.Rules() {
		all = append(all, report.ExplanationOf(rule))
		if !e.json() {
			fmt.Fprintf(e.stdout, "%s  %-7s  %s\n", rule.Code, rule.Severity, rule.Summary)
		}
	}
	if e.json() {
		report.WriteJSON(e.stdout, all)
	}
	return exitOK
}

type specCommand struct{}

func (*specCommand) run(e *env) int {
	fmt.Fprint(e.stdout, docs.Reference())
	return exitOK
}
