package fabro

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"dipgen/internal/form/spelling"
	"dipgen/ir"
	"dipgen/runtimes/internal/form"
	"dipgen/runtimes/stepper"
)

const outputKey = "command.output"

func newDialect(words map[stepper.Outcome]string) *stepper.Dialect {
	d := form.Form{
		Node: map[string]string{
			"model": "model", "provider": "provider", "command": "script", "max_tokens": "max_tokens",
			"backend": "", "freeform": "", "max_turns": "",
		},
		Run:   map[string]string{"stall_timeout": "stall_timeout"},
		Words: words, Output: outputKey, NeutralOutput: stepper.RawStdout,
		Test: spellTest, BoundsVisits: true, Finish: finish,
	}.Dialect()
	honours, neutral := d.Honours, d.Neutral
	d.Honours = func(node *ir.Node, setting string) bool {
		if node != nil && (setting == "tool_access" || setting == "max_turns") {
			return node.Attributes.Value("shape") == singleCall
		}
		return honours(node, setting)
	}
	d.Neutral = func(test ir.Comparison) ir.Comparison {
		if value, is := trimmedValue(test); is {
			return ir.Comparison{Variable: stepper.ToolStdout, Op: "=", Value: value}
		}
		return neutral(test)
	}
	d.Holes, d.Placeholder, d.Escape, d.NeedsPlainEdge = holes, placeholder, escape, true
	d.Own = []string{"output_schema", "stdin_source", "for_each"}
	d.Verdict = `End your reply with {"outcome": "succeeded"} or {"outcome": "failed"}.`
	return d
}

// singleCall is the shape of an agent that has no tools.
const singleCall = "tab"

func finish(w *ir.Workflow) {
	typed := map[string]bool{}
	for _, node := range w.Nodes {
		switch config := node.Config.(type) {
		case *ir.AgentConfig:
			if config.ToolAccess == "none" {
				node.Attributes[0].Value = singleCall
			}
		case *ir.HumanConfig:
			typed[node.ID] = config.Mode == "freeform"
		}
	}
	for _, edge := range w.Edges {
		if typed[edge.From] && edge.Label == "" {
			form.Set(&edge.Attributes, "freeform", "true")
		}
	}
}

// A pattern between these stands for a tool's output without the blanks at its end.
const trimmedStart, trimmedEnd = "^", `\s*$`

func trimmedValue(test ir.Comparison) (value string, is bool) {
	inner := strings.TrimSuffix(strings.TrimPrefix(test.Value, trimmedStart), trimmedEnd)
	if test.Variable != outputKey || test.Op != "matches" || trimmedStart+inner+trimmedEnd != test.Value {
		return "", false
	}
	pattern, err := regexp.Compile(inner)
	if err != nil {
		return "", false
	}
	return pattern.LiteralPrefix()
}

func spellTest(test ir.Comparison, negated bool) (text string, sayable bool) {
	if test.Variable == "context."+stepper.ToolStdout {
		test.Variable = "context." + outputKey
		if test.Op == "=" {
			test.Op, test.Value = "matches", trimmedStart+regexp.QuoteMeta(test.Value)+trimmedEnd
		}
	}
	value := test.Value
	if value == "" || !spelling.MadeOf(value, "_-.") {
		value = `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(value) + `"`
	}
	sayable = slices.Contains([]string{"=", "contains", "matches", "<", "<=", ">", ">="}, test.Op) && escape(value) == value
	switch {
	case test.Op == "=" && negated:
		return test.Variable + "!=" + value, sayable
	case test.Op == "=":
		return test.Variable + "=" + value, sayable
	case negated:
		return "!" + test.Variable + " " + test.Op + " " + value, sayable
	}
	return test.Variable + " " + test.Op + " " + value, sayable
}

// template matches all that MiniJinja acts on. Its groups are the goal, an input
// and its default, and the text of an escape.
var template = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\{\{\s*(?:(goal)|inputs\.(\w+)\s*(?:\|\s*default\(\s*('[^']*'|"[^"]*"|[\w.-]+)\s*\))?|'(\{[{%#])')\s*\}\}` +
		`|(?s:\{\{.*?\}\}|\{%.*?%\})`)
})

func holes(_ *stepper.Machine, text string, _ ir.Kind) []stepper.Hole {
	if !strings.Contains(text, "{{") && !strings.Contains(text, "{%") {
		return nil
	}
	return form.Holes(template(), text, func(groups []string) stepper.Hole {
		switch {
		case groups[1] != "":
			return form.GoalHole
		case groups[2] != "":
			return stepper.Hole{Key: "inputs." + groups[2], Value: strings.Trim(groups[3], `'"`), Known: groups[3] != ""}
		case groups[4] != "":
			return stepper.Hole{Value: groups[4], Known: true}
		}
		return stepper.Hole{Key: "the template " + groups[0]}
	})
}

func placeholder(_ *ir.Workflow, hole stepper.Hole, in ir.Kind) string {
	name, isInput := strings.CutPrefix(hole.Key, "inputs.")
	switch {
	case hole.Key == "goal" && in != "":
		return "{{ goal }}"
	case !isInput || !spelling.MadeOf(name, "_") || strings.ContainsAny(hole.Value, "'\"\\\n"):
		return ""
	case hole.Known:
		return "{{ " + hole.Key + " | default('" + hole.Value + "') }}"
	}
	return "{{ " + hole.Key + " }}"
}

// escape also covers the shell's ${#list}, which would open a comment.
func escape(text string) string {
	if !strings.Contains(text, "{") {
		return text
	}
	return strings.NewReplacer("{{", "{{ '{{' }}", "{%", "{{ '{%' }}", "{#", "{{ '{#' }}").Replace(text)
}
