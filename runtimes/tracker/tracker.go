// Package tracker is the runtime that runs .dip files. It is the compiler's inside.
//
// prepare.go describes a workflow's nodes, execute.go plays one attempt of a
// node, and step.go decides what follows it. check.go finds what cannot work.
package tracker

import (
	"strings"
	"time"

	"dipgen/runtimes/stepper"
)

// The versions that are modelled.
var (
	Current = row("current", "the changes since 0.64 were read in its source; not run", version{
		noSelfFallback: true, latchesExhaustion: true, catchesUnrouted: true,
		restartsByTarget: true, abandonFails: true, wordOperators: true,
	})
	V064 = row("0.64", "against its running engine, on random workflows", version{})
)

// version holds the rules that have changed. All are off in 0.64.
type version struct {
	noSelfFallback    bool // a node is never its own fallback
	latchesExhaustion bool // running out of retries uses the fallback only once
	catchesUnrouted   bool // with no edge picked, a failure tries the fallback and a success `else`
	restartsByTarget  bool // each target has a count, and every back edge adds to it
	abandonFails      bool // a human's "abandon" or "reject" into the exit fails the run
	wordOperators     bool // `and` and `or` join comparisons
}

func row(name, checked string, version version) *stepper.Runtime {
	return &stepper.Runtime{
		Name: "tracker", Version: name,
		Doc:       "the engine that runs Dippin's .dip files, and DOT of its own",
		Checked:   checked,
		Languages: []string{"dip", "dot"},
		Defaults: stepper.Defaults{
			Model: "claude-sonnet-4-6", Provider: "anthropic", MaxTurns: 80,
			ToolTimeout: 30 * time.Second, OutputLimit: 64 << 10,
		},
		Shell: "sh", VerdictLine: "STATUS:", RouteLine: routePrefix, ReplyKey: replyPrefix,
		Dialect: version.dialect(),
		Keys: []string{
			stepper.OutcomeKey, "suggested_next_nodes", "turn_breach_class", "turn_limit_msg", "last_cost", "last_turns",
			"node_cost_exceeded", "node_no_progress", "episode_summary", "episode_summaries",
			"writes_error", "writes_warning", "tool_marker_error",
			"fan_in.", "internal.", "parallel.", replyPrefix, "stack.", "steer.",
		},
		Erases: erasing("ctx", "inputs", "params", "graph"),
		// The engine expands a child's text as it loads it, before there is any context.
		ErasesInChild: erasing("params", "graph"),
		Recognise:     recognise,
		Refuse:        refuse,
		RefuseSyntax:  refuseSyntax,
		RefusesMark:   true,
		RefuseChild:   refuseChild,
		Accepts:       accepts,
		Check:         check,
		Codes:         rulesOfChecks,
		Prepare:       func(m *stepper.Machine) stepper.Rules { return prepare(m, version) },
	}
}

func recognise(subject *stepper.Subject) string {
	if name := subject.Attribute("dip_version", "parallel_targets", "parallel_join", "fan_in_policy", "subgraph_ref", "marker_grep", "restart_target"); name != "" {
		return name
	}
	for _, sign := range []string{stepper.ToolStdout, "${ctx.", "_TRACKER_"} {
		if strings.Contains(subject.Text, sign) {
			return sign
		}
	}
	return ""
}
