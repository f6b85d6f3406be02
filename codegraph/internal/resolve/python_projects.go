package resolve

import (
	"maps"
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/pelletier/go-toml/v2"
)

// pythonProjects holds what manifests say of where modules come from, and what was found by it.
type pythonProjects struct {
	declaredRoots []string
	dependencies  map[string]bool // as they would be imported

	roots    map[string][]string // by the importer's directory
	absolute map[[2]string]found // by that and the module's name
	holders  map[string][]string // by a top-level name
}

// rootKeys name the settings that list import roots: those of pytest, setuptools,
// Poetry, Hatch, PDM, uv, maturin, mypy and pyright.
var rootKeys = words(`
	pythonpath python_paths where package-dir package_dir from sources module-root python-source mypy_path
	extraPaths`)

func (p *python) readProjects() {
	p.pythonProjects = pythonProjects{
		dependencies: map[string]bool{}, roots: map[string][]string{}, absolute: map[[2]string]found{},
	}
	var ownNames []string
	for _, manifest := range p.repo.Manifests() {
		switch dir, name := path.Dir(manifest), path.Base(manifest); {
		case name == "pyproject.toml", name == "pytest.toml":
			var settings map[string]any
			_ = toml.Unmarshal([]byte(p.repo.Text(manifest)), &settings) // what a broken one would have explained is guessed
			p.declaredRoots = append(p.declaredRoots, dir, path.Join(dir, "src"))
			p.readSetting(dir, "", settings)
			project, _ := settings["project"].(map[string]any)
			ownNames = append(ownNames, leaves(project["name"])...)
		case path.Ext(name) == ".ini", path.Ext(name) == ".cfg":
			p.readINI(dir, p.repo.Text(manifest))
		case path.Ext(name) == ".txt":
			for line := range strings.Lines(p.repo.Text(manifest)) {
				p.dependencies[distributionName(line)] = true
			}
		}
	}
	for _, name := range ownNames { // the projects of one repository may depend on each other
		delete(p.dependencies, distributionName(name))
	}
}

func (p *python) readSetting(dir, key string, setting any) {
	table, _ := setting.(map[string]any)
	switch {
	case rootKeys.has(key):
		for _, root := range leaves(setting) {
			p.declaredRoots = append(p.declaredRoots, path.Join(dir, root))
		}
	case strings.Contains(key, "dependenc"):
		for _, requirement := range slices.AppendSeq(leaves(setting), maps.Keys(table)) {
			p.dependencies[distributionName(requirement)] = true
		}
	case table != nil:
		for _, inner := range slices.Sorted(maps.Keys(table)) {
			p.readSetting(dir, inner, table[inner])
		}
	case key == "packages":
		packages, _ := setting.([]any)
		for _, entry := range packages {
			if written, isPath := entry.(string); isPath {
				p.declaredRoots = append(p.declaredRoots, path.Join(dir, path.Dir(written)))
			}
			p.readSetting(dir, "", entry)
		}
	}
}

// readINI reads setup.cfg, tox.ini or pytest.ini, where a value goes on over indented lines.
func (p *python) readINI(dir, text string) {
	var key string
	for line := range strings.Lines(text) {
		if !unicode.IsSpace(rune(line[0])) {
			key, line, _ = strings.Cut(line, "=")
			key = strings.TrimSpace(key)
		}
		switch {
		case key == "install_requires":
			p.dependencies[distributionName(line)] = true
		case rootKeys.has(key):
			for root := range strings.FieldsSeq(line[strings.IndexByte(line, '=')+1:]) {
				p.declaredRoots = append(p.declaredRoots, path.Join(dir, root))
			}
		}
	}
}

// distributionName returns the name that a requirement such as "Flask-Login>=0.6" starts with, as a module's would be.
func distributionName(requirement string) string {
	name := strings.ToLower(strings.TrimSpace(requirement))
	if end := strings.IndexAny(name, " <>=!~[;@(#"); end >= 0 {
		name = name[:end]
	}
	return strings.ReplaceAll(name, "-", "_")
}

// isDependency reports whether a manifest takes a module from outside, under one of the usual names.
func (p *python) isDependency(top string) bool {
	top = strings.ToLower(top)
	return p.dependencies[top] || p.dependencies["py"+top] || p.dependencies["python_"+top]
}
