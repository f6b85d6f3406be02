package ragdiff

import (
	"fmt"
	"strings"
)

// NoChanges is the Text of two files that mean the same.
const NoChanges = "no changes\n"

// Text returns a line for each change.
func (d *Diff) Text() string { return text(d.lines()) }

// Text returns a line for each graph that differs, and its changes under it.
func (d *FileDiff) Text() string {
	lines := addedAndRemoved("graph", d.Added, d.Removed)
	for _, graph := range d.Changed {
		lines = append(lines, "~ graph "+graph.Name)
		for _, line := range graph.Diff.lines() {
			lines = append(lines, "    "+line)
		}
	}
	return text(lines)
}

func (d *Diff) lines() []string {
	var lines []string
	for _, field := range d.fields {
		lines = append(lines, "~ "+field.String())
	}
	lines = append(lines, addedAndRemoved("node", d.NodesAdded, d.NodesRemoved)...)
	for _, node := range d.NodesChanged {
		lines = append(lines, "~ node "+node.Name)
		for _, field := range node.Fields {
			lines = append(lines, "    "+field.String())
		}
	}
	lines = append(lines, addedAndRemoved("channel", d.ChannelsAdded, d.ChannelsRemoved)...)
	for _, channel := range d.ChannelsChanged {
		lines = append(lines, "~ channel "+FieldChange{channel.Name, channel.Old, channel.New}.String())
	}
	return append(lines, addedAndRemoved("edge", d.EdgesAdded, d.EdgesRemoved)...)
}

// String keeps a change to one line, so that a prompt cannot pose as other changes.
func (c FieldChange) String() string {
	return strings.NewReplacer("\n", `\n`, "\r", `\r`).Replace(c.Field + ": " + c.Old + " -> " + c.New)
}

func (e Edge) String() string { return e.From + " -> " + e.To }

func addedAndRemoved[T any](noun string, added, removed []T) []string {
	var lines []string
	for _, item := range added {
		lines = append(lines, fmt.Sprintf("+ %s %v", noun, item))
	}
	for _, item := range removed {
		lines = append(lines, fmt.Sprintf("- %s %v", noun, item))
	}
	return lines
}

func text(lines []string) string {
	if len(lines) == 0 {
		return NoChanges
	}
	return strings.Join(lines, "\n") + "\n"
}
