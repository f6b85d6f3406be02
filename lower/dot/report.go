package dot

import (
	"slices"

	"dipgen/diag"
	"dipgen/internal/codes"
)

// reporter sorts findings into those about the file, and those that matter
// only when it is converted to .dip.
type reporter struct {
	found, conversion diag.List
	seen              map[finding]bool
}

type finding struct {
	code, topic string
	at          int32
}

// report adds a finding once, however many nodes share the default at fault.
func (r *reporter) report(d diag.Diagnostic) { r.add(finding{code: d.Code, at: d.Span.Start}, d) }

// reportOnce adds only the file's first finding on a topic.
func (r *reporter) reportOnce(topic string, d diag.Diagnostic) {
	r.add(finding{code: d.Code, topic: topic}, d)
}

func (r *reporter) add(key finding, d diag.Diagnostic) {
	if r.seen[key] {
		return
	}
	if r.seen == nil {
		r.seen = map[finding]bool{}
	}
	r.seen[key] = true
	if d.Code == Refused.Code {
		d = codes.AsLoss(d)
	}
	if slices.ContainsFunc(conversionRules, func(rule *codes.Rule) bool { return rule.Code == d.Code }) {
		r.conversion.Add(d)
	} else {
		r.found.Add(d)
	}
}
