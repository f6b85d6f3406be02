package cli

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"dipgen/cmd/dipgen/internal/report"
	"dipgen/diag"
	"dipgen/lower"
	"dipgen/passes"
	"dipgen/passes/simulate"
)

// emitTests is `verify --emit-tests`.
func (c *verifyCommand) emitTests(e *env, u *passes.Unit) int {
	if u.Verified == nil {
		return exitFindings
	}
	if u.Language.IR != lower.Workflows {
		return e.report(diag.List{needsWorkflow(u, "--emit-tests")})
	}
	examples, err := u.Verified.Examples(u.Diagnostics)
	switch {
	case err != nil:
	case len(examples) == 0:
		e.note("%s is not written: no finding has a run", c.EmitTests)
	case !c.Force && holdsOwnWork(c.EmitTests):
		err = fmt.Errorf("%s holds more than emitted tests; give --force to replace it", c.EmitTests)
	default:
		err = writeBeside(u, c.EmitTests, report.TestFile(examples, u.Verified.Runtime))
	}
	if err != nil {
		return e.fail(err)
	}
	return exitOK
}

// holdsOwnWork reports whether a file has anything in it that --emit-tests did not write.
func holdsOwnWork(path string) bool {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return false
	}
	data, _ := os.ReadFile(path) // what cannot be read is no suite
	suite, _ := simulate.ReadSuite(path, data)
	return suite == nil || slices.ContainsFunc(suite.Tests, func(c simulate.Case) bool { return !strings.HasPrefix(c.Name, "VER0") })
}
