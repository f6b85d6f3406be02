package tracker

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"dipgen/diag"
	"dipgen/ir"
	"dipgen/runtimes/stepper"
)

// check finds the nodes that stop or fail whenever they run.
func check(graph *ir.Graph) (found diag.List) {
	s := settingsOf(graph)
	for _, edge := range s.workflow.Edges {
		if written := edge.Attributes.Value("condition"); s.dot && written != "" {
			if _, malformed := readGuard(written, true); malformed != "" {
				found.Add(badGuard.At(edge.Attributes.Span("condition").Or(edge.Source.Span), "%s is no comparison that tracker can read, so it stops the run when it tries %s -> %s", malformed, edge.From, edge.To).
					WithHelp("write KEY=VALUE, and put blanks around <, <=, > and >="))
			}
		}
	}
	for _, node := range s.workflow.Nodes {
		if fault := s.stop(node); fault != nil {
			found.Add(*fault)
		}
		for _, refusal := range s.refusals(node, s.knownValue) {
			found.Add(*refusal)
		}
		if key := s.reservedKey(node); key != "" {
			found.Add(reservedWrite.At(s.own(node, "writes").span(), "%s writes the reserved key %s, so tracker fails it every time", node.ID, key).
				WithHelp("%s", reservedHelp(node, key)))
		}
		if missing := s.missingBranches(node); node.Kind() == ir.Parallel && len(missing) > 0 {
			found.Add(noBranch.At(node.Source.Span, "the branch %s of %s is no node, so tracker fails that branch every time", missing[0], node.ID))
		}
		if tool, isTool := node.Config.(*ir.ToolConfig); isTool {
			found.Add(forbiddenValues(node, tool)...)
			found.Add(badMarker(node, tool)...)
		}
	}
	return found
}

func reservedHelp(node *ir.Node, key string) string {
	if key == stepper.OutcomeKey && node.Kind() == ir.Agent {
		return "remove it from writes; to let the reply decide the outcome, set `auto_status: true` and ask for a STATUS line"
	}
	return "remove it from writes, or use another name"
}

// forbiddenValues reports each key once.
func forbiddenValues(node *ir.Node, tool *ir.ToolConfig) (found diag.List) {
	reported := map[string]bool{}
	for name := range forbiddenIn(tool.Command) {
		if !reported[name] {
			reported[name] = true
			found.Add(forbiddenValue.At(placeIn(node, "${"+name+"}"), "the command of %s names ${%s}; tracker stops the run if that is set, and leaves it empty if not", node.ID, shortened(name)).
				WithHelp("have the earlier node write the value to a file, and read that file here"))
		}
	}
	return found
}

func badMarker(node *ir.Node, tool *ir.ToolConfig) diag.List {
	if tool.MarkerGrep == "" {
		return nil
	}
	if _, err := regexp.Compile(tool.MarkerGrep); err != nil {
		return diag.List{badPattern.At(node.Source.Value("marker_grep"), "the marker_grep of %s does not compile, so tracker fails it every time: %v", node.ID, err)}
	}
	return nil
}

// stop returns the fault that ends every run which gets to a node, whatever its
// operator allows, or nil.
func (s *settings) stop(node *ir.Node) *diag.Diagnostic {
	if s.passesThrough(node) {
		return nil
	}
	if handler := handlerOf(node); s.dot && handler != "" && kindOfHandler[handler] == "" {
		return new(unknownType.At(node.Attributes.Span("type").Or(node.Source.Span), "tracker has no handler for the type %q, so it stops the run at %s", handler, node.ID))
	}
	switch config := node.Config.(type) {
	case *ir.AgentConfig:
		if config.Prompt == "" {
			return new(noText.At(node.Source.Span, "agent %s has no prompt, so tracker stops the run there", node.ID).
				WithHelp("give it a prompt; only the start and the exit may have none"))
		}
	case *ir.ToolConfig:
		if strings.TrimSpace(expand(config.Command, s.knownValue)) == "" {
			return new(noText.At(node.Source.Span, "tool %s has no command, so tracker stops the run there", node.ID).WithHelp("give it a command"))
		}
		return limitFault(node, config)
	case *ir.HumanConfig:
		if (question{HumanConfig: config}).isChoice() && len(s.graph.Out(s.graph.Vertex(node.ID))) == 0 {
			return new(noChoices.At(node.Source.Span, "human %s offers a choice of its edges and has none, so tracker stops the run there", node.ID).
				WithHelp("give it `mode: freeform`, or add a node after it"))
		}
	case *ir.ParallelConfig:
		if len(config.Targets) == 0 {
			return new(noText.At(node.Source.Span, "parallel %s has no branches, so tracker stops the run there", node.ID))
		}
		return cmp.Or(s.policyFault(node), s.branchFallback(node))
	case *ir.FanInConfig:
		return s.policyFault(node)
	}
	return nil
}

