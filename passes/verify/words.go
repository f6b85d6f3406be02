package verify

import (
	"fmt"
	"strings"
)

// maxListed is the most names that a message lists.
const maxListed = 12

// list joins words as a sentence does.
func list(words []string) string {
	switch n := len(words); {
	case n > maxListed:
		return fmt.Sprintf("%s and %d more", strings.Join(words[:maxListed-1], ", "), n-maxListed+1)
	case n > 1:
		return strings.Join(words[:n-1], ", ") + " and " + words[n-1]
	}
	return strings.Join(words, "")
}

func (a *analysis) names(nodes []int) string {
	ids := make([]string, len(nodes))
	for i, v := range nodes {
		ids[i] = a.Graph.ID(v)
	}
	return list(ids)
}

// plural picks the form of a word for so many things.
func plural(count int, one, many string) string {
	if count == 1 {
		return one
	}
	return many
}

func quoted(texts []string) []string {
	quoted := make([]string, len(texts))
	for i, text := range texts {
		quoted[i] = fmt.Sprintf("%q", text)
	}
	return quoted
}
