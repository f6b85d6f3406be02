package editor

import (
	"errors"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"dipgen/diag"
	"dipgen/driver"
	"dipgen/passes"
	"dipgen/passes/suppress"
)

// Action is one way to be rid of a finding.
type Action struct {
	diag.Fix
	Finding diag.Diagnostic
	Mends   bool // it removes the cause, and does not only silence the finding
}

// Each offer to ignore a finding reads the file again, and nobody picks from more.
const maxIgnoreOffers = 10

// Actions returns the fixes for the findings on the lines of [start, end], and
// then the comments that would silence them.
func (d *Document) Actions(start, end int) []Action {
	file := d.File()
	lines := file.Line(file.Position(start).Line).To(file.Line(file.Position(end).Line))
	var fixes, ignores []Action
	for _, finding := range d.Diagnostics() {
		if finding.Span.File != file || finding.Span.End < lines.Start || finding.Span.Start > lines.End {
			continue
		}
		if finding.Fix != nil && finding.Fix.Edits != nil {
			fixes = append(fixes, Action{*finding.Fix, finding, true})
		}
		offered := slices.ContainsFunc(ignores, func(a Action) bool {
			return a.Finding.Code == finding.Code && a.Finding.Span.Position().Line == finding.Span.Position().Line
		})
		if !offered && len(ignores) < maxIgnoreOffers {
			ignores = append(ignores, d.ignores(finding)...)
		}
	}
	return append(fixes, ignores...)
}

func (d *Document) ignores(finding diag.Diagnostic) (actions []Action) {
	if _, err := suppress.Resolve(driver.Rules(), finding.Code); err != nil || len(d.Outline()) == 0 {
		return nil
	}
	header := d.Outline()[0].Extent.Position().Line
	offer := func(where string, lines ...int) {
		for _, line := range lines {
			if edit := d.ignoreComment(finding.Code, line); d.silences(edit, finding) {
				actions = append(actions, Action{Fix: diag.Fix{Title: "Ignore " + finding.Code + " " + where, Edits: []diag.Edit{edit}}, Finding: finding})
				return
			}
		}
	}
	var nearby []int
	for _, symbol := range d.enclosing(int(finding.Span.Start)) {
		nearby = append(nearby, symbol.Extent.Position().Line)
	}
	offer("here", slices.DeleteFunc(append(nearby, finding.Span.Position().Line), func(line int) bool { return line <= header })...)
	offer("in this file", header)
	return actions
}

// ignoreComment returns the edit that puts one above a line.
func (d *Document) ignoreComment(code string, number int) diag.Edit {
	line := d.File().Line(number)
	comment := d.language.comment + " " + suppress.Keyword + " " + code
	return diag.Edit{Span: part(line, 0, 0), NewText: indentation(line.Text()) + comment + lineBreak(d.File().Text)}
}

// silences tries an edit: within a prompt, say, a comment would be none.
func (d *Document) silences(edit diag.Edit, finding diag.Diagnostic) bool {
	after := d.edited([]diag.Edit{edit})
	moved := int(finding.Span.Start) + len(edit.NewText)
	finding.Span = after.File().Span(moved, moved)
	return moved <= len(after.File().Text) && len(after.unit.Ignores.Filter(diag.List{finding})) == 0
}

// Format returns the edits that format the file, or why it is left as it is.
// Line breaks stay as they are.
func (d *Document) Format() (edits []diag.Edit, err error) {
	before := d.File().Text
	// Read afresh: an ignore comment must not hide that text would be lost.
	after, err := canonical(d.reopen(before).unit)
	if err != nil {
		return nil, err
	}
	if lineBreak(before) != "\n" {
		after = strings.ReplaceAll(strings.ReplaceAll(after, "\r\n", "\n"), "\n", "\r\n")
	}
	for _, edit := range udiff.Lines(before, after) {
		edits = append(edits, diag.Edit{Span: d.File().Span(edit.Start, edit.End), NewText: edit.New})
	}
	return edits, nil
}

// canonical returns what `fmt` writes.
func canonical(u *passes.Unit) (string, error) {
	text, found := driver.Format(u, false)
	if text == nil && !u.Readable() {
		return "", errors.New("the file has syntax errors")
	}
	if refusals := driver.Rewritable(u); refusals != nil {
		return "", errors.New(refusals[0].Message)
	}
	if text == nil {
		return "", errors.New(found.Errors()[0].Message)
	}
	return string(text), nil
}
