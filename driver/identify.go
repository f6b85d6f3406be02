package driver

import (
	"path/filepath"
	"slices"

	"dipgen/diag"
	"dipgen/driver/baseline"
	"dipgen/lower"
	"dipgen/passes"
)

// Identify names each finding of a readable unit by the nodes and edges that it points at.
func Identify(u *passes.Unit, found diag.List) []baseline.Finding {
	var probes diag.List
	for _, d := range found {
		probes.Add(diag.Diagnostic{Span: d.Span})
		for _, related := range d.Related {
			probes.Add(diag.Diagnostic{Span: related.Span})
		}
	}
	if len(probes) == 0 {
		return nil
	}
	places := placesOf(u, probes)
	identities := make([]baseline.Finding, len(found))
	for i, d := range found {
		var also []string
		for _, related := range d.Related {
			if place := places[related.Span]; place != places[d.Span] {
				also = append(also, place)
			}
		}
		slices.Sort(also)
		identities[i] = baseline.Finding{Code: d.Code, At: places[d.Span], Message: d.Message, Also: slices.Compact(also)}
	}
	return identities
}

// placesOf asks the unit's diagram, which knows what each stretch of source belongs to.
func placesOf(u *passes.Unit, probes diag.List) map[diag.Span]string {
	places, drawn := map[diag.Span]string{}, Diagram(u, probes...)
	for _, probe := range drawn.Findings {
		places[probe.Span] = "workflow"
		if name := probe.Span.FileName(); name != "" && name != u.Path {
			if relative, err := filepath.Rel(filepath.Dir(u.Path), name); err == nil {
				name = relative
			}
			places[probe.Span] = "file " + filepath.ToSlash(name)
		}
	}
	for _, edge := range drawn.Edges {
		for _, probe := range edge.Findings {
			places[probe.Span] = "edge " + edge.From + " -> " + edge.To
		}
	}
	for _, node := range drawn.Nodes {
		for _, probe := range node.Findings {
			places[probe.Span] = "node " + node.ID
		}
	}
	return places
}

// Reads lists the files that decide what a unit means: its own, those of its
// children and prompts, its settings, and those that were looked for in vain.
func Reads(u *passes.Unit) []string {
	u.Run("load")
	if u.Readable() && u.Language.IR == lower.Workflows {
		u.Resolved()
	}
	return slices.Concat([]string{u.Path}, u.Loader.Dependencies(), u.Loader.Missed)
}
