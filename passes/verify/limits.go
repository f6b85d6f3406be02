package verify

import (
	"fmt"
	"strconv"
	"strings"

	"dipgen/diag"
	"dipgen/internal/suggest"
	"dipgen/passes/verify/bound"
	"dipgen/passes/verify/model"
)

const limitKeyword = "dipgen:limit"

// parseLimit reads "NODE N reason".
func parseLimit(text string) (bound.Limit, error) {
	words := strings.Fields(text)
	if len(words) < 2 {
		return bound.Limit{}, fmt.Errorf("a limit is written `%s NODE N reason`", limitKeyword)
	}
	visits, err := strconv.Atoi(words[1])
	if err != nil || visits < 1 {
		return bound.Limit{}, fmt.Errorf("the limit on %s is %q, and must be a whole number above 0", words[0], words[1])
	}
	return bound.Limit{Node: strings.Trim(words[0], `"`), Visits: visits, Reason: strings.Join(words[2:], " ")}, nil
}

// LimitsOf reads the limits that a workflow's comments declare, and reports those
// that are wrong. It leaves those out, so that no bound rests on one.
func LimitsOf(m *model.Model) (limits []bound.Limit, faults diag.List) {
	declared := map[string]diag.Span{}
	for _, comment := range m.Source.Comments {
		text, isLimit := directive(comment, limitKeyword)
		if !isLimit {
			continue
		}
		limit, err := parseLimit(text)
		switch first, repeated := declared[limit.Node]; {
		case err != nil:
			faults.Add(badLimit.At(comment, "%v", err).WithHelp("for example: %s Build 5 the script counts its turns", limitKeyword))
		case m.Graph.Lookup(limit.Node) == nil:
			d := badLimit.At(comment, "the limit names %s, which is no node", limit.Node)
			if near := suggest.Nearest(limit.Node, nodeIDs(m)); near != "" {
				d = d.WithHelp("did you mean %s?", near)
			}
			faults.Add(d)
		case repeated:
			faults.Add(badLimit.At(comment, "%s has two limits", limit.Node).WithRelated(first, "the first").WithHelp("remove one"))
		default:
			limit.Span, declared[limit.Node] = comment, comment
			limits = append(limits, limit)
		}
	}
	return limits, faults
}
