package textreport

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"dipgen/passes/cost"
	"dipgen/passes/coverage"
	"dipgen/passes/doctor"
	"dipgen/passes/feedback"
	"dipgen/passes/optimize"
)

func usd(amount float64) string { return fmt.Sprintf("$%.2f", amount) }

// Cost writes a cost estimate.
func Cost(out io.Writer, r *cost.Report) {
	const row = "  %-24s %8s %8s %8s"
	p := begin(out, "Cost Estimate")
	amounts := func(name string, d cost.Dollars) { p.line(row, name, usd(d.Min), usd(d.Expected), usd(d.Max)) }
	narrow := strings.Repeat("─", 8)
	p.line(row, "", "Min", "Expected", "Max")
	p.line(row, strings.Repeat("─", 24), narrow, narrow, narrow)
	amounts("TOTAL", r.Total)
	list(p, "By Provider", slices.Sorted(maps.Keys(r.ByProvider)), func(provider string) { amounts(provider, r.ByProvider[provider]) })
	list(p, "Top Cost Drivers", r.TopCosts, func(n *cost.Node) {
		p.line("  %-24s %8s (max)  %s/%s", n.NodeID, usd(n.Cost.Max), n.Provider, n.Model)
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
		if p.line("  %s %-28s %s", icon, id, tool.Status); tool.Status == coverage.Partial {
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
	p.line("  Expected: %s  (range: %s – %s)", usd(r.Cost.Total.Expected), usd(r.Cost.Total.Min), usd(r.Cost.Total.Max))
	if list(p, "Suggestions", r.Suggestions, func(s doctor.Suggestion) { p.line("  [%s] %s", s.Category, s.Message) }); r.Suggestions == nil {
		p.section("No suggestions")
	}
}

// Optimize writes model suggestions.
func Optimize(out io.Writer, r *optimize.Report) {
	p := begin(out, "Optimization Report")
	p.section("Cost Summary")
	p.line("  Current:   %s (expected)", usd(r.Current.Expected))
	p.line("  Optimized: %s (expected)", usd(r.Optimized.Expected))
	p.line("  Savings:   %s (expected)", usd(r.Savings.Expected))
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
		p.line("  %s - %s estimated wasted per run", usd(r.Total.Min), usd(r.Total.Max))
	}
	p.section("Summary")
	p.line("  %d unused node(s) found", len(r.Nodes))
}

// Feedback writes estimates beside real costs.
func Feedback(out io.Writer, r *feedback.Report) {
	p := begin(out, "Cost Calibration Report")
	p.line("  Overall Accuracy: %.1f%%", r.Accuracy)
	if p.section("Per-Node Comparison"); r.Nodes == nil {
		p.line("  (no matching telemetry data)")
	} else {
		p.line("  %-20s %10s %10s %8s", "Node", "Predicted", "Actual", "Ratio")
	}
	for _, node := range r.Nodes {
		p.line("  %-20s %10s %10s %7.1fx", node.NodeID, usd(node.Predicted), usd(node.Actual), node.Ratio)
	}
	list(p, "Outliers", r.Outliers, func(o feedback.Outlier) { p.line("  ⚠ %s (%.1fx): %s", o.NodeID, o.Ratio, o.Message) })
}
