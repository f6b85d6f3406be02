package cli

import (
	"fmt"
	"strings"

	"dipgen/cmd/dipgen/internal/report/budget"
	"dipgen/cmd/dipgen/internal/report/graphtext"
	"dipgen/codegraph"
)

type budgetFlag struct {
	Budget int `default:"2000" placeholder:"TOKENS" help:"Shorten the answer to about so many tokens (default: ${default})."`
}

// omission joins an answer's JSON to say that its lists were cut.
type omission struct {
	Omitted int `json:"omitted,omitempty"`
}

// within prints the longest form of an answer that fits the budget. cutTo puts one on a page, and returns its JSON.
func (f *budgetFlag) within(s *graphSession, most int, cutTo func(*budget.Cut, *graphtext.Page) any) {
	printed := func(limit int) string {
		cut, page := &budget.Cut{Limit: limit}, &graphtext.Page{}
		answer := cutTo(cut, page)
		page.Cut(cut, "budget")
		return s.format(answer, page)
	}
	fmt.Fprint(s.stdout, printed(budget.Largest(most, func(limit int) bool { return budget.Tokens(printed(limit)) <= f.Budget })))
}

type graphOverview struct {
	branchFlag
	budgetFlag
}

func (c *graphOverview) Validate() error { return atLeastOne("budget", c.Budget) }

func (c *graphOverview) answer(s *graphSession) error {
	return c.ask(s, func(view *codegraph.View) error {
		whole, err := view.Overview()
		if err != nil {
			return err
		}
		c.within(s, budget.OverviewLimit, func(cut *budget.Cut, p *graphtext.Page) any {
			overview := cut.Overview(whole)
			p.Overview(overview)
			return struct {
				codegraph.Overview
				omission
			}{overview, omission{cut.Omitted}}
		})
		return nil
	})
}

type graphContext struct {
	branchFlag
	budgetFlag
	Question []string `arg:"" sep:"none" help:"A symbol, or words that describe one."`
}

func (c *graphContext) Validate() error { return atLeastOne("budget", c.Budget) }

func (c *graphContext) answer(s *graphSession) error {
	return c.ask(s, func(view *codegraph.View) error {
		whole, err := view.Context(s.locate(strings.Join(c.Question, " ")))
		if err != nil {
			return err
		}
		c.within(s, budget.ContextLimit, func(cut *budget.Cut, p *graphtext.Page) any {
			context := cut.Context(whole)
			p.Context(context)
			return struct {
				codegraph.Context
				omission
			}{context, omission{cut.Omitted}}
		})
		return nil
	})
}

type graphUnused struct {
	branchFlag
	Path string `arg:"" optional:"" help:"Look only in this file or folder."`
}

func (c *graphUnused) answer(s *graphSession) error {
	return c.ask(s, func(view *codegraph.View) error {
		unused, err := view.Unused(s.locatePath(c.Path))
		if err == nil {
			s.write(unused, func(p *graphtext.Page) { p.Unused(unused) })
		}
		return err
	})
}
