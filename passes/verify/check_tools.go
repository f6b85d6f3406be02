package verify

import (
	"fmt"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"dipgen/diag"
	"dipgen/internal/shell/script"
	"dipgen/ir"
	"dipgen/passes/internal/locate"
	"dipgen/runtimes/stepper"
)

// checkTools finds VER007 and VER008.
func (a *analysis) checkTools() {
	for v := range a.Nodes {
		if a.Nodes[v].Kind() != ir.Tool {
			continue
		}
		a.checkShell(v)
		if slices.Contains(a.Nodes[v].Keys, stepper.ToolStdout) && a.wants(buriedMarker) {
			a.checkMarkers(v)
		}
	}
}

// inCommand returns the place of a piece of a tool's command, and its first line.
func (a *analysis) inCommand(v int, piece syntax.Node) (diag.Span, string) {
	command, body := a.tool(v).Command, locate.Body{Source: &a.Nodes[v].Source, Field: "command"}
	start, end := int(piece.Pos().Offset()), min(int(piece.End().Offset()), len(command))
	text, _, _ := strings.Cut(command[start:end], "\n")
	return body.Offset(command, start, end-start), strings.TrimRight(text, "; ")
}

func (a *analysis) checkShell(v int) {
	node, t := &a.Nodes[v], a.tool(v)
	if interpreter := script.Interpreter(t.Command); interpreter != "" {
		body := locate.Body{Source: &node.Source, Field: "command"}
		a.flag(beyondPOSIX, beyondPOSIX.At(body.Whole(), "the command of %s is written for %s, but the runtime gives it to sh and ignores the #! line", node.ID, interpreter).
			WithHelp("put the program in a file, and call %s on it", interpreter))
		return
	}
	if t.parsed() == nil {
		return
	}
	extensions := script.Extensions(t.parsed().File)
	if len(extensions) == 0 {
		return
	}
	var what []string
	for _, extension := range extensions {
		what = append(what, extension.What)
	}
	span, _ := a.inCommand(v, extensions[0].Node)
	runs := "the runtime runs it with sh -c"
	if strings.HasPrefix(t.Command, "#!") {
		runs += " and ignores the #! line"
	}
	a.flag(beyondPOSIX, beyondPOSIX.At(span, "the command of %s uses %s, which POSIX sh lacks", node.ID, list(what)).
		WithHelp("%s; keep to POSIX, or move the script to a file and run it with bash", runs))
}

func (a *analysis) checkMarkers(v int) {
	var doubt *script.Burial
	for _, burial := range a.tool(v).output().Buried {
		if !burial.Certain && doubt != nil {
			continue
		}
		trace, then := a.misrouted(v, burial)
		switch {
		case trace == nil:
		case !burial.Certain:
			doubt = &burial
		default:
			span, culprit := a.inCommand(v, burial.Culprit)
			edge := a.testedStdout(v)[burial.Marker]
			a.explained[v] = true
			a.show(buriedMarker, buriedMarker.At(span, "%s prints more than the marker %q, so the guard of %s -> %s misses it and %s", edge.From, burial.Marker, edge.From, edge.To, then).
				WithRelated(edge.Source.Field("when"), "this tests all of stdout").
				WithHelp("send the output of `%s` to a file or to stderr (>&2), or route on marker_grep", culprit), trace)
			return
		}
	}
	if doubt != nil {
		span, culprit := a.inCommand(v, doubt.Culprit)
		a.unsure(buriedMarker, span, "if `%s` prints to stdout, the guards of %s miss the marker %q", culprit, a.Nodes[v].ID, doubt.Marker)
	}
}

// misrouted plays a run in which a tool prints its marker alone, and one in which
// it is buried. If they part ways, it returns the second and says what comes of it.
func (a *analysis) misrouted(v int, burial script.Burial) (trace *Trace, then string) {
	outcome := stepper.Fail
	if burial.Success {
		outcome = stepper.Success
	}
	found := a.find(reaching(func(m *move) bool { return m.outcome == outcome }, v))
	if found == nil || a.trace(found) == nil {
		return nil, ""
	}
	trace = a.trace(found)
	last := &trace.Steps[len(found)-1]
	printing := func(stdout string) stepper.Visit {
		last.Values[stepper.ToolStdout] = stdout
		return a.play(trace)[len(found)-1]
	}
	meant, real := printing(burial.Marker), printing(a.buriedText(v, burial))
	if real.Move.Edge == meant.Move.Edge || real.Move.To == meant.Move.To && !real.Move.Way.Ends() {
		return nil, ""
	}
	trace.path, last.Then = found[:len(found)-1], a.narrate(real)
	if real.Move.Way.Ends() {
		return trace, "the run fails"
	}
	to := a.Graph.ID(real.Move.To.Node)
	if last.Then == "" {
		last.Then = "the run goes to " + to
	}
	return trace, "the run goes to " + to
}

func (a *analysis) buriedText(v int, burial script.Burial) string {
	_, culprit := a.inCommand(v, burial.Culprit)
	switch program, _, _ := strings.Cut(culprit, " "); {
	case burial.Text != "":
		return burial.Text
	case burial.Before:
		return fmt.Sprintf("(output of %s)\n%s", program, burial.Marker)
	default:
		return fmt.Sprintf("%s\n(output of %s)", burial.Marker, program)
	}
}
