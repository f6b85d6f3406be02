package resolve

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"dipgen/internal/form/fact"
)

func (ts *typescript) module(from *file, use *fact.Expr) found {
	if from.isLibrary() {
		return found{value: ts.library(use.Name)}
	}
	ts.readProjects()
	key := [2]string{from.dir, use.Name}
	m, known := ts.imported[key]
	if !known {
		written, _, _ := strings.Cut(use.Name, "?") // what follows tells a bundler how to load it
		m = ts.findModule(from.dir, written)
		ts.imported[key] = m
	}
	switch {
	case use.Relation == fact.RelationImports:
		return m
	case m.value.is(kindModule):
		whole := ts.wholeOf(m.value)
		whole.doubt = m.doubt
		return whole
	}
	return found{value: m.value}
}

// findModule tries what the compiler would, then a bundler's aliases, then the
// packages outside, and last the aliases that are customary.
func (ts *typescript) findModule(dir, written string) found {
	if f := ts.locate(dir, written); f != nil {
		return found{value: f.bodyValue(0)}
	}
	isAsset := path.Ext(written) != ""
	switch {
	case isRelative(written) && isAsset:
		return found{value: unsureType(written), asset: path.Join(dir, written)}
	case isRelative(written):
		return found{value: unsureType(written)}
	}
	aliased := ts.throughBundler(dir, written)
	if f := ts.firstSource(aliased); f != nil {
		return found{value: f.bodyValue(0), doubt: perhaps}
	}
	if library := ts.library(written); library != nil {
		return found{value: library}
	}
	if isNodeModule(written) || ts.dependencies[packageNameOf(written)] {
		return found{value: foreignType(written)}
	}
	if f := ts.firstSource(ts.customaryPaths(dir, written)); f != nil {
		return found{value: f.bodyValue(0), doubt: perhaps}
	}
	if paths := slices.Concat(ts.throughConfig(dir, written), aliased); isAsset && len(paths) > 0 {
		return found{value: unsureType(written), asset: paths[0]}
	}
	return found{value: unsureType(written)}
}

func (ts *typescript) firstSource(paths []string) *file {
	for _, name := range paths {
		if f := ts.source(name); f != nil {
			return f
		}
	}
	return nil
}

// throughConfig returns the paths that the `paths` of a tsconfig.json give an import.
func (ts *typescript) throughConfig(dir, written string) (paths []string) {
	for _, config := range nearest(ts.configs, dir) {
		for _, target := range matchPattern(config.paths, written) {
			paths = append(paths, path.Join(cmp.Or(config.baseURL, config.pathsDir), target))
		}
	}
	return paths
}

// throughBundler returns the paths that the aliases in the settings above a directory give an import.
func (ts *typescript) throughBundler(start, written string) (paths []string) {
	for dir := range upwards(start) {
		for _, alias := range ts.bundlerAliases(dir) {
			prefix := strings.TrimRight(strings.TrimPrefix(alias.get().Name, fact.ImportAlias), "/*$")
			if rest, ok := strings.CutPrefix(written, prefix); ok && (rest == "" || rest[0] == '/') {
				paths = append(paths, path.Join(dir, strings.TrimSuffix(alias.written().Name, "/*"), rest))
			}
		}
	}
	return paths
}

func (ts *typescript) bundlerAliases(dir string) []binding {
	aliases, known := ts.aliases[dir]
	if known {
		return aliases
	}
	for _, name := range ts.repo.Files(dir) {
		isSettings := strings.Contains(path.Base(name), ".conf") || strings.HasPrefix(path.Base(name), "webpack")
		if !isSettings || ts.file(name) == nil {
			continue
		}
		for _, b := range ts.file(name).ofKind(0, fact.BindVariable) {
			if strings.HasPrefix(b.get().Name, fact.ImportAlias) {
				aliases = append(aliases, b)
			}
		}
	}
	ts.aliases[dir] = aliases
	return aliases
}

// customaryPaths returns where "@/x", "~/x", "$lib/x", "@components/x" or "src/x" is usually meant to lead.
func (ts *typescript) customaryPaths(start, written string) (paths []string) {
	rest := strings.TrimLeft(written, "@~$#/")
	for dir := range upwards(start) {
		if isRoot := dir == "." || ts.packages[dir] != nil; isRoot && rest != "" {
			paths = append(paths, path.Join(dir, "src", rest), path.Join(dir, "app", rest), path.Join(dir, rest))
		}
	}
	return paths
}

// packageNameOf returns the "@scope/name" of "@scope/name/part", and the "name" of "name/part".
func packageNameOf(written string) string {
	parts := strings.SplitN(written, "/", 3)
	return strings.Join(parts[:min(len(parts), 1+bit(strings.HasPrefix(written, "@")))], "/")
}

func isRelative(written string) bool {
	first, _, _ := strings.Cut(written, "/")
	return first == "." || first == ".."
}

