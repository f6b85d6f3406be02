package textreport

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"dipgen/ir"
	"dipgen/passes/cost"
	"dipgen/passes/coverage"
	"dipgen/passes/doctor"
	"dipgen/passes/feedback"
	"dipgen/passes/optimize"
)

func usd(amount float64) string { return fmt.Sprintf("$%.2f", amount) }

// estimate is usd for an amount that may leave out what has no price.
func estimate(amount float64, partial bool) string {
	switch {
	case !partial:
		return usd(amount)
	case usd(amount) == usd(0):
		return "unknown"
	}
	return usd(amount) + "+"
}

// Cost writes a cost estimate.
func Cost(out io.Writer, r *cost.Report) {
	const row = "  %-24s %8s %8s %8s"
	p := begin(out, "Cost Estimate")
	amounts := func(name string, d cost.Dollars, partial bool) {
		p.line(row, name, estimate(d.Min, partial), estimate(d.Expected, partial), estimate(d.Max, partial))
	}
	narrow := strings.Repeat("─", 8)
	p.line(row, "", "Min", "Expected", "Max")
	p.line(row, strings.Repeat("─", 24), narrow, narrow, narrow)
	amounts("TOTAL", r.Total, r.Unpriced != nil)
	list(p, "By Provider", slices.Sorted(maps.Keys(r.ByProvider)), func(provider string) { amounts(provider, r.ByProvider[provider], false) })
	drivers := slices.DeleteFunc(slices.Clone(r.TopCosts), func(n *cost.Node) bool { return n.Cost.Max == 0 && n.Unknown == "" })
	list(p, "Top Cost Drivers", drivers, func(n *cost.Node) {
		runs := n.Provider + "/" + n.Model
		if n.Kind != ir.Agent || n.Model == "" {
			runs = string(n.Kind)
		}
		p.line("  %-24s %8s (max)  %s", n.NodeID, estimate(n.Cost.Max, n.Unknown != ""), runs)
	})
	list(p, "Assumptions", r.Assumptions, func(assumption string) { p.line("  • %s", assumption) })
}

// list writes a section, unless it would be empty.
func list[T any](p page, name string, items []T, write func(T)) {
	if len(items) > 0 {
		p.section(name)
	}
	for _, item := range items {
		write(item)
	}
}

// Coverage writes a coverage analysis.
func Coverage(out io.Writer, r *coverage.Report) {
	p := begin(out, "Coverage Analysis")
	each := func(label string, values []string) {
		for _, value := range values {
			p.line("      %s: %s", label, value)
		}
	}
	list(p, "Edge Coverage", slices.Sorted(maps.Keys(r.Nodes)), func(id string) {
		tool := r.Nodes[id]
		icon := tick(tool.Status != coverage.Partial)
		if tool.Status == coverage.Unknown {
			icon = "?"
		}
		p.line("  %s %-28s %s", icon, id, tool.Status)
		if tool.Status == coverage.Partial {
			each("missing", tool.Missing)
		}
	})
	p.section("Reachability")
	p.line("  %s %d/%d nodes reachable", tick(r.Reachability.Unreachable == nil), r.Reachability.Reachable, r.Reachability.Total)
	each("unreachable", r.Reachability.Unreachable)
	p.section("Termination")
	p.line("  %s all paths reach exit: %t", tick(r.Termination.AllTerminate), r.Termination.AllTerminate)
	each("sink node", r.Termination.Sinks)
}

