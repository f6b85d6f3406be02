// Package suppress drops and regrades findings: by `dipgen:ignore` comments, in
// any workflow language, and by a Policy. It is part of the compiler's inside.
package suppress

import (
	"slices"
	"strings"

	"dipgen/diag"
	"dipgen/internal/codes"
)

// Keyword starts a comment that silences codes.
const Keyword = "dipgen:ignore"

// Rules lists the codes that Faults reports.
var Rules = []*codes.Rule{unused, invalid}

const exampleHead = "workflow Demo\n  start: Work\n  exit: Work\n\n"

var unused = &codes.Rule{
	Code: "GEN080", Severity: diag.Hint,
	Summary: "an ignore comment silences nothing",
	Trigger: "A `dipgen:ignore` comment names a code that does not fire on the node, edge or line that the comment is in or directly above.",
	Fix:     "Remove the code, or move the comment to what it is meant for.",
	Example: exampleHead + "  # dipgen:ignore DIP111 it never hangs\n  tool Work\n    timeout: 5m\n    command: true\n",
}

var invalid = &codes.Rule{
	Code: "GEN081", Severity: diag.Warning,
	Summary: "an ignore comment cannot work",
	Trigger: "A `dipgen:ignore` comment names no code, an unknown one, or an error of syntax or structure.",
	Fix:     "Write `dipgen:ignore CODE,CODE reason`. Errors of syntax and structure have to be mended.",
	Example: exampleHead + "  # dipgen:ignore DIP1111\n  tool Work\n    command: true\n",
}

// Comments are the ignore comments of one file. A nil *Comments has none.
type Comments struct {
	scopes   *scopes
	requests []*request
	byTarget map[target]*request
	faults   diag.List
}

type target struct {
	scope int
	code  string
}

// request is one code of one comment.
type request struct {
	code string
	span diag.Span
	used bool
}

// Read returns the ignore comments of a file. It asks for the known rules only if there are any.
func Read(outline Outline, known func() []*codes.Rule) *Comments {
	if !slices.ContainsFunc(outline.Comments, func(comment diag.Span) bool { return strings.Contains(comment.Text(), Keyword) }) {
		return nil
	}
	c := &Comments{scopes: outline.scopes(), byTarget: map[target]*request{}}
	for i, comment := range outline.Comments {
		codes, isDirective := codesOf(comment)
		if isDirective && len(codes) == 0 {
			c.faults.Add(invalid.At(comment, "%s names no code", Keyword).WithHelp("write `%s CODE,CODE reason`", Keyword))
		}
		for _, written := range codes {
			if code, err := Resolve(known(), written.Text()); err != nil {
				c.faults.Add(invalid.At(written, "%v", err))
			} else if at := (target{c.scopes.ofComment[i], code}); c.byTarget[at] == nil {
				c.byTarget[at] = &request{code: code, span: written}
				c.requests = append(c.requests, c.byTarget[at])
			}
		}
	}
	return c
}

// Filter returns the findings that no comment silences.
func (c *Comments) Filter(found diag.List) (kept diag.List) {
	if c == nil {
		return found
	}
	for _, d := range found {
		silenced := false
		for _, scope := range []int{c.scopes.of(d.Span), wholeFile} {
			if request := c.byTarget[target{scope, d.Code}]; request != nil {
				request.used, silenced = true, true
			}
		}
		if !silenced {
			kept.Add(d)
		}
	}
	return kept
}

// Faults returns the comments that cannot work, and those that have silenced
// nothing though their rule is among those checked. Other commands check other rules.
func (c *Comments) Faults(checked []*codes.Rule) diag.List {
	if c == nil {
		return nil
	}
	faults := slices.Clone(c.faults)
	for _, request := range c.requests {
		if !request.used && slices.ContainsFunc(checked, func(rule *codes.Rule) bool { return rule.Code == request.code }) {
			faults.Add(unused.At(request.span, "%s does not fire here, so there is nothing to ignore", request.code).WithHelp("remove the code, or move the comment"))
		}
	}
	faults.SortByPosition()
	return faults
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
