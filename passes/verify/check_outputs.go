package verify

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"dipgen/internal/shell/script"
	"dipgen/internal/suggest"
	"dipgen/ir"
	"dipgen/passes/verify/internal/words"
	"dipgen/passes/verify/model"
	"dipgen/runtimes/stepper"
)

// checkOutputs finds the ways in which a tool's routes miss what it prints.
func checkOutputs(c *checker) {
	for v := range c.Nodes {
		if c.Nodes[v].Work != ir.Tool || !c.Reached(v) || c.Nodes[v].Stops != "" {
			continue
		}
		if !c.goesOn(buriedMarker) {
			return
		}
		if !checkStub(c, v) && !checkMarkerGrep(c, v) && !checkBuried(c, v) {
			checkCutOff(c, v)
		}
	}
}

// checkStub looks for a script that only prints one word, which is not what its
// edges wait for. It has plainly not been written yet.
func checkStub(c *checker, v int) bool {
	tool := c.Tool(v)
	if tool.Script == nil || len(tool.Script.File.Stmts) != 1 || len(tool.Output.Success) != 1 || !tool.Output.Success[0].Known() {
		return false
	}
	call, simple := tool.Script.File.Stmts[0].Cmd.(*syntax.CallExpr)
	printed := string(tool.Output.Success[0].TrimRight())
	if !simple || len(call.Args) == 0 || script.Acts(tool.Script.File) || printed == "" || len(tool.Outputs) > 0 && !tool.AlwaysFails() {
		return false
	}
	var awaited []string
	for _, value := range slices.Sorted(maps.Keys(tool.Tested)) {
		awaited = append(awaited, strings.ToLower(value))
	}
	misspelt := len(printed) > 3 && suggest.Nearest(strings.ToLower(printed), awaited) != ""
	heard := slices.ContainsFunc(awaited, func(value string) bool { return strings.Contains(strings.ToLower(printed), value) })
	if !tool.AlwaysFails() && (len(awaited) == 0 || heard || misspelt) {
		return false
	}
	c.explained[v] = true
	d := stubScript.At(commandOf(c.Model, v).Whole(), "the script of %s only prints %q, which its routes do not wait for", c.Nodes[v].ID, printed).
		WithHelp("write the script; until then, what lies behind those routes is not verified")
	c.flag(d, "stub", c.Nodes[v].ID)
	return true
}

// checkMarkerGrep looks for a pattern that matches nothing which its script prints.
func checkMarkerGrep(c *checker, v int) bool {
	node, tool := &c.Nodes[v], c.Tool(v)
	if !tool.AlwaysFails() || len(tool.Output.Success) == 0 {
		return false
	}
	var printed []string
	for _, text := range tool.Output.Success {
		printed = append(printed, strconv.Quote(string(text.TrimRight())))
	}
	c.explained[v] = true
	c.flag(neverSucceeds.At(node.Source.Field("marker_grep"), "%s always fails, since its marker_grep matches nothing that it prints", node.ID).
		WithHelp("it prints %s", words.List(printed)), "", "")
	return true
}

// experiment plays one run up to a tool, with different outputs for that tool.
type experiment struct {
	*model.Model
	path model.Path
	run  *Trace
}

// experimentAt returns nil if no run gets to the tool and makes such a move there.
func experimentAt(c *checker, v int, wanted func(*model.Move) bool) *experiment {
	found, _ := c.Find(model.Reaching(wanted, v))
	if found == nil {
		return nil
	}
	run := c.Trace(found)
	if run == nil {
		return nil
	}
	return &experiment{c.Model, found, run}
}

// printing returns what the runtime does if the tool prints some text. The run then shows that.
func (e *experiment) printing(stdout string) stepper.Visit {
	last := &e.run.Steps[len(e.run.Steps)-1]
	delete(last.Values, stepper.ToolMarker)
	last.Implied = nil
	last.Set(stepper.ToolStdout, stdout)
	visits := e.Replay(e.run)
	visit := visits[len(visits)-1]
	last.Then = e.Narrate(visit)
	if last.Then == "" {
		last.Then = "the run goes to " + e.Graph.ID(visit.Move.To.Node)
	}
	return visit
}

// proof returns the run as it was last played.
func (e *experiment) proof() evidence { return evidence{run: e.run} }

func sameWay(a, b stepper.Visit) bool {
	return a.Move.To.Node == b.Move.To.Node && (!a.Move.Way.Ends() || a.Move.Way == b.Move.Way)
}

func consequence(m *model.Model, visit stepper.Visit) string {
	if visit.Move.Way.Ends() {
		return "the run fails"
	}
	return "the run goes to " + m.Graph.ID(visit.Move.To.Node)
}

