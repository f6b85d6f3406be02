package search

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/blevesearch/snowballstem"
	"github.com/blevesearch/snowballstem/english"

	"dipgen/codegraph/internal/store"
)

// The namespaces of search's keys.
const (
	wordSpace     = 'w'
	nameSpace     = 'n' // a symbol's name in lower case
	spellingSpace = 's' // the same, as written
	prefixSpace   = 'x'
	parentSpace   = 'p'
	kindSpace     = 'k'
)

type class uint8

const (
	separator class = iota
	lower
	upper
	digit
	ideograph // scripts that put no spaces between words: each is a word
)

func classAt(text string, at int) (class, int) {
	switch c := text[at]; {
	case 'a' <= c && c <= 'z':
		return lower, 1
	case 'A' <= c && c <= 'Z':
		return upper, 1
	case '0' <= c && c <= '9':
		return digit, 1
	case c < utf8.RuneSelf:
		return separator, 1
	}
	switch r, size := utf8.DecodeRuneInString(text[at:]); {
	case unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana):
		return ideograph, size
	case unicode.IsUpper(r):
		return upper, size
	case unicode.IsLetter(r), unicode.IsMark(r):
		return lower, size
	default:
		return separator, size
	}
}

// split yields the words of prose or code: parseHTTPHeader_v2 gives parse,
// HTTP, Header and v2.
func split(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		start, previous, previousAt := 0, separator, 0
		for at := 0; at < len(text); {
			current, size := classAt(text, at)
			cut := -1
			switch {
			case current == previous && current != ideograph:
			case previous == separator:
				start = at
			case current == separator, current == upper, current == ideograph, previous == ideograph:
				cut = at
			case previous == upper && current == lower && previousAt > start && !pluralAt(text, at):
				cut = previousAt
			}
			if cut >= 0 {
				if !yield(text[start:cut]) {
					return
				}
				start = cut
			}
			previous, previousAt = current, at
			at += size
		}
		if previous != separator {
			yield(text[start:])
		}
	}
}

// pluralAt recognises the s of URLs.
func pluralAt(text string, at int) bool {
	return text[at] == 's' && (at+1 == len(text) || text[at+1] < 'a' || text[at+1] > 'z')
}

// filler reports whether a lower-case word says nothing in prose.
func filler(word string) bool {
	switch word {
	case "a", "an", "and", "are", "as", "at", "be", "by", "for", "from", "how", "if", "in", "into", "is", "it", "its",
		"of", "on", "or", "that", "the", "this", "to", "was", "where", "which", "will", "with":
		return true
	}
	return false
}

type term struct {
	key    store.Key
	filler bool
}

// stemmer turns words into terms. Words repeat, so it remembers them.
type stemmer map[string]term

const (
	maxWordLength = 64 // anything longer is data, and is not stemmed
	maxRemembered = 1 << 17
)

func (s stemmer) term(word string) term {
	if known, ok := s[word]; ok {
		return known
	}
	folded := strings.ToLower(word)
	if len(word) > maxWordLength {
		return term{key: store.KeyOf(wordSpace, folded)}
	}
	env := snowballstem.NewEnv(folded)
	english.Stem(env)
	found := term{store.KeyOf(wordSpace, env.Current()), filler(folded)}
	if len(s) == maxRemembered {
		clear(s)
	}
	s[strings.Clone(word)] = found
	return found
}
