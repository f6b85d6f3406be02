package model

import (
	"regexp"
	"regexp/syntax"
	"slices"
	"strings"
	"unicode"

	"dipgen/internal/shell/script"
)

// maxMatches is the most forms that are listed for one pattern, or part of one.
const maxMatches = 256

// match is one form of the lines that a regular expression matches.
type match struct {
	line    script.Text
	example string
	marker  script.Text // what the first group matches
	grouped bool        // that group is in it
}

// markerPattern is a tool's marker_grep.
type markerPattern struct {
	compiled *regexp.Regexp
	forms    []match
}

// compileMarkers returns nil for a pattern that is empty or invalid.
func compileMarkers(pattern string) *markerPattern {
	compiled, err := regexp.Compile(pattern)
	if pattern == "" || err != nil {
		return nil
	}
	forms := formsOf(pattern)
	for i := range forms {
		if compiled.NumSubexp() == 0 {
			forms[i].marker = forms[i].line
		}
	}
	return &markerPattern{compiled, slices.DeleteFunc(forms, func(form match) bool { return form.marker == "" })}
}

// find returns the marker of the last line that has one.
func (p *markerPattern) find(stdout string) string {
	for _, line := range slices.Backward(strings.Split(stdout, "\n")) {
		if found := p.compiled.FindStringSubmatch(strings.TrimSuffix(line, "\r")); found != nil {
			return found[min(1, len(found)-1)]
		}
	}
	return ""
}

func formsOf(pattern string) []match {
	tree, err := syntax.Parse(pattern, syntax.Perl)
	if err != nil {
		return nil
	}
	return matchesOf(tree)
}

// examplesOf returns some strings that a regular expression matches.
func examplesOf(pattern string) (examples []string) {
	for _, form := range formsOf(pattern) {
		examples = append(examples, form.example)
	}
	return examples
}

// matchesOf lists the forms of what a pattern matches. What it repeats, and what
// has too many forms, becomes a gap.
func matchesOf(tree *syntax.Regexp) []match {
	var found []match
	switch tree.Op {
	case syntax.OpLiteral:
		literal := string(tree.Rune)
		if tree.Flags&syntax.FoldCase != 0 {
			return []match{{line: script.Unknown, example: literal}}
		}
		return []match{{line: script.Text(literal), example: literal}}
	case syntax.OpAnyChar, syntax.OpAnyCharNotNL:
		return []match{{line: script.Unknown, example: "x"}}
	case syntax.OpCharClass:
		return matchesOfClass(tree.Rune)
	case syntax.OpStar, syntax.OpPlus, syntax.OpRepeat:
		least := tree.Min
		if tree.Op == syntax.OpPlus {
			least = 1
		}
		repeated := anyOf(matchesOf(tree.Sub[0]))
		repeated.example = strings.Repeat(repeated.example, least)
		return []match{repeated}
	case syntax.OpCapture:
		found = matchesOf(tree.Sub[0])
		for i := range found {
			if tree.Cap == 1 {
				found[i].marker, found[i].grouped = found[i].line, true
			}
		}
	case syntax.OpQuest:
		found = append([]match{{}}, matchesOf(tree.Sub[0])...)
	case syntax.OpAlternate:
		for _, part := range tree.Sub {
			found = append(found, matchesOf(part)...)
		}
	case syntax.OpConcat:
		found = []match{{}}
		for _, part := range tree.Sub {
			found = concatenations(found, matchesOf(part))
		}
	default: // an anchor
		return []match{{}}
	}
	if len(found) > maxMatches {
		return []match{anyOf(found)}
	}
	return found
}

// anyOf returns one form that stands for several.
func anyOf(forms []match) match {
	merged := match{line: script.Unknown, example: forms[0].example}
	if slices.ContainsFunc(forms, func(form match) bool { return form.grouped }) {
		merged.marker, merged.grouped = script.Unknown, true
	}
	return merged
}

func matchesOfClass(ranges []rune) []match {
	const mostListed = 10
	var found []match
	example := ""
	for bounds := range slices.Chunk(ranges, 2) {
		for letter := bounds[0]; letter <= min(bounds[1], bounds[0]+unicode.MaxASCII); letter++ {
			found = append(found, match{line: script.Text(letter), example: string(letter)})
			if example == "" && (unicode.IsLetter(letter) || unicode.IsDigit(letter)) {
				example = string(letter)
			}
		}
	}
	switch {
	case len(found) > 0 && len(found) <= mostListed:
		return found
	case example == "" && len(found) > 0:
		example = found[0].example
	}
	return []match{{line: script.Unknown, example: example}}
}

func concatenations(heads, tails []match) (joined []match) {
	if len(heads)*len(tails) > maxMatches {
		tails = []match{anyOf(tails)}
	}
	for _, head := range heads {
		for _, tail := range tails {
			joined = append(joined, match{head.line.Then(tail.line), head.example + tail.example, head.marker + tail.marker, head.grouped || tail.grouped})
		}
	}
	return joined
}
