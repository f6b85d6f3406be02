package syntax

import "dipgen/lower/internal/harness"

// Cursor goes through a node's own tokens and children in their order, so that
// lowering can read like the rule that it lowers.
type Cursor struct {
	tree         *Tree
	token, end   int32
	child, after int32
}

// Cursor returns a cursor at the start of the node.
func (n Node) Cursor() Cursor {
	self := &n.tree.nodes[n.at]
	return Cursor{n.tree, self.First, self.End, n.at + 1, self.After}
}

// More reports whether anything is left.
func (c *Cursor) More() bool { return c.token < c.end || c.child < c.after }

func (c *Cursor) atChild() bool {
	return c.child < c.after && (c.tree.nodes[c.child].First <= c.token || c.token >= c.end)
}

// Next takes what comes next: a token or a child, or at the end neither.
func (c *Cursor) Next() (*harness.Token, Node) {
	switch {
	case c.atChild():
		return nil, c.takeChild()
	case c.token < c.end:
		c.token++
		return &c.tree.tokens[c.token-1], Node{c.tree, 0}
	}
	return nil, Node{c.tree, 0}
}

func (c *Cursor) takeChild() Node {
	at := c.child
	c.token, c.child = max(c.token, c.tree.nodes[at].End), c.tree.nodes[at].After
	return Node{c.tree, at}
}

// Peek returns the type of the token that comes next, or harness.Invalid if none does.
func (c *Cursor) Peek() int16 {
	if c.token >= c.end || c.atChild() {
		return harness.Invalid
	}
	return c.tree.tokens[c.token].Type
}

// Token takes what comes next if it is a token of this type, and otherwise returns nil.
func (c *Cursor) Token(tokenType int16) *harness.Token {
	if c.token >= c.end || c.tree.tokens[c.token].Type != tokenType || c.atChild() {
		return nil
	}
	c.token++
	return &c.tree.tokens[c.token-1]
}

// Skip is Token for a token that only matters by being there.
func (c *Cursor) Skip(tokenType int16) bool { return c.Token(tokenType) != nil }

// Child takes what comes next if it is a child of this rule, and otherwise returns a node that is not there.
func (c *Cursor) Child(rule int) Node {
	if c.atChild() && int(c.tree.nodes[c.child].Rule) == rule {
		return c.takeChild()
	}
	return Node{c.tree, 0}
}

// Span returns all the tokens of a node, its children's too.
func (n Node) Span() []harness.Token {
	self := &n.tree.nodes[n.at]
	return n.tree.tokens[self.First:self.End]
}

// Sole returns the node's token if it has just one, and of this type.
func (n Node) Sole(tokenType int16) *harness.Token {
	if span := n.Span(); len(span) == 1 && span[0].Type == tokenType {
		return &span[0]
	}
	return nil
}
