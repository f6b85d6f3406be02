package runlog

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// maxLine is the longest line that is read.
const maxLine = 16 << 20

// padding may stand around a line's object. tracker starts each line of a live log
// with the last two.
const padding = " \t\x00\x1f\x1e"

func isLineEnd(r rune) bool { return r == '\n' || r == '\r' }

func decode(line []byte, event any) error {
	return json.Unmarshal(bytes.Trim(line, padding), event, jsontext.AllowInvalidUTF8(true), jsontext.AllowDuplicateNames(true))
}

// eachEvent decodes each line of a log. It passes over those that are damaged,
// since a run that is killed and resumed leaves one.
func eachEvent[Event any](r *reading, in io.Reader, handle func(*Event) error) error {
	lines := bufio.NewScanner(in)
	lines.Buffer(make([]byte, 64<<10), maxLine)
	lines.Split(splitLines)
	var event, blank Event
	broken := 0 // the latest line, if it is no JSON
	for lines.Scan() {
		r.line++
		if len(bytes.Trim(lines.Bytes(), padding)) == 0 {
			continue
		}
		if broken != 0 {
			r.damage(broken)
		}
		event, broken = blank, 0
		err := decode(lines.Bytes(), &event)
		if _, isJSON := errors.AsType[*json.SemanticError](err); isJSON {
			r.damage(r.line)
		} else if err != nil {
			broken = r.line
		} else if err := handle(&event); err != nil {
			return err
		}
	}
	r.Cut = r.Cut || broken != 0
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("line %d is longer than the limit of %d MiB", r.line+1, maxLine>>20)
	}
	return lines.Err()
}

func (r *reading) damage(line int) {
	r.Damaged++
	if r.FirstDamaged == 0 {
		r.FirstDamaged = line
	}
}

// splitLines is bufio.ScanLines, for which a lone carriage return ends a line too.
func splitLines(data []byte, atEnd bool) (advance int, line []byte, err error) {
	cr := bytes.IndexByte(data[:firstOr(bytes.IndexByte(data, '\n'), len(data))], '\r')
	if cr >= 0 && cr+1 < len(data) && data[cr+1] != '\n' {
		return cr + 1, data[:cr], nil
	}
	return bufio.ScanLines(data, atEnd)
}

func firstOr(index, otherwise int) int {
	if index < 0 {
		return otherwise
	}
	return index
}
