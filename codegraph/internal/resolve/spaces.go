package resolve

import "dipgen/internal/form/fact"

// aliasKey identifies one meaning of an alias.
type aliasKey struct {
	binding
	space fact.NameSpace
}

// inSpace follows an import or export that stands for all the meanings of a
// name, such as a type and a function, to the one that a use asks for.
func (r *Resolver) inSpace(m found, space fact.NameSpace) found {
	if m.file == nil || space == fact.SpaceAny || m.get().Kind != fact.BindAlias || m.get().Symbol != 0 {
		return m
	}
	f, use := m.file, &m.file.Exprs[m.get().Value]
	if use.Space != fact.SpaceAny || use.Op != fact.OpName && use.Op != fact.OpMember {
		return m
	}
	key := aliasKey{m.binding, space}
	meant, known := r.meanings[key]
	if !known && r.evaluation.enter() {
		defer r.evaluation.leave()
		r.meanings[key] = found{} // aliases may form a ring
		q, cuts := f.query(use), r.evaluation.cuts
		q.space = space
		if use.Op == fact.OpName {
			meant = f.rules.lookup(q).seeking(use.Name, amongTopLevel)
		} else {
			receiver := r.eval(f, use.X)
			meant = r.takenFrom(f, use, receiver, memberOfAny(receiver, q))
		}
		r.meanings[key] = meant
		if !meant.ok() || cuts != r.evaluation.cuts {
			r.evaluation.undo = append(r.evaluation.undo, func() { delete(r.meanings, key) })
		}
	}
	return meant
}
