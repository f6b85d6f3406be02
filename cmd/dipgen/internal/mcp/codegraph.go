package mcp

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"dipgen/cmd/dipgen/internal/report/budget"
	"dipgen/cmd/dipgen/internal/report/graphtext"
	"dipgen/codegraph"
)

func (s *server) addGraphTools(to *sdk.Server) {
	add(to, "codegraph_overview", "List the repository's parts, entry points and most used symbols.", onBranch(s, overview))
	add(to, "codegraph_context", "Return a symbol's source, users, callees and tests at once. It also takes a question in words.", onBranch(s, contextOf))
	add(to, "codegraph_search", "Find symbols by name, by the start of a name, or by what they do.", onBranch(s, search))
	add(to, "codegraph_find_references", "List every place that uses a symbol, resolved by scope and type rather than by name.", onBranch(s, references))
	add(to, "codegraph_call_hierarchy", "Show the tree of a symbol's callers, or of what it calls.", onBranch(s, calls))
	add(to, "codegraph_get_impact", "List what a change to a symbol or file reaches, or the tests to run for it.", onBranch(s, impact))
	add(to, "codegraph_diff_branches", "List the symbols and edges that differ between two branches, tags or commits.", onGraph(s, diffBranches))
	add(to, "codegraph_outline", "List the symbols of a file or folder, with their signatures and lines.", onBranch(s, outline))
	add(to, "codegraph_show", "Return the source of one symbol, and a type's methods.", onBranch(s, show))
	add(to, "codegraph_unused", "List the symbols that nothing reaches.", onBranch(s, unused))
}

// Parameters that several tools take.
type (
	workspace struct {
		spending
		Workspace string `json:"workspace_path,omitempty" jsonschema:"a folder of this repository; not needed"`
	}
	branch struct {
		workspace
		Branch string `json:"branch,omitempty" jsonschema:"a branch, tag or commit (the working tree)"`
	}
	symbol struct {
		Symbol string `json:"symbol_id" jsonschema:"path:Parent.name, a name, Store.Save or path:line"`
	}
	guesses struct {
		Guesses bool `json:"guesses,omitempty" jsonschema:"list uses that match by name alone"`
	}
	limit struct {
		Limit int `json:"limit,omitempty" jsonschema:"the most entries of a list; lifts the default budget"`
	}
)

func (w workspace) workspacePath() string { return w.Workspace }
func (b branch) branchName() string       { return b.Branch }

const defaultLimit = 100

func (l limit) or(fallback int) int { return cmp.Or(max(l.Limit, 0), fallback) }

func (l limit) answer(fallback int, word func(*budget.Cut, *graphtext.Page) any) answer {
	return answer{limit: l.or(fallback), chosen: l.Limit > 0, raise: "limit", word: word}
}

type (
	graphInput  interface{ workspacePath() string }
	branchInput interface {
		graphInput
		branchName() string
	}
)

// onGraph opens the store for one call. An agent that only checks workflows
// makes none, and a store that is deleted or replaced between calls does no harm.
func onGraph[In graphInput](s *server, ask func(context.Context, *codegraph.Graph, In) (answer, error)) func(context.Context, In) (answer, error) {
	return func(ctx context.Context, in In) (answer, error) {
		if err := s.serves(in.workspacePath()); err != nil {
			return answer{}, err
		}
		s.asking.Lock()
		defer s.asking.Unlock()
		graph, err := codegraph.Open(ctx, s.options)
		if err != nil {
			return answer{}, err
		}
		defer graph.Close()
		return ask(ctx, graph, in)
	}
}

// onBranch gives a tool a fresh view, so that it sees every edit made before the call.
func onBranch[In branchInput](s *server, ask func(*codegraph.View, In) (answer, error)) func(context.Context, In) (answer, error) {
	return onGraph(s, func(ctx context.Context, graph *codegraph.Graph, in In) (a answer, err error) {
		err = graph.Ask(ctx, in.branchName(), func(view *codegraph.View) (err error) {
			a, err = ask(view, in)
			return err
		})
		return a, err
	})
}