func succeeding(wanted bool) func(*model.Move) bool {
	return func(move *model.Move) bool {
		return wanted && move.Outcome == stepper.Success || !wanted && move.Outcome == stepper.Fail
	}
}

// checkBuried looks for a marker that other output hides from a test of all of stdout.
func checkBuried(c *checker, v int) bool {
	tool := c.Tool(v)
	var doubt *script.Burial
	tried := map[string]bool{}
	for _, burial := range tool.Output.Buried {
		kind := fmt.Sprint(burial.Marker, burial.Certain, burial.Before, burial.Success)
		if tried[kind] || !burial.Certain && doubt != nil {
			continue
		}
		tried[kind] = true
		span, culprit := inCommand(c.Model, v, burial.Culprit)
		route, text := tool.Tested[burial.Marker], buriedText(burial, culprit)
		if holdsFor(route, text) {
			continue
		}
		play := experimentAt(c, v, succeeding(burial.Success))
		if play == nil {
			continue
		}
		meant, real := play.printing(burial.Marker), play.printing(text)
		switch {
		case sameWay(meant, real):
		case !burial.Certain:
			doubt = &burial
		default:
			c.explained[v] = true
			d := buriedMarker.At(span, "%s prints more than the marker %q, so the guard of %s misses it and %s", c.Nodes[v].ID, burial.Marker, edgeName(route.Edge), consequence(c.Model, real)).
				WithRelated(route.Edge.Source.Field("when"), "this tests all of stdout").
				WithHelp("send the output of `%s` to a file or to stderr (>&2), or route on marker_grep", culprit)
			c.show(d, play.proof())
			return true
		}
	}
	if doubt != nil {
		span, culprit := inCommand(c.Model, v, doubt.Culprit)
		c.unknown(buriedMarker.At(span, "if `%s` prints to stdout, the guards of %s miss the marker %q", culprit, c.Nodes[v].ID, doubt.Marker))
	}
	return false
}

// holdsFor reports whether a route's guard is one test, which some output passes.
func holdsFor(route *stepper.Route, stdout string) bool {
	comparison, single := route.When.(ir.Comparison)
	return single && comparison.Op != "!=" && comparison.Holds(stdout)
}

func buriedText(burial script.Burial, culprit string) string {
	program, _, _ := strings.Cut(culprit, " ")
	output := "(output of " + program + ")"
	filler := output + "\n"
	if program == "echo" || program == "printf" { // then the gaps are variables
		filler = "…"
	}
	switch text := strings.TrimRight(burial.Text.Fill(filler), " \t\r\n"); {
	case strings.Contains(text, burial.Marker) && text != burial.Marker:
		return text
	case burial.Before:
		return output + "\n" + burial.Marker
	}
	return burial.Marker + "\n" + output
}

// checkCutOff looks for a marker that is printed before a long log. The runtime
// keeps only the end of the output, so the marker may be gone.
func checkCutOff(c *checker, v int) {
	node, tool := &c.Nodes[v], c.Tool(v)
	if node.OutputLimit == 0 || len(tool.Tested) == 0 && tool.MarkerGrep == "" {
		return
	}
	endings := make([]script.Crash, len(tool.Output.Success))
	for i, text := range tool.Output.Success {
		endings[i].Text = text
	}
	for i, ending := range append(endings, tool.Output.Crashes...) {
		tail, long := ending.Text.AfterLongOutput()
		whole, rest := ending.Text.Fill("(a log)\n"), tail.Fill("(the end of a long log)\n")
		if !long || !losesMarker(tool, whole, rest) {
			continue
		}
		play := experimentAt(c, v, succeeding(i < len(endings)))
		if play == nil {
			continue
		}
		meant, real := play.printing(whole), play.printing(rest)
		if !sameWay(meant, real) {
			d := failureMisrouted.At(commandOf(c.Model, v).Whole(), "%s prints its marker before a log, and a long log cuts the marker off, so %s instead of to %s",
				node.ID, consequence(c.Model, real), c.Graph.ID(meant.Move.To.Node)).
				WithHelp("the runtime keeps only the last %d bytes of stdout; print the marker last", node.OutputLimit)
			if !meant.Move.Way.Ends() {
				c.show(d, play.proof())
			}
			return
		}
	}
}

func losesMarker(tool *model.Tool, whole, rest string) bool {
	for value := range tool.Tested {
		if strings.Contains(whole, value) && !strings.Contains(rest, value) {
			return true
		}
	}
	return tool.MarkerIn(whole) != tool.MarkerIn(rest)
}
