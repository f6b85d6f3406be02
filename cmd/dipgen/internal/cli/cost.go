package cli

import (
	"fmt"
	"slices"

	"dipgen/cmd/dipgen/internal/report/textreport"
	"dipgen/driver"
	"dipgen/passes"
	"dipgen/passes/cost"
	"dipgen/passes/forecast"
	"dipgen/passes/replay"
)

type costCommand struct {
	inputFlags
	Runs []string `sep:"none" placeholder:"DIR" help:"Also give the expected cost and the chance of success, from the logs of past runs in this folder. Repeat for more."`
}

// costReport is the JSON form: Dippin's keys, and after them those of a real runtime.
type costReport struct {
	*costTable
	*forecast.Report
	FromRuns *replay.Odds `json:"from_runs,omitempty"`
}

type costTable = cost.Report

func (c *costCommand) run(e *env) int {
	if slices.Contains(c.Runs, "-") {
		return e.usage("--runs takes a folder or a log, not standard input")
	}
	return c.each(e, func(e *env, u *passes.Unit) int {
		unrun := u.Fork()
		if !e.analyse(u, "cost") {
			return exitFindings
		}
		result, status := costReport{costTable: u.Cost, Report: u.Forecast.WithLoops()}, exitOK
		if c.Runs != nil {
			result.FromRuns, status = c.odds(e, unrun, u.Cost)
		}
		e.present(u, result, func() {
			if u.Forecast != nil {
				textreport.Forecast(e.stdout, u.Forecast, result.FromRuns)
				return
			}
			if result.FromRuns != nil {
				textreport.Odds(e.stdout, result.FromRuns)
			}
			textreport.Cost(e.stdout, u.Cost)
			if !u.Runtime.Simulator {
				fmt.Fprintln(e.stdout, "\nThe workflow has errors, so this is only the sum of its nodes; `dipgen check` lists them.")
			}
		})
		return status
	})
}

func (c *costCommand) odds(e *env, u *passes.Unit, prices *cost.Report) (*replay.Odds, int) {
	experience := &replay.Experience{Catalog: u.Catalog}
	found := e.eachRun(driver.NewReplays(u, c.Runtime != "", experience.Options()), c.Runs, experience.Add)
	odds := experience.Odds(func(id string) cost.Amount {
		if node := prices.Nodes[id]; node != nil {
			return cost.Amount{USD: node.Cost.Expected, Unknown: node.Unknown}
		}
		return cost.Amount{}
	})
	if len(found) == 0 {
		return odds, exitOK
	}
	return odds, e.report(found)
}
