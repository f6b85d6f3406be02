package mcp

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"dipgen/cmd/dipgen/internal/report"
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
	add(to, "workflow_format", "Return an agent workflow in canonical form, with its comments. The file is not changed.", s.format)
	add(to, "workflow_explain", "Explain a diagnostic's code: what triggers it, how to mend it, and an example.", explain)
}

type workflowInput struct {
	Path   string `json:"path,omitempty" jsonschema:"a .dip, .dot or .rag file, from the root; with source, only the name that gives it a language and a directory"`
	Source string `json:"source,omitempty" jsonschema:"the workflow's text, if it is not saved; for .rag, also give a path that ends so"`
}

// open reads a workflow. Neither it nor a file that it names can lie outside the root.
func (s *server) open(in workflowInput) (*passes.Unit, error) {
	files, path := load.FS{FS: s.root.FS()}, in.Path
	if path == "" && in.Source == "" {
		return nil, errors.New("give a path or a source")
	} else if path == "" {
		path = "source"
	}
	if inside, err := filepath.Rel(s.root.Name(), path); err == nil {
		path = inside
	}
	if !filepath.IsLocal(path) {
		return nil, fmt.Errorf("%s is outside the root, %s", in.Path, s.root.Name())
	}
	path = filepath.ToSlash(filepath.Clean(path))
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

// findings shows diagnostics with their source lines, up to what an agent can use.
func findings(found diag.List) string {
	b := &budget{}
	cut(b, (*[]diag.Diagnostic)(&found))
	var text strings.Builder
	report.Pretty(&text, found, false)
	if b.omitted > 0 {
		fmt.Fprintf(&text, "%d more left out\n", b.omitted)
	}
	return graphtext.CodeBlock(text.String())
}

func (s *server) check(_ context.Context, in workflowInput) (answer, error) {
	u, err := s.open(in)
	if err != nil {
		return answer{}, err
	}
	u.Run(driver.Checks...)
	verdict := report.VerdictOf(u.Diagnostics, u.Path)
	if len(u.Diagnostics) == 0 {
		return answer{"check passed\n", verdict}, nil
	}
	return answer{findings(u.Diagnostics), verdict}, nil
}

type verifyInput struct {
	workflowInput
	MaxCost *float64 `json:"max_cost,omitempty" jsonschema:"report an error if the worst run can cost more than so many US dollars"`
	Require []string `json:"require,omitempty" jsonschema:"rules such as 'Ship after Test': the first node must never start unless the second last succeeded"`
}

func (s *server) verify(_ context.Context, in verifyInput) (answer, error) {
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
	result := driver.Verify(u, options)
	var text strings.Builder
	report.Verification(&text, u.Path, u.Diagnostics, result, false)
	return answer{graphtext.CodeBlock(text.String()), report.ProofOf(u.Path, options.Runtime, u.Diagnostics, result)}, nil
}

func (s *server) format(_ context.Context, in workflowInput) (answer, error) {
	u, err := s.open(in)
	if err != nil {
		return answer{}, err
	}
	text, found := driver.Format(u, false)
	found.Add(driver.Rewritable(u)...) // the agent will write the text over the file, so it must lack nothing
	if found.HasErrors() {
		return answer{}, fmt.Errorf("it cannot be formatted:\n%s", findings(found))
	}
	changed, markdown := string(text) != u.Raw, "it is formatted already\n"
	if changed {
		markdown = graphtext.CodeBlock(string(text))
	}
	return answer{markdown, map[string]any{"formatted": string(text), "changed": changed}}, nil
}

type explainInput struct {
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
	return answer{markdown, report.ExplanationOf(rule)}, nil
}
