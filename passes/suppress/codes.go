package suppress

import (
	"fmt"
	"slices"
	"strings"

	"dipgen/diag"
	"dipgen/internal/codes"
	"dipgen/internal/suggest"
)

// silenceable reports whether a rule may be ignored or given another severity:
// any may but the errors of syntax and structure, after which there is no
// workflow to speak of.
func silenceable(rule *codes.Rule) bool {
	return rule.Severity != diag.Error || rule.Waivable || strings.HasPrefix(rule.Code, "DIP1") || strings.HasPrefix(rule.Code, "VER")
}

// Lookup returns the rule with a code, in any letter case.
func Lookup(rules []*codes.Rule, code string) (*codes.Rule, error) {
	if i := slices.IndexFunc(rules, func(rule *codes.Rule) bool { return strings.EqualFold(rule.Code, code) }); i >= 0 {
		return rules[i], nil
	}
	codes := make([]string, len(rules))
	for i, rule := range rules {
		codes[i] = rule.Code
	}
	for _, spelling := range []string{code, strings.ToUpper(code)} {
		if nearest := suggest.Nearest(spelling, codes); nearest != "" {
			return nil, fmt.Errorf("unknown code %q; did you mean %s?", code, nearest)
		}
	}
	return nil, fmt.Errorf("unknown code %.40q; `dipgen explain --list` shows them", code)
}

// Resolve returns a code as its rule spells it, if it is silenceable.
func Resolve(rules []*codes.Rule, code string) (string, error) {
	rule, err := Lookup(rules, code)
	if err != nil {
		return "", err
	}
	if !silenceable(rule) {
		return "", fmt.Errorf("%s is an error of syntax or structure, which cannot be ignored or regraded", rule.Code)
	}
	return rule.Code, nil
}
