package report

import (
	"dipgen/internal/codes"
)

// Explanation is a rule as `explain` prints it.
type Explanation struct {
	Code    string `json:"code"`
	Summary string `json:"summary"`
	Trigger string `json:"trigger"`
	Fix     string `json:"fix"`
	Example string `json:"example"`
}

// ExplanationOf returns the JSON form of a rule.
func ExplanationOf(rule *codes.Rule) Explanation {
	return Explanation{rule.Code, rule.Summary, rule.Trigger, rule.Fix, rule.Example}
}
