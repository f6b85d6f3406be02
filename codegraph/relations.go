package codegraph

import (
	"slices"

	"dipgen/codegraph/internal/view"
)

// References are the use sites of a symbol.
type References struct {
	Symbol         Node   `json:"symbol"`
	Edges          []Edge `json:"references"`
	OmittedGuesses int    `json:"omitted_guesses"`
	Unread         Unread `json:"unread,omitzero"`
}

// ReferenceOptions widen [View.References].
type ReferenceOptions struct {
	Guesses bool // list guessed edges rather than count them
}

// References returns every use of a symbol, or every import of a file.
func (v *View) References(symbol string, options ReferenceOptions) (References, error) {
	ref, err := v.findUsed(symbol)
	if err != nil {
		return References{}, err
	}
	guesses := view.Guesses{Wanted: options.Guesses}
	edges := convert(guesses.Filter(v.inner.References(ref)), v.edge)
	return References{Symbol: v.node(ref), Edges: edges, OmittedGuesses: guesses.Omitted, Unread: v.unread()}, v.inner.Err()
}

// CallTree is the calls to or from a symbol, and to or from those in turn.
type CallTree struct {
	RootSymbol string `json:"root_symbol"`
	Direction  string `json:"direction"` // "incoming" or "outgoing"
	// Calls are in the order of an outline: the deeper ones after a call lie beyond it.
	Calls          []Call `json:"calls"`
	Root           Node   `json:"root_node"`
	OmittedGuesses int    `json:"omitted_guesses"`
	Unresolved     int    `json:"unresolved_calls"`  // those of the root that have no target in the repository
	Omitted        int    `json:"omitted,omitempty"` // calls that were found, and cut at the limit
	Stopped        bool   `json:"stopped,omitempty"` // the limit ended the search, so that the counts are too low
	Unread         Unread `json:"unread,omitzero"`
}

// Cut keeps at most limit calls, the nearest, so that no direct call gives way to a distant one.
func (t CallTree) Cut(limit int) CallTree {
	if len(t.Calls) <= limit {
		return t
	}
	depths := convert(t.Calls, func(call Call) int { return call.Depth })
	slices.Sort(depths)
	last := depths[limit] // the depth at which only some calls fit
	room := limit - slices.Index(depths, last)
	t.Omitted += len(t.Calls) - limit
	t.Calls = slices.DeleteFunc(slices.Clone(t.Calls), func(call Call) bool {
		if call.Depth == last {
			room--
		}
		return call.Depth > last || call.Depth == last && room < 0
	})
	return t
}

// Call is one call site in a CallTree.
type Call struct {
	Caller       Node       `json:"caller_node"`
	CalleeSymbol string     `json:"callee_symbol"`
	Path         string     `json:"file_path"`
	Line         int        `json:"line"`
	Depth        int        `json:"depth"` // from 1
	Callee       Node       `json:"callee_node"`
	Confidence   Confidence `json:"confidence"`
	Via          string     `json:"via,omitempty"`      // as in Edge
	Cycle        bool       `json:"cycle,omitempty"`    // it leads back to a symbol above it
	Repeated     bool       `json:"repeated,omitempty"` // what lies beyond it is listed elsewhere
}

// CallOptions bound a CallTree.
type CallOptions struct {
	Depth   int  // the default is 3
	Limit   int  // the most calls; the default is all
	Guesses bool // follow guessed edges rather than count them
}

// Callers returns the calls that reach a symbol, including those that name an
// interface's or base class's method.
func (v *View) Callers(symbol string, options CallOptions) (CallTree, error) {
	return v.callTree(symbol, "incoming", options)
}

// Callees returns the calls that a symbol makes.
func (v *View) Callees(symbol string, options CallOptions) (CallTree, error) {
	return v.callTree(symbol, "outgoing", options)
}

func (v *View) callTree(symbol, direction string, options CallOptions) (CallTree, error) {
	root, err := v.find(symbol)
	if err != nil {
		return CallTree{}, err
	}
	tree := view.CallTree{Outgoing: direction == "outgoing", Guesses: view.Guesses{Wanted: options.Guesses}}
	if options.Limit > 0 {
		tree.Most = options.Limit + 100 // so that a few more can be counted
	}
	tree.Build(v.inner, root, orDefault(options.Depth, 3))
	calls := convert(tree.Calls, func(call view.Call) Call {
		return Call{
			Caller: v.node(call.Source), Callee: v.node(call.Target), CalleeSymbol: v.inner.ID(call.Target),
			Path: call.Source.Path, Line: call.Line, Depth: call.Depth, Cycle: call.Cycle, Repeated: call.Repeated,
			Confidence: Confidence(call.Confidence), Via: v.inner.ID(call.Via),
		}
	})
	return CallTree{
		RootSymbol: v.inner.ID(root), Root: v.node(root), Direction: direction, Calls: calls,
		OmittedGuesses: tree.Guesses.Omitted, Unresolved: tree.Unresolved, Stopped: tree.Stopped, Unread: v.unread(),
	}.Cut(orDefault(options.Limit, len(calls))), v.inner.Err()
}
