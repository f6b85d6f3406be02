package main

import (
	"bytes"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strconv"

	"github.com/antlr4-go/antlr/v4"
)

// A parser grammar with this line settles every choice by the next token
// alone: the first alternative that can start with it wins, and a loop or an
// option is taken whenever it can be. ANTLR comes to the same answer for a
// dangling `else`, but only after reading ahead, which may take quadratic time.
const orderedChoice = "\n// generate: ordered choice\n"

var prediction = rewrite{
	marker: "AdaptivePredict(", optional: true,
	pattern:     regexp.MustCompile(`p\.GetInterpreter\(\)\.AdaptivePredict\(p\.BaseParser, p\.GetTokenStream\(\), (\d+), p\.GetParserRuleContext\(\)\)`),
	replacement: "int(choice${1}[p.GetTokenStream().LA(1)+1])",
}

// orderChoices replaces each prediction in a generated parser by a look at a table.
func orderChoices(code []byte, serialized []int32, tokenTypes int) ([]byte, error) {
	parser, atn := idleParser(serialized)

	var decisions []int
	for _, match := range prediction.pattern.FindAllSubmatch(code, -1) {
		decision, _ := strconv.Atoi(string(match[1])) // the pattern allows only digits
		decisions = append(decisions, decision)
	}
	slices.Sort(decisions)
	code, err := applyRewrites(code, prediction)
	if err != nil {
		return nil, err
	}
	code = append(code, "\n// The alternative that each decision takes, by token type + 1.\nconst (\n"...)
	for _, decision := range slices.Compact(decisions) {
		state := atn.DecisionToState[decision]
		row := choices(parser, state, tokenTypes)
		for alternative := range state.GetTransitions() {
			if !slices.Contains(row, byte(alternative+1)) {
				return nil, fmt.Errorf("a choice in rule number %d never takes its alternative %d", state.GetRuleIndex(), alternative+1)
			}
		}
		code = fmt.Appendf(code, "choice%d = %q\n", decision, row)
	}
	return append(code, ")\n"...), nil
}

func choices(parser *antlr.BaseParser, decision antlr.DecisionState, tokenTypes int) []byte {
	row := make([]byte, tokenTypes+1)
	var otherwise byte // the first alternative that can end the rule
	for i, transition := range decision.GetTransitions() {
		target := reflect.ValueOf(transition).Elem().FieldByName("target").Elem().Elem()
		parser.SetState(int(target.FieldByName("stateNumber").Int()))
		for _, interval := range parser.GetExpectedTokensWithinCurrentRule().GetIntervals() {
			for token := interval.Start; token < interval.Stop; token++ {
				if token != antlr.TokenEpsilon && row[token+1] == 0 {
					row[token+1] = byte(i + 1)
				} else if token == antlr.TokenEpsilon && otherwise == 0 {
					otherwise = byte(i + 1)
				}
			}
		}
	}
	return bytes.ReplaceAll(row, []byte{0}, []byte{otherwise})
}
