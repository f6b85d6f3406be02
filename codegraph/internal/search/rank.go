package search

import (
	"cmp"
	"encoding/binary"
	"maps"
	"math"
	"math/bits"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"dipgen/codegraph/internal/store"
	"dipgen/internal/form/fact"
)

// Corpus is one manifest's files.
type Corpus struct {
	Store    *store.Reader
	Manifest store.Manifest
	// Boost scales the scores of a file's symbols, and leaves them out if it is 0.
	Boost func(path string) float64
}

// Hit is a symbol that matches a query.
type Hit struct {
	Path   string
	Symbol fact.SymbolID
	Score  float64

	exactness int   // 0, or how well the query spells the symbol's name
	matches   int32 // the first of its matches, which end where the next hit's begin
}

// Named reports whether the query is the symbol's name.
func (h Hit) Named() bool { return h.exactness > 0 }

type match struct {
	word   uint8
	weight uint16
}

// maxQueryWords lets a set of them be one machine word, with a bit to spare.
const (
	maxQueryWords = 31
	nameBit       = 1 << maxQueryWords
)

type query struct {
	words                  []store.Key
	name, spelling, parent store.Key // parent is 0 unless the name is qualified
	kind                   store.Key // 0 for any
	initials               [256]bool // of the words
}

// initial is the same for words of one stem, and costs far less than stemming.
func initial(word string) byte { return min(word[0]|0x20, utf8.RuneSelf) }

func parse(text, kind string, stems stemmer) query {
	var q query
	var fillers []store.Key
	for chunk := range strings.FieldsSeq(text) {
		for word := range split(chunk) {
			q.initials[initial(word)] = true
			list, term := &q.words, stems.term(word)
			if term.filler && word == chunk { // the Is of IsValid is no filler
				list = &fillers
			}
			if len(*list) < maxQueryWords && !slices.Contains(*list, term.key) {
				*list = append(*list, term.key)
			}
		}
	}
	if len(q.words) == 0 {
		q.words = fillers
	}
	parts := strings.Split(strings.ReplaceAll(strings.TrimSpace(text), "::", "."), ".")
	name := parts[len(parts)-1]
	q.name, q.spelling = NameKey(name), store.KeyOf(spellingSpace, name)
	if len(parts) > 1 {
		q.parent = store.KeyOf(parentSpace, parts[len(parts)-2])
	}
	if kind != "" {
		q.kind = store.KeyOf(kindSpace, kind)
	}
	return q
}

// ranking gathers the hits of one query.
type ranking struct {
	query
	stems     stemmer
	hits      []Hit
	matches   []match
	frequency [maxQueryWords]int // how many symbols hold each word
}

// Search returns every symbol that matches, the best first. An empty kind
// accepts all.
func (c Corpus) Search(text, kind string) ([]Hit, error) {
	r := ranking{stems: stemmer{}}
	r.query = parse(text, kind, r.stems)
	held, err := r.candidates(c.Store)
	if err != nil {
		return nil, err
	}
	type candidate struct {
		path   string
		inPath uint32
	}
	files, symbols := map[int64][]candidate{}, 0
	inDirectory := map[string]uint32{}
	for file, entry := range c.Manifest {
		if entry.Symbols == 0 {
			continue
		}
		symbols += entry.Symbols
		dir, base := path.Split(file)
		inPath, known := inDirectory[dir]
		if !known {
			inPath = r.wordsIn(dir)
			inDirectory[dir] = inPath
		}
		inPath |= r.wordsIn(strings.TrimSuffix(base, path.Ext(base)))
		if held[entry.Blob]|inPath != 0 {
			files[entry.Blob] = append(files[entry.Blob], candidate{file, inPath})
		}
	}
	err = c.Store.Terms(slices.Collect(maps.Keys(files)), func(blob int64, terms []byte) {
		for _, file := range files[blob] {
			r.scan(file.path, c.Boost(file.path), terms, held[blob], file.inPath)
		}
	})
	if err != nil {
		return nil, err
	}
	r.score(symbols)
	slices.SortFunc(r.hits, func(a, b Hit) int {
		if a.Score != b.Score {
			return cmp.Compare(b.Score, a.Score)
		}
		return cmp.Or(cmp.Compare(a.Path, b.Path), cmp.Compare(a.Symbol, b.Symbol))
	})
	return r.hits, nil
}

