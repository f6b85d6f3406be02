// Package suppress drops and regrades findings: by `dipgen:ignore` comments, in
// any workflow language, and by a Policy. It is part of the compiler's inside.
package suppress

import (
	"slices"
	"strings"

	"dipgen/diag"
)

// Keyword starts a comment that silences codes.
const Keyword = "dipgen:ignore"

// Rules lists the codes that Apply reports.
var Rules = []*diag.Rule{unused, invalid}

const exampleHead = "workflow Demo\n  start: Work\n  exit: Work\n\n"

var unused = &diag.Rule{
	Code: "GEN080", Severity: diag.Hint,
	Summary: "an ignore comment silences nothing",
	Trigger: "A `dipgen:ignore` comment names a code that does not fire on the node, edge or line that the comment is in or directly above.",
	Fix:     "Remove the code, or move the comment to what it is meant for.",
	Example: exampleHead + "  # dipgen:ignore DIP111 it never hangs\n  tool Work\n    timeout: 5m\n    command: true\n",
}

var invalid = &diag.Rule{
	Code: "GEN081", Severity: diag.Warning,
	Summary: "an ignore comment cannot work",
	Trigger: "A `dipgen:ignore` comment names no code, an unknown one, or an error of syntax or structure.",
	Fix:     "Write `dipgen:ignore CODE,CODE reason`. Errors of syntax and structure have to be mended.",
	Example: exampleHead + "  # dipgen:ignore DIP1111\n  tool Work\n    command: true\n",
}

// request is one code of one comment.
type request struct {
	code  string
	span  diag.Span
	scope int
	used  bool
}

// Apply returns the findings that no comment silences, and then what is wrong
// with the comments. known holds every rule. A comment that silences nothing is
// reported only if its rule is among those checked, since other commands check others.
func Apply(found diag.List, outline Outline, known, checked []*diag.Rule) diag.List {
	if !slices.ContainsFunc(outline.Comments, func(comment diag.Span) bool { return strings.Contains(comment.Text(), Keyword) }) {
		return found
	}
	scopes := outline.scopes()
	var requests []*request
	var faults diag.List
	for i, comment := range outline.Comments {
		codes, isDirective := codesOf(comment)
		if isDirective && len(codes) == 0 {
			faults.Add(invalid.At(comment, "%s names no code", Keyword).WithHelp("write `%s CODE,CODE reason`", Keyword))
		}
		for _, written := range codes {
			if code, err := Resolve(known, written.Text()); err != nil {
				faults.Add(invalid.At(written, "%v", err))
			} else {
				requests = append(requests, &request{code: code, span: written, scope: scopes.ofComment[i]})
			}
		}
	}
	found = silence(found, requests, scopes)
	for _, request := range requests {
		if !request.used && slices.ContainsFunc(checked, func(rule *diag.Rule) bool { return rule.Code == request.code }) {
			faults.Add(unused.At(request.span, "%s does not fire here, so there is nothing to ignore", request.code).WithHelp("%s", unused.Fix))
		}
	}
	return append(found, silence(faults, requests, scopes)...)
}

func silence(found diag.List, requests []*request, scopes *scopes) (kept diag.List) {
	type key struct {
		scope int
		code  string
	}
	byKey := map[key]*request{}
	for _, request := range slices.Backward(requests) { // of two alike, the later is the idle one
		byKey[key{request.scope, request.code}] = request
	}
	for _, d := range found {
		local, global := byKey[key{scopes.of(d.Span), d.Code}], byKey[key{wholeFile, d.Code}]
		if local != nil {
			local.used = true
		}
		if global != nil {
			global.used = true
		}
		if local == nil && global == nil {
			kept.Add(d)
		}
	}
	return kept
}

// codesOf returns the codes of a comment: the words after the keyword, for as
// long as commas join them.
func codesOf(comment diag.Span) (codes []diag.Span, isDirective bool) {
	const blank = " \t\r\n"
	text := strings.TrimSuffix(comment.Text(), "*/")
	rest, isDirective := strings.CutPrefix(strings.TrimLeft(text, "#/*"+blank), Keyword)
	if !isDirective {
		return nil, false
	}
	if rest == strings.TrimLeft(rest, blank) { // dipgen:ignore=X names no code
		return nil, true
	}
	for more := true; more; {
		rest = strings.TrimLeft(rest, blank)
		length := strings.IndexAny(rest, ",:"+blank)
		if length < 0 {
			length = len(rest)
		}
		if start := int(comment.Start) + len(text) - len(rest); length > 0 {
			codes = append(codes, comment.File.Span(start, start+length))
		}
		rest, more = strings.CutPrefix(strings.TrimLeft(rest[length:], blank), ",")
	}
	return codes, true
}
