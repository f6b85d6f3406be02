package resolve

import (
	"cmp"
	"encoding/json"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/tailscale/hujson"

	"dipgen/internal/form/fact"
)

// projects holds what package.json and tsconfig.json files say, once an import needs it.
type projects struct {
	packages map[string]*nodePackage // by directory
	named    map[string]*nodePackage
	configs  map[string][]*tsConfig // by directory
	imported map[[2]string]*file    // by the importer's directory and the path as written
}

type nodePackage struct {
	dir                                string
	Name, Source, Types, Typings, Main string
	Module, Exports, Imports           any
}

type tsConfig struct {
	baseURL  string // from the root; empty if not set
	pathsDir string
	paths    map[string][]string
}

func (ts *typescript) module(from *file, use *fact.Expr) found {
	ts.readProjects()
	key := [2]string{from.dir, use.Name}
	target, known := ts.imported[key]
	if !known {
		target = ts.locate(from.dir, use.Name)
		ts.imported[key] = target
	}
	switch {
	case target == nil && isRelative(use.Name) && path.Ext(use.Name) != "" && use.Relation == fact.RelationImports:
		return found{value: outside, asset: path.Join(from.dir, use.Name)}
	case target == nil:
		return found{value: outside}
	case use.Relation == fact.RelationImports:
		return found{value: target.bodyValue(0)}
	}
	return ts.wholeOf(target.bodyValue(0))
}

func isRelative(written string) bool {
	first, _, _ := strings.Cut(written, "/")
	return first == "." || first == ".."
}

func (ts *typescript) locate(dir, written string) *file {
	if isRelative(written) {
		return ts.source(path.Join(dir, written))
	}
	for _, config := range nearest(ts.configs, dir) {
		for _, target := range matchPattern(config.paths, written) {
			if f := ts.source(path.Join(cmp.Or(config.baseURL, config.pathsDir), target)); f != nil {
				return f
			}
		}
		if f := ts.source(path.Join(config.baseURL, written)); config.baseURL != "" && f != nil {
			return f
		}
	}
	if own := nearest(ts.packages, dir); own != nil && strings.HasPrefix(written, "#") {
		return ts.entry(own, matchPattern(subpaths(own.Imports), written))
	}
	p, subpath := ts.packageOf(written)
	if p == nil {
		return nil
	}
	targets := matchPattern(subpaths(p.Exports), subpath)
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
	case ".ts", ".tsx", ".mts", ".cts":
		exact = []string{name}
	}
	for _, candidate := range exact {
		if f := ts.file(candidate); f != nil {
			return f
		}
	}
	stems := []string{name, path.Join(name, "index")}
	if p := ts.packages[name]; p != nil && p.Main != "" {
		stems = slices.Insert(stems, 1, path.Join(name, strings.TrimSuffix(p.Main, ".js")))
	}
	for _, stem := range stems {
		for _, suffix := range [...]string{".ts", ".tsx", ".js", ".jsx", ".d.ts", ".mts", ".mjs", ".cts", ".cjs"} {
			if f := ts.file(stem + suffix); f != nil {
				return f
			}
		}
	}
	return nil
}

// packageWords returns the last words of the names by which manifests let others import a file.
func (ts *typescript) packageWords(f *file) (words []string) {
	ts.readProjects()
	add := func(dir, written string) {
		if !strings.Contains(written, "*") && ts.locate(dir, written) == f {
			words = append(words, pathWords(written)[0])
		}
	}
	if p := nearest(ts.packages, f.dir); p != nil {
		add(p.dir, p.Name)
		for subpath := range subpaths(p.Exports) {
			add(p.dir, path.Join(p.Name, subpath))
		}
		for written := range subpaths(p.Imports) {
			add(p.dir, written)
		}
	}
	for dir, configs := range ts.configs {
		for _, config := range configs {
			for written := range config.paths {
				add(dir, written)
			}
		}
	}
	slices.Sort(words)
	return words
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

// subpaths flattens "exports" or "imports" to the targets of each path, under any condition.
func subpaths(field any) map[string][]string {
	paths := map[string][]string{}
	entries, _ := field.(map[string]any)
	for key, target := range entries {
		if strings.HasPrefix(key, ".") || strings.HasPrefix(key, "#") {
			paths[key] = leaves(target)
		}
	}
	if len(paths) == 0 {
		paths["."] = leaves(field)
	}
	return paths
}

func leaves(field any) (all []string) {
	switch field := field.(type) {
	case string:
		return []string{field}
	case []any:
		for _, item := range field {
			all = append(all, leaves(item)...)
		}
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(field)) {
			all = append(all, leaves(field[key])...)
		}
	}
	return all
}

func (ts *typescript) readProjects() {
	if ts.imported != nil {
		return
	}
	ts.projects = projects{map[string]*nodePackage{}, map[string]*nodePackage{}, map[string][]*tsConfig{}, map[[2]string]*file{}}
	manifests := ts.repo.Manifests()
	for _, name := range manifests {
		if p := (&nodePackage{dir: path.Dir(name)}); path.Base(name) == "package.json" {
			ts.readJSON(name, p)
			ts.packages[p.dir] = p
			if other := ts.named[p.Name]; p.Name != "" && (other == nil || len(p.dir) < len(other.dir)) {
				ts.named[p.Name] = p
			}
		}
	}
	for _, name := range manifests {
		if dir, base := path.Dir(name), path.Base(name); strings.HasPrefix(base, "tsconfig") || base == "jsconfig.json" {
			config := new(tsConfig)
			ts.readConfig(name, config, map[string]bool{})
			if base == "tsconfig.json" {
				ts.configs[dir] = slices.Insert(ts.configs[dir], 0, config)
			} else {
				ts.configs[dir] = append(ts.configs[dir], config)
			}
		}
	}
}

// readConfig applies a file, after those that it extends, to config.
func (ts *typescript) readConfig(name string, config *tsConfig, seen map[string]bool) {
	if seen[name] {
		return
	}
	seen[name] = true
	var written struct {
		Extends         any
		CompilerOptions struct {
			BaseURL *string
			Paths   map[string][]string
		}
	}
	ts.readJSON(name, &written)
	dir := path.Dir(name)
	for _, base := range leaves(written.Extends) {
		if p, subpath := ts.packageOf(base); subpath == "." {
			base = path.Join(p.dir, "tsconfig")
		} else if p != nil {
			base = path.Join(p.dir, subpath)
		} else {
			base = path.Join(dir, base)
		}
		ts.readConfig(strings.TrimSuffix(base, ".json")+".json", config, seen)
	}
	if options := written.CompilerOptions; options.BaseURL != nil {
		config.baseURL = path.Join(dir, *options.BaseURL)
	}
	if paths := written.CompilerOptions.Paths; paths != nil {
		config.paths, config.pathsDir = paths, dir
	}
}

// readJSON reads what it can of JSON that may have comments. An import that a
// broken manifest would have explained is left outside the repository.
func (ts *typescript) readJSON(name string, into any) {
	if standard, err := hujson.Standardize([]byte(ts.repo.Text(name))); err == nil {
		_ = json.Unmarshal(standard, into)
	}
}
