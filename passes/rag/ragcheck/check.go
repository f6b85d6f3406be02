// Package ragcheck validates Blueprints, binds them to a host's registry, and
// decides whether they may run. It is the compiler's inside, not an API.
package ragcheck

import (
	"slices"

	"dipgen/diag"
	"dipgen/internal/codes"
	"dipgen/internal/suggest"
	"dipgen/ir"
)

// Host is what the caller knows and source text cannot claim. The zero Host has
// no registry and trusts its source.
type Host struct {
	Registry *Registry
	Origin
	Approvals []Approval
}

// Check returns every fault of the graphs of one file, in the order of the file.
func (h Host) Check(blueprints []*ir.Blueprint) diag.List {
	c := checker{host: h}
	graphs := declarations{}
	for _, b := range blueprints {
		c.declare(graphs, duplicateGraph, "graph", b.ID, b.Span)
		c.structure(b)
		c.state(b)
		c.bind(b)
		for _, node := range b.Nodes {
			c.steering(node)
		}
	}
	c.found.SortByPosition()
	// Graphs that share a state each find its faults.
	return slices.CompactFunc(c.found, func(a, b diag.Diagnostic) bool { return a.Span == b.Span && a.Message == b.Message })
}

type checker struct {
	host        Host
	found       diag.List
	suggestions int
}

// declarations says where each name of one kind was first declared.
type declarations map[string]diag.Span

func (c *checker) declare(seen declarations, duplicate *codes.Rule, noun string, name ir.Term, at diag.Span) {
	if first, repeated := seen[name.Text]; repeated {
		c.found.Add(duplicate.At(at, "%s %q is declared twice", noun, name.Text).WithRelated(first, "it is also declared here"))
		return
	}
	seen[name.Text] = at
}

// Each suggestion looks at every name, so only the first few findings get one.
const maxSuggestions = 50

// misspelt reports d, and the candidate that is nearest to word if one is near.
func (c *checker) misspelt(d diag.Diagnostic, word string, candidates []string) {
	c.suggestions++
	if c.suggestions <= maxSuggestions {
		if near := suggest.Nearest(word, candidates); near != "" && near != word {
			d = d.WithHelp("did you mean %q?", near)
		}
	}
	c.found.Add(d)
}
