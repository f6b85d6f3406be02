package mcp

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"dipgen/cmd/dipgen/internal/report"
	"dipgen/cmd/dipgen/internal/report/budget"
	"dipgen/cmd/dipgen/internal/report/graphtext"
	"dipgen/diag"
	"dipgen/driver"
	"dipgen/passes"
	"dipgen/passes/load"
	"dipgen/passes/suppress"
	"dipgen/passes/verify"
)

func (s *server) addWorkflowTools(to *sdk.Server) {
	add(to, "workflow_check", "Check an agent workflow for errors and likely mistakes. Run it after every edit of one.", s.check)
	add(to, "workflow_verify", "Prove what every run of an agent workflow can do and cost, or show the shortest run that goes wrong.", s.verify)
	add(to, "workflow_diff", "Tell what changes to agent workflows do: what runs can now skip, wider tool access, new findings, cost. Run it before a commit.", s.review)
	add(to, "workflow_format", "Return an agent workflow in canonical form, with its comments. The file is not changed.", s.format)
	add(to, "workflow_explain", "Explain a diagnostic's code: what triggers it, how to mend it, and an example.", explain)
}

type workflowInput struct {
	spending
	Path   string `json:"path,omitempty" jsonschema:"a .dip, .dot or .rag file, from the root; with source, only the name that gives it a language and a directory"`
	Source string `json:"source,omitempty" jsonschema:"the workflow's text, if it is not saved; for .rag, also give a path that ends so"`
}

// local returns a path from the root, with slashes.
func (s *server) local(given string) (string, error) {
	path := given
	if inside, err := filepath.Rel(s.root.Name(), path); err == nil {
		path = inside
	}
	if !filepath.IsLocal(path) {
		return "", fmt.Errorf("%s is outside the root, %s", given, s.root.Name())
	}
	return filepath.ToSlash(filepath.Clean(path)), nil
}

// open reads a workflow. Neither it nor a file that it names can lie outside the root.
func (s *server) open(in workflowInput) (*passes.Unit, error) {
	files, path := load.FS{FS: s.root.FS()}, in.Path
	if path == "" && in.Source == "" {
		return nil, errors.New("give a path or a source")
	} else if path == "" {
		path = "source"
	}
	path, err := s.local(path)
	if err != nil {
		return nil, err
	}
	if in.Source != "" {
		return driver.OpenBytes(files, path, []byte(in.Source), ""), nil
	}
	if err := load.ProjectOf(files, filepath.Dir(path)).Admit(path); err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", path, err)
	}
	data, err := (&load.Loader{Files: files}).ReadFile(path)
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, fmt.Errorf("cannot read %s: %w", path, failure.Err)
	} else if err != nil {
		return nil, err
	}
	return driver.OpenBytes(files, path, data, ""), nil
}

// findings shows diagnostics with their source lines.
func findings(found diag.List) string {
	var text strings.Builder
	report.Pretty(&text, found, false)
	return graphtext.CodeBlock(text.String())
}

// errorsFirst reorders a list that is about to be cut.
func errorsFirst(found diag.List, limit int) diag.List {
	if len(found) <= limit {
		return found
	}
	isError := func(d diag.Diagnostic) bool { return d.Severity == diag.Error }
	return append(slices.DeleteFunc(slices.Clone(found), func(d diag.Diagnostic) bool { return !isError(d) }), slices.DeleteFunc(slices.Clone(found), isError)...)
}

func (s *server) check(_ context.Context, in workflowInput) (answer, error) {
	u, err := s.open(in)
	if err != nil {
		return answer{}, err
	}
	u.Run(driver.Checks...)
	return answer{limit: max(len(u.Diagnostics), 1), word: func(c *budget.Cut, p *graphtext.Page) any {
		found := errorsFirst(u.Diagnostics, c.Limit)
		if len(found) == 0 {
			p.Write("check passed\n")
		} else {
			p.Write(findings(budget.List(c, found, "findings")))
		}
		verdict, _ := cutAll(asObject(report.VerdictOf(found, u.Path)), c.Limit)
		return verdict
	}}, nil
}

type verifyInput struct {
	workflowInput
	MaxCost *float64 `json:"max_cost,omitempty" jsonschema:"report an error if the worst run can cost more than so many US dollars"`
	Require []string `json:"require,omitempty" jsonschema:"rules such as 'Ship after Test': the first node must never start unless the second last succeeded"`
}

func (s *server) verify(ctx context.Context, in verifyInput) (answer, error) {
	options := verify.Options{MaxCost: in.MaxCost}
	for _, text := range in.Require {
		rule, err := verify.ParseRequirement(text)
		if err != nil {
			return answer{}, err
		}
		options.Require = append(options.Require, rule)
	}
	u, err := s.open(in.workflowInput)
	if err != nil {
		return answer{}, err
	}
	result := driver.Verify(ctx, u, options)
	const most, linesPerEntry, summary = 10_000, 6, 8
	found := errorsFirst(u.Diagnostics, 1)
	var text strings.Builder
	report.Verification(&text, u.Path, found, result, false)
	proof, lines := report.ProofOf(u.Path, u.Runtime, found, result), slices.Collect(strings.Lines(text.String()))
	return answer{limit: most, word: func(c *budget.Cut, p *graphtext.Page) any {
		shown := lines
		if head := linesPerEntry * c.Limit; len(lines) > head+summary {
			c.Count(len(lines)-head-summary, "lines")
			shown = slices.Concat(lines[:head], []string{"…\n"}, lines[len(lines)-summary:])
		}
		p.Write(graphtext.CodeBlock(strings.Join(shown, "")))
		structured, omitted := cutAll(asObject(proof), c.Limit)
		c.Count(omitted, "entries of the structured content")
		return structured
	}}, nil
}

func (s *server) format(_ context.Context, in workflowInput) (answer, error) {
	u, err := s.open(in)
	if err != nil {
		return answer{}, err
	}
	text, found := driver.Format(u, false)
	found.Add(driver.Rewritable(u)...) // the agent will write the text over the file, so it must lack nothing
	if found.HasErrors() {
		return answer{}, fmt.Errorf("it cannot be formatted:\n%s", findings(errorsFirst(found, 1)))
	}
	changed, markdown := string(text) != u.Raw, "it is formatted already\n"
	instead := markdown
	if changed {
		markdown = graphtext.CodeBlock(string(text))
		instead = "it needs formatting, and is too long for this reply; run `dipgen fmt --write` on it, or raise `budget`\n"
	}
	return wholeOrNothing(func(p *graphtext.Page) any {
		p.Write(markdown)
		return map[string]any{"formatted": string(text), "changed": changed}
	}, instead, map[string]any{"changed": changed}), nil
}

type explainInput struct {
	spending
	Code string `json:"code" jsonschema:"a diagnostic's code, such as DIP101"`
}

func explain(_ context.Context, in explainInput) (answer, error) {
	rule, err := suppress.Lookup(driver.Rules(), in.Code)
	if err != nil {
		return answer{}, err
	}
	markdown := fmt.Sprintf("**%s** (%s): %s\n\nTrigger: %s\n\nFix: %s\n", rule.Code, rule.Severity, rule.Summary, rule.Trigger, rule.Fix)
	if rule.Example != "" {
		markdown += "\nExample:\n\n" + graphtext.CodeBlock(rule.Example)
	}
	return answer{limit: 1, word: func(_ *budget.Cut, p *graphtext.Page) any {
		p.Write(markdown)
		return report.ExplanationOf(rule)
	}}, nil
}