// candidates maps blobs to the set of the query's words that they hold.
func (r *ranking) candidates(index *store.Reader) (map[int64]uint32, error) {
	keys := map[uint32]store.Key{nameBit: r.name}
	for i, word := range r.words {
		keys[1<<i] = word
	}
	held := map[int64]uint32{}
	for bit, key := range keys {
		blobs, err := index.Lookup(key)
		if err != nil {
			return nil, err
		}
		for _, blob := range blobs {
			held[blob] |= bit
		}
	}
	return held, nil
}

func (r *ranking) wordsIn(text string) (set uint32) {
	for word := range split(text) {
		if !r.initials[initial(word)] {
			continue
		}
		if i := slices.Index(r.words, r.stems.term(word).key); i >= 0 {
			set |= 1 << i
		}
	}
	return set
}

// scan adds the hits of one file. Packed terms keep only three bytes of a key,
// so it looks only for what the name index says the file holds.
func (r *ranking) scan(file string, boost float64, terms []byte, inFile, inPath uint32) {
	hit := Hit{Path: file}
	for len(terms) >= 8 {
		kind := binary.LittleEndian.Uint32(terms)
		hit.Score = boost * float64(terms[4]) / 100
		var weights [maxQueryWords]uint16
		var named, spelt, qualified bool
		found := inPath
		for terms = terms[4:]; len(terms) >= 4 && terms[0] != 0; terms = terms[4:] {
			word := binary.LittleEndian.Uint32(terms)
			for set := inFile &^ nameBit; set != 0; set &= set - 1 {
				if i := bits.TrailingZeros32(set); sameKey(word, r.words[i]) {
					weights[i] = uint16(word & weightMask)
					found |= 1 << i
				}
			}
			if inFile&nameBit != 0 {
				named = named || sameKey(word, r.name)
				spelt = spelt || sameKey(word, r.spelling)
				qualified = qualified || sameKey(word, r.parent)
			}
		}
		hit.Symbol++
		hit.exactness, hit.matches = 0, int32(len(r.matches))
		if named && (qualified || r.parent == 0) {
			hit.exactness = 1
			if spelt {
				hit.exactness = 2
			}
		}
		wanted := boost > 0 && (found != 0 || hit.exactness > 0) && (r.kind == 0 || sameKey(kind, r.kind))
		for set := found; set != 0; set &= set - 1 {
			i := bits.TrailingZeros32(set)
			r.frequency[i]++
			if wanted {
				r.matches = append(r.matches, match{uint8(i), weights[i] + uint16(inPath>>i&1)*pathWeight*weightUnit})
			}
		}
		if wanted {
			r.hits = append(r.hits, hit)
		}
	}
}

func sameKey(word uint32, key store.Key) bool { return word^uint32(key) <= weightMask }

// score multiplies each hit's boost by its BM25 score, and lifts exact names
// above anything that words alone can score.
func (r *ranking) score(symbols int) {
	var rarity [maxQueryWords]float64
	ceiling := 1.0
	for i := range r.words {
		holding := float64(r.frequency[i])
		rarity[i] = math.Log(1 + (float64(symbols)-holding+0.5)/(holding+0.5))
		ceiling += rarity[i] * (saturation + 1)
	}
	matches := r.matches
	for i := len(r.hits) - 1; i >= 0; i-- {
		hit, sum := &r.hits[i], 0.0
		for _, m := range matches[hit.matches:] {
			count := float64(m.weight) / weightUnit
			sum += rarity[m.word] * count * (saturation + 1) / (count + saturation)
		}
		matches = matches[:hit.matches]
		hit.Score = math.Round((hit.Score*sum+float64(hit.exactness)*ceiling)*1000) / 1000
	}
}
