package tracker

import (
	"iter"
	"slices"
	"strings"

	"dipgen/internal/form/placeholder"
	"dipgen/ir"
	"dipgen/runtimes/stepper"
)

// commandKeys are the only keys of ctx that a command may name.
var commandKeys = []string{stepper.OutcomeKey, stepper.PreferredLabel, stepper.HumanResponse, "interview_answers"}

// replaced yields what the engine replaces in a prompt, a command or a guard: all
// from a ${ to the next }, if that holds a dot. With each comes its context key,
// which is empty if the engine knows no such namespace.
func replaced(text string) iter.Seq2[placeholder.Placeholder, string] {
	return func(yield func(placeholder.Placeholder, string) bool) {
		for found := range placeholder.All(text) {
			namespace, key, dotted := strings.Cut(found.Name, ".")
			switch namespace {
			case "ctx":
			case "params", "graph", "inputs":
				key = found.Name
			default:
				key = ""
			}
			if dotted && !yield(found, key) {
				return
			}
		}
	}
}

func expand(text string, valueOf func(key string) string) string {
	var expanded strings.Builder
	done := 0
	for found, key := range replaced(text) {
		expanded.WriteString(text[done:found.Start] + valueOf(key))
		done = found.End
	}
	return expanded.String() + text[done:]
}

// expandGuard is expand for a guard, where a tool's output comes as it does in a
// prompt: under a heading, and in a code fence.
func expandGuard(text string, valueOf func(key string) string) string {
	return expand(text, func(key string) string {
		value := valueOf(key)
		heading := outputHeadings[key[strings.LastIndex(key, ".")+1:]]
		if heading == "" || value == "" {
			return value
		}
		return "\n\n## " + heading + "\n\n```text\n" + value + "\n```\n"
	})
}

var outputHeadings = map[string]string{stepper.ToolStdout: "Tool Stdout", stepper.ToolStderr: "Tool Stderr"}

// erasing returns a Runtime.Erases that keeps the placeholders of some namespaces.
func erasing(kept ...string) func(text string) iter.Seq[placeholder.Placeholder] {
	return func(text string) iter.Seq[placeholder.Placeholder] {
		return func(yield func(placeholder.Placeholder) bool) {
			for found := range replaced(text) {
				if namespace, _, _ := strings.Cut(found.Name, "."); !slices.Contains(kept, namespace) && !yield(found) {
					return
				}
			}
		}
	}
}

// forbiddenIn yields the name and the key of each placeholder of a command that
// is an error once its key is set.
func forbiddenIn(command string) iter.Seq2[string, string] {
	return func(yield func(name, key string) bool) {
		for found, key := range replaced(command) {
			forbidden := strings.HasPrefix(found.Name, "inputs.") || strings.HasPrefix(found.Name, "ctx.") && !slices.Contains(commandKeys, key)
			if forbidden && !yield(found.Name, key) {
				return
			}
		}
	}
}

// findForbiddenKeys numbers the forbidden keys that commands name, and tells each
// node which of them it names and which it sets.
func (r *rules) findForbiddenKeys() {
	numbers := map[string]int{}
	for v := range r.Nodes {
		if tool, isTool := r.Nodes[v].Config.(*ir.ToolConfig); isTool && !r.expandedOnLoad() {
			for _, key := range forbiddenIn(tool.Command) {
				if _, numbered := numbers[key]; !numbered {
					numbers[key] = len(numbers)
				}
				r.plans[v].namesForbidden = append(r.plans[v].namesForbidden, numbers[key])
			}
		}
	}
	for v := 0; v < len(r.Nodes) && len(numbers) > 0; v++ {
		for _, key := range r.surelySets(v) {
			for _, name := range []string{key, stepper.Scoped(r.Nodes[v].ID, key)} {
				if number, named := numbers[name]; named {
					r.plans[v].setsForbidden = append(r.plans[v].setsForbidden, number)
				}
			}
		}
	}
}

// surelySets returns the keys that a node sets however it ends.
func (r *rules) surelySets(v int) []string {
	node := &r.Nodes[v]
	switch {
	case node.Work == ir.Agent:
		return []string{stepper.LastResponse, replyPrefix + node.ID}
	case node.Work == ir.Tool:
		return []string{stepper.ToolStdout, stepper.ToolStderr, stepper.ToolRoute}
	}
	return nil
}
