package dot

import (
	"strings"

	"dipgen/internal/suggest"
	"dipgen/ir"
	"dipgen/ir/dotform"
)

// This file maps other runtimes' context keys and outcomes to Dippin's.

// contextVariable returns the variable that a dialect's key stands for.
func contextVariable(key string) string {
	switch variable := dotform.Variable(key); variable {
	case "ctx.outcome.status":
		return "ctx.outcome"
	case "ctx.outcome.preferred_label":
		return "ctx.preferred_label"
	case "ctx.tool.output":
		return "ctx.tool_stdout"
	default:
		return variable
	}
}

// setByOtherRuntime reports whether only another runtime gives a variable a value.
func setByOtherRuntime(variable string) bool {
	family, _, dotted := strings.Cut(strings.TrimPrefix(variable, "ctx."), ".")
	switch family {
	case "failure_class", "failure_signature", "failure_reason":
		return true
	case "tool", "command", "parallel", "outcome", "human":
		return dotted
	}
	return variable == "ctx.internal.node_visit_count"
}

func outcome(name string) string {
	switch folded := strings.ToLower(name); folded {
	case "succeeded":
		return "success"
	case "failed":
		return "fail"
	case "partially_succeeded":
		return "partial_success"
	case "success", "fail", "partial_success", "retry":
		return folded
	}
	return name
}

func comparedValues(comparison ir.Comparison) []string {
	if comparison.Op == "in" {
		return strings.Split(comparison.Value, ",")
	}
	return []string{comparison.Value}
}

// checkOutcome warns of a slip in one of the long outcomes. Some runtimes let a
// node name its own, so other words pass.
func (c *conditionReader) checkOutcome(operator, value string) {
	if operator == "contains" || strings.HasSuffix(operator, "with") {
		return
	}
	folded := strings.ToLower(value)
	if near := suggest.Nearest(folded, []string{"success", "succeeded", "partial_success", "partially_succeeded"}); near != "" && near != folded && folded[0] == near[0] {
		c.report(unlikelyValue.At(c.attribute.textSpan, "no node is likely to end with the outcome %q", value).WithHelp("did you mean %q?", near))
	}
}
