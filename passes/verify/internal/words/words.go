// Package words holds the few turns of phrase that the verifier's messages share.
package words

import (
	"fmt"
	"strings"
)

// MaxListed is the most names that a message lists.
const MaxListed = 6

// List joins items as a sentence does, and counts those past MaxListed.
func List(items []string) string {
	switch n := len(items); {
	case n > MaxListed:
		return fmt.Sprintf("%s and %d more", strings.Join(items[:MaxListed-1], ", "), n-MaxListed+1)
	case n > 1:
		return strings.Join(items[:n-1], ", ") + " and " + items[n-1]
	}
	return strings.Join(items, "")
}

// Plural picks the form of a word for so many things.
func Plural(count int, one, many string) string {
	if count == 1 {
		return one
	}
	return many
}
