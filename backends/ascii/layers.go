package ascii

import (
	"bytes"
	"strings"

	"dipgen/backends/picture"
	"dipgen/ir/diagram"
)

// Stack returns a row of boxes for each layer, without edges, as `dipgen graph` prints it.
func Stack(layers [][]*diagram.Node) []byte {
	var out bytes.Buffer
	for i, layer := range layers {
		if i > 0 {
			out.WriteString("       │\n       ▼\n")
		}
		var rows [3][]string
		for _, node := range layer {
			name := picture.OneLine(node.Name())
			width := max(10, picture.Columns(name)+2)
			rows[0] = append(rows[0], "  ┌"+strings.Repeat("─", width)+"┐")
			rows[1] = append(rows[1], "  │"+pad(strings.Repeat(" ", (width-picture.Columns(name))/2)+name, width)+"│")
			rows[2] = append(rows[2], "  └"+strings.Repeat("─", width)+"┘")
		}
		for _, row := range rows {
			out.WriteString(strings.Join(row, " ") + "\n")
		}
	}
	return out.Bytes()
}

// Line returns the layers on one line, such as "[A] → [B | C] → [D]".
func Line(layers [][]*diagram.Node) []byte {
	groups := make([]string, len(layers))
	for i, layer := range layers {
		names := make([]string, len(layer))
		for j, node := range layer {
			names[j] = picture.OneLine(node.Name())
		}
		groups[i] = "[" + strings.Join(names, " | ") + "]"
	}
	return []byte(strings.Join(groups, " → ") + "\n")
}
