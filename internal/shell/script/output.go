// Package script works out, without running it, what a tool's shell command
// prints, which files it names, and whether it needs more than POSIX sh.
//
// Analyze is an abstract interpreter. It follows every way through a script at
// once, and keeps for each what has been printed, whether the last command
// succeeded, and the values of the variables that get printed. A program that it
// does not know may print anything, and may succeed or fail.
package script

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"dipgen/internal/shell"
)

const (
	maxPaths = 256     // past this many, paths forget what tells them apart
	maxSteps = 200_000 // one for each path at each statement; loops and functions are walked more than once
)

// Output is what a script can write to stdout.
type Output struct {
	// Success lists what a run that exits with 0 prints. It is empty for a script
	// that is there to stop the run.
	Success []Text
	// Crashes lists the likely ways to exit with another status.
	Crashes []Crash
	// Failure lists what any failed run prints, also one that is killed half-way.
	Failure []Text
	// Buried lists the ways in which a marker is printed along with other output.
	Buried []Burial
}

// UnknownOutput is the output of a script of which nothing is known.
func UnknownOutput() Output {
	return Output{Success: []Text{Unknown}, Crashes: []Crash{{Text: Unknown}}, Failure: []Text{Unknown}}
}

// Crash is a run of a script that exits with an error.
type Crash struct {
	Text    Text
	Command syntax.Node // the one that failed, if it is known
}

// Burial is a run of a script that prints a marker and something else.
type Burial struct {
	Marker  string
	Culprit syntax.Node // the command that prints the rest
	Certain bool        // false if the command is one that may well print nothing
	Before  bool        // the rest comes first
	Success bool
	Text    Text // the whole output
}

// Analyze follows every path through a script. A marker is a value that some
// edge compares stdout with.
func Analyze(script *shell.Script, isMarker func(string) bool) Output {
	w := &walker{script: script, isMarker: isMarker, functions: map[string]*syntax.Stmt{}, tracked: printedVariables(script.File), printed: map[Text]bool{"": true}}
	w.logs = w.findLogs()
	paths := w.statements([]path{{ok: true}}, script.File.Stmts, place{})
	if w.lost {
		return UnknownOutput()
	}
	var output Output
	for _, p := range paths {
		if p.ok {
			output.Success = append(output.Success, p.text)
		} else {
			output.Crashes = append(output.Crashes, Crash{p.text, p.last})
			output.Failure = append(output.Failure, p.text)
		}
		onlyMarker := p.text.Known() && isMarker(string(p.text.TrimRight()))
		if p.marker != "" && p.culprit != nil && !onlyMarker {
			output.Buried = append(output.Buried, Burial{Marker: p.marker, Culprit: p.culprit, Certain: p.certain, Before: p.before, Success: p.ok, Text: p.text})
		}
	}
	output.Success, output.Failure = distinct(output.Success), distinct(append(output.Failure, w.partialOutputs()...))
	return output
}

// partialOutputs lists what the script may have printed when it is killed.
func (w *walker) partialOutputs() []Text {
	if len(w.printed) > maxPaths {
		return []Text{Unknown}
	}
	texts := make([]Text, 0, len(w.printed))
	for text := range w.printed {
		texts = append(texts, text)
	}
	slices.Sort(texts)
	return texts
}

// path is the state of one way through a script.
type path struct {
	text      Text // all that was printed
	variables variables
	ok        bool        // the last command succeeded
	last      syntax.Node // that command
	errexit   bool        // set -e
	flow      flow

	marker          string      // the last one that was printed
	culprit         syntax.Node // a command that printed something else
	certain, before bool        // as in Burial
}

type flow uint8

const (
	running flow = iota
	exited
	returned
	broke
	continued
)

func isRunning(p path) bool { return p.flow == running }

// place is what surrounds a statement.
type place struct {
	muted  bool // stdout goes elsewhere
	leaks  bool // stderr goes to the script's stdout
	tested bool // a failure here does not stop a script under set -e
}

func (at place) asTest() place {
	at.tested = true
	return at
}

type walker struct {
	script    *shell.Script
	isMarker  func(string) bool
	functions map[string]*syntax.Stmt
	tracked   map[string]bool // the variables whose values paths keep
	printed   map[Text]bool   // all that some path has printed at some point
	logs      map[string]bool // the files that it fills with a log
	steps     int
	lost      bool // nothing can be said
}

func (w *walker) statements(paths []path, statements []*syntax.Stmt, at place) []path {
	for _, statement := range statements {
		live, over := split(paths, isRunning)
		if len(live) == 0 {
			break
		}
		paths = merge(append(w.statement(live, statement, at), over...))
	}
	return paths
}

