// Package strictjson reads JSON files that people write, and locates their mistakes.
package strictjson

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"reflect"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"dipgen/diag"
	"dipgen/internal/codes"
	"dipgen/internal/suggest"
)

// Decode refuses unknown and repeated keys. The standard library would match
// keys in any case and let a repeated key replace a value in silence.
func Decode(file *diag.File, rule *codes.Rule, into any) diag.List {
	err := json.Unmarshal([]byte(file.Text), into, json.RejectUnknownMembers(true))
	if err == nil {
		return nil
	}
	fail := func(offset int64, format string, args ...any) diag.List {
		return diag.List{rule.At(Span(file, offset), format, args...)}
	}
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		switch {
		case errors.Is(err, jsontext.ErrDuplicateName):
			return fail(syntax.ByteOffset, "the key %q is repeated", syntax.JSONPointer.LastToken())
		case errors.Is(err, io.ErrUnexpectedEOF):
			return fail(syntax.ByteOffset, "the JSON ends too soon")
		}
		return fail(syntax.ByteOffset, "this is not valid JSON: %v", syntax.Err)
	}
	if meaning, ok := errors.AsType[*json.SemanticError](err); ok {
		if errors.Is(err, json.ErrUnknownName) {
			key := meaning.JSONPointer.LastToken()
			return diag.List{fail(meaning.ByteOffset, "unknown key %q", key)[0].WithHelp("%s", suggest.OneOf(key, keysOf(meaning.GoType)))}
		}
		return fail(meaning.ByteOffset, "%s must be %s", cmp.Or(string(meaning.JSONPointer), "the file"), jsonType(meaning.GoType))
	}
	return fail(0, "%v", err)
}

func keysOf(object reflect.Type) []string {
	var keys []string
	for _, field := range reflect.VisibleFields(object) {
		if key, _, _ := strings.Cut(field.Tag.Get("json"), ","); key != "" && key != "-" {
			keys = append(keys, key)
		}
	}
	return keys
}

func jsonType(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Slice:
		return "a list"
	case reflect.String:
		return "a string"
	case reflect.Float64:
		return "a number"
	}
	return "an object"
}

// Span returns the place of an offset in file.
func Span(file *diag.File, offset int64) diag.Span {
	start := min(int(offset), len(file.Text))
	return file.Span(start, start)
}

// Located is a JSON value and the offset at which it begins.
type Located[T any] struct {
	Value T
	Start int64
}

func (l *Located[T]) UnmarshalJSONFrom(in *jsontext.Decoder) error {
	l.Start = NextValue(in)
	return json.UnmarshalDecode(in, &l.Value)
}

// Span returns where the value begins in file.
func (l *Located[T]) Span(file *diag.File) diag.Span { return Span(file, l.Start) }

// NextValue returns the offset of the value that in reads next.
func NextValue(in *jsontext.Decoder) int64 {
	unread := in.UnreadBuffer()
	return in.InputOffset() + int64(len(unread)-len(bytes.TrimLeft(unread, " \t\r\n,:")))
}
