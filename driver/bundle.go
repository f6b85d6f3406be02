package driver

import (
	"errors"
	"path/filepath"
	"strings"

	"dipgen/backends"
	"dipgen/diag"
	"dipgen/driver/bundle"
	"dipgen/internal/files/textfile"
	"dipgen/ir"
	"dipgen/lower"
	"dipgen/passes"
	"dipgen/passes/load"
)

// IsBundle reports whether an input is a bundle: from says so, or else its suffix does.
func IsBundle(name, from string) bool {
	return from == backends.Bundle.Name || from == "" && strings.EqualFold(filepath.Ext(name), backends.Bundle.Suffix)
}

// SizeLimit returns how many bytes an input may have.
func SizeLimit(name, from string) int64 {
	if IsBundle(name, from) {
		return bundle.MaxSize
	}
	return textfile.MaxSize
}

// Pack returns the bundle of a valid .dip unit and all that it refers to. An
// error is one of those of bundle.Pack.
func Pack(u *passes.Unit, options bundle.Options, allowLoss bool) ([]byte, diag.List, error) {
	if u.Readable() && u.Language != lower.Dip {
		refusal := refuse(u, "%s is not a .dip file; `dipgen compile --to %s` converts and packs it", u.Path, backends.Bundle.Name)
		return nil, refusal, bundle.ErrReported
	}
	if !u.Run("validate") {
		return nil, u.Diagnostics, bundle.ErrReported
	}
	data, found, err := pack(u, u.Workflow, options)
	if !options.NoInline {
		found = append(unreadText(u), found...)
	}
	data, found = settle(data, found, allowLoss)
	if err == nil && found.HasErrors() {
		err = bundle.ErrReported
	}
	return data, append(u.Diagnostics, found...), err
}

// emitBundle serves a backend that packs. The entry may be a converted workflow.
func emitBundle(u *passes.Unit, entry *ir.Workflow) ([]byte, diag.List) {
	data, found, err := pack(u, entry, bundle.Options{})
	if err != nil && !errors.Is(err, bundle.ErrReported) {
		found.Add(refuse(u, "cannot pack %s: %v", u.Path, err)...)
	}
	return data, found
}

func pack(u *passes.Unit, entry *ir.Workflow, options bundle.Options) ([]byte, diag.List, error) {
	return bundle.Pack(u, entry, options, func(child *load.Source) (lost diag.List) {
		if !options.NoInline {
			lost = lostText(child.Diagnostics)
		}
		return append(lost, invalidity(child.Workflow)...)
	})
}
