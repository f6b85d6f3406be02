// Package script works out, without running it, what a tool's shell command
// prints and whether it needs more than POSIX sh.
package script

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"dipgen/internal/shell"
)

const (
	maxOutputs    = 256     // past this many, the outputs count as unknown
	maxStatements = 100_000 // loops and functions are walked more than once
)

// Output is what a script can write to stdout, right-trimmed as the runtime does.
type Output struct {
	// Known is true if every write is a literal. Then Success lists what a
	// successful run prints, and Failure what one that fails or is cut off does.
	Known            bool
	Success, Failure []string
	// AlwaysFails is true of a script that is there to stop the run.
	AlwaysFails bool
	// Buried lists the ways in which a marker is printed along with other output.
	Buried []Burial
}

// Burial is a run of a script that prints a marker and something else.
type Burial struct {
	Marker  string
	Culprit syntax.Node // the command that prints the rest
	Certain bool        // false if the command is one that may well print nothing
	Before  bool        // the rest comes first
	Success bool
	Text    string // the whole output, if it is known
}

// Analyze follows every path through a script. A marker is a value that some
// edge compares stdout with.
func Analyze(script *shell.Script, isMarker func(string) bool) Output {
	w := &walker{script: script, isMarker: isMarker, functions: map[string]*syntax.Stmt{}, printed: []string{""}}
	paths := w.statements([]path{{ok: true}}, script.File.Stmts, place{})
	if w.lost {
		return Output{}
	}
	output := Output{Known: !w.opaque, AlwaysFails: !slices.ContainsFunc(paths, func(p path) bool { return p.ok })}
	for _, p := range paths {
		text := trim(p.text)
		if output.Known && p.ok {
			output.Success = append(output.Success, text)
		}
		if p.marker == "" || p.culprit == nil || !p.opaque && isMarker(text) {
			continue
		}
		output.Buried = append(output.Buried, Burial{Marker: p.marker, Culprit: p.culprit, Certain: p.certain, Before: p.before, Success: p.ok, Text: text})
	}
	if output.Known {
		output.Success, output.Failure = distinct(output.Success), distinct(w.printed)
	}
	return output
}

func trim(text string) string { return strings.TrimRight(text, " \t\r\n") }

func distinct[T comparable](items []T) []T {
	seen := make(map[T]bool, len(items))
	return slices.DeleteFunc(items, func(item T) bool {
		repeated := seen[item]
		seen[item] = true
		return repeated
	})
}

// path is the state of one way through a script.
type path struct {
	text    string // all that was printed, unless opaque
	opaque  bool
	ok      bool // the last command succeeded
	errexit bool // set -e
	flow    flow

	marker          string
	culprit         syntax.Node
	certain, before bool
}

type flow uint8

const (
	running flow = iota
	exited
	returned
	broke
	continued
)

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
	printed   []string
	steps     int
	opaque    bool // some write is no literal
	crowded   bool // there are too many outputs to keep apart
	lost      bool // nothing can be said
}

