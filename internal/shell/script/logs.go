package script

import (
	"slices"

	"mvdan.cc/sh/v3/syntax"
)

// A script often keeps a program's log in a file or a variable, and prints it later.

// makesLog reports whether a statement runs a program that prints much, or one of
// which it keeps the errors too.
func (w *walker) makesLog(statement *syntax.Stmt) bool {
	if either, ok := statement.Cmd.(*syntax.BinaryCmd); ok && either.Op == syntax.OrStmt {
		return w.makesLog(either.X)
	}
	call, ok := statement.Cmd.(*syntax.CallExpr)
	if !ok || len(call.Args) == 0 {
		return false
	}
	words := w.wordsOf(call)
	return words.printsMuch() || words.habit() == unknown && slices.ContainsFunc(statement.Redirs, func(redirect *syntax.Redirect) bool {
		return redirect.Op == syntax.DplOut && redirect.Word.Lit() == "1"
	})
}

// capturesLog reports whether a word has a command substitution that makes a log.
func (w *walker) capturesLog(word *syntax.Word) (captures bool) {
	syntax.Walk(word, func(node syntax.Node) bool {
		substitution, ok := node.(*syntax.CmdSubst)
		captures = captures || ok && slices.ContainsFunc(substitution.Stmts, w.makesLog)
		return !ok
	})
	return captures
}

// findLogs returns the files to which the script sends a log.
func (w *walker) findLogs() map[string]bool {
	logs := map[string]bool{}
	syntax.Walk(w.script.File, func(node syntax.Node) bool {
		if statement, ok := node.(*syntax.Stmt); ok {
			for _, redirect := range statement.Redirs {
				if (redirect.Op == syntax.RdrOut || redirect.Op == syntax.AppOut) && w.makesLog(statement) {
					logs[string(w.expand(redirect.Word, ""))] = true
				}
			}
		}
		return true
	})
	return logs
}
