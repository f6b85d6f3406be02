// Package config reads dipgen.toml, a project's settings for its workflows.
package config

import (
	"cmp"
	"errors"
	"maps"
	"math"
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
	"github.com/pelletier/go-toml/v2"

	"dipgen/diag"
	"dipgen/internal/catalog"
	"dipgen/internal/codes"
	"dipgen/internal/suggest"
	"dipgen/passes/load"
	"dipgen/passes/suppress"
	"dipgen/runtimes"
)

// Name is what the file is called.
const Name = load.ConfigName

// maxSize keeps the decoder quick, whose time is quadratic in the number of keys.
const maxSize = 64 << 10

// Invalid is the rule for a file that cannot be obeyed.
var Invalid = &codes.Rule{
	Code: "GEN082", Severity: diag.Error,
	Summary: "dipgen.toml is invalid",
	Trigger: "The dipgen.toml nearest to a workflow is not TOML, is larger than 64 KiB, or holds an unknown key, code, severity or runtime, a bad pattern, or a model with no name or half a price.",
	Fix:     "Mend the place that the message shows. The keys are `ignore`, `severity`, `exclude`, `baseline`, `registry`, `runtime`, `runtimes` and `models`.",
	Example: "workflow Demo\n  start: Work\n  exit: Work\n\n  agent Work\n    prompt: Write the patch.\n\n-- dipgen.toml --\nignored = [\"DIP144\"]\n",
}

// Config is one file's settings. The zero Config is having none.
type Config struct {
	Path     string
	Policy   suppress.Policy
	Baseline string // as Registry
	Registry string // relative to Path's directory, unless absolute
	Catalog  *catalog.Catalog
	// Faults is what is wrong with the file. The rest of it still counts.
	Faults diag.List

	exclude []string
	runtime string
	byPath  []pathRuntime // the shortest pattern first
}

type pathRuntime struct{ pattern, runtime string }

// Excludes reports whether a directory search passes over a file, given its
// slash-separated path from the configuration's directory.
func (c *Config) Excludes(name string) bool {
	return slices.ContainsFunc(c.exclude, func(pattern string) bool { return covers(pattern, name) })
}

// RuntimesFor returns the runtimes that are set for a file, the most particular
// last. The path is as for Excludes.
func (c *Config) RuntimesFor(name string) []string {
	var names []string
	if c.runtime != "" {
		names = append(names, c.runtime)
	}
	for _, entry := range c.byPath {
		if covers(entry.pattern, name) {
			names = append(names, entry.runtime)
		}
	}
	return names
}

func covers(pattern, name string) bool {
	return doublestar.MatchUnvalidated(pattern, name) || doublestar.MatchUnvalidated(pattern+"/**", name)
}

// document is the file's schema.
type document struct {
	Ignore   []string          `toml:"ignore"`
	Severity map[string]string `toml:"severity"`
	Exclude  []string          `toml:"exclude"`
	Baseline string            `toml:"baseline"`
	Registry string            `toml:"registry"`
	Runtime  string            `toml:"runtime"`
	Runtimes map[string]string `toml:"runtimes"`
	Models   []model           `toml:"models"`
}

type model struct {
	Provider string   `toml:"provider"`
	ID       string   `toml:"id"`
	In       *float64 `toml:"usd_in"`
	Out      *float64 `toml:"usd_out"`
}

var (
	documentKeys = []string{"ignore", "severity", "exclude", "baseline", "registry", "runtime", "runtimes", "models"}
	modelKeys    = []string{"provider", "id", "usd_in", "usd_out"}
	severities   = []string{string(diag.Error), string(diag.Warning), string(diag.Hint)}
)

// Parse reads a configuration whose codes are those of some rules.
func Parse(file *diag.File, rules []*codes.Rule) *Config {
	p := parser{Config: &Config{Path: file.Name}, file: file, rules: rules}
	if len(file.Text) > maxSize {
		p.Faults.Add(Invalid.At(file.Span(0, 0), "the file is larger than the limit of %d KiB", maxSize>>10))
		return p.Config
	}
	var written document
	p.reportDecoding(toml.NewDecoder(strings.NewReader(file.Text)).DisallowUnknownFields().Decode(&written))
	p.Baseline, p.Registry = written.Baseline, written.Registry
	p.readPolicy(written)
	p.readExclude(written.Exclude)
	p.readRuntimes(written)
	p.readModels(written.Models)
	p.Faults.SortByPosition()
	return p.Config
}

type parser struct {
	*Config
	file  *diag.File
	rules []*codes.Rule
}