func (ts *typescript) locate(dir, written string) *file {
	if isRelative(written) {
		return ts.source(path.Join(dir, written))
	}
	if f := ts.firstSource(ts.throughConfig(dir, written)); f != nil {
		return f
	}
	for _, config := range nearest(ts.configs, dir) {
		if f := ts.source(path.Join(config.baseURL, written)); config.baseURL != "" && f != nil {
			return f
		}
	}
	if own := nearest(ts.packages, dir); own != nil && strings.HasPrefix(written, "#") {
		return ts.entry(own, matchPattern(own.imported, written))
	}
	p, subpath := ts.packageOf(written)
	if p == nil {
		return nil
	}
	targets := matchPattern(p.exported, subpath)
	if subpath == "." {
		targets = slices.Concat([]string{p.Source}, targets, leaves(p.Module), []string{p.Main, p.Types, p.Typings, "index"})
	}
	return ts.entry(p, append(targets, subpath))
}

// packageOf splits "@scope/name/part" into a package of the repository and "./part".
func (ts *typescript) packageOf(written string) (*nodePackage, string) {
	for name := written; name != "." && name != "/"; name = path.Dir(name) {
		if p := ts.named[name]; p != nil {
			return p, "." + written[len(name):]
		}
	}
	return nil, ""
}

// entry returns the first target that is a source file. One that is built, and
// so not in the repository, is looked for under src.
func (ts *typescript) entry(p *nodePackage, targets []string) *file {
	for _, target := range targets {
		if target == "" {
			continue
		}
		if f := ts.source(path.Join(p.dir, target)); f != nil {
			return f
		}
		stem := path.Clean(target)
		for _, suffix := range []string{".js", ".mjs", ".cjs", ".ts", ".mts", ".cts", ".d"} {
			stem = strings.TrimSuffix(stem, suffix)
		}
		for more := true; more; _, stem, more = strings.Cut(stem, "/") {
			if f := ts.source(path.Join(p.dir, "src", stem)); f != nil {
				return f
			}
		}
	}
	return nil
}

// source finds the file that a path means, with or without its suffix or "index".
func (ts *typescript) source(name string) *file {
	var exact []string
	switch suffix := path.Ext(name); suffix {
	case ".js", ".jsx", ".mjs", ".cjs": // TypeScript imports a file by the name that it is compiled to
		stem, typed := strings.TrimSuffix(name, suffix), strings.Replace(suffix, "j", "t", 1)
		exact = []string{stem + typed, stem + ".tsx", name, stem + ".d" + typed}
	default:
		exact = []string{name}
	}
	for _, candidate := range exact {
		if f := ts.file(candidate); f != nil && f.rules == ts.language {
			return f
		}
	}
	stems := []string{name, path.Join(name, "index")}
	if p := ts.packages[name]; p != nil && p.Main != "" {
		stems = slices.Insert(stems, 1, path.Join(name, strings.TrimSuffix(p.Main, ".js")))
	}
	for _, stem := range stems {
		for _, suffix := range [...]string{".ts", ".tsx", ".js", ".jsx", ".d.ts", ".mts", ".mjs", ".cts", ".cjs", ".vue"} {
			if f := ts.file(stem + suffix); f != nil {
				return f
			}
		}
	}
	return nil
}

// packageWords returns the last words of the names by which manifests let others import a file.
func (ts *typescript) packageWords(f *file) []string {
	ts.readProjects()
	if ts.configWords == nil {
		ts.configWords = wordsByFile{}
		for dir, configs := range ts.configs {
			for _, config := range configs {
				for written := range config.paths {
					ts.addWord(ts.configWords, dir, written)
				}
			}
		}
	}
	words := slices.Clone(ts.configWords[f])
	if p := nearest(ts.packages, f.dir); p != nil {
		words = append(words, ts.wordsOf(p)[f]...)
	}
	slices.Sort(words)
	return words
}

type wordsByFile map[*file][]string

func (ts *typescript) wordsOf(p *nodePackage) wordsByFile {
	if p.words == nil {
		p.words = wordsByFile{}
		ts.addWord(p.words, p.dir, p.Name)
		for subpath := range p.exported {
			ts.addWord(p.words, p.dir, path.Join(p.Name, subpath))
		}
		for written := range p.imported {
			ts.addWord(p.words, p.dir, written)
		}
	}
	return p.words
}

func (ts *typescript) addWord(words wordsByFile, dir, written string) {
	if f := ts.locate(dir, written); f != nil && !strings.Contains(written, "*") {
		words[f] = append(words[f], pathWords(written)[0])
	}
}

// nearest returns the entry of a directory or of the closest one above it.
func nearest[T any](byDir map[string]T, dir string) T {
	for {
		if entry, ok := byDir[dir]; ok || dir == "." {
			return entry
		}
		dir = path.Dir(dir)
	}
}

// matchPattern returns the targets of a path, or else of the pattern with the longest part before its `*`.
func matchPattern(patterns map[string][]string, written string) []string {
	if targets, ok := patterns[written]; ok {
		return slices.Clone(targets)
	}
	var matched []string
	longest := -1
	for _, pattern := range slices.Sorted(maps.Keys(patterns)) {
		before, after, starred := strings.Cut(pattern, "*")
		rest, begins := strings.CutPrefix(written, before)
		if middle, ends := strings.CutSuffix(rest, after); starred && begins && ends && len(before) > longest {
			matched, longest = nil, len(before)
			for _, target := range patterns[pattern] {
				matched = append(matched, strings.ReplaceAll(target, "*", middle))
			}
		}
	}
	return matched
}