func split(paths []path, test func(path) bool) (yes, no []path) {
	for _, p := range paths {
		if test(p) {
			yes = append(yes, p)
		} else {
			no = append(no, p)
		}
	}
	return yes, no
}

func changed(paths []path, change func(*path)) []path {
	paths = slices.Clone(paths)
	for i := range paths {
		change(&paths[i])
	}
	return paths
}

// withStatus sets the status of the paths that are still running.
func withStatus(paths []path, ok bool) []path {
	return changed(paths, func(p *path) {
		if p.flow == running {
			p.ok = ok
		}
	})
}

func eitherStatus(paths []path) []path {
	return append(withStatus(paths, true), withStatus(paths, false)...)
}

// merge drops repeats. If too many paths are left, it widens them: first to the
// last line that they printed, and then to nothing known.
func merge(paths []path) []path {
	paths = withoutRepeats(paths)
	if len(paths) > maxPaths {
		paths = withoutRepeats(changed(paths, func(p *path) { p.text, p.variables = p.text.lastLine(), "" }))
	}
	if len(paths) > maxPaths {
		paths = withoutRepeats(changed(paths, func(p *path) { p.text = Unknown }))
	}
	return paths
}

// withoutRepeats keeps the first of the paths that differ only in the commands
// that they name, so that their number does not grow with the script.
func withoutRepeats(paths []path) []path {
	if len(paths) < 2 {
		return paths
	}
	seen := make(map[path]bool, len(paths))
	return slices.DeleteFunc(paths, func(p path) bool {
		p.last = nil
		if p.culprit != nil {
			p.culprit = (*syntax.Stmt)(nil)
		}
		repeated := seen[p]
		seen[p] = true
		return repeated
	})
}

func (w *walker) statement(paths []path, statement *syntax.Stmt, at place) []path {
	w.steps += len(paths)
	if w.steps > maxSteps || w.lost {
		w.lost = true
		return nil
	}
	for _, redirect := range statement.Redirs {
		if redirect.N != nil && redirect.N.Value == "2" || redirect.Op == syntax.RdrAll || redirect.Op == syntax.AppAll {
			at.leaks = !at.muted && redirect.Op == syntax.DplOut && redirect.Word.Lit() == "1"
		}
		at.muted = at.muted || w.mutes(redirect)
	}
	if statement.Background { // its output may come at any time, and its variables are its own
		w.lost = w.lost || !at.muted || at.leaks
		return withStatus(paths, true)
	}
	at.tested = at.tested || statement.Negated
	return changed(w.command(paths, statement, at), func(p *path) {
		if p.flow == running && statement.Negated {
			p.ok = !p.ok
		}
	})
}

func (w *walker) mutes(redirect *syntax.Redirect) bool {
	if redirect.N != nil && redirect.N.Value != "1" {
		return false
	}
	target := w.expand(redirect.Word, "")
	switch redirect.Op {
	case syntax.DplOut:
		w.lost = w.lost || target != "1" && target != "2" && target != "-" // it may be stdout under another number
		return target != "1"
	case syntax.RdrOut, syntax.AppOut, syntax.RdrClob, syntax.RdrAll, syntax.AppAll:
		return !slices.Contains([]Text{"/dev/stdout", "/dev/fd/1", "/proc/self/fd/1"}, target)
	}
	return false
}

func (w *walker) command(paths []path, statement *syntax.Stmt, at place) []path {
	switch command := statement.Cmd.(type) {
	case *syntax.CallExpr:
		return stopOnError(w.call(paths, statement, command, at), at)
	case *syntax.Block:
		return w.statements(paths, command.Stmts, at)
	case *syntax.Subshell:
		return stopOnError(w.subshell(paths, command.Stmts, at), at)
	case *syntax.BinaryCmd:
		return w.binary(paths, command, at)
	case *syntax.IfClause:
		return w.branch(paths, command, at)
	case *syntax.CaseClause:
		return w.choose(paths, command, at)
	case *syntax.WhileClause:
		return w.loop(paths, command.Do, at, func(paths []path) (again, done []path) {
			paths = w.statements(paths, command.Cond, at.asTest())
			return split(paths, func(p path) bool { return p.flow == running && p.ok != command.Until })
		})
	case *syntax.ForClause:
		return w.loop(paths, command.Do, at, func(paths []path) (again, done []path) { return paths, paths })
	case *syntax.TimeClause:
		if command.Stmt != nil {
			return w.statement(paths, command.Stmt, at)
		}
	case *syntax.FuncDecl:
		if command.Name != nil {
			w.functions[command.Name.Value] = command.Body
		}
		return withStatus(paths, true)
	case *syntax.DeclClause:
		return withStatus(paths, true)
	}
	return eitherStatus(paths)
}

