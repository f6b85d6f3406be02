// Package intent guesses what an author meant by a name, a marker or a command. A
// guess only ever decides whether something true is worth a warning. No proof
// rests on one.
package intent

import (
	"slices"
	"strings"
	"unicode"
)

// Words splits a name such as "RunTests" or "tests-fail" into lower-case words.
func Words(name string) []string {
	var spaced strings.Builder
	previous := ' '
	for _, letter := range name {
		if unicode.IsUpper(letter) && unicode.IsLower(previous) {
			spaced.WriteByte(' ')
		}
		spaced.WriteRune(unicode.ToLower(letter))
		previous = letter
	}
	return strings.FieldsFunc(spaced.String(), func(r rune) bool { return !unicode.IsLetter(r) })
}

// HasWord reports whether a text has one of some words. One that ends in a star
// stands for all that start so.
func HasWord(text, vocabulary string) bool {
	return slices.ContainsFunc(Words(text), func(word string) bool {
		for entry := range strings.FieldsSeq(vocabulary) {
			if stem, isStem := strings.CutSuffix(entry, "*"); word == entry || isStem && strings.HasPrefix(word, stem) {
				return true
			}
		}
		return false
	})
}

// Bad reports whether a marker tells of trouble.
func Bad(marker string) bool {
	return HasWord(marker, "fail* err error* red broke* bad missing invalid reject* dirty conflict* exhaust* exceed* block* abort* "+
		"escalat* unhealthy vulnerab* violation* regress* crash* timeout denied unsafe stuck nok ko fatal panic problem* findings")
}

// Good reports whether a marker tells that all is well.
func Good(marker string) bool {
	return !Bad(marker) && !HasWord(marker, "no not") &&
		HasWord(marker, "pass* ok okay success* succeed* green good clean ready done complete* valid approve* accept* lgtm healthy yes true safe")
}

// Handles reports whether a node's name says that it deals with trouble.
func Handles(name string) bool {
	return Bad(name) || HasWord(name, "fix* mend repair* retry debug* diagnos* triage stop halt cleanup rollback revert* recover* rework* postmortem give wrap notify alert")
}

// Judges reports whether a name says that its node judges the work of others.
func Judges(name string) bool {
	return HasWord(name, "review* check* verif* valid* audit* judge* gate lint* scan* critic* critique* approv* assess* eval* inspect* qa security grade* tester decide")
}

// Tests reports whether a tool's name or command says that it finds out if the work is sound.
func Tests(text string) bool {
	return HasWord(text, "test* pytest check* verif* valid* lint* vet audit scan build compile")
}

// Ships reports whether a name or a command says that it releases the work.
func Ships(text string) bool {
	return HasWord(text, "ship* release* deploy* publish* push commit merge tag upload* pr apply")
}
