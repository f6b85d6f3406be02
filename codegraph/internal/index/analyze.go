package index

import (
	"bytes"
	"fmt"
	"hash/fnv"
	"path"
	"runtime/debug"
	"strings"
	"sync"

	"dipgen/codegraph/internal/resolve"
	"dipgen/codegraph/internal/search"
	"dipgen/codegraph/internal/snapshot"
	"dipgen/codegraph/internal/store"
	"dipgen/internal/files/textfile"
	"dipgen/internal/form/fact"
	"dipgen/lower/code"
)

// ManifestLanguage marks a blob that holds the text of a file such as go.mod.
const ManifestLanguage = "manifest"

// Extractor identifies how this program reads files. It includes dipgen's own
// version, so that a forgotten Language.Version never leaves users with old facts.
var Extractor = sync.OnceValue(func() int64 {
	hash := fnv.New32()
	fmt.Fprintln(hash, search.Version)
	for _, language := range code.Languages {
		fmt.Fprintln(hash, language.Name, language.Version)
	}
	if build, ok := debug.ReadBuildInfo(); ok {
		for _, module := range append(build.Deps, &build.Main) {
			if module.Path == "dipgen" {
				fmt.Fprintln(hash, module.Version)
			}
		}
	}
	return int64(hash.Sum32())
})

// Wanted reports whether a path is one that the index reads.
func Wanted(file string) bool { return code.ForPath(file) != nil || resolve.IsManifest(file) }

// OtherLanguage is why a source file in a language without a reader is skipped.
const OtherLanguage = "in a language that dipgen does not read"

// otherSuffixes are those of programs and templates, which may use what the index holds.
const otherSuffixes = ".c .cc .cpp .cxx .h .hpp .s .m .mm .swift .java .kt .scala .groovy .clj .cs .fs .vb .rb .php .pl .lua .r .jl " +
	".dart .ex .exs .erl .hs .ml .elm .zig .nim .sol .pyx .ipynb .coffee .mdx .templ .html .jinja .jinja2 .j2 .tmpl .gohtml .hbs .ejs .erb "

// listed reports whether a manifest records a path, if only to say that it was not read.
func listed(file string) bool {
	suffix := path.Ext(file)
	return Wanted(file) || suffix != "" && strings.Contains(otherSuffixes, strings.ToLower(suffix)+" ")
}

// LanguageOf returns the language in which a tree's file was read.
func LanguageOf(tree store.Tree, file string) string {
	if tree.Extractor == SnapshotExtractor {
		return snapshot.Language
	}
	return addressOf(file).Language
}

func addressOf(file string) store.Address {
	if language := code.ForPath(file); language != nil {
		return store.Address{Language: language.Name, Extractor: Extractor()}
	}
	return store.Address{Language: ManifestLanguage, Extractor: Extractor()}
}

// DefinedKey is the key of the files that define a name.
func DefinedKey(name string) store.Key { return store.KeyOf('D', name) }

// UsedKey is the key of the files that use a name.
func UsedKey(name string) store.Key { return store.KeyOf('U', name) }

// analyzer turns contents into blobs. It is for one goroutine.
type analyzer struct {
	search *search.Analyzer
	listed map[store.Key]struct{}
}

func newAnalyzer() *analyzer {
	return &analyzer{search: search.NewAnalyzer(), listed: map[store.Key]struct{}{}}
}

// analyze fills in blob. No content makes it fail.
func (a *analyzer) analyze(blob *store.Blob, file string, data []byte) {
	language := code.ForPath(file)
	if language == nil {
		text, _ := textfile.Decode(file, data)
		blob.Facts = []byte(text.Text)
		return
	}
	blob.Problem, blob.Skipped = inspect(file, data)
	if blob.Skipped {
		return
	}
	defer func() {
		if bug := recover(); bug != nil {
			*blob = store.Blob{Address: blob.Address, Skipped: true, Problem: fmt.Sprintf("dipgen failed on it, which is a bug: %v", bug)}
		}
	}()
	facts := language.Extract(data)
	if facts.Problem != "" {
		blob.Problem = facts.Problem
	}
	blob.Facts = code.Pack(facts)
	a.describe(blob, facts)
}

// describe adds what finds a file by name and by search.
func (a *analyzer) describe(blob *store.Blob, facts *fact.Facts) {
	const typicalKeys = 4096
	if len(a.listed) > typicalKeys { // clearing costs as much as the largest file made it grow
		a.listed = make(map[store.Key]struct{}, typicalKeys)
	}
	clear(a.listed)
	list := func(key store.Key) {
		before := len(a.listed)
		a.listed[key] = struct{}{}
		if len(a.listed) > before {
			blob.Keys = append(blob.Keys, key)
		}
	}
	blob.Keys = make([]store.Key, 0, 4*len(facts.Symbols)+len(facts.Exprs)/8)
	for name := range resolve.DefinedNames(facts) {
		list(DefinedKey(name))
	}
	for name := range resolve.UsedNames(facts) {
		list(UsedKey(name))
	}
	blob.Terms = a.search.Terms(facts, list)
	blob.Symbols = len(facts.Symbols) - 1
}

const (
	// People do not write lines this long, and minifiers write little else.
	minifiedLine = 1000
	minifiedSize = 8 << 10
	// A line this long is data, such as an embedded file.
	hugeLine = 256 << 10
)

// inspect says what is odd about a content, and whether that rules out parsing it.
func inspect(file string, data []byte) (problem string, skip bool) {
	if code.IsBinary(data) {
		return "binary content, or UTF-16 without a byte-order mark", true
	}
	if len(data) <= minifiedSize {
		return "", false
	}
	if bytes.IndexByte(data, '\n') < 0 || bytes.IndexByte(data, 0) >= 0 { // its lines end in CR, or it is UTF-16
		data = []byte(code.Text(data))
	}
	inLongLines, number := 0, 0
	for line := range bytes.Lines(data) {
		number++
		if len(line) > minifiedLine {
			inLongLines += len(line)
		}
		if len(line) > hugeLine && problem == "" {
			problem = fmt.Sprintf("line %d is %d KiB long", number, len(line)>>10)
		}
	}
	if isScript(file) && inLongLines > max(minifiedSize, len(data)*3/4) {
		return "minified", true
	}
	return problem, false
}

func isScript(file string) bool {
	suffix := strings.TrimSuffix(strings.ToLower(path.Ext(file)), "x")
	return strings.HasSuffix(suffix, "js") || strings.HasSuffix(suffix, "ts")
}

func namedMinified(file string) bool {
	return isScript(file) && strings.HasSuffix(strings.TrimSuffix(file, path.Ext(file)), ".min")
}
