// Package picture holds what the backends that draw a diagram share: their
// options, the handling of text, and the order of nodes. It is part of the
// compiler's inside.
package picture

import (
	"slices"
	"time"

	"dipgen/ir/diagram"
)

// Options say how to draw.
type Options struct {
	Rankdir string        // "TB", "LR", "BT" or "RL"; the source's if empty
	Theme   string        // "light" or "dark"; if empty, light, or for a page the reader's own
	Timeout time.Duration // for the layout; DefaultTimeout if zero
}

// DefaultTimeout is how long a layout may take.
const DefaultTimeout = time.Minute

// The values of Rankdir and of Theme.
var (
	Rankdirs = []string{"TB", "LR", "BT", "RL"}
	Themes   = []string{"light", "dark"}
)

// Direction returns the first that is known of Rankdir and the diagram's own
// direction, or else "TB".
func (o Options) Direction(d *diagram.Diagram) string {
	for _, direction := range []string{o.Rankdir, d.Direction} {
		if slices.Contains(Rankdirs, direction) {
			return direction
		}
	}
	return "TB"
}
