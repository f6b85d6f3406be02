package mcp

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"dipgen/cmd/dipgen/internal/report/graphtext"
	"dipgen/codegraph"
)

func (s *server) addGraphTools(to *sdk.Server) {
	add(to, "codegraph_search", "Find functions, types and other symbols by name or by a description of what they do.", onBranch(s, search))
	add(to, "codegraph_find_references", "List every place that uses a symbol, resolved by scope and type rather than by name.", onBranch(s, references))
	add(to, "codegraph_call_hierarchy", "Show the tree of a symbol's callers, or of what it calls.", onBranch(s, calls))
	add(to, "codegraph_get_impact", "List the callers, implementations and files that a change to a symbol or file would reach.", onBranch(s, impact))
	add(to, "codegraph_diff_branches", "List the symbols and edges that differ between two branches, tags or commits.", onGraph(s, diffBranches))
	add(to, "codegraph_outline", "List a file's symbols with their signatures and lines.", onBranch(s, outline))
	add(to, "codegraph_show", "Return the source of one symbol.", onBranch(s, show))
}

// Parameters that several tools take.
type (
	branch struct {
		Branch string `json:"branch,omitempty" jsonschema:"a branch, tag or commit; the default is the working tree with its edits"`
	}
	symbol struct {
		Symbol string `json:"symbol_id" jsonschema:"an id (path:Parent.name), a name, a qualified name such as Store.Save, or path:line"`
	}
	guesses struct {
		Guesses bool `json:"guesses,omitempty" jsonschema:"include edges that match by name alone, instead of counting them"`
	}
	limit struct {
		Limit int `json:"limit,omitempty" jsonschema:"the most entries of a list (default 100)"`
	}
)

func (b branch) branchName() string { return b.Branch }
func (l limit) budget() *budget     { return &budget{limit: l.Limit} }

