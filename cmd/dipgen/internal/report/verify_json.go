package report

import (
	"cmp"

	"dipgen/diag"
	"dipgen/passes/verify"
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
	Visits map[string]*verify.Count `json:"visits"`
	Runs   map[string]*verify.Count `json:"runs"`
	Cost   *float64                 `json:"cost_usd"`
	Reason string                   `json:"reason,omitempty"`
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
	proof.Complete, proof.States, proof.Bound = result.Complete, result.States, proofBound(result.Bound)
	return proof
}

func proofFinding(d diag.Diagnostic, path string, trace *verify.Trace) ProofFinding {
	finding := ProofFinding{Brief: briefOf(d, path), Help: d.Help}
	finding.File = d.Span.FileName()
	if trace == nil {
		return finding
	}
	finding.Given = trace.Given
	for i, step := range trace.Steps {
		finding.Trace = append(finding.Trace, ProofStep{Node: step.Node, Outcome: step.Outcome, Values: step.Values})
		for _, branch := range step.Branches {
			finding.Trace = append(finding.Trace, ProofStep{branch.Node, branch.Outcome, branch.Values, step.Node})
		}
		if i >= len(trace.Steps)-trace.Cycle {
			finding.Cycle += 1 + len(step.Branches)
		}
	}
	return finding
}

func proofBound(bound verify.Bound) ProofBound {
	encoded := ProofBound{Cost: bound.Cost, Reason: cmp.Or(bound.Reason, bound.CostReason)}
	if len(bound.Nodes) == 0 {
		return encoded
	}
	orNull := func(count *verify.Count) *verify.Count {
		if *count == verify.Unbounded {
			return nil
		}
		return count
	}
	encoded.Visits, encoded.Runs = make(map[string]*verify.Count, len(bound.Nodes)), make(map[string]*verify.Count, len(bound.Nodes))
	for i := range bound.Nodes {
		node := &bound.Nodes[i]
		encoded.Visits[node.ID], encoded.Runs[node.ID] = orNull(&node.Visits), orNull(&node.Runs)
	}
	return encoded
}
