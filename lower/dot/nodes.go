package dot

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"time"

	"dipgen/internal/form/spelling"
	"dipgen/ir"
	"dipgen/ir/dotform"
)

func (r *reader) readNode(e *nodeElement) *ir.Node {
	node := &ir.Node{ID: e.id, Implicit: !e.declared, Attributes: e.written(), Comments: e.comments}
	read := r.classify(e)
	node.Config = ir.NewConfig(read.kind)
	node.Source = e.source(ir.FieldSource{Name: "id", Value: e.span})
	fields := ir.NodeFields(read.kind)
	r.readFields(&e.element, fields, node, &node.Source)
	if fields.Lookup("class") != nil {
		node.Classes = appendNew(r.splitClasses(node.Classes), e.classes)
	} else if label := e.take("label"); label != nil {
		node.Label = label.value // for pictures and DOT; in .dip it is a comment
	}
	switch config := node.Config.(type) {
	case *ir.AgentConfig:
		if !r.compiled {
			r.finishAgent(e, node, config, read.variant)
		}
	case *ir.ToolConfig:
		r.finishTool(e, config, read.variant)
	case *ir.ParallelConfig:
		r.finishParallel(e, node, config)
		if config.Targets == nil && !r.listsNone(e, "targets") {
			r.targets[e.id] = nil
		}
	case *ir.FanInConfig:
		if config.Sources == nil && !r.listsNone(e, "sources") {
			r.sources[e.id] = nil
		}
	case *ir.SubgraphConfig:
		r.readChildParams(e, config)
	case *ir.ManagerLoopConfig:
		if !r.compiled {
			r.finishManager(e, config)
		}
	}
	if ref, field := node.Ref(); isSuffix(path.Ext(ref)) {
		r.report(dotChild.At(node.Source.Value(field), "%q runs %q, which needs converting too", node.ID, ref).
			WithHelp("migrate that file, and name the .dip file here"))
	}
	if !r.compiled {
		for _, name := range []string{"retry_target", "fallback_target", "fallback_retry_target"} {
			if target := e.get(name); target != nil && target.taken {
				r.checkTarget("this", name, target.value, target.textSpan)
			}
		}
	}
	node.Extra = r.keep(&e.element, node)
	return node
}

// listsNone reports whether a fan's list is empty on purpose, as `compile` writes it.
func (r *reader) listsNone(e *nodeElement, list string) bool {
	return r.compiled && e.find(list) != nil
}

// splitClasses also parts classes at blanks, as Graphviz does. No selector could
// name one that holds a blank.
func (r *reader) splitClasses(classes []string) []string {
	if r.compiled || len(classes) == 0 {
		return classes
	}
	return strings.Fields(strings.Join(classes, " "))
}

// appendNew appends the items that list does not hold yet.
func appendNew(list, items []string) []string {
	if len(items) == 0 {
		return list
	}
	held := make(map[string]bool, len(list)+len(items))
	for _, item := range list {
		held[item] = true
	}
	for _, item := range items {
		if !held[item] {
			held[item], list = true, append(list, item)
		}
	}
	return list
}

func (r *reader) finishAgent(e *nodeElement, node *ir.Node, agent *ir.AgentConfig, variant variant) {
	if variant == singleCall {
		agent.ToolAccess = cmp.Or(agent.ToolAccess, "none")
	}
	if variant == promptless {
		node.Source.Fields = append(node.Source.Fields, r.typeOf(e).source(dotform.Promptless))
	}
	if agent.AutoStatus {
		r.reportOnce("auto_status", respelt.At(node.Source.Field("auto_status"), "auto_status does not mean success whatever happens").
			WithHelp("in .dip it takes the outcome from the reply's last STATUS: line"))
	}
	if agent.Prompt != "" && agent.PromptFile != "" {
		r.reportLoser(e.get("prompt_file", "dip_prompt_file"), e.get("prompt", "llm_prompt"))
		agent.PromptFile = ""
	}
	if file, named := promptPath(agent.Prompt); named {
		agent.Prompt, agent.PromptFile = "", file
		renameSource(&node.Source, "prompt", "prompt_file")
	}
	// A label that repeats the ID is what a node has anyway, and says nothing.
	hasOwnLabel := node.Label != "" && node.Label != node.ID
	lacksPrompt := agent.Prompt == "" && agent.PromptFile == "" && variant != promptless && !r.roles[e]
	if lacksPrompt && hasOwnLabel && r.typeIsKnown(e) {
		agent.Prompt = node.Label
		renameSource(&node.Source, "label", "prompt")
		r.report(respelt.At(node.Source.Field("label"), "%q has no prompt, so its label becomes one", node.ID))
	}
}