func (p parser) reportDecoding(err error) {
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		for _, err := range unknown.Errors {
			key, valid := err.Key(), documentKeys
			if len(key) > 1 && key[0] == "models" {
				key, valid = key[1:], modelKeys
			}
			p.Faults.Add(Invalid.At(p.lineOf(&err), "unknown key %q", strings.Join(key, ".")).WithHelp("%s", suggest.OneOf(key[0], valid)))
		}
	} else if malformed, ok := errors.AsType[*toml.DecodeError](err); ok {
		message := strings.TrimPrefix(err.Error(), "toml: ")
		if kind, isType := strings.CutPrefix(message, "cannot decode TOML "); isType { // the rest speaks of Go's types
			kind, _, _ = strings.Cut(kind, " into ")
			message = "this key takes no " + kind
		}
		p.Faults.Add(Invalid.At(p.lineOf(malformed), "%s", message).
			WithHelp("ignore and exclude are lists of strings, baseline, registry and runtime are strings, [severity] and [runtimes] are tables, and each [[models]] is one model"))
	} else if err != nil {
		p.Faults.Add(Invalid.At(p.file.Span(0, 0), "%s", strings.TrimPrefix(err.Error(), "toml: ")))
	}
}

func (p parser) lineOf(err *toml.DecodeError) diag.Span {
	row, column := err.Position()
	span := p.file.Line(row)
	span.Start = min(span.Start+int32(max(column, 1))-1, span.End)
	return span
}

// fail reports a value. The decoder keeps no places, so it points at the first
// place that reads like the value.
func (p parser) fail(value, format string, args ...any) {
	span := p.file.Span(0, 0)
	if at := strings.Index(p.file.Text, value); at >= 0 {
		span = p.file.Span(at, at+len(value))
	}
	p.Faults.Add(Invalid.At(span, format, args...))
}

func (p parser) readPolicy(written document) {
	for _, spelling := range written.Ignore {
		if code, err := suppress.Resolve(p.rules, spelling); err != nil {
			p.fail(spelling, "%v", err)
		} else {
			p.Policy.Ignore = append(p.Policy.Ignore, code)
		}
	}
	p.Policy.Severity = map[string]diag.Severity{}
	for _, spelling := range slices.Sorted(maps.Keys(written.Severity)) {
		severity := written.Severity[spelling]
		if code, err := suppress.Resolve(p.rules, spelling); err != nil {
			p.fail(spelling, "%v", err)
		} else if !slices.Contains(severities, severity) {
			p.fail(spelling, "unknown severity %q; %s", severity, suggest.OneOf(severity, severities))
		} else {
			p.Policy.Severity[code] = diag.Severity(severity)
		}
	}
}

func (p parser) readExclude(patterns []string) {
	for _, written := range patterns {
		if pattern, valid := p.readPattern(written); valid {
			p.exclude = append(p.exclude, pattern)
		}
	}
}

// As in .gitignore, a pattern with no slash before its end matches at any depth.
func (p parser) readPattern(written string) (pattern string, valid bool) {
	switch cleaned := strings.TrimPrefix(path.Clean(written), "/"); {
	case !doublestar.ValidatePattern(written) || written == "" || written[0] == '!':
		p.fail(written, "%q is not a pattern such as \"vendor\" or \"drafts/**/*.dip\"", written)
		return "", false
	case strings.Contains(strings.TrimSuffix(written, "/"), "/"):
		return cleaned, true
	default:
		return "**/" + cleaned, true
	}
}

func (p parser) readRuntimes(written document) {
	isKnown := func(name string) bool {
		_, err := runtimes.Named(name, nil)
		if err != nil {
			p.fail(`"`+name+`"`, "%v", err)
		}
		return err == nil
	}
	if written.Runtime != "" && isKnown(written.Runtime) {
		p.runtime = written.Runtime
	}
	byLength := func(a, b string) int { return cmp.Or(cmp.Compare(len(a), len(b)), cmp.Compare(a, b)) }
	for _, key := range slices.SortedFunc(maps.Keys(written.Runtimes), byLength) {
		if pattern, valid := p.readPattern(key); valid && isKnown(written.Runtimes[key]) {
			p.byPath = append(p.byPath, pathRuntime{pattern, written.Runtimes[key]})
		}
	}
}

func (p parser) readModels(written []model) {
	isPrice := func(usd *float64) bool { return usd != nil && *usd >= 0 && !math.IsInf(*usd, 0) }
	var models []catalog.Model
	for i, m := range written {
		switch {
		case m.Provider == "" || m.ID == "":
			p.fail("models", "model %d needs both a provider and an id", i+1)
		case m.In == nil && m.Out == nil:
			models = append(models, catalog.Model{Provider: m.Provider, ID: m.ID})
		case isPrice(m.In) && isPrice(m.Out):
			models = append(models, catalog.Model{Provider: m.Provider, ID: m.ID, Price: &catalog.Price{In: *m.In, Out: *m.Out}})
		default:
			p.fail(m.ID, "the price of %q needs both usd_in and usd_out, at 0 or above", m.ID)
		}
	}
	p.Catalog = p.Catalog.With(models...)
}
