package resolve

import (
	"strings"
	"sync"
)

// wordSet is a list of names that is made a set when it is first asked, and not as every command starts.
type wordSet func() map[string]bool

// words returns the set of those that white space separates in a text.
func words(text string) wordSet {
	return sync.OnceValue(func() map[string]bool {
		set := map[string]bool{}
		for word := range strings.FieldsSeq(text) {
			set[word] = true
		}
		return set
	})
}

func (s wordSet) has(word string) bool { return s()[word] }

// lastPart returns what follows the last dot of a foreign name: "get" of "dict.get".
func lastPart(name string) string { return name[strings.LastIndexByte(name, '.')+1:] }

// firstPart returns what comes before the first dot of a foreign name.
func firstPart(name string) string {
	first, _, _ := strings.Cut(name, ".")
	return first
}
