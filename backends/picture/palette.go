package picture

import (
	"slices"

	"dipgen/ir"
	"dipgen/ir/diagram"
)

// Palette is the colours of one theme.
type Palette struct {
	Paper, Ink, Muted, Line, Faint, Frame, Solid string
	// Tones has an entry for each word that Tone and EdgeTones give, for the
	// severities, and for "gate" and "trace".
	Tones map[string]Colors
}

// Colors is a quiet fill, and an outline that also reads as text on the paper.
type Colors struct{ Fill, Stroke string }

// NewPalette returns the colours of "dark", or else those of "light".
func NewPalette(theme string) Palette {
	if theme == "dark" {
		green, red, amber := Colors{"#12301e", "#4cc26f"}, Colors{"#3d1719", "#f4776e"}, Colors{"#382a0c", "#e0a82e"}
		return Palette{
			Paper: "#0f141b", Ink: "#e8edf3", Muted: "#a3aebb", Line: "#8e99a7", Faint: "#66717f", Frame: "#161d27", Solid: "#c3cedb",
			Tones: map[string]Colors{
				"plain": {"#1b222c", "#8e99a7"}, "missing": {"#0f141b", "#8e99a7"},
				"agent": {"#152a47", "#5f9be8"}, "tool": {"#222933", "#8996a6"}, "human": {"#3a2813", "#dc9a4c"},
				"conditional": {"#2b2147", "#a78bec"}, "parallel": {"#10302f", "#46b5ac"}, "fan_in": {"#10302f", "#46b5ac"},
				"subgraph": {"#21254d", "#8a92f0"}, "manager_loop": {"#3a1c31", "#dd7db4"},
				"success": green, "added": green, "failure": red, "removed": red, "error": red,
				"changed": amber, "warning": amber, "gate": amber,
				"hint": {"#152a47", "#79b0f5"}, "loop": {"#2b2147", "#b49cf5"}, "trace": {"#3b1836", "#f27fdc"},
			},
		}
	}
	green, red, amber := Colors{"#e3f6e8", "#1f7f40"}, Colors{"#fde9e7", "#c4382f"}, Colors{"#fff4d1", "#9a6a00"}
	return Palette{
		Paper: "#ffffff", Ink: "#1b2430", Muted: "#566270", Line: "#66717f", Faint: "#98a2ae", Frame: "#f7f8fb", Solid: "#334155",
		Tones: map[string]Colors{
			"plain": {"#fafbfc", "#7a8593"}, "missing": {"#ffffff", "#7a8593"},
			"agent": {"#e9f1fd", "#4d84d1"}, "tool": {"#f0f2f5", "#76828f"}, "human": {"#fff0dd", "#c9822b"},
			"conditional": {"#f2ecfd", "#8a67d4"}, "parallel": {"#e1f5f3", "#2f968d"}, "fan_in": {"#e1f5f3", "#2f968d"},
			"subgraph": {"#ebedfd", "#636cd6"}, "manager_loop": {"#fceaf4", "#c25593"},
			"success": green, "added": green, "failure": red, "removed": red, "error": red,
			"changed": amber, "warning": amber, "gate": amber,
			"hint": {"#e9f1fd", "#2f6bbf"}, "loop": {"#f2ecfd", "#7350c2"}, "trace": {"#fde8f9", "#b5179e"},
		},
	}
}

// Tone names the colours of a node.
func Tone(node *diagram.Node) string {
	if change := changeTone(node.Marks); change != "" {
		return change
	}
	switch {
	case node.Marks.Has(diagram.MarkMissing):
		return "missing"
	case ir.NewConfig(node.Kind) != nil:
		return string(node.Kind)
	}
	return "plain"
}

// EdgeTones returns what names the colour of an edge of d, or gives "" for a
// plain one. In a diff, green and red mean only added and removed.
func EdgeTones(d *diagram.Diagram) func(*diagram.Edge) string {
	if slices.ContainsFunc(d.Nodes, func(node *diagram.Node) bool { return node.Marks.Has(changes) }) ||
		slices.ContainsFunc(d.Edges, func(edge *diagram.Edge) bool { return edge.Marks.Has(changes) }) {
		return func(edge *diagram.Edge) string { return changeTone(edge.Marks) }
	}
	return routeTone
}

func routeTone(edge *diagram.Edge) string {
	switch {
	case len(edge.Findings) > 0:
		return string(Worst(edge.Findings))
	case edge.Marks.Has(diagram.MarkFailure):
		return "failure"
	case edge.Marks.Has(diagram.MarkLoop):
		return "loop"
	case edge.Marks.Has(diagram.MarkSuccess):
		return "success"
	}
	return ""
}

const changes = diagram.MarkAdded | diagram.MarkRemoved | diagram.MarkChanged

func changeTone(marks diagram.Marks) string {
	if words := Words(marks & changes); len(words) > 0 {
		return words[0]
	}
	return ""
}
