package cli

import (
	"errors"
	"fmt"
	"strings"

	"dipgen/backends/mermaid"
	"dipgen/backends/picture"
	"dipgen/backends/svg"
	"dipgen/cmd/dipgen/internal/report"
	"dipgen/cmd/dipgen/internal/report/graphtext"
	"dipgen/codegraph"
	"dipgen/lower/code"
)

type symbolArg struct {
	branchFlag
	Symbol string `arg:"" help:"An id, a name, a qualified name such as Store.Save, or path:line."`
}

type guessesFlag struct {
	Guesses bool `help:"Include edges that match by name alone, instead of counting them."`
}

type graphSearch struct {
	branchFlag
	Query []string `arg:"" sep:"none" help:"A name, or any words."`
	Kind  string   `placeholder:"KIND" help:"Only symbols of this kind, such as function, method or class."`
	Path  string   `placeholder:"PATH" help:"Only symbols in this file or folder."`
	Limit int      `default:"50" help:"The most hits to list."`
}

func (c *graphSearch) Validate() error { return atLeastOne("limit", c.Limit) }

func (c *graphSearch) answer(s *graphSession) error {
	return c.ask(s, func(view *codegraph.View) error {
		found, err := view.Search(strings.Join(c.Query, " "), codegraph.SearchOptions{Kind: c.Kind, Path: s.locatePath(c.Path), Limit: c.Limit})
		if err == nil {
			s.write(found.Hits, func(p *graphtext.Page) {
				p.Hits(found)
				p.Omitted(found.Omitted)
			})
			s.note(func(p *graphtext.Page) { p.Omitted(found.Omitted) })
		}
		return err
	})
}

type graphRefs struct {
	symbolArg
	guessesFlag
}

func (c *graphRefs) answer(s *graphSession) error {
	return c.ask(s, func(view *codegraph.View) error {
		found, err := view.References(s.locate(c.Symbol), codegraph.ReferenceOptions{Guesses: c.Guesses})
		if err == nil {
			s.write(found.Edges, func(p *graphtext.Page) { p.References(found) })
			s.note(func(p *graphtext.Page) {
				p.Guesses(found.OmittedGuesses, "use")
				p.Unread(found.Unread)
			})
		}
		return err
	})
}

type callTreeFlags struct {
	symbolArg
	guessesFlag
	Depth int     `default:"3" help:"How many calls deep to go."`
	Limit int     `placeholder:"N" help:"List the nearest N calls, and stop the search there."`
	To    *string `enum:"svg,dot,mermaid" placeholder:"FORMAT" help:"Draw the tree: ${enum}."`
}

type (
	graphCallers struct{ callTreeFlags }
	graphCallees struct{ callTreeFlags }
)

func (c *graphCallers) answer(s *graphSession) error { return c.show(s, (*codegraph.View).Callers) }
func (c *graphCallees) answer(s *graphSession) error { return c.show(s, (*codegraph.View).Callees) }

func (c *callTreeFlags) Validate() error {
	if c.Limit < 0 {
		return atLeastOne("limit", c.Limit)
	}
	return atLeastOne("depth", c.Depth)
}

func (c *callTreeFlags) show(s *graphSession, build func(*codegraph.View, string, codegraph.CallOptions) (codegraph.CallTree, error)) error {
	return c.ask(s, func(view *codegraph.View) error {
		tree, err := build(view, s.locate(c.Symbol), codegraph.CallOptions{Depth: c.Depth, Limit: c.Limit, Guesses: c.Guesses})
		switch {
		case err != nil:
			return err
		case c.To != nil:
			return c.draw(s, tree)
		}
		s.write(tree, func(p *graphtext.Page) { p.CallTree(tree) })
		return nil
	})
}

func (c *callTreeFlags) draw(s *graphSession, tree codegraph.CallTree) (err error) {
	var drawn []byte
	switch diagram, options := graphtext.Diagram(tree), (picture.Options{Rankdir: "LR"}); *c.To {
	case "dot":
		drawn = svg.DOT(diagram, options)
	case "mermaid":
		drawn = mermaid.Draw(diagram, options)
	default:
		drawn, err = svg.Draw(s.ctx, diagram, options)
	}
	_, _ = s.stdout.Write(drawn) // Run notices a failure
	return err
}

