// Package suggest finds the name that a misspelt one was meant to be.
package suggest

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
)

const (
	maxDistance = 2
	// Edit distance is quadratic in length, and nobody mistypes a name this long.
	maxLength = 200
)

// Nearest returns the candidate within two edits of word, or "" if there is
// none. The earliest candidate wins a tie.
func Nearest(word string, candidates []string) string {
	if len(word) > maxLength {
		return ""
	}
	best, bestDistance := "", maxDistance+1
	for _, candidate := range candidates {
		if max(len(candidate)-len(word), len(word)-len(candidate)) >= bestDistance {
			continue
		}
		if distance := levenshtein.ComputeDistance(word, candidate); distance < bestDistance {
			best, bestDistance = candidate, distance
		}
	}
	return best
}

// OneOf returns advice for a word outside a closed set: the nearest member in
// any letter case, or else the whole set.
func OneOf(word string, set []string) string {
	for _, spelling := range []string{word, strings.ToLower(word)} {
		if near := Nearest(spelling, set); near != "" {
			return fmt.Sprintf("did you mean %q?", near)
		}
	}
	return "expected one of: " + strings.Join(set, ", ")
}
