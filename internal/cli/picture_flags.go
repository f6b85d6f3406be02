package cli

import (
	"errors"
	"time"

	"dipgen/backends"
)

// lookFlags are the flags of every command that draws.
type lookFlags struct {
	Rankdir string `group:"Pictures" enum:"TB,LR,BT,RL" default:"TB" help:"The direction of the layout: ${enum}."`
	Theme   string `group:"Pictures" enum:"light,dark" default:"light" help:"The colours: ${enum}."`
}

func (f *lookFlags) look() backends.Options {
	return backends.Options{Rankdir: f.Rankdir, Theme: f.Theme}
}

// layoutFlags are those of a command that can also lay a picture out.
type layoutFlags struct {
	lookFlags
	Timeout time.Duration `group:"Pictures" default:"60s" help:"Give up a layout after this long."`
}

func (f *layoutFlags) layout() backends.Options {
	options := f.look()
	options.Timeout = f.Timeout
	return options
}

func (f *layoutFlags) checkTimeout() error {
	if f.Timeout <= 0 {
		return errors.New("--timeout must be above zero")
	}
	return nil
}
