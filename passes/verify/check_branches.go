package verify

import (
	"maps"
	"slices"

	"dipgen/diag"
	"dipgen/ir"
	"dipgen/passes/verify/internal/words"
	"dipgen/passes/verify/model"
	"dipgen/runtimes/stepper"
)

// checkBranches finds VER005, for the nodes whose branches each run one node.
func checkBranches(c *checker) {
	for fork := range c.Nodes {
		node := &c.Nodes[fork]
		if len(node.Members) == 0 || node.Join == model.None || !c.Reached(fork) {
			continue
		}
		if !c.goesOn(branchFault) {
			return
		}
		if c.Sampled(fork) {
			c.unknown(branchFault.At(node.Source.Span, "%s has more than %d branches, so not every combination of their failures was tried", node.ID, model.MaxCombined))
		}
		members := slices.Compact(slices.Sorted(slices.Values(node.Members)))
		checkSharedKeys(c, fork, members)
		checkLostVerdicts(c, fork, members)
		checkBranchFields(c, fork, members)
	}
}

func checkSharedKeys(c *checker, fork int, members []int) {
	writers := map[string][]int{}
	for _, member := range members {
		for _, key := range slices.Compact(slices.Sorted(slices.Values(c.Nodes[member].Declares))) {
			writers[key] = append(writers[key], member)
		}
	}
	node := &c.Nodes[fork]
	for _, key := range slices.Sorted(maps.Keys(writers)) {
		rivals := writers[key]
		if len(rivals) < 2 || !c.goesOn(branchFault) {
			continue
		}
		found, _ := c.Find(model.Reaching(nil, fork))
		if found == nil {
			return
		}
		d := branchFault.At(c.Nodes[rivals[1]].Source.Field("writes"), "the branches %s of %s %s write %s, and %s keeps only one value",
			names(c.Model, rivals), node.ID, words.Plural(len(rivals)-1, "both", "all"), key, c.Nodes[node.Join].ID).
			WithRelated(c.Nodes[rivals[0]].Source.Field("writes"), "also written here").WithHelp("give each branch a key of its own")
		c.show(d, c.shownBy(found).because("keys of "+node.ID, key))
	}
}

// checkLostVerdicts looks for a branch that judges, and whose No the join passes over.
func checkLostVerdicts(c *checker, fork int, members []int) {
	judges := slices.DeleteFunc(slices.Clone(members), func(v int) bool {
		node := &c.Nodes[v]
		agent, ok := node.Config.(*ir.AgentConfig)
		return !ok || !agent.AutoStatus || !node.ReadsVerdict
	})
	join := &c.Nodes[c.Nodes[fork].Join]
	if fanIn, ok := join.Config.(*ir.FanInConfig); len(judges) == 0 || ok && fanIn.Params["fan_in_policy"] != "" {
		return // a policy that is written out is meant
	}
	found, _ := c.Find(model.Reaching(func(move *model.Move) bool {
		return !move.Failed() && move.Fan != nil && move.Fan.Fork == fork &&
			slices.ContainsFunc(move.Fan.Failed, func(v int) bool { return model.Contains(judges, v) })
	}, c.Nodes[fork].Join))
	if found == nil {
		return
	}
	d := branchFault.At(join.Source.Span, "%s succeeds even if %s fails, so that verdict is lost", join.ID,
		words.Plural(len(judges), "the judging branch ", "one of the judging branches ")+names(c.Model, judges)).
		WithHelp("set fan_in_policy: all in the params of %s, and give it a route for failure", join.ID)
	workers := !slices.ContainsFunc(judges, func(v int) bool { return c.Nodes[v].Gate || soundsLikeJudge(c.Nodes[v].Node) })
	if workers || weighedLater(c.Model, c.Nodes[fork].Join) {
		d = asHint(d)
	}
	c.show(d, c.shownBy(found).because("verdict", join.ID))
}

// weighedLater reports whether a join leads straight on to a judge or a person, who
// is there to weigh what the branches found.
func weighedLater(m *model.Model, join int) bool {
	const mostSteps = 6
	v := join
	for range mostSteps {
		node := &m.Nodes[v]
		switch {
		case v != join && (node.Work == ir.Human || node.Work != "" && (node.Gate || node.Guarded())):
			return true
		case node.Join != model.None:
			v = node.Join
		case node.Plain != nil:
			v = node.Plain.To
		default:
			return false
		}
	}
	return false
}

// checkBranchFields reports what the runtime ignores in the branches of one node.
func checkBranchFields(c *checker, fork int, members []int) {
	node := &c.Nodes[fork]
	var fields []string
	var branches []int
	var first, firstSerious diag.Span
	for _, member := range members {
		if c.Reached(member) { // it also runs on its own, and then they count
			continue
		}
		for _, field := range ignoredFields(c.Model, member, node.Join) {
			first = first.Or(field.span)
			if field.serious {
				firstSerious = firstSerious.Or(field.span)
			}
			if len(fields) <= words.MaxListed && !slices.Contains(fields, field.name) {
				fields = append(fields, field.name)
			}
			branches = append(branches, member)
		}
	}
	branches = slices.Compact(branches)
	if len(branches) == 0 {
		return
	}
	d := branchFault.At(firstSerious.Or(first), "the runtime ignores %s on %s, %s of %s",
		words.List(fields), names(c.Model, branches), words.Plural(len(branches), "a branch", "branches"), node.ID).
		WithHelp("a branch runs once and goes straight to %s; put gates, retries and routes in a subgraph, or after the fan_in", c.Nodes[node.Join].ID)
	if !firstSerious.Located() {
		d = asHint(d)
	}
	c.flag(d, "fields", "the branches of "+node.ID)
}

// ignoredField is something that a branch says of gates, retries or routes.
type ignoredField struct {
	name string
	span diag.Span
	// serious says that a run goes on where its author meant it to stop or turn.
	serious bool
}

func ignoredFields(m *model.Model, v, join int) (fields []ignoredField) {
	node := &m.Nodes[v]
	add := func(isSet bool, field string, serious bool) {
		if isSet {
			fields = append(fields, ignoredField{field, node.Source.Field(field), serious})
		}
	}
	needsAll := m.Nodes[join].Needs != nil && m.Nodes[join].Needs(1000) == 1000
	add(node.Gate, "goal_gate", !needsAll && !weighedLater(m, join))
	add(node.Retry.MaxRetries > 0, "max_retries", false)
	add(node.Retry.Policy != "" && node.Retry.Policy != "none", "retry_policy", false)
	add(node.Retry.RetryTarget != "", "retry_target", node.Retry.RetryTarget != node.ID)
	for _, arc := range m.Graph.Out(v) {
		if arc.Edge != nil && (!stepper.Unconditional(arc) || arc.To != join) {
			fields = append(fields, ignoredField{"the edge " + edgeName(arc.Edge), arc.Edge.Source.Span, arc.To != join})
		}
	}
	return fields
}
