package replay

import (
	"fmt"
	"slices"
	"strings"

	"dipgen/runtimes/stepper"
)

// Uneventful reports whether a node succeeded, and the run took the only way on.
func (s *Step) Uneventful() bool {
	return s.Outcome == stepper.Success && s.Then == "" && s.Read == nil && s.Missed == nil && s.Members == nil && s.Child == nil && !s.Resumed
}

// Predicate says how a step's node ended, without its name.
func (s *Step) Predicate() string {
	text := Verb(s.Outcome)
	var logged, assumed []string
	shown := false
	for _, read := range s.Read {
		pair := fmt.Sprintf("%s = %q", read.Key, read.Value)
		shown = shown || strings.HasSuffix(read.Value, s.Said)
		if read.Assumed {
			assumed = append(assumed, pair)
		} else {
			logged = append(logged, pair)
		}
	}
	if logged != nil {
		text += " with " + strings.Join(logged, ", ")
	}
	if assumed != nil {
		text += " (presumably with " + strings.Join(assumed, ", ") + ")"
	}
	if s.Said != "" && !shown {
		text += ": " + s.Said
	}
	return text
}

// Misses says which guards were false, or is empty.
func (s *Step) Misses() string {
	const shown = 4
	missed := slices.Clone(s.Missed[:min(len(s.Missed), shown)])
	for i, guard := range missed {
		missed[i] = "`" + guard + "`"
	}
	switch {
	case len(missed) == 0:
		return ""
	case len(s.Missed) == 1:
		return missed[0] + " is false"
	case len(s.Missed) > shown:
		missed = append(missed, "more")
	}
	return strings.Join(missed[:len(missed)-1], ", ") + " and " + missed[len(missed)-1] + " are false"
}

// Verdict says in a few words how a run ended.
func (r *Run) Verdict() string {
	switch {
	case r.Status == "":
		return "has not ended"
	case r.Status == string(stepper.StatusOverridden):
		return "succeeded, with a check that a person overruled"
	case r.Succeeded():
		return "succeeded"
	case r.Outside:
		return "was stopped"
	}
	return "failed"
}

// Headline says which run it is, how it ended, and where.
func (r *Run) Headline() string {
	headline := fmt.Sprintf("Run %s %s", r.Name(), r.Verdict())
	switch last := r.lastStep(); {
	case last == nil || r.Succeeded():
		return headline
	case r.Status == "":
		return headline + "; its log stops at " + last.Node
	default:
		return headline + " at " + last.Node
	}
}

// Name returns the run's ID, or else its log's name.
func (r *Run) Name() string {
	if r.RunID == "" {
		return r.Log
	}
	return r.RunID
}

func (r *Run) lastStep() (last *Step) {
	for story := r.Story; len(story) > 0; story = last.Turn {
		last = story[len(story)-1]
	}
	return last
}
