package mcp

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"dipgen/cmd/dipgen/internal/report/budget"
	"dipgen/cmd/dipgen/internal/report/graphtext"
	"dipgen/cmd/dipgen/internal/report/reviewtext"
	"dipgen/driver/review"
	"dipgen/passes"
	"dipgen/passes/load"
)

type reviewInput struct {
	spending
	Path   string `json:"path,omitempty" jsonschema:"a workflow or a folder, from the root (all of it)"`
	Since  string `json:"since,omitempty" jsonschema:"the git branch or commit to compare with (HEAD)"`
	Source string `json:"source,omitempty" jsonschema:"a new text for the file at path, to compare with the saved one instead"`
}

func (s *server) review(ctx context.Context, in reviewInput) (answer, error) {
	reviews, err := s.reviews(ctx, in)
	if err != nil {
		return answer{}, err
	}
	documents := make([]reviewtext.Document, len(reviews))
	for i, r := range reviews {
		documents[i] = reviewtext.DocumentOf(r)
		documents[i].Report, documents[i].GraphEdits = nil, nil // the text has the edits, in far fewer tokens
	}
	const most = 1000
	markdown := reviewtext.Markdown(reviews)
	return answer{limit: most, word: func(c *budget.Cut, p *graphtext.Page) any {
		p.Write(cmp.Or(markdown(c.Limit), reviewtext.NoChange+"\n"))
		structured, omitted := cutAll(asObject(map[string]any{"workflows": documents}), c.Limit)
		c.Count(omitted, "entries of the structured content")
		return structured
	}}, nil
}

func (s *server) reviews(ctx context.Context, in reviewInput) ([]*review.Review, error) {
	if in.Source == "" {
		files := load.FS{FS: s.root.FS()}
		path, err := s.local(cmp.Or(in.Path, "."))
		if err == nil {
			err = load.ProjectOf(files, ".").Admit(path)
		}
		if err != nil {
			return nil, err
		}
		return review.Since{Ref: cmp.Or(in.Since, "HEAD"), Paths: []string{path}, Files: files, Dir: s.root.Name()}.Reviews(ctx)
	}
	if in.Path == "" || in.Since != "" {
		return nil, errors.New("source goes with the path of the file that it would replace, and without since")
	}
	var versions [2]*passes.Unit
	for i, source := range []string{"", in.Source} {
		var err error
		if versions[i], err = s.open(workflowInput{Path: in.Path, Source: source}); err != nil {
			return nil, fmt.Errorf("cannot compare: %w", err)
		}
	}
	return []*review.Review{review.Compare(ctx, versions[0], versions[1], nil)}, nil
}
