package codegraph

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"dipgen/codegraph/internal/index"
	"dipgen/codegraph/internal/view"
	"dipgen/lower/code"
)

// Impact is what a change reaches.
type Impact struct {
	Target          string    `json:"target"`
	Branch          string    `json:"branch"`
	Callers         []Reached `json:"downstream_callers"` // nearest first
	Implementations []Node    `json:"implementations"`
	Files           []string  `json:"affected_files"`
	MaxDepth        int       `json:"max_depth"`
	Changed         []Node    `json:"changed_nodes,omitempty"` // since ImpactOptions.Since
	Unexplored      int       `json:"unexplored"`              // symbols at MaxDepth, which may have users of their own
	OmittedGuesses  int       `json:"omitted_guesses"`
	Unread          Unread    `json:"unread,omitzero"`

	// The rest is set if ImpactOptions.Tests is.
	Fallbacks []Fallback `json:"fallbacks,omitempty"`
	Commands  []string   `json:"commands,omitempty"` // for a POSIX shell in the root, which run the tests
}

// Reached is a symbol that calls or otherwise uses something changed.
type Reached struct {
	Node
	Depth      int        `json:"depth"`      // 0 for a test that is itself changed
	Confidence Confidence `json:"confidence"` // of the last step to it
	Via        string     `json:"via,omitempty"`
}

func (v *View) reached(r view.Reached) Reached {
	return Reached{Node: v.node(r.Ref), Depth: r.Depth, Confidence: Confidence(r.Confidence), Via: v.inner.ID(r.Via)}
}

// Fallback is a change that could not be traced to single tests.
type Fallback struct {
	Change string `json:"change"`
	Reason string `json:"reason"`
	Folder string `json:"folder,omitempty"` // all of whose tests were taken for it, if any were
}

// ImpactOptions say what counts as changed and how far to look.
type ImpactOptions struct {
	Since   string // also what changed since the view's branch left this one
	Depth   int    // the default is 5
	Tests   bool   // list the tests to run, at any depth and with guesses followed
	Guesses bool   // follow guessed edges rather than count them
}

// spreading is what both kinds of answer are told.
type spreading interface {
	// Add takes a symbol as changed, or a whole file.
	Add(view.Ref)
	AddChanges(*view.Changes)
}

// Impact returns what depends on the targets. Each is a symbol, a directory or
// any file, such as a prompt that a workflow names.
func (v *View) Impact(targets []string, options ImpactOptions) (Impact, error) {
	if len(targets) == 0 && options.Since == "" {
		return Impact{}, errors.New("name a symbol or a file, or a branch or commit to compare with")
	}
	impact := Impact{Branch: v.branch, Implementations: []Node{}, Unread: v.unread()}
	if options.Tests {
		tests := view.NewSelection(v.inner)
		if err := v.start(tests, &impact, targets, options.Since); err != nil {
			return Impact{}, err
		}
		tests.Spread(0)
		impact.Callers, impact.Files, impact.MaxDepth = convert(tests.Tests, v.reached), append([]string{}, tests.Files()...), tests.Depth
		impact.Fallbacks = convert(tests.Fallbacks, func(f view.Fallback) Fallback { return Fallback(f) })
		impact.Commands = v.testCommands(tests.Tests)
		return impact, v.inner.Err()
	}
	spread := view.NewImpact(v.inner, options.Guesses)
	if err := v.start(spread, &impact, targets, options.Since); err != nil {
		return Impact{}, err
	}
	impact.MaxDepth = orDefault(options.Depth, 5)
	spread.Spread(impact.MaxDepth)
	impact.Callers, impact.Implementations = convert(spread.Reached, v.reached), convert(spread.Implementations, v.node)
	impact.Files = append([]string{}, spread.Files()...)
	impact.Unexplored, impact.OmittedGuesses = spread.Beyond, spread.Guesses.Omitted
	return impact, v.inner.Err()
}

// start tells spread what is changed, and sets the answer's Target and Changed.
func (v *View) start(spread spreading, impact *Impact, targets []string, since string) (err error) {
	var names []string
	for _, target := range targets {
		name, err := v.addTarget(spread, target)
		if err != nil {
			return err
		}
		names = append(names, name)
	}
	if since != "" {
		impact.Changed, err = v.addChanges(spread, since)
		names = append(names, "changes since "+since)
	}
	impact.Target = strings.Join(names, ", ")
	return err
}

// addTarget returns the name under which the answer lists a target.
func (v *View) addTarget(spread spreading, target string) (string, error) {
	// A bare word is a symbol first.
	if dir, inside := v.graph.relative(target); inside && (strings.ContainsAny(target, `/\`) || len(v.inner.Find(target)) == 0) {
		if files := v.inner.Under(dir); len(files) > 0 {
			for _, file := range files {
				spread.Add(view.Ref{Path: file})
			}
			return dir, nil
		}
	}
	ref, err := v.findUsed(target)
	if err != nil {
		return "", err
	}
	if v.inner.Symbol(ref).Kind != "package" {
		spread.Add(ref)
	}
	for _, file := range v.inner.Package(ref) {
		spread.Add(view.Ref{Path: file})
	}
	return v.inner.ID(ref), nil
}

func (v *View) addChanges(spread spreading, since string) ([]Node, error) {
	fork, paths, err := v.graph.indexer.Since(v.ctx, v.inner.Tree, since)
	if err != nil {
		return nil, fmt.Errorf("cannot find the changes since %s: %w", since, err)
	}
	base, err := v.graph.view(v.ctx, index.Request{Branch: fork}, false)
	if err != nil {
		return nil, err
	}
	defer base.inner.Close()
	before, after := v.graph.indexer.Sources(v.ctx, base.inner.Tree), v.graph.indexer.Sources(v.ctx, v.inner.Tree)
	defer before.Close()
	defer after.Close()
	changes, err := view.FindChanges(base.side(before), v.side(after), paths)
	if err != nil {
		return nil, err
	}
	spread.AddChanges(changes)
	files := convert(changes.Statements, func(path string) Node { return v.node(view.Ref{Path: path}) })
	return slices.Concat(convert(changes.Symbols, v.node), files, convert(changes.Removed, base.node)), cmp.Or(base.inner.Err(), v.inner.Err())
}

func (v *View) side(sources index.Sources) view.Side {
	return view.Side{View: v.inner, Text: func(file *view.File) (string, error) {
		data, err := sources.Read(file.Path, file.Hash)
		return code.Text(data), err
	}}
}
