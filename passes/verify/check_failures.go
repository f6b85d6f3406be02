package verify

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"dipgen/internal/intent"
	"dipgen/internal/shell/script"
	"dipgen/ir"
	"dipgen/passes/verify/model"
	"dipgen/runtimes/stepper"
)

// checkFailedTools finds GEN183: a tool that fails, and takes the route that was
// meant for its success. That a failure takes the route is proved. Which route is
// meant for success is judged from the node's other routes.
func checkFailedTools(c *checker) {
	for v := range c.Nodes {
		node := &c.Nodes[v]
		if node.Work != ir.Tool || !node.Guarded() || c.explained[v] || !c.Reached(v) || !c.Tool(v).LikelyToFail() || c.Tool(v).AlwaysFails() {
			continue
		}
		for _, route := range node.Routes {
			if (catchesTheRest(route) || trustsRunner(c.Tool(v), route)) && c.HasMove(v, failsInto(route)) && leadsOn(c.Model, route) &&
				c.goesOn(failureMisrouted) && checkFailureOn(c, route) {
				break
			}
		}
	}
}

func failsInto(route *stepper.Route) func(*model.Move) bool {
	return func(move *model.Move) bool {
		return move.Route == route && move.Outcome == stepper.Fail && !move.Unlikely
	}
}

// trustsRunner reports whether a route looks for a word such as "passed" in the log
// of a test runner, which prints that also when only some tests pass.
func trustsRunner(tool *model.Tool, route *stepper.Route) bool {
	test, single := route.When.(ir.Comparison)
	if !single || test.Variable != stepper.ToolStdout || test.Op != "contains" {
		return false
	}
	meansPass := slices.Contains([]string{"ok", "pass", "passed", "passing"}, strings.ToLower(test.Value))
	printsLog := func(crash script.Crash) bool { return crash.Text.HasLog() }
	return meansPass && !strings.Contains(tool.Command, test.Value) && slices.ContainsFunc(tool.Output.Crashes, printsLog)
}

// catchesTheRest reports whether a route is plain, or only says what the output is not.
func catchesTheRest(route *stepper.Route) bool {
	for comparison, negated := range guardOf(route).Comparisons() {
		if comparison.Variable == stepper.OutcomeKey || negated == (comparison.Op == "!=") {
			return false
		}
	}
	return route.Edge != nil
}

func guardOf(route *stepper.Route) *ir.Condition { return &ir.Condition{Predicate: route.When} }

// leadsOn reports whether a route goes on with the work, and not to where trouble is dealt with.
func leadsOn(m *model.Model, route *stepper.Route) bool {
	target := &m.Nodes[route.To]
	return !route.Loop() && !m.Loops.BackEdge(route.From, route.To) && target.Work != ir.Human && !handlesTrouble(m, route.To)
}

// siblings is what a tool's other routes say about one that catches the rest.
type siblings struct {
	forTrouble bool // one leads elsewhere on bad news, or stays in a loop that this one leaves
	forSuccess bool // one leads elsewhere, on good news
	readTool   bool // some guard looks at what the tool did
}

func siblingsOf(m *model.Model, route *stepper.Route) (s siblings) {
	for _, other := range m.Nodes[route.From].Routes {
		for comparison, negated := range guardOf(other).Comparisons() {
			own := comparison.Variable == stepper.OutcomeKey || m.Keys.Writes(route.From, comparison.Variable)
			s.readTool = s.readTool || own
			positive := negated == (comparison.Op == "!=")
			switch {
			case !own:
			case other == route:
				s.forTrouble = s.forTrouble || intent.Bad(comparison.Value)
			case other.To == route.To || !positive:
			case intent.Good(comparison.Value):
				s.forSuccess = true
			case intent.Bad(comparison.Value) || handlesTrouble(m, other.To) || m.Reaches(other.To, route.From) && !m.Reaches(route.To, route.From):
				s.forTrouble = true
			}
		}
	}
	return s
}

func checkFailureOn(c *checker, route *stepper.Route) (reported bool) {
	const mostTried = 8
	v := route.From
	tool, others := c.Tool(v), siblingsOf(c.Model, route)
	goodNews := slices.ContainsFunc(tool.Results(stepper.Success), func(result model.Result) bool {
		return result.Stdout.Known() && intent.Good(result.Example) && tool.Tested[result.Example] == nil && result.Marker == ""
	})
	forSuccess := !others.readTool || !catchesTheRest(route) || !others.forSuccess && (others.forTrouble || goodNews && route.When == nil || ships(c.Model, route.To))
	// Without such signs, it takes a script that exits with an error on purpose, and
	// whose good output has no other route.
	neededBySuccess := c.HasMove(v, func(move *model.Move) bool {
		return move.Route == route && move.Outcome == stepper.Success && !move.Unlikely
	}) &&
		!slices.ContainsFunc(tool.Results(stepper.Success), func(result model.Result) bool {
			return result.Stdout.Fill("") == "" || tool.Tested[result.Example] == nil && intent.Bad(result.Example)
		})
	failures := slices.DeleteFunc(slices.Clone(tool.Results(stepper.Fail)), func(result model.Result) bool {
		return result.Unlikely || !forSuccess && !(neededBySuccess && isExit(result.Cause))
	})
	if len(failures) == 0 {
		return false
	}
	play := experimentAt(c, v, failsInto(route))
	if !catchesTheRest(route) {
		failures[0].Example = "(a log in which some tests fail)\n" + route.When.(ir.Comparison).Value
	}
	for _, failure := range failures[:min(len(failures), mostTried)] {
		if play == nil || play.printing(failure.Example).Move.Route != route {
			continue
		}
		node, edge := &c.Nodes[v], route.Edge
		d := failureMisrouted.At(edge.Source.Span, "when %s fails, the run takes %s as if it had succeeded", node.ID, edgeName(edge)).
			WithHelp("a tool with a guarded edge does not stop the run when it fails; add an edge from %s when ctx.outcome = fail, above its others", node.ID)
		if failure.Cause != nil {
			span, command := inCommand(c.Model, v, failure.Cause)
			d = d.WithRelated(span, "`"+command+"` can end the script with an error")
		}
		c.show(d, play.proof())
		return true
	}
	return false
}

// isExit reports whether a command is the shell's exit.
func isExit(command syntax.Node) bool {
	statement, ok := command.(*syntax.Stmt)
	if !ok {
		return false
	}
	call, ok := statement.Cmd.(*syntax.CallExpr)
	return ok && len(call.Args) > 0 && call.Args[0].Lit() == "exit"
}
