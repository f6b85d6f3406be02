// Package picture holds what the backends that draw a diagram share: their
// options, the handling of text, and the order of nodes. It is part of the
// compiler's inside.
package picture

import (
	"slices"
	"time"
)

// Options say how to draw. The zero value is a light picture from top to bottom.
type Options struct {
	Rankdir string        // "TB", "LR", "BT" or "RL"
	Theme   string        // "light" or "dark"
	Timeout time.Duration // for the layout; DefaultTimeout if zero
}

// DefaultTimeout is how long a layout may take.
const DefaultTimeout = time.Minute

// The values of Rankdir and of Theme.
var (
	Rankdirs = []string{"TB", "LR", "BT", "RL"}
	Themes   = []string{"light", "dark"}
)

// Direction returns Rankdir if it is known, and otherwise "TB".
func (o Options) Direction() string {
	if slices.Contains(Rankdirs, o.Rankdir) {
		return o.Rankdir
	}
	return "TB"
}