func overview(view *codegraph.View, _ branch) (answer, error) {
	whole, err := view.Overview()
	return answer{limit: budget.OverviewLimit, word: func(c *budget.Cut, p *graphtext.Page) any {
		found := c.Overview(whole)
		p.Overview(found)
		return found
	}}, err
}

type contextInput struct {
	Query  string `json:"query,omitempty" jsonschema:"a symbol, or words that describe one"`
	Symbol string `json:"symbol_id,omitempty" jsonschema:"another name for query"`
	branch
}

func contextOf(view *codegraph.View, in contextInput) (answer, error) {
	if (in.Query == "") == (in.Symbol == "") {
		return answer{}, errors.New("give one symbol or question, as query")
	}
	whole, err := view.Context(in.Query + in.Symbol)
	return answer{limit: budget.ContextLimit, word: func(c *budget.Cut, p *graphtext.Page) any {
		found := c.Context(whole)
		p.Context(found)
		return found
	}}, err
}

type searchInput struct {
	Query string `json:"query" jsonschema:"a name, its start, or any words"`
	Kind  string `json:"kind,omitempty" jsonschema:"only this kind: function, method, class, struct, ..."`
	Path  string `json:"path,omitempty" jsonschema:"only in this file or folder"`
	branch
	limit
}

func search(view *codegraph.View, in searchInput) (answer, error) {
	const hits = 20
	whole, err := view.Search(in.Query, codegraph.SearchOptions{Kind: in.Kind, Path: in.Path, Limit: in.or(hits)})
	return in.answer(hits, func(c *budget.Cut, p *graphtext.Page) any {
		found := whole
		found.Hits = found.Hits[:min(len(found.Hits), c.Limit)]
		c.Count(whole.Omitted+len(whole.Hits)-len(found.Hits), "matches")
		p.Hits(found)
		return found
	}), err
}

type referencesInput struct {
	symbol
	branch
	guesses
	limit
}

func references(view *codegraph.View, in referencesInput) (answer, error) {
	whole, err := view.References(in.Symbol, codegraph.ReferenceOptions{Guesses: in.Guesses})
	return in.answer(defaultLimit, func(c *budget.Cut, p *graphtext.Page) any {
		found := whole
		found.Edges = budget.List(c, found.Edges, "uses")
		p.References(found)
		return found
	}), err
}

const maxCallDepth = 10

type callsInput struct {
	symbol
	Direction string `json:"direction,omitempty" jsonschema:"incoming (callers, the default) or outgoing (callees)"`
	Depth     int    `json:"depth,omitempty" jsonschema:"how many calls deep (3, at most 10)"`
	branch
	guesses
	limit
}

func calls(view *codegraph.View, in callsInput) (answer, error) {
	build := view.Callers
	if direction := strings.ToLower(in.Direction); direction == "outgoing" {
		build = view.Callees
	} else if direction != "" && direction != "incoming" {
		return answer{}, fmt.Errorf("direction must be incoming or outgoing, not %q", in.Direction)
	}
	whole, err := build(in.Symbol, codegraph.CallOptions{Depth: min(in.Depth, maxCallDepth), Guesses: in.Guesses, Limit: in.or(defaultLimit)})
	return in.answer(defaultLimit, func(c *budget.Cut, p *graphtext.Page) any {
		tree := whole.Cut(c.Limit)
		p.CallTree(tree)
		return tree
	}), err
}

type impactInput struct {
	Target  string `json:"target,omitempty" jsonschema:"a symbol, a folder, or any file"`
	Since   string `json:"since,omitempty" jsonschema:"all that changed since this branch or commit; HEAD for uncommitted edits"`
	Depth   int    `json:"depth,omitempty" jsonschema:"how many uses deep (5)"`
	Tests   bool   `json:"tests,omitempty" jsonschema:"list the tests to run, at any depth"`
	Command bool   `json:"command,omitempty" jsonschema:"return the shell command that runs those tests instead"`
	branch
	guesses
	limit
}