type graphImpact struct {
	branchFlag
	guessesFlag
	Targets []string `arg:"" optional:"" name:"target" sep:"none" help:"Symbols, directories or files of any kind."`
	Since   string   `placeholder:"REF" help:"Take as targets all that changed since this branch or commit."`
	Depth   int      `default:"5" help:"How many uses deep to go."`
	Tests   bool     `help:"List the tests to run, at any depth and with guesses followed."`
	Command bool     `help:"Print the shell command that runs those tests."`
}

func (c *graphImpact) Validate() error {
	if len(c.Targets) == 0 && c.Since == "" {
		return errors.New("name a symbol or a file, or give --since")
	}
	return atLeastOne("depth", c.Depth)
}

func (c *graphImpact) answer(s *graphSession) error {
	for i, target := range c.Targets {
		c.Targets[i] = s.locate(target)
	}
	return c.ask(s, func(view *codegraph.View) error {
		impact, err := view.Impact(c.Targets, codegraph.ImpactOptions{Since: c.Since, Depth: c.Depth, Tests: c.Tests || c.Command, Guesses: c.Guesses})
		switch {
		case err != nil:
			return err
		case c.Command && !s.json():
			var notes graphtext.Page
			notes.Untraced(impact)
			fmt.Fprint(s.stderr, notes.String())
			fmt.Fprint(s.stdout, graphtext.Script(impact.Commands))
		default:
			s.write(impact, func(p *graphtext.Page) { p.Impact(impact, c.Tests) })
		}
		return nil
	})
}

type graphDiff struct {
	Base   string `arg:"" help:"A branch, tag or commit. HEAD is the last commit. A...B is what B did since it left A."`
	Target string `arg:"" optional:"" help:"Another. The current branch, or none, is the working tree."`
}

func (c *graphDiff) answer(s *graphSession) error {
	diff, err := s.graph.Diff(s.ctx, c.Base, c.Target)
	if err == nil {
		s.write(diff, func(p *graphtext.Page) { p.Diff(diff) })
	}
	return err
}

type graphOutline struct {
	branchFlag
	File string  `arg:"" help:"A source file or a folder."`
	Dump *string `enum:"tokens,tree,facts" placeholder:"STAGE" help:"Print a stage of reading the file instead: ${enum}."`
}

func (c *graphOutline) answer(s *graphSession) error {
	return c.ask(s, func(view *codegraph.View) error {
		outline, err := view.Outline(s.locatePath(c.File))
		switch {
		case err != nil:
			return err
		case c.Dump != nil:
			return c.dump(s, view)
		}
		s.write(outline.Symbols, func(p *graphtext.Page) { p.Outline(outline) })
		if s.json() && len(outline.Folders) > 0 {
			fmt.Fprintln(s.stderr, report.Printable(fmt.Sprintf("%d folders are not listed, such as %s", len(outline.Folders), outline.Folders[0].Path)))
		}
		if outline.Problem != "" {
			fmt.Fprintln(s.stderr, report.Printable("warning: symbols may be missing: "+outline.Problem))
		}
		return nil
	})
}

func (c *graphOutline) dump(s *graphSession, view *codegraph.View) error {
	file, err := view.Show(s.locate(c.File))
	if err != nil {
		return err
	}
	if file.Node.Kind != "file" {
		return errors.New("--dump takes a file, not a folder")
	}
	stage, err := code.ForPath(file.Node.Path).Dump(*c.Dump, []byte(file.Source))
	fmt.Fprint(s.stdout, stage)
	return err
}

type graphShow struct{ symbolArg }

func (c *graphShow) answer(s *graphSession) error {
	return c.ask(s, func(view *codegraph.View) error {
		excerpt, err := view.Show(s.locate(c.Symbol))
		if err == nil {
			s.write(excerpt, func(p *graphtext.Page) { p.Excerpt(excerpt) })
		}
		return err
	})
}
