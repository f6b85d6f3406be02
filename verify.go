package dipgen

import (
	"context"
	"fmt"
	"math"

	"dipgen/diag"
	"dipgen/driver"
	"dipgen/internal/codes"
	"dipgen/passes/verify"
	"dipgen/passes/verify/bound"
)

// VerifyOptions say what Prove checks. The zero value is the command's defaults.
type VerifyOptions struct {
	// Runtime is a name that --runtime takes, such as "tracker@0.64". If it is empty,
	// the file's own runtime applies.
	Runtime string
	// Require lists must-pass rules, such as "Publish after Test".
	Require []string
	// MaxCost, if set, makes it an error that a run can cost more US dollars.
	MaxCost *float64
}

// Verification is what Prove found out.
type Verification struct {
	Runtime string // whose rules applied
	// Complete is false if the file has errors of structure or too many states, or the
	// context was cancelled. Then nothing is proved, and there is no bound.
	Complete bool
	// Diagnostics are what `dipgen verify` reports, Load's included.
	Diagnostics diag.List
	// Unknown lists what could be neither proved nor shown.
	Unknown diag.List
	// Proved lists the must-pass rules that hold, and Holds the verifier's own claims.
	Proved, Holds []string
	// Assumed lists the file's dipgen:limit comments, on which the bound rests.
	Assumed []string
	Bound   Bound

	report *verify.Report
}

// Bound is what no run exceeds.
type Bound struct {
	// Ends says that every run is proved to end.
	Ends bool
	// Visits and Runs hold, by node, the most arrivals and the most attempts. A node
	// for which there is no bound is left out.
	Visits, Runs map[string]int64
	// Cost is an estimate of the dearest run, in US dollars, or nil if there is none.
	Cost *float64
	// Reason says why a count or the cost is missing.
	Reason string
}

// Story tells the run that shows one of the Diagnostics, a line for each step at
// which something happens. It is empty for a finding that needs no run.
func (v *Verification) Story(d diag.Diagnostic) []string { return v.report.Trace(d).Story() }

// Verify returns what `dipgen verify` reports, Load's diagnostics included.
func (p *Program) Verify() diag.List {
	return p.Prove(context.Background(), VerifyOptions{}).Diagnostics
}

// Prove explores every run of the program, as `dipgen verify` does. It returns soon
// after ctx is cancelled. An option that is wrong gives an error among the Diagnostics.
func (p *Program) Prove(ctx context.Context, options VerifyOptions) *Verification {
	u := p.unit.Fork()
	refuse := func(err error) *Verification {
		return &Verification{Diagnostics: diag.List{codes.Unreadable.At(diag.Span{}, "%v", err)}, Bound: Bound{Reason: "an option is wrong"}}
	}
	if options.MaxCost != nil && (*options.MaxCost < 0 || math.IsNaN(*options.MaxCost)) {
		return refuse(fmt.Errorf("MaxCost is %v, and must be 0 or more", *options.MaxCost))
	}
	inner := verify.Options{MaxCost: options.MaxCost}
	for _, text := range options.Require {
		rule, err := verify.ParseRequirement(text)
		if err != nil {
			return refuse(err)
		}
		inner.Require = append(inner.Require, rule)
	}
	if options.Runtime != "" {
		choice, err := u.Choice.Then(options.Runtime, "--runtime")
		if err != nil {
			return refuse(err)
		}
		u.SetRuntime(choice)
	}
	report := driver.Verify(ctx, u, inner)
	if report == nil {
		return &Verification{Runtime: u.Runtime.String(), Diagnostics: u.Diagnostics, Bound: Bound{Reason: "the file has errors"}}
	}
	v := &Verification{
		Runtime: report.Runtime.String(), Complete: report.Complete, Diagnostics: u.Diagnostics, Unknown: report.Unknown,
		Holds: report.Claims(), Bound: boundOf(report.Bound), report: report,
	}
	for _, rule := range report.Proved {
		v.Proved = append(v.Proved, rule.String())
	}
	for _, limit := range report.Assumed {
		v.Assumed = append(v.Assumed, limit.String())
	}
	return v
}

func boundOf(inner bound.Bound) Bound {
	b := Bound{Ends: inner.Ends, Visits: map[string]int64{}, Runs: map[string]int64{}, Cost: inner.Cost, Reason: inner.Reason}
	if b.Reason == "" {
		b.Reason = inner.CostReason
	}
	for _, node := range inner.Nodes {
		if node.Visits != bound.Unbounded {
			b.Visits[node.ID] = int64(node.Visits)
		}
		if node.Runs != bound.Unbounded {
			b.Runs[node.ID] = int64(node.Runs)
		}
	}
	return b
}
