// Package syntax records a parse as a flat tree of rules, for languages whose
// lowering is a walk from the top down. The tree holds no pointers, and a rule
// that a mistake cut short is just a node with fewer children.
package syntax

import (
	"iter"

	"dipgen/internal/descent"
	"dipgen/lower/internal/harness"
)

// NoRule is the rule of a Node that is not there.
const NoRule = -1

// Tree lists rules in the order in which they begin. It can be reused.
type Tree struct {
	Mistakes []int // indexes of tokens
	TooDeep  bool  // one of them is a rule beyond descent.MaxDepth

	tokens    []harness.Token
	types     []int16
	nodes     []descent.Node
	ruleNames []string
	none      harness.Token // the first and last of a node that is not there
}

// Root returns the first rule.
func (t *Tree) Root() Node { return Node{t, 1} }

// Node is a rule of a Tree. One that is not there has no children and no tokens.
type Node struct {
	tree *Tree
	at   int32
}

// Exists reports whether the node is there.
func (n Node) Exists() bool { return n.at != 0 }

// Rule returns the node's RULE_ constant, or NoRule.
func (n Node) Rule() int { return int(n.tree.nodes[n.at].Rule) }

// Start returns the offset at which the node begins.
func (n Node) Start() int32 { return n.First().Start }

// End returns the offset just after the node.
func (n Node) End() int32 { return n.Last().End }

// First returns the node's first token.
func (n Node) First() *harness.Token { return n.token(n.tree.nodes[n.at].First) }

// Last returns the node's last token.
func (n Node) Last() *harness.Token {
	self := &n.tree.nodes[n.at]
	return n.token(max(self.End-1, self.First))
}

func (n Node) token(at int32) *harness.Token {
	if n.at == 0 {
		return &n.tree.none
	}
	return &n.tree.tokens[at]
}

// Children yields the rules directly within the node.
func (n Node) Children() iter.Seq[Node] {
	return func(yield func(Node) bool) {
		nodes := n.tree.nodes
		for at, after := n.at+1, nodes[n.at].After; at < after && yield(Node{n.tree, at}); {
			at = nodes[at].After
		}
	}
}

// FirstChild returns the first rule within the node.
func (n Node) FirstChild() Node {
	if n.at+1 < n.tree.nodes[n.at].After {
		return Node{n.tree, n.at + 1}
	}
	return Node{n.tree, 0}
}

// OnlyChild returns the rule that makes up the whole node, if one does.
func (n Node) OnlyChild() Node {
	child := n.FirstChild()
	if a, b := &n.tree.nodes[n.at], &n.tree.nodes[child.at]; a.First != b.First || a.End != b.End {
		child.at = 0
	}
	return child
}

// Child returns the first child of a rule.
func (n Node) Child(rule int) Node {
	for child := range n.Children() {
		if child.Rule() == rule {
			return child
		}
	}
	return Node{n.tree, 0}
}

// Parts yields, in order, each token that the node matched itself, with a Node
// that is not there, and each child, with a nil token.
func (n Node) Parts() iter.Seq2[*harness.Token, Node] {
	return func(yield func(*harness.Token, Node) bool) {
		nodes := n.tree.nodes
		self, child := &nodes[n.at], n.at+1
		for at := self.First; at < self.End; {
			token, part := &n.tree.tokens[at], Node{n.tree, 0}
			if child < self.After && nodes[child].First <= at {
				token, part.at = nil, child
				at, child = max(at, nodes[child].End), nodes[child].After
			} else {
				at++
			}
			if !yield(token, part) {
				return
			}
		}
	}
}

// Tokens yields the tokens that the node matched itself, and not through a child.
func (n Node) Tokens() iter.Seq[*harness.Token] {
	return func(yield func(*harness.Token) bool) {
		nodes := n.tree.nodes
		self, child := &nodes[n.at], n.at+1
		for at := self.First; at < self.End; {
			if child < self.After && nodes[child].First <= at {
				at, child = max(at, nodes[child].End), nodes[child].After
			} else if !yield(&n.tree.tokens[at]) {
				return
			} else {
				at++
			}
		}
	}
}

// Token returns the first of Tokens that has a type, or nil.
func (n Node) Token(tokenType int16) *harness.Token {
	for token := range n.Tokens() {
		if token.Type == tokenType {
			return token
		}
	}
	return nil
}

// Has reports whether one of Tokens has a type.
func (n Node) Has(tokenType int16) bool { return n.Token(tokenType) != nil }
