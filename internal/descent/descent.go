// Package descent is the superclass of the ANTLR parsers that build a flat tree.
// It stands in for the calls that their rules make to the runtime, which would
// allocate a context for each rule and reach every token through interfaces.
package descent

import (
	"math"

	"github.com/antlr4-go/antlr/v4"
)

// The limits of one parse. A rule beyond MaxDepth is a mistake; after
// MaxMistakes the rest of the input is not read.
const (
	MaxDepth    = 5000
	MaxMistakes = 500
)

// Node is a rule that was parsed. Nodes are listed in the order in which they begin.
type Node struct {
	Rule       int32
	First, End int32 // its tokens
	After      int32 // the first node that is not within it
}

// Role says what a rule does about a mistake within it.
type Role uint8

// The roles.
const (
	Unit      Role = 1 << iota // is given up whole, and parsing goes on after it
	List                       // repeats units, and goes on after a token that can start none
	Tentative                  // tries input that may be anything: it just ends there, in silence
)

// Parser holds the state of a parse. Set the exported fields, Begin, and call a rule.
type Parser struct {
	*antlr.BaseParser // consulted only for what each state of the ATN expects

	Roles []Role // by rule
	// Resume returns the token at which to go on, after a mistake at one in a unit that began at start.
	Resume func(start, at int) int

	Nodes    []Node
	Mistakes []int // tokens
	TooDeep  bool

	types    []int16 // of the tokens, ending with EOF
	at       int
	next     int  // the type at `at`, or none while stalled
	stalled  bool // between a mistake and its recovery, while each open rule gives up
	state    int
	expected []tokenSet // by state; empty until the state is first met
	open     []int32    // nodes, or 0 for a rule entered while stalled
	trying   int        // open tentative rules
}

// tokenSet has a bit for each token type + 1, of which a grammar may have 255.
type tokenSet [4]uint64

func (s *tokenSet) has(tokenType int) bool {
	bit := uint8(tokenType + 1)
	return s[bit/64]>>(bit%64)&1 != 0
}

// Begin starts a parse, which appends to nodes. Node 0 is taken to be there already.
func (p *Parser) Begin(types []int16, nodes []Node) {
	p.types, p.Nodes, p.Mistakes, p.TooDeep = types, nodes, nil, false
	p.open, p.trying = p.open[:0], 0
	p.seek(0)
}

func (p *Parser) seek(at int) { p.at, p.next, p.stalled = at, int(p.types[at]), false }

// The methods from here on are those that generated rules call.

func (p *Parser) GetTokenStream() *Parser  { return p }
func (p *Parser) GetErrorHandler() *Parser { return p }
func (p *Parser) LA(int) int               { return p.next }
func (p *Parser) SetState(state int)       { p.state = state }
func (p *Parser) HasError() bool           { return p.stalled }
func (p *Parser) ReportMatch(any)          {}
func (p *Parser) RecoverInline(any)        { p.Stall() }

func (p *Parser) Consume() {
	if p.next > antlr.TokenInvalidType {
		p.at++
		p.next = int(p.types[p.at])
	}
}

func (p *Parser) Match(tokenType int) {
	if p.next != tokenType {
		p.Stall()
	} else {
		p.Consume()
	}
}

func (p *Parser) EnterRule(rule int) {
	if len(p.open) >= MaxDepth {
		p.TooDeep = true
		p.Stall()
	}
	if p.stalled {
		p.open = append(p.open, 0)
		return
	}
	if p.Roles[rule]&Tentative != 0 {
		p.trying++
	}
	p.open = append(p.open, int32(len(p.Nodes)))
	p.Nodes = append(p.Nodes, Node{Rule: int32(rule), First: int32(p.at)})
}

func (p *Parser) ExitRule() {
	at := p.open[len(p.open)-1]
	p.open = p.open[:len(p.open)-1]
	if at == 0 {
		return
	}
	node := &p.Nodes[at]
	node.End, node.After = int32(p.at), int32(len(p.Nodes))
	if role := p.Roles[node.Rule]; role&Tentative != 0 {
		p.trying--
		if p.stalled {
			p.goOn(int(node.First), p.at)
		}
	} else if p.stalled && role&Unit != 0 && p.trying == 0 {
		p.recover(int(node.First))
	}
}

// Sync runs before every choice.
func (p *Parser) Sync(any) {
	if p.state >= len(p.expected) || !p.expected[p.state].has(p.next) {
		p.resync()
	}
}

func (p *Parser) resync() {
	for !p.stalled && !p.expects() {
		atEnd := p.next == antlr.TokenEOF
		p.Stall()
		if !atEnd && p.trying == 0 && p.Roles[p.Nodes[p.open[len(p.open)-1]].Rule]&List != 0 {
			p.recover(p.at)
		}
	}
}

// expects reports whether the next token can come in this state. Where the rule may end, any can.
func (p *Parser) expects() bool {
	if p.state >= len(p.expected) {
		p.expected = append(p.expected, make([]tokenSet, p.state+1-len(p.expected))...)
	}
	set := &p.expected[p.state]
	if *set == (tokenSet{}) {
		p.BaseParser.SetState(p.state)
		for _, interval := range p.GetExpectedTokensWithinCurrentRule().GetIntervals() {
			for tokenType := interval.Start; tokenType < interval.Stop; tokenType++ {
				if tokenType == antlr.TokenEpsilon {
					*set = tokenSet{math.MaxUint64, math.MaxUint64, math.MaxUint64, math.MaxUint64}
				} else {
					set[(tokenType+1)/64] |= 1 << ((tokenType + 1) % 64)
				}
			}
		}
	}
	return set.has(p.next)
}

// Stall records a mistake at the next token, and hides the input until some rule recovers.
func (p *Parser) Stall() {
	if !p.stalled && p.trying == 0 && (len(p.Mistakes) == 0 || p.Mistakes[len(p.Mistakes)-1] != p.at) {
		p.Mistakes = append(p.Mistakes, p.at)
	}
	p.stalled, p.next = true, antlr.TokenInvalidType
}

func (p *Parser) recover(start int) {
	if len(p.Mistakes) < MaxMistakes {
		p.goOn(start, p.Resume(start, p.at))
	}
}

// goOn always leaves the rule's first token behind, so no loop can spin.
func (p *Parser) goOn(start, at int) { p.seek(min(max(at, start+1), len(p.types)-1)) }
