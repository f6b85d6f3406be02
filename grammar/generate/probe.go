package main

import (
	"errors"
	"reflect"

	"github.com/antlr4-go/antlr/v4"
)

// probe runs the runtime's lexer on chosen characters and records the commands
// (`-> skip`, `-> pushMode(M)`, …) that the matched rule gives it.
type probe struct {
	*antlr.BaseLexer
	dfas  []*antlr.DFA
	modes int
	found action
	err   error
}

func newProbe(serialized []int32) *probe {
	antlr.LexerATNSimulatorMaxDFAEdge = nonASCII // or the runtime keeps no edge for it
	atn := antlr.NewATNDeserializer(nil).Deserialize(serialized)
	p := &probe{BaseLexer: antlr.NewBaseLexer(nil), modes: reflect.ValueOf(atn).Elem().FieldByName("modeToStartState").Len()}
	for decision, state := range atn.DecisionToState {
		p.dfas = append(p.dfas, antlr.NewDFA(state, decision))
	}
	p.Interpreter = antlr.NewLexerATNSimulator(p, atn, p.dfas, antlr.NewPredictionContextCache())
	return p
}

// match returns the first token of chars and its length, 0 if no rule matches.
func (p *probe) match(mode int, chars []int) (found action, length int) {
	defer func() {
		if failure := recover(); failure != nil {
			if _, noRule := failure.(*antlr.LexerNoViableAltException); !noRule {
				panic(failure)
			}
		}
	}()
	p.found = action{Mode: -1, Push: -1}
	input := &charList{chars: chars}
	if matched := p.Interpreter.Match(input, mode); p.found.Type == 0 {
		p.found.Type = int16(matched)
	}
	return p.found, input.at
}

func (p *probe) Skip()                  { p.found.Type = antlr.LexerSkip }
func (p *probe) More()                  { p.found.Type = antlr.LexerMore }
func (p *probe) SetType(tokenType int)  { p.found.Type = int16(tokenType) }
func (p *probe) SetChannel(channel int) { p.found.Channel = int16(channel) }

func (p *probe) PopMode() int {
	p.requireOrder(!p.found.Pop && p.found.Mode < 0 && p.found.Push < 0)
	p.found.Pop = true
	return 0
}

func (p *probe) SetMode(mode int) {
	p.requireOrder(p.found.Push < 0)
	p.found.Mode = int16(mode)
}

func (p *probe) PushMode(mode int) {
	p.requireOrder(p.found.Push < 0)
	p.found.Push = int16(mode)
}

func (p *probe) requireOrder(ok bool) {
	if !ok {
		p.err = errors.New("a rule may have one popMode, one mode and one pushMode, in that order")
	}
}

func (p *probe) Action(antlr.RuleContext, int, int) {
	p.err = errors.New("lexer actions cannot go in a table: use a mode")
}

func (p *probe) Sempred(antlr.RuleContext, int, int) bool {
	p.err = errors.New("lexer predicates cannot go in a table: use a mode")
	return true
}

// charList is the part of a CharStream that matching uses.
type charList struct {
	antlr.CharStream
	chars []int
	at    int
}

func (c *charList) Consume()    { c.at++ }
func (c *charList) Index() int  { return c.at }
func (c *charList) Seek(at int) { c.at = at }
func (c *charList) Mark() int   { return -1 }
func (c *charList) Release(int) {}

func (c *charList) LA(int) int {
	if c.at >= len(c.chars) {
		return antlr.TokenEOF
	}
	return c.chars[c.at]
}