func (w *walker) statements(paths []path, statements []*syntax.Stmt, at place) []path {
	for _, statement := range statements {
		live, over := split(paths, func(p path) bool { return p.flow == running })
		if len(live) == 0 {
			break
		}
		paths = w.merge(append(w.statement(live, statement, at), over...))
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

func withStatus(paths []path, ok bool) []path {
	return changed(paths, func(p *path) { p.ok = ok || p.flow != running && p.ok })
}

// merge drops repeats. Of paths that differ only in their culprit it keeps the
// first, so that their number does not grow with the script.
func (w *walker) merge(paths []path) []path {
	if len(paths) > maxOutputs {
		w.crowded, w.opaque = true, true
	}
	seen := make(map[path]bool, len(paths))
	var merged []path
	for _, p := range paths {
		if w.crowded {
			p.text, p.opaque = "", true
		}
		key := p
		if key.culprit != nil {
			key.culprit = (*syntax.Stmt)(nil)
		}
		if !seen[key] {
			seen[key], merged = true, append(merged, p)
		}
	}
	return merged
}

func (w *walker) statement(paths []path, statement *syntax.Stmt, at place) []path {
	if w.steps++; w.steps > maxStatements || w.lost {
		w.lost = true
		return nil
	}
	for _, redirect := range statement.Redirs {
		if redirect.N != nil && redirect.N.Value == "2" || redirect.Op == syntax.RdrAll || redirect.Op == syntax.AppAll {
			at.leaks = !at.muted && redirect.Op == syntax.DplOut && redirect.Word.Lit() == "1"
		}
		at.muted = at.muted || w.mutes(redirect)
	}
	at.tested = at.tested || statement.Negated
	paths = w.command(paths, statement, at)
	return changed(paths, func(p *path) {
		if p.flow == running {
			p.ok = p.ok != statement.Negated || statement.Background
		}
	})
}

func (w *walker) mutes(redirect *syntax.Redirect) bool {
	if redirect.N != nil && redirect.N.Value != "1" {
		return false
	}
	target, _ := literal(redirect.Word)
	switch redirect.Op {
	case syntax.DplOut:
		w.lost = w.lost || target != "1" && target != "2" && target != "-" // it may be stdout under another number
		return target != "1"
	case syntax.RdrOut, syntax.AppOut, syntax.RdrClob, syntax.RdrAll, syntax.AppAll:
		return target != "/dev/stdout"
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
	}
	return eitherStatus(paths)
}

func eitherStatus(paths []path) []path {
	return append(withStatus(paths, true), withStatus(paths, false)...)
}

func stopOnError(paths []path, at place) []path {
	return changed(paths, func(p *path) {
		if p.flow == running && !p.ok && p.errexit && !at.tested {
			p.flow = exited
		}
	})
}

func (w *walker) subshell(paths []path, statements []*syntax.Stmt, at place) []path {
	var after []path
	strict, lax := split(paths, func(p path) bool { return p.errexit })
	for i, group := range [][]path{strict, lax} {
		after = append(after, changed(w.statements(group, statements, at), func(p *path) { p.flow, p.errexit = running, i == 0 })...)
	}
	return after
}

func (w *walker) binary(paths []path, command *syntax.BinaryCmd, at place) []path {
	if command.Op == syntax.Pipe || command.Op == syntax.PipeAll {
		return stopOnError(w.subshell(paths, []*syntax.Stmt{command.Y}, at), at)
	}
	paths = w.statement(paths, command.X, at.asTest())
	onward, done := split(paths, func(p path) bool { return p.flow == running && p.ok == (command.Op == syntax.AndStmt) })
	return w.merge(append(w.statements(onward, []*syntax.Stmt{command.Y}, at), done...))
}

func (w *walker) branch(paths []path, clause *syntax.IfClause, at place) []path {
	if len(clause.Cond) == 0 { // an else
		return w.statements(paths, clause.Then, at)
	}
	paths = w.statements(paths, clause.Cond, at.asTest())
	paths, over := split(paths, func(p path) bool { return p.flow == running })
	if call, ok := clause.Cond[0].Cmd.(*syntax.CallExpr); ok && len(call.Args) == 1 && slices.Contains([]string{"true", "false"}, call.Args[0].Lit()) {
		paths = eitherStatus(paths) // it stands in for a test yet to be written
	}
	taken, rest := split(paths, func(p path) bool { return p.ok })
	if rest = withStatus(rest, true); clause.Else != nil {
		rest = w.branch(rest, clause.Else, at)
	}
	return slices.Concat(w.statements(taken, clause.Then, at), rest, over)
}

func (w *walker) choose(paths []path, clause *syntax.CaseClause, at place) []path {
	var after []path
	paths = withStatus(paths, true)
	for _, item := range clause.Items {
		w.lost = w.lost || item.Op != syntax.Break // falls through
		after = append(after, w.statements(paths, item.Stmts, at)...)
		if slices.ContainsFunc(item.Patterns, func(pattern *syntax.Word) bool { return pattern.Lit() == "*" }) {
			return after
		}
	}
	return append(after, paths...)
}

// loop walks a body until no new path comes of it. test says which paths go
// round again.
func (w *walker) loop(paths []path, body []*syntax.Stmt, at place, test func([]path) (again, done []path)) []path {
	var after []path
	seen := map[path]bool{}
	for len(paths) > 0 {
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
				if p.flow = running; !seen[p] {
					seen[p], paths = true, append(paths, p)
				}
			}
		}
		after = w.merge(after)
	}
	return changed(after, func(p *path) { p.ok = p.ok || p.flow == running })
}
