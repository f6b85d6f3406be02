// Package search ranks symbols for a query by BM25F.
//
// The name index narrows a query to the files that hold one of its words, and
// each file's packed terms say how much each of its symbols holds them. Word
// frequencies are counted at query time over one manifest, so other branches
// and old versions never sway a score.
package search

import (
	"encoding/binary"
	"strings"

	"dipgen/codegraph/internal/store"
	"dipgen/internal/form/fact"
)

// Version goes up whenever the same facts would give other terms or keys.
const Version = 2

// Packed terms are 32-bit words: a key whose low byte is replaced by a weight.
// A word of weight 0 starts the next symbol, and its key is the symbol's kind.
// The second is its name in lower case, whose weight is its standing in percent.
const (
	weightMask = 0xFF
	weightUnit = 8 // a weight counts eighths of an occurrence
)

// field is a part of a symbol's description. Its typical length in words is
// fixed, because terms must depend on one file alone.
type field struct {
	weight, typicalLength float32
	prose                 bool
}

var (
	nameField      = field{weight: 3, typicalLength: 2.5}
	signatureField = field{weight: 2, typicalLength: 10, prose: true}
	summaryField   = field{weight: 2, typicalLength: 12, prose: true} // a doc's first sentence
	detailField    = field{weight: 1, typicalLength: 30, prose: true}
	parentField    = field{weight: 1, typicalLength: 2.5}
)

const (
	pathWeight = 1
	lengthBias = 0.75 // BM25's b
	saturation = 2.0  // BM25's k1, which is high because weights multiply counts
)

// Analyzer prepares files for search. It is for one goroutine.
type Analyzer struct {
	stems   stemmer
	words   []store.Key
	weights []weighted
}

type weighted struct {
	key    store.Key
	weight float32
}

// NewAnalyzer returns an Analyzer, which gets faster as it meets more words.
func NewAnalyzer() *Analyzer { return &Analyzer{stems: stemmer{}} }

// Terms returns a file's packed terms, and calls list with every key under
// which the name index must list the file.
func (a *Analyzer) Terms(facts *fact.Facts, list func(store.Key)) []byte {
	terms := make([]byte, 0, 64*len(facts.Symbols))
	put := func(key store.Key, weight uint32) {
		terms = binary.LittleEndian.AppendUint32(terms, uint32(key)&^weightMask|weight)
	}
	for id := 1; id < len(facts.Symbols); id++ {
		symbol := &facts.Symbols[id]
		put(store.KeyOf(kindSpace, symbol.Kind), 0)
		folded := NameKey(symbol.Name)
		list(folded)
		for _, length := range prefixLengths {
			if len(symbol.Name) > length {
				list(prefixKey(symbol.Name[:length]))
			}
		}
		put(folded, standing(facts, symbol))
		put(store.KeyOf(spellingSpace, symbol.Name), 1)

		a.weights = a.weights[:0]
		a.weigh(nameField, symbol.Name)
		a.weigh(signatureField, symbol.Signature)
		summary, detail := cutSentence(symbol.Doc)
		a.weigh(summaryField, summary)
		a.weigh(detailField, detail)
		parent := symbol.Owner
		if parent == "" {
			parent = facts.Symbols[symbol.Parent].Name
		}
		if parent != "" {
			a.weigh(parentField, parent)
			put(store.KeyOf(parentSpace, parent), 1)
		}
		for _, word := range a.weights {
			list(word.key)
			put(word.key, uint32(min(max(word.weight*weightUnit+0.5, 1), weightMask)))
		}
	}
	return terms
}

// standing is how likely a symbol is to be what a description is after: what
// acts or is a type comes before mere data, and the public before the private.
func standing(facts *fact.Facts, symbol *fact.Symbol) uint32 {
	percent := uint32(100)
	switch symbol.Kind {
	case "field", "var", "const", "option":
		percent -= 20
	}
	if !symbol.Exported {
		percent -= 15
	}
	if AmongTests(facts, symbol) {
		return uint32(float64(percent) * TestStanding)
	}
	return percent
}

// AmongTests reports whether a symbol is a test or lies in a module of tests, whatever its file.
func AmongTests(facts *fact.Facts, symbol *fact.Symbol) bool {
	for around := symbol; around != &facts.Symbols[0]; around = &facts.Symbols[around.Parent] {
		if around.Test || around.Kind == "module" && (around.Name == "tests" || around.Name == "test") {
			return true
		}
	}
	return false
}

// TestStanding puts what is tested before its tests, which repeat its words.
const TestStanding = 0.6

// prefixLengths are the bytes of a name's start under which the name index lists it.
var prefixLengths = [...]int{3, 6}

func prefixKey(start string) store.Key { return store.KeyOf(prefixSpace, strings.ToLower(start)) }

// PrefixKey is the key of the files that may define a longer name which starts
// so, in any letter case. A start of under three bytes has none.
func PrefixKey(start string) (key store.Key, ok bool) {
	for _, length := range prefixLengths {
		if len(start) >= length {
			key, ok = prefixKey(start[:length]), true
		}
	}
	return key, ok
}

// cutSentence keeps a long doc from drowning the sentence that sums it up.
func cutSentence(doc string) (first, rest string) {
	for i := 1; i < len(doc); i++ {
		if c := doc[i]; c == '\n' && doc[i-1] == '\n' || (c == ' ' || c == '\n') && doc[i-1] == '.' {
			return doc[:i], doc[i:]
		}
	}
	return doc, ""
}

func (a *Analyzer) weigh(f field, text string) {
	a.words = a.words[:0]
	for word := range split(text) {
		if term := a.stems.term(word); !f.prose || !term.filler {
			a.words = append(a.words, term.key)
		}
	}
	each := f.weight / (1 - lengthBias + lengthBias*float32(len(a.words))/f.typicalLength)
next:
	for _, key := range a.words {
		for i := range a.weights { // few, since signatures and docs are cut
			if a.weights[i].key == key {
				a.weights[i].weight += each
				continue next
			}
		}
		if len(a.weights) < maxSymbolWords {
			a.weights = append(a.weights, weighted{key, each})
		}
	}
}

const maxSymbolWords = 256

// NameKey is the key of the files that define a name in any letter case.
func NameKey(name string) store.Key { return store.KeyOf(nameSpace, strings.ToLower(name)) }
