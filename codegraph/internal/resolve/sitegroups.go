package resolve

import (
	"slices"

	"dipgen/internal/form/fact"
)

// A wide search asks for the uses of a thousand methods named String, and each
// would resolve every site of that name. So once a name has been searched for
// often, its sites are grouped by what they mean, and a search reads only the
// groups that may match.

// namedSites is what is known of the sites of one name.
type namedSites struct {
	searches, visits int

	all     []site  // by path
	open    []int32 // which any symbol may match
	bound   map[Ref][]int32
	foreign map[typeKey]*foreignSites // by the type that declares the method
}

type foreignSites struct {
	declarer *value
	sites    []int32
}

func (r *Resolver) sitesOf(name string) *namedSites {
	n := r.sitesByName[name]
	if n == nil {
		n = &namedSites{}
		r.sitesByName[name] = n
	}
	return n
}

// worthGrouping counts a search, and reports whether the earlier ones cost more than grouping will.
func (n *namedSites) worthGrouping() bool {
	const fewSearches, fewVisits = 3, 300
	n.searches++
	return n.searches > fewSearches && n.visits > fewVisits
}

func (r *Resolver) group(n *namedSites, name string) {
	n.bound, n.foreign = map[Ref][]int32{}, map[typeKey]*foreignSites{}
	var targets []target
	for _, path := range r.repo.Using(name) {
		f := r.file(path)
		if f == nil {
			continue
		}
		for _, id := range f.usesNamed(name) {
			at := int32(len(n.all))
			n.all = append(n.all, site{f, id})
			if space := f.Exprs[id].Space; space == fact.SpaceFiles || space == fact.SpaceFixtures {
				n.open = append(n.open, at)
				continue
			}
			targets = r.targetsOf(targets, f, id)
			for i := range targets {
				n.add(at, &targets[i])
			}
		}
	}
}

func (n *namedSites) add(at int32, t *target) {
	if t.isBound() {
		n.bound[t.Ref] = append(n.bound[t.Ref], at)
	}
	var declarer *value
	if t.meant.value.foreign() {
		declarer = t.meant.value.self
	}
	switch {
	case t.isOpen(), declarer.is(kindParameter):
		n.open = append(n.open, at)
	case declarer.foreign():
		if n.foreign[declarer.key()] == nil {
			n.foreign[declarer.key()] = &foreignSites{declarer: declarer}
		}
		n.foreign[declarer.key()].sites = append(n.foreign[declarer.key()].sites, at)
	}
}

// candidates returns the sites of a name that match could accept, in order.
func (s *search) candidates(n *namedSites, name string) []site {
	if n.bound == nil {
		s.group(n, name)
	}
	chosen := slices.Clone(n.open)
	for _, o := range s.overrides {
		chosen = append(chosen, n.bound[o.declared.ref()]...)
	}
	for ref, sites := range n.bound {
		if ref == s.wanted || ref.Symbol != 0 && s.home.rules.twins(ref, s.wanted) {
			chosen = append(chosen, sites...)
		}
	}
	for _, group := range n.foreign {
		if s.owner() != nil && s.home.rules.implementsForeign(s.own, group.declarer) {
			chosen = append(chosen, group.sites...)
		}
	}
	slices.Sort(chosen)
	var sites []site
	for _, i := range slices.Compact(chosen) {
		if at := n.all[i]; at.file.rules == s.home.rules && s.home.rules.reaches(at.file.path, s.wanted) {
			sites = append(sites, at)
		}
	}
	return sites
}
