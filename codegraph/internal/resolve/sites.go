package resolve

import (
	"slices"
	"strings"

	"dipgen/internal/form/fact"
)

// target is one meaning of a use site.
type target struct {
	Ref
	receiver  *value // for a member
	local     bool
	explained bool       // false if nothing is known of the name
	hidden    likelihood // as in found
}

// appendTargets adds a site's meanings: one, or one for each member of a union.
func (r *Resolver) appendTargets(targets []target, f *file, id fact.ExprID) []target {
	use := &f.Exprs[id]
	if use.Op != fact.OpMember {
		return append(targets, r.targetOf(r.find(f, id), use, nil))
	}
	r.evaluation.enter() // the outermost question, so it cannot be too deep
	defer r.evaluation.leave()
	for _, receiver := range alternatives(r.eval(f, use.X)) {
		if receiver == nil {
			continue
		}
		t := r.targetOf(f.rules.member(receiver, f.query(use)), use, receiver)
		if t.Path != "" && !slices.ContainsFunc(targets, func(other target) bool { return other.Ref == t.Ref }) {
			targets = append(slices.DeleteFunc(targets, func(other target) bool { return other.Path == "" }), t)
		} else if len(targets) == 0 {
			targets = append(targets, t)
		}
	}
	if len(targets) == 0 {
		return append(targets, target{})
	}
	return targets
}

func (r *Resolver) targetOf(m found, use *fact.Expr, receiver *value) target {
	t := target{receiver: receiver, hidden: m.hidden}
	m = r.follow(m)
	t.explained = m.ok()
	switch {
	case m.file != nil && m.get().Symbol != 0:
		t.Ref = m.ref()
	case m.file != nil:
		t.local = true
	case m.asset != "":
		if !strings.HasPrefix(m.asset, "../") { // or else it is outside the repository
			t.Path = m.asset
		}
	case m.value.is(kindModule) && use.Relation != fact.RelationImports:
		t.local = true // the import has the edge
	case m.value.is(kindModule), use.Op != fact.OpMember && !m.value.is(kindInstance):
		t.Ref = m.value.ref()
	}
	return t
}

func (r *Resolver) appendUses(edges []Edge, f *file, within fact.SymbolID) []Edge {
	var targets []target
	for _, id := range f.usesWithin(within) {
		use := &f.Exprs[id]
		targets = r.appendTargets(targets[:0], f, id)
		for _, t := range targets {
			if t.local || t.Path == "" && use.Relation == fact.RelationReferences {
				continue
			}
			edge := r.edge(f, use, t)
			if !t.explained && use.Op == fact.OpMember {
				edge.Target = r.onlyMember(f, use.Name)
			}
			edges = append(edges, edge)
		}
	}
	return edges
}

func (r *Resolver) edge(f *file, use *fact.Expr, t target) Edge {
	edge := Edge{Relation: use.Relation, Source: Ref{f.path, f.userOf(use)}, Line: f.Line(use.Pos),
		Name: use.Name, Target: t.Ref, Confidence: Exact}
	if use.Space == fact.SpaceMacros {
		edge.Name += "!" // a function may share its name
	}
	switch {
	case !t.explained, t.hidden == probably:
		edge.Confidence = Guess
	case t.hidden == perhaps, use.Op == fact.OpMember && t.Path != "" && !r.declared(f, use.X):
		edge.Confidence = Inferred
	}
	return edge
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
		if m.file == nil && isIndex(expr.Name) || m.file != nil && m.get().Type == 0 && m.get().Kind <= fact.BindParameter {
			return false
		}
		if expr.Op == fact.OpName {
			return true
		}
		id = expr.X
	}
	return false
}

// onlyMember guesses at the member of a name, if there is just one that f could mean.
func (r *Resolver) onlyMember(f *file, name string) (only Ref) {
	const fewFiles = 8 // among more, it is hardly the only one
	if len(r.definers(name)) > fewFiles {
		return Ref{}
	}
	for _, member := range r.membersNamed(name) {
		if member.file.rules == f.rules && f.rules.reaches(f.path, member.ref()) {
			if only.Path != "" {
				return Ref{}
			}
			only = member.ref()
		}
	}
	return only
}

// membersNamed returns the members of this name of every type, in every language.
func (r *Resolver) membersNamed(name string) []binding {
	all, known := r.declarers[name]
	if !known {
		for _, path := range r.definers(name) {
			if f := r.file(path); f != nil {
				for _, id := range f.membersNamed(name) {
					all = append(all, binding{f, id})
				}
			}
		}
		r.declarers[name] = all
	}
	return all
}
