package snapshot

import (
	"cmp"
	"encoding/json"
	"hash/crc32"
	"path"
	"slices"
	"strings"

	"dipgen/internal/form/fact"
)

// Language marks the blobs that hold a Record. They keep the snapshot's own
// form, since there may be no source to read again when facts change shape.
const Language = "snapshot"

// maxLine is more lines than a file small enough to index is likely to have.
const maxLine = 1 << 20

// Facts converts a Record. There is no text, so each line is given one byte.
func Facts(data []byte) (*fact.Facts, error) {
	var r record
	if err := json.Unmarshal(data, &r); err != nil {
		return nil, err
	}
	c := converter{Facts: fact.Facts{
		Language: Language, Symbols: []fact.Symbol{{Kind: "file"}},
		Scopes: []fact.Scope{{}}, Exprs: []fact.Expr{{}}, Lists: []fact.ExprID{0}, Lines: []int32{0},
	}}
	slices.SortStableFunc(r.Nodes, func(a, b Node) int { return cmp.Compare(a.StartLine, b.StartLine) })
	for _, node := range r.Nodes {
		c.node(node)
	}
	for _, edge := range r.Edges {
		c.edge(edge)
	}
	c.Symbols[0].End = int32(len(c.Lines))
	return &c.Facts, nil
}

type converter struct{ fact.Facts }

func (c *converter) offset(line int) int32 {
	line = min(max(line, 1), maxLine)
	for len(c.Lines) < line {
		c.Lines = append(c.Lines, int32(len(c.Lines)))
	}
	return int32(line - 1)
}

func (c *converter) node(node Node) {
	if node.Name == "" || node.Kind == "file" {
		return
	}
	owner, name := cutLast(node.Name, ".")
	if _, qualified := cutLast(node.ID, ":"); owner == "" && strings.HasSuffix(qualified, "."+name) {
		owner, _ = cutLast(qualified, ".")
	}
	start := c.offset(node.StartLine)
	c.Symbols = append(c.Symbols, fact.Symbol{
		Kind: node.Kind, Name: name, Owner: owner, Signature: node.Signature, Doc: node.Doc, Exported: node.Exported,
		Start: start, Pos: start, End: max(start, c.offset(node.EndLine)) + 1, Digest: crc32.ChecksumIEEE([]byte(node.Signature)),
	})
	binding := fact.Binding{Name: name, Kind: fact.BindDefinition, Flags: fact.FlagPublic, Symbol: fact.SymbolID(len(c.Symbols) - 1)}
	switch node.Kind {
	case "package":
		return
	case "method", "field": // a member of a type of which nothing else is known
		c.Scopes = append(c.Scopes, fact.Scope{Kind: fact.ScopeType})
		binding.Scope = fact.ScopeID(len(c.Scopes) - 1)
	}
	c.Bindings = append(c.Bindings, binding)
}

// edge keeps what the snapshot knew: a target that is an id is looked for in
// its file, a bare name in this one, and of anything else only the name is known.
func (c *converter) edge(edge Edge) {
	use := fact.Expr{Op: fact.OpMember, Relation: relationNamed(edge.Relation), Pos: c.offset(edge.Line)}
	if use.Relation == fact.RelationDefines { // which follows from the symbols
		return
	}
	file, qualified := cutLast(edge.Target, ":")
	owner, name := cutLast(qualified, ".")
	use.Name = name
	switch {
	case use.Relation == fact.RelationImports:
		use.Op, use.Name = fact.OpImport, edge.Target
	case owner != "":
	case file == "" || file == edge.Path:
		use.Op = fact.OpName
	default:
		up := strings.Repeat("../", strings.Count(path.Clean(edge.Path), "/"))
		c.Exprs = append(c.Exprs, fact.Expr{Op: fact.OpImport, Name: up + file})
		use.X = fact.ExprID(len(c.Exprs) - 1)
	}
	c.Exprs = append(c.Exprs, use)
}

// relationNamed takes one that it does not know for a plain use.
func relationNamed(name string) fact.Relation {
	for relation := fact.RelationReferences; relation <= fact.RelationDefines; relation++ {
		if relation.String() == name {
			return relation
		}
	}
	return fact.RelationReferences
}

func cutLast(text, separator string) (before, after string) {
	at := strings.LastIndex(text, separator)
	if at < 0 {
		return "", text
	}
	return text[:at], text[at+len(separator):]
}