func (r *reader) typeIsKnown(e *nodeElement) bool {
	written := r.typeOf(e)
	return written == nil || written.taken
}

// renameSource notes that a field got its value from where another was written.
func renameSource(source *ir.Source, from, to string) {
	written, _ := source.Lookup(from)
	written.Name = to
	source.Fields = append(source.Fields, written)
}

// promptPath tells "@prompts/plan.md" from a prompt that starts "@reviewer, please".
func promptPath(prompt string) (string, bool) {
	file, marked := strings.CutPrefix(strings.TrimSpace(prompt), "@")
	suffix := path.Ext(file)
	return file, marked && file != "" && !strings.Contains(file, "\n") && (!strings.Contains(file, " ") || suffix == ".md" || suffix == ".txt")
}

func (r *reader) finishTool(e *nodeElement, tool *ir.ToolConfig, variant variant) {
	if wait := e.get("duration"); variant == sleeper && wait != nil && tool.Command == "" {
		if duration, err := r.readDuration(wait); err != nil {
			r.report(badValue.At(wait.textSpan, "%s %v", wait.name, err))
		} else {
			wait.taken = true
			tool.Command = "sleep " + strings.TrimSuffix(spelling.Float(duration.Seconds()), ".0")
			tool.Timeout = cmp.Or(tool.Timeout, duration+time.Minute) // the runtime's default could cut the wait short
		}
	}
	if slices.Contains([]string{"shell", "sh", "bash"}, strings.ToLower(e.value("language"))) {
		e.take("language")
	}
	if strings.TrimSpace(tool.Command) == "" && tool.CommandFile == "" {
		r.report(noCommand.At(e.span, "the tool %q has no command", e.id).WithHelp(`give it tool_command="..."`))
	}
}

func (r *reader) finishParallel(e *nodeElement, node *ir.Node, parallel *ir.ParallelConfig) {
	if limit := e.take(dotform.MaxParallel); limit != nil {
		setParam(&parallel.Params, dotform.Concurrency, limit.value)
	}
	if e.value("join_policy") == "wait_all" {
		e.take("join_policy")
	}
	written := e.take(dotform.Branches)
	if written == nil {
		return
	}
	parallel.Targets = nil
	node.Source.Fields = append(node.Source.Fields, written.source("targets"))
	for _, record := range records(written) {
		branch := &ir.Branch{Source: ir.Source{Span: written.span()}}
		for key, value := range dotform.Entries(record, ";") {
			r.readEntry(written, ir.BranchFields(), branch, key, value)
		}
		parallel.Branches, parallel.Targets = append(parallel.Branches, branch), append(parallel.Targets, branch.Target)
	}
}

func (r *reader) finishManager(e *nodeElement, manager *ir.ManagerLoopConfig) {
	manager.SubgraphRef = cmp.Or(manager.SubgraphRef, r.workflow.Vars["stack.child_dotfile"]) // Attractor names the child on the graph
	stop := manager.StopCondition
	if written := e.get("manager.stop_condition"); written != nil && e.get("stop_condition") == nil && stop != nil && stop.Predicate == nil {
		e.refuse(written.textSpan, "its stop condition "+spelling.Excerpt(stop.Raw)+" is not one that .dip can say")
	}
}

func (r *reader) readChildParams(e *nodeElement, child *ir.SubgraphConfig) {
	for i := range e.attributes {
		a := &e.attributes[i]
		if prefix, key, _ := strings.Cut(a.name, "."); key != "" && (prefix == "var" || prefix == "context") && !r.compiled {
			a.taken = true
			setParam(&child.Params, key, a.value)
		}
	}
}

func setParam(params *map[string]string, key, value string) {
	if *params == nil {
		*params = map[string]string{}
	}
	(*params)[key] = value
}
