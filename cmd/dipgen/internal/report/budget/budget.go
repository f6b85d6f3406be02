// Package budget cuts answers to what an agent can afford to read. It is the
// compiler's inside, not an API.
package budget

import (
	"fmt"
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Tokens estimates how many tokens a model makes of a text. Tokenizers differ,
// so it errs high: by about half on code and JSON.
func Tokens(text string) int {
	// In twelfths of a token. A token starts wherever the kind of character changes.
	const whole, letter, digit, mark, space = 12, 2, 4, 4, 1
	sum, previous := 0, ' '
	for _, r := range text {
		switch {
		case r >= utf8.RuneSelf:
			sum += whole * (utf8.RuneLen(r) - 1)
		case unicode.IsLower(r) && unicode.IsLetter(previous):
			sum += letter
		case unicode.IsDigit(r) && unicode.IsDigit(previous):
			sum += digit
		case r == ' ', r == '\t':
			sum += space
		case isMark(r) && isMark(previous), unicode.IsUpper(r) && unicode.IsUpper(previous):
			sum += mark
		default:
			sum += whole
		}
		previous = r
	}
	return max(sum/whole, len(text)/3)
}

func isMark(r rune) bool { return unicode.IsPunct(r) || unicode.IsSymbol(r) }

// Largest returns the highest limit, from 1 to most, at which an answer fits. It is 1 if none does.
func Largest(most int, fits func(limit int) bool) int {
	if most <= 1 || fits(most) {
		return most
	}
	return max(1, sort.Search(most-1, func(i int) bool { return !fits(i + 1) }))
}

// Cut shortens the lists of one answer, and counts what it left out.
type Cut struct {
	Limit   int
	Omitted int
	parts   []string
}

// Count records that some entries of a list, named in the plural, were left out.
func (c *Cut) Count(omitted int, what string) {
	if omitted > 0 {
		c.Omitted, c.parts = c.Omitted+omitted, append(c.parts, fmt.Sprintf("%s: %d", what, omitted))
	}
}

// Lists says how much each list lost.
func (c *Cut) Lists() string { return strings.Join(c.parts, ", ") }

// List returns the entries that the limit keeps.
func List[T any](c *Cut, list []T, what string) []T {
	c.Count(len(list)-c.Limit, what)
	return list[:min(len(list), c.Limit)]
}

// Lines returns the first lines of a text.
func (c *Cut) Lines(text string, most int, what string) string {
	end, lines := 0, 0
	for line := range strings.Lines(text) {
		lines++
		if lines <= most {
			end += len(line)
		}
	}
	c.Count(lines-most, what)
	return text[:end]
}
