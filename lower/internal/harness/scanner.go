package harness

import "github.com/antlr4-go/antlr/v4"

// LexerTable is a lexer grammar's DFA as `make generate` expands it. It runs
// on bytes, and reads every byte above ASCII as U+0080. State 0 is the dead
// end and action 0 is "no token".
type LexerTable struct {
	Classes     [256]uint8 // byte to column of Next
	Width       int
	Next        []uint16 // state*Width + column to state
	Accept      []uint16 // state to action
	AcceptAtEnd []uint16 // the same at the end of input, where rules that name EOF match too
	Starts      []uint16 // mode to state
	Actions     []lexerAction
	Names       []string // token type to name
}

// lexerAction is a token's type and its rule's commands. A mode of -1 is none.
type lexerAction = struct {
	Type, Channel, Mode, Push int16
	Pop                       bool
}

// Scanner cuts Text into tokens. Between two calls of Next its driver may move
// Pos, shorten Text or choose Mode, which is how a language supplies what no
// regular rule can: indentation, raw blocks, or a choice by the previous token.
type Scanner struct {
	Table *LexerTable
	Text  string
	Pos   int
	Mode  int
	Stack []int // the modes that pushMode left
}

// Next returns the next token of any channel, and EOF at the end of Text.
func (s *Scanner) Next() Token {
	start := s.Pos
	for s.Pos < len(s.Text) {
		action := s.match()
		if action == nil {
			return Token{Type: Invalid, Extent: Extent{Start: int32(start), End: int32(s.Pos)}}
		}
		if action.Pop || action.Mode >= 0 || action.Push >= 0 {
			s.changeMode(action)
		}
		switch action.Type {
		case antlr.LexerSkip:
			start = s.Pos
		case antlr.LexerMore:
		default:
			return Token{Type: action.Type, Channel: action.Channel, Extent: Extent{Start: int32(start), End: int32(s.Pos)}}
		}
	}
	if start < s.Pos { // `-> more` ran into the end
		return Token{Type: Invalid, Extent: Extent{Start: int32(start), End: int32(s.Pos)}}
	}
	return Token{Type: EOF, Extent: Extent{Start: int32(s.Pos), End: int32(s.Pos)}}
}

// All appends the remaining tokens of the default channel, and then EOF.
func (s *Scanner) All(tokens []Token) []Token {
	for {
		token := s.Next()
		if token.Channel == antlr.TokenDefaultChannel {
			tokens = append(tokens, token)
		}
		if token.Type == EOF {
			return tokens
		}
	}
}

// match moves past the longest match, or past one character if there is none.
func (s *Scanner) match() *lexerAction {
	table, text := s.Table, s.Text
	next, accept, width := table.Next, table.Accept, table.Width
	state := int(table.Starts[s.Mode])
	action, end := uint16(0), s.Pos
	for at := s.Pos; at < len(text); at++ {
		state = int(next[state*width+int(table.Classes[text[at]])])
		if state == 0 {
			break
		}
		// Within a name, string or comment the state repeats, so no look-up need wait for the last.
		for row := next[state*width:]; at+1 < len(text) && int(row[table.Classes[text[at+1]]]) == state; {
			at++
		}
		if a := accept[state]; a != 0 {
			action, end = a, at+1
		}
	}
	if a := table.AcceptAtEnd[state]; a != 0 {
		action, end = a, len(text)
	}
	if action == 0 {
		for s.Pos++; s.Pos < len(text) && text[s.Pos]&0xC0 == 0x80; {
			s.Pos++
		}
		return nil
	}
	s.Pos = end
	return &table.Actions[action]
}

func (s *Scanner) changeMode(action *lexerAction) {
	if last := len(s.Stack) - 1; action.Pop && last >= 0 {
		s.Mode, s.Stack = s.Stack[last], s.Stack[:last]
	}
	if action.Mode >= 0 {
		s.Mode = int(action.Mode)
	}
	if action.Push >= 0 {
		s.Mode, s.Stack = int(action.Push), append(s.Stack, s.Mode)
	}
}
