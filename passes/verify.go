package passes

import (
	"slices"

	"dipgen/diag"
	"dipgen/lower"
	"dipgen/lower/dot"
	"dipgen/passes/verify"
)

func (u *Unit) verify() diag.List {
	u.VerifyOptions.Runtime = u.Runtime
	switch {
	case !u.valid():
		return nil
	case u.Workflow == nil:
		u.Verified = verify.Blueprints(u.Source, u.VerifyOptions)
	default:
		dialect := u.Language == lower.Dot && dot.IsDialect(u.Workflow)
		u.Verified = verify.Workflow(verify.Input{Workflow: u.Resolved(), Catalog: u.Catalog, Dialect: dialect}, u.VerifyOptions)
	}
	return slices.Clone(u.Verified.Findings)
}
