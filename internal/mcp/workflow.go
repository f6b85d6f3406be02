package mcp

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"dipgen/diag"
	"dipgen/internal/driver"
	"dipgen/internal/graphtext"
	"dipgen/internal/report"
	"dipgen/passes"
	"dipgen/passes/load"
)

func (s *server) addWorkflowTools(to *sdk.Server) {
	add(to, "workflow_check", "Check an agent workflow for errors and likely mistakes. Run it after every edit of one.", s.check)
	add(to, "workflow_format", "Return an agent workflow in canonical form, with its comments. The file is not changed.", s.format)
}

type workflowInput struct {
	Path   string `json:"path,omitempty" jsonschema:"a .dip, .dot or .rag file, from the root; with source, only the name that gives it a language and a directory"`
	Source string `json:"source,omitempty" jsonschema:"the workflow's text, if it is not saved"`
}

// open reads a workflow. Neither it nor a file that it names can lie outside the root.
func (s *server) open(in workflowInput) (*passes.Unit, error) {
	files, path := load.FS{FS: s.root.FS()}, in.Path
	if path == "" && in.Source == "" {
		return nil, errors.New("give a path or a source")
	} else if path == "" {
		path = "source"
	}
	if inside, err := filepath.Rel(s.graph.Root(), path); err == nil {
		path = inside
	}
	if !filepath.IsLocal(path) {
		return nil, fmt.Errorf("%s is outside the root, %s", in.Path, s.graph.Root())
	}
	path = filepath.ToSlash(filepath.Clean(path))
	if in.Source != "" {
		return driver.OpenBytes(files, path, []byte(in.Source), ""), nil
	}
	data, err := (&load.Loader{Files: files}).ReadFile(path)
	if err != nil {
		return nil, err
	}
	return driver.OpenBytes(files, path, data, ""), nil
}

// findings is the JSON of a check.
type findings struct {
	Valid       bool            `json:"valid"`
	Diagnostics json.RawMessage `json:"diagnostics"`
}

func reportOf(found diag.List) (markdown string, structured findings) {
	structured = findings{Valid: !found.HasErrors(), Diagnostics: json.RawMessage("[]")}
	if len(found) == 0 {
		return "", structured
	}
	var text, list strings.Builder
	report.Pretty(&text, found, false)
	report.JSON(&list, found)
	structured.Diagnostics = json.RawMessage(list.String())
	return graphtext.CodeBlock(text.String()), structured
}

func (s *server) check(_ context.Context, in workflowInput) (answer, error) {
	u, err := s.open(in)
	if err != nil {
		return answer{}, err
	}
	u.Run(driver.Checks...)
	markdown, structured := reportOf(u.Diagnostics)
	if markdown == "" {
		markdown = "no findings\n"
	}
	return answer{markdown, structured}, nil
}

func (s *server) format(_ context.Context, in workflowInput) (answer, error) {
	u, err := s.open(in)
	if err != nil {
		return answer{}, err
	}
	var text []byte
	found := u.Diagnostics
	if u.Readable() {
		// The agent will write the text over the file, so it must lack nothing.
		text, found = driver.Format(u, false)
		found.Add(driver.Rewritable(u)...)
	}
	if found.HasErrors() {
		markdown, _ := reportOf(found)
		return answer{}, fmt.Errorf("it cannot be formatted:\n%s", markdown)
	}
	changed, markdown := string(text) != string(u.Data), "it is formatted already\n"
	if changed {
		markdown = graphtext.CodeBlock(string(text))
	}
	return answer{markdown, map[string]any{"formatted": string(text), "changed": changed}}, nil
}