// limitFault finds a tool's attribute that is set, and that the engine cannot read.
func limitFault(node *ir.Node, tool *ir.ToolConfig) *diag.Diagnostic {
	if timeout, set := node.Attributes.Get("timeout"); set && tool.Timeout <= 0 {
		return new(badLimit.At(timeout.Span.Or(node.Source.Span), "tracker reads the timeout of %s as %q, so it stops the run there", node.ID, asRead(timeout)).
			WithHelp(`write it in quotes and with a unit, such as timeout="30s"`))
	}
	if limit, _ := node.Attributes.Get("output_limit"); limit.Value != "" && tool.OutputLimit <= 0 {
		return new(badLimit.At(limit.Span.Or(node.Source.Span), "tracker cannot read the output_limit of %s, so it stops the run there", node.ID).
			WithHelp(`write a number of bytes, or such as output_limit="128KB"`))
	}
	return nil
}

// unknownValue stands in a command for a value that only a run knows.
const unknownValue = "\u2026"

// refusals returns why the engine refuses a node's command, unless its operator
// lifts that: the first denied piece, and the first that is not allowed.
func (s *settings) refusals(node *ir.Node, valueOf func(key string) string) []*diag.Diagnostic {
	tool, isTool := node.Config.(*ir.ToolConfig)
	if !isTool {
		return nil
	}
	command := expand(tool.Command, valueOf)
	var denied, unlisted *diag.Diagnostic
	for _, piece := range pieces(command) {
		if pattern := s.commands.denial(piece); pattern != "" && denied == nil {
			denied = new(deniedCommand.At(placeIn(node, piece), "tracker refuses the command of %s, since `%s` matches the denied pattern `%s`", node.ID, shortened(piece), pattern).
				WithHelp("move that part into a script, or ignore GEN160 if tracker is run with --bypass-denylist"))
		}
		if unlisted == nil && !s.commands.allows(piece) && !strings.Contains(piece, unknownValue) {
			unlisted = new(unlistedCommand.At(placeIn(node, piece), "tracker refuses the command of %s, since `%s` matches nothing in tool_commands_allow", node.ID, shortened(piece)).
				WithHelp("add a pattern for it, or ignore GEN161 if tracker is run with a --tool-allowlist that has one"))
		}
	}
	return slices.DeleteFunc([]*diag.Diagnostic{denied, unlisted}, func(fault *diag.Diagnostic) bool { return fault == nil })
}

// knownValue returns the value that a key has before any run.
func (s *settings) knownValue(key string) string {
	if name, isVar := strings.CutPrefix(key, "params."); isVar {
		return cmp.Or(s.workflow.Vars[name], unknownValue)
	}
	if name, isAttribute := strings.CutPrefix(key, "graph."); isAttribute {
		return cmp.Or(s.shared(name).value, unknownValue)
	}
	if key == "" || s.expandedOnLoad() {
		return ""
	}
	return unknownValue
}

// placeIn returns where a text stands in a node's command, or else where the command does.
func placeIn(node *ir.Node, text string) diag.Span {
	span := node.Source.Value("command")
	if _, inFile := node.Source.Lookup("command_file"); inFile {
		return node.Source.Field("command_file")
	}
	if at := strings.Index(span.Text(), text); at >= 0 {
		span.Start += int32(at)
		span.End = span.Start + int32(len(text))
	}
	return span
}

func shortened(piece string) string {
	const most = 60
	if letters := []rune(piece); len(letters) > most {
		return string(letters[:most]) + "…"
	}
	return piece
}

func (s *settings) policyFault(node *ir.Node) *diag.Diagnostic {
	policy, known := s.policyOf(node)
	if known {
		return nil
	}
	at := s.own(node, "fan_in_policy").span()
	if policy.name == "quorum" {
		return new(badPolicy.At(at, "%s has the policy quorum and no quorum of 1 or more, so tracker stops the run there", node.ID).
			WithHelp("add `quorum: N` to its params"))
	}
	return new(badPolicy.At(at, "%s has the unknown fan_in_policy %q, so tracker stops the run there", node.ID, policy.name).
		WithHelp("use any, all or quorum"))
}

func (s *settings) branchFallback(parallel *ir.Node) *diag.Diagnostic {
	for _, member := range s.members(s.graph.Vertex(parallel.ID)) {
		branch := s.graph.Node(member)
		for _, name := range []string{"fallback_target", "fallback_retry_target"} {
			if fallback := s.own(branch, name); fallback.value != "" {
				return new(branchFallback.At(fallback.span(), "%s is a branch of %s and has a fallback, so tracker stops the run before any branch starts", branch.ID, parallel.ID).
					WithRelated(parallel.Source.Span, "the parallel node").WithHelp("remove it; to act on a failed branch, give the fan_in a fan_in_policy and an edge for ctx.outcome = fail"))
			}
		}
	}
	return nil
}
