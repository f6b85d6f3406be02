package codegraph

import (
	"context"

	"dipgen/codegraph/internal/index"
)

// IndexOptions say what to index.
type IndexOptions struct {
	Branch string   // a branch, tag or commit; the default is the working tree
	Paths  []string // only these files and directories of the working tree
	Full   bool     // parse every file, even if its facts are stored
}

// IndexReport counts the files of one update.
type IndexReport struct {
	Branch  string `json:"branch"`
	Parsed  int    `json:"files_parsed"`
	Reused  int    `json:"files_reused"`
	Removed int    `json:"files_removed"`
}

// Index brings the index of a branch up to date.
func (g *Graph) Index(ctx context.Context, options IndexOptions) (IndexReport, error) {
	request := index.Request{Branch: options.Branch, Full: options.Full}
	for _, path := range options.Paths {
		inside, ok := g.relative(path)
		if !ok {
			return IndexReport{}, g.outside(path)
		}
		request.Paths = append(request.Paths, inside)
	}
	var result index.Result
	err := g.changing(ctx, func() (err error) {
		result, err = g.indexer.Refresh(ctx, request)
		return err
	})
	return report(options.Branch, result), err
}

// Watch indexes the working tree now and whenever it changes, and calls
// updated each time. It returns when ctx ends or an update fails.
func (g *Graph) Watch(ctx context.Context, updated func(IndexReport)) error {
	return g.changing(ctx, func() error {
		return g.indexer.Watch(ctx, func(result index.Result) { updated(report("", result)) })
	})
}

func report(branch string, result index.Result) IndexReport {
	r := IndexReport{Branch: nameOf(branch, result.Tree), Parsed: result.Parsed, Reused: -result.Parsed, Removed: result.Removed}
	for _, entry := range result.Manifest {
		if entry.Blob != 0 {
			r.Reused++
		}
	}
	return r
}

// GCReport says what [Graph.GC] dropped.
type GCReport struct {
	Branches   []Branch `json:"dropped_branches"`
	Blobs      int      `json:"dropped_blobs"`
	FreedBytes int64    `json:"freed_bytes"`
}

// GC drops deleted branches and working trees, commits that were indexed by
// their hash, and the facts that nothing else uses.
func (g *Graph) GC(ctx context.Context) (report GCReport, err error) {
	err = g.changing(ctx, func() error {
		before, err := g.indexer.Store.Size(ctx)
		if err != nil {
			return err
		}
		trees, blobs, err := g.indexer.Collect(ctx)
		if err != nil {
			return err
		}
		after, err := g.indexer.Store.Size(ctx)
		report = GCReport{Branches: convert(trees, g.branch), Blobs: blobs, FreedBytes: max(before-after, 0)}
		return err
	})
	return report, err
}
