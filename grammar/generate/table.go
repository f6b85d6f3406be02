package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"

	"github.com/antlr4-go/antlr/v4"
)

const (
	// Every byte above ASCII is shown to the lexer as this one character.
	nonASCII = 0x80
	// No lexer rule matches this, so it ends a token as EOF would not.
	unmatched = -3
	maxStates = 20000
)

// lexerTable is ANTLR's own lexer DFA, fully expanded. Its fields are those of
// harness.LexerTable.
type lexerTable struct {
	Classes     [256]uint8
	Width       int
	Next        []uint16
	Accept      []uint16
	AcceptAtEnd []uint16
	Starts      []uint16
	Actions     []action
	Names       []string
}

type action struct {
	Type, Channel, Mode, Push int16
	Pop                       bool
}

// expandLexer drives the runtime's lexer over every character from every
// state, so that it builds its whole DFA, and copies that DFA out.
func expandLexer(interpPath string) (*lexerTable, error) {
	serialized, names, err := readInterp(interpPath)
	if err != nil {
		return nil, err
	}
	probe := newProbe(serialized)
	table := &lexerTable{Names: names, Actions: []action{{}}, Accept: []uint16{0}, AcceptAtEnd: []uint16{0}}

	type state struct {
		dfa     reflect.Value
		mode    int
		witness []int // input that leads here
	}
	states := []state{{}} // state 0 is the dead end
	numbers := map[uintptr]uint16{0: 0, reflect.ValueOf(antlr.ATNSimulatorError).Pointer(): 0}
	number := func(s state) uint16 {
		if _, seen := numbers[s.dfa.Pointer()]; !seen {
			numbers[s.dfa.Pointer()] = uint16(len(states))
			states = append(states, s)
		}
		return numbers[s.dfa.Pointer()]
	}
	for mode := range probe.modes {
		probe.match(mode, []int{unmatched})
		start := reflect.ValueOf(probe.dfas[mode]).Elem().FieldByName("s0")
		if start.IsNil() {
			return nil, errors.New("a lexer rule starts with a predicate")
		}
		table.Starts = append(table.Starts, number(state{dfa: start, mode: mode}))
	}

	columns := make([][]uint16, nonASCII+1)
	for char := range columns {
		columns[char] = []uint16{0}
	}
	for at := 1; at < len(states); at++ {
		if at > maxStates {
			return nil, errors.New("the lexer has no finite table: use a mode in place of a recursive rule")
		}
		s := states[at]
		for char := range columns {
			witness := append(slices.Clip(s.witness), char)
			probe.match(s.mode, append(slices.Clip(witness), unmatched))
			target := s.dfa.Elem().FieldByName("edges").Index(char)
			columns[char] = append(columns[char], number(state{target, s.mode, witness}))
		}
		table.Accept = append(table.Accept, table.actionFor(probe, s.mode, s.witness, unmatched))
		table.AcceptAtEnd = append(table.AcceptAtEnd, table.actionFor(probe, s.mode, s.witness))
	}
	table.pack(columns)
	return table, probe.err
}

// actionFor returns the action of the token that is exactly text, or 0.
func (t *lexerTable) actionFor(p *probe, mode int, text []int, after ...int) uint16 {
	found, length := p.match(mode, slices.Concat(text, after))
	if length == 0 || length != len(text) {
		return 0
	}
	if !slices.Contains(t.Actions, found) {
		t.Actions = append(t.Actions, found)
	}
	return uint16(slices.Index(t.Actions, found))
}

// pack gives characters that no rule tells apart one column.
func (t *lexerTable) pack(columns [][]uint16) {
	var distinct [][]uint16
	for char := range t.Classes {
		column := columns[min(char, nonASCII)]
		class := slices.IndexFunc(distinct, func(c []uint16) bool { return slices.Equal(c, column) })
		if class < 0 {
			class, distinct = len(distinct), append(distinct, column)
		}
		t.Classes[char] = uint8(class)
	}
	t.Width = len(distinct)
	for state := range distinct[0] {
		for _, column := range distinct {
			t.Next = append(t.Next, column[state])
		}
	}
}

// readInterp returns the serialized ATN and the token names of a .interp file.
func readInterp(path string) (serialized []int32, names []string, err error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, nil, err
	}
	_, symbolic, _ := strings.Cut(string(data), "token symbolic names:\n")
	symbolic, _, _ = strings.Cut(symbolic, "\n\n")
	names = strings.Split(symbolic, "\n")
	names[0] = "INVALID"
	_, atn, _ := strings.Cut(string(data), "\natn:\n")
	if err := json.Unmarshal([]byte(atn), &serialized); err != nil {
		return nil, nil, fmt.Errorf("%s: %w", path, err)
	}
	return serialized, names, nil
}
