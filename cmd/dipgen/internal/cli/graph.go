package cli

import (
	"encoding/json"
	"fmt"

	"dipgen/backends/ascii"
	"dipgen/backends/picture"
	"dipgen/cmd/dipgen/internal/report"
	"dipgen/driver"
	"dipgen/ir/diagram"
	"dipgen/passes"
)

type graphCommand struct {
	inputFlags
	Compact bool `help:"Print the layers on one line."`
}

func (c *graphCommand) run(e *env) int {
	return c.each(e, func(e *env, u *passes.Unit) int {
		u.Run("load")
		if !u.Readable() {
			return e.report(u.Diagnostics)
		}
		layers := picture.Layers(driver.Diagram(u))
		switch {
		case e.json():
			writeLayers(e, u, layers)
		case c.Compact:
			fmt.Fprintf(e.stdout, "%s%s", e.prefix(u), ascii.Line(layers))
		case e.several:
			fmt.Fprintf(e.stdout, "== %s\n%s", report.Printable(u.Path), ascii.Stack(layers))
		default:
			fmt.Fprintf(e.stdout, "%s", ascii.Stack(layers))
		}
		return e.report(u.Diagnostics)
	})
}

// writeLayers prints a document for one file, and a line each for several.
func writeLayers(e *env, u *passes.Unit, layers [][]*diagram.Node) {
	document := struct {
		File   string     `json:"file,omitempty"`
		Layers [][]string `json:"layers"`
	}{Layers: make([][]string, len(layers))}
	for i, layer := range layers {
		for _, node := range layer {
			document.Layers[i] = append(document.Layers[i], node.ID)
		}
	}
	if !e.several {
		report.WriteJSON(e.stdout, document)
		return
	}
	document.File = u.Path
	_ = json.NewEncoder(e.stdout).Encode(document) // Run notices a failure
}
