package ragconvert

import (
	"slices"
	"strings"

	"dipgen/diag"
	"dipgen/ir"
)

// meeting is a place where branches come together: a join node, a `join` item,
// or `sources` on a node that does work.
type meeting struct {
	sources []ir.Term
	target  ir.Term
	at      diag.Span
	paired  bool
}

// pairBranches turns each node's sends into a parallel and the join of the same
// set into its fan_in. In .dip neither can stand alone.
func (c *toDip) pairBranches() {
	c.routed = map[string]bool{}
	meetings, bySet := c.meetings(), map[string]*meeting{}
	for _, m := range slices.Backward(meetings) {
		bySet[setKey(m.sources)] = m
	}
	for _, spec := range c.graph.Nodes {
		if len(spec.Sends) == 0 || c.folded[spec.Name.Text] {
			continue
		}
		var targets []ir.Term
		for _, send := range spec.Sends {
			targets = append(targets, send.Target)
		}
		if m := bySet[setKey(targets)]; m != nil {
			m.paired = true
			c.fanOut(spec, targets, m)
		} else {
			c.found.Add(inexpressible.At(spec.Span, "no join waits for exactly the nodes that %q sends to", spec.Name.Text).
				WithHelp("a .dip parallel needs a fan_in with the same list"))
		}
	}
	for _, m := range meetings {
		if m.paired {
			c.fanIn(m)
		} else {
			c.say(inexpressible, m.at, "no node sends to exactly the sources of this join, or another join waits for them too")
		}
	}
}

func setKey(names []ir.Term) string {
	var texts []string
	for _, name := range names {
		texts = append(texts, name.Text)
	}
	slices.Sort(texts)
	return strings.Join(texts, " ")
}

func (c *toDip) meetings() []*meeting {
	var meetings []*meeting
	joined := map[string]bool{}
	for _, join := range c.graph.Joins {
		joined[join.Target.Text] = true
		meetings = append(meetings, &meeting{sources: join.Sources, target: join.Target, at: join.Span})
	}
	for _, spec := range c.graph.Nodes {
		m := &meeting{sources: spec.JoinSources, target: spec.Name, at: spec.Span}
		if len(m.sources) == 0 && spec.Kind.Text == "join" && !joined[spec.Name.Text] {
			for _, link := range c.sources[spec.Name.Text] { // it waits for whatever leads to it
				m.sources = append(m.sources, link.From)
			}
		} else if len(m.sources) == 0 {
			continue
		}
		meetings = append(meetings, m)
	}
	return meetings
}

func (c *toDip) fanOut(spec *ir.NodeSpec, targets []ir.Term, m *meeting) {
	node, list := c.nodes[spec.Name.Text], c.idsOf(targets)
	if parallel, ok := node.Config.(*ir.ParallelConfig); ok {
		parallel.Targets = list
	} else {
		fan := c.add(node.ID+"_fan", &ir.ParallelConfig{Targets: list}, spec.Span)
		c.flow.Edges = append(c.flow.Edges, &ir.Edge{From: node.ID, To: fan.ID, Source: node.Source})
	}
	c.leadsOnlyTo(spec, m, "sends to branches")
}

func (c *toDip) fanIn(m *meeting) {
	for _, source := range m.sources {
		if branch := c.specs[source.Text]; len(branch.Sends) > 0 {
			c.say(inexpressible, branch.Span, "the branch %q has sends of its own, and a .dip branch is a single node", source.Text)
		} else {
			c.leadsOnlyTo(branch, m, "is a branch")
		}
	}
	if node := c.nodes[m.target.Text]; node != nil {
		if fanIn, ok := node.Config.(*ir.FanInConfig); ok && fanIn.Sources == nil {
			fanIn.Sources = c.idsOf(m.sources)
			return
		}
	}
	wait := c.add(m.target.Text+"_join", &ir.FanInConfig{Sources: c.idsOf(m.sources)}, m.at)
	looping := slices.IndexFunc(m.sources, func(source ir.Term) bool { return c.loops[[2]string{source.Text, m.target.Text}] })
	c.connect(wait, m.sources[max(looping, 0)], m.target)
}

// leadsOnlyTo checks that a node needs no edge, since its run goes on at a meeting.
func (c *toDip) leadsOnlyTo(spec *ir.NodeSpec, m *meeting, role string) {
	c.routed[spec.Name.Text] = true
	if !spec.Routing.Terminal() && spec.Routing.Next.Text != m.target.Text {
		c.say(inexpressible, spec.Span, "%q %s, so in .dip its run can only go on at the join", spec.Name.Text, role)
	}
}

func (c *toDip) idsOf(names []ir.Term) []string {
	var ids []string
	for _, name := range names {
		if node := c.nodes[name.Text]; node != nil { // otherwise a refused executor
			ids = append(ids, node.ID)
		}
	}
	return ids
}
