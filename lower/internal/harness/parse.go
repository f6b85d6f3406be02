package harness

import (
	"fmt"
	"sync"

	"github.com/antlr4-go/antlr/v4"

	"dipgen/diag"
	"dipgen/internal/codes"
)

// The limits of one parse.
const (
	maxNesting  = 1000 // open rules among Grammar.Nests
	MaxMistakes = 50
	maxDepth    = 20 * maxNesting // open rules of any kind
	// MaxTokens bounds memory: a file of nothing but short names costs 500 bytes a token.
	MaxTokens = 8_000_000
)

// Parser is what every parser under gen/ has.
type Parser interface {
	antlr.Parser
	Hook(enter, exit func(antlr.ParserRuleContext), spare func(rule int) antlr.ParserRuleContext) *antlr.BaseParser
	SerializedATN() []int32
	Viable() []string
}

// Grammar is a generated parser and the way to recover from mistakes in its
// language. Rules are given by their RULE_ constants. It is safe for
// concurrent use.
type Grammar[P Parser] struct {
	New func(antlr.TokenStream) P

	// Units are the rules that are given up whole after a mistake: a line, a
	// statement. Without any, the first mistake ends the parse.
	Units []int
	// Lists are the rules that repeat units up to a closing token. A token
	// that can start no unit there is a mistake, and the list goes on after it.
	Lists []int
	// Resume returns the index of the token at which to go on, after a mistake
	// at tokens[at] in a unit that began at tokens[start].
	Resume func(tokens []Token, start, at int) int
	// Nests are the rules that count towards maxNesting.
	Nests []int
	// Disposable are the rules that Options.Exit is done with, and that no
	// label holds. Their contexts, and those within them, are used again.
	Disposable []int

	mutex   sync.Mutex
	idle    []*machine[P]
	workers int
}

// Options choose what a parse keeps. Labels (`name=WORD`, `items+=item`) are
// always set, so lowering needs no tree.
type Options struct {
	Tree bool // build the full tree, for DumpTree
	// Enter and Exit, if set, see each rule begin and end. After a mistake
	// Exit sees rules with some labels unset.
	Enter, Exit func(antlr.ParserRuleContext)
	// MaxMistakes replaces the default cap.
	MaxMistakes int
}

// Result is the outcome of a parse.
type Result struct {
	Root      antlr.ParserRuleContext // partial after a mistake
	RuleNames []string
	Mistakes  []Mistake
	// Limit, if set, names the cap that ended the parse at LimitAt.
	Limit   string
	LimitAt Token
}

// Mistake is a token that the grammar does not allow where it stands.
type Mistake struct {
	Found    Token
	Previous Token // zero at the start of input
	Expected []int // token types
	Context  antlr.ParserRuleContext
}

// Diagnostics returns each mistake as explain words it, and then the limit.
func (r *Result) Diagnostics(file *diag.File, explain func(Mistake) diag.Diagnostic) diag.List {
	var found diag.List
	for _, mistake := range r.Mistakes {
		found.Add(explain(mistake))
	}
	if r.Limit != "" {
		found.Add(codes.Unreadable.At(r.LimitAt.Span(file), "%s", r.Limit))
	}
	return found
}

// Parse runs start, which calls the parser's first rule, over tokens that end
// with EOF. The result points into tokens.
func (g *Grammar[P]) Parse(tokens []Token, options Options, start func(P)) (result Result) {
	m := g.acquire()
	m.begin(tokens, options, &result)
	defer func() {
		if failure := recover(); failure != nil {
			limit, ours := failure.(limitReached)
			if !ours {
				panic(failure)
			}
			result.Limit, result.LimitAt = string(limit), tokens[m.input.at]
		}
		m.input.tokens, m.result, m.options = nil, nil, Options{}
		m.contexts.endFile(len(tokens))
		g.mutex.Lock()
		defer g.mutex.Unlock()
		g.idle = append(g.idle, m)
	}()
	start(m.parser)
	return result
}

// limitReached unwinds a parse. It is the only panic that is recovered.
type limitReached string

// machine is a parser with an ATN of its own: the runtime locks the ATN at
// every step, so two goroutines that share one are slower than one alone.
// Machines are kept for the sake of the DFA that they have learnt.
type machine[P Parser] struct {
	*antlr.DefaultErrorStrategy
	grammar  *Grammar[P]
	parser   P
	base     *antlr.BaseParser
	roles    []role
	viable   []string // by ATN state
	input    stream
	options  Options
	result   *Result
	depth    int
	nesting  int
	contexts recycler
	unitFrom []int // where each open unit began
}

