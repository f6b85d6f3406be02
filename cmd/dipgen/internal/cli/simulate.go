package cli

import (
	"bufio"
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"dipgen/backends/dot"
	"dipgen/cmd/dipgen/internal/report"
	"dipgen/diag"
	"dipgen/passes"
	"dipgen/passes/simulate"
	"dipgen/runtimes"
	"dipgen/runtimes/stepper"
)

type simulateCommand struct {
	inputFlags
	hostFlags
	Scenario      []string `sep:"none" placeholder:"KEY=VALUE" help:"Give a context value; NODE.KEY sets it when that node runs. Repeat for more."`
	Interactive   bool     `help:"Ask at each human node."`
	AllPaths      bool     `help:"List every path, whatever the guards."`
	MaxNodeVisits int      `placeholder:"N" help:"Force the run out of a loop once a node has run this often."`
	Runtime       string   `placeholder:"RUNTIME" help:"Follow a runtime's own rules: {choices}. A repeated --scenario key then gives a value for each visit."`
}

func (c *simulateCommand) run(e *env) int {
	scenario := stepper.Scenario{}
	for _, pair := range c.Scenario {
		key, value, ok := strings.Cut(pair, "=")
		if !ok {
			return e.usage("--scenario takes KEY=VALUE, not %q", pair)
		}
		scenario[key] = append(scenario[key], value)
	}
	runtime, err := runtimes.Named(cmp.Or(c.Runtime, "dippin"), nil)
	switch {
	case err != nil:
		return e.usage("%v", err)
	case c.Runtime != "" && (c.AllPaths || c.Interactive || c.MaxNodeVisits > 0):
		return e.usage("--runtime goes with --scenario alone")
	case c.MaxNodeVisits < 0:
		return e.usage("--max-node-visits must not be negative")
	case c.AllPaths && c.MaxNodeVisits > 0:
		return e.usage("--max-node-visits does not go with --all-paths")
	case c.AllPaths && e.format == "dot":
		return e.usage("--format dot marks one path, so it does not go with --all-paths")
	case c.Interactive && slices.Contains(c.Paths, "-"):
		return e.usage("--interactive reads its answers from standard input, so the workflow must be a file")
	}
	return c.one(e, func(e *env, u *passes.Unit) int {
		if !u.Run("validate") {
			return e.report(u.Diagnostics)
		}
		if u.Workflow == nil {
			if c.Interactive || c.AllPaths || c.MaxNodeVisits > 0 || c.Runtime != "" {
				return e.usage("a .rag graph is simulated with --scenario alone")
			}
			return simulateRag(e, u, scenario)
		}
		e.report(append(u.Diagnostics, misspeltNodes(u, scenario)...))
		if c.AllPaths {
			return c.allPaths(e, u)
		}
		options := simulate.Options{Runtime: runtime, Scenario: scenario, MaxNodeVisits: c.MaxNodeVisits}
		if c.Interactive {
			options.Person = &simulate.Person{Answers: bufio.NewReader(e.stdin), Show: func(line string) { e.note("%s", line) }}
		}
		result, err := simulate.Run(u.Graph(), options)
		if err != nil {
			e.note("simulation error: %v", err)
			return exitFindings
		}
		return e.printRun(u, result)
	})
}

// misspeltNodes only warns, since Dippin runs such a scenario.
func misspeltNodes(u *passes.Unit, scenario stepper.Scenario) (found diag.List) {
	names := simulate.NamesOf(u.Graph())
	for _, key := range slices.Sorted(maps.Keys(scenario)) {
		if id, unknown := names.UnknownNode(key); unknown {
			finding := simulate.BadTest.At(diag.WholeFile(u.Path), "--scenario %s has no effect: there is no node %q", key, id)
			if near := names.Nearest(id); near != "" {
				finding = finding.WithHelp("did you mean %q?", near)
			}
			finding.Severity = diag.Warning
			found.Add(finding)
		}
	}
	return found
}

func (e *env) printRun(u *passes.Unit, result *simulate.Result) int {
	if e.format == "dot" {
		return e.printPath(u, result.Path)
	}
	e.printEvents(result)
	if !e.json() {
		e.note("simulation complete: %s (%d nodes visited)", result.Status, result.Visited())
		e.note("path: %s", strings.Join(result.Path, " → "))
	}
	return exitOK
}

func (c *simulateCommand) allPaths(e *env, u *passes.Unit) int {
	paths, cut := simulate.AllPaths(u.Graph())
	for i, path := range paths {
		if i > 0 {
			fmt.Fprintln(e.stdout)
		}
		e.printEvents(path)
		if !e.json() {
			e.note("--- path %d: %s (%d nodes: %s) ---", i+1, path.Status, path.Visited(), strings.Join(path.Path, " → "))
		}
	}
	status := exitOK
	if len(paths) == 0 {
		e.note("no execution paths found")
		status = exitFindings
	} else if !e.json() {
		fmt.Fprintf(e.stderr, "\n%d path(s) enumerated\n", len(paths))
	}
	if cut != nil {
		e.note("the list is cut: %s", strings.Join(cut, "; "))
	}
	return status
}

func (e *env) printEvents(result *simulate.Result) {
	out := bufio.NewWriter(e.stdout)
	defer out.Flush()
	for _, event := range result.Events {
		event.Timestamp = time.Now().UTC().Format(time.RFC3339Nano)
		report.WriteJSONLine(out, event)
	}
}

func (e *env) printPath(u *passes.Unit, path []string) int {
	text, err := dot.Export(u.Workflow, dot.ExportOptions{Path: path})
	if err != nil {
		return e.fail(err)
	}
	return e.print(text, nil)
}
