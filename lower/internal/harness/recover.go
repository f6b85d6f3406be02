package harness

import (
	"fmt"

	"github.com/antlr4-go/antlr/v4"
)

// This file makes a machine its parser's ErrorStrategy. ANTLR's own strategy
// guesses at missing and extra tokens, which reports one mistake many times.

// Sync runs before every choice that the parser makes.
func (m *machine[P]) Sync(antlr.Parser) {
	for !m.input.stalled {
		next := m.input.tokens[m.input.at].Type
		if set := m.viable[m.base.GetState()]; set == "" || int(next)+1 < len(set) && set[next+1] == '1' {
			return
		}
		m.stall(nil)
		if next != EOF && m.roles[m.base.GetParserRuleContext().GetRuleIndex()].list {
			m.resume(m.input.at)
		}
	}
	m.base.SetError(givingUp)
}

// givingUp makes the current rule return.
var givingUp = antlr.NewBaseRecognitionException("", nil, nil, nil)

func (m *machine[P]) RecoverInline(antlr.Parser) antlr.Token {
	m.stall(nil)
	m.base.SetError(givingUp)
	return nil
}

func (m *machine[P]) ReportError(_ antlr.Parser, failure antlr.RecognitionException) {
	if failure, ok := failure.(*antlr.NoViableAltException); ok {
		m.stall(Of(failure.GetOffendingToken()))
	}
	m.stall(nil)
}

func (m *machine[P]) Recover(antlr.Parser, antlr.RecognitionException) {}
func (m *machine[P]) ReportMatch(antlr.Parser)                         {}
func (m *machine[P]) InErrorRecoveryMode(antlr.Parser) bool            { return false }

// stall records a mistake at found, or at the current token if that is nil,
// and hides the input until resume.
func (m *machine[P]) stall(found *Token) {
	if m.input.stalled {
		return
	}
	m.input.stalled = true
	mistake := Mistake{Found: m.input.tokens[m.input.at], Context: m.base.GetParserRuleContext()}
	if found != nil && found.Index > mistake.Found.Index {
		mistake.Found = *found // lookahead failed further on, where nothing says what was expected
	} else {
		mistake.Expected = tokenTypes(m.base.GetExpectedTokens())
	}
	if mistake.Found.Index > 0 {
		mistake.Previous = m.input.tokens[mistake.Found.Index-1]
	}
	mistakes := m.result.Mistakes
	if len(mistakes) > 0 && mistakes[len(mistakes)-1].Found.Index == mistake.Found.Index {
		return // an outer rule stumbled on the same token
	}
	if len(mistakes) == m.options.MaxMistakes {
		panic(limitReached(fmt.Sprintf("stopped after %d syntax errors", len(mistakes))))
	}
	m.result.Mistakes = append(mistakes, mistake)
}

// resume always leaves the unit's first token behind, so no loop can spin.
func (m *machine[P]) resume(start int) {
	last := len(m.input.tokens) - 1
	m.input.at = min(max(m.grammar.Resume(m.input.tokens, start, m.input.at), start+1), last)
	m.input.stalled = false
}

func tokenTypes(set *antlr.IntervalSet) []int {
	var types []int
	for _, interval := range set.GetIntervals() {
		for tokenType := interval.Start; tokenType < interval.Stop; tokenType++ {
			types = append(types, tokenType)
		}
	}
	return types
}