func impact(view *codegraph.View, in impactInput) (answer, error) {
	var targets []string
	if in.Target != "" {
		targets = append(targets, in.Target)
	}
	whole, err := view.Impact(targets, codegraph.ImpactOptions{Since: in.Since, Depth: in.Depth, Tests: in.Tests || in.Command, Guesses: in.Guesses})
	if in.Command {
		return testCommand(whole), err
	}
	return in.answer(defaultLimit, func(c *budget.Cut, p *graphtext.Page) any {
		found := whole
		found.Changed, found.Callers = budget.List(c, found.Changed, "changed"), budget.List(c, found.Callers, "reached")
		found.Implementations, found.Files = budget.List(c, found.Implementations, "implementations"), budget.List(c, found.Files, "files")
		found.Fallbacks, found.Commands = budget.List(c, found.Fallbacks, "untraced changes"), nil
		p.Impact(found, in.Tests)
		return found
	}), err
}

// testCommand is whole or absent, since half of it would pass for all.
func testCommand(found codegraph.Impact) answer {
	return wholeOrNothing(func(p *graphtext.Page) any {
		p.Write(graphtext.CodeBlock(graphtext.Script(found.Commands)))
		p.Unread(found.Unread)
		return map[string]any{"commands": append([]string{}, found.Commands...), "tests": len(found.Callers)}
	}, "the command is too long for this reply; raise `budget`, or pipe `dipgen codegraph impact … --command` to sh\n", map[string]any{"tests": len(found.Callers)})
}

type diffInput struct {
	Base   string `json:"base_branch" jsonschema:"a branch, tag or commit; or A...B, for what B did since it left A"`
	Target string `json:"target_branch,omitempty" jsonschema:"another (the working tree)"`
	workspace
	limit
}

func diffBranches(ctx context.Context, graph *codegraph.Graph, in diffInput) (answer, error) {
	whole, err := graph.Diff(ctx, in.Base, in.Target)
	return in.answer(defaultLimit, func(c *budget.Cut, p *graphtext.Page) any {
		d := whole
		d.Added, d.Removed = budget.List(c, d.Added, "added"), budget.List(c, d.Removed, "removed")
		d.Moved, d.Changed = budget.List(c, d.Moved, "moved"), budget.List(c, d.Changed, "changed")
		d.AddedEdges, d.RemovedEdges = budget.List(c, d.AddedEdges, "added edges"), budget.List(c, d.RemovedEdges, "removed edges")
		p.Diff(d)
		return d
	}), err
}

type outlineInput struct {
	Path string `json:"path,omitempty" jsonschema:"a source file or a folder"`
	File string `json:"file,omitempty" jsonschema:"another name for path"`
	branch
	limit
}

func outline(view *codegraph.View, in outlineInput) (answer, error) {
	if (in.Path == "") == (in.File == "") {
		return answer{}, errors.New("give one file or folder, as path")
	}
	whole, err := view.Outline(in.Path + in.File)
	return in.answer(defaultLimit, func(c *budget.Cut, p *graphtext.Page) any {
		found := whole
		found.Symbols, found.Folders = budget.List(c, found.Symbols, "symbols"), budget.List(c, found.Folders, "folders")
		p.Outline(found)
		if found.Problem != "" {
			p.Write("\nwarning: symbols may be missing:\n\n" + graphtext.CodeBlock(found.Problem+"\n"))
		}
		return found
	}), err
}

type showInput struct {
	symbol
	branch
	limit
}

func show(view *codegraph.View, in showInput) (answer, error) {
	const lines, linesPerMethod = 400, 4
	whole, err := view.Show(in.Symbol)
	return in.answer(lines, func(c *budget.Cut, p *graphtext.Page) any {
		excerpt, methods := whole, min(len(whole.Methods), c.Limit/linesPerMethod)
		excerpt.Source, excerpt.Methods = c.Lines(excerpt.Source, c.Limit, "lines"), excerpt.Methods[:methods]
		c.Count(len(whole.Methods)-methods, "methods")
		p.Excerpt(excerpt)
		return excerpt
	}), err
}

type unusedInput struct {
	Path string `json:"path,omitempty" jsonschema:"only in this file or folder"`
	branch
	limit
}

func unused(view *codegraph.View, in unusedInput) (answer, error) {
	whole, err := view.Unused(in.Path)
	return in.answer(defaultLimit, func(c *budget.Cut, p *graphtext.Page) any {
		found := whole
		found.Symbols = budget.List(c, found.Symbols, "symbols")
		p.Unused(found)
		return found
	}), err
}
