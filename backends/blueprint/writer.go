package blueprint

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"dipgen/internal/form/spelling"
	"dipgen/ir"
)

// writer makes compact JSON as Rust's serde_json does. encoding/json differs
// from it in how it spells numbers and in which characters it escapes.
type writer struct {
	out     []byte
	columns columnCounter
}

func (w *writer) raw(text string) { w.out = append(w.out, text...) }

// object opens an object, and returns the function that closes it.
func (w *writer) object() (end func()) {
	w.raw("{")
	return func() { w.raw("}") }
}

func (w *writer) key(name string) *writer {
	if w.out[len(w.out)-1] != '{' {
		w.raw(",")
	}
	w.string(name)
	w.raw(":")
	return w
}

func array[T any](w *writer, items []T, write func(T)) {
	w.raw("[")
	for i, item := range items {
		if i > 0 {
			w.raw(",")
		}
		write(item)
	}
	w.raw("]")
}

func optionalArray[T any](w *writer, key string, items []T, write func(T)) {
	if len(items) > 0 {
		array(w.key(key), items, write)
	}
}

func (w *writer) optionalName(key string, name ir.Term) {
	if name.Text != "" {
		w.key(key).term(name)
	}
}

func (w *writer) optionalText(key string, text *ir.Term) {
	if text != nil {
		w.key(key).term(*text)
	}
}

func (w *writer) nullable(text *ir.Term) {
	if text == nil {
		w.raw("null")
	} else {
		w.term(*text)
	}
}

func (w *writer) term(t ir.Term) { w.string(t.Text) }

func (w *writer) string(text string) {
	w.raw(`"`)
	for _, c := range []byte(text) {
		if c >= ' ' && c != '"' && c != '\\' {
			w.out = append(w.out, c)
		} else if short := strings.IndexByte("\"\\\b\f\n\r\t", c); short >= 0 {
			w.out = append(w.out, '\\', `"\bfnrt`[short])
		} else {
			w.out = fmt.Appendf(w.out, `\u%04x`, c)
		}
	}
	w.raw(`"`)
}

func (w *writer) int(n int) { w.raw(strconv.Itoa(n)) }

func (w *writer) float(f float64) {
	if size := math.Abs(f); size == 0 || 1e-5 <= size && size < 1e16 {
		w.raw(spelling.Float(f))
		return
	}
	digits, exponent, _ := strings.Cut(strconv.FormatFloat(f, 'e', -1, 64), "e")
	power, _ := strconv.Atoi(exponent) // which drops its plus sign and leading zero
	w.raw(digits + "e")
	w.int(power)
}
