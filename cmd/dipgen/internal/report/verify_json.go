package report

import (
	"cmp"

	"dipgen/diag"
	"dipgen/passes/verify"
	"dipgen/passes/verify/bound"
	"dipgen/runtimes"
	"dipgen/runtimes/stepper"
)

// Proof is the JSON form of what `verify` found in one file.
type Proof struct {
	File        string           `json:"file"`
	Runtime     *stepper.Runtime `json:"runtime"`
	Complete    bool             `json:"complete"`
	Valid       bool             `json:"valid"`
	Errors      int              `json:"errors"`
	Warnings    int              `json:"warnings"`
	Diagnostics []ProofFinding   `json:"diagnostics"`
	Unknown     []ProofUnknown   `json:"unknown"`
	Proved      []string         `json:"proved,omitempty"`
	Holds       []string         `json:"holds,omitempty"`
	Assumed     []string         `json:"assumed,omitempty"`
	States      int              `json:"states"`
	Bound       ProofBound       `json:"bound"`
}

// ProofFinding is a diagnostic and the run that shows it.
type ProofFinding struct {
	Brief
	Help  string            `json:"help,omitempty"`
	Given map[string]string `json:"given,omitempty"`
	Trace []ProofStep       `json:"trace,omitempty"`
	Cycle int               `json:"cycle,omitempty"`
	// Related has the other places that explain it, or that have the same fault.
	Related []ProofPlace `json:"related,omitempty"`
}

// ProofPlace is another place of a finding.
type ProofPlace struct {
	File    string `json:"file"`
	Line    int    `json:"line,omitempty"`
	Message string `json:"message"`
}

// ProofStep is one execution of a node. A parallel node's branches follow it.
type ProofStep struct {
	Node     string            `json:"node"`
	Outcome  string            `json:"outcome"`
	Values   map[string]string `json:"values,omitempty"`
	BranchOf string            `json:"branch_of,omitempty"`
}

// ProofUnknown is a question left open.
type ProofUnknown struct {
	Code    string `json:"code"`
	Message string `json:"message"`
	Line    int    `json:"line,omitempty"`
}

// ProofBound holds null wherever there is no bound, and then says why.
type ProofBound struct {
	Visits map[string]*bound.Count `json:"visits"`
	Runs   map[string]*bound.Count `json:"runs"`
	Cost   *float64                `json:"cost_usd"`
	Reason string                  `json:"reason,omitempty"`
}

// ProofOf sums up the verification of the file at path. result is nil if the
// file's structure stopped the analysis.
func ProofOf(path string, runtime *stepper.Runtime, found diag.List, result *verify.Report) Proof {
	found = oneLoadFailure(found)
	proof := Proof{
		File: path, Runtime: cmp.Or(runtime, runtimes.Default("dip")), Valid: !found.HasErrors(), Errors: found.Count(diag.Error), Warnings: found.Count(diag.Warning),
		Diagnostics: make([]ProofFinding, len(found)), Unknown: []ProofUnknown{},
	}
	for i, d := range found {
		proof.Diagnostics[i] = proofFinding(d, path, result.Trace(d))
	}
	if result == nil {
		proof.Bound.Reason = "the file has errors"
		return proof
	}
	for _, d := range result.Unknown {
		proof.Unknown = append(proof.Unknown, ProofUnknown{d.Code, d.Message, d.Span.Position().Line})
	}
	for _, rule := range result.Proved {
		proof.Proved = append(proof.Proved, rule.String())
	}
	for _, limit := range result.Assumed {
		proof.Assumed = append(proof.Assumed, limit.String())
	}
	proof.Runtime, proof.Holds = result.Runtime, result.Claims()
	proof.Complete, proof.States, proof.Bound = result.Complete, result.States, proofBound(result.Bound)
	return proof
}

func proofFinding(d diag.Diagnostic, path string, trace *verify.Trace) ProofFinding {
	finding := ProofFinding{Brief: briefOf(d, path), Help: d.Help}
	finding.File = d.Span.FileName()
	for _, related := range d.Related {
		finding.Related = append(finding.Related, ProofPlace{related.Span.FileName(), related.Span.Position().Line, related.Message})
	}
	if trace == nil {
		return finding
	}
	finding.Given = trace.Given
	for i, step := range trace.Steps {
		finding.Trace = append(finding.Trace, ProofStep{Node: step.Node, Outcome: step.Outcome, Values: step.AllValues()})
		for _, branch := range step.Branches {
			finding.Trace = append(finding.Trace, ProofStep{branch.Node, branch.Outcome, branch.AllValues(), step.Node})
		}
		if i >= len(trace.Steps)-trace.Cycle {
			finding.Cycle += 1 + len(step.Branches)
		}
	}
	return finding
}

func proofBound(worst bound.Bound) ProofBound {
	encoded := ProofBound{Cost: worst.Cost, Reason: cmp.Or(worst.Reason, worst.CostReason)}
	if len(worst.Nodes) == 0 {
		return encoded
	}
	orNull := func(count *bound.Count) *bound.Count {
		if *count == bound.Unbounded {
			return nil
		}
		return count
	}
	encoded.Visits, encoded.Runs = make(map[string]*bound.Count, len(worst.Nodes)), make(map[string]*bound.Count, len(worst.Nodes))
	for i := range worst.Nodes {
		node := &worst.Nodes[i]
		encoded.Visits[node.ID], encoded.Runs[node.ID] = orNull(&node.Visits), orNull(&node.Runs)
	}
	return encoded
}
