package resolve

import "dipgen/internal/form/fact"

// appendUses adds the edges of the use sites within a symbol.
func (r *Resolver) appendUses(edges []Edge, f *file, within fact.SymbolID) []Edge {
	var targets []target
	for _, id := range f.usesWithin(within) {
		use := &f.Exprs[id]
		targets = r.targetsOf(targets, f, id)
		for i := range targets {
			if edge, ok := r.outgoing(f, use, &targets[i]); ok {
				edges = append(edges, edge)
			}
		}
	}
	return edges
}

// outgoing returns the edge to a target, if it is worth one.
func (r *Resolver) outgoing(f *file, use *fact.Expr, t *target) (Edge, bool) {
	if t.spare {
		return Edge{}, false
	}
	var guessed Ref
	mayBeOurs := false
	if t.isOpen() {
		guessed, mayBeOurs = r.guess(f, use, t)
	}
	isSlight := use.Relation == fact.RelationReferences || use.Space == fact.SpaceFixtures
	if !t.isBound() && guessed.Path == "" && (isSlight || t.local && !mayBeOurs) {
		return Edge{}, false
	}
	edge := r.edge(f, use, t)
	switch {
	case mayBeOurs:
		edge.Target = guessed
	case t.isOpen() && t.meant.ok():
		edge.Confidence = Exact // it looks foreign, and the repository has nothing of its name
	}
	return edge, true
}

func (r *Resolver) edge(f *file, use *fact.Expr, t *target) Edge {
	edge := Edge{Relation: use.Relation, Source: Ref{f.path, f.userOf(use)}, Line: f.Line(use.Pos),
		Name: use.Name, Target: t.Ref, Via: t.via, Confidence: Exact}
	switch {
	case use.Relation == fact.RelationImplicit: // the name in full tells it from one that is written
		edge.Relation, edge.Name = fact.RelationCalls, r.file(t.Path).QualifiedName(t.Symbol)
	case t.unwritten:
		edge.Relation, edge.Name = fact.RelationCalls, r.symbol(t.Ref).Name
	case use.Op == fact.OpMember && use.Relation == fact.RelationReferences && isGetter(t.meant.binding):
		edge.Relation = fact.RelationCalls
	case use.Space == fact.SpaceMacros:
		edge.Name += "!" // a function may share its name
	}
	switch {
	case t.isOpen(), t.meant.doubt == probably:
		edge.Confidence = Guess
	case t.meant.doubt == perhaps, use.Op == fact.OpMember && t.isBound() && !r.declared(f, use.X):
		edge.Confidence = Inferred
	}
	return edge
}

// symbol returns what a Ref names, which for a file that is no source is a blank.
func (r *Resolver) symbol(ref Ref) *fact.Symbol {
	if f := r.file(ref.Path); f != nil {
		return &f.Symbols[ref.Symbol]
	}
	return &fact.Symbol{}
}

// declared reports whether an expression's type is written down, rather than worked out.
func (r *Resolver) declared(f *file, id fact.ExprID) bool {
	const longest = 8
	for range longest {
		expr := &f.Exprs[id]
		switch expr.Op {
		case fact.OpImport, fact.OpBody, fact.OpInstance, fact.OpBuiltin:
			return true
		case fact.OpOperator:
			return expr.X == 0 && expr.Args == 0 // as `this` is
		case fact.OpName, fact.OpMember:
		default:
			return false
		}
		m := r.follow(r.find(f, id))
		isUntyped := m.file != nil && m.get().Type == 0 && m.get().Kind <= fact.BindParameter
		if isUntyped || m.doubt != never || m.file == nil && isIndex(expr.Name) {
			return false
		}
		if expr.Op == fact.OpName {
			return true
		}
		id = expr.X
	}
	return false
}
