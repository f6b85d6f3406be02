package cli

import (
	"cmp"
	"errors"
	"time"

	"dipgen/backends"
)

// lookFlags are the flags of every command that draws.
type lookFlags struct {
	Rankdir *string `group:"Pictures" enum:"TB,LR,BT,RL" placeholder:"DIR" help:"The direction of the layout: ${enum}. By default the file's own, or TB."`
	Theme   *string `group:"Pictures" enum:"light,dark" placeholder:"THEME" help:"The colours: ${enum}. By default light, and a page follows its reader's system."`
}

func (f *lookFlags) look() backends.Options {
	return backends.Options{Rankdir: *cmp.Or(f.Rankdir, new("")), Theme: *cmp.Or(f.Theme, new(""))}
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

// checkLayout finds what is wrong with the flags, for a call that draws or does not.
func (f *layoutFlags) checkLayout(draws bool) error {
	switch {
	case f.Timeout <= 0:
		return errors.New("--timeout must be above zero")
	case !draws && (cmp.Or(f.look().Rankdir, "TB") != "TB" || f.look().Theme == "dark"):
		return errors.New("--rankdir and --theme need a picture, such as --to svg; `dipgen export-dot --rankdir` lays out DOT")
	}
	return nil
}