// onGraph opens the store for one call. An agent that only checks workflows
// makes none, and a store that is deleted or replaced between calls does no harm.
func onGraph[In any](s *server, ask func(context.Context, *codegraph.Graph, In) (answer, error)) func(context.Context, In) (answer, error) {
	return func(ctx context.Context, in In) (answer, error) {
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
func onBranch[In interface{ branchName() string }](s *server, ask func(*codegraph.View, In) (answer, error)) func(context.Context, In) (answer, error) {
	return onGraph(s, func(ctx context.Context, graph *codegraph.Graph, in In) (a answer, err error) {
		err = graph.Ask(ctx, in.branchName(), func(view *codegraph.View) (err error) {
			a, err = ask(view, in)
			return err
		})
		return a, err
	})
}

type searchInput struct {
	Query string `json:"query" jsonschema:"a name, or any words"`
	Kind  string `json:"kind,omitempty" jsonschema:"only this kind: function, method, class, struct, interface, type, ..."`
	Limit int    `json:"limit,omitempty" jsonschema:"the most hits (default 20)"`
	branch
}

func search(view *codegraph.View, in searchInput) (answer, error) {
	found, err := view.Search(in.Query, codegraph.SearchOptions{Kind: in.Kind, Limit: cmp.Or(in.Limit, 20)})
	b := &budget{omitted: found.Omitted}
	return b.answer(found, func(p *graphtext.Page) { p.Hits(found.Hits) }), err
}

type referencesInput struct {
	symbol
	branch
	guesses
	limit
}

func references(view *codegraph.View, in referencesInput) (answer, error) {
	found, err := view.References(in.Symbol, codegraph.ReferenceOptions{Guesses: in.Guesses})
	b := in.budget()
	cut(b, &found.Edges)
	return b.answer(struct {
		codegraph.References
		omission
	}{found, b.omission()}, func(p *graphtext.Page) { p.References(found) }), err
}

const maxCallDepth = 10

type callsInput struct {
	symbol
	Direction string `json:"direction,omitempty" jsonschema:"incoming (callers, the default) or outgoing (callees)"`
	Depth     int    `json:"depth,omitempty" jsonschema:"how many calls deep (default 3, at most 10)"`
	branch
	guesses
	limit
}

func calls(view *codegraph.View, in callsInput) (answer, error) {
	build := view.Callers
	if in.Direction == "outgoing" {
		build = view.Callees
	} else if in.Direction != "" && in.Direction != "incoming" {
		return answer{}, fmt.Errorf("direction must be incoming or outgoing, not %q", in.Direction)
	}
	tree, err := build(in.Symbol, codegraph.CallOptions{Depth: min(in.Depth, maxCallDepth), Guesses: in.Guesses})
	b := in.budget()
	tree.Calls = shallowest(b, tree.Calls)
	return b.answer(struct {
		codegraph.CallTree
		omission
	}{tree, b.omission()}, func(p *graphtext.Page) { p.CallTree(tree) }), err
}

type impactInput struct {
	Target string `json:"target" jsonschema:"a symbol, a directory, or any file, such as a prompt that a workflow names"`
	Depth  int    `json:"depth,omitempty" jsonschema:"how many uses deep (default 5)"`
	Tests  bool   `json:"tests,omitempty" jsonschema:"list only the tests that are reached"`
	branch
	guesses
	limit
}

func impact(view *codegraph.View, in impactInput) (answer, error) {
	found, err := view.Impact([]string{in.Target}, codegraph.ImpactOptions{Depth: in.Depth, Tests: in.Tests, Guesses: in.Guesses})
	b := in.budget()
	cut(b, &found.Callers)
	cut(b, &found.Implementations)
	cut(b, &found.Files)
	return b.answer(struct {
		codegraph.Impact
		omission
	}{found, b.omission()}, func(p *graphtext.Page) { p.Impact(found, in.Tests) }), err
}

type diffInput struct {
	Base   string `json:"base_branch" jsonschema:"a branch, tag or commit; HEAD is the last commit"`
	Target string `json:"target_branch" jsonschema:"another; the current branch means the working tree with its edits"`
	limit
}

func diffBranches(ctx context.Context, graph *codegraph.Graph, in diffInput) (answer, error) {
	diff, err := graph.Diff(ctx, in.Base, in.Target)
	b := in.budget()
	cut(b, &diff.Added)
	cut(b, &diff.Removed)
	cut(b, &diff.Moved)
	cut(b, &diff.Changed)
	cut(b, &diff.AddedEdges)
	cut(b, &diff.RemovedEdges)
	return b.answer(struct {
		codegraph.Diff
		omission
	}{diff, b.omission()}, func(p *graphtext.Page) { p.Diff(diff) }), err
}

type outlineInput struct {
	Path string `json:"path,omitempty" jsonschema:"a source file, from the root"`
	File string `json:"file,omitempty" jsonschema:"another name for path"`
	branch
	limit
}

func outline(view *codegraph.View, in outlineInput) (answer, error) {
	if (in.Path == "") == (in.File == "") {
		return answer{}, errors.New("give one file, as path")
	}
	found, err := view.Outline(in.Path + in.File)
	b := in.budget()
	cut(b, &found.Symbols)
	a := b.answer(struct {
		codegraph.Outline
		omission
	}{found, b.omission()}, func(p *graphtext.Page) { p.Outline(found.Symbols) })
	if found.Problem != "" {
		a.markdown += "\nwarning: symbols may be missing:\n\n" + graphtext.CodeBlock(found.Problem+"\n")
	}
	return a, err
}

type showInput struct {
	symbol
	Limit int `json:"limit,omitempty" jsonschema:"the most lines (default 400)"`
	branch
}

func show(view *codegraph.View, in showInput) (answer, error) {
	excerpt, err := view.Show(in.Symbol)
	b := &budget{limit: cmp.Or(in.Limit, 400)}
	lines := slices.Collect(strings.Lines(excerpt.Source))
	cut(b, &lines)
	excerpt.Source = strings.Join(lines, "")
	return b.answer(struct {
		codegraph.Excerpt
		omission
	}{excerpt, b.omission()}, func(p *graphtext.Page) { p.Excerpt(excerpt) }), err
}
