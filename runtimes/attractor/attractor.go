// Package attractor holds the rules of the Attractor spec, which stands for the
// many runtimes that are written from it. It is part of the compiler's inside.
package attractor

import (
	"dipgen/diag"
	"dipgen/runtimes/internal/pipeline"
	"dipgen/runtimes/internal/vet"
	"dipgen/runtimes/stepper"
)

var (
	// Runtime is the spec's row in the table.
	Runtime = newRuntime(false)
	// Assumed is Runtime for a file that shows no sign of its runtime. That may
	// be any port, so it reads and lets pass what ports commonly add.
	Assumed = newRuntime(true)
)

// reading settles the points on which the spec contradicts itself. The zero
// reading is that of its pseudocode.
type reading struct {
	failureNeedsGuard bool // section 3.7 against 3.2: a failure takes no plain edge
	retriesFailure    bool // section 11.5 against 3.5
	diamondRepeats    bool // the example of 2.13 against section 4.7
}

func newRuntime(assumed bool) *stepper.Runtime {
	spec := dialect{assumed: assumed}
	r := &stepper.Runtime{
		Name:          "attractor",
		Doc:           "the public Attractor spec, which stands for its many ports",
		Checked:       "read in the spec at commit fb57a55e, which is a text and cannot be run",
		Languages:     []string{"dot"},
		Shell:         "bash", // the spec names none, and bash reads all that sh does
		Keys:          pipeline.Keys("tool."),
		OpenContext:   true,
		Assumed:       assumed,
		Lints:         append(vet.Lints(), "DIP111"), // it gives a tool no default timeout
		Codes:         vet.Rules,
		ExplainsEdges: vet.ExplainsEdges(),
		Grades:        vet.Grades(diag.Warning),
		Prepare:       spec.prepare,
		Dialect:       newDialect(assumed),
	}
	if !assumed {
		r.CheckSyntax = checkSyntax
	}
	r.Validate, r.Check = vet.With(r, spec.validate), vet.With(r, spec.findTraps)
	var others []*stepper.Runtime
	for bits := 1; bits < 8; bits++ {
		other := *r
		other.Prepare = dialect{reading{bits&1 != 0, bits&2 != 0, bits&4 != 0}, assumed}.prepare
		others = append(others, &other)
	}
	r.OtherReadings = others
	return r
}
