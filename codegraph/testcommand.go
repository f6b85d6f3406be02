package codegraph

import (
	"maps"
	"path"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"dipgen/codegraph/internal/view"
)

// testRun is one command: a runner, started in a project's folder. Go has one for each package.
type testRun struct{ family, project, pkg string }

// testCommands returns POSIX shell commands that run some tests from the root.
func (v *View) testCommands(tests []view.Reached) []string {
	runs := map[testRun][]string{}
	for _, test := range tests {
		file, symbol := v.inner.File(test.Path), v.inner.Symbol(test.Ref)
		run := testRun{family: file.Family(), project: v.projectOf(test.Path, file.Family())}
		name := strings.TrimPrefix(test.Path, run.project+"/")
		switch run.family {
		case "go":
			if symbol.Kind != "function" {
				continue // the suite's runner is listed too
			}
			run.pkg, name = path.Dir(name), symbol.Name
		case "python":
			name += "::" + strings.ReplaceAll(file.QualifiedName(test.Symbol), ".", "::")
			if symbol.Parent != 0 && len(v.inner.Resolver.Implementations(view.Ref{Path: test.Path, Symbol: symbol.Parent})) > 0 {
				name, _, _ = strings.Cut(name, "::") // pytest refuses the name of a class that only passes its tests on
			}
		case "rust":
			name = symbol.Name
		}
		runs[run] = append(runs[run], name)
	}
	var commands []string
	for run, names := range maps.All(runs) {
		slices.Sort(names)
		command := strings.Join(convert(v.runner(run, slices.Compact(names)), quote), " ")
		if run.project != "." {
			command = "(cd " + quote("./"+run.project) + " && " + command + ")"
		}
		commands = append(commands, command)
	}
	slices.Sort(commands)
	return commands
}

func (v *View) runner(run testRun, names []string) []string {
	switch run.family {
	case "go":
		return []string{"go", "test", "-run", "^(" + strings.Join(names, "|") + ")$", strings.TrimSuffix("./"+run.pkg, "/.")}
	case "python":
		return append([]string{"python", "-m", "pytest", "--"}, names...)
	case "rust":
		return append([]string{"cargo", "test", "--"}, names...)
	}
	files := convert(names, func(name string) string { return "./" + name })
	for dir := run.project; ; dir = path.Dir(dir) {
		manifest := v.inner.Text(path.Join(dir, "package.json"))
		for _, runner := range [][]string{{"vitest", "run"}, {"jest", "--runTestsByPath"}, {"mocha"}, {"ava"}} {
			if strings.Contains(manifest, `"`+runner[0]+`"`) {
				return slices.Concat([]string{"npx", "--no", "--"}, runner, files)
			}
		}
		if dir == "." {
			break
		}
	}
	if strings.Contains(v.inner.Text(path.Join(run.project, "package.json")), `"test"`) {
		return append([]string{"npm", "test", "--"}, files...)
	}
	return append([]string{"node", "--test"}, files...)
}

func (v *View) projectOf(file, family string) string {
	manifest := map[string]string{"go": "go.mod", "python": "pyproject.toml", "rust": "Cargo.toml", "javascript": "package.json"}[family]
	dir := path.Dir(file)
	for dir != "." && v.inner.Manifest[path.Join(dir, manifest)].Blob == 0 {
		dir = path.Dir(dir)
	}
	return dir
}

func quote(word string) string {
	quoted, err := syntax.Quote(word, syntax.LangPOSIX)
	if err != nil { // a control character, which single quotes keep as it is
		return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
	}
	return quoted
}
