package passes

import (
	"slices"

	"dipgen/diag"
)

// checkRuntime finds what the unit's runtime refuses to load, or cannot run. It
// says nothing of a runtime that is only assumed.
func (u *Unit) checkRuntime() (found diag.List) {
	if u.Assumed || !u.valid() {
		return nil
	}
	if u.Runtime.Refuse != nil {
		found.Add(u.refusals()...)
	}
	if u.Runtime.Check != nil {
		found.Add(u.Runtime.Check(u.Graph())...)
	}
	for i := range found {
		if u.NotToBeRun && found[i].Severity == diag.Error {
			found[i].Severity = diag.Warning
		}
	}
	found.SortByPosition()
	return found
}

// refusals returns why the runtime does not load the unit. In another language
// it may well load, so a translation goes ahead.
func (u *Unit) refusals() diag.List {
	found := u.Runtime.Refuse(u.Graph())
	for i := range found {
		if u.Translated {
			found[i].Severity = diag.Warning
		}
	}
	return found
}

// valid reports whether validation has found no error.
func (u *Unit) valid() bool {
	return !slices.ContainsFunc(u.Ran, func(r Record) bool { return r.Pass.Name == "validate" && r.Found.HasErrors() })
}

// waiveIgnored tells the runtime which of its faults the user has silenced.
func (u *Unit) waiveIgnored() {
	if u.Runtime == nil || u.Ignores == nil && u.Policy.Ignore == nil && len(u.Policy.Severity) == 0 {
		return
	}
	lenient := *u.Runtime
	lenient.Waives = func(fault diag.Diagnostic) bool {
		policy := u.Policy
		policy.Werror = false
		return !policy.Apply(u.Ignores.Filter(diag.List{fault})).HasErrors()
	}
	u.Runtime = &lenient
}
