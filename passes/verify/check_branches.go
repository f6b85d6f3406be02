package verify

import (
	"fmt"
	"slices"

	"dipgen/diag"
	"dipgen/ir"
	"dipgen/runtimes/stepper"
)

// checkBranches finds VER005.
func (a *analysis) checkBranches() {
	for v := range a.Nodes {
		if a.Nodes[v].Members != nil && a.Nodes[v].Join != stepper.None && a.wants(branchFault) {
			members := slices.Compact(slices.Sorted(slices.Values(a.Nodes[v].Members)))
			if len(a.statesAt[v]) > 0 && a.fanOut(v).sampled {
				a.unsure(branchFault, a.Nodes[v].Source.Span, "%s has more than %d branches, so not every combination of their failures was tried", a.Nodes[v].ID, maxCombined)
			}
			a.checkSharedKeys(v, members)
			a.checkIgnoredVerdicts(v, members)
			a.checkBranchFields(v, members)
		}
	}
}

func (a *analysis) checkSharedKeys(parallel int, members []int) {
	writers := map[string][]int{}
	for _, member := range members {
		for _, key := range slices.Compact(slices.Sorted(slices.Values(a.Nodes[member].Declares))) {
			writers[key] = append(writers[key], member)
		}
	}
	node := &a.Nodes[parallel]
	for _, key := range sortedKeys(writers) {
		rivals := writers[key]
		if len(rivals) < 2 || !a.wants(branchFault) {
			continue
		}
		found := a.find(reaching(nil, parallel))
		if found == nil {
			return
		}
		d := branchFault.At(a.Nodes[rivals[1]].Source.Field("writes"), "the branches %s of %s %s write %s, and %s keeps only one value",
			a.names(rivals), node.ID, plural(len(rivals)-1, "both", "all"), key, a.Nodes[node.Join].ID)
		a.show(branchFault, d.WithRelated(a.Nodes[rivals[0]].Source.Field("writes"), "also written here").WithHelp("give each branch a key of its own"), a.trace(found))
	}
}

func (a *analysis) checkIgnoredVerdicts(parallel int, members []int) {
	judges := slices.DeleteFunc(slices.Clone(members), func(v int) bool {
		agent, ok := a.Nodes[v].Config.(*ir.AgentConfig)
		return !ok || !agent.AutoStatus && !agent.GoalGate
	})
	if len(judges) == 0 {
		return
	}
	join := a.Nodes[parallel].Join
	found := a.find(reaching(func(m *move) bool {
		return m.outcome == stepper.Success && m.fan != nil && m.fan.parallel == parallel &&
			slices.ContainsFunc(m.fan.failed, func(v int) bool { return contains(judges, v) })
	}, join))
	if found == nil {
		return
	}
	fanIn := &a.Nodes[join]
	a.show(branchFault, branchFault.At(fanIn.Source.Span, "%s succeeds even if %s fails, so that verdict is lost", fanIn.ID,
		plural(len(judges), "the judging branch ", "one of the judging branches ")+a.names(judges)).
		WithHelp("set fan_in_policy: all in the params of %s, and give it a route for failure", fanIn.ID), a.trace(found))
}

// checkBranchFields gives one finding for all that the runtime ignores in the
// branches of one parallel node, and one for each field that it refuses.
func (a *analysis) checkBranchFields(parallel int, members []int) {
	node := &a.Nodes[parallel]
	var first diag.Span
	var fields []string
	var branches []int
	for _, member := range members {
		branch := &a.Nodes[member]
		if branch.Retry.FallbackTarget != "" {
			a.flag(branchFault, branchFault.At(branch.Source.Field("fallback_retry_target"), "the runtime refuses %s on %s, a branch of %s, and stops with an error",
				spelling(&branch.Source, "fallback_retry_target"), branch.ID, node.ID).WithHelp("remove it, and route the failure of %s or %s instead", node.ID, a.Nodes[node.Join].ID))
		}
		if len(a.statesAt[member]) > 0 { // it also runs on its own, and then they count
			continue
		}
		for _, field := range a.ignoredFields(member) {
			if first = first.Or(field.Span); len(fields) <= maxListed && !slices.Contains(fields, field.Message) {
				fields = append(fields, field.Message)
			}
			branches = append(branches, member)
		}
	}
	if branches = slices.Compact(branches); len(branches) == 0 {
		return
	}
	a.flag(branchFault, branchFault.At(first, "the runtime ignores %s on %s, %s of %s", list(fields), a.names(branches), plural(len(branches), "a branch", "branches"), node.ID).
		WithHelp("a branch runs once and goes straight to %s; put retries and routes in a subgraph, or after the fan_in", a.Nodes[node.Join].ID))
}

// ignoredFields names what a node says of retries and routes, and where.
func (a *analysis) ignoredFields(v int) []diag.Related {
	node := &a.Nodes[v]
	var fields []diag.Related
	add := func(isSet bool, field string) {
		if isSet {
			fields = append(fields, diag.Related{Span: node.Source.Field(field), Message: spelling(&node.Source, field)})
		}
	}
	add(node.Retry.MaxRetries > 0, "max_retries")
	add(node.Retry.Policy != "" && node.Retry.Policy != "none", "retry_policy")
	add(node.Retry.RetryTarget != "", "retry_target")
	for _, arc := range a.Graph.Out(v) {
		if arc.Edge != nil && (!stepper.Unconditional(arc) || a.Graph.Node(arc.To).Kind() != ir.FanIn) {
			fields = append(fields, diag.Related{Span: arc.Edge.Source.Span, Message: fmt.Sprintf("the edge %s -> %s", arc.Edge.From, arc.Edge.To)})
		}
	}
	return fields
}
