package ragcheck

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"reflect"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"dipgen/diag"
)

// decodeJSON reads a policy file strictly. The standard library would match
// keys in any case and let a repeated key replace a limit in silence.
func decodeJSON(file *diag.File, rule *diag.Rule, into any) diag.List {
	err := json.Unmarshal([]byte(file.Text), into, json.RejectUnknownMembers(true))
	if err == nil {
		return nil
	}
	fail := func(offset int64, format string, args ...any) diag.List {
		return diag.List{rule.At(jsonSpan(file, offset), format, args...)}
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
			return fail(meaning.ByteOffset, "unknown key %q", meaning.JSONPointer.LastToken())
		}
		return fail(meaning.ByteOffset, "%s must be %s", cmp.Or(string(meaning.JSONPointer), "the file"), jsonType(meaning.GoType))
	}
	return fail(0, "%v", err)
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

func jsonSpan(file *diag.File, offset int64) diag.Span {
	start := min(int(offset), len(file.Text))
	return file.Span(start, start)
}

// located is a JSON value and the offset at which it begins.
type located[T any] struct {
	value T
	start int64
}

func (l *located[T]) UnmarshalJSONFrom(in *jsontext.Decoder) error {
	l.start = nextValue(in)
	return json.UnmarshalDecode(in, &l.value)
}

func (l *located[T]) span(file *diag.File) diag.Span { return jsonSpan(file, l.start) }

func nextValue(in *jsontext.Decoder) int64 {
	unread := in.UnreadBuffer()
	return in.InputOffset() + int64(len(unread)-len(bytes.TrimLeft(unread, " \t\r\n,:")))
}