// Doctor writes a report card. Scripts search it for the line with the grade,
// so no other line may hold the words Grade or Score.
func Doctor(out io.Writer, r *doctor.Report) {
	p := begin(out, "Health Report Card")
	p.line("  Grade: %s  Score: %d/100", r.Grade, r.Score)
	p.section("Lint")
	p.line("  Errors: %d  Warnings: %d  Hints: %d", r.Lint.Errors, r.Lint.Warnings, r.Lint.Hints)
	p.section("Coverage")
	p.line("  Reachable: %d/%d nodes", r.Coverage.Reachable, r.Coverage.Total)
	if r.Coverage.AllTerminate {
		p.line("  ✓ All paths terminate")
	} else {
		p.line("  ✗ Some paths do not reach the exit")
	}
	if r.Coverage.UncoveredTools > 0 {
		p.line("  ✗ %d tool node(s) with uncovered outputs", r.Coverage.UncoveredTools)
	}
	p.section("Cost")
	total, partial := r.Cost.Total, r.Cost.Partial
	p.line("  Expected: %s  (range: %s – %s)", estimate(total.Expected, partial), estimate(total.Min, partial), estimate(total.Max, partial))
	list(p, "Suggestions", r.Suggestions, func(s doctor.Suggestion) { p.line("  [%s] %s", s.Category, s.Message) })
	if r.Suggestions == nil {
		p.section("No suggestions")
	}
}

// Optimize writes model suggestions.
func Optimize(out io.Writer, r *optimize.Report) {
	p := begin(out, "Optimization Report")
	p.section("Cost Summary")
	p.line("  Current:   %s (expected)", estimate(r.Current.Expected, r.Partial))
	p.line("  Optimized: %s (expected)", estimate(r.Optimized.Expected, r.Partial))
	p.line("  Savings:   %s (expected)", estimate(r.Savings.Expected, r.Partial))
	list(p, "Suggestions", r.Suggestions, func(s optimize.Suggestion) {
		saves := ""
		if s.Savings.Expected > 0 {
			saves = "  (saves ~" + usd(s.Savings.Expected) + ")"
		}
		p.line("  [%s] %s", s.NodeID, s.Message)
		p.line("    %s → %s%s", s.Current, s.Suggested, saves)
	})
	if r.Suggestions == nil {
		p.section("No suggestions")
	}
}

// Unused writes the sinks and their cost.
func Unused(out io.Writer, r *coverage.Waste) {
	p := begin(out, "Unused Nodes")
	for _, node := range r.Nodes {
		label := ""
		if node.Label != "" {
			label = "  (" + node.Label + ")"
		}
		p.line("  ✗ %-30s %-6s%s", node.NodeID, node.Kind, label)
	}
	if r.Nodes != nil {
		p.section("Wasted Cost")
		if r.Partial && r.Total.Max == 0 {
			p.line("  unknown, since these nodes have no price")
		} else {
			p.line("  %s - %s estimated wasted per run", estimate(r.Total.Min, r.Partial), estimate(r.Total.Max, r.Partial))
		}
	}
	p.section("Summary")
	p.line("  %d unused node(s) found", len(r.Nodes))
}

// Feedback writes estimates beside real costs.
func Feedback(out io.Writer, r *feedback.Report) {
	p := begin(out, "Cost Calibration Report")
	if r.Accuracy == nil {
		p.line("  Overall Accuracy: unknown, since no node of the telemetry has a price")
	} else {
		p.line("  Overall Accuracy: %.1f%%", *r.Accuracy)
	}
	p.section("Per-Node Comparison")
	p.line("  %-20s %10s %10s %8s", "Node", "Predicted", "Actual", "Ratio")
	for _, node := range r.Nodes {
		ratio := fmt.Sprintf("%.1fx", node.Ratio)
		if node.Partial {
			ratio = "-"
		}
		p.line("  %-20s %10s %10s %8s", node.NodeID, estimate(node.Predicted, node.Partial), usd(node.Actual), ratio)
	}
	list(p, "Not in the Workflow", r.Unmatched, func(node feedback.Node) {
		p.line("  %-20s %10s %10s", cmp.Or(node.NodeID, "(no node)"), "", usd(node.Actual))
	})
	list(p, "Outliers", r.Outliers, func(o feedback.Outlier) { p.line("  ⚠ %s (%.1fx): %s", o.NodeID, o.Ratio, o.Message) })
}
