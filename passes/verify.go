package passes

import (
	"cmp"
	"context"

	"dipgen/diag"
	"dipgen/passes/verify"
)

func (u *Unit) verifyWorkflow() (found diag.List) {
	if !u.valid() {
		return nil
	}
	runtime := u.Runtime
	// A setting that asks for a simulator's results says nothing of real runs.
	if real, err := u.Choice.Then("current", u.Why); runtime.Simulator && u.Why != "--runtime" && err == nil {
		under := u.Fork()
		under.SetRuntime(real)
		runtime, found = under.Runtime, under.checkRuntime()
	}
	input := verify.Input{Workflow: u.Resolved(), Runtime: runtime, Catalog: u.Catalog, Exists: u.hasFileBeside, Explained: u.explainedNodes()}
	u.Verified = verify.Workflow(cmp.Or(u.VerifyContext, context.Background()), input, u.VerifyOptions)
	return append(found, u.Verified.Findings...)
}

func (u *Unit) hasFileBeside(name string) bool {
	_, err := u.Loader.Files.Stat(u.Loader.Files.Resolve(u.Path, name))
	return err == nil
}

func (u *Unit) verifyBlueprints() diag.List {
	if !u.valid() {
		return nil
	}
	u.Verified = verify.Blueprints(u.Source, u.Runtime, u.VerifyOptions)
	return append(diag.List(nil), u.Verified.Findings...)
}
