// Package reviewtext words the reviews of `diff`, for a terminal, for a pull
// request and as JSON. It is the compiler's inside, not an API.
package reviewtext

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"dipgen/diag"
	"dipgen/driver/review"
	"dipgen/passes/diff"
	"dipgen/passes/diff/skip"
)

type section struct {
	title   string
	entries []entry
	omitted int
}

// entry is a sentence, and the run that shows it.
type entry struct {
	text  string
	story []string
}

// wording says how much to say, and how.
type wording struct {
	// quote marks what came from the user's files, so that it stays text.
	quote func(string) string
	limit int // the most entries of a section
}

// sections words a review's behaviour, with what matters most first.
func (w wording) sections(r *review.Review) []section {
	gained, lost := "New findings", "Findings gone"
	if !r.Compared() {
		gained = "Findings"
	}
	return slices.DeleteFunc([]section{
		sectionOf(w, "Can now be skipped", r.Skips, w.skip),
		sectionOf(w, "Wider tool access", r.WiderAccess, w.widening),
		sectionOf(w, gained, r.Gained, w.finding),
		{title: "Cost (dollars are estimates)", entries: w.costs(r)},
		sectionOf(w, lost, r.Lost, w.lostFinding),
		sectionOf(w, "Notes", r.Notes, func(note string) entry { return entry{text: w.quote(note)} }),
	}, func(s section) bool { return len(s.entries) == 0 })
}

func sectionOf[T any](w wording, title string, items []T, word func(T) entry) section {
	s := section{title: title, omitted: max(len(items)-w.limit, 0)}
	for _, item := range items[:len(items)-s.omitted] {
		s.entries = append(s.entries, word(item))
	}
	return s
}

func (w wording) title(r *review.Review) string {
	name := w.quote(r.Path())
	switch {
	case r.New == nil:
		return name + ": deleted"
	case r.Old != nil && r.Old.Path != r.New.Path:
		name = w.quote(r.Old.Path) + " → " + name
	}
	if r.New.Runtime != nil && !r.Broken() {
		name += " (" + runtimeOf(r) + ")"
	}
	switch {
	case r.Old == nil:
		return name + ": added"
	case r.Same():
		return name + ": no changes in meaning"
	}
	return name
}

// runtimeOf names the runtime whose runs were compared.
func runtimeOf(r *review.Review) string {
	if r.New.Verified != nil {
		return r.New.Verified.Runtime.String()
	}
	return r.New.Runtime.String()
}

func (w wording) skip(s skip.Skip) entry {
	text, child := "A run can succeed", "The child of "
	if s.After != "" {
		text, child = "a run can succeed", "the child of "
	}
	if s.Before != "" {
		text = w.quote(s.Before) + " can start"
	} else if s.Child != "" {
		text = child + w.quote(s.Child) + " can succeed"
	}
	if s.After != "" {
		text = "After " + w.quote(s.After) + ", " + text
	}
	var passed, run, left []string
	for _, point := range s.Without {
		name := w.quote(point.Node)
		if point.Removed {
			name += " (removed)"
		}
		switch {
		case point.Visited:
			run = append(run, name)
		case point.Guard == "":
			passed = append(passed, name)
		case point.Guard == skip.Otherwise:
			left = append(left, name+"'s plain edge")
		default:
			left = append(left, name+"'s edge "+w.quote("["+point.Guard+"]"))
		}
	}
	var ways []string
	if passed != nil {
		ways = append(ways, "passing "+list(passed, "or"))
	}
	if run != nil {
		ways = append(ways, "running "+list(run, "or"))
	}
	if ways == nil { // beside skipped nodes, edges are a detail
		ways = append(ways, "taking "+list(left, "or"))
	}
	text += " without " + strings.Join(ways, ", and without ")
	if s.OnlyThrough != "" {
		text += ", which used to need a detour such as " + w.quote(s.OnlyThrough)
	} else if s.OnlyOnFailure != "" {
		text += ", which used to need a failure such as that of " + w.quote(s.OnlyOnFailure)
	}
	return entry{text + ":", shortStory(s.Story)}
}

// shortStory leaves out the middle of a long run, and of a long line.
func shortStory(story []string) []string {
	const head, tail, half = 2, 4, 55
	if len(story) > head+tail+1 {
		story = slices.Concat(story[:head], []string{fmt.Sprintf("(%d more lines)", len(story)-head-tail)}, story[len(story)-tail:])
	}
	short := make([]string, len(story))
	for i, line := range story {
		short[i] = line
		if utf8.RuneCountInString(line) > 2*half+10 {
			runes := []rune(line)
			short[i] = string(runes[:half]) + " … " + string(runes[len(runes)-half:])
		}
	}
	return short
}

func (w wording) widening(wider diff.Widening) entry {
	who := w.quote(wider.Node)
	if caller, inChild := strings.CutSuffix(wider.Node, "/"); inChild {
		who = "The child of " + w.quote(caller)
	} else if wider.Node == "" {
		who = "The workflow"
	}
	text := who + " " + wider.Effect
	if wider.Entries != nil {
		return entry{text: text + " " + w.quote(list(wider.Entries, "and"))}
	}
	if wider.Old != "" || wider.New != "" {
		text += " (" + w.quote(valueChange(wider.Setting, wider.Old, wider.New)) + ")"
	}
	return entry{text: text}
}

func (w wording) finding(d diag.Diagnostic) entry {
	return entry{text: fmt.Sprintf("%s %s at %s: %s", d.Severity, d.Code, w.quote(placeOf(d.Span)), w.quote(d.Message))}
}

// lostFinding gives no line, since that is one of the old version.
func (w wording) lostFinding(d diag.Diagnostic) entry {
	return entry{text: fmt.Sprintf("%s %s: %s", d.Severity, d.Code, w.quote(d.Message))}
}

func placeOf(span diag.Span) string {
	if !span.Located() {
		return span.FileName()
	}
	return fmt.Sprintf("%s:%d", span.FileName(), span.Position().Line)
}

// list joins items as a sentence does, and counts those that are too many.
func list(items []string, conjunction string) string {
	const most = 6
	if len(items) > most {
		items = append(items[:most-1:most-1], fmt.Sprintf("%d more", len(items)-most+1))
	}
	if last := len(items) - 1; last > 0 {
		return strings.Join(items[:last], ", ") + " " + conjunction + " " + items[last]
	}
	return strings.Join(items, "")
}
