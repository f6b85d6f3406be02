package codegraph

import (
	"errors"
	"strings"

	"dipgen/codegraph/internal/view"
)

// Context is what it takes to start work on a symbol.
type Context struct {
	Excerpt
	// Related are the next best matches, if the question named no one symbol.
	Related []Node `json:"related,omitempty"`
	// Users are the sites that call or otherwise use it, and Callees the first call of each symbol that it calls.
	Users          []Edge    `json:"users"`
	Callees        []Node    `json:"callees"`
	Tests          []Reached `json:"tests"` // nearest first
	OmittedGuesses int       `json:"omitted_guesses"`
	// Partial says that the search for users or tests stopped early, as there are many.
	Partial bool   `json:"partial,omitempty"`
	Unread  Unread `json:"unread,omitzero"`
}

// Context returns a symbol's source, users, callees and tests. A question that
// names no one symbol is searched for, and answered for the best match.
func (v *View) Context(question string) (Context, error) {
	const mostUsers, mostSteps = 200, 300
	ref, related, err := v.bestMatch(question)
	if err != nil {
		return Context{}, err
	}
	c := Context{Related: related, Users: []Edge{}, Callees: []Node{}, Unread: v.unread()}
	if c.Excerpt, err = v.excerpt(ref); err != nil {
		return Context{}, err
	}
	for edge := range v.inner.Resolver.IncomingSeq(ref) {
		c.Partial = len(c.Users) == mostUsers
		if c.Partial {
			break
		} else if use := v.edge(edge); use.Confidence == Guess {
			c.OmittedGuesses++
		} else {
			c.Users = append(c.Users, use)
		}
	}
	tree, listed := view.CallTree{Outgoing: true}, map[view.Ref]bool{}
	tree.Build(v.inner, ref, 1)
	for _, call := range tree.Calls {
		if !listed[call.Target] {
			c.Callees, listed[call.Target] = append(c.Callees, v.node(call.Target)), true
		}
	}
	tests := view.NewSelection(v.inner)
	tests.Add(ref)
	tests.Spread(mostSteps)
	c.Tests, c.Partial = convert(tests.Tests, v.reached), c.Partial || tests.Stopped
	return c, v.inner.Err()
}

func (v *View) bestMatch(question string) (best view.Ref, others []Node, err error) {
	const related = 8
	best, err = v.find(question)
	unclear, ok := errors.AsType[*SymbolError](err)
	if !ok || !unclear.Ambiguous && strings.ContainsAny(question, ":/") && !strings.Contains(question, " ") {
		return best, nil, err // a wrong path or id is a mistake, not a question
	}
	found, searchErr := v.Search(question, SearchOptions{Limit: 1 + related})
	if searchErr != nil || len(found.Hits) == 0 {
		return best, nil, errors.Join(searchErr, err)
	}
	best, err = v.find(found.Hits[0].Node.ID)
	return best, convert(found.Hits[1:], func(hit Hit) Node { return hit.Node }), err
}