type role struct{ unit, list, nests, disposable bool }

func (g *Grammar[P]) acquire() *machine[P] {
	g.mutex.Lock()
	if last := len(g.idle) - 1; last >= 0 {
		m := g.idle[last]
		g.idle = g.idle[:last]
		g.mutex.Unlock()
		return m
	}
	g.workers++
	first := g.workers == 1
	g.mutex.Unlock()

	m := &machine[P]{DefaultErrorStrategy: antlr.NewDefaultErrorStrategy(), grammar: g, parser: g.New(nil)}
	m.base = m.parser.Hook(m.enter, m.exit, m.contexts.take)
	m.viable = m.parser.Viable()
	m.base.RemoveErrorListeners()
	m.base.SetErrorHandler(m)
	if !first { // the first uses the ATN that the generated package made anyway
		atn := antlr.NewATNDeserializer(nil).Deserialize(m.parser.SerializedATN())
		dfas := make([]*antlr.DFA, len(atn.DecisionToState))
		for decision, state := range atn.DecisionToState {
			dfas[decision] = antlr.NewDFA(state, decision)
		}
		m.base.Interpreter = antlr.NewParserATNSimulator(m.parser, atn, dfas, antlr.NewPredictionContextCache())
	}
	// Full-context prediction caches nothing, so one ambiguity would make a parse crawl.
	m.base.Interpreter.SetPredictionMode(antlr.PredictionModeSLL)
	m.roles = make([]role, len(m.base.RuleNames))
	for _, rule := range g.Units {
		m.roles[rule].unit = true
	}
	for _, rule := range g.Lists {
		m.roles[rule].list = true
	}
	for _, rule := range g.Disposable {
		m.roles[rule].disposable = true
	}
	for _, rule := range g.Nests {
		m.roles[rule].nests = true
	}
	return m
}

func (m *machine[P]) begin(tokens []Token, options Options, result *Result) {
	for i := range tokens {
		tokens[i].Index = int32(i)
	}
	if options.MaxMistakes == 0 {
		options.MaxMistakes = MaxMistakes
	}
	m.input = stream{tokens: tokens}
	m.options, m.result, m.depth, m.nesting, m.unitFrom = options, result, 0, 0, m.unitFrom[:0]
	m.base.SetTokenStream(&m.input)
	m.base.SetState(-1)
	m.base.SetError(nil)
	m.base.BuildParseTrees = options.Tree
	result.RuleNames = m.base.RuleNames
}

func (m *machine[P]) enter(ctx antlr.ParserRuleContext) {
	m.depth++
	if m.depth == 1 {
		m.result.Root = ctx
		if len(m.input.tokens)-1 > MaxTokens {
			m.input.at = MaxTokens
			panic(limitReached(fmt.Sprintf("there are more than the limit of %d tokens", MaxTokens)))
		}
	}
	role := m.roles[ctx.GetRuleIndex()]
	if role.nests {
		m.nesting++
	}
	if m.nesting > maxNesting || m.depth > maxDepth {
		panic(limitReached(fmt.Sprintf("nesting is deeper than the limit of %d levels", maxNesting)))
	}
	if role.unit {
		from := m.input.at
		if m.input.stalled {
			from = -1 // entered while giving up an outer unit, so not the one to resume
		}
		m.unitFrom = append(m.unitFrom, from)
	}
	m.contexts.enter(ctx, role.disposable)
	if m.options.Enter != nil {
		m.options.Enter(ctx)
	}
}

func (m *machine[P]) exit(ctx antlr.ParserRuleContext) {
	m.depth--
	role := m.roles[ctx.GetRuleIndex()]
	if role.nests {
		m.nesting--
	}
	if role.unit {
		last := len(m.unitFrom) - 1
		if m.input.stalled && m.unitFrom[last] >= 0 {
			m.resume(m.unitFrom[last])
		}
		m.unitFrom = m.unitFrom[:last]
	}
	if m.options.Exit != nil {
		m.options.Exit(ctx)
	}
	if role.disposable {
		m.contexts.leave(!m.options.Tree && len(m.result.Mistakes) == 0) // a tree and a Mistake keep contexts
	}
}
