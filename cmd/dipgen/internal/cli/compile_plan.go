package cli

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"dipgen/backends"
	"dipgen/driver"
	"dipgen/internal/suggest"
	"dipgen/lower"
	"dipgen/passes"
	"dipgen/passes/load"
)

// target is one input and what is made from it.
type target struct {
	input   input
	outputs []output
	// Known once it has been compiled: the files read, and those that could not be.
	read, missed []string
}

type output struct {
	backend *backends.Backend
	path    string // "" is standard output
	graph   string // the one graph of a .rag file that it holds, if not all
}

func (o output) partOf(u *passes.Unit) *passes.Unit {
	if o.graph == "" {
		return u
	}
	return driver.Only(u, o.graph)
}

// byGraph splits a pipeline made from a .rag file of several graphs into a file
// for each, named as a subgraph's ref names it.
func (c *compileCommand) byGraph(e *env, in input, whole output) []output {
	language := cmp.Or(lower.Named(c.From), lower.BySuffix(in.path))
	isConverted := language != nil && language.IR == lower.Blueprints && !whole.backend.Takes.Has(lower.Blueprints)
	if !isConverted || in.stdin || c.OutDir == "" {
		return []output{whole}
	}
	u := c.open(e, in)
	if len(u.Blueprints) < 2 || !u.Run("validate") {
		return []output{whole}
	}
	var parts []output
	for _, b := range u.Blueprints {
		path := filepath.Join(filepath.Dir(whole.path), b.ID.Text+whole.backend.Suffix)
		parts = append(parts, output{backend: whole.backend, path: path, graph: b.ID.Text})
	}
	return parts
}

// plan decides every output's path before any is written. An error is one of usage.
func (c *compileCommand) plan(e *env) ([]*target, error) {
	formats, err := c.formats()
	if err = cmp.Or(err, c.refuseIdleFlags(formats)); err != nil {
		return nil, err
	}
	search := driver.Search{}
	if c.OutDir != "" {
		search.Skip = []string{c.OutDir}
	}
	inputs, err := c.find(e, search)
	if err != nil {
		return nil, err
	}
	file := c.Output
	if file == "-" {
		file = ""
	}
	toStdout := file == "" && c.OutDir == ""
	switch {
	case c.Output != "" && c.OutDir != "":
		return nil, errors.New("give -o or --out-dir, not both")
	case c.Force && c.OutDir == "":
		return nil, errors.New("--force goes with --out-dir; -o replaces its file anyway")
	case c.OutDir == "" && len(inputs)*len(formats) > 1:
		return nil, fmt.Errorf("this makes %d outputs, which need --out-dir", len(inputs)*len(formats))
	case toStdout && (c.Check || c.Depfile != "" || c.Watch):
		return nil, errors.New("--check, --depfile and --watch need -o or --out-dir")
	case toStdout && formats[0].Binary && e.stdoutIsTerminal:
		return nil, fmt.Errorf("%s is binary: give -o, or pipe it", formats[0].Name)
	case slices.Contains(c.Paths, "-") && c.OutDir != "" && c.StdinName == "":
		return nil, errors.New("with --out-dir, standard input needs --stdin-name")
	}
	base := commonDirectory(inputs)
	targets := make([]*target, len(inputs))
	for i, in := range inputs {
		targets[i] = &target{input: in}
		for _, backend := range formats {
			if c.OutDir != "" {
				stem := strings.TrimPrefix(absolute(in.path), base)
				file = filepath.Join(c.OutDir, strings.TrimSuffix(stem, filepath.Ext(stem))+backend.Suffix)
			}
			if in.err == nil {
				targets[i].outputs = append(targets[i].outputs, c.byGraph(e, in, output{backend: backend, path: file})...)
			}
		}
	}
	return targets, refuseCollisions(targets, c.Depfile)
}

func (c *compileCommand) formats() ([]*backends.Backend, error) {
	var formats []*backends.Backend
	for _, name := range c.To {
		backend := backends.Named(name)
		if backend == nil {
			return nil, fmt.Errorf("unknown format %q: %s", name, suggest.OneOf(name, backends.Names()))
		}
		if !slices.Contains(formats, backend) {
			formats = append(formats, backend)
		}
	}
	switch implied := backends.ForFile(c.Output); {
	case formats != nil:
		return formats, nil
	case implied != nil:
		return []*backends.Backend{implied}, nil
	case filepath.Ext(c.Output) != "" && !strings.EqualFold(filepath.Ext(c.Output), ".gv"):
		return nil, fmt.Errorf("no format has the suffix of %s; choose one with --to: %s", c.Output, strings.Join(backends.Names(), ", "))
	}
	return backends.Table[:1], nil
}

// refuseIdleFlags finds a flag that none of the formats would heed.
func (c *compileCommand) refuseIdleFlags(formats []*backends.Backend) error {
	draws := slices.ContainsFunc(formats, func(b *backends.Backend) bool { return b.Picture })
	switch {
	case !draws && c.Findings:
		return errors.New("--findings needs a picture, such as --to svg")
	case c.Provenance && !slices.ContainsFunc(formats, func(b *backends.Backend) bool { return b.ForHost }):
		return errors.New("--provenance needs --to blueprint")
	}
	return c.checkLayout(draws)
}

func absolute(path string) string {
	if full, err := filepath.Abs(path); err == nil {
		return full
	}
	return path
}

// commonDirectory returns the deepest directory that holds every argument.
func commonDirectory(inputs []input) string {
	common := ""
	for _, in := range inputs {
		dir := filepath.Dir(absolute(in.path))
		if in.root != "" {
			dir = absolute(in.root)
		}
		if common == "" {
			common = dir
		}
		for common != filepath.Dir(common) && !load.Within(dir, common) {
			common = filepath.Dir(common)
		}
	}
	return common
}

func refuseCollisions(targets []*target, depfile string) error {
	disk := load.Disk{}
	read, written := map[string]bool{}, map[string]string{}
	for _, t := range targets {
		read[disk.Real(t.input.path)] = !t.input.stdin
	}
	claim := func(path, by string) error {
		switch real := disk.Real(path); {
		case path == "":
		case read[real]:
			return fmt.Errorf("%s is both an input and an output", path)
		case written[real] != "":
			return fmt.Errorf("%s and %s would both write %s", written[real], by, path)
		default:
			written[real] = by
		}
		return nil
	}
	for _, t := range targets {
		for _, out := range t.outputs {
			if err := claim(out.path, t.input.path); err != nil {
				return err
			}
		}
	}
	return claim(depfile, "--depfile")
}
