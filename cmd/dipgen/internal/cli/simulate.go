package cli

import (
	"bufio"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"dipgen/backends/dot"
	"dipgen/cmd/dipgen/internal/report"
	"dipgen/diag"
	"dipgen/driver"
	"dipgen/lower"
	"dipgen/passes"
	"dipgen/passes/simulate"
	"dipgen/runtimes/stepper"
)

type simulateCommand struct {
	inputFlags
	hostFlags
	Scenario      []string `sep:"none" placeholder:"KEY=VALUE" help:"Give a context value; NODE.KEY sets it when that node runs. Repeat a key for each visit."`
	Interactive   bool     `help:"Ask at each human node."`
	AllPaths      bool     `help:"List every path, whatever the guards."`
	MaxNodeVisits int      `placeholder:"N" help:"Force the run out of a loop once a node has run this often, by Dippin's rules."`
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
	switch {
	case c.MaxNodeVisits < 0:
		return e.usage("--max-node-visits must not be negative")
	case c.AllPaths && c.MaxNodeVisits > 0:
		return e.usage("--max-node-visits does not go with --all-paths")
	case c.AllPaths && e.format == "dot":
		return e.usage("--format dot marks one path, so it does not go with --all-paths")
	case c.Interactive && slices.Contains(c.Paths, "-"):
		return e.usage("--interactive reads its answers from standard input, so the workflow must be a file")
	}
	return c.one(e, func(e *env, u *passes.Unit) int { return c.simulate(e, u, scenario) })
}

func (c *simulateCommand) simulate(e *env, u *passes.Unit, scenario stepper.Scenario) int {
	if u.Readable() && u.Language.IR == lower.Workflows && c.MaxNodeVisits > 0 && !u.Runtime.Simulator {
		simulator, exists := u.Simulator()
		if c.Runtime != "" || !exists {
			return e.usage("--max-node-visits forces a run out of a loop, which %s never does", u.Runtime)
		}
		u.Choice = simulator
		if !e.json() {
			e.note("note: --max-node-visits follows the simplified rules of --runtime %s", u.Runtime)
		}
	}
	switch {
	case !driver.Playable(u):
		return e.report(u.Diagnostics)
	case u.Language.IR == lower.Workflows:
		return c.simulateWorkflow(e, u, scenario)
	case c.Interactive || c.AllPaths || c.MaxNodeVisits > 0:
		return e.usage("a .rag graph is simulated with --scenario alone")
	}
	return simulateRag(e, u, scenario)
}

func (c *simulateCommand) simulateWorkflow(e *env, u *passes.Unit, scenario stepper.Scenario) int {
	player := simulate.NewPlayer(u.Resolved(), u.Runtime)
	if status := e.report(append(u.Diagnostics, scenarioFaults(u, player, scenario)...)); status != exitOK {
		return status
	}
	if c.AllPaths {
		return c.allPaths(e, u)
	}
	for key, list := range scenario {
		if u.Runtime.Simulator { // in Dippin, a repeated key replaces the earlier value
			scenario[key] = list[len(list)-1:]
		}
	}
	options := simulate.Options{Scenario: scenario, MaxNodeVisits: c.MaxNodeVisits}
	if c.Interactive {
		options.Person = &simulate.Person{Answers: bufio.NewReader(e.stdin), Show: func(line string) { e.note("%s", line) }}
	}
	result, err := player.Run(options)
	if err != nil {
		e.note("simulation error: %v", err)
		return exitFindings
	}
	return e.printRun(u, result)
}

// scenarioFaults finds the pairs that have no effect.
func scenarioFaults(u *passes.Unit, player *simulate.Player, scenario stepper.Scenario) (found diag.List) {
	for _, key := range slices.Sorted(maps.Keys(scenario)) {
		if idle := simulate.Idle(player.Machine, key, scenario[key]); idle != "" {
			finding := simulate.BadTest.At(diag.WholeFile(u.Path), "--scenario %s", idle)
			finding.Severity = diag.Warning
			found.Add(finding)
		}
		if id, unknown := player.UnknownNode(key); unknown {
			finding := simulate.BadTest.At(diag.WholeFile(u.Path), "--scenario %s has no effect: there is no node %q", key, id)
			if near := player.Nearest(id); near != "" {
				finding = finding.WithHelp("did you mean %q?", near)
			}
			if u.Runtime.Simulator { // Dippin runs such a scenario
				finding.Severity = diag.Warning
			}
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
		if result.Ending != "" {
			e.note("why: %s", result.Ending)
		}
		if !u.Runtime.Simulator {
			e.note("runtime: %s", u.Runtime)
		}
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