func stopOnError(paths []path, at place) []path {
	return changed(paths, func(p *path) {
		if p.flow == running && !p.ok && p.errexit && !at.tested {
			p.flow = exited
		}
	})
}

// subshell follows statements whose options and variables do not outlast them.
func (w *walker) subshell(paths []path, statements []*syntax.Stmt, at place) []path {
	var after []path
	for len(paths) > 0 {
		outer := paths[0]
		var alike []path
		alike, paths = split(paths, func(p path) bool { return p.errexit == outer.errexit && p.variables == outer.variables })
		after = append(after, changed(w.statements(alike, statements, at), func(p *path) {
			p.flow, p.errexit, p.variables = running, outer.errexit, outer.variables
		})...)
	}
	return after
}

func (w *walker) binary(paths []path, command *syntax.BinaryCmd, at place) []path {
	if command.Op == syntax.Pipe || command.Op == syntax.PipeAll {
		return stopOnError(w.subshell(paths, []*syntax.Stmt{command.Y}, at), at)
	}
	paths = w.statement(paths, command.X, at.asTest())
	onward, done := split(paths, func(p path) bool { return p.flow == running && p.ok == (command.Op == syntax.AndStmt) })
	return merge(append(w.statements(onward, []*syntax.Stmt{command.Y}, at), done...))
}

func (w *walker) branch(paths []path, clause *syntax.IfClause, at place) []path {
	if len(clause.Cond) == 0 { // an else
		return w.statements(paths, clause.Then, at)
	}
	paths, over := split(w.statements(paths, clause.Cond, at.asTest()), isRunning)
	if isConstant(clause.Cond[0]) { // it stands in for a test yet to be written
		paths = eitherStatus(paths)
	}
	taken, rest := split(paths, func(p path) bool { return p.ok })
	rest = withStatus(rest, true)
	if clause.Else != nil {
		rest = w.branch(rest, clause.Else, at)
	}
	return slices.Concat(w.statements(taken, clause.Then, at), rest, over)
}

func isConstant(statement *syntax.Stmt) bool {
	call, ok := statement.Cmd.(*syntax.CallExpr)
	return ok && len(call.Args) == 1 && (call.Args[0].Lit() == "true" || call.Args[0].Lit() == "false")
}

// choose follows a `case`. Within an item, a variable that is its subject holds
// one of the item's patterns.
func (w *walker) choose(paths []path, clause *syntax.CaseClause, at place) []path {
	var after []path
	paths = withStatus(paths, true)
	subject := variableOf(clause.Word)
	for _, item := range clause.Items {
		w.lost = w.lost || item.Op != syntax.Break // it falls through
		var matched []path
		for _, word := range item.Patterns {
			if word.Lit() == "*" {
				return append(after, w.statements(merge(append(matched, paths...)), item.Stmts, at)...)
			}
			var more []path
			more, paths = w.narrow(paths, subject, w.expand(word, ""))
			matched = append(matched, more...)
		}
		after = append(after, w.statements(merge(matched), item.Stmts, at)...)
	}
	return append(after, paths...)
}

// loop walks a body until no new path comes of it. test says which paths go
// round again. From the second turn on, what a turn adds becomes one gap.
func (w *walker) loop(paths []path, body []*syntax.Stmt, at place, test func([]path) (again, done []path)) []path {
	var after []path
	entered, seen := paths, map[path]bool{}
	for turn := 0; len(paths) > 0; turn++ {
		again, done := test(paths)
		after, paths = append(after, done...), nil
		for _, p := range w.statements(again, body, at) {
			switch p.flow {
			case exited, returned:
				after = append(after, p)
			case broke:
				p.flow = running
				after = append(after, p)
			default:
				p.flow, p.last = running, nil
				if turn > 0 && !seen[p] {
					p = widened(p, entered, turn)
				}
				if !seen[p] {
					seen[p], paths = true, append(paths, p)
				}
			}
		}
		after = merge(after)
	}
	return withStatus(after, true)
}

// widened returns a path that stands for p and for all that more turns make of it.
func widened(p path, entered []path, turn int) path {
	const turnsWithVariables = 3
	if turn >= turnsWithVariables {
		p.variables = ""
	}
	if slices.ContainsFunc(entered, func(start path) bool { return start.text == p.text }) {
		return p
	}
	var before Text
	for _, start := range entered {
		if len(start.text) > len(before) && strings.HasPrefix(string(p.text), string(start.text)) {
			before = start.text
		}
	}
	p.text = before.Then(Unknown)
	return p
}
