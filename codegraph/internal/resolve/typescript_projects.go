package resolve

import (
	"encoding/json"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/tailscale/hujson"
)

// projects holds what package.json and tsconfig.json files say, once an import needs it.
type projects struct {
	packages     map[string]*nodePackage // by directory
	named        map[string]*nodePackage
	configs      map[string][]*tsConfig // by directory
	dependencies map[string]bool        // the packages that come from outside
	aliases      map[string][]binding   // a bundler's, by directory
	imported     map[[2]string]found    // by the importer's directory and the path as written
	configWords  wordsByFile            // see packageWords
}

type nodePackage struct {
	dir                                string
	Name, Source, Types, Typings, Main string
	Module, Exports, Imports           any

	Dependencies, DevDependencies, PeerDependencies, OptionalDependencies map[string]string

	exported, imported map[string][]string // the subpaths of Exports and Imports
	words              wordsByFile
}

type tsConfig struct {
	baseURL  string // from the root; empty if not set
	pathsDir string
	paths    map[string][]string
}

func (ts *typescript) readProjects() {
	if ts.imported != nil {
		return
	}
	ts.projects = projects{
		packages: map[string]*nodePackage{}, named: map[string]*nodePackage{}, configs: map[string][]*tsConfig{},
		dependencies: map[string]bool{}, aliases: map[string][]binding{}, imported: map[[2]string]found{},
	}
	manifests := ts.repo.Manifests()
	for _, name := range manifests {
		if p := (&nodePackage{dir: path.Dir(name)}); path.Base(name) == "package.json" {
			ts.readJSON(name, p)
			p.exported, p.imported = subpaths(p.Exports), subpaths(p.Imports)
			ts.packages[p.dir] = p
			if other := ts.named[p.Name]; p.Name != "" && (other == nil || len(p.dir) < len(other.dir)) {
				ts.named[p.Name] = p
			}
		}
	}
	for _, p := range ts.packages {
		lists := [...]map[string]string{p.Dependencies, p.DevDependencies, p.PeerDependencies, p.OptionalDependencies}
		for _, listed := range lists {
			for name, version := range listed {
				protocol, _, _ := strings.Cut(version, ":")
				if ts.named[name] == nil && protocol != "workspace" && protocol != "file" && protocol != "link" {
					ts.dependencies[name] = true
				}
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
// broken manifest would have explained is left to guesses.
func (ts *typescript) readJSON(name string, into any) {
	if standard, err := hujson.Standardize([]byte(ts.repo.Text(name))); err == nil {
		_ = json.Unmarshal(standard, into)
	}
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
