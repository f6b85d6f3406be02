package verify

import (
	"slices"
	"strings"
	"unicode"

	"dipgen/ir"
)

// This file guesses what an author meant by a name or a marker. A guess only ever
// decides whether something true is worth a warning. No proof rests on one.

// wordsOf splits a name such as "RunTests" or "tests-fail" into lower-case words.
func wordsOf(name string) []string {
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

// hasWord reports whether a name has one of some words. One that ends in a star
// stands for all that start so.
func hasWord(name, vocabulary string) bool {
	return slices.ContainsFunc(wordsOf(name), func(word string) bool {
		for entry := range strings.FieldsSeq(vocabulary) {
			if stem, isStem := strings.CutSuffix(entry, "*"); word == entry || isStem && strings.HasPrefix(word, stem) {
				return true
			}
		}
		return false
	})
}

// soundsBad reports whether a marker tells of trouble.
func soundsBad(marker string) bool {
	return hasWord(marker, "fail* err error* red broke* bad missing invalid reject* dirty conflict* exhaust* exceed* block* abort* "+
		"escalat* unhealthy vulnerab* violation* regress* crash* timeout denied unsafe stuck nok fatal")
}

// soundsGood reports whether a marker tells that all is well.
func soundsGood(marker string) bool {
	return !soundsBad(marker) && !hasWord(marker, "no not") &&
		hasWord(marker, "pass* ok okay success* succeed* green good clean ready done complete* valid approve* healthy yes true safe")
}

// soundsLikeHandler reports whether a node's name says that it deals with trouble.
func soundsLikeHandler(node *ir.Node) bool {
	return soundsBad(node.ID) || hasWord(node.ID, "fix* mend repair* retry debug* diagnos* stop halt cleanup rollback revert* recover* rework* postmortem give wrap notify alert")
}

// soundsLikeJudge reports whether a node's name, or the first word of its prompt, says
// that it judges the work of others.
func soundsLikeJudge(node *ir.Node) bool {
	verb, _, _ := strings.Cut(strings.TrimSpace(textOf(node)), " ")
	return hasWord(node.ID+" "+node.Label+" "+verb, "review* check* verif* valid* audit* judge* gate lint* scan* critic* critique* approv* assess* eval* inspect* qa security")
}
