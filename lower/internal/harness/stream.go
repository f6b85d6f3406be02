package harness

import "github.com/antlr4-go/antlr/v4"

// stalledToken is all that the parser sees between a mistake and its recovery.
// It matches nothing, so each open rule gives up without taking more input.
var stalledToken = &Token{Type: Invalid}

// stream is the part of a TokenStream that parsing uses, over a slice that
// ends with EOF.
type stream struct {
	antlr.TokenStream
	tokens  []Token
	at      int
	stalled bool
}

func (s *stream) Index() int  { return s.at }
func (s *stream) Seek(at int) { s.at = at }
func (s *stream) Size() int   { return len(s.tokens) }
func (s *stream) Mark() int   { return 0 }
func (s *stream) Release(int) {}

func (s *stream) Consume() {
	if !s.stalled && s.at < len(s.tokens)-1 {
		s.at++
	}
}

func (s *stream) Get(index int) antlr.Token { return &s.tokens[index] }

func (s *stream) LA(k int) int {
	if t := s.look(k); t != nil {
		return int(t.Type)
	}
	return Invalid
}

func (s *stream) LT(k int) antlr.Token {
	if t := s.look(k); t != nil {
		return t
	}
	return nil
}

func (s *stream) look(k int) *Token {
	switch {
	case k > 0 && !s.stalled:
		return &s.tokens[min(s.at+k-1, len(s.tokens)-1)]
	case k > 0:
		return stalledToken
	case s.at+k >= 0:
		return &s.tokens[s.at+k]
	}
	return nil
}
