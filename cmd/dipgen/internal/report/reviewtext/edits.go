package reviewtext

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"dipgen/driver/review"
	"dipgen/passes/diff"
	"dipgen/passes/rag/ragdiff"
)

// edit is one change of the source. Its text starts with +, - or ~.
type edit struct {
	text  string
	lines []diff.Line // of a prompt or a script
}

func editsOf(r *review.Review) (edits []edit) {
	if r.GraphEdits != nil && r.GraphEdits.Text() != ragdiff.NoChanges {
		for line := range strings.Lines(r.GraphEdits.Text()) {
			edits = append(edits, edit{text: strings.TrimSuffix(line, "\n")})
		}
	}
	e := r.Edits
	if e == nil {
		return edits
	}
	add := func(text string) { edits = append(edits, edit{text: text}) }
	for _, change := range e.WorkflowChanges {
		edits = append(edits, fieldEdit(change).of(""))
	}
	for _, comment := range e.CommentsRemoved {
		add("- comment " + comment)
	}
	for _, comment := range e.CommentsAdded {
		add("+ comment " + comment)
	}
	for _, rename := range e.NodesRenamed {
		add("~ " + rename.Old + " renamed to " + rename.New)
	}
	for _, id := range e.NodesRemoved {
		add("- " + string(e.Kinds[id]) + " " + id)
	}
	for _, id := range e.NodesAdded {
		add("+ " + string(e.Kinds[id]) + " " + id)
	}
	return slices.Concat(edits, edgeEdits(e), nodeEdits(e.NodesModified))
}

// edgeEdits keeps the edges of one node together.
func edgeEdits(e *diff.Report) []edit {
	byNode := map[string][]edit{}
	for _, edge := range e.EdgesRemoved {
		byNode[edge.From] = append(byNode[edge.From], edgeEdit("- ", edge))
	}
	for _, edge := range e.EdgesAdded {
		byNode[edge.From] = append(byNode[edge.From], edgeEdit("+ ", edge))
	}
	for _, edge := range e.EdgesModified {
		for _, change := range edge.Changes {
			byNode[edge.From] = append(byNode[edge.From], fieldEdit(change).of(edge.String()))
		}
	}
	var edits []edit
	for _, id := range slices.Sorted(maps.Keys(byNode)) {
		edits = append(edits, byNode[id]...)
	}
	return edits
}

func edgeEdit(sign string, edge diff.Edge) edit {
	if edge.Settings != "" {
		return edit{text: sign + edge.String() + " (" + edge.Settings + ")"}
	}
	return edit{text: sign + edge.String()}
}

// nodeEdits lists once an edit that many nodes share, as when a prompt's prefix changes.
func nodeEdits(nodes []diff.NodeChange) []edit {
	var edits []edit
	var owners [][]string
	places := map[string]int{}
	for _, node := range nodes {
		id, isChild := strings.CutSuffix(node.NodeID, "/")
		for _, change := range node.Changes {
			e := fieldEdit(change)
			if isChild && strings.HasPrefix(change.New, "changed") {
				e = edit{text: "child " + change.Old + " " + change.New}
			}
			key := e.key()
			if _, met := places[key]; !met {
				places[key], edits, owners = len(edits), append(edits, e), append(owners, nil)
			}
			owners[places[key]] = append(owners[places[key]], id)
		}
	}
	for i := range edits {
		edits[i] = edits[i].of(strings.Join(owners[i], ", "))
	}
	return edits
}

// key leaves out the lines of context.
func (e edit) key() string {
	parts := []string{e.text}
	for _, line := range e.lines {
		if line.Sign == '+' || line.Sign == '-' {
			parts = append(parts, string(line.Sign)+line.Text)
		}
	}
	return strings.Join(parts, "\n")
}

// of names whose field an edit changes.
func (e edit) of(owner string) edit {
	if owner != "" {
		e.text = owner + ": " + e.text
	}
	e.text = "~ " + e.text
	return e
}

func fieldEdit(change diff.Change) edit {
	const short = 70 // bytes, for both values
	old, now := change.Whole()
	if change.Field == "max_turns" { // Dippin's JSON has 0 for unset
		old, now = strings.TrimLeft(old, "0"), strings.TrimLeft(now, "0")
	}
	isText := strings.HasSuffix(change.Field, "prompt") || change.Field == "command"
	if isText && change.FollowsRename {
		return edit{text: change.Field + " mentions the new name"}
	}
	if isText || len(old)+len(now) > short || strings.Contains(old+now, "\n") {
		return edit{change.Field, diff.Lines(old, now)}
	}
	return edit{text: valueChange(change.Field, old, now)}
}

func valueChange(name, old, now string) string {
	shown := func(value string) string {
		if value == "unset" || strings.ContainsAny(value, " \t→") {
			return strconv.Quote(value)
		}
		return cmp.Or(value, "unset")
	}
	return name + " " + shown(old) + " → " + shown(now)
}

// rows returns the edits' lines, of which each edit keeps at most so many. In a
// Markdown diff a line is coloured by its first character, so that is its sign.
func rows(edits []edit, most int, row func(diff.Line) string) (lines []string) {
	for _, e := range edits {
		lines = append(lines, e.text)
		for _, line := range e.lines[:min(len(e.lines), most)] {
			if line.Sign == diff.Gap {
				line = diff.Line{Sign: ' ', Text: "⋮"}
			}
			lines = append(lines, row(line))
		}
		if len(e.lines) > most {
			lines = append(lines, row(diff.Line{Sign: ' ', Text: "(" + strconv.Itoa(len(e.lines)-most) + " more lines)"}))
		}
	}
	return lines
}
