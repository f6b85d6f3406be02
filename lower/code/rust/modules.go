package rust

import (
	"strings"

	"dipgen/internal/form/fact"
	"dipgen/lower/code/internal/syntax"
	"dipgen/lower/internal/harness"
)

// module reads `mod name { … }`, or `mod name;` as an import of the file that holds it.
func (w *walker) module(n syntax.Node, h head) {
	body := n.Child(rBlock)
	binding := w.declare("module", n, h, body, fact.SpaceTypes)
	switch name := n.Token(tName); {
	case body.Exists():
		outer := w.function
		w.function = 0
		w.open(fact.ScopeModule, n, &binding)
		w.statements(body)
		w.Close()
		w.function = outer
	case h.path != nil:
		binding.Value = w.Import(strings.Trim(w.Text(h.path), `r#"`), h.path.Start)
	case name != nil:
		binding.Value = w.Import(binding.Name, name.Start)
	}
	w.define(binding)
}

// root stands for where a path starts from: "use" for that of an import, "::" for one that begins so.
func (w *walker) root(kind string) fact.ExprID {
	return w.Add(fact.Expr{Op: fact.OpOperator, Name: kind})
}

// use reads a tree of imports from the module prefix, which is 0 at the top.
func (w *walker) use(tree syntax.Node, prefix fact.ExprID) {
	if prefix == 0 && tree.First().Type == tColons {
		prefix = w.root("::")
	} else if prefix == 0 {
		prefix = w.root("use")
	}
	name := tree.Token(tName)
	switch {
	case tree.Has(tStar):
		w.Bind(fact.Binding{Kind: fact.BindWildcard, Flags: w.flags, When: w.when, Value: w.Apply(fact.OpOperator, "glob", prefix)})
	case name == nil:
		for branch := range tree.Children() {
			w.use(branch, prefix)
		}
	case tree.FirstChild().Exists():
		w.use(tree.FirstChild(), w.segment(prefix, name, fact.SpaceTypes))
	default:
		as, value := w.identifier(tree.Last()), prefix
		if w.Text(name) != "self" {
			value = w.segment(prefix, name, fact.SpaceAny)
		} else if as == "self" {
			as = w.Exprs[prefix].Name
		}
		if w.Exprs[value].Relation != 0 {
			w.Exprs[value].Relation = fact.RelationImports
		}
		w.define(fact.Binding{Name: as, Kind: fact.BindAlias, Space: w.Exprs[value].Space, Value: value})
	}
}

func (w *walker) externCrate(n syntax.Node) {
	if as := lastName(n); as != nil {
		crate := w.segment(w.root("extern"), n.Token(tName), fact.SpaceTypes)
		w.Relate(crate, fact.RelationImports)
		w.define(fact.Binding{Name: w.identifier(as), Kind: fact.BindAlias, Space: fact.SpaceTypes, Value: crate})
	}
}

// segment adds a name of a path, which is its first if prefix is 0.
func (w *walker) segment(prefix fact.ExprID, name *harness.Token, space fact.NameSpace) fact.ExprID {
	expr := fact.Expr{Op: fact.OpMember, Relation: fact.RelationReferences, Name: w.identifier(name), Pos: name.Start, X: prefix}
	if prefix == 0 {
		expr.Op = fact.OpName
	}
	switch expr.Name {
	case "$crate", "crate", "super", "self", "Self":
		expr.Name, expr.Relation = strings.TrimPrefix(expr.Name, "$"), 0
	}
	w.Space = space
	id := w.Add(expr)
	w.Space = fact.SpaceValues
	return id
}

// path reads the path of a value, type or macro, whose last name is in a space.
func (w *walker) path(n syntax.Node, space fact.NameSpace) (x fact.ExprID) {
	if n.First() == n.Last() && n.First().Type == tName {
		return w.segment(0, n.First(), space)
	}
	if n.First().Type == tColons {
		x = w.root("::")
	}
	last := lastName(n)
	for token, part := range n.Parts() {
		switch {
		case token != nil && token == last:
			x = w.segment(x, token, space)
		case token != nil && token.Type == tName:
			x = w.segment(x, token, fact.SpaceTypes)
		case part.Rule() == rQualifiedType:
			x = w.qualifiedType(part)
		case part.Rule() == rTypeArguments:
			x = w.withTypeArguments(x, part)
		case part.Rule() == rCallSugar:
			x = w.functionType(part)
		}
	}
	return x
}

func lastName(n syntax.Node) (name *harness.Token) {
	for token := range n.Tokens() {
		if token.Type == tName {
			name = token
		}
	}
	return name
}
