package main

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strconv"

	"github.com/antlr4-go/antlr/v4"
)

var syncPoint = regexp.MustCompile(`p\.SetState\((\d+)\)\s+p\.GetErrorHandler\(\)\.Sync\(p\)`)

// addViable appends to a generated parser the tokens that may come at each of
// its choices, which the runtime would work out anew in every process.
func addViable(code []byte, serialized []int32) ([]byte, error) {
	points := syncPoint.FindAllSubmatch(code, -1)
	if len(points) == 0 || len(points) != bytes.Count(code, []byte(".Sync(p)")) {
		return nil, errors.New("ANTLR's output has changed: the parser does not name the state at each of its choices")
	}
	parser, _ := idleParser(serialized)
	code = append(code, "\n// viable has, by state, a 1 at each token type + 1 that may come next. It is\n// empty where the rule may end.\nvar viable = [...]string{\n"...)
	for _, point := range points {
		state, _ := strconv.Atoi(string(point[1])) // the pattern allows only digits
		parser.SetState(state)
		code = fmt.Appendf(code, "%d: %q,\n", state, viableRow(parser.GetExpectedTokensWithinCurrentRule()))
	}
	return append(code, "}\n"...), nil
}

func viableRow(expected *antlr.IntervalSet) (row []byte) {
	for _, interval := range expected.GetIntervals() { // in rising order
		if interval.Start == antlr.TokenEpsilon {
			return nil
		}
		row = append(row, bytes.Repeat([]byte("0"), interval.Start+1-len(row))...)
		row = append(row, bytes.Repeat([]byte("1"), interval.Stop-interval.Start)...)
	}
	return row
}

// idleParser returns a parser with no input, which can say what a state expects.
func idleParser(serialized []int32) (*antlr.BaseParser, *antlr.ATN) {
	atn, parser := antlr.NewATNDeserializer(nil).Deserialize(serialized), antlr.NewBaseParser(nil)
	parser.Interpreter = antlr.NewParserATNSimulator(parser, atn, nil, nil)
	return parser, atn
}
