package report

import (
	"cmp"

	"dipgen/diag"
	"dipgen/passes/cost"
	"dipgen/passes/replay"
)

// Replay is the JSON form of one real run.
type Replay struct {
	File    string `json:"file"`
	Log     string `json:"log"`
	RunID   string `json:"run_id"`
	Runtime string `json:"runtime"`
	Status  string `json:"status"`
	Reason  string `json:"reason,omitempty"`

	Attempts int          `json:"attempts"`
	Path     []string     `json:"path"`
	Cost     cost.Amount  `json:"cost"`
	Nodes    []ReplayNode `json:"nodes"`
	Story    replay.Story `json:"story"`

	Parting     *ReplayParting `json:"parting"`
	NotCompared string         `json:"not_compared,omitempty"`
	Foretold    []Brief        `json:"foretold"`
	Diagnostics []Brief        `json:"diagnostics"`
}

// ReplayNode is what all the attempts of one node came to.
type ReplayNode struct {
	Node     string      `json:"node"`
	Attempts int         `json:"attempts"`
	Failures int         `json:"failures"`
	Turns    int         `json:"turns"`
	Input    int         `json:"input_tokens"`
	Output   int         `json:"output_tokens"`
	Seconds  float64     `json:"seconds"`
	Cost     cost.Amount `json:"cost"`
}

// ReplayParting is the first step that the model cannot take.
type ReplayParting struct {
	Step     int    `json:"step"`
	Node     string `json:"node"`
	Line     int    `json:"log_line"`
	Logged   string `json:"logged"`
	Modelled string `json:"modelled"`
}

// ReplayOf returns the JSON form of a run of the workflow at path.
func ReplayOf(path string, run *replay.Run, foretold diag.List) Replay {
	form := Replay{
		File: path, Log: run.Log, RunID: run.RunID, Runtime: run.Runtime.String(), Status: cmp.Or(run.Status, "unfinished"), Reason: run.Reason,
		Attempts: run.Steps, Path: append([]string{}, run.Path...), Cost: run.Cost, Nodes: []ReplayNode{}, Story: append(replay.Story{}, run.Story...),
		NotCompared: run.Doubt, Foretold: []Brief{}, Diagnostics: []Brief{},
	}
	for _, n := range run.Nodes {
		form.Nodes = append(form.Nodes, ReplayNode{n.Node, n.Attempts, n.Failures, n.Turns, n.Input, n.Output, n.Took.Seconds(), n.Cost})
	}
	if p := run.Parting; p != nil {
		form.Parting = &ReplayParting{p.Step, p.Node, p.Line, p.Logged, p.Modelled}
	}
	for _, d := range foretold {
		form.Foretold = append(form.Foretold, briefOf(d, path))
	}
	for _, d := range run.Findings() {
		form.Diagnostics = append(form.Diagnostics, briefOf(d, path))
	}
	return form
}
