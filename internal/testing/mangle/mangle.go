// Package mangle damages text as a slip in an editor might, for property tests.
package mangle

import (
	"math/rand/v2"
	"slices"
)

// Text returns a copy of text with a few short stretches deleted, repeated elsewhere or overwritten.
func Text(random *rand.Rand, text []byte) []byte {
	for range 1 + random.IntN(6) {
		stretch := func() (start, end int) {
			start = random.IntN(len(text) + 1)
			return start, min(start+1<<random.IntN(6), len(text))
		}
		from, to := stretch()
		start, end := stretch()
		switch random.IntN(3) {
		case 0:
			from = to
		case 1:
			end = start
		}
		text = slices.Concat(text[:start], text[from:to], text[end:])
	}
	return text
}
