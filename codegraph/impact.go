package codegraph

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"dipgen/codegraph/internal/index"
	"dipgen/codegraph/internal/view"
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
}

// Reached is a symbol that calls or otherwise uses something changed.
type Reached struct {
	Node
	Depth      int        `json:"depth"`      // 0 for a test that is itself changed
	Confidence Confidence `json:"confidence"` // of the last step to it
	Via        string     `json:"via,omitempty"`
}

// ImpactOptions say what counts as changed and how far to look.
type ImpactOptions struct {
	Since   string // also what changed since the view's branch left this one
	Depth   int    // the default is 5
	Tests   bool   // list only tests
	Guesses bool   // follow guessed edges rather than count them
}

// Impact returns what depends on the targets. Each is a symbol, a directory or
// any file, such as a prompt that a workflow names.
func (v *View) Impact(targets []string, options ImpactOptions) (Impact, error) {
	if len(targets) == 0 && options.Since == "" {
		return Impact{}, errors.New("name a symbol or a file, or a branch or commit to compare with")
	}
	spread := view.NewImpact(v.inner, options.Guesses)
	impact := Impact{Branch: v.branch, MaxDepth: orDefault(options.Depth, 5)}
	var names []string
	for _, target := range targets {
		name, err := v.addTarget(spread, target)
		if err != nil {
			return Impact{}, err
		}
		names = append(names, name)
	}
	if options.Since != "" {
		var err error
		if impact.Changed, err = v.addChanges(spread, options.Since); err != nil {
			return Impact{}, err
		}
		names = append(names, "changes since "+options.Since)
	}
	if spread.Spread(impact.MaxDepth); options.Tests {
		spread.KeepTests()
	}
	impact.Target = strings.Join(names, ", ")
	impact.Callers = convert(spread.Reached, func(r view.Reached) Reached {
		return Reached{Node: v.node(r.Ref), Depth: r.Depth, Confidence: Confidence(r.Confidence), Via: v.inner.ID(r.Via)}
	})
	impact.Implementations = convert(spread.Implementations, v.node)
	impact.Files = append([]string{}, spread.Files()...)
	impact.Unexplored, impact.OmittedGuesses = spread.Beyond, spread.Guesses.Omitted
	return impact, v.inner.Err()
}

// addTarget returns the name under which the answer lists a target.
func (v *View) addTarget(spread *view.Impact, target string) (string, error) {
	// A bare word is a symbol first.
	if dir, inside := v.graph.relative(target); inside && (strings.ContainsAny(target, `/\`) || len(v.inner.Find(target)) == 0) {
		if files := v.inner.Under(dir); len(files) > 0 {
			for _, file := range files {
				spread.AddFile(file)
			}
			return dir, nil
		}
	}
	ref, err := v.findUsed(target)
	if err != nil {
		return "", err
	}
	switch {
	case ref.Symbol == 0:
		spread.AddFile(ref.Path)
	case v.inner.Symbol(ref).Kind == "package":
		spread.AddPackage(ref)
	default:
		spread.Add(ref)
	}
	return v.inner.ID(ref), nil
}

func (v *View) addChanges(spread *view.Impact, since string) ([]Node, error) {
	fork, paths, err := v.graph.indexer.Since(v.ctx, v.inner.Tree, since)
	if err != nil {
		return nil, fmt.Errorf("cannot find the changes since %s: %w", since, err)
	}
	base, err := v.graph.view(v.ctx, index.Request{Branch: fork}, false)
	if err != nil {
		return nil, err
	}
	defer base.inner.Close()
	for _, path := range paths {
		if index.Wanted(path) {
			spread.Touch(path)
		} else {
			spread.Add(view.Ref{Path: path})
		}
	}
	diff := view.Compare(base.inner, v.inner)
	spread.AddChanges(base.inner, diff)
	changed := slices.Concat(convert(diff.Touched(base.inner, v.inner), v.node), convert(diff.Removed, base.node))
	return changed, base.inner.Err()
}
