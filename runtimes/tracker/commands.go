package tracker

import (
	"regexp"
	"slices"
	"strings"
)

// deniedPatterns are the engine's own. In a pattern, * stands for any text.
var deniedPatterns = func() []string {
	patterns := []string{"eval *", "exec *", "source *", ". ./*", ". /*", "curl * | *", "wget * | *"}
	for _, shell := range []string{"sh", "bash", "zsh", "/bin/sh", "/bin/bash"} {
		patterns = append(patterns, "* | "+shell, "* | "+shell+" *")
	}
	return patterns
}()

// commandRules are the patterns that a workflow adds to the engine's own.
type commandRules struct{ allowed, denied []string }

var separators = strings.NewReplacer("\n", ";", "&&", ";", "||", ";")

// pieces cuts a command as the engine does: at ;, &&, || and line ends, even
// within quotes, comments and here-documents.
func pieces(command string) []string {
	var all []string
	for piece := range strings.SplitSeq(separators.Replace(command), ";") {
		piece = strings.TrimSpace(piece)
		if piece != "" {
			all = append(all, piece)
		}
	}
	return all
}

// denial returns the pattern that denies a piece, or "".
func (c commandRules) denial(piece string) string {
	piece = strings.ToLower(strings.Join(strings.Fields(strings.ReplaceAll(piece, "|", " | ")), " "))
	for _, pattern := range deniedPatterns {
		if matches(pattern, piece) && !(onlyRedirects.MatchString(piece) && quotesPair(piece)) {
			return pattern
		}
	}
	if i := slices.IndexFunc(c.denied, func(pattern string) bool { return matches(strings.ToLower(pattern), piece) }); i >= 0 {
		return c.denied[i]
	}
	return ""
}

// onlyRedirects matches an exec that runs no program, such as `exec 2>&1 >log`.
var onlyRedirects = regexp.MustCompile("^exec(?: \\d*[<>]&(?:\\d+|-)| (?:\\d*(?:>>|<>|>|<)|&>>?) ?[^ &|;<>\\\\`()]+)+$")

func quotesPair(piece string) bool {
	return strings.Count(piece, `"`)%2 == 0 && strings.Count(piece, `'`)%2 == 0
}

func (c commandRules) allows(piece string) bool {
	piece = strings.ToLower(piece)
	return c.allowed == nil || slices.ContainsFunc(c.allowed, func(pattern string) bool { return matches(strings.ToLower(pattern), piece) })
}

// matches reports whether a whole text fits a pattern in which * stands for anything.
func matches(pattern, text string) bool {
	prefix, rest, starred := strings.Cut(pattern, "*")
	if !starred {
		return pattern == text
	}
	text, fits := strings.CutPrefix(text, prefix)
	for fits && strings.Contains(rest, "*") {
		var middle string
		middle, rest, _ = strings.Cut(rest, "*")
		_, text, fits = strings.Cut(text, middle)
	}
	return fits && strings.HasSuffix(text, rest)
}
