package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"dipgen/cmd/dipgen/internal/cli/outfile"
	"dipgen/cmd/dipgen/internal/report/graphtext"
	"dipgen/codegraph"
)

type graphIndex struct {
	branchFlag
	Paths []string `arg:"" optional:"" name:"path" sep:"none" help:"Update only these files and directories."`
	Full  bool     `help:"Parse every file again."`
	Watch bool     `help:"Keep running, and update the index whenever a file changes."`
}

func (c *graphIndex) Validate() error {
	if c.Watch && (c.Branch != "" || len(c.Paths) > 0) {
		return errors.New("--watch follows the whole working tree, and takes no branch or paths")
	}
	return nil
}

func (c *graphIndex) answer(s *graphSession) error {
	show := func(report codegraph.IndexReport) { s.write(report, func(p *graphtext.Page) { p.Indexed(report) }) }
	if !c.Watch || c.Full {
		options := codegraph.IndexOptions{Branch: c.Branch, Full: c.Full}
		for _, path := range c.Paths {
			options.Paths = append(options.Paths, s.flags.path(path))
		}
		report, err := s.graph.Index(s.ctx, options)
		if err != nil {
			return err
		}
		show(report)
	}
	if c.Watch {
		if err := s.graph.Watch(s.ctx, show); s.ctx.Err() == nil {
			return err
		}
	}
	return nil
}

type graphStatus struct {
	branchFlag
	Calls bool `help:"Count resolved calls in a large repository too, which takes a while."`
}

func (c *graphStatus) answer(s *graphSession) error {
	return c.ask(s, func(view *codegraph.View) error {
		status, err := view.Status()
		if err == nil && c.Calls && !status.CallsCounted {
			status.Calls, err = view.CountCalls()
			status.CallsCounted = true
		}
		if err == nil {
			s.write(status, func(p *graphtext.Page) { p.Status(status) })
		}
		return err
	})
}

type graphExport struct {
	branchFlag
	To     *string `enum:"jsonl,sqlite" placeholder:"FORMAT" help:"The form: ${enum}. The default is jsonl, or sqlite if -o ends in .db, .sqlite or .sqlite3."`
	Output string  `short:"o" placeholder:"FILE" help:"Write to this file instead of standard output."`
}

func (c *graphExport) wantsSQLite() bool {
	if c.To != nil {
		return *c.To == "sqlite"
	}
	return slices.Contains([]string{".db", ".sqlite", ".sqlite3"}, strings.ToLower(filepath.Ext(c.Output)))
}

func (c *graphExport) answer(s *graphSession) error {
	path := s.flags.path(c.Output)
	switch {
	case c.wantsSQLite() && path == "":
		return c.pipeSQLite(s)
	case c.wantsSQLite():
		return outfile.Tidily(s.ctx, func(ctx context.Context) error { return c.writeSQLite(ctx, s.graph, path) })
	case path == "":
		return c.ask(s, func(view *codegraph.View) error { return writeLines(view, s.stdout) })
	case holdsOtherThanLines(path):
		return fmt.Errorf("%s exists and is not an earlier export: choose another name, or delete it", c.Output)
	}
	var exporting errgroup.Group
	lines, into := io.Pipe()
	exporting.Go(func() error {
		// Ctrl-C ends the export, and so the write, which leaves no file behind.
		return outfile.Tidily(s.ctx, func(ctx context.Context) error {
			return into.CloseWithError(s.graph.Ask(ctx, c.Branch, func(view *codegraph.View) error { return writeLines(view, into) }))
		})
	})
	err := outfile.WriteFrom(path, lines)
	return errors.Join(err, lines.Close(), exporting.Wait())
}

func writeLines(view *codegraph.View, to io.Writer) error {
	out := bufio.NewWriterSize(to, 64<<10)
	if err := view.ExportJSONL(out); err != nil {
		return err
	}
	return out.Flush()
}

// holdsOtherThanLines reports whether a file has content that is no export in JSON lines.
func holdsOtherThanLines(path string) bool {
	const start = `{"type":"symbol",`
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return true
	}
	defer file.Close()
	first, _ := bufio.NewReader(file).Peek(len(start))
	return string(first) != start
}

func (c *graphExport) writeSQLite(ctx context.Context, graph *codegraph.Graph, path string) error {
	return graph.Ask(ctx, c.Branch, func(view *codegraph.View) error { return view.ExportSQLite(path) })
}

// pipeSQLite goes by way of a file, which is all that SQLite writes to. The
// file is gone before the first write, at which a closed pipe ends the process.
func (c *graphExport) pipeSQLite(s *graphSession) error {
	if s.stdoutIsTerminal {
		return errors.New("a database is not for a terminal: add -o FILE")
	}
	var database []byte
	err := outfile.Tidily(s.ctx, func(ctx context.Context) error {
		dir, err := os.MkdirTemp("", "dipgen-export-")
		if err != nil {
			return err
		}
		defer os.RemoveAll(dir)
		path := filepath.Join(dir, "export.db")
		err = c.writeSQLite(ctx, s.graph, path)
		if err == nil {
			database, err = os.ReadFile(path)
		}
		return err
	})
	if err == nil {
		_, err = s.stdout.Write(database)
	}
	return err
}

type graphGC struct{}

func (*graphGC) answer(s *graphSession) error {
	report, err := s.graph.GC(s.ctx)
	if err == nil {
		s.write(report, func(p *graphtext.Page) { p.Collected(report) })
	}
	return err
}
