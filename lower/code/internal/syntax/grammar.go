package syntax

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/antlr4-go/antlr/v4"

	"dipgen/diag"
	"dipgen/internal/descent"
	"dipgen/lower/internal/harness"
)

// Grammar is a parser generated with `// generate: flat tree`, and the way to
// recover from mistakes in its language. It is safe for concurrent use.
type Grammar[P interface{ Descent() *descent.Parser }] struct {
	New func(antlr.TokenStream) P
	// The rules of each descent.Role, by their RULE_ constants.
	Units, Lists, Tentative []int
	// Resume returns the index of the token at which to go on, after a mistake
	// at tokens[at] in a unit that began at tokens[start].
	Resume func(tokens []harness.Token, start, at int) int

	mutex sync.Mutex
	idle  []P // kept for what they have learnt of the ATN
}

// Parse fills a tree from tokens that end with EOF. The tree points into them.
type Parse func(tree *Tree, tokens []harness.Token)

// From returns the Parse that starts at a rule.
func (g *Grammar[P]) From(rule func(P)) Parse {
	return func(t *Tree, tokens []harness.Token) {
		t.tokens, t.types = tokens, slices.Grow(t.types[:0], len(tokens))
		for i := range tokens {
			tokens[i].Index = int32(i)
			t.types = append(t.types, tokens[i].Type)
		}
		parser := g.acquire()
		p := parser.Descent()
		p.Resume = func(start, at int) int { return g.Resume(t.tokens, start, at) }
		p.Begin(t.types, append(slices.Grow(t.nodes[:0], len(tokens)), descent.Node{Rule: NoRule, After: 1}))
		rule(parser)
		t.nodes, t.ruleNames, t.Mistakes, t.TooDeep = p.Nodes, p.RuleNames, p.Mistakes, p.TooDeep
		p.Nodes, p.Resume = nil, nil

		g.mutex.Lock()
		defer g.mutex.Unlock()
		g.idle = append(g.idle, parser)
	}
}

func (g *Grammar[P]) acquire() P {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if last := len(g.idle) - 1; last >= 0 {
		parser := g.idle[last]
		g.idle = g.idle[:last]
		return parser
	}
	parser := g.New(nil)
	p := parser.Descent()
	p.Roles = make([]descent.Role, len(p.RuleNames))
	for role, rules := range map[descent.Role][]int{descent.Unit: g.Units, descent.List: g.Lists, descent.Tentative: g.Tentative} {
		for _, rule := range rules {
			p.Roles[rule] |= role
		}
	}
	return parser
}

// Dump outlines the tree.
func (t *Tree) Dump(file *diag.File, table *harness.LexerTable) string {
	var out strings.Builder
	var walk func(n Node, indent string)
	walk = func(n Node, indent string) {
		fmt.Fprintf(&out, "%s%s\n", indent, t.ruleNames[n.Rule()])
		indent += "  "
		for c := n.Cursor(); c.More(); {
			if token, child := c.Next(); token != nil {
				fmt.Fprintf(&out, "%s%s\n", indent, harness.Describe(file, table, *token))
			} else {
				walk(child, indent)
			}
		}
	}
	walk(t.Root(), "")
	return out.String()
}
